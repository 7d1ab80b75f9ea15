// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var es=Object.defineProperty;var Fi=Object.getOwnPropertyDescriptor;var Hi=Object.getOwnPropertyNames;var Wi=Object.prototype.hasOwnProperty;var ji=(s,e)=>{for(var t in e)es(s,t,{get:e[t],enumerable:!0})},Ki=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of Hi(e))!Wi.call(s,i)&&i!==t&&es(s,i,{get:()=>e[i],enumerable:!(n=Fi(e,i))||n.enumerable});return s};var Bi=s=>Ki(es({},"__esModule",{value:!0}),s);var mr={};ji(mr,{connectWake:()=>Ri,documentHost:()=>Ni,mount:()=>Yt,pageHost:()=>zs,pictureOnScreen:()=>Ci,showInStreamlit:()=>qi});var it=class{stalled=!1;#e=null;#t=0;#s=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#e&&(this.stop(),this.#e=t,t&&(this.#n(t,!1,1500),this.#s=setTimeout(()=>{this.stalled=!0,this.onStall()},7e3)))}stop(){this.stalled=!1,clearTimeout(this.#t),clearTimeout(this.#s)}#n(e,t,n){this.server.online&&this.server.send(e,t);let i=Math.min(2*n,6e3);this.#t=setTimeout(()=>this.#n(e,!0,i),n)}};var Is=[-3,11];function Ds(s,{edges:e,directed:t},n){let[i,o]=[s.length,new Map(s.map((a,l)=>[a,l]))],r=new Uint8Array(i*i);for(let[a,l]of e){let[c,d]=[o.get(a),o.get(l)];d===void 0||c===void 0||(r[d*i+c]=1,t||(r[c*i+d]=1))}if(n)for(let a=0;a<i;a++)r[a*i+a]=1;return r}function Fs(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function Hs(s,e,t){let n=t?Math.sqrt(e[0].length):1,i=s.map(o=>e.map(r=>o.reduce((a,l,c)=>a+l/n*r[c],0)));return Float64Array.from(i.flat())}var ts=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function Ws(s,e,t,n){let i=s.map((o,r)=>o-(t*e[r]||0));return{scores:i,mask:ts(n,i)}}function js(s,e,t){let n=e.length,i=new Float64Array(n*n),o=e.map((r,a)=>{let[l,c]=[X(s,a,n),X(t,a,n)],{exps:d,sum:p}=Vs(l,c,Bs(l,c)),u=e[0].map(()=>0);for(let f=0;f<n;f++){if(!c[f])continue;let m=i[a*n+f]=d[f]/p;for(let g=0;g<u.length;g++)u[g]+=m*e[f][g]}return u});return{weights:i,outputs:o}}function Ks(s,e){let t=Bs(s,e),n=Number.isFinite(t)&&(t<Is[0]||t>Is[1])?t:0;return{shift:n,...Vs(s,e,n)}}var X=(s,e,t)=>s.subarray(e*t,(e+1)*t);function Bs(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function Vs(s,e,t){let n=new Float64Array(s.length),i=0;for(let o=0;o<s.length;o++)e[o]&&(i+=n[o]=Math.exp(s[o]-t));return{exps:n,sum:i}}var Vi=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Te(s,{top:e,gamma:t}){let[n,i,o]=[s.zero,s.positive,s.negative].map(Vi),r=ce(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return r;let l=Math.min(1,Math.abs(a)/e)**t,c=a<0?o:i;return n.map((d,p)=>d+(c[p]-d)*l)}}function ce(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,i]=e.map(o=>((o/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*i<.179}function ot(s,e,t,n){let i=new ImageData(e,t);for(let o=0;o<e*t;o++){let r=n(o);r&&(i.data.set(r,4*o),i.data[4*o+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(i,0,0)}function Gs(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var He=s=>({top:Math.max(.01,Gs(s)),gamma:1,signed:!0});function rt(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(Gs(s)*100)/100||1,[n,i]=[1/e/t,.22],o=n<i?Math.log(i)/Math.log(n):1;return{top:t,gamma:o,signed:!1}}var G={scores:0,mask:1,exp:2,weights:3,output:4},at=(s,e)=>s.on&&!s.revealed_rows.includes(e)?s.revealed_stages:G.output,We=(s,e)=>({...s,quiz:{...s.quiz,...e}});function ss(s){let e=s.drawing.nodes.map(o=>o.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(o=>e.includes(o)),i=[...e.slice(t),...e.slice(0,t)].find(o=>!n.includes(o));return i===void 0?s:{...We(s,{revealed_rows:[...n,i]}),selected:i}}function je(s){let{by_row:e,revealed_stages:t}=s.quiz;return e?ss(s):We(s,{revealed_stages:Math.min(t+1,G.output)})}function Ke(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return We(s,{revealed_stages:Math.max(t-1,0)});let i=n.slice(0,-1);return{...We(s,{revealed_rows:i}),selected:i.at(-1)??s.selected}}var Oe=s=>We(s,{revealed_stages:0,revealed_rows:[]});function Us({nodes:s,scores:e,queries:t,keys:n,values:i},{mode:o,scaled:r}){let a=s.map(c=>c.id);if(o==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:r};return{ids:a,sides:[{scores:Hs(t,n,r),values:i,scoring:c}]}}let l=new Float64Array(s.length**2);return e.forEach((c,d)=>l.set(c,d*s.length)),{ids:a,sides:[{scores:l,values:i,scoring:{rule:"typed"}}]}}function Me(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Float64Array(t.buffer)}function Ys({drawing:s,settings:e,view:{stage:t},quiz:n,controls:i},o,r){let a=s.nodes.filter(x=>o.ids.includes(x.id));if(!a.length)return null;let[l,c]=[a.map(x=>x.id),a.length],d=l.map(x=>at(n,x)),p=[Ds(l,s,e.self_loops),Fs(c,e.causal)],u=Gi(o,l),f=p.map((x,y)=>{let{values:w,scoring:$,...E}=u[y]??u[0],A=y===0&&r&&Me(r.penalty),b=Number(i[r?.control??""]),{scores:v,mask:S}=r&&A&&A.length===c*c?Ws(E.scores,A,b<r.endless?b:1/0,p[1]):{scores:E.scores,mask:ts(x,E.scores)};return Ui({scores:v,values:w,scoring:$,mask:S,...js(v,w,S)},d)}),m=f.map((x,y)=>({...x,...Yi(t,x,f[1-y],d)})),g=m.map(x=>x.cells);return{ids:l,names:a.map(x=>x.name),stage:t,typed:e.mode!=="random",shared:u.length===1,sides:m,revealed:d,scale:t==="weights"?rt(g,c):He(g),outputTop:He(m.flatMap(x=>x.beside.map(y=>y??[]))).top}}function Js({sides:s,ids:e,revealed:t},n){return s.map(i=>{let[o,r]=[i.scores,i.weights].map(d=>X(d,n,e.length)),{shift:a,exps:l,sum:c}=Ks(o,X(i.mask,n,e.length));return{scores:[...o],...t[n]>=G.exp?{shift:a,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=G.weights?r.reduce((d,p)=>d+p):null,output:i.outputs[n]}})}function Gi(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(o=>s.ids.indexOf(o)),s.ids.length],i=o=>Object.assign({},o,...Object.entries(o).map(([r,a])=>Array.isArray(a)&&{[r]:t.map(l=>a[l])}));return s.sides.map(({scores:o,values:r,scoring:a})=>({scoring:i(a),scores:Float64Array.from(t.flatMap(l=>t.map(c=>o[l*n+c]))),values:t.map(l=>r[l])}))}function Ui(s,e){return e.forEach((t,n)=>{t<G.mask&&X(s.mask,n,e.length).fill(1),t<G.weights&&X(s.weights,n,e.length).fill(NaN),t<G.output&&(s.outputs[n]=null)}),s}function Yi(s,e,t,n){if(s==="difference")return{cells:e.weights.map((r,a)=>r-t.weights[a]),beside:e.outputs.map((r,a)=>r&&r.map((l,c)=>l-(t.outputs[a]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let i=r=>n[Math.floor(r/n.length)]<G.mask;return{cells:e.scores.map((r,a)=>i(a)?NaN:e.mask[a]?r:0),beside:e.outputs}}var lt=s=>typeof s=="object"&&s!==null;function D(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>D(t,e[n])):lt(s)&&lt(e)&&Zs(s,e)&&Object.keys(s).every(t=>D(s[t],e[t]))}var Zs=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function ct(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[Ji(s,e,t)];let i=e.flatMap((o,r)=>o===s[r]?[]:ct(s[r],o,[...t,r]));return i.length>16?n:i}return!lt(s)||!lt(e)||!Zs(s,e)?n:Object.keys(e).flatMap(i=>ct(s[i],e[i],[...t,i]))}function Ji(s,e,t){let n=Math.min(s.length,e.length),[i,o]=[0,0];for(;i<n&&D(s[i],e[i]);)i++;for(;i+o<n&&D(s.at(-1-o),e.at(-1-o));)o++;let r=e.slice(i,e.length-o);return{path:t,value:r,splice:[i,s.length-o-i]}}function Qs(s,e,t){function n(i,o,r){let l=Object.keys({...o,...r}).map(c=>[c,D(i[c],r[c])?o[c]:r[c]]);return Object.fromEntries(l.filter(([,c])=>c!==void 0))}return{...n(s,e,t),settings:n(s.settings,e.settings,t.settings),view:n(s.view,e.view,t.view),quiz:n(s.quiz,e.quiz,t.quiz),controls:n(s.controls,e.controls,t.controls)}}function h(s,e={},...t){let[n,...i]=s.split(".");return e.class&&i.push(String(e.class)),{name:n,attributes:{...e,class:i.join(" ")||null},children:ns(t)}}var K=s=>Object.keys(s).filter(e=>s[e]).join(" ");function ns(s,e=[]){for(let t of s)Array.isArray(t)?ns(t,e):t&&e.push(t);return e}var Xs=new WeakMap;function k(s,...e){en(s,ns(e))}function en(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let i=Zi(s,n);t?t.replaceWith(i):s.append(i),t=i}typeof n!="string"?Qi(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function Zi(s,e){return typeof e=="string"?document.createTextNode(e):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function Qi(s,{attributes:e,children:t}){let n=Xs.get(s)??{};for(let i in n)i in e||s.removeAttribute(i);for(let i in e){let o=e[i];o!==n[i]&&(o==null||o===!1?s.removeAttribute(i):s.setAttribute(i,o===!0?"":String(o)),s instanceof HTMLInputElement&&(i==="value"&&(s.value=String(o)),i==="checked"&&(s.checked=!!o)))}Xs.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&en(s,t)}function M(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var ee=(s,e)=>s.target.closest(e);function Z(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var T=(s,e,t={})=>h("button",{type:"button","data-action":s,...t},e);function oe(s,e){s.addEventListener("click",t=>{e[ee(t,"[data-action]")?.dataset.action??""]?.()})}function dt(s,e,{label:t,text:n,typing:i,commit:o,onTab:r}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let d=c.key==="Tab"&&r;(l||d||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),d&&r(c.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),l||o(a.value)}),s.after(a),a.focus(),i||a.select(),a}function te(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,i)=>n===s[i])||(s=e,t())}}function tn(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var Xi=1e-6;function P(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+Xi/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var R=(s,e=4)=>P(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Se=(s,e=P)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",$e=s=>`(${s.slice(0,3).map(e=>R(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function F(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function sn(s,e){let t=(r,a)=>{let l=[...r];return l.length>e?l.toSpliced(e-1-a,l.length-e+1,"\u2026").join(""):r},i=[2,0,4,e-2].map(r=>s.map(a=>t(a,r))),o=(r,a)=>r.indexOf(r[a])===r.lastIndexOf(r[a]);return s.map((r,a)=>(i.find(l=>o(l,a))??i[0])[a])}var ze=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,re=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?h("sub",{},h("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?h("var",{},t):t);function nn(s,e){let t=s.trim(),n=t.replaceAll("\u2212","-").replace(",",".");return/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(n)?/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(t)?`\u201C${t}\u201D could mean ${n} or ${n.replace(".","")}; type one of those`:Math.abs(Number(n))<=e?Number(n):`${F(t,20)} is beyond the limit of \xB1${e}`:t?`\u201C${F(t,20)}\u201D is not a number`:"the cell is empty"}var ae=(s,e)=>({...s,...e,example:""}),Q=(s,e)=>s.nodes.findIndex(t=>t.id===e),H=(s,e)=>s.nodes[Q(s,e)]?.name??"",on=(s,e,t)=>([n,i])=>n===e&&i===t||!s.directed&&n===t&&i===e,de=(s,e,t)=>s.edges.some(on(s,e,t)),fe=(s,e,t)=>[e,t].map(n=>ze(H(s,n))).join(s.directed?" \u2192 ":" \u2013 "),ht=(s,e,t)=>de(s,e,t)?s:ae(s,{edges:[...s.edges,[e,t]]});function rn(s,e,t){let n=on(s,e,t);return ae(s,{edges:s.edges.filter(i=>!n(i))})}function an(s,e,t){let{nodes:n,scores:i,values:o}=s,r=Math.max(-1,...n.map(p=>p.id))+1,a=[(r%8+1)%3,Math.floor((r%8+1)/3)],l=r;for(;n.some(p=>p.name===String(l));)l+=1;let[c,d]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((f,m)=>t[r%t.length][u][m]??0)]:p);return ae(s,{queries:c,keys:d,nodes:[...n,{id:r,name:String(l),...e,features:[]}],scores:[...i.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...o,(o[0]??a).map((p,u)=>a[u%2])]})}function ln(s,e){let t=Q(s,e);return ae(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var cn=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),is=(s,e,t)=>({...s,nodes:cn(s,e,t)}),dn=(s,e,t)=>ae(s,{nodes:cn(s,e,{name:t})});function pt(s,e,t,n,i){let o=s[e];return o[t][n]===i?s:ae(s,{[e]:o.with(t,o[t].with(n,i))})}var hn=(s,e,t,n)=>ae(s,{[e]:s[e].with(t,n)});function ut(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(i=>s.nodes.map(({id:o})=>e[o%e.length][i]));return{...s,queries:t,keys:n}}function pn(s,e){let t=s.nodes.map(i=>i.id),n=t.flatMap((i,o)=>t.slice(0,o).map(r=>[r,i]));return{...s,edges:n,directed:e}}function un(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:ae(s,{edges:e})}function mn(s){let e=s.edges.flatMap(([n,i])=>[[n,i],[i,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return ae(s,{directed:!s.directed,edges:s.directed?t.filter(([n,i])=>n<=i):t})}var fn=s=>ae(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],reading_order:!1});var eo={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},to=4,os=({drawing:s,settings:e,view:t,controls:n})=>[n,{...s,example:"",nodes:s.nodes.map(i=>({...i,x:0,y:0}))},e,t.head],mt=({drawing:s,settings:e,view:t,controls:n},{bias:i})=>[{...n,[i?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],rs=(s,e)=>D(os(s),os(e));function so(s,e){let t=s.length/e;return Array.from({length:e},(n,i)=>[...s.subarray(i*t,(i+1)*t)])}var ft=class{numbers=null;waiting=!1;confirmed=!1;#e=null;#t=new Map;#s=[];#n;#i;constructor(e,t){let{page:n,results:i,constants:o}=this.#n=e;this.#i=o.startingVectors,this.page=n,this.results=i,this.scene=t}get current(){return this.confirmed&&!this.page.pending&&this.#e?.selected===this.scene.selected}get panels(){return this.page.panels??eo[this.scene.view.picture]}get sides(){return{both:[0,1],gat:[0],transformer:[1]}[this.scene.view.sides]}get holding(){let e=this.results.sourceKey;return e!==null&&this.#t.has(e)?e:null}receive(e,t){this.#n=e,this.page=e.page,this.#e=t&&this.#r(t),this.#o(e.results)}#o(e){this.results=e;let{sourceKey:t,source:n}=e;if(t===null||!n||this.#t.has(t))return;let i=n.sides.map(({scores:r,values:a,scoring:l})=>({scores:Me(r),values:so(Me(a),n.ids.length),scoring:l})),o=[...this.#t].slice(1-to);this.#t=new Map([...o,[t,{ids:n.ids,sides:i}]])}follow(e){let t=this.scene=this.#r(e),{drawing:n,settings:i,view:o,quiz:r}=t,{standalone:a,page:l}=this.#n;if(a&&this.#e){let x=Math.min(o.head,a.heads.length-1);this.#e={...this.#e,view:o},this.#o(a.heads[x])}this.confirmed=this.#e!==null&&rs(this.#e,t),a?.edited&&(this.page=this.confirmed?l:{...l,note:a.edited});let c=i.mode!=="random",d=c?null:this.#l(),p=this.page.attention&&n.nodes.length>0;this.waiting=p&&!c&&n.nodes.some(({id:x})=>!d?.ids.includes(x));let u=({drawing:{edges:x,directed:y},settings:{self_loops:w}})=>[x,y,w],f=this.page.recomputed&&!(this.#e&&D(u(this.#e),u(t)));if(this.waiting||=f||this.page.pending,p||([this.numbers,this.#s]=[null,[]]),!p||!(c||d))return;let{bias:m}=this.page,g=[d,m,os(t),o.stage,r];g[0]===this.#s[0]&&D(g,this.#s)||(this.#s=g,this.numbers=Ys(t,d??Us(ut(n,this.#i),i),m))}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",i=this.#e&&D(mt(this.#e,this.page),mt(this.scene,this.page)),[o,r]=[0,1].map(l=>i?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...o},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...r}].map((l,c)=>{let d=this.page.headings[`heatmap${c}`];return d?{...l,title:d[0],reads:d[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([i,o])=>n[i]===o)?e:null}isHidden(e){return at(this.scene.quiz,e)<G.output}sentence(e){return!this.confirmed||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,i=e?.receiver===t&&e.sender===n.sender;return n.score_open&&i&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Me(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},i)=>{let o=1e-12*Math.max(1,...n.flat().map(Math.abs)),r=a=>(i*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((c,d)=>Math.abs(c-e[r(l)+d])<=o))})}#l(){let[e,t]=[this.#e,this.#t.get(this.results.sourceKey??"")];if(!e||!t||!D(mt(e,this.page),mt(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(o=>[o.id,o.features??[]])),i=({id:o,features:r=[]})=>!D(r,n.get(o)??r);return this.scene.drawing.nodes.some(i)?null:t}#r(e){let{imposed:t,hidden:n,defaults:i}=this.page;return{...e,controls:{...i,...e.controls},settings:{...e.settings,...t},quiz:n??e.quiz}}};var no=[{name:"narrow",under:700},{name:"tablet",under:880},{name:"middling",under:1180}],gt=class{due=!0;#e=0;#t=new Map;#s;constructor(e,t){this.root=e,this.#s=new ResizeObserver(()=>{this.#t.clear(),t()})}watch(e){for(let t of e)this.#s.observe(t)}stop(){this.#s.disconnect()}arrange(e,t){(this.due||!e)&&(this.#e=e),this.due=!1;let{root:n}=this,i={...t,size:this.#e<=8?"small":this.#e<=40?"medium":"large",room:no.find(({under:o})=>this.sizeOf(n).width<o)?.name??"wide"};if(!Object.entries(i).every(([o,r])=>n.dataset[o]===String(r))){Object.assign(n.dataset,i);for(let o of["across","down","type"])n.style.setProperty(`--${o}`,String(t[o]));this.#t.clear()}}sizeOf(e){let t=this.#t.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#t.set(e,t),t}};var io={PageDown:je,ArrowRight:je,PageUp:Ke,ArrowLeft:Ke};function gn(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let i=n.composedPath()[0],o=i.matches("textarea, input:not([type=checkbox], [type=range])"),[r,a]=[n.key?.toLowerCase(),io[n.key]];if((n.ctrlKey||n.metaKey)&&(r==="z"||r==="y")){let c=s.root.contains(i)&&i.value===i.defaultValue;return o&&!c?!1:(s.restore(r==="y"||n.shiftKey?"future":"past"),!0)}if(r==="escape")return s.dismiss()?!0:!s.presenting||o?!1:(s.present(!1),!0);let l=o||i.matches("[role=application], [type=range], select");return!a||!s.quizzing||n.altKey||r.startsWith("arrow")&&l?!1:(s.change(a(s.scene)),!0)}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var as=document.createElement("canvas").getContext("2d"),Ne=new Map;function xn(s){as&&(as.font=`600 100px ${s}`),Ne.clear()}function W(s){return Ne.size>5e3&&Ne.clear(),Ne.has(s)||Ne.set(s,(as?.measureText(s).width??0)/100),Ne.get(s)??0}function Le(s,e){if(W(s)<=e)return s;for(let t=Math.min([...s].length-1,Math.ceil(3*e));t>=5;t--)if(W(F(s,t))<=e)return F(s,t);return null}var oo=200,ls=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),Pe=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=xt(e),this.past=t,this.link=n}change(e,t){let n=!D(ls(e),ls(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-oo),this.scene],this.future=[]),n&&(this.#e=t),this.scene=xt(e)}reset(e){Object.assign(this,{scene:xt(e),past:[],future:[]})}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=xt({...this.scene,...ls(t),selected:t.selected}))}};function xt(s){let{nodes:e}=s.drawing,t=n=>e.some(i=>i.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function wn(s,e){let[t,n]=e.split(".");return s[t][n]}function U(s,e,t){let[n,i]=e.split("."),o={...s,[n]:{...s[n],[i]:t}};if(e==="quiz.on")return Oe(o);let r=Math.min(o.view.head,o.settings.heads-1);return r===o.view.head?o:{...o,view:{...o.view,head:r}}}var ge=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",i=>this.#l(i)),t.addEventListener("input",i=>this.#r(i,!1)),t.addEventListener("change",i=>this.#r(i,!0)),t.addEventListener("keydown",i=>this.#c(i));for(let i of["pointerdown","keyup"])document.addEventListener(i,o=>this.#i(o),{signal:e.signal})}draw(){this.#t=[],k(this.element,this.controls().map(e=>this.#o(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#i(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#o(e,t=!1){let n={"data-control":this.#t.push(e)-1},i="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return h("div.choice",{role:"group","aria-label":e.label},e.caption&&h("span.caption",{},e.label),e.options.map(([o,r],a)=>T(String(a),r,{...n,"aria-pressed":String(o===i)})));case"tabs":return h("div.choice",{role:"group","aria-label":e.label},e.options.map(([o,r])=>T(o,r,{...n,"aria-pressed":String(o===e.value)})));case"check":return h("label.check",{},h("input",{...n,type:"checkbox",checked:i}),e.label);case"number":return h("div.number",{},h("span.caption",{},e.label),T("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),h("input",{...n,inputmode:"numeric","aria-label":e.label,value:i}),T("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[o,r,a]=e.range;return h("label.slider",{},h("span.caption",{},e.label),h("input",{...n,type:"range",min:o,max:r,step:a,value:i}),h("span.amount",{"aria-hidden":"true"},e.endless&&Number(i)>=r?"\u221E":R(Number(i),2)))}case"request":return T("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return T("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return h("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return T("","My graph from Explore",{...n,disabled:!this.board.ownDrawing,role:t&&"menuitem"});case"keys":return T("","Keys",n);case"reroll":return T("","Reroll",n);case"menu":{let o=this.#e===e.label,r=e.items.every(({kind:a})=>["request","action","own"].includes(a));return h("div.menu",{},T("",e.label,{...n,"aria-expanded":String(o)}),o&&h("div.menu-list",{role:r?"menu":"group","aria-label":e.label},e.items.map(a=>this.#o(a,r))))}default:return h(`span.toolbar-${e.kind}`)}}#l(e){let{board:t}=this,n=ee(e,"button")?.dataset,i=this.#t[Number(n?.control)];if(!(!n||!i)){if(i.kind==="menu")this.#n(this.#e===i.label?null:i.label);else if(i.kind==="request")this.dismiss(),t.ask(i.request.name,i.request.text);else if(i.kind==="action")this.dismiss(),i.run();else if(i.kind==="own")this.dismiss(),t.fit.due=!0,t.edit({...t.ownDrawing??t.drawing,example:""},"Opened your graph");else if(i.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(i.kind==="choice")this.#a(i.field,i.options[Number(n.action)][0]);else if(i.kind==="tabs")t.ask(i.request,n.action);else if(i.kind==="number"){let o=Number(t.valueAt(i.field))+Number(n.action);this.#a(i.field,Math.max(i.range[0],Math.min(o,i.range[1])))}else if(i.kind==="reroll"){let o=1+Math.floor(Math.random()*9999);this.#a("settings.seed",(t.scene.settings.seed+o)%1e4)}}}#r(e,t){let n=e.target,i=this.#t[Number(n.dataset.control)];if(i?.kind==="slider")this.#a(i.field,Number(n.value),this.#s),t&&(this.#s={});else if(i?.kind==="text"&&t)this.board.ask(i.request,n.value);else if(i?.kind==="check"&&t)this.#a(i.field,n.checked);else if(i?.kind==="number"&&t){let[[o,r],a]=[i.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&a>=o&&a<=r?this.#a(i.field,a):this.board.notes.complain(`${i.label} takes a whole number from ${o} to ${r}.`),n.value=n.defaultValue}}#a(e,t,n){this.board.change(U(this.board.scene,e,t),n)}#c(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let i=n.indexOf(e.target);n.at((i<0?Math.min(t,0):i+t)%n.length)?.focus()}};var q=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),V=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),j=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),J=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),_=(s,e,t)=>Math.max(e,Math.min(s,t));function cs(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return q(s,J(e,t,_(n/q(e,t)**2||0,0,1)))}function xe([s,e,t,n],i){let[o,r,a]=[J(s,e,i),J(e,t,i),J(t,n,i)];return J(J(o,r,i),J(r,a,i),i)}var se=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,I=(...s)=>`M${s.map(se).join("L")}`,Ce=([s,e,t,n])=>`M${se(s)}C${se(e)} ${se(t)} ${se(n)}`,we=(s,e,t)=>`${I(s,j(s,e+2.62,t),j(s,e-2.62,t))}Z`,_e=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[i,o]=[e[0],1/0];for(let r of e){let a=_(r.x,t/2,this.room.width-t/2),l=_(r.y,n/2,this.room.height-n/2),c=0;for(let d of this.taken){let p=(t+d.width)/2-Math.abs(a-d.x),u=(n+d.height)/2-Math.abs(l-d.y);p>0&&u>0&&(c+=p*u)}if(c<o&&([i,o]=[{x:a,y:l},c]),!c)break}return this.taken.push({...i,width:t,height:n}),{...i,clear:o<12}}};function yn({bars:s,top:e,tone:t,title:n},i,o){let[r,a]=[i.clientWidth,i.clientHeight],l=Math.min(a/s.length,Math.max(64,3.5*o.smallestType)),c=Math.max(o.smallestType,l>=44?16:13),d=l>=2.5*c,p=Math.min(c,Math.max(11,l-2)),u=p*Math.max(0,...s.map(({text:S})=>W(S)))+8,f=(d?r-u-12:.36*r)/p,m=s.map(({label:S})=>Le(S,f)??[...S][0]),g=d?0:p*Math.max(0,...m.map(W))+10,x=r-g-(d?0:u),y=e??Math.max(1e-12,...s.flatMap(({value:S,tick:z})=>[S,z??0])),w=S=>g+x*_(S/y,0,1),[$,E]=[_(l*.45,1,d?10:14),Math.ceil(p/l)],A=s.map((S,z)=>{let C=(z+(d?.72:.5))*l,O=d?C-$/2-.75*p:C,N={x:g,y:C-$/2,height:$,rx:Math.min(3,$/2)};return h("g.bar-row",{class:S.tone??t,"data-id":S.id,"font-size":p.toFixed(1)},h("rect.row",{x:0,y:z*l,width:r,height:l}),h("rect.track",{...N,width:x}),h("rect.length",{...N,width:w(S.value)-g,opacity:S.dots.length?.45:1}),S.dots.map(Y=>h("circle.run",{cx:w(Y),cy:C,r:3})),S.tick!==null&&h("path.tick",{d:`M${w(S.tick)} ${C-$/2-3}v${$+6}`}),(z%E===0||S.strong)&&[h("text",{class:K({start:d,end:!d,strong:S.strong}),x:d?0:g-8,y:O},m[z]),h("text.amount.end",{x:r,y:O},S.text)])}),b=s.slice(0,12).map(({label:S,text:z})=>`${S} ${z}`);k(i,h("svg",{role:"img","aria-label":`${n}: ${b.join(", ")}`},A));let v=()=>s.find(({id:S})=>S!==null&&S===(o.lit?.sender??o.lit?.receiver));return{light(){i.querySelector(".lit")?.classList.remove("lit"),i.querySelector(`[data-id="${v()?.id}"]`)?.classList.add("lit")},readout:()=>E>1&&v()?`${v()?.label}: ${v()?.text}`:""}}var bn=24,ro=20,vn=400,pe=10,he=class{shapes=new Map;#e=new Map;constructor(e,{width:t,height:n},i){let o=e.nodes.length,r=Math.sqrt(t*n/Math.max(o,1));this.drawing=e,this.width=t,this.height=n,this.extent=i.constants.limits.canvas,this.smallestLit=i.smallestType,this.smallest=o<=8?i.smallestType:0,this.radius=_((o<=12?.14:.17)*r,4.5,Math.max(20,n/14)),this.radius=Math.max(this.radius,1.1*this.smallest),this.font=Math.max(8,this.smallest,.72*this.radius+2),this.margin={x:Math.max(bn,this.radius+2),y:Math.max(bn,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#t(o<=ro?Math.min(.85*r,.36*t):0)}#t(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=+(e>0),i=this.drawing.nodes.map(o=>{let{label:r,stretch:a}=this.sized(o.name,t);return{node:o,label:r,stretch:a*n}});this.margin.x+=Math.max(0,...i.map(({stretch:o})=>o));for(let{node:o,...r}of i)this.shapes.set(o.id,{...this.toPixels(o),...r});if(e)for(let o=0;o<30&&this.#s();o++);}#s(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[i,o]of e.entries())for(let r of e.slice(i+1)){let a=Math.max(0,Math.abs(o.x-r.x)-o.stretch-r.stretch),l=t-Math.hypot(a,o.y-r.y);if(l<.5)continue;let c=Math.atan2(r.y-o.y||.1,Math.sign(r.x-o.x)*(a+3));for(let[d,p]of[[o,-.5],[r,.5]]){let[{x:u,y:f},m]=[j(d,c,p*l),d.stretch+t/2];d.x=_(u,m,this.width-m),d.y=_(f,t/2,this.height-t/2)}n=!0}return n}sized(e,t){let n=Le(e,t),i=W(n??"")*this.font;return{label:n,stretch:Math.max(0,i/2-.62*this.radius)}}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:i}=this;return{x:n.x+e/i[0]*(this.width-2*n.x),y:n.y+t/i[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:i}=this;return{x:Math.round(i[0]*_((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(i[1]*_((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[i,o]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[r,{stretch:a}]=[this.radius+n,e],l=r*i<=a*o,c=a*i+Math.sqrt(Math.max(0,r**2-(a*o)**2));return j(e,t,l?r/o:c)}curve(e,t,n="edge"){let i=`${e} ${t} ${n}`,o=this.#e.get(i)??this.route(e,t,n);return this.#e.set(i,o),o}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(i,this.loopDirection(e));let r=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!r&&e>t)return this.route(t,e,n).toReversed();let a=this.#n(i,o,r?Math.min(8+q(i,o)/12,30):0),l=j(J(i,o,.5),V(i,o)+Math.PI/2,a),[c,d]=[i,o].map(p=>this.rim(p,V(p,l)));return[c,J(c,l,2/3),J(d,l,2/3),d]}loop(e,t){let n=1.5*this.radius+14,[i,o]=[-1,1].map(r=>this.rim(e,t+.5*r));return[i,j(i,t-.7,n),j(o,t+.7,n),o]}#n(e,t,n){if(this.drawing.edges.length>vn)return n;let i=q(e,t),[o,r]=[(t.x-e.x)/i,(t.y-e.y)/i],a=Math.min(.7*i,9*this.radius),l=[];for(let f of this.shapes.values()){let m=((f.x-e.x)*o+(f.y-e.y)*r)/i,g=(f.y-e.y)*o-(f.x-e.x)*r,x=1.2*this.radius+f.stretch*Math.abs(r)+2;f!==e&&f!==t&&m>0&&m<1&&Math.abs(g)<a/2+x&&l.push({bulge:2*m*(1-m),aside:g,size:x})}let c=J(e,t,.5),d=f=>{let[m,g]=[c.x-r*f/2,c.y+o*f/2],x=Math.max(0,-m,-g,m-this.width,g-this.height);for(let{bulge:y,aside:w,size:$}of l)x=Math.max(x,$-Math.abs(w-f*y));return x},[p,u]=[n,d(n)];for(let f=1;f<=16&&u>0;f++){let m=n+(f%2?1:-1)*Math.ceil(f/2)*(a/8);d(m)<u-1e-6&&([p,u]=[m,d(m)])}return p}nodeAt(e,t){let[n,i]=[null,this.radius+t];for(let[o,{x:r,y:a,stretch:l}]of this.shapes){let c=q(e,{x:_(e.x,r-l,r+l),y:a});c<=i&&([n,i]=[o,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,i=n.length>vn?1:8,o=null;for(let r of n){let a=this.curve(...r);for(let l=0,c=a[0];l<i;l++){let d=xe(a,(l+1)/i),p=cs(e,c,d);p<=t&&([o,t]=[r,p]),c=d}}return o}handle(e){let[t,n]=[this.centre(e),this.loopDirection(e)],i=[...this.shapes.values()].filter(l=>l!==t),o=({x:l,y:c})=>Math.min(...[l,c,this.width-l,this.height-c].map(d=>5*d),...i.map(d=>cs({x:l,y:c},t,d)));return[1.3,-1.3,1.9,-1.9,2.5,-2.5,Math.PI].map(l=>this.rim(t,n+l,pe+5)).reduce((l,c)=>o(c)>o(l)+1?c:l)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[i,o]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),r=this.toPixels({x:i*this.extent[0],y:o*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>q(r,l)));a>t&&([e,t]=[r,a])}return e}loopDirection(e){let t=this.centre(e),i=[...this.shapes.values()].filter(a=>a!==t).map(a=>V(t,a)),[o,r]=[-Math.PI/2,-1/0];for(let a=0;a<16;a++){let l=(a-4)*Math.PI/8,{x:c,y:d}=this.rim(t,l,1.2*this.radius+16),p=Math.max(0,18-c,c+18-this.width,10-d,d+10-this.height),u=Math.min(1,...i.map(f=>1-Math.cos(f-l)));u-p/10>r+1e-6&&([o,r]=[l,u-p/10])}return o}};function wt(s){let{edges:e,directed:t}=s.drawing,[n,i]=["",""];for(let[o,r]of e){let a=s.curve(o,r);n+=Ce(a),t&&o!==r&&(i+=we(a[3],V(a[2],a[3]),4+s.radius/2.6))}return h("g.edges",{class:K({crowded:e.length>60})},h("path.lines",{d:n}),h("path.heads",{d:i}))}function kn(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let i=e.sender!==e.receiver&&!de(n,e.sender,e.receiver),o=Ce(s.curve(e.sender,e.receiver));return h("path.lit-pair",{class:K({absent:i}),d:o})}function yt(s,e,t,n=0){let[i,{stretch:o}]=[s.radius+n,s.centre(e)],[r,a]=[2*(i+o),2*i];return h(`rect.${t}`,{x:-r/2,y:-i,width:r,height:a,rx:i})}var bt=(s,e)=>`translate(${se(s.centre(e))})`;function vt(s,e,{palette:t,colours:n,unread:i,prefix:o}){let{drawing:r,font:a}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},c=n&&Te({...t,positive:l[n.tone]},{...n,signed:!0});return r.nodes.map(({id:d,name:p})=>{let[{label:u},f,m]=[s.centre(d),n?.numbers[d],n?.labels[d]],g=c&&f!==void 0?c(f):null,x={selected:d===e,coloured:n,blank:n&&!g,"transformer-only":i?.has(d)};return h("g.node",{id:o&&`${o}-${d}`,"data-id":d,class:K(x),role:"img","aria-label":`${d===e?lo(r,d):`Node ${p}`}${m?`: ${m}`:""}`,transform:bt(s,d),style:g&&`--fill: rgb(${g.map(Math.round)}); --on: ${ce(g)?"#fff":"#000"}`},yt(s,d,"body"),u!==null&&h("text.inside",{"font-size":a.toFixed(1)},u),m?ds(s,d,m):u===null&&(r.nodes.length<=20||d===e)&&ao(s,d,d===e?24:10))})}function kt(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:h("g.lit-node",{"data-id":t,transform:bt(s,t)},yt(s,t,"ring",4),(s.centre(t).label!==H(s.drawing,t)||s.font<s.smallestLit)&&ds(s,t,H(s.drawing,t),s.smallestLit)))}var Mn=s=>h("g.handle",{transform:`translate(${se(s)})`},h("circle",{r:pe}),h("path",{d:"M-5 0h10M0 -5v10"})),ao=(s,e,t)=>ds(s,e,F(H(s.drawing,e),t));function ds(s,e,t,n=s.smallest){let[{x:i,y:o},r]=[s.centre(e),Math.max(12,n)],[a,l]=[r*W(t)/2,s.radius+.6*r+2],c={x:_(0,a-i,s.width-a-i),y:o+l+r/2>s.height?-l:l};return h("text.below",{...c,"font-size":r},t)}var hs=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function lo(s,e){let t=hs(s,e).map(n=>H(s,n));return`Node ${H(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Sn,co,ho]=[22,12,8],Re=class extends he{constructor(e,{width:t,height:n},i){super(e,{width:t,height:n},i);let o=this.#e(Math.max(Sn,this.smallest));for(let r=Sn;r>=Math.max(co,this.smallest)&&o.length>1;r--)o=this.#e(r);for(let r=Math.max(15,this.smallest);r>=Math.max(ho,this.smallest)&&o.length>1&&(o=this.#e(r),!(o.length*r*4.2<=n));r--);this.lineHeight=n/Math.max(o.length,1),this.shapes=new Map,o.forEach((r,a)=>{let l=r.reduce((u,f)=>u+2*(f.stretch+this.radius),0),c=a>0&&a===o.length-1,d=Math.min((t-l)/r.length,c?.6*this.font:2.5*this.font),p=c?d/2:(t-l-d*(r.length-1))/2;for(let{id:u,...f}of r){let m=f.stretch+this.radius;this.shapes.set(u,{x:p+m,y:(a+.5)*this.lineHeight,...f}),p+=2*m+d}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{id:i,name:o}of this.drawing.nodes){let r={id:i,...this.sized(o,8)},a=2*(r.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(r),n-=a}return t}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)],r=n==="other"||n==="apart"&&i.x<o.x,a=i.y===o.y?r?-1:1:Math.sign(o.y-i.y);if(e===t)return this.loop(i,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=i.y===o.y?1.33*l*(1-Math.exp(-Math.abs(o.x-i.x)/l/1.3)):l,[d,p]=[a,i.y===o.y?a:-a],u=(o.stretch+.5*this.radius)*Math.sign(i.x-o.x)*Math.exp(-Math.abs(i.x-o.x)/400),f={x:i.x,y:i.y+d*(this.radius+1)},m={x:o.x+u,y:o.y+p*(this.radius+1)};return[f,{...f,y:f.y+d*c},{...m,y:m.y+p*c},m]}loop({x:e,y:t},n){let i=Math.sign(n),[o,r]=[t+i*(this.radius+1),t+i*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:o},{x:e-3.5*a,y:r},{x:e+3.5*a,y:r},{x:e+a,y:o}]}handle(e){let{x:t,y:n,stretch:i}=this.centre(e),o=t+i+this.radius;return{x:Math.min(o,this.width-pe-1),y:n-this.radius-3}}};function $n({edges:s,colours:e,title:t},n,i){let o=new Set(i.drawing.nodes.map(d=>d.id)),r={...i.drawing,edges:s.filter(d=>d.every(p=>o.has(p)))},a=r.reading_order?Re:he,l=new a(r,{width:n.clientWidth,height:n.clientHeight},i),c=vt(l,i.scene.selected,{colours:e,palette:i.palette});return k(n,h("svg.graph",{role:"group","aria-label":t||"Graph"},wt(l),c),h("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>k(n.children[1],kt(l,i.lit))}}function En(s,e,t){let n=(e-s)/t||1,i=10**Math.floor(Math.log10(n)),o=i*([1,2,5].find(a=>a*i>=n)??10),r=Math.ceil(s/o-1e-9);return Array.from({length:Math.floor(e/o+1e-9)-r+1},(a,l)=>(r+l)*o)}function An({x:s,series:e,axes:t,log:n,range:i,mark:o,title:r},a,l){let[c,d,p]=[a.clientWidth,a.clientHeight,Math.max(13,l.smallestType)],u=L=>n?Math.log10(L):L,f=e.flatMap(({y:L})=>L),[m,g]=(i??[Math.min(...f),Math.max(...f)]).map(u),x=En(m,g,Math.max(2,d/p/4)).filter(L=>!n||Number.isInteger(L)),y=x.map(L=>R(n?10**L:L,8)),[w,$]=[0,p/2+1],E=e.map(({label:L,tone:le,dashed:ve})=>{let me=26+W(L)*p+10;w&&w+me>c&&([w,$]=[0,$+1.2*p]);let ke=w;return w+=me,h("g",{class:le},h("path.series",{d:`M${ke} ${$}h22`,"stroke-dasharray":ve&&"5 4"}),h("text.start",{x:ke+26,y:$},L))}),A=1.3*p+p*Math.max(0,...y.map(W))+8,[b,v,S]=[c-p,$+1.3*p,d-2.5*p],[z,C]=[s[0],s[s.length-1]],O=L=>A+(b-A)*(L-z)/(C-z||1),N=L=>S-(S-v)*(Math.max(m,Math.min(L,g))-m)/(g-m||1),Y=o===null?null:typeof o=="string"?Number(l.valueAt(o)):o;k(a,h("svg",{role:"img","aria-label":`${r||t[1]} against ${t[0]}`,"font-size":p},E,h("path.rules",{d:x.map(L=>`M${A} ${N(L)}H${b}`).join("")}),x.map((L,le)=>h("text.amount.end",{x:A-6,y:N(L)},y[le])),En(z,C,Math.max(2,c/p/6)).map(L=>h("text.amount",{x:O(L),y:S+.8*p},R(L))),h("text.amount",{x:(A+b)/2,y:d-.6*p},t[0]),h("text.amount",{transform:`translate(${.6*p} ${(v+S)/2}) rotate(-90)`},t[1]),h("path.mark",{d:Y===null?"":`M${O(Y)} ${v}V${S}`}),e.map(({y:L,tone:le,dashed:ve})=>h("path.series",{class:le,d:I(...L.map((me,ke)=>({x:O(s[ke]),y:N(u(me))}))),"stroke-dasharray":ve&&"5 4"}))))}var ps=.54,Mt=18,St=(s,e,t=4)=>s==="weights"||s==="difference"?P(e,t):R(e,t);function $t({rows:s,columns:e,axes:t},n,{width:i,height:o},r){let[a,l]=[s.length,e.length],c=Math.max(a,l),d=Math.min(i/(c<=4?28:33),c<=8?o/10:14),p=Math.round(Math.max(c<=4?13:11,c<=8?r:0,d)),u=Math.max(6,Math.min(12,Math.floor(i/4.5/(p*ps)))),[f,m]=[s,e].map(N=>sn(N,u)),[g,x]=[f,m].map(N=>p*Math.max(...N.map(W))),y=Math.max(13,r),[w,$]=t.map(N=>N?y+3:0),E=w+g+8;function A(N){let{channels:Y,top:L,signed:le}=n??{channels:0,top:0,signed:!1},ve=P(L,N??0).length+Number(le),me=N===null?Math.min(14,56/Y):ve*p*ps+6,ke=n?Mt+Math.max(Y*me,26)+4:4,Ps=Math.min((i-E-ke)/l,6*p),_s=$+p+5,Zt=m.some(qs=>qs.length>2&&Number.isNaN(Number(qs)))&&x+3>Math.min(Ps,(o-_s)/a),nt=Zt?$+.72*x+12:_s,Cs=Zt&&!n?.6*x:0,Qt=Math.max(.5,Math.min(Ps-Cs/l,(o-nt-3)/a)),Fe=Qt>=12?Math.floor(Qt):Qt,Xt=Math.round(E+Math.max(0,(i-E-l*Fe-ke-Cs)/2)),Ii=Math.round(nt+Math.max(0,o-nt-a*Fe)/3),Rs=Xt+l*Fe+Mt,Di=n?Rs+Y*me+3:Xt+l*Fe+1;return{cell:Fe,left:Xt,top:Ii,right:Di,above:nt,slanted:Zt,outputLeft:Rs,outputColumn:me,outputDecimals:N}}let b=r?2.5*r:c<=4?40:26,v=Math.max(p+1,Math.min(c<=8?b:0,A(null).cell)),z=(c<=4?[4,2]:[2]).map(A).find(({cell:N})=>N>=v)??A(null),C=N=>Et({...z,font:p},P(0,N))>=Math.max(9,r),O=(c<=4?[4,2]:c<=8?[2]:[]).find(C)??null;return{...z,down:a,across:l,font:p,axisFont:y,decimals:O,rowLabels:f,columnLabels:m,rowWidth:g,columnWidth:x}}var Et=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*ps));var At=()=>[h("div.hatching"),h("canvas.cells"),h("canvas.outputs"),h("svg",{"aria-hidden":"true"},h("g.numbers"),h("g.names")),h("svg.layer.marks",{"aria-hidden":"true"})];function Tt(s,e,t,n,i=null){let{down:o,across:r,left:a,top:l,cell:c,font:d}=e,p=Te(n,t.scale),u=M(s,"canvas.cells");ot(u,r,o,m=>t.isHatched(m)?null:p(t.cells[m]));let f=`left: ${a}px; top: ${l}px; width: ${r*c}px; height: ${o*c}px`;u.style.cssText=M(s,".hatching").style.cssText=f,s.style.fontSize=`${d}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),k(M(s,".numbers"),po(e,t,p),i)}function po(s,e,t){let{down:n,across:i,left:o,top:r,cell:a,decimals:l,axisFont:c}=s,[d,p]=[i*a,n*a],u=x=>Array.from({length:a>=9?x-1:0},(y,w)=>(w+1)*a);function f(x,y){let w=e.isHatched(y),$=w?e.printedIfHatched:e.printed(x,l??0);return Et(s,$)<8&&Math.abs(x)>=10&&($=x.toExponential(0).replace("+","").replace("-","\u2212")),h("text.cell",{class:w?"masked":ce(t(x))?"on-dark":"on-light",x:o+(y%i+.5)*a,y:r+(Math.floor(y/i)+.5)*a,"font-size":Et(s,$).toFixed(1)},$)}let m=[...u(i).map(x=>`M${o+x} ${r}v${p}`),...u(n).map(x=>`M${o} ${r+x}h${d}`)],g=`translate(${o-s.rowWidth-9-c/2} ${r+p/2}) rotate(-90)`;return[h("path.grid",{d:m.join(""),"stroke-width":a>=24?2:.6}),h("text.axis",{x:o+d/2,y:r-s.above+c/2+1},e.axes[1]),h("text.axis",{transform:g},e.axes[0]),h("g.cells",{},l!==null&&Array.from(e.cells,f))]}function Ot(s,e){let[t,n]=Tn(s),i=a=>e<0||Math.abs(a-e)>=t,o=s.down-1,r=a=>a===o||a%t===0&&o-a>=t;return[s.rowLabels.map((a,l)=>(l===e||r(l)&&i(l))&&On(s,l,K({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&zn(s,l,""))]}var Tn=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.15*s:n+3].map(i=>Math.ceil(i/e)),On=({left:s,top:e,cell:t,rowLabels:n},i,o)=>h("text.name.receiver",{class:o,x:s-6,y:e+(i+.5)*t},n[i]),zn=({left:s,top:e,cell:t,font:n,slanted:i,columnLabels:o},r,a)=>h("text.name",{class:`${a} ${K({slanted:i})}`.trim(),transform:`translate(${s+(r+.5)*t} ${e-(i?7:3+n/2)}) rotate(${i?-45:0})`},o[r]);function zt(s,e,t,n,i){let{down:o,across:r,left:a,top:l,cell:c,right:d}=s,[p,u]=Tn(s),f=Math.max(c-3,7),[m,g]=[a+(n+.5)*c-f/2,l+(t+.5)*c-f/2];return[h("g",{},e>=0&&h("rect.selected-row",{x:a-1,y:l+e*c-.5,width:d-a+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2})),h("g",{},t>=0&&p>1&&On(s,t,"lit"),n>=0&&u>1&&zn(s,n,"lit")),i&&t>=0&&h("rect.lit-line",{x:a,y:l+t*c,width:r*c,height:c}),i&&n>=0&&h("rect.lit-line",{x:a+n*c,y:l,width:c,height:o*c}),!i&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(x=>h(`rect.${x}`,{x:m,y:g,width:f,height:f,rx:2}))]}function Be({left:s,top:e,cell:t,down:n,across:i},{x:o,y:r}){let[a,l]=[Math.floor((r-e)/t),Math.floor((o-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<i&&a<n?l:-1]}function Nn(s,e,t){let{rows:n,columns:i,row_ids:o,column_ids:r,sets:a}=s,l=Me(s.cells),c=[s.top===null?l:[s.top]],d={rows:n,columns:i,cells:l,axes:s.axes,printed:P,printedIfHatched:"",scale:s.weights?rt(c,i.length):He(c),isHatched:E=>Number.isNaN(l[E])},p=$t(d,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||k(e,h("div.plot",{},At()));let u=M(e,".plot"),f=o?.indexOf(t.scene.selected??-1)??-1;M(u,"canvas.outputs").hidden=!0,Tt(u,p,d,t.palette),k(M(u,".names"),Ot(p,f));let m=[-1,-1],g=a?.map(E=>Number(t.valueAt(E))),x=E=>a&&t.change(a.reduce((A,b,v)=>U(A,b,E[v]),t.scene));u.onpointermove=E=>{let[A,b]=m=Be(p,Z(E,u));o&&t.point(A<0?null:{receiver:o[A],sender:r?.[b]??null}),w()},u.onpointerleave=()=>{m=[-1,-1],w()},u.onclick=E=>{let[A,b]=m=Be(p,Z(E,u));A>=0&&b>=0&&x([A,b]),A>=0&&o&&t.select(o[A],r?.[b]??null)},u.onkeydown=E=>{let A={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[E.key];!g||!A||(E.preventDefault(),x(g.map((b,v)=>Math.max(0,Math.min(b+A[v],[n,i][v].length-1)))))};let y=`${s.title||"Matrix"} of ${n.length} rows and ${i.length} columns`;Object.assign(u,{role:a?"application":"img",ariaLabel:y,tabIndex:a?0:-1});function w(){let{lit:E}=t,A=[o?.indexOf(E?.receiver??-1)??-1,r?.indexOf(E?.sender??E?.receiver??-1)??-1],[b,v]=m.includes(-1)?A:m,{left:S,top:z,cell:C}=p;k(M(u,".marks"),zt(p,f,b,v,m.includes(-1)&&(E?.sender===null||!r)),g&&h("rect.selected-row",{x:S+g[1]*C,y:z+g[0]*C,width:C,height:C,rx:3,"stroke-width":3}))}function $(){let[E,A]=m.includes(-1)?g??m:m;if(!(E in n&&A in i))return"";let b=l[E*i.length+A];return`${[n[E],i[A]].map((S,z)=>`${s.axes[z]} ${S}`.trim()).join(", ")}: ${Number.isNaN(b)?"masked":P(b)}`}return{light:w,readout:$}}var uo=5e3,mo=5,Ln=new WeakMap;function Pn(s,e,t){e.firstChild||k(e,h("div.replay"));let n=M(e,".replay"),i=Ln.get(n)??new us(n,t,s);Ln.set(n,i),i.show(s)}var Nt=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),us=class{#e=null;#t=0;#s=Nt("");#n=Nt("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,k(e,h("div.nodes-and-lines"),h("div.player")),e.addEventListener("click",i=>{i.target instanceof HTMLButtonElement&&(this.#t?this.#a():this.#l())}),e.addEventListener("input",i=>{this.#r(),this.#c(Number(i.target.value))}),e.addEventListener("change",()=>this.#a())}get#i(){return this.part.captions.length-1}get#o(){return _(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#i)}show(e){this.part=e,[this.#s,this.#n]=[Nt(e.levels),Nt(e.guesses)],this.#i||(this.#r(),this.#e=null),this.#d()}#l(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#i/mo):1;this.#t=setInterval(()=>{if(!this.element.isConnected)return this.#r();this.#c(this.#o+t),this.#o===this.#i&&this.#a()},uo*t/this.#i),this.#c(this.#o===this.#i?0:this.#o)}#r(){clearInterval(this.#t),this.#t=0}#a(){let e=this.#o;this.#r(),this.#e=null,this.board.change(U(this.board.scene,this.part.step,e),this),this.#d()}#c(e){this.#e=e,this.#d()}#d(){let{part:e,board:t,element:n}=this,[i,o,r]=[this.#o,this.#i,e.places.length];k(M(n,".player"),o>0&&[h("div.buttons",{},T("play",this.#t?"Pause":"Play",{class:"primary"}),h("input",{type:"range","aria-label":"Training step",min:0,max:o,value:i})),h("b.step",{},`Step ${i}`)],h("p.told",{},e.captions[i]));let a=M(n,".nodes-and-lines"),[l,c]=[a.clientWidth,a.clientHeight],d=Math.max(13,t.smallestType),p=_(Math.sqrt(l*c/r)/9,4,14),[u,f,m]=[1.6*p,1.6*d,t.constants.limits.canvas],g=e.places.map(([$,E])=>({x:u+$/m[0]*(l-2*u),y:f+u+E/m[1]*(c-f-2*u)})),x=2*e.pairs.length,y=this.#s.subarray(i*x,(i+1)*x),w=o?this.#n.subarray(i*r,(i+1)*r):e.classes;k(a,h("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[i]}`,"font-size":d},h("text.start",{x:0,y:.7*d},"Class A: circles"),h("text.end",{x:l,y:.7*d},"Class B: squares"),o>0&&h("text.wrong",{x:l/2,y:.7*d},"red: wrong"),h("g.pairs",{class:e.tone},o?go(e,g,y,p):fo(e,g)),g.map(($,E)=>xo(e,E,$,w[E],p))))}},fo=({pairs:s,classes:e},t)=>[!1,!0].map(n=>h("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([i,o])=>e[i]!==e[o]===n).map(([i,o])=>I(t[i],t[o])).join("")}));function go({pairs:s},e,t,n){let i=new Map;return t.forEach((o,r)=>{let a=s[r>>1],[l,c]=[e[a[r%2]],e[a[1-r%2]]],[d,p]=[V(c,l)+Math.PI/2,.4+n*o/255],u=[p,-p].map(f=>j(l,d,f));i.set(o,`${i.get(o)??""}${I(c,...u)}Z`)}),[...i].map(([o,r])=>h("path.wedge",{d:r,"fill-opacity":Math.min(.85,.2+o/200).toFixed(2)}))}function xo(s,e,t,n,i){let[o,r]=[s.labelled[e],s.classes[e]],[a,l]=o?[r,1.25*i]:[n,i];return h("rect.guess",{class:K({labelled:o,wrong:a!==r}),transform:`translate(${se(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var wo={bars:yn,graph:$n,lines:An,matrix:Nn,replay:Pn},Lt=class{#e=[];#t=te();constructor(e,t,n){this.board=e,this.element=t,this.name=n,k(t,h("header",{},h("p.title"),h("div.buttons")),h("div.parts"),h("footer",{},h("p.hint"))),this.buttons=new ge(e,M(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",i=>{let{id:o,field:r,value:a}=ee(i,"[data-id], [data-field]")?.dataset??{};r&&a?e.change(U(e.scene,r,JSON.parse(a))):o&&e.select(Number(o))}),t.addEventListener("pointerover",i=>{let o=ee(i,"[data-id]")?.dataset.id;i.pointerType==="mouse"&&e.point(o?{receiver:Number(o),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,i=M(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:o,height:r}=e.fit.sizeOf(i),a=[n,o,r,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#t(a,()=>{k(M(t,".title"),h("h2",{class:n.tone},n.title),h("span.reads",{},n.caption)),i.classList.toggle("stacked",n.stacked),k(i,n.parts.map(yo)),this.#e=n.parts.map((l,c)=>{let d=i.children[c].querySelector(".stage");return d?wo[l.kind](l,d,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);k(M(this.element,"footer .hint"),e||this.figure.hint)}};function yo(s){return s.kind==="text"?h("p.text",{class:s.style},s.style==="formula"?re(s.text):s.text):h("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}`},h("h3",{class:"tone"in s&&s.tone},re(s.title,!1)),h("div.stage",{"data-kept":s.kind}))}var _n=12,bo={queries:"query",keys:"key",values:"value"},ms=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function Pt({origin:s,width:e,height:t},n){let i=I({x:0,y:s.y},{x:e,y:s.y})+I({x:s.x,y:0},{x:s.x,y:t}),o=s.x>e/2;return[h("path.axes",{d:i}),h("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),h("text.axis",{class:o?"end":"start",x:s.x+(o?-6:6),y:9},n[1])]}function Ve({board:s,numbers:e},t,n,i,o){let r=s.constants.limits.magnitude,a=l=>hn(s.drawingWithVectors,n,i,t.moved(o,l).map(c=>Math.max(-r,Math.min(c,r))));return{name:`${e.names[i]}\u2019s ${bo[n]}`,reading:$e(o),id:e.ids[i],at:t.at(o),move:e.typed&&s.may("numbers")?a:null}}function qe({numbers:s,i:e,sides:t}){let[n,i]=[s.ids.map((r,a)=>a),s.ids.length];if(i<=_n)return n;let o=r=>Math.max(...t.map(a=>s.sides[a].weights[e*i+r]));return[...new Set([e,...n.toSorted((r,a)=>o(a)-o(r)).slice(0,5)])]}function _t(s,e){let t=ms(s),n=e.reduce((o,{x:r})=>o+r,0)/e.length,i=new _e(s.size,e.map(o=>({...o,width:16,height:16})));return({x:o,y:r},a,l,c="")=>{let d=F(l,16),p=W(`${d} ${c}`)*t,[u,f]=[p/2+(a==="query"?19:12),t/2+10],m=[[u,0],[-u,0],[0,-f],[0,f],[u,-f],[-u,f],[-u,-f],[u,f]],g=Math.sign(o-n)||1,x=i.place(m.map(([y,w])=>({x:o+g*y,y:r+w})),p,t);return h("text.label",{class:a,x:x.x.toFixed(1),y:x.y.toFixed(1),"font-size":t.toFixed(1)},d,h("tspan.number",{},c&&` ${c}`))}}var Ie=({numbers:s,i:e},{id:t,at:n})=>h("circle.dot",{class:K({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=_n?7.5:4.5});var Cn={x:46,y:28},Ee=(s,e)=>s.reduce((t,n,i)=>t+n*e[i],0),ye=(s,e,t)=>s.map((n,i)=>n+t*e[i]);function fs(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function Rn(s,e){let t=l=>e?ye(l,e,-Ee(l,e)):l,n=s[0].map(()=>0),i=s.reduce((l,c)=>ye(l,c,1/s.length),n),o=s.map(l=>t(ye(l,i,-1))),r=[1,2].map(l=>fs(t(n.map((c,d)=>1.5+Math.sin(l*d))))),a=r[0]??r[1]??n;for(let l=0;l<40;l++)a=fs(o.reduce((c,d)=>ye(c,d,Ee(d,a)),n))??a;return a}function Ct(s,e){let t=i=>s[0].map((o,r)=>+(r===i));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&fs(e))??Rn(s,null);return[n,Rn(s,n)]}var De=class{constructor(e,t,{width:n,height:i}){let[o,r]=e.map(u=>[0,...t.map(f=>Ee(f,u))]),[a,l]=[o,r].map(u=>Math.max(...u)-Math.min(...u)),[c,d]=[o,r].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*Cn.x)/a,(i-2*Cn.y)/l);this.axes=e,this.width=n,this.height=i,this.zoom=Math.max(a,l)<1e-6?i/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:i/2+d*this.zoom}}at(e){let[t,n]=this.axes.map(i=>Ee(e,i)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),i=ye(e,this.axes[0],(t.x-n.x)/this.zoom);return ye(i,this.axes[1],(n.y-t.y)/this.zoom).map(o=>gs(o,this.zoom))}serves(e,t){let n=({x:o,y:r})=>Math.min(o,r,this.width-o,this.height-r)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(o=>n(this.at(o)))}};function gs(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function qn(s){let e=s.toSorted((n,i)=>n.x-i.x||n.y-i.y);function t(n){let i=[];for(let o of n){for(;i.length>1;i.pop()){let[r,a]=i.slice(-2);if((a.x-r.x)*(o.y-r.y)>(a.y-r.y)*(o.x-r.x))break}i.push(o)}return i.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var xs=class{constructor(e,t,n,i){let[o,r]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(r-o),i||r===o?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(r-o+2*a),this.zero=t+(a-o)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(i=>this.at(i)>this.left+8&&this.at(i)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function In(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:r}=s,[{scoring:a,scores:l},c]=[t.sides[i[0]],t.ids.length],d=[...X(l,n,c)],p=a.rule==="gat"?a:null,[u,f]=p?[p.receivers[n],p.senders.map(O=>p.receivers[n]+O)]:[0,d],[m,g]=[ms(s),Math.min((o.height-18)/c,64)],x=t.names.map(O=>Le(O,.22*o.width/m)??O[0]),y=Math.max(...x.map(W))*m+12,w=[u,...f,...d],$=r(new xs(w,y,o.width-3.6*m,t.typed),[w]),E=(o.height-18-c*g)/2,[A,b]=[g>=m?d.map((O,N)=>N):qe(s),_(g/3.5,1,12)],v=e.constants.limits.magnitude,S=d.map((O,N)=>({name:`Score for ${t.names[N]}`,reading:p?`LeakyReLU(${R(u,2)} + ${R(p.senders[N],2)}) = ${R(O,2)}`:R(O),id:t.ids[N],at:{x:$.at(O),y:E+(N+.5)*g},move:t.typed&&e.may("numbers")?Y=>pt(e.drawing,"scores",n,N,_(gs((Y.x-$.zero)/$.zoom,$.zoom/3),-v,v)):null})),z=(O,N,Y)=>h(`path.bars.${O}`,{d:S.map(({at:L},le)=>I(...Y(le).map(ve=>({x:$.at(ve),y:L.y+N})))).join(""),"stroke-width":p?b/1.5:b});return{title:"Who matches",formula:{typed:"score, as typed",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":S[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:S,content:[h("path.axes",{d:I({x:$.zero,y:E},{x:$.zero,y:E+c*g})}),h("text.axis",{x:$.zero,y:E+c*g+9},"0"),p&&z("selected",-b/3,()=>[0,u]),z("plain",p?b/3:0,O=>[u,f[O]]),h("g",{},S.map(O=>Ie(s,O))),A.map(O=>[h("text.label.end",{class:O===n?"selected":"",x:y-8,y:S[O].at.y,"font-size":m},x[O]),h("text.number.end",{x:o.width-2,y:S[O].at.y,"font-size":m},P(d[O],Math.abs(d[O])<1e3?2:0))])]}}function Dn(s){let{numbers:e,i:t,sides:n,size:i,steady:o}=s,{scoring:r,scores:a}=e.sides[n[0]];if(r.rule!=="dot")return In(s);let[{keys:l},c,d]=[r,r.queries[t],e.ids.length],p=l.map(v=>c.map(S=>S*Ee(v,c)/Ee(c,c)||0)),u=[c,...l,...p],f=o(new De(Ct(l,c),u,i),u),m=Ve(s,f,"queries",t,c),g=l.map((v,S)=>Ve(s,f,"keys",S,v)),[{origin:x},y,w]=[f,m.at,qe(s)],[$,E]=[V(x,y),i.width+i.height],A=_t(s,[y,...g.map(({at:v})=>v)]),b=c.length>2;return{title:"Who matches",formula:`score = query \xB7 key${r.scaled?` / \u221A${c.length}`:""}`,hint:b?`${c.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${m.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[m,...g],content:[Pt(f,b?["along the query","widest spread"]:["",""]),h("path.query-line",{d:I(j(x,$,-E),j(x,$,E))}),h("path.shadows",{d:w.map(v=>I(g[v].at,f.at(p[v]))).join("")}),h("g.query",{},h("circle.grip",{cx:y.x,cy:y.y,r:m.move?15:0}),h("path.line",{d:I(x,j(y,$,-Math.min(9,q(x,y))))}),h("path.head",{d:we(y,$,13)}),w.map(v=>h("circle.head",{cx:f.at(p[v]).x,cy:f.at(p[v]).y,r:3.5}))),h("g",{},g.map(v=>Ie(s,v))),A(y,"query",m.name.length>16?"query":m.name),w.map(v=>A(g[v].at,"",e.names[v],P(a[t*d+v],2)))]}}var Fn=12,Ge={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function Hn(s){let{board:e,canvas:t}=s;function n(r,a,l){let{nodes:c}=e.drawing,{x:d,y:p}=s.layout.centre(r),u=Q(e.drawing,s.link?.target??r),f=c[(u+a.x+a.y+c.length)%c.length];s.link?(s.link.target=f.id,s.light(),e.notes.say(`Link to ${f.name}?`)):l?s.movable&&s.moveNodeTo(r,{x:d+Fn*a.x,y:p+Fn*a.y}):e.select(f.id)}function i(r){let a=hs(e.drawing,r),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(r,l),e.notes.say(l===null?"No edge picked":`Edge ${fe(e.drawing,l,r)}`)}function o(r,a){let{selected:l}=e.scene,c=Ge[r];if(r.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,a);let d=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:d,enter:d," ":d,escape:()=>e.select(l),e:()=>i(l),r:p,f2:p,delete:u,backspace:u}[r.toLowerCase()]}t.addEventListener("keydown",r=>{let a=r.ctrlKey||r.metaKey||r.altKey?void 0:o(r.key,r.shiftKey);a&&(r.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",r=>{r.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}var vo={mouse:14,touch:24},ko=6,Ue=class{#e=[];#t=null;#s=null;#n=null;#i=null;#o="";#l=te();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let i=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;k(t,h("header"),h("div.stage",{},h("div.plane",{tabindex:0,role:"application","aria-label":i},h("svg.drawn",{"aria-hidden":"true"}),h("svg.layer.over",{"aria-hidden":"true"}))),h("footer",{},h("p.hint"))),this.plane=M(t,".plane"),oe(t,{side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#d(),this.#h()}draw(){let{board:e,element:t}=this,{numbers:n,sides:i,headings:o}=e.display,[{selected:r,view:a},l]=[e.scene,e.fit.sizeOf(this.plane)],c=!!(this.#s?.dragging||this.#i),d=[n,r,String(i),a.plane_side,a.messages,c,e.may("numbers")];this.#l([...d,l.width,l.height,e.font,e.smallestType,a.arithmetic],()=>{let p=n?.ids.indexOf(r??-1)??-1,u=i.length>1&&n?.shared===!1,f=(g,x)=>{let y=this.#n,w=y?.constructor===g.constructor&&(c||y.serves(g,x));return this.#n=w?y:g},m=n&&p>=0&&this.pictureOf({board:e,numbers:n,i:p,sides:u?[a.plane_side]:i,size:l,steady:f});this.#e=m?m.marks:[],this.#o=m?m.hint:"",k(M(this.plane,".drawn"),m&&m.content),k(M(t,"header"),m&&h("p.title",{},h("h2",{},m.title),h("span.reads",{},(e.page.whole||a.arithmetic)&&m.formula)),u&&T("side",`${o[a.plane_side].title} \u21C4`,{class:["gat","transformer"][a.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#r:void 0,n=this.#e.filter(({id:r})=>r===(e?.sender??e?.receiver));k(M(this.plane,".over"),n.map(({at:r})=>h("circle.ring",{cx:r.x,cy:r.y,r:12})),t&&h("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let i=this.#e.find(({name:r})=>r===this.#s?.name)??t??n.at(-1),o=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");k(M(this.element,".hint"),i?`${i.name}: ${i.reading}${o||""}`:this.#o)}get#r(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#a(e){let[t,n]=[Z(e,this.plane),vo[e.pointerType==="mouse"?"mouse":"touch"]];return this.#e.filter(({at:o})=>q(o,t)<=n).toSorted((o,r)=>q(o.at,t)-q(r.at,t))[0]}#c(e,t){let{width:n,height:i}=this.board.fit.sizeOf(this.plane);return e.move?.({x:_(t.x,4,n-4),y:_(t.y,4,i-4)})}#d(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",i=>{let[o,r]=[this.#a(i),Z(i,t)];if(!o||i.button!==0||!i.isPrimary)return;let a={x:o.at.x-r.x,y:o.at.y-r.y};this.#s={name:this.#t=o.name,from:r,offset:a,dragging:!1},t.setPointerCapture(i.pointerId)}),t.addEventListener("pointermove",i=>{let[o,{x:r,y:a}]=[this.#s,Z(i,t)],l=o?this.#r:this.#a(i);if(!o){t.style.cursor=l?l.move?"grab":"pointer":"";let d=e.scene.selected;return e.point(l&&d!==null?{receiver:d,sender:l.id}:null)}o.dragging||=q(o.from,{x:r,y:a})>3;let c=o.dragging&&l&&this.#c(l,{x:r+o.offset.x,y:a+o.offset.y});c&&e.drag(c,o)});for(let i of["pointerup","pointercancel"])t.addEventListener(i,()=>{let[o,r]=[this.#s,this.#r];this.#s=null,o?.dragging?e.drop():o&&r&&i==="pointerup"&&e.select(r.id)});t.addEventListener("pointerleave",()=>e.point(null));let n=i=>this.#s&&this.#r?.move&&i.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#h(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[i,o]=[this.#r,Ge[n.key]];if(!(!i||n.ctrlKey||n.metaKey||n.altKey)){if(o){let r=ko*(n.shiftKey?5:1),a=this.#c(i,{x:i.at.x+r*o.x,y:i.at.y+r*o.y});a&&e.edit(a,"",this.#i??={})}else if(n.key==="Enter"){let r=this.#e.indexOf(i)+(n.shiftKey?-1:1);this.#t=this.#e.at(r%this.#e.length)?.name??null,this.#i=null,this.draw()}else if(n.key===" ")e.select(i.id);else return;n.preventDefault(),e.notes.say(`${this.#r?.name}: ${this.#r?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#i=null,this.draw()})}};var Rt=["gat","transformer"];function Wn(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:r}=s,[{values:a},l]=[t.sides[i[0]],t.ids.length],c=r(new De(Ct(a,null),a,o),a),d=a.map((b,v)=>Ve(s,c,"values",v,b)),p=i.flatMap(b=>{let v=t.sides[b].outputs[n];return v?[{side:b,at:c.at(v)}]:[]}),u=_t(s,[...d,...p].map(({at:b})=>b)),f=X(t.sides[i[0]].weights,n,l),m=e.scene.view.messages>=3&&p.length>0;function g(b){let v=d.filter((z,C)=>t.sides[b].mask[n*l+C]).map(({at:z})=>z),S=v.length>0&&t.revealed[n]>=G.mask;return h("path.hull",{class:Rt[b],d:S?`${I(...qn(v))}Z`:""})}let x=b=>d.map(({at:v},S)=>f[S]>.004&&h("path.pull",{d:I(v,b),"stroke-width":(.6+8*f[S]).toFixed(1)}));function y(){let b=a[0].map(()=>0);return a.map((v,S)=>{let[z,C]=[c.at(b),c.at(b=ye(b,v,f[S]))],O=we(C,V(z,C),Math.min(10,q(z,C)/2));return f[S]>0&&[h("path.line",{d:I(z,C)}),h("path.head",{d:O})]})}let w=a[0].length,$=i.some(b=>!X(t.sides[b].mask,n,l).includes(1)),E=p.length>1&&q(p[0].at,p[1].at)<.5,A=e.display.headings.map(({title:b})=>i.length>1?b:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?$?"With nobody to read, the output is 0.":m?"The messages, laid end to end from 0, reach the output.":w>2?`${w} channels, projected onto the values\u2019 two principal components.`:`${d[0].move?"Drag a value. ":""}An output stays among the values that it reads.`:"",marks:d,content:[Pt(c,w>2?["first component","second"]:t.typed?e.drawing.channels:[]),i.toReversed().map(g),h("g.mixing",{class:Rt[i[0]]},p.length>0&&(m?y():x(p[0].at))),h("g",{},d.map(b=>Ie(s,b))),h("g",{},p.toReversed().map(({side:b,at:v})=>h("path.output",{class:Rt[b],d:`M${se(v)}${E&&b?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:b,at:v})=>u(v,Rt[b],A[b])),qe(s).map(b=>u(d[b].at,b===n?"selected":"",t.names[b]))]}}function qt(s,e,t){let{drawing:n}=s;if(!s.may("edges")||Q(n,e)<0||Q(n,t)<0)return;let i=fe(n,e,t);de(n,e,t)?s.edit(rn(n,e,t),`Deleted edge ${i}`):s.edit(ht(n,e,t),`Added edge ${i}`)}function It(s,e,t,n,i){let o=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,r=Q(o,t),a=e==="scores"?Q(o,n):n;if(r<0||a<0)return;let l=Ye(o,e,t,n),c=nn(i,s.constants.limits.magnitude);typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${o[e][r][a]}.`):s.edit(pt(o,e,r,a,c),`${l} is ${c}`)}function Ye(s,e,t,n){let i=H(s,t),o={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return o?`${o} of node ${i}, entry ${n+1}`:`Score for receiver ${i}, sender ${H(s,n)}`}function Je(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())?e:null}function Ze(s,e,t){s.may("numbers")&&s.ask(e,t)}var ws=["gat","transformer"],Dt=8,Mo=3,ys=48,Ft=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function jn(s,e,t,n,i){let{ids:o}=e,[r,a,l]=[o.indexOf(t),o.length,s.drawing.reading_order];return r<0||Number.isNaN(e.sides[0].weights[r*a])?[]:n.flatMap((c,d)=>o.flatMap((p,u)=>{let{mask:f,weights:m}=e.sides[c],g=d>0&&!e.sides[0].mask[r*a+u];if(!f[r*a+u]||!s.shapes.has(p)||d>0&&!l&&!g)return[];let x=i&&a<=Dt?"apart":d>0&&l?"other":"edge",y=s.curve(p,t,x);return{sender:p,j:u,side:c,weight:m[r*a+u],curve:y,unread:g}}))}function Kn(s,e,t,n){let[i,o]=[e.ids.length<=Dt,s.drawing.reading_order],r=n.filter(({unread:d})=>i||o||!d),a=[0,1].flatMap(d=>r.filter(p=>p.side===d).toSorted((p,u)=>u.weight-p.weight).slice(0,i?1/0:Mo)),l=bs(s,t),c=Math.max(13,s.smallest,(o?.72:.85)*s.font);return[h("g",{},r.map(({sender:d,side:p,weight:u,curve:f,unread:m})=>Bn(f,Ft(s,e,u),d!==t&&!o,{class:`${ws[p]} ${K({dashed:m&&!o})}`,"data-sender":d,"data-receiver":t}))),r.map(d=>{if(!a.includes(d))return null;let p=Ft(s,e,d.weight)/2+.6*c,u=So(s,d.curve,p,c,d.sender===t),{x:f,y:m,clear:g}=l.place(u,2.2*c,c),x={class:ws[d.side],x:f,y:m,"font-size":c.toFixed(1)};return(g||i)&&h("text.weight-label",x,P(d.weight,2))})]}function bs(s,e){let[t,n]=[2*s.radius,2*pe];return new _e(s,[...[...s.shapes.values()].map(({x:i,y:o,stretch:r})=>({x:i,y:o,width:t+2*r,height:t})),{...s.handle(e),width:n,height:n}])}function So(s,e,t,n,i){if(s.drawing.reading_order&&!i){let[{x:a,y:l},c]=[e[0],Math.sign(e[0].x-e[3].x)||1],d=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[c,-c].map(u=>({x:a+u*(t+.7*n),y:l+p*d})))}let o={x:s.width/2,y:s.height/2+.1},r=i?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>r.map(l=>{let[c,d]=[xe(e,l),V(xe(e,l-.02),xe(e,l+.02))],p=Math.sin(V(c,i?e[0]:o)-d)>0?1:-1;return j(c,d-a*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(d)))}))}function Bn([s,e,t,n],i,o,r){let[a,l]=[V(t,n),5+1.25*i],c=o?j(n,a,-.8*l):n,d=o?j(t,a,-.4*l):t;return h("g.weight",r,h("path.line",{d:Ce([s,e,d,c]),"stroke-width":(q(s,n)>2*i+20?i:.4+.6*i).toFixed(2)}),h("path.head",{d:o?we(n,a,l):""}))}function Vn(s,e,t,n){let[{ids:i},{mask:o,weights:r}]=[e,e.sides[n]],a=i.length;if(a>ys)return null;let l=[],c=new Map;for(let p=0;p<a*a;p++){let[u,f]=[Math.floor(p/a),p%a],[m,g,x]=[i[u],i[f],f*a+u];if(a<=Dt&&m!==t&&o[p]&&r[p]>=0){let[y,w]=[s.curve(g,m,"apart"),Ft(s,e,r[p])];l.push(Bn(y,w,u!==f,{"data-sender":g,"data-receiver":m}))}else if(a>Dt&&u<f&&(o[p]||o[x])){let y=(r[p]+r[x])/(o[p]+o[x]),w=Math.round(4*Ft(s,e,y)-2)/4;w>0&&c.set(w,(c.get(w)??"")+Ce(s.curve(g,m)))}}let d=[...c].map(([p,u])=>h("path.line",{d:u,"stroke-width":p}));return h("g.other-rows",{class:ws[n]},l,h("g.weight",{},d))}var vs=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],$o=1100,Eo=5,Ht=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),i=(n-t)/$o;this.now=_(e,this.now-i,this.now+i),this.onTick(),this.now!==e&&this.#t(e,n)})}};function Gn(s,e,t,n,i){if(!i||!n.length)return null;let{values:o,outputs:r}=e.sides[n[0].side],a=r[e.ids.indexOf(t)];if(!a)return null;let[l,c,d]=[1,2,3].map(w=>_(i-w,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[f,m]=[bs(s,t),Math.max(13,s.smallest,.8*s.font)],g=n.toSorted((w,$)=>$.weight-w.weight).slice(0,Eo);function x(w,$,E){let A=W(E)*m,[b,v]=[$+A/2+3,$+.65*m],z=[[0,-v],[b,0],[-b,0],[0,v],[0,-v-m],[0,v+m]].map(([N,Y])=>({x:w.x+N,y:w.y+Y})),{x:C,y:O}=f.place(z,A,m);return h("text.message-label",{x:C,y:O,"font-size":m.toFixed(1)},E)}let y=n.map(w=>{let $=J(xe(w.curve,.08+.5*c),p,d),E=u*Math.sqrt(1+(w.weight-1)*l),A=o[w.j],b=[$e(A),`${P(w.weight,2)} \xD7 ${$e(A)}`,$e(A.map(v=>v*w.weight))][Math.min(Math.round(i),3)-1];return h("g",{opacity:d<1?1:0},h("circle.message",{cx:$.x,cy:$.y,r:Math.max(E,2)}),d<.5&&g.includes(w)&&x($,E,b))});return h("g",{class:n[0].side?"transformer":"gat"},y,d===1&&x(p,s.radius+p.stretch,`output ${$e(a)}`))}var Ae=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function Un(s){let{drawing:e,store:t}=s;if(s.lockable&&!s.unlocked)return[Ae("Unlock",()=>s.unlock(!0))];let n={disabled:e.nodes.length<2},i=(a,l,c)=>Ae(a,()=>s.restore(c),{"aria-label":l,title:l,disabled:!t[c].length}),o=[Ae("Connect all",()=>s.edit(un(e),"Connected all nodes"),n),Ae(e.directed?"Make undirected":"Make directed",()=>s.edit(mn(e),"Changed the edges\u2019 direction")),...s.connection?[Ae("Tidy",()=>s.ask("tidy"),n)]:[],Ae("Clear",()=>s.edit(fn(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&t.past.length+t.future.length>0?[i("\u21B6","Undo","past"),i("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:o}]:[],...s.lockable?[Ae("Lock",()=>s.unlock(!1))]:[]]}function Yn(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:i,picked:o,scene:r}=e,a=s.sendsMessages?r.view.messages:0;if(a)return[h("div.picked",{},s.editor&&[T("earlier","Back"),T("later","Next",{class:"primary",disabled:a===vs.length}),T("stop","Close")]),h("p.hint.message-step",{role:"status"},vs[a-1])];let l=Ao(s),d=s.editor&&s.touched&&r.selected!==null&&!o,[p,u]=[e.may("nodes"),e.may("edges")],f=n.some(({side:x})=>x===1)&&s.sides.length>1,[m,g]=e.display.headings.map(({title:x})=>x);return[h("div.picked",{},s.editor&&s.sendsMessages&&T("later","Send the messages"),h("span.key",{},f&&!(s.sendsMessages&&d)&&[h("span.gat",{},h("i"),m)," ",i.reading_order?h("span.transformer",{},h("i"),g):h("span.transformer",{},h("i.dashed"),`${g} only`)]),d&&u&&T("link","Link",{"aria-pressed":String(s.link!==null)}),d&&p&&T("rename","Rename"),d&&p&&T("delete","Delete",{"aria-label":`Delete node ${H(i,r.selected)}`}),s.editor&&t&&u&&T("delete",`Delete edge ${F(fe(i,...t),20)}`)),h("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||To(s))]}function Ao({board:s,sides:e,link:t}){let{numbers:n,panels:i}=s.display;if(!n||!s.pointed||t||i.includes("heatmaps"))return"";let{receiver:o,sender:r}=s.pointed,a=r===null?[s.scene.selected,o]:[o,r],[l,c]=a.map(g=>n.ids.indexOf(g??-1));if(l<0||c<0)return"";let[{mask:d,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[f,m]=[l,c].map(g=>ze(F(n.names[g],14)));return Number.isNaN(p[u])?"":d[u]?`${f} reads ${m}: weight ${P(p[u])}`:`${f} cannot read ${m}`}function To({board:s,editor:e,input:t,link:n}){if(n){let i=F(H(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${i} to \xB7 Esc: cancel`,touch:`Tap another node to link ${i} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${i} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}return!e&&!s.page.attention?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>ys?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var Oo={mouse:4,touch:9},ks={mouse:8,touch:14};function Jn(s){let{board:e,canvas:t}=s,n=null,i=null,o=!1,r=u=>u.pointerType==="mouse"?"mouse":"touch";function a(u){let{layout:f,handle:m}=s,[g,x]=[Z(u,t),ks[r(u)]],y=m&&!s.link?q(g,m)-pe:1/0,w=y<=0||y<=x&&f.nodeAt(g,0)===null;return{at:g,node:f.nodeAt(g,x),onHandle:w}}function l(u){let{selected:f}=e.scene,m=s.layout.edgeAt(Z(u,t),ks[r(u)]),g=ee(u,"[data-sender]")?.dataset;if(g)return{receiver:Number(g.receiver),sender:Number(g.sender)};if(!m)return null;let[x,y]=!s.layout.drawing.directed&&m[0]===f?m.toReversed():m;return{receiver:y,sender:x}}function c(u,{at:f,node:m,onHandle:g,dismisses:x}){let y=m===null&&!g?l(u):null,w=g||s.layout.nodeAt(f,2*ks[r(u)])!==null;o=m!==null&&m===i&&!s.link&&!u.shiftKey,i=m,s.link||m!==null&&u.shiftKey?s.finishLink(m):m!==null?e.select(m):y?e.select(y.receiver,y.sender):!x&&!w&&s.movable&&s.addNodeAt(f)}function d(u){let{at:f,node:m,onHandle:g}=a(u),x=m===null?l(u):{receiver:m,sender:null},y=x?"pointer":s.movable?"copy":"",w=m!==null&&s.movable;t.style.cursor=g||s.link?"crosshair":w?"grab":y,s.link&&(s.link={end:f,target:null},s.light()),e.point(x)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:r(u),touched:!0});let f=!!e.root.querySelector("input:focus, [aria-expanded=true]");n={...a(u),dragging:!1,dismisses:f},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let f=Z(u,t);n&&!n.dragging&&q(f,n.at)>Oo[r(u)]&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:f})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(f)},s.draw()):(r(u)==="mouse"||s.link)&&d(u)}),t.addEventListener("pointerup",u=>{let f=n;if(!f||!u.isPrimary)return;n=null;let{at:m,node:g}=a(u);f.dragging?s.dragged?s.moveNodeTo(s.dragged.id,m):s.link&&s.finishLink(g):c(u,f)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>u.composedPath().includes(s.element)||s.dismiss(),{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{o&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var Qe=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new Ht(()=>this.light());#t=te();#s=te();constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let i={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};k(t,h("header",{},h("p.title"),h("div.buttons")),h("div.stage",{},h("div.canvas",i,h("svg.under"),h("svg.layer",{},h("g.attention"),h("g.nodes")),h("svg.layer.over",{"aria-hidden":"true"}))),h("footer")),this.canvas=M(t,".canvas"),this.layout=new he(e.drawing,{width:0,height:0},e),this.buttons=new ge(e,M(t,".buttons"),()=>n?Un(e):[]);let o=r=>e.change(U(e.scene,"view.messages",r));oe(M(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>o(e.scene.view.messages-1),later:()=>{o(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>o(0)}),Jn(this),Hn(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.length>0&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return this.may("nodes")&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:de(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let i=an(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:o,name:r}=i.nodes[i.nodes.length-1];t.edit(i,`Added node ${r}`),t.select(o)}moveNodeTo(e,t){this.dragged=null,this.board.edit(is(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(ht(t.drawing,n,e),`Added edge ${fe(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?qt(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(ln(e.drawing,n),`Deleted node ${H(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,i]=[H(e.drawing,t),e.constants.limits.name],o=r=>{let a=r.trim();!a||a===n||([...a].length>i?e.notes.complain(`A name can have ${i} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(dn(e.drawing,t,a),`Renamed to ${a}`))};dt(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:o})}draw(){let{board:e,element:t}=this,{selected:n,view:i}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:o,reads:r}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[o,r]:["Who may read whom"]);k(M(t,".title"),h("h2",{},a[0]),h("span.reads",{},a[1])),this.buttons.draw(),this.#n(),this.#i();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),c=this.sendsMessages&&i.messages>0;this.handle=l&&!this.dragged&&!c?this.layout.handle(n):null,this.#e.follow(c?i.messages:0),t.classList.toggle("sending",c),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:i},{numbers:o}]=[e.scene,e.display],r=n?.target??null,a=r===null?n?.end:t.shapes.get(r),l=r===null?e.lit:{receiver:r,sender:null},c=this.arrows.filter(({side:p})=>p===this.sides[0]);k(M(this.element,"footer"),Yn(this));let d=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;k(M(this.canvas,".over"),h("g",{},this.handle&&!n&&Mn(this.handle)),h("g",{},kt(t,l)),h("g",{},o&&i!==null&&Gn(t,o,i,c,this.#e.now)),kn(t,l),n&&i!==null&&[h("g",{transform:bt(t,i)},yt(t,i,"new-edge",5)),a&&h("path.new-edge",{d:I(t.centre(i),a)})],i===null&&this.may("nodes")&&h("text.invitation",{x:t.width/2,y:t.height/2},d))}#n(){let{board:e,canvas:t,dragged:n}=this,{nodes:i,edges:o,directed:r,reading_order:a}=e.drawing,[{width:l,height:c},{causal:d}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[o,r]:[d];this.#t([i,...p,a,n?.to,l,c,e.font,e.smallestType],()=>{let u=n?is(e.drawing,n.id,n.to):e.drawing,f=this.editor?u:pn(u,d),m=a?Re:he;this.layout=new m(f,{width:l,height:c},e),k(M(t,".under"),wt(this.layout))})}#i(){let e=this.board.page.colours[this.name],{board:t,canvas:n,layout:i,sides:o,paired:r}=this,[{selected:a},{numbers:l}]=[t.scene,t.display];this.#s([i,l,a,String(o),r,e,t.palette],()=>{let c=l&&a!==null;this.arrows=c?jn(i,l,a,o,r):[];let d=c&&r&&Vn(i,l,a,o[0]);k(M(n,".attention"),d,c&&Kn(i,l,a,this.arrows)),n.classList.toggle("weighted",!!d&&!t.display.scene.quiz.on);let p=new Set(this.arrows.filter(u=>u.unread).map(({sender:u})=>u));k(M(n,".nodes"),vt(i,a,{unread:p,prefix:this.prefix,colours:e,palette:t.palette})),a===null?n.removeAttribute("aria-activedescendant"):n.setAttribute("aria-activedescendant",`${this.prefix}-${a}`)})}};var Ms=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),Zn=({title:s,reads:e,indexSet:t,rule:n,remark:i})=>[h("p.title",{},h("h2",{},s),h("span.reads",{},e)),h("p.equation",{},re("\u03B1_ij = exp s_ij / \u03A3"),h("mark",{},re(t)),re(" exp s_ik")),n&&h("p.rule",{},h("span.formula",{},re(n)),i&&h("span.remark",{},i))];function Qn({top:s,gamma:e,signed:t},{negative:n,zero:i,positive:o}){let r=d=>R(d,Math.abs(d)<.1?3:2),a=(d,p)=>h("i",{style:`background: linear-gradient(90deg, ${d}, ${p})`}),l=`color-mix(in srgb, ${i}, ${o})`,c=e<1?[a(i,l),r(s*.5**(1/e)),a(l,o)]:a(i,o);return h("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${r(s)}`},t&&[r(-s),a(n,i)],"0",c,r(s))}var Xn=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:i=>Ms(e,n,i),printed:(i,o)=>St(e,i,o),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function ei({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(i=>i.beside.some(o=>o?.some(r=>r<0)));return t>16?null:{channels:t,top:e,signed:n}}function ti(s,{stage:e,outputTop:t},n){let{top:i,cell:o,outputLeft:r,outputColumn:a,outputDecimals:l,right:c,axisFont:d}=s,p=l===null,u=s.slanted?i-s.above+d*(p?1.6:.6):i-3-d/2,f=(r+c)/2-2,m=g=>i+(g+.5)*o;return[h("text.axis",{x:f,y:u-(p?d+1:0)},e==="difference"?"\u0394 output":"output"),p&&n.beside.some(Boolean)&&h("text.axis",{x:f,y:u},`\xB1${R(t,1)}`),h("g.outputs",{},!p&&n.beside.map((g,x)=>[e==="weights"&&h("text.axis",{x:r-Mt/2+1,y:m(x)},"\u2192"),(g??n.values[x].map(()=>NaN)).map((y,w)=>h("text.output",{x:r+(w+1)*a-3,y:m(x)},P(y,l)))]))]}var zo={scores:"score",masked:"score",weights:"weight",difference:"difference"},Xe=class{#e=null;#t=te();#s=te();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let i=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;k(t,h("header"),h("div.stage",{},h("div.plot",{tabindex:0,role:"application","aria-label":i},At()),h("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),h("footer")),this.plot=M(t,".plot"),oe(t,{toggle:()=>this.#m(),score:()=>this.#p()}),this.#x()}get#n(){return this.board.display.numbers}draw(){let{board:e,plot:t,index:n}=this;k(M(this.element,"header"),Zn(e.display.headings[n]));let i=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#t(i,()=>this.#i());let[o,r]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#s([o,r],()=>k(M(t,".names"),o&&Ot(o,r))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,i,o]=[t.selected,e?.receiver,e?.sender].map(r=>this.#n?.ids.indexOf(r??-1)??-1);k(M(this.plot,".marks"),this.#e&&zt(this.#e,n,i,o<0?i:o,o<0)),k(M(this.element,"footer"),this.#o())}#i(){let[{plot:e,board:t},n]=[this,this.#n],[i,o]=e.querySelectorAll("canvas");if(i.hidden=o.hidden=M(e,".hatching").hidden=!n,this.#e=null,!n)return k(M(e,".numbers"));let r=n.sides[this.index],a={...Xn(n,r),...t.presenting&&{axes:["",""]}},l=t.presenting&&n.ids.length>4?null:ei(n),c=this.#e=$t(a,l,t.fit.sizeOf(e),t.smallestType);if(Tt(e,c,a,t.palette,l&&ti(c,n,r)),o.hidden=!l||c.outputDecimals!==null,!l||o.hidden)return;let{down:d,top:p,cell:u,outputLeft:f,outputColumn:m}=c,g=r.beside.flatMap((y,w)=>y??r.values[w].map(()=>NaN)),x=Te(t.palette,{top:n.outputTop,gamma:1,signed:!0});ot(o,l.channels,d,y=>x(g[y])),o.style.cssText=`left: ${f}px; top: ${p}px; width: ${l.channels*m}px; height: ${d*u}px`}#o(){let{palette:e,lit:t,drawing:n,pointed:i}=this.board,o=this.#n;if(!o)return h("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let r=this.#a(),a=r&&(!i||i.receiver===r.receiver&&i.sender===r.sender);return[h("span.readout",{},t?this.#r(t):this.#l(o.stage)),a&&this.index===0&&this.board.may("edges")&&this.#h(r)&&T("toggle",de(n,r.sender,r.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#c()&&T("score","Edit score"),this.index===this.board.display.sides.at(-1)&&Qn(o.scale,e)]}#l(e){let{headings:t}=this.board.display,[n,i]=[this.index,1-this.index].map(a=>t[a].title),o={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${i} weight.`}[e],r=!this.board.presenting&&(this.#c()||this.board.may("edges"));return this.index===1||e==="difference"||!r?o:`${o} Pick a cell to ${this.#c()?"type over it":"add or delete its edge"}.`}#r({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:i,names:o,stage:r}=n,[a,l]=[i.indexOf(e),i.indexOf(t??-1)];if(a<0)return"";let c=n.sides[this.index],[d,p]=[a,l].map(m=>ze(F(o[m]??"",12)));if(l<0)return`${r==="difference"?"\u0394 output":"Output"} of ${d}: ${Se(c.beside[a])}`;let u=a*i.length+l,f=Ms(r,c,u)?"masked":`${zo[r]} ${St(r,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${d}, sender ${p}: ${f}`:`${d} ${c.mask[u]?"reads":"cannot read"} ${p}: ${f}`}#a(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#c(){return this.#d()&&this.#n?.stage==="scores"}#d(){return this.board.display.scene.settings.mode==="typed"&&this.board.may("numbers")}#h({receiver:e,sender:t}){return e!==t||!this.board.scene.settings.self_loops}#m(){let e=this.#a();!e||!this.board.may("edges")||(this.#h(e)?qt(this.board,e.sender,e.receiver):this.board.notes.complain("Self-loops are on, so every node reads itself. Switch them off to change this cell."))}#p(e=""){let{board:t}=this,[n,i]=[this.#a(),this.#e];if(!n||!i)return;let{receiver:o,sender:r}=n,[a,l]=[o,r].map(d=>Q(t.drawing,d)),c=dt(this.plot,{x:i.left+(l+.5)*i.cell,y:i.top+(a+.5)*i.cell},{label:Ye(t.drawing,"scores",o,r),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:d=>It(t,"scores",o,r,d),onTab:d=>{let{nodes:p}=t.drawing,u=(a*p.length+l+d+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});c.addEventListener("paste",d=>{let p=Je(d);p!==null&&(d.preventDefault(),c.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),Ze(t,"scores",p))})}#f(){this.#c()?this.#p():this.index===0&&this.#m()}#u(e){if(!this.#e)return null;let[t,n]=Be(this.#e,Z(e,this.plot)).map(i=>this.#n?.ids[i]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#g(e){let{board:t}=this,n=this.#n?.ids??[],i=(r,a)=>n[Math.max(0,Math.min(n.indexOf(r??-1)+a,n.length-1))],o={receiver:i(t.scene.selected,e.y),sender:i(t.scene.view.sender,e.x)};t.pointed=null,t.select(o.receiver,o.sender),t.notes.say(this.#r(o))}#x(){let{board:e,plot:t}=this,n=M(this.element,".paste-target");t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#u(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let o=this.#u(i);o&&e.select(o.receiver,o.sender)}),t.addEventListener("dblclick",i=>{this.#u(i)&&this.#f()}),t.addEventListener("keydown",i=>{let o=Ge[i.key];if((i.ctrlKey||i.metaKey)&&i.key.toLowerCase()==="v"&&this.#d()&&n.focus({preventScroll:!0}),!(!this.#e||i.ctrlKey||i.metaKey||i.altKey)){if(o)this.#g(o);else if(i.key==="Enter"||i.key===" ")this.#f();else if(/^[\d.,-]$/.test(i.key)&&this.#c())this.#p(i.key);else return;i.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",i=>{i.preventDefault(),t.focus({preventScroll:!0});let[o,r]=[Je(i),i.clipboardData?.getData("text").trim()];o===null&&r&&this.#c()?this.#p(r):r&&Ze(e,"scores",o??r)})}};var Ss=()=>h("p.sentence",{"aria-live":"polite"});function $s(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),k(s,e)}var Wt=class{constructor(e,t){this.board=e,this.element=t,k(t,Ss())}draw(){let{display:e,page:t}=this.board;$s(this.element.firstChild,e.current?t.conclusion:null)}};var No=16,si=10,ie=(s,...e)=>h(`span.${s}`,{role:"cell"},e),ne=(s,...e)=>h(`span.${s}`,{role:"columnheader"},e),et=(s,e,t)=>h("div.line",{role:"row",...s},h("div.given",{},e),t.map(({side:n,content:i})=>h(`div.side.side-${n}`,{},i)));function ni(s){let{board:e,numbers:t,receiver:n,i,workings:o,sides:r,steps:a,fields:l}=s,c=[h("b",{},F(t.names[i],14))," reads"],d=t.ids.length,p=s.everySender||d<=si+2?d:si,u=l&&e.display.scene.settings.mode==="vectors",f=m=>r.map(g=>({side:g,content:m(g)}));return h("div.table",{role:"table","aria-label":`Node ${t.names[i]}, step by step`},h("div.head",{role:"rowgroup"},et({class:"titles"},[ne("title",/^\d+$/.test(t.names[i])&&"Node ",c),u&&ne("query",h("span.caption",{},"query"),Es(e,"queries",n)),!l&&t.typed&&ne("score","score")],f(m=>ne("title",e.display.headings[m].title))),(a||l||!t.typed)&&et({class:"columns"},[ne("name","sender"),u&&ne("values","key"),l&&[ne("score","score"),ne("values","value")]],f(m=>[!t.typed&&ne("score","score"),a&&[ne("masked","masked"),ne("exp",o[m].shift?"exp(s \u2212 max)":"exp")],ne("weight","weight",a&&h("span.wordy",{}," = exp \xF7 sum"))]))),h("div.body",{role:"rowgroup"},Lo(s).slice(0,p).map(m=>Po(s,m)),p<d&&h("div.rest",{role:"row"},ie("name",T("all",`Show the other ${d-p} senders`)))),h("div.foot",{role:"rowgroup"},a&&et({class:"sums"},ie("name","sum"),f(m=>[!t.typed&&ie("score"),ie("masked"),ie("exp",o[m].sum===0?"0":P(o[m].sum)),ie("weight",h("b",{},R(o[m].total)))])),et({class:"result"},ie("name","output"),f(m=>ie("terms",a?_o(s,m):h("b",{},Se(o[m].output,g=>P(g,s.decimals))))))))}function Lo({numbers:s,i:e}){let t=s.ids.map((i,o)=>o),n=s.sides[0].mask.subarray(e*t.length);return t.length<=8?t:t.sort((i,o)=>n[o]-n[i])}function Po(s,e){let{board:t,numbers:n,receiver:i,i:o,workings:r,sides:a,steps:l,fields:c,decimals:d}=s,[p,u]=[n.ids[e],o*n.ids.length+e],{view:f,settings:m}=t.display.scene,g=w=>(n.typed&&(l||m.mode==="typed")?R:P)(r[w].scores[e],d);function x(w){let[{mask:$,weights:E},{exps:A}]=[n.sides[w],r[w]],b=!$[u],v={role:"cell",class:K({blocked:b})},S={title:"Show how this score arises","aria-pressed":String(f.score_open&&f.sender===p)},z=b&&E[u]===0?l?"0":"masked":P(E[u],d);return[!n.typed&&ie("score",t.display.results.explains?T("explain",g(w),S):g(w)),l&&[h("span.masked",v,b?"\u2212\u221E":n.revealed[o]>=G.mask?g(w):"?"),h("span.exp",v,b&&A?"0":P(A&&A[e]))],h("span.weight",v,h("b",{},z),h("i",{style:`--share: ${(100*E[u]||0).toFixed(1)}%`}))]}let y=c&&m.mode==="typed";return et({"data-sender":p},[h("span.name",{role:"rowheader",title:n.names[e]},F(n.names[e],14)),c&&!y&&ie("values.keys",Es(t,"keys",p)),n.typed&&ie("score",y?ii(t,"scores",i,p,r[0].scores[e]):g(0)),c&&ie("values",Es(t,"values",p))],a.map(w=>({side:w,content:x(w)})))}var ii=(s,e,t,n,i)=>h("input",{value:String(i),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":Ye(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function Es(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][Q(n,t)].map((i,o)=>ii(s,e,t,o,i))}function _o({numbers:s,i:e,workings:t},n){let{mask:i,weights:o,values:r}=s.sides[n];if(!t[n].output)return Co(s,r);let a=e*s.ids.length,l=r.map((u,f)=>f).filter(u=>i[a+u]),c=Math.max(1,Math.floor(No/r[0].length)),d=l.length<=c?l:l.toSorted((u,f)=>o[a+f]-o[a+u]).slice(0,Math.ceil(c/2.7)),p=d.map(u=>`${P(o[a+u])}\xB7${Se(r[u],R)}`);return d.length<l.length&&p.push(`${l.length-d.length} more`),[p.length?p.map((u,f)=>[h("span",{},f?`+ ${u}`:u)," "]):"no terms ",h("b",{},`= ${Se(t[n].output)}`)]}var Co=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${Se(t,R)}`).join(" + ")} = ?`;function oi({board:s,numbers:e,workings:t,steps:n}){let i=t.flatMap(({shift:d},p)=>d?[`${R(d)} in the ${s.display.headings[p].title}`]:[]),{results:o,confirmed:r,scene:a,example:l}=s.display,c=o.localGap?o.localGap.toExponential(0).replace("-","\u2212"):"0";return[n&&i.length>0&&h("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${i.join(", ")}) comes off first. That changes no weight. `),a.view.arithmetic&&o.localGap!==null&&!a.quiz.on&&h("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",h("b",{},r?c:"\u2026"),". "),h("span",{},n&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&o.explains&&"Pick a score to see how it arises. ",s.page.whole&&l?.credit)]}function ri({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:i}){let[o,r]=[t,n].map(a=>H(s,a));return[h("header",{},h("h3",{},`How receiver ${o} scores sender ${r}`),T("close","Close")),i.map((a,l)=>h("dl",{},h("dt.title",{},i.length>1?e[l].title:"Both sides"),h("dd.formula",{},re(e[l].rule)),a.map(([c,d])=>[h("dt",{},re(c)),h("dd",{},d)])))]}var jt=class{#e=null;#t=!1;#s=te();constructor(e,t){this.board=e,this.element=t,k(t,Ss(),h("div.scroller"),h("div.origin"),h("footer",{},h("p.footnotes"),h("div.fold"))),this.scroller=M(t,".scroller"),this.#l()}draw(){let{board:e,element:t}=this,{numbers:n,origin:i,confirmed:o,results:r}=e.display,{selected:a,view:l}=e.scene,c=n?.ids.indexOf(a??-1)??-1,{sides:d,panels:p}=e.display,u=e.page.panels===null&&p.includes("heatmaps")&&this.board.root.dataset.room!=="narrow",f=!e.presenting&&(u||e.quizzing),m=l.arithmetic||f||e.quizzing&&e.display.isHidden(a??-1),g={sides:d,steps:m,everySender:this.#t,fields:m&&!!n?.typed,decimals:m||l.picture==="matrix"?4:2},x=n&&a!==null&&c>=0?{board:e,numbers:n,receiver:a,i:c,workings:Js(n,c),...g}:null,y=[n,a,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0],r.explains];this.#s(y,()=>this.#n(x)),t.classList.toggle("folded",!m),k(M(t,".fold"),x&&!f&&(e.page.whole||e.page.panels===null)&&T("fold",`${m?"Hide":"Show"} the arithmetic`)),this.#i(),k(M(t,".footnotes"),x&&oi(x));let w=M(t,".origin"),$=!w.firstChild;w.classList.toggle("outdated",l.score_open&&!i),(i||!l.score_open||o&&!r.origin)&&k(w,i&&ri(e,i)),$&&w.firstChild&&w.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board;this.scroller.querySelector(".lit")?.classList.remove("lit"),e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`)?.classList.add("lit")}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:i,names:o}=e.numbers,{values:r,scoring:a}=i[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;t.setProperty("--channels",String(Math.min(r[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...o.map(c=>c.length)))))}k(this.scroller,e&&ni(e))}}#i(){let{display:e,scene:t,connection:n}=this.board,i=M(this.element,".sentence"),o=t.selected===null?"Add a node, or open an example, to see its attention step by step.":e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);i.hidden=!o&&!n||e.sides.length<2||e.panels.includes("conclusion"),$s(i,o)}#o(e){let t=ee(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#l(){let{board:e,element:t}=this,n=r=>ee(r,"input"),i=r=>r.dataset.matrix;function o(r){let a=n(r);!a||a.value===a.defaultValue||(It(e,i(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",r=>{r.pointerType==="mouse"&&e.point(this.#o(r))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",r=>{let[a,l]=[this.#o(r),ee(r,"[data-action]")?.dataset.action],{view:c}=e.scene,d=c.score_open&&c.sender===a?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?e.change(U(e.scene,"view.arithmetic",!c.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!d:c.score_open)}),t.addEventListener("mousedown",r=>{let a=n(r);!a||a.matches(":focus")||(r.preventDefault(),a.focus())}),t.addEventListener("focusin",r=>n(r)?.select()),t.addEventListener("focusout",o),t.addEventListener("keydown",r=>{let a=n(r);a&&r.key==="Escape"&&(a.value=a.defaultValue),r.key==="Enter"&&o(r)}),t.addEventListener("paste",r=>{let[a,l]=[n(r),Je(r)];!a||l===null||(r.preventDefault(),Ze(e,i(a),l))})}};var ai="http://www.w3.org/2000/svg",Ro="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",qo=["fill-opacity","stroke-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],Io=["d","x","y","width","height","rx","cx","cy","r"];function li(s,e){let t=s.map(d=>d.getBoundingClientRect()),[n,i]=[Math.min(...t.map(d=>d.left))-6,Math.min(...t.map(d=>d.top))-6],o=Math.ceil(Math.max(...t.map(d=>d.right))+6-n),r=Math.ceil(Math.max(...t.map(d=>d.bottom))+6-i),a=document.createElementNS(ai,"svg"),l=`${getComputedStyle(s[0]).fontFamily}, Arial, sans-serif`;ui(a,{width:o,height:r,viewBox:`0 0 ${o} ${r}`,"font-family":l}),B(a,"rect",{width:o,height:r,fill:ue(e)});let c=B(a,"g",{transform:`translate(${-n} ${-i})`});return s.forEach((d,p)=>ci(d,c,t[p])),new XMLSerializer().serializeToString(a)}function ci(s,e,t){let[n,i]=[getComputedStyle(s),s.getBoundingClientRect()],o=s instanceof HTMLElement&&(i.top>=t.bottom-2||i.bottom<=t.top);if(!(s.matches(Ro)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||o)){if(Number(n.opacity)<1&&(e=B(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return Do(s,n,e);if(s instanceof HTMLCanvasElement)return Wo(s,i,e);if(s.matches(".hatching"))return jo(i,ue(n.color),e);if(s instanceof HTMLElement&&!s.matches("input")&&Fo(n,i,e),s instanceof HTMLInputElement&&di(s.value,{...i.toJSON(),left:i.right-6},n,e,"end"),s.matches(".plane")){let a=`clip-${Math.round(i.left)}-${Math.round(i.top)}`;B(B(e,"clipPath",{id:a}),"rect",Kt(i)),e=B(e,"g",{"clip-path":`url(#${a})`})}for(let a of s.childNodes)a instanceof Element?ci(a,e,n.overflowY==="auto"?i:t):a instanceof Text&&Ho(a,n,i,e)}}function Do(s,e,t){let{a:n,b:i,c:o,d:r,e:a,f:l}=s.getScreenCTM()??new DOMMatrix,c={...Object.fromEntries(Io.map(p=>[p,s.getAttribute(p)])),...Object.fromEntries(qo.map(p=>[p,e.getPropertyValue(p).replaceAll("px","")])),transform:`matrix(${[n,i,o,r,a,l].map(p=>Number(p.toFixed(3)))})`,fill:ue(e.fill),stroke:ue(e.stroke)};if(s.localName!=="text")return void B(t,s.localName,c);let d={...pi(e),...hi(s.getComputedTextLength(),s.textContent??""),"text-anchor":e.textAnchor,y:Number(s.getAttribute("y"))+.35*parseFloat(e.fontSize)};c.stroke!=="none"&&B(t,"text",{...c,...d,fill:"none"},s.textContent),B(t,"text",{...c,...d,stroke:"none"},s.textContent)}function Fo(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],i=ue(s.backgroundColor);if(n.length===2){let r=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,a=B(t,"linearGradient",{id:r});n.forEach(([,l],c)=>B(a,"stop",{offset:`${n[0][2]??100*c}%`,"stop-color":ue(l)})),i=`url(#${r})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let r=s.borderTopStyle==="solid"?null:"3 2",a={stroke:ue(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":r};B(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...a})}let o=parseFloat(s.borderRightWidth)?ue(s.borderRightColor):"none";(i!=="none"||o!=="none")&&B(t,"rect",{...Kt(e),rx:parseFloat(s.borderRadius),fill:i,stroke:o})}function Ho(s,e,t,n){let i=document.createRange(),o=[];for(let{0:r,index:a}of s.data.matchAll(/\S+/g)){i.setStart(s,a),i.setEnd(s,a+r.length);let[{top:l,right:c},d]=[i.getBoundingClientRect(),o.at(-1)];if(e.textOverflow==="ellipsis"&&d&&c>t.right+1)break;d&&Math.abs(d.top-l)<3?d.end=a+r.length:o.push({start:a,end:a+r.length,top:l})}for(let{start:r,end:a}of o)i.setStart(s,r),i.setEnd(s,a),di(s.data.slice(r,a),i.getBoundingClientRect(),e,n,"start")}function di(s,e,t,n,i){let o=e.top+e.height/2+.33*parseFloat(t.fontSize),r=i==="start"?hi(e.width,s):{};B(n,"text",{x:e.left.toFixed(1),y:o.toFixed(1),fill:ue(t.color),"text-anchor":i,...pi(t),...r},s)}function Wo(s,e,t){let{width:n,height:i}=s;if(n*i>2500){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*i});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void B(t,"image",{...Kt(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let o=s.getContext("2d")?.getImageData(0,0,n,i).data??[],[r,a]=[e.width/n,e.height/i];for(let l=0;l<n*i;l++){let c=new DOMRect(e.left+l%n*r,e.top+Math.floor(l/n)*a,r+.2,a+.2);o[4*l+3]&&B(t,"rect",{...Kt(c),fill:`rgb(${o.slice(4*l,4*l+3)})`})}}function jo({left:s,top:e,width:t,height:n},i,o){let r="";for(let a=4;a<t+n;a+=8){let[l,c]=[Math.min(a,t),Math.min(a,n)];r+=`M${s+l} ${e+a-l}L${s+a-c} ${e+c}`}B(o,"path",{d:r,stroke:i,"stroke-opacity":.16,"stroke-width":1.3})}var tt=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function ue(s){if(!tt||s==="none")return"none";tt.clearRect(0,0,1,1),tt.fillStyle=s,tt.fillRect(0,0,1,1);let[e,t,n,i]=tt.getImageData(0,0,1,1).data;return i?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}var hi=(s,e)=>e.length>2?{textLength:s.toFixed(1),lengthAdjust:"spacingAndGlyphs"}:{},pi=s=>({"font-size":parseFloat(s.fontSize),"font-weight":s.fontWeight,"font-style":s.fontStyle}),Kt=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([i,o])=>[i,o.toFixed(1)]));function ui(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function B(s,e,t,n=null){let i=s.appendChild(document.createElementNS(ai,e));return ui(i,t),i.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),i}var Ko={graph:["graph editor","Graph",(s,e)=>new Qe(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new Qe(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new Ue(s,e,Dn)],values:["geometry mixed","What is mixed",(s,e)=>new Ue(s,e,Wn)],heatmap0:["heatmap side-0","GAT",(s,e)=>new Xe(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new Xe(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new jt(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new Wt(s,e)]},As=["worked","conclusion"],Bt=class{onShow=[];#e=new Map;enlarged=null;#t="";constructor(e){this.board=e}arrange(){let{display:e,page:t,root:n}=this.board,i=e.panels.flatMap(d=>d==="heatmaps"?e.sides.map(p=>`heatmap${p}`):d);i.includes(this.enlarged??"")||(this.enlarged=null);let o=i.filter(d=>!this.enlarged||d===this.enlarged||As.includes(d)),r=d=>this.enlarged?1:t.spans[d]??1,a=o.reduce((d,p)=>d+(As.includes(p)?0:r(p)),0),l=!this.enlarged&&t.columns||a||1,c=JSON.stringify([o,t.spans]);if(c!==this.#t){this.#t=c,this.onShow=o.map(p=>this.#n(p));for(let p of this.#e.values())this.onShow.includes(p)||p.element.remove();let d=M(n,".top");this.onShow.forEach(({element:p},u)=>{p.style.setProperty("--span",String(r(o[u]))),p.querySelector(".enlarge")?.setAttribute("aria-pressed",String(o[u]===this.enlarged)),d.nextSibling!==p&&d.after(p),d=p})}return{across:l,down:Math.ceil(a/l)||1}}dismiss(){let e=this.enlarged!==null;return e&&this.#s(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",li(this.onShow.map(({element:t})=>t),getComputedStyle(e).outlineColor)}#s(e){this.enlarged=e,this.board.draw()}#n(e){let t=this.#e.get(e);if(t)return t;let[n,i,o]=Ko[e]??["figure","",(l,c)=>new Lt(l,c,e)],r=document.createElement("div");k(r,h("section.panel",{class:n,"aria-label":i,"data-name":e}));let a=o(this.board,M(r,"section"));if(this.board.fit.watch(a.element.querySelectorAll(".stage, .parts")),!As.includes(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge",type:"button"},c=a.element.appendChild(Object.assign(document.createElement("button"),l));c.onclick=()=>this.#s(this.enlarged?null:e)}return this.#e.set(e,a),a}};var Bo=1e4,Vo={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz: reveal, go back"],["Esc","cancel, or stop presenting"]]},Go={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer along all. Add edges, and compare.",geometry:"The selected node scores each sender, and its output is a mix of their values."},be=(s,e)=>[h("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`],Vt=class{#e=null;#t=!1;#s=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,k(n,h("p.offer",{role:"status"}),h("p.warning",{role:"alert"}),h("p.problem",{role:"alert"}),h("p.spoken",{"aria-live":"polite"})),oe(t,{present:()=>e.present(!e.presenting)}),oe(n,{accept:()=>this.#n(!0),decline:()=>this.#n(!1)}),M(n,".problem").addEventListener("click",()=>this.complain(""));let i=o=>o.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",i,{signal:e.signal})}offer(e){let t=e?.drawing.nodes.length&&!D(e.drawing,this.board.drawing);this.#e=t?e:null}complain(e){k(M(this.messages,".problem"),e),clearTimeout(this.#s),e&&(this.#s=setTimeout(()=>this.complain(""),Bo))}say(e){k(M(this.messages,".spoken"),e)}dismiss(){let e=this.#t;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;k(this.bar,e.whole&&[h("p.note",{role:"status"},this.#o()),T("present",t?"Stop presenting":"Present"),this.#t&&Uo()]),k(M(this.messages,".warning"),this.#i());let n=this.#e?.drawing.nodes.length;k(M(this.messages,".offer"),n!==void 0&&[`Your last drawing, of ${n} node${n===1?"":"s"}, is still here.`,T("accept","Bring it back",{class:"primary"}),T("decline","No thanks")])}showKeys(e){this.#t=e,this.draw()}#n(e){let{board:t}=this,n=e&&this.#e||t.scene;this.#e=null,t.fit.due=!0,t.change(n)}#i(){let{connection:e,saved:t}=this.board,n="This browser\u2019s storage is full or blocked, so a reload would lose your work.",i=t?"Your work is kept in this tab, and will be sent.":n;return e&&!e.server.online?be("No connection",i):e?.stalled?be("The server is not answering",i):!t&&be("Not saved",`${n} Share can save it as a file.`)}#o(){let{example:e,scene:t}=this.board.display,{parameters:n,nodes:i}=t.drawing;if(this.board.page.note&&!t.quiz.on)return be(...this.board.page.note);if(t.quiz.on)return be("Quiz","Work out each \u201C?\u201D. This is practice, not an exam: anyone can reveal the answers.");let o=Object.keys(n).length||i.some(r=>r.features?.length);return t.settings.mode==="random"&&o?be("Your numbers","Features and weights typed on the Layers page stand in for the random ones."):e?be(e.title,e.note):be("Your graph",Go[t.view.picture])}},Uo=()=>h("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(Vo).map(([s,e])=>[h("h3",{},s),h("dl",{},e.map(([t,n])=>[h("dt",{},t),h("dd",{},n)]))]));var Gt=class{#e=null;constructor(e,t){this.board=e,this.element=t,oe(t,{stages:()=>e.change(U(e.scene,"quiz.by_row",!1)),rows:()=>e.change(U(e.scene,"quiz.by_row",!0)),back:()=>e.change(Ke(e.scene)),next:()=>e.change(je(e.scene)),hide:()=>e.change(Oe(e.scene)),row:()=>e.change(ss(e.scene)),print:()=>e.ask("dialog","print")}),t.addEventListener("submit",n=>{n.preventDefault();let i=["select","input"].map(o=>M(t,o));e.ask("check",i.map(o=>o.value).join(`
`))})}judge(e,t){this.#e=t&&{...e,about:t}}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return k(this.element);let i=F(H(e.drawing,n),12);k(this.element,h("div.choice",{role:"group","aria-label":"Reveal by"},h("span.caption",{},"Reveal by"),T("stages","Stage",{"aria-pressed":String(!t.by_row)}),T("rows","Row",{"aria-pressed":String(t.by_row)})),T("back","Back"),T("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),T("hide","Hide all"),e.connection&&[h("form",{},h("select",{"aria-label":"What you worked out"},e.display.results.questions.map(o=>h("option",{},o))),h("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${i}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),h("button",{},"Check")),T("print","Print"),h("p.verdict",{role:"status"},this.#t(n))])}#t(e){let[t,{scene:n,display:i}]=[this.#e,this.board];if(t?.about.selected!==e||!rs(t.about,n))return null;let o=t.kind==="right";return[h("b",{},o?"Right.":"Not yet."),` ${t.text} `,o&&i.isHidden(e)&&T("row","Reveal this row")]}};var Yo="gatviz.scene.1",Jo=3e4,fi=s=>s===null?"gatviz.scene.2":`gatviz.scratch.2.${s}`,gi=s=>`gatviz.last.2${s===null?"":`.${s}`}`,mi=new WeakMap;function xi(s,e,t,n=!0){let{scene:i,past:o,link:r}=t,a=mi.get(t);if(a===i)return!0;let l=Jo,c=o.findLastIndex(({drawing:d})=>(l-=700+d.nodes.length**2)<0);try{let d={scene:i,link:r,past:o.slice(c+1)};s.tab().setItem(fi(e),JSON.stringify(d));let p=a&&!D([a.drawing,a.settings],[i.drawing,i.settings]);return n&&p&&s.lasting().setItem(gi(e),JSON.stringify(i)),mi.set(t,i),!0}catch{return!1}}function Ts(s,e,t){try{let n=s.tab().getItem(fi(e));if(n===null&&e!==null)return null;let{scene:i,past:o,link:r}=n===null?Zo(JSON.parse(s.tab().getItem(Yo)??"")):JSON.parse(n),[a,...l]=[i,...o].map(c=>yi(c,t));return new Pe(a,l,s.reloaded?r:null)}catch{return null}}function wi(s,e,t){try{return yi(JSON.parse(s.lasting().getItem(gi(e))??""),t)}catch{return null}}function Zo({present:s,past:e,link:t}){let n=s.settings,[i,...o]=[s,...e.toReversed()].map(r=>{n={...n,...r.settings};let{head:a,stage:l,quiz:c,revealed_stages:d,revealed_rows:p,...u}=n;return{...r,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:c,revealed_stages:d,revealed_rows:p}}))}});return{scene:i,past:o.toReversed(),link:t??null}}function yi(s,e){let{nodes:t,edges:n,scores:i,values:o}=s.drawing,r=new Set(t.map(m=>m.id)),a=(m,g)=>m.length===t.length&&m.every(x=>x.length===g&&x.every(Number.isFinite)),l=t.every(({name:m,x:g,y:x})=>typeof m=="string"&&Number.isFinite(g+x))&&n.every(([m,g])=>r.has(m)&&r.has(g))&&a(i,t.length)&&a(o,o[0]?.length),d=["drawing","settings","view","quiz"].map(m=>[m,{...e[m],...s[m]}]),p={...e,...s,...Object.fromEntries(d)},u=["scores","masked","weights","difference"].includes(p.view.stage),f=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!f||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var Ut=class{base=null;inFlight=null;#e=[];#t=!1;#s="";#n=0;#i=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request;return this.#t||this.#e.length>t||!D(e?.scene??this.base,this.store.scene)}get settled(){return!this.inFlight&&!this.behind}ask(e){this.#e.push(e)}probe(){this.#t||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;let{scene:t}=this.store,n={session:this.#s,epoch:this.#n,revision:this.#i+1,changes:ct(this.base,t),request:this.#e[0]??null,holding:e};return this.#t=!1,this.inFlight={message:n,scene:t},n}receive(e){let[t,n,i]=[this.inFlight,e.session!==this.#s,e.epoch>this.#n],o=e.link!==null&&e.link===this.store.link;if([this.#s,this.#n]=[e.session,e.epoch],this.#i=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#o(e,o),reply:null};let r=t!==null&&e.acknowledged>=t.message.revision;(r||i)&&(this.inFlight=null),r&&(this.base=t.scene);let a=r&&t.message.request;return a&&i&&!D(t.scene.drawing,this.store.scene.drawing)?(this.base=e.scene,{replaced:!1,reply:null}):(a&&this.#e.shift(),i&&this.#l(e),{replaced:i,reply:r?e.reply:null})}#o(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#l(e),!n}#l({scene:e,undoable:t}){if(!e)return;let{store:n,base:i}=this;t?n.change(i?Qs(i,n.scene,e):e):n.reset(e),this.base=e}};var bi=`/* What the panels have in common. */
.board {
  --line: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --track: color-mix(in srgb, var(--ink) 6%, var(--paper));
  --tint: color-mix(in srgb, var(--accent) 10%, var(--paper));
  --lit: color-mix(in srgb, #ffc400 26%, var(--paper));
  color: var(--ink);
  font: 15px/1.3 var(--font);
  font-variant-numeric: tabular-nums;
}
.gat,
.side-0 {
  --side: var(--accent);
}
.transformer,
.side-1 {
  --side: var(--transformer);
}
.gat,
.transformer,
.heatmap h2 {
  color: var(--side);
}
[hidden] {
  display: none !important;
}

* {
  box-sizing: border-box;
}
p,
h2,
h3,
dl,
dd {
  margin: 0;
}
h2,
h3 {
  font-size: 1.1em;
}
sub {
  font-size: 0.72em;
  line-height: 0;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}

.panel {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 6px 10px;
  border: 1px solid var(--line);
  border-radius: 9px;
}
.panel > header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  min-height: 1.75em;
}
.panel > header .title {
  display: flex;
  flex: 1;
  align-items: baseline;
  gap: 8px;
  min-width: 0;
  white-space: nowrap;
}
.panel:not(.wide) > footer {
  contain: size layout style;
}
.reads,
.hint {
  font-size: 0.87em;
  color: var(--muted);
  white-space: nowrap;
  overflow: hidden;
  text-overflow: ellipsis;
}
.ring {
  fill: none;
  stroke: #f5b400;
  stroke-opacity: 0.6;
  stroke-width: 7;
}
.stage {
  contain: size layout style; /* so that a change inside it lays out nothing else */
  position: relative;
  flex: 1;
  min-height: 0;
}
.stage > div,
.stage svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 6px;
}
.stage > div {
  user-select: none;
  -webkit-user-select: none;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.layer {
  will-change: transform;
}
.over {
  pointer-events: none;
}
svg text {
  fill: var(--ink);
  text-anchor: middle;
  dominant-baseline: central;
}

button,
select,
input {
  font: inherit;
  color: inherit;
  background: var(--paper);
  border: 1px solid var(--border);
  border-radius: 6px;
}
button {
  padding: 2px 7px;
  font-size: 0.9em;
  white-space: nowrap;
  cursor: pointer;
}
button:hover:enabled {
  border-color: var(--accent);
}
button:disabled {
  opacity: 0.4;
  cursor: default;
}
button[aria-pressed="true"] {
  color: var(--accent);
  background: var(--tint);
  border-color: var(--accent);
}
button.primary {
  color: var(--paper);
  background: var(--accent);
  border-color: var(--accent);
}
.paste-target {
  position: absolute;
  width: 1px;
  height: 1px;
  font-size: 16px;
  opacity: 0;
}
.in-place {
  position: absolute;
  width: 96px;
  padding: 4px;
  translate: -50% -50%;
  text-align: center;
  font-size: 16px;
}
@media (pointer: coarse) {
  button {
    min-height: 32px;
    min-width: 32px;
  }
  /* An iPhone zooms in on any smaller field. */
  .board.board :is(input, select) {
    font-size: max(16px, 1em) !important;
  }
}

/* Numbers that wait for the server dim, but only once the wait is long enough to notice. */
.late[data-state="waiting"] :is(.plot, .plane, .attention, .scroller) {
  opacity: 0.45;
}
`;var vi=`.parts {
  display: flex;
  flex: 1;
  gap: 6px 16px;
  min-height: 0;
}
.parts.stacked {
  flex-direction: column;
}
.part {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.part h3 {
  font-size: 0.95em;
}
.text {
  overflow-wrap: anywhere;
}
.text.small {
  font-size: 0.87em;
  color: var(--muted);
}
.text.formula {
  font-size: 1.25em;
}
.text.code {
  overflow: auto;
  font: 0.85em/1.4 monospace;
  white-space: pre-wrap;
}
.panel.figure > footer {
  flex: none;
  height: 1.3em;
}
.figure .buttons {
  display: flex;
  align-items: center;
  gap: 4px;
}
.figure .start {
  text-anchor: start;
}
.figure .end {
  text-anchor: end;
}
.figure .strong {
  font-weight: 700;
}
.figure text.amount {
  fill: var(--muted);
}
.figure .plain,
.figure .muted {
  color: var(--muted);
}
.figure .plain {
  color: var(--ink);
}
.bar-row .row {
  fill: transparent;
}
.bar-row.lit .row {
  fill: var(--lit);
}
.bar-row .track {
  fill: var(--track);
}
.bar-row :is(.length, .run) {
  fill: currentColor;
}
.bar-row .tick {
  stroke: var(--transformer);
  stroke-width: 2.5;
}
.series {
  fill: none;
  stroke: currentColor;
  stroke-width: 2.5;
  stroke-linejoin: round;
}
.rules {
  stroke: var(--line);
}
.mark {
  stroke: var(--muted);
  stroke-dasharray: 2 3;
}
.panel.conclusion {
  padding: 0;
  border: 0;
}
.late .stale :is(.parts, .hint) {
  opacity: 0.45;
}

/* A figure that stands in for the whole page, with its button after its words. */
.panel.figure[data-name="notice"] {
  justify-self: center;
  gap: 12px;
  width: min(100%, 42em);
  height: auto;
  margin-top: 8vh;
  padding: 20px 24px 8px;
}
[data-name="notice"] > header {
  display: contents;
}
.panel[data-name="notice"] :is(.title, h2, .parts) {
  flex: none;
  max-width: 100%;
  white-space: normal;
}
[data-name="notice"] .parts {
  gap: 12px;
}
[data-name="notice"] :is(.buttons, footer) {
  order: 1;
}
[data-name="notice"] .buttons {
  margin: 0;
}
/* A model's graph is nearly complete, and its edges would bury the selected token's arcs. */
[data-panels~="predictions"] .edges.edges {
  color: color-mix(in srgb, var(--ink) 20%, var(--paper));
  stroke-width: 1;
}
.board[data-room="narrow"] .panel[data-name="predictions"] {
  height: 270px;
}
.board:not([data-room="narrow"])[data-presenting="false"][data-panels~="heads"]
  :is([data-name="heads"], .heatmap) {
  height: calc(var(--row) + 56px);
}
`;var ki=`/* The Structure page: the replay of training, and the room that its other views need. */
.replay {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}
.nodes-and-lines {
  position: relative;
  flex: 1;
  min-height: 0;
}
.replay .wedge {
  fill: currentColor;
}
.replay .edge {
  fill: none;
  stroke: currentColor;
  stroke-opacity: 0.5;
}
.replay .guess {
  fill: var(--paper);
  stroke: var(--ink);
  stroke-width: 1.5;
}
.replay .labelled {
  fill: var(--ink);
  stroke: var(--paper);
}
.replay .wrong {
  fill: var(--negative);
}
.player {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  padding: 2px;
}
.player button,
.player .step {
  width: 4.4em;
}
.player .buttons {
  flex: 1 1 200px;
}
.player input {
  flex: 1;
  min-width: 0;
  min-height: 30px;
  accent-color: var(--ink);
}
/* Its width is fixed, or the slider would change length under the hand. */
.player .told {
  flex: 0 1 25em;
}
.player .told:only-child {
  flex: 1;
}

.panel[data-name="learning"] > header,
[data-name="learning"] > header .buttons {
  flex-wrap: wrap;
  gap: 2px 12px;
}
.panel:is([data-name="learning"], [data-name="conditions"]) > header :is(.title, .reads) {
  flex: 1 1 auto;
  white-space: normal;
}
[data-name="learning"] h2 {
  flex: none;
}
.board
  .panel:is([data-name="learning"], [data-name="accuracy"], [data-name="positioned"])
  > footer {
  height: auto;
  min-height: 1.3em;
  contain: none;
}
:is([data-name="learning"], [data-name="accuracy"], [data-name="positioned"]) .hint {
  white-space: normal;
}
[data-presenting="true"] :is([data-name="learning"], [data-name="accuracy"]) > footer {
  display: none;
}
[data-name="changed"] .text {
  max-height: 50%;
  overflow: auto;
}

/* The slider from Transformer to GAT is the first thing to touch. */
[data-panels="graph heatmap0 heatmap1 conclusion"] .toolbar > .slider {
  flex: 0 1 760px;
  flex-wrap: wrap;
  font-weight: 600;
}
[data-panels="graph heatmap0 heatmap1 conclusion"] .toolbar > .slider input {
  flex: 1 1 240px;
}

/* The branches' heatmaps need the height to print their weights. */
.board[data-panels$="stages equations"]:not([data-room="narrow"], [data-presenting="true"]) {
  & > .panel:is(.graph, .heatmap) {
    height: max(var(--row), 390px);
  }
  & > .panel.figure {
    height: 240px;
  }
}

[data-room="narrow"] [data-name="positioned"] .parts {
  flex-direction: column;
}
.board[data-room="narrow"]
  .panel:is([data-name="learning"], [data-name="accuracy"], [data-name="positioned"]) {
  height: 620px;
}
.board[data-room="narrow"] .panel[data-name="changed"] {
  height: 400px;
}
.board[data-room="narrow"] .panel:is([data-name="conditions"], [data-name="equations"]) {
  height: auto;
}
`;var Mi=`.plane {
  overflow: hidden;
}
.plane path {
  fill: none;
  stroke-linejoin: round;
}
.plane .axes {
  stroke: var(--border);
}
.plane .axis {
  fill: var(--muted);
  font-size: 0.85em;
}
.plane .start {
  text-anchor: start;
}
.plane .end {
  text-anchor: end;
}
.plane .selected,
.plane .query {
  color: var(--selected);
}
.plane .label {
  fill: currentColor;
  font-weight: 600;
  paint-order: stroke;
  stroke: var(--paper);
  stroke-opacity: 0.7;
  stroke-width: 3;
}
.plane .number {
  display: inline;
  fill: var(--muted);
  font-weight: 400;
}
.dot {
  fill: var(--paper);
  stroke: currentColor;
  stroke-width: 2;
}
.dot.selected,
.plane .head {
  fill: currentColor;
}
.plane .line {
  display: inline;
  stroke: currentColor;
  stroke-width: 2.5;
}
.plane .query-line {
  stroke: var(--selected);
  stroke-opacity: 0.3;
}
.plane .grip {
  fill: currentColor;
  fill-opacity: 0.14;
  stroke: currentColor;
}
.plane .shadows {
  stroke: var(--muted);
  stroke-dasharray: 3 3;
  stroke-opacity: 0.7;
}
.plane .bars {
  stroke: currentColor;
  stroke-opacity: 0.7;
}
.plane .bars.plain {
  color: var(--muted);
  stroke-opacity: 0.45;
}
.plane .hull {
  fill: currentColor;
  fill-opacity: 0.14;
  stroke: currentColor;
  stroke-width: 1.3;
}
.plane .hull.transformer {
  fill-opacity: 0.08;
  stroke-dasharray: 5 4;
}
.plane .pull {
  stroke: currentColor;
  stroke-opacity: 0.5;
}
.plane .output {
  fill: currentColor;
  stroke: var(--paper);
  stroke-width: 1.5;
}
.plane .active {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  stroke-dasharray: 4 3;
}
.geometry footer {
  display: flex;
  align-items: end;
  height: 2.2em;
}
.geometry .hint {
  white-space: normal;
  line-height: 1.15;
}
`;var Si=`.graph .buttons,
.graph .picked {
  display: flex;
  align-items: center;
  gap: 4px;
}
.graph footer {
  flex: none;
  display: flex;
  flex-direction: column;
  justify-content: end;
  height: 3em;
}
@media (pointer: coarse) {
  .graph footer {
    min-height: 52px;
  }
}
[data-panels~="complete"] .editor h2 {
  color: var(--accent);
}
.complete h2 {
  color: var(--transformer);
}
.graph .key {
  flex: 1;
  font-size: 0.85em;
  line-height: 1.1;
}
button + .key {
  text-align: right;
}
.graph .key span {
  margin-right: 4px;
  white-space: nowrap;
}
.graph .key i {
  display: inline-block;
  width: 14px;
  margin-right: 4px;
  vertical-align: middle;
  border-top: 3px solid;
}
.graph .key .dashed {
  border-top-style: dotted;
}
.hint.message-step {
  color: var(--ink);
  font-size: 1em;
}

.graph path {
  fill: none;
}
.edges {
  color: color-mix(in srgb, var(--ink) 52%, var(--paper));
  stroke-width: 2;
}
.edges.crowded {
  color: color-mix(in srgb, var(--ink) 34%, var(--paper));
  stroke-width: 1;
}
.edges .lines,
.weight .line {
  stroke: currentColor;
}
.graph .edges .heads,
.graph .weight .head {
  fill: currentColor;
}
.weighted .edges {
  display: none;
}
.weight.dashed .line {
  stroke-dasharray: 6 5;
}
.other-rows {
  opacity: 0.25;
}
.sending .attention {
  opacity: 0.3;
}
.sending .weight-label {
  display: none;
}
.message {
  fill: currentColor;
  stroke: var(--paper);
  stroke-width: 1.5;
}
svg .message-label,
svg .weight-label {
  fill: currentColor;
  font-weight: 600;
}
.message-label,
.weight-label,
.graph .below {
  paint-order: stroke;
  stroke: var(--paper);
  stroke-width: 4;
  stroke-linejoin: round;
}

.lit-pair {
  stroke: #f5b400;
  stroke-opacity: 0.6;
  stroke-width: 8;
  stroke-linecap: round;
  pointer-events: none;
}
.lit-pair.absent {
  stroke-dasharray: 0 12;
  stroke-width: 6;
  stroke-opacity: 0.9;
}
.new-edge {
  fill: none;
  stroke: var(--selected);
  stroke-width: 2;
  stroke-dasharray: 5 4;
}
svg .invitation {
  fill: var(--muted);
}

.handle circle {
  fill: var(--paper);
}
.handle > * {
  stroke: var(--selected);
  stroke-width: 1.8;
}
.node .body {
  fill: var(--paper);
  stroke: var(--ink);
  stroke-width: 1.7;
}
.node.transformer-only .body {
  stroke: var(--muted);
  stroke-dasharray: 3.5 2.5;
}
.node.selected .body {
  fill: var(--selected);
  stroke: var(--selected);
  stroke-dasharray: none;
}
.node text,
.lit-node text {
  font-weight: 600;
}
.node.selected .inside {
  fill: var(--paper);
}
.node.coloured .body {
  fill: var(--fill, var(--paper));
}
.node.coloured .inside {
  fill: var(--on, var(--muted));
}
.node.blank:not(.selected) .body {
  stroke: var(--muted);
  stroke-dasharray: 3.5 2.5;
}
.node.coloured.selected .body {
  stroke-width: 4;
}
.late .stale-colours .nodes {
  opacity: 0.45;
}
`;var $i=`.heatmap header p {
  display: flex;
  align-items: baseline;
  column-gap: 8px;
  white-space: nowrap;
}
.heatmap header .equation {
  display: block;
  font-size: 1.2em;
  line-height: 1.35;
}
/* The device's own serif: Streamlit's would add 775 kB to a first visit. */
.equation,
.formula {
  font-family: Cambria, "Times New Roman", serif;
  font-size: 1.08em;
}
.equation mark {
  padding: 0 4px;
  margin-left: 1px;
  font-size: 0.82em;
  vertical-align: -0.25em;
  color: inherit;
  background: var(--lit);
  border-radius: 4px;
}
.heatmap .rule {
  font-size: 0.92em;
}
[data-mode="random"]:not([data-room="wide"]) .heatmap .rule {
  flex-wrap: wrap;
  align-content: start;
  height: 2.6em;
}
[data-arithmetic="false"] .heatmap .equation,
[data-arithmetic="false"][data-mode="typed"] .heatmap .rule {
  display: none !important;
}
.heatmap :is(.reads, .remark, footer) {
  font-size: 0.87em;
  color: var(--muted);
}
.heatmap :is(.reads, .remark, .readout) {
  overflow: hidden;
  text-overflow: ellipsis;
}
.heatmap .rule .remark {
  font-size: 0.94em;
}

.heatmap footer {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 2em;
  white-space: nowrap;
}
.heatmap footer button {
  font-size: 1em;
  color: var(--ink);
}
.readout {
  flex: 1;
  white-space: normal;
  line-height: 1.05;
  max-height: 2.2em;
}
.legend {
  display: flex;
  align-items: center;
  gap: 4px;
}
.legend i {
  width: 36px;
  height: 10px;
}

.plot {
  cursor: pointer;
}
.plot svg {
  overflow: visible;
}
.plot canvas {
  position: absolute;
  image-rendering: pixelated;
}
/* Tiles, because Firefox can paint a repeating gradient this fine as one flat colour. */
.plot .hatching {
  position: absolute;
  background: linear-gradient(
      135deg,
      var(--line) 15%,
      var(--paper) 0 50%,
      var(--line) 0 65%,
      var(--paper) 0
    )
    0 0 / 8px 8px;
}
.plot .grid {
  stroke: var(--paper);
}
.plot .axis {
  fill: var(--muted);
  font-size: var(--axis-font);
}
.plot .on-dark {
  fill: #fff;
}
.plot .on-light {
  fill: #000;
}
.plot .masked {
  fill: var(--muted);
  paint-order: stroke;
  stroke: var(--paper);
  stroke-width: 5;
}
.plot :is(.output, .receiver) {
  text-anchor: end;
}
.plot .name {
  font-weight: 600;
}
.plot .name.lit {
  paint-order: stroke;
  stroke: var(--lit);
  stroke-width: 0.9em;
  stroke-linejoin: round;
}
.plot .name.slanted {
  text-anchor: start;
}
.plot .name.selected {
  fill: var(--selected);
}
.plot rect {
  fill: none;
}
.plot .selected-row {
  stroke: var(--selected);
}
.plot .lit-line {
  fill: #f5b400;
  fill-opacity: 0.14;
  stroke: #f5b400;
  stroke-width: 1.5;
}
.plot .lit-cell-halo {
  stroke: #000;
  stroke-opacity: 0.6;
  stroke-width: 4.5;
}
.plot .lit-cell {
  stroke: #ffc933;
  stroke-width: 2.5;
}
.panel.heatmap > header {
  display: block;
}
`;var Ei=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
.top {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-width: 0;
}
.top > :empty {
  display: none;
}
.toolbar,
.quiz,
.quiz form {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px 8px;
  min-width: 0;
}
:is(.toolbar, .quiz) :is(button, select, input:not([type])) {
  min-height: 30px;
  padding-inline: 10px;
  font-size: 0.92em;
}
.typed-line {
  flex: 1 1 18em;
  min-width: 0;
  max-width: 34em;
}
.toolbar-space {
  flex: 1;
}
.toolbar-line {
  flex-basis: 100%;
}
.choice,
.check,
.number,
.slider {
  display: flex;
  align-items: center;
}
.choice {
  flex-wrap: wrap;
}
.caption,
.check,
.amount {
  font-size: 0.92em;
}
.caption {
  margin-right: 6px;
}
.choice button + button {
  margin-left: -1px;
  border-start-start-radius: 0;
  border-end-start-radius: 0;
}
.choice button:not(:last-child) {
  border-start-end-radius: 0;
  border-end-end-radius: 0;
}
.choice button:is([aria-pressed="true"], :hover) {
  position: relative;
}
.check {
  gap: 6px;
  min-height: 30px;
  cursor: pointer;
}
.check input {
  flex: none;
  width: 16px;
  height: 16px;
  margin: 0;
}
.toolbar input {
  accent-color: var(--accent);
}
.number {
  gap: 3px;
}
.toolbar .number input {
  width: 6.5em;
  padding-inline: 2px;
  text-align: center;
}
.slider input {
  width: 130px;
  min-height: 30px;
}
.amount {
  width: 2.4em;
  text-align: right;
}

.menu {
  position: relative;
}
.menu > button::after {
  content: "";
  display: inline-block;
  margin: 0 0 3px 8px;
  padding: 2.5px;
  border: solid currentColor;
  border-width: 0 1.5px 1.5px 0;
  rotate: 45deg;
}
.menu-list,
.shortcuts {
  position: absolute;
  z-index: 100;
  top: calc(100% + 4px);
  width: max-content;
  max-width: min(94vw, 34em);
  padding: 10px 14px;
  background: var(--paper);
  border: 1px solid var(--border);
  border-radius: 9px;
  box-shadow: 0 4px 18px #0003;
}
.menu-list {
  display: flex;
  flex-direction: column;
  gap: 5px;
}
.menu-list .caption {
  flex: 1;
  margin-right: 14px;
}
.menu-list[role="menu"] {
  max-height: 75vh;
  overflow-y: auto;
  gap: 0;
  padding: 4px;
}
.board [role="menuitem"] {
  min-height: 30px;
  padding-inline: 10px;
  text-align: left;
  border-color: transparent;
}
.board [role="menuitem"]:hover:enabled {
  background: var(--tint);
  border-color: transparent;
}

.quiz form {
  margin-left: auto;
}
.quiz form input {
  width: 16em;
  max-width: 100%;
}
.verdict {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}
.verdict:empty {
  position: absolute;
}

.bar {
  position: relative;
  display: flex;
  align-items: start;
  gap: 4px;
}
.bar > button {
  padding-block: 0;
}
[data-room="narrow"] .bar > button {
  display: none;
}
.shortcuts {
  right: 0;
}
.shortcuts h3 {
  margin-block: 8px 4px;
}
.shortcuts dl {
  display: grid;
  grid-template-columns: 11.5em 1fr;
  gap: 2px 12px;
}
.shortcuts dt {
  font-weight: 600;
}
.note {
  flex: 1;
  min-width: 0;
  font-size: 0.95em;
  color: var(--muted);
}
/* A shorter note must not pull the canvas up from under a finger. */
:is([data-room="middling"], [data-room="tablet"]) .note {
  min-height: 2.6em;
}
[data-room="narrow"] .note {
  min-height: 3.9em;
}
.note b {
  color: var(--ink);
}

.messages {
  position: fixed;
  z-index: 1000000;
  inset: auto 8px 8px;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 6px;
  pointer-events: none;
}
.messages > :not(:empty, .spoken) {
  max-width: 760px;
  padding: 8px 14px;
  overflow-wrap: anywhere;
  background: var(--paper);
  border: 2px solid var(--border);
  border-radius: 9px;
  box-shadow: 0 4px 18px #0004;
}
.messages > :is(.problem, .warning):not(:empty, .spoken) {
  border-color: #dc2626;
}
.problem {
  cursor: pointer;
}
.problem,
.offer {
  pointer-events: auto;
}
.offer button {
  margin-left: 8px;
}
.messages > :empty,
.spoken {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
`;var Ai=`.worked {
  gap: 5px;
  --given: calc(
    5.8em + max(3.6em, var(--name) * 0.6em) + (var(--channels) + var(--key-channels)) * 4.4em
  );
}
.worked.folded {
  --given: calc(max(7.5em, var(--name) * 0.6em + 3.5em) + 4.5em);
}
[data-mode="random"] .worked {
  --given: 12em;
}
.worked footer {
  display: flex;
  gap: 12px;
  align-items: start;
}
.rest button,
.fold button {
  padding: 0;
  color: var(--muted);
  border: 0;
  text-decoration: underline;
}
.titles .query {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 2px;
  margin-left: auto;
}
.titles .score {
  margin-left: auto;
}
.titles :is(.score, .caption) {
  color: var(--muted);
}
.side :is(.title, .terms b) {
  color: var(--side);
}
.folded .titles .score {
  width: auto;
}
.folded .given .name {
  text-align: left;
}
.folded .blocked i {
  visibility: hidden;
}
.scroller {
  overflow: auto;
  max-height: 25em;
  contain: content;
  will-change: scroll-position; /* a layer of its own, which pointing elsewhere leaves alone */
}
.table :is(.head, .foot) {
  position: sticky;
  z-index: 1;
  background: var(--paper);
}
.table .head {
  top: 0;
}
.table .foot {
  bottom: 0;
}

.line {
  display: grid;
  grid-template-columns: var(--given);
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
}
.line.lit {
  background: var(--lit);
}
.body .line:nth-child(n + 13) {
  content-visibility: auto;
  contain-intrinsic-size: auto 1.75em;
}
.line > div {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  min-height: 1.75em;
  padding-right: 12px;
  text-align: right;
}
.line .side {
  padding-left: 12px;
  border-left: 1px solid var(--line);
}
.line .side > span {
  flex: 1 1 0;
  white-space: nowrap;
}
.line .side > .weight {
  flex-grow: 1.7;
  display: flex;
  align-items: center;
  gap: 8px;
  white-space: pre;
}
.side .weight b {
  flex: none;
  width: 4.6em;
}
.side .weight i {
  flex: 1;
  height: 9px;
  background: linear-gradient(90deg, var(--side) var(--share), var(--track) 0);
}
.line .side > .weight[role="columnheader"] {
  gap: 0;
}
.columns .weight::before {
  content: "";
  width: 1.6em;
}
.blocked,
.columns {
  color: var(--muted);
}
.blocked b,
.sums b {
  font-weight: 400;
}
.line.columns > div,
.line.titles > div {
  min-height: 0;
}
.titles .title {
  font-weight: 700;
  text-align: left;
  white-space: nowrap;
  overflow: hidden;
  text-overflow: ellipsis;
}
.titles b {
  color: var(--selected);
}
.sums,
.result {
  border-top: 1px solid var(--line);
}
.line.result .terms {
  white-space: normal;
  text-align: left;
  font-size: 0.95em;
  padding: 2px 0;
}
.terms > * {
  display: inline-block;
}

.given .name {
  flex: 1;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  font-weight: 600;
}
.columns .name {
  font-weight: 400;
}
.given .score {
  flex: none;
  width: 4.3em;
}
.given .values {
  flex: none;
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 1px 2px;
  width: calc(var(--channels) * 4.3em);
}
.given .keys,
[data-mode="vectors"] .columns .given .name + .values {
  width: calc(var(--key-channels) * 4.3em);
}
:not([data-mode="random"]) > :not(.folded) > .scroller .foot .given .name {
  flex: none;
  width: max(3.9em, var(--name) * 0.6em);
}
.given input {
  width: 4.1em;
  padding: 1px 4px;
  text-align: right;
  text-overflow: ellipsis;
}
.given input:read-only {
  border-color: transparent;
  background: color-mix(in srgb, var(--line) 45%, transparent);
}
.columns .given .values {
  justify-content: center;
  border-bottom: 1px solid var(--line);
}
.score button {
  padding: 0 4px;
  margin-right: -5px;
  font-size: 1em;
  color: var(--accent);
  border-color: transparent;
  background: none;
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}

.sentence:empty::before {
  content: attr(data-last) "\\a0";
  visibility: hidden;
}
.late .sentence:empty::after {
  content: "Waiting for the server to describe this\u2026";
  position: absolute;
  inset: 5px 10px;
  color: var(--muted);
}
.outdated {
  visibility: hidden;
}
.sentence {
  position: relative;
  padding: 5px 10px;
  background: var(--tint);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.footnotes {
  flex: 1;
  font-size: 0.85em;
  color: var(--muted);
}
.footnotes .shift {
  display: block;
  color: var(--ink);
}

.origin {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 480px), 1fr));
  gap: 4px 24px;
  align-items: start;
  scroll-margin: 40px;
}
.origin:empty {
  display: none;
}
.origin header {
  grid-column: 1 / -1;
  display: flex;
  align-items: center;
  gap: 12px;
  overflow-wrap: anywhere;
}
.origin dl {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: 2px 14px;
}
.origin dt {
  color: var(--muted);
}
.origin dt.title {
  color: inherit;
  font-weight: 700;
}

/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
[data-room="tablet"] .worked {
  font-size: 0.92em;
}
.board:not([data-room="wide"]) > :not(.folded) :is(.weight i, .wordy),
.board:not([data-room="wide"]) > :not(.folded) .columns .weight::before {
  display: none;
}
.board:not([data-room="wide"]) > :not(.folded) .line .side > .weight {
  flex-grow: 1;
  justify-content: end;
  padding-left: 0;
}
.board:not([data-room="wide"]) > :not(.folded) .side .weight b {
  width: auto;
}
[data-room="narrow"] .worked {
  font-size: 0.88em;
  padding-inline: 6px;
}
[data-room="narrow"] > :not(.folded) .line {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-auto-flow: row;
}
[data-room="narrow"] > :not(.folded) .line > div {
  padding-inline: 4px;
  gap: 3px;
}
[data-room="narrow"] > :not(.folded) .line .given {
  grid-column: 1 / -1;
}
[data-room="narrow"] > :not(.folded) .line .given .name {
  text-align: left;
}
[data-room="narrow"] > :not(.folded) .columns .given {
  display: none;
}
[data-room="narrow"] > :not(.folded) .body .given .name {
  flex: none;
  max-width: 40%;
}
[data-room="narrow"] > :not(.folded) .body .given {
  background: color-mix(in srgb, var(--line) 45%, transparent);
}
[data-room="narrow"] > :not(.folded) .body .given > span {
  width: auto;
}
[data-room="narrow"] > :not(.folded) .body .given .values {
  flex: 0 1 auto;
  align-items: center;
}
[data-room="narrow"] > :not(.folded) .body .given > span::before {
  margin-inline: 4px;
  font-weight: 400;
  color: var(--muted);
}
[data-room="narrow"] > :not(.folded) .body .given .name::before {
  content: "sender";
  margin-left: 0;
}
[data-room="narrow"] > :not(.folded) .body .given .score::before {
  content: "score";
}
[data-room="narrow"] > :not(.folded) .body .given .values::before {
  content: "value";
}
[data-room="narrow"] > :not(.folded) .line .given + .side {
  border-left: 0;
}
[data-room="narrow"] > :not(.folded) .body .line {
  border-top: 1px solid var(--line);
  contain-intrinsic-size: auto 3.5em;
}
[data-room="narrow"] > :not(.folded) .table :is(.head, .foot) {
  position: static;
}
[data-room="narrow"][data-mode="random"] > :not(.folded) .side .masked {
  display: none;
}
.board[data-room="narrow"] .scroller {
  max-height: none;
}
.board[data-room="narrow"] > :not(.folded) .body {
  max-height: 30em;
  overflow: auto;
}
[data-room="narrow"] > :not(.folded) .body .given .keys::before {
  content: "key";
}
[data-room="narrow"] > :not(.folded) .line .given {
  flex-wrap: wrap;
}
[data-room="narrow"][data-sides="1"] > :not(.folded) .line {
  grid-template-columns: minmax(0, 1fr);
}
[data-room="narrow"] .worked.folded {
  --given: 37%;
}
[data-room="narrow"][data-mode="random"] .worked.folded {
  --given: 25%;
}
[data-room="narrow"] .folded .line > div {
  padding-inline: 4px;
}
[data-room="narrow"] .folded .given .score {
  width: auto;
}
[data-room="narrow"] .folded .weight b {
  width: 3.5em;
}
[data-room="narrow"][data-mode="random"] .folded .weight i {
  display: none;
}
`;var Ti=`/* Where the panels go: the pictures side by side, and the worked row under them. */
.board {
  --above: 366px; /* all of the first screen that is not the row of pictures */
  --row: clamp(300px, 100vh - var(--above) - var(--quiz-bar, 0px), 560px);
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 6px 8px;
}
.top,
.wide {
  grid-column: 1 / -1;
}
.panel:not(.wide) {
  grid-column: span var(--span);
  height: var(--row);
}
.board[data-mode="random"] {
  --above: 392px;
}
.board[data-whole="false"] {
  --above: 340px;
}
.board[data-quiz="true"] {
  --quiz-bar: 40px;
}
.board[data-size="medium"] {
  --row: clamp(440px, 34vw, 640px);
}
.board[data-size="large"] {
  --row: min(47vw, 100vh - 130px);
}
.board[data-room="middling"] {
  font-size: 14px;
  --above: 400px;
}
.board[data-across="1"][data-room] {
  --row: clamp(260px, 100vh - var(--above), 440px);
}
.board[data-whole="false"][data-room]:not([data-panels~="worked"], [data-room="narrow"]) {
  --row: clamp(300px, 100vh - 170px, 560px);
}
.board[data-panels="graph"][data-room] {
  --row: 440px;
  font-size: 14px;
}
.board.board[data-figures="true"][data-size],
.board.board[data-panels~="conclusion"][data-size] {
  --row: clamp(270px, (100vh - 215px) / var(--down), 640px);
}

/* With too little width for three, the graph takes a row of its own. */
.board[data-across="3"][data-figures="false"]:is([data-room="tablet"], [data-size="large"]) {
  grid-template-columns: 1fr 1fr;
}
[data-across="3"][data-figures="false"]:is([data-room="tablet"], [data-size="large"]) .editor {
  grid-column: 1 / -1;
}
[data-across="3"][data-figures="false"][data-room="tablet"][data-size="small"] .editor {
  height: 280px;
}
[data-across="3"][data-figures="false"][data-size="large"] :is(.editor, .worked) {
  order: 1;
}

/* On a phone the selected row comes straight after what is edited, so that both are in view. */
.board.board.board[data-room="narrow"][data-size] {
  grid-template-columns: minmax(0, 1fr);
  --row: 290px;
}
.board.board.board[data-room="narrow"]:not([data-size="small"]) {
  --row: 400px;
}
[data-room="narrow"] .panel {
  grid-column: 1 !important;
}
[data-room="narrow"][data-figures="false"] .heatmap {
  order: 2;
}
[data-room="narrow"] .panel.heatmap {
  height: calc(min(72vw, 400px) + 100px);
}
.board[data-room="narrow"] :is(.editor, .worked) {
  order: 0;
}
[data-room="narrow"][data-size="small"] .panel.geometry {
  height: 235px;
}
[data-room="narrow"][data-whole="false"][data-size="small"][data-panels~="values"] .editor {
  height: 230px;
}
.board[data-room="narrow"][data-across="3"][data-panels~="keys"] .editor {
  order: 2;
}

@media (min-width: 1700px) {
  .board {
    font-size: 17px;
  }
  .board[data-room="wide"] {
    --above: 470px;
  }
}
`;var Oi=`/* For the back row: the board fills the screen, and all that is not a picture, a number or a name goes. */
.board.board.board.board[data-presenting="true"][data-room][data-size] {
  position: fixed;
  inset: 0;
  z-index: 999999;
  padding: 4px 6px 6px;
  overflow: auto;
  visibility: visible;
  background: var(--paper);
  font-size: var(--type);
  grid-template: auto / repeat(var(--across), minmax(0, 1fr));
  align-content: start;
  --row: calc((100vh - 3.3em - var(--under, 0em)) / var(--down));
}
[data-presenting="true"]:is([data-panels~="conclusion"], [data-panels~="worked"]) {
  --under: 5em;
}
[data-presenting="true"][data-few="true"][data-panels~="worked"]:not([data-panels~="conclusion"]) {
  --under: 12.5em;
}
[data-presenting="true"][data-panels~="conclusion"] .worked,
[data-presenting="true"][data-few="false"] .scroller,
[data-presenting="true"]
  :is(.quiz, .note, .origin, .worked footer, .key, .graph .hint:not(.message-step, .pointed)),
[data-presenting="true"] .toolbar > :not(.slider, .choice, .check),
[data-presenting="true"][data-plain="true"] .toolbar > :not([aria-label="See as"]),
[data-presenting="true"]
  :is(.heatmap .rule, .heatmap footer button, .graph [data-action="rename"]) {
  display: none;
}
[data-presenting="true"]
  :is(.reads, .hint, .heatmap footer, .plane .axis, .text.small, .part h3, .worked, .terms) {
  font-size: 1em !important;
}
[data-presenting="true"] .top {
  flex-direction: row;
  font-size: 15px;
}
[data-presenting="true"] .bar {
  margin-left: auto;
  align-items: center;
}
[data-presenting="true"][data-room] .bar > button {
  display: block;
}
[data-presenting="true"] .panel {
  position: relative;
  padding-block: 2px;
}
[data-presenting="true"] .panel > header {
  min-height: 1.4em;
  padding-right: 34px;
}
[data-presenting="true"] .panel:not(.wide) > footer {
  height: 1.5em;
}
[data-presenting="true"] .graph footer {
  flex-direction: row;
  align-items: center;
  justify-content: start;
  gap: 8px;
}
[data-presenting="true"] :is(.buttons, .picked) {
  font-size: 15px;
}
[data-presenting="true"] .sentence {
  padding-block: 2px;
}
[data-presenting="true"] .scroller {
  max-height: none;
}
[data-presenting="true"] .line > div {
  min-height: 1.35em;
}
[data-presenting="true"] .given input {
  padding-block: 0;
  border-color: transparent;
}

/* Three pictures would each be a strip. So two take the top, and the graph goes under them. */
.board.board.board.board[data-presenting="true"][data-room][data-size][data-plain="true"][data-across="3"] {
  grid-template: auto minmax(0, 1.6fr) minmax(0, 1fr) / repeat(20, minmax(0, 1fr));
}
.board[data-presenting="true"][data-plain="true"][data-across="3"] .panel {
  grid-column: span 10 !important;
  order: 0;
  height: auto;
  min-height: 0;
}
.board[data-presenting="true"][data-plain="true"][data-across="3"] :is(.editor, .worked).panel {
  order: 1;
}
.board[data-presenting="true"][data-plain="true"][data-across="3"][data-few="true"] .editor {
  grid-column: span 7 !important;
}
.board[data-presenting="true"][data-plain="true"][data-across="3"][data-few="true"] .worked {
  grid-column: span 13 !important;
  overflow: auto;
  --given: 9.5em;
}

.enlarge {
  display: none;
}
[data-presenting="true"] .enlarge {
  display: block;
  position: absolute;
  top: 3px;
  right: 4px;
  font-size: 15px;
}
`;var zi=[bi,Ti,Ei,Si,$i,Ai,Mi,vi,ki,Oi].join("");var lr=200;function Yt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),i,o={update:r=>(i??=new Os(n,e,r,t.signal)).receive(r),refresh:()=>i?.refresh(),probe:()=>i?.probe(),picture:()=>i?.panels.picture()??""};return e.listen(o,t.signal),()=>t.abort()}var Os=class{pointed=null;presenting=!1;unlocked=!1;saved=!0;font="";#e=!1;#t=0;#s=0;constructor(e,t,n,i){let{status:o,constants:r}=n;this.host=t,this.signal=i,this.scratch=o.scratch,this.constants=r,this.palette=r.palettes.light,this.sync=t.open.get(o.scratch)??this.#r(n),this.store=this.sync.store,this.display=new ft(n,this.store.scene),this.connection=t.server&&new it(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board",k(this.root,h("style",{},zi),h("div.top",{},h("div.toolbar"),h("div.quiz"),h("div.bar")),h("div.messages"));let a=l=>M(this.root,l);this.fit=new gt(this.root,()=>this.draw()),this.toolbar=new ge(this,a(".toolbar"),()=>this.page.controls),this.quizBar=new Gt(this,a(".quiz")),this.notes=new Vt(this,a(".bar"),a(".messages")),this.panels=new Bt(this),!this.sync.restored&&t.storage&&n.page.whole&&o.link===null&&this.notes.offer(wi(t.storage,o.scratch,r.blank)),gn(this),i.addEventListener("abort",()=>this.#a())}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return ut(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&(this.presenting||this.quizzing)}get quizzing(){return this.page.whole&&this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return wn({...this.scene,controls:this.display.scene.controls},e)}get#n(){return[this.toolbar,this.quizBar,this.notes,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{replaced:t,reply:n}=this.sync.receive(e.status);this.display.receive(e,this.sync.base),t&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),e.results.sourceKey!==this.display.holding&&this.sync.probe(),n?.kind==="problem"?this.notes.complain(n.text):n&&this.quizBar.judge(n,this.sync.base),clearTimeout(this.#s),e.page.poll&&(this.#s=setTimeout(()=>this.probe(),e.page.poll)),this.#o(),this.refresh(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}change(e,t){this.store.change(e,t),this.#i()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let i={...this.scene,drawing:e};this.change(e.nodes.length?i:Oe(i),n)}drag(e,t){this.#e=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.#e=!1,this.#i()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let i={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:i})}restore(e){if(!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.store.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#i()}ask(e,t=""){this.connection&&(this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#i())}get ownDrawing(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&Ts(t,null,this.constants.blank)))?.scene.drawing}probe(){this.sync.probe(),this.#i()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}present(e){Object.assign(this,{presenting:e,unlocked:!1}),this.panels.enlarged=null,this.host.onPresent?.(e),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,i=e?"dark":"light";if(n.colorScheme!==i){n.colorScheme=i,this.palette=this.constants.palettes[i];for(let[o,r]of Object.entries({...t,...this.palette}))n.setProperty(`--${o}`,r);xn(this.font=getComputedStyle(this.root).fontFamily)}this.#i()}draw(){let{display:e,drawing:t}=this;this.unlocked&&=this.lockable,e.follow(this.scene);let{across:n,down:i}=this.panels.arrange();this.fit.arrange(t.nodes.length,{presenting:this.presenting,few:t.nodes.length<=4,quiz:this.quizzing,panels:e.panels.join(" "),across:String(n),down:String(i),plain:this.page.panels===null,type:`${this.smallestType}px`,figures:Object.keys(this.page.figures).length>0,sides:String(e.sides.length),arithmetic:this.scene.view.arithmetic,whole:this.page.whole,mode:e.scene.settings.mode});for(let o of this.#n)o.draw();this.#l()}#i(){let{storage:e}=this.host;e&&(this.saved=xi(e,this.scratch,this.store,this.page.whole)),this.draw(),this.sync.behind&&tn(()=>this.#o())}#o(){!this.signal.aborted&&!this.#e&&this.connection?.flush(this.display.holding)}#l(){let{dataset:e,classList:t}=this.root,n=!this.connection||this.sync.settled,i=this.display.waiting?"waiting":n?"settled":"sending";e.state!==i&&(e.state=i),i!=="settled"?this.#t||=setTimeout(()=>t.add("late"),lr):this.#t&&(clearTimeout(this.#t),this.#t=0,t.remove("late"))}#r({status:e,constants:{blank:t}}){let{storage:n,open:i}=this.host,o=n&&Ts(n,e.scratch,t),r=new Ut(o??new Pe(e.scene??t),!!o);return i.set(e.scratch,r),r}#a(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),clearTimeout(this.#t),clearTimeout(this.#s),this.root.remove()}};var cr=`
.board[data-size="small"]:not([data-room="narrow"]) { --row: 330px !important }
.board[data-size="large"]:not([data-room="narrow"]) { --row: 47vw !important }`;function zs(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,i){t.addEventListener("change",n.refresh,{signal:i}),n.update(e)},open:new Map,theme:()=>Li(t.matches),keys:s}}function Ni(s,e){let t=zs(s,e),n=window.frameElement;return{...t,listen(i,o){n&&dr(n,s,i,o),t.listen(i,o)},theme(){let i=n&&getComputedStyle(n).color,o=i?Li(!ce(i)):t.theme();return document.documentElement.style.background=o.paper,o},keys:document,onPresent(i){i&&document.fullscreenEnabled?document.documentElement.requestFullscreen():document.fullscreenElement&&document.exitFullscreen()}}}var Li=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function dr(s,e,t,n){let i=document.createElement("style");i.textContent=cr,e.shadowRoot?.append(i),document.body.style.paddingInline="2px";let o=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});o.observe(e);let r=new MutationObserver(t.refresh),{documentElement:a,body:l}=s.ownerDocument;for(let d of[a,l])r.observe(d,{attributes:!0});let c=()=>[o,r].forEach(d=>d.disconnect());n.addEventListener("abort",c),window.addEventListener("pagehide",c,{signal:n})}var[Jt,hr]=["data-test-connection-state","data-test-script-state"],pr=3e3,Pi=new Map,st=new WeakMap,Ns=()=>{},_i=null,Ci=()=>_i?.picture()??"";function Ri({setStateValue:s}){Ns=()=>s("wake",Math.random())}function qi(s){let e=s.parentElement;if(!st.has(e)){let t=e.appendChild(document.createElement("div")),n=new Ls(t,s);st.set(e,{host:n,unmount:Yt(t,n)})}return st.get(e)?.host.deliver(s),()=>{e.isConnected||(st.get(e)?.unmount(),st.delete(e))}}var Ls=class{open=Pi;keys=document;server=this;storage={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:ur()};#e=document.querySelector(`[${Jt}]`);#t=null;#s=null;#n;#i=0;constructor(e,t){this.element=e,this.component=t,e.style.color="var(--st-text-color)"}get online(){return(this.#e?.getAttribute(Jt)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=JSON.parse(new TextDecoder().decode(e.data));this.#t?.update(t),this.#n=Pi.get(t.status.scratch)}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Ns(),50);let i=this.#s;this.#s=null,i?.click()}listen(e,t){this.#t=_i=e;let n=new MutationObserver(i=>{clearTimeout(this.#i),i.some(({attributeName:o})=>o===Jt)&&(this.online&&Ns(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[Jt,hr]}),document.addEventListener("click",i=>this.#o(i),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#i)})}theme(){return{dark:!ce(getComputedStyle(this.element).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#o(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#i),this.#i=setTimeout(()=>this.#t?.probe(),pr),t.matches("button")&&e.isTrusted&&this.#n?.behind&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function ur(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return Bi(mr);})();

// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var ss=Object.defineProperty;var Uo=Object.getOwnPropertyDescriptor;var Yo=Object.getOwnPropertyNames;var Jo=Object.prototype.hasOwnProperty;var Zo=(s,e)=>{for(var t in e)ss(s,t,{get:e[t],enumerable:!0})},Qo=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of Yo(e))!Jo.call(s,o)&&o!==t&&ss(s,o,{get:()=>e[o],enumerable:!(n=Uo(e,o))||n.enumerable});return s};var Xo=s=>Qo(ss({},"__esModule",{value:!0}),s);var Er={};Zo(Er,{connectWake:()=>Ko,documentHost:()=>Do,mount:()=>Zt,pageHost:()=>_s,pictureOnScreen:()=>jo,showInStreamlit:()=>Bo});var rt=class{stalled=!1;#e=null;#t=0;#s=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#e&&(this.stop(),this.#e=t,t&&(this.#n(t,!1,1500),this.#s=setTimeout(()=>{this.stalled=!0,this.onStall()},7e3)))}stop(){this.stalled=!1,clearTimeout(this.#t),clearTimeout(this.#s)}#n(e,t,n){this.server.online&&this.server.send(e,t);let o=Math.min(2*n,6e3);this.#t=setTimeout(()=>this.#n(e,!0,o),n)}};var Ws=[-3,11];function js(s,{edges:e,directed:t},n){let[o,i]=[s.length,new Map(s.map((a,l)=>[a,l]))],r=new Uint8Array(o*o);for(let[a,l]of e){let[c,d]=[i.get(a),i.get(l)];d===void 0||c===void 0||(r[d*o+c]=1,t||(r[c*o+d]=1))}if(n)for(let a=0;a<o;a++)r[a*o+a]=1;return r}function Ks(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function Bs(s,e,t){let n=t?Math.sqrt(e[0].length):1,o=s.map(i=>e.map(r=>i.reduce((a,l,c)=>a+l/n*r[c],0)));return Float64Array.from(o.flat())}var ns=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function Vs(s,e,t,n){let o=s.map((i,r)=>i-(t*e[r]||0));return{scores:o,mask:ns(n,o)}}function Gs(s,e,t){let n=e.length,o=new Float64Array(n*n),i=e.map((r,a)=>{let[l,c]=[ee(s,a,n),ee(t,a,n)],{exps:d,sum:p}=Js(l,c,Ys(l,c)),u=e[0].map(()=>0);for(let f=0;f<n;f++){if(!c[f])continue;let m=o[a*n+f]=d[f]/p;for(let g=0;g<u.length;g++)u[g]+=m*e[f][g]}return u});return{weights:o,outputs:i}}function Us(s,e){let t=Ys(s,e),n=Number.isFinite(t)&&(t<Ws[0]||t>Ws[1])?t:0;return{shift:n,...Js(s,e,n)}}var ee=(s,e,t)=>s.subarray(e*t,(e+1)*t);function Ys(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function Js(s,e,t){let n=new Float64Array(s.length),o=0;for(let i=0;i<s.length;i++)e[i]&&(o+=n[i]=Math.exp(s[i]-t));return{exps:n,sum:o}}var ei=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Oe(s,{top:e,gamma:t}){let[n,o,i]=[s.zero,s.positive,s.negative].map(ei),r=ce(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return r;let l=Math.min(1,Math.abs(a)/e)**t,c=a<0?i:o;return n.map((d,p)=>d+(c[p]-d)*l)}}function ce(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,o]=e.map(i=>((i/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*o<.179}function at(s,e,t,n){let o=new ImageData(e,t);for(let i=0;i<e*t;i++){let r=n(i);r&&(o.data.set(r,4*i),o.data[4*i+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(o,0,0)}function Zs(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var je=s=>({top:Math.max(.01,Zs(s)),gamma:1,signed:!0});function lt(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(Zs(s)*100)/100||1,[n,o]=[1/e/t,.22],i=n<o?Math.log(o)/Math.log(n):1;return{top:t,gamma:i,signed:!1}}var U={scores:0,mask:1,exp:2,weights:3,output:4},ct=(s,e)=>s.on&&!s.revealed_rows.includes(e)?s.revealed_stages:U.output,Ke=(s,e)=>({...s,quiz:{...s.quiz,...e}});function os(s){let e=s.drawing.nodes.map(i=>i.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(i=>e.includes(i)),o=[...e.slice(t),...e.slice(0,t)].find(i=>!n.includes(i));return o===void 0?s:{...Ke(s,{revealed_rows:[...n,o]}),selected:o}}function Be(s){let{by_row:e,revealed_stages:t}=s.quiz;return e?os(s):Ke(s,{revealed_stages:Math.min(t+1,U.output)})}function Ve(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return Ke(s,{revealed_stages:Math.max(t-1,0)});let o=n.slice(0,-1);return{...Ke(s,{revealed_rows:o}),selected:o.at(-1)??s.selected}}var ze=s=>Ke(s,{revealed_stages:0,revealed_rows:[]});function Qs({nodes:s,scores:e,queries:t,keys:n,values:o},{mode:i,scaled:r}){let a=s.map(c=>c.id);if(i==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:r};return{ids:a,sides:[{scores:Bs(t,n,r),values:o,scoring:c}]}}let l=new Float64Array(s.length**2);return e.forEach((c,d)=>l.set(c,d*s.length)),{ids:a,sides:[{scores:l,values:o,scoring:{rule:"typed"}}]}}function Me(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Float64Array(t.buffer)}function Xs({drawing:s,settings:e,view:{stage:t},quiz:n,controls:o},i,r){let a=s.nodes.filter(x=>i.ids.includes(x.id));if(!a.length)return null;let[l,c]=[a.map(x=>x.id),a.length],d=l.map(x=>ct(n,x)),p=[js(l,s,e.self_loops),Ks(c,e.causal)],u=ti(i,l),f=p.map((x,v)=>{let{values:w,scoring:$,...b}=u[v]??u[0],M=v===0&&r&&Me(r.penalty),y=Number(o[r?.control??""]),{scores:k,mask:E}=r&&M&&M.length===c*c?Vs(b.scores,M,y<r.endless?y:1/0,p[1]):{scores:b.scores,mask:ns(x,b.scores)};return si({scores:k,values:w,scoring:$,mask:E,...Gs(k,w,E)},d)}),m=f.map((x,v)=>({...x,...ni(t,x,f[1-v],d)})),g=m.map(x=>x.cells);return{ids:l,names:a.map(x=>x.name),stage:t,typed:e.mode!=="random",shared:u.length===1,sides:m,revealed:d,scale:t==="weights"?lt(g,c):je(g),outputTop:je(m.flatMap(x=>x.beside.map(v=>v??[]))).top}}function en({sides:s,ids:e,revealed:t},n){return s.map(o=>{let[i,r]=[o.scores,o.weights].map(d=>ee(d,n,e.length)),{shift:a,exps:l,sum:c}=Us(i,ee(o.mask,n,e.length));return{scores:[...i],...t[n]>=U.exp?{shift:a,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=U.weights?r.reduce((d,p)=>d+p):null,output:o.outputs[n]}})}function ti(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(i=>s.ids.indexOf(i)),s.ids.length],o=i=>Object.assign({},i,...Object.entries(i).map(([r,a])=>Array.isArray(a)&&{[r]:t.map(l=>a[l])}));return s.sides.map(({scores:i,values:r,scoring:a})=>({scoring:o(a),scores:Float64Array.from(t.flatMap(l=>t.map(c=>i[l*n+c]))),values:t.map(l=>r[l])}))}function si(s,e){return e.forEach((t,n)=>{t<U.mask&&ee(s.mask,n,e.length).fill(1),t<U.weights&&ee(s.weights,n,e.length).fill(NaN),t<U.output&&(s.outputs[n]=null)}),s}function ni(s,e,t,n){if(s==="difference")return{cells:e.weights.map((r,a)=>r-t.weights[a]),beside:e.outputs.map((r,a)=>r&&r.map((l,c)=>l-(t.outputs[a]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let o=r=>n[Math.floor(r/n.length)]<U.mask;return{cells:e.scores.map((r,a)=>o(a)?NaN:e.mask[a]?r:0),beside:e.outputs}}var dt=s=>typeof s=="object"&&s!==null;function F(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>F(t,e[n])):dt(s)&&dt(e)&&tn(s,e)&&Object.keys(s).every(t=>F(s[t],e[t]))}var tn=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function ht(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[oi(s,e,t)];let o=e.flatMap((i,r)=>i===s[r]?[]:ht(s[r],i,[...t,r]));return o.length>16?n:o}return!dt(s)||!dt(e)||!tn(s,e)?n:Object.keys(e).flatMap(o=>ht(s[o],e[o],[...t,o]))}function oi(s,e,t){let n=Math.min(s.length,e.length),[o,i]=[0,0];for(;o<n&&F(s[o],e[o]);)o++;for(;o+i<n&&F(s.at(-1-i),e.at(-1-i));)i++;let r=e.slice(o,e.length-i);return{path:t,value:r,splice:[o,s.length-i-o]}}function sn(s,e,t){function n(o,i,r){let l=Object.keys({...i,...r}).map(c=>[c,F(o[c],r[c])?i[c]:r[c]]);return Object.fromEntries(l.filter(([,c])=>c!==void 0))}return{...n(s,e,t),settings:n(s.settings,e.settings,t.settings),view:n(s.view,e.view,t.view),quiz:n(s.quiz,e.quiz,t.quiz),controls:n(s.controls,e.controls,t.controls)}}function h(s,e={},...t){let[n,...o]=s.split(".");return e.class&&o.push(String(e.class)),{name:n,attributes:{...e,class:o.join(" ")||null},children:is(t)}}var H=s=>Object.keys(s).filter(e=>s[e]).join(" ");function is(s,e=[]){for(let t of s)Array.isArray(t)?is(t,e):t&&e.push(t);return e}var nn=new WeakMap;function S(s,...e){on(s,is(e))}function on(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let o=ii(s,n);t?t.replaceWith(o):s.append(o),t=o}typeof n!="string"?ri(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function ii(s,e){return typeof e=="string"?document.createTextNode(e):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function ri(s,{attributes:e,children:t}){let n=nn.get(s)??{};for(let o in n)o in e||s.removeAttribute(o);for(let o in e){let i=e[o];i!==n[o]&&(i==null||i===!1?s.removeAttribute(o):s.setAttribute(o,i===!0?"":String(i)),s instanceof HTMLInputElement&&(o==="value"&&(s.value=String(i)),o==="checked"&&(s.checked=!!i)))}nn.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&on(s,t)}function A(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var J=(s,e)=>s.target.closest(e);function Q(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var T=(s,e,t={})=>h("button",{type:"button","data-action":s,...t},e);function ie(s,e){s.addEventListener("click",t=>{e[J(t,"[data-action]")?.dataset.action??""]?.()})}function pt(s,e,{label:t,text:n,typing:o,commit:i,onTab:r}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let d=c.key==="Tab"&&r;(l||d||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),d&&r(c.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),l||i(a.value)}),s.after(a),a.focus(),o||a.select(),a}function te(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,o)=>n===s[o])||(s=e,t())}}function rn(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var ai=1e-6;function P(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+ai/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var q=(s,e=4)=>P(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Se=(s,e=P)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",$e=s=>`(${s.slice(0,3).map(e=>q(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function W(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function an(s,e){let t=(r,a)=>{let l=[...r];return l.length>e?l.toSpliced(e-1-a,l.length-e+1,"\u2026").join(""):r},o=[2,0,4,e-2].map(r=>s.map(a=>t(a,r))),i=(r,a)=>r.indexOf(r[a])===r.lastIndexOf(r[a]);return s.map((r,a)=>(o.find(l=>i(l,a))??o[0])[a])}var Ne=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,re=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?h("sub",{},h("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?h("var",{},t):t);function ln(s,e){let t=s.trim(),n=t.replaceAll("\u2212","-").replace(",",".");return/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(n)?/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(t)?`\u201C${t}\u201D could mean ${n} or ${n.replace(".","")}; type one of those`:Math.abs(Number(n))<=e?Number(n):`${W(t,20)} is beyond the limit of \xB1${e}`:t?`\u201C${W(t,20)}\u201D is not a number`:"the cell is empty"}var ae=(s,e)=>({...s,...e,example:""}),X=(s,e)=>s.nodes.findIndex(t=>t.id===e),j=(s,e)=>s.nodes[X(s,e)]?.name??"",cn=(s,e,t)=>([n,o])=>n===e&&o===t||!s.directed&&n===t&&o===e,de=(s,e,t)=>s.edges.some(cn(s,e,t)),fe=(s,e,t)=>[e,t].map(n=>Ne(j(s,n))).join(s.directed?" \u2192 ":" \u2013 "),ut=(s,e,t)=>de(s,e,t)?s:ae(s,{edges:[...s.edges,[e,t]]});function dn(s,e,t){let n=cn(s,e,t);return ae(s,{edges:s.edges.filter(o=>!n(o))})}function hn(s,e,t){let{nodes:n,scores:o,values:i}=s,r=Math.max(-1,...n.map(p=>p.id))+1,a=[(r%8+1)%3,Math.floor((r%8+1)/3)],l=r;for(;n.some(p=>p.name===String(l));)l+=1;let[c,d]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((f,m)=>t[r%t.length][u][m]??0)]:p);return ae(s,{queries:c,keys:d,nodes:[...n,{id:r,name:String(l),...e,features:[]}],scores:[...o.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...i,(i[0]??a).map((p,u)=>a[u%2])]})}function pn(s,e){let t=X(s,e);return ae(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var un=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),rs=(s,e,t)=>({...s,nodes:un(s,e,t)}),mn=(s,e,t)=>ae(s,{nodes:un(s,e,{name:t})});function mt(s,e,t,n,o){let i=s[e];return i[t][n]===o?s:ae(s,{[e]:i.with(t,i[t].with(n,o))})}var fn=(s,e,t,n)=>ae(s,{[e]:s[e].with(t,n)});function ft(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(o=>s.nodes.map(({id:i})=>e[i%e.length][o]));return{...s,queries:t,keys:n}}function gn(s,e){let t=s.nodes.map(o=>o.id),n=t.flatMap((o,i)=>t.slice(0,i).map(r=>[r,o]));return{...s,edges:n,directed:e}}function xn(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:ae(s,{edges:e})}function wn(s){let e=s.edges.flatMap(([n,o])=>[[n,o],[o,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return ae(s,{directed:!s.directed,edges:s.directed?t.filter(([n,o])=>n<=o):t})}var yn=s=>ae(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],reading_order:!1});var li={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},ci=4,as=({drawing:s,settings:e,view:t,controls:n})=>[n,{...s,example:"",nodes:s.nodes.map(o=>({...o,x:0,y:0}))},e,t.head],gt=({drawing:s,settings:e,view:t,controls:n},{bias:o})=>[{...n,[o?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],ls=(s,e)=>F(as(s),as(e));function di(s,e){let t=s.length/e;return Array.from({length:e},(n,o)=>[...s.subarray(o*t,(o+1)*t)])}var xt=class{numbers=null;waiting=!1;confirmed=!1;#e=null;#t=new Map;#s=[];#n;#o;constructor(e,t){let{page:n,results:o,constants:i}=this.#n=e;this.#o=i.startingVectors,this.page=n,this.results=o,this.scene=t}get current(){return this.confirmed&&!this.page.pending&&this.#e?.selected===this.scene.selected}get panels(){return this.page.panels??li[this.scene.view.picture]}get sides(){return{both:[0,1],gat:[0],transformer:[1]}[this.scene.view.sides]}get holding(){let e=this.results.sourceKey;return e!==null&&this.#t.has(e)?e:null}receive(e,t){this.#n=e,this.page=e.page,this.#e=t&&this.#r(t),this.#i(e.results)}#i(e){this.results=e;let{sourceKey:t,source:n}=e;if(t===null||!n||this.#t.has(t))return;let o=n.sides.map(({scores:r,values:a,scoring:l})=>({scores:Me(r),values:di(Me(a),n.ids.length),scoring:l})),i=[...this.#t].slice(1-ci);this.#t=new Map([...i,[t,{ids:n.ids,sides:o}]])}follow(e){let t=this.scene=this.#r(e),{drawing:n,settings:o,view:i,quiz:r}=t,{standalone:a,page:l}=this.#n;if(a&&this.#e){let x=Math.min(i.head,a.heads.length-1);this.#e={...this.#e,view:i},this.#i(a.heads[x])}this.confirmed=this.#e!==null&&ls(this.#e,t),a?.edited&&(this.page=this.confirmed?l:{...l,note:a.edited});let c=o.mode!=="random",d=c?null:this.#l(),p=this.page.attention&&n.nodes.length>0;this.waiting=p&&!c&&n.nodes.some(({id:x})=>!d?.ids.includes(x));let u=({drawing:{edges:x,directed:v},settings:{self_loops:w}})=>[x,v,w],f=this.page.recomputed&&!(this.#e&&F(u(this.#e),u(t)));if(this.waiting||=f||this.page.pending,p||([this.numbers,this.#s]=[null,[]]),!p||!(c||d))return;let{bias:m}=this.page,g=[d,m,as(t),i.stage,r];g[0]===this.#s[0]&&F(g,this.#s)||(this.#s=g,this.numbers=Xs(t,d??Qs(ft(n,this.#o),o),m))}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",o=this.#e&&F(gt(this.#e,this.page),gt(this.scene,this.page)),[i,r]=[0,1].map(l=>o?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...i},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...r}].map((l,c)=>{let d=this.page.headings[`heatmap${c}`];return d?{...l,title:d[0],reads:d[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([o,i])=>n[o]===i)?e:null}isHidden(e){return ct(this.scene.quiz,e)<U.output}sentence(e){return!this.confirmed||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,o=e?.receiver===t&&e.sender===n.sender;return n.score_open&&o&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Me(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},o)=>{let i=1e-12*Math.max(1,...n.flat().map(Math.abs)),r=a=>(o*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((c,d)=>Math.abs(c-e[r(l)+d])<=i))})}#l(){let[e,t]=[this.#e,this.#t.get(this.results.sourceKey??"")];if(!e||!t||!F(gt(e,this.page),gt(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(i=>[i.id,i.features??[]])),o=({id:i,features:r=[]})=>!F(r,n.get(i)??r);return this.scene.drawing.nodes.some(o)?null:t}#r(e){let{imposed:t,hidden:n,defaults:o}=this.page;return{...e,controls:{...o,...e.controls},settings:{...e.settings,...t},quiz:n??e.quiz}}};var hi=[{name:"narrow",under:700},{name:"tablet",under:880},{name:"middling",under:1180}],wt=class{due=!0;#e=0;#t=new Map;#s;constructor(e,t){this.root=e,this.#s=new ResizeObserver(()=>{this.#t.clear(),t()})}watch(e){for(let t of e)this.#s.observe(t)}stop(){this.#s.disconnect()}arrange(e,t){(this.due||!e)&&(this.#e=e),this.due=!1;let{root:n}=this,o={...t,size:this.#e<=8?"small":this.#e<=40?"medium":"large",room:hi.find(({under:i})=>this.sizeOf(n).width<i)?.name??"wide"};if(!Object.entries(o).every(([i,r])=>n.dataset[i]===String(r))){Object.assign(n.dataset,o);for(let i of["across","down","type"])n.style.setProperty(`--${i}`,String(t[i]));this.#t.clear()}}sizeOf(e){let t=this.#t.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#t.set(e,t),t}};var pi={PageDown:Be,ArrowRight:Be,PageUp:Ve,ArrowLeft:Ve};function bn(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let o=n.composedPath()[0],i=o.matches("textarea, input:not([type=checkbox], [type=range])"),[r,a]=[n.key?.toLowerCase(),pi[n.key]];if((n.ctrlKey||n.metaKey)&&(r==="z"||r==="y")){let c=s.root.contains(o)&&o.value===o.defaultValue;return i&&!c?!1:(s.restore(r==="y"||n.shiftKey?"future":"past"),!0)}if(r==="escape")return s.dismiss()?!0:!s.presenting||i?!1:(s.present(!1),!0);let l=i||o.matches("[role=application], [type=range], select");return!a||!s.quizzing||n.altKey||r.startsWith("arrow")&&l?!1:(s.change(a(s.scene)),!0)}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var cs=document.createElement("canvas").getContext("2d"),Le=new Map;function vn(s){cs&&(cs.font=`600 100px ${s}`),Le.clear()}function R(s){return Le.size>5e3&&Le.clear(),Le.has(s)||Le.set(s,(cs?.measureText(s).width??0)/100),Le.get(s)??0}function Pe(s,e){if(R(s)<=e)return s;for(let t=Math.min([...s].length-1,Math.ceil(3*e));t>=5;t--)if(R(W(s,t))<=e)return W(s,t);return null}var ui=200,ds=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),_e=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=yt(e),this.past=t,this.link=n}change(e,t){let n=!F(ds(e),ds(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-ui),this.scene],this.future=[]),n&&(this.#e=t),this.scene=yt(e)}reset(e){Object.assign(this,{scene:yt(e),past:[],future:[]})}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=yt({...this.scene,...ds(t),selected:t.selected}))}};function yt(s){let{nodes:e}=s.drawing,t=n=>e.some(o=>o.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function kn(s,e){let[t,n]=e.split(".");return s[t][n]}function B(s,e,t){let[n,o]=e.split("."),i={...s,[n]:{...s[n],[o]:t}};if(e==="quiz.on")return ze(i);let r=Math.min(i.view.head,i.settings.heads-1);return r===i.view.head?i:{...i,view:{...i.view,head:r}}}var ge=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",o=>this.#l(o)),t.addEventListener("input",o=>this.#r(o,!1)),t.addEventListener("change",o=>this.#r(o,!0)),t.addEventListener("keydown",o=>this.#c(o));for(let o of["pointerdown","keyup"])document.addEventListener(o,i=>this.#o(i),{signal:e.signal})}draw(){this.#t=[],S(this.element,this.controls().map(e=>this.#i(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#o(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#i(e,t=!1){let n={"data-control":this.#t.push(e)-1},o="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return h("div.choice",{role:"group","aria-label":e.label},e.caption&&h("span.caption",{},e.label),e.options.map(([i,r],a)=>T(String(a),r,{...n,"aria-pressed":String(i===o)})));case"tabs":return h("div.choice",{role:"group","aria-label":e.label},e.options.map(([i,r])=>T(i,r,{...n,"aria-pressed":String(i===e.value)})));case"stepper":{let i=Math.max(0,e.values.indexOf(o)),r=(a,l,c=!1)=>T(String(a),l,{...n,class:c&&"primary",disabled:!(a in e.values)});return h("div.stepper",{role:"group","aria-label":e.label},r(i-1,"Back"),r(i+1,"Next",!0))}case"check":return h("label.check",{},h("input",{...n,type:"checkbox",checked:o}),e.label);case"number":return h("div.number",{},h("span.caption",{},e.label),T("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),h("input",{...n,inputmode:"numeric","aria-label":e.label,value:o}),T("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[i,r,a]=e.range;return h("label.slider",{},h("span.caption",{},e.label),h("input",{...n,type:"range",min:i,max:r,step:a,value:o}),h("span.amount",{"aria-hidden":"true"},e.endless&&Number(o)>=r?"\u221E":q(Number(o),2)))}case"request":return T("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return T("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return h("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return T("","My graph from Explore",{...n,disabled:!this.board.ownDrawing,role:t&&"menuitem"});case"keys":return T("","Keys",n);case"reroll":return T("","Reroll",n);case"menu":{let i=this.#e===e.label,r=e.items.every(({kind:a})=>["request","action","own"].includes(a));return h("div.menu",{},T("",e.label,{...n,"aria-expanded":String(i)}),i&&h("div.menu-list",{role:r?"menu":"group","aria-label":e.label},e.items.map(a=>this.#i(a,r))))}default:return h(`span.toolbar-${e.kind}`)}}#l(e){let{board:t}=this,n=J(e,"button")?.dataset,o=this.#t[Number(n?.control)];if(!(!n||!o)){if(o.kind==="menu")this.#n(this.#e===o.label?null:o.label);else if(o.kind==="request")this.dismiss(),t.ask(o.request.name,o.request.text);else if(o.kind==="action")this.dismiss(),o.run();else if(o.kind==="own")this.dismiss(),t.fit.due=!0,t.edit({...t.ownDrawing??t.drawing,example:""},"Opened your graph");else if(o.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(o.kind==="choice")this.#a(o.field,o.options[Number(n.action)][0]);else if(o.kind==="tabs")t.ask(o.request,n.action);else if(o.kind==="stepper")this.#a(o.field,o.values[Number(n.action)]);else if(o.kind==="number"){let i=Number(t.valueAt(o.field))+Number(n.action);this.#a(o.field,Math.max(o.range[0],Math.min(i,o.range[1])))}else if(o.kind==="reroll"){let i=1+Math.floor(Math.random()*9999);this.#a("settings.seed",(t.scene.settings.seed+i)%1e4)}}}#r(e,t){let n=e.target,o=this.#t[Number(n.dataset.control)];if(o?.kind==="slider")this.#a(o.field,Number(n.value),this.#s),t&&(this.#s={});else if(o?.kind==="text"&&t)this.board.ask(o.request,n.value);else if(o?.kind==="check"&&t)this.#a(o.field,n.checked);else if(o?.kind==="number"&&t){let[[i,r],a]=[o.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&a>=i&&a<=r?this.#a(o.field,a):this.board.notes.complain(`${o.label} takes a whole number from ${i} to ${r}.`),n.value=n.defaultValue}}#a(e,t,n){this.board.change(B(this.board.scene,e,t),n)}#c(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let o=n.indexOf(e.target);n.at((o<0?Math.min(t,0):o+t)%n.length)?.focus()}};var I=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),G=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),K=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),Z=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),_=(s,e,t)=>Math.max(e,Math.min(s,t));function hs(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return I(s,Z(e,t,_(n/I(e,t)**2||0,0,1)))}function xe([s,e,t,n],o){let[i,r,a]=[Z(s,e,o),Z(e,t,o),Z(t,n,o)];return Z(Z(i,r,o),Z(r,a,o),o)}var se=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,D=(...s)=>`M${s.map(se).join("L")}`,Re=([s,e,t,n])=>`M${se(s)}C${se(e)} ${se(t)} ${se(n)}`,we=(s,e,t)=>`${D(s,K(s,e+2.62,t),K(s,e-2.62,t))}Z`,Ce=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[o,i]=[e[0],1/0];for(let r of e){let a=_(r.x,t/2,this.room.width-t/2),l=_(r.y,n/2,this.room.height-n/2),c=0;for(let d of this.taken){let p=(t+d.width)/2-Math.abs(a-d.x),u=(n+d.height)/2-Math.abs(l-d.y);p>0&&u>0&&(c+=p*u)}if(c<i&&([o,i]=[{x:a,y:l},c]),!c)break}return this.taken.push({...o,width:t,height:n}),{...o,clear:i<12}}};function Mn({bars:s,top:e,tone:t,title:n},o,i){let[r,a]=[o.clientWidth,o.clientHeight],l=Math.min(a/s.length,Math.max(64,3.5*i.smallestType)),c=Math.max(i.smallestType,l>=44?16:13),d=l>=2.5*c,p=Math.min(c,Math.max(11,l-2)),u=p*Math.max(0,...s.map(({text:E})=>R(E)))+8,f=(d?r-u-12:.36*r)/p,m=s.map(({label:E})=>Pe(E,f)??[...E][0]),g=d?0:p*Math.max(0,...m.map(R))+10,x=r-g-(d?0:u),v=e??Math.max(1e-12,...s.flatMap(({value:E,tick:O})=>[E,O??0])),w=E=>g+x*_(E/v,0,1),[$,b]=[_(l*.45,1,d?10:14),Math.ceil(p/l)],M=s.map((E,O)=>{let C=(O+(d?.72:.5))*l,z=d?C-$/2-.75*p:C,N={x:g,y:C-$/2,height:$,rx:Math.min(3,$/2)};return h("g.bar-row",{class:E.tone??t,"data-id":E.id,"font-size":p.toFixed(1)},h("rect.row",{x:0,y:O*l,width:r,height:l}),h("rect.track",{...N,width:x}),h("rect.length",{...N,width:w(E.value)-g,opacity:E.dots.length?.45:1}),E.dots.map(Y=>h("circle.run",{cx:w(Y),cy:C,r:3})),E.tick!==null&&h("path.tick",{d:`M${w(E.tick)} ${C-$/2-3}v${$+6}`}),(O%b===0||E.strong)&&[h("text",{class:H({start:d,end:!d,strong:E.strong}),x:d?0:g-8,y:z},m[O]),h("text.amount.end",{x:r,y:z},E.text)])}),y=s.slice(0,12).map(({label:E,text:O})=>`${E} ${O}`);S(o,h("svg",{role:"img","aria-label":`${n}: ${y.join(", ")}`},M));let k=()=>s.find(({id:E})=>E!==null&&E===(i.lit?.sender??i.lit?.receiver));return{light(){o.querySelector(".lit")?.classList.remove("lit"),o.querySelector(`[data-id="${k()?.id}"]`)?.classList.add("lit")},readout:()=>b>1&&k()?`${k()?.label}: ${k()?.text}`:""}}var[Ee,ps,us]=[10,6,9],mi={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function Sn(s,e,t){let n=fi(s,e.clientWidth,e.clientHeight,t.smallestType),o=s.lanes.flatMap(({steps:a})=>a.map(({value:l})=>l)),i=Math.max(0,o.indexOf(String(t.valueAt(s.field)))),r=[n.places[s.shared[0]][0]-Ee/2,n.places[s.shared[1]][1]+Ee/2];S(e,h("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},h("rect.shared",{...n.box(r,[0,n.breadth]),rx:9}),h("text.shared-title",n.sharedTitle(r),s.shared_title),s.lanes.map((a,l)=>gi(a,l,n,s.field,o[i])))),e.onkeydown=a=>{let l=i+(mi[a.key]??NaN);l in o&&(a.preventDefault(),t.change(B(t.scene,s.field,o[l])),e.querySelectorAll("[role=radio]")[l].focus())},e.onclick=a=>{n.down&&J(a,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function fi({lanes:s},e,t,n){let o=t>e/3,i=s.flatMap(b=>b.steps),r=Math.max(...i.map(({place:b})=>b))+1,a=Array.from({length:r},(b,M)=>{let y=i.filter(({place:k})=>k===M).flatMap(({label:k})=>$n(k));return o?0:Math.max(0,...y.map(R))}),l=a.reduce((b,M)=>b+M),c=Math.max(14,n),d=c+4,p=(o?t-d:e)-r*(Ee+ps),u=o?c:Math.min(c,p/l),f=o?d-Ee/2:-Ee/2,m=a.map(b=>{let M=f+Ee;return f=M+u*b+ps+(p-u*l)/r,[M,f]}),g=o?e:t,[x,v]=o?[us+2,d/2]:[d+us,3],w=[[x,g/2-v],[g/2+v,g-x]],$=(b,M)=>o?{x:M,y:b}:{x:b,y:M};return{down:o,font:u,places:m,bands:w,breadth:g,path:(...b)=>`M${b.map(([M,y])=>o?[y,M]:[M,y]).join("L")}`,box(b,M){let[y,k]=[$(b[0],M[0]),$(b[1],M[1])];return{...y,width:Math.max(0,k.x-y.x),height:Math.max(0,k.y-y.y)}},laneTitle:b=>o?$(d/2,qe(w[b])):{...$(Ee/2,b?t-d/2:d/2),class:"start"},sharedTitle:b=>o?{transform:`translate(${e/2} ${qe(b)}) rotate(-90)`}:$(qe(b),d/2)}}function gi({title:s,tone:e,steps:t},n,o,i,r){let{places:a,path:l,font:c}=o,d=o.bands[n],[p,u]=[qe(d),d[n]],f=u+(n?1:-1)*(us-2),m=t.slice(1).map(({place:x,skips_from:v,off:w},$)=>{let[b,M]=[a[t[$].place][1],a[x][0]],y=v!==null&&[qe(a[v])+4,qe(a[x])];return[h("path.join",{d:l([b,p],[M,p])}),h("path.join",{d:l([M-4,p-3],[M,p],[M-4,p+3])}),y&&h("path.join",{class:H({off:w}),d:l([y[0],u],[y[0],f],[y[1],f],[y[1],u])})]}),g=t.map(({value:x,label:v,place:w,off:$})=>{let b=o.box(a[w],d),M=$?`${v} (off)`:v,y=xi(M,(b.width-ps)/c);return h("g.step",{class:H({off:$}),role:"radio","aria-label":`${s}: ${M}`,"aria-checked":String(x===r),tabindex:x===r?0:-1,"data-field":i,"data-value":JSON.stringify(x)},h("rect",{...b,rx:6}),y.map((k,E)=>{let O=b.y+b.height/2+(E-(y.length-1)/2)*1.1*c;return h("text",{x:b.x+b.width/2,y:O},k)}))});return h("g",{class:e},h("text.lane",o.laneTitle(n),s),m,g)}var qe=([s,e])=>(s+e)/2,$n=s=>s.split(/(?<=\S\S) /);function xi(s,e){let t=[];for(let n of $n(s)){let o=`${t.at(-1)} ${n}`;t.length&&R(o)<=e?t[t.length-1]=o:t.push(n)}return t}var En=24,wi=20,An=400,pe=10,he=class{shapes=new Map;#e=new Map;constructor(e,{width:t,height:n},o){let i=e.nodes.length,r=Math.sqrt(t*n/Math.max(i,1));this.drawing=e,this.width=t,this.height=n,this.extent=o.constants.limits.canvas,this.smallestLit=o.smallestType,this.smallest=i<=8?o.smallestType:0,this.radius=_((i<=12?.14:.17)*r,4.5,Math.max(20,n/14)),this.radius=Math.max(this.radius,1.1*this.smallest),this.font=Math.max(8,this.smallest,.72*this.radius+2),this.margin={x:Math.max(En,this.radius+2),y:Math.max(En,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#t(i<=wi?Math.min(.85*r,.36*t):0)}#t(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=+(e>0),o=this.drawing.nodes.map(i=>{let{label:r,stretch:a}=this.sized(i.name,t);return{node:i,label:r,stretch:a*n}});this.margin.x+=Math.max(0,...o.map(({stretch:i})=>i));for(let{node:i,...r}of o)this.shapes.set(i.id,{...this.toPixels(i),...r});if(e)for(let i=0;i<30&&this.#s();i++);}#s(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[o,i]of e.entries())for(let r of e.slice(o+1)){let a=Math.max(0,Math.abs(i.x-r.x)-i.stretch-r.stretch),l=t-Math.hypot(a,i.y-r.y);if(l<.5)continue;let c=Math.atan2(r.y-i.y||.1,Math.sign(r.x-i.x)*(a+3));for(let[d,p]of[[i,-.5],[r,.5]]){let[{x:u,y:f},m]=[K(d,c,p*l),d.stretch+t/2];d.x=_(u,m,this.width-m),d.y=_(f,t/2,this.height-t/2)}n=!0}return n}sized(e,t){let n=Pe(e,t),o=R(n??"")*this.font;return{label:n,stretch:Math.max(0,o/2-.62*this.radius)}}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:o}=this;return{x:n.x+e/o[0]*(this.width-2*n.x),y:n.y+t/o[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:o}=this;return{x:Math.round(o[0]*_((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(o[1]*_((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[o,i]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[r,{stretch:a}]=[this.radius+n,e],l=r*o<=a*i,c=a*o+Math.sqrt(Math.max(0,r**2-(a*i)**2));return K(e,t,l?r/i:c)}curve(e,t,n="edge"){let o=`${e} ${t} ${n}`,i=this.#e.get(o)??this.route(e,t,n);return this.#e.set(o,i),i}route(e,t,n){let[o,i]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(o,this.loopDirection(e));let r=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!r&&e>t)return this.route(t,e,n).toReversed();let a=this.#n(o,i,r?Math.min(8+I(o,i)/12,30):0),l=K(Z(o,i,.5),G(o,i)+Math.PI/2,a),[c,d]=[o,i].map(p=>this.rim(p,G(p,l)));return[c,Z(c,l,2/3),Z(d,l,2/3),d]}loop(e,t){let n=1.5*this.radius+14,[o,i]=[-1,1].map(r=>this.rim(e,t+.5*r));return[o,K(o,t-.7,n),K(i,t+.7,n),i]}#n(e,t,n){if(this.drawing.edges.length>An)return n;let o=I(e,t),[i,r]=[(t.x-e.x)/o,(t.y-e.y)/o],a=Math.min(.7*o,9*this.radius),l=[];for(let f of this.shapes.values()){let m=((f.x-e.x)*i+(f.y-e.y)*r)/o,g=(f.y-e.y)*i-(f.x-e.x)*r,x=1.2*this.radius+f.stretch*Math.abs(r)+2;f!==e&&f!==t&&m>0&&m<1&&Math.abs(g)<a/2+x&&l.push({bulge:2*m*(1-m),aside:g,size:x})}let c=Z(e,t,.5),d=f=>{let[m,g]=[c.x-r*f/2,c.y+i*f/2],x=Math.max(0,-m,-g,m-this.width,g-this.height);for(let{bulge:v,aside:w,size:$}of l)x=Math.max(x,$-Math.abs(w-f*v));return x},[p,u]=[n,d(n)];for(let f=1;f<=16&&u>0;f++){let m=n+(f%2?1:-1)*Math.ceil(f/2)*(a/8);d(m)<u-1e-6&&([p,u]=[m,d(m)])}return p}nodeAt(e,t){let[n,o]=[null,this.radius+t];for(let[i,{x:r,y:a,stretch:l}]of this.shapes){let c=I(e,{x:_(e.x,r-l,r+l),y:a});c<=o&&([n,o]=[i,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,o=n.length>An?1:8,i=null;for(let r of n){let a=this.curve(...r);for(let l=0,c=a[0];l<o;l++){let d=xe(a,(l+1)/o),p=hs(e,c,d);p<=t&&([i,t]=[r,p]),c=d}}return i}handle(e){let[t,n]=[this.centre(e),this.loopDirection(e)],o=[...this.shapes.values()].filter(l=>l!==t),i=({x:l,y:c})=>Math.min(...[l,c,this.width-l,this.height-c].map(d=>5*d),...o.map(d=>hs({x:l,y:c},t,d)));return[1.3,-1.3,1.9,-1.9,2.5,-2.5,Math.PI].map(l=>this.rim(t,n+l,pe+5)).reduce((l,c)=>i(c)>i(l)+1?c:l)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[o,i]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),r=this.toPixels({x:o*this.extent[0],y:i*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>I(r,l)));a>t&&([e,t]=[r,a])}return e}loopDirection(e){let t=this.centre(e),o=[...this.shapes.values()].filter(a=>a!==t).map(a=>G(t,a)),[i,r]=[-Math.PI/2,-1/0];for(let a=0;a<16;a++){let l=(a-4)*Math.PI/8,{x:c,y:d}=this.rim(t,l,1.2*this.radius+16),p=Math.max(0,18-c,c+18-this.width,10-d,d+10-this.height),u=Math.min(1,...o.map(f=>1-Math.cos(f-l)));u-p/10>r+1e-6&&([i,r]=[l,u-p/10])}return i}};function bt(s){let{edges:e,directed:t}=s.drawing,[n,o]=["",""];for(let[i,r]of e){let a=s.curve(i,r);n+=Re(a),t&&i!==r&&(o+=we(a[3],G(a[2],a[3]),4+s.radius/2.6))}return h("g.edges",{class:H({crowded:e.length>60})},h("path.lines",{d:n}),h("path.heads",{d:o}))}function Tn(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let o=e.sender!==e.receiver&&!de(n,e.sender,e.receiver),i=Re(s.curve(e.sender,e.receiver));return h("path.lit-pair",{class:H({absent:o}),d:i})}function vt(s,e,t,n=0){let[o,{stretch:i}]=[s.radius+n,s.centre(e)],[r,a]=[2*(o+i),2*o];return h(`rect.${t}`,{x:-r/2,y:-o,width:r,height:a,rx:o})}var kt=(s,e)=>`translate(${se(s.centre(e))})`;function Mt(s,e,{palette:t,colours:n,unread:o,prefix:i}){let{drawing:r,font:a}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},c=n&&Oe({...t,positive:l[n.tone]},{...n,signed:!0});return r.nodes.map(({id:d,name:p})=>{let[{label:u},f,m]=[s.centre(d),n?.numbers[d],n?.labels[d]],g=c&&f!==void 0?c(f):null,x={selected:d===e,coloured:n,blank:n&&!g,"transformer-only":o?.has(d)};return h("g.node",{id:i&&`${i}-${d}`,"data-id":d,class:H(x),role:"img","aria-label":`${d===e?bi(r,d):`Node ${p}`}${m?`: ${m}`:""}`,transform:kt(s,d),style:g&&`--fill: rgb(${g.map(Math.round)}); --on: ${ce(g)?"#fff":"#000"}`},vt(s,d,"body"),u!==null&&h("text.inside",{"font-size":a.toFixed(1)},u),m?ms(s,d,m):u===null&&(r.nodes.length<=20||d===e)&&yi(s,d,d===e?24:10))})}function St(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:h("g.lit-node",{"data-id":t,transform:kt(s,t)},vt(s,t,"ring",4),(s.centre(t).label!==j(s.drawing,t)||s.font<s.smallestLit)&&ms(s,t,j(s.drawing,t),s.smallestLit)))}var On=s=>h("g.handle",{transform:`translate(${se(s)})`},h("circle",{r:pe}),h("path",{d:"M-5 0h10M0 -5v10"})),yi=(s,e,t)=>ms(s,e,W(j(s.drawing,e),t));function ms(s,e,t,n=s.smallest){let[{x:o,y:i},r]=[s.centre(e),Math.max(12,n)],[a,l]=[r*R(t)/2,s.radius+.6*r+2],c={x:_(0,a-o,s.width-a-o),y:i+l+r/2>s.height?-l:l};return h("text.below",{...c,"font-size":r},t)}var fs=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function bi(s,e){let t=fs(s,e).map(n=>j(s,n));return`Node ${j(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[zn,vi,ki]=[22,12,8],Ie=class extends he{constructor(e,{width:t,height:n},o){super(e,{width:t,height:n},o);let i=this.#e(Math.max(zn,this.smallest));for(let r=zn;r>=Math.max(vi,this.smallest)&&i.length>1;r--)i=this.#e(r);for(let r=Math.max(15,this.smallest);r>=Math.max(ki,this.smallest)&&i.length>1&&(i=this.#e(r),!(i.length*r*4.2<=n));r--);this.lineHeight=n/Math.max(i.length,1),this.shapes=new Map,i.forEach((r,a)=>{let l=r.reduce((u,f)=>u+2*(f.stretch+this.radius),0),c=a>0&&a===i.length-1,d=Math.min((t-l)/r.length,c?.6*this.font:2.5*this.font),p=c?d/2:(t-l-d*(r.length-1))/2;for(let{id:u,...f}of r){let m=f.stretch+this.radius;this.shapes.set(u,{x:p+m,y:(a+.5)*this.lineHeight,...f}),p+=2*m+d}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{id:o,name:i}of this.drawing.nodes){let r={id:o,...this.sized(i,8)},a=2*(r.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(r),n-=a}return t}route(e,t,n){let[o,i]=[this.centre(e),this.centre(t)],r=n==="other"||n==="apart"&&o.x<i.x,a=o.y===i.y?r?-1:1:Math.sign(i.y-o.y);if(e===t)return this.loop(o,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=o.y===i.y?1.33*l*(1-Math.exp(-Math.abs(i.x-o.x)/l/1.3)):l,[d,p]=[a,o.y===i.y?a:-a],u=(i.stretch+.5*this.radius)*Math.sign(o.x-i.x)*Math.exp(-Math.abs(o.x-i.x)/400),f={x:o.x,y:o.y+d*(this.radius+1)},m={x:i.x+u,y:i.y+p*(this.radius+1)};return[f,{...f,y:f.y+d*c},{...m,y:m.y+p*c},m]}loop({x:e,y:t},n){let o=Math.sign(n),[i,r]=[t+o*(this.radius+1),t+o*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:i},{x:e-3.5*a,y:r},{x:e+3.5*a,y:r},{x:e+a,y:i}]}handle(e){let{x:t,y:n,stretch:o}=this.centre(e),i=t+o+this.radius;return{x:Math.min(i,this.width-pe-1),y:n-this.radius-3}}};function Nn({edges:s,colours:e,title:t},n,o){let i=new Set(o.drawing.nodes.map(d=>d.id)),r={...o.drawing,edges:s.filter(d=>d.every(p=>i.has(p)))},a=r.reading_order?Ie:he,l=new a(r,{width:n.clientWidth,height:n.clientHeight},o),c=Mt(l,o.scene.selected,{colours:e,palette:o.palette});return S(n,h("svg.graph",{role:"group","aria-label":t||"Graph"},bt(l),c),h("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>S(n.children[1],St(l,o.lit))}}function Ln(s,e,t){let n=(e-s)/t||1,o=10**Math.floor(Math.log10(n)),i=o*([1,2,5].find(a=>a*o>=n)??10),r=Math.ceil(s/i-1e-9);return Array.from({length:Math.floor(e/i+1e-9)-r+1},(a,l)=>(r+l)*i)}function Pn({x:s,series:e,axes:t,log:n,range:o,mark:i,title:r},a,l){let[c,d,p]=[a.clientWidth,a.clientHeight,Math.max(13,l.smallestType)],u=L=>n?Math.log10(L):L,f=e.flatMap(({y:L})=>L),[m,g]=(o??[Math.min(...f),Math.max(...f)]).map(u),x=Ln(m,g,Math.max(2,d/p/4)).filter(L=>!n||Number.isInteger(L)),v=x.map(L=>q(n?10**L:L,8)),[w,$]=[0,p/2+1],b=e.map(({label:L,tone:le,dashed:ve})=>{let me=26+R(L)*p+10;w&&w+me>c&&([w,$]=[0,$+1.2*p]);let ke=w;return w+=me,h("g",{class:le},h("path.series",{d:`M${ke} ${$}h22`,"stroke-dasharray":ve&&"5 4"}),h("text.start",{x:ke+26,y:$},L))}),M=1.3*p+p*Math.max(0,...v.map(R))+8,[y,k,E]=[c-p,$+1.3*p,d-2.5*p],[O,C]=[s[0],s[s.length-1]],z=L=>M+(y-M)*(L-O)/(C-O||1),N=L=>E-(E-k)*(Math.max(m,Math.min(L,g))-m)/(g-m||1),Y=i===null?null:typeof i=="string"?Number(l.valueAt(i)):i;S(a,h("svg",{role:"img","aria-label":`${r||t[1]} against ${t[0]}`,"font-size":p},b,h("path.rules",{d:x.map(L=>`M${M} ${N(L)}H${y}`).join("")}),x.map((L,le)=>h("text.amount.end",{x:M-6,y:N(L)},v[le])),Ln(O,C,Math.max(2,c/p/6)).map(L=>h("text.amount",{x:z(L),y:E+.8*p},q(L))),h("text.amount",{x:(M+y)/2,y:d-.6*p},t[0]),h("text.amount",{transform:`translate(${.6*p} ${(k+E)/2}) rotate(-90)`},t[1]),h("path.mark",{d:Y===null?"":`M${z(Y)} ${k}V${E}`}),e.map(({y:L,tone:le,dashed:ve})=>h("path.series",{class:le,d:D(...L.map((me,ke)=>({x:z(s[ke]),y:N(u(me))}))),"stroke-dasharray":ve&&"5 4"}))))}var gs=.54,$t=18,Et=(s,e,t=4)=>s==="weights"||s==="difference"?P(e,t):q(e,t);function At({rows:s,columns:e,axes:t},n,{width:o,height:i},r){let[a,l]=[s.length,e.length],c=Math.max(a,l),d=Math.min(o/(c<=4?28:33),c<=8?i/10:14),p=Math.round(Math.max(c<=4?13:11,c<=8?r:0,d)),u=Math.max(6,Math.min(12,Math.floor(o/4.5/(p*gs)))),[f,m]=[s,e].map(N=>an(N,u)),[g,x]=[f,m].map(N=>p*Math.max(...N.map(R))),v=Math.max(13,r),[w,$]=t.map(N=>N?v+3:0),b=w+g+8;function M(N){let{channels:Y,top:L,signed:le}=n??{channels:0,top:0,signed:!1},ve=P(L,N??0).length+Number(le),me=N===null?Math.min(14,56/Y):ve*p*gs+6,ke=n?$t+Math.max(Y*me,26)+4:4,qs=Math.min((o-b-ke)/l,6*p),Is=$+p+5,Xt=m.some(Hs=>Hs.length>2&&Number.isNaN(Number(Hs)))&&x+3>Math.min(qs,(i-Is)/a),it=Xt?$+.72*x+12:Is,Ds=Xt&&!n?.6*x:0,es=Math.max(.5,Math.min(qs-Ds/l,(i-it-3)/a)),We=es>=12?Math.floor(es):es,ts=Math.round(b+Math.max(0,(o-b-l*We-ke-Ds)/2)),Vo=Math.round(it+Math.max(0,i-it-a*We)/3),Fs=ts+l*We+$t,Go=n?Fs+Y*me+3:ts+l*We+1;return{cell:We,left:ts,top:Vo,right:Go,above:it,slanted:Xt,outputLeft:Fs,outputColumn:me,outputDecimals:N}}let y=r?2.5*r:c<=4?40:26,k=Math.max(p+1,Math.min(c<=8?y:0,M(null).cell)),O=(c<=4?[4,2]:[2]).map(M).find(({cell:N})=>N>=k)??M(null),C=N=>Tt({...O,font:p},P(0,N))>=Math.max(9,r),z=(c<=4?[4,2]:c<=8?[2]:[]).find(C)??null;return{...O,down:a,across:l,font:p,axisFont:v,decimals:z,rowLabels:f,columnLabels:m,rowWidth:g,columnWidth:x}}var Tt=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*gs));var Ot=()=>[h("div.hatching"),h("canvas.cells"),h("canvas.outputs"),h("svg",{"aria-hidden":"true"},h("g.numbers"),h("g.names")),h("svg.layer.marks",{"aria-hidden":"true"})];function zt(s,e,t,n,o=null){let{down:i,across:r,left:a,top:l,cell:c,font:d}=e,p=Oe(n,t.scale),u=A(s,"canvas.cells");at(u,r,i,m=>t.isHatched(m)?null:p(t.cells[m]));let f=`left: ${a}px; top: ${l}px; width: ${r*c}px; height: ${i*c}px`;u.style.cssText=A(s,".hatching").style.cssText=f,s.style.fontSize=`${d}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),S(A(s,".numbers"),Mi(e,t,p),o)}function Mi(s,e,t){let{down:n,across:o,left:i,top:r,cell:a,decimals:l,axisFont:c}=s,[d,p]=[o*a,n*a],u=x=>Array.from({length:a>=9?x-1:0},(v,w)=>(w+1)*a);function f(x,v){let w=e.isHatched(v),$=w?e.printedIfHatched:e.printed(x,l??0);return Tt(s,$)<8&&Math.abs(x)>=10&&($=x.toExponential(0).replace("+","").replace("-","\u2212")),h("text.cell",{class:w?"masked":ce(t(x))?"on-dark":"on-light",x:i+(v%o+.5)*a,y:r+(Math.floor(v/o)+.5)*a,"font-size":Tt(s,$).toFixed(1)},$)}let m=[...u(o).map(x=>`M${i+x} ${r}v${p}`),...u(n).map(x=>`M${i} ${r+x}h${d}`)],g=`translate(${i-s.rowWidth-9-c/2} ${r+p/2}) rotate(-90)`;return[h("path.grid",{d:m.join(""),"stroke-width":a>=24?2:.6}),h("text.axis",{x:i+d/2,y:r-s.above+c/2+1},e.axes[1]),h("text.axis",{transform:g},e.axes[0]),h("g.cells",{},l!==null&&Array.from(e.cells,f))]}function Nt(s,e){let[t,n]=_n(s),o=a=>e<0||Math.abs(a-e)>=t,i=s.down-1,r=a=>a===i||a%t===0&&i-a>=t;return[s.rowLabels.map((a,l)=>(l===e||r(l)&&o(l))&&Cn(s,l,H({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&Rn(s,l,""))]}var _n=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.15*s:n+3].map(o=>Math.ceil(o/e)),Cn=({left:s,top:e,cell:t,rowLabels:n},o,i)=>h("text.name.receiver",{class:i,x:s-6,y:e+(o+.5)*t},n[o]),Rn=({left:s,top:e,cell:t,font:n,slanted:o,columnLabels:i},r,a)=>h("text.name",{class:`${a} ${H({slanted:o})}`.trim(),transform:`translate(${s+(r+.5)*t} ${e-(o?7:3+n/2)}) rotate(${o?-45:0})`},i[r]);function Lt(s,e,t,n,o){let{down:i,across:r,left:a,top:l,cell:c,right:d}=s,[p,u]=_n(s),f=Math.max(c-3,7),[m,g]=[a+(n+.5)*c-f/2,l+(t+.5)*c-f/2];return[h("g",{},e>=0&&h("rect.selected-row",{x:a-1,y:l+e*c-.5,width:d-a+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2})),h("g",{},t>=0&&p>1&&Cn(s,t,"lit"),n>=0&&u>1&&Rn(s,n,"lit")),o&&t>=0&&h("rect.lit-line",{x:a,y:l+t*c,width:r*c,height:c}),o&&n>=0&&h("rect.lit-line",{x:a+n*c,y:l,width:c,height:i*c}),!o&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(x=>h(`rect.${x}`,{x:m,y:g,width:f,height:f,rx:2}))]}function Ge({left:s,top:e,cell:t,down:n,across:o},{x:i,y:r}){let[a,l]=[Math.floor((r-e)/t),Math.floor((i-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<o&&a<n?l:-1]}function qn(s,e,t){let{rows:n,columns:o,row_ids:i,column_ids:r,sets:a}=s,l=Me(s.cells),c=[s.top===null?l:[s.top]],d={rows:n,columns:o,cells:l,axes:s.axes,printed:P,printedIfHatched:"",scale:s.weights?lt(c,o.length):je(c),isHatched:b=>Number.isNaN(l[b])},p=At(d,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||S(e,h("div.plot",{},Ot()));let u=A(e,".plot"),f=i?.indexOf(t.scene.selected??-1)??-1;A(u,"canvas.outputs").hidden=!0,zt(u,p,d,t.palette),S(A(u,".names"),Nt(p,f));let m=[-1,-1],g=a?.map(b=>Number(t.valueAt(b))),x=b=>a&&t.change(a.reduce((M,y,k)=>B(M,y,b[k]),t.scene));u.onpointermove=b=>{let[M,y]=m=Ge(p,Q(b,u));i&&t.point(M<0?null:{receiver:i[M],sender:r?.[y]??null}),w()},u.onpointerleave=()=>{m=[-1,-1],w()},u.onclick=b=>{let[M,y]=m=Ge(p,Q(b,u));M>=0&&y>=0&&x([M,y]),M>=0&&i&&t.select(i[M],r?.[y]??null)},u.onkeydown=b=>{let M={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[b.key];!g||!M||(b.preventDefault(),x(g.map((y,k)=>Math.max(0,Math.min(y+M[k],[n,o][k].length-1)))))};let v=`${s.title||"Matrix"} of ${n.length} rows and ${o.length} columns`;Object.assign(u,{role:a?"application":"img",ariaLabel:v,tabIndex:a?0:-1});function w(){let{lit:b}=t,M=[i?.indexOf(b?.receiver??-1)??-1,r?.indexOf(b?.sender??b?.receiver??-1)??-1],[y,k]=m.includes(-1)?M:m,{left:E,top:O,cell:C}=p;S(A(u,".marks"),Lt(p,f,y,k,m.includes(-1)&&(b?.sender===null||!r)),g&&h("rect.selected-row",{x:E+g[1]*C,y:O+g[0]*C,width:C,height:C,rx:3,"stroke-width":3}))}function $(){let[b,M]=m.includes(-1)?g??m:m;if(!(b in n&&M in o))return"";let y=l[b*o.length+M];return`${[n[b],o[M]].map((E,O)=>`${s.axes[O]} ${E}`.trim()).join(", ")}: ${Number.isNaN(y)?"masked":P(y)}`}return{light:w,readout:$}}var Si=5e3,$i=5,In=new WeakMap;function Dn(s,e,t){e.firstChild||S(e,h("div.replay"));let n=A(e,".replay"),o=In.get(n)??new xs(n,t,s);In.set(n,o),o.show(s)}var Pt=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),xs=class{#e=null;#t=0;#s=Pt("");#n=Pt("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,S(e,h("div.nodes-and-lines"),h("div.player")),e.addEventListener("click",o=>{o.target instanceof HTMLButtonElement&&(this.#t?this.#a():this.#l())}),e.addEventListener("input",o=>{this.#r(),this.#c(Number(o.target.value))}),e.addEventListener("change",()=>this.#a())}get#o(){return this.part.captions.length-1}get#i(){return _(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#o)}show(e){this.part=e,[this.#s,this.#n]=[Pt(e.levels),Pt(e.guesses)],this.#o||(this.#r(),this.#e=null),this.#d()}#l(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#o/$i):1;this.#t=setInterval(()=>{if(!this.element.isConnected)return this.#r();this.#c(this.#i+t),this.#i===this.#o&&this.#a()},Si*t/this.#o),this.#c(this.#i===this.#o?0:this.#i)}#r(){clearInterval(this.#t),this.#t=0}#a(){let e=this.#i;this.#r(),this.#e=null,this.board.change(B(this.board.scene,this.part.step,e),this),this.#d()}#c(e){this.#e=e,this.#d()}#d(){let{part:e,board:t,element:n}=this,[o,i,r]=[this.#i,this.#o,e.places.length];S(A(n,".player"),i>0&&[h("div.buttons",{},T("play",this.#t?"Pause":"Play",{class:"primary"}),h("input",{type:"range","aria-label":"Training step",min:0,max:i,value:o})),h("b.step",{},`Step ${o}`)],h("p.told",{},e.captions[o]));let a=A(n,".nodes-and-lines"),[l,c]=[a.clientWidth,a.clientHeight],d=Math.max(13,t.smallestType),p=_(Math.sqrt(l*c/r)/9,4,14),[u,f,m]=[1.6*p,1.6*d,t.constants.limits.canvas],g=e.places.map(([$,b])=>({x:u+$/m[0]*(l-2*u),y:f+u+b/m[1]*(c-f-2*u)})),x=2*e.pairs.length,v=this.#s.subarray(o*x,(o+1)*x),w=i?this.#n.subarray(o*r,(o+1)*r):e.classes;S(a,h("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[o]}`,"font-size":d},h("text.start",{x:0,y:.7*d},"Class A: circles"),h("text.end",{x:l,y:.7*d},"Class B: squares"),i>0&&h("text.wrong",{x:l/2,y:.7*d},"red: wrong"),h("g.pairs",{class:e.tone},i?Ai(e,g,v,p):Ei(e,g)),g.map(($,b)=>Ti(e,b,$,w[b],p))))}},Ei=({pairs:s,classes:e},t)=>[!1,!0].map(n=>h("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([o,i])=>e[o]!==e[i]===n).map(([o,i])=>D(t[o],t[i])).join("")}));function Ai({pairs:s},e,t,n){let o=new Map;return t.forEach((i,r)=>{let a=s[r>>1],[l,c]=[e[a[r%2]],e[a[1-r%2]]],[d,p]=[G(c,l)+Math.PI/2,.4+n*i/255],u=[p,-p].map(f=>K(l,d,f));o.set(i,`${o.get(i)??""}${D(c,...u)}Z`)}),[...o].map(([i,r])=>h("path.wedge",{d:r,"fill-opacity":Math.min(.85,.2+i/200).toFixed(2)}))}function Ti(s,e,t,n,o){let[i,r]=[s.labelled[e],s.classes[e]],[a,l]=i?[r,1.25*o]:[n,o];return h("rect.guess",{class:H({labelled:i,wrong:a!==r}),transform:`translate(${se(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var Oi={bars:Mn,flow:Sn,graph:Nn,lines:Pn,matrix:qn,replay:Dn},_t=class{#e=[];#t=te();constructor(e,t,n){this.board=e,this.element=t,this.name=n,S(t,h("header",{},h("p.title"),h("div.buttons")),h("div.parts"),h("footer",{},h("p.hint"))),this.buttons=new ge(e,A(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",o=>{let{id:i,field:r,value:a}=J(o,"[data-id], [data-field]")?.dataset??{};r&&a?e.change(B(e.scene,r,JSON.parse(a))):i&&e.select(Number(i))}),t.addEventListener("pointerover",o=>{let i=J(o,"[data-id]")?.dataset.id;o.pointerType==="mouse"&&e.point(i?{receiver:Number(i),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,o=A(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:i,height:r}=e.fit.sizeOf(o),a=[n,i,r,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#t(a,()=>{S(A(t,".title"),h("h2",{class:n.tone},n.title),h("span.reads",{},n.caption)),o.classList.toggle("stacked",n.stacked),S(o,n.parts.map(zi)),this.#e=n.parts.map((l,c)=>{let d=o.children[c].querySelector(".stage");return d?Oi[l.kind](l,d,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);S(A(this.element,"footer .hint"),e||this.figure.hint)}};function zi(s){return s.kind==="text"?h("p.text",{class:s.style},s.style==="formula"?re(s.text):s.text):h("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},h("h3",{class:"tone"in s&&s.tone},re(s.title,!1)),h("div.stage",{"data-kept":s.kind}))}var Fn=12,Ni={queries:"query",keys:"key",values:"value"},ws=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function Ct({origin:s,width:e,height:t},n){let o=D({x:0,y:s.y},{x:e,y:s.y})+D({x:s.x,y:0},{x:s.x,y:t}),i=s.x>e/2;return[h("path.axes",{d:o}),h("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),h("text.axis",{class:i?"end":"start",x:s.x+(i?-6:6),y:9},n[1])]}function Ue({board:s,numbers:e},t,n,o,i){let r=s.constants.limits.magnitude,a=l=>fn(s.drawingWithVectors,n,o,t.moved(i,l).map(c=>Math.max(-r,Math.min(c,r))));return{name:`${e.names[o]}\u2019s ${Ni[n]}`,reading:$e(i),id:e.ids[o],at:t.at(i),move:e.typed&&s.may("numbers")?a:null}}function De({numbers:s,i:e,sides:t}){let[n,o]=[s.ids.map((r,a)=>a),s.ids.length];if(o<=Fn)return n;let i=r=>Math.max(...t.map(a=>s.sides[a].weights[e*o+r]));return[...new Set([e,...n.toSorted((r,a)=>i(a)-i(r)).slice(0,5)])]}function Rt(s,e){let t=ws(s),n=e.reduce((i,{x:r})=>i+r,0)/e.length,o=new Ce(s.size,e.map(i=>({...i,width:16,height:16})));return({x:i,y:r},a,l,c="")=>{let d=W(l,16),p=R(`${d} ${c}`)*t,[u,f]=[p/2+(a==="query"?19:12),t/2+10],m=[[u,0],[-u,0],[0,-f],[0,f],[u,-f],[-u,f],[-u,-f],[u,f]],g=Math.sign(i-n)||1,x=o.place(m.map(([v,w])=>({x:i+g*v,y:r+w})),p,t);return h("text.label",{class:a,x:x.x.toFixed(1),y:x.y.toFixed(1),"font-size":t.toFixed(1)},d,h("tspan.number",{},c&&` ${c}`))}}var Fe=({numbers:s,i:e},{id:t,at:n})=>h("circle.dot",{class:H({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=Fn?7.5:4.5});var Hn={x:46,y:28},Ae=(s,e)=>s.reduce((t,n,o)=>t+n*e[o],0),ye=(s,e,t)=>s.map((n,o)=>n+t*e[o]);function ys(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function Wn(s,e){let t=l=>e?ye(l,e,-Ae(l,e)):l,n=s[0].map(()=>0),o=s.reduce((l,c)=>ye(l,c,1/s.length),n),i=s.map(l=>t(ye(l,o,-1))),r=[1,2].map(l=>ys(t(n.map((c,d)=>1.5+Math.sin(l*d))))),a=r[0]??r[1]??n;for(let l=0;l<40;l++)a=ys(i.reduce((c,d)=>ye(c,d,Ae(d,a)),n))??a;return a}function qt(s,e){let t=o=>s[0].map((i,r)=>+(r===o));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&ys(e))??Wn(s,null);return[n,Wn(s,n)]}var He=class{constructor(e,t,{width:n,height:o}){let[i,r]=e.map(u=>[0,...t.map(f=>Ae(f,u))]),[a,l]=[i,r].map(u=>Math.max(...u)-Math.min(...u)),[c,d]=[i,r].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*Hn.x)/a,(o-2*Hn.y)/l);this.axes=e,this.width=n,this.height=o,this.zoom=Math.max(a,l)<1e-6?o/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:o/2+d*this.zoom}}at(e){let[t,n]=this.axes.map(o=>Ae(e,o)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),o=ye(e,this.axes[0],(t.x-n.x)/this.zoom);return ye(o,this.axes[1],(n.y-t.y)/this.zoom).map(i=>bs(i,this.zoom))}serves(e,t){let n=({x:i,y:r})=>Math.min(i,r,this.width-i,this.height-r)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(i=>n(this.at(i)))}};function bs(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function jn(s){let e=s.toSorted((n,o)=>n.x-o.x||n.y-o.y);function t(n){let o=[];for(let i of n){for(;o.length>1;o.pop()){let[r,a]=o.slice(-2);if((a.x-r.x)*(i.y-r.y)>(a.y-r.y)*(i.x-r.x))break}o.push(i)}return o.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var vs=class{constructor(e,t,n,o){let[i,r]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(r-i),o||r===i?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(r-i+2*a),this.zero=t+(a-i)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(o=>this.at(o)>this.left+8&&this.at(o)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function Kn(s){let{board:e,numbers:t,i:n,sides:o,size:i,steady:r}=s,[{scoring:a,scores:l},c]=[t.sides[o[0]],t.ids.length],d=[...ee(l,n,c)],p=a.rule==="gat"?a:null,[u,f]=p?[p.receivers[n],p.senders.map(z=>p.receivers[n]+z)]:[0,d],[m,g]=[ws(s),Math.min((i.height-18)/c,64)],x=t.names.map(z=>Pe(z,.22*i.width/m)??z[0]),v=Math.max(...x.map(R))*m+12,w=[u,...f,...d],$=r(new vs(w,v,i.width-3.6*m,t.typed),[w]),b=(i.height-18-c*g)/2,[M,y]=[g>=m?d.map((z,N)=>N):De(s),_(g/3.5,1,12)],k=e.constants.limits.magnitude,E=d.map((z,N)=>({name:`Score for ${t.names[N]}`,reading:p?`LeakyReLU(${q(u,2)} + ${q(p.senders[N],2)}) = ${q(z,2)}`:q(z),id:t.ids[N],at:{x:$.at(z),y:b+(N+.5)*g},move:t.typed&&e.may("numbers")?Y=>mt(e.drawing,"scores",n,N,_(bs((Y.x-$.zero)/$.zoom,$.zoom/3),-k,k)):null})),O=(z,N,Y)=>h(`path.bars.${z}`,{d:E.map(({at:L},le)=>D(...Y(le).map(ve=>({x:$.at(ve),y:L.y+N})))).join(""),"stroke-width":p?y/1.5:y});return{title:"Who matches",formula:{typed:"score, as typed",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":E[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:E,content:[h("path.axes",{d:D({x:$.zero,y:b},{x:$.zero,y:b+c*g})}),h("text.axis",{x:$.zero,y:b+c*g+9},"0"),p&&O("selected",-y/3,()=>[0,u]),O("plain",p?y/3:0,z=>[u,f[z]]),h("g",{},E.map(z=>Fe(s,z))),M.map(z=>[h("text.label.end",{class:z===n?"selected":"",x:v-8,y:E[z].at.y,"font-size":m},x[z]),h("text.number.end",{x:i.width-2,y:E[z].at.y,"font-size":m},P(d[z],Math.abs(d[z])<1e3?2:0))])]}}function Bn(s){let{numbers:e,i:t,sides:n,size:o,steady:i}=s,{scoring:r,scores:a}=e.sides[n[0]];if(r.rule!=="dot")return Kn(s);let[{keys:l},c,d]=[r,r.queries[t],e.ids.length],p=l.map(k=>c.map(E=>E*Ae(k,c)/Ae(c,c)||0)),u=[c,...l,...p],f=i(new He(qt(l,c),u,o),u),m=Ue(s,f,"queries",t,c),g=l.map((k,E)=>Ue(s,f,"keys",E,k)),[{origin:x},v,w]=[f,m.at,De(s)],[$,b]=[G(x,v),o.width+o.height],M=Rt(s,[v,...g.map(({at:k})=>k)]),y=c.length>2;return{title:"Who matches",formula:`score = query \xB7 key${r.scaled?` / \u221A${c.length}`:""}`,hint:y?`${c.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${m.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[m,...g],content:[Ct(f,y?["along the query","widest spread"]:["",""]),h("path.query-line",{d:D(K(x,$,-b),K(x,$,b))}),h("path.shadows",{d:w.map(k=>D(g[k].at,f.at(p[k]))).join("")}),h("g.query",{},h("circle.grip",{cx:v.x,cy:v.y,r:m.move?15:0}),h("path.line",{d:D(x,K(v,$,-Math.min(9,I(x,v))))}),h("path.head",{d:we(v,$,13)}),w.map(k=>h("circle.head",{cx:f.at(p[k]).x,cy:f.at(p[k]).y,r:3.5}))),h("g",{},g.map(k=>Fe(s,k))),M(v,"query",m.name.length>16?"query":m.name),w.map(k=>M(g[k].at,"",e.names[k],P(a[t*d+k],2)))]}}var Vn=12,Ye={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function Gn(s){let{board:e,canvas:t}=s;function n(r,a,l){let{nodes:c}=e.drawing,{x:d,y:p}=s.layout.centre(r),u=X(e.drawing,s.link?.target??r),f=c[(u+a.x+a.y+c.length)%c.length];s.link?(s.link.target=f.id,s.light(),e.notes.say(`Link to ${f.name}?`)):l?s.movable&&s.moveNodeTo(r,{x:d+Vn*a.x,y:p+Vn*a.y}):e.select(f.id)}function o(r){let a=fs(e.drawing,r),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(r,l),e.notes.say(l===null?"No edge picked":`Edge ${fe(e.drawing,l,r)}`)}function i(r,a){let{selected:l}=e.scene,c=Ye[r];if(r.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,a);let d=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:d,enter:d," ":d,escape:()=>e.select(l),e:()=>o(l),r:p,f2:p,delete:u,backspace:u}[r.toLowerCase()]}t.addEventListener("keydown",r=>{let a=r.ctrlKey||r.metaKey||r.altKey?void 0:i(r.key,r.shiftKey);a&&(r.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",r=>{r.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}var Li={mouse:14,touch:24},Pi=6,Je=class{#e=[];#t=null;#s=null;#n=null;#o=null;#i="";#l=te();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let o=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;S(t,h("header"),h("div.stage",{},h("div.plane",{tabindex:0,role:"application","aria-label":o},h("svg.drawn",{"aria-hidden":"true"}),h("svg.layer.over",{"aria-hidden":"true"}))),h("footer",{},h("p.hint"))),this.plane=A(t,".plane"),ie(t,{side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#d(),this.#h()}draw(){let{board:e,element:t}=this,{numbers:n,sides:o,headings:i}=e.display,[{selected:r,view:a},l]=[e.scene,e.fit.sizeOf(this.plane)],c=!!(this.#s?.dragging||this.#o),d=[n,r,String(o),a.plane_side,a.messages,c,e.may("numbers")];this.#l([...d,l.width,l.height,e.font,e.smallestType,a.arithmetic],()=>{let p=n?.ids.indexOf(r??-1)??-1,u=o.length>1&&n?.shared===!1,f=(g,x)=>{let v=this.#n,w=v?.constructor===g.constructor&&(c||v.serves(g,x));return this.#n=w?v:g},m=n&&p>=0&&this.pictureOf({board:e,numbers:n,i:p,sides:u?[a.plane_side]:o,size:l,steady:f});this.#e=m?m.marks:[],this.#i=m?m.hint:"",S(A(this.plane,".drawn"),m&&m.content),S(A(t,"header"),m&&h("p.title",{},h("h2",{},m.title),h("span.reads",{},(e.page.whole||a.arithmetic)&&m.formula)),u&&T("side",`${i[a.plane_side].title} \u21C4`,{class:["gat","transformer"][a.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#r:void 0,n=this.#e.filter(({id:r})=>r===(e?.sender??e?.receiver));S(A(this.plane,".over"),n.map(({at:r})=>h("circle.ring",{cx:r.x,cy:r.y,r:12})),t&&h("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let o=this.#e.find(({name:r})=>r===this.#s?.name)??t??n.at(-1),i=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");S(A(this.element,".hint"),o?`${o.name}: ${o.reading}${i||""}`:this.#i)}get#r(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#a(e){let[t,n]=[Q(e,this.plane),Li[e.pointerType==="mouse"?"mouse":"touch"]];return this.#e.filter(({at:i})=>I(i,t)<=n).toSorted((i,r)=>I(i.at,t)-I(r.at,t))[0]}#c(e,t){let{width:n,height:o}=this.board.fit.sizeOf(this.plane);return e.move?.({x:_(t.x,4,n-4),y:_(t.y,4,o-4)})}#d(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",o=>{let[i,r]=[this.#a(o),Q(o,t)];if(!i||o.button!==0||!o.isPrimary)return;let a={x:i.at.x-r.x,y:i.at.y-r.y};this.#s={name:this.#t=i.name,from:r,offset:a,dragging:!1},t.setPointerCapture(o.pointerId)}),t.addEventListener("pointermove",o=>{let[i,{x:r,y:a}]=[this.#s,Q(o,t)],l=i?this.#r:this.#a(o);if(!i){t.style.cursor=l?l.move?"grab":"pointer":"";let d=e.scene.selected;return e.point(l&&d!==null?{receiver:d,sender:l.id}:null)}i.dragging||=I(i.from,{x:r,y:a})>3;let c=i.dragging&&l&&this.#c(l,{x:r+i.offset.x,y:a+i.offset.y});c&&e.drag(c,i)});for(let o of["pointerup","pointercancel"])t.addEventListener(o,()=>{let[i,r]=[this.#s,this.#r];this.#s=null,i?.dragging?e.drop():i&&r&&o==="pointerup"&&e.select(r.id)});t.addEventListener("pointerleave",()=>e.point(null));let n=o=>this.#s&&this.#r?.move&&o.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#h(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[o,i]=[this.#r,Ye[n.key]];if(!(!o||n.ctrlKey||n.metaKey||n.altKey)){if(i){let r=Pi*(n.shiftKey?5:1),a=this.#c(o,{x:o.at.x+r*i.x,y:o.at.y+r*i.y});a&&e.edit(a,"",this.#o??={})}else if(n.key==="Enter"){let r=this.#e.indexOf(o)+(n.shiftKey?-1:1);this.#t=this.#e.at(r%this.#e.length)?.name??null,this.#o=null,this.draw()}else if(n.key===" ")e.select(o.id);else return;n.preventDefault(),e.notes.say(`${this.#r?.name}: ${this.#r?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#o=null,this.draw()})}};var It=["gat","transformer"];function Un(s){let{board:e,numbers:t,i:n,sides:o,size:i,steady:r}=s,[{values:a},l]=[t.sides[o[0]],t.ids.length],c=r(new He(qt(a,null),a,i),a),d=a.map((y,k)=>Ue(s,c,"values",k,y)),p=o.flatMap(y=>{let k=t.sides[y].outputs[n];return k?[{side:y,at:c.at(k)}]:[]}),u=Rt(s,[...d,...p].map(({at:y})=>y)),f=ee(t.sides[o[0]].weights,n,l),m=e.scene.view.messages>=3&&p.length>0;function g(y){let k=d.filter((O,C)=>t.sides[y].mask[n*l+C]).map(({at:O})=>O),E=k.length>0&&t.revealed[n]>=U.mask;return h("path.hull",{class:It[y],d:E?`${D(...jn(k))}Z`:""})}let x=y=>d.map(({at:k},E)=>f[E]>.004&&h("path.pull",{d:D(k,y),"stroke-width":(.6+8*f[E]).toFixed(1)}));function v(){let y=a[0].map(()=>0);return a.map((k,E)=>{let[O,C]=[c.at(y),c.at(y=ye(y,k,f[E]))],z=we(C,G(O,C),Math.min(10,I(O,C)/2));return f[E]>0&&[h("path.line",{d:D(O,C)}),h("path.head",{d:z})]})}let w=a[0].length,$=o.some(y=>!ee(t.sides[y].mask,n,l).includes(1)),b=p.length>1&&I(p[0].at,p[1].at)<.5,M=e.display.headings.map(({title:y})=>o.length>1?y:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?$?"With nobody to read, the output is 0.":m?"The messages, laid end to end from 0, reach the output.":w>2?`${w} channels, projected onto the values\u2019 two principal components.`:`${d[0].move?"Drag a value. ":""}An output stays among the values that it reads.`:"",marks:d,content:[Ct(c,w>2?["first component","second"]:t.typed?e.drawing.channels:[]),o.toReversed().map(g),h("g.mixing",{class:It[o[0]]},p.length>0&&(m?v():x(p[0].at))),h("g",{},d.map(y=>Fe(s,y))),h("g",{},p.toReversed().map(({side:y,at:k})=>h("path.output",{class:It[y],d:`M${se(k)}${b&&y?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:y,at:k})=>u(k,It[y],M[y])),De(s).map(y=>u(d[y].at,y===n?"selected":"",t.names[y]))]}}function Dt(s,e,t){let{drawing:n}=s;if(!s.may("edges")||X(n,e)<0||X(n,t)<0)return;let o=fe(n,e,t);de(n,e,t)?s.edit(dn(n,e,t),`Deleted edge ${o}`):s.edit(ut(n,e,t),`Added edge ${o}`)}function Ft(s,e,t,n,o){let i=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,r=X(i,t),a=e==="scores"?X(i,n):n;if(r<0||a<0)return;let l=Ze(i,e,t,n),c=ln(o,s.constants.limits.magnitude);typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${i[e][r][a]}.`):s.edit(mt(i,e,r,a,c),`${l} is ${c}`)}function Ze(s,e,t,n){let o=j(s,t),i={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return i?`${i} of node ${o}, entry ${n+1}`:`Score for receiver ${o}, sender ${j(s,n)}`}function Qe(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())?e:null}function Xe(s,e,t){s.may("numbers")&&s.ask(e,t)}var ks=["gat","transformer"],Ht=8,_i=3,Ms=48,Wt=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function Yn(s,e,t,n,o){let{ids:i}=e,[r,a,l]=[i.indexOf(t),i.length,s.drawing.reading_order];return r<0||Number.isNaN(e.sides[0].weights[r*a])?[]:n.flatMap((c,d)=>i.flatMap((p,u)=>{let{mask:f,weights:m}=e.sides[c],g=d>0&&!e.sides[0].mask[r*a+u];if(!f[r*a+u]||!s.shapes.has(p)||d>0&&!l&&!g)return[];let x=o&&a<=Ht?"apart":d>0&&l?"other":"edge",v=s.curve(p,t,x);return{sender:p,j:u,side:c,weight:m[r*a+u],curve:v,unread:g}}))}function Jn(s,e,t,n){let[o,i]=[e.ids.length<=Ht,s.drawing.reading_order],r=n.filter(({unread:d})=>o||i||!d),a=[0,1].flatMap(d=>r.filter(p=>p.side===d).toSorted((p,u)=>u.weight-p.weight).slice(0,o?1/0:_i)),l=Ss(s,t),c=Math.max(13,s.smallest,(i?.72:.85)*s.font);return[h("g",{},r.map(({sender:d,side:p,weight:u,curve:f,unread:m})=>Zn(f,Wt(s,e,u),d!==t&&!i,{class:`${ks[p]} ${H({dashed:m&&!i})}`,"data-sender":d,"data-receiver":t}))),r.map(d=>{if(!a.includes(d))return null;let p=Wt(s,e,d.weight)/2+.6*c,u=Ci(s,d.curve,p,c,d.sender===t),{x:f,y:m,clear:g}=l.place(u,2.2*c,c),x={class:ks[d.side],x:f,y:m,"font-size":c.toFixed(1)};return(g||o)&&h("text.weight-label",x,P(d.weight,2))})]}function Ss(s,e){let[t,n]=[2*s.radius,2*pe];return new Ce(s,[...[...s.shapes.values()].map(({x:o,y:i,stretch:r})=>({x:o,y:i,width:t+2*r,height:t})),{...s.handle(e),width:n,height:n}])}function Ci(s,e,t,n,o){if(s.drawing.reading_order&&!o){let[{x:a,y:l},c]=[e[0],Math.sign(e[0].x-e[3].x)||1],d=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[c,-c].map(u=>({x:a+u*(t+.7*n),y:l+p*d})))}let i={x:s.width/2,y:s.height/2+.1},r=o?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>r.map(l=>{let[c,d]=[xe(e,l),G(xe(e,l-.02),xe(e,l+.02))],p=Math.sin(G(c,o?e[0]:i)-d)>0?1:-1;return K(c,d-a*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(d)))}))}function Zn([s,e,t,n],o,i,r){let[a,l]=[G(t,n),5+1.25*o],c=i?K(n,a,-.8*l):n,d=i?K(t,a,-.4*l):t;return h("g.weight",r,h("path.line",{d:Re([s,e,d,c]),"stroke-width":(I(s,n)>2*o+20?o:.4+.6*o).toFixed(2)}),h("path.head",{d:i?we(n,a,l):""}))}function Qn(s,e,t,n){let[{ids:o},{mask:i,weights:r}]=[e,e.sides[n]],a=o.length;if(a>Ms)return null;let l=[],c=new Map;for(let p=0;p<a*a;p++){let[u,f]=[Math.floor(p/a),p%a],[m,g,x]=[o[u],o[f],f*a+u];if(a<=Ht&&m!==t&&i[p]&&r[p]>=0){let[v,w]=[s.curve(g,m,"apart"),Wt(s,e,r[p])];l.push(Zn(v,w,u!==f,{"data-sender":g,"data-receiver":m}))}else if(a>Ht&&u<f&&(i[p]||i[x])){let v=(r[p]+r[x])/(i[p]+i[x]),w=Math.round(4*Wt(s,e,v)-2)/4;w>0&&c.set(w,(c.get(w)??"")+Re(s.curve(g,m)))}}let d=[...c].map(([p,u])=>h("path.line",{d:u,"stroke-width":p}));return h("g.other-rows",{class:ks[n]},l,h("g.weight",{},d))}var $s=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],Ri=1100,qi=5,jt=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),o=(n-t)/Ri;this.now=_(e,this.now-o,this.now+o),this.onTick(),this.now!==e&&this.#t(e,n)})}};function Xn(s,e,t,n,o){if(!o||!n.length)return null;let{values:i,outputs:r}=e.sides[n[0].side],a=r[e.ids.indexOf(t)];if(!a)return null;let[l,c,d]=[1,2,3].map(w=>_(o-w,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[f,m]=[Ss(s,t),Math.max(13,s.smallest,.8*s.font)],g=n.toSorted((w,$)=>$.weight-w.weight).slice(0,qi);function x(w,$,b){let M=R(b)*m,[y,k]=[$+M/2+3,$+.65*m],O=[[0,-k],[y,0],[-y,0],[0,k],[0,-k-m],[0,k+m]].map(([N,Y])=>({x:w.x+N,y:w.y+Y})),{x:C,y:z}=f.place(O,M,m);return h("text.message-label",{x:C,y:z,"font-size":m.toFixed(1)},b)}let v=n.map(w=>{let $=Z(xe(w.curve,.08+.5*c),p,d),b=u*Math.sqrt(1+(w.weight-1)*l),M=i[w.j],y=[$e(M),`${P(w.weight,2)} \xD7 ${$e(M)}`,$e(M.map(k=>k*w.weight))][Math.min(Math.round(o),3)-1];return h("g",{opacity:d<1?1:0},h("circle.message",{cx:$.x,cy:$.y,r:Math.max(b,2)}),d<.5&&g.includes(w)&&x($,b,y))});return h("g",{class:n[0].side?"transformer":"gat"},v,d===1&&x(p,s.radius+p.stretch,`output ${$e(a)}`))}var Te=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function eo(s){let{drawing:e,store:t}=s;if(s.lockable&&!s.unlocked)return[Te("Unlock",()=>s.unlock(!0))];let n={disabled:e.nodes.length<2},o=(a,l,c)=>Te(a,()=>s.restore(c),{"aria-label":l,title:l,disabled:!t[c].length}),i=[Te("Connect all",()=>s.edit(xn(e),"Connected all nodes"),n),Te(e.directed?"Make undirected":"Make directed",()=>s.edit(wn(e),"Changed the edges\u2019 direction")),...s.connection?[Te("Tidy",()=>s.ask("tidy"),n)]:[],Te("Clear",()=>s.edit(yn(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&t.past.length+t.future.length>0?[o("\u21B6","Undo","past"),o("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:i}]:[],...s.lockable?[Te("Lock",()=>s.unlock(!1))]:[]]}function to(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:o,picked:i,scene:r}=e,a=s.sendsMessages?r.view.messages:0;if(a)return[h("div.picked",{},s.editor&&[T("earlier","Back"),T("later","Next",{class:"primary",disabled:a===$s.length}),T("stop","Close")]),h("p.hint.message-step",{role:"status"},$s[a-1])];let l=Ii(s),d=s.editor&&s.touched&&r.selected!==null&&!i,[p,u]=[e.may("nodes"),e.may("edges")],f=n.some(({side:x})=>x===1)&&s.sides.length>1,[m,g]=e.display.headings.map(({title:x})=>x);return[h("div.picked",{},s.editor&&s.sendsMessages&&T("later","Send the messages"),h("span.key",{},f&&!(s.sendsMessages&&d)&&[h("span.gat",{},h("i"),m)," ",o.reading_order?h("span.transformer",{},h("i"),g):h("span.transformer",{},h("i.dashed"),`${g} only`)]),d&&u&&T("link","Link",{"aria-pressed":String(s.link!==null)}),d&&p&&T("rename","Rename"),d&&p&&T("delete","Delete",{"aria-label":`Delete node ${j(o,r.selected)}`}),s.editor&&t&&u&&T("delete",`Delete edge ${W(fe(o,...t),20)}`)),h("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||Di(s))]}function Ii({board:s,sides:e,link:t}){let{numbers:n,panels:o}=s.display;if(!n||!s.pointed||t||o.includes("heatmaps"))return"";let{receiver:i,sender:r}=s.pointed,a=r===null?[s.scene.selected,i]:[i,r],[l,c]=a.map(g=>n.ids.indexOf(g??-1));if(l<0||c<0)return"";let[{mask:d,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[f,m]=[l,c].map(g=>Ne(W(n.names[g],14)));return Number.isNaN(p[u])?"":d[u]?`${f} reads ${m}: weight ${P(p[u])}`:`${f} cannot read ${m}`}function Di({board:s,editor:e,input:t,link:n}){if(n){let o=W(j(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${o} to \xB7 Esc: cancel`,touch:`Tap another node to link ${o} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${o} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}return!e&&!s.page.attention?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Ms?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var Fi={mouse:4,touch:9},Es={mouse:8,touch:14};function so(s){let{board:e,canvas:t}=s,n=null,o=null,i=!1,r=u=>u.pointerType==="mouse"?"mouse":"touch";function a(u){let{layout:f,handle:m}=s,[g,x]=[Q(u,t),Es[r(u)]],v=m&&!s.link?I(g,m)-pe:1/0,w=v<=0||v<=x&&f.nodeAt(g,0)===null;return{at:g,node:f.nodeAt(g,x),onHandle:w}}function l(u){let{selected:f}=e.scene,m=s.layout.edgeAt(Q(u,t),Es[r(u)]),g=J(u,"[data-sender]")?.dataset;if(g)return{receiver:Number(g.receiver),sender:Number(g.sender)};if(!m)return null;let[x,v]=!s.layout.drawing.directed&&m[0]===f?m.toReversed():m;return{receiver:v,sender:x}}function c(u,{at:f,node:m,onHandle:g,dismisses:x}){let v=m===null&&!g?l(u):null,w=g||s.layout.nodeAt(f,2*Es[r(u)])!==null;i=m!==null&&m===o&&!s.link&&!u.shiftKey,o=m,s.link||m!==null&&u.shiftKey?s.finishLink(m):m!==null?e.select(m):v?e.select(v.receiver,v.sender):!x&&!w&&s.movable&&s.addNodeAt(f)}function d(u){let{at:f,node:m,onHandle:g}=a(u),x=m===null?l(u):{receiver:m,sender:null},v=x?"pointer":s.movable?"copy":"",w=m!==null&&s.movable;t.style.cursor=g||s.link?"crosshair":w?"grab":v,s.link&&(s.link={end:f,target:null},s.light()),e.point(x)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:r(u),touched:!0});let f=!!e.root.querySelector("input:focus, [aria-expanded=true]");n={...a(u),dragging:!1,dismisses:f},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let f=Q(u,t);n&&!n.dragging&&I(f,n.at)>Fi[r(u)]&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:f})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(f)},s.draw()):(r(u)==="mouse"||s.link)&&d(u)}),t.addEventListener("pointerup",u=>{let f=n;if(!f||!u.isPrimary)return;n=null;let{at:m,node:g}=a(u);f.dragging?s.dragged?s.moveNodeTo(s.dragged.id,m):s.link&&s.finishLink(g):c(u,f)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>u.composedPath().includes(s.element)||s.dismiss(),{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{i&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var et=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new jt(()=>this.light());#t=te();#s=te();constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let o={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};S(t,h("header",{},h("p.title"),h("div.buttons")),h("div.stage",{},h("div.canvas",o,h("svg.under"),h("svg.layer",{},h("g.attention"),h("g.nodes")),h("svg.layer.over",{"aria-hidden":"true"}))),h("footer")),this.canvas=A(t,".canvas"),this.layout=new he(e.drawing,{width:0,height:0},e),this.buttons=new ge(e,A(t,".buttons"),()=>n?eo(e):[]);let i=r=>e.change(B(e.scene,"view.messages",r));ie(A(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>i(e.scene.view.messages-1),later:()=>{i(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>i(0)}),so(this),Gn(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.length>0&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return this.may("nodes")&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:de(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let o=hn(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:i,name:r}=o.nodes[o.nodes.length-1];t.edit(o,`Added node ${r}`),t.select(i)}moveNodeTo(e,t){this.dragged=null,this.board.edit(rs(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(ut(t.drawing,n,e),`Added edge ${fe(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?Dt(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(pn(e.drawing,n),`Deleted node ${j(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,o]=[j(e.drawing,t),e.constants.limits.name],i=r=>{let a=r.trim();!a||a===n||([...a].length>o?e.notes.complain(`A name can have ${o} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(mn(e.drawing,t,a),`Renamed to ${a}`))};pt(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:i})}draw(){let{board:e,element:t}=this,{selected:n,view:o}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:i,reads:r}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[i,r]:["Who may read whom"]);S(A(t,".title"),h("h2",{},a[0]),h("span.reads",{},a[1])),this.buttons.draw(),this.#n(),this.#o();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),c=this.sendsMessages&&o.messages>0;this.handle=l&&!this.dragged&&!c?this.layout.handle(n):null,this.#e.follow(c?o.messages:0),t.classList.toggle("sending",c),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:o},{numbers:i}]=[e.scene,e.display],r=n?.target??null,a=r===null?n?.end:t.shapes.get(r),l=r===null?e.lit:{receiver:r,sender:null},c=this.arrows.filter(({side:p})=>p===this.sides[0]);S(A(this.element,"footer"),to(this));let d=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;S(A(this.canvas,".over"),h("g",{},this.handle&&!n&&On(this.handle)),h("g",{},St(t,l)),h("g",{},i&&o!==null&&Xn(t,i,o,c,this.#e.now)),Tn(t,l),n&&o!==null&&[h("g",{transform:kt(t,o)},vt(t,o,"new-edge",5)),a&&h("path.new-edge",{d:D(t.centre(o),a)})],o===null&&this.may("nodes")&&h("text.invitation",{x:t.width/2,y:t.height/2},d))}#n(){let{board:e,canvas:t,dragged:n}=this,{nodes:o,edges:i,directed:r,reading_order:a}=e.drawing,[{width:l,height:c},{causal:d}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[i,r]:[d];this.#t([o,...p,a,n?.to,l,c,e.font,e.smallestType],()=>{let u=n?rs(e.drawing,n.id,n.to):e.drawing,f=this.editor?u:gn(u,d),m=a?Ie:he;this.layout=new m(f,{width:l,height:c},e),S(A(t,".under"),bt(this.layout))})}#o(){let e=this.board.page.colours[this.name],{board:t,canvas:n,layout:o,sides:i,paired:r}=this,[{selected:a},{numbers:l}]=[t.scene,t.display];this.#s([o,l,a,String(i),r,e,t.palette],()=>{let c=l&&a!==null;this.arrows=c?Yn(o,l,a,i,r):[];let d=c&&r&&Qn(o,l,a,i[0]);S(A(n,".attention"),d,c&&Jn(o,l,a,this.arrows)),n.classList.toggle("weighted",!!d&&!t.display.scene.quiz.on);let p=new Set(this.arrows.filter(u=>u.unread).map(({sender:u})=>u));S(A(n,".nodes"),Mt(o,a,{unread:p,prefix:this.prefix,colours:e,palette:t.palette})),a===null?n.removeAttribute("aria-activedescendant"):n.setAttribute("aria-activedescendant",`${this.prefix}-${a}`)})}};var As=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),no=({title:s,reads:e,indexSet:t,rule:n,remark:o})=>[h("p.title",{},h("h2",{},s),h("span.reads",{},e)),h("p.equation",{},re("\u03B1_ij = exp s_ij / \u03A3"),h("mark",{},re(t)),re(" exp s_ik")),n&&h("p.rule",{},h("span.formula",{},re(n)),o&&h("span.remark",{},o))];function oo({top:s,gamma:e,signed:t},{negative:n,zero:o,positive:i}){let r=d=>q(d,Math.abs(d)<.1?3:2),a=(d,p)=>h("i",{style:`background: linear-gradient(90deg, ${d}, ${p})`}),l=`color-mix(in srgb, ${o}, ${i})`,c=e<1?[a(o,l),r(s*.5**(1/e)),a(l,i)]:a(o,i);return h("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${r(s)}`},t&&[r(-s),a(n,o)],"0",c,r(s))}var io=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:o=>As(e,n,o),printed:(o,i)=>Et(e,o,i),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function ro({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(o=>o.beside.some(i=>i?.some(r=>r<0)));return t>16?null:{channels:t,top:e,signed:n}}function ao(s,{stage:e,outputTop:t},n){let{top:o,cell:i,outputLeft:r,outputColumn:a,outputDecimals:l,right:c,axisFont:d}=s,p=l===null,u=s.slanted?o-s.above+d*(p?1.6:.6):o-3-d/2,f=(r+c)/2-2,m=g=>o+(g+.5)*i;return[h("text.axis",{x:f,y:u-(p?d+1:0)},e==="difference"?"\u0394 output":"output"),p&&n.beside.some(Boolean)&&h("text.axis",{x:f,y:u},`\xB1${q(t,1)}`),h("g.outputs",{},!p&&n.beside.map((g,x)=>[e==="weights"&&h("text.axis",{x:r-$t/2+1,y:m(x)},"\u2192"),(g??n.values[x].map(()=>NaN)).map((v,w)=>h("text.output",{x:r+(w+1)*a-3,y:m(x)},P(v,l)))]))]}var Hi={scores:"score",masked:"score",weights:"weight",difference:"difference"},tt=class{#e=null;#t=te();#s=te();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let o=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;S(t,h("header"),h("div.stage",{},h("div.plot",{tabindex:0,role:"application","aria-label":o},Ot()),h("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),h("footer")),this.plot=A(t,".plot"),ie(t,{toggle:()=>this.#m(),score:()=>this.#p()}),this.#x()}get#n(){return this.board.display.numbers}draw(){let{board:e,plot:t,index:n}=this;S(A(this.element,"header"),no(e.display.headings[n]));let o=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#t(o,()=>this.#o());let[i,r]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#s([i,r],()=>S(A(t,".names"),i&&Nt(i,r))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,o,i]=[t.selected,e?.receiver,e?.sender].map(r=>this.#n?.ids.indexOf(r??-1)??-1);S(A(this.plot,".marks"),this.#e&&Lt(this.#e,n,o,i<0?o:i,i<0)),S(A(this.element,"footer"),this.#i())}#o(){let[{plot:e,board:t},n]=[this,this.#n],[o,i]=e.querySelectorAll("canvas");if(o.hidden=i.hidden=A(e,".hatching").hidden=!n,this.#e=null,!n)return S(A(e,".numbers"));let r=n.sides[this.index],a={...io(n,r),...t.presenting&&{axes:["",""]}},l=t.presenting&&n.ids.length>4?null:ro(n),c=this.#e=At(a,l,t.fit.sizeOf(e),t.smallestType);if(zt(e,c,a,t.palette,l&&ao(c,n,r)),i.hidden=!l||c.outputDecimals!==null,!l||i.hidden)return;let{down:d,top:p,cell:u,outputLeft:f,outputColumn:m}=c,g=r.beside.flatMap((v,w)=>v??r.values[w].map(()=>NaN)),x=Oe(t.palette,{top:n.outputTop,gamma:1,signed:!0});at(i,l.channels,d,v=>x(g[v])),i.style.cssText=`left: ${f}px; top: ${p}px; width: ${l.channels*m}px; height: ${d*u}px`}#i(){let{palette:e,lit:t,drawing:n,pointed:o}=this.board,i=this.#n;if(!i)return h("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let r=this.#a(),a=r&&(!o||o.receiver===r.receiver&&o.sender===r.sender);return[h("span.readout",{},t?this.#r(t):this.#l(i.stage)),a&&this.index===0&&this.board.may("edges")&&this.#h(r)&&T("toggle",de(n,r.sender,r.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#c()&&T("score","Edit score"),this.index===this.board.display.sides.at(-1)&&oo(i.scale,e)]}#l(e){let{headings:t}=this.board.display,[n,o]=[this.index,1-this.index].map(a=>t[a].title),i={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${o} weight.`}[e],r=!this.board.presenting&&(this.#c()||this.board.may("edges"));return this.index===1||e==="difference"||!r?i:`${i} Pick a cell to ${this.#c()?"type over it":"add or delete its edge"}.`}#r({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:o,names:i,stage:r}=n,[a,l]=[o.indexOf(e),o.indexOf(t??-1)];if(a<0)return"";let c=n.sides[this.index],[d,p]=[a,l].map(m=>Ne(W(i[m]??"",12)));if(l<0)return`${r==="difference"?"\u0394 output":"Output"} of ${d}: ${Se(c.beside[a])}`;let u=a*o.length+l,f=As(r,c,u)?"masked":`${Hi[r]} ${Et(r,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${d}, sender ${p}: ${f}`:`${d} ${c.mask[u]?"reads":"cannot read"} ${p}: ${f}`}#a(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#c(){return this.#d()&&this.#n?.stage==="scores"}#d(){return this.board.display.scene.settings.mode==="typed"&&this.board.may("numbers")}#h({receiver:e,sender:t}){return e!==t||!this.board.scene.settings.self_loops}#m(){let e=this.#a();!e||!this.board.may("edges")||(this.#h(e)?Dt(this.board,e.sender,e.receiver):this.board.notes.complain("Self-loops are on, so every node reads itself. Switch them off to change this cell."))}#p(e=""){let{board:t}=this,[n,o]=[this.#a(),this.#e];if(!n||!o)return;let{receiver:i,sender:r}=n,[a,l]=[i,r].map(d=>X(t.drawing,d)),c=pt(this.plot,{x:o.left+(l+.5)*o.cell,y:o.top+(a+.5)*o.cell},{label:Ze(t.drawing,"scores",i,r),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:d=>Ft(t,"scores",i,r,d),onTab:d=>{let{nodes:p}=t.drawing,u=(a*p.length+l+d+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});c.addEventListener("paste",d=>{let p=Qe(d);p!==null&&(d.preventDefault(),c.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),Xe(t,"scores",p))})}#f(){this.#c()?this.#p():this.index===0&&this.#m()}#u(e){if(!this.#e)return null;let[t,n]=Ge(this.#e,Q(e,this.plot)).map(o=>this.#n?.ids[o]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#g(e){let{board:t}=this,n=this.#n?.ids??[],o=(r,a)=>n[Math.max(0,Math.min(n.indexOf(r??-1)+a,n.length-1))],i={receiver:o(t.scene.selected,e.y),sender:o(t.scene.view.sender,e.x)};t.pointed=null,t.select(i.receiver,i.sender),t.notes.say(this.#r(i))}#x(){let{board:e,plot:t}=this,n=A(this.element,".paste-target");t.addEventListener("pointermove",o=>{o.pointerType==="mouse"&&e.point(this.#u(o))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",o=>{let i=this.#u(o);i&&e.select(i.receiver,i.sender)}),t.addEventListener("dblclick",o=>{this.#u(o)&&this.#f()}),t.addEventListener("keydown",o=>{let i=Ye[o.key];if((o.ctrlKey||o.metaKey)&&o.key.toLowerCase()==="v"&&this.#d()&&n.focus({preventScroll:!0}),!(!this.#e||o.ctrlKey||o.metaKey||o.altKey)){if(i)this.#g(i);else if(o.key==="Enter"||o.key===" ")this.#f();else if(/^[\d.,-]$/.test(o.key)&&this.#c())this.#p(o.key);else return;o.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",o=>{o.preventDefault(),t.focus({preventScroll:!0});let[i,r]=[Qe(o),o.clipboardData?.getData("text").trim()];i===null&&r&&this.#c()?this.#p(r):r&&Xe(e,"scores",i??r)})}};var Ts=()=>h("p.sentence",{"aria-live":"polite"});function Os(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),S(s,e)}var Kt=class{constructor(e,t){this.board=e,this.element=t,S(t,Ts())}draw(){let{display:e,page:t}=this.board;Os(this.element.firstChild,e.current?t.conclusion:null)}};var Wi=16,lo=10,oe=(s,...e)=>h(`span.${s}`,{role:"cell"},e),ne=(s,...e)=>h(`span.${s}`,{role:"columnheader"},e),st=(s,e,t)=>h("div.line",{role:"row",...s},h("div.given",{},e),t.map(({side:n,content:o})=>h(`div.side.side-${n}`,{},o)));function co(s){let{board:e,numbers:t,receiver:n,i:o,workings:i,sides:r,steps:a,fields:l}=s,c=[h("b",{},W(t.names[o],14))," reads"],d=t.ids.length,p=s.everySender||d<=lo+2?d:lo,u=l&&e.display.scene.settings.mode==="vectors",f=m=>r.map(g=>({side:g,content:m(g)}));return h("div.table",{role:"table","aria-label":`Node ${t.names[o]}, step by step`},h("div.head",{role:"rowgroup"},st({class:"titles"},[ne("title",/^\d+$/.test(t.names[o])&&"Node ",c),u&&ne("query",h("span.caption",{},"query"),zs(e,"queries",n)),!l&&t.typed&&ne("score","score")],f(m=>ne("title",e.display.headings[m].title))),(a||l||!t.typed)&&st({class:"columns"},[ne("name","sender"),u&&ne("values","key"),l&&[ne("score","score"),ne("values","value")]],f(m=>[!t.typed&&ne("score","score"),a&&[ne("masked","masked"),ne("exp",i[m].shift?"exp(s \u2212 max)":"exp")],ne("weight","weight",a&&h("span.wordy",{}," = exp \xF7 sum"))]))),h("div.body",{role:"rowgroup"},ji(s).slice(0,p).map(m=>Ki(s,m)),p<d&&h("div.rest",{role:"row"},oe("name",T("all",`Show the other ${d-p} senders`)))),h("div.foot",{role:"rowgroup"},a&&st({class:"sums"},oe("name","sum"),f(m=>[!t.typed&&oe("score"),oe("masked"),oe("exp",i[m].sum===0?"0":P(i[m].sum)),oe("weight",h("b",{},q(i[m].total)))])),st({class:"result"},oe("name","output"),f(m=>oe("terms",a?Bi(s,m):h("b",{},Se(i[m].output,g=>P(g,s.decimals))))))))}function ji({numbers:s,i:e}){let t=s.ids.map((o,i)=>i),n=s.sides[0].mask.subarray(e*t.length);return t.length<=8?t:t.sort((o,i)=>n[i]-n[o])}function Ki(s,e){let{board:t,numbers:n,receiver:o,i,workings:r,sides:a,steps:l,fields:c,decimals:d}=s,[p,u]=[n.ids[e],i*n.ids.length+e],{view:f,settings:m}=t.display.scene,g=w=>(n.typed&&(l||m.mode==="typed")?q:P)(r[w].scores[e],d);function x(w){let[{mask:$,weights:b},{exps:M}]=[n.sides[w],r[w]],y=!$[u],k={role:"cell",class:H({blocked:y})},E={title:"Show how this score arises","aria-pressed":String(f.score_open&&f.sender===p)},O=y&&b[u]===0?l?"0":"masked":P(b[u],d);return[!n.typed&&oe("score",t.display.results.explains?T("explain",g(w),E):g(w)),l&&[h("span.masked",k,y?"\u2212\u221E":n.revealed[i]>=U.mask?g(w):"?"),h("span.exp",k,y&&M?"0":P(M&&M[e]))],h("span.weight",k,h("b",{},O),h("i",{style:`--share: ${(100*b[u]||0).toFixed(1)}%`}))]}let v=c&&m.mode==="typed";return st({"data-sender":p},[h("span.name",{role:"rowheader",title:n.names[e]},W(n.names[e],14)),c&&!v&&oe("values.keys",zs(t,"keys",p)),n.typed&&oe("score",v?ho(t,"scores",o,p,r[0].scores[e]):g(0)),c&&oe("values",zs(t,"values",p))],a.map(w=>({side:w,content:x(w)})))}var ho=(s,e,t,n,o)=>h("input",{value:String(o),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":Ze(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function zs(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][X(n,t)].map((o,i)=>ho(s,e,t,i,o))}function Bi({numbers:s,i:e,workings:t},n){let{mask:o,weights:i,values:r}=s.sides[n];if(!t[n].output)return Vi(s,r);let a=e*s.ids.length,l=r.map((u,f)=>f).filter(u=>o[a+u]),c=Math.max(1,Math.floor(Wi/r[0].length)),d=l.length<=c?l:l.toSorted((u,f)=>i[a+f]-i[a+u]).slice(0,Math.ceil(c/2.7)),p=d.map(u=>`${P(i[a+u])}\xB7${Se(r[u],q)}`);return d.length<l.length&&p.push(`${l.length-d.length} more`),[p.length?p.map((u,f)=>[h("span",{},f?`+ ${u}`:u)," "]):"no terms ",h("b",{},`= ${Se(t[n].output)}`)]}var Vi=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${Se(t,q)}`).join(" + ")} = ?`;function po({board:s,numbers:e,workings:t,steps:n}){let o=t.flatMap(({shift:d},p)=>d?[`${q(d)} in the ${s.display.headings[p].title}`]:[]),{results:i,confirmed:r,scene:a,example:l}=s.display,c=i.localGap?i.localGap.toExponential(0).replace("-","\u2212"):"0";return[n&&o.length>0&&h("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${o.join(", ")}) comes off first. That changes no weight. `),a.view.arithmetic&&i.localGap!==null&&!a.quiz.on&&h("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",h("b",{},r?c:"\u2026"),". "),h("span",{},n&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&i.explains&&"Pick a score to see how it arises. ",s.page.whole&&l?.credit)]}function uo({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:o}){let[i,r]=[t,n].map(a=>j(s,a));return[h("header",{},h("h3",{},`How receiver ${i} scores sender ${r}`),T("close","Close")),o.map((a,l)=>h("dl",{},h("dt.title",{},o.length>1?e[l].title:"Both sides"),h("dd.formula",{},re(e[l].rule)),a.map(([c,d])=>[h("dt",{},re(c)),h("dd",{},d)])))]}var Bt=class{#e=null;#t=!1;#s=te();constructor(e,t){this.board=e,this.element=t,S(t,Ts(),h("div.scroller"),h("div.origin"),h("footer",{},h("p.footnotes"),h("div.fold"))),this.scroller=A(t,".scroller"),this.#l()}draw(){let{board:e,element:t}=this,{numbers:n,origin:o,confirmed:i,results:r}=e.display,{selected:a,view:l}=e.scene,c=n?.ids.indexOf(a??-1)??-1,{sides:d,panels:p}=e.display,u=e.page.panels===null&&p.includes("heatmaps")&&this.board.root.dataset.room!=="narrow",f=!e.presenting&&(u||e.quizzing),m=l.arithmetic||f||e.quizzing&&e.display.isHidden(a??-1),g={sides:d,steps:m,everySender:this.#t,fields:m&&!!n?.typed,decimals:m||l.picture==="matrix"?4:2},x=n&&a!==null&&c>=0?{board:e,numbers:n,receiver:a,i:c,workings:en(n,c),...g}:null,v=[n,a,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0],r.explains];this.#s(v,()=>this.#n(x)),t.classList.toggle("folded",!m),S(A(t,".fold"),x&&!f&&(e.page.whole||e.page.panels===null)&&T("fold",`${m?"Hide":"Show"} the arithmetic`)),this.#o(),S(A(t,".footnotes"),x&&po(x));let w=A(t,".origin"),$=!w.firstChild;w.classList.toggle("outdated",l.score_open&&!o),(o||!l.score_open||i&&!r.origin)&&S(w,o&&uo(e,o)),$&&w.firstChild&&w.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board;this.scroller.querySelector(".lit")?.classList.remove("lit"),e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`)?.classList.add("lit")}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:o,names:i}=e.numbers,{values:r,scoring:a}=o[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;t.setProperty("--channels",String(Math.min(r[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...i.map(c=>c.length)))))}S(this.scroller,e&&co(e))}}#o(){let{display:e,scene:t,connection:n}=this.board,o=A(this.element,".sentence"),i=t.selected===null?"Add a node, or open an example, to see its attention step by step.":e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);o.hidden=!i&&!n||e.sides.length<2||e.panels.includes("conclusion"),Os(o,i)}#i(e){let t=J(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#l(){let{board:e,element:t}=this,n=r=>J(r,"input"),o=r=>r.dataset.matrix;function i(r){let a=n(r);!a||a.value===a.defaultValue||(Ft(e,o(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",r=>{r.pointerType==="mouse"&&e.point(this.#i(r))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",r=>{let[a,l]=[this.#i(r),J(r,"[data-action]")?.dataset.action],{view:c}=e.scene,d=c.score_open&&c.sender===a?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?e.change(B(e.scene,"view.arithmetic",!c.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!d:c.score_open)}),t.addEventListener("mousedown",r=>{let a=n(r);!a||a.matches(":focus")||(r.preventDefault(),a.focus())}),t.addEventListener("focusin",r=>n(r)?.select()),t.addEventListener("focusout",i),t.addEventListener("keydown",r=>{let a=n(r);a&&r.key==="Escape"&&(a.value=a.defaultValue),r.key==="Enter"&&i(r)}),t.addEventListener("paste",r=>{let[a,l]=[n(r),Qe(r)];!a||l===null||(r.preventDefault(),Xe(e,o(a),l))})}};var mo="http://www.w3.org/2000/svg",Gi="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",Ui=["fill-opacity","stroke-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],Yi=["d","x","y","width","height","rx","cx","cy","r"];function fo(s,e){let t=s.map(d=>d.getBoundingClientRect()),[n,o]=[Math.min(...t.map(d=>d.left))-6,Math.min(...t.map(d=>d.top))-6],i=Math.ceil(Math.max(...t.map(d=>d.right))+6-n),r=Math.ceil(Math.max(...t.map(d=>d.bottom))+6-o),a=document.createElementNS(mo,"svg"),l=`${getComputedStyle(s[0]).fontFamily}, Arial, sans-serif`;bo(a,{width:i,height:r,viewBox:`0 0 ${i} ${r}`,"font-family":l}),V(a,"rect",{width:i,height:r,fill:ue(e)});let c=V(a,"g",{transform:`translate(${-n} ${-o})`});return s.forEach((d,p)=>go(d,c,t[p])),new XMLSerializer().serializeToString(a)}function go(s,e,t){let[n,o]=[getComputedStyle(s),s.getBoundingClientRect()],i=s instanceof HTMLElement&&(o.top>=t.bottom-2||o.bottom<=t.top);if(!(s.matches(Gi)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||i)){if(Number(n.opacity)<1&&(e=V(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return Ji(s,n,e);if(s instanceof HTMLCanvasElement)return Xi(s,o,e);if(s.matches(".hatching"))return er(o,ue(n.color),e);if(s instanceof HTMLElement&&!s.matches("input")&&Zi(n,o,e),s instanceof HTMLInputElement&&xo(s.value,{...o.toJSON(),left:o.right-6},n,e,"end"),s.matches(".plane")){let a=`clip-${Math.round(o.left)}-${Math.round(o.top)}`;V(V(e,"clipPath",{id:a}),"rect",Vt(o)),e=V(e,"g",{"clip-path":`url(#${a})`})}for(let a of s.childNodes)a instanceof Element?go(a,e,n.overflowY==="auto"?o:t):a instanceof Text&&Qi(a,n,o,e)}}function Ji(s,e,t){let{a:n,b:o,c:i,d:r,e:a,f:l}=s.getScreenCTM()??new DOMMatrix,c={...Object.fromEntries(Yi.map(p=>[p,s.getAttribute(p)])),...Object.fromEntries(Ui.map(p=>[p,e.getPropertyValue(p).replaceAll("px","")])),transform:`matrix(${[n,o,i,r,a,l].map(p=>Number(p.toFixed(3)))})`,fill:ue(e.fill),stroke:ue(e.stroke)};if(s.localName!=="text")return void V(t,s.localName,c);let d={...yo(e),...wo(s.getComputedTextLength(),s.textContent??""),"text-anchor":e.textAnchor,y:Number(s.getAttribute("y"))+.35*parseFloat(e.fontSize)};c.stroke!=="none"&&V(t,"text",{...c,...d,fill:"none"},s.textContent),V(t,"text",{...c,...d,stroke:"none"},s.textContent)}function Zi(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],o=ue(s.backgroundColor);if(n.length===2){let r=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,a=V(t,"linearGradient",{id:r});n.forEach(([,l],c)=>V(a,"stop",{offset:`${n[0][2]??100*c}%`,"stop-color":ue(l)})),o=`url(#${r})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let r=s.borderTopStyle==="solid"?null:"3 2",a={stroke:ue(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":r};V(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...a})}let i=parseFloat(s.borderRightWidth)?ue(s.borderRightColor):"none";(o!=="none"||i!=="none")&&V(t,"rect",{...Vt(e),rx:parseFloat(s.borderRadius),fill:o,stroke:i})}function Qi(s,e,t,n){let o=document.createRange(),i=[];for(let{0:r,index:a}of s.data.matchAll(/\S+/g)){o.setStart(s,a),o.setEnd(s,a+r.length);let[{top:l,right:c},d]=[o.getBoundingClientRect(),i.at(-1)];if(e.textOverflow==="ellipsis"&&d&&c>t.right+1)break;d&&Math.abs(d.top-l)<3?d.end=a+r.length:i.push({start:a,end:a+r.length,top:l})}for(let{start:r,end:a}of i)o.setStart(s,r),o.setEnd(s,a),xo(s.data.slice(r,a),o.getBoundingClientRect(),e,n,"start")}function xo(s,e,t,n,o){let i=e.top+e.height/2+.33*parseFloat(t.fontSize),r=o==="start"?wo(e.width,s):{};V(n,"text",{x:e.left.toFixed(1),y:i.toFixed(1),fill:ue(t.color),"text-anchor":o,...yo(t),...r},s)}function Xi(s,e,t){let{width:n,height:o}=s;if(n*o>2500){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*o});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void V(t,"image",{...Vt(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let i=s.getContext("2d")?.getImageData(0,0,n,o).data??[],[r,a]=[e.width/n,e.height/o];for(let l=0;l<n*o;l++){let c=new DOMRect(e.left+l%n*r,e.top+Math.floor(l/n)*a,r+.2,a+.2);i[4*l+3]&&V(t,"rect",{...Vt(c),fill:`rgb(${i.slice(4*l,4*l+3)})`})}}function er({left:s,top:e,width:t,height:n},o,i){let r="";for(let a=4;a<t+n;a+=8){let[l,c]=[Math.min(a,t),Math.min(a,n)];r+=`M${s+l} ${e+a-l}L${s+a-c} ${e+c}`}V(i,"path",{d:r,stroke:o,"stroke-opacity":.16,"stroke-width":1.3})}var nt=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function ue(s){if(!nt||s==="none")return"none";nt.clearRect(0,0,1,1),nt.fillStyle=s,nt.fillRect(0,0,1,1);let[e,t,n,o]=nt.getImageData(0,0,1,1).data;return o?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}var wo=(s,e)=>e.length>2?{textLength:s.toFixed(1),lengthAdjust:"spacingAndGlyphs"}:{},yo=s=>({"font-size":parseFloat(s.fontSize),"font-weight":s.fontWeight,"font-style":s.fontStyle}),Vt=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([o,i])=>[o,i.toFixed(1)]));function bo(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function V(s,e,t,n=null){let o=s.appendChild(document.createElementNS(mo,e));return bo(o,t),o.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),o}var tr={graph:["graph editor","Graph",(s,e)=>new et(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new et(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new Je(s,e,Bn)],values:["geometry mixed","What is mixed",(s,e)=>new Je(s,e,Un)],heatmap0:["heatmap side-0","GAT",(s,e)=>new tt(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new tt(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new Bt(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new Kt(s,e)]},Ns=["worked","conclusion"],Gt=class{onShow=[];#e=new Map;enlarged=null;#t="";constructor(e){this.board=e}arrange(){let{display:e,page:t,root:n}=this.board,o=e.panels.flatMap(d=>d==="heatmaps"?e.sides.map(p=>`heatmap${p}`):d);o.includes(this.enlarged??"")||(this.enlarged=null);let i=o.filter(d=>!this.enlarged||d===this.enlarged||Ns.includes(d)),r=d=>this.enlarged?1:t.spans[d]??1,a=i.reduce((d,p)=>d+(Ns.includes(p)?0:r(p)),0),l=!this.enlarged&&t.columns||a||1,c=JSON.stringify([i,t.spans]);if(c!==this.#t){this.#t=c,this.onShow=i.map(p=>this.#n(p));for(let p of this.#e.values())this.onShow.includes(p)||p.element.remove();let d=A(n,".top");this.onShow.forEach(({element:p},u)=>{p.style.setProperty("--span",String(r(i[u]))),p.querySelector(".enlarge")?.setAttribute("aria-pressed",String(i[u]===this.enlarged)),d.nextSibling!==p&&d.after(p),d=p})}return{across:l,down:Math.ceil(a/l)||1}}dismiss(){let e=this.enlarged!==null;return e&&this.#s(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",fo(this.onShow.map(({element:t})=>t),getComputedStyle(e).outlineColor)}#s(e){this.enlarged=e,this.board.draw()}#n(e){let t=this.#e.get(e);if(t)return t;let[n,o,i]=tr[e]??["figure","",(l,c)=>new _t(l,c,e)],r=document.createElement("div");S(r,h("section.panel",{class:n,"aria-label":o,"data-name":e}));let a=i(this.board,A(r,"section"));if(this.board.fit.watch(a.element.querySelectorAll(".stage, .parts")),!Ns.includes(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge",type:"button"},c=a.element.appendChild(Object.assign(document.createElement("button"),l));c.onclick=()=>this.#s(this.enlarged?null:e)}return this.#e.set(e,a),a}};var sr=1e4,nr={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz: reveal, go back"],["Esc","cancel, or stop presenting"]]},or={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer along all. Add edges, and compare.",geometry:"The selected node scores each sender, and its output is a mix of their values."},be=(s,e)=>[h("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`],Ut=class{#e=null;#t=!1;#s=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,S(n,h("p.offer",{role:"status"}),h("p.warning",{role:"alert"}),h("p.problem",{role:"alert"}),h("p.spoken",{"aria-live":"polite"})),ie(t,{present:()=>e.present(!e.presenting)}),ie(n,{accept:()=>this.#n(!0),decline:()=>this.#n(!1)}),A(n,".problem").addEventListener("click",()=>this.complain(""));let o=i=>i.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",o,{signal:e.signal})}offer(e){let t=e?.drawing.nodes.length&&!F(e.drawing,this.board.drawing);this.#e=t?e:null}complain(e){S(A(this.messages,".problem"),e),clearTimeout(this.#s),e&&(this.#s=setTimeout(()=>this.complain(""),sr))}say(e){S(A(this.messages,".spoken"),e)}dismiss(){let e=this.#t;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;S(this.bar,e.whole&&[h("p.note",{role:"status"},this.#i()),T("present",t?"Stop presenting":"Present"),this.#t&&ir()]),S(A(this.messages,".warning"),this.#o());let n=this.#e?.drawing.nodes.length;S(A(this.messages,".offer"),n!==void 0&&[`Your last drawing, of ${n} node${n===1?"":"s"}, is still here.`,T("accept","Bring it back",{class:"primary"}),T("decline","No thanks")])}showKeys(e){this.#t=e,this.draw()}#n(e){let{board:t}=this,n=e&&this.#e||t.scene;this.#e=null,t.fit.due=!0,t.change(n)}#o(){let{connection:e,saved:t}=this.board,n="This browser\u2019s storage is full or blocked, so a reload would lose your work.",o=t?"Your work is kept in this tab, and will be sent.":n;return e&&!e.server.online?be("No connection",o):e?.stalled?be("The server is not answering",o):!t&&be("Not saved",`${n} Share can save it as a file.`)}#i(){let{example:e,scene:t}=this.board.display,{parameters:n,nodes:o}=t.drawing;if(this.board.page.note&&!t.quiz.on)return be(...this.board.page.note);if(t.quiz.on)return be("Quiz","Work out each \u201C?\u201D. This is practice, not an exam: anyone can reveal the answers.");let i=Object.keys(n).length||o.some(r=>r.features?.length);return t.settings.mode==="random"&&i?be("Your numbers","Features and weights typed on the Layers page stand in for the random ones."):e?be(e.title,e.note):be("Your graph",or[t.view.picture])}},ir=()=>h("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(nr).map(([s,e])=>[h("h3",{},s),h("dl",{},e.map(([t,n])=>[h("dt",{},t),h("dd",{},n)]))]));var Yt=class{#e=null;constructor(e,t){this.board=e,this.element=t,ie(t,{stages:()=>e.change(B(e.scene,"quiz.by_row",!1)),rows:()=>e.change(B(e.scene,"quiz.by_row",!0)),back:()=>e.change(Ve(e.scene)),next:()=>e.change(Be(e.scene)),hide:()=>e.change(ze(e.scene)),row:()=>e.change(os(e.scene)),print:()=>e.ask("dialog","print")}),t.addEventListener("submit",n=>{n.preventDefault();let o=["select","input"].map(i=>A(t,i));e.ask("check",o.map(i=>i.value).join(`
`))})}judge(e,t){this.#e=t&&{...e,about:t}}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return S(this.element);let o=W(j(e.drawing,n),12);S(this.element,h("div.choice",{role:"group","aria-label":"Reveal by"},h("span.caption",{},"Reveal by"),T("stages","Stage",{"aria-pressed":String(!t.by_row)}),T("rows","Row",{"aria-pressed":String(t.by_row)})),T("back","Back"),T("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),T("hide","Hide all"),e.connection&&[h("form",{},h("select",{"aria-label":"What you worked out"},e.display.results.questions.map(i=>h("option",{},i))),h("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${o}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),h("button",{},"Check")),T("print","Print"),h("p.verdict",{role:"status"},this.#t(n))])}#t(e){let[t,{scene:n,display:o}]=[this.#e,this.board];if(t?.about.selected!==e||!ls(t.about,n))return null;let i=t.kind==="right";return[h("b",{},i?"Right.":"Not yet."),` ${t.text} `,i&&o.isHidden(e)&&T("row","Reveal this row")]}};var rr="gatviz.scene.1",ar=3e4,ko=s=>s===null?"gatviz.scene.2":`gatviz.scratch.2.${s}`,Mo=s=>`gatviz.last.2${s===null?"":`.${s}`}`,vo=new WeakMap;function So(s,e,t,n=!0){let{scene:o,past:i,link:r}=t,a=vo.get(t);if(a===o)return!0;let l=ar,c=i.findLastIndex(({drawing:d})=>(l-=700+d.nodes.length**2)<0);try{let d={scene:o,link:r,past:i.slice(c+1)};s.tab().setItem(ko(e),JSON.stringify(d));let p=a&&!F([a.drawing,a.settings],[o.drawing,o.settings]);return n&&p&&s.lasting().setItem(Mo(e),JSON.stringify(o)),vo.set(t,o),!0}catch{return!1}}function Ls(s,e,t){try{let n=s.tab().getItem(ko(e));if(n===null&&e!==null)return null;let{scene:o,past:i,link:r}=n===null?lr(JSON.parse(s.tab().getItem(rr)??"")):JSON.parse(n),[a,...l]=[o,...i].map(c=>Eo(c,t));return new _e(a,l,s.reloaded?r:null)}catch{return null}}function $o(s,e,t){try{return Eo(JSON.parse(s.lasting().getItem(Mo(e))??""),t)}catch{return null}}function lr({present:s,past:e,link:t}){let n=s.settings,[o,...i]=[s,...e.toReversed()].map(r=>{n={...n,...r.settings};let{head:a,stage:l,quiz:c,revealed_stages:d,revealed_rows:p,...u}=n;return{...r,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:c,revealed_stages:d,revealed_rows:p}}))}});return{scene:o,past:i.toReversed(),link:t??null}}function Eo(s,e){let{nodes:t,edges:n,scores:o,values:i}=s.drawing,r=new Set(t.map(m=>m.id)),a=(m,g)=>m.length===t.length&&m.every(x=>x.length===g&&x.every(Number.isFinite)),l=t.every(({name:m,x:g,y:x})=>typeof m=="string"&&Number.isFinite(g+x))&&n.every(([m,g])=>r.has(m)&&r.has(g))&&a(o,t.length)&&a(i,i[0]?.length),d=["drawing","settings","view","quiz"].map(m=>[m,{...e[m],...s[m]}]),p={...e,...s,...Object.fromEntries(d)},u=["scores","masked","weights","difference"].includes(p.view.stage),f=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!f||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var Jt=class{base=null;inFlight=null;#e=[];#t=!1;#s="";#n=0;#o=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request;return this.#t||this.#e.length>t||!F(e?.scene??this.base,this.store.scene)}get settled(){return!this.inFlight&&!this.behind}ask(e){this.#e.push(e)}probe(){this.#t||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;let{scene:t}=this.store,n={session:this.#s,epoch:this.#n,revision:this.#o+1,changes:ht(this.base,t),request:this.#e[0]??null,holding:e};return this.#t=!1,this.inFlight={message:n,scene:t},n}receive(e){let[t,n,o]=[this.inFlight,e.session!==this.#s,e.epoch>this.#n],i=e.link!==null&&e.link===this.store.link;if([this.#s,this.#n]=[e.session,e.epoch],this.#o=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#i(e,i),reply:null};let r=t!==null&&e.acknowledged>=t.message.revision;(r||o)&&(this.inFlight=null),r&&(this.base=t.scene);let a=r&&t.message.request;return a&&o&&!F(t.scene.drawing,this.store.scene.drawing)?(this.base=e.scene,{replaced:!1,reply:null}):(a&&this.#e.shift(),o&&this.#l(e),{replaced:o,reply:r?e.reply:null})}#i(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#l(e),!n}#l({scene:e,undoable:t}){if(!e)return;let{store:n,base:o}=this;t?n.change(o?sn(o,n.scene,e):e):n.reset(e),this.base=e}};var Ao=`/* What the panels have in common. */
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
`;var To=`.parts {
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
`;var Oo=`/* The Structure page: the replay of training, and the room that its other views need. */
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
`;var zo=`/* The flow diagrams. */
.flow .shared {
  fill: color-mix(in srgb, var(--ink) 8%, var(--paper));
}
.flow .shared-title {
  fill: var(--muted);
}
.flow .lane {
  fill: var(--side);
  font-weight: 700;
}
.flow .join {
  fill: none;
  stroke: var(--muted);
  stroke-width: 1.3;
  stroke-linejoin: round;
}
.flow .step {
  cursor: pointer;
}
.flow .step:focus:not(:focus-visible) {
  outline: none;
}
.flow .step rect {
  fill: var(--paper);
  stroke: var(--side);
}
.flow .step:hover rect {
  stroke-width: 2.5;
}
.flow .off {
  stroke-dasharray: 3 3;
}
.flow .off text {
  fill: var(--muted);
}
.flow .step[aria-checked="true"] rect {
  fill: var(--side);
}
.flow .step[aria-checked="true"] text {
  fill: var(--paper);
  font-weight: 600;
}

/* The Layers page. Its pictures wrap and its panels grow, so that nothing is cut off. */
.board.board.board[data-panels~="flow"][data-size] {
  --row: clamp(380px, 100vh - 290px, 620px);
}
.panel.figure[data-name="flow"] {
  height: 9.2em;
  min-height: 136px;
  padding: 0;
  border: 0;
}
[data-name="flow"] :is(header, footer, h3) {
  display: none !important;
}
.panel.figure:is([data-name="step"], [data-name$="_heads"], [data-name="source"]) {
  height: auto;
}
:is([data-name="step"], [data-name$="_heads"]) > header {
  flex-wrap: wrap;
}
.panel:is([data-name="step"], [data-name$="_heads"]) > header .title {
  flex-basis: 9em;
}
[data-name="step"] .buttons {
  flex-wrap: wrap;
  justify-content: end;
  margin-left: auto;
}
[data-name="step"] .number input {
  width: 2.6em;
  text-align: center;
}
.stepper {
  display: flex;
  gap: 4px;
  scroll-margin-top: 100px;
}
.stepper button {
  padding-inline: 14px;
}
:is([data-name="step"], [data-name$="_heads"]) .parts {
  flex-wrap: wrap;
  align-content: start;
  column-gap: 10px;
}
:is([data-name="step"], [data-name$="_heads"]) .text {
  flex-basis: 100%;
}
:is([data-name="step"], [data-name$="_heads"]) .part h3 {
  text-align: center;
}
[data-name="step"] .text.body {
  min-height: 2.6em;
}
[data-name="step"] .part {
  flex-basis: calc(20px + var(--share) * 17px);
  height: calc(var(--row) - 11.5em);
}
[data-name$="_heads"] .part {
  flex-basis: 45%;
  max-width: 50%;
  height: 160px;
}
[data-name$="_heads"] .part:only-of-type {
  max-width: none;
  height: calc(var(--row) - 7em);
}
.board .panel.figure[data-name="counts"] {
  height: 23em;
}

/* With no room for the diagrams to run across, the step comes first and they run down. */
.board.board.board[data-panels~="flow"][data-room="tablet"][data-size] {
  grid-template-columns: 1fr 1fr;
  --row: 480px;
}
:is([data-room="tablet"], [data-room="narrow"]) .panel.figure[data-name="flow"] {
  order: 1;
  grid-column: auto;
  height: 560px;
}
:is([data-room="tablet"], [data-room="narrow"]) .panel.figure[data-name="step"] {
  order: -1;
}
[data-panels~="flow"] .top {
  order: -2;
}
.board.board.board[data-panels~="flow"][data-room="narrow"][data-size] {
  --row: 320px;
}
[data-room="narrow"] .panel[data-name="step"] > header .title {
  flex-basis: 100%;
}
[data-room="narrow"] [data-name="step"] .part {
  flex-basis: calc(30px + var(--share) * 28px);
  height: 190px;
}
[data-room="narrow"]:not([data-few="true"]) [data-name="step"] .part {
  height: 280px;
}
.board[data-presenting="true"][data-panels~="flow"][data-down="2"] .panel {
  --row: calc(100vh - 13em);
}
[data-presenting="true"] [data-name="step"] .part {
  height: calc(var(--row) - 13em);
}
/* A dialog would open behind the board. */
[data-presenting="true"] :is([data-name="step"], [data-name$="_heads"]) .buttons > button {
  display: none;
}
`;var No=`.plane {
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
`;var Lo=`.graph .buttons,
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
`;var Po=`.heatmap header p {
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
`;var _o=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
`;var Co=`.worked {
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
`;var Ro=`/* Where the panels go: the pictures side by side, and the worked row under them. */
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
`;var qo=`/* For the back row: the board fills the screen, and all that is not a picture, a number or a name goes. */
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
`;var Io=[Ao,Ro,_o,Lo,Po,Co,No,To,Oo,zo,qo].join("");var br=200;function Zt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),o,i={update:r=>(o??=new Ps(n,e,r,t.signal)).receive(r),refresh:()=>o?.refresh(),probe:()=>o?.probe(),picture:()=>o?.panels.picture()??""};return e.listen(i,t.signal),()=>t.abort()}var Ps=class{pointed=null;presenting=!1;unlocked=!1;saved=!0;font="";#e=!1;#t=0;#s=0;constructor(e,t,n,o){let{status:i,constants:r}=n;this.host=t,this.signal=o,this.scratch=i.scratch,this.constants=r,this.palette=r.palettes.light,this.sync=t.open.get(i.scratch)??this.#r(n),this.store=this.sync.store,this.display=new xt(n,this.store.scene),this.connection=t.server&&new rt(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board",S(this.root,h("style",{},Io),h("div.top",{},h("div.toolbar"),h("div.quiz"),h("div.bar")),h("div.messages"));let a=l=>A(this.root,l);this.fit=new wt(this.root,()=>this.draw()),this.toolbar=new ge(this,a(".toolbar"),()=>this.page.controls),this.quizBar=new Yt(this,a(".quiz")),this.notes=new Ut(this,a(".bar"),a(".messages")),this.panels=new Gt(this),!this.sync.restored&&t.storage&&n.page.whole&&i.link===null&&this.notes.offer($o(t.storage,i.scratch,r.blank)),bn(this),o.addEventListener("abort",()=>this.#a())}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return ft(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&(this.presenting||this.quizzing)}get quizzing(){return this.page.whole&&this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return kn({...this.scene,controls:this.display.scene.controls},e)}get#n(){return[this.toolbar,this.quizBar,this.notes,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{replaced:t,reply:n}=this.sync.receive(e.status);this.display.receive(e,this.sync.base),t&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),e.results.sourceKey!==this.display.holding&&this.sync.probe(),n?.kind==="problem"?this.notes.complain(n.text):n&&this.quizBar.judge(n,this.sync.base),clearTimeout(this.#s),e.page.poll&&(this.#s=setTimeout(()=>this.probe(),e.page.poll)),this.#i(),this.refresh(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}change(e,t){this.store.change(e,t),this.#o()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let o={...this.scene,drawing:e};this.change(e.nodes.length?o:ze(o),n)}drag(e,t){this.#e=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.#e=!1,this.#o()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let o={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:o})}restore(e){if(!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.store.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#o()}ask(e,t=""){this.connection&&(this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#o())}get ownDrawing(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&Ls(t,null,this.constants.blank)))?.scene.drawing}probe(){this.sync.probe(),this.#o()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}present(e){Object.assign(this,{presenting:e,unlocked:!1}),this.panels.enlarged=null,this.host.onPresent?.(e),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,o=e?"dark":"light";if(n.colorScheme!==o){n.colorScheme=o,this.palette=this.constants.palettes[o];for(let[i,r]of Object.entries({...t,...this.palette}))n.setProperty(`--${i}`,r);vn(this.font=getComputedStyle(this.root).fontFamily)}this.#o()}draw(){let{display:e,drawing:t}=this;this.unlocked&&=this.lockable,e.follow(this.scene);let{across:n,down:o}=this.panels.arrange();this.fit.arrange(t.nodes.length,{presenting:this.presenting,few:t.nodes.length<=4,quiz:this.quizzing,panels:e.panels.join(" "),across:String(n),down:String(o),plain:this.page.panels===null,type:`${this.smallestType}px`,figures:Object.keys(this.page.figures).length>0,sides:String(e.sides.length),arithmetic:this.scene.view.arithmetic,whole:this.page.whole,mode:e.scene.settings.mode});for(let i of this.#n)i.draw();this.#l()}#o(){let{storage:e}=this.host;e&&(this.saved=So(e,this.scratch,this.store,this.page.whole)),this.draw(),this.sync.behind&&rn(()=>this.#i())}#i(){!this.signal.aborted&&!this.#e&&this.connection?.flush(this.display.holding)}#l(){let{dataset:e,classList:t}=this.root,n=!this.connection||this.sync.settled,o=this.display.waiting?"waiting":n?"settled":"sending";e.state!==o&&(e.state=o),o!=="settled"?this.#t||=setTimeout(()=>t.add("late"),br):this.#t&&(clearTimeout(this.#t),this.#t=0,t.remove("late"))}#r({status:e,constants:{blank:t}}){let{storage:n,open:o}=this.host,i=n&&Ls(n,e.scratch,t),r=new Jt(i??new _e(e.scene??t),!!i);return o.set(e.scratch,r),r}#a(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),clearTimeout(this.#t),clearTimeout(this.#s),this.root.remove()}};var vr=`
.board[data-size="small"]:not([data-room="narrow"]) { --row: 330px !important }
.board[data-size="large"]:not([data-room="narrow"]) { --row: 47vw !important }`;function _s(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,o){t.addEventListener("change",n.refresh,{signal:o}),n.update(e)},open:new Map,theme:()=>Fo(t.matches),keys:s}}function Do(s,e){let t=_s(s,e),n=window.frameElement;return{...t,listen(o,i){n&&kr(n,s,o,i),t.listen(o,i)},theme(){let o=n&&getComputedStyle(n).color,i=o?Fo(!ce(o)):t.theme();return document.documentElement.style.background=i.paper,i},keys:document,onPresent(o){o&&document.fullscreenEnabled?document.documentElement.requestFullscreen():document.fullscreenElement&&document.exitFullscreen()}}}var Fo=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function kr(s,e,t,n){let o=document.createElement("style");o.textContent=vr,e.shadowRoot?.append(o),document.body.style.paddingInline="2px";let i=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});i.observe(e);let r=new MutationObserver(t.refresh),{documentElement:a,body:l}=s.ownerDocument;for(let d of[a,l])r.observe(d,{attributes:!0});let c=()=>[i,r].forEach(d=>d.disconnect());n.addEventListener("abort",c),window.addEventListener("pagehide",c,{signal:n})}var[Qt,Mr]=["data-test-connection-state","data-test-script-state"],Sr=3e3,Ho=new Map,ot=new WeakMap,Cs=()=>{},Wo=null,jo=()=>Wo?.picture()??"";function Ko({setStateValue:s}){Cs=()=>s("wake",Math.random())}function Bo(s){let e=s.parentElement;if(!ot.has(e)){let t=e.appendChild(document.createElement("div")),n=new Rs(t,s);ot.set(e,{host:n,unmount:Zt(t,n)})}return ot.get(e)?.host.deliver(s),()=>{e.isConnected||(ot.get(e)?.unmount(),ot.delete(e))}}var Rs=class{open=Ho;keys=document;server=this;storage={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:$r()};#e=document.querySelector(`[${Qt}]`);#t=null;#s=null;#n;#o=0;constructor(e,t){this.element=e,this.component=t,e.style.color="var(--st-text-color)"}get online(){return(this.#e?.getAttribute(Qt)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=JSON.parse(new TextDecoder().decode(e.data));this.#t?.update(t),this.#n=Ho.get(t.status.scratch)}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Cs(),50);let o=this.#s;this.#s=null,o?.click()}listen(e,t){this.#t=Wo=e;let n=new MutationObserver(o=>{clearTimeout(this.#o),o.some(({attributeName:i})=>i===Qt)&&(this.online&&Cs(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[Qt,Mr]}),document.addEventListener("click",o=>this.#i(o),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#o)})}theme(){return{dark:!ce(getComputedStyle(this.element).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#i(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#o),this.#o=setTimeout(()=>this.#t?.probe(),Sr),t.matches("button")&&e.isTrusted&&this.#n?.behind&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function $r(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return Xo(Er);})();

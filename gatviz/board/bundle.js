// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var ns=Object.defineProperty;var Yo=Object.getOwnPropertyDescriptor;var Jo=Object.getOwnPropertyNames;var Zo=Object.prototype.hasOwnProperty;var Qo=(s,e)=>{for(var t in e)ns(s,t,{get:e[t],enumerable:!0})},Xo=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of Jo(e))!Zo.call(s,o)&&o!==t&&ns(s,o,{get:()=>e[o],enumerable:!(n=Yo(e,o))||n.enumerable});return s};var er=s=>Xo(ns({},"__esModule",{value:!0}),s);var Ai={};Qo(Ai,{connectWake:()=>Bo,documentHost:()=>Fo,mount:()=>Qt,pageHost:()=>_s,pictureOnScreen:()=>Ko,showInStreamlit:()=>Vo});var it=class{stalled=!1;#e=null;#t=0;#s=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#e&&(this.stop(),this.#e=t,t&&(this.#n(t,!1,1500),this.#s=setTimeout(()=>{this.stalled=!0,this.onStall()},7e3)))}stop(){this.stalled=!1,clearTimeout(this.#t),clearTimeout(this.#s)}#n(e,t,n){this.server.online&&this.server.send(e,t);let o=Math.min(2*n,6e3);this.#t=setTimeout(()=>this.#n(e,!0,o),n)}};var Ws=[-3,11];function js(s,{edges:e,directed:t},n){let[o,r]=[s.length,new Map(s.map((a,l)=>[a,l]))],i=new Uint8Array(o*o);for(let[a,l]of e){let[d,h]=[r.get(a),r.get(l)];h===void 0||d===void 0||(i[h*o+d]=1,t||(i[d*o+h]=1))}if(n)for(let a=0;a<o;a++)i[a*o+a]=1;return i}function Ks(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function Bs(s,e,t){let n=t?Math.sqrt(e[0].length):1,o=s.map(r=>e.map(i=>r.reduce((a,l,d)=>a+l/n*i[d],0)));return Float64Array.from(o.flat())}var os=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function Vs(s,e,t,n){let o=s.map((r,i)=>r-(t*e[i]||0));return{scores:o,mask:os(n,o)}}function Gs(s,e,t){let n=e.length,o=new Float64Array(n*n),r=e.map((i,a)=>{let[l,d]=[ee(s,a,n),ee(t,a,n)],{exps:h,sum:p}=Js(l,d,Ys(l,d)),u=e[0].map(()=>0);for(let f=0;f<n;f++){if(!d[f])continue;let m=o[a*n+f]=h[f]/p;for(let g=0;g<u.length;g++)u[g]+=m*e[f][g]}return u});return{weights:o,outputs:r}}function Us(s,e){let t=Ys(s,e),n=Number.isFinite(t)&&(t<Ws[0]||t>Ws[1])?t:0;return{shift:n,...Js(s,e,n)}}var ee=(s,e,t)=>s.subarray(e*t,(e+1)*t);function Ys(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function Js(s,e,t){let n=new Float64Array(s.length),o=0;for(let r=0;r<s.length;r++)e[r]&&(o+=n[r]=Math.exp(s[r]-t));return{exps:n,sum:o}}var tr=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Te(s,{top:e,gamma:t}){let[n,o,r]=[s.zero,s.positive,s.negative].map(tr),i=de(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return i;let l=Math.min(1,Math.abs(a)/e)**t,d=a<0?r:o;return n.map((h,p)=>h+(d[p]-h)*l)}}function de(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,o]=e.map(r=>((r/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*o<.179}function at(s,e,t,n){let o=new ImageData(e,t);for(let r=0;r<e*t;r++){let i=n(r);i&&(o.data.set(i,4*r),o.data[4*r+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(o,0,0)}function Zs(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var je=s=>({top:Math.max(.01,Zs(s)),gamma:1,signed:!0});function lt(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(Zs(s)*100)/100||1,[n,o]=[1/e/t,.22],r=n<o?Math.log(o)/Math.log(n):1;return{top:t,gamma:r,signed:!1}}var U={scores:0,mask:1,exp:2,weights:3,output:4},dt=(s,e)=>s.on&&!s.revealed_rows.includes(e)?s.revealed_stages:U.output,Ke=(s,e)=>({...s,quiz:{...s.quiz,...e}});function rs(s){let e=s.drawing.nodes.map(r=>r.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(r=>e.includes(r)),o=[...e.slice(t),...e.slice(0,t)].find(r=>!n.includes(r));return o===void 0?s:{...Ke(s,{revealed_rows:[...n,o]}),selected:o}}function Be(s){let{by_row:e,revealed_stages:t}=s.quiz;return e?rs(s):Ke(s,{revealed_stages:Math.min(t+1,U.output)})}function Ve(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return Ke(s,{revealed_stages:Math.max(t-1,0)});let o=n.slice(0,-1);return{...Ke(s,{revealed_rows:o}),selected:o.at(-1)??s.selected}}var Oe=s=>Ke(s,{revealed_stages:0,revealed_rows:[]});function Qs({nodes:s,scores:e,queries:t,keys:n,values:o},{mode:r,scaled:i}){let a=s.map(d=>d.id);if(r==="vectors"){let d={rule:"dot",queries:t,keys:n,scaled:i};return{ids:a,sides:[{scores:Bs(t,n,i),values:o,scoring:d}]}}let l=new Float64Array(s.length**2);return e.forEach((d,h)=>l.set(d,h*s.length)),{ids:a,sides:[{scores:l,values:o,scoring:{rule:"typed"}}]}}var ze=s=>new Float64Array(Xs(s).buffer);function Xs(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function en({drawing:s,settings:e,view:{stage:t},quiz:n,controls:o},r,i){let a=s.nodes.filter(x=>r.ids.includes(x.id));if(!a.length)return null;let[l,d]=[a.map(x=>x.id),a.length],h=l.map(x=>dt(n,x)),p=[js(l,s,e.self_loops),Ks(d,e.causal)],u=sr(r,l),f=p.map((x,v)=>{let{values:w,scoring:$,...b}=u[v]??u[0],M=v===0&&i&&Float64Array.from(Xs(i.penalty),O=>O===255?1/0:O),y=Number(o[i?.control??""]),{scores:k,mask:E}=i&&M&&M.length===d*d?Vs(b.scores,M,y<i.endless?y:1/0,p[1]):{scores:b.scores,mask:os(x,b.scores)};return nr({scores:k,values:w,scoring:$,mask:E,...Gs(k,w,E)},h)}),m=f.map((x,v)=>({...x,...or(t,x,f[1-v],h)})),g=m.map(x=>x.cells);return{ids:l,names:a.map(x=>x.name),stage:t,typed:e.mode!=="random",shared:u.length===1,sides:m,revealed:h,scale:t==="weights"?lt(g,d):je(g),outputTop:je(m.flatMap(x=>x.beside.map(v=>v??[]))).top}}function tn({sides:s,ids:e,revealed:t},n){return s.map(o=>{let[r,i]=[o.scores,o.weights].map(h=>ee(h,n,e.length)),{shift:a,exps:l,sum:d}=Us(r,ee(o.mask,n,e.length));return{scores:[...r],...t[n]>=U.exp?{shift:a,exps:[...l],sum:d}:{shift:null,exps:null,sum:null},total:t[n]>=U.weights?i.reduce((h,p)=>h+p):null,output:o.outputs[n]}})}function sr(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(r=>s.ids.indexOf(r)),s.ids.length],o=r=>Object.assign({},r,...Object.entries(r).map(([i,a])=>Array.isArray(a)&&{[i]:t.map(l=>a[l])}));return s.sides.map(({scores:r,values:i,scoring:a})=>({scoring:o(a),scores:Float64Array.from(t.flatMap(l=>t.map(d=>r[l*n+d]))),values:t.map(l=>i[l])}))}function nr(s,e){return e.forEach((t,n)=>{t<U.mask&&ee(s.mask,n,e.length).fill(1),t<U.weights&&ee(s.weights,n,e.length).fill(NaN),t<U.output&&(s.outputs[n]=null)}),s}function or(s,e,t,n){if(s==="difference")return{cells:e.weights.map((i,a)=>i-t.weights[a]),beside:e.outputs.map((i,a)=>i&&i.map((l,d)=>l-(t.outputs[a]?.[d]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let o=i=>n[Math.floor(i/n.length)]<U.mask;return{cells:e.scores.map((i,a)=>o(a)?NaN:e.mask[a]?i:0),beside:e.outputs}}var ct=s=>typeof s=="object"&&s!==null;function F(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>F(t,e[n])):ct(s)&&ct(e)&&sn(s,e)&&Object.keys(s).every(t=>F(s[t],e[t]))}var sn=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function ht(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[rr(s,e,t)];let o=e.flatMap((r,i)=>r===s[i]?[]:ht(s[i],r,[...t,i]));return o.length>16?n:o}return!ct(s)||!ct(e)||!sn(s,e)?n:Object.keys(e).flatMap(o=>ht(s[o],e[o],[...t,o]))}function rr(s,e,t){let n=Math.min(s.length,e.length),[o,r]=[0,0];for(;o<n&&F(s[o],e[o]);)o++;for(;o+r<n&&F(s.at(-1-r),e.at(-1-r));)r++;let i=e.slice(o,e.length-r);return{path:t,value:i,splice:[o,s.length-r-o]}}function nn(s,e,t){function n(o,r,i){let l=Object.keys({...r,...i}).map(d=>[d,F(o[d],i[d])?r[d]:i[d]]);return Object.fromEntries(l.filter(([,d])=>d!==void 0))}return{...n(s,e,t),settings:n(s.settings,e.settings,t.settings),view:n(s.view,e.view,t.view),quiz:n(s.quiz,e.quiz,t.quiz),controls:n(s.controls,e.controls,t.controls)}}function c(s,e={},...t){let[n,...o]=s.split(".");return e.class&&o.push(String(e.class)),{name:n,attributes:{...e,class:o.join(" ")||null},children:is(t)}}var H=s=>Object.keys(s).filter(e=>s[e]).join(" ");function is(s,e=[]){for(let t of s)Array.isArray(t)?is(t,e):t&&e.push(t);return e}var on=new WeakMap;function S(s,...e){rn(s,is(e))}function rn(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let o=ir(s,n);t?t.replaceWith(o):s.append(o),t=o}typeof n!="string"?ar(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function ir(s,e){return typeof e=="string"?document.createTextNode(e):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function ar(s,{attributes:e,children:t}){let n=on.get(s)??{};for(let o in n)o in e||s.removeAttribute(o);for(let o in e){let r=e[o];r!==n[o]&&(r==null||r===!1?s.removeAttribute(o):s.setAttribute(o,r===!0?"":String(r)),s instanceof HTMLInputElement&&(o==="value"&&(s.value=String(r)),o==="checked"&&(s.checked=!!r)))}on.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&rn(s,t)}function A(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var J=(s,e)=>s.target.closest(e);function Q(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var T=(s,e,t={})=>c("button",{type:"button","data-action":s,...t},e);function re(s,e){s.addEventListener("click",t=>{e[J(t,"[data-action]")?.dataset.action??""]?.()})}function pt(s,e,{label:t,text:n,typing:o,commit:r,onTab:i}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",d=>{d.stopPropagation(),l=d.key==="Escape";let h=d.key==="Tab"&&i;(l||h||d.key==="Enter"&&!d.isComposing)&&(d.preventDefault(),s.focus({preventScroll:!0}),h&&i(d.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),l||r(a.value)}),s.after(a),a.focus(),o||a.select(),a}function te(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,o)=>n===s[o])||(s=e,t())}}function an(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var lr=1e-6;function P(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+lr/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var q=(s,e=4)=>P(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Me=(s,e=P)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",Se=s=>`(${s.slice(0,3).map(e=>q(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function W(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function ln(s,e){let t=(r,i,a)=>{let l=[...r];return l.length>i?l.toSpliced(i-1-a,l.length-i+1,"\u2026").join(""):r},n=[e,e+2].flatMap(r=>[2,0,4,r-2].map(i=>s.map(a=>t(a,r,i)))),o=(r,i)=>r.indexOf(r[i])===r.lastIndexOf(r[i]);return s.map((r,i)=>(n.find(a=>o(a,i))??n[0])[i])}var Ne=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,ie=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?c("sub",{},c("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?c("var",{},t):t);function dn(s,e){let t=s.trim(),n=t.replaceAll("\u2212","-").replace(",",".");return/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(n)?/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(t)?`\u201C${t}\u201D could mean ${n} or ${n.replace(".","")}; type one of those`:Math.abs(Number(n))<=e?Number(n):`${W(t,20)} is beyond the limit of \xB1${e}`:t?`\u201C${W(t,20)}\u201D is not a number`:"the cell is empty"}var ae=(s,e)=>({...s,...e,example:""}),X=(s,e)=>s.nodes.findIndex(t=>t.id===e),j=(s,e)=>s.nodes[X(s,e)]?.name??"",cn=(s,e,t)=>([n,o])=>n===e&&o===t||!s.directed&&n===t&&o===e,ce=(s,e,t)=>s.edges.some(cn(s,e,t)),fe=(s,e,t)=>[e,t].map(n=>Ne(j(s,n))).join(s.directed?" \u2192 ":" \u2013 "),ut=(s,e,t)=>ce(s,e,t)?s:ae(s,{edges:[...s.edges,[e,t]]});function hn(s,e,t){let n=cn(s,e,t);return ae(s,{edges:s.edges.filter(o=>!n(o))})}function pn(s,e,t){let{nodes:n,scores:o,values:r}=s,i=Math.max(-1,...n.map(p=>p.id))+1,a=[(i%8+1)%3,Math.floor((i%8+1)/3)],l=i;for(;n.some(p=>p.name===String(l));)l+=1;let[d,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((f,m)=>t[i%t.length][u][m]??0)]:p);return ae(s,{queries:d,keys:h,nodes:[...n,{id:i,name:String(l),...e,features:[]}],scores:[...o.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...r,(r[0]??a).map((p,u)=>a[u%2])]})}function un(s,e){let t=X(s,e);return ae(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var mn=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),as=(s,e,t)=>({...s,nodes:mn(s,e,t)}),fn=(s,e,t)=>ae(s,{nodes:mn(s,e,{name:t})});function mt(s,e,t,n,o){let r=s[e];return r[t][n]===o?s:ae(s,{[e]:r.with(t,r[t].with(n,o))})}var gn=(s,e,t,n)=>ae(s,{[e]:s[e].with(t,n)});function ft(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(o=>s.nodes.map(({id:r})=>e[r%e.length][o]));return{...s,queries:t,keys:n}}function xn(s,e){let t=s.nodes.map(o=>o.id),n=t.flatMap((o,r)=>t.slice(0,r).map(i=>[i,o]));return{...s,edges:n,directed:e}}function wn(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:ae(s,{edges:e})}function yn(s){let e=s.edges.flatMap(([n,o])=>[[n,o],[o,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return ae(s,{directed:!s.directed,edges:s.directed?t.filter(([n,o])=>n<=o):t})}var bn=s=>ae(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],reading_order:!1});var dr={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},cr=4,ls=({drawing:s,settings:e,view:t,controls:n})=>[n,{...s,example:"",nodes:s.nodes.map(o=>({...o,x:0,y:0}))},e,t.head],gt=({drawing:s,settings:e,view:t,controls:n},{bias:o})=>[{...n,[o?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],ds=(s,e)=>F(ls(s),ls(e));function hr(s,e){let t=s.length/e;return Array.from({length:e},(n,o)=>[...s.subarray(o*t,(o+1)*t)])}var xt=class{numbers=null;waiting=!1;confirmed=!1;#e=null;#t=new Map;#s=[];#n;#o;constructor(e,t){let{page:n,results:o,constants:r}=this.#n=e;this.#o=r.startingVectors,this.page=n,this.results=o,this.scene=t}get current(){return this.confirmed&&!this.page.pending&&this.#e?.selected===this.scene.selected}get panels(){return this.page.panels??dr[this.scene.view.picture]}get sides(){return{both:[0,1],gat:[0],transformer:[1]}[this.scene.view.sides]}get holding(){let e=this.results.sourceKey;return e!==null&&this.#t.has(e)?e:null}receive(e,t){this.#n=e,this.page=e.page,this.#e=t&&this.#i(t),this.#r(e.results)}#r(e){this.results=e;let{sourceKey:t,source:n}=e;if(t===null||!n||this.#t.has(t))return;let o=n.sides.map(({scores:i,values:a,scoring:l})=>({scores:ze(i),values:hr(ze(a),n.ids.length),scoring:l})),r=[...this.#t].slice(1-cr);this.#t=new Map([...r,[t,{ids:n.ids,sides:o}]])}follow(e){let t=this.scene=this.#i(e),{drawing:n,settings:o,view:r,quiz:i}=t,{standalone:a,page:l}=this.#n;if(a&&this.#e){let x=Math.min(r.head,a.heads.length-1);this.#e={...this.#e,view:r},this.#r(a.heads[x])}this.confirmed=this.#e!==null&&ds(this.#e,t),a?.edited&&(this.page=this.confirmed?l:{...l,note:a.edited});let d=o.mode!=="random",h=d?null:this.#l(),p=this.page.attention&&n.nodes.length>0;this.waiting=p&&!d&&n.nodes.some(({id:x})=>!h?.ids.includes(x));let u=({drawing:{edges:x,directed:v},settings:{self_loops:w}})=>[x,v,w],f=this.page.recomputed&&!(this.#e&&F(u(this.#e),u(t)));if(this.waiting||=f||this.page.pending,p||([this.numbers,this.#s]=[null,[]]),!p||!(d||h))return;let{bias:m}=this.page,g=[h,m,ls(t),r.stage,i];g[0]===this.#s[0]&&F(g,this.#s)||(this.#s=g,this.numbers=en(t,h??Qs(ft(n,this.#o),o),m))}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",o=this.#e&&F(gt(this.#e,this.page),gt(this.scene,this.page)),[r,i]=[0,1].map(l=>o?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...r},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...i}].map((l,d)=>{let h=this.page.headings[`heatmap${d}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([o,r])=>n[o]===r)?e:null}isHidden(e){return dt(this.scene.quiz,e)<U.output}sentence(e){return!this.confirmed||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,o=e?.receiver===t&&e.sender===n.sender;return n.score_open&&o&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=ze(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},o)=>{let r=1e-12*Math.max(1,...n.flat().map(Math.abs)),i=a=>(o*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((d,h)=>Math.abs(d-e[i(l)+h])<=r))})}#l(){let[e,t]=[this.#e,this.#t.get(this.results.sourceKey??"")];if(!e||!t||!F(gt(e,this.page),gt(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(r=>[r.id,r.features??[]])),o=({id:r,features:i=[]})=>!F(i,n.get(r)??i);return this.scene.drawing.nodes.some(o)?null:t}#i(e){let{imposed:t,hidden:n,defaults:o}=this.page;return{...e,controls:{...o,...e.controls},settings:{...e.settings,...t},quiz:n??e.quiz}}};var pr=[{name:"narrow",under:700},{name:"tablet",under:880},{name:"middling",under:1180}],wt=class{due=!0;#e=0;#t=new Map;#s;constructor(e,t){this.root=e,this.#s=new ResizeObserver(()=>{this.#t.clear(),t()})}watch(e){for(let t of e)this.#s.observe(t)}stop(){this.#s.disconnect()}arrange(e,t){(this.due||!e)&&(this.#e=e),this.due=!1;let{root:n}=this,o={...t,size:this.#e<=8?"small":this.#e<=40?"medium":"large",room:pr.find(({under:r})=>this.sizeOf(n).width<r)?.name??"wide"};if(!Object.entries(o).every(([r,i])=>n.dataset[r]===String(i))){Object.assign(n.dataset,o);for(let r of["across","down","rows","type"])n.style.setProperty(`--${r}`,String(t[r]));this.#t.clear()}}sizeOf(e){let t=this.#t.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#t.set(e,t),t}};var ur={PageDown:Be,ArrowRight:Be,PageUp:Ve,ArrowLeft:Ve};function vn(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let o=n.composedPath()[0],r=o.matches("textarea, input:not([type=checkbox], [type=range])"),[i,a]=[n.key?.toLowerCase(),ur[n.key]];if((n.ctrlKey||n.metaKey)&&(i==="z"||i==="y")){let d=s.root.contains(o)&&o.value===o.defaultValue;return r&&!d?!1:(s.restore(i==="y"||n.shiftKey?"future":"past"),!0)}if(i==="escape")return s.dismiss()?!0:!s.presenting||r?!1:(s.present(!1),!0);let l=r||o.matches("[role=application], [type=range], select");return!a||!s.quizzing||n.altKey||i.startsWith("arrow")&&l?!1:(s.change(a(s.scene)),!0)}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var cs=document.createElement("canvas").getContext("2d"),Le=new Map;function kn(s){cs&&(cs.font=`600 100px ${s}`),Le.clear()}function R(s){return Le.size>5e3&&Le.clear(),Le.has(s)||Le.set(s,(cs?.measureText(s).width??0)/100),Le.get(s)??0}function Pe(s,e){if(R(s)<=e)return s;for(let t=Math.min([...s].length-1,Math.ceil(3*e));t>=5;t--)if(R(W(s,t))<=e)return W(s,t);return null}var mr=200,hs=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),_e=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=yt(e),this.past=t,this.link=n}change(e,t){let n=!F(hs(e),hs(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-mr),this.scene],this.future=[]),n&&(this.#e=t),this.scene=yt(e)}reset(e){Object.assign(this,{scene:yt(e),past:[],future:[]})}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=yt({...this.scene,...hs(t),selected:t.selected}))}};function yt(s){let{nodes:e}=s.drawing,t=n=>e.some(o=>o.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function Mn(s,e){let[t,n]=e.split(".");return s[t][n]}function B(s,e,t){let[n,o]=e.split("."),r={...s,[n]:{...s[n],[o]:t}};if(e==="quiz.on")return Oe(r);let i=Math.min(r.view.head,r.settings.heads-1);return i===r.view.head?r:{...r,view:{...r.view,head:i}}}var ge=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",o=>this.#l(o)),t.addEventListener("input",o=>this.#i(o,!1)),t.addEventListener("change",o=>this.#i(o,!0)),t.addEventListener("keydown",o=>this.#d(o));for(let o of["pointerdown","keyup"])document.addEventListener(o,r=>this.#o(r),{signal:e.signal})}draw(){this.#t=[],S(this.element,this.controls().map(e=>this.#r(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#o(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#r(e,t=!1){let n={"data-control":this.#t.push(e)-1},o="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return c("div.choice",{role:"group","aria-label":e.label},e.caption&&c("span.caption",{},e.label),e.options.map(([r,i],a)=>T(String(a),i,{...n,"aria-pressed":String(r===o)})));case"tabs":return c("div.choice",{role:"group","aria-label":e.label},e.options.map(([r,i])=>T(r,i,{...n,"aria-pressed":String(r===e.value)})));case"stepper":{let r=Math.max(0,e.values.indexOf(o)),i=(a,l,d=!1)=>T(String(a),l,{...n,class:d&&"primary",disabled:!(a in e.values)});return c("div.stepper",{role:"group","aria-label":e.label},i(r-1,"Back"),i(r+1,"Next",!0))}case"check":return c("label.check",{},c("input",{...n,type:"checkbox",checked:o}),e.label);case"number":return c("div.number",{},c("span.caption",{},e.label),T("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),c("input",{...n,inputmode:"numeric","aria-label":e.label,value:o}),T("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[r,i,a]=e.range;return c("label.slider",{},c("span.caption",{},e.label),c("input",{...n,type:"range",min:r,max:i,step:a,value:o}),c("span.amount",{"aria-hidden":"true"},e.endless&&Number(o)>=i?"\u221E":q(Number(o),2)))}case"request":return T("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return T("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return c("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return T("","My graph from Explore",{...n,disabled:!this.board.ownDrawing,role:t&&"menuitem"});case"keys":return T("","Keys",n);case"reroll":return T("","Reroll",n);case"menu":{let r=this.#e===e.label,i=e.items.every(({kind:a})=>["request","action","own"].includes(a));return c("div.menu",{},T("",e.label,{...n,"aria-expanded":String(r)}),r&&c("div.menu-list",{role:i?"menu":"group","aria-label":e.label},e.items.map(a=>this.#r(a,i))))}default:return c(`span.toolbar-${e.kind}`)}}#l(e){let{board:t}=this,n=J(e,"button")?.dataset,o=this.#t[Number(n?.control)];if(!(!n||!o)){if(o.kind==="menu")this.#n(this.#e===o.label?null:o.label);else if(o.kind==="request")this.dismiss(),t.ask(o.request.name,o.request.text);else if(o.kind==="action")this.dismiss(),o.run();else if(o.kind==="own")this.dismiss(),t.fit.due=!0,t.edit({...t.ownDrawing??t.drawing,example:""},"Opened your graph");else if(o.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(o.kind==="choice")this.#a(o.field,o.options[Number(n.action)][0]);else if(o.kind==="tabs")t.ask(o.request,n.action);else if(o.kind==="stepper")this.#a(o.field,o.values[Number(n.action)]);else if(o.kind==="number"){let r=Number(t.valueAt(o.field))+Number(n.action);this.#a(o.field,Math.max(o.range[0],Math.min(r,o.range[1])))}else if(o.kind==="reroll"){let r=1+Math.floor(Math.random()*9999);this.#a("settings.seed",(t.scene.settings.seed+r)%1e4)}}}#i(e,t){let n=e.target,o=this.#t[Number(n.dataset.control)];if(o?.kind==="slider")this.#a(o.field,Number(n.value),this.#s),t&&(this.#s={});else if(o?.kind==="text"&&t)this.board.ask(o.request,n.value);else if(o?.kind==="check"&&t)this.#a(o.field,n.checked);else if(o?.kind==="number"&&t){let[[r,i],a]=[o.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&a>=r&&a<=i?this.#a(o.field,a):this.board.notes.complain(`${o.label} takes a whole number from ${r} to ${i}.`),n.value=n.defaultValue}}#a(e,t,n){this.board.change(B(this.board.scene,e,t),n)}#d(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let o=n.indexOf(e.target);n.at((o<0?Math.min(t,0):o+t)%n.length)?.focus()}};var I=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),G=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),K=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),Z=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),_=(s,e,t)=>Math.max(e,Math.min(s,t));function ps(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return I(s,Z(e,t,_(n/I(e,t)**2||0,0,1)))}function xe([s,e,t,n],o){let[r,i,a]=[Z(s,e,o),Z(e,t,o),Z(t,n,o)];return Z(Z(r,i,o),Z(i,a,o),o)}var se=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,D=(...s)=>`M${s.map(se).join("L")}`,Re=([s,e,t,n])=>`M${se(s)}C${se(e)} ${se(t)} ${se(n)}`,we=(s,e,t)=>`${D(s,K(s,e+2.62,t),K(s,e-2.62,t))}Z`,Ce=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[o,r]=[e[0],1/0];for(let i of e){let a=_(i.x,t/2,this.room.width-t/2),l=_(i.y,n/2,this.room.height-n/2),d=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(a-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(d+=p*u)}if(d<r&&([o,r]=[{x:a,y:l},d]),!d)break}return this.taken.push({...o,width:t,height:n}),{...o,clear:r<12}}};function Sn({bars:s,top:e,tone:t,title:n},o,r){let[i,a]=[o.clientWidth,o.clientHeight],l=Math.min(a/s.length,Math.max(64,3.5*r.smallestType)),d=Math.max(r.smallestType,l>=44?16:13),h=l>=2.5*d,p=Math.min(d,Math.max(11,l-2)),u=p*Math.max(0,...s.map(({text:E})=>R(E)))+8,f=(h?i-u-12:.36*i)/p,m=s.map(({label:E})=>Pe(E,f)??[...E][0]),g=h?0:p*Math.max(0,...m.map(R))+10,x=i-g-(h?0:u),v=e??Math.max(1e-12,...s.flatMap(({value:E,tick:O})=>[E,O??0])),w=E=>g+x*_(E/v,0,1),[$,b]=[_(l*.45,1,h?10:14),Math.ceil(p/l)],M=s.map((E,O)=>{let C=(O+(h?.72:.5))*l,z=h?C-$/2-.75*p:_(C,p/2,a-p/2),N={x:g,y:C-$/2,height:$,rx:Math.min(3,$/2)};return c("g.bar-row",{class:E.tone??t,"data-id":E.id,"font-size":p.toFixed(1)},c("rect.row",{x:0,y:O*l,width:i,height:l}),c("rect.track",{...N,width:x}),c("rect.length",{...N,width:w(E.value)-g,opacity:E.dots.length?.45:1}),E.dots.map(Y=>c("circle.run",{cx:w(Y),cy:C,r:3})),E.tick!==null&&c("path.tick",{d:`M${w(E.tick)} ${C-$/2-3}v${$+6}`}),(O%b===0||E.strong)&&[c("text",{class:H({start:h,end:!h,strong:E.strong}),x:h?0:g-8,y:z},m[O]),c("text.amount.end",{x:i,y:z},E.text)])}),y=s.slice(0,12).map(({label:E,text:O})=>`${E} ${O}`);S(o,c("svg",{role:"img","aria-label":`${n}: ${y.join(", ")}`},M));let k=()=>s.find(({id:E})=>E!==null&&E===(r.lit?.sender??r.lit?.receiver));return{light(){o.querySelector(".lit")?.classList.remove("lit"),o.querySelector(`[data-id="${k()?.id}"]`)?.classList.add("lit")},readout:()=>b>1&&k()?`${k()?.label}: ${k()?.text}`:""}}var[$e,us,ms]=[10,6,9],fr={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function $n(s,e,t){let n=gr(s,e.clientWidth,e.clientHeight,t.smallestType),o=s.lanes.flatMap(({steps:a})=>a.map(({value:l})=>l)),r=Math.max(0,o.indexOf(String(t.valueAt(s.field)))),i=[n.places[s.shared[0]][0]-$e/2,n.places[s.shared[1]][1]+$e/2];S(e,c("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},c("rect.shared",{...n.box(i,[0,n.breadth]),rx:9}),c("text.shared-title",n.sharedTitle(i),s.shared_title),s.lanes.map((a,l)=>xr(a,l,n,s.field,o[r])))),e.onkeydown=a=>{let l=r+(fr[a.key]??NaN);l in o&&(a.preventDefault(),t.change(B(t.scene,s.field,o[l])),e.querySelectorAll("[role=radio]")[l].focus())},e.onclick=a=>{n.down&&J(a,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function gr({lanes:s},e,t,n){let o=t>e/3,r=s.flatMap(b=>b.steps),i=Math.max(...r.map(({place:b})=>b))+1,a=Array.from({length:i},(b,M)=>{let y=r.filter(({place:k})=>k===M).flatMap(({label:k})=>En(k));return o?0:Math.max(0,...y.map(R))}),l=a.reduce((b,M)=>b+M),d=Math.max(14,n),h=d+4,p=(o?t-h:e)-i*($e+us),u=o?d:Math.min(d,p/l),f=o?h-$e/2:-$e/2,m=a.map(b=>{let M=f+$e;return f=M+u*b+us+(p-u*l)/i,[M,f]}),g=o?e:t,[x,v]=o?[ms+2,h/2]:[h+ms,3],w=[[x,g/2-v],[g/2+v,g-x]],$=(b,M)=>o?{x:M,y:b}:{x:b,y:M};return{down:o,font:u,places:m,bands:w,breadth:g,path:(...b)=>`M${b.map(([M,y])=>o?[y,M]:[M,y]).join("L")}`,box(b,M){let[y,k]=[$(b[0],M[0]),$(b[1],M[1])];return{...y,width:Math.max(0,k.x-y.x),height:Math.max(0,k.y-y.y)}},laneTitle:b=>o?$(h/2,qe(w[b])):{...$($e/2,b?t-h/2:h/2),class:"start"},sharedTitle:b=>o?{transform:`translate(${e/2} ${qe(b)}) rotate(-90)`}:$(qe(b),h/2)}}function xr({title:s,tone:e,steps:t},n,o,r,i){let{places:a,path:l,font:d}=o,h=o.bands[n],[p,u]=[qe(h),h[n]],f=u+(n?1:-1)*(ms-2),m=t.slice(1).map(({place:x,skips_from:v,off:w},$)=>{let[b,M]=[a[t[$].place][1],a[x][0]],y=v!==null&&[qe(a[v])+4,qe(a[x])];return[c("path.join",{d:l([b,p],[M,p])}),c("path.join",{d:l([M-4,p-3],[M,p],[M-4,p+3])}),y&&c("path.join",{class:H({off:w}),d:l([y[0],u],[y[0],f],[y[1],f],[y[1],u])})]}),g=t.map(({value:x,label:v,place:w,off:$})=>{let b=o.box(a[w],h),M=$?`${v} (off)`:v,y=wr(M,(b.width-us)/d);return c("g.step",{class:H({off:$}),role:"radio","aria-label":`${s}: ${M}`,"aria-checked":String(x===i),tabindex:x===i?0:-1,"data-field":r,"data-value":JSON.stringify(x)},c("rect",{...b,rx:6}),y.map((k,E)=>{let O=b.y+b.height/2+(E-(y.length-1)/2)*1.1*d;return c("text",{x:b.x+b.width/2,y:O},k)}))});return c("g",{class:e},c("text.lane",o.laneTitle(n),s),m,g)}var qe=([s,e])=>(s+e)/2,En=s=>s.split(/(?<=\S\S) /);function wr(s,e){let t=[];for(let n of En(s)){let o=`${t.at(-1)} ${n}`;t.length&&R(o)<=e?t[t.length-1]=o:t.push(n)}return t}var An=24,yr=20,Tn=400,pe=10,he=class{shapes=new Map;#e=new Map;constructor(e,{width:t,height:n},o){let r=e.nodes.length,i=Math.sqrt(t*n/Math.max(r,1));this.drawing=e,this.width=t,this.height=n,this.extent=o.constants.limits.canvas,this.smallestLit=o.smallestType,this.smallest=r<=12?o.smallestType:0,this.radius=_((r<=12?.14:.17)*i,4.5,Math.max(20,n/14)),this.radius=Math.max(this.radius,1.1*this.smallest),this.font=Math.max(8,this.smallest,.72*this.radius+2),this.margin={x:Math.max(An,this.radius+2),y:Math.max(An,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#t(r<=yr?Math.min(.85*i,.36*t):0)}#t(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=+(e>0),o=this.drawing.nodes.map(r=>{let{label:i,stretch:a}=this.sized(r.name,t);return{node:r,label:i,stretch:a*n}});this.margin.x+=Math.max(0,...o.map(({stretch:r})=>r));for(let{node:r,...i}of o)this.shapes.set(r.id,{...this.toPixels(r),...i});if(e)for(let r=0;r<30&&this.#s();r++);}#s(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[o,r]of e.entries())for(let i of e.slice(o+1)){let a=Math.max(0,Math.abs(r.x-i.x)-r.stretch-i.stretch),l=t-Math.hypot(a,r.y-i.y);if(l<.5)continue;let d=Math.atan2(i.y-r.y||.1,Math.sign(i.x-r.x)*(a+3));for(let[h,p]of[[r,-.5],[i,.5]]){let[{x:u,y:f},m]=[K(h,d,p*l),h.stretch+t/2];h.x=_(u,m,this.width-m),h.y=_(f,t/2,this.height-t/2)}n=!0}return n}sized(e,t){let n=Pe(e,t),o=R(n??"")*this.font;return{label:n,stretch:Math.max(0,o/2-.62*this.radius)}}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:o}=this;return{x:n.x+e/o[0]*(this.width-2*n.x),y:n.y+t/o[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:o}=this;return{x:Math.round(o[0]*_((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(o[1]*_((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[o,r]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[i,{stretch:a}]=[this.radius+n,e],l=i*o<=a*r,d=a*o+Math.sqrt(Math.max(0,i**2-(a*r)**2));return K(e,t,l?i/r:d)}curve(e,t,n="edge"){let o=`${e} ${t} ${n}`,r=this.#e.get(o)??this.route(e,t,n);return this.#e.set(o,r),r}route(e,t,n){let[o,r]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(o,this.loopDirection(e));let i=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!i&&e>t)return this.route(t,e,n).toReversed();let a=this.#n(o,r,i?Math.min(8+I(o,r)/12,30):0),l=K(Z(o,r,.5),G(o,r)+Math.PI/2,a),[d,h]=[o,r].map(p=>this.rim(p,G(p,l)));return[d,Z(d,l,2/3),Z(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[o,r]=[-1,1].map(i=>this.rim(e,t+.5*i));return[o,K(o,t-.7,n),K(r,t+.7,n),r]}#n(e,t,n){if(this.drawing.edges.length>Tn)return n;let o=I(e,t),[r,i]=[(t.x-e.x)/o,(t.y-e.y)/o],a=Math.min(.7*o,9*this.radius),l=[];for(let f of this.shapes.values()){let m=((f.x-e.x)*r+(f.y-e.y)*i)/o,g=(f.y-e.y)*r-(f.x-e.x)*i,x=1.2*this.radius+f.stretch*Math.abs(i)+2;f!==e&&f!==t&&m>0&&m<1&&Math.abs(g)<a/2+x&&l.push({bulge:2*m*(1-m),aside:g,size:x})}let d=Z(e,t,.5),h=f=>{let[m,g]=[d.x-i*f/2,d.y+r*f/2],x=Math.max(0,-m,-g,m-this.width,g-this.height);for(let{bulge:v,aside:w,size:$}of l)x=Math.max(x,$-Math.abs(w-f*v));return x},[p,u]=[n,h(n)];for(let f=1;f<=16&&u>0;f++){let m=n+(f%2?1:-1)*Math.ceil(f/2)*(a/8);h(m)<u-1e-6&&([p,u]=[m,h(m)])}return p}nodeAt(e,t){let[n,o]=[null,this.radius+t];for(let[r,{x:i,y:a,stretch:l}]of this.shapes){let d=I(e,{x:_(e.x,i-l,i+l),y:a});d<=o&&([n,o]=[r,d])}return n}edgeAt(e,t){let{edges:n}=this.drawing,o=n.length>Tn?1:8,r=null;for(let i of n){let a=this.curve(...i);for(let l=0,d=a[0];l<o;l++){let h=xe(a,(l+1)/o),p=ps(e,d,h);p<=t&&([r,t]=[i,p]),d=h}}return r}handle(e){let[t,n]=[this.centre(e),this.loopDirection(e)],o=[...this.shapes.values()].filter(l=>l!==t),r=({x:l,y:d})=>Math.min(...[l,d,this.width-l,this.height-d].map(h=>5*h),...o.map(h=>ps({x:l,y:d},t,h)));return[1.3,-1.3,1.9,-1.9,2.5,-2.5,Math.PI].map(l=>this.rim(t,n+l,pe+5)).reduce((l,d)=>r(d)>r(l)+1?d:l)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[o,r]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),i=this.toPixels({x:o*this.extent[0],y:r*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>I(i,l)));a>t&&([e,t]=[i,a])}return e}loopDirection(e){let t=this.centre(e),o=[...this.shapes.values()].filter(a=>a!==t).map(a=>G(t,a)),[r,i]=[-Math.PI/2,-1/0];for(let a=0;a<16;a++){let l=(a-4)*Math.PI/8,{x:d,y:h}=this.rim(t,l,1.2*this.radius+16),p=Math.max(0,18-d,d+18-this.width,10-h,h+10-this.height),u=Math.min(1,...o.map(f=>1-Math.cos(f-l)));u-p/10>i+1e-6&&([r,i]=[l,u-p/10])}return r}};function bt(s){let{edges:e,directed:t}=s.drawing,[n,o]=["",""];for(let[r,i]of e){let a=s.curve(r,i);n+=Re(a),t&&r!==i&&(o+=we(a[3],G(a[2],a[3]),4+s.radius/2.6))}return c("g.edges",{class:H({crowded:e.length>60})},c("path.lines",{d:n}),c("path.heads",{d:o}))}function On(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let o=e.sender!==e.receiver&&!ce(n,e.sender,e.receiver),r=Re(s.curve(e.sender,e.receiver));return c("path.lit-pair",{class:H({absent:o}),d:r})}function vt(s,e,t,n=0){let[o,{stretch:r}]=[s.radius+n,s.centre(e)],[i,a]=[2*(o+r),2*o];return c(`rect.${t}`,{x:-i/2,y:-o,width:i,height:a,rx:o})}var kt=(s,e)=>`translate(${se(s.centre(e))})`;function Mt(s,e,{palette:t,colours:n,unread:o,prefix:r}){let{drawing:i,font:a}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},d=n&&Te({...t,positive:l[n.tone]},{...n,signed:!0});return i.nodes.map(({id:h,name:p})=>{let[{label:u},f,m]=[s.centre(h),n?.numbers[h],n?.labels[h]],g=d&&f!==void 0?d(f):null,x={selected:h===e,coloured:n,blank:n&&!g,"transformer-only":o?.has(h)};return c("g.node",{id:r&&`${r}-${h}`,"data-id":h,class:H(x),role:"img","aria-label":`${h===e?vr(i,h):`Node ${p}`}${m?`: ${m}`:""}`,transform:kt(s,h),style:g&&`--fill: rgb(${g.map(Math.round)}); --on: ${de(g)?"#fff":"#000"}`},vt(s,h,"body"),u!==null&&c("text.inside",{"font-size":a.toFixed(1)},u),m?fs(s,h,m):u===null&&(i.nodes.length<=20||h===e)&&br(s,h,h===e?24:10))})}function St(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:c("g.lit-node",{"data-id":t,transform:kt(s,t)},vt(s,t,"ring",4),(s.centre(t).label!==j(s.drawing,t)||s.font<s.smallestLit)&&fs(s,t,j(s.drawing,t),s.smallestLit)))}var zn=s=>c("g.handle",{transform:`translate(${se(s)})`},c("circle",{r:pe}),c("path",{d:"M-5 0h10M0 -5v10"})),br=(s,e,t)=>fs(s,e,W(j(s.drawing,e),t));function fs(s,e,t,n=s.smallest){let[{x:o,y:r},i]=[s.centre(e),Math.max(12,n)],[a,l]=[i*R(t)/2,s.radius+.6*i+2],d={x:_(0,a-o,s.width-a-o),y:r+l+i/2>s.height?-l:l};return c("text.below",{...d,"font-size":i},t)}var gs=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function vr(s,e){let t=gs(s,e).map(n=>j(s,n));return`Node ${j(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Nn,kr,Mr]=[22,12,8],Ie=class extends he{constructor(e,{width:t,height:n},o){super(e,{width:t,height:n},o);let r=this.#e(Math.max(Nn,this.smallest));for(let i=Nn;i>=Math.max(kr,this.smallest)&&r.length>1;i--)r=this.#e(i);for(let i=Math.max(15,this.smallest);i>=Math.max(Mr,this.smallest)&&r.length>1&&(r=this.#e(i),!(r.length*i*4.2<=n));i--);this.lineHeight=n/Math.max(r.length,1),this.shapes=new Map,r.forEach((i,a)=>{let l=i.reduce((u,f)=>u+2*(f.stretch+this.radius),0),d=a>0&&a===r.length-1,h=Math.min((t-l)/i.length,d?.6*this.font:2.5*this.font),p=d?h/2:(t-l-h*(i.length-1))/2;for(let{id:u,...f}of i){let m=f.stretch+this.radius;this.shapes.set(u,{x:p+m,y:(a+.5)*this.lineHeight,...f}),p+=2*m+h}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{id:o,name:r}of this.drawing.nodes){let i={id:o,...this.sized(r,8)},a=2*(i.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(i),n-=a}return t}route(e,t,n){let[o,r]=[this.centre(e),this.centre(t)],i=n==="other"||n==="apart"&&o.x<r.x,a=o.y===r.y?i?-1:1:Math.sign(r.y-o.y);if(e===t)return this.loop(o,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,d=o.y===r.y?1.33*l*(1-Math.exp(-Math.abs(r.x-o.x)/l/1.3)):l,[h,p]=[a,o.y===r.y?a:-a],u=(r.stretch+.5*this.radius)*Math.sign(o.x-r.x)*Math.exp(-Math.abs(o.x-r.x)/400),f={x:o.x,y:o.y+h*(this.radius+1)},m={x:r.x+u,y:r.y+p*(this.radius+1)};return[f,{...f,y:f.y+h*d},{...m,y:m.y+p*d},m]}loop({x:e,y:t},n){let o=Math.sign(n),[r,i]=[t+o*(this.radius+1),t+o*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:r},{x:e-3.5*a,y:i},{x:e+3.5*a,y:i},{x:e+a,y:r}]}handle(e){let{x:t,y:n,stretch:o}=this.centre(e),r=t+o+this.radius;return{x:Math.min(r,this.width-pe-1),y:n-this.radius-3}}};function Ln({edges:s,colours:e,title:t},n,o){let r=new Set(o.drawing.nodes.map(h=>h.id)),i={...o.drawing,edges:s.filter(h=>h.every(p=>r.has(p)))},a=i.reading_order?Ie:he,l=new a(i,{width:n.clientWidth,height:n.clientHeight},o),d=Mt(l,o.scene.selected,{colours:e,palette:o.palette});return S(n,c("svg.graph",{role:"group","aria-label":t||"Graph"},bt(l),d),c("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>S(n.children[1],St(l,o.lit))}}function Pn(s,e,t){let n=(e-s)/t||1,o=10**Math.floor(Math.log10(n)),r=o*([1,2,5].find(a=>a*o>=n)??10),i=Math.ceil(s/r-1e-9);return Array.from({length:Math.floor(e/r+1e-9)-i+1},(a,l)=>(i+l)*r)}function _n({x:s,series:e,axes:t,log:n,range:o,mark:r,title:i},a,l){let[d,h,p]=[a.clientWidth,a.clientHeight,Math.max(13,l.smallestType)],u=L=>n?Math.log10(L):L,f=e.flatMap(({y:L})=>L),[m,g]=(o??[Math.min(...f),Math.max(...f)]).map(u),x=Pn(m,g,Math.max(2,h/p/4)).filter(L=>!n||Number.isInteger(L)),v=x.map(L=>q(n?10**L:L,8)),[w,$]=[0,p/2+1],b=e.map(({label:L,tone:le,dashed:ve})=>{let me=26+R(L)*p+10;w&&w+me>d&&([w,$]=[0,$+1.2*p]);let ke=w;return w+=me,c("g",{class:le},c("path.series",{d:`M${ke} ${$}h22`,"stroke-dasharray":ve&&"5 4"}),c("text.start",{x:ke+26,y:$},L))}),M=1.3*p+p*Math.max(0,...v.map(R))+8,[y,k,E]=[d-p,$+1.3*p,h-2.5*p],[O,C]=[s[0],s[s.length-1]],z=L=>M+(y-M)*(L-O)/(C-O||1),N=L=>E-(E-k)*(Math.max(m,Math.min(L,g))-m)/(g-m||1),Y=r===null?null:typeof r=="string"?Number(l.valueAt(r)):r;S(a,c("svg",{role:"img","aria-label":`${i||t[1]} against ${t[0]}`,"font-size":p},b,c("path.rules",{d:x.map(L=>`M${M} ${N(L)}H${y}`).join("")}),x.map((L,le)=>c("text.amount.end",{x:M-6,y:N(L)},v[le])),Pn(O,C,Math.max(2,d/p/6)).map(L=>c("text.amount",{x:z(L),y:E+.8*p},q(L))),c("text.amount",{x:(M+y)/2,y:h-.6*p},t[0]),c("text.amount",{transform:`translate(${.6*p} ${(k+E)/2}) rotate(-90)`},t[1]),c("path.mark",{d:Y===null?"":`M${z(Y)} ${k}V${E}`}),e.map(({y:L,tone:le,dashed:ve})=>c("path.series",{class:le,d:D(...L.map((me,ke)=>({x:z(s[ke]),y:N(u(me))}))),"stroke-dasharray":ve&&"5 4"}))))}var xs=.54,$t=18,Et=(s,e,t=4)=>s==="weights"||s==="difference"?P(e,t):q(e,t);function At({rows:s,columns:e,axes:t},n,{width:o,height:r},i){let[a,l]=[s.length,e.length],d=Math.max(a,l),h=Math.min(o/(d<=4?28:33),d<=8?r/10:14,Math.max(22,1.3*i)),p=Math.round(Math.max(d<=4?13:11,d<=8?i:0,h)),u=Math.max(6,Math.min(12,Math.floor(o/4.5/(p*xs)))),[f,m]=[s,e].map(N=>ln(N,u)),[g,x]=[f,m].map(N=>p*Math.max(...N.map(R))),v=Math.max(13,i),[w,$]=t.map(N=>N?v+3:0),b=w+g+8;function M(N){let{channels:Y,top:L,signed:le}=n??{channels:0,top:0,signed:!1},ve=P(L,N??0).length+Number(le),me=N===null?Math.min(14,56/Y):ve*p*xs+6,ke=n?$t+Math.max(Y*me,26)+4:4,qs=Math.min((o-b-ke)/l,6*p),Is=$+p+5,es=m.some(Hs=>Hs.length>2&&Number.isNaN(Number(Hs)))&&x+3>Math.min(qs,(r-Is)/a),rt=es?$+.72*x+12:Is,Ds=es&&!n?.6*x:0,ts=Math.max(.5,Math.min(qs-Ds/l,(r-rt-3)/a)),We=ts>=12?Math.floor(ts):ts,ss=Math.round(b+Math.max(0,(o-b-l*We-ke-Ds)/2)),Go=Math.round(rt+Math.max(0,r-rt-a*We)/3),Fs=ss+l*We+$t,Uo=n?Fs+Y*me+3:ss+l*We+1;return{cell:We,left:ss,top:Go,right:Uo,above:rt,slanted:es,outputLeft:Fs,outputColumn:me,outputDecimals:N}}let y=i?2.5*i:d<=4?40:26,k=Math.max(p+1,Math.min(d<=8?y:0,M(null).cell)),O=(d<=4?[4,2]:[2]).map(M).find(({cell:N})=>N>=k)??M(null),C=N=>Tt({...O,font:p},P(0,N))>=Math.max(9,i),z=(d<=4?[4,2]:d<=8?[2]:[]).find(C)??null;return{...O,down:a,across:l,font:p,axisFont:v,decimals:z,rowLabels:f,columnLabels:m,rowWidth:g,columnWidth:x}}var Tt=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*xs));var Ot=()=>[c("div.hatching"),c("canvas.cells"),c("canvas.outputs"),c("svg",{"aria-hidden":"true"},c("g.numbers"),c("g.names")),c("svg.layer.marks",{"aria-hidden":"true"})];function zt(s,e,t,n,o=null){let{down:r,across:i,left:a,top:l,cell:d,font:h}=e,p=Te(n,t.scale),u=A(s,"canvas.cells");at(u,i,r,m=>t.isHatched(m)?null:p(t.cells[m]));let f=`left: ${a}px; top: ${l}px; width: ${i*d}px; height: ${r*d}px`;u.style.cssText=A(s,".hatching").style.cssText=f,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),S(A(s,".numbers"),Sr(e,t,p),o)}function Sr(s,e,t){let{down:n,across:o,left:r,top:i,cell:a,decimals:l,axisFont:d}=s,[h,p]=[o*a,n*a],u=x=>Array.from({length:a>=9?x-1:0},(v,w)=>(w+1)*a);function f(x,v){let w=e.isHatched(v),$=w?e.printedIfHatched:e.printed(x,l??0);return Tt(s,$)<8&&Math.abs(x)>=10&&($=x.toExponential(0).replace("+","").replace("-","\u2212")),c("text.cell",{class:w?"masked":de(t(x))?"on-dark":"on-light",x:r+(v%o+.5)*a,y:i+(Math.floor(v/o)+.5)*a,"font-size":Tt(s,$).toFixed(1)},$)}let m=[...u(o).map(x=>`M${r+x} ${i}v${p}`),...u(n).map(x=>`M${r} ${i+x}h${h}`)],g=`translate(${r-s.rowWidth-9-d/2} ${i+p/2}) rotate(-90)`;return[c("path.grid",{d:m.join(""),"stroke-width":a>=24?2:.6}),c("text.axis",{x:r+h/2,y:i-s.above+d/2+1},e.axes[1]),c("text.axis",{transform:g},e.axes[0]),c("g.cells",{},l!==null&&Array.from(e.cells,f))]}function Nt(s,e){let[t,n]=Cn(s),o=a=>e<0||Math.abs(a-e)>=t,r=s.down-1,i=a=>a===r||a%t===0&&r-a>=t;return[s.rowLabels.map((a,l)=>(l===e||i(l)&&o(l))&&Rn(s,l,H({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&qn(s,l,""))]}var Cn=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.15*s:n+3].map(o=>Math.ceil(o/e)),Rn=({left:s,top:e,cell:t,rowLabels:n},o,r)=>c("text.name.receiver",{class:r,x:s-6,y:e+(o+.5)*t},n[o]),qn=({left:s,top:e,cell:t,font:n,slanted:o,columnLabels:r},i,a)=>c("text.name",{class:`${a} ${H({slanted:o})}`.trim(),transform:`translate(${s+(i+.5)*t} ${e-(o?7:3+n/2)}) rotate(${o?-45:0})`},r[i]);function Lt(s,e,t,n,o){let{down:r,across:i,left:a,top:l,cell:d,right:h}=s,[p,u]=Cn(s),f=Math.max(d-3,7),[m,g]=[a+(n+.5)*d-f/2,l+(t+.5)*d-f/2];return[c("g",{},e>=0&&c("rect.selected-row",{x:a-1,y:l+e*d-.5,width:h-a+1,height:d+1,rx:Math.min(5,d/5),"stroke-width":d<9?1.2:2.2})),c("g",{},t>=0&&p>1&&Rn(s,t,"lit"),n>=0&&u>1&&qn(s,n,"lit")),o&&t>=0&&c("rect.lit-line",{x:a,y:l+t*d,width:i*d,height:d}),o&&n>=0&&c("rect.lit-line",{x:a+n*d,y:l,width:d,height:r*d}),!o&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(x=>c(`rect.${x}`,{x:m,y:g,width:f,height:f,rx:2}))]}function Ge({left:s,top:e,cell:t,down:n,across:o},{x:r,y:i}){let[a,l]=[Math.floor((i-e)/t),Math.floor((r-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<o&&a<n?l:-1]}function In(s,e,t){let{rows:n,columns:o,row_ids:r,column_ids:i,sets:a}=s,l=ze(s.cells),d=[s.top===null?l:[s.top]],h={rows:n,columns:o,cells:l,axes:s.axes,printed:P,printedIfHatched:"",scale:s.weights?lt(d,o.length):je(d),isHatched:b=>Number.isNaN(l[b])},p=At(h,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||S(e,c("div.plot",{},Ot()));let u=A(e,".plot"),f=r?.indexOf(t.scene.selected??-1)??-1;A(u,"canvas.outputs").hidden=!0,zt(u,p,h,t.palette),S(A(u,".names"),Nt(p,f));let m=[-1,-1],g=a?.map(b=>Number(t.valueAt(b))),x=b=>a&&t.change(a.reduce((M,y,k)=>B(M,y,b[k]),t.scene));u.onpointermove=b=>{let[M,y]=m=Ge(p,Q(b,u));r&&t.point(M<0?null:{receiver:r[M],sender:i?.[y]??null}),w()},u.onpointerleave=()=>{m=[-1,-1],w()},u.onclick=b=>{let[M,y]=m=Ge(p,Q(b,u));M>=0&&y>=0&&x([M,y]),M>=0&&r&&t.select(r[M],i?.[y]??null)},u.onkeydown=b=>{let M={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[b.key];!g||!M||(b.preventDefault(),x(g.map((y,k)=>Math.max(0,Math.min(y+M[k],[n,o][k].length-1)))))};let v=`${s.title||"Matrix"} of ${n.length} rows and ${o.length} columns`;Object.assign(u,{role:a?"application":"img",ariaLabel:v,tabIndex:a?0:-1});function w(){let{lit:b}=t,M=[r?.indexOf(b?.receiver??-1)??-1,i?.indexOf(b?.sender??b?.receiver??-1)??-1],[y,k]=m.includes(-1)?M:m,{left:E,top:O,cell:C}=p;S(A(u,".marks"),Lt(p,f,y,k,m.includes(-1)&&(b?.sender===null||!i)),g&&c("rect.selected-row",{x:E+g[1]*C,y:O+g[0]*C,width:C,height:C,rx:3,"stroke-width":3}))}function $(){let[b,M]=m.includes(-1)?g??m:m;if(!(b in n&&M in o))return"";let y=l[b*o.length+M];return`${[n[b],o[M]].map((E,O)=>`${s.axes[O]} ${E}`.trim()).join(", ")}: ${Number.isNaN(y)?"masked":P(y)}`}return{light:w,readout:$}}var $r=5e3,Er=5,Dn=new WeakMap;function Fn(s,e,t){e.firstChild||S(e,c("div.replay"));let n=A(e,".replay"),o=Dn.get(n)??new ws(n,t,s);Dn.set(n,o),o.show(s)}var Pt=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),ws=class{#e=null;#t=0;#s=Pt("");#n=Pt("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,S(e,c("div.nodes-and-lines"),c("div.player")),e.addEventListener("click",o=>{o.target instanceof HTMLButtonElement&&(this.#t?this.#a():this.#l())}),e.addEventListener("input",o=>{this.#i(),this.#d(Number(o.target.value))}),e.addEventListener("change",()=>this.#a())}get#o(){return this.part.captions.length-1}get#r(){return _(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#o)}show(e){this.part=e,[this.#s,this.#n]=[Pt(e.levels),Pt(e.guesses)],this.#o||(this.#i(),this.#e=null),this.#c()}#l(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#o/Er):1;this.#t=setInterval(()=>{if(!this.element.isConnected)return this.#i();this.#d(this.#r+t),this.#r===this.#o&&this.#a()},$r*t/this.#o),this.#d(this.#r===this.#o?0:this.#r)}#i(){clearInterval(this.#t),this.#t=0}#a(){let e=this.#r;this.#i(),this.#e=null,this.board.change(B(this.board.scene,this.part.step,e),this),this.#c()}#d(e){this.#e=e,this.#c()}#c(){let{part:e,board:t,element:n}=this,[o,r,i]=[this.#r,this.#o,e.places.length];S(A(n,".player"),r>0&&[c("div.buttons",{},T("play",this.#t?"Pause":"Play",{class:"primary"}),c("input",{type:"range","aria-label":"Training step",min:0,max:r,value:o})),c("b.step",{},`Step ${o}`)],c("p.told",{},e.captions[o]));let a=A(n,".nodes-and-lines"),[l,d]=[a.clientWidth,a.clientHeight],h=Math.max(13,t.smallestType),p=_(Math.sqrt(l*d/i)/9,4,14),[u,f,m]=[1.6*p,1.6*h,t.constants.limits.canvas],g=e.places.map(([$,b])=>({x:u+$/m[0]*(l-2*u),y:f+u+b/m[1]*(d-f-2*u)})),x=2*e.pairs.length,v=this.#s.subarray(o*x,(o+1)*x),w=r?this.#n.subarray(o*i,(o+1)*i):e.classes;S(a,c("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[o]}`,"font-size":h},c("text.start",{x:0,y:.7*h},"Class A: circles"),c("text.end",{x:l,y:.7*h},"Class B: squares"),r>0&&c("text.wrong",{x:l/2,y:.7*h},"red: wrong"),c("g.pairs",{class:e.tone},r?Tr(e,g,v,p):Ar(e,g)),g.map(($,b)=>Or(e,b,$,w[b],p))))}},Ar=({pairs:s,classes:e},t)=>[!1,!0].map(n=>c("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([o,r])=>e[o]!==e[r]===n).map(([o,r])=>D(t[o],t[r])).join("")}));function Tr({pairs:s},e,t,n){let o=new Map;return t.forEach((r,i)=>{let a=s[i>>1],[l,d]=[e[a[i%2]],e[a[1-i%2]]],[h,p]=[G(d,l)+Math.PI/2,.4+n*r/255],u=[p,-p].map(f=>K(l,h,f));o.set(r,`${o.get(r)??""}${D(d,...u)}Z`)}),[...o].map(([r,i])=>c("path.wedge",{d:i,"fill-opacity":Math.min(.85,.2+r/200).toFixed(2)}))}function Or(s,e,t,n,o){let[r,i]=[s.labelled[e],s.classes[e]],[a,l]=r?[i,1.25*o]:[n,o];return c("rect.guess",{class:H({labelled:r,wrong:a!==i}),transform:`translate(${se(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var zr={bars:Sn,flow:$n,graph:Ln,lines:_n,matrix:In,replay:Fn},_t=class{#e=[];#t=te();constructor(e,t,n){this.board=e,this.element=t,this.name=n,S(t,c("header",{},c("p.title"),c("div.buttons")),c("div.parts"),c("footer",{},c("p.hint"))),this.buttons=new ge(e,A(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",o=>{let{id:r,field:i,value:a}=J(o,"[data-id], [data-field]")?.dataset??{};i&&a?e.change(B(e.scene,i,JSON.parse(a))):r&&e.select(Number(r))}),t.addEventListener("pointerover",o=>{let r=J(o,"[data-id]")?.dataset.id;o.pointerType==="mouse"&&e.point(r?{receiver:Number(r),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,o=A(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:r,height:i}=e.fit.sizeOf(o),a=[n,r,i,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#t(a,()=>{S(A(t,".title"),c("h2",{class:n.tone},n.title),c("span.reads",{},n.caption)),o.classList.toggle("stacked",n.stacked),S(o,n.parts.map(Nr)),this.#e=n.parts.map((l,d)=>{let h=o.children[d].querySelector(".stage");return h?zr[l.kind](l,h,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);S(A(this.element,"footer .hint"),e||this.figure.hint)}};function Nr(s){return s.kind==="text"?c("p.text",{class:s.style},s.style==="formula"?ie(s.text):s.text):c("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},c("h3",{class:"tone"in s&&s.tone},ie(s.title,!1)),c("div.stage",{"data-kept":s.kind}))}var Hn=12,Lr={queries:"query",keys:"key",values:"value"},ys=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function Ct({origin:s,width:e,height:t},n){let o=D({x:0,y:s.y},{x:e,y:s.y})+D({x:s.x,y:0},{x:s.x,y:t}),r=s.x>e/2;return[c("path.axes",{d:o}),c("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),c("text.axis",{class:r?"end":"start",x:s.x+(r?-6:6),y:9},n[1])]}function Ue({board:s,numbers:e},t,n,o,r){let i=s.constants.limits.magnitude,a=l=>gn(s.drawingWithVectors,n,o,t.moved(r,l).map(d=>Math.max(-i,Math.min(d,i))));return{name:`${e.names[o]}\u2019s ${Lr[n]}`,reading:Se(r),id:e.ids[o],at:t.at(r),move:e.typed&&s.may("numbers")?a:null}}function De({numbers:s,i:e,sides:t}){let[n,o]=[s.ids.map((i,a)=>a),s.ids.length];if(o<=Hn)return n;let r=i=>Math.max(...t.map(a=>s.sides[a].weights[e*o+i]));return[...new Set([e,...n.toSorted((i,a)=>r(a)-r(i)).slice(0,5)])]}function Rt(s,e){let t=ys(s),n=e.reduce((r,{x:i})=>r+i,0)/e.length,o=new Ce(s.size,e.map(r=>({...r,width:16,height:16})));return({x:r,y:i},a,l,d="")=>{let h=W(l,16),p=R(`${h} ${d}`)*t,[u,f]=[p/2+(a==="query"?19:12),t/2+10],m=[[u,0],[-u,0],[0,-f],[0,f],[u,-f],[-u,f],[-u,-f],[u,f]],g=Math.sign(r-n)||1,x=o.place(m.map(([v,w])=>({x:r+g*v,y:i+w})),p,t);return c("text.label",{class:a,x:x.x.toFixed(1),y:x.y.toFixed(1),"font-size":t.toFixed(1)},h,c("tspan.number",{},d&&` ${d}`))}}var Fe=({numbers:s,i:e},{id:t,at:n})=>c("circle.dot",{class:H({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=Hn?7.5:4.5});var Wn={x:46,y:28},Ee=(s,e)=>s.reduce((t,n,o)=>t+n*e[o],0),ye=(s,e,t)=>s.map((n,o)=>n+t*e[o]);function bs(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function jn(s,e){let t=l=>e?ye(l,e,-Ee(l,e)):l,n=s[0].map(()=>0),o=s.reduce((l,d)=>ye(l,d,1/s.length),n),r=s.map(l=>t(ye(l,o,-1))),i=[1,2].map(l=>bs(t(n.map((d,h)=>1.5+Math.sin(l*h))))),a=i[0]??i[1]??n;for(let l=0;l<40;l++)a=bs(r.reduce((d,h)=>ye(d,h,Ee(h,a)),n))??a;return a}function qt(s,e){let t=o=>s[0].map((r,i)=>+(i===o));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&bs(e))??jn(s,null);return[n,jn(s,n)]}var He=class{constructor(e,t,{width:n,height:o}){let[r,i]=e.map(u=>[0,...t.map(f=>Ee(f,u))]),[a,l]=[r,i].map(u=>Math.max(...u)-Math.min(...u)),[d,h]=[r,i].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*Wn.x)/a,(o-2*Wn.y)/l);this.axes=e,this.width=n,this.height=o,this.zoom=Math.max(a,l)<1e-6?o/4:Math.max(p,1e-30),this.origin={x:n/2-d*this.zoom,y:o/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(o=>Ee(e,o)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),o=ye(e,this.axes[0],(t.x-n.x)/this.zoom);return ye(o,this.axes[1],(n.y-t.y)/this.zoom).map(r=>vs(r,this.zoom))}serves(e,t){let n=({x:r,y:i})=>Math.min(r,i,this.width-r,this.height-i)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(r=>n(this.at(r)))}};function vs(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function Kn(s){let e=s.toSorted((n,o)=>n.x-o.x||n.y-o.y);function t(n){let o=[];for(let r of n){for(;o.length>1;o.pop()){let[i,a]=o.slice(-2);if((a.x-i.x)*(r.y-i.y)>(a.y-i.y)*(r.x-i.x))break}o.push(r)}return o.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var ks=class{constructor(e,t,n,o){let[r,i]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(i-r),o||i===r?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(i-r+2*a),this.zero=t+(a-r)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(o=>this.at(o)>this.left+8&&this.at(o)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function Bn(s){let{board:e,numbers:t,i:n,sides:o,size:r,steady:i}=s,[{scoring:a,scores:l},d]=[t.sides[o[0]],t.ids.length],h=[...ee(l,n,d)],p=a.rule==="gat"?a:null,[u,f]=p?[p.receivers[n],p.senders.map(z=>p.receivers[n]+z)]:[0,h],[m,g]=[ys(s),Math.min((r.height-18)/d,64)],x=t.names.map(z=>Pe(z,.22*r.width/m)??z[0]),v=Math.max(...x.map(R))*m+12,w=[u,...f,...h],$=i(new ks(w,v,r.width-3.6*m,t.typed),[w]),b=(r.height-18-d*g)/2,[M,y]=[g>=m?h.map((z,N)=>N):De(s),_(g/3.5,1,12)],k=e.constants.limits.magnitude,E=h.map((z,N)=>({name:`Score for ${t.names[N]}`,reading:p?`LeakyReLU(${q(u,2)} + ${q(p.senders[N],2)}) = ${q(z,2)}`:q(z),id:t.ids[N],at:{x:$.at(z),y:b+(N+.5)*g},move:t.typed&&e.may("numbers")?Y=>mt(e.drawing,"scores",n,N,_(vs((Y.x-$.zero)/$.zoom,$.zoom/3),-k,k)):null})),O=(z,N,Y)=>c(`path.bars.${z}`,{d:E.map(({at:L},le)=>D(...Y(le).map(ve=>({x:$.at(ve),y:L.y+N})))).join(""),"stroke-width":p?y/1.5:y});return{title:"Who matches",formula:{typed:"score, as typed",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":E[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:E,content:[c("path.axes",{d:D({x:$.zero,y:b},{x:$.zero,y:b+d*g})}),c("text.axis",{x:$.zero,y:b+d*g+9},"0"),p&&O("selected",-y/3,()=>[0,u]),O("plain",p?y/3:0,z=>[u,f[z]]),c("g",{},E.map(z=>Fe(s,z))),M.map(z=>[c("text.label.end",{class:z===n?"selected":"",x:v-8,y:E[z].at.y,"font-size":m},x[z]),c("text.number.end",{x:r.width-2,y:E[z].at.y,"font-size":m},P(h[z],Math.abs(h[z])<1e3?2:0))])]}}function Vn(s){let{numbers:e,i:t,sides:n,size:o,steady:r}=s,{scoring:i,scores:a}=e.sides[n[0]];if(i.rule!=="dot")return Bn(s);let[{keys:l},d,h]=[i,i.queries[t],e.ids.length],p=l.map(k=>d.map(E=>E*Ee(k,d)/Ee(d,d)||0)),u=[d,...l,...p],f=r(new He(qt(l,d),u,o),u),m=Ue(s,f,"queries",t,d),g=l.map((k,E)=>Ue(s,f,"keys",E,k)),[{origin:x},v,w]=[f,m.at,De(s)],[$,b]=[G(x,v),o.width+o.height],M=Rt(s,[v,...g.map(({at:k})=>k)]),y=d.length>2;return{title:"Who matches",formula:`score = query \xB7 key${i.scaled?` / \u221A${d.length}`:""}`,hint:y?`${d.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${m.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[m,...g],content:[Ct(f,y?["along the query","widest spread"]:["",""]),c("path.query-line",{d:D(K(x,$,-b),K(x,$,b))}),c("path.shadows",{d:w.map(k=>D(g[k].at,f.at(p[k]))).join("")}),c("g.query",{},c("circle.grip",{cx:v.x,cy:v.y,r:m.move?15:0}),c("path.line",{d:D(x,K(v,$,-Math.min(9,I(x,v))))}),c("path.head",{d:we(v,$,13)}),w.map(k=>c("circle.head",{cx:f.at(p[k]).x,cy:f.at(p[k]).y,r:3.5}))),c("g",{},g.map(k=>Fe(s,k))),M(v,"query",m.name.length>16?"query":m.name),w.map(k=>M(g[k].at,"",e.names[k],P(a[t*h+k],2)))]}}var Gn=12,Ye={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function Un(s){let{board:e,canvas:t}=s;function n(i,a,l){let{nodes:d}=e.drawing,{x:h,y:p}=s.layout.centre(i),u=X(e.drawing,s.link?.target??i),f=d[(u+a.x+a.y+d.length)%d.length];s.link?(s.link.target=f.id,s.light(),e.notes.say(`Link to ${f.name}?`)):l?s.movable&&s.moveNodeTo(i,{x:h+Gn*a.x,y:p+Gn*a.y}):e.select(f.id)}function o(i){let a=gs(e.drawing,i),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(i,l),e.notes.say(l===null?"No edge picked":`Edge ${fe(e.drawing,l,i)}`)}function r(i,a){let{selected:l}=e.scene,d=Ye[i];if(i.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(d)return()=>n(l,d,a);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>o(l),r:p,f2:p,delete:u,backspace:u}[i.toLowerCase()]}t.addEventListener("keydown",i=>{let a=i.ctrlKey||i.metaKey||i.altKey?void 0:r(i.key,i.shiftKey);a&&(i.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",i=>{i.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}var Pr={mouse:14,touch:24},_r=6,Je=class{#e=[];#t=null;#s=null;#n=null;#o=null;#r="";#l=te();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let o=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;S(t,c("header"),c("div.stage",{},c("div.plane",{tabindex:0,role:"application","aria-label":o},c("svg.drawn",{"aria-hidden":"true"}),c("svg.layer.over",{"aria-hidden":"true"}))),c("footer",{},c("p.hint"))),this.plane=A(t,".plane"),re(t,{side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#c(),this.#h()}draw(){let{board:e,element:t}=this,{numbers:n,sides:o,headings:r}=e.display,[{selected:i,view:a},l]=[e.scene,e.fit.sizeOf(this.plane)],d=!!(this.#s?.dragging||this.#o),h=[n,i,String(o),a.plane_side,a.messages,d,e.may("numbers")];this.#l([...h,l.width,l.height,e.font,e.smallestType,a.arithmetic],()=>{let p=n?.ids.indexOf(i??-1)??-1,u=o.length>1&&n?.shared===!1,f=(g,x)=>{let v=this.#n,w=v?.constructor===g.constructor&&(d||v.serves(g,x));return this.#n=w?v:g},m=n&&p>=0&&this.pictureOf({board:e,numbers:n,i:p,sides:u?[a.plane_side]:o,size:l,steady:f});this.#e=m?m.marks:[],this.#r=m?m.hint:"",S(A(this.plane,".drawn"),m&&m.content),S(A(t,"header"),m&&c("p.title",{},c("h2",{},m.title),c("span.reads",{},(e.page.whole||a.arithmetic)&&m.formula)),u&&T("side",`${r[a.plane_side].title} \u21C4`,{class:["gat","transformer"][a.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#i:void 0,n=this.#e.filter(({id:i})=>i===(e?.sender??e?.receiver));S(A(this.plane,".over"),n.map(({at:i})=>c("circle.ring",{cx:i.x,cy:i.y,r:12})),t&&c("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let o=this.#e.find(({name:i})=>i===this.#s?.name)??t??n.at(-1),r=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");S(A(this.element,".hint"),o?`${o.name}: ${o.reading}${r||""}`:this.#r)}get#i(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#a(e){let[t,n]=[Q(e,this.plane),Pr[e.pointerType==="mouse"?"mouse":"touch"]];return this.#e.filter(({at:r})=>I(r,t)<=n).toSorted((r,i)=>I(r.at,t)-I(i.at,t))[0]}#d(e,t){let{width:n,height:o}=this.board.fit.sizeOf(this.plane);return e.move?.({x:_(t.x,4,n-4),y:_(t.y,4,o-4)})}#c(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",o=>{let[r,i]=[this.#a(o),Q(o,t)];if(!r||o.button!==0||!o.isPrimary)return;let a={x:r.at.x-i.x,y:r.at.y-i.y};this.#s={name:this.#t=r.name,from:i,offset:a,dragging:!1},t.setPointerCapture(o.pointerId)}),t.addEventListener("pointermove",o=>{let[r,{x:i,y:a}]=[this.#s,Q(o,t)],l=r?this.#i:this.#a(o);if(!r){t.style.cursor=l?l.move?"grab":"pointer":"";let h=e.scene.selected;return e.point(l&&h!==null?{receiver:h,sender:l.id}:null)}r.dragging||=I(r.from,{x:i,y:a})>3;let d=r.dragging&&l&&this.#d(l,{x:i+r.offset.x,y:a+r.offset.y});d&&e.drag(d,r)});for(let o of["pointerup","pointercancel"])t.addEventListener(o,()=>{let[r,i]=[this.#s,this.#i];this.#s=null,r?.dragging?e.drop():r&&i&&o==="pointerup"&&e.select(i.id)});t.addEventListener("pointerleave",()=>e.point(null));let n=o=>this.#s&&this.#i?.move&&o.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#h(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[o,r]=[this.#i,Ye[n.key]];if(!(!o||n.ctrlKey||n.metaKey||n.altKey)){if(r){let i=_r*(n.shiftKey?5:1),a=this.#d(o,{x:o.at.x+i*r.x,y:o.at.y+i*r.y});a&&e.edit(a,"",this.#o??={})}else if(n.key==="Enter"){let i=this.#e.indexOf(o)+(n.shiftKey?-1:1);this.#t=this.#e.at(i%this.#e.length)?.name??null,this.#o=null,this.draw()}else if(n.key===" ")e.select(o.id);else return;n.preventDefault(),e.notes.say(`${this.#i?.name}: ${this.#i?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#o=null,this.draw()})}};var It=["gat","transformer"];function Yn(s){let{board:e,numbers:t,i:n,sides:o,size:r,steady:i}=s,[{values:a},l]=[t.sides[o[0]],t.ids.length],d=i(new He(qt(a,null),a,r),a),h=a.map((y,k)=>Ue(s,d,"values",k,y)),p=o.flatMap(y=>{let k=t.sides[y].outputs[n];return k?[{side:y,at:d.at(k)}]:[]}),u=Rt(s,[...h,...p].map(({at:y})=>y)),f=ee(t.sides[o[0]].weights,n,l),m=e.scene.view.messages>=3&&p.length>0;function g(y){let k=h.filter((O,C)=>t.sides[y].mask[n*l+C]).map(({at:O})=>O),E=k.length>0&&t.revealed[n]>=U.mask;return c("path.hull",{class:It[y],d:E?`${D(...Kn(k))}Z`:""})}let x=y=>h.map(({at:k},E)=>f[E]>.004&&c("path.pull",{d:D(k,y),"stroke-width":(.6+8*f[E]).toFixed(1)}));function v(){let y=a[0].map(()=>0);return a.map((k,E)=>{let[O,C]=[d.at(y),d.at(y=ye(y,k,f[E]))],z=we(C,G(O,C),Math.min(10,I(O,C)/2));return f[E]>0&&[c("path.line",{d:D(O,C)}),c("path.head",{d:z})]})}let w=a[0].length,$=o.some(y=>!ee(t.sides[y].mask,n,l).includes(1)),b=p.length>1&&I(p[0].at,p[1].at)<.5,M=e.display.headings.map(({title:y})=>o.length>1?y:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?$?"With nobody to read, the output is 0.":m?"The messages, laid end to end from 0, reach the output.":w>2?`${w} channels, projected onto the values\u2019 two principal components.`:`${h[0].move?"Drag a value. ":""}An output stays among the values that it reads.`:"",marks:h,content:[Ct(d,w>2?["first component","second"]:t.typed?e.drawing.channels:[]),o.toReversed().map(g),c("g.mixing",{class:It[o[0]]},p.length>0&&(m?v():x(p[0].at))),c("g",{},h.map(y=>Fe(s,y))),c("g",{},p.toReversed().map(({side:y,at:k})=>c("path.output",{class:It[y],d:`M${se(k)}${b&&y?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:y,at:k})=>u(k,It[y],M[y])),De(s).map(y=>u(h[y].at,y===n?"selected":"",t.names[y]))]}}function Dt(s,e,t){let{drawing:n}=s;if(!s.may("edges")||X(n,e)<0||X(n,t)<0)return;let o=fe(n,e,t);ce(n,e,t)?s.edit(hn(n,e,t),`Deleted edge ${o}`):s.edit(ut(n,e,t),`Added edge ${o}`)}function Ft(s,e,t,n,o){let r=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,i=X(r,t),a=e==="scores"?X(r,n):n;if(i<0||a<0)return;let l=Ze(r,e,t,n),d=dn(o,s.constants.limits.magnitude);typeof d=="string"?s.notes.complain(`${l}: ${d}. It stays ${r[e][i][a]}.`):s.edit(mt(r,e,i,a,d),`${l} is ${d}`)}function Ze(s,e,t,n){let o=j(s,t),r={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return r?`${r} of node ${o}, entry ${n+1}`:`Score for receiver ${o}, sender ${j(s,n)}`}function Qe(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())?e:null}function Xe(s,e,t){s.may("numbers")&&s.ask(e,t)}var Ms=["gat","transformer"],Ht=8,Cr=3,Ss=48,Wt=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function Jn(s,e,t,n,o){let{ids:r}=e,[i,a,l]=[r.indexOf(t),r.length,s.drawing.reading_order];return i<0||Number.isNaN(e.sides[0].weights[i*a])?[]:n.flatMap((d,h)=>r.flatMap((p,u)=>{let{mask:f,weights:m}=e.sides[d],g=h>0&&!e.sides[0].mask[i*a+u];if(!f[i*a+u]||!s.shapes.has(p)||h>0&&!l&&!g)return[];let x=o&&a<=Ht?"apart":h>0&&l?"other":"edge",v=s.curve(p,t,x);return{sender:p,j:u,side:d,weight:m[i*a+u],curve:v,unread:g}}))}function Zn(s,e,t,n){let[o,r]=[e.ids.length<=Ht,s.drawing.reading_order],i=n.filter(({unread:h})=>o||r||!h),a=[0,1].flatMap(h=>i.filter(p=>p.side===h).toSorted((p,u)=>u.weight-p.weight).slice(0,o?1/0:Cr)),l=$s(s,t),d=Math.max(13,s.smallest,(r?.72:.85)*s.font);return[c("g",{},i.map(({sender:h,side:p,weight:u,curve:f,unread:m})=>Qn(f,Wt(s,e,u),h!==t&&!r,{class:`${Ms[p]} ${H({dashed:m&&!r})}`,"data-sender":h,"data-receiver":t}))),i.map(h=>{if(!a.includes(h))return null;let p=Wt(s,e,h.weight)/2+.6*d,u=Rr(s,h.curve,p,d,h.sender===t),{x:f,y:m,clear:g}=l.place(u,2.2*d,d),x={class:Ms[h.side],x:f,y:m,"font-size":d.toFixed(1)};return(g||o)&&c("text.weight-label",x,P(h.weight,2))})]}function $s(s,e){let[t,n]=[2*s.radius,2*pe];return new Ce(s,[...[...s.shapes.values()].map(({x:o,y:r,stretch:i})=>({x:o,y:r,width:t+2*i,height:t})),{...s.handle(e),width:n,height:n}])}function Rr(s,e,t,n,o){if(s.drawing.reading_order&&!o){let[{x:a,y:l},d]=[e[0],Math.sign(e[0].x-e[3].x)||1],h=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[d,-d].map(u=>({x:a+u*(t+.7*n),y:l+p*h})))}let r={x:s.width/2,y:s.height/2+.1},i=o?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>i.map(l=>{let[d,h]=[xe(e,l),G(xe(e,l-.02),xe(e,l+.02))],p=Math.sin(G(d,o?e[0]:r)-h)>0?1:-1;return K(d,h-a*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(h)))}))}function Qn([s,e,t,n],o,r,i){let[a,l]=[G(t,n),5+1.25*o],d=r?K(n,a,-.8*l):n,h=r?K(t,a,-.4*l):t;return c("g.weight",i,c("path.line",{d:Re([s,e,h,d]),"stroke-width":(I(s,n)>2*o+20?o:.4+.6*o).toFixed(2)}),c("path.head",{d:r?we(n,a,l):""}))}function Xn(s,e,t,n){let[{ids:o},{mask:r,weights:i}]=[e,e.sides[n]],a=o.length;if(a>Ss)return null;let l=[],d=new Map;for(let p=0;p<a*a;p++){let[u,f]=[Math.floor(p/a),p%a],[m,g,x]=[o[u],o[f],f*a+u];if(a<=Ht&&m!==t&&r[p]&&i[p]>=0){let[v,w]=[s.curve(g,m,"apart"),Wt(s,e,i[p])];l.push(Qn(v,w,u!==f,{"data-sender":g,"data-receiver":m}))}else if(a>Ht&&u<f&&(r[p]||r[x])){let v=(i[p]+i[x])/(r[p]+r[x]),w=Math.round(4*Wt(s,e,v)-2)/4;w>0&&d.set(w,(d.get(w)??"")+Re(s.curve(g,m)))}}let h=[...d].map(([p,u])=>c("path.line",{d:u,"stroke-width":p}));return c("g.other-rows",{class:Ms[n]},l,c("g.weight",{},h))}var Es=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],qr=1100,Ir=5,jt=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),o=(n-t)/qr;this.now=_(e,this.now-o,this.now+o),this.onTick(),this.now!==e&&this.#t(e,n)})}};function eo(s,e,t,n,o){if(!o||!n.length)return null;let{values:r,outputs:i}=e.sides[n[0].side],a=i[e.ids.indexOf(t)];if(!a)return null;let[l,d,h]=[1,2,3].map(w=>_(o-w,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[f,m]=[$s(s,t),Math.max(13,s.smallest,.8*s.font)],g=n.toSorted((w,$)=>$.weight-w.weight).slice(0,Ir);function x(w,$,b){let M=R(b)*m,[y,k]=[$+M/2+3,$+.65*m],O=[[0,-k],[y,0],[-y,0],[0,k],[0,-k-m],[0,k+m]].map(([N,Y])=>({x:w.x+N,y:w.y+Y})),{x:C,y:z}=f.place(O,M,m);return c("text.message-label",{x:C,y:z,"font-size":m.toFixed(1)},b)}let v=n.map(w=>{let $=Z(xe(w.curve,.08+.5*d),p,h),b=u*Math.sqrt(1+(w.weight-1)*l),M=r[w.j],y=[Se(M),`${P(w.weight,2)} \xD7 ${Se(M)}`,Se(M.map(k=>k*w.weight))][Math.min(Math.round(o),3)-1];return c("g",{opacity:h<1?1:0},c("circle.message",{cx:$.x,cy:$.y,r:Math.max(b,2)}),h<.5&&g.includes(w)&&x($,b,y))});return c("g",{class:n[0].side?"transformer":"gat"},v,h===1&&x(p,s.radius+p.stretch,`output ${Se(a)}`))}var Ae=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function to(s){let{drawing:e,store:t}=s;if(s.lockable&&!s.unlocked)return[Ae("Unlock",()=>s.unlock(!0))];let n={disabled:e.nodes.length<2},o=(a,l,d)=>Ae(a,()=>s.restore(d),{"aria-label":l,title:l,disabled:!t[d].length}),r=[Ae("Connect all",()=>s.edit(wn(e),"Connected all nodes"),n),Ae(e.directed?"Make undirected":"Make directed",()=>s.edit(yn(e),"Changed the edges\u2019 direction")),...s.connection?[Ae("Tidy",()=>s.ask("tidy"),n)]:[],Ae("Clear",()=>s.edit(bn(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&t.past.length+t.future.length>0?[o("\u21B6","Undo","past"),o("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:r}]:[],...s.lockable?[Ae("Lock",()=>s.unlock(!1))]:[]]}function so(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:o,picked:r,scene:i}=e,a=s.sendsMessages?i.view.messages:0;if(a)return[c("div.picked",{},s.editor&&[T("earlier","Back"),T("later","Next",{class:"primary",disabled:a===Es.length}),T("stop","Close")]),c("p.hint.message-step",{role:"status"},Es[a-1])];let l=Dr(s),h=s.editor&&s.touched&&i.selected!==null&&!r,[p,u]=[e.may("nodes"),e.may("edges")],f=n.some(({side:x})=>x===1)&&s.sides.length>1,[m,g]=e.display.headings.map(({title:x})=>x);return[c("div.picked",{},s.editor&&s.sendsMessages&&T("later","Send the messages"),c("span.key",{},f&&!(s.sendsMessages&&h)&&[c("span.gat",{},c("i"),m)," ",o.reading_order?c("span.transformer",{},c("i"),g):c("span.transformer",{},c("i.dashed"),`${g} only`)]),h&&u&&T("link","Link",{"aria-pressed":String(s.link!==null)}),h&&p&&T("rename","Rename"),h&&p&&T("delete","Delete",{"aria-label":`Delete node ${j(o,i.selected)}`}),s.editor&&t&&u&&T("delete",`Delete edge ${W(fe(o,...t),20)}`)),c("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||Fr(s))]}function Dr({board:s,sides:e,link:t}){let{numbers:n,panels:o}=s.display;if(!n||!s.pointed||t||o.includes("heatmaps"))return"";let{receiver:r,sender:i}=s.pointed,a=i===null?[s.scene.selected,r]:[r,i],[l,d]=a.map(g=>n.ids.indexOf(g??-1));if(l<0||d<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+d],[f,m]=[l,d].map(g=>Ne(W(n.names[g],14)));return Number.isNaN(p[u])?"":h[u]?`${f} reads ${m}: weight ${P(p[u])}`:`${f} cannot read ${m}`}function Fr({board:s,editor:e,input:t,link:n}){if(n){let o=W(j(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${o} to \xB7 Esc: cancel`,touch:`Tap another node to link ${o} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${o} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}return!e&&!s.page.attention?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Ss?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var Hr={mouse:4,touch:9},As={mouse:8,touch:14};function no(s){let{board:e,canvas:t}=s,n=null,o=null,r=!1,i=u=>u.pointerType==="mouse"?"mouse":"touch";function a(u){let{layout:f,handle:m}=s,[g,x]=[Q(u,t),As[i(u)]],v=m&&!s.link?I(g,m)-pe:1/0,w=v<=0||v<=x&&f.nodeAt(g,0)===null;return{at:g,node:f.nodeAt(g,x),onHandle:w}}function l(u){let{selected:f}=e.scene,m=s.layout.edgeAt(Q(u,t),As[i(u)]),g=J(u,"[data-sender]")?.dataset;if(g)return{receiver:Number(g.receiver),sender:Number(g.sender)};if(!m)return null;let[x,v]=!s.layout.drawing.directed&&m[0]===f?m.toReversed():m;return{receiver:v,sender:x}}function d(u,{at:f,node:m,onHandle:g,dismisses:x}){let v=m===null&&!g?l(u):null,w=g||s.layout.nodeAt(f,2*As[i(u)])!==null;r=m!==null&&m===o&&!s.link&&!u.shiftKey,o=m,s.link||m!==null&&u.shiftKey?s.finishLink(m):m!==null?e.select(m):v?e.select(v.receiver,v.sender):!x&&!w&&s.movable&&s.addNodeAt(f)}function h(u){let{at:f,node:m,onHandle:g}=a(u),x=m===null?l(u):{receiver:m,sender:null},v=x?"pointer":s.movable&&s.may("nodes")?"copy":"",w=m!==null&&s.movable;t.style.cursor=g||s.link?"crosshair":w?"grab":v,s.link&&(s.link={end:f,target:null},s.light()),e.point(x)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:i(u),touched:!0});let f=!!e.root.querySelector("input:focus, [aria-expanded=true]");n={...a(u),dragging:!1,dismisses:f},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let f=Q(u,t);n&&!n.dragging&&I(f,n.at)>Hr[i(u)]&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:f})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(f)},s.draw()):(i(u)==="mouse"||s.link)&&h(u)}),t.addEventListener("pointerup",u=>{let f=n;if(!f||!u.isPrimary)return;n=null;let{at:m,node:g}=a(u);f.dragging?s.dragged?s.moveNodeTo(s.dragged.id,m):s.link&&s.finishLink(g):d(u,f)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>u.composedPath().includes(s.element)||s.dismiss(),{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{r&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var et=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new jt(()=>this.light());#t=te();#s=te();constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let o={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};S(t,c("header",{},c("p.title"),c("div.buttons")),c("div.stage",{},c("div.canvas",o,c("svg.under"),c("svg.layer",{},c("g.attention"),c("g.nodes")),c("svg.layer.over",{"aria-hidden":"true"}))),c("footer")),this.canvas=A(t,".canvas"),this.layout=new he(e.drawing,{width:0,height:0},e),this.buttons=new ge(e,A(t,".buttons"),()=>n?to(e):[]);let r=i=>e.change(B(e.scene,"view.messages",i));re(A(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>r(e.scene.view.messages-1),later:()=>{r(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>r(0)}),no(this),Un(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.length>0&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return(this.may("nodes")||this.may("edges")&&!this.board.connection)&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:ce(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let o=pn(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:r,name:i}=o.nodes[o.nodes.length-1];t.edit(o,`Added node ${i}`),t.select(r)}moveNodeTo(e,t){this.dragged=null,this.board.edit(as(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(ut(t.drawing,n,e),`Added edge ${fe(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?Dt(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(un(e.drawing,n),`Deleted node ${j(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,o]=[j(e.drawing,t),e.constants.limits.name],r=i=>{let a=i.trim();!a||a===n||([...a].length>o?e.notes.complain(`A name can have ${o} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(fn(e.drawing,t,a),`Renamed to ${a}`))};pt(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:r})}draw(){let{board:e,element:t}=this,{selected:n,view:o}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:r,reads:i}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[r,i]:["Who may read whom"]);S(A(t,".title"),c("h2",{},a[0]),c("span.reads",{},a[1])),this.buttons.draw(),this.#n(),this.#o();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),d=this.sendsMessages&&o.messages>0;this.handle=l&&!this.dragged&&!d?this.layout.handle(n):null,this.#e.follow(d?o.messages:0),t.classList.toggle("sending",d),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:o},{numbers:r}]=[e.scene,e.display],i=n?.target??null,a=i===null?n?.end:t.shapes.get(i),l=i===null?e.lit:{receiver:i,sender:null},d=this.arrows.filter(({side:p})=>p===this.sides[0]);S(A(this.element,"footer"),so(this));let h=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;S(A(this.canvas,".over"),c("g",{},this.handle&&!n&&zn(this.handle)),c("g",{},St(t,l)),c("g",{},r&&o!==null&&eo(t,r,o,d,this.#e.now)),On(t,l),n&&o!==null&&[c("g",{transform:kt(t,o)},vt(t,o,"new-edge",5)),a&&c("path.new-edge",{d:D(t.centre(o),a)})],o===null&&this.may("nodes")&&c("text.invitation",{x:t.width/2,y:t.height/2},h))}#n(){let{board:e,canvas:t,dragged:n}=this,{nodes:o,edges:r,directed:i,reading_order:a}=e.drawing,[{width:l,height:d},{causal:h}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[r,i]:[h];this.#t([o,...p,a,n?.to,l,d,e.font,e.smallestType],()=>{let u=n?as(e.drawing,n.id,n.to):e.drawing,f=this.editor?u:xn(u,h),m=a?Ie:he;this.layout=new m(f,{width:l,height:d},e),S(A(t,".under"),bt(this.layout))})}#o(){let e=this.board.page.colours[this.name],{board:t,canvas:n,layout:o,sides:r,paired:i}=this,[{selected:a},{numbers:l}]=[t.scene,t.display];this.#s([o,l,a,String(r),i,e,t.palette],()=>{let d=l&&a!==null;this.arrows=d?Jn(o,l,a,r,i):[];let h=d&&i&&Xn(o,l,a,r[0]);S(A(n,".attention"),h,d&&Zn(o,l,a,this.arrows)),n.classList.toggle("weighted",!!h&&!t.display.scene.quiz.on);let p=new Set(this.arrows.filter(u=>u.unread).map(({sender:u})=>u));S(A(n,".nodes"),Mt(o,a,{unread:p,prefix:this.prefix,colours:e,palette:t.palette})),a===null?n.removeAttribute("aria-activedescendant"):n.setAttribute("aria-activedescendant",`${this.prefix}-${a}`)})}};var Ts=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),oo=({title:s,reads:e,indexSet:t,rule:n,remark:o})=>[c("p.title",{},c("h2",{},s),c("span.reads",{},e)),c("p.equation",{},ie("\u03B1_ij = exp s_ij / \u03A3"),c("mark",{},ie(t)),ie(" exp s_ik")),n&&c("p.rule",{},c("span.formula",{},ie(n)),o&&c("span.remark",{},o))];function ro({top:s,gamma:e,signed:t},{negative:n,zero:o,positive:r}){let i=h=>q(h,Math.abs(h)<.1?3:2),a=(h,p)=>c("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${o}, ${r})`,d=e<1?[a(o,l),i(s*.5**(1/e)),a(l,r)]:a(o,r);return c("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${i(s)}`},t&&[i(-s),a(n,o)],"0",d,i(s))}var io=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:o=>Ts(e,n,o),printed:(o,r)=>Et(e,o,r),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function ao({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(o=>o.beside.some(r=>r?.some(i=>i<0)));return t>16?null:{channels:t,top:e,signed:n}}function lo(s,{stage:e,outputTop:t},n){let{top:o,cell:r,outputLeft:i,outputColumn:a,outputDecimals:l,right:d,axisFont:h}=s,p=l===null,u=s.slanted?o-s.above+h*(p?1.6:.6):o-3-h/2,f=(i+d)/2-2,m=g=>o+(g+.5)*r;return[c("text.axis",{x:f,y:u-(p?h+1:0)},e==="difference"?"\u0394 output":"output"),p&&n.beside.some(Boolean)&&c("text.axis",{x:f,y:u},`\xB1${q(t,1)}`),c("g.outputs",{},!p&&n.beside.map((g,x)=>[e==="weights"&&c("text.axis",{x:i-$t/2+1,y:m(x)},"\u2192"),(g??n.values[x].map(()=>NaN)).map((v,w)=>c("text.output",{x:i+(w+1)*a-3,y:m(x)},P(v,l)))]))]}var Wr={scores:"score",masked:"score",weights:"weight",difference:"difference"},tt=class{#e=null;#t=te();#s=te();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let o=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;S(t,c("header"),c("div.stage",{},c("div.plot",{tabindex:0,role:"application","aria-label":o},Ot()),c("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),c("footer")),this.plot=A(t,".plot"),re(t,{toggle:()=>this.#m(),score:()=>this.#p()}),this.#x()}get#n(){return this.board.display.numbers}draw(){let{board:e,plot:t,index:n}=this;S(A(this.element,"header"),oo(e.display.headings[n]));let o=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#t(o,()=>this.#o());let[r,i]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#s([r,i],()=>S(A(t,".names"),r&&Nt(r,i))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,o,r]=[t.selected,e?.receiver,e?.sender].map(i=>this.#n?.ids.indexOf(i??-1)??-1);S(A(this.plot,".marks"),this.#e&&Lt(this.#e,n,o,r<0?o:r,r<0)),S(A(this.element,"footer"),this.#r())}#o(){let[{plot:e,board:t},n]=[this,this.#n],[o,r]=e.querySelectorAll("canvas");if(o.hidden=r.hidden=A(e,".hatching").hidden=!n,this.#e=null,!n)return S(A(e,".numbers"));let i=n.sides[this.index],a={...io(n,i),...t.presenting&&{axes:["",""]}},l=t.presenting&&n.ids.length>4?null:ao(n),d=this.#e=At(a,l,t.fit.sizeOf(e),t.smallestType);if(zt(e,d,a,t.palette,l&&lo(d,n,i)),r.hidden=!l||d.outputDecimals!==null,!l||r.hidden)return;let{down:h,top:p,cell:u,outputLeft:f,outputColumn:m}=d,g=i.beside.flatMap((v,w)=>v??i.values[w].map(()=>NaN)),x=Te(t.palette,{top:n.outputTop,gamma:1,signed:!0});at(r,l.channels,h,v=>x(g[v])),r.style.cssText=`left: ${f}px; top: ${p}px; width: ${l.channels*m}px; height: ${h*u}px`}#r(){let{palette:e,lit:t,drawing:n,pointed:o}=this.board,r=this.#n;if(!r)return c("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let i=this.#a(),a=i&&(!o||o.receiver===i.receiver&&o.sender===i.sender);return[c("span.readout",{},t?this.#i(t):this.#l(r.stage)),a&&this.index===0&&this.board.may("edges")&&this.#h(i)&&T("toggle",ce(n,i.sender,i.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#d()&&T("score","Edit score"),this.index===this.board.display.sides.at(-1)&&ro(r.scale,e)]}#l(e){let{headings:t}=this.board.display,[n,o]=[this.index,1-this.index].map(a=>t[a].title),r={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${o} weight.`}[e],i=!this.board.presenting&&(this.#d()||this.board.may("edges"));return this.index===1||e==="difference"||!i?r:`${r} Pick a cell to ${this.#d()?"type over it":"add or delete its edge"}.`}#i({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:o,names:r,stage:i}=n,[a,l]=[o.indexOf(e),o.indexOf(t??-1)];if(a<0)return"";let d=n.sides[this.index],[h,p]=[a,l].map(m=>Ne(W(r[m]??"",12)));if(l<0)return`${i==="difference"?"\u0394 output":"Output"} of ${h}: ${Me(d.beside[a])}`;let u=a*o.length+l,f=Ts(i,d,u)?"masked":`${Wr[i]} ${Et(i,d.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${f}`:`${h} ${d.mask[u]?"reads":"cannot read"} ${p}: ${f}`}#a(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#d(){return this.#c()&&this.#n?.stage==="scores"}#c(){return this.board.display.scene.settings.mode==="typed"&&this.board.may("numbers")}#h({receiver:e,sender:t}){return e!==t||!this.board.scene.settings.self_loops}#m(){let e=this.#a();!e||!this.board.may("edges")||(this.#h(e)?Dt(this.board,e.sender,e.receiver):this.board.notes.complain("Self-loops are on, so every node reads itself. Switch them off to change this cell."))}#p(e=""){let{board:t}=this,[n,o]=[this.#a(),this.#e];if(!n||!o)return;let{receiver:r,sender:i}=n,[a,l]=[r,i].map(h=>X(t.drawing,h)),d=pt(this.plot,{x:o.left+(l+.5)*o.cell,y:o.top+(a+.5)*o.cell},{label:Ze(t.drawing,"scores",r,i),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:h=>Ft(t,"scores",r,i,h),onTab:h=>{let{nodes:p}=t.drawing,u=(a*p.length+l+h+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});d.addEventListener("paste",h=>{let p=Qe(h);p!==null&&(h.preventDefault(),d.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),Xe(t,"scores",p))})}#f(){this.#d()?this.#p():this.index===0&&this.#m()}#u(e){if(!this.#e)return null;let[t,n]=Ge(this.#e,Q(e,this.plot)).map(o=>this.#n?.ids[o]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#g(e){let{board:t}=this,n=this.#n?.ids??[],o=(i,a)=>n[Math.max(0,Math.min(n.indexOf(i??-1)+a,n.length-1))],r={receiver:o(t.scene.selected,e.y),sender:o(t.scene.view.sender,e.x)};t.pointed=null,t.select(r.receiver,r.sender),t.notes.say(this.#i(r))}#x(){let{board:e,plot:t}=this,n=A(this.element,".paste-target");t.addEventListener("pointermove",o=>{o.pointerType==="mouse"&&e.point(this.#u(o))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",o=>{let r=this.#u(o);r&&e.select(r.receiver,r.sender)}),t.addEventListener("dblclick",o=>{this.#u(o)&&this.#f()}),t.addEventListener("keydown",o=>{let r=Ye[o.key];if((o.ctrlKey||o.metaKey)&&o.key.toLowerCase()==="v"&&this.#c()&&n.focus({preventScroll:!0}),!(!this.#e||o.ctrlKey||o.metaKey||o.altKey)){if(r)this.#g(r);else if(o.key==="Enter"||o.key===" ")this.#f();else if(/^[\d.,-]$/.test(o.key)&&this.#d())this.#p(o.key);else return;o.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",o=>{o.preventDefault(),t.focus({preventScroll:!0});let[r,i]=[Qe(o),o.clipboardData?.getData("text").trim()];r===null&&i&&this.#d()?this.#p(i):i&&Xe(e,"scores",r??i)})}};var Os=()=>c("p.sentence",{"aria-live":"polite"});function zs(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),S(s,e)}var Kt=class{constructor(e,t){this.board=e,this.element=t,S(t,Os())}draw(){let{display:e,page:t}=this.board;zs(this.element.firstChild,e.current?t.conclusion:null)}};var jr=16,co=10,oe=(s,...e)=>c(`span.${s}`,{role:"cell"},e),ne=(s,...e)=>c(`span.${s}`,{role:"columnheader"},e),st=(s,e,t)=>c("div.line",{role:"row",...s},c("div.given",{},e),t.map(({side:n,content:o})=>c(`div.side.side-${n}`,{},o)));function ho(s){let{board:e,numbers:t,receiver:n,i:o,workings:r,sides:i,steps:a,fields:l}=s,d=[c("b",{},W(t.names[o],14))," reads"],h=t.ids.length,p=s.everySender||h<=co+2?h:co,u=l&&e.display.scene.settings.mode==="vectors",f=m=>i.map(g=>({side:g,content:m(g)}));return c("div.table",{role:"table","aria-label":`Node ${t.names[o]}, step by step`},c("div.head",{role:"rowgroup"},st({class:"titles"},[ne("title",/^\d+$/.test(t.names[o])&&"Node ",d),u&&ne("query",c("span.caption",{},"query"),Ns(e,"queries",n)),!l&&t.typed&&ne("score","score")],f(m=>ne("title",e.display.headings[m].title))),(a||l||!t.typed)&&st({class:"columns"},[ne("name","sender"),u&&ne("values","key"),l&&[ne("score","score"),ne("values","value")]],f(m=>[!t.typed&&ne("score","score"),a&&[ne("masked","masked"),ne("exp",r[m].shift?"exp(s \u2212 max)":"exp")],ne("weight","weight",a&&c("span.wordy",{}," = exp \xF7 sum"))]))),c("div.body",{role:"rowgroup"},Kr(s).slice(0,p).map(m=>Br(s,m)),p<h&&c("div.rest",{role:"row"},oe("name",T("all",`Show the other ${h-p} senders`)))),c("div.foot",{role:"rowgroup"},a&&st({class:"sums"},oe("name","sum"),f(m=>[!t.typed&&oe("score"),oe("masked"),oe("exp",r[m].sum===0?"0":P(r[m].sum)),oe("weight",c("b",{},q(r[m].total)))])),st({class:"result"},oe("name","output"),f(m=>oe("terms",a?Vr(s,m):c("b",{},Me(r[m].output,g=>P(g,s.decimals))))))))}function Kr({numbers:s,i:e}){let t=s.ids.map((o,r)=>r),n=s.sides[0].mask.subarray(e*t.length);return t.length<=8?t:t.sort((o,r)=>n[r]-n[o])}function Br(s,e){let{board:t,numbers:n,receiver:o,i:r,workings:i,sides:a,steps:l,fields:d,decimals:h}=s,[p,u]=[n.ids[e],r*n.ids.length+e],{view:f,settings:m}=t.display.scene,g=w=>(n.typed&&(l||m.mode==="typed")?q:P)(i[w].scores[e],h);function x(w){let[{mask:$,weights:b},{exps:M}]=[n.sides[w],i[w]],y=!$[u],k={role:"cell",class:H({blocked:y})},E={title:"Show how this score arises","aria-pressed":String(f.score_open&&f.sender===p)},O=y&&b[u]===0?l?"0":"masked":P(b[u],h);return[!n.typed&&oe("score",t.display.results.explains?T("explain",g(w),E):g(w)),l&&[c("span.masked",k,y?"\u2212\u221E":n.revealed[r]>=U.mask?g(w):"?"),c("span.exp",k,y&&M?"0":P(M&&M[e]))],c("span.weight",k,c("b",{},O),c("i",{style:`--share: ${(100*b[u]||0).toFixed(1)}%`}))]}let v=d&&m.mode==="typed";return st({"data-sender":p},[c("span.name",{role:"rowheader",title:n.names[e]},W(n.names[e],14)),d&&!v&&oe("values.keys",Ns(t,"keys",p)),n.typed&&oe("score",v?po(t,"scores",o,p,i[0].scores[e]):g(0)),d&&oe("values",Ns(t,"values",p))],a.map(w=>({side:w,content:x(w)})))}var po=(s,e,t,n,o)=>c("input",{value:String(o),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":Ze(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function Ns(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][X(n,t)].map((o,r)=>po(s,e,t,r,o))}function Vr({numbers:s,i:e,workings:t},n){let{mask:o,weights:r,values:i}=s.sides[n];if(!t[n].output)return Gr(s,i);let a=e*s.ids.length,l=i.map((u,f)=>f).filter(u=>o[a+u]),d=Math.max(1,Math.floor(jr/i[0].length)),h=l.length<=d?l:l.toSorted((u,f)=>r[a+f]-r[a+u]).slice(0,Math.ceil(d/2.7)),p=h.map(u=>`${P(r[a+u])}\xB7${Me(i[u],q)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,f)=>[c("span",{},f?`+ ${u}`:u)," "]):"no terms ",c("b",{},`= ${Me(t[n].output)}`)]}var Gr=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${Me(t,q)}`).join(" + ")} = ?`;function uo({board:s,numbers:e,workings:t,steps:n}){let o=t.flatMap(({shift:h},p)=>h?[`${q(h)} in the ${s.display.headings[p].title}`]:[]),{results:r,confirmed:i,scene:a,example:l}=s.display,d=r.localGap?r.localGap.toExponential(0).replace("-","\u2212"):"0";return[n&&o.length>0&&c("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${o.join(", ")}) comes off first. That changes no weight. `),a.view.arithmetic&&r.localGap!==null&&!a.quiz.on&&c("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",c("b",{},i?d:"\u2026"),". "),c("span",{},n&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&r.explains&&"Pick a score to see how it arises. ",s.page.whole&&l?.credit)]}function mo({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:o}){let[r,i]=[t,n].map(a=>j(s,a));return[c("header",{},c("h3",{},`How receiver ${r} scores sender ${i}`),T("close","Close")),o.map((a,l)=>c("dl",{},c("dt.title",{},o.length>1?e[l].title:"Both sides"),c("dd.formula",{},ie(e[l].rule)),a.map(([d,h])=>[c("dt",{},ie(d)),c("dd",{},h)])))]}var Bt=class{#e=null;#t=!1;#s=te();constructor(e,t){this.board=e,this.element=t,S(t,Os(),c("div.scroller"),c("div.origin"),c("footer",{},c("p.footnotes"),c("div.fold"))),this.scroller=A(t,".scroller"),this.#l()}draw(){let{board:e,element:t}=this,{numbers:n,origin:o,confirmed:r,results:i}=e.display,{selected:a,view:l}=e.scene,d=n?.ids.indexOf(a??-1)??-1,{sides:h,panels:p}=e.display,u=e.page.panels===null&&p.includes("heatmaps")&&this.board.root.dataset.room!=="narrow",f=!e.presenting&&(u||e.quizzing),m=l.arithmetic||f||e.quizzing&&e.display.isHidden(a??-1),g={sides:h,steps:m,everySender:this.#t,fields:m&&!!n?.typed,decimals:m||l.picture==="matrix"?4:2},x=n&&a!==null&&d>=0?{board:e,numbers:n,receiver:a,i:d,workings:tn(n,d),...g}:null,v=[n,a,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0],i.explains];this.#s(v,()=>this.#n(x)),t.classList.toggle("folded",!m),S(A(t,".fold"),x&&!f&&(e.page.whole||e.page.panels===null)&&T("fold",`${m?"Hide":"Show"} the arithmetic`)),this.#o(),S(A(t,".footnotes"),x&&uo(x));let w=A(t,".origin"),$=!w.firstChild;w.classList.toggle("outdated",l.score_open&&!o),(o||!l.score_open||r&&!i.origin)&&S(w,o&&mo(e,o)),$&&w.firstChild&&w.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board;this.scroller.querySelector(".lit")?.classList.remove("lit"),e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`)?.classList.add("lit")}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:o,names:r}=e.numbers,{values:i,scoring:a}=o[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;t.setProperty("--channels",String(Math.min(i[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...r.map(d=>d.length)))))}S(this.scroller,e&&ho(e))}}#o(){let{display:e,scene:t,connection:n}=this.board,o=A(this.element,".sentence"),r=t.selected===null?"Add a node, or open an example, to see its attention step by step.":e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);o.hidden=!r&&!n||e.sides.length<2||e.panels.includes("conclusion"),zs(o,r)}#r(e){let t=J(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#l(){let{board:e,element:t}=this,n=i=>J(i,"input"),o=i=>i.dataset.matrix;function r(i){let a=n(i);!a||a.value===a.defaultValue||(Ft(e,o(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#r(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let[a,l]=[this.#r(i),J(i,"[data-action]")?.dataset.action],{view:d}=e.scene,h=d.score_open&&d.sender===a?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?e.change(B(e.scene,"view.arithmetic",!d.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!h:d.score_open)}),t.addEventListener("mousedown",i=>{let a=n(i);!a||a.matches(":focus")||(i.preventDefault(),a.focus())}),t.addEventListener("focusin",i=>n(i)?.select()),t.addEventListener("focusout",r),t.addEventListener("keydown",i=>{let a=n(i);a&&i.key==="Escape"&&(a.value=a.defaultValue),i.key==="Enter"&&r(i)}),t.addEventListener("paste",i=>{let[a,l]=[n(i),Qe(i)];!a||l===null||(i.preventDefault(),Xe(e,o(a),l))})}};var fo="http://www.w3.org/2000/svg",Ur="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",Yr=["fill-opacity","stroke-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],Jr=["d","x","y","width","height","rx","cx","cy","r"];function go(s,e){let t=s.map(h=>h.getBoundingClientRect()),[n,o]=[Math.min(...t.map(h=>h.left))-6,Math.min(...t.map(h=>h.top))-6],r=Math.ceil(Math.max(...t.map(h=>h.right))+6-n),i=Math.ceil(Math.max(...t.map(h=>h.bottom))+6-o),a=document.createElementNS(fo,"svg"),l=`${getComputedStyle(s[0]).fontFamily}, Arial, sans-serif`;vo(a,{width:r,height:i,viewBox:`0 0 ${r} ${i}`,"font-family":l}),V(a,"rect",{width:r,height:i,fill:ue(e)});let d=V(a,"g",{transform:`translate(${-n} ${-o})`});return s.forEach((h,p)=>xo(h,d,t[p])),new XMLSerializer().serializeToString(a)}function xo(s,e,t){let[n,o]=[getComputedStyle(s),s.getBoundingClientRect()],r=s instanceof HTMLElement&&(o.top>=t.bottom-2||o.bottom<=t.top);if(!(s.matches(Ur)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||r)){if(Number(n.opacity)<1&&(e=V(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return Zr(s,n,e);if(s instanceof HTMLCanvasElement)return ei(s,o,e);if(s.matches(".hatching"))return ti(o,ue(n.color),e);if(s instanceof HTMLElement&&!s.matches("input")&&Qr(n,o,e),s instanceof HTMLInputElement&&wo(s.value,{...o.toJSON(),left:o.right-6},n,e,"end"),s.matches(".plane")){let a=`clip-${Math.round(o.left)}-${Math.round(o.top)}`;V(V(e,"clipPath",{id:a}),"rect",Vt(o)),e=V(e,"g",{"clip-path":`url(#${a})`})}for(let a of s.childNodes)a instanceof Element?xo(a,e,n.overflowY==="auto"?o:t):a instanceof Text&&Xr(a,n,o,e)}}function Zr(s,e,t){let{a:n,b:o,c:r,d:i,e:a,f:l}=s.getScreenCTM()??new DOMMatrix,d={...Object.fromEntries(Jr.map(p=>[p,s.getAttribute(p)])),...Object.fromEntries(Yr.map(p=>[p,e.getPropertyValue(p).replaceAll("px","")])),transform:`matrix(${[n,o,r,i,a,l].map(p=>Number(p.toFixed(3)))})`,fill:ue(e.fill),stroke:ue(e.stroke)};if(s.localName!=="text")return void V(t,s.localName,d);let h={...bo(e),...yo(s.getComputedTextLength(),s.textContent??""),"text-anchor":e.textAnchor,y:Number(s.getAttribute("y"))+.35*parseFloat(e.fontSize)};d.stroke!=="none"&&V(t,"text",{...d,...h,fill:"none"},s.textContent),V(t,"text",{...d,...h,stroke:"none"},s.textContent)}function Qr(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],o=ue(s.backgroundColor);if(n.length===2){let i=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,a=V(t,"linearGradient",{id:i});n.forEach(([,l],d)=>V(a,"stop",{offset:`${n[0][2]??100*d}%`,"stop-color":ue(l)})),o=`url(#${i})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let i=s.borderTopStyle==="solid"?null:"3 2",a={stroke:ue(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":i};V(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...a})}let r=parseFloat(s.borderRightWidth)?ue(s.borderRightColor):"none";(o!=="none"||r!=="none")&&V(t,"rect",{...Vt(e),rx:parseFloat(s.borderRadius),fill:o,stroke:r})}function Xr(s,e,t,n){let o=document.createRange(),r=[];for(let{0:i,index:a}of s.data.matchAll(/\S+/g)){o.setStart(s,a),o.setEnd(s,a+i.length);let[{top:l,right:d},h]=[o.getBoundingClientRect(),r.at(-1)];if(e.textOverflow==="ellipsis"&&h&&d>t.right+1)break;h&&Math.abs(h.top-l)<3?h.end=a+i.length:r.push({start:a,end:a+i.length,top:l})}for(let{start:i,end:a}of r)o.setStart(s,i),o.setEnd(s,a),wo(s.data.slice(i,a),o.getBoundingClientRect(),e,n,"start")}function wo(s,e,t,n,o){let r=e.top+e.height/2+.33*parseFloat(t.fontSize),i=o==="start"?yo(e.width,s):{};V(n,"text",{x:e.left.toFixed(1),y:r.toFixed(1),fill:ue(t.color),"text-anchor":o,...bo(t),...i},s)}function ei(s,e,t){let{width:n,height:o}=s;if(n*o>2500){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*o});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void V(t,"image",{...Vt(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let r=s.getContext("2d")?.getImageData(0,0,n,o).data??[],[i,a]=[e.width/n,e.height/o];for(let l=0;l<n*o;l++){let d=new DOMRect(e.left+l%n*i,e.top+Math.floor(l/n)*a,i+.2,a+.2);r[4*l+3]&&V(t,"rect",{...Vt(d),fill:`rgb(${r.slice(4*l,4*l+3)})`})}}function ti({left:s,top:e,width:t,height:n},o,r){let i="";for(let a=4;a<t+n;a+=8){let[l,d]=[Math.min(a,t),Math.min(a,n)];i+=`M${s+l} ${e+a-l}L${s+a-d} ${e+d}`}V(r,"path",{d:i,stroke:o,"stroke-opacity":.16,"stroke-width":1.3})}var nt=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function ue(s){if(!nt||s==="none")return"none";nt.clearRect(0,0,1,1),nt.fillStyle=s,nt.fillRect(0,0,1,1);let[e,t,n,o]=nt.getImageData(0,0,1,1).data;return o?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}var yo=(s,e)=>e.length>2?{textLength:s.toFixed(1),lengthAdjust:"spacingAndGlyphs"}:{},bo=s=>({"font-size":parseFloat(s.fontSize),"font-weight":s.fontWeight,"font-style":s.fontStyle}),Vt=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([o,r])=>[o,r.toFixed(1)]));function vo(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function V(s,e,t,n=null){let o=s.appendChild(document.createElementNS(fo,e));return vo(o,t),o.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),o}var si={graph:["graph editor","Graph",(s,e)=>new et(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new et(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new Je(s,e,Vn)],values:["geometry mixed","What is mixed",(s,e)=>new Je(s,e,Yn)],heatmap0:["heatmap side-0","GAT",(s,e)=>new tt(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new tt(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new Bt(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new Kt(s,e)]},Gt=["worked","conclusion"],Ut=class{onShow=[];#e=new Map;enlarged=null;#t="";constructor(e){this.board=e}arrange(){let{display:e,page:t,root:n}=this.board,o=e.panels.flatMap(m=>m==="heatmaps"?e.sides.map(g=>`heatmap${g}`):m);o.includes(this.enlarged??"")||(this.enlarged=null);let r=m=>t.figures[m]?.parts.some(({kind:g})=>g==="flow"),a=o.filter(m=>!(this.board.presenting&&r(m))).filter(m=>!this.enlarged||m===this.enlarged||Gt.includes(m)),l=m=>this.enlarged?1:t.spans[m]??1,d=a.reduce((m,g)=>m+(Gt.includes(g)?0:l(g)),0),h=!this.enlarged&&t.columns||d||1,p=JSON.stringify([a,t.spans]);if(p!==this.#t){this.#t=p,this.onShow=a.map(g=>this.#n(g));for(let g of this.#e.values())this.onShow.includes(g)||g.element.remove();let m=A(n,".top");this.onShow.forEach(({element:g},x)=>{g.style.setProperty("--span",String(l(a[x]))),g.querySelector(".enlarge")?.setAttribute("aria-pressed",String(a[x]===this.enlarged)),m.nextSibling!==g&&m.after(g),m=g})}let u=[],f=0;for(let m of a){let[g,x]=[Gt.includes(m),l(m)];(g||x>f)&&([f]=[g?0:h,u.push(g?"auto":"minmax(0, 1fr)")]),f-=x}return{across:h,down:u.filter(m=>m!=="auto").length||1,rows:u.join(" ")}}dismiss(){let e=this.enlarged!==null;return e&&this.#s(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",go(this.onShow.map(({element:t})=>t),getComputedStyle(e).outlineColor)}#s(e){this.enlarged=e,this.board.draw()}#n(e){let t=this.#e.get(e);if(t)return t;let[n,o,r]=si[e]??["figure","",(l,d)=>new _t(l,d,e)],i=document.createElement("div");S(i,c("section.panel",{class:n,"aria-label":o,"data-name":e}));let a=r(this.board,A(i,"section"));if(this.board.fit.watch(a.element.querySelectorAll(".stage, .parts")),!Gt.includes(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge",type:"button"},d=a.element.appendChild(Object.assign(document.createElement("button"),l));d.onclick=()=>this.#s(this.enlarged?null:e)}return this.#e.set(e,a),a}};var ni=1e4,oi={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz: reveal, go back"],["Esc","cancel, or stop presenting"]]},ri={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer along all. Add edges, and compare.",geometry:"The selected node scores each sender, and its output is a mix of their values."},be=(s,e)=>[c("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`],Yt=class{#e=null;#t=!1;#s=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,S(n,c("p.offer",{role:"status"}),c("p.warning",{role:"alert"}),c("p.problem",{role:"alert"}),c("p.spoken",{"aria-live":"polite"})),re(t,{present:()=>e.present(!e.presenting)}),re(n,{accept:()=>this.#n(!0),decline:()=>this.#n(!1)}),A(n,".problem").addEventListener("click",()=>this.complain(""));let o=r=>r.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",o,{signal:e.signal})}offer(e){let t=e?.drawing.nodes.length&&!F(e.drawing,this.board.drawing);this.#e=t?e:null}complain(e){S(A(this.messages,".problem"),e),clearTimeout(this.#s),e&&(this.#s=setTimeout(()=>this.complain(""),ni))}say(e){S(A(this.messages,".spoken"),e)}dismiss(){let e=this.#t;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;S(this.bar,e.whole&&[c("p.note",{role:"status"},this.#r()),T("present",t?"Stop presenting":"Present"),this.#t&&ii()]),S(A(this.messages,".warning"),this.#o());let n=this.#e?.drawing.nodes.length;S(A(this.messages,".offer"),n!==void 0&&[`Your last drawing, of ${n} node${n===1?"":"s"}, is still here.`,T("accept","Bring it back",{class:"primary"}),T("decline","No thanks")])}showKeys(e){this.#t=e,this.draw()}#n(e){let{board:t}=this,n=e&&this.#e||t.scene;this.#e=null,t.fit.due=!0,t.change(n)}#o(){let{connection:e,saved:t}=this.board,n="This browser\u2019s storage is full or blocked, so a reload would lose your work.",o=t?"Your work is kept in this tab, and will be sent.":n;return e&&!e.server.online?be("No connection",o):e?.stalled?be("The server is not answering",o):!t&&be("Not saved",`${n} Share can save it as a file.`)}#r(){let{example:e,scene:t}=this.board.display,{parameters:n,nodes:o}=t.drawing;if(this.board.page.note&&!t.quiz.on)return be(...this.board.page.note);if(t.quiz.on)return be("Quiz","Work out each \u201C?\u201D. This is practice, not an exam: anyone can reveal the answers.");let r=Object.keys(n).length||o.some(i=>i.features?.length);return t.settings.mode==="random"&&r?be("Your numbers","Features and weights typed on the Layers page stand in for the random ones."):e?be(e.title,e.note):be("Your graph",ri[t.view.picture])}},ii=()=>c("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(oi).map(([s,e])=>[c("h3",{},s),c("dl",{},e.map(([t,n])=>[c("dt",{},t),c("dd",{},n)]))]));var Jt=class{#e=null;constructor(e,t){this.board=e,this.element=t,re(t,{stages:()=>e.change(B(e.scene,"quiz.by_row",!1)),rows:()=>e.change(B(e.scene,"quiz.by_row",!0)),back:()=>e.change(Ve(e.scene)),next:()=>e.change(Be(e.scene)),hide:()=>e.change(Oe(e.scene)),row:()=>e.change(rs(e.scene)),print:()=>e.ask("dialog","print")}),t.addEventListener("submit",n=>{n.preventDefault();let o=["select","input"].map(r=>A(t,r));e.ask("check",o.map(r=>r.value).join(`
`))})}judge(e,t){this.#e=t&&{...e,about:t}}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return S(this.element);let o=W(j(e.drawing,n),12);S(this.element,c("div.choice",{role:"group","aria-label":"Reveal by"},c("span.caption",{},"Reveal by"),T("stages","Stage",{"aria-pressed":String(!t.by_row)}),T("rows","Row",{"aria-pressed":String(t.by_row)})),T("back","Back"),T("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),T("hide","Hide all"),e.connection&&[c("form",{},c("select",{"aria-label":"What you worked out"},e.display.results.questions.map(r=>c("option",{},r))),c("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${o}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),c("button",{},"Check")),T("print","Print"),c("p.verdict",{role:"status"},this.#t(n))])}#t(e){let[t,{scene:n,display:o}]=[this.#e,this.board];if(t?.about.selected!==e||!ds(t.about,n))return null;let r=t.kind==="right";return[c("b",{},r?"Right.":"Not yet."),` ${t.text} `,r&&o.isHidden(e)&&T("row","Reveal this row")]}};var ai="gatviz.scene.1",li=3e4,Mo=s=>s===null?"gatviz.scene.2":`gatviz.scratch.2.${s}`,So=s=>`gatviz.last.2${s===null?"":`.${s}`}`,ko=new WeakMap;function $o(s,e,t,n=!0){let{scene:o,past:r,link:i}=t,a=ko.get(t);if(a===o)return!0;let l=li,d=r.findLastIndex(({drawing:h})=>(l-=700+h.nodes.length**2)<0);try{let h={scene:o,link:i,past:r.slice(d+1)};s.tab().setItem(Mo(e),JSON.stringify(h));let p=a&&!F([a.drawing,a.settings],[o.drawing,o.settings]);return n&&p&&s.lasting().setItem(So(e),JSON.stringify(o)),ko.set(t,o),!0}catch{return!1}}function Ls(s,e,t){try{let n=s.tab().getItem(Mo(e));if(n===null&&e!==null)return null;let{scene:o,past:r,link:i}=n===null?di(JSON.parse(s.tab().getItem(ai)??"")):JSON.parse(n),[a,...l]=[o,...r].map(d=>Ao(d,t));return new _e(a,l,s.reloaded?i:null)}catch{return null}}function Eo(s,e,t){try{return Ao(JSON.parse(s.lasting().getItem(So(e))??""),t)}catch{return null}}function di({present:s,past:e,link:t}){let n=s.settings,[o,...r]=[s,...e.toReversed()].map(i=>{n={...n,...i.settings};let{head:a,stage:l,quiz:d,revealed_stages:h,revealed_rows:p,...u}=n;return{...i,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:d,revealed_stages:h,revealed_rows:p}}))}});return{scene:o,past:r.toReversed(),link:t??null}}function Ao(s,e){let{nodes:t,edges:n,scores:o,values:r}=s.drawing,i=new Set(t.map(m=>m.id)),a=(m,g)=>m.length===t.length&&m.every(x=>x.length===g&&x.every(Number.isFinite)),l=t.every(({name:m,x:g,y:x})=>typeof m=="string"&&Number.isFinite(g+x))&&n.every(([m,g])=>i.has(m)&&i.has(g))&&a(o,t.length)&&a(r,r[0]?.length),h=["drawing","settings","view","quiz"].map(m=>[m,{...e[m],...s[m]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),f=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!f||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var Zt=class{base=null;inFlight=null;#e=[];#t=!1;#s="";#n=0;#o=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request;return this.#t||this.#e.length>t||!F(e?.scene??this.base,this.store.scene)}get settled(){return!this.inFlight&&!this.behind}ask(e){this.#e.push(e)}probe(){this.#t||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;let{scene:t}=this.store,n={session:this.#s,epoch:this.#n,revision:this.#o+1,changes:ht(this.base,t),request:this.#e[0]??null,holding:e};return this.#t=!1,this.inFlight={message:n,scene:t},n}receive(e){let[t,n,o]=[this.inFlight,e.session!==this.#s,e.epoch>this.#n],r=e.link!==null&&e.link===this.store.link;if([this.#s,this.#n]=[e.session,e.epoch],this.#o=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#r(e,r),reply:null};let i=t!==null&&e.acknowledged>=t.message.revision;(i||o)&&(this.inFlight=null),i&&(this.base=t.scene);let a=i&&t.message.request;return a&&o&&!F(t.scene.drawing,this.store.scene.drawing)?(this.base=e.scene,{replaced:!1,reply:null}):(a&&this.#e.shift(),o&&this.#l(e),{replaced:o,reply:i?e.reply:null})}#r(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#l(e),!n}#l({scene:e,undoable:t}){if(!e)return;let{store:n,base:o}=this;t?n.change(o?nn(o,n.scene,e):e):n.reset(e),this.base=e}};var To=`/* What the panels have in common. */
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
`;var Oo=`.parts {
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
`;var zo=`/* The Structure page: the replay of training, and the room that its other views need. */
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
`;var No=`/* The flow diagrams. */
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
`;var Lo=`.plane {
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
`;var Po=`.graph .buttons,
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
`;var _o=`.heatmap header p {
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
`;var Co=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
`;var Ro=`.worked {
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
`;var qo=`/* Where the panels go: the pictures side by side, and the worked row under them. */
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
`;var Io=`/* For the back row: the board fills the screen, and all that is not a picture, a number or a name goes. */
.board.board.board.board[data-presenting="true"][data-room][data-size] {
  position: fixed;
  inset: 0;
  z-index: 999999;
  padding: 4px 6px 6px;
  overflow: auto;
  visibility: visible;
  background: var(--paper);
  font-size: var(--type);
  grid-template: auto var(--rows) / repeat(var(--across), minmax(0, 1fr));
}
.board.board.board[data-presenting="true"]:not([data-room="narrow"]) .panel {
  height: auto;
  min-height: 0;
}
.board.board.board.board.board[data-presenting="true"][data-room="narrow"][data-size] {
  grid-template: none / minmax(0, 1fr);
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
.board.board.board.board[data-presenting="true"][data-room][data-size][data-plain="true"][data-across="3"]:not(
    [data-room="narrow"]
  ) {
  grid-template: auto minmax(0, 1.6fr) minmax(0, 1fr) / repeat(20, minmax(0, 1fr));
}
.board[data-presenting="true"][data-plain="true"][data-across="3"]:not([data-room="narrow"])
  .panel {
  grid-column: span 10 !important;
  order: 0;
  height: auto;
  min-height: 0;
}
.board[data-presenting="true"][data-plain="true"][data-across="3"]:not([data-room="narrow"])
  :is(.editor, .worked).panel {
  order: 1;
}
.board[data-presenting="true"][data-plain="true"][data-across="3"]:not(
    [data-room="narrow"]
  )[data-few="true"]
  .editor {
  grid-column: span 7 !important;
}
.board[data-presenting="true"][data-plain="true"][data-across="3"]:not(
    [data-room="narrow"]
  )[data-few="true"]
  .worked {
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
`;var Do=[To,qo,Co,Po,_o,Ro,Lo,Oo,zo,No,Io].join("");var vi=200;function Qt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),o,r={update:i=>(o??=new Ps(n,e,i,t.signal)).receive(i),refresh:()=>o?.refresh(),probe:()=>o?.probe(),picture:()=>o?.panels.picture()??""};return e.listen(r,t.signal),()=>t.abort()}var Ps=class{pointed=null;presenting=!1;unlocked=!1;saved=!0;font="";#e=!1;#t=0;#s=0;constructor(e,t,n,o){let{status:r,constants:i}=n;this.host=t,this.signal=o,this.scratch=r.scratch,this.constants=i,this.palette=i.palettes.light,this.sync=t.open.get(r.scratch)??this.#i(n),this.store=this.sync.store,this.display=new xt(n,this.store.scene),this.connection=t.server&&new it(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board",S(this.root,c("style",{},Do),c("div.top",{},c("div.toolbar"),c("div.quiz"),c("div.bar")),c("div.messages"));let a=l=>A(this.root,l);this.fit=new wt(this.root,()=>this.draw()),this.toolbar=new ge(this,a(".toolbar"),()=>this.page.controls),this.quizBar=new Jt(this,a(".quiz")),this.notes=new Yt(this,a(".bar"),a(".messages")),this.panels=new Ut(this),!this.sync.restored&&t.storage&&n.page.whole&&r.link===null&&this.notes.offer(Eo(t.storage,r.scratch,i.blank)),vn(this),o.addEventListener("abort",()=>this.#a())}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return ft(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&(this.presenting||this.quizzing)}get quizzing(){return this.page.whole&&this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return Mn({...this.scene,controls:this.display.scene.controls},e)}get#n(){return[this.toolbar,this.quizBar,this.notes,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{replaced:t,reply:n}=this.sync.receive(e.status);this.display.receive(e,this.sync.base),t&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),e.results.sourceKey!==this.display.holding&&this.sync.probe(),n?.kind==="problem"?this.notes.complain(n.text):n&&this.quizBar.judge(n,this.sync.base),clearTimeout(this.#s),e.page.poll&&(this.#s=setTimeout(()=>this.probe(),e.page.poll)),this.#r(),this.refresh(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}change(e,t){this.store.change(e,t),this.#o()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let o={...this.scene,drawing:e};this.change(e.nodes.length?o:Oe(o),n)}drag(e,t){this.#e=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.#e=!1,this.#o()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let o={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:o})}restore(e){if(!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.store.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#o()}ask(e,t=""){if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#o()}get ownDrawing(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&Ls(t,null,this.constants.blank)))?.scene.drawing}probe(){this.sync.probe(),this.#o()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}present(e){Object.assign(this,{presenting:e,unlocked:!1}),this.panels.enlarged=null,this.host.onPresent?.(e),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,o=e?"dark":"light";if(n.colorScheme!==o){n.colorScheme=o,this.palette=this.constants.palettes[o];for(let[r,i]of Object.entries({...t,...this.palette}))n.setProperty(`--${r}`,i);kn(this.font=getComputedStyle(this.root).fontFamily)}this.#o()}draw(){let{display:e,drawing:t}=this;this.unlocked&&=this.lockable,e.follow(this.scene);let{across:n,down:o,rows:r}=this.panels.arrange();this.fit.arrange(t.nodes.length,{presenting:this.presenting,few:t.nodes.length<=4,quiz:this.quizzing,panels:e.panels.join(" "),across:String(n),down:String(o),rows:r,plain:this.page.panels===null,type:`${this.smallestType}px`,figures:Object.keys(this.page.figures).length>0,sides:String(e.sides.length),arithmetic:this.scene.view.arithmetic,whole:this.page.whole,mode:e.scene.settings.mode});for(let i of this.#n)i.draw();this.#l()}#o(){let{storage:e}=this.host;e&&(this.saved=$o(e,this.scratch,this.store,this.page.whole)),this.draw(),this.sync.behind&&an(()=>this.#r())}#r(){!this.signal.aborted&&!this.#e&&this.connection?.flush(this.display.holding)}#l(){let{dataset:e,classList:t}=this.root,n=!this.connection||this.sync.settled,o=this.display.waiting?"waiting":n?"settled":"sending";e.state!==o&&(e.state=o),o!=="settled"?this.#t||=setTimeout(()=>t.add("late"),vi):this.#t&&(clearTimeout(this.#t),this.#t=0,t.remove("late"))}#i({status:e,constants:{blank:t}}){let{storage:n,open:o}=this.host,r=n&&Ls(n,e.scratch,t),i=new Zt(r??new _e(e.scene??t),!!r);return o.set(e.scratch,i),i}#a(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),clearTimeout(this.#t),clearTimeout(this.#s),this.root.remove()}};var ki=`
.board[data-size="small"]:not([data-room="narrow"]) { --row: 330px !important }
.board[data-size="large"]:not([data-room="narrow"]) { --row: 47vw !important }`;function _s(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,o){t.addEventListener("change",n.refresh,{signal:o}),n.update(e)},open:new Map,theme:()=>Ho(t.matches),keys:s}}function Fo(s,e){let t=_s(s,e),n=window.frameElement;return{...t,listen(o,r){n&&Mi(n,s,o,r),t.listen(o,r)},theme(){let o=n&&getComputedStyle(n).color,r=o?Ho(!de(o)):t.theme();return document.documentElement.style.background=r.paper,r},keys:document,onPresent(o){o&&document.fullscreenEnabled?document.documentElement.requestFullscreen():document.fullscreenElement&&document.exitFullscreen()}}}var Ho=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function Mi(s,e,t,n){let o=document.createElement("style");o.textContent=ki,e.shadowRoot?.append(o),document.body.style.paddingInline="2px";let r=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});r.observe(e);let i=new MutationObserver(t.refresh),{documentElement:a,body:l}=s.ownerDocument;for(let h of[a,l])i.observe(h,{attributes:!0});let d=()=>[r,i].forEach(h=>h.disconnect());n.addEventListener("abort",d),window.addEventListener("pagehide",d,{signal:n})}var[Xt,Si]=["data-test-connection-state","data-test-script-state"],$i=3e3,Wo=new Map,ot=new WeakMap,Cs=()=>{},jo=null,Ko=()=>jo?.picture()??"";function Bo({setStateValue:s}){Cs=()=>s("wake",Math.random())}function Vo(s){let e=s.parentElement;if(!ot.has(e)){let t=e.appendChild(document.createElement("div")),n=new Rs(t,s);ot.set(e,{host:n,unmount:Qt(t,n)})}return ot.get(e)?.host.deliver(s),()=>{e.isConnected||(ot.get(e)?.unmount(),ot.delete(e))}}var Rs=class{open=Wo;keys=document;server=this;storage={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:Ei()};#e=document.querySelector(`[${Xt}]`);#t=null;#s=null;#n;#o=0;constructor(e,t){this.element=e,this.component=t,e.style.color="var(--st-text-color)"}get online(){return(this.#e?.getAttribute(Xt)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=JSON.parse(new TextDecoder().decode(e.data));this.#t?.update(t),this.#n=Wo.get(t.status.scratch)}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Cs(),50);let o=this.#s;this.#s=null,o?.click()}listen(e,t){this.#t=jo=e;let n=new MutationObserver(o=>{clearTimeout(this.#o),o.some(({attributeName:r})=>r===Xt)&&(this.online&&Cs(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[Xt,Si]}),document.addEventListener("click",o=>this.#r(o),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#o)})}theme(){return{dark:!de(getComputedStyle(this.element).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#r(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#o),this.#o=setTimeout(()=>this.#t?.probe(),$i),t.matches("button")&&e.isTrusted&&this.#n?.behind&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function Ei(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return er(Ai);})();

// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var vs=Object.defineProperty;var Wi=Object.getOwnPropertyDescriptor;var Hi=Object.getOwnPropertyNames;var ji=Object.prototype.hasOwnProperty;var Bi=(s,e)=>{for(var t in e)vs(s,t,{get:e[t],enumerable:!0})},Gi=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of Hi(e))!ji.call(s,o)&&o!==t&&vs(s,o,{get:()=>e[o],enumerable:!(n=Wi(e,o))||n.enumerable});return s};var Ki=s=>Gi(vs({},"__esModule",{value:!0}),s);var Da={};Bi(Da,{connectWake:()=>Ri,documentHost:()=>Ti,drawOnPaper:()=>Li,mount:()=>Je,pageHost:()=>Vs,pictureOnScreen:()=>qi,showInStreamlit:()=>Ci});var wt=class{stalled=!1;#e=null;#t=0;#s=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#e&&(this.stop(),this.#e=t,t&&(this.#n(t,!1,1500),this.#s=setTimeout(()=>{this.stalled=!0,this.onStall()},7e3)))}stop(){this.stalled=!1,clearTimeout(this.#t),clearTimeout(this.#s)}#n(e,t,n){this.server.online&&this.server.send(e,t);let o=Math.min(2*n,6e3);this.#t=setTimeout(()=>this.#n(e,!0,o),n)}};var nn=[-3,11];function on(s,{edges:e,directed:t},n){let[o,i]=[s.length,new Map(s.map((a,l)=>[a,l]))],r=new Uint8Array(o*o);for(let[a,l]of e){let[d,h]=[i.get(a),i.get(l)];h===void 0||d===void 0||(r[h*o+d]=1,t||(r[d*o+h]=1))}if(n)for(let a=0;a<o;a++)r[a*o+a]=1;return r}function rn(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function an(s,e,t){let n=t?Math.sqrt(e[0].length):1,o=s.map(i=>e.map(r=>i.reduce((a,l,d)=>a+l/n*r[d],0)));return Float64Array.from(o.flat())}var bs=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function ln(s,e,t,n){let o=s.map((i,r)=>i-(t*e[r]||0));return{scores:o,mask:bs(n,o)}}function dn(s,e,t){let n=e.length,o=new Float64Array(n*n),i=e.map((r,a)=>{let[l,d]=[se(s,a,n),se(t,a,n)],{exps:h,sum:p}=pn(l,d,hn(l,d)),u=e[0].map(()=>0);for(let f=0;f<n;f++){if(!d[f])continue;let m=o[a*n+f]=h[f]/p;for(let g=0;g<u.length;g++)u[g]+=m*e[f][g]}return u});return{weights:o,outputs:i}}function cn(s,e){let t=hn(s,e),n=Number.isFinite(t)&&(t<nn[0]||t>nn[1])?t:0;return{shift:n,...pn(s,e,n)}}var se=(s,e,t)=>s.subarray(e*t,(e+1)*t);function hn(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function pn(s,e,t){let n=new Float64Array(s.length),o=0;for(let i=0;i<s.length;i++)e[i]&&(o+=n[i]=Math.exp(s[i]-t));return{exps:n,sum:o}}var Ui=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Ce(s,{top:e,gamma:t}){let[n,o,i]=[s.zero,s.positive,s.negative].map(Ui),r=ce(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return r;let l=Math.min(1,Math.abs(a)/e)**t,d=a<0?i:o;return n.map((h,p)=>h+(d[p]-h)*l)}}function ce(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,o]=e.map(i=>((i/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*o<.179}function xt(s,e,t,n){let o=new ImageData(e,t);for(let i=0;i<e*t;i++){let r=n(i);r&&(o.data.set(r,4*i),o.data[4*i+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(o,0,0)}function un(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var Xe=s=>({top:Math.max(.01,un(s)),gamma:1,signed:!0});function yt(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(un(s)*100)/100||1,[n,o]=[1/e/t,.22],i=n<o?Math.log(o)/Math.log(n):1;return{top:t,gamma:i,signed:!1}}var q={inputs:-1,scores:0,mask:1,exp:2,weights:3,output:4},mn=s=>s.given==="inputs"?q.inputs:q.scores,he=s=>s.on&&s.given==="heatmap",Qe=(s,e)=>s.on&&!s.revealed_rows.includes(e)?Math.min(mn(s)+s.revealed_stages,q.output):q.output,Ae=(s,e)=>({...s,quiz:{...s.quiz,...e}});function ks(s){let e=s.drawing.nodes.map(i=>i.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(i=>e.includes(i)),o=[...e.slice(t),...e.slice(0,t)].find(i=>!n.includes(i));return o===void 0?s:{...Ae(s,{revealed_rows:[...n,o]}),selected:o}}function Oe(s){let{by_row:e,revealed_stages:t}=s.quiz;if(he(s.quiz))return Ae(s,{revealed_stages:1});if(e)return ks(s);let n=q.output-mn(s.quiz);return Ae(s,{revealed_stages:Math.min(t+1,n)})}function Ie(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return Ae(s,{revealed_stages:Math.max(t-1,0)});let o=n.slice(0,-1);return{...Ae(s,{revealed_rows:o}),selected:o.at(-1)??s.selected}}var ze=s=>Ae(s,{revealed_stages:0,revealed_rows:[]});function fn(s){let e=s.quiz.given==="inputs"?"inputs":"scores";return Ae(ze(s),{on:!1,given:e,sought:[],asked:[],variant:0})}function gn({nodes:s,scores:e,queries:t,keys:n,values:o},{mode:i,scaled:r}){let a=s.map(d=>d.id);if(i==="vectors"){let d={rule:"dot",queries:t,keys:n,scaled:r};return{ids:a,sides:[{scores:an(t,n,r),values:o,scoring:d}]}}let l=new Float64Array(s.length**2);return e.forEach((d,h)=>l.set(d,h*s.length)),{ids:a,sides:[{scores:l,values:o,scoring:{rule:"typed"}}]}}var De=s=>new Float64Array(wn(s).buffer);function wn(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function xn({drawing:s,settings:e,view:{stage:t},quiz:n,controls:o},i,r){let a=s.nodes.filter(x=>i.ids.includes(x.id));if(!a.length)return null;let[l,d]=[a.map(x=>x.id),a.length],h=e.mode==="typed"?q.scores:q.inputs,p=l.map(x=>Math.max(h,Qe(n,x))),u=[on(l,s,e.self_loops),rn(d,e.causal)],f=Vi(i,l),m=u.map((x,y)=>{let{values:b,scoring:v,...k}=f[y]??f[0],S=y===0&&r&&Float64Array.from(wn(r.penalty),_=>_===255?1/0:_),$=Number(o[r?.control??""]),{scores:E,mask:N}=r&&S&&S.length===d*d?ln(k.scores,S,$<r.endless?$:1/0,u[1]):{scores:k.scores,mask:bs(x,k.scores)};return Yi({scores:E,values:b,scoring:v,mask:N,...dn(E,b,N)},p)}),g=m.map((x,y)=>({...x,...Ji(t,x,m[1-y],p)})),w=g.map(x=>x.cells);return{ids:l,names:a.map(x=>x.name),stage:t,typed:e.mode!=="random",shared:f.length===1,sides:g,revealed:p,scale:t==="weights"?yt(w,d):Xe(w),outputTop:Xe(g.flatMap(x=>x.beside.map(y=>y??[]))).top}}function yn({sides:s,ids:e,revealed:t},n){return s.map(o=>{let[i,r]=[o.scores,o.weights].map(h=>se(h,n,e.length)),{shift:a,exps:l,sum:d}=cn(i,se(o.mask,n,e.length));return{scores:[...i],...t[n]>=q.exp?{shift:a,exps:[...l],sum:d}:{shift:null,exps:null,sum:null},total:t[n]>=q.weights?r.reduce((h,p)=>h+p):null,output:o.outputs[n]}})}function Vi(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(i=>s.ids.indexOf(i)),s.ids.length],o=i=>Object.assign({},i,...Object.entries(i).map(([r,a])=>Array.isArray(a)&&{[r]:t.map(l=>a[l])}));return s.sides.map(({scores:i,values:r,scoring:a})=>({scoring:o(a),scores:Float64Array.from(t.flatMap(l=>t.map(d=>i[l*n+d]))),values:t.map(l=>r[l])}))}function Yi(s,e){return e.includes(q.inputs)&&(s.scores=s.scores.slice()),e.forEach((t,n)=>{t<q.scores&&se(s.scores,n,e.length).fill(NaN),t<q.mask&&se(s.mask,n,e.length).fill(1),t<q.weights&&se(s.weights,n,e.length).fill(NaN),t<q.output&&(s.outputs[n]=null)}),s}function Ji(s,e,t,n){if(s==="difference")return{cells:e.weights.map((r,a)=>r-t.weights[a]),beside:e.outputs.map((r,a)=>r&&r.map((l,d)=>l-(t.outputs[a]?.[d]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let o=r=>n[Math.floor(r/n.length)]<q.mask;return{cells:e.scores.map((r,a)=>o(a)?NaN:e.mask[a]?r:0),beside:e.outputs}}var vt=s=>typeof s=="object"&&s!==null;function P(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>P(t,e[n])):vt(s)&&vt(e)&&vn(s,e)&&Object.keys(s).every(t=>P(s[t],e[t]))}var vn=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function bt(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[Zi(s,e,t)];let o=e.flatMap((i,r)=>i===s[r]?[]:bt(s[r],i,[...t,r]));return o.length>16?n:o}return!vt(s)||!vt(e)||!vn(s,e)?n:Object.keys(e).flatMap(o=>bt(s[o],e[o],[...t,o]))}function Zi(s,e,t){let n=Math.min(s.length,e.length),[o,i]=[0,0];for(;o<n&&P(s[o],e[o]);)o++;for(;o+i<n&&P(s.at(-1-i),e.at(-1-i));)i++;let r=e.slice(o,e.length-i);return{path:t,value:r,splice:[o,s.length-i-o]}}function c(s,e={},...t){let[n,...o]=s.split(".");return e.class&&o.push(String(e.class)),{name:n,attributes:{...e,class:o.join(" ")||null},children:Ms(t)}}var B=s=>Object.keys(s).filter(e=>s[e]).join(" ");function Ms(s,e=[]){for(let t of s)Array.isArray(t)?Ms(t,e):t&&e.push(t);return e}var bn=new WeakMap;function M(s,...e){kn(s,Ms(e))}function kn(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let o=Xi(s,n);t?t.replaceWith(o):s.append(o),t=o}typeof n!="string"?Qi(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function Xi(s,e){return typeof e=="string"?document.createTextNode(e):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function Qi(s,{attributes:e,children:t}){let n=bn.get(s)??{},o=s instanceof HTMLInputElement?s:null,i=o&&e.value!==n.value&&er(o,e["aria-label"]===n["aria-label"]);for(let r in n)r in e||s.removeAttribute(r);for(let r in e){let a=e[r];a!==n[r]&&(a==null||a===!1?s.removeAttribute(r):s.setAttribute(r,a===!0?"":String(a)),o&&r==="checked"&&(o.checked=!!a))}i&&i(String(e.value??"")),bn.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&kn(s,t)}function er(s,e){let t=e&&s.type==="text"&&s.matches(":focus"),n=t&&s.value!==s.defaultValue,o=t&&s.selectionStart!==s.selectionEnd;return i=>{n||(s.value=i,o&&s.select())}}function A(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var ie=(s,e)=>s.target.closest(e);function Q(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var O=(s,e,t={})=>c("button",{type:"button","data-action":s,...t},e);function ne(s,e){s.addEventListener("click",t=>{e[ie(t,"[data-action]")?.dataset.action??""]?.()})}function kt(s,e,{label:t,text:n,typing:o,commit:i,onTab:r}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",d=>{d.stopPropagation(),l=d.key==="Escape";let h=d.key==="Tab"&&r;(l||h||d.key==="Enter"&&!d.isComposing)&&(d.preventDefault(),s.focus({preventScroll:!0}),h&&r(d.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),!l&&(o||a.value!==n)&&i(a.value)}),s.after(a),a.focus(),o||a.select(),a}function ee(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,o)=>n===s[o])||(s=e,t())}}function Mn(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var tr=1e-6;function R(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+tr/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var W=(s,e=4)=>R(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Sn=s=>Math.abs(s)<1e-6&&s!==0?s.toLocaleString("en",{maximumSignificantDigits:17}):String(s),Ne=(s,e=R)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",Te=s=>`(${s.slice(0,3).map(e=>W(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function U(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function Fe(s,e){let t=(i,r,a)=>{let l=[...i];return l.length>r?l.toSpliced(r-1-a,l.length-r+1,"\u2026").join(""):i},n=[e,e+2].flatMap(i=>[2,0,4,i-2].map(r=>s.map(a=>t(a,i,r)))),o=(i,r)=>i.indexOf(i[r])===i.lastIndexOf(i[r]);return s.map((i,r)=>(n.find(a=>o(a,r))??n[0])[r])}var xe=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,Z=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?c("sub",{},c("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?c("var",{},t):t);var de=(s,e)=>({...s,...e,example:""}),X=(s,e)=>s.nodes.findIndex(t=>t.id===e),K=(s,e)=>s.nodes[X(s,e)]?.name??"",$n=(s,e,t)=>([n,o])=>n===e&&o===t||!s.directed&&n===t&&o===e,pe=(s,e,t)=>s.edges.some($n(s,e,t)),ye=(s,e,t)=>[e,t].map(n=>xe(K(s,n))).join(s.directed?" \u2192 ":" \u2013 "),Mt=(s,e,t)=>pe(s,e,t)?s:de(s,{edges:[...s.edges,[e,t]]});function En(s,e,t){let n=$n(s,e,t);return de(s,{edges:s.edges.filter(o=>!n(o))})}function An(s,e,t){let{nodes:n,scores:o,values:i}=s,r=Math.max(-1,...n.map(p=>p.id))+1,a=[(r%8+1)%3,Math.floor((r%8+1)/3)],l=r;for(;n.some(p=>p.name===String(l));)l+=1;let[d,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((f,m)=>Ln(t,r,u)[m]??0)]:p);return de(s,{queries:d,keys:h,nodes:[...n,{id:r,name:String(l),...e,features:[]}],scores:[...o.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...i,(i[0]??a).map((p,u)=>a[u%2])]})}function On(s,e){let t=X(s,e);return de(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var zn=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),Ss=(s,e,t)=>({...s,nodes:zn(s,e,t)}),Nn=(s,e,t)=>de(s,{nodes:zn(s,e,{name:t})});function St(s,e,t,n,o){let i=s[e];return i[t][n]===o?s:de(s,{[e]:i.with(t,i[t].with(n,o))})}var Tn=(s,e,t,n)=>de(s,{[e]:s[e].with(t,n)});function Ln(s,e,t){let n=Math.floor(e/s.length),o=[5,8+n].map(i=>(n*i+6)%13-6);return s[e%s.length][t].map((i,r)=>(20*i+o[r])/20)}function $t(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(o=>s.nodes.map(({id:i})=>Ln(e,i,o)));return{...s,queries:t,keys:n}}function Pn(s,e){let t=s.nodes.map(o=>o.id),n=t.flatMap((o,i)=>t.slice(0,i).map(r=>[r,o]));return{...s,edges:n,directed:e}}function _n(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:de(s,{edges:e})}function qn(s){let e=s.edges.flatMap(([n,o])=>[[n,o],[o,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return de(s,{directed:!s.directed,edges:s.directed?t.filter(([n,o])=>n<=o):t})}var Rn=s=>de(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],parameters:{},reading_order:!1});var sr={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},nr=4,$s=({drawing:s,settings:e,view:t,controls:n})=>[n,{...s,example:"",nodes:s.nodes.map(o=>({...o,x:0,y:0}))},e,t.head],Et=({drawing:s,settings:e,view:t,controls:n},{bias:o})=>[{...n,[o?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],Es=(s,e)=>P($s(s),$s(e));function or(s,e){let t=s.length/e;return Array.from({length:e},(n,o)=>[...s.subarray(o*t,(o+1)*t)])}var At=class{numbers=null;waiting=!1;confirmed=!1;#e=null;#t=new Map;#s=[];#n;#i;constructor(e,t){let{page:n,results:o,constants:i}=this.#n=e;this.#i=i.startingVectors,this.page=n,this.results=o,this.scene=t}get current(){return this.confirmed&&!this.page.pending&&this.#e?.selected===this.scene.selected}get panels(){return this.page.panels??sr[this.scene.view.picture]}get sides(){let e=this.page.whole&&this.page.panels?"both":this.scene.view.sides;return{both:[0,1],gat:[0],transformer:[1]}[this.page.only_side??e]}get holding(){let e=this.results.sourceKey;return e!==null&&this.#t.has(e)?e:null}receive(e,t){this.#n=e,this.page=e.page,this.#e=t&&this.#a(t),this.#o(e.results)}#o(e){this.results=e;let{sourceKey:t,source:n}=e;if(t===null||!n||this.#t.has(t))return;let o=n.sides.map(({scores:r,values:a,scoring:l})=>({scores:De(r),values:or(De(a),n.ids.length),scoring:l})),i=[...this.#t].slice(1-nr);this.#t=new Map([...i,[t,{ids:n.ids,sides:o}]])}follow(e){let t=this.scene=this.#a(e),{drawing:n,settings:o,view:i,quiz:r}=t,{standalone:a,page:l}=this.#n;if(a&&this.#e){let w=Math.min(i.head,a.heads.length-1);this.#e={...this.#e,view:i},this.#o(a.heads[w])}this.confirmed=this.#e!==null&&Es(this.#e,t),a?.edited&&(this.page=this.confirmed?l:{...l,note:a.edited});let d=o.mode!=="random",h=d?null:this.#l(),p=this.page.attention&&n.nodes.length>0;this.waiting=p&&!d&&n.nodes.some(({id:w})=>!h?.ids.includes(w));let u=({drawing:{edges:w,directed:x},settings:{self_loops:y}})=>[w,x,y],f=this.page.recomputed&&!(this.#e&&P(u(this.#e),u(t)));if(this.waiting||=f||this.page.pending,p||([this.numbers,this.#s]=[null,[]]),!p||!(d||h))return;let{bias:m}=this.page,g=[h,m,$s(t),i.stage,r];g[0]===this.#s[0]&&P(g,this.#s)||(this.#s=g,this.numbers=xn(t,h??gn($t(n,this.#i),o),m))}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",o=this.#e&&P(Et(this.#e,this.page),Et(this.scene,this.page)),[i,r]=[0,1].map(l=>o?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...i},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...r}].map((l,d)=>{let h=this.page.headings[`heatmap${d}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([o,i])=>n[o]===i)?e:null}isHidden(e){return Qe(this.scene.quiz,e)<q.output}sentence(e){return!this.confirmed||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,o=e?.receiver===t&&e.sender===n.sender,i=Qe(this.scene.quiz,t??-1)<q.scores;return n.score_open&&o&&!i&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=De(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},o)=>{let i=1e-12*Math.max(1,...n.flat().map(Math.abs)),r=a=>(o*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((d,h)=>Math.abs(d-e[r(l)+h])<=i))})}#l(){let[e,t]=[this.#e,this.#t.get(this.results.sourceKey??"")];if(!e||!t||!P(Et(e,this.page),Et(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(i=>[i.id,i.features??[]])),o=({id:i,features:r=[]})=>!P(r,n.get(i)??r);return this.scene.drawing.nodes.some(o)?null:t}#a(e){let{imposed:t,hidden:n,defaults:o}=this.page;return{...e,controls:{...o,...e.controls},settings:{...e.settings,...t},quiz:n??e.quiz}}};var ir=[{name:"narrow",under:700},{name:"tablet",under:880},{name:"middling",under:1180}];function rr(s,{across:e,down:t,rows:n}){let{display:o,page:i,presenting:r}=s,[a,l]=[s.drawing.nodes.length<=4,i.panels===null],d=l&&e===3&&innerWidth>=700&&(a||innerWidth<1.5*innerHeight);return{presenting:r,stacked:r&&d,few:a,quiz:s.quizzing,givens:s.quizBar.showsGivens,panels:o.panels.join(" "),across:String(e),down:String(t),rows:n,plain:l,type:`${s.smallestType}px`,figures:Object.keys(i.figures).length>0,sides:String(o.sides.length),arithmetic:s.scene.view.arithmetic,whole:i.whole,editable:i.edits.length>0,slide:i.slide?s.slideBar.controlsOpen?"open":"closed":"none",mode:o.scene.settings.mode}}var Ot=class{due=!0;#e=0;#t=new Map;#s;constructor(e,t){this.root=e,this.#s=new ResizeObserver(()=>{this.#t.clear(),t()})}watch(e){for(let t of e)this.#s.observe(t)}stop(){this.#s.disconnect()}arrange(e,t){let[n,o]=[e.drawing.nodes.length,rr(e,t)];(this.due||!n)&&(this.#e=n),this.due=!1;let{root:i}=this,r={...o,size:this.#e<=8?"small":this.#e<=40?"medium":"large",room:ir.find(({under:a})=>this.sizeOf(i).width<a)?.name??"wide"};if(!Object.entries(r).every(([a,l])=>i.dataset[a]===String(l))){Object.assign(i.dataset,r);for(let a of["across","down","rows","type"])i.style.setProperty(`--${a}`,String(o[a]));this.#t.clear()}}sizeOf(e){let t=this.#t.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#t.set(e,t),t}};var ar={PageDown:1,ArrowRight:1,PageUp:-1,ArrowLeft:-1};function Cn(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let o=n.composedPath()[0],i=o.matches("textarea, input:not([type=checkbox], [type=range])"),[r,a]=[n.key?.toLowerCase(),ar[n.key]];if((n.ctrlKey||n.metaKey)&&(r==="z"||r==="y")){let h=s.root.contains(o)&&o.value===o.defaultValue;return i&&!h?!1:(s.restore(r==="y"||n.shiftKey?"future":"past"),!0)}if(r==="escape")return s.dismiss()?!0:o.closest("[role=dialog]")||!s.presenting||i?!1:(s.page.slide?s.slideBar.stop():s.present(!1),!0);let l=i||o.matches("[role=application], [type=range], select");if(!a||n.altKey||r.startsWith("arrow")&&l)return!1;let d=s.root.querySelectorAll(".stepper button");if(s.page.slide)s.slideBar.step(a);else if(s.quizzing)s.change((a>0?Oe:Ie)(s.scene));else if(s.presenting&&d.length)d[a>0?1:0].click();else return!1;return!0}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var et=document.createElement("canvas").getContext("2d"),We=new Map,tt=.54;function In(s){We.clear(),et&&(et.font=`100px ${s}`,tt=Math.max(.54,et.measureText("0").width/100),et.font=`600 100px ${s}`)}function H(s){return We.size>5e3&&We.clear(),We.has(s)||We.set(s,(et?.measureText(s).width??0)/100),We.get(s)??0}function He(s,e){let t=[];return s.map((n,o)=>{if(H(n)<=e)return n;for(let i=Math.min(n.length-1,Math.ceil(3*e));i>=5;i--){let r=(t[i]??=Fe(s,i))[o];if(H(r)<=e)return r}return null})}var Dn=200,st=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),Be=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=je(e),this.past=t,this.link=n}change(e,t){let n=!P(st(e),st(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-Dn),this.scene],this.future=[]),n&&(this.#e=t),this.scene=je(e)}reset(e){Object.assign(this,{scene:je(e),past:[],future:[]})}complete(e){this.scene=je(e)}changeAfter(e,t,n){let o=e?this.past.lastIndexOf(e)+1:0,i=[...this.past.slice(o),this.scene],r=i.map(d=>je(t(d))),a=!P(st(r[0]),st(i[0])),l=this.past.slice(0,o).concat(a&&n?[i[0]]:[]);this.past=[...l,...r.slice(0,-1)].slice(-Dn),this.scene=r[r.length-1],a&&n&&(this.future=[])}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=je({...this.scene,...st(t),selected:t.selected}))}};function je(s){let{nodes:e}=s.drawing,t=n=>e.some(o=>o.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function Fn(s,e){let[t,n]=e.split(".");return s[t][n]}function G(s,e,t){let[n,o]=e.split("."),i={...s,[n]:{...s[n],[o]:t}};if(e==="quiz.on"&&!t)return fn(i);if(e==="quiz.on"||e==="quiz.given")return ze(i);if(e==="settings.mode"&&t==="typed"&&s.quiz.given==="inputs")return G(i,"quiz.given","scores");let r=Math.min(i.view.head,i.settings.heads-1);return r===i.view.head?i:{...i,view:{...i.view,head:r}}}var ve=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",o=>this.#l(o)),t.addEventListener("input",o=>this.#a(o,!1)),t.addEventListener("change",o=>this.#a(o,!0)),t.addEventListener("keydown",o=>this.#d(o));for(let o of["pointerdown","keyup"])document.addEventListener(o,i=>this.#i(i),{signal:e.signal})}draw(){this.#t=[],M(this.element,this.controls().map(e=>this.#o(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#i(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#o(e,t=!1){let n={"data-control":this.#t.push(e)-1},o="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return c("div.choice",{role:"group","aria-label":e.label},e.caption&&c("span.caption",{},e.label),e.options.map(([i,r],a)=>O(String(a),r,{...n,"aria-pressed":String(i===o)})));case"tabs":return c("div.choice",{role:"group","aria-label":e.label},e.options.map(([i,r])=>O(i,r,{...n,"aria-pressed":String(i===e.value)})));case"stepper":{let i=Math.max(0,e.values.indexOf(o)),r=(a,l,d=!1)=>O(String(a),l,{...n,class:d&&"primary",disabled:!(a in e.values)});return c("div.stepper",{role:"group","aria-label":e.label},r(i-1,"Back"),r(i+1,"Next",!0))}case"check":return c("label.check",{},c("input",{...n,type:"checkbox",checked:o}),e.label);case"number":return c("div.number",{},c("span.caption",{},e.label),O("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),c("input",{...n,inputmode:"numeric","aria-label":e.label,value:o}),O("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[i,r,a]=e.range;return c("label.slider",{},c("span.caption",{},e.label),c("input",{...n,type:"range",min:i,max:r,step:a,value:o}),c("span.amount",{"aria-hidden":"true"},e.endless&&Number(o)>=r?"\u221E":W(Number(o),2)))}case"request":return O("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return O("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return c("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return O("","My graph from Explore",{...n,disabled:!this.board.ownScene,role:t&&"menuitem"});case"keys":return O("","Keys",n);case"reroll":return O("","Reroll",n);case"menu":{let i=this.#e===e.label,r=e.items.every(({kind:a})=>["request","action","own"].includes(a));return c("div.menu",{},O("",e.label,{...n,"aria-expanded":String(i)}),i&&c("div.menu-list",{role:r?"menu":"group","aria-label":e.label},e.items.map(a=>this.#o(a,r))))}default:return c(`span.toolbar-${e.kind}`)}}#l(e){let{board:t}=this,n=ie(e,"button")?.dataset,o=this.#t[Number(n?.control)];if(!(!n||!o)){if(o.kind==="menu")this.#n(this.#e===o.label?null:o.label);else if(o.kind==="request")this.dismiss(),t.ask(o.request.name,o.request.text);else if(o.kind==="action")this.dismiss(),o.run();else if(o.kind==="own"){this.dismiss(),t.fit.due=!0;let{drawing:i,quiz:r}=t.ownScene??t.scene;t.notes.complain(""),t.notes.say("Opened your graph"),t.change({...t.scene,drawing:{...i,example:""},quiz:r})}else if(o.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(o.kind==="choice")this.#r(o.field,o.options[Number(n.action)][0]);else if(o.kind==="tabs")t.ask(o.request,n.action);else if(o.kind==="stepper")this.#r(o.field,o.values[Number(n.action)]);else if(o.kind==="number"){let i=Number(t.valueAt(o.field))+Number(n.action);this.#r(o.field,Math.max(o.range[0],Math.min(i,o.range[1])))}else if(o.kind==="reroll"){let i=1+Math.floor(Math.random()*9999);this.#r("settings.seed",(t.scene.settings.seed+i)%1e4)}}}#a(e,t){let n=e.target,o=this.#t[Number(n.dataset.control)];if(o?.kind==="slider")this.#r(o.field,Number(n.value),this.#s),t&&(this.#s={});else if(o?.kind==="text"&&t)this.board.ask(o.request,n.value);else if(o?.kind==="check"&&t)this.#r(o.field,n.checked);else if(o?.kind==="number"&&t){let[[i,r],a]=[o.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&a>=i&&a<=r?this.#r(o.field,a):this.board.notes.complain(`${o.label} takes a whole number from ${i} to ${r}.`),n.value=n.defaultValue}}#r(e,t,n){this.board.change(G(this.board.scene,e,t),n)}#d(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let o=n.indexOf(e.target);n.at((o<0?Math.min(t,0):o+t)%n.length)?.focus()}};var C=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),Y=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),V=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),te=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),I=(s,e,t)=>Math.max(e,Math.min(s,t));function As(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return C(s,te(e,t,I(n/C(e,t)**2||0,0,1)))}function ke([s,e,t,n],o){let[i,r,a]=[te(s,e,o),te(e,t,o),te(t,n,o)];return te(te(i,r,o),te(r,a,o),o)}var re=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,j=(...s)=>`M${s.map(re).join("L")}`,Ge=([s,e,t,n])=>`M${re(s)}C${re(e)} ${re(t)} ${re(n)}`,Me=(s,e,t)=>`${j(s,V(s,e+2.62,t),V(s,e-2.62,t))}Z`,be=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[o,i]=[e[0],1/0];for(let r of e){let a=I(r.x,t/2,this.room.width-t/2),l=I(r.y,n/2,this.room.height-n/2),d=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(a-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(d+=p*u)}if(d<i&&([o,i]=[{x:a,y:l},d]),!d)break}return this.taken.push({...o,width:t,height:n}),{...o,clear:i<12}}};var Wn=3;function Hn({bars:s,top:e,tone:t,title:n},o,i){let[r,a]=[o.clientWidth,o.clientHeight],l=Math.min(a/s.length,Math.max(64,6*i.smallestType)),d=s.map(({label:z})=>z),[h,p]=[d,s.map(({text:z})=>z)].map(z=>Math.max(0,...z.map(H))),u=Math.floor(Math.min(l/4,(r-20)/(h+p))),f=Math.max(i.smallestType,l>=44?Math.max(16,u):13),m=l>=2.5*f,g=Math.min(f,Math.max(11,l-2)),w=g*p+8,x=(m?r-w-12:.62*(r-w))/g,y=He(d,x).map((z,F)=>z??[...d[F]][0]),b=m?0:g*Math.max(0,...y.map(H))+10,v=Math.max(0,r-b-(m?Wn:w)),k=e??Math.max(1e-12,...s.flatMap(({value:z,tick:F})=>[z,F??0])),S=z=>b+v*I(z/k,0,1),[$,E]=[I(l*.45,1,m?Math.max(10,l/4-6):14),Math.ceil(g/l)],N=s.map((z,F)=>{let L=(F+(m?.72:.5))*l,D=m?L-$/2-.75*g:I(L,g/2,a-g/2),oe={x:b,y:L-$/2,height:$,rx:Math.min(3,$/2)};return c("g.bar-row",{class:z.tone??t,"data-id":z.id,"font-size":g.toFixed(1)},c("rect.row",{x:0,y:F*l,width:r,height:l}),c("rect.track",{...oe,width:v}),c("rect.length",{...oe,width:S(z.value)-b,opacity:z.dots.length?.45:1}),z.dots.map(we=>c("circle.run",{cx:S(we),cy:L,r:Wn})),z.tick!==null&&c("path.tick",{d:`M${S(z.tick)} ${L-$/2-3}v${$+6}`}),(F%E===0||z.strong)&&[c("text",{class:B({start:m,end:!m,strong:z.strong}),x:m?0:b-8,y:D},y[F]),c("text.amount.end",{x:r,y:D},z.text)])}),_=s.slice(0,12).map(({label:z,text:F})=>`${z} ${F}`);M(o,c("svg",{role:"img","aria-label":`${n}: ${_.join(", ")}`},N));let T=()=>s.find(({id:z})=>z!==null&&z===(i.lit?.sender??i.lit?.receiver));return{light(){o.querySelector(".lit")?.classList.remove("lit"),o.querySelector(`[data-id="${T()?.id}"]`)?.classList.add("lit")},readout:()=>E>1&&T()?`${T()?.label}: ${T()?.text}`:""}}var[Le,Os,zs]=[14,6,9],lr={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function jn(s,e,t){let n=dr(s,e.clientWidth,e.clientHeight,t.smallestType),o=s.lanes.flatMap(({steps:a})=>a.map(({value:l})=>l)),i=Math.max(0,o.indexOf(String(t.valueAt(s.field)))),r=[n.places[s.shared[0]][0]-Le/2,n.places[s.shared[1]][1]+Le/2];M(e,c("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},c("rect.shared",{...n.box(r,[0,n.breadth]),rx:9}),c("text.shared-title",n.sharedTitle(r),s.shared_title),s.lanes.map((a,l)=>cr(a,l,n,s.field,o[i])))),e.onkeydown=a=>{let l=i+(lr[a.key]??NaN);l in o&&(a.preventDefault(),t.change(G(t.scene,s.field,o[l])),e.querySelectorAll("[role=radio]")[l].focus())},e.onclick=a=>{n.down&&ie(a,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function dr({lanes:s},e,t,n){let o=t>e/3,i=s.flatMap(v=>v.steps),r=Math.max(...i.map(({place:v})=>v))+1,a=Array.from({length:r},(v,k)=>{let S=i.filter(({place:$})=>$===k).flatMap(({label:$})=>Bn($));return o?0:Math.max(0,...S.map(H))}),l=a.reduce((v,k)=>v+k),d=Math.max(14,n),h=d+4,p=(o?t-h:e)-r*(Le+Os),u=o?d:Math.min(d,p/l),f=o?h-Le/2:-Le/2,m=a.map(v=>{let k=f+Le;return f=k+u*v+Os+(p-u*l)/r,[k,f]}),g=o?e:t,[w,x]=o?[zs+2,h/2]:[h+zs,3],y=[[w,g/2-x],[g/2+x,g-w]],b=(v,k)=>o?{x:k,y:v}:{x:v,y:k};return{down:o,font:u,places:m,bands:y,breadth:g,path:(...v)=>`M${v.map(([k,S])=>o?[S,k]:[k,S]).join("L")}`,box(v,k){let[S,$]=[b(v[0],k[0]),b(v[1],k[1])];return{...S,width:Math.max(0,$.x-S.x),height:Math.max(0,$.y-S.y)}},laneTitle:v=>o?b(h/2,Ke(y[v])):{...b(Le/2,v?t-h/2:h/2),class:"start"},sharedTitle:v=>o?{transform:`translate(${e/2} ${Ke(v)}) rotate(-90)`}:b(Ke(v),h/2)}}function cr({title:s,tone:e,steps:t},n,o,i,r){let{places:a,path:l,font:d}=o,h=o.bands[n],[p,u]=[Ke(h),h[n]],f=u+(n?1:-1)*(zs-2),m=t.slice(1).map(({place:w,skips_from:x,off:y},b)=>{let[v,k]=[a[t[b].place][1],a[w][0]],S=x!==null&&[Ke(a[x])+4,Ke(a[w])];return[c("path.join",{d:l([v,p],[k,p])}),c("path.join",{d:l([k-4,p-3],[k,p],[k-4,p+3])}),S&&c("path.join",{class:B({off:y}),d:l([S[0],u],[S[0],f],[S[1],f],[S[1],u])})]}),g=t.map(({value:w,label:x,place:y,off:b})=>{let v=o.box(a[y],h),k=b?`${x} (off)`:x,S=hr(k,(v.width-Os)/d);return c("g.step",{class:B({off:b}),role:"radio","aria-label":`${s}: ${k}`,"aria-checked":String(w===r),tabindex:w===r?0:-1,"data-field":i,"data-value":JSON.stringify(w)},c("rect",{...v,rx:6}),S.map(($,E)=>{let N=v.y+v.height/2+(E-(S.length-1)/2)*1.1*d;return c("text",{x:v.x+v.width/2,y:N},$)}))});return c("g",{class:e},c("text.lane",o.laneTitle(n),s),m,g)}var Ke=([s,e])=>(s+e)/2,Bn=s=>s.split(/(?<=\S\S)(?<!\b\w,) /);function hr(s,e){let t=[];for(let n of Bn(s)){let o=`${t.at(-1)} ${n}`;t.length&&H(o)<=e?t[t.length-1]=o:t.push(n)}return t}var Gn=24,pr=20,Kn=400,me=10,ue=class{shapes=new Map;#e=new Map;#t=new Map;constructor(e,{width:t,height:n},o){let i=e.nodes.length,r=Math.sqrt(t*n/Math.max(i,1));this.drawing=e,this.width=t,this.height=n,this.extent=o.constants.limits.canvas,this.smallestLit=o.smallestType,this.smallest=i<=12?o.smallestType:0,this.radius=I((i<=12?.14:.17)*r,4.5,Math.max(20,n/14)),this.radius=Math.max(this.radius,1.1*this.smallest),this.font=Math.max(8,this.smallest,.72*this.radius+2),this.margin={x:Math.max(Gn,this.radius+2),y:Math.max(Gn,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#s(i<=pr?Math.min(.85*r,.36*t):0)}keepCurvesOf(e){let t=n=>e.shapes.has(n)&&C(e.centre(n),this.centre(n))===0;for(let[n,o]of e.#e)o.from!==o.to&&t(o.from)&&t(o.to)&&this.#e.set(n,o)}#s(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=this.sized(t).map(o=>e?o:{...o,stretch:0});this.margin.x+=Math.max(0,...n.map(({stretch:o})=>o));for(let{node:o,...i}of n)this.shapes.set(o.id,{...this.toPixels(o),...i});if(e)for(let o=0;o<30&&this.#n();o++);}#n(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[o,i]of e.entries())for(let r of e.slice(o+1)){let a=Math.max(0,Math.abs(i.x-r.x)-i.stretch-r.stretch),l=Math.min(this.radius,i.stretch+r.stretch),d=t+l-Math.hypot(a,i.y-r.y);if(d<.5)continue;let h=Math.atan2(r.y-i.y||.1,Math.sign(r.x-i.x)*(a+3));for(let[p,u]of[[i,-.5],[r,.5]]){let[{x:f,y:m},g]=[V(p,h,u*d),p.stretch+t/2];p.x=I(f,g,this.width-g),p.y=I(m,t/2,this.height-t/2)}n=!0}return n}sized(e){let{nodes:t}=this.drawing,n=t.map(({name:o})=>o);return He(n,e).map((o,i)=>{let r=H(o??"")*this.font;return{node:t[i],label:o,stretch:Math.max(0,r/2-.62*this.radius)}})}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:o}=this;return{x:n.x+e/o[0]*(this.width-2*n.x),y:n.y+t/o[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:o}=this;return{x:Math.round(o[0]*I((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(o[1]*I((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[o,i]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[r,{stretch:a}]=[this.radius+n,e],l=r*o<=a*i,d=a*o+Math.sqrt(Math.max(0,r**2-(a*i)**2));return V(e,t,l?r/i:d)}curve(e,t,n="edge"){let o=`${e} ${t} ${n}`,i=this.#e.get(o)??{from:e,to:t,curve:this.route(e,t,n)};return this.#e.set(o,i),i.curve}route(e,t,n){let[o,i]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(o,this.loopDirection(e));let r=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!r&&e>t)return this.route(t,e,n).toReversed();let a=this.#i(o,i,r?Math.min(8+C(o,i)/12,30):0),l=V(te(o,i,.5),Y(o,i)+Math.PI/2,a),[d,h]=[o,i].map(p=>this.rim(p,Y(p,l)));return[d,te(d,l,2/3),te(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[o,i]=[-1,1].map(r=>this.rim(e,t+.5*r));return[o,V(o,t-.7,n),V(i,t+.7,n),i]}#i(e,t,n){if(this.drawing.edges.length>Kn)return n;let o=C(e,t),[i,r]=[(t.x-e.x)/o,(t.y-e.y)/o],a=Math.min(.7*o,9*this.radius),l=[];for(let f of this.shapes.values()){let m=((f.x-e.x)*i+(f.y-e.y)*r)/o,g=(f.y-e.y)*i-(f.x-e.x)*r,w=1.2*this.radius+f.stretch*Math.abs(r)+2;f!==e&&f!==t&&m>0&&m<1&&Math.abs(g)<a/2+w&&l.push({bulge:2*m*(1-m),aside:g,size:w})}let d=te(e,t,.5),h=f=>{let[m,g]=[d.x-r*f/2,d.y+i*f/2],w=Math.max(0,-m,-g,m-this.width,g-this.height);for(let{bulge:x,aside:y,size:b}of l)w=Math.max(w,b-Math.abs(y-f*x));return w},[p,u]=[n,h(n)];for(let f=1;f<=16&&u>0;f++){let m=n+(f%2?1:-1)*Math.ceil(f/2)*(a/8);h(m)<u-1e-6&&([p,u]=[m,h(m)])}return p}nodeAt(e,t){let[n,o]=[null,this.radius+t];for(let[i,{x:r,y:a,stretch:l}]of this.shapes){let d=C(e,{x:I(e.x,r-l,r+l),y:a});d<=o&&([n,o]=[i,d])}return n}edgeAt(e,t){let{edges:n}=this.drawing,o=n.length>Kn?1:8,i=null;for(let r of n){let a=this.curve(...r);for(let l=0,d=a[0];l<o;l++){let h=ke(a,(l+1)/o),p=As(e,d,h);p<=t&&([i,t]=[r,p]),d=h}}return i}handlePlaces(e){let[t,n]=[this.centre(e),this.loopDirection(e)],o=[...this.shapes.values()].filter(l=>l!==t),i=l=>Math.round(Math.min(...o.map(d=>As(l,t,d)))),r=[1.3,1.6,1.9,2.2,2.5,2.8,3.1].flatMap(l=>[l,-l]),a=l=>r.map(d=>this.rim(t,n+d,me+5+l)).map(d=>({place:d,room:i(d)})).sort((d,h)=>h.room-d.room).map(({place:d})=>d);return[0,6,12,20,30,42,56,72,90].flatMap(a)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[o,i]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),r=this.toPixels({x:o*this.extent[0],y:i*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>C(r,l)));a>t&&([e,t]=[r,a])}return e}loopDirection(e){let t=this.#t.get(e);if(t!==void 0)return t;let n=this.centre(e),i=[...this.shapes.values()].filter(l=>l!==n).map(l=>Y(n,l)),[r,a]=[-Math.PI/2,-1/0];for(let l=0;l<16;l++){let d=(l-4)*Math.PI/8,{x:h,y:p}=this.rim(n,d,1.2*this.radius+16),u=Math.max(0,18-h,h+18-this.width,10-p,p+10-this.height),f=Math.min(1,...i.map(m=>1-Math.cos(m-d)));f-u/10>a+1e-6&&([r,a]=[d,f-u/10])}return this.#t.set(e,r),r}};function zt(s){let{edges:e,directed:t}=s.drawing,[n,o]=["",""];for(let[i,r]of e){let a=s.curve(i,r);n+=Ge(a),t&&i!==r&&(o+=Me(a[3],Y(a[2],a[3]),4+s.radius/2.6))}return c("g.edges",{class:B({crowded:e.length>60,packed:e.length>1500})},c("path.lines",{d:n}),c("path.heads",{d:o}))}function Un(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let o=e.sender!==e.receiver&&!pe(n,e.sender,e.receiver),i=Ge(s.curve(e.sender,e.receiver));return c("path.lit-pair",{class:B({absent:o}),d:i})}function Nt(s,e,t,n=0){let[o,{stretch:i}]=[s.radius+n,s.centre(e)],[r,a]=[2*(o+i),2*o];return c(`rect.${t}`,{x:-r/2,y:-o,width:r,height:a,rx:o})}var nt=(s,e)=>`translate(${re(s.centre(e))})`;function Tt(s,e,{palette:t,colours:n,unread:o,prefix:i}){let{drawing:r,font:a}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},d=n&&Ce({...t,positive:l[n.tone]},{...n,signed:!0}),h=Vn(s,e,n),p=f=>h.has(f)&&Xn(s,f,h.get(f)??""),u=r.nodes.map(({id:f,name:m})=>{let[{label:g},w,x]=[s.centre(f),n?.numbers[f],n?.labels[f]],y=d&&w!==void 0?d(w):null,b={selected:f===e,coloured:n,blank:n&&!y,"transformer-only":o?.has(f)};return c("g.node",{id:i&&`${i}-${f}`,"data-id":f,class:B(b),role:"img","aria-label":`${f===e?ur(r,f):`Node ${m}`}${x?`: ${x}`:""}`,transform:nt(s,f),style:y&&`--fill: rgb(${y.map(Math.round)}); --on: ${ce(y)?"#fff":"#000"}`},Nt(s,f,"body"),g!==null&&c("text.inside",{"font-size":a.toFixed(1)},g),f!==e&&p(f))});return e===null||!h.has(e)?u:[...u,c("g",{transform:nt(s,e),"aria-hidden":"true"},p(e))]}function Vn(s,e,t){let{nodes:n}=s.drawing,o=n.map(({name:a})=>a),i=o.length<=20?Fe(o,10):[],r=new Map;return n.forEach(({id:a,name:l},d)=>{let h=a===e?U(l,24):i[d],p=t?.labels[a]||s.centre(a).label===null&&h;p&&r.set(a,p)}),r}function Lt(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:c("g.lit-node",{"data-id":t,transform:nt(s,t)},Nt(s,t,"ring",4),(s.centre(t).label!==K(s.drawing,t)||s.font<s.smallestLit)&&Xn(s,t,K(s.drawing,t),s.smallestLit)))}function Yn(s,e,t,n){let o=[...Vn(s,e,t)].map(([r,a])=>{let[l,{x:d,y:h,font:p}]=[s.centre(r),Zn(s,r,a)];return{x:l.x+d,y:l.y+h,width:p*H(a),height:p}}),i=2*me+4;return new be(s,[...n,...o]).place(s.handlePlaces(e),i,i)}function Jn(s,e,t){let n=s.centre(e),o=s.rim(n,Y(n,t));return[C(o,t)>2*me&&c("path.handle-line",{d:j(o,t)}),c("g.handle",{transform:`translate(${re(t)})`},c("circle",{r:me}),c("path",{d:"M-5 0h10M0 -5v10"}))]}function Zn(s,e,t,n=s.smallest){let[{x:o,y:i},r]=[s.centre(e),Math.max(12,n)],[a,l]=[r*H(t)/2,s.radius+.6*r+2];return{x:I(0,a-o,s.width-a-o),y:i+l+r/2>s.height?-l:l,font:r}}function Xn(s,e,t,n){let{x:o,y:i,font:r}=Zn(s,e,t,n);return c("text.below",{x:o,y:i,"font-size":r},t)}var Ns=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function ur(s,e){let t=Ns(s,e).map(n=>K(s,n));return`Node ${K(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Qn,mr,fr]=[22,12,8],Ue=class extends ue{constructor(e,{width:t,height:n},o){super(e,{width:t,height:n},o);let i=this.#e(Math.max(Qn,this.smallest));for(let r=Qn;r>=Math.max(mr,this.smallest)&&i.length>1;r--)i=this.#e(r);for(let r=Math.max(15,this.smallest);r>=Math.max(fr,this.smallest)&&i.length>1&&(i=this.#e(r),!(i.length*r*4.2<=n));r--);this.lineHeight=n/Math.max(i.length,1),this.shapes=new Map,i.forEach((r,a)=>{let l=r.reduce((u,f)=>u+2*(f.stretch+this.radius),0),d=a>0&&a===i.length-1,h=Math.min((t-l)/r.length,d?.6*this.font:2.5*this.font),p=d?h/2:(t-l-h*(r.length-1))/2;for(let{id:u,...f}of r){let m=f.stretch+this.radius;this.shapes.set(u,{x:p+m,y:(a+.5)*this.lineHeight,...f}),p+=2*m+h}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{node:o,...i}of this.sized(8)){let r={id:o.id,...i},a=2*(r.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(r),n-=a}return t}route(e,t,n){let[o,i]=[this.centre(e),this.centre(t)],r=n==="other"||n==="apart"&&o.x<i.x,a=o.y===i.y?r?-1:1:Math.sign(i.y-o.y);if(e===t)return this.loop(o,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,d=o.y===i.y?1.33*l*(1-Math.exp(-Math.abs(i.x-o.x)/l/1.3)):l,[h,p]=[a,o.y===i.y?a:-a],u=(i.stretch+.5*this.radius)*Math.sign(o.x-i.x)*Math.exp(-Math.abs(o.x-i.x)/400),f={x:o.x,y:o.y+h*(this.radius+1)},m={x:i.x+u,y:i.y+p*(this.radius+1)};return[f,{...f,y:f.y+h*d},{...m,y:m.y+p*d},m]}loop({x:e,y:t},n){let o=Math.sign(n),[i,r]=[t+o*(this.radius+1),t+o*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:i},{x:e-3.5*a,y:r},{x:e+3.5*a,y:r},{x:e+a,y:i}]}handlePlaces(e){let{x:t,y:n,stretch:o}=this.centre(e),i=n-this.radius-me-2;return[...[1,-1].map(a=>({x:t+a*(o+this.radius),y:i})),...super.handlePlaces(e)]}};function eo({edges:s,colours:e,title:t},n,o){let i=new Set(o.drawing.nodes.map(h=>h.id)),r={...o.drawing,edges:s.filter(h=>h.every(p=>i.has(p)))},a=r.reading_order?Ue:ue,l=new a(r,{width:n.clientWidth,height:n.clientHeight},o),d=Tt(l,o.scene.selected,{colours:e,palette:o.palette});return M(n,c("svg.graph",{role:"group","aria-label":t||"Graph"},zt(l),d),c("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>M(n.children[1],Lt(l,o.lit))}}function to(s,e,t){let n=(e-s)/t||1,o=10**Math.floor(Math.log10(n)),i=o*([1,2,5].find(a=>a*o>=n)??10),r=Math.ceil(s/i-1e-9);return Array.from({length:Math.floor(e/i+1e-9)-r+1},(a,l)=>(r+l)*i)}function so({x:s,series:e,axes:t,log:n,range:o,mark:i,title:r},a,l){let[d,h,p]=[a.clientWidth,a.clientHeight,Math.max(13,l.smallestType)],u=L=>n?Math.log10(L):L,f=e.flatMap(({y:L})=>L),[m,g]=(o??[Math.min(...f),Math.max(...f)]).map(u),w=to(m,g,Math.max(2,h/p/4)).filter(L=>!n||Number.isInteger(L)),x=w.map(L=>W(n?10**L:L,8)),[y,b]=[0,p/2+1],v=e.map(({label:L,tone:D,dashed:oe})=>{let we=26+H(L)*p+10;y&&y+we>d&&([y,b]=[0,b+1.2*p]);let Re=y;return y+=we,c("g",{class:D},c("path.series",{d:`M${Re} ${b}h22`,"stroke-dasharray":oe&&"5 4"}),c("text.start",{x:Re+26,y:b},L))}),k=1.3*p+p*Math.max(0,...x.map(H))+8,[S,$,E]=[d-p,b+1.3*p,h-2.5*p],[N,_]=[s[0],s[s.length-1]],T=L=>k+(S-k)*(L-N)/(_-N||1),z=L=>E-(E-$)*(Math.max(m,Math.min(L,g))-m)/(g-m||1),F=i===null?null:typeof i=="string"?Number(l.valueAt(i)):i;M(a,c("svg",{role:"img","aria-label":`${r||t[1]} against ${t[0]}`,"font-size":p},v,c("path.rules",{d:w.map(L=>`M${k} ${z(L)}H${S}`).join("")}),w.map((L,D)=>c("text.amount.end",{x:k-6,y:z(L)},x[D])),to(N,_,Math.max(2,d/p/6)).map(L=>c("text.amount",{x:T(L),y:E+.8*p},W(L))),c("text.amount",{x:(k+S)/2,y:h-.6*p},t[0]),c("text.amount",{transform:`translate(${.6*p} ${($+E)/2}) rotate(-90)`},t[1]),c("path.mark",{d:F===null?"":`M${T(F)} ${$}V${E}`}),e.map(({y:L,tone:D,dashed:oe})=>c("path.series",{class:D,d:j(...L.map((we,Re)=>({x:T(s[Re]),y:z(u(we))}))),"stroke-dasharray":oe&&"5 4"}))))}var Pt=18,_t=(s,e,t=4)=>s==="weights"||s==="difference"?R(e,t):W(e,t);function qt({rows:s,columns:e,axes:t,scale:n},o,{width:i,height:r},a){let[l,d]=[s.length,e.length],h=Math.max(l,d),p=Math.min(i/(h<=4?28:33),h<=8?r/10:h<=20?Math.min(14,(r-70)/h-1.5):14,Math.max(22,1.3*a)),u=Math.round(Math.max(h<=4?13:h>8&&h<=20?10:11,l<=8?a:0,p)),f=Math.max(d<=2?8:6,Math.min(12,Math.floor(i/4.5/(u*tt)))),[m,g]=[s,e].map(D=>Fe(D,f)),[w,x]=[m,g].map(D=>u*Math.max(...D.map(H))),y=Math.max(13,a),[b,v]=t.map(D=>D?y+3:0),k=b+w+8;function S(D){let{channels:oe,top:we,signed:Re}=o??{channels:0,top:0,signed:!1},Ii=R(we,D??0).length+Number(Re),gs=D===null?Math.min(14,56/oe):Ii*u*tt+6,Zs=o?Pt+Math.max(oe*gs,26)+4:4,Xs=Math.min((i-k-Zs)/d,6*u),Qs=v+u+5,ws=g.some(sn=>sn.length>2&&Number.isNaN(Number(sn)))&&x+3>Math.min(Xs,(r-Qs)/l),gt=ws?v+.72*x+12:Qs,en=ws&&!o?.6*x:0,xs=Math.max(.5,Math.min(Xs-en/d,(r-gt-3)/l)),Ze=xs>=12?Math.floor(xs):xs,ys=Math.round(k+Math.max(0,(i-k-d*Ze-Zs-en)/2)),Di=Math.round(gt+Math.max(0,r-gt-l*Ze)/3),tn=ys+d*Ze+Pt,Fi=o?tn+oe*gs+3:ys+d*Ze+1;return{cell:Ze,left:ys,top:Di,right:Fi,above:gt,slanted:ws,outputLeft:tn,outputColumn:gs,outputDecimals:D}}let $=a?2.5*a:h<=4?40:26,E=Math.max(u+1,Math.min(h<=8?$:0,S(null).cell)),_=(h<=4?[4,2]:[2]).map(S).find(({cell:D})=>D>=E)??S(null),T=a>0&&n.signed,z=D=>Rt({..._,font:u},R(T?-1:0,D))>=Math.max(9,a),L=[h<=4&&4,h<=8&&2,h<=8&&T&&1].filter(D=>D!==!1).find(z)??null;return{..._,down:l,across:d,font:u,axisFont:y,decimals:L,rowLabels:m,columnLabels:g,rowWidth:w,columnWidth:x}}var Rt=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*tt));var Ct=()=>[c("div.hatching"),c("canvas.cells"),c("canvas.outputs"),c("svg",{"aria-hidden":"true"},c("g.numbers"),c("g.names")),c("svg.layer.marks",{"aria-hidden":"true"})];function It(s,e,t,n,o=null){let{down:i,across:r,left:a,top:l,cell:d,font:h}=e,p=Ce(n,t.scale),u=A(s,"canvas.cells");xt(u,r,i,m=>t.isHatched(m)?null:p(t.cells[m]));let f=`left: ${a}px; top: ${l}px; width: ${r*d}px; height: ${i*d}px`;u.style.cssText=A(s,".hatching").style.cssText=f,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),M(A(s,".numbers"),gr(e,t,p),o)}function gr(s,e,t){let{down:n,across:o,left:i,top:r,cell:a,decimals:l,axisFont:d}=s,[h,p]=[o*a,n*a],u=w=>Array.from({length:a>=9?w-1:0},(x,y)=>(y+1)*a);function f(w,x){let y=e.isHatched(x),b=y?e.printedIfHatched:e.printed(w,l??0);return Rt(s,b)<8&&Math.abs(w)>=10&&(b=w.toExponential(0).replace("+","").replace("-","\u2212")),c("text.cell",{class:y?"masked":ce(t(w))?"on-dark":"on-light",x:i+(x%o+.5)*a,y:r+(Math.floor(x/o)+.5)*a,"font-size":Rt(s,b).toFixed(1)},b)}let m=[...u(o).map(w=>`M${i+w} ${r}v${p}`),...u(n).map(w=>`M${i} ${r+w}h${h}`)],g=`translate(${i-s.rowWidth-9-d/2} ${r+p/2}) rotate(-90)`;return[c("path.grid",{d:m.join(""),"stroke-width":a>=24?2:.6}),c("text.axis",{x:i+h/2,y:r-s.above+d/2+1},e.axes[1]),c("text.axis",{transform:g},e.axes[0]),c("g.cells",{},l!==null&&Array.from(e.cells,f))]}function Dt(s,e){let[t,n]=no(s),o=a=>e<0||Math.abs(a-e)>=t,i=s.down-1,r=a=>a===i||a%t===0&&i-a>=t;return[s.rowLabels.map((a,l)=>(l===e||r(l)&&o(l))&&oo(s,l,B({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&io(s,l,""))]}var no=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.05*s:n+3].map(o=>Math.ceil(o/e)),oo=({left:s,top:e,cell:t,rowLabels:n},o,i)=>c("text.name.receiver",{class:i,x:s-6,y:e+(o+.5)*t},n[o]),io=({left:s,top:e,cell:t,font:n,slanted:o,columnLabels:i},r,a)=>c("text.name",{class:`${a} ${B({slanted:o})}`.trim(),transform:`translate(${s+(r+.5)*t} ${e-(o?7:3+n/2)}) rotate(${o?-45:0})`},i[r]);function Ft(s,e,t,n,o){let{down:i,across:r,left:a,top:l,cell:d,right:h}=s,[p,u]=no(s),f=Math.max(d-3,7),[m,g]=[a+(n+.5)*d-f/2,l+(t+.5)*d-f/2];return[c("g",{},e>=0&&c("rect.selected-row",{x:a-1,y:l+e*d-.5,width:h-a+1,height:d+1,rx:Math.min(5,d/5),"stroke-width":d<9?1.2:2.2})),c("g",{},t>=0&&p>1&&oo(s,t,"lit"),n>=0&&u>1&&io(s,n,"lit")),o&&t>=0&&c("rect.lit-line",{x:a,y:l+t*d,width:r*d,height:d}),o&&n>=0&&c("rect.lit-line",{x:a+n*d,y:l,width:d,height:i*d}),!o&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(w=>c(`rect.${w}`,{x:m,y:g,width:f,height:f,rx:2}))]}function ot({left:s,top:e,cell:t,down:n,across:o},{x:i,y:r}){let[a,l]=[Math.floor((r-e)/t),Math.floor((i-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<o&&a<n?l:-1]}function ro(s,e,t){let{rows:n,columns:o,row_ids:i,column_ids:r,sets:a}=s,l=De(s.cells),d=[s.top===null?l:[s.top]],h={rows:n,columns:o,cells:l,axes:s.axes,printed:R,printedIfHatched:"",scale:s.weights?yt(d,o.length):Xe(d),isHatched:v=>Number.isNaN(l[v])},p=qt(h,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||M(e,c("div.plot",{},Ct()));let u=A(e,".plot"),f=i?.indexOf(t.scene.selected??-1)??-1;A(u,"canvas.outputs").hidden=!0,It(u,p,h,t.palette),M(A(u,".names"),Dt(p,f));let m=[-1,-1],g=a?.map(v=>Number(t.valueAt(v))),w=v=>a&&t.change(a.reduce((k,S,$)=>G(k,S,v[$]),t.scene));u.onpointermove=v=>{let[k,S]=m=ot(p,Q(v,u));i&&t.point(k<0?null:{receiver:i[k],sender:r?.[S]??null}),y()},u.onpointerleave=()=>{m=[-1,-1],y()},u.onclick=v=>{let[k,S]=m=ot(p,Q(v,u));k>=0&&S>=0&&w([k,S]),k>=0&&i&&t.select(i[k],r?.[S]??null)},u.onkeydown=v=>{let k={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[v.key];!g||!k||(v.preventDefault(),w(g.map((S,$)=>Math.max(0,Math.min(S+k[$],[n,o][$].length-1)))))};let x=`${s.title||"Matrix"} of ${n.length} rows and ${o.length} columns`;Object.assign(u,{role:a?"application":"img",ariaLabel:x,tabIndex:a?0:-1});function y(){let{lit:v}=t,k=[i?.indexOf(v?.receiver??-1)??-1,r?.indexOf(v?.sender??v?.receiver??-1)??-1],[S,$]=m.includes(-1)?k:m,{left:E,top:N,cell:_}=p;M(A(u,".marks"),Ft(p,f,S,$,m.includes(-1)&&(v?.sender===null||!r)),g&&c("rect.selected-row",{x:E+g[1]*_,y:N+g[0]*_,width:_,height:_,rx:3,"stroke-width":3}))}function b(){let[v,k]=m.includes(-1)?g??m:m;if(!(v in n&&k in o))return"";let S=l[v*o.length+k];return`${[n[v],o[k]].map((E,N)=>`${s.axes[N]} ${E}`.trim()).join(", ")}: ${Number.isNaN(S)?"masked":R(S)}`}return{light:y,readout:b}}var wr=5e3,xr=5,ao=new WeakMap;function lo(s,e,t){e.firstChild||M(e,c("div.replay"));let n=A(e,".replay"),o=ao.get(n)??new Ts(n,t,s);ao.set(n,o),o.show(s)}var Wt=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),Ts=class{#e=null;#t=0;#s=Wt("");#n=Wt("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,M(e,c("div.nodes-and-lines"),c("div.player")),e.addEventListener("click",o=>{o.target instanceof HTMLButtonElement&&(this.#t?this.#r():this.#l())}),e.addEventListener("input",o=>{this.#a(),this.#d(Number(o.target.value))}),e.addEventListener("change",()=>this.#r())}get#i(){return this.part.captions.length-1}get#o(){return I(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#i)}show(e){this.part=e,[this.#s,this.#n]=[Wt(e.levels),Wt(e.guesses)],this.#i||(this.#a(),this.#e=null),this.#c()}#l(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#i/xr):1;this.#t=setInterval(()=>{if(!this.element.isConnected)return this.#a();this.#d(this.#o+t),this.#o===this.#i&&this.#r()},wr*t/this.#i),this.#d(this.#o===this.#i?0:this.#o)}#a(){clearInterval(this.#t),this.#t=0}#r(){let e=this.#o;this.#a(),this.#e=null,this.board.change(G(this.board.scene,this.part.step,e),this),this.#c()}#d(e){this.#e=e,this.#c()}#c(){let{part:e,board:t,element:n}=this,[o,i,r]=[this.#o,this.#i,e.places.length];M(A(n,".player"),i>0&&[c("div.buttons",{},O("play",this.#t?"Pause":"Play",{class:"primary"}),c("input",{type:"range","aria-label":"Training step",min:0,max:i,value:o})),c("b.step",{},`Step ${o}`)],c("p.told",{},e.captions[o]));let a=A(n,".nodes-and-lines"),[l,d]=[a.clientWidth,a.clientHeight],h=Math.max(13,t.smallestType),p=I(Math.sqrt(l*d/r)/9,4,14),[u,f,m]=[1.6*p,1.6*h,t.constants.limits.canvas],g=e.places.map(([b,v])=>({x:u+b/m[0]*(l-2*u),y:f+u+v/m[1]*(d-f-2*u)})),w=2*e.pairs.length,x=this.#s.subarray(o*w,(o+1)*w),y=i?this.#n.subarray(o*r,(o+1)*r):e.classes;M(a,c("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[o]}`,"font-size":h},c("text.start",{x:0,y:.7*h},"Class A: circles"),c("text.end",{x:l,y:.7*h},"Class B: squares"),i>0&&c("text.wrong",{x:l/2,y:.7*h},"red: wrong"),c("g.pairs",{class:e.tone},i?vr(e,g,x,p):yr(e,g)),g.map((b,v)=>br(e,v,b,y[v],p))))}},yr=({pairs:s,classes:e},t)=>[!1,!0].map(n=>c("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([o,i])=>e[o]!==e[i]===n).map(([o,i])=>j(t[o],t[i])).join("")}));function vr({pairs:s},e,t,n){let o=new Map;return t.forEach((i,r)=>{let a=s[r>>1],[l,d]=[e[a[r%2]],e[a[1-r%2]]],[h,p]=[Y(d,l)+Math.PI/2,.4+n*i/255],u=[p,-p].map(f=>V(l,h,f));o.set(i,`${o.get(i)??""}${j(d,...u)}Z`)}),[...o].map(([i,r])=>c("path.wedge",{d:r,"fill-opacity":Math.min(.85,.2+i/200).toFixed(2)}))}function br(s,e,t,n,o){let[i,r]=[s.labelled[e],s.classes[e]],[a,l]=i?[r,1.25*o]:[n,o];return c("rect.guess",{class:B({labelled:i,wrong:a!==r}),transform:`translate(${re(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var kr={bars:Hn,flow:jn,graph:eo,lines:so,matrix:ro,replay:lo},Ht=class{#e=[];#t=ee();constructor(e,t,n){this.board=e,this.element=t,this.name=n,M(t,c("header",{},c("p.title"),c("div.buttons")),c("div.parts"),c("footer",{},c("p.hint"))),this.buttons=new ve(e,A(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",o=>{let{id:i,field:r,value:a}=ie(o,"[data-id], [data-field]")?.dataset??{};r&&a?e.change(G(e.scene,r,JSON.parse(a))):i&&e.select(Number(i))}),t.addEventListener("pointerover",o=>{let i=ie(o,"[data-id]")?.dataset.id;o.pointerType==="mouse"&&e.point(i?{receiver:Number(i),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,o=A(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:i,height:r}=e.fit.sizeOf(o),a=[n,i,r,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#t(a,()=>{M(A(t,".title"),c("h2",{class:n.tone},n.title),c("span.reads",{},n.caption)),o.classList.toggle("stacked",n.stacked),M(o,n.parts.map(Mr)),this.#e=n.parts.map((l,d)=>{let h=o.children[d].querySelector(".stage");return h?kr[l.kind](l,h,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);M(A(this.element,"footer .hint"),e||this.figure.hint)}};function Mr(s){return s.kind==="text"?c("p.text",{class:s.style},s.style==="formula"?Z(s.text):s.text):c("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},c("h3",{class:"tone"in s&&s.tone},Z(s.title,!1)),c("div.stage",{"data-kept":s.kind}))}var co=12,Sr={queries:"query",keys:"key",values:"value"},Ls=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function jt({origin:s,width:e,height:t},n){let o=j({x:0,y:s.y},{x:e,y:s.y})+j({x:s.x,y:0},{x:s.x,y:t}),i=s.x>e/2;return[c("path.axes",{d:o}),c("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),c("text.axis",{class:i?"end":"start",x:s.x+(i?-6:6),y:9},n[1])]}function it({board:s,numbers:e},t,n,o,i){let r=s.constants.limits.magnitude,a=l=>Tn(s.drawingWithVectors,n,o,t.moved(i,l).map(d=>Math.max(-r,Math.min(d,r))));return{name:`${e.names[o]}\u2019s ${Sr[n]}`,reading:Te(i),id:e.ids[o],at:t.at(i),move:e.typed&&s.may("numbers")?a:null}}function rt({numbers:s,i:e,sides:t}){let[n,o]=[s.ids.map((r,a)=>a),s.ids.length];if(o<=co)return n;let i=r=>Math.max(...t.map(a=>s.sides[a].weights[e*o+r]));return[...new Set([e,...n.toSorted((r,a)=>i(a)-i(r)).slice(0,5)])]}function ho(s,e){let t=o=>e.filter(({at:i})=>C(i,e[o].at)<1),n=rt(s).toSorted((o,i)=>+(i===s.i)-+(o===s.i));return n.filter((o,i)=>!n.slice(0,i).some(r=>t(o).includes(e[r]))).map(o=>[o,`${U(s.numbers.names[o],10)}${t(o).length>1?` (+${t(o).length-1})`:""}`])}function Bt(s,e){let t=Ls(s),n=e.reduce((i,{x:r})=>i+r,0)/e.length,o=new be(s.size,e.map(i=>({...i,width:16,height:16})));return({x:i,y:r},a,l,d="")=>{let h=`${xe(U(l,16))}${d&&/\d$/.test(l)?":":""}`,p=H(`${h} ${d}`)*t,[u,f]=[p/2+(a==="query"?19:12),t/2+10],m=[...a==="gat"?[[0,f]]:a==="transformer"?[[0,-f]]:[],[u,0],...a==="query"?[[0,-2*f]]:[],[-u,0],[0,-f],[0,f],[u,-f],[-u,f],[-u,-f],[u,f]],g=Math.sign(i-n)||1,w=o.place(m.map(([x,y])=>({x:i+g*x,y:r+y})),p,t);return c("text.label",{class:a,x:w.x.toFixed(1),y:w.y.toFixed(1),"font-size":t.toFixed(1)},h,c("tspan.number",{},d&&` ${d}`))}}var Ve=(s,e)=>c("g",{},[...e.toSpliced(s.i,1),e[s.i]].map(t=>$r(s,t))),$r=({numbers:s,i:e},{id:t,at:n})=>c("circle.dot",{class:B({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=co?7.5:4.5});var po={x:46,y:28},Pe=(s,e)=>s.reduce((t,n,o)=>t+n*e[o],0),Se=(s,e,t)=>s.map((n,o)=>n+t*e[o]);function Ps(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function uo(s,e){let t=l=>e?Se(l,e,-Pe(l,e)):l,n=s[0].map(()=>0),o=s.reduce((l,d)=>Se(l,d,1/s.length),n),i=s.map(l=>t(Se(l,o,-1))),r=[1,2].map(l=>Ps(t(n.map((d,h)=>1.5+Math.sin(l*h))))),a=r[0]??r[1]??n;for(let l=0;l<40;l++)a=Ps(i.reduce((d,h)=>Se(d,h,Pe(h,a)),n))??a;return a}function Gt(s,e){let t=o=>s[0].map((i,r)=>+(r===o));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&Ps(e))??uo(s,null);return[n,uo(s,n)]}var Ye=class{constructor(e,t,{width:n,height:o}){let[i,r]=e.map(u=>[0,...t.map(f=>Pe(f,u))]),[a,l]=[i,r].map(u=>Math.max(...u)-Math.min(...u)),[d,h]=[i,r].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*po.x)/a,(o-2*po.y)/l);this.axes=e,this.width=n,this.height=o,this.zoom=Math.max(a,l)<1e-6?o/4:Math.max(p,1e-30),this.origin={x:n/2-d*this.zoom,y:o/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(o=>Pe(e,o)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),o=Se(e,this.axes[0],(t.x-n.x)/this.zoom);return Se(o,this.axes[1],(n.y-t.y)/this.zoom).map(i=>_s(i,this.zoom))}serves(e,t){let n=({x:i,y:r})=>Math.min(i,r,this.width-i,this.height-r)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(i=>n(this.at(i)))}};function _s(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function mo(s){let e=s.toSorted((n,o)=>n.x-o.x||n.y-o.y);function t(n){let o=[];for(let i of n){for(;o.length>1;o.pop()){let[r,a]=o.slice(-2);if((a.x-r.x)*(i.y-r.y)>(a.y-r.y)*(i.x-r.x))break}o.push(i)}return o.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var qs=class{constructor(e,t,n,o){let[i,r]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(r-i),o||r===i?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(r-i+2*a),this.zero=t+(a-i)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(o=>this.at(o)>this.left+8&&this.at(o)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function fo(s){let{board:e,numbers:t,i:n,sides:o,size:i,steady:r}=s,[{scoring:a,scores:l},d]=[t.sides[o[0]],t.ids.length],h=[...se(l,n,d)],p=a.rule==="gat"?a:null,[u,f]=p?[p.receivers[n],p.senders.map(T=>p.receivers[n]+T)]:[0,h],m=Ls(s),g=Math.min((i.height-18-m)/d,64),w=He(t.names,.22*i.width/m).map((T,z)=>T??[...t.names[z]][0]),x=Math.max(...w.map(H))*m+12,y=[u,...f,...h],b=r(new qs(y,x,i.width-3.6*m,t.typed),[y]),v=(i.height-18-d*g)/2,[k,S]=[g>=m?h.map((T,z)=>z):rt(s).filter((T,z,F)=>F.slice(0,z).every(L=>Math.abs(L-T)*g>=m)),I(g/3.5,1,12)],$=e.constants.limits.magnitude,E=h.map((T,z)=>({name:`Score for ${t.names[z]}`,reading:p?`LeakyReLU(${W(u,2)} + ${W(p.senders[z],2)}) = ${W(T,2)}`:W(T),id:t.ids[z],at:{x:b.at(T),y:v+(z+.5)*g},move:t.typed&&e.may("numbers")?F=>St(e.drawing,"scores",n,z,I(_s((F.x-b.zero)/b.zoom,b.zoom/3),-$,$)):null})),N=(T,z,F)=>c(`path.bars.${T}`,{d:E.map(({at:L},D)=>j(...F(D).map(oe=>({x:b.at(oe),y:L.y+z})))).join(""),"stroke-width":p?S/1.5:S});return{title:"Who matches",formula:{typed:"a score for each sender",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":E[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:E,content:[c("path.axes",{d:j({x:b.zero,y:v},{x:b.zero,y:v+d*g})}),c("text.axis",{x:b.zero,y:v+d*g+9},"0"),p&&N("selected",-S/3,()=>[0,u]),N("plain",p?S/3:0,T=>[u,f[T]]),Ve(s,E),k.map(T=>[c("text.label.end",{class:T===n?"selected":"",x:x-8,y:E[T].at.y,"font-size":m},w[T]),c("text.number.end",{x:i.width-2,y:E[T].at.y,"font-size":m},R(h[T],Math.abs(h[T])<1e3?2:0))])]}}function go(s){let{numbers:e,i:t,sides:n,size:o,steady:i}=s,{scoring:r,scores:a}=e.sides[n[0]];if(r.rule!=="dot")return fo(s);let[{keys:l},d,h]=[r,r.queries[t],e.ids.length],p=l.map($=>d.map(E=>E*Pe($,d)/Pe(d,d)||0)),u=[d,...l,...p],f=i(new Ye(Gt(l,d),u,o),u),m=it(s,f,"queries",t,d),g=l.map(($,E)=>it(s,f,"keys",E,$)),[{origin:w},x,y]=[f,m.at,rt(s)],[b,v]=[Y(w,x),o.width+o.height],k=Bt(s,[x,...g.map(({at:$})=>$)]),S=d.length>2;return{title:"Who matches",formula:`score = query \xB7 key${r.scaled?` / \u221A${d.length}`:""}`,hint:S?`${d.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${m.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[m,...g],content:[jt(f,S?["","widest spread"]:["",""]),c("path.query-line",{d:j(V(w,b,-v),V(w,b,v))}),c("path.shadows",{d:y.map($=>j(g[$].at,f.at(p[$]))).join("")}),c("g.query",{},c("circle.grip",{cx:x.x,cy:x.y,r:m.move?15:0}),c("path.line",{d:j(w,V(x,b,-Math.min(9,C(w,x))))}),c("path.head",{d:Me(x,b,13)}),y.map($=>c("circle.head",{cx:f.at(p[$]).x,cy:f.at(p[$]).y,r:3.5}))),Ve(s,g),k(x,"query",m.name.length>16?"query":m.name),y.map($=>k(g[$].at,"",e.names[$],R(a[t*h+$],2)))]}}var Er={mouse:6,touch:14},wo={milliseconds:600,pixels:32},$e=s=>s.pointerType==="mouse"?"mouse":"touch",Kt=s=>({x:s.clientX,y:s.clientY}),Ut=(s,e)=>C(Kt(s),Kt(e))>Er[$e(s)],xo=(s,e)=>s!==null&&e.timeStamp-s.timeStamp<wo.milliseconds&&C(Kt(s),Kt(e))<wo.pixels;var yo=12,at={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function vo(s){let{board:e,canvas:t}=s;function n(r,a,l){let{nodes:d}=e.drawing,{x:h,y:p}=s.layout.centre(r),u=X(e.drawing,s.link?.target??r),f=d[(u+a.x+a.y+d.length)%d.length];s.link?(s.link.target=f.id,s.light(),e.notes.say(`Link to ${f.name}?`)):l?s.movable&&s.moveNodeTo(r,{x:h+yo*a.x,y:p+yo*a.y}):e.select(f.id)}function o(r){let a=Ns(e.drawing,r),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(r,l),e.notes.say(l===null?"No edge picked":`Edge ${ye(e.drawing,l,r)}`)}function i(r,a){let{selected:l}=e.scene,d=at[r];if(r.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(d)return()=>n(l,d,a);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>o(l),r:p,f2:p,delete:u,backspace:u}[r.toLowerCase()]}t.addEventListener("keydown",r=>{let a=r.ctrlKey||r.metaKey||r.altKey?void 0:i(r.key,r.shiftKey);a&&(r.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",r=>{r.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}var Ar={mouse:14,touch:24},Or=6,lt=class{#e=[];#t=null;#s=null;#n=null;#i=null;#o;#l="";#a=ee();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let o=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;M(t,c("header"),c("div.stage",{},c("div.plane",{tabindex:0,role:"application","aria-label":o},c("svg.drawn",{"aria-hidden":"true"}),c("svg.layer.over",{"aria-hidden":"true"}))),c("footer",{},c("p.hint"))),this.plane=A(t,".plane"),ne(t,{undo:()=>e.restore("past"),side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#u(),this.#h()}draw(){let{board:e,element:t}=this,{numbers:n,sides:o,headings:i}=e.display,[{selected:r,view:a},l]=[e.scene,e.fit.sizeOf(this.plane)],d=!!(this.#s?.dragging||this.#i),p=(e.root.dataset.room==="narrow"||!e.display.panels.includes("graph"))&&e.canRestore("past")&&e.may("numbers"),u=[p,n,r,String(o),a.plane_side,a.messages,e.page.headings[t.dataset.name??""]?.[0],d,e.may("numbers")];this.#a([...u,l.width,l.height,e.font,e.smallestType,a.arithmetic],()=>{let f=n?.ids.indexOf(r??-1)??-1,m=o.length>1&&n?.shared===!1,g=(y,b)=>{let v=this.#n,k=v?.constructor===y.constructor&&(d||v.serves(y,b));return this.#n=k?v:y},w=n?.typed===!1&&n.revealed[f]<q.scores,x=n&&f>=0&&!w&&this.pictureOf({board:e,numbers:n,i:f,sides:m?[a.plane_side]:o,size:l,steady:g});this.#e=x?x.marks:[],this.#l=x?x.hint:w?"Hidden until the scores are revealed.":"",M(A(this.plane,".drawn"),x&&x.content),M(A(t,"header"),x&&c("p.title",{},c("h2",{},e.page.headings[t.dataset.name??""]?.[0]??x.title),c("span.reads",{},(e.page.whole||a.arithmetic)&&x.formula)),p&&O("undo","\u21B6",{"aria-label":"Undo"}),m&&O("side",`${i[a.plane_side].title} \u21C4`,{class:["gat","transformer"][a.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#r:void 0,n=this.#e.filter(({name:a})=>a===this.#o),o=n.length?n:this.#e.filter(({id:a})=>a===(e?.sender??e?.receiver));M(A(this.plane,".over"),o.map(({at:a})=>c("circle.ring",{cx:a.x,cy:a.y,r:12})),t&&c("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let i=this.#e.find(({name:a})=>a===this.#s?.name)??t??o.at(-1),r=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");M(A(this.element,".hint"),i?`${i.name}: ${i.reading}${r||""}`:this.#l)}get#r(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#d(e){let[t,n]=[Q(e,this.plane),Ar[$e(e)]];return this.#e.filter(({at:i})=>C(i,t)<=n).toSorted((i,r)=>C(i.at,t)-C(r.at,t))[0]}#c(e,t){let{width:n,height:o}=this.board.fit.sizeOf(this.plane);return e.move?.({x:I(t.x,4,n-4),y:I(t.y,4,o-4)})}#u(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",o=>{let[i,r]=[this.#d(o),Q(o,t)];if(!i||o.button!==0||!o.isPrimary)return;let l=o.pointerType!=="mouse"&&this.#e.length>13&&i.id!==e.scene.selected,d={x:i.at.x-r.x,y:i.at.y-r.y};this.#s={name:this.#t=i.name,down:o,offset:d,fixed:l,dragging:!1},t.setPointerCapture(o.pointerId)}),t.addEventListener("pointermove",o=>{if(!o.isPrimary)return;let[i,{x:r,y:a}]=[this.#s,Q(o,t)],l=i?this.#r:this.#d(o);if(!i){t.style.cursor=l?l.move?"grab":"pointer":"";let h=e.scene.selected;return this.#o=l?.name,e.point(l&&h!==null?{receiver:h,sender:l.id}:null),this.light()}i.dragging||=!i.fixed&&Ut(i.down,o);let d=i.dragging&&l&&this.#c(l,{x:r+i.offset.x,y:a+i.offset.y});d&&e.drag(d,i)});for(let o of["pointerup","pointercancel"])t.addEventListener(o,()=>{let[i,r]=[this.#s,this.#r];this.#s=null,i?.dragging?e.drop():i&&r&&o==="pointerup"&&e.select(r.id)});t.addEventListener("pointerleave",()=>{this.#o=void 0,e.point(null),this.light()});let n=o=>this.#s?.fixed===!1&&this.#r?.move&&o.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#h(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[o,i]=[this.#r,at[n.key]];if(!(!o||n.ctrlKey||n.metaKey||n.altKey)){if(i){let r=Or*(n.shiftKey?5:1),a=this.#c(o,{x:o.at.x+r*i.x,y:o.at.y+r*i.y});a&&e.edit(a,"",this.#i??={})}else if(n.key==="Enter"){let r=this.#e.indexOf(o)+(n.shiftKey?-1:1);this.#t=this.#e.at(r%this.#e.length)?.name??null,this.#i=null,this.draw()}else if(n.key===" ")e.select(o.id);else return;n.preventDefault(),e.notes.say(`${this.#r?.name}: ${this.#r?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#i=null,this.draw()})}};var Vt=["gat","transformer"];function bo(s){let{board:e,numbers:t,i:n,sides:o,size:i,steady:r}=s,[{values:a},l]=[t.sides[o[0]],t.ids.length],d=r(new Ye(Gt(a,null),a,i),a),h=a.map((E,N)=>it(s,d,"values",N,E)),p=o.flatMap(E=>{let N=t.sides[E].outputs[n];return N?[{side:E,at:d.at(N)}]:[]}),u=Bt(s,[...h,...p].map(({at:E})=>E)),f=se(t.sides[o[0]].weights,n,l),m=e.scene.view.messages>=3&&p.length>0;function g(E){let N=h.filter((T,z)=>t.sides[E].mask[n*l+z]).map(({at:T})=>T),_=N.length>0&&t.revealed[n]>=q.mask;return c("path.hull",{class:Vt[E],d:_?`${j(...mo(N))}Z`:""})}let w=E=>h.map(({at:N},_)=>f[_]>.004&&c("path.pull",{d:j(N,E),"stroke-width":(.6+8*f[_]).toFixed(1)}));function x(){let E=a[0].map(()=>0);return a.map((N,_)=>{let[T,z]=[d.at(E),d.at(E=Se(E,N,f[_]))],F=Me(z,Y(T,z),Math.min(10,C(T,z)/2));return f[_]>0&&[c("path.line",{d:j(T,z)}),c("path.head",{d:F})]})}let y=ho(s,h),b=e.page.whole&&y.some(([,E])=>/\(\+\d+\)$/.test(E)),v=a[0].length,k=o.some(E=>!se(t.sides[E].mask,n,l).includes(1)),S=p.length>1&&C(p[0].at,p[1].at)<.5,$=e.display.headings.map(({title:E})=>o.length>1?E:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?k?"With nobody to read, the output is 0.":m?"The messages, laid end to end from 0, reach the output.":v>2?`${v} channels, projected onto the values\u2019 two principal components.`:`${h[0].move?"Drag a value. ":""}${b?"(+2) means that two more lie at that point.":"An output stays among the values that it reads."}`:"",marks:h,content:[jt(d,v>2?["first component","second component"]:t.typed?e.drawing.channels:[]),o.toReversed().map(g),c("g.mixing",{class:Vt[o[0]]},p.length>0&&(m?x():w(p[0].at))),Ve(s,h),c("g",{},p.toReversed().map(({side:E,at:N})=>c("path.output",{class:Vt[E],d:`M${re(N)}${S&&E?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:E,at:N})=>u(N,Vt[E],$[E])),y.map(([E,N])=>u(h[E].at,E===n?"selected":"",N))]}}var Mo=String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`,ko=String.raw`${Mo}(?:[eE][+\-−–]?\d+)?`,Rs="[ \xA0\u202F]*",zr=new RegExp(`^(?:(${ko})(?:${Rs}/${Rs}(${ko}))?|(${Mo})${Rs}%)$`),Nr=/^[+\-−–]?[1-9]\d{0,2},\d{3}$/,Tr=/^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/,So=s=>zr.exec(s.trim())?.slice(1).filter(Boolean)??[],$o=s=>So(s).length>0;function Eo(s,{limit:e=1/0,decimalComma:t=!1}={}){let n=s.trim(),[o,i]=[So(n),[...n]],r=i.length<=20?n:`${i.slice(0,19).join("")}\u2026`;if(!n)return"the cell is empty";if(!o.length)return Tr.test(n)?`\u201C${r}\u201D has marks between its thousands; leave them out`:`\u201C${r}\u201D is not a number`;let a=o.find(u=>Nr.test(u));if(a&&!t){let u=[".",""].map(f=>a.replace(",",f)).join(" or ");return`\u201C${a}\u201D could mean ${u}; write one of those`}let l=n.endsWith("%")?"e-2":"",[d,h=1]=o.map(u=>Number(u.replace(/[−–]/g,"-").replace(",",".")+l));if(h===0)return`\u201C${r}\u201D divides by zero`;let p=d/h;return Number.isFinite(p)?Math.abs(p)>e?`${r} is beyond the limit of \xB1${e}`:p+0:`${r} is too large`}function Yt(s,e,t){let{drawing:n}=s;if(!s.may("edges")||X(n,e)<0||X(n,t)<0)return;let o=ye(n,e,t);pe(n,e,t)?s.edit(En(n,e,t),`Deleted edge ${o}`):s.edit(Mt(n,e,t),`Added edge ${o}`)}function Jt(s,e,t,n,o){let i=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,r=X(i,t),a=e==="scores"?X(i,n):n;if(r<0||a<0)return;let l=dt(i,e,t,n),d=Eo(o,{limit:s.constants.limits.magnitude});typeof d=="string"?s.notes.complain(`${l}: ${d}. It stays ${i[e][r][a]}.`):s.edit(St(i,e,r,a,d),`${l} is ${d}`)}function dt(s,e,t,n){let o=K(s,t),i={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return i?`${i} of node ${o}, entry ${n+1}`:`Score for receiver ${o}, sender ${K(s,n)}`}function ct(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())&&!$o(e)?e:null}function ht(s,e,t,n){s.may("numbers")&&((e==="queries"||e==="keys")&&s.store.complete({...s.scene,drawing:s.drawingWithVectors}),s.ask("paste",[e,t,n].join(`
`)))}var Cs=["gat","transformer"],Zt=8,Lr=3,Is=48,Xt=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function Ao(s,e,t,n,o){let{ids:i}=e,[r,a,l]=[i.indexOf(t),i.length,s.drawing.reading_order];return r<0||Number.isNaN(e.sides[0].weights[r*a])?[]:n.flatMap((d,h)=>i.flatMap((p,u)=>{let{mask:f,weights:m}=e.sides[d],g=h>0&&!e.sides[0].mask[r*a+u];if(!f[r*a+u]||!s.shapes.has(p)||h>0&&!l&&!g)return[];let w=o&&a<=Zt?"apart":h>0&&l?"other":"edge",x=s.curve(p,t,w);return{sender:p,j:u,side:d,weight:m[r*a+u],curve:x,unread:g}}))}function Oo(s,e,t,n,o){let[i,r]=[e.ids.length<=Zt,s.drawing.reading_order],a=n.filter(({unread:h})=>i||r||!h),l=[0,1].flatMap(h=>a.filter(p=>p.side===h).toSorted((p,u)=>u.weight-p.weight).slice(0,i?1/0:Lr)),d=Math.max(13,s.smallest,(r?.72:.85)*s.font);return[c("g",{},a.map(({sender:h,side:p,weight:u,curve:f,unread:m})=>zo(f,Xt(s,e,u),h!==t&&!r,{class:`${Cs[p]} ${B({dashed:m&&!r})}`,"data-sender":h,"data-receiver":t}))),a.map(h=>{if(!l.includes(h))return null;let p=Xt(s,e,h.weight)/2+.6*d,u=Pr(s,h.curve,p,d,h.sender===t),{x:f,y:m,clear:g}=o.place(u,2.2*d,d),w={class:Cs[h.side],x:f,y:m,"font-size":d.toFixed(1),"data-sender":h.sender,"data-receiver":t};return(g||i&&!s.smallest)&&c("text.weight-label",w,R(h.weight,2))})]}function Qt(s){let e=2*s.radius,t=[...s.shapes.values()];return new be(s,t.map(({x:n,y:o,stretch:i})=>({x:n,y:o,width:e+2*i,height:e})))}function Pr(s,e,t,n,o){if(s.drawing.reading_order&&!o){let[{x:a,y:l},d]=[e[0],Math.sign(e[0].x-e[3].x)||1],h=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[d,-d].map(u=>({x:a+u*(t+.7*n),y:l+p*h})))}let i={x:s.width/2,y:s.height/2+.1},r=o?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>r.map(l=>{let[d,h]=[ke(e,l),Y(ke(e,l-.02),ke(e,l+.02))],p=Math.sin(Y(d,o?e[0]:i)-h)>0?1:-1;return V(d,h-a*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(h)))}))}function zo([s,e,t,n],o,i,r){let[a,l]=[Y(t,n),5+1.25*o],d=i?V(n,a,-.8*l):n,h=i?V(t,a,-.4*l):t;return c("g.weight",r,c("path.line",{d:Ge([s,e,h,d]),"stroke-width":(C(s,n)>2*o+20?o:.4+.6*o).toFixed(2)}),c("path.head",{d:i?Me(n,a,l):""}))}function No(s,e,t,n){let[{ids:o},{mask:i,weights:r}]=[e,e.sides[n]],a=o.length;if(a>Is)return null;let l=[],d=new Map;for(let p=0;p<a*a;p++){let[u,f]=[Math.floor(p/a),p%a],[m,g,w]=[o[u],o[f],f*a+u];if(a<=Zt&&m!==t&&i[p]&&r[p]>=0){let[x,y]=[s.curve(g,m,"apart"),Xt(s,e,r[p])];l.push(zo(x,y,u!==f,{"data-sender":g,"data-receiver":m}))}else if(a>Zt&&u<f&&(i[p]||i[w])){let x=(r[p]+r[w])/(i[p]+i[w]),y=Math.round(4*Xt(s,e,x)-2)/4;y>0&&d.set(y,(d.get(y)??"")+Ge(s.curve(g,m)))}}let h=[...d].map(([p,u])=>c("path.line",{d:u,"stroke-width":p}));return c("g.other-rows",{class:Cs[n]},l,c("g.weight",{},h))}var Ds=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],_r=1100,qr=5,es=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),o=(n-t)/_r;this.now=I(e,this.now-o,this.now+o),this.onTick(),this.now!==e&&this.#t(e,n)})}};function To(s,e,t,n,o){if(!o||!n.length)return null;let{values:i,outputs:r}=e.sides[n[0].side],a=r[e.ids.indexOf(t)];if(!a)return null;let[l,d,h]=[1,2,3].map(y=>I(o-y,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[f,m]=[Qt(s),Math.max(13,s.smallest,.8*s.font)],g=n.toSorted((y,b)=>b.weight-y.weight).slice(0,e.ids.length>20?1:qr);function w(y,b,v){let k=H(v)*m,[S,$]=[b+k/2+3,b+.65*m],N=[[0,-$],[S,0],[-S,0],[0,$],[0,-$-m],[0,$+m]].map(([z,F])=>({x:y.x+z,y:y.y+F})),{x:_,y:T}=f.place(N,k,m);return c("text.message-label",{x:_,y:T,"font-size":m.toFixed(1)},v)}let x=n.map(y=>{let b=te(ke(y.curve,.08+.5*d),p,h),v=u*Math.sqrt(1+(y.weight-1)*l),k=i[y.j],S=[Te(k),`${R(y.weight,2)} \xD7 ${Te(k)}`,Te(k.map($=>$*y.weight))][Math.min(Math.round(o),3)-1];return c("g",{opacity:h<1?1:0},c("circle.message",{cx:b.x,cy:b.y,r:Math.max(v,2)}),h<.5&&g.includes(y)&&w(b,v,S))});return c("g",{class:n[0].side?"transformer":"gat"},x,h===1&&w(p,s.radius+p.stretch,`output ${Te(a)}`))}var _e=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function Lo(s){let{drawing:e}=s;if(s.lockable&&!s.unlocked)return[_e("Unlock",()=>s.unlock(!0))];let t={disabled:e.nodes.length<2},n=(r,a,l)=>_e(r,()=>s.restore(l),{"aria-label":a,title:a,disabled:!s.canRestore(l)}),o=[_e("Connect all",()=>s.edit(_n(e),"Connected all nodes"),t),_e(e.directed?"Make undirected":"Make directed",()=>s.edit(qn(e),"Changed the edges\u2019 direction")),...s.connection?[_e("Tidy",()=>s.ask("tidy"),t)]:[],_e("Clear",()=>s.edit(Rn(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&(s.canRestore("past")||s.canRestore("future"))?[n("\u21B6","Undo","past"),n("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:o}]:[],...s.lockable?[_e("Lock",()=>s.unlock(!1))]:[]]}function Po(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:o,picked:i,scene:r}=e,a=s.sendsMessages?r.view.messages:0;if(a)return[c("div.picked",{},s.editor&&[O("earlier","Back"),O("later","Next",{class:"primary",disabled:a===Ds.length}),O("stop","Close")]),c("p.hint.message-step",{role:"status"},Ds[a-1])];let l=Rr(s),h=s.editor&&s.touched&&r.selected!==null&&!i,[p,u]=[e.may("nodes"),e.may("edges")],f=n.some(({side:w})=>w===1)&&s.sides.length>1,[m,g]=e.display.headings.map(({title:w})=>w);return[c("div.picked",{},s.editor&&s.sendsMessages&&O("later","Send the messages"),c("span.key",{},f&&!(s.sendsMessages&&h)&&[c("span.gat",{},c("i"),m)," ",o.reading_order?c("span.transformer",{},c("i"),g):c("span.transformer",{},c("i.dashed"),`${g} only`)]),h&&u&&O("link","Link",{"aria-pressed":String(s.link!==null)}),h&&p&&O("rename","Rename"),h&&p&&O("delete","Delete",{"aria-label":`Delete node ${K(o,r.selected)}`}),s.editor&&t&&u&&O("delete",`Delete edge ${U(ye(o,...t),20)}`)),c("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||Cr(s))]}function Rr({board:s,sides:e,link:t}){let{numbers:n,panels:o}=s.display;if(!n||!s.pointed||t||o.includes("heatmaps"))return"";let{receiver:i,sender:r}=s.pointed,a=r===null?[s.scene.selected,i]:[i,r],[l,d]=a.map(g=>n.ids.indexOf(g??-1));if(l<0||d<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+d],[f,m]=[l,d].map(g=>xe(U(n.names[g],14)));return Number.isNaN(p[u])?"":h[u]?`${f} reads ${m}: weight ${R(p[u])}`:`${f} cannot read ${m}`}function Cr({board:s,editor:e,input:t,link:n}){if(n){let i=U(K(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${i} to \xB7 Esc: cancel`,touch:`Tap another node to link ${i} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${i} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}let o=s.display.isHidden(s.scene.selected??-1);return(e?o&&!s.may("edges"):o||!s.page.attention)?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Is?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var ts=null;function _o(s,e,t){let{x:n,y:o}=Q(e,s),i=[...s.querySelectorAll("text:not(.invitation), circle")],r=[...s.querySelectorAll(".attention path, .lit-pair")].reverse();function a(p,u){let{left:f,right:m,top:g,bottom:w}=p.getBoundingClientRect(),x=Math.max(f-e.clientX,e.clientX-m);return Math.max(x,g-e.clientY,e.clientY-w)<=u}function l(p,u){return ts??=document.createElement("canvas").getContext("2d"),ts.lineCap="round",ts.lineWidth=Number(p.getAttribute("stroke-width")??1)+2*u,ts.isPointInStroke(new Path2D(p.getAttribute("d")??""),n,o)}let d=p=>i.find(u=>a(u,p))??r.find(u=>l(u,p)),h=d(t);return h&&(d(1)??h)}var qo={mouse:8,touch:14};function Ro(s){let{board:e,canvas:t}=s,n=null,o=null,i=!1,r=null;function a(u){let{layout:f,handle:m}=s,[g,w]=[Q(u,t),qo[$e(u)]],x=m&&!s.link?C(g,m)-me:1/0,y=x<=0||x<=w&&f.nodeAt(g,0)===null;return{at:g,node:f.nodeAt(g,w),onHandle:y}}function l(u){let[{layout:f},{at:m,node:g,onHandle:w}]=[s,a(u)],x=qo[$e(u)];if(g!==null)return{spot:{receiver:g,sender:null},isGap:!1};if(w)return{spot:null,isGap:!1};let y=_o(t,u,x),b=y?.closest("[data-sender], [data-id]"),{id:v,receiver:k,sender:S}=b?.dataset??{};if(v)return{spot:{receiver:Number(v),sender:null},isGap:!1};if(S)return{spot:{receiver:Number(k),sender:Number(S)},isGap:!1};let $=f.edgeAt(m,x);if(!$)return{spot:null,isGap:!y&&f.nodeAt(m,2*x)===null};let[E,N]=!f.drawing.directed&&$[0]===e.scene.selected?$.toReversed():$;return{spot:{receiver:N,sender:E},isGap:!1}}function d({down:u,at:f,node:m,mayAdd:g}){let{spot:w,isGap:x}=l(u);i=m!==null&&m===o&&!s.link&&!u.shiftKey,o=m,s.link||m!==null&&u.shiftKey?s.finishLink(m):w?e.select(w.receiver,w.sender):x&&g&&s.movable&&s.addNodeAt(f)}function h(u){let[{at:f,node:m,onHandle:g},{spot:w,isGap:x}]=[a(u),l(u)],y=w?"pointer":x&&s.movable&&s.may("nodes")?"copy":"",b=m!==null&&s.movable;t.style.cursor=g||s.link?"crosshair":b?"grab":y,s.link&&(s.link={end:f,target:null},s.light()),e.point(w)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:$e(u),touched:!0});let m=!!!(e.root.querySelector("input:focus, [aria-expanded=true]")??document.querySelector("[aria-haspopup][aria-expanded=true]"))&&!xo(r,u);n={...a(u),down:u,dragging:!1,mayAdd:m},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let f=Q(u,t);n&&!n.dragging&&Ut(n.down,u)&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:f})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(f)},s.draw()):($e(u)==="mouse"||s.link)&&h(u)}),t.addEventListener("pointerup",u=>{let f=n;if(!f||!u.isPrimary)return;n=null;let{at:m,node:g}=a(u);f.dragging?s.dragged?s.moveNodeTo(s.dragged.id,m):s.link&&s.finishLink(g):d(f)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>{r=u,u.composedPath().includes(s.element)||s.dismiss()},{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{i&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var pt=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new es(()=>this.light());#t=ee();#s=ee();#n=ee();#i=ee();#o=[];constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let o={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};M(t,c("header",{},c("p.title"),c("div.buttons")),c("div.stage",{},c("div.canvas",o,c("svg.under"),c("svg.layer",{},c("g.attention")),c("svg.layer",{},c("g.nodes")),c("svg.layer.over",{"aria-hidden":"true"}))),c("footer")),this.canvas=A(t,".canvas"),this.layout=new ue(e.drawing,{width:0,height:0},e),this.buttons=new ve(e,A(t,".buttons"),()=>n?Lo(e):[]);let i=r=>e.change(G(e.scene,"view.messages",r));ne(A(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>i(e.scene.view.messages-1),later:()=>{i(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>i(0)}),Ro(this),vo(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.some(({side:o})=>o===this.sides[0])&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return(this.may("nodes")||this.may("edges")&&!this.board.connection)&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:pe(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let o=An(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:i,name:r}=o.nodes[o.nodes.length-1];t.edit(o,`Added node ${r}`),t.select(i)}moveNodeTo(e,t){this.dragged=null,this.board.edit(Ss(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(Mt(t.drawing,n,e),`Added edge ${ye(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?Yt(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(On(e.drawing,n),`Deleted node ${K(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,o]=[K(e.drawing,t),e.constants.limits.name],i=r=>{let a=r.trim();!a||a===n||([...a].length>o?e.notes.complain(`A name can have ${o} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(Nn(e.drawing,t,a),`Renamed to ${a}`))};kt(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:i})}draw(){let{board:e,element:t}=this,{selected:n,view:o}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:i,reads:r}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[i,r]:["Who may read whom"]);M(A(t,".title"),c("h2",{},a[0]),c("span.reads",{},a[1])),this.buttons.draw(),this.#l(),this.#a(),this.#r();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),d=this.sendsMessages&&o.messages>0,[h,p]=[l&&!this.dragged&&!d,e.page.colours[this.name]];this.#i([h,this.#o,p],()=>{this.handle=h&&n!==null?Yn(this.layout,n,p,this.#o):null}),this.#e.follow(d?o.messages:0),t.classList.toggle("sending",d),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:o},{numbers:i}]=[e.scene,e.display],r=n?.target??null,a=r===null?n?.end:t.shapes.get(r),l=r===null?e.lit:{receiver:r,sender:null},d=this.arrows.filter(({side:p})=>p===this.sides[0]);M(A(this.element,"footer"),Po(this));let h=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;M(A(this.canvas,".over"),c("g",{},this.handle&&!n&&o!==null&&Jn(t,o,this.handle)),c("g",{},Lt(t,l)),c("g",{},i&&o!==null&&To(t,i,o,d,this.#e.now)),Un(t,l),n&&o!==null&&[c("g",{transform:nt(t,o)},Nt(t,o,"new-edge",5)),a&&c("path.new-edge",{d:j(t.centre(o),a)})],o===null&&this.may("nodes")&&c("text.invitation",{x:t.width/2,y:t.height/2},h))}#l(){let{board:e,canvas:t,dragged:n}=this,{nodes:o,edges:i,directed:r,reading_order:a}=e.drawing,[{width:l,height:d},{causal:h}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[i,r]:[h];this.#t([o,...p,a,n?.to,l,d,e.font,e.smallestType],()=>{let u=n?Ss(e.drawing,n.id,n.to):e.drawing,f=this.editor?u:Pn(u,h),m=a?Ue:ue,g=this.layout;this.layout=new m(f,{width:l,height:d},e),n&&this.layout.keepCurvesOf(g),M(A(t,".under"),zt(this.layout))})}#a(){let{board:e,canvas:t,layout:n,sides:o,paired:i}=this,[{selected:r},{numbers:a}]=[e.scene,e.display];this.#s([n,a,r,String(o),i],()=>{let l=a&&r!==null;this.arrows=l?Ao(n,a,r,o,i):[];let d=Qt(n);this.#o=d.taken;let h=l&&i&&No(n,a,r,o[0]);M(A(t,".attention"),h,l&&Oo(n,a,r,this.arrows,d)),t.classList.toggle("weighted",!!h&&!a?.ids.some(p=>e.display.isHidden(p)))})}#r(){let{board:e,canvas:t,layout:n,prefix:o}=this,[{selected:i},{palette:r},a]=[e.scene,e,e.page.colours[this.name]],l=this.arrows.filter(d=>d.unread).map(({sender:d})=>d);this.#n([n,i,String(l),a,r],()=>{let d={unread:new Set(l),prefix:o,colours:a,palette:r};M(A(t,".nodes"),Tt(n,i,d)),i===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${o}-${i}`)})}};var Fs=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),Co=({title:s,reads:e,indexSet:t,rule:n,remark:o})=>[c("p.title",{},c("h2",{},s),c("span.reads",{},e)),c("p.equation",{},Z("\u03B1_ij = exp s_ij / \u03A3"),c("mark",{},Z(t)),Z(" exp s_ik")),n&&c("p.rule",{},c("span.formula",{},Z(n)),o&&c("span.remark",{},o))];function Io({top:s,gamma:e,signed:t},{negative:n,zero:o,positive:i}){let r=h=>W(h,Math.abs(h)<.1?3:2),a=(h,p)=>c("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${o}, ${i})`,d=e<1?[a(o,l),r(s*.5**(1/e)),a(l,i)]:a(o,i);return c("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${r(s)}`},t&&[r(-s),a(n,o)],"0",d,r(s))}var Do=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:o=>Fs(e,n,o),printed:(o,i)=>_t(e,o,i),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function Fo({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(o=>o.beside.some(i=>i?.some(r=>r<0)));return t>16?null:{channels:t,top:e,signed:n}}function Wo(s,{stage:e,outputTop:t},n){let{top:o,cell:i,outputLeft:r,outputColumn:a,outputDecimals:l,right:d,axisFont:h}=s,p=l===null,u=p&&!(s.slanted&&i>s.font),f=s.slanted?o-s.above+h*(u?1.6:.6):o-3-h/2,m=(r+d)/2-2,g=w=>o+(w+.5)*i;return[c("text.axis",{x:m,y:f-(u?h+1:0)},e==="difference"?"\u0394 output":"output"),u&&n.beside.some(Boolean)&&c("text.axis",{x:m,y:f},`\xB1${W(t,1)}`),c("g.outputs",{},!p&&n.beside.map((w,x)=>[e==="weights"&&c("text.axis",{x:r-Pt/2+1,y:g(x)},"\u2192"),(w??n.values[x].map(()=>NaN)).map((y,b)=>c("text.output",{x:r+(b+1)*a-3,y:g(x)},R(y,l)))]))]}var Ir={scores:"score",masked:"score",weights:"weight",difference:"difference"},ut=class s{#e=null;#t=ee();#s=ee();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let o=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;M(t,c("header"),c("div.stage",{},c("div.plot",{tabindex:0,role:"application","aria-label":o},Ct()),c("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),c("footer")),this.plot=A(t,".plot"),ne(t,{toggle:()=>this.#f(),score:()=>this.#p()}),this.#x()}get#n(){return this.board.display.numbers}get#i(){return this.board.panels.onShow.findLast(e=>e instanceof s)===this}draw(){let{board:e,plot:t,index:n}=this;M(A(this.element,"header"),Co(e.display.headings[n]));let o=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#t(o,()=>this.#o());let[i,r]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#s([i,r],()=>M(A(t,".names"),i&&Dt(i,r))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,o,i]=[t.selected,e?.receiver,e?.sender].map(r=>this.#n?.ids.indexOf(r??-1)??-1);M(A(this.plot,".marks"),this.#e&&Ft(this.#e,n,o,i<0?o:i,i<0)),M(A(this.element,"footer"),this.#l())}#o(){let[{plot:e,board:t},n]=[this,this.#n],[o,i]=e.querySelectorAll("canvas");if(o.hidden=i.hidden=A(e,".hatching").hidden=!n,this.#e=null,!n)return M(A(e,".numbers"));let r=n.sides[this.index],a={...Do(n,r),...t.presenting&&{axes:["",""]}},d=t.page.bias||t.presenting&&n.ids.length>4?null:Fo(n),h=this.#e=qt(a,d,t.fit.sizeOf(e),t.smallestType);if(It(e,h,a,t.palette,d&&Wo(h,n,r)),i.hidden=!d||h.outputDecimals!==null,!d||i.hidden)return;let{down:p,top:u,cell:f,outputLeft:m,outputColumn:g}=h,w=r.beside.flatMap((y,b)=>y??r.values[b].map(()=>NaN)),x=Ce(t.palette,{top:n.outputTop,gamma:1,signed:!0});xt(i,d.channels,p,y=>x(w[y])),i.style.cssText=`left: ${m}px; top: ${u}px; width: ${d.channels*g}px; height: ${p*f}px`}#l(){let{palette:e,lit:t,drawing:n,pointed:o}=this.board,i=this.#n;if(!i)return c("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let r=this.#d(),a=r&&(!o||o.receiver===r.receiver&&o.sender===r.sender);return[c("span.readout",{},t?this.#r(t):this.#a(i.stage)),a&&this.index===0&&this.board.may("edges")&&!this.#h(r)&&O("toggle",pe(n,r.sender,r.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#c()&&O("score","Edit score"),this.#i&&Io(i.scale,e)]}#a(e){let{headings:t}=this.board.display,[n,o]=[this.index,1-this.index].map(a=>t[a].title),i={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${o} weight.`}[e],r=!this.board.presenting&&(this.#c()||this.board.may("edges"));return this.index===1||e==="difference"||!r?i:`${i} Pick a cell to ${this.#c()?"type over it":"add or delete its edge"}.`}#r({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:o,names:i,stage:r}=n,[a,l]=[o.indexOf(e),o.indexOf(t??-1)];if(a<0)return"";let d=n.sides[this.index],[h,p]=[a,l].map(m=>xe(U(i[m]??"",12)));if(l<0)return`${r==="difference"?"\u0394 output":"Output"} of ${h}: ${Ne(d.beside[a])}`;let u=a*o.length+l,f=Fs(r,d,u)?"masked":`${Ir[r]} ${_t(r,d.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${f}`:`${h} ${d.mask[u]?"reads":"cannot read"} ${p}: ${f}`}#d(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#c(){return this.#u()&&this.#n?.stage==="scores"}#u(){return this.board.display.scene.settings.mode==="typed"&&this.board.may("numbers")}#h({receiver:e,sender:t}){let{page:n,drawing:o,display:i}=this.board,{self_loops:r,causal:a}=i.scene.settings;if(e===t&&r)return"Self-loops are on, so every node reads itself.";let l=X(o,t)>X(o,e);return n.recomputed&&a&&l?"A causal model never reads a later token.":""}#f(){let e=this.#d();!e||!this.board.may("edges")||(this.#h(e)?this.board.notes.complain(this.#h(e)):Yt(this.board,e.sender,e.receiver))}#p(e=""){let{board:t}=this,[n,o]=[this.#d(),this.#e];if(!n||!o)return;let{receiver:i,sender:r}=n,[a,l]=[i,r].map(h=>X(t.drawing,h)),d=kt(this.plot,{x:o.left+(l+.5)*o.cell,y:o.top+(a+.5)*o.cell},{label:dt(t.drawing,"scores",i,r),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:h=>Jt(t,"scores",i,r,h),onTab:h=>{let{nodes:p}=t.drawing,u=(a*p.length+l+h+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});d.addEventListener("paste",h=>{let p=ct(h);p!==null&&(h.preventDefault(),d.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),ht(t,"scores",i,p))})}#g(){this.#c()?this.#p():this.index===0&&this.#f()}#m(e){if(!this.#e)return null;let[t,n]=ot(this.#e,Q(e,this.plot)).map(o=>this.#n?.ids[o]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#w(e){let{board:t}=this,n=this.#n?.ids??[],o=(r,a)=>n[Math.max(0,Math.min(n.indexOf(r??-1)+a,n.length-1))],i={receiver:o(t.scene.selected,e.y),sender:o(t.scene.view.sender,e.x)};t.pointed=null,t.select(i.receiver,i.sender),t.notes.say(this.#r(i))}#x(){let{board:e,plot:t}=this,n=A(this.element,".paste-target");t.addEventListener("pointermove",o=>{o.pointerType==="mouse"&&e.point(this.#m(o))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",o=>{let i=this.#m(o);i&&e.select(i.receiver,i.sender)}),t.addEventListener("dblclick",o=>{this.#m(o)&&this.#c()&&this.#p()}),t.addEventListener("keydown",o=>{let i=at[o.key];if((o.ctrlKey||o.metaKey)&&o.key.toLowerCase()==="v"&&this.#u()&&n.focus({preventScroll:!0}),!(!this.#e||o.ctrlKey||o.metaKey||o.altKey)){if(i)this.#w(i);else if(o.key==="Enter"||o.key===" ")this.#g();else if(/^[\d.,+−-]$/.test(o.key)&&this.#c())this.#p(o.key);else return;o.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",o=>{o.preventDefault(),t.focus({preventScroll:!0});let[i,r]=[ct(o),o.clipboardData?.getData("text").trim()];i===null&&r&&this.#c()?this.#p(r):r&&ht(e,"scores",e.scene.selected,i??r)})}};var Ws=()=>c("p.sentence",{"aria-live":"polite"});function Hs(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),M(s,e)}var ss=class{constructor(e,t){this.board=e,this.element=t,M(t,Ws())}draw(){let{display:e,page:t}=this.board;Hs(this.element.firstChild,e.current?t.conclusion:null)}};var Dr=16,Ho=16,Fr=10,le=(s,...e)=>c(`span.${s}`,{role:"cell"},e),ae=(s,...e)=>c(`span.${s}`,{role:"columnheader"},e),mt=(s,e,t)=>c("div.line",{role:"row",...s},c("div.given",{},e),t.map(({side:n,content:o})=>c(`div.side.side-${n}`,{},o)));function jo(s){let{board:e,numbers:t,receiver:n,i:o,workings:i,sides:r,steps:a,fields:l}=s,d=[c("b",{},U(t.names[o],14))," reads"],h=t.ids.length,p=s.everySender||h<=Ho?h:Fr,u=l&&e.display.scene.settings.mode==="vectors",f=m=>r.map(g=>({side:g,content:m(g)}));return c("div.table",{role:"table","aria-label":`Node ${t.names[o]}, step by step`},c("div.head",{role:"rowgroup"},mt({class:"titles"},[ae("title",/^\d+$/.test(t.names[o])&&"Node ",d),u&&ae("query",c("span.caption",{},"query"),js(e,"queries",n)),!l&&t.typed&&ae("score","score")],f(m=>ae("title",e.display.headings[m].title))),(a||l||!t.typed)&&mt({class:"columns"},[ae("name","sender"),u&&ae("values","key"),l&&[ae("score","score"),ae("values","value")]],f(m=>[!t.typed&&ae("score","score"),a&&[ae("masked","after mask"),ae("exp",i[m].shift?"exp(s \u2212 max)":"exp")],ae("weight","weight",a&&c("span.wordy",{}," = exp \xF7 sum"))]))),c("div.body",{role:"rowgroup"},Wr(s).slice(0,p).map(m=>Hr(s,m)),p<h&&c("div.rest",{role:"row"},le("name",O("all",`Show the other ${h-p} senders`)))),c("div.foot",{role:"rowgroup"},a&&mt({class:"sums"},le("name","sum"),f(m=>[!t.typed&&le("score"),le("masked"),le("exp",i[m].sum===0?"0":R(i[m].sum)),le("weight",c("b",{},W(i[m].total)))])),mt({class:"result"},le("name","output"),f(m=>le("terms",a?jr(s,m):c("b",{},Ne(i[m].output,g=>R(g,s.decimals))))))))}function Wr({numbers:s,i:e}){let t=s.ids.map((o,i)=>i),n=s.sides[0].mask.subarray(e*t.length);return t.length<=Ho?t:t.sort((o,i)=>n[i]-n[o])}function Hr(s,e){let{board:t,numbers:n,receiver:o,i,workings:r,sides:a,steps:l,fields:d,decimals:h}=s,[p,u]=[n.ids[e],i*n.ids.length+e],{view:f,settings:m}=t.display.scene,g=y=>(n.typed&&(l||m.mode==="typed")?W:R)(r[y].scores[e],h);function w(y){let[{mask:b,weights:v},{exps:k}]=[n.sides[y],r[y]],S=!b[u],$=_=>({role:"cell",class:B({blocked:S}),"data-heading":_}),E={title:"Show how this score arises","aria-pressed":String(f.score_open&&f.sender===p)},N=S&&!(v[u]>0)?l?"0":"masked":R(v[u],h);return[!n.typed&&c("span.score",{role:"cell","data-heading":"score"},t.display.results.explains&&n.revealed[i]>=q.scores?O("explain",g(y),E):g(y)),l&&[c("span.masked",$("after mask"),S?"\u2212\u221E":n.revealed[i]>=q.mask?g(y):"?"),c("span.exp",$(r[y].shift?"exp(s \u2212 max)":"exp"),S&&k?"0":R(k&&k[e]))],c("span.weight",$("weight"),c("b",{},N),c("i",{style:`--share: ${(100*v[u]||0).toFixed(1)}%`}))]}let x=d&&m.mode==="typed";return mt({"data-sender":p},[c("span.name",{role:"rowheader",title:n.names[e]},U(n.names[e],14)),d&&!x&&le("values.keys",js(t,"keys",p)),n.typed&&le("score",x?Bo(t,"scores",o,p,r[0].scores[e]):g(0)),d&&le("values",js(t,"values",p))],a.map(y=>({side:y,content:w(y)})))}var Bo=(s,e,t,n,o)=>c("input",{value:Sn(o),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":dt(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function js(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][X(n,t)].map((o,i)=>Bo(s,e,t,i,o))}function jr({numbers:s,i:e,workings:t},n){let{mask:o,weights:i,values:r}=s.sides[n];if(!t[n].output)return s.revealed[e]<q.scores?"?":Br(s,r);let a=e*s.ids.length,l=r.map((u,f)=>f).filter(u=>o[a+u]),d=Math.max(1,Math.floor(Dr/r[0].length)),h=l.length<=d?l:l.toSorted((u,f)=>i[a+f]-i[a+u]).slice(0,Math.ceil(d/2.7)),p=h.map(u=>`${R(i[a+u])}\xB7${Ne(r[u],W)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,f)=>[c("span",{},f?`+ ${u}`:u)," "]):"no terms ",c("b",{},`= ${Ne(t[n].output)}`)]}var Br=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${Ne(t,W)}`).join(" + ")} = ?`;function Go({board:s,numbers:e,i:t,workings:n,steps:o}){let i=n.flatMap(({shift:p},u)=>p?[`${W(p)} in the ${s.display.headings[u].title}`]:[]),{results:r,confirmed:a,scene:l,example:d}=s.display,h=r.localGap?r.localGap.toExponential(0).replace("-","\u2212"):"0";return[o&&i.length>0&&c("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${i.join(", ")}) comes off first. That changes no weight. `),l.view.arithmetic&&s.page.panels===null&&r.localGap!==null&&!l.quiz.on&&c("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",c("b",{},a?h:"\u2026"),". "),c("span",{},o&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&r.explains&&e.revealed[t]>=q.scores&&"Pick a score to see how it arises. ",s.page.whole&&d?.credit)]}function Ko({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:o}){let[i,r]=[t,n].map(a=>K(s,a));return[c("header",{},c("h3",{},`How receiver ${i} scores sender ${r}`),O("close","Close")),o.map((a,l)=>c("dl",{},c("dt.title",{},o.length>1?e[l].title:"Both sides"),c("dd.formula",{},Z(e[l].rule)),a.map(([d,h])=>[c("dt",{},Z(d)),c("dd",{},h)])))]}var ns=class{#e=null;#t=!1;#s=ee();constructor(e,t){this.board=e,this.element=t,M(t,Ws(),c("div.scroller"),c("div.origin"),c("footer",{},c("p.footnotes"),c("div.fold"))),this.scroller=A(t,".scroller"),this.#l()}draw(){let{board:e,element:t}=this,{numbers:n,origin:o,confirmed:i,results:r}=e.display,{selected:a,view:l}=e.scene,d=n?.ids.indexOf(a??-1)??-1,{sides:h,panels:p}=e.display,u=e.page.panels===null&&p.includes("heatmaps")&&this.board.root.dataset.room!=="narrow",f=!e.presenting&&(u||e.quizzing),m=l.arithmetic||f||e.quizzing&&e.display.isHidden(a??-1),g={sides:h,steps:m,everySender:this.#t,fields:m&&!!n?.typed,decimals:m||l.picture==="matrix"?4:2},w=n&&a!==null&&d>=0?{board:e,numbers:n,receiver:a,i:d,workings:yn(n,d),...g}:null,x=[n,a,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0],r.explains];this.#s(x,()=>this.#n(w)),t.classList.toggle("folded",!m),M(A(t,".fold"),w&&!f&&(e.page.whole||e.page.panels===null)&&O("fold",`${m?"Hide":"Show"} the arithmetic`)),this.#i(),M(A(t,".footnotes"),w&&Go(w));let y=A(t,".origin"),b=!y.firstChild;y.classList.toggle("outdated",l.score_open&&!o),(o||!l.score_open||i&&!r.origin)&&M(y,o&&Ko(e,o)),b&&y.firstChild&&y.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board,t=e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`),n=this.scroller.querySelector(".lit");t!==n&&(n?.classList.remove("lit"),t?.classList.add("lit"))}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:o,names:i}=e.numbers,{values:r,scoring:a}=o[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;t.setProperty("--channels",String(Math.min(r[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...i.map(d=>d.length)))))}M(this.scroller,e&&jo(e))}}#i(){let{display:e,scene:t,connection:n}=this.board,o=A(this.element,".sentence"),i=t.selected===null?"Add a node, or open an example, to see its attention step by step.":n&&e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);o.hidden=!i&&!n||e.sides.length<2||e.panels.includes("conclusion"),Hs(o,o.hidden?null:i)}#o(e){let t=ie(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#l(){let{board:e,element:t}=this,n=r=>ie(r,"input"),o=r=>r.dataset.matrix;function i(r){let a=n(r);!a||a.value===a.defaultValue||(Jt(e,o(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",r=>{r.pointerType==="mouse"&&e.point(this.#o(r))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",r=>{let[a,l]=[this.#o(r),ie(r,"[data-action]")?.dataset.action],{view:d}=e.scene,h=d.score_open&&d.sender===a?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?e.change(G(e.scene,"view.arithmetic",!d.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!h:d.score_open)}),t.addEventListener("mousedown",r=>{let a=n(r);!a||a.matches(":focus")||(r.preventDefault(),a.focus())}),t.addEventListener("focusin",r=>n(r)?.select()),t.addEventListener("focusout",i),t.addEventListener("keydown",r=>{let a=n(r);a&&r.key==="Escape"&&(a.value=a.defaultValue),r.key==="Enter"&&i(r)}),t.addEventListener("paste",r=>{let[a,l]=[n(r),ct(r)];!a||l===null||(r.preventDefault(),ht(e,o(a),Number(a.dataset.id),l))})}};var Uo="http://www.w3.org/2000/svg",Vo="Arial, sans-serif",Gr="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",Kr=["fill-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],Ur=["d","x","y","width","height","rx","cx","cy","r"],Vr=2500;function Yo(s,e){let t=s.map(d=>d.getBoundingClientRect()),[n,o]=[Math.min(...t.map(d=>d.left))-6,Math.min(...t.map(d=>d.top))-6],i=Math.ceil(Math.max(...t.map(d=>d.right))+6-n),r=Math.ceil(Math.max(...t.map(d=>d.bottom))+6-o),a=document.createElementNS(Uo,"svg");ti(a,{width:i,height:r,viewBox:`0 0 ${i} ${r}`,"font-family":Vo}),J(a,"rect",{width:i,height:r,fill:fe(e)});let l=J(a,"g",{transform:`translate(${-n} ${-o})`});return s.forEach((d,h)=>Jo(d,l,t[h])),new XMLSerializer().serializeToString(a)}function Jo(s,e,t){let[n,o]=[getComputedStyle(s),s.getBoundingClientRect()],i=s instanceof HTMLElement&&(o.top>=t.bottom-2||o.bottom<=t.top);if(!(s.matches(Gr)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||i)){if(Number(n.opacity)<1&&(e=J(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return Yr(s,n,e);if(s instanceof HTMLCanvasElement)return Qr(s,o,e);if(s.matches(".hatching"))return ea(o,fe(n.color),e);if(s instanceof HTMLInputElement)return Jr(s,n,o,e);if(s instanceof HTMLElement&&Zr(n,o,e),s.matches(".plane")){let a=`clip-${Math.round(o.left)}-${Math.round(o.top)}`;J(J(e,"clipPath",{id:a}),"rect",os(o)),e=J(e,"g",{"clip-path":`url(#${a})`})}for(let a of s.childNodes)a instanceof Element?Jo(a,e,n.overflowY==="auto"?o:t):a instanceof Text&&Xr(a,n,o,e)}}function Yr(s,e,t){let{a:n,b:o,c:i,d:r,e:a,f:l}=s.getScreenCTM()??new DOMMatrix,d={...Object.fromEntries(Ur.map(x=>[x,s.getAttribute(x)])),...Object.fromEntries(Kr.map(x=>[x,e.getPropertyValue(x).replaceAll("px","")])),transform:`matrix(${[n,o,i,r,a,l].map(x=>Number(x.toFixed(3)))})`,fill:fe(e.fill),stroke:fe(e.stroke),"stroke-opacity":(Number(e.strokeOpacity)*Xo(e.stroke)[3]/255).toFixed(2)};if(s.localName!=="text")return void J(t,s.localName,d);let h=s.textContent??"",[p,u]=["x","y"].map(x=>Number(s.getAttribute(x))),f=s.getComputedTextLength(),m=p-f*({middle:.5,end:1}[e.textAnchor]??0),g=Qo(h,e,{x:m,y:u},f),w={...d,...g,transform:`${d.transform} ${g.transform}`};d.stroke!=="none"&&J(t,"text",{...w,fill:"none"},h),J(t,"text",{...w,stroke:"none"},h)}function Jr(s,e,t,n){let o=s.dataset.matrix?W(Number(s.defaultValue)):s.value,i=Math.min(ei(e.fontFamily,o,e),t.width-8);Zo(o,new DOMRect(t.right-5-i,t.top,i,t.height),e,n)}function Zr(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],o=fe(s.backgroundColor);if(n.length===2){let r=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,a=J(t,"linearGradient",{id:r});n.forEach(([,l],d)=>J(a,"stop",{offset:`${n[0][2]??100*d}%`,"stop-color":fe(l)})),o=`url(#${r})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let r=s.borderTopStyle==="solid"?null:"3 2",a={stroke:fe(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":r};J(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...a})}let i=parseFloat(s.borderRightWidth)?fe(s.borderRightColor):"none";(o!=="none"||i!=="none")&&J(t,"rect",{...os(e),rx:parseFloat(s.borderRadius),fill:o,stroke:i})}function Xr(s,e,t,n){let o=document.createRange(),i=[];for(let{0:r,index:a}of s.data.matchAll(/\S+/g)){o.setStart(s,a),o.setEnd(s,a+r.length);let[{top:l,right:d},h]=[o.getBoundingClientRect(),i.at(-1)];if(e.textOverflow==="ellipsis"&&h&&d>t.right+1)break;h&&Math.abs(h.top-l)<3?h.end=a+r.length:i.push({start:a,end:a+r.length,top:l})}for(let{start:r,end:a}of i)o.setStart(s,r),o.setEnd(s,a),Zo(s.data.slice(r,a),o.getBoundingClientRect(),e,n)}function Zo(s,e,t,n){let o=Qo(s,t,{x:e.left,y:e.top+e.height/2},e.width);J(n,"text",{...o,fill:fe(t.color)},s)}function Qr(s,e,t){let{width:n,height:o}=s;if(n*o>Vr){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*o});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void J(t,"image",{...os(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let i=s.getContext("2d")?.getImageData(0,0,n,o).data??[],[r,a]=[e.width/n,e.height/o];for(let l=0;l<n*o;l++){let d=new DOMRect(e.left+l%n*r,e.top+Math.floor(l/n)*a,r+.2,a+.2);i[4*l+3]&&J(t,"rect",{...os(d),fill:`rgb(${i.slice(4*l,4*l+3)})`})}}function ea({left:s,top:e,width:t,height:n},o,i){let r="";for(let a=4;a<t+n;a+=8){let[l,d]=[Math.min(a,t),Math.min(a,n)];r+=`M${s+l} ${e+a-l}L${s+a-d} ${e+d}`}J(i,"path",{d:r,stroke:o,"stroke-opacity":.16,"stroke-width":1.3})}var Ee=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Xo(s){return!Ee||s==="none"?[0,0,0,0]:(Ee.clearRect(0,0,1,1),Ee.fillStyle=s,Ee.fillRect(0,0,1,1),[...Ee.getImageData(0,0,1,1).data])}function fe(s){let[e,t,n,o]=Xo(s);return o?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}function Qo(s,e,{x:t,y:n},o){let[i,r]=[parseFloat(e.fontSize),ei(Vo,s,e)],a=o&&r?o/r:1;return{x:0,y:(n+.35*i).toFixed(1),transform:`matrix(${a.toFixed(3)},0,0,1,${t.toFixed(1)},0)`,"font-size":i,"font-weight":e.fontWeight,"font-style":e.fontStyle,...s.length>2&&r>0&&{textLength:r.toFixed(1),lengthAdjust:"spacingAndGlyphs"}}}function ei(s,e,{fontStyle:t,fontWeight:n,fontSize:o}){return Ee?(Ee.font=`${t} ${n} 100px ${s}`,Ee.measureText(e).width*parseFloat(o)/100):0}var os=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([o,i])=>[o,i.toFixed(1)]));function ti(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function J(s,e,t,n=null){let o=s.appendChild(document.createElementNS(Uo,e));return ti(o,t),o.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),o}var ta={graph:["graph editor","Graph",(s,e)=>new pt(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new pt(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new lt(s,e,go)],values:["geometry mixed","What is mixed",(s,e)=>new lt(s,e,bo)],heatmap0:["heatmap side-0","GAT",(s,e)=>new ut(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new ut(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new ns(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new ss(s,e)]},is=["worked","conclusion"],rs=class{onShow=[];#e=new Map;enlarged=null;#t="";constructor(e){this.board=e}arrange(){let{display:e,page:t,root:n}=this.board,o=e.panels.flatMap(m=>m==="heatmaps"?e.sides.map(g=>`heatmap${g}`):m);o.includes(this.enlarged??"")||(this.enlarged=null);let i=m=>t.figures[m]?.parts.some(({kind:g})=>g==="flow"),a=o.filter(m=>!(this.board.presenting&&i(m))).filter(m=>!this.enlarged||m===this.enlarged||is.includes(m)),l=m=>this.enlarged?1:t.spans[m]??1,d=a.reduce((m,g)=>m+(is.includes(g)?0:l(g)),0),h=!this.enlarged&&t.columns||d||1,p=JSON.stringify([a,t.spans]);if(p!==this.#t){this.#t=p,this.onShow=a.map(g=>this.#n(g));for(let g of this.#e.values())this.onShow.includes(g)||g.element.remove();let m=A(n,".top");this.onShow.forEach(({element:g},w)=>{g.dataset.span=String(l(a[w])),g.style.setProperty("--span",g.dataset.span),g.querySelector(".enlarge")?.setAttribute("aria-pressed",String(a[w]===this.enlarged)),m.nextSibling!==g&&m.after(g),m=g})}let u=[],f=0;for(let m of a){let[g,w]=[is.includes(m),l(m)];(g||w>f)&&([f]=[g?0:h,u.push(g?"auto":"minmax(0, 1fr)")]),f-=w}return{across:h,down:u.filter(m=>m!=="auto").length||1,rows:u.join(" ")}}dismiss(){let e=this.enlarged!==null;return e&&this.#s(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",Yo([...e.querySelectorAll("div.givens"),...this.onShow.map(({element:t})=>t)],getComputedStyle(e).outlineColor)}#s(e){this.enlarged=e,this.board.draw()}#n(e){let t=this.#e.get(e);if(t)return t;let[n,o,i]=ta[e]??["figure","",(l,d)=>new Ht(l,d,e)],r=document.createElement("div");M(r,c("section.panel",{class:n,"aria-label":o,"data-name":e}));let a=i(this.board,A(r,"section"));if(this.board.fit.watch(a.element.querySelectorAll(".stage, .parts")),!is.includes(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge",type:"button"},d=a.element.appendChild(Object.assign(document.createElement("button"),l));d.onclick=()=>this.#s(this.enlarged?null:e)}return this.#e.set(e,a),a}};var sa="gatviz.scene.1",na=3e4,oa=3,oi=s=>s===null?"gatviz.scene.2":`gatviz.scratch.2.${s}`,as=s=>`gatviz.last.2${s===null?"":`.${s}`}`,Bs=s=>`${as(s)}.replaced`,ia=(s,{nodes:e})=>!s.example&&s.nodes.length>0&&e.length>1&&String(s.nodes.map(({name:t})=>t))!==String(e.map(({name:t})=>t))&&!s.nodes.some(t=>e.some(n=>P(t,n))),si=new WeakMap;function ii(s,e,t,n=!0){let{scene:o,past:i,link:r}=t,a=si.get(t);if(a===o)return!0;let l=na,d=i.findLastIndex(({drawing:h})=>(l-=700+h.nodes.length**2)<0);try{let h={scene:o,link:r,past:i.slice(d+1)};s.tab().setItem(oi(e),JSON.stringify(h));let p=a&&!P([a.drawing,a.settings],[o.drawing,o.settings]);return n&&p&&(ia(a.drawing,o.drawing)&&s.lasting().setItem(Bs(e),JSON.stringify(a)),s.lasting().setItem(as(e),JSON.stringify(o))),si.set(t,o),!0}catch{return!1}}function Gs(s,e,t){try{let n=s.tab().getItem(oi(e));if(n===null&&e!==null)return null;let{scene:o,past:i,link:r}=n===null?ra(JSON.parse(s.tab().getItem(sa)??"")):JSON.parse(n),[a,...l]=[o,...i].map(d=>di(d,t));return new Be(a,l,s.reloaded?r:null)}catch{return null}}var ri=s=>`${as(s)}.offers`;function ai(s,e,t,n){let o=[...n?[as,Bs]:[],ri];function i(r){let a=s.lasting().getItem(r);return a&&r===Bs(e)&&s.lasting().removeItem(r),JSON.parse(a??"[]")}return o.flatMap(r=>ni(()=>i(r(e)))).flatMap(r=>ni(()=>di(r,t))).filter((r,a,l)=>!l.slice(0,a).some(({drawing:d})=>P(d,r.drawing))).slice(0,oa)}function ni(s){try{return s()}catch{return[]}}function li(s,e,t){try{s.lasting().setItem(ri(e),JSON.stringify(t))}catch{}}function ra({present:s,past:e,link:t}){let n=s.settings,[o,...i]=[s,...e.toReversed()].map(r=>{n={...n,...r.settings};let{head:a,stage:l,quiz:d,revealed_stages:h,revealed_rows:p,...u}=n;return{...r,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:d,revealed_stages:h,revealed_rows:p}}))}});return{scene:o,past:i.toReversed(),link:t??null}}function di(s,e){let{nodes:t,edges:n,scores:o,values:i}=s.drawing,r=new Set(t.map(m=>m.id)),a=(m,g)=>m.length===t.length&&m.every(w=>w.length===g&&w.every(Number.isFinite)),l=t.every(({name:m,x:g,y:w})=>typeof m=="string"&&Number.isFinite(g+w))&&n.every(([m,g])=>r.has(m)&&r.has(g))&&a(o,t.length)&&a(i,i[0]?.length),h=["drawing","settings","view","quiz"].map(m=>[m,{...e[m],...s[m]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),f=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!f||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var ls=class{#e=null;constructor(e,t){this.board=e,this.element=t,ne(t,{stages:()=>e.change(G(e.scene,"quiz.by_row",!1)),rows:()=>e.change(G(e.scene,"quiz.by_row",!0)),back:()=>e.change(Ie(e.scene)),next:()=>e.change(Oe(e.scene)),hide:()=>e.change(ze(e.scene)),row:()=>e.change(ks(e.scene)),scores:()=>e.change(G(e.scene,"quiz.given","scores")),inputs:()=>e.change(G(e.scene,"quiz.given","inputs")),graph:()=>e.ask("check"),homework:()=>e.ask("dialog","homework")}),t.addEventListener("submit",n=>{n.preventDefault();let o=["select","input"].map(i=>A(t,i));e.ask("check",o.map(i=>i.value).join(`
`))})}judge(e,t){this.#e=t&&{...e,about:t}}get showsGivens(){let{quizzing:e,scene:t}=this.board;return e&&t.quiz.given==="inputs"&&t.settings.mode==="random"}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return M(this.element);let o=c("p.verdict",{role:"status"},this.#t(n));if(he(t))return M(this.element,e.connection&&O("graph","Check my graph",{class:"primary"}),t.revealed_stages?O("hide","Hide the answer"):O("next","Reveal"),o);let{mode:i,gat_rule:r}=e.scene.settings,a=i==="vectors"?"q and k":r==="gat"?"h, W and a":"h and W",l=t.given==="inputs",d=U(K(e.drawing,n),12);M(this.element,!t.variant&&c("div.choice",{role:"group","aria-label":"Reveal by"},c("span.caption",{},"Reveal by"),O("stages","Stage",{"aria-pressed":String(!t.by_row)}),O("rows","Row",{"aria-pressed":String(t.by_row)})),i!=="typed"&&!t.variant&&c("div.choice",{role:"group","aria-label":"Start from"},c("span.caption",{},"Start from"),O("scores","the scores",{"aria-pressed":String(!l)}),O("inputs",a,{"aria-pressed":String(l)})),O("back","Back"),O("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),O("hide","Hide all"),e.connection&&[c("form",{},c("select",{"aria-label":"What you worked out"},e.display.results.questions.map(h=>c("option",{},h))),c("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${d}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),c("button",{},"Check")),!t.variant&&O("homework","Homework\u2026"),o],this.showsGivens&&aa(e.display))}#t(e){let[t,{scene:n,display:o}]=[this.#e,this.board];if(t?.about.selected!==e||!Es(t.about,n))return null;let i=t.kind==="right";return[c("b",{},i?"Right.":"Not yet."),` ${t.text} `,i&&!he(n.quiz)&&o.isHidden(e)&&O("row","Reveal this row")]}},aa=({results:s,confirmed:e})=>c("div.givens",{class:e?"":"outdated"},s.givens.map(({name:t,labels:n,rows:o})=>c("div",{},c("span.formula",{},Z(`${t} =`)),t==="slope"?o[0][0]:c("table",{"aria-label":t},n.length>0&&c("thead",{},c("tr",{},n.map(i=>c("th",{},U(i,10))))),c("tbody",{},o.map(i=>c("tr",{},i.map(r=>c("td",{},r)))))))));function ci({quiz:s,drawing:e}){let t=s.variant?`Variant ${s.variant}`:"Quiz",n=e.nodes.filter(({id:a})=>s.asked.includes(a)),i=n.length>0&&n.length<e.nodes.length?` in the row${n.length>1?"s":""} of ${n.map(({name:a})=>U(a,12)).join(", ")}`:"",r=he(s)?"Draw the graph that gives this heatmap.":`Work out each \u201C?\u201D${i}.`;return[t,`${r} This is practice, not an exam: anyone can reveal the answers.`]}var la=1e4,da={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz or a lecture: go on, go back"],["Esc","cancel, or stop presenting"]]},ca={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",geometry:"A node scores each sender, and its output is a mix of their values."},ge=(s,e)=>[c("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`],ds=class{#e=[];#t=!1;#s=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,M(n,c("p.offer",{role:"status"}),c("p.warning",{role:"alert"}),c("p.problem",{role:"alert"}),c("p.spoken",{"aria-live":"polite"})),ne(t,{present:()=>e.present(!e.presenting)}),ne(n,{accept:()=>this.#n(!0),decline:()=>this.#n(!1)}),A(n,".problem").addEventListener("click",()=>this.complain(""));let o=i=>i.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",o,{signal:e.signal})}offer(e){let{drawing:t,host:n,scratch:o}=this.board;this.#e=e.filter(({drawing:i})=>i.nodes.length&&!P(i,t)),n.storage&&li(n.storage,o,this.#e)}complain(e){M(A(this.messages,".problem"),e),clearTimeout(this.#s),e&&(this.#s=setTimeout(()=>this.complain(""),la))}say(e){M(A(this.messages,".spoken"),e)}dismiss(){let e=this.#t;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;M(this.bar,e.whole&&!e.slide&&[c("p.note",{role:"status"},this.#o()),O("present",t?"Stop presenting":"Present"),this.#t&&pa()]),M(A(this.messages,".warning"),this.#i());let n=this.#e.at(0)?.drawing.nodes.length;M(A(this.messages,".offer"),n!==void 0&&[`Your earlier drawing, of ${n} node${n===1?"":"s"}, is still here.`,O("accept","Bring it back",{class:"primary"}),O("decline","No thanks")])}showKeys(e){this.#t=e,this.draw()}#n(e){let{board:t}=this,[n,...o]=this.#e,i=e&&n||t.scene;this.offer(o),t.fit.due=!0,t.change(i)}#i(){let{connection:e,saved:t}=this.board,n="This browser\u2019s storage is full or blocked, so a reload would lose your work.",o=t?"Your work is kept in this tab, and will be sent.":n;return e&&!e.server.online?ge("No connection",o):e?.stalled?ge("The server is not answering",o):!t&&ge("Not saved",`${n} Share can save it as a file.`)}#o(){let{example:e,scene:t}=this.board.display,{parameters:n,nodes:o}=t.drawing;if(this.board.page.note&&!t.quiz.on)return ge(...this.board.page.note);if(t.quiz.on)return ge(...ci(t));if(e)return ge(e.title,e.note);if(ha(this.board.display.numbers))return ge("The GAT is now the Transformer","Both have the same graph, so every row agrees.");let i=Object.keys(n).map(a=>a.split(".")[1]),r=new Set([...o.flatMap(a=>a.features?.length?"h":[]),...i]);return t.settings.mode==="random"&&r.size?[ge("Typed weights","You typed "),Z([...r].join(", ")),". Whatever you did not type is drawn from the seed."]:ge("Your graph",ca[t.view.picture])}};function ha(s){if(!s?.shared||s.ids.length<2)return!1;let[e,t]=s.sides;return e.mask.every((n,o)=>n===t.mask[o])}var pa=()=>c("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(da).map(([s,e])=>[c("h3",{},s),c("dl",{},e.map(([t,n])=>[c("dt",{},t),c("dd",{},n)]))]));function hi(){let{width:s,height:e}=window===top?{width:innerWidth,height:innerHeight}:screen;return s>=700&&e>=500}var cs=class{controlsOpen=!1;#e=!1;#t=-1;#s=null;constructor(e,t,n){this.board=e,this.words=t,this.buttons=n,e.page.slide&&(ne(n,{back:()=>this.step(-1),next:()=>this.step(1),reset:()=>this.#o(this.#t),stop:()=>this.stop(),full:pi,controls:()=>{this.controlsOpen=!this.controlsOpen,e.draw()}}),n.addEventListener("change",o=>{let i=o.target;this.#o(i.selectedIndex),i.blur()}),e.root.addEventListener("click",()=>{e.root.querySelector(":is([type=range], [role=application]):focus")?.blur()}),document.addEventListener("fullscreenchange",()=>this.draw(),{signal:e.signal}),e.signal.addEventListener("abort",()=>{e.host.open.delete(e.scratch),document.fullscreenElement&&document.exitFullscreen()}),hi()&&navigator.userActivation?.isActive&&pi())}get presenting(){return this.board.page.slide?hi():this.board.presenting}receive(e){let{page:t,store:n,panels:o,root:i,sync:r}=this.board;if(!t.slide||(t.slide.index!==this.#t&&([this.#t,this.#e,o.enlarged]=[t.slide.index,!1,null],this.controlsOpen=!1,n.reset(n.scene),i.scrollTop=0,!this.presenting&&this.#s&&i.scrollIntoView()),!e&&!r.settled))return;let a=this.#s??[];this.#s=null,a.length&&this.board.draw();for(let l of a)this.step(l)}step(e){let{board:t}=this;if(this.#s)return void this.#s.push(e);let n=e>0?this.#n():this.#i();n==="quiz"&&t.change((e>0?Oe:Ie)(t.scene)),n==="answer"&&(this.#e=e>0),n==="slide"&&this.#o(this.#t+e),this.draw()}stop(){this.board.ask("stop")}draw(){let{slide:e}=this.board.page;if(!e)return;M(this.words,c("h2",{},e.titles[e.index]),e.text&&c("p",{},e.text),e.question&&c("p.question",{},e.question),e.answer&&c("p.answer",{class:!this.#e&&"held"},e.answer));let t=this.#n(),n={quiz:"Reveal",answer:"Answer",slide:"Next slide",none:"The end"}[t],o=this.#i(),i=o==="quiz"||o==="answer"?"Hide":"Previous slide";M(this.buttons,O("back","\u2190",{"aria-label":i,title:i,disabled:o==="none"}),O("next",n,{class:"primary",disabled:t==="none"}),c("select",{"aria-label":"Slide"},e.titles.map((a,l)=>c("option",{},`${l+1}/${e.titles.length} \xB7 ${a}`))),O("reset","Reset"),O("controls","Controls",{"aria-pressed":String(this.controlsOpen)}),O("full","Full screen",{hidden:!this.presenting||!document.fullscreenEnabled||!!document.fullscreenElement}),O("stop","Stop"));let r=this.buttons.querySelector("select");r&&r.selectedIndex!==e.index&&(r.selectedIndex=e.index)}#n(){let{page:e,scene:t,quizzing:n}=this.board;return n&&(e.attention||he(t.quiz))&&!P(Oe(t).quiz,t.quiz)?"quiz":e.slide?.answer&&!this.#e?"answer":this.#t+1<(e.slide?.titles.length??0)?"slide":"none"}#i(){let{on:e,revealed_stages:t,revealed_rows:n}=this.board.scene.quiz;return this.#e?"answer":e&&(t||n.length)?"quiz":this.#t>0?"slide":"none"}#o(e){e===this.#t&&(this.#e=!1),this.#s=[],this.board.ask("slide",String(e))}};function pi(){document.fullscreenEnabled&&document.documentElement.requestFullscreen().catch(()=>{})}var hs=(s,e,t)=>P(s,e)?t:e,ma=(s,e,t)=>hs(s,t,e);function qe(s,e,t,n=hs){let i=Object.keys({...e,...t}).map(r=>[r,n(s[r],e[r],t[r])]);return Object.fromEntries(i.filter(([,r])=>r!==void 0))}var ui=s=>s.nodes.map(({id:e,name:t})=>[e,t]),mi=(s,e)=>!P(ui(s),ui(e))||e.example!==""&&e.example!==s.example;function Ks(s,e,t){let n=mi(s.drawing,t.drawing)?ma:hs;return{...qe(s,e,t,n),drawing:Us(s.drawing,e.drawing,t.drawing)??t.drawing,settings:qe(s.settings,e.settings,t.settings,n),view:qe(s.view,e.view,t.view,n),quiz:qe(s.quiz,e.quiz,t.quiz,n),controls:qe(s.controls,e.controls,t.controls,n)}}function Us(s,e,t){if(P(s,t))return e;if(P(s,e))return t;if(mi(s,t))return null;let n=e.nodes.map(({id:h})=>s.nodes.findIndex(p=>p.id===h));function o(h){let[p,u,f]=[s[h],e[h],t[h]];if(P(p,f))return u;if(P(p,u)&&P(n,[...s.nodes.keys()]))return f;if(!p.length||!f.length||h!=="scores"&&u.length&&u[0].length!==p[0].length)return null;let m=h==="scores"?n:[...f[0].keys()];return n.map((g,w)=>m.map((x,y)=>g<0||x<0?u[w][y]??0:hs(p[g][x],u[w][y],f[g][x])))}let[i,r,a,l]=[o("scores"),o("values"),o("queries"),o("keys")],d=fa(s,e,t);return!i||!r||!a||!l||!d?null:{...qe(s,e,t),scores:i,values:r,queries:a,keys:l,edges:d,nodes:e.nodes.map((h,p)=>n[p]<0?h:qe(s.nodes[n[p]],h,t.nodes[n[p]]))}}function fa(s,e,t){if(P(s.edges,t.edges)&&s.directed===t.directed)return e.edges;if(e.directed!==s.directed||t.directed!==s.directed)return null;let n=l=>String(s.directed?l:l.toSorted()),[o,i,r]=[s,e,t].map(({edges:l})=>new Set(l.map(n))),a=new Set(e.nodes.map(({id:l})=>l));return[...t.edges.filter(l=>i.has(n(l))||!o.has(n(l))),...e.edges.filter(l=>!o.has(n(l))&&!r.has(n(l)))].filter(l=>l.every(d=>a.has(d)))}var ga=["check","dialog","slide","stop"],ps=class{base=null;inFlight=null;#e=[];#t=!1;#s="";#n=0;#i=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request;return this.#t||this.#e.length>t||!P(e?.scene??this.base,this.store.scene)}get settled(){return!this.inFlight&&!this.behind}ask(e){this.#e.push({request:e,...this.#o,undone:!1})}get#o(){return{scene:this.store.scene,step:this.store.past.at(-1)}}get undoable(){return this.#e.findLast(({request:e,step:t,undone:n})=>!n&&!ga.includes(e.name)&&t===this.store.past.at(-1))}restore(e){let t=e==="past"&&this.undoable;t?t.request===this.inFlight?.message.request?t.undone=!0:this.#e=this.#e.filter(n=>n!==t):this.store.restore(e)}probe(){this.#t||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;this.#e=this.#e.filter(({undone:i})=>!i);let{scene:t,request:n=null}=this.#e[0]??this.#o,o={session:this.#s,epoch:this.#n,revision:this.#i+1,changes:bt(this.base,t),request:n,holding:e};return this.#t=!1,this.inFlight={message:o,scene:t},o}receive(e){let[t,n,o]=[this.inFlight,e.session!==this.#s,e.epoch>this.#n],i=e.link!==null&&e.link===this.store.link;if([this.#s,this.#n]=[e.session,e.epoch],this.#i=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#r(e,i),reply:null};let r=t!==null&&e.acknowledged>=t.message.revision;(r||o)&&(this.inFlight=null),r&&(this.base=t.scene);let a=r&&t.message.request?this.#e.shift():void 0;return o&&a&&e.scene&&e.history!=="cleared"?{replaced:this.#l(a,e.scene,e),reply:e.reply}:(o&&this.#d(e),{replaced:o,reply:r&&!a?.undone?e.reply:null})}#l(e,t,{history:n}){let{store:o}=this,i=a=>Ks(e.scene,a,t);if(this.base=t,e.undone)return e.step===o.past.at(-1)&&(o.future=[i(o.scene)]),!1;if(!Us(e.scene.drawing,o.scene.drawing,t.drawing))return this.#e.unshift(e),this.#a(),!1;let r=this.#e.map(({step:a})=>o.past.length-1-o.past.findLastIndex(l=>l===a));return o.changeAfter(e.step,i,n==="new step"),this.#e.forEach((a,l)=>{a.scene=i(a.scene),a.step=o.past.at(-1-r[l])}),!0}#a(){for(let e of this.#e)Object.assign(e,this.#o)}#r(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#d(e),!n}#d({scene:e,history:t}){if(!e)return;let{store:n,base:o}=this,i=()=>o?Ks(o,n.scene,e):e;t==="new step"?n.change(i()):t==="same step"?n.complete(i()):n.reset(e),this.base=e,this.#a()}};var fi=`/* What the panels have in common. */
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
.enlarge {
  display: none;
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
`;var gi=`.parts {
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
`;var wi=`/* The Structure page: the replay of training, and the room that its other views need. */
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
/* The bars need the room of the curves, which return when the panel is enlarged. */
[data-presenting="true"]:not([data-across="1"]) [data-name="accuracy"] [data-kind="lines"] {
  display: none;
}
[data-name="changed"] .text {
  max-height: 50%;
  overflow: auto;
}

/* The slider from Transformer to GAT is the first thing to touch. */
[data-panels="graph heatmap0 conclusion"] .toolbar > .slider {
  flex: 0 1 760px;
  flex-wrap: wrap;
  font-weight: 600;
}
[data-panels="graph heatmap0 conclusion"] .toolbar > .slider input {
  flex: 1 1 240px;
}

/* The branches' heatmaps need the height to print their weights. */
.board[data-panels$="stages equations"]:not([data-room="narrow"], [data-presenting="true"])
  > .panel:is(.graph, .heatmap) {
  height: max(var(--row), 390px);
}
.board[data-panels$="stages equations"]:not([data-room="narrow"], [data-presenting="true"])
  > .panel.figure {
  height: 240px;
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
`;var xi=`/* The flow diagrams. */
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
[data-presenting="true"]:not([data-room="narrow"])
  :is([data-name="step"], [data-name$="_heads"])
  .parts {
  container-type: size;
}
[data-presenting="true"]:not([data-room="narrow"]) [data-name="step"] .part {
  height: calc(100cqh - 8em);
}
/* In a tall panel, three or more small matrices have room for their digits in two rows. */
@container (aspect-ratio < 1.3) {
  [data-presenting="true"][data-few="true"]:not([data-room="narrow"])
    [data-name="step"]
    .parts:has(.part ~ .part ~ .part)
    .part {
    flex-basis: 35%;
    height: calc(50cqh - 4.2em);
  }
}
[data-presenting="true"]:not([data-room="narrow"]) [data-name$="_heads"] .part:only-of-type {
  height: calc(100cqh - 4em);
}
/* A dialog would open behind the board. */
[data-presenting="true"] :is([data-name="step"], [data-name$="_heads"]) .buttons > button {
  display: none;
}
`;var yi=`.plane {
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
  stroke-opacity: 0.85;
  stroke-width: 4;
  stroke-linejoin: round;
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
`;var vi=`.graph .buttons,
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
.edges.packed {
  color: color-mix(in srgb, var(--ink) 14%, var(--paper));
  stroke-width: 0.3;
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

.handle-line {
  stroke: var(--selected);
  stroke-dasharray: 2 2;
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
.graph .below {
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
`;var bi=`.heatmap header p {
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
`;var ki=`/* A lecture's slide: its words stand above the page's controls, in place of the note. */
.slide {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.slide h2 {
  font-size: 1.4em;
}
.slide .question {
  font-weight: 600;
}
.slide .answer {
  padding-left: 0.5em;
  border-left: 3px solid var(--muted);
}
/* The board's own sentence would give the answer away. Both keep their room, so that nothing moves. */
.slide .held,
.top:has(.held) ~ .panel .sentence {
  visibility: hidden;
}
.steps {
  display: flex;
  align-items: center;
  gap: 4px;
}
.steps > * {
  min-height: 30px;
  font-size: 0.9em;
}
.steps .primary {
  min-width: 6.4em;
  white-space: nowrap;
}
.steps select {
  width: clamp(5.6em, 100vw - 900px, 16em);
  min-width: 0;
  text-overflow: ellipsis;
}
.board[data-slide="closed"][data-presenting="false"]
  :is(.toolbar > :not(.slider, .choice, .check), .quiz > :not(.givens)),
.board[data-slide="closed"] .toolbar > [aria-label="View"],
.board[data-slide="open"] .quiz > :is([data-action="back"], [data-action="next"]) {
  display: none;
}

.board[data-presenting="true"]:not([data-slide="none"]) .top {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 2px 8px;
}
[data-presenting="true"] .slide {
  grid-area: 1 / 1 / 2 / -1;
  padding-inline: 6px;
  font-size: calc(1.1 * var(--type));
  line-height: 1.2;
}
[data-presenting="true"] .steps {
  grid-area: 2 / 2;
  align-self: start;
}
[data-presenting="true"]:not([data-slide="none"]) .quiz {
  grid-column: 1 / -1;
}

/* On a phone the buttons stay under the thumb. */
.board[data-presenting="false"]:not([data-slide="none"]) {
  padding-bottom: 56px;
  scroll-margin-top: 100vh; /* every slide starts at the page's top, as the first does */
}
[data-presenting="false"] .slide {
  padding-right: 2rem; /* for Streamlit's menu, which stays put while the page scrolls */
}
[data-presenting="false"] .steps {
  position: fixed;
  z-index: 200;
  inset: auto 0 0;
  justify-content: center;
  padding: 6px;
  background: var(--paper);
  border-top: 1px solid var(--line);
}
[data-presenting="false"] .steps > * {
  min-height: 40px;
}
`;var Mi=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
.slider .amount {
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
.slider .amount {
  width: 2.4em;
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
.givens {
  display: flex;
  flex: 1 1 100%;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 22px;
  overflow-x: auto;
  font-variant-numeric: tabular-nums;
}
.givens.outdated {
  opacity: 0.4;
}
.givens > div {
  display: flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
.givens table {
  border-collapse: collapse;
  line-height: 1.2;
  text-align: center;
}
.givens tbody {
  /* Square brackets: bars alone would mean a determinant. */
  --tip: linear-gradient(currentColor 0 0) no-repeat;
  border-inline: 1.5px solid;
  background: var(--tip), var(--tip), var(--tip), var(--tip);
  background-position:
    0 0,
    100% 0,
    0 100%,
    100% 100%;
  background-size: 5px 1.5px;
}
.givens :is(td, th) {
  padding: 0 7px;
}
.givens th {
  font-size: 0.8em;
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
`;var Si=`/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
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
/* Headings at the top would stand over the givens too, so each number carries its own. */
[data-room="narrow"] > :not(.folded) .columns {
  display: none;
}
[data-room="narrow"] > :not(.folded) .body .side > span::before {
  content: attr(data-heading);
  display: block;
  font-size: 0.85em;
  line-height: 1.1;
  color: var(--muted);
}
.board[data-room="narrow"] > :not(.folded) .body .line .side > .weight {
  display: block;
}
`;var $i=`.worked {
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
  max-height: 42em;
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
.body .line:nth-child(n + 17) {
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
  /* The accent alone is too faint on a highlighted row. */
  color: color-mix(in srgb, var(--accent) 65%, var(--ink));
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
`;var Ei=`/* Where the panels go: the pictures side by side, and the worked row under them. */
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
.board[data-givens="true"] {
  --quiz-bar: 100px;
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
/* A lesson's question takes the foot of the screen, and its heatmap must show above that. */
[data-room="narrow"][data-whole="false"][data-few="true"][data-panels~="heatmaps"] .editor {
  height: 240px;
}
[data-room="narrow"][data-whole="false"][data-few="true"][data-panels~="heatmaps"][data-editable="false"]
  .editor {
  height: 185px;
}
[data-room="narrow"][data-whole="false"][data-editable="false"][data-panels~="heatmaps"]
  .editor
  > footer {
  display: none;
}
[data-room="narrow"][data-whole="false"][data-few="true"] .panel.heatmap {
  height: 280px;
}
[data-room="narrow"][data-whole="false"][data-few="true"][data-arithmetic="false"] .panel.heatmap {
  height: 235px;
}
[data-room="narrow"][data-quiz="true"][data-slide="none"] .toolbar > :not(.menu, .check) {
  display: none;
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
`;var Ai=`/* For the back row: the board fills the screen, and all that is not a picture, a number or a name goes. */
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
[data-presenting="true"]:not([data-slide="open"])
  :is(.quiz:not(:has(.givens)), .quiz > :not(.givens)),
[data-presenting="true"]
  :is(.note, .origin, .worked footer, .key, .graph .hint:not(.message-step, .pointed)),
[data-presenting="true"]:not([data-slide="open"]) .toolbar > :not(.slider, .choice, .check),
[data-presenting="true"][data-plain="true"]:not([data-slide="open"])
  .toolbar
  > :not([aria-label="See as"]),
[data-presenting="true"]
  :is(.heatmap .rule, .heatmap footer button, .graph [data-action="rename"]) {
  display: none;
}
[data-presenting="true"]
  :is(.reads, .hint, .heatmap footer, .plane .axis, .text.small, .part h3, .worked, .terms) {
  font-size: 1em !important;
}
/* As large as leaves a line of 100 characters whole. */
[data-presenting="true"] .text.code {
  font-size: clamp(0.85em, 1.62vw, 1em);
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
/* A third of the screen has no room for a title and its caption on one line. */
[data-presenting="true"][data-stacked="false"][data-across="3"]
  .panel[data-span="1"]
  > header
  .title {
  flex-direction: column;
  gap: 0;
  line-height: 1.15;
}
[data-presenting="true"] .reads {
  max-width: 100%;
}
[data-presenting="true"][data-panels~="heads"] .heatmap footer {
  display: none;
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

/* Where three pictures would each be a strip, two take the top, and the graph goes under them. */
.board.board.board.board.board[data-stacked="true"][data-room][data-size] {
  grid-template: auto minmax(0, 1.6fr) minmax(0, 1fr) / repeat(20, minmax(0, 1fr));
}
.board.board[data-stacked="true"] .panel {
  grid-column: span 10 !important;
  order: 0;
}
.board.board.board[data-stacked="true"] :is(.editor, .worked) {
  order: 1;
}
.board.board[data-stacked="true"][data-few="true"] .editor {
  grid-column: span 7 !important;
}
.board.board[data-stacked="true"][data-few="true"] .worked {
  grid-column: span 13 !important;
  overflow: auto;
  --given: 9.5em;
}
/* A quiz shows the values and each step of the softmax, which need more of the room. */
.board.board.board.board.board[data-stacked="true"][data-few="true"][data-room]:is(
    [data-quiz="true"],
    :not([data-slide="none"])
  ) {
  grid-template-rows: auto minmax(0, 1.1fr) minmax(0, 1fr);
}
.board.board[data-stacked="true"][data-few="true"] .editor:has(~ .worked:not(.folded)) {
  grid-column: span 4 !important;
}
.board.board[data-stacked="true"][data-few="true"] .worked:not(.folded) {
  grid-column: span 16 !important;
  --given: calc(8.6em + (var(--channels) + var(--key-channels)) * 4.3em);
}
[data-stacked="true"][data-few="true"]
  :is(.worked:not(.folded) .weight i, .editor:has(~ .worked:not(.folded)) .title > *) {
  display: none;
}
/* With more nodes the worked row is its sentence alone. */
[data-presenting="true"][data-few="false"] .panel.worked {
  justify-content: center;
  padding: 0;
  border: 0;
}
.board.board.board[data-presenting="true"][data-stacked="false"][data-across="3"] .editor {
  grid-column: span var(--span);
  order: 0;
}

[data-presenting="true"] .enlarge {
  display: block;
  position: absolute;
  top: 3px;
  right: 4px;
  font-size: 15px;
}
`;var Oi=[fi,Ei,Mi,vi,bi,$i,Si,yi,gi,wi,xi].join(""),zi=Ai+ki;function Ni(s,e){let{pending:t,subject:n,controls:o,note:i,slide:r,defaults:a}=e.page;if(!t||!n||n!==s.page.subject)return e;let l=Object.fromEntries(Object.entries(s.page.figures).map(([d,h])=>[d,{...h,caption:(e.page.figures[d]??h).caption}]));return{...e,page:{...s.page,pending:t,controls:o,note:i,slide:r,defaults:a,figures:l},results:{...s.results,sentences:{},outputs:null,localGap:null}}}var Na=200,us=class{pointed=null;presenting=!1;unlocked=!1;saved=!0;font="";#e=!1;#t=0;constructor(e,t,n,o){let{status:i,constants:r}=n;this.host=t,this.signal=o,this.scratch=i.scratch,this.constants=r,this.palette=r.palettes.light,this.sync=t.open.get(i.scratch)??this.#r(n),this.store=this.sync.store,this.display=new At(n,this.store.scene),this.connection=t.server&&new wt(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board",M(this.root,c("style",{},Oi),c("style.presenting"),c("div.top",{},["slide","toolbar","quiz","bar","steps"].map(l=>c(`div.${l}`))),c("div.messages"));let a=l=>A(this.root,l);this.fit=new Ot(this.root,()=>this.draw()),this.toolbar=new ve(this,a(".toolbar"),()=>[...this.page.controls,...this.#n]),this.quizBar=new ls(this,a(".quiz")),this.notes=new ds(this,a(".bar"),a(".messages")),this.panels=new rs(this),this.slideBar=new cs(this,a(".slide"),a(".steps")),t.storage&&this.#s&&i.link===null&&this.notes.offer(ai(t.storage,i.scratch,r.blank,!this.sync.restored)),Cn(this),o.addEventListener("abort",()=>this.#d())}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return $t(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&(this.presenting||this.quizzing&&!he(this.scene.quiz))}get quizzing(){return this.page.whole&&this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return Fn({...this.scene,controls:this.display.scene.controls},e)}get#s(){return this.page.whole&&!this.page.slide}get#n(){if(this.page.uses_drawing||this.presenting)return[];let e=(t,n,o)=>({kind:"action",label:t,run:()=>this.restore(o),attributes:{"aria-label":n,title:n,disabled:!this.store[o].length}});return[e("\u21B6","Undo","past"),e("\u21B7","Redo","future")]}get#i(){return[this.toolbar,this.quizBar,this.slideBar,this.notes,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let t=Ni(this.display,e),{scene:n,link:o}=this.store,{replaced:i,reply:r}=this.sync.receive(t.status);if(i&&this.store.link!==o&&this.scratch!=="slide"&&!t.page.uses_drawing){let{drawing:l,settings:d,selected:h,put_aside:p}=n;this.store.complete({...this.scene,drawing:l,settings:d,selected:h,put_aside:p})}this.display.receive(t,this.sync.base),i&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),t.results.sourceKey!==this.display.holding&&this.sync.probe(),r?.kind==="problem"?this.notes.complain(r.text):r&&this.quizBar.judge(r,this.sync.base),this.slideBar.receive(i),this.#l(),this.refresh(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}change(e,t){this.store.change(e,t),this.#o()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let o={...this.scene,drawing:e};this.change(e.nodes.length?o:ze(o),n)}drag(e,t){this.#e=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.#e=!1,this.#o()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let o={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:o})}canRestore(e){return this.store[e].length>0||e==="past"&&!!this.sync.undoable}restore(e){if(this.page.uses_drawing&&!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.sync.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#o()}ask(e,t=""){if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#o()}get ownScene(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&Gs(t,null,this.constants.blank)))?.scene}probe(){this.sync.probe(),this.#o()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#i)t.light?.()}}present(e){Object.assign(this,{presenting:e,unlocked:!1}),this.panels.enlarged=null,this.host.onPresent?.(e),this.draw()}dismiss(){return this.#i.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,o=e?"dark":"light";if(n.colorScheme!==o){n.colorScheme=o,this.palette=this.constants.palettes[o];for(let[i,r]of Object.entries({...t,...this.palette}))n.setProperty(`--${i}`,r);In(this.font=getComputedStyle(this.root).fontFamily)}this.#o()}draw(){if(this.presenting!==this.slideBar.presenting){this.present(!this.presenting);return}this.unlocked&&=this.lockable,this.display.follow(this.scene),M(A(this.root,"style.presenting"),(this.presenting||this.page.slide)&&zi),this.fit.arrange(this,this.panels.arrange());for(let e of this.#i)e.draw();this.#a()}#o(){let{storage:e}=this.host;e&&(this.saved=ii(e,this.scratch,this.store,this.#s)),this.draw(),this.sync.behind&&Mn(()=>this.#l())}#l(){!this.signal.aborted&&!this.#e&&this.connection?.flush(this.display.holding)}#a(){let{dataset:e,classList:t}=this.root,n=!this.connection||this.sync.settled,o=this.display.waiting?"waiting":n?"settled":"sending";e.state!==o&&(e.state=o),o!=="settled"&&!this.#e?this.#t||=setTimeout(()=>t.add("late"),Na):this.#t&&(clearTimeout(this.#t),this.#t=0,t.remove("late"))}#r({status:e,constants:{blank:t}}){let{storage:n,open:o}=this.host,i=n&&Gs(n,e.scratch,t),r=new ps(i??new Be(e.scene??t),!!i);return o.set(e.scratch,r),r}#d(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),clearTimeout(this.#t),this.root.remove()}};function Je(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),o,i={update:r=>(o??=new us(n,e,r,t.signal)).receive(r),refresh:()=>o?.refresh(),probe:()=>o?.probe(),picture:()=>o?.panels.picture()??""};return e.listen(i,t.signal),()=>t.abort()}var Ta=`
.board[data-size="small"]:not([data-room="narrow"]) { --row: 330px !important }
.board[data-size="large"]:not([data-room="narrow"]) { --row: 47vw !important }`;function Vs(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,o){t.addEventListener("change",n.refresh,{signal:o}),n.update(e)},open:new Map,theme:()=>ms(t.matches),keys:s}}function Ti(s,e){let t=Vs(s,e),n=window.frameElement;return{...t,listen(o,i){n&&La(n,s,o,i),t.listen(o,i)},theme(){let o=n&&getComputedStyle(n).color,i=o?ms(!ce(o)):t.theme();return document.documentElement.style.background=i.paper,i},keys:document,onPresent(o){o&&document.fullscreenEnabled?document.documentElement.requestFullscreen():document.fullscreenElement&&document.exitFullscreen()}}}var ms=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function La(s,e,t,n){let o=document.createElement("style");o.textContent=Ta,e.shadowRoot?.append(o),document.body.style.paddingInline="2px";let i=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});i.observe(e);let r=new MutationObserver(t.refresh),{documentElement:a,body:l}=s.ownerDocument;for(let h of[a,l])r.observe(h,{attributes:!0});let d=()=>[i,r].forEach(h=>h.disconnect());n.addEventListener("abort",d),window.addEventListener("pagehide",d,{signal:n})}var Pa=1040,_a=`
.board[data-size="small"] { --row: 280px !important }
.board[data-figures="true"], .board[data-panels~="conclusion"] { --row: 350px !important }
.board[data-panels~="flow"] { --row: 420px !important }
.graph footer .hint, .heatmap footer .readout, .footnotes { display: none !important }`;async function Li(s){for(let e of s){let t=await qa(JSON.parse(e.textContent??"")),n=Object.assign(new Image,{src:`data:image/svg+xml,${encodeURIComponent(t)}`,alt:"The slide\u2019s picture"});e.replaceChildren(n)}}async function qa(s){let e=document.body.appendChild(document.createElement("div"));e.style.cssText=`position: fixed; inset: 0 auto auto 0; width: ${Pa}px; opacity: 0`;let t=()=>"",n=Je(e,{listen(i){e.shadowRoot?.append(Object.assign(document.createElement("style"),{textContent:_a})),i.update(s),t=i.picture},open:new Map,theme:()=>ms(!1),keys:e});for(let i=0;i<3;i++)await new Promise(requestAnimationFrame);let o=t();return n(),e.remove(),o}var[fs,Ra]=["data-test-connection-state","data-test-script-state"],Ca=3e3,Pi=new Map,ft=new WeakMap,Ys=()=>{},_i=null,qi=()=>_i?.picture()??"";function Ri({setStateValue:s}){Ys=()=>s("wake",Math.random())}function Ci(s){let e=s.parentElement;if(!ft.has(e)){let t=e.appendChild(document.createElement("div")),n=new Js(t,s);ft.set(e,{host:n,unmount:Je(t,n)})}return ft.get(e)?.host.deliver(s),()=>{e.isConnected||(ft.get(e)?.unmount(),ft.delete(e))}}var Js=class{open=Pi;keys=document;server=this;storage={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:Ia()};#e=document.querySelector(`[${fs}]`);#t=null;#s=null;#n;#i=0;constructor(e,t){this.element=e,this.component=t,e.style.color="var(--st-text-color)"}get online(){return(this.#e?.getAttribute(fs)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=JSON.parse(new TextDecoder().decode(e.data));if(this.#t?.update(t),this.#n=Pi.get(t.status.scratch),!this.#n?.settled)return;let n=this.#s;this.#s=null,n?.click()}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Ys(),50)}listen(e,t){this.#t=_i=e;let n=new MutationObserver(o=>{clearTimeout(this.#i),o.some(({attributeName:i})=>i===fs)&&(this.online&&Ys(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[fs,Ra]}),document.addEventListener("click",o=>this.#o(o),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#i)})}theme(){return{dark:!ce(getComputedStyle(this.element).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#o(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#i),this.#i=setTimeout(()=>this.#t?.probe(),Ca),t.matches("button")&&e.isTrusted&&this.#n?.settled===!1&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function Ia(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return Ki(Da);})();

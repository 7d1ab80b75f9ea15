// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var qe=Object.defineProperty;var En=Object.getOwnPropertyDescriptor;var $n=Object.getOwnPropertyNames;var An=Object.prototype.hasOwnProperty;var Nn=(s,e)=>{for(var t in e)qe(s,t,{get:e[t],enumerable:!0})},zn=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of $n(e))!An.call(s,i)&&i!==t&&qe(s,i,{get:()=>e[i],enumerable:!(n=En(e,i))||n.enumerable});return s};var Tn=s=>zn(qe({},"__esModule",{value:!0}),s);var xs={};Nn(xs,{connectWake:()=>vn,mount:()=>Ce,pageHost:()=>bn,showInStreamlit:()=>kn});var ue=class{stalled=!1;#e=null;#t=0;#n=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#e&&(this.stop(),this.#e=t,t&&(this.#s(t,!1,1500),this.#n=setTimeout(()=>{this.stalled=!0,this.onStall()},7e3)))}stop(){this.stalled=!1,clearTimeout(this.#t),clearTimeout(this.#n)}#s(e,t,n){this.server.online&&this.server.send(e,t);let i=Math.min(2*n,6e3);this.#t=setTimeout(()=>this.#s(e,!0,i),n)}};var lt=[-3,11];function dt(s,{edges:e,directed:t},n){let[i,r]=[s.length,new Map(s.map((a,l)=>[a,l]))],o=new Uint8Array(i*i);for(let[a,l]of e){let[c,p]=[r.get(a),r.get(l)];p===void 0||c===void 0||(o[p*i+c]=1,t||(o[c*i+p]=1))}if(n)for(let a=0;a<i;a++)o[a*i+a]=1;return o}function ct(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function ht(s,e,t){let n=e.length,i=new Float64Array(n*n),r=e.map((o,a)=>{let[l,c]=[V(s,a,n),V(t,a,n)],{exps:p,sum:f}=mt(l,c,ut(l,c)),h=e[0].map(()=>0);for(let u=0;u<n;u++){if(!c[u])continue;let m=i[a*n+u]=p[u]/f;for(let x=0;x<h.length;x++)h[x]+=m*e[u][x]}return h});return{weights:i,outputs:r}}function pt(s,e){let t=ut(s,e),n=Number.isFinite(t)&&(t<lt[0]||t>lt[1])?t:0;return{shift:n,...mt(s,e,n)}}var V=(s,e,t)=>s.subarray(e*t,(e+1)*t);function ut(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function mt(s,e,t){let n=new Float64Array(s.length),i=0;for(let r=0;r<s.length;r++)e[r]&&(i+=n[r]=Math.exp(s[r]-t));return{exps:n,sum:i}}var Ln=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Ie(s,{top:e,gamma:t}){let[n,i,r]=[s.zero,s.positive,s.negative].map(Ln),o=te(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return o;let l=Math.min(1,Math.abs(a)/e)**t,c=a<0?r:i;return n.map((p,f)=>p+(c[f]-p)*l)}}function te(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,i]=e.map(r=>((r/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*i<.179}function Fe(s,e,t,n){let i=new ImageData(e,t);for(let r=0;r<e*t;r++){let o=n(r);o&&(i.data.set(o,4*r),i.data[4*r+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(i,0,0)}function ft(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var je=s=>({top:Math.max(.01,ft(s)),gamma:1,signed:!0});function gt(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(ft(s)*100)/100||1,[n,i]=[1/e/t,.22],r=n<i?Math.log(i)/Math.log(n):1;return{top:t,gamma:r,signed:!1}}var R={scores:0,mask:1,exp:2,weights:3,output:4},me=(s,e)=>s.on&&!s.revealed_rows.includes(e)?s.revealed_stages:R.output,ne=(s,e)=>({...s,quiz:{...s.quiz,...e}});function He(s){let e=s.drawing.nodes.map(r=>r.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(r=>e.includes(r)),i=[...e.slice(t),...e.slice(0,t)].find(r=>!n.includes(r));return i===void 0?s:{...ne(s,{revealed_rows:[...n,i]}),selected:i}}function se(s){let{by_row:e,revealed_stages:t}=s.quiz;return e?He(s):ne(s,{revealed_stages:Math.min(t+1,R.output)})}function ie(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return ne(s,{revealed_stages:Math.max(t-1,0)});let i=n.slice(0,-1);return{...ne(s,{revealed_rows:i}),selected:i.at(-1)??s.selected}}var xt=s=>ne(s,{revealed_stages:0,revealed_rows:[]});function wt({nodes:s,scores:e,values:t}){let n=new Float64Array(s.length**2);return e.forEach((i,r)=>n.set(i,r*s.length)),{ids:s.map(i=>i.id),sides:[{scores:n,values:t}]}}function Ke(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return new Float64Array(t.buffer)}function bt({drawing:s,settings:e,view:{stage:t},quiz:n},i){let r=s.nodes.filter(m=>i.ids.includes(m.id));if(!r.length)return null;let[o,a]=[r.map(m=>m.id),r.length],l=o.map(m=>me(n,m)),c=[dt(o,s,e.self_loops),ct(a,e.causal)],p=On(i,o),f=c.map((m,x)=>{let{scores:M,values:g}=p[x]??p[0];return _n({scores:M,values:g,mask:m,...ht(M,g,m)},l)}),h=f.map((m,x)=>({...m,...Pn(t,m,f[1-x],l)})),u=h.map(m=>m.cells);return{ids:o,names:r.map(m=>m.name),stage:t,typed:e.mode==="typed",sides:h,revealed:l,scale:t==="weights"?gt(u,a):je(u),outputTop:je(h.flatMap(m=>m.beside.map(x=>x??[]))).top}}function yt({sides:s,ids:e,revealed:t},n){return s.map(i=>{let[r,o]=[i.scores,i.weights].map(p=>V(p,n,e.length)),{shift:a,exps:l,sum:c}=pt(r,V(i.mask,n,e.length));return{scores:[...r],...t[n]>=R.exp?{shift:a,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=R.weights?o.reduce((p,f)=>p+f):null,output:i.outputs[n]}})}function On(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(i=>s.ids.indexOf(i)),s.ids.length];return s.sides.map(({scores:i,values:r})=>({scores:Float64Array.from(t.flatMap(o=>t.map(a=>i[o*n+a]))),values:t.map(o=>r[o])}))}function _n(s,e){return e.forEach((t,n)=>{t<R.mask&&V(s.mask,n,e.length).fill(1),t<R.weights&&V(s.weights,n,e.length).fill(NaN),t<R.output&&(s.outputs[n]=null)}),s}function Pn(s,e,t,n){if(s==="difference")return{cells:e.weights.map((o,a)=>o-t.weights[a]),beside:e.outputs.map((o,a)=>o&&o.map((l,c)=>l-(t.outputs[a]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let i=o=>n[Math.floor(o/n.length)]<R.mask;return{cells:e.scores.map((o,a)=>i(a)?NaN:e.mask[a]?o:0),beside:e.outputs}}var fe=s=>typeof s=="object"&&s!==null;function $(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>$(t,e[n])):fe(s)&&fe(e)&&vt(s,e)&&Object.keys(s).every(t=>$(s[t],e[t]))}var vt=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function ge(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[Rn(s,e,t)];let i=e.flatMap((r,o)=>r===s[o]?[]:ge(s[o],r,[...t,o]));return i.length>16?n:i}return!fe(s)||!fe(e)||!vt(s,e)?n:Object.keys(e).flatMap(i=>ge(s[i],e[i],[...t,i]))}function Rn(s,e,t){let n=Math.min(s.length,e.length),[i,r]=[0,0];for(;i<n&&$(s[i],e[i]);)i++;for(;i+r<n&&$(s.at(-1-r),e.at(-1-r));)r++;let o=e.slice(i,e.length-r);return{path:t,value:o,splice:[i,s.length-r-i]}}function kt(s,e,t){function n(i,r,o){let l=Object.keys({...r,...o}).map(c=>[c,$(i[c],o[c])?r[c]:o[c]]);return Object.fromEntries(l.filter(([,c])=>c!==void 0))}return{...n(s,e,t),settings:n(s.settings,e.settings,t.settings),view:n(s.view,e.view,t.view),quiz:n(s.quiz,e.quiz,t.quiz),controls:n(s.controls,e.controls,t.controls)}}var Cn=4,We=({drawing:s,settings:e,view:t})=>[{...s,example:"",nodes:s.nodes.map(n=>({...n,x:0,y:0}))},e,t.head],xe=({drawing:s,settings:e,view:t})=>[{...e,self_loops:null,causal:null},s.parameters,t.head],Ge=(s,e)=>$(We(s),We(e)),we=class{numbers=null;waiting=!1;confirmed=!1;#e=null;#t=new Map;#n=[];constructor({page:e,results:t},n){this.page=e,this.results=t,this.scene=n}get holding(){let e=this.results.sourceKey;return e!==null&&this.#t.has(e)?e:null}receive({page:e,results:t},n){Object.assign(this,{page:e,results:t}),this.#e=n&&this.#i(n);let{sourceKey:i,source:r}=t;if(i===null||!r||this.#t.has(i))return;let o=r.sides.map(({scores:l,values:c})=>({scores:Ke(l),values:c})),a=[...this.#t].slice(1-Cn);this.#t=new Map([...a,[i,{ids:r.ids,sides:o}]])}follow(e){let t=this.scene=this.#i(e),{drawing:n,settings:i,view:r,quiz:o}=t;this.confirmed=this.#e!==null&&Ge(this.#e,t);let a=i.mode==="typed",l=a?null:this.#s(),c=this.page.attention&&n.nodes.length>0;if(this.waiting=c&&!a&&n.nodes.some(({id:f})=>!l?.ids.includes(f)),c||([this.numbers,this.#n]=[null,[]]),!c||!(a||l))return;let p=[l,We(t),r.stage,o];p[0]===this.#n[0]&&$(p,this.#n)||(this.#n=p,this.numbers=bt(t,l??wt(n)))}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",i=this.#e&&$(xe(this.#e),xe(this.scene)),[r,o]=[0,1].map(a=>i?this.results.rules[a]:{rule:"s_ij = \u2026",remark:""});return[{title:"GAT",reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...r},{title:"Transformer",reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...o}]}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([i,r])=>n[i]===r)?e:null}isHidden(e){return me(this.scene.quiz,e)<R.output}sentence(e){return!this.confirmed||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,i=e?.receiver===t&&e.sender===n.sender;return n.score_open&&i&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Ke(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},i)=>{let r=1e-12*Math.max(1,...n.flat().map(Math.abs)),o=a=>(i*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((c,p)=>Math.abs(c-e[o(l)+p])<=r))})}#s(){let[e,t]=[this.#e,this.#t.get(this.results.sourceKey??"")];if(!e||!t||!$(xe(e),xe(this.scene)))return null;let n=new Map(e.drawing.nodes.map(r=>[r.id,r.features??[]])),i=({id:r,features:o=[]})=>!$(o,n.get(r)??o);return this.scene.drawing.nodes.some(i)?null:t}#i(e){let{imposed:t,hidden:n}=this.page;return{...e,settings:{...e.settings,...t},quiz:n??e.quiz}}};function d(s,e={},...t){let[n,...i]=s.split(".");return e.class&&i.push(String(e.class)),e.class=i.join(" ")||null,{name:n,attributes:e,children:Be(t)}}var j=s=>Object.keys(s).filter(e=>s[e]).join(" ");function Be(s,e=[]){for(let t of s)Array.isArray(t)?Be(t,e):t&&e.push(t);return e}var Mt=new WeakMap;function b(s,...e){St(s,Be(e))}function St(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let i=Dn(s,n);t?t.replaceWith(i):s.append(i),t=i}typeof n!="string"?qn(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function Dn(s,e){return typeof e=="string"?document.createTextNode(e):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function qn(s,{attributes:e,children:t}){let n=Mt.get(s)??{};for(let i in n)i in e||s.removeAttribute(i);for(let i in e){let r=e[i];r!==n[i]&&(r==null||r===!1?s.removeAttribute(i):s.setAttribute(i,r===!0?"":String(r)),s instanceof HTMLInputElement&&(i==="value"&&(s.value=String(r)),i==="checked"&&(s.checked=!!r)))}Mt.set(s,e),St(s,t)}function y(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var I=(s,e)=>s.target.closest(e);function Q(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var w=(s,e,t={})=>d("button",{type:"button","data-action":s,...t},e);function H(s,e){s.addEventListener("click",t=>{e[I(t,"[data-action]")?.dataset.action??""]?.()})}function be(s,e,{label:t,text:n,typing:i,commit:r,onTab:o}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let p=c.key==="Tab"&&o;(l||p||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),p&&o(c.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),l||r(a.value)}),s.after(a),a.focus(),i||a.select(),a}function Et(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var In=[{name:"narrow",under:700},{name:"tablet",under:880},{name:"middling",under:1180}],ye=class{due=!0;#e=0;#t=new Map;#n;constructor(e,t){this.root=e,this.#n=new ResizeObserver(()=>{this.#t.clear(),t()})}watch(e){for(let t of e)this.#n.observe(t)}stop(){this.#n.disconnect()}arrange(e,t){(this.due||!e)&&(this.#e=e),this.due=!1;let{root:n}=this,i={...t,size:this.#e<=8?"small":this.#e<=40?"medium":"large",room:In.find(({under:r})=>this.sizeOf(n).width<r)?.name??"wide"};Object.entries(i).every(([r,o])=>n.dataset[r]===String(o))||(Object.assign(n.dataset,i),this.#t.clear())}sizeOf(e){let t=this.#t.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#t.set(e,t),t}};var Fn={PageDown:se,ArrowRight:se,PageUp:ie,ArrowLeft:ie};function $t(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let i=n.composedPath()[0],r=i.matches("textarea, input:not([type=checkbox], [type=range])"),[o,a]=[n.key?.toLowerCase(),Fn[n.key]];if((n.ctrlKey||n.metaKey)&&(o==="z"||o==="y")){let c=s.root.contains(i)&&i.value===i.defaultValue;return r&&!c?!1:(s.restore(o==="y"||n.shiftKey?"future":"past"),!0)}if(o==="escape")return s.dismiss()?!0:!s.presenting||r?!1:(s.present(!1),!0);let l=r||i.matches("[role=application], [type=range], select");return!a||!s.quizzing||n.altKey||o.startsWith("arrow")&&l?!1:(s.change(a(s.scene)),!0)}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var jn=1e-6;function _(s,e=4){if(s===null||Number.isNaN(s))return"?";let t=(Math.abs(s)+jn/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var C=(s,e=4)=>_(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),X=(s,e=_)=>s?`(${s.map(t=>e(t)).join(", ")})`:"?";function O(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}var B=s=>s.split(/(_\w+|[A-Za-zα’]+)/).map(e=>e.startsWith("_")?d("sub",{},d("var",{},e.slice(1))):/^[A-Za-zα]$/.test(e)?d("var",{},e):e);function At(s,e){let t=s.trim(),n=t.replaceAll("\u2212","-").replace(",",".");return/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(n)?/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(t)?`\u201C${t}\u201D could mean ${n} or ${n.replace(".","")}; type one of those`:Math.abs(Number(n))<=e?Number(n):`${O(t,20)} is beyond the limit of \xB1${e}`:t?`\u201C${O(t,20)}\u201D is not a number`:"the cell is empty"}var K=(s,e)=>({...s,...e,example:""}),P=(s,e)=>s.nodes.findIndex(t=>t.id===e),A=(s,e)=>s.nodes[P(s,e)]?.name??"",Nt=(s,e,t)=>([n,i])=>n===e&&i===t||!s.directed&&n===t&&i===e,W=(s,e,t)=>s.edges.some(Nt(s,e,t)),Y=(s,e,t)=>`${A(s,e)} ${s.directed?"\u2192":"\u2013"} ${A(s,t)}`,ve=(s,e,t)=>W(s,e,t)?s:K(s,{edges:[...s.edges,[e,t]]});function zt(s,e,t){let n=Nt(s,e,t);return K(s,{edges:s.edges.filter(i=>!n(i))})}function Tt(s,e){let{nodes:t,scores:n,values:i}=s,r=Math.max(-1,...t.map(l=>l.id))+1,o=[(r%8+1)%3,Math.floor((r%8+1)/3)],a=r;for(;t.some(l=>l.name===String(a));)a+=1;return K(s,{nodes:[...t,{id:r,name:String(a),...e,features:[]}],scores:[...n.map(l=>[...l,0]),Array(t.length+1).fill(0)],values:[...i,(i[0]??o).map((l,c)=>o[c%2])]})}function Lt(s,e){let t=P(s,e);return K(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1)})}var Ot=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),Ue=(s,e,t)=>({...s,nodes:Ot(s,e,t)}),_t=(s,e,t)=>K(s,{nodes:Ot(s,e,{name:t})});function Pt(s,e,t,n,i){let r=s[e];return r[t][n]===i?s:K(s,{[e]:r.with(t,r[t].with(n,i))})}function Rt(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:K(s,{edges:e})}function Ct(s){let e=s.edges.flatMap(([n,i])=>[[n,i],[i,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return K(s,{directed:!s.directed,edges:s.directed?t.filter(([n,i])=>n<=i):t})}var Dt=s=>K(s,{nodes:[],edges:[],scores:[],values:[]});function ke(s,e,t){let{drawing:n}=s;if(!s.may("edges")||P(n,e)<0||P(n,t)<0)return;let i=Y(n,e,t);W(n,e,t)?s.edit(zt(n,e,t),`Deleted edge ${i}`):s.edit(ve(n,e,t),`Added edge ${i}`)}function Me(s,e,t,n,i){let{drawing:r}=s,o=P(r,t),a=e==="scores"?P(r,n):n;if(o<0||a<0)return;let l=re(r,e,t,n),c=At(i,s.constants.limits.magnitude);typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${r[e][o][a]}.`):s.edit(Pt(r,e,o,a,c),`${l} is ${c}`)}function re(s,e,t,n){let i=A(s,t);return e==="values"?`Value of node ${i}, entry ${n+1}`:`Score for receiver ${i}, sender ${A(s,n)}`}function oe(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())?e:null}function ae(s,e,t){s.may("numbers")&&s.ask(e,t)}var q=(s,e)=>Math.hypot(s.x-e.x,s.y-e.y),N=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),J=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),z=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,Ve=(s,e,t)=>`M${z(s)}L${z(N(s,e+2.68,t))}L${z(N(s,e-2.68,t))}Z`,le=class{constructor(e,t,n,i){this.drawing=e,this.width=t,this.height=n,this.extent=i;let r=e.nodes.length,o=Math.sqrt(t*n/Math.max(r,1));this.radius=Math.max(4.5,Math.min((r<=12?.14:.17)*o,Math.max(20,n/14))),this.zoom={x:(t-48)/i[0],y:(n-48)/i[1]},this.centres=new Map(e.nodes.map(a=>[a.id,this.toPixels(a)])),this.arrows=new Set(e.directed?e.edges.map(([a,l])=>`${a} ${l}`):[])}centre(e){return this.centres.get(e)}toPixels({x:e,y:t}){return{x:24+e*this.zoom.x,y:24+t*this.zoom.y}}toPosition({x:e,y:t}){let n=(i,r)=>Math.round(Math.max(0,Math.min(i,r)));return{x:n((e-24)/this.zoom.x,this.extent[0]),y:n((t-24)/this.zoom.y,this.extent[1])}}segment([e,t]){let[n,i]=[this.centre(e),this.centre(t)],r=J(n,i),o=this.arrows.has(`${t} ${e}`)?this.radius/5:0,[a,l]=[N(n,r,this.radius),N(i,r,-this.radius)].map(c=>N(c,r+Math.PI/2,o));return{start:a,end:l,angle:r}}nodeAt(e,t){let[n,i]=[null,this.radius+t];for(let[r,o]of this.centres)q(e,o)<=i&&([n,i]=[r,q(e,o)]);return n}edgeAt(e,t=7){let n=null;for(let i of this.drawing.edges){if(i[0]===i[1])continue;let{start:r,end:o,angle:a}=this.segment(i),l=(e.x-r.x)*Math.cos(a)+(e.y-r.y)*Math.sin(a),c=q(e,N(r,a,Math.max(0,Math.min(l,q(r,o)))));c<=t&&([n,t]=[i,c])}return n}handle(e){let[t,n]=[this.centre(e),this.radius+10+5],i=this.clearDirection(e,this.loopReach),r=[...this.centres.values()].filter(l=>l!==t),o=({x:l,y:c})=>Math.min(...[l,c,this.width-l,this.height-c].map(p=>3*p),...r.map(p=>q({x:l,y:c},p)));return[1.35,-1.35,2.2,-2.2,Math.PI].map(l=>N(t,i+l,n)).reduce((l,c)=>o(c)>o(l)+1?c:l)}get loopReach(){return 2.6*this.radius+14}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},1/0];this.centres.size&&(t=0);for(let n=0;n<169;n++){let[i,r]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),o=this.toPixels({x:i*this.extent[0],y:r*this.extent[1]}),a=Math.min(...[...this.centres.values()].map(l=>q(o,l)));a>t&&([e,t]=[o,a])}return e}clearDirection(e,t){let n=this.centre(e),i=[...this.centres.values()].filter(a=>a!==n),[r,o]=[-Math.PI/2,-1/0];for(let a=0;a<16;a++){let l=(a-4)*Math.PI/8,{x:c,y:p}=N(n,l,t),f=Math.max(0,18-c,c+18-this.width,10-p,p+10-this.height),h=Math.min(1,...i.map(u=>1-Math.cos(J(n,u)-l)));h-f/10>o+1e-6&&([r,o]=[l,h-f/10])}return r}};var Hn=8;function qt(s){let{edges:e,directed:t}=s.drawing,[n,i]=["",""];for(let o of e){if(o[0]===o[1]){n+=Ye(s,o[0]).path;continue}let{start:a,end:l,angle:c}=s.segment(o);n+=`M${z(a)}L${z(l)}`,t&&(i+=Ve(l,c,4+s.radius/2.6))}let r=e.length>60;return d("g.edges",{class:j({crowded:r})},d("path.lines",{d:n}),d("path.heads",{d:i}))}function It(s,e,t){let n=e?.ids??[],i=new Set,r=t===null?-1:n.indexOf(t);if(!e||t===null||r<0)return{picture:null,transformerOnly:i};let[o,a]=e.sides;if(Number.isNaN(o.weights[r*n.length]))return{picture:null,transformerOnly:i};let l=n.length<=Hn,c=[...s.centres.values()].map(h=>({...h,size:s.radius+10}));c.push({...s.handle(t),size:18});let[p,f]=[[],[]];return n.forEach((h,u)=>{let m=r*n.length+u;if(!s.centres.has(h)||!(o.mask[m]||a.mask[m])||(o.mask[m]||i.add(h),!o.mask[m]&&!l))return;let x=o.mask[m]?"gat":"transformer-only",M=(o.mask[m]?o:a).weights[m],g=o.mask[m]?1.2+M*(l?6.5:10):1.3,{path:v,head:S,places:L}=h===t?Ye(s,h):Wn(s,h,t,g,l);if(p.push(d("g.weight",{class:x,"data-sender":h},d("path.line",{d:v,"stroke-width":g.toFixed(2)}),d("path.head",{d:S}))),!l)return;let{x:E,y:k}=Kn(L,c);c.push({x:E,y:k,size:22}),f.push(d("text.weight-label",{class:x,x:E,y:k},_(M,2)))}),{picture:[p,f],transformerOnly:i}}function Kn(s,e){let t=n=>Math.min(0,...e.map(i=>Math.hypot(.72*(n.x-i.x),n.y-i.y)-i.size));return s.reduce((n,i)=>t(i)>t(n)?i:n)}function Ye(s,e){let[t,n]=[s.centre(e),s.radius],i=s.loopReach,r=s.clearDirection(e,i),[o,a,l,c]=[[-.5,1],[-.68,3.6],[.68,3.6],[.5,1]].map(([f,h])=>z(N(t,r+f,h*n))),p=[0,.5,-.5].map(f=>N(t,r+f,i));return{path:`M${o}C${a} ${l} ${c}`,head:"",places:p}}function Wn(s,e,t,n,i){let[r,o]=[s.centre(e),s.centre(t)],[a,l]=[J(r,o),q(r,o)],c=N(r,a,l/2),p=J(c,{x:s.width/2,y:s.height/2+.1}),f=a+(Math.sin(p-a)>0?-1:1)*(Math.PI/2),h=i?Math.min(18+l/10,40):0,u=N(c,f,h),m=N(r,J(r,u),s.radius+1),x=J(u,o),M=N(o,x,-s.radius-1),g=6+1.3*n;return{path:`M${z(m)}Q${z(u)} ${z(N(M,x,-.8*g))}`,head:Ve(M,x,g),places:[1,-.6].flatMap(v=>[.42,.3,.55,.2,.68].map(S=>{let L=2*h*S*(1-S)+v*(11+11*Math.abs(Math.cos(f)));return N(N(r,a,S*l),f,L)}))}}function Ft(s,e){let{centres:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;if(e.sender===e.receiver)return d("path.lit-pair",{d:Ye(s,e.sender).path});let{start:i,end:r}=s.segment([e.sender,e.receiver]),o=!W(n,e.sender,e.receiver);return d("path.lit-pair",{class:j({absent:o}),d:`M${z(i)}L${z(r)}`})}function jt(s,e,t){let{drawing:n,radius:i}=s;return n.nodes.map(({id:r,name:o})=>{let a=Wt(s,o);return d("g.node",{id:`node-${r}`,class:j({selected:r===e,"transformer-only":t.has(r)}),role:"img","aria-label":r===e?Gn(n,r):`Node ${o}`,transform:`translate(${z(s.centre(r))})`},d("circle.body",{r:i}),a?d("text.inside",{"font-size":a.toFixed(1)},o):(n.nodes.length<=20||r===e)&&Gt(s,r,r===e?24:10))})}function Ht(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.centres.has(t)?null:d("g.lit-node",{"data-id":t,transform:`translate(${z(s.centre(t))})`},d("circle",{r:s.radius+4}),!Wt(s,A(s.drawing,t))&&Gt(s,t,24)))}var Kt=s=>d("g.handle",{transform:`translate(${z(s)})`},d("circle",{r:10}),d("path",{d:"M-5 0h10M0 -5v10"}));function Wt({radius:s},e){let t=Math.min(.8*s+1.5,3.1*s/[...e].length);return t>=8?t:0}function Gt(s,e,t){let[{x:n,y:i},r]=[s.centre(e),O(A(s.drawing,e),t)],o=3.2*r.length;return d("text.below",{x:Math.max(o-n,Math.min(0,s.width-o-n)),y:(i+s.radius+16>s.height?-1:1)*(s.radius+9)},r)}var Je=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function Gn(s,e){let t=Je(s,e).map(n=>A(s,n));return`Node ${A(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var Bt=12,Ze={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function Ut(s){let{board:e,canvas:t}=s;function n(o,a,l){let{nodes:c}=e.drawing,{x:p,y:f}=s.layout.centre(o),h=P(e.drawing,s.link?.target??o),u=c[(h+a.x+a.y+c.length)%c.length];s.link?(s.link.target=u.id,s.light(),e.notes.say(`Link to ${u.name}?`)):l?e.may("nodes")&&s.moveNodeTo(o,{x:p+Bt*a.x,y:f+Bt*a.y}):e.select(u.id)}function i(o){let a=Je(e.drawing,o),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(o,l),e.notes.say(l===null?"No edge picked":`Edge ${Y(e.drawing,l,o)}`)}function r(o,a){let{selected:l}=e.scene,c=Ze[o];if(o.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,a);let p=()=>s.link?s.finishLink(s.link.target):s.startLink(),[f,h]=[()=>s.rename(),()=>s.deletePicked()];return{l:p,enter:p," ":p,escape:()=>e.select(l),e:()=>i(l),r:f,f2:f,delete:h,backspace:h}[o.toLowerCase()]}t.addEventListener("keydown",o=>{let a=o.ctrlKey||o.metaKey||o.altKey?void 0:r(o.key,o.shiftKey);a&&(o.preventDefault(),s.input="keyboard",e.pointed=null,a())}),t.addEventListener("keyup",o=>{o.key==="Tab"&&(s.input="keyboard",s.draw())})}var Bn={mouse:4,touch:9},Qe={mouse:8,touch:14};function Vt(s){let{board:e,canvas:t}=s,n=null,i=null,r=!1,o=h=>h.pointerType==="mouse"?"mouse":"touch";function a(h){let{layout:u,handle:m}=s,[x,M]=[Q(h,t),Qe[o(h)]],g=m&&!s.link?q(x,m)-10:1/0,v=g<=0||g<=M&&u.nodeAt(x,0)===null;return{at:x,node:u.nodeAt(x,M),onHandle:v}}function l(h){let{selected:u}=e.scene,m=s.layout.edgeAt(Q(h,t),Qe[o(h)]),x=I(h,".weight.gat")?.dataset.sender;if(!m)return x&&u!==null?{receiver:u,sender:Number(x)}:null;let[M,g]=!e.drawing.directed&&m[0]===u?m.toReversed():m;return{receiver:g,sender:M}}function c(h,{at:u,node:m,onHandle:x,dismisses:M}){let g=m===null&&!x?l(h):null,v=x||s.layout.nodeAt(u,2*Qe[o(h)])!==null;r=m!==null&&m===i&&!s.link&&!h.shiftKey,i=m,s.link||m!==null&&h.shiftKey?s.finishLink(m):m!==null?e.select(m):g?e.select(g.receiver,g.sender):!M&&!v&&!I(h,".attention")&&s.addNodeAt(u)}function p(h){let{at:u,node:m,onHandle:x}=a(h),M=m===null?l(h):{receiver:m,sender:null},g=M?"pointer":e.may("nodes")?"copy":"",v=m!==null&&e.may("nodes");t.style.cursor=x||s.link?"crosshair":v?"grab":g,s.link&&(s.link={end:u,target:null},s.light()),e.point(M)}t.addEventListener("pointerdown",h=>{if(h.button!==0||!h.isPrimary)return;s.input=o(h);let u=!!e.root.querySelector("input:focus, [aria-expanded=true]");n={...a(h),dragging:!1,dismisses:u},(n.node!==null||n.onHandle)&&t.setPointerCapture(h.pointerId)}),t.addEventListener("pointermove",h=>{if(!h.isPrimary)return;let u=Q(h,t);n&&!n.dragging&&q(u,n.at)>Bn[o(h)]&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&e.may("nodes")&&(s.dragged={id:n.node,to:u})),s.dragged?(s.dragged.to=s.layout.toPosition(u),s.draw()):(o(h)==="mouse"||s.link)&&p(h)}),t.addEventListener("pointerup",h=>{let u=n;if(!u||!h.isPrimary)return;n=null;let{at:m,node:x}=a(h);u.dragging?s.dragged?s.moveNodeTo(s.dragged.id,m):s.link&&s.finishLink(x):c(h,u)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",h=>h.composedPath().includes(s.element)||s.dismiss(),{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{r&&s.input==="mouse"&&s.rename()});let f=h=>{(n?.onHandle||n&&n.node!==null&&e.may("nodes"))&&h.preventDefault()};t.addEventListener("touchstart",f,{passive:!1})}var Ee=class{link=null;dragged=null;handle=null;input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";#e=!1;#t=[];constructor(e,t){this.board=e,this.element=t,b(t,d("header"),d("div.stage",{},d("div.canvas",{tabindex:0,role:"application","aria-label":"Graph editor","aria-describedby":"hint"},d("svg.under"),d("svg.layer",{},d("g.attention"),d("g.nodes")),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer")),this.canvas=y(t,".canvas"),this.layout=new le(e.drawing,0,0,e.constants.limits.canvas),H(t,{undo:()=>e.restore("past"),redo:()=>e.restore("future"),tidy:()=>e.ask("tidy"),connect:()=>e.edit(Rt(e.drawing),"Connected all nodes"),clear:()=>e.edit(Dt(e.drawing),"Cleared the graph"),directed:()=>e.edit(Ct(e.drawing),"Changed the edges\u2019 direction"),link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},unlock:()=>{e.unlocked=!e.unlocked,e.draw()},rename:()=>this.rename(),delete:()=>this.deletePicked()}),Vt(this),Ut(this)}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:W(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!t.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let i=Tt(t.drawing,this.layout.toPosition(e)),{id:r,name:o}=i.nodes[i.nodes.length-1];t.edit(i,`Added node ${o}`),t.select(r)}moveNodeTo(e,t){this.dragged=null,this.board.edit(Ue(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.board.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!t.may("edges"))&&t.edit(ve(t.drawing,n,e),`Added edge ${Y(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t?ke(e,...t):n!==null&&e.scene.view.sender===null&&e.may("nodes")&&e.edit(Lt(e.drawing,n),`Deleted node ${A(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!e.may("nodes"))return;this.dismiss();let[n,i]=[A(e.drawing,t),e.constants.limits.name],r=o=>{let a=o.trim();!a||a===n||([...a].length>i?e.notes.complain(`A name can have ${i} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(_t(e.drawing,t,a),`Renamed to ${a}`))};be(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:r})}draw(){let{board:e,canvas:t,dragged:n,element:i}=this,[{selected:r},{numbers:o}]=[e.scene,e.display];(r===null||!e.may("edges"))&&(this.link=null),b(y(i,"header"),this.#n());let a=n?Ue(e.drawing,n.id,n.to):e.drawing,[{width:l,height:c},p]=[e.fit.sizeOf(t),this.layout];(a!==p.drawing||l!==p.width||c!==p.height)&&(this.layout=new le(a,l,c,e.constants.limits.canvas),b(y(t,".under"),qt(this.layout)));let f=[this.layout,o,r];if(f.some((u,m)=>u!==this.#t[m])){this.#t=f;let{picture:u,transformerOnly:m}=It(this.layout,o,r);this.#e=u!==null,b(y(t,".attention"),u),b(y(t,".nodes"),jt(this.layout,r,m)),r===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`node-${r}`)}let h=r!==null&&a.nodes.length>1&&e.may("edges");this.handle=h&&!n?this.layout.handle(r):null,b(y(i,"footer"),this.#s()),this.light()}light(){let{board:e,layout:t,link:n}=this,{selected:i}=e.scene,r=n&&i!==null&&t.centre(i),o=n?.target??null,a=o===null?n?.end:t.centres.get(o),l=o===null?e.lit:{receiver:o,sender:null};b(y(this.canvas,".over"),d("g",{},this.handle&&!n&&Kt(this.handle)),d("g",{},Ht(t,l)),Ft(t,l),r&&d("circle.new-edge",{cx:r.x,cy:r.y,r:t.radius+5}),r&&a&&d("path.new-edge",{d:`M${z(r)}L${z(a)}`}),i===null&&e.may("nodes")&&d("text.invitation",{x:t.width/2,y:t.height/2},`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`))}#n(){let{board:e}=this,{drawing:t,store:n}=e,i=t.nodes.length<2;return[d("h2",{},"Graph"),e.lockable&&w("unlock","Edit",{"aria-pressed":String(e.unlocked),title:"The graph is locked until you press this"}),e.page.edits.some(r=>e.may(r))&&[w("undo","\u21B6",{"aria-label":"Undo",title:"Undo (Ctrl+Z)",disabled:!n.past.length}),w("redo","\u21B7",{"aria-label":"Redo",title:"Redo (Ctrl+Shift+Z)",disabled:!n.future.length})],e.may("nodes")&&[w("directed","Directed",{"aria-pressed":String(t.directed),title:"Edges are one-way arrows"}),e.connection&&w("tidy","Tidy",{disabled:i}),w("connect","Connect all",{disabled:i}),w("clear","Clear",{disabled:!t.nodes.length})]]}#s(){let{board:{drawing:e,picked:t,scene:n},pickedEdge:i}=this,r=n.selected!==null&&!t,[o,a]=[this.board.may("nodes"),this.board.may("edges")],l=this.link!==null;return[d("div.picked",{},d("span.key",{},this.#e&&[d("span",{},d("i.solid"),"GAT weight")," ",d("span",{},d("i.dashed"),"Transformer only")]),r&&a&&w("link","Link",{"aria-pressed":String(l)}),r&&o&&w("rename","Rename"),r&&o&&w("delete","Delete",{"aria-label":`Delete node ${A(e,n.selected)}`}),i&&a&&w("delete",`Delete edge ${O(Y(e,...i),14)}`)),d("p.hint",{id:"hint"},this.#i())]}#i(){if(this.link){let e=O(A(this.board.drawing,this.board.scene.selected),10);return{mouse:`Now pick the node to link ${e} to \xB7 Esc: cancel`,touch:`Tap another node to link ${e} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${e} to \xB7 Enter: link \xB7 Esc: cancel`}[this.input]}return this.board.may("edges")?this.board.may("nodes")?{mouse:"Click a gap: add \xB7 drag a node: move \xB7 drag \u2295: link",touch:"Tap a gap: add \xB7 drag a node: move \xB7 drag \u2295: link",keyboard:"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del"}[this.input]:{mouse:"To link: pick a node, and drag its \u2295 to another",touch:"To link: tap a node, and drag its \u2295 to another",keyboard:"Arrows select \xB7 L link \xB7 E edge \xB7 Del"}[this.input]:"Pick a node to see what it reads"}};var Xe=.54,de=16,$e=18,Yt=s=>s<=4?4:s<=8?2:null,Ae=(s,e,t=4)=>s==="weights"||s==="difference"?_(e,t):C(e,t);function Jt({names:s,sides:e,outputTop:t},n,i){let r=s.length,o=e[0].values[0].length,a=Math.round(Math.max(r<=4?13:11,Math.min(n/(r<=4?28:33),r<=8?i/10:14))),l=Math.min(r<=4?7:8,Math.max(...s.map(g=>[...g].length))),c=(l+.3)*a*Xe,p=de+c+7,f=e.some(g=>g.beside.some(v=>v?.some(S=>S<0))),h=g=>(_(t,g).length+Number(f))*a*Xe+6,u=Math.min(14,56/o);function m(g){let v=g===null?u:h(g),S=$e+Math.max(o*v,26)+4,L=Math.min((n-p-S)/r,6*a),E=de+a+5,k=l>3&&c>Math.min(L,(i-E)/r),T=k?de+.72*c+12:E,D=Math.max(.5,Math.min(L,(i-T-3)/r)),U=D>=12?Math.floor(D):D,ot=Math.round(p+Math.max(0,(n-p-r*U-S)/2)),at=ot+r*U+$e,Mn=at+o*v+3,Sn=Math.round(T+Math.max(0,i-T-r*U)/3);return{n:r,left:ot,top:Sn,above:T,cell:U,font:a,labelLength:l,labelWidth:c,slanted:k,outputLeft:at,outputColumn:v,outputDecimals:g,right:Mn}}let x=Math.max(a+1,Math.min(r<=4?40:r<=8?26:0,m(null).cell));return(r<=4?[4,2]:[2]).map(m).find(({cell:g})=>g>=x)??m(null)}var et=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*Xe));var Ne=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),Zt=({title:s,reads:e,indexSet:t,rule:n,remark:i})=>[d("p.title",{},d("h2",{},s),d("span.reads",{},e)),d("p.equation",{},B("\u03B1_ij = exp s_ij / \u03A3"),d("mark",{},B(t)),B(" exp s_ik")),d("p.rule",{},d("span.formula",{},B(n)),i&&d("span.remark",{},i))];function Qt({top:s,gamma:e,signed:t},{negative:n,zero:i,positive:r}){let o=p=>C(p,Math.abs(p)<.1?3:2),a=(p,f)=>d("i",{style:`background: linear-gradient(90deg, ${p}, ${f})`}),l=`color-mix(in srgb, ${i}, ${r})`,c=e<1?[a(i,l),o(s*.5**(1/e)),a(l,r)]:a(i,r);return d("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${o(s)}`},t&&[o(-s),a(n,i)],"0",c,o(s))}function Xt(s,e,t,n){let{stage:i}=e,{n:r,left:o,top:a,cell:l,outputLeft:c,outputColumn:p,outputDecimals:f,right:h}=s,[u,m]=[r*l,Yt(r)],x=E=>(E+.5)*l,M=Array.from({length:l>=9?r-1:0},(E,k)=>(k+1)*l);function g(E,k){let T=Ne(i,t,k),D=T?i==="masked"?"\u2212\u221E":"0":Ae(i,E,m??0);return et(s,D)<8&&(D=E.toExponential(0).replace("+","").replace("-","\u2212")),d("text.cell",{class:T?"masked":te(n(E))?"on-dark":"on-light",x:o+x(k%r),y:a+x(Math.floor(k/r)),"font-size":et(s,D).toFixed(1)},D)}let v=s.slanted?a-s.above+(f===null?14:8):a-10,[S,L]=[i==="difference",f===null];return[d("path.grid",{d:M.map(E=>`M${o+E} ${a}v${u}M${o} ${a+E}h${u}`).join(""),"stroke-width":l>=24?2:.6}),d("text.axis",{x:o+u/2,y:a-s.above+8},"sender j"),d("text.axis",{x:(c+h)/2-2,y:v-(L?14:0)},S?"\u0394 output":"output"),L&&t.beside.some(Boolean)&&d("text.axis",{x:(c+h)/2-2,y:v},`\xB1${C(e.outputTop,1)}`),d("text.axis",{transform:`translate(${o-s.labelWidth-7-de/2} ${a+u/2}) rotate(-90)`},"receiver i"),d("g.cells",{},m!==null&&Array.from(t.cells,g)),d("g.outputs",{},f!==null&&t.beside.map((E,k)=>[i==="weights"&&d("text.axis",{x:c-$e/2+1,y:a+x(k)},"\u2192"),(E??t.values[k].map(()=>NaN)).map((T,D)=>d("text.output",{x:c+(D+1)*p-3,y:a+x(k)},_(T,f)))]))]}function en(s,e,t,n,i){let{n:r,left:o,top:a,cell:l,font:c,labelLength:p,slanted:f,right:h}=s,u=i<0?n:i;function m(g,v){let S=Math.ceil(g/l),L=[...new Set(v)].filter((k,T,D)=>k>=0&&D.slice(0,T).every(U=>U<0||Math.abs(U-k)>=S));return[...e.map((k,T)=>T).filter(k=>k%S===0&&L.every(T=>Math.abs(T-k)>=S)),...L].sort((k,T)=>k-T)}let x=g=>O(e[g],p),M=f?1.3*c:s.labelWidth+4;return[d("g",{},m(c-1,[n,t,r-1]).map(g=>d("text.name.receiver",{class:j({selected:g===t}),x:o-6,y:a+(g+.5)*l},x(g)))),d("g",{},m(M,[u]).map(g=>d("text.name",{class:j({slanted:f}),transform:`translate(${o+(g+.5)*l} ${a-(f?7:3+c/2)}) rotate(${f?-45:0})`},x(g)))),n>=0&&i<0&&[d("rect.lit-line",{x:o,y:a+n*l,width:r*l,height:l}),d("rect.lit-line",{x:o+n*l,y:a,width:l,height:r*l})],t>=0&&d("rect.selected-row",{x:o-1,y:a+t*l-.5,width:h-o+1,height:l+1,rx:Math.min(5,l/5),"stroke-width":l<9?1.2:2.2}),n>=0&&i>=0&&["lit-cell-halo","lit-cell"].map(g=>{let v=Math.max(l-3,7),[S,L]=[o+(i+.5)*l-v/2,a+(n+.5)*l-v/2];return d(`rect.${g}`,{x:S,y:L,width:v,height:v,rx:2})})]}var Un={scores:"score",masked:"score",weights:"weight",difference:"difference"},ze=class{#e=null;#t=[];constructor(e,t,n){this.board=e,this.element=t,this.index=n;let i=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;b(t,d("header"),d("div.stage",{},d("div.plot",{tabindex:0,role:"application","aria-label":i},d("div.hatching"),d("canvas.cells"),d("canvas.outputs"),d("svg.numbers",{"aria-hidden":"true"}),d("svg.layer.marks",{"aria-hidden":"true"})),d("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),d("footer")),this.plot=y(t,".plot"),H(t,{toggle:()=>this.#u(),score:()=>this.#c()}),this.#g()}get#n(){return this.board.display.numbers}draw(){let{board:e,plot:t,index:n}=this;b(y(this.element,"header"),Zt(e.display.headings[n]));let i=[this.#n,e.palette,...Object.values(e.fit.sizeOf(t))];i.some((r,o)=>r!==this.#t[o])&&this.#s(),this.#t=i,this.light()}light(){let{lit:e,scene:t}=this.board,{ids:n,names:i}=this.#n??{ids:[],names:[]},[r,o,a]=[t.selected,e?.receiver,e?.sender].map(l=>n.indexOf(l??-1));b(y(this.plot,".marks"),this.#e&&en(this.#e,i,r,o,a)),b(y(this.element,"footer"),this.#i())}#s(){let{plot:e,index:t}=this,[n,{palette:i}]=[this.#n,this.board],[r,o]=e.querySelectorAll("canvas"),a=y(e,".hatching"),{width:l,height:c}=this.board.fit.sizeOf(e);if(this.#e=n&&Jt(n,l,c),r.hidden=a.hidden=!n,o.hidden=this.#e?.outputDecimals!==null,!n||!this.#e)return b(y(e,".numbers"));let{n:p,left:f,top:h,cell:u,font:m,outputLeft:x,outputColumn:M}=this.#e,g=n.sides[t],v=Ie(i,n.scale);if(Fe(r,p,p,S=>Ne(n.stage,g,S)?null:v(g.cells[S])),r.style.cssText=a.style.cssText=`left: ${f}px; top: ${h}px; width: ${p*u}px; height: ${p*u}px`,!o.hidden){let S=g.beside.flatMap((E,k)=>E??g.values[k].map(()=>NaN)),L=Ie(i,{top:n.outputTop,gamma:1,signed:!0});Fe(o,S.length/p,p,E=>L(S[E])),o.style.cssText=`left: ${x}px; top: ${h}px; width: ${S.length/p*M}px; height: ${p*u}px`}e.style.fontSize=`${m}px`,b(y(e,".numbers"),Xt(this.#e,n,g,v))}#i(){let{palette:e,lit:t,drawing:n,pointed:i}=this.board,r=this.#n;if(!r)return d("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let o=this.#l(),a=o&&(!i||i.receiver===o.receiver&&i.sender===o.sender);return[d("span.readout",{},t?this.#a(t):this.#r(r.stage)),a&&this.index===0&&this.board.may("edges")&&this.#p(o)&&w("toggle",W(n,o.sender,o.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#o()&&w("score","Edit score"),this.index===1&&Qt(r.scale,e)]}#r(e){let{headings:t}=this.board.display,[n,i]=[this.index,1-this.index].map(a=>t[a].title),r={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${i} weight.`}[e],o=this.#o()||this.board.may("edges");return this.index===1||e==="difference"||!o?r:`${r} Pick a cell to ${this.#o()?"type over it":"add or delete its edge"}.`}#a({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:i,names:r,stage:o}=n,[a,l]=[i.indexOf(e),i.indexOf(t??-1)];if(a<0)return"";let c=n.sides[this.index],[p,f]=[a,l].map(m=>O(r[m]??"",12));if(l<0)return`${o==="difference"?"\u0394 output":"Output"} of ${p}: ${X(c.beside[a])}`;let h=a*i.length+l,u=Ne(o,c,h)?"masked":`${Un[o]} ${Ae(o,c.cells[h])}`;return this.board.display.isHidden(e)?`Receiver ${p}, sender ${f}: ${u}`:`${p} ${c.mask[h]?"reads":"cannot read"} ${f}: ${u}`}#l(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#o(){return this.#d()&&this.#n?.stage==="scores"}#d(){return this.board.display.scene.settings.mode==="typed"&&this.board.may("numbers")}#p({receiver:e,sender:t}){return e!==t||!this.board.scene.settings.self_loops}#u(){let e=this.#l();!e||!this.board.may("edges")||(this.#p(e)?ke(this.board,e.sender,e.receiver):this.board.notes.complain("Self-loops are on, so every node reads itself. Switch them off to change this cell."))}#c(e=""){let{board:t}=this,[n,i]=[this.#l(),this.#e];if(!n||!i)return;let{receiver:r,sender:o}=n,[a,l]=[r,o].map(p=>P(t.drawing,p)),c=be(this.plot,{x:i.left+(l+.5)*i.cell,y:i.top+(a+.5)*i.cell},{label:re(t.drawing,"scores",r,o),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:p=>Me(t,"scores",r,o,p),onTab:p=>{let{nodes:f}=t.drawing,h=(a*f.length+l+p+f.length**2)%f.length**2;t.select(f[Math.floor(h/f.length)].id,f[h%f.length].id)}});c.addEventListener("paste",p=>{let f=oe(p);f!==null&&(p.preventDefault(),c.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),ae(t,"scores",f))})}#m(){this.#o()?this.#c():this.index===0&&this.#u()}#h(e){if(!this.#e)return null;let{left:t,top:n,cell:i}=this.#e,{x:r,y:o}=Q(e,this.plot),a=this.#n?.ids??[],[l,c]=[a[Math.floor((o-n)/i)],a[Math.floor((r-t)/i)]];return l!==void 0?{receiver:l,sender:c??null}:c!==void 0&&o<n?{receiver:c,sender:null}:null}#f(e){let{board:t}=this,n=this.#n?.ids??[],i=(o,a)=>n[Math.max(0,Math.min(n.indexOf(o??-1)+a,n.length-1))],r={receiver:i(t.scene.selected,e.y),sender:i(t.scene.view.sender,e.x)};t.pointed=null,t.select(r.receiver,r.sender),t.notes.say(this.#a(r))}#g(){let{board:e,plot:t}=this,n=y(this.element,".paste-target");t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#h(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let r=this.#h(i);r&&e.select(r.receiver,r.sender)}),t.addEventListener("dblclick",i=>{this.#h(i)&&this.#m()}),t.addEventListener("keydown",i=>{let r=Ze[i.key];if((i.ctrlKey||i.metaKey)&&i.key.toLowerCase()==="v"&&this.#d()&&n.focus({preventScroll:!0}),!(!this.#e||i.ctrlKey||i.metaKey||i.altKey)){if(r)this.#f(r);else if(i.key==="Enter"||i.key===" ")this.#m();else if(/^[\d.,-]$/.test(i.key)&&this.#o())this.#c(i.key);else return;i.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",i=>{i.preventDefault(),t.focus({preventScroll:!0});let[r,o]=[oe(i),i.clipboardData?.getData("text").trim()];r===null&&o&&this.#o()?this.#c(o):o&&ae(e,"scores",r??o)})}};var Vn=1e4,Yn={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz: reveal, go back"],["Esc","cancel, or stop presenting"]]},Z=(s,e)=>[d("b",{},`${s}.`),` ${e}`],Te=class{#e=null;#t=!1;#n=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,b(n,d("p.offer",{role:"status"}),d("p.warning",{role:"alert"}),d("p.problem",{role:"alert"}),d("p.spoken",{"aria-live":"polite"})),H(t,{present:()=>e.present(!e.presenting),keys:()=>this.#s(!this.#t)}),H(n,{accept:()=>this.#i(!0),decline:()=>this.#i(!1)}),y(n,".problem").addEventListener("click",()=>this.complain(""));let i=r=>r.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",i,{signal:e.signal})}offer(e){let t=e?.drawing.nodes.length&&!$(e.drawing,this.board.drawing);this.#e=t?e:null}complain(e){b(y(this.messages,".problem"),e),clearTimeout(this.#n),e&&(this.#n=setTimeout(()=>this.complain(""),Vn))}say(e){b(y(this.messages,".spoken"),e)}dismiss(){let e=this.#t;return e&&this.#s(!1),e}draw(){let{page:e,presenting:t}=this.board;b(this.bar,e.whole&&[d("p.note",{role:"status"},this.#a()),w("keys","Keys",{class:"keys","aria-expanded":String(this.#t)}),w("present",t?"Stop presenting":"Present"),this.#t&&Jn()]),b(y(this.messages,".warning"),this.#r());let n=this.#e?.drawing.nodes.length;b(y(this.messages,".offer"),n!==void 0&&[`Your last drawing, of ${n} node${n===1?"":"s"}, is still here.`,w("accept","Bring it back",{class:"primary"}),w("decline","No thanks")])}#s(e){this.#t=e,this.draw()}#i(e){let{board:t}=this,n=e&&this.#e||t.scene;this.#e=null,t.fit.due=!0,t.change(n)}#r(){let{connection:e,saved:t}=this.board,n="This browser\u2019s storage is full or blocked, so a reload would lose your work.",i=t?"Your work is kept in this tab, and will be sent.":n;return e&&!e.server.online?Z("No connection",i):e?.stalled?Z("The server is not answering",i):!t&&Z("Not saved",`${n} Share can save it as a file.`)}#a(){let{example:e,scene:t}=this.board.display,{parameters:n,nodes:i}=t.drawing;if(t.quiz.on)return Z("Quiz","Work out each \u201C?\u201D. This is practice, not an exam: anyone can reveal the answers.");let r=Object.keys(n).length||i.some(o=>o.features?.length);return t.settings.mode==="random"&&r?Z("Your numbers","Features and weights typed on the Layers page stand in for the random ones."):e?Z(e.title,e.note):Z("Your graph","Each row is one node reading the others. Pick a row of a heatmap to see it worked out.")}},Jn=()=>d("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(Yn).map(([s,e])=>[d("h3",{},s),d("dl",{},e.map(([t,n])=>[d("dt",{},t),d("dd",{},n)]))]));var Zn=200,tt=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),ee=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=Le(e),this.past=t,this.link=n}change(e,t){let n=!$(tt(e),tt(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-Zn),this.scene],this.future=[]),n&&(this.#e=t),this.scene=Le(e)}reset(e){Object.assign(this,{scene:Le(e),past:[],future:[]})}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=Le({...this.scene,...tt(t),selected:t.selected}))}};function Le(s){let{nodes:e}=s.drawing,t=n=>e.some(i=>i.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function nt(s,e){let[t,n]=e.split(".");return s[t][n]}function ce(s,e,t){let[n,i]=e.split("."),r={...s,[n]:{...s[n],[i]:t}},o=Math.min(r.view.head,r.settings.heads-1);return o===r.view.head?r:{...r,view:{...r.view,head:o}}}var Oe=class{#e=null;constructor(e,t){this.board=e,this.element=t,H(t,{stages:()=>e.change(ce(e.scene,"quiz.by_row",!1)),rows:()=>e.change(ce(e.scene,"quiz.by_row",!0)),back:()=>e.change(ie(e.scene)),next:()=>e.change(se(e.scene)),hide:()=>e.change(xt(e.scene)),row:()=>e.change(He(e.scene)),print:()=>e.ask("dialog","print")}),t.addEventListener("submit",n=>{n.preventDefault();let i=["select","input"].map(r=>y(t,r));e.ask("check",i.map(r=>r.value).join(`
`))})}judge(e,t){this.#e=t&&{...e,about:t}}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return b(this.element);let i=O(A(e.drawing,n),12);b(this.element,d("div.choice",{role:"group","aria-label":"Reveal by"},d("span.caption",{},"Reveal by"),w("stages","Stage",{"aria-pressed":String(!t.by_row)}),w("rows","Row",{"aria-pressed":String(t.by_row)})),w("back","Back"),w("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),w("hide","Hide all"),e.connection&&[d("form",{},d("select",{"aria-label":"What you worked out"},e.display.results.questions.map(r=>d("option",{},r))),d("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${i}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),d("button",{},"Check")),w("print","Print"),d("p.verdict",{role:"status"},this.#t(n))])}#t(e){let[t,{scene:n,display:i}]=[this.#e,this.board];if(t?.about.selected!==e||!Ge(t.about,n))return null;let r=t.kind==="right";return[d("b",{},r?"Right.":"Not yet."),` ${t.text} `,r&&i.isHidden(e)&&w("row","Reveal this row")]}};var _e=class{#e=null;#t=[];#n={};constructor(e,t){this.board=e,this.element=t,t.addEventListener("click",n=>this.#a(n)),t.addEventListener("input",n=>this.#l(n,!1)),t.addEventListener("change",n=>this.#l(n,!0)),t.addEventListener("keydown",n=>this.#d(n));for(let n of["pointerdown","focusin"])document.addEventListener(n,i=>this.#i(i),{signal:e.signal})}draw(){this.#t=[],b(this.element,this.board.page.controls.map(e=>this.#r(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#s(null),!0)}#s(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#i(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#s(null)}#r(e,t=!1){let n={"data-control":this.#t.push(e)-1},i="field"in e?nt(this.board.scene,e.field):"";switch(e.kind){case"choice":return d("div.choice",{role:"group","aria-label":e.label},e.caption&&d("span.caption",{},e.label),e.options.map(([r,o],a)=>w(String(a),o,{...n,"aria-pressed":String(r===i)})));case"check":return d("label.check",{},d("input",{...n,type:"checkbox",checked:i}),e.label);case"number":return d("div.number",{},d("span.caption",{},e.label),w("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),d("input",{...n,inputmode:"numeric","aria-label":e.label,value:i}),w("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[r,o,a]=e.range;return d("label.slider",{},d("span.caption",{},e.label),d("input",{...n,type:"range",min:r,max:o,step:a,value:i}),d("span.amount",{"aria-hidden":"true"},C(Number(i),2)))}case"request":return w("",e.label,{...n,role:t&&"menuitem"});case"reroll":return w("","Reroll",n);case"menu":{let r=this.#e===e.label,o=e.items.every(({kind:a})=>a==="request");return d("div.menu",{},w("",e.label,{...n,"aria-expanded":String(r)}),r&&d("div.menu-list",{role:o?"menu":"group","aria-label":e.label},e.items.map(a=>this.#r(a,o))))}default:return d(`span.toolbar-${e.kind}`)}}#a(e){let{board:t}=this,n=I(e,"button")?.dataset,i=this.#t[Number(n?.control)];if(!(!n||!i)){if(i.kind==="menu")this.#s(this.#e===i.label?null:i.label);else if(i.kind==="request")this.dismiss(),t.ask(i.request.name,i.request.text);else if(i.kind==="choice")this.#o(i.field,i.options[Number(n.action)][0]);else if(i.kind==="number"){let r=Number(nt(t.scene,i.field))+Number(n.action);this.#o(i.field,Math.max(i.range[0],Math.min(r,i.range[1])))}else if(i.kind==="reroll"){let r=1+Math.floor(Math.random()*9999);this.#o("settings.seed",(t.scene.settings.seed+r)%1e4)}}}#l(e,t){let n=e.target,i=this.#t[Number(n.dataset.control)];if(i?.kind==="slider")this.#o(i.field,Number(n.value),this.#n),t&&(this.#n={});else if(i?.kind==="check"&&t)this.#o(i.field,n.checked);else if(i?.kind==="number"&&t){let[[r,o],a]=[i.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&a>=r&&a<=o?this.#o(i.field,a):this.board.notes.complain(`${i.label} takes a whole number from ${r} to ${o}.`),n.value=n.defaultValue}}#o(e,t,n){this.board.change(ce(this.board.scene,e,t),n)}#d(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let i=n.indexOf(e.target);n.at((i<0?Math.min(t,0):i+t)%n.length)?.focus()}};var Qn=16,F=(s,...e)=>d(`span.${s}`,{role:"cell"},e),G=(s,...e)=>d(`span.${s}`,{role:"columnheader"},e),he=(s,e,t)=>d("div.line",{role:"row",...s},d("div.given",{},e),t.map(n=>d("div.side",{},n)));function tn(s){let{board:e,numbers:t,workings:n}=s,i=["Node ",d("b",{},O(t.names[s.i],14)),", step by step"];return d("div.table",{role:"table","aria-label":`Node ${t.names[s.i]}, step by step`},d("div.head",{role:"rowgroup"},he({class:"titles"},G("title",i),e.display.headings.map(r=>G("title",r.title))),he({class:"columns"},[G("name","sender"),t.typed&&[G("score","score"),G("values","value")]],n.map(({shift:r})=>[!t.typed&&G("score","score"),G("masked","masked"),G("exp",r?"exp(s \u2212 max)":"exp"),G("weight","\u03B1",d("span.wordy",{}," = exp \xF7 sum"))]))),d("div.body",{role:"rowgroup"},Xn(s).map(r=>es(s,r))),d("div.foot",{role:"rowgroup"},he({class:"sums"},F("name","sum"),n.map(({sum:r,total:o})=>[!t.typed&&F("score"),F("masked"),F("exp",r===0?"0":_(r)),F("weight",d("b",{},C(o)))])),he({class:"result"},F("name","output"),n.map((r,o)=>F("terms",ns(s,o))))))}function Xn({numbers:s,i:e}){let t=s.ids.map((i,r)=>r),n=s.sides[0].mask.subarray(e*t.length);return t.length<=8?t:t.sort((i,r)=>n[r]-n[i])}function es(s,e){let{board:t,numbers:n,i,workings:r}=s,[o,a]=[n.ids[e],i*n.ids.length+e];return he({"data-sender":o},[d("span.name",{role:"rowheader",title:n.names[e]},O(n.names[e],14)),n.typed&&ts(s,o)],n.sides.map(({mask:l,weights:c},p)=>{let[f,h]=[(n.typed?C:_)(r[p].scores[e]),!l[a]],[u,{exps:m}]=[j({blocked:h}),r[p]];return[!n.typed&&F("score",w("explain",f,{title:"Show how this score arises","aria-pressed":String(t.scene.view.score_open&&t.scene.view.sender===o)})),d("span.masked",{role:"cell",class:u},h?"\u2212\u221E":n.revealed[i]>=R.mask?f:"?"),d("span.exp",{role:"cell",class:u},h&&m?"0":_(m&&m[e])),d("span.weight",{role:"cell",class:u},d("b",{},h&&c[a]===0?"0":_(c[a])),d("i",{style:`--share: ${(100*c[a]||0).toFixed(1)}%`}))]}))}function ts({board:s,receiver:e},t){let{drawing:n}=s,[i,r]=[P(n,e),P(n,t)];if(i<0||r<0)return null;let o=(a,l,c,p)=>d("input",{value:String(p),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":re(n,a,l,c),"data-matrix":a,"data-id":l,"data-column":c});return[F("score",o("scores",e,t,n.scores[i][r])),F("values",n.values[r].map((a,l)=>o("values",t,l,a)))]}function ns({numbers:s,i:e,workings:t},n){let{mask:i,weights:r,values:o}=s.sides[n];if(!t[n].output)return ss(s,o);let a=e*s.ids.length,l=o.map((h,u)=>u).filter(h=>i[a+h]),c=Math.max(1,Math.floor(Qn/o[0].length)),p=l.length<=c?l:l.toSorted((h,u)=>r[a+u]-r[a+h]).slice(0,Math.ceil(c/2.7)),f=p.map(h=>`${_(r[a+h])}\xB7${X(o[h],C)}`);return p.length<l.length&&f.push(`${l.length-p.length} more`),[f.length?f.map((h,u)=>[d("span",{},u?`+ ${h}`:h)," "]):"no terms ",d("b",{},`= ${X(t[n].output)}`)]}var ss=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${X(t,C)}`).join(" + ")} = ?`;function nn({board:s,numbers:e,workings:t}){let n=t.flatMap(({shift:l},c)=>l?[`${C(l)} in the ${s.display.headings[c].title}`]:[]),{results:i,confirmed:r,scene:o}=s.display,a=i.localGap?i.localGap.toExponential(0).replace("-","\u2212"):"0";return[n.length>0&&d("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${n.join(", ")}) comes off first. That changes no weight. `),i.localGap!==null&&!o.quiz.on&&d("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",d("b",{},r?a:"\u2026"),". "),d("span",{},"Printed numbers are rounded, so their sums can be off in the last digit.",!e.typed&&" Pick a score to see how it arises.")]}function sn({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:i}){let[r,o]=[t,n].map(a=>A(s,a));return[d("header",{},d("h3",{},`How receiver ${r} scores sender ${o}`),w("close","Close")),i.map((a,l)=>d("dl",{},d("dt.title",{},i.length>1?e[l].title:"Both sides"),d("dd.formula",{},B(e[l].rule)),a.map(([c,p])=>[d("dt",{},B(c)),d("dd",{},p)])))]}var Pe=class{#e=null;#t=[];constructor(e,t){this.board=e,this.element=t,b(t,d("p.sentence",{"aria-live":"polite"}),d("div.scroller"),d("div.origin"),d("p.footnotes")),this.scroller=y(t,".scroller"),this.#r()}draw(){let{board:e,element:t}=this,{numbers:n,origin:i,confirmed:r,results:o}=e.display,{selected:a,view:l}=e.scene,c=n?.ids.indexOf(a??-1)??-1,p=n&&a!==null&&c>=0?{board:e,numbers:n,receiver:a,i:c,workings:yt(n,c)}:null,f=[n,a,l.score_open&&l.sender,e.may("numbers")];f.some((m,x)=>m!==this.#t[x])&&this.#n(p),this.#t=f,this.#s(),b(y(t,".footnotes"),p&&nn(p));let h=y(t,".origin"),u=!h.firstChild;h.classList.toggle("outdated",l.score_open&&!i),(i||!l.score_open||r&&!o.origin)&&b(h,i&&sn(e,i)),u&&h.firstChild&&h.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board;this.scroller.querySelector(".lit")?.classList.remove("lit"),e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`)?.classList.add("lit")}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:i,names:r}=e.numbers;t.setProperty("--channels",String(i[0].values[0].length)),t.setProperty("--name",String(Math.min(14,Math.max(...r.map(o=>o.length)))))}b(this.scroller,e&&tn(e))}}#s(){let{display:e,scene:t,connection:n}=this.board,i=y(this.element,".sentence"),r=t.selected===null?"Add a node, or open an example, to see its attention step by step.":e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);r&&(i.dataset.last=r),i.hidden=!r&&!n,b(i,r)}#i(e){let t=I(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#r(){let{board:e,element:t}=this,n=o=>I(o,"input"),i=o=>o.dataset.matrix;function r(o){let a=n(o);!a||a.value===a.defaultValue||(Me(e,i(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",o=>{o.pointerType==="mouse"&&e.point(this.#i(o))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",o=>{let[a,l]=[this.#i(o),I(o,"[data-action]")?.dataset.action],{view:c}=e.scene,p=c.score_open&&c.sender===a?.sender;l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!p:c.score_open)}),t.addEventListener("mousedown",o=>{let a=n(o);!a||a.matches(":focus")||(o.preventDefault(),a.focus())}),t.addEventListener("focusin",o=>n(o)?.select()),t.addEventListener("focusout",r),t.addEventListener("keydown",o=>{let a=n(o);a&&o.key==="Escape"&&(a.value=a.defaultValue),o.key==="Enter"&&r(o)}),t.addEventListener("paste",o=>{let[a,l]=[n(o),oe(o)];!a||l===null||(o.preventDefault(),ae(e,i(a),l))})}};var is="gatviz.scene.1",on="gatviz.last.2",rs=3e4,an=s=>s===null?"gatviz.scene.2":`gatviz.scratch.2.${s}`,rn=new WeakMap;function ln(s,e,t){let{scene:n,past:i,link:r}=t,o=rn.get(t);if(o===n)return!0;let a=rs,l=i.findLastIndex(({drawing:c})=>(a-=700+c.nodes.length**2)<0);try{let c={scene:n,link:r,past:i.slice(l+1)};s.tab().setItem(an(e),JSON.stringify(c));let p=o&&!$([o.drawing,o.settings],[n.drawing,n.settings]);return e===null&&p&&s.lasting().setItem(on,JSON.stringify(n)),rn.set(t,n),!0}catch{return!1}}function dn(s,e,t){try{let n=s.tab().getItem(an(e));if(n===null&&e!==null)return null;let{scene:i,past:r,link:o}=n===null?os(JSON.parse(s.tab().getItem(is)??"")):JSON.parse(n),[a,...l]=[i,...r].map(c=>hn(c,t));return new ee(a,l,s.reloaded?o:null)}catch{return null}}function cn(s,e){try{return hn(JSON.parse(s.lasting().getItem(on)??""),e)}catch{return null}}function os({present:s,past:e,link:t}){let n=s.settings,[i,...r]=[s,...e.toReversed()].map(o=>{n={...n,...o.settings};let{head:a,stage:l,quiz:c,revealed_stages:p,revealed_rows:f,...h}=n;return{...o,settings:h,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:c,revealed_stages:p,revealed_rows:f}}))}});return{scene:i,past:r.toReversed(),link:t??null}}function hn(s,e){let{nodes:t,edges:n,scores:i,values:r}=s.drawing,o=new Set(t.map(u=>u.id)),a=(u,m)=>u.length===t.length&&u.every(x=>x.length===m&&x.every(Number.isFinite)),l=t.every(({name:u,x:m,y:x})=>typeof u=="string"&&Number.isFinite(m+x))&&n.every(([u,m])=>o.has(u)&&o.has(m))&&a(i,t.length)&&a(r,r[0]?.length),p=["drawing","settings","view","quiz"].map(u=>[u,{...e[u],...s[u]}]),f={...e,...s,...Object.fromEntries(p)},h=["scores","masked","weights","difference"].includes(f.view.stage);if(!l||!h||!Array.isArray(f.quiz.revealed_rows))throw new TypeError("not a scene");return f}var Re=class{base=null;inFlight=null;#e=[];#t=!1;#n="";#s=0;#i=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request;return this.#t||this.#e.length>t||!$(e?.scene??this.base,this.store.scene)}get settled(){return!this.inFlight&&!this.behind}ask(e){this.#e.push(e)}probe(){this.#t||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;let{scene:t}=this.store,n={session:this.#n,epoch:this.#s,revision:this.#i+1,changes:ge(this.base,t),request:this.#e[0]??null,holding:e};return this.#t=!1,this.inFlight={message:n,scene:t},n}receive(e){let[t,n,i]=[this.inFlight,e.session!==this.#n,e.epoch>this.#s],r=e.link!==null&&e.link===this.store.link;if([this.#n,this.#s]=[e.session,e.epoch],this.#i=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#r(e,r),reply:null};let o=t!==null&&e.acknowledged>=t.message.revision;(o||i)&&(this.inFlight=null),o&&(this.base=t.scene);let a=o&&t.message.request;return a&&i&&!$(t.scene.drawing,this.store.scene.drawing)?(this.base=e.scene,{replaced:!1,reply:null}):(a&&this.#e.shift(),i&&this.#a(e),{replaced:i,reply:o?e.reply:null})}#r(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#a(e),!n}#a({scene:e,undoable:t}){if(!e)return;let{store:n,base:i}=this;t?n.change(i?kt(i,n.scene,e):e):n.reset(e),this.base=e}};var pn=`/* The board's frame: where the panels go, and what they have in common. */
.board {
  --line: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --tint: color-mix(in srgb, var(--accent) 10%, var(--paper));
  --lit: color-mix(in srgb, #ffc400 26%, var(--paper));
  --above: 360px; /* all of the first screen that is not the top row of panels */
  --row: clamp(300px, 100vh - var(--above) - var(--quiz-bar, 0px), 560px);
  display: grid;
  grid-template:
    "note note note" "graph gat transformer" var(--row)
    "worked worked worked" / 1fr 1fr 1fr;
  gap: 6px 8px;
  color: var(--ink);
  font: 15px/1.3 var(--font);
  font-variant-numeric: tabular-nums;
}
.board[data-mode="random"] {
  --above: 392px;
}
.board[data-quiz="true"] {
  --quiz-bar: 50px;
}
.board[data-size="medium"] {
  --row: clamp(440px, 34vw, 640px);
  grid-template-columns: minmax(390px, 0.9fr) repeat(2, minmax(0, 1fr));
}
.board[data-size="large"] {
  grid-template:
    "note note" "gat transformer" min(47vw, 100vh - 130px)
    "graph graph" 560px "worked worked" / 1fr 1fr;
}
.board[data-room="middling"] {
  font-size: 14px;
  --above: 410px;
}
.board[data-room="middling"][data-size="medium"] {
  grid-template-columns: 1fr 1fr 1fr;
}
.board[data-room="tablet"]:not([data-size="large"]) {
  grid-template: "note note" "graph graph" 280px "gat transformer" 350px "worked worked" / 1fr 1fr;
}
.board[data-room="tablet"][data-size="medium"] {
  grid-template-rows: auto 400px 50vw auto;
}
.board[data-room="narrow"][data-size] {
  grid-template: "note" "graph" 380px "gat" var(--row) "transformer" var(--row) "worked" / minmax(
      0,
      1fr
    );
  --row: calc(min(62vw, 340px) + 130px);
}
.board[data-room="narrow"]:not([data-size="small"]) {
  --row: calc(min(84vw, 480px) + 120px);
}
@media (min-width: 1700px) {
  .board {
    font-size: 17px;
  }
  .board[data-room="wide"] {
    --above: 470px;
  }
  .board[data-room="wide"][data-size="large"] {
    grid-template: "note note note" "graph gat transformer" 700px "worked worked worked" / 1fr 1fr 1fr;
  }
}

.board.board[data-panels="graph"][data-room][data-size] {
  grid-template: "note" "graph" 440px / minmax(0, 1fr);
  font-size: 14px;
}
.board.board[data-panels="graph worked"][data-room][data-size] {
  grid-template: "note" "graph" 290px "worked" / minmax(0, 1fr);
}
[data-panels="graph worked"] .graph .stage {
  width: min(100%, 420px);
  align-self: center;
}
.board:not([data-panels~="graph"]) .graph,
.board:not([data-panels~="heatmaps"]) .heatmap,
.board:not([data-panels~="worked"]) .worked {
  display: none;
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

.graph {
  grid-area: graph;
}
.side-0 {
  grid-area: gat;
}
.side-1 {
  grid-area: transformer;
}
.worked {
  grid-area: worked;
}

.panel {
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 6px 10px;
  border: 1px solid var(--line);
  border-radius: 9px;
}
.stage {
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
.late[data-state="waiting"] :is(.plot, .attention, .scroller) {
  opacity: 0.45;
}
`;var un=`.graph header,
.graph .picked {
  display: flex;
  align-items: center;
  gap: 4px;
}
.graph header {
  flex-wrap: wrap;
  min-height: 1.6em;
}
.board:not([data-room="wide"]) .graph header button {
  font-size: 0.86em;
}
.graph h2,
.graph .key {
  flex: 1;
}
.graph footer {
  flex: none;
  display: flex;
  flex-direction: column;
  justify-content: end;
  height: 2.9em;
}
@media (pointer: coarse) {
  .graph footer {
    min-height: 52px;
  }
}
.graph .key,
.graph .hint {
  font-size: 0.85em;
  color: var(--muted);
  white-space: nowrap;
  overflow: hidden;
  text-overflow: ellipsis;
}
.graph .key i {
  display: inline-block;
  width: 14px;
  margin-right: 4px;
  vertical-align: middle;
}
.graph .key .solid {
  border-top: 3px solid var(--accent);
}
.graph .key .dashed {
  border-top: 2px dashed var(--muted);
}
.graph .key span {
  margin-right: 4px;
  white-space: nowrap;
}
.board:not([data-room="wide"]) .graph .key {
  white-space: normal;
  line-height: 1.1;
}
.board:not([data-room="wide"]) .graph footer {
  height: 3.3em;
}
.board:not([data-room="wide"]) .graph header {
  gap: 3px;
}
.board:not([data-room="wide"]) .graph header button {
  padding-inline: 4px;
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
.attention .gat {
  color: var(--accent);
}
.attention .transformer-only {
  color: var(--muted);
}
.weight.transformer-only .line {
  stroke-dasharray: 4 4;
}
svg .weight-label {
  fill: currentColor;
  font-size: 0.92em;
}
.weight-label.gat {
  font-weight: 600;
}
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
.lit-node circle {
  fill: none;
  stroke: #f5b400;
  stroke-opacity: 0.6;
  stroke-width: 7;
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
.graph .below {
  font-size: 12px;
}
`;var mn=`.heatmap header p {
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
  font-size: 13px;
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
`;var fn=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
.top {
  grid-area: note;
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
  gap: 0;
  padding: 4px;
}
.toolbar [role="menuitem"] {
  text-align: left;
  border-color: transparent;
}
.toolbar [role="menuitem"]:hover:enabled {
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
`;var gn=`.worked {
  gap: 5px;
  --given: calc(5.8em + max(3.6em, var(--name) * 0.6em) + min(var(--channels), 4) * 4.3em);
}
[data-mode="random"] .worked {
  --given: 12em;
}
.scroller {
  overflow: auto;
  max-height: 25em;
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
  grid-template-columns: var(--given) repeat(2, minmax(0, 1fr));
}
.line.lit {
  background: var(--lit);
}
.body .line {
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
  background: linear-gradient(90deg, var(--accent) var(--share), var(--tint) 0);
}
.line .side > .weight[role="columnheader"] {
  gap: 0;
}
.columns .weight::before {
  content: "";
  width: 1.7em;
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
  width: calc(min(var(--channels), 4) * 4.3em);
}
[data-mode="typed"] .foot .given .name {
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
.board:not([data-room="wide"]) :is(.weight i, .wordy),
.board:not([data-room="wide"]) .columns .weight::before {
  display: none;
}
.board:not([data-room="wide"]) .line .side > .weight {
  flex-grow: 1;
  justify-content: end;
  padding-left: 0;
}
.board:not([data-room="wide"]) .side .weight b {
  width: auto;
}
[data-room="narrow"] .worked {
  font-size: 0.88em;
  padding-inline: 6px;
}
[data-room="narrow"] .line {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
[data-room="narrow"] .line > div {
  padding-inline: 4px;
  gap: 3px;
}
[data-room="narrow"] .line .given {
  grid-column: 1 / -1;
}
[data-room="narrow"] .line .given .name {
  text-align: left;
}
[data-room="narrow"] .columns .given {
  display: none;
}
[data-room="narrow"] .body .given .name {
  flex: none;
  max-width: 40%;
}
[data-room="narrow"] .body .given {
  background: color-mix(in srgb, var(--line) 45%, transparent);
}
[data-room="narrow"] .body .given > span {
  width: auto;
}
[data-room="narrow"] .body .given .values {
  flex: 0 1 auto;
  align-items: center;
}
[data-room="narrow"] .body .given > span::before {
  margin-inline: 4px;
  font-weight: 400;
  color: var(--muted);
}
[data-room="narrow"] .body .given .name::before {
  content: "sender";
  margin-left: 0;
}
[data-room="narrow"] .body .given .score::before {
  content: "score";
}
[data-room="narrow"] .body .given .values::before {
  content: "value";
}
[data-room="narrow"] .line .given + .side {
  border-left: 0;
}
[data-room="narrow"] .body .line {
  border-top: 1px solid var(--line);
  contain-intrinsic-size: auto 3.5em;
}
[data-room="narrow"] .table :is(.head, .foot) {
  position: static;
}
[data-room="narrow"][data-mode="random"] .side .masked {
  display: none;
}
.board[data-room="narrow"] .scroller {
  max-height: none;
}
.board[data-room="narrow"] .body {
  max-height: 30em;
  overflow: auto;
}
`;var xn=`/* For the back row: the heatmaps take the whole width, and all that is not a number or a name goes. */
.board.board.board[data-presenting="true"][data-room][data-size] {
  position: fixed;
  inset: 0;
  z-index: 999999;
  padding: 6px;
  visibility: visible;
  background: var(--paper);
  font-size: min(1.62vw, 2.55vh);
  grid-template:
    "gat gat transformer transformer" minmax(0, 1.15fr)
    "graph worked worked worked" minmax(0, 1fr) / 28fr 22fr 25fr 25fr;
}
/* With more nodes the heatmaps need the height too, and only the worked row's sentence stays. */
.board.board.board[data-presenting="true"][data-room][data-size][data-few="false"] {
  grid-template: "graph gat transformer" minmax(0, 1fr) "worked worked worked" / 22fr 39fr 39fr;
}
[data-presenting="true"][data-few="false"] :is(.scroller, .origin, .footnotes) {
  display: none;
}
[data-presenting="true"][data-few="false"] .top {
  grid-area: graph;
  align-self: end;
}
[data-presenting="true"] .top {
  grid-area: transformer;
  z-index: 1;
  justify-self: end;
  align-self: start;
  margin: 8px;
  font-size: 14px;
}
[data-presenting="true"]
  :is(.toolbar, .quiz, .keys, .note, .footnotes > :not(.shift), .graph footer, .graph h2) {
  display: none;
}
[data-presenting="true"] .graph header {
  font-size: 14px;
}
[data-presenting="true"][data-room] .bar > button:not(.keys) {
  display: block;
}
[data-presenting="true"] .worked {
  min-height: 0;
  overflow: auto;
}
[data-presenting="true"] .scroller {
  max-height: none;
}
[data-presenting="true"] .line > div {
  min-height: 1.45em;
}
[data-presenting="true"] .body .line {
  contain-intrinsic-size: auto 1.45em;
}
[data-presenting="true"] :is(.weight i, .wordy) {
  display: none;
}
[data-presenting="true"] .line .side > .weight {
  flex-grow: 1;
  justify-content: end;
}
[data-presenting="true"] .given input {
  padding-block: 0;
  border-color: transparent;
}
[data-presenting="true"] .plot .axis {
  font-size: max(13px, 0.7em);
}
`;var wn=[pn,fn,un,mn,gn,xn].join("");var us=200;function Ce(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),i,r={update:o=>(i??=new st(n,e,o,t.signal)).receive(o),refresh:()=>i?.refresh(),probe:()=>i?.probe()};return e.listen(r,t.signal),()=>t.abort()}var st=class{pointed=null;presenting=!1;unlocked=!1;saved=!0;#e=0;constructor(e,t,n,i){let{status:r,constants:o}=n;this.host=t,this.signal=i,this.scratch=r.scratch,this.constants=o,this.palette=o.palettes.light,this.sync=t.open.get(r.scratch)??this.#r(n),this.store=this.sync.store,this.display=new we(n,this.store.scene),this.connection=t.server&&new ue(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board",b(this.root,d("style",{},wn),d("div.top",{},d("div.toolbar"),d("div.quiz"),d("div.bar")),d("section.panel.graph",{"aria-label":"Graph"}),d("section.panel.heatmap.side-0",{"aria-label":"GAT"}),d("section.panel.heatmap.side-1",{"aria-label":"Transformer"}),d("section.panel.worked",{"aria-label":"The selected node, step by step"}),d("div.messages"));let a=l=>y(this.root,l);this.fit=new ye(this.root,()=>this.draw()),this.toolbar=new _e(this,a(".toolbar")),this.quizBar=new Oe(this,a(".quiz")),this.notes=new Te(this,a(".bar"),a(".messages")),this.panels={graph:[new Ee(this,a(".graph"))],heatmaps:[0,1].map(l=>new ze(this,a(`.heatmap.side-${l}`),l)),worked:[new Pe(this,a(".worked"))]},!this.sync.restored&&t.storage&&r.scratch===null&&r.link===null&&this.notes.offer(cn(t.storage,o.blank)),this.fit.watch(this.root.querySelectorAll(".stage")),$t(this),i.addEventListener("abort",()=>this.#a())}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&(this.presenting||this.quizzing)}get quizzing(){return this.page.whole&&this.scene.quiz.on}get#t(){let e=this.page.panels.flatMap(t=>this.panels[t]);return[this.toolbar,this.quizBar,this.notes,...e]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{replaced:t,reply:n}=this.sync.receive(e.status);this.display.receive(e,this.sync.base),t&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),e.results.sourceKey!==this.display.holding&&this.sync.probe(),n?.kind==="problem"?this.notes.complain(n.text):n&&this.quizBar.judge(n,this.sync.base),this.#s(),this.refresh(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}change(e,t){this.store.change(e,t),this.#n()}edit(e,t,n){e!==this.drawing&&(this.notes.complain(""),this.notes.say(t),this.change({...this.scene,drawing:e},n))}select(e,t=null,n=this.scene.view.score_open&&t!==null){let i={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:i})}restore(e){if(!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.store.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#n()}ask(e,t=""){this.connection&&(this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#n())}probe(){this.sync.probe(),this.#n()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#t)t.light?.()}}present(e){Object.assign(this,{presenting:e,unlocked:!1}),this.host.onPresent?.(e),this.draw()}dismiss(){return this.#t.some(e=>e.dismiss?.())}refresh(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,i=e?"dark":"light";if(n.colorScheme!==i){n.colorScheme=i,this.palette=this.constants.palettes[i];for(let[r,o]of Object.entries({...t,...this.palette}))n.setProperty(`--${r}`,o)}this.#n()}draw(){let{display:e,page:t,drawing:n}=this;this.unlocked&&=this.lockable,e.follow(this.scene),this.fit.arrange(n.nodes.length,{presenting:this.presenting,few:n.nodes.length<=4,quiz:this.quizzing,panels:t.panels.join(" "),mode:e.numbers?.typed===!1?"random":"typed"});for(let i of this.#t)i.draw();this.#i()}#n(){let{storage:e}=this.host;e&&(this.saved=ln(e,this.scratch,this.store)),this.draw(),this.sync.behind&&Et(()=>this.#s())}#s(){this.signal.aborted||this.connection?.flush(this.display.holding)}#i(){let{dataset:e,classList:t}=this.root,n=!this.connection||this.sync.settled,i=this.display.waiting?"waiting":n?"settled":"sending";e.state!==i&&(e.state=i),i!=="settled"?this.#e||=setTimeout(()=>t.add("late"),us):this.#e&&(clearTimeout(this.#e),this.#e=0,t.remove("late"))}#r({status:e,constants:{blank:t}}){let{storage:n,open:i}=this.host,r=n&&dn(n,e.scratch,t),o=new Re(r??new ee(e.scene??t),!!r);return i.set(e.scratch,o),o}#a(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),clearTimeout(this.#e),this.root.remove()}};function bn(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,i){t.addEventListener("change",n.refresh,{signal:i}),n.update(e)},open:new Map,theme:()=>({dark:t.matches,...t.matches?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"system-ui, sans-serif"}),keys:s}}var[De,ms]=["data-test-connection-state","data-test-script-state"],fs=3e3,yn=new Map,pe=new WeakMap,it=()=>{};function vn({setStateValue:s}){it=()=>s("wake",Math.random())}function kn(s){let e=s.parentElement;if(!pe.has(e)){let t=e.appendChild(document.createElement("div")),n=new rt(t,s);pe.set(e,{host:n,unmount:Ce(t,n)})}return pe.get(e)?.host.deliver(s),()=>{e.isConnected||(pe.get(e)?.unmount(),pe.delete(e))}}var rt=class{open=yn;keys=document;server=this;storage={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:gs()};#e=document.querySelector(`[${De}]`);#t=null;#n=null;#s;#i=0;constructor(e,t){this.element=e,this.component=t,e.style.color="var(--st-text-color)"}get online(){return(this.#e?.getAttribute(De)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=JSON.parse(new TextDecoder().decode(e.data));this.#t?.update(t),this.#s=yn.get(t.status.scratch)}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&it(),50);let i=this.#n;this.#n=null,i?.click()}listen(e,t){this.#t=e;let n=new MutationObserver(i=>{clearTimeout(this.#i),i.some(({attributeName:r})=>r===De)&&(this.online&&it(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[De,ms]}),document.addEventListener("click",i=>this.#r(i),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#i)})}theme(){return{dark:!te(getComputedStyle(this.element).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#r(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#i),this.#i=setTimeout(()=>this.#t?.probe(),fs),t.matches("button")&&e.isTrusted&&this.#s?.behind&&(this.#n=t,e.preventDefault(),e.stopPropagation()))}};function gs(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return Tn(xs);})();

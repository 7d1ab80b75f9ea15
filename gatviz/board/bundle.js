// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var kt=Object.defineProperty;var Rn=Object.getOwnPropertyDescriptor;var Cn=Object.getOwnPropertyNames;var Dn=Object.prototype.hasOwnProperty;var In=(n,e)=>{for(var t in e)kt(n,t,{get:e[t],enumerable:!0})},Fn=(n,e,t,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of Cn(e))!Dn.call(n,i)&&i!==t&&kt(n,i,{get:()=>e[i],enumerable:!(s=Rn(e,i))||s.enumerable});return n};var Wn=n=>Fn(kt({},"__esModule",{value:!0}),n);var Ii={};In(Ii,{connectWake:()=>Nn,mount:()=>bt,pageHost:()=>Tn,showInStreamlit:()=>Ln});var We=class{stalled=!1;#e=null;#t=0;#s=0;constructor(e,t,s){this.server=e,this.sync=t,this.onStall=s}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#e&&(this.stop(),this.#e=t,t&&(this.#n(t,!1,1500),this.#s=setTimeout(()=>{this.stalled=!0,this.onStall()},7e3)))}stop(){this.stalled=!1,clearTimeout(this.#t),clearTimeout(this.#s)}#n(e,t,s){this.server.online&&this.server.send(e,t);let i=Math.min(2*s,6e3);this.#t=setTimeout(()=>this.#n(e,!0,i),s)}};var Qt=[-3,11];function Xt(n,{edges:e,directed:t},s){let[i,o]=[n.length,new Map(n.map((a,l)=>[a,l]))],r=new Uint8Array(i*i);for(let[a,l]of e){let[d,h]=[o.get(a),o.get(l)];h===void 0||d===void 0||(r[h*i+d]=1,t||(r[d*i+h]=1))}if(s)for(let a=0;a<i;a++)r[a*i+a]=1;return r}function es(n,e){let t=new Uint8Array(n*n);for(let s=0;s<n;s++)t.fill(1,s*n,s*n+(e?s+1:n));return t}function ts(n,e,t){let s=t?Math.sqrt(e[0].length):1,i=n.map(o=>e.map(r=>o.reduce((a,l,d)=>a+l/s*r[d],0)));return Float64Array.from(i.flat())}function ss(n,e,t){let s=e.length,i=new Float64Array(s*s),o=e.map((r,a)=>{let[l,d]=[j(n,a,s),j(t,a,s)],{exps:h,sum:p}=os(l,d,is(l,d)),u=e[0].map(()=>0);for(let f=0;f<s;f++){if(!d[f])continue;let m=i[a*s+f]=h[f]/p;for(let g=0;g<u.length;g++)u[g]+=m*e[f][g]}return u});return{weights:i,outputs:o}}function ns(n,e){let t=is(n,e),s=Number.isFinite(t)&&(t<Qt[0]||t>Qt[1])?t:0;return{shift:s,...os(n,e,s)}}var j=(n,e,t)=>n.subarray(e*t,(e+1)*t);function is(n,e){let t=-1/0;for(let s=0;s<n.length;s++)e[s]&&n[s]>t&&(t=n[s]);return t}function os(n,e,t){let s=new Float64Array(n.length),i=0;for(let o=0;o<n.length;o++)e[o]&&(i+=s[o]=Math.exp(n[o]-t));return{exps:s,sum:i}}var Kn=n=>[1,3,5].map(e=>parseInt(n.slice(e,e+2),16));function Mt(n,{top:e,gamma:t}){let[s,i,o]=[n.zero,n.positive,n.negative].map(Kn),r=ze(s)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return r;let l=Math.min(1,Math.abs(a)/e)**t,d=a<0?o:i;return s.map((h,p)=>h+(d[p]-h)*l)}}function ze(n){let e=typeof n=="string"?(n.match(/[\d.]+/g)??[]).map(Number):n,[t,s,i]=e.map(o=>((o/255+.055)/1.055)**2.4);return .2126*t+.7152*s+.0722*i<.179}function St(n,e,t,s){let i=new ImageData(e,t);for(let o=0;o<e*t;o++){let r=s(o);r&&(i.data.set(r,4*o),i.data[4*o+3]=255)}Object.assign(n,{width:e,height:t}),n.getContext("2d")?.putImageData(i,0,0)}function rs(n){let e=0;for(let t of n)for(let s=0;s<t.length;s++)Math.abs(t[s])>e&&(e=Math.abs(t[s]));return e}var Et=n=>({top:Math.max(.01,rs(n)),gamma:1,signed:!0});function as(n,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(rs(n)*100)/100||1,[s,i]=[1/e/t,.22],o=s<i?Math.log(i)/Math.log(s):1;return{top:t,gamma:o,signed:!1}}var I={scores:0,mask:1,exp:2,weights:3,output:4},Ke=(n,e)=>n.on&&!n.revealed_rows.includes(e)?n.revealed_stages:I.output,Ae=(n,e)=>({...n,quiz:{...n.quiz,...e}});function $t(n){let e=n.drawing.nodes.map(o=>o.id),t=e.indexOf(n.selected??-1),s=n.quiz.revealed_rows.filter(o=>e.includes(o)),i=[...e.slice(t),...e.slice(0,t)].find(o=>!s.includes(o));return i===void 0?n:{...Ae(n,{revealed_rows:[...s,i]}),selected:i}}function Te(n){let{by_row:e,revealed_stages:t}=n.quiz;return e?$t(n):Ae(n,{revealed_stages:Math.min(t+1,I.output)})}function Oe(n){let{by_row:e,revealed_stages:t,revealed_rows:s}=n.quiz;if(!s.length||!e&&t)return Ae(n,{revealed_stages:Math.max(t-1,0)});let i=s.slice(0,-1);return{...Ae(n,{revealed_rows:i}),selected:i.at(-1)??n.selected}}var we=n=>Ae(n,{revealed_stages:0,revealed_rows:[]});function ls({nodes:n,scores:e,queries:t,keys:s,values:i},{mode:o,scaled:r}){let a=n.map(d=>d.id);if(o==="vectors"){let d={rule:"dot",queries:t,keys:s,scaled:r};return{ids:a,sides:[{scores:ts(t,s,r),values:i,scoring:d}]}}let l=new Float64Array(n.length**2);return e.forEach((d,h)=>l.set(d,h*n.length)),{ids:a,sides:[{scores:l,values:i,scoring:{rule:"typed"}}]}}function zt(n){let e=atob(n),t=new Uint8Array(e.length);for(let s=0;s<e.length;s++)t[s]=e.charCodeAt(s);return new Float64Array(t.buffer)}function ds({drawing:n,settings:e,view:{stage:t},quiz:s},i){let o=n.nodes.filter(m=>i.ids.includes(m.id));if(!o.length)return null;let[r,a]=[o.map(m=>m.id),o.length],l=r.map(m=>Ke(s,m)),d=[Xt(r,n,e.self_loops),es(a,e.causal)],h=Hn(i,r),p=d.map((m,g)=>{let{scores:b,values:x,scoring:w}=h[g]??h[0];return Vn({scores:b,values:x,scoring:w,mask:m,...ss(b,x,m)},l)}),u=p.map((m,g)=>({...m,...Un(t,m,p[1-g],l)})),f=u.map(m=>m.cells);return{ids:r,names:o.map(m=>m.name),stage:t,typed:e.mode!=="random",shared:h.length===1,sides:u,revealed:l,scale:t==="weights"?as(f,a):Et(f),outputTop:Et(u.flatMap(m=>m.beside.map(g=>g??[]))).top}}function cs({sides:n,ids:e,revealed:t},s){return n.map(i=>{let[o,r]=[i.scores,i.weights].map(h=>j(h,s,e.length)),{shift:a,exps:l,sum:d}=ns(o,j(i.mask,s,e.length));return{scores:[...o],...t[s]>=I.exp?{shift:a,exps:[...l],sum:d}:{shift:null,exps:null,sum:null},total:t[s]>=I.weights?r.reduce((h,p)=>h+p):null,output:i.outputs[s]}})}function Hn(n,e){if(String(n.ids)===String(e))return n.sides;let[t,s]=[e.map(o=>n.ids.indexOf(o)),n.ids.length],i=o=>Object.assign({},o,...Object.entries(o).map(([r,a])=>Array.isArray(a)&&{[r]:t.map(l=>a[l])}));return n.sides.map(({scores:o,values:r,scoring:a})=>({scoring:i(a),scores:Float64Array.from(t.flatMap(l=>t.map(d=>o[l*s+d]))),values:t.map(l=>r[l])}))}function Vn(n,e){return e.forEach((t,s)=>{t<I.mask&&j(n.mask,s,e.length).fill(1),t<I.weights&&j(n.weights,s,e.length).fill(NaN),t<I.output&&(n.outputs[s]=null)}),n}function Un(n,e,t,s){if(n==="difference")return{cells:e.weights.map((r,a)=>r-t.weights[a]),beside:e.outputs.map((r,a)=>r&&r.map((l,d)=>l-(t.outputs[a]?.[d]??0)))};if(n!=="masked")return{cells:e[n],beside:e.outputs};let i=r=>s[Math.floor(r/s.length)]<I.mask;return{cells:e.scores.map((r,a)=>i(a)?NaN:e.mask[a]?r:0),beside:e.outputs}}var He=n=>typeof n=="object"&&n!==null;function P(n,e){return n===e?!0:Array.isArray(n)&&Array.isArray(e)?n.length===e.length&&n.every((t,s)=>P(t,e[s])):He(n)&&He(e)&&hs(n,e)&&Object.keys(n).every(t=>P(n[t],e[t]))}var hs=(n,e)=>Object.keys(n).length===Object.keys(e).length&&Object.keys(n).every(t=>t in e);function Ve(n,e,t=[]){if(n===e)return[];let s=[{path:t,value:e}];if(Array.isArray(n)&&Array.isArray(e)){if(n.length!==e.length)return[Bn(n,e,t)];let i=e.flatMap((o,r)=>o===n[r]?[]:Ve(n[r],o,[...t,r]));return i.length>16?s:i}return!He(n)||!He(e)||!hs(n,e)?s:Object.keys(e).flatMap(i=>Ve(n[i],e[i],[...t,i]))}function Bn(n,e,t){let s=Math.min(n.length,e.length),[i,o]=[0,0];for(;i<s&&P(n[i],e[i]);)i++;for(;i+o<s&&P(n.at(-1-o),e.at(-1-o));)o++;let r=e.slice(i,e.length-o);return{path:t,value:r,splice:[i,n.length-o-i]}}function ps(n,e,t){function s(i,o,r){let l=Object.keys({...o,...r}).map(d=>[d,P(i[d],r[d])?o[d]:r[d]]);return Object.fromEntries(l.filter(([,d])=>d!==void 0))}return{...s(n,e,t),settings:s(n.settings,e.settings,t.settings),view:s(n.view,e.view,t.view),quiz:s(n.quiz,e.quiz,t.quiz),controls:s(n.controls,e.controls,t.controls)}}var Q=(n,e)=>({...n,...e,example:""}),V=(n,e)=>n.nodes.findIndex(t=>t.id===e),q=(n,e)=>n.nodes[V(n,e)]?.name??"",us=(n,e,t)=>([s,i])=>s===e&&i===t||!n.directed&&s===t&&i===e,te=(n,e,t)=>n.edges.some(us(n,e,t)),re=(n,e,t)=>`${q(n,e)} ${n.directed?"\u2192":"\u2013"} ${q(n,t)}`,Ue=(n,e,t)=>te(n,e,t)?n:Q(n,{edges:[...n.edges,[e,t]]});function ms(n,e,t){let s=us(n,e,t);return Q(n,{edges:n.edges.filter(i=>!s(i))})}function fs(n,e,t){let{nodes:s,scores:i,values:o}=n,r=Math.max(-1,...s.map(p=>p.id))+1,a=[(r%8+1)%3,Math.floor((r%8+1)/3)],l=r;for(;s.some(p=>p.name===String(l));)l+=1;let[d,h]=[n.queries,n.keys].map((p,u)=>p.length?[...p,p[0].map((f,m)=>t[r%t.length][u][m]??0)]:p);return Q(n,{queries:d,keys:h,nodes:[...s,{id:r,name:String(l),...e,features:[]}],scores:[...i.map(p=>[...p,0]),Array(s.length+1).fill(0)],values:[...o,(o[0]??a).map((p,u)=>a[u%2])]})}function gs(n,e){let t=V(n,e);return Q(n,{nodes:n.nodes.toSpliced(t,1),edges:n.edges.filter(s=>!s.includes(e)),scores:n.scores.toSpliced(t,1).map(s=>s.toSpliced(t,1)),values:n.values.toSpliced(t,1),queries:n.queries.toSpliced(t,1),keys:n.keys.toSpliced(t,1)})}var xs=(n,e,t)=>n.nodes.map(s=>s.id===e?{...s,...t}:s),At=(n,e,t)=>({...n,nodes:xs(n,e,t)}),ws=(n,e,t)=>Q(n,{nodes:xs(n,e,{name:t})});function Be(n,e,t,s,i){let o=n[e];return o[t][s]===i?n:Q(n,{[e]:o.with(t,o[t].with(s,i))})}var ys=(n,e,t,s)=>Q(n,{[e]:n[e].with(t,s)});function je(n,e){if(n.queries.length)return n;let[t,s]=[0,1].map(i=>n.nodes.map(({id:o})=>e[o%e.length][i]));return{...n,queries:t,keys:s}}function bs(n,e){let t=n.nodes.map(i=>i.id),s=t.flatMap((i,o)=>t.slice(0,o).map(r=>[r,i]));return{...n,edges:s,directed:e}}function vs(n){let e=n.edges.filter(([t,s])=>t===s);for(let{id:t}of n.nodes)for(let{id:s}of n.nodes)(n.directed?t!==s:t<s)&&e.push([t,s]);return e.length===n.edges.length?n:Q(n,{edges:e})}function ks(n){let e=n.edges.flatMap(([s,i])=>[[s,i],[i,s]]),t=[...new Map(e.map(s=>[String(s),s])).values()];return Q(n,{directed:!n.directed,edges:n.directed?t.filter(([s,i])=>s<=i):t})}var Ms=n=>Q(n,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],reading_order:!1});var jn={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},Gn=4,Tt=({drawing:n,settings:e,view:t})=>[{...n,example:"",nodes:n.nodes.map(s=>({...s,x:0,y:0}))},e,t.head],Ge=({drawing:n,settings:e,view:t})=>[{...e,self_loops:null,causal:null},n.parameters,t.head],Ot=(n,e)=>P(Tt(n),Tt(e)),Ye=class{numbers=null;waiting=!1;confirmed=!1;#e=null;#t=new Map;#s=[];#n;constructor({page:e,results:t,constants:s},i){this.#n=s.startingVectors,this.page=e,this.results=t,this.scene=i}get panels(){return this.page.panels??jn[this.scene.view.picture]}get sides(){return{both:[0,1],gat:[0],transformer:[1]}[this.scene.view.sides]}get holding(){let e=this.results.sourceKey;return e!==null&&this.#t.has(e)?e:null}receive({page:e,results:t},s){Object.assign(this,{page:e,results:t}),this.#e=s&&this.#o(s);let{sourceKey:i,source:o}=t;if(i===null||!o||this.#t.has(i))return;let r=o.sides.map(l=>({...l,scores:zt(l.scores)})),a=[...this.#t].slice(1-Gn);this.#t=new Map([...a,[i,{ids:o.ids,sides:r}]])}follow(e){let t=this.scene=this.#o(e),{drawing:s,settings:i,view:o,quiz:r}=t;this.confirmed=this.#e!==null&&Ot(this.#e,t);let a=i.mode!=="random",l=a?null:this.#i(),d=this.page.attention&&s.nodes.length>0;if(this.waiting=d&&!a&&s.nodes.some(({id:p})=>!l?.ids.includes(p)),d||([this.numbers,this.#s]=[null,[]]),!d||!(a||l))return;let h=[l,Tt(t),o.stage,r];h[0]===this.#s[0]&&P(h,this.#s)||(this.#s=h,this.numbers=ds(t,l??ls(je(s,this.#n),i)))}get headings(){let{settings:e,drawing:t}=this.scene,s=t.directed?"the nodes that point to it":"its neighbours",i=this.#e&&P(Ge(this.#e),Ge(this.scene)),[o,r]=[0,1].map(a=>i?this.results.rules[a]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${s}`,indexSet:"k \u2208 N(i)",...o},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...r}]}get example(){let{example:e}=this.results,{drawing:t,settings:s}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([i,o])=>s[i]===o)?e:null}isHidden(e){return Ke(this.scene.quiz,e)<I.output}sentence(e){return!this.confirmed||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:s}=this.scene,i=e?.receiver===t&&e.sender===s.sender;return s.score_open&&i&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=zt(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:s},i)=>{let o=1e-12*Math.max(1,...s.flat().map(Math.abs)),r=a=>(i*t.length+a)*s[0].length;return t.every((a,l)=>!a||a.every((d,h)=>Math.abs(d-e[r(l)+h])<=o))})}#i(){let[e,t]=[this.#e,this.#t.get(this.results.sourceKey??"")];if(!e||!t||!P(Ge(e),Ge(this.scene)))return null;let s=new Map(e.drawing.nodes.map(o=>[o.id,o.features??[]])),i=({id:o,features:r=[]})=>!P(r,s.get(o)??r);return this.scene.drawing.nodes.some(i)?null:t}#o(e){let{imposed:t,hidden:s}=this.page;return{...e,settings:{...e.settings,...t},quiz:s??e.quiz}}};function c(n,e={},...t){let[s,...i]=n.split(".");return e.class&&i.push(String(e.class)),{name:s,attributes:{...e,class:i.join(" ")||null},children:Nt(t)}}var U=n=>Object.keys(n).filter(e=>n[e]).join(" ");function Nt(n,e=[]){for(let t of n)Array.isArray(t)?Nt(t,e):t&&e.push(t);return e}var Ss=new WeakMap;function M(n,...e){Es(n,Nt(e))}function Es(n,e){let t=n.firstChild;for(let s of e){if(!t||t.localName!==(typeof s=="string"?void 0:s.name)){let i=Yn(n,s);t?t.replaceWith(i):n.append(i),t=i}typeof s!="string"?Jn(t,s):t.nodeValue!==s&&(t.nodeValue=s),t=t.nextSibling}for(;t;){let s=t;t=t.nextSibling,s.remove()}}function Yn(n,e){return typeof e=="string"?document.createTextNode(e):e.name!=="svg"&&!(n instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function Jn(n,{attributes:e,children:t}){let s=Ss.get(n)??{};for(let i in s)i in e||n.removeAttribute(i);for(let i in e){let o=e[i];o!==s[i]&&(o==null||o===!1?n.removeAttribute(i):n.setAttribute(i,o===!0?"":String(o)),n instanceof HTMLInputElement&&(i==="value"&&(n.value=String(o)),i==="checked"&&(n.checked=!!o)))}Ss.set(n,e),Es(n,t)}function S(n,e){let t=n.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var se=(n,e)=>n.target.closest(e);function X(n,e){let t=e.getBoundingClientRect();return{x:n.clientX-t.left,y:n.clientY-t.top}}var E=(n,e,t={})=>c("button",{type:"button","data-action":n,...t},e);function J(n,e){n.addEventListener("click",t=>{e[se(t,"[data-action]")?.dataset.action??""]?.()})}function Je(n,e,{label:t,text:s,typing:i,commit:o,onTab:r}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:s,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,n.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",d=>{d.stopPropagation(),l=d.key==="Escape";let h=d.key==="Tab"&&r;(l||h||d.key==="Enter"&&!d.isComposing)&&(d.preventDefault(),n.focus({preventScroll:!0}),h&&r(d.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),l||o(a.value)}),n.after(a),a.focus(),i||a.select(),a}function ne(){let n=[];return(e,t)=>{e.length===n.length&&e.every((s,i)=>s===n[i])||(n=e,t())}}function $s(n){let e=setTimeout(n,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(n)})}var Zn=[{name:"narrow",under:700},{name:"tablet",under:880},{name:"middling",under:1180}],Ze=class{due=!0;#e=0;#t=new Map;#s;constructor(e,t){this.root=e,this.#s=new ResizeObserver(()=>{this.#t.clear(),t()})}watch(e){for(let t of e)this.#s.observe(t)}stop(){this.#s.disconnect()}arrange(e,t){(this.due||!e)&&(this.#e=e),this.due=!1;let{root:s}=this,i={...t,size:this.#e<=8?"small":this.#e<=40?"medium":"large",room:Zn.find(({under:o})=>this.sizeOf(s).width<o)?.name??"wide"};Object.entries(i).every(([o,r])=>s.dataset[o]===String(r))||(Object.assign(s.dataset,i),s.style.setProperty("--across",String(t.across)),this.#t.clear())}sizeOf(e){let t=this.#t.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#t.set(e,t),t}};var Qn={PageDown:Te,ArrowRight:Te,PageUp:Oe,ArrowLeft:Oe};function zs(n){n.root.addEventListener("keydown",s=>{s.key.length===1&&!s.ctrlKey&&!s.metaKey&&s.stopPropagation()});function e(s){let i=s.composedPath()[0],o=i.matches("textarea, input:not([type=checkbox], [type=range])"),[r,a]=[s.key?.toLowerCase(),Qn[s.key]];if((s.ctrlKey||s.metaKey)&&(r==="z"||r==="y")){let d=n.root.contains(i)&&i.value===i.defaultValue;return o&&!d?!1:(n.restore(r==="y"||s.shiftKey?"future":"past"),!0)}if(r==="escape")return n.dismiss()?!0:!n.presenting||o?!1:(n.present(!1),!0);let l=o||i.matches("[role=application], [type=range], select");return!a||!n.quizzing||s.altKey||r.startsWith("arrow")&&l?!1:(n.change(a(n.scene)),!0)}function t(s){e(s)&&(s.preventDefault(),s.stopPropagation())}n.host.keys.addEventListener("keydown",t,{signal:n.signal,capture:!0})}var Xn=1e-6;function O(n,e=4){if(n===null||Number.isNaN(n))return"?";let t=(Math.abs(n)+Xn/10**e).toFixed(e);return n<0&&Number(t)!==0?`\u2212${t}`:t}var R=(n,e=4)=>O(n,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),pe=(n,e=O)=>n?`(${n.map(t=>e(t)).join(", ")})`:"?",ue=n=>`(${n.slice(0,3).map(e=>R(e,2)).join(", ")}${n.length>3?", \u2026":""})`;function _(n,e){let t=[...n];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):n}var ae=n=>n.split(/(_\w+|[A-Za-zα’]+)/).map(e=>e.startsWith("_")?c("sub",{},c("var",{},e.slice(1))):/^[A-Za-zα]$/.test(e)?c("var",{},e):e);function As(n,e){let t=n.trim(),s=t.replaceAll("\u2212","-").replace(",",".");return/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(s)?/^[+−-]?[1-9]\d{0,2},\d{3}$/.test(t)?`\u201C${t}\u201D could mean ${s} or ${s.replace(".","")}; type one of those`:Math.abs(Number(s))<=e?Number(s):`${_(t,20)} is beyond the limit of \xB1${e}`:t?`\u201C${_(t,20)}\u201D is not a number`:"the cell is empty"}var Lt=document.createElement("canvas").getContext("2d"),ye=new Map;function Ts(n){Lt&&(Lt.font=`600 100px ${n}`),ye.clear()}function G(n){return ye.size>5e3&&ye.clear(),ye.has(n)||ye.set(n,(Lt?.measureText(n).width??0)/100),ye.get(n)??0}function Qe(n,e){if(G(n)<=e)return n;for(let t=Math.min([...n].length-1,Math.ceil(3*e));t>=5;t--)if(G(_(n,t))<=e)return _(n,t);return null}var N=(n,e)=>Math.sqrt((n.x-e.x)**2+(n.y-e.y)**2),K=(n,e)=>Math.atan2(e.y-n.y,e.x-n.x),F=(n,e,t)=>({x:n.x+t*Math.cos(e),y:n.y+t*Math.sin(e)}),W=(n,e,t)=>({x:n.x+(e.x-n.x)*t,y:n.y+(e.y-n.y)*t}),C=(n,e,t)=>Math.max(e,Math.min(n,t));function _t(n,e,t){let s=(n.x-e.x)*(t.x-e.x)+(n.y-e.y)*(t.y-e.y);return N(n,W(e,t,C(s/N(e,t)**2||0,0,1)))}function le([n,e,t,s],i){let[o,r,a]=[W(n,e,i),W(e,t,i),W(t,s,i)];return W(W(o,r,i),W(r,a,i),i)}var ee=({x:n,y:e})=>`${Math.round(n*10)/10} ${Math.round(e*10)/10}`,D=(...n)=>`M${n.map(ee).join("L")}`,ve=([n,e,t,s])=>`M${ee(n)}C${ee(e)} ${ee(t)} ${ee(s)}`,de=(n,e,t)=>`${D(n,F(n,e+2.62,t),F(n,e-2.62,t))}Z`,be=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,s){let[i,o]=[e[0],1/0];for(let r of e){let a=C(r.x,t/2,this.room.width-t/2),l=C(r.y,s/2,this.room.height-s/2),d=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(a-h.x),u=(s+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(d+=p*u)}if(d<o&&([i,o]=[{x:a,y:l},d]),!d)break}return this.taken.push({...i,width:t,height:s}),{...i,clear:o<12}}};var Os=12,ei={queries:"query",keys:"key",values:"value"},Pt=({size:n})=>Math.max(13,Math.min(n.width/29,n.height/17));function Xe({origin:n,width:e,height:t},s){let i=D({x:0,y:n.y},{x:e,y:n.y})+D({x:n.x,y:0},{x:n.x,y:t}),o=n.x>e/2;return[c("path.axes",{d:i}),c("text.axis.end",{x:e-2,y:n.y+(n.y>t-22?-10:12)},s[0]),c("text.axis",{class:o?"end":"start",x:n.x+(o?-6:6),y:9},s[1])]}function Ne({board:n,numbers:e},t,s,i,o){let r=n.constants.limits.magnitude,a=l=>ys(n.drawingWithVectors,s,i,t.moved(o,l).map(d=>Math.max(-r,Math.min(d,r))));return{name:`${e.names[i]}\u2019s ${ei[s]}`,reading:ue(o),id:e.ids[i],at:t.at(o),move:e.typed&&n.may("numbers")?a:null}}function ke({numbers:n,i:e,sides:t}){let[s,i]=[n.ids.map((r,a)=>a),n.ids.length];if(i<=Os)return s;let o=r=>Math.max(...t.map(a=>n.sides[a].weights[e*i+r]));return[...new Set([e,...s.toSorted((r,a)=>o(a)-o(r)).slice(0,5)])]}function et(n,e){let t=Pt(n),s=e.reduce((o,{x:r})=>o+r,0)/e.length,i=new be(n.size,e.map(o=>({...o,width:16,height:16})));return({x:o,y:r},a,l,d="")=>{let h=_(l,16),p=G(`${h} ${d}`)*t,[u,f]=[p/2+(a==="query"?19:12),t/2+10],m=[[u,0],[-u,0],[0,-f],[0,f],[u,-f],[-u,f],[-u,-f],[u,f]],g=Math.sign(o-s)||1,b=i.place(m.map(([x,w])=>({x:o+g*x,y:r+w})),p,t);return c("text.label",{class:a,x:b.x.toFixed(1),y:b.y.toFixed(1),"font-size":t.toFixed(1)},h,c("tspan.number",{},d&&` ${d}`))}}var Me=({numbers:n,i:e},{id:t,at:s})=>c("circle.dot",{class:U({selected:t===n.ids[e]}),"data-id":t,cx:s.x.toFixed(1),cy:s.y.toFixed(1),r:n.ids.length<=Os?7.5:4.5});var Ns={x:46,y:28},me=(n,e)=>n.reduce((t,s,i)=>t+s*e[i],0),ce=(n,e,t)=>n.map((s,i)=>s+t*e[i]);function qt(n){let e=Math.hypot(...n);return e>1e-9?n.map(t=>t/e):null}function Ls(n,e){let t=l=>e?ce(l,e,-me(l,e)):l,s=n[0].map(()=>0),i=n.reduce((l,d)=>ce(l,d,1/n.length),s),o=n.map(l=>t(ce(l,i,-1))),r=[1,2].map(l=>qt(t(s.map((d,h)=>1.5+Math.sin(l*h))))),a=r[0]??r[1]??s;for(let l=0;l<40;l++)a=qt(o.reduce((d,h)=>ce(d,h,me(h,a)),s))??a;return a}function tt(n,e){let t=i=>n[0].map((o,r)=>+(r===i));if(n[0].length<=2)return[t(0),t(1)];let s=(e&&qt(e))??Ls(n,null);return[s,Ls(n,s)]}var Se=class{constructor(e,t,{width:s,height:i}){let[o,r]=e.map(u=>[0,...t.map(f=>me(f,u))]),[a,l]=[o,r].map(u=>Math.max(...u)-Math.min(...u)),[d,h]=[o,r].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((s-2*Ns.x)/a,(i-2*Ns.y)/l);this.axes=e,this.width=s,this.height=i,this.zoom=Math.max(a,l)<1e-6?i/4:Math.max(p,1e-30),this.origin={x:s/2-d*this.zoom,y:i/2+h*this.zoom}}at(e){let[t,s]=this.axes.map(i=>me(e,i)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-s}}moved(e,t){let s=this.at(e),i=ce(e,this.axes[0],(t.x-s.x)/this.zoom);return ce(i,this.axes[1],(s.y-t.y)/this.zoom).map(o=>Rt(o,this.zoom))}serves(e,t){let s=({x:o,y:r})=>Math.min(o,r,this.width-o,this.height-r)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(o=>s(this.at(o)))}};function Rt(n,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(n.toFixed(t))+0}function _s(n){let e=n.toSorted((s,i)=>s.x-i.x||s.y-i.y);function t(s){let i=[];for(let o of s){for(;i.length>1;i.pop()){let[r,a]=i.slice(-2);if((a.x-r.x)*(o.y-r.y)>(a.y-r.y)*(o.x-r.x))break}i.push(o)}return i.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var Ct=class{constructor(e,t,s,i){let[o,r]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(r-o),i||r===o?1:0);this.left=t,this.right=s,this.zoom=(s-t)/(r-o+2*a),this.zero=t+(a-o)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(i=>this.at(i)>this.left+8&&this.at(i)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function Ps(n){let{board:e,numbers:t,i:s,sides:i,size:o,steady:r}=n,[{scoring:a,scores:l},d]=[t.sides[i[0]],t.ids.length],h=[...j(l,s,d)],p=a.rule==="gat"?a:null,[u,f]=p?[p.receivers[s],p.senders.map(T=>p.receivers[s]+T)]:[0,h],[m,g]=[Pt(n),Math.min((o.height-18)/d,64)],b=t.names.map(T=>Qe(T,.22*o.width/m)??T[0]),x=Math.max(...b.map(G))*m+12,w=[u,...f,...h],k=r(new Ct(w,x,o.width-3.6*m,t.typed),[w]),A=(o.height-18-d*g)/2,[$,y]=[g>=m?h.map((T,H)=>H):ke(n),C(g/3.5,1,12)],v=e.constants.limits.magnitude,z=h.map((T,H)=>({name:`Score for ${t.names[H]}`,reading:p?`LeakyReLU(${R(u,2)} + ${R(p.senders[H],2)}) = ${R(T,2)}`:R(T),id:t.ids[H],at:{x:k.at(T),y:A+(H+.5)*g},move:t.typed&&e.may("numbers")?he=>Be(e.drawing,"scores",s,H,C(Rt((he.x-k.zero)/k.zoom,k.zoom/3),-v,v)):null})),L=(T,H,he)=>c(`path.bars.${T}`,{d:z.map(({at:_n},Pn)=>D(...he(Pn).map(qn=>({x:k.at(qn),y:_n.y+H})))).join(""),"stroke-width":p?y/1.5:y});return{title:"Who matches",formula:{typed:"score, as typed",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":z[0].move?`Drag a score: how well ${t.names[s]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:z,content:[c("path.axes",{d:D({x:k.zero,y:A},{x:k.zero,y:A+d*g})}),c("text.axis",{x:k.zero,y:A+d*g+9},"0"),p&&L("selected",-y/3,()=>[0,u]),L("plain",p?y/3:0,T=>[u,f[T]]),c("g",{},z.map(T=>Me(n,T))),$.map(T=>[c("text.label.end",{class:T===s?"selected":"",x:x-8,y:z[T].at.y,"font-size":m},b[T]),c("text.number.end",{x:o.width-2,y:z[T].at.y,"font-size":m},O(h[T],Math.abs(h[T])<1e3?2:0))])]}}function qs(n){let{numbers:e,i:t,sides:s,size:i,steady:o}=n,{scoring:r,scores:a}=e.sides[s[0]];if(r.rule!=="dot")return Ps(n);let[{keys:l},d,h]=[r,r.queries[t],e.ids.length],p=l.map(v=>d.map(z=>z*me(v,d)/me(d,d)||0)),u=[d,...l,...p],f=o(new Se(tt(l,d),u,i),u),m=Ne(n,f,"queries",t,d),g=l.map((v,z)=>Ne(n,f,"keys",z,v)),[{origin:b},x,w]=[f,m.at,ke(n)],[k,A]=[K(b,x),i.width+i.height],$=et(n,[x,...g.map(({at:v})=>v)]),y=d.length>2;return{title:"Who matches",formula:`score = query \xB7 key${r.scaled?` / \u221A${d.length}`:""}`,hint:y?`${d.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${m.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[m,...g],content:[Xe(f,y?["along the query","widest spread"]:["",""]),c("path.query-line",{d:D(F(b,k,-A),F(b,k,A))}),c("path.shadows",{d:w.map(v=>D(g[v].at,f.at(p[v]))).join("")}),c("g.query",{},c("circle.grip",{cx:x.x,cy:x.y,r:m.move?15:0}),c("path.line",{d:D(b,F(x,k,-Math.min(9,N(b,x))))}),c("path.head",{d:de(x,k,13)}),w.map(v=>c("circle.head",{cx:f.at(p[v]).x,cy:f.at(p[v]).y,r:3.5}))),c("g",{},g.map(v=>Me(n,v))),$(x,"query",m.name.length>16?"query":m.name),w.map(v=>$(g[v].at,"",e.names[v],O(a[t*h+v],2)))]}}var Rs=24,ti=20,Cs=400,ie=10,fe=class{shapes=new Map;#e=new Map;constructor(e,t,s,i){let o=e.nodes.length,r=Math.sqrt(t*s/Math.max(o,1));this.drawing=e,this.width=t,this.height=s,this.extent=i,this.radius=C((o<=12?.14:.17)*r,4.5,Math.max(20,s/14)),this.font=Math.max(8,.72*this.radius+2),this.margin={x:Math.max(Rs,this.radius+2),y:Math.max(Rs,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#t(o<=ti?Math.min(.85*r,.36*t):0)}#t(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,s=+(e>0),i=this.drawing.nodes.map(o=>{let{label:r,stretch:a}=this.sized(o.name,t);return{node:o,label:r,stretch:a*s}});this.margin.x+=Math.max(0,...i.map(({stretch:o})=>o));for(let{node:o,...r}of i)this.shapes.set(o.id,{...this.toPixels(o),...r})}sized(e,t){let s=Qe(e,t),i=G(s??"")*this.font;return{label:s,stretch:Math.max(0,i/2-.62*this.radius)}}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:s,extent:i}=this;return{x:s.x+e/i[0]*(this.width-2*s.x),y:s.y+t/i[1]*(this.height-2*s.y)}}toPosition({x:e,y:t}){let{margin:s,extent:i}=this;return{x:Math.round(i[0]*C((e-s.x)/(this.width-2*s.x),0,1)),y:Math.round(i[1]*C((t-s.y)/(this.height-2*s.y),0,1))}}rim(e,t,s=1){let[i,o]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[r,{stretch:a}]=[this.radius+s,e],l=r*i<=a*o,d=a*i+Math.sqrt(Math.max(0,r**2-(a*o)**2));return F(e,t,l?r/o:d)}curve(e,t,s="edge"){let i=`${e} ${t} ${s}`,o=this.#e.get(i)??this.route(e,t,s);return this.#e.set(i,o),o}route(e,t,s){let[i,o]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(i,this.loopDirection(e));let r=s==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!r&&e>t)return this.route(t,e,s).toReversed();let a=this.#s(i,o,r?Math.min(8+N(i,o)/12,30):0),l=F(W(i,o,.5),K(i,o)+Math.PI/2,a),[d,h]=[i,o].map(p=>this.rim(p,K(p,l)));return[d,W(d,l,2/3),W(h,l,2/3),h]}loop(e,t){let s=1.5*this.radius+14,[i,o]=[-1,1].map(r=>this.rim(e,t+.5*r));return[i,F(i,t-.7,s),F(o,t+.7,s),o]}#s(e,t,s){if(this.drawing.edges.length>Cs)return s;let i=N(e,t),[o,r]=[(t.x-e.x)/i,(t.y-e.y)/i],a=Math.min(.7*i,9*this.radius),l=[];for(let f of this.shapes.values()){let m=((f.x-e.x)*o+(f.y-e.y)*r)/i,g=(f.y-e.y)*o-(f.x-e.x)*r,b=1.2*this.radius+f.stretch*Math.abs(r)+2;f!==e&&f!==t&&m>0&&m<1&&Math.abs(g)<a/2+b&&l.push({bulge:2*m*(1-m),aside:g,size:b})}let d=W(e,t,.5),h=f=>{let[m,g]=[d.x-r*f/2,d.y+o*f/2],b=Math.max(0,-m,-g,m-this.width,g-this.height);for(let{bulge:x,aside:w,size:k}of l)b=Math.max(b,k-Math.abs(w-f*x));return b},[p,u]=[s,h(s)];for(let f=1;f<=16&&u>0;f++){let m=s+(f%2?1:-1)*Math.ceil(f/2)*(a/8);h(m)<u-1e-6&&([p,u]=[m,h(m)])}return p}nodeAt(e,t){let[s,i]=[null,this.radius+t];for(let[o,{x:r,y:a,stretch:l}]of this.shapes){let d=N(e,{x:C(e.x,r-l,r+l),y:a});d<=i&&([s,i]=[o,d])}return s}edgeAt(e,t){let{edges:s}=this.drawing,i=s.length>Cs?1:8,o=null;for(let r of s){let a=this.curve(...r);for(let l=0,d=a[0];l<i;l++){let h=le(a,(l+1)/i),p=_t(e,d,h);p<=t&&([o,t]=[r,p]),d=h}}return o}handle(e){let[t,s]=[this.centre(e),this.loopDirection(e)],i=[...this.shapes.values()].filter(l=>l!==t),o=({x:l,y:d})=>Math.min(...[l,d,this.width-l,this.height-d].map(h=>5*h),...i.map(h=>_t({x:l,y:d},t,h)));return[1.3,-1.3,1.9,-1.9,2.5,-2.5,Math.PI].map(l=>this.rim(t,s+l,ie+5)).reduce((l,d)=>o(d)>o(l)+1?d:l)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let s=0;s<169;s++){let[i,o]=[s%13,Math.floor(s/13)].map(l=>.08+.07*l),r=this.toPixels({x:i*this.extent[0],y:o*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>N(r,l)));a>t&&([e,t]=[r,a])}return e}loopDirection(e){let t=this.centre(e),i=[...this.shapes.values()].filter(a=>a!==t).map(a=>K(t,a)),[o,r]=[-Math.PI/2,-1/0];for(let a=0;a<16;a++){let l=(a-4)*Math.PI/8,{x:d,y:h}=this.rim(t,l,1.2*this.radius+16),p=Math.max(0,18-d,d+18-this.width,10-h,h+10-this.height),u=Math.min(1,...i.map(f=>1-Math.cos(f-l)));u-p/10>r+1e-6&&([o,r]=[l,u-p/10])}return o}};function Ds(n){let{edges:e,directed:t}=n.drawing,[s,i]=["",""];for(let[o,r]of e){let a=n.curve(o,r);s+=ve(a),t&&o!==r&&(i+=de(a[3],K(a[2],a[3]),4+n.radius/2.6))}return c("g.edges",{class:U({crowded:e.length>60})},c("path.lines",{d:s}),c("path.heads",{d:i}))}function Is(n,e){let{shapes:t,drawing:s}=n;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let i=e.sender!==e.receiver&&!te(s,e.sender,e.receiver),o=ve(n.curve(e.sender,e.receiver));return c("path.lit-pair",{class:U({absent:i}),d:o})}function st(n,e,t,s=0){let[i,{stretch:o}]=[n.radius+s,n.centre(e)],[r,a]=[2*(i+o),2*i];return c(`rect.${t}`,{x:-r/2,y:-i,width:r,height:a,rx:i})}var nt=(n,e)=>`translate(${ee(n.centre(e))})`;function Fs(n,e,t,s){let{drawing:i,font:o}=n;return i.nodes.map(({id:r,name:a})=>{let{label:l}=n.centre(r);return c("g.node",{id:`${s}-${r}`,class:U({selected:r===e,"transformer-only":t.has(r)}),role:"img","aria-label":r===e?si(i,r):`Node ${a}`,transform:nt(n,r)},st(n,r,"body"),l!==null?c("text.inside",{"font-size":o.toFixed(1)},l):(i.nodes.length<=20||r===e)&&Hs(n,r,r===e?24:10))})}function Ws(n,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!n.shapes.has(t)?null:c("g.lit-node",{"data-id":t,transform:nt(n,t)},st(n,t,"ring",4),n.centre(t).label!==q(n.drawing,t)&&Hs(n,t,40)))}var Ks=n=>c("g.handle",{transform:`translate(${ee(n)})`},c("circle",{r:ie}),c("path",{d:"M-5 0h10M0 -5v10"}));function Hs(n,e,t){let[{x:s,y:i},o]=[n.centre(e),_(q(n.drawing,e),t)],r=6*G(o);return c("text.below",{x:C(0,r-s,n.width-r-s),y:(i+n.radius+16>n.height?-1:1)*(n.radius+9)},o)}var Dt=(n,e)=>n.edges.flatMap(([t,s])=>s===e?[t]:t===e&&!n.directed?[s]:[]);function si(n,e){let t=Dt(n,e).map(s=>q(n,s));return`Node ${q(n,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var Vs=12,Le={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function Us(n){let{board:e,canvas:t}=n;function s(r,a,l){let{nodes:d}=e.drawing,{x:h,y:p}=n.layout.centre(r),u=V(e.drawing,n.link?.target??r),f=d[(u+a.x+a.y+d.length)%d.length];n.link?(n.link.target=f.id,n.light(),e.notes.say(`Link to ${f.name}?`)):l?n.movable&&n.moveNodeTo(r,{x:h+Vs*a.x,y:p+Vs*a.y}):e.select(f.id)}function i(r){let a=Dt(e.drawing,r),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(r,l),e.notes.say(l===null?"No edge picked":`Edge ${re(e.drawing,l,r)}`)}function o(r,a){let{selected:l}=e.scene,d=Le[r];if(r.toLowerCase()==="n")return()=>n.addNodeAt(n.layout.freePlace());if(l===null)return;if(d)return()=>s(l,d,a);let h=()=>n.link?n.finishLink(n.link.target):n.startLink(),[p,u]=[()=>n.rename(),()=>n.deletePicked()];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>i(l),r:p,f2:p,delete:u,backspace:u}[r.toLowerCase()]}t.addEventListener("keydown",r=>{let a=r.ctrlKey||r.metaKey||r.altKey?void 0:o(r.key,r.shiftKey);a&&(r.preventDefault(),Object.assign(n,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",r=>{r.key==="Tab"&&(Object.assign(n,{input:"keyboard",touched:!0}),n.draw())})}var ni={mouse:14,touch:24},ii=6,_e=class{#e=[];#t=null;#s=null;#n=null;#i=null;#o="";#l=ne();constructor(e,t,s){this.board=e,this.element=t,this.pictureOf=s;let i=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;M(t,c("header"),c("div.stage",{},c("div.plane",{tabindex:0,role:"application","aria-label":i},c("svg.drawn",{"aria-hidden":"true"}),c("svg.layer.over",{"aria-hidden":"true"}))),c("footer",{},c("p.hint"))),this.plane=S(t,".plane"),J(t,{side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#c(),this.#h()}draw(){let{board:e,element:t}=this,{numbers:s,sides:i,headings:o}=e.display,[{selected:r,view:a},l]=[e.scene,e.fit.sizeOf(this.plane)],d=!!(this.#s?.dragging||this.#i),h=[s,r,String(i),a.plane_side,a.messages,d,e.may("numbers")];this.#l([...h,l.width,l.height,e.font],()=>{let p=s?.ids.indexOf(r??-1)??-1,u=i.length>1&&s?.shared===!1,f=(g,b)=>{let x=this.#n,w=x?.constructor===g.constructor&&(d||x.serves(g,b));return this.#n=w?x:g},m=s&&p>=0&&this.pictureOf({board:e,numbers:s,i:p,sides:u?[a.plane_side]:i,size:l,steady:f});this.#e=m?m.marks:[],this.#o=m?m.hint:"",M(S(this.plane,".drawn"),m&&m.content),M(S(t,"header"),m&&c("p.title",{},c("h2",{},m.title),c("span.reads",{},m.formula)),u&&E("side",`${o[a.plane_side].title} \u21C4`,{class:["gat","transformer"][a.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#a:void 0,s=this.#e.filter(({id:r})=>r===(e?.sender??e?.receiver));M(S(this.plane,".over"),s.map(({at:r})=>c("circle.ring",{cx:r.x,cy:r.y,r:12})),t&&c("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let i=this.#e.find(({name:r})=>r===this.#s?.name)??t??s.at(-1),o=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");M(S(this.element,".hint"),i?`${i.name}: ${i.reading}${o||""}`:this.#o)}get#a(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#r(e){let[t,s]=[X(e,this.plane),ni[e.pointerType==="mouse"?"mouse":"touch"]];return this.#e.filter(({at:o})=>N(o,t)<=s).toSorted((o,r)=>N(o.at,t)-N(r.at,t))[0]}#d(e,t){let{width:s,height:i}=this.board.fit.sizeOf(this.plane);return e.move?.({x:C(t.x,4,s-4),y:C(t.y,4,i-4)})}#c(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",i=>{let[o,r]=[this.#r(i),X(i,t)];if(!o||i.button!==0||!i.isPrimary)return;let a={x:o.at.x-r.x,y:o.at.y-r.y};this.#s={name:this.#t=o.name,from:r,offset:a,dragging:!1},t.setPointerCapture(i.pointerId)}),t.addEventListener("pointermove",i=>{let[o,{x:r,y:a}]=[this.#s,X(i,t)],l=o?this.#a:this.#r(i);if(!o){t.style.cursor=l?l.move?"grab":"pointer":"";let h=e.scene.selected;return e.point(l&&h!==null?{receiver:h,sender:l.id}:null)}o.dragging||=N(o.from,{x:r,y:a})>3;let d=o.dragging&&l&&this.#d(l,{x:r+o.offset.x,y:a+o.offset.y});d&&e.drag(d,o)});for(let i of["pointerup","pointercancel"])t.addEventListener(i,()=>{let[o,r]=[this.#s,this.#a];this.#s=null,o?.dragging?e.drop():o&&r&&i==="pointerup"&&e.select(r.id)});t.addEventListener("pointerleave",()=>e.point(null));let s=i=>this.#s&&this.#a?.move&&i.preventDefault();t.addEventListener("touchstart",s,{passive:!1})}#h(){let{board:e,plane:t}=this;t.addEventListener("keydown",s=>{let[i,o]=[this.#a,Le[s.key]];if(!(!i||s.ctrlKey||s.metaKey||s.altKey)){if(o){let r=ii*(s.shiftKey?5:1),a=this.#d(i,{x:i.at.x+r*o.x,y:i.at.y+r*o.y});a&&e.edit(a,"",this.#i??={})}else if(s.key==="Enter"){let r=this.#e.indexOf(i)+(s.shiftKey?-1:1);this.#t=this.#e.at(r%this.#e.length)?.name??null,this.#i=null,this.draw()}else if(s.key===" ")e.select(i.id);else return;s.preventDefault(),e.notes.say(`${this.#a?.name}: ${this.#a?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#i=null,this.draw()})}};var it=["gat","transformer"];function Bs(n){let{board:e,numbers:t,i:s,sides:i,size:o,steady:r}=n,[{values:a},l]=[t.sides[i[0]],t.ids.length],d=r(new Se(tt(a,null),a,o),a),h=a.map((y,v)=>Ne(n,d,"values",v,y)),p=i.flatMap(y=>{let v=t.sides[y].outputs[s];return v?[{side:y,at:d.at(v)}]:[]}),u=et(n,[...h,...p].map(({at:y})=>y)),f=j(t.sides[i[0]].weights,s,l),m=e.scene.view.messages>=3&&p.length>0;function g(y){let v=h.filter((L,B)=>t.sides[y].mask[s*l+B]).map(({at:L})=>L),z=v.length>0&&t.revealed[s]>=I.mask;return c("path.hull",{class:it[y],d:z?`${D(..._s(v))}Z`:""})}let b=y=>h.map(({at:v},z)=>f[z]>.004&&c("path.pull",{d:D(v,y),"stroke-width":(.6+8*f[z]).toFixed(1)}));function x(){let y=a[0].map(()=>0);return a.map((v,z)=>{let[L,B]=[d.at(y),d.at(y=ce(y,v,f[z]))],T=de(B,K(L,B),Math.min(10,N(L,B)/2));return f[z]>0&&[c("path.line",{d:D(L,B)}),c("path.head",{d:T})]})}let w=a[0].length,k=i.some(y=>!j(t.sides[y].mask,s,l).includes(1)),A=p.length>1&&N(p[0].at,p[1].at)<.5,$=e.display.headings.map(({title:y})=>i.length>1?y:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:k?"With nobody to read, the output is 0.":m?"The messages, laid end to end from 0, reach the output.":w>2?`${w} channels, projected onto the values\u2019 two principal components.`:`${h[0].move?"Drag a value. ":""}An output stays among the values that it reads.`,marks:h,content:[Xe(d,w>2?["first component","second"]:t.typed?e.drawing.channels:[]),i.toReversed().map(g),c("g.mixing",{class:it[i[0]]},p.length>0&&(m?x():b(p[0].at))),c("g",{},h.map(y=>Me(n,y))),c("g",{},p.toReversed().map(({side:y,at:v})=>c("path.output",{class:it[y],d:`M${ee(v)}${A&&y?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:y,at:v})=>u(v,it[y],$[y])),ke(n).map(y=>u(h[y].at,y===s?"selected":"",t.names[y]))]}}function ot(n,e,t){let{drawing:s}=n;if(!n.may("edges")||V(s,e)<0||V(s,t)<0)return;let i=re(s,e,t);te(s,e,t)?n.edit(ms(s,e,t),`Deleted edge ${i}`):n.edit(Ue(s,e,t),`Added edge ${i}`)}function rt(n,e,t,s,i){let o=e==="queries"||e==="keys"?n.drawingWithVectors:n.drawing,r=V(o,t),a=e==="scores"?V(o,s):s;if(r<0||a<0)return;let l=Pe(o,e,t,s),d=As(i,n.constants.limits.magnitude);typeof d=="string"?n.notes.complain(`${l}: ${d}. It stays ${o[e][r][a]}.`):n.edit(Be(o,e,r,a,d),`${l} is ${d}`)}function Pe(n,e,t,s){let i=q(n,t),o={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return o?`${o} of node ${i}, entry ${s+1}`:`Score for receiver ${i}, sender ${q(n,s)}`}function qe(n){let e=n.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())?e:null}function Re(n,e,t){n.may("numbers")&&n.ask(e,t)}var oi=200,It=({drawing:n,settings:e,controls:t})=>({drawing:n,settings:e,controls:t}),Ee=class{future=[];#e=null;constructor(e,t=[],s=null){this.scene=at(e),this.past=t,this.link=s}change(e,t){let s=!P(It(e),It(this.scene));s&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-oi),this.scene],this.future=[]),s&&(this.#e=t),this.scene=at(e)}reset(e){Object.assign(this,{scene:at(e),past:[],future:[]})}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=at({...this.scene,...It(t),selected:t.selected}))}};function at(n){let{nodes:e}=n.drawing,t=s=>e.some(i=>i.id===s);return t(n.selected)&&(n.view.sender===null||t(n.view.sender))?n:{...n,selected:t(n.selected)?n.selected:e[0]?.id??null,view:{...n.view,sender:null,score_open:!1}}}function Ft(n,e){let[t,s]=e.split(".");return n[t][s]}function oe(n,e,t){let[s,i]=e.split("."),o={...n,[s]:{...n[s],[i]:t}};if(e==="quiz.on")return we(o);let r=Math.min(o.view.head,o.settings.heads-1);return r===o.view.head?o:{...o,view:{...o.view,head:r}}}var $e=class{#e=null;#t=[];#s={};constructor(e,t,s){this.controls=s,this.board=e,this.element=t,t.addEventListener("click",i=>this.#l(i)),t.addEventListener("input",i=>this.#a(i,!1)),t.addEventListener("change",i=>this.#a(i,!0)),t.addEventListener("keydown",i=>this.#d(i));for(let i of["pointerdown","keyup"])document.addEventListener(i,o=>this.#i(o),{signal:e.signal})}draw(){this.#t=[],M(this.element,this.controls().map(e=>this.#o(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let s=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,s)}px`}#i(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#o(e,t=!1){let s={"data-control":this.#t.push(e)-1},i="field"in e?Ft(this.board.scene,e.field):"";switch(e.kind){case"choice":return c("div.choice",{role:"group","aria-label":e.label},e.caption&&c("span.caption",{},e.label),e.options.map(([o,r],a)=>E(String(a),r,{...s,"aria-pressed":String(o===i)})));case"check":return c("label.check",{},c("input",{...s,type:"checkbox",checked:i}),e.label);case"number":return c("div.number",{},c("span.caption",{},e.label),E("-1","\u2212",{...s,"aria-label":`Decrease ${e.label}`}),c("input",{...s,inputmode:"numeric","aria-label":e.label,value:i}),E("1","+",{...s,"aria-label":`Increase ${e.label}`}));case"slider":{let[o,r,a]=e.range;return c("label.slider",{},c("span.caption",{},e.label),c("input",{...s,type:"range",min:o,max:r,step:a,value:i}),c("span.amount",{"aria-hidden":"true"},R(Number(i),2)))}case"request":return E("",e.label,{...s,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return E("",e.label,{...s,...e.attributes,role:t&&"menuitem"});case"keys":return E("","Keys",s);case"reroll":return E("","Reroll",s);case"menu":{let o=this.#e===e.label,r=e.items.every(({kind:a})=>a==="request"||a==="action");return c("div.menu",{},E("",e.label,{...s,"aria-expanded":String(o)}),o&&c("div.menu-list",{role:r?"menu":"group","aria-label":e.label},e.items.map(a=>this.#o(a,r))))}default:return c(`span.toolbar-${e.kind}`)}}#l(e){let{board:t}=this,s=se(e,"button")?.dataset,i=this.#t[Number(s?.control)];if(!(!s||!i)){if(i.kind==="menu")this.#n(this.#e===i.label?null:i.label);else if(i.kind==="request")this.dismiss(),t.ask(i.request.name,i.request.text);else if(i.kind==="action")this.dismiss(),i.run();else if(i.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(i.kind==="choice")this.#r(i.field,i.options[Number(s.action)][0]);else if(i.kind==="number"){let o=Number(Ft(t.scene,i.field))+Number(s.action);this.#r(i.field,Math.max(i.range[0],Math.min(o,i.range[1])))}else if(i.kind==="reroll"){let o=1+Math.floor(Math.random()*9999);this.#r("settings.seed",(t.scene.settings.seed+o)%1e4)}}}#a(e,t){let s=e.target,i=this.#t[Number(s.dataset.control)];if(i?.kind==="slider")this.#r(i.field,Number(s.value),this.#s),t&&(this.#s={});else if(i?.kind==="check"&&t)this.#r(i.field,s.checked);else if(i?.kind==="number"&&t){let[[o,r],a]=[i.range,Number(s.value)];/^\s*\d+\s*$/.test(s.value)&&a>=o&&a<=r?this.#r(i.field,a):this.board.notes.complain(`${i.label} takes a whole number from ${o} to ${r}.`),s.value=s.defaultValue}}#r(e,t,s){this.board.change(oe(this.board.scene,e,t),s)}#d(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],s=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!s.length)return;e.preventDefault();let i=s.indexOf(e.target);s.at((i<0?Math.min(t,0):i+t)%s.length)?.focus()}};var Wt=["gat","transformer"],lt=8,ri=3,Kt=48,dt=(n,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*n.radius);function js(n,e,t,s,i){let{ids:o}=e,[r,a,l]=[o.indexOf(t),o.length,n.drawing.reading_order];return r<0||Number.isNaN(e.sides[0].weights[r*a])?[]:s.flatMap((d,h)=>o.flatMap((p,u)=>{let{mask:f,weights:m}=e.sides[d],g=h>0&&!e.sides[0].mask[r*a+u];if(!f[r*a+u]||!n.shapes.has(p)||h>0&&!l&&!g)return[];let b=i&&a<=lt?"apart":h>0&&l?"other":"edge",x=n.curve(p,t,b);return{sender:p,j:u,side:d,weight:m[r*a+u],curve:x,unread:g}}))}function Gs(n,e,t,s){let[i,o]=[e.ids.length<=lt,n.drawing.reading_order],r=s.filter(({unread:h})=>i||o||!h),a=[0,1].flatMap(h=>r.filter(p=>p.side===h).toSorted((p,u)=>u.weight-p.weight).slice(0,i?1/0:ri)),l=Ht(n,t),d=Math.max(13,(o?.72:.85)*n.font);return[c("g",{},r.map(({sender:h,side:p,weight:u,curve:f,unread:m})=>Ys(f,dt(n,e,u),h!==t&&!o,{class:`${Wt[p]} ${U({dashed:m&&!o})}`,"data-sender":h,"data-receiver":t}))),r.map(h=>{if(!a.includes(h))return null;let p=dt(n,e,h.weight)/2+.6*d,u=ai(n,h.curve,p,d,h.sender===t),{x:f,y:m,clear:g}=l.place(u,2.2*d,d),b={class:Wt[h.side],x:f,y:m,"font-size":d.toFixed(1)};return(g||i)&&c("text.weight-label",b,O(h.weight,2))})]}function Ht(n,e){let[t,s]=[2*n.radius,2*ie];return new be(n,[...[...n.shapes.values()].map(({x:i,y:o,stretch:r})=>({x:i,y:o,width:t+2*r,height:t})),{...n.handle(e),width:s,height:s}])}function ai(n,e,t,s,i){let o={x:n.width/2,y:n.height/2+.1},r=i?[.5,.3,.7]:n.drawing.reading_order?[.2,.35,.5]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>r.map(l=>{let[d,h]=[le(e,l),K(le(e,l-.02),le(e,l+.02))],p=Math.sin(K(d,i?e[0]:o)-h)>0?1:-1;return F(d,h-a*p*Math.PI/2,t+.7*s*Math.abs(Math.sin(h)))}))}function Ys([n,e,t,s],i,o,r){let[a,l]=[K(t,s),5+1.25*i],d=o?F(s,a,-.8*l):s,h=o?F(t,a,-.4*l):t;return c("g.weight",r,c("path.line",{d:ve([n,e,h,d]),"stroke-width":(N(n,s)>2*i+20?i:.4+.6*i).toFixed(2)}),c("path.head",{d:o?de(s,a,l):""}))}function Js(n,e,t,s){let[{ids:i},{mask:o,weights:r}]=[e,e.sides[s]],a=i.length;if(a>Kt)return null;let l=[],d=new Map;for(let p=0;p<a*a;p++){let[u,f]=[Math.floor(p/a),p%a],[m,g,b]=[i[u],i[f],f*a+u];if(a<=lt&&m!==t&&o[p]&&r[p]>=0){let[x,w]=[n.curve(g,m,"apart"),dt(n,e,r[p])];l.push(Ys(x,w,u!==f,{"data-sender":g,"data-receiver":m}))}else if(a>lt&&u<f&&(o[p]||o[b])){let x=(r[p]+r[b])/(o[p]+o[b]),w=Math.round(4*dt(n,e,x)-2)/4;w>0&&d.set(w,(d.get(w)??"")+ve(n.curve(g,m)))}}let h=[...d].map(([p,u])=>c("path.line",{d:u,"stroke-width":p}));return c("g.other-rows",{class:Wt[s]},l,c("g.weight",{},h))}var Vt=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],li=1100,di=5,ct=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let s=performance.now(),i=(s-t)/li;this.now=C(e,this.now-i,this.now+i),this.onTick(),this.now!==e&&this.#t(e,s)})}};function Zs(n,e,t,s,i){if(!i||!s.length)return null;let{values:o,outputs:r}=e.sides[s[0].side],a=r[e.ids.indexOf(t)];if(!a)return null;let[l,d,h]=[1,2,3].map(w=>C(i-w,0,1)),[p,u]=[n.centre(t),Math.max(7,.55*n.radius)],[f,m]=[Ht(n,t),Math.max(13,.8*n.font)],g=s.toSorted((w,k)=>k.weight-w.weight).slice(0,di);function b(w,k,A){let $=G(A)*m,[y,v]=[k+$/2+3,k+.65*m],L=[[0,-v],[y,0],[-y,0],[0,v],[0,-v-m],[0,v+m]].map(([H,he])=>({x:w.x+H,y:w.y+he})),{x:B,y:T}=f.place(L,$,m);return c("text.message-label",{x:B,y:T,"font-size":m.toFixed(1)},A)}let x=s.map(w=>{let k=W(le(w.curve,.08+.5*d),p,h),A=u*Math.sqrt(1+(w.weight-1)*l),$=o[w.j],y=[ue($),`${O(w.weight,2)} \xD7 ${ue($)}`,ue($.map(v=>v*w.weight))][Math.min(Math.round(i),3)-1];return c("g",{opacity:h<1?1:0},c("circle.message",{cx:k.x,cy:k.y,r:Math.max(A,2)}),h<.5&&g.includes(w)&&b(k,A,y))});return c("g",{class:s[0].side?"transformer":"gat"},x,h===1&&b(p,n.radius+p.stretch,`output ${ue(a)}`))}var ge=(n,e,t={})=>({kind:"action",label:n,run:e,attributes:t});function Qs(n){let{drawing:e,store:t}=n;if(n.lockable&&!n.unlocked)return[ge("Unlock",()=>n.unlock(!0))];let s={disabled:e.nodes.length<2},i=(a,l,d)=>ge(a,()=>n.restore(d),{"aria-label":l,title:l,disabled:!t[d].length}),o=[ge("Connect all",()=>n.edit(vs(e),"Connected all nodes"),s),ge(e.directed?"Make undirected":"Make directed",()=>n.edit(ks(e),"Changed the edges\u2019 direction")),...n.connection?[ge("Tidy",()=>n.ask("tidy"),s)]:[],ge("Clear",()=>n.edit(Ms(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...n.page.edits.length>0&&t.past.length+t.future.length>0?[i("\u21B6","Undo","past"),i("\u21B7","Redo","future")]:[],...n.may("nodes")?[{kind:"menu",label:"Edit",items:o}]:[],...n.lockable?[ge("Lock",()=>n.unlock(!1))]:[]]}function Xs(n){let{board:e,pickedEdge:t,arrows:s}=n,{drawing:i,picked:o,scene:r}=e,a=n.sendsMessages?r.view.messages:0;if(a)return[c("div.picked",{},n.editor&&[E("earlier","Back"),E("later","Next",{class:"primary",disabled:a===Vt.length}),E("stop","Close")]),c("p.hint.message-step",{role:"status"},Vt[a-1])];let d=n.editor&&n.touched&&r.selected!==null&&!o,[h,p]=[e.may("nodes"),e.may("edges")],u=s.some(({side:g})=>g===1)&&n.sides.length>1,[f,m]=e.display.headings.map(({title:g})=>g);return[c("div.picked",{},n.editor&&n.sendsMessages&&E("later","Send the messages"),c("span.key",{},u&&!(n.sendsMessages&&d)&&[c("span.gat",{},c("i"),f)," ",i.reading_order?c("span.transformer",{},c("i"),m):c("span.transformer",{},c("i.dashed"),`${m} only`)]),d&&p&&E("link","Link",{"aria-pressed":String(n.link!==null)}),d&&h&&E("rename","Rename"),d&&h&&E("delete","Delete",{"aria-label":`Delete node ${q(i,r.selected)}`}),n.editor&&t&&p&&E("delete",`Delete edge ${_(re(i,...t),20)}`)),c("p.hint",{id:`${n.prefix}-hint`},ci(n))]}function ci({board:n,editor:e,input:t,link:s}){if(s){let i=_(q(n.drawing,n.scene.selected),10);return{mouse:`Now pick the node to link ${i} to \xB7 Esc: cancel`,touch:`Tap another node to link ${i} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${i} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}return e?n.may("edges")?t==="keyboard"?n.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!n.may("nodes")||n.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":n.drawing.nodes.length>Kt?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var hi={mouse:4,touch:9},Ut={mouse:8,touch:14};function en(n){let{board:e,canvas:t}=n,s=null,i=null,o=!1,r=u=>u.pointerType==="mouse"?"mouse":"touch";function a(u){let{layout:f,handle:m}=n,[g,b]=[X(u,t),Ut[r(u)]],x=m&&!n.link?N(g,m)-ie:1/0,w=x<=0||x<=b&&f.nodeAt(g,0)===null;return{at:g,node:f.nodeAt(g,b),onHandle:w}}function l(u){let{selected:f}=e.scene,m=n.layout.edgeAt(X(u,t),Ut[r(u)]),g=se(u,"[data-sender]")?.dataset;if(g)return{receiver:Number(g.receiver),sender:Number(g.sender)};if(!m)return null;let[b,x]=!n.layout.drawing.directed&&m[0]===f?m.toReversed():m;return{receiver:x,sender:b}}function d(u,{at:f,node:m,onHandle:g,dismisses:b}){let x=m===null&&!g?l(u):null,w=g||n.layout.nodeAt(f,2*Ut[r(u)])!==null;o=m!==null&&m===i&&!n.link&&!u.shiftKey,i=m,n.link||m!==null&&u.shiftKey?n.finishLink(m):m!==null?e.select(m):x?e.select(x.receiver,x.sender):!b&&!w&&n.movable&&n.addNodeAt(f)}function h(u){let{at:f,node:m,onHandle:g}=a(u),b=m===null?l(u):{receiver:m,sender:null},x=b?"pointer":n.movable?"copy":"",w=m!==null&&n.movable;t.style.cursor=g||n.link?"crosshair":w?"grab":x,n.link&&(n.link={end:f,target:null},n.light()),e.point(b)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(n,{input:r(u),touched:!0});let f=!!e.root.querySelector("input:focus, [aria-expanded=true]");s={...a(u),dragging:!1,dismisses:f},(s.node!==null||s.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let f=X(u,t);s&&!s.dragging&&N(f,s.at)>hi[r(u)]&&(s.dragging=!0,s.onHandle?n.startLink():s.node!==null&&!n.link&&n.movable&&(n.dragged={id:s.node,to:f})),n.dragged?(n.dragged={...n.dragged,to:n.layout.toPosition(f)},n.draw()):(r(u)==="mouse"||n.link)&&h(u)}),t.addEventListener("pointerup",u=>{let f=s;if(!f||!u.isPrimary)return;s=null;let{at:m,node:g}=a(u);f.dragging?n.dragged?n.moveNodeTo(n.dragged.id,m):n.link&&n.finishLink(g):d(u,f)}),t.addEventListener("pointercancel",()=>{s=null,n.dismiss()}),document.addEventListener("pointerdown",u=>u.composedPath().includes(n.element)||n.dismiss(),{signal:e.signal}),t.addEventListener("pointerleave",()=>{s?.node===null&&!s.onHandle&&(s=null),e.point(null)}),t.addEventListener("dblclick",()=>{o&&n.input==="mouse"&&n.rename()});let p=u=>{(s?.onHandle||s&&s.node!==null&&n.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var[tn,pi,ui]=[22,12,8],ht=class extends fe{constructor(e,t,s,i){super(e,t,s,i);let o=this.#e(tn);for(let r=tn;r>=pi&&o.length>1;r--)o=this.#e(r);for(let r=15;r>=ui&&o.length>1&&(o=this.#e(r),!(o.length*r*4.2<=s));r--);this.lineHeight=s/Math.max(o.length,1),this.shapes=new Map,o.forEach((r,a)=>{let l=r.reduce((u,f)=>u+2*(f.stretch+this.radius),0),d=a>0&&a===o.length-1,h=Math.min((t-l)/r.length,d?.6*this.font:2.5*this.font),p=d?h/2:(t-l-h*(r.length-1))/2;for(let{id:u,...f}of r){let m=f.stretch+this.radius;this.shapes.set(u,{x:p+m,y:(a+.5)*this.lineHeight,...f}),p+=2*m+h}})}#e(e){Object.assign(this,{font:e,radius:e});let t=[],s=0;for(let{id:i,name:o}of this.drawing.nodes){let r={id:i,...this.sized(o,8)},a=2*(r.stretch+this.radius)+.35*e;a>s&&([s]=[this.width,t.push([])]),t[t.length-1].push(r),s-=a}return t}route(e,t,s){let[i,o]=[this.centre(e),this.centre(t)],r=s==="other"||s==="apart"&&i.x<o.x,a=i.y===o.y?r?-1:1:Math.sign(o.y-i.y);if(e===t)return this.loop(i,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,d=i.y===o.y?1.33*l*(1-Math.exp(-Math.abs(o.x-i.x)/l/1.3)):l,[h,p]=[a,i.y===o.y?a:-a],u=(o.stretch+.5*this.radius)*Math.sign(i.x-o.x)*Math.exp(-Math.abs(i.x-o.x)/400),f={x:i.x,y:i.y+h*(this.radius+1)},m={x:o.x+u,y:o.y+p*(this.radius+1)};return[f,{...f,y:f.y+h*d},{...m,y:m.y+p*d},m]}loop({x:e,y:t},s){let i=Math.sign(s),[o,r]=[t+i*(this.radius+1),t+i*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:o},{x:e-3.5*a,y:r},{x:e+3.5*a,y:r},{x:e+a,y:o}]}handle(e){let{x:t,y:s,stretch:i}=this.centre(e),o=t+i+this.radius;return{x:Math.min(o,this.width-ie-1),y:s-this.radius-3}}};var Ce=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new ct(()=>this.light());#t=ne();#s=ne();constructor(e,t,s){this.board=e,this.element=t,this.editor=s,this.prefix=s?"node":"complete";let i={tabindex:0,role:"application","aria-label":s?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};M(t,c("header",{},c("p.title"),c("div.buttons")),c("div.stage",{},c("div.canvas",i,c("svg.under"),c("svg.layer",{},c("g.attention"),c("g.nodes")),c("svg.layer.over",{"aria-hidden":"true"}))),c("footer")),this.canvas=S(t,".canvas"),this.layout=new fe(e.drawing,0,0,e.constants.limits.canvas),this.buttons=new $e(e,S(t,".buttons"),()=>s?Qs(e):[]);let o=r=>e.change(oe(e.scene,"view.messages",r));J(S(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>o(e.scene.view.messages-1),later:()=>{o(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>o(0)}),en(this),Us(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.length>0&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return this.may("nodes")&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:te(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,s=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=s)return t.notes.complain(`A graph can have ${s} nodes at most.`);let i=fs(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:o,name:r}=i.nodes[i.nodes.length-1];t.edit(i,`Added node ${r}`),t.select(o)}moveNodeTo(e,t){this.dragged=null,this.board.edit(At(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,s=t.scene.selected;this.dismiss(),!(s===null||e===null||s===e||!this.may("edges"))&&t.edit(Ue(t.drawing,s,e),`Added edge ${re(t.drawing,s,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:s}=e.scene;e.pointed=null,t&&this.may("edges")?ot(e,...t):s!==null&&!e.picked&&this.may("nodes")&&e.edit(gs(e.drawing,s),`Deleted node ${q(e.drawing,s)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[s,i]=[q(e.drawing,t),e.constants.limits.name],o=r=>{let a=r.trim();!a||a===s||([...a].length>i?e.notes.complain(`A name can have ${i} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(ws(e.drawing,t,a),`Renamed to ${a}`))};Je(this.canvas,this.layout.centre(t),{label:`Name of node ${s}`,text:s,commit:o})}draw(){let{board:e,element:t}=this,{selected:s,view:i}=e.scene;(s===null||!this.may("edges"))&&(this.link=null);let{title:o,reads:r}=e.display.headings[this.sides[0]],a=this.paired?[o,r]:["Who may read whom"];M(S(t,".title"),c("h2",{},a[0]),c("span.reads",{},a[1])),this.buttons.draw(),this.#n(),this.#i();let l=s!==null&&e.drawing.nodes.length>1&&this.may("edges"),d=this.sendsMessages&&i.messages>0;this.handle=l&&!this.dragged&&!d?this.layout.handle(s):null,this.#e.follow(d?i.messages:0),t.classList.toggle("sending",d),M(S(t,"footer"),Xs(this)),this.light()}light(){let{board:e,layout:t,link:s}=this,[{selected:i},{numbers:o}]=[e.scene,e.display],r=s?.target??null,a=r===null?s?.end:t.shapes.get(r),l=r===null?e.lit:{receiver:r,sender:null},d=this.arrows.filter(({side:p})=>p===this.sides[0]),h=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;M(S(this.canvas,".over"),c("g",{},this.handle&&!s&&Ks(this.handle)),c("g",{},Ws(t,l)),c("g",{},o&&i!==null&&Zs(t,o,i,d,this.#e.now)),Is(t,l),s&&i!==null&&[c("g",{transform:nt(t,i)},st(t,i,"new-edge",5)),a&&c("path.new-edge",{d:D(t.centre(i),a)})],i===null&&this.may("nodes")&&c("text.invitation",{x:t.width/2,y:t.height/2},h))}#n(){let{board:e,canvas:t,dragged:s}=this,{nodes:i,edges:o,directed:r,reading_order:a}=e.drawing,[{width:l,height:d},{causal:h}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[o,r]:[h];this.#t([i,...p,a,s?.to,l,d,e.font],()=>{let u=s?At(e.drawing,s.id,s.to):e.drawing,f=this.editor?u:bs(u,h),m=a?ht:fe;this.layout=new m(f,l,d,e.constants.limits.canvas),M(S(t,".under"),Ds(this.layout))})}#i(){let{board:e,canvas:t,layout:s,sides:i,paired:o}=this,[{selected:r},{numbers:a}]=[e.scene,e.display];this.#s([s,a,r,String(i),o],()=>{let l=a&&r!==null;this.arrows=l?js(s,a,r,i,o):[];let d=l&&o&&Js(s,a,r,i[0]);M(S(t,".attention"),d,l&&Gs(s,a,r,this.arrows)),t.classList.toggle("weighted",!!d&&!e.display.scene.quiz.on);let h=new Set(this.arrows.filter(p=>p.unread).map(({sender:p})=>p));M(S(t,".nodes"),Fs(s,r,h,this.prefix)),r===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${this.prefix}-${r}`)})}};var Bt=.54,De=16,pt=18,sn=n=>n<=4?4:n<=8?2:null,ut=(n,e,t=4)=>n==="weights"||n==="difference"?O(e,t):R(e,t);function nn({names:n,sides:e,outputTop:t},s,i){let o=n.length,r=e[0].values[0].length,a=Math.round(Math.max(o<=4?13:11,Math.min(s/(o<=4?28:33),o<=8?i/10:14))),l=Math.min(o<=4?7:8,Math.max(...n.map(x=>[...x].length))),d=(l+.3)*a*Bt,h=De+d+7,p=e.some(x=>x.beside.some(w=>w?.some(k=>k<0))),u=x=>(O(t,x).length+Number(p))*a*Bt+6,f=Math.min(14,56/r);function m(x){let w=x===null?f:u(x),k=pt+Math.max(r*w,26)+4,A=Math.min((s-h-k)/o,6*a),$=De+a+5,y=l>3&&d>Math.min(A,(i-$)/o),v=y?De+.72*d+12:$,z=Math.max(.5,Math.min(A,(i-v-3)/o)),L=z>=12?Math.floor(z):z,B=Math.round(h+Math.max(0,(s-h-o*L-k)/2)),T=B+o*L+pt,H=T+r*w+3,he=Math.round(v+Math.max(0,i-v-o*L)/3);return{n:o,left:B,top:he,above:v,cell:L,font:a,labelLength:l,labelWidth:d,slanted:y,outputLeft:T,outputColumn:w,outputDecimals:x,right:H}}let g=Math.max(a+1,Math.min(o<=4?40:o<=8?26:0,m(null).cell));return(o<=4?[4,2]:[2]).map(m).find(({cell:x})=>x>=g)??m(null)}var jt=({cell:n,font:e},t)=>Math.min(e,(n-4)/((t.length-.4)*Bt));var mt=(n,e,t)=>!e.mask[t]&&(n==="masked"||n==="weights"),on=({title:n,reads:e,indexSet:t,rule:s,remark:i})=>[c("p.title",{},c("h2",{},n),c("span.reads",{},e)),c("p.equation",{},ae("\u03B1_ij = exp s_ij / \u03A3"),c("mark",{},ae(t)),ae(" exp s_ik")),c("p.rule",{},c("span.formula",{},ae(s)),i&&c("span.remark",{},i))];function rn({top:n,gamma:e,signed:t},{negative:s,zero:i,positive:o}){let r=h=>R(h,Math.abs(h)<.1?3:2),a=(h,p)=>c("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${i}, ${o})`,d=e<1?[a(i,l),r(n*.5**(1/e)),a(l,o)]:a(i,o);return c("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${r(n)}`},t&&[r(-n),a(s,i)],"0",d,r(n))}function an(n,e,t,s){let{stage:i}=e,{n:o,left:r,top:a,cell:l,outputLeft:d,outputColumn:h,outputDecimals:p,right:u}=n,[f,m]=[o*l,sn(o)],g=$=>($+.5)*l,b=Array.from({length:l>=9?o-1:0},($,y)=>(y+1)*l);function x($,y){let v=mt(i,t,y),z=v?i==="masked"?"\u2212\u221E":"0":ut(i,$,m??0);return jt(n,z)<8&&(z=$.toExponential(0).replace("+","").replace("-","\u2212")),c("text.cell",{class:v?"masked":ze(s($))?"on-dark":"on-light",x:r+g(y%o),y:a+g(Math.floor(y/o)),"font-size":jt(n,z).toFixed(1)},z)}let w=n.slanted?a-n.above+(p===null?14:8):a-10,[k,A]=[i==="difference",p===null];return[c("path.grid",{d:b.map($=>`M${r+$} ${a}v${f}M${r} ${a+$}h${f}`).join(""),"stroke-width":l>=24?2:.6}),c("text.axis",{x:r+f/2,y:a-n.above+8},"sender j"),c("text.axis",{x:(d+u)/2-2,y:w-(A?14:0)},k?"\u0394 output":"output"),A&&t.beside.some(Boolean)&&c("text.axis",{x:(d+u)/2-2,y:w},`\xB1${R(e.outputTop,1)}`),c("text.axis",{transform:`translate(${r-n.labelWidth-7-De/2} ${a+f/2}) rotate(-90)`},"receiver i"),c("g.cells",{},m!==null&&Array.from(t.cells,x)),c("g.outputs",{},p!==null&&t.beside.map(($,y)=>[i==="weights"&&c("text.axis",{x:d-pt/2+1,y:a+g(y)},"\u2192"),($??t.values[y].map(()=>NaN)).map((v,z)=>c("text.output",{x:d+(z+1)*h-3,y:a+g(y)},O(v,p)))]))]}function ln(n,e,t,s,i){let{n:o,left:r,top:a,cell:l,font:d,labelLength:h,slanted:p,right:u}=n,f=i<0?s:i;function m(x,w){let k=Math.ceil(x/l),A=[...new Set(w)].filter((y,v,z)=>y>=0&&z.slice(0,v).every(L=>L<0||Math.abs(L-y)>=k));return[...e.map((y,v)=>v).filter(y=>y%k===0&&A.every(v=>Math.abs(v-y)>=k)),...A].sort((y,v)=>y-v)}let g=x=>_(e[x],h),b=p?1.3*d:n.labelWidth+4;return[c("g",{},m(d-1,[s,t,o-1]).map(x=>c("text.name.receiver",{class:U({selected:x===t}),x:r-6,y:a+(x+.5)*l},g(x)))),c("g",{},m(b,[f]).map(x=>c("text.name",{class:U({slanted:p}),transform:`translate(${r+(x+.5)*l} ${a-(p?7:3+d/2)}) rotate(${p?-45:0})`},g(x)))),s>=0&&i<0&&[c("rect.lit-line",{x:r,y:a+s*l,width:o*l,height:l}),c("rect.lit-line",{x:r+s*l,y:a,width:l,height:o*l})],t>=0&&c("rect.selected-row",{x:r-1,y:a+t*l-.5,width:u-r+1,height:l+1,rx:Math.min(5,l/5),"stroke-width":l<9?1.2:2.2}),s>=0&&i>=0&&["lit-cell-halo","lit-cell"].map(x=>{let w=Math.max(l-3,7),[k,A]=[r+(i+.5)*l-w/2,a+(s+.5)*l-w/2];return c(`rect.${x}`,{x:k,y:A,width:w,height:w,rx:2})})]}var mi={scores:"score",masked:"score",weights:"weight",difference:"difference"},ft=class{#e=null;#t=ne();constructor(e,t,s){this.board=e,this.element=t,this.index=s;let i=`${e.display.headings[s].title} heatmap. Arrow keys move between cells.`;M(t,c("header"),c("div.stage",{},c("div.plot",{tabindex:0,role:"application","aria-label":i},c("div.hatching"),c("canvas.cells"),c("canvas.outputs"),c("svg.numbers",{"aria-hidden":"true"}),c("svg.layer.marks",{"aria-hidden":"true"})),c("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),c("footer")),this.plot=S(t,".plot"),J(t,{toggle:()=>this.#h(),score:()=>this.#p()}),this.#g()}get#s(){return this.board.display.numbers}draw(){let{board:e,plot:t,index:s}=this;M(S(this.element,"header"),on(e.display.headings[s]));let i=[this.#s,e.palette,...Object.values(e.fit.sizeOf(t))];this.#t(i,()=>this.#n()),this.light()}light(){let{lit:e,scene:t}=this.board,{ids:s,names:i}=this.#s??{ids:[],names:[]},[o,r,a]=[t.selected,e?.receiver,e?.sender].map(l=>s.indexOf(l??-1));M(S(this.plot,".marks"),this.#e&&ln(this.#e,i,o,r,a)),M(S(this.element,"footer"),this.#i())}#n(){let{plot:e,index:t}=this,[s,{palette:i}]=[this.#s,this.board],[o,r]=e.querySelectorAll("canvas"),a=S(e,".hatching"),{width:l,height:d}=this.board.fit.sizeOf(e);if(this.#e=s&&nn(s,l,d),o.hidden=a.hidden=!s,r.hidden=this.#e?.outputDecimals!==null,!s||!this.#e)return M(S(e,".numbers"));let{n:h,left:p,top:u,cell:f,font:m,outputLeft:g,outputColumn:b}=this.#e,x=s.sides[t],w=Mt(i,s.scale);if(St(o,h,h,k=>mt(s.stage,x,k)?null:w(x.cells[k])),o.style.cssText=a.style.cssText=`left: ${p}px; top: ${u}px; width: ${h*f}px; height: ${h*f}px`,!r.hidden){let k=x.beside.flatMap(($,y)=>$??x.values[y].map(()=>NaN)),A=Mt(i,{top:s.outputTop,gamma:1,signed:!0});St(r,k.length/h,h,$=>A(k[$])),r.style.cssText=`left: ${g}px; top: ${u}px; width: ${k.length/h*b}px; height: ${h*f}px`}e.style.fontSize=`${m}px`,M(S(e,".numbers"),an(this.#e,s,x,w))}#i(){let{palette:e,lit:t,drawing:s,pointed:i}=this.board,o=this.#s;if(!o)return c("span.readout",{},s.nodes.length?"":"No nodes yet, so nothing to read.");let r=this.#a(),a=r&&(!i||i.receiver===r.receiver&&i.sender===r.sender);return[c("span.readout",{},t?this.#l(t):this.#o(o.stage)),a&&this.index===0&&this.board.may("edges")&&this.#c(r)&&E("toggle",te(s,r.sender,r.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#r()&&E("score","Edit score"),this.index===this.board.display.sides.at(-1)&&rn(o.scale,e)]}#o(e){let{headings:t}=this.board.display,[s,i]=[this.index,1-this.index].map(a=>t[a].title),o={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${s} weight \u2212 ${i} weight.`}[e],r=this.#r()||this.board.may("edges");return this.index===1||e==="difference"||!r?o:`${o} Pick a cell to ${this.#r()?"type over it":"add or delete its edge"}.`}#l({receiver:e,sender:t}){let s=this.#s;if(!s)return"";let{ids:i,names:o,stage:r}=s,[a,l]=[i.indexOf(e),i.indexOf(t??-1)];if(a<0)return"";let d=s.sides[this.index],[h,p]=[a,l].map(m=>_(o[m]??"",12));if(l<0)return`${r==="difference"?"\u0394 output":"Output"} of ${h}: ${pe(d.beside[a])}`;let u=a*i.length+l,f=mt(r,d,u)?"masked":`${mi[r]} ${ut(r,d.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${f}`:`${h} ${d.mask[u]?"reads":"cannot read"} ${p}: ${f}`}#a(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#r(){return this.#d()&&this.#s?.stage==="scores"}#d(){return this.board.display.scene.settings.mode==="typed"&&this.board.may("numbers")}#c({receiver:e,sender:t}){return e!==t||!this.board.scene.settings.self_loops}#h(){let e=this.#a();!e||!this.board.may("edges")||(this.#c(e)?ot(this.board,e.sender,e.receiver):this.board.notes.complain("Self-loops are on, so every node reads itself. Switch them off to change this cell."))}#p(e=""){let{board:t}=this,[s,i]=[this.#a(),this.#e];if(!s||!i)return;let{receiver:o,sender:r}=s,[a,l]=[o,r].map(h=>V(t.drawing,h)),d=Je(this.plot,{x:i.left+(l+.5)*i.cell,y:i.top+(a+.5)*i.cell},{label:Pe(t.drawing,"scores",o,r),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:h=>rt(t,"scores",o,r,h),onTab:h=>{let{nodes:p}=t.drawing,u=(a*p.length+l+h+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});d.addEventListener("paste",h=>{let p=qe(h);p!==null&&(h.preventDefault(),d.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),Re(t,"scores",p))})}#m(){this.#r()?this.#p():this.index===0&&this.#h()}#u(e){if(!this.#e)return null;let{left:t,top:s,cell:i}=this.#e,{x:o,y:r}=X(e,this.plot),a=this.#s?.ids??[],[l,d]=[a[Math.floor((r-s)/i)],a[Math.floor((o-t)/i)]];return l!==void 0?{receiver:l,sender:d??null}:d!==void 0&&r<s?{receiver:d,sender:null}:null}#f(e){let{board:t}=this,s=this.#s?.ids??[],i=(r,a)=>s[Math.max(0,Math.min(s.indexOf(r??-1)+a,s.length-1))],o={receiver:i(t.scene.selected,e.y),sender:i(t.scene.view.sender,e.x)};t.pointed=null,t.select(o.receiver,o.sender),t.notes.say(this.#l(o))}#g(){let{board:e,plot:t}=this,s=S(this.element,".paste-target");t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#u(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let o=this.#u(i);o&&e.select(o.receiver,o.sender)}),t.addEventListener("dblclick",i=>{this.#u(i)&&this.#m()}),t.addEventListener("keydown",i=>{let o=Le[i.key];if((i.ctrlKey||i.metaKey)&&i.key.toLowerCase()==="v"&&this.#d()&&s.focus({preventScroll:!0}),!(!this.#e||i.ctrlKey||i.metaKey||i.altKey)){if(o)this.#f(o);else if(i.key==="Enter"||i.key===" ")this.#m();else if(/^[\d.,-]$/.test(i.key)&&this.#r())this.#p(i.key);else return;i.preventDefault()}}),s.addEventListener("keyup",()=>t.focus({preventScroll:!0})),s.addEventListener("paste",i=>{i.preventDefault(),t.focus({preventScroll:!0});let[o,r]=[qe(i),i.clipboardData?.getData("text").trim()];o===null&&r&&this.#r()?this.#p(r):r&&Re(e,"scores",o??r)})}};var fi=1e4,gi={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz: reveal, go back"],["Esc","cancel, or stop presenting"]]},xi={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer along all. Add edges, and compare.",geometry:"The selected node scores each sender, and its output is a mix of their values."},xe=(n,e)=>[c("b",{},/[.?]$/.test(n)?n:`${n}.`),` ${e}`],gt=class{#e=null;#t=!1;#s=0;constructor(e,t,s){this.board=e,this.bar=t,this.messages=s,M(s,c("p.offer",{role:"status"}),c("p.warning",{role:"alert"}),c("p.problem",{role:"alert"}),c("p.spoken",{"aria-live":"polite"})),J(t,{present:()=>e.present(!e.presenting)}),J(s,{accept:()=>this.#n(!0),decline:()=>this.#n(!1)}),S(s,".problem").addEventListener("click",()=>this.complain(""));let i=o=>o.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",i,{signal:e.signal})}offer(e){let t=e?.drawing.nodes.length&&!P(e.drawing,this.board.drawing);this.#e=t?e:null}complain(e){M(S(this.messages,".problem"),e),clearTimeout(this.#s),e&&(this.#s=setTimeout(()=>this.complain(""),fi))}say(e){M(S(this.messages,".spoken"),e)}dismiss(){let e=this.#t;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;M(this.bar,e.whole&&[c("p.note",{role:"status"},this.#o()),E("present",t?"Stop presenting":"Present"),this.#t&&wi()]),M(S(this.messages,".warning"),this.#i());let s=this.#e?.drawing.nodes.length;M(S(this.messages,".offer"),s!==void 0&&[`Your last drawing, of ${s} node${s===1?"":"s"}, is still here.`,E("accept","Bring it back",{class:"primary"}),E("decline","No thanks")])}showKeys(e){this.#t=e,this.draw()}#n(e){let{board:t}=this,s=e&&this.#e||t.scene;this.#e=null,t.fit.due=!0,t.change(s)}#i(){let{connection:e,saved:t}=this.board,s="This browser\u2019s storage is full or blocked, so a reload would lose your work.",i=t?"Your work is kept in this tab, and will be sent.":s;return e&&!e.server.online?xe("No connection",i):e?.stalled?xe("The server is not answering",i):!t&&xe("Not saved",`${s} Share can save it as a file.`)}#o(){let{example:e,scene:t}=this.board.display,{parameters:s,nodes:i}=t.drawing;if(t.quiz.on)return xe("Quiz","Work out each \u201C?\u201D. This is practice, not an exam: anyone can reveal the answers.");let o=Object.keys(s).length||i.some(r=>r.features?.length);return t.settings.mode==="random"&&o?xe("Your numbers","Features and weights typed on the Layers page stand in for the random ones."):e?xe(e.title,e.note):xe("Your graph",xi[t.view.picture])}},wi=()=>c("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(gi).map(([n,e])=>[c("h3",{},n),c("dl",{},e.map(([t,s])=>[c("dt",{},t),c("dd",{},s)]))]));var xt=class{#e=null;constructor(e,t){this.board=e,this.element=t,J(t,{stages:()=>e.change(oe(e.scene,"quiz.by_row",!1)),rows:()=>e.change(oe(e.scene,"quiz.by_row",!0)),back:()=>e.change(Oe(e.scene)),next:()=>e.change(Te(e.scene)),hide:()=>e.change(we(e.scene)),row:()=>e.change($t(e.scene)),print:()=>e.ask("dialog","print")}),t.addEventListener("submit",s=>{s.preventDefault();let i=["select","input"].map(o=>S(t,o));e.ask("check",i.map(o=>o.value).join(`
`))})}judge(e,t){this.#e=t&&{...e,about:t}}draw(){let{board:e}=this,{quiz:t,selected:s}=e.scene;if(!e.quizzing||s===null)return M(this.element);let i=_(q(e.drawing,s),12);M(this.element,c("div.choice",{role:"group","aria-label":"Reveal by"},c("span.caption",{},"Reveal by"),E("stages","Stage",{"aria-pressed":String(!t.by_row)}),E("rows","Row",{"aria-pressed":String(t.by_row)})),E("back","Back"),E("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),E("hide","Hide all"),e.connection&&[c("form",{},c("select",{"aria-label":"What you worked out"},e.display.results.questions.map(o=>c("option",{},o))),c("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${i}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),c("button",{},"Check")),E("print","Print"),c("p.verdict",{role:"status"},this.#t(s))])}#t(e){let[t,{scene:s,display:i}]=[this.#e,this.board];if(t?.about.selected!==e||!Ot(t.about,s))return null;let o=t.kind==="right";return[c("b",{},o?"Right.":"Not yet."),` ${t.text} `,o&&i.isHidden(e)&&E("row","Reveal this row")]}};var yi=16,Z=(n,...e)=>c(`span.${n}`,{role:"cell"},e),Y=(n,...e)=>c(`span.${n}`,{role:"columnheader"},e),Ie=(n,e,t)=>c("div.line",{role:"row",...n},c("div.given",{},e),t.map(({side:s,content:i})=>c(`div.side.side-${s}`,{},i)));function dn(n){let{board:e,numbers:t,receiver:s,i,workings:o,sides:r,steps:a,fields:l}=n,d=[c("b",{},_(t.names[i],14))," reads"],h=l&&e.display.scene.settings.mode==="vectors",p=u=>r.map(f=>({side:f,content:u(f)}));return c("div.table",{role:"table","aria-label":`Node ${t.names[i]}, step by step`},c("div.head",{role:"rowgroup"},Ie({class:"titles"},[Y("title",/^\d+$/.test(t.names[i])&&"Node ",d),h&&Y("query",c("span.caption",{},"query"),Gt(e,"queries",s)),!l&&t.typed&&Y("score","score")],p(u=>Y("title",e.display.headings[u].title))),(a||l||!t.typed)&&Ie({class:"columns"},[Y("name","sender"),h&&Y("values","key"),l&&[Y("score","score"),Y("values","value")]],p(u=>[!t.typed&&Y("score","score"),a&&[Y("masked","masked"),Y("exp",o[u].shift?"exp(s \u2212 max)":"exp")],Y("weight","weight",a&&c("span.wordy",{}," = exp \xF7 sum"))]))),c("div.body",{role:"rowgroup"},bi(n).map(u=>vi(n,u))),c("div.foot",{role:"rowgroup"},a&&Ie({class:"sums"},Z("name","sum"),p(u=>[!t.typed&&Z("score"),Z("masked"),Z("exp",o[u].sum===0?"0":O(o[u].sum)),Z("weight",c("b",{},R(o[u].total)))])),Ie({class:"result"},Z("name","output"),p(u=>Z("terms",a?ki(n,u):c("b",{},pe(o[u].output,f=>O(f,n.decimals))))))))}function bi({numbers:n,i:e}){let t=n.ids.map((i,o)=>o),s=n.sides[0].mask.subarray(e*t.length);return t.length<=8?t:t.sort((i,o)=>s[o]-s[i])}function vi(n,e){let{board:t,numbers:s,receiver:i,i:o,workings:r,sides:a,steps:l,fields:d,decimals:h}=n,[p,u]=[s.ids[e],o*s.ids.length+e],{view:f,settings:m}=t.display.scene,g=w=>(s.typed&&(l||m.mode==="typed")?R:O)(r[w].scores[e],h);function b(w){let[{mask:k,weights:A},{exps:$}]=[s.sides[w],r[w]],y=!k[u],v={role:"cell",class:U({blocked:y})},z={title:"Show how this score arises","aria-pressed":String(f.score_open&&f.sender===p)},L=y&&A[u]===0?l?"0":"masked":O(A[u],h);return[!s.typed&&Z("score",t.connection?E("explain",g(w),z):g(w)),l&&[c("span.masked",v,y?"\u2212\u221E":s.revealed[o]>=I.mask?g(w):"?"),c("span.exp",v,y&&$?"0":O($&&$[e]))],c("span.weight",v,c("b",{},L),c("i",{style:`--share: ${(100*A[u]||0).toFixed(1)}%`}))]}let x=d&&m.mode==="typed";return Ie({"data-sender":p},[c("span.name",{role:"rowheader",title:s.names[e]},_(s.names[e],14)),d&&!x&&Z("values.keys",Gt(t,"keys",p)),s.typed&&Z("score",x?cn(t,"scores",i,p,r[0].scores[e]):g(0)),d&&Z("values",Gt(t,"values",p))],a.map(w=>({side:w,content:b(w)})))}var cn=(n,e,t,s,i)=>c("input",{value:String(i),autocomplete:"off",readonly:!n.may("numbers"),"aria-label":Pe(n.drawing,e,t,s),"data-matrix":e,"data-id":t,"data-column":s});function Gt(n,e,t){let s=e==="values"?n.drawing:n.drawingWithVectors;return s[e][V(s,t)].map((i,o)=>cn(n,e,t,o,i))}function ki({numbers:n,i:e,workings:t},s){let{mask:i,weights:o,values:r}=n.sides[s];if(!t[s].output)return Mi(n,r);let a=e*n.ids.length,l=r.map((u,f)=>f).filter(u=>i[a+u]),d=Math.max(1,Math.floor(yi/r[0].length)),h=l.length<=d?l:l.toSorted((u,f)=>o[a+f]-o[a+u]).slice(0,Math.ceil(d/2.7)),p=h.map(u=>`${O(o[a+u])}\xB7${pe(r[u],R)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,f)=>[c("span",{},f?`+ ${u}`:u)," "]):"no terms ",c("b",{},`= ${pe(t[s].output)}`)]}var Mi=({typed:n},e)=>n||e.length>8?"?":`${e.map(t=>`?\xB7${pe(t,R)}`).join(" + ")} = ?`;function hn({board:n,numbers:e,workings:t,steps:s}){let i=t.flatMap(({shift:h},p)=>h?[`${R(h)} in the ${n.display.headings[p].title}`]:[]),{results:o,confirmed:r,scene:a,example:l}=n.display,d=o.localGap?o.localGap.toExponential(0).replace("-","\u2212"):"0";return[s&&i.length>0&&c("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${i.join(", ")}) comes off first. That changes no weight. `),a.view.arithmetic&&o.localGap!==null&&!a.quiz.on&&c("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",c("b",{},r?d:"\u2026"),". "),c("span",{},s&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&n.connection&&"Pick a score to see how it arises. ",n.page.whole&&l?.credit)]}function pn({drawing:n,display:{headings:e}},{receiver:t,sender:s,steps:i}){let[o,r]=[t,s].map(a=>q(n,a));return[c("header",{},c("h3",{},`How receiver ${o} scores sender ${r}`),E("close","Close")),i.map((a,l)=>c("dl",{},c("dt.title",{},i.length>1?e[l].title:"Both sides"),c("dd.formula",{},ae(e[l].rule)),a.map(([d,h])=>[c("dt",{},ae(d)),c("dd",{},h)])))]}var wt=class{#e=null;#t=ne();constructor(e,t){this.board=e,this.element=t,M(t,c("p.sentence",{"aria-live":"polite"}),c("div.scroller"),c("div.origin"),c("footer",{},c("p.footnotes"),c("div.fold"))),this.scroller=S(t,".scroller"),this.#o()}draw(){let{board:e,element:t}=this,{numbers:s,origin:i,confirmed:o,results:r}=e.display,{selected:a,view:l}=e.scene,d=s?.ids.indexOf(a??-1)??-1,{sides:h,panels:p}=e.display,f=p.includes("heatmaps")&&this.board.root.dataset.room!=="narrow"||e.quizzing,m=l.arithmetic||f,g={sides:h,steps:m,fields:m&&!!s?.typed,decimals:m||l.picture==="matrix"?4:2},b=s&&a!==null&&d>=0?{board:e,numbers:s,receiver:a,i:d,workings:cs(s,d),...g}:null,x=[s,a,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0]];this.#t(x,()=>this.#s(b)),t.classList.toggle("folded",!m),M(S(t,".fold"),b&&!f&&E("fold",`${m?"Hide":"Show"} the arithmetic`)),this.#n(),M(S(t,".footnotes"),b&&hn(b));let w=S(t,".origin"),k=!w.firstChild;w.classList.toggle("outdated",l.score_open&&!i),(i||!l.score_open||o&&!r.origin)&&M(w,i&&pn(e,i)),k&&w.firstChild&&w.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board;this.scroller.querySelector(".lit")?.classList.remove("lit"),e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`)?.classList.add("lit")}#s(e){let{style:t}=this.element,s=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",s),!s){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:i,names:o}=e.numbers,{values:r,scoring:a}=i[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;t.setProperty("--channels",String(Math.min(r[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...o.map(d=>d.length)))))}M(this.scroller,e&&dn(e))}}#n(){let{display:e,scene:t,connection:s}=this.board,i=S(this.element,".sentence"),o=t.selected===null?"Add a node, or open an example, to see its attention step by step.":e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);o&&(i.dataset.last=o),i.hidden=!o&&!s||e.sides.length<2,M(i,o)}#i(e){let t=se(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#o(){let{board:e,element:t}=this,s=r=>se(r,"input"),i=r=>r.dataset.matrix;function o(r){let a=s(r);!a||a.value===a.defaultValue||(rt(e,i(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",r=>{r.pointerType==="mouse"&&e.point(this.#i(r))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",r=>{let[a,l]=[this.#i(r),se(r,"[data-action]")?.dataset.action],{view:d}=e.scene,h=d.score_open&&d.sender===a?.sender;l==="fold"?e.change(oe(e.scene,"view.arithmetic",!d.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!h:d.score_open)}),t.addEventListener("mousedown",r=>{let a=s(r);!a||a.matches(":focus")||(r.preventDefault(),a.focus())}),t.addEventListener("focusin",r=>s(r)?.select()),t.addEventListener("focusout",o),t.addEventListener("keydown",r=>{let a=s(r);a&&r.key==="Escape"&&(a.value=a.defaultValue),r.key==="Enter"&&o(r)}),t.addEventListener("paste",r=>{let[a,l]=[s(r),qe(r)];!a||l===null||(r.preventDefault(),Re(e,i(a),l))})}};var Si="gatviz.scene.1",mn="gatviz.last.2",Ei=3e4,fn=n=>n===null?"gatviz.scene.2":`gatviz.scratch.2.${n}`,un=new WeakMap;function gn(n,e,t){let{scene:s,past:i,link:o}=t,r=un.get(t);if(r===s)return!0;let a=Ei,l=i.findLastIndex(({drawing:d})=>(a-=700+d.nodes.length**2)<0);try{let d={scene:s,link:o,past:i.slice(l+1)};n.tab().setItem(fn(e),JSON.stringify(d));let h=r&&!P([r.drawing,r.settings],[s.drawing,s.settings]);return e===null&&h&&n.lasting().setItem(mn,JSON.stringify(s)),un.set(t,s),!0}catch{return!1}}function xn(n,e,t){try{let s=n.tab().getItem(fn(e));if(s===null&&e!==null)return null;let{scene:i,past:o,link:r}=s===null?$i(JSON.parse(n.tab().getItem(Si)??"")):JSON.parse(s),[a,...l]=[i,...o].map(d=>yn(d,t));return new Ee(a,l,n.reloaded?r:null)}catch{return null}}function wn(n,e){try{return yn(JSON.parse(n.lasting().getItem(mn)??""),e)}catch{return null}}function $i({present:n,past:e,link:t}){let s=n.settings,[i,...o]=[n,...e.toReversed()].map(r=>{s={...s,...r.settings};let{head:a,stage:l,quiz:d,revealed_stages:h,revealed_rows:p,...u}=s;return{...r,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:d,revealed_stages:h,revealed_rows:p}}))}});return{scene:i,past:o.toReversed(),link:t??null}}function yn(n,e){let{nodes:t,edges:s,scores:i,values:o}=n.drawing,r=new Set(t.map(m=>m.id)),a=(m,g)=>m.length===t.length&&m.every(b=>b.length===g&&b.every(Number.isFinite)),l=t.every(({name:m,x:g,y:b})=>typeof m=="string"&&Number.isFinite(g+b))&&s.every(([m,g])=>r.has(m)&&r.has(g))&&a(i,t.length)&&a(o,o[0]?.length),h=["drawing","settings","view","quiz"].map(m=>[m,{...e[m],...n[m]}]),p={...e,...n,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),f=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!f||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var yt=class{base=null;inFlight=null;#e=[];#t=!1;#s="";#n=0;#i=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request;return this.#t||this.#e.length>t||!P(e?.scene??this.base,this.store.scene)}get settled(){return!this.inFlight&&!this.behind}ask(e){this.#e.push(e)}probe(){this.#t||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;let{scene:t}=this.store,s={session:this.#s,epoch:this.#n,revision:this.#i+1,changes:Ve(this.base,t),request:this.#e[0]??null,holding:e};return this.#t=!1,this.inFlight={message:s,scene:t},s}receive(e){let[t,s,i]=[this.inFlight,e.session!==this.#s,e.epoch>this.#n],o=e.link!==null&&e.link===this.store.link;if([this.#s,this.#n]=[e.session,e.epoch],this.#i=e.acknowledged,this.store.link=e.link??this.store.link,s)return{replaced:this.#o(e,o),reply:null};let r=t!==null&&e.acknowledged>=t.message.revision;(r||i)&&(this.inFlight=null),r&&(this.base=t.scene);let a=r&&t.message.request;return a&&i&&!P(t.scene.drawing,this.store.scene.drawing)?(this.base=e.scene,{replaced:!1,reply:null}):(a&&this.#e.shift(),i&&this.#l(e),{replaced:i,reply:r?e.reply:null})}#o(e,t){let s=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,s||this.#l(e),!s}#l({scene:e,undoable:t}){if(!e)return;let{store:s,base:i}=this;t?s.change(i?ps(i,s.scene,e):e):s.reset(e),this.base=e}};var bn=`/* What the panels have in common. */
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
.panel:not(.worked) > footer {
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
`;var vn=`.plane {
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
`;var kn=`.graph .buttons,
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
.graph .below {
  font-size: 12px;
}
`;var Mn=`.heatmap header p {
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
.panel.heatmap > header {
  display: block;
}
`;var Sn=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
`;var En=`.worked {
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
`;var $n=`/* Where the panels go: the pictures side by side, and the worked row under them. */
.board {
  --above: 366px; /* all of the first screen that is not the row of pictures */
  --row: clamp(300px, 100vh - var(--above) - var(--quiz-bar, 0px), 560px);
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 6px 8px;
}
.top,
.worked {
  grid-column: 1 / -1;
}
.panel:not(.worked) {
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
.board[data-panels="graph"][data-room] {
  --row: 440px;
  font-size: 14px;
}

/* With too little width for three, the graph takes a row of its own. */
.board[data-across="3"]:is([data-room="tablet"], [data-size="large"]) {
  grid-template-columns: 1fr 1fr;
}
[data-across="3"]:is([data-room="tablet"], [data-size="large"]) .editor {
  grid-column: 1 / -1;
}
[data-across="3"][data-room="tablet"][data-size="small"] .editor {
  height: 280px;
}
[data-across="3"][data-size="large"] :is(.editor, .worked) {
  order: 1;
}

/* On a phone the selected row comes straight after what is edited, so that both are in view. */
.board.board[data-room="narrow"][data-size] {
  grid-template-columns: minmax(0, 1fr);
  --row: 290px;
}
.board.board[data-room="narrow"]:not([data-size="small"]) {
  --row: 400px;
}
[data-room="narrow"] .panel.heatmap {
  order: 2;
  height: calc(min(72vw, 400px) + 100px);
}
.board[data-room="narrow"] :is(.editor, .worked) {
  order: 0;
}
[data-room="narrow"][data-size="small"] .panel.geometry {
  height: 235px;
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
`;var zn=`/* For the back row: the heatmaps take the whole width, and all that is not a number or a name goes. */
.board.board.board[data-presenting="true"][data-room][data-size] {
  position: fixed;
  inset: 0;
  z-index: 999999;
  padding: 6px;
  visibility: visible;
  background: var(--paper);
  font-size: min(1.62vw, 2.55vh);
  grid-template: minmax(0, 1fr) auto / repeat(var(--across), minmax(0, 1fr));
}
.board.board[data-presenting="true"] .panel {
  order: 0;
  height: auto;
}
.board.board[data-presenting="true"] .editor {
  grid-column: auto;
}
/* Up to four nodes, the heatmaps take the whole width. */
.board.board.board[data-presenting="true"][data-room][data-few="true"][data-panels~="heatmaps"][data-sides="2"] {
  grid-template: minmax(0, 1.15fr) minmax(0, 1fr) / 28fr 22fr 50fr;
}
[data-presenting="true"][data-few="true"][data-sides="2"] .heatmap.side-0 {
  grid-area: 1 / 1 / 2 / 3;
}
[data-presenting="true"][data-few="true"][data-sides="2"] .heatmap.side-1 {
  grid-area: 1 / 3;
}
[data-presenting="true"][data-few="true"][data-sides="2"][data-panels~="heatmaps"] .worked {
  grid-area: 2 / 2 / 3 / 4;
}
[data-presenting="true"][data-few="false"] :is(.scroller, .origin, .footnotes) {
  display: none;
}
[data-presenting="true"] .top {
  position: absolute;
  z-index: 2;
  right: 12px;
  bottom: 12px;
  font-size: 14px;
}
[data-presenting="true"] .worked {
  padding-bottom: 30px;
}
[data-presenting="true"]
  :is(
    .toolbar,
    .quiz,
    .fold,
    .note,
    .footnotes > :not(.shift),
    .graph:not(.sending) .hint,
    .key,
    [data-panels~="heatmaps"] .graph footer
  ) {
  display: none;
}
[data-presenting="true"] .graph .buttons {
  font-size: 14px;
}
[data-presenting="true"][data-room] .bar > button {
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
[data-presenting="true"] > :not(.folded) :is(.weight i, .wordy) {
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
`;var An=[bn,$n,Sn,kn,Mn,En,vn,zn].join("");var qi=200;function bt(n,e){let t=new AbortController,s=n.shadowRoot??n.attachShadow({mode:"open"}),i,o={update:r=>(i??=new Yt(s,e,r,t.signal)).receive(r),refresh:()=>i?.refresh(),probe:()=>i?.probe()};return e.listen(o,t.signal),()=>t.abort()}var Yt=class{pointed=null;presenting=!1;unlocked=!1;saved=!0;font="";#e=!1;#t=0;constructor(e,t,s,i){let{status:o,constants:r}=s;this.host=t,this.signal=i,this.scratch=o.scratch,this.constants=r,this.palette=r.palettes.light,this.sync=t.open.get(o.scratch)??this.#a(s),this.store=this.sync.store,this.display=new Ye(s,this.store.scene),this.connection=t.server&&new We(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board",M(this.root,c("style",{},An),c("div.top",{},c("div.toolbar"),c("div.quiz"),c("div.bar")),c("section.panel.graph.editor",{"aria-label":"Graph"}),c("section.panel.graph.complete",{"aria-label":"The Transformer\u2019s graph"}),c("section.panel.geometry.matching",{"aria-label":"Who matches"}),c("section.panel.geometry.mixed",{"aria-label":"What is mixed"}),c("section.panel.heatmap.side-0",{"aria-label":"GAT"}),c("section.panel.heatmap.side-1",{"aria-label":"Transformer"}),c("section.panel.worked",{"aria-label":"The selected node, step by step"}),c("div.messages"));let a=l=>S(this.root,l);this.fit=new Ze(this.root,()=>this.draw()),this.toolbar=new $e(this,a(".toolbar"),()=>this.page.controls),this.quizBar=new xt(this,a(".quiz")),this.notes=new gt(this,a(".bar"),a(".messages")),this.panels={graph:[new Ce(this,a(".editor"),!0)],complete:[new Ce(this,a(".complete"),!1)],keys:[new _e(this,a(".matching"),qs)],values:[new _e(this,a(".mixed"),Bs)],heatmaps:[0,1].map(l=>new ft(this,a(`.heatmap.side-${l}`),l)),worked:[new wt(this,a(".worked"))]},!this.sync.restored&&t.storage&&o.scratch===null&&o.link===null&&this.notes.offer(wn(t.storage,r.blank)),this.fit.watch(this.root.querySelectorAll(".stage")),zs(this),i.addEventListener("abort",()=>this.#r())}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return je(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&(this.presenting||this.quizzing)}get quizzing(){return this.page.whole&&this.scene.quiz.on}get#s(){let{panels:e,sides:t}=this.display;return e.flatMap(s=>this.panels[s].filter((i,o)=>s!=="heatmaps"||t.includes(o)))}get#n(){return[this.toolbar,this.quizBar,this.notes,...this.#s]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{replaced:t,reply:s}=this.sync.receive(e.status);this.display.receive(e,this.sync.base),t&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),e.results.sourceKey!==this.display.holding&&this.sync.probe(),s?.kind==="problem"?this.notes.complain(s.text):s&&this.quizBar.judge(s,this.sync.base),this.#o(),this.refresh(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}change(e,t){this.store.change(e,t),this.#i()}edit(e,t,s){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let i={...this.scene,drawing:e};this.change(e.nodes.length?i:we(i),s)}drag(e,t){this.#e=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.#e=!1,this.#i()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,s=this.scene.view.score_open&&t!==null){let i={...this.scene.view,sender:t,score_open:s};this.change({...this.scene,selected:e,view:i})}restore(e){if(!this.page.edits.some(s=>this.may(s)))return;let t=this.drawing.nodes.length;this.store.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#i()}ask(e,t=""){this.connection&&(this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#i())}probe(){this.sync.probe(),this.#i()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}present(e){Object.assign(this,{presenting:e,unlocked:!1}),this.host.onPresent?.(e),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())}refresh(){let{dark:e,...t}=this.host.theme(),{style:s}=this.root,i=e?"dark":"light";if(s.colorScheme!==i){s.colorScheme=i,this.palette=this.constants.palettes[i];for(let[o,r]of Object.entries({...t,...this.palette}))s.setProperty(`--${o}`,r);Ts(this.font=getComputedStyle(this.root).fontFamily)}this.#i()}draw(){let{display:e,drawing:t}=this;this.unlocked&&=this.lockable,e.follow(this.scene);let s=this.#s;for(let i of Object.values(this.panels).flat())i.element.hidden===s.includes(i)&&(i.element.hidden=!i.element.hidden);this.fit.arrange(t.nodes.length,{presenting:this.presenting,few:t.nodes.length<=4,quiz:this.quizzing,panels:e.panels.join(" "),across:String(s.length-Number(e.panels.includes("worked"))),sides:String(e.sides.length),arithmetic:this.scene.view.arithmetic,whole:this.page.whole,mode:e.scene.settings.mode});for(let i of this.#n)i.draw();this.#l()}#i(){let{storage:e}=this.host;e&&(this.saved=gn(e,this.scratch,this.store)),this.draw(),this.sync.behind&&$s(()=>this.#o())}#o(){!this.signal.aborted&&!this.#e&&this.connection?.flush(this.display.holding)}#l(){let{dataset:e,classList:t}=this.root,s=!this.connection||this.sync.settled,i=this.display.waiting?"waiting":s?"settled":"sending";e.state!==i&&(e.state=i),i!=="settled"?this.#t||=setTimeout(()=>t.add("late"),qi):this.#t&&(clearTimeout(this.#t),this.#t=0,t.remove("late"))}#a({status:e,constants:{blank:t}}){let{storage:s,open:i}=this.host,o=s&&xn(s,e.scratch,t),r=new yt(o??new Ee(e.scene??t),!!o);return i.set(e.scratch,r),r}#r(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),clearTimeout(this.#t),this.root.remove()}};function Tn(n,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(s,i){t.addEventListener("change",s.refresh,{signal:i}),s.update(e)},open:new Map,theme:()=>({dark:t.matches,...t.matches?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"system-ui, sans-serif"}),keys:n}}var[vt,Ri]=["data-test-connection-state","data-test-script-state"],Ci=3e3,On=new Map,Fe=new WeakMap,Jt=()=>{};function Nn({setStateValue:n}){Jt=()=>n("wake",Math.random())}function Ln(n){let e=n.parentElement;if(!Fe.has(e)){let t=e.appendChild(document.createElement("div")),s=new Zt(t,n);Fe.set(e,{host:s,unmount:bt(t,s)})}return Fe.get(e)?.host.deliver(n),()=>{e.isConnected||(Fe.get(e)?.unmount(),Fe.delete(e))}}var Zt=class{open=On;keys=document;server=this;storage={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:Di()};#e=document.querySelector(`[${vt}]`);#t=null;#s=null;#n;#i=0;constructor(e,t){this.element=e,this.component=t,e.style.color="var(--st-text-color)"}get online(){return(this.#e?.getAttribute(vt)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=JSON.parse(new TextDecoder().decode(e.data));this.#t?.update(t),this.#n=On.get(t.status.scratch)}send(e,t){let s={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",s),t&&setTimeout(()=>this.online&&Jt(),50);let i=this.#s;this.#s=null,i?.click()}listen(e,t){this.#t=e;let s=new MutationObserver(i=>{clearTimeout(this.#i),i.some(({attributeName:o})=>o===vt)&&(this.online&&Jt(),e.refresh())});this.#e&&s.observe(this.#e,{attributeFilter:[vt,Ri]}),document.addEventListener("click",i=>this.#o(i),{signal:t,capture:!0}),t.addEventListener("abort",()=>{s.disconnect(),clearTimeout(this.#i)})}theme(){return{dark:!ze(getComputedStyle(this.element).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#o(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#i),this.#i=setTimeout(()=>this.#t?.probe(),Ci),t.matches("button")&&e.isTrusted&&this.#n?.behind&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function Di(){let[n]=performance.getEntriesByType("navigation");return n?.type!=="navigate"||window!==window.top}return Wn(Ii);})();

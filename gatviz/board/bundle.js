// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var $n=Object.defineProperty;var Ua=Object.getOwnPropertyDescriptor;var Va=Object.getOwnPropertyNames;var Ga=Object.prototype.hasOwnProperty;var Ka=(s,e)=>{for(var t in e)$n(s,t,{get:e[t],enumerable:!0})},Ya=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of Va(e))!Ga.call(s,i)&&i!==t&&$n(s,i,{get:()=>e[i],enumerable:!(n=Ua(e,i))||n.enumerable});return s};var Ja=s=>Ya($n({},"__esModule",{value:!0}),s);var Sd={};Ka(Sd,{connectPage:()=>qa,documentHost:()=>wa,drawOnPaper:()=>ya,mount:()=>vt,pageHost:()=>Gt,pictureOnScreen:()=>Ra,showBoard:()=>Da,showSite:()=>Na,showView:()=>Fa});var ts=class{get stalled(){return this.#e&&this.#t===this.sync.inFlight?.message}#e=!1;#t=null;#s=0;#n=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#t&&(this.stop(),this.#t=t,t&&(this.#i(t,!1,1500),this.#n=setTimeout(()=>{this.#e=!0,this.onStall()},7e3)))}stop(){this.#e=!1,clearTimeout(this.#s),clearTimeout(this.#n)}#i(e,t,n){this.server.online&&this.server.send(e,t);let i=Math.min(2*n,6e3);this.#s=setTimeout(()=>this.#i(e,!0,i),n)}};function d(s,e={},...t){let[n,...i]=s.split(".");return e.class&&i.push(String(e.class)),{name:n,attributes:{...e,class:i.join(" ")||null},children:En(t)}}var H=s=>Object.keys(s).filter(e=>s[e]).join(" ");function En(s,e=[]){for(let t of s)Array.isArray(t)?En(t,e):t&&e.push(t);return e}var vi="http://www.w3.org/1998/Math/MathML",bi=new WeakMap;function M(s,...e){ki(s,En(e))}function ki(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let i=Xa(s,n);t?t.replaceWith(i):s.append(i),t=i}typeof n!="string"?Za(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function Xa(s,e){return typeof e=="string"?document.createTextNode(e):e.name==="math"||s.namespaceURI===vi?document.createElementNS(vi,e.name):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function Za(s,{attributes:e,children:t}){let n=bi.get(s)??{},i=s instanceof HTMLInputElement?s:null,o=i&&e.value!==n.value&&Qa(i,e["aria-label"]===n["aria-label"]);for(let a in n)a in e||s.removeAttribute(a);for(let a in e){let r=e[a];r!==n[a]&&(r==null||r===!1?s.removeAttribute(a):s.setAttribute(a,r===!0?"":String(r)),i&&a==="checked"&&(i.checked=!!r))}o&&o(String(e.value??"")),bi.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&ki(s,t)}function Qa(s,e){let t=e&&s.type==="text"&&s.matches(":focus"),n=t&&s.value!==s.defaultValue,i=t&&s.selectionStart!==s.selectionEnd;return o=>{n||(s.value=o,i&&s.select())}}function E(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var te=(s,e)=>s.target.closest(e);function le(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var O=(s,e,t={})=>d("button",{type:"button","data-action":s,...t},e);function K(s,e){s.addEventListener("click",t=>{e[te(t,"[data-action]")?.dataset.action??""]?.()})}function ss(s,e,{label:t,text:n,typing:i,commit:o,onTab:a}){let r=document.createElement("input");Object.assign(r,{className:"in-place",value:n,ariaLabel:t}),r.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,r.style.top=`${e.y}px`;let l=!1;return r.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let h=c.key==="Tab"&&a;(l||h||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),h&&a(c.shiftKey?-1:1))}),r.addEventListener("blur",()=>{r.remove(),!l&&(i||r.value!==n)&&o(r.value)}),s.after(r),r.focus(),i||r.select(),r}function X(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,i)=>n===s[i])||(s=e,t())}}function Mi(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var Si=new WeakMap,se=class{#e;#t;#s;constructor(e,t){[this.#e,this.#t]=[e,t],this.#s=Si.get(e??this)??new Map,Si.set(e??this,this.#s)}get saved(){return!this.#s.has(this.#t.name)}get value(){let{name:e,empty:t,read:n,older:i}=this.#t,o=this.#n(e);try{return o===null?i?.(this.#n)??t:n(o,this.#n)}catch{return t}}update(e){let t=e(this.value);return this.replace(t),t}replace(e){let{name:t,area:n,write:i=JSON.stringify}=this.#t,o=i(e);this.#s.set(t,o);try{this.#e?.[n]().setItem(t,o),this.#e&&this.#s.delete(t)}catch{}return this.saved}watch(e,t){let n=({key:i})=>(i??this.#t.name)===this.#t.name&&e();addEventListener("storage",n,{signal:t})}#n=e=>{try{return this.#s.get(e)??this.#e?.[this.#t.area]().getItem(e)??null}catch{return null}}};var ns=(s,e)=>`${s}/${e}`,tt=class{#e;#t;#s;constructor(e){this.#e=new se(e,{name:"gatviz.lessons.1",area:"lasting",empty:[],read:t=>t.split(" ").filter(Boolean),write:t=>t.join(" ")}),this.#t=new se(e,{name:"gatviz.lessons.best.1",area:"lasting",empty:{},read:t=>({...JSON.parse(t)})}),this.#s=new se(e,{name:"gatviz.lessons.round",area:"lasting",empty:0,read:t=>Number(t)||0})}get round(){return this.#s.value}has(e,t){return this.#e.value.includes(ns(e,t))}finish(e,t){this.#e.update(n=>[...new Set([...n,ns(e,t)])])}best(e,t){let n=this.#t.value[ns(e,t)];return Number.isFinite(n)?n:null}record(e,t,n){n<(this.best(e,t)??1/0)&&this.#t.update(i=>({...i,[ns(e,t)]:n}))}formerPlace({name:e,projected:t},n,i){let o=i(`gatviz.scratch.2.lesson ${e} ${this.round}`);if(o===null)return null;let a=String(JSON.parse(o).scene.controls.step);return{occasion:n,key:a,version:"",phase:"asking",given:"",projected:t}}startOver(){this.#s.update(e=>e+1),this.#t.replace({}),this.#e.replace([])}watch(e,t){this.#e.watch(e,t)}};var is=s=>typeof s=="object"&&s!==null;function _(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>_(t,e[n])):is(s)&&is(e)&&$i(s,e)&&Object.keys(s).every(t=>_(s[t],e[t]))}var $i=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function os(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[el(s,e,t)];let i=e.flatMap((o,a)=>o===s[a]?[]:os(s[a],o,[...t,a]));return i.length>16?n:i}return!is(s)||!is(e)||!$i(s,e)?n:Object.keys(e).flatMap(i=>os(s[i],e[i],[...t,i]))}function el(s,e,t){let n=Math.min(s.length,e.length),[i,o]=[0,0];for(;i<n&&_(s[i],e[i]);)i++;for(;i+o<n&&_(s.at(-1-o),e.at(-1-o));)o++;let a=e.slice(i,e.length-o);return{path:t,value:a,splice:[i,s.length-o-i]}}var rs=({page:s,drawing:e,settings:t,view:n,controls:i})=>[s,i,{...e,example:"",nodes:e.nodes.map(o=>({...o,x:0,y:0}))},t,n.head],We=(s,e)=>_(rs(s),rs(e)),je=(s,{defaults:e,imposed:t})=>({...s,controls:{...e,...s.controls},settings:{...s.settings,...t}});function as(s,e={}){return s.map(({scene:t,page:n,results:i})=>(e={scene:{...e.scene,...t},page:{...e.page,...n},results:{...e.results,...i}},e))}var ls=({scene:s,page:e},t)=>s!==null&&We(je(s,e),je(t,e));function Ei(s,e){let{scene:t,page:n,results:i}=s;if(!t||n.pending||e.view.score_open||!ls(s,e))return!1;if(n.panels)return t.selected===e.selected&&_(t.quiz,e.quiz);let o=({quiz:r})=>[r.on,r.given];return(e.selected===null||e.selected in i.sentences)&&_(o(t),o(e))}function Oi(s,e){let{pending:t,subject:n,controls:i,note:o,defaults:a}=e.page;if(!t||!n||n!==s.page.subject)return e;let r=Object.fromEntries(Object.entries(s.page.figures).map(([l,c])=>[l,{...c,caption:(e.page.figures[l]??c).caption}]));return{scene:e.scene,page:{...s.page,pending:t,controls:i,note:o,defaults:a,figures:r},results:{...s.results,sentences:{},outputs:null,localGap:null}}}var F={inputs:-1,scores:0,mask:1,exp:2,weights:3,output:4},Ti=s=>s.given==="inputs"?F.inputs:F.scores,he=s=>s.on&&s.given==="heatmap",Et=(s,e)=>s.on&&!s.revealed_rows.includes(e)?Math.min(Ti(s)+s.revealed_stages,F.output):F.output,He=(s,e)=>({...s,quiz:{...s.quiz,...e}});function On(s){let e=s.drawing.nodes.map(o=>o.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(o=>e.includes(o)),i=[...e.slice(t),...e.slice(0,t)].find(o=>!n.includes(o));return i===void 0?s:{...He(s,{revealed_rows:[...n,i]}),selected:i}}function st(s){let{by_row:e,revealed_stages:t}=s.quiz;if(he(s.quiz))return He(s,{revealed_stages:1});if(e)return On(s);let n=F.output-Ti(s.quiz);return He(s,{revealed_stages:Math.min(t+1,n)})}function nt(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return He(s,{revealed_stages:Math.max(t-1,0)});let i=n.slice(0,-1);return{...He(s,{revealed_rows:i}),selected:i.at(-1)??s.selected}}var Be=s=>He(s,{revealed_stages:0,revealed_rows:[]});function Ai(s){let e=s.quiz.given==="inputs"?"inputs":"scores";return He(Be(s),{on:!1,given:e,sought:[],asked:[],variant:0})}var Ni=200,Ot=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),ot=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=it(e),this.past=t,this.link=n}change(e,t){let n=!_(Ot(e),Ot(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-Ni),this.scene],this.future=[]),n&&(this.#e=t),this.scene=it(e)}reset(e){Object.assign(this,{scene:it(e),past:[],future:[]})}complete(e){this.scene=it(e)}changeAfter(e,t,n){let i=e?this.past.lastIndexOf(e)+1:0,o=[...this.past.slice(i),this.scene],a=o.map(c=>it(t(c))),r=!_(Ot(a[0]),Ot(o[0])),l=this.past.slice(0,i).concat(r&&n?[o[0]]:[]);this.past=[...l,...a.slice(0,-1)].slice(-Ni),this.scene=a[a.length-1],r&&n&&(this.future=[])}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=it({...this.scene,...Ot(t),selected:t.selected}))}};function it(s){let{nodes:e}=s.drawing,t=n=>e.some(i=>i.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function cs(s,e){let[t,n]=e.split(".");return s[t][n]}function G(s,e,t){let[n,i]=e.split("."),o={...s,[n]:{...s[n],[i]:t}};if(e==="quiz.on"&&!t)return Ai(o);if(e==="quiz.on"||e==="quiz.given")return Be(o);if(e==="settings.mode"&&t==="typed"&&s.quiz.given==="inputs")return G(o,"quiz.given","scores");let a=Math.min(o.view.head,o.settings.heads-1);return a===o.view.head?o:{...o,view:{...o.view,head:a}}}var tl=1e-9,Li=(s,e,t,n)=>s.every(i=>sl(i,e,t,n));function ds({of:s,node:e,index:t},n,i){if(s==="edges")return n.drawing.edges.length;if(!i)return NaN;let{scores:o,weights:a,values:r,outputs:l}=i.sides[0];return s==="score"?o[Tn(i,e,t)]??NaN:s==="weight"?a[Tn(i,e,t)]??NaN:(s==="value"?r:l)[i.ids.indexOf(e)]?.[t]??NaN}function sl(s,e,t,n){switch(s.kind){case"between":{let{quantity:i,minus:o,low:a,high:r}=s,l=ds(i,e,t)-(o?ds(o,e,t):0);return(a??-1/0)<=l&&l<=(r??1/0)}case"reads":{let{receiver:i,sender:o,allowed:a}=s;return t?.sides[0].mask[Tn(t,i,o)]===Number(a)}case"equal":return t!==null&&nl(t.sides);case"holds":{let{field:i,value:o}=s;return i==="selected"?e.selected===o:i.startsWith("facts.")?n[i.slice(6)]===o:cs(e,i)===o}}}function Tn({ids:s},e,t){let[n,i]=[s.indexOf(e),s.indexOf(t)];return n<0||i<0?-1:n*s.length+i}var nl=([s,e])=>s.mask.every((t,n)=>t===e.mask[n]&&Math.abs(s.weights[n]-e.weights[n])<=tl);var il=1e-6;function C(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+il/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var I=(s,e=4)=>C(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Pi=s=>Math.abs(s)<1e-6&&s!==0?s.toLocaleString("en",{maximumSignificantDigits:17}):String(s),Ue=(s,e=C)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",Ve=s=>`(${s.slice(0,3).map(e=>I(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function Y(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function rt(s,e){let t=(o,a,r)=>{let l=[...o];return l.length>a?l.toSpliced(a-1-r,l.length-a+1,"\u2026").join(""):o},n=[e,e+2].flatMap(o=>[2,0,4,o-2].map(a=>s.map(r=>t(r,o,a)))),i=(o,a)=>o.indexOf(o[a])===o.lastIndexOf(o[a]);return s.map((o,a)=>(n.find(r=>i(r,a))??n[0])[a])}var Se=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,ne=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?d("sub",{},d("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?d("var",{},t):t);var _i=String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`,zi=String.raw`${_i}(?:[eE][+\-−–]?\d+)?`,An="[ \xA0\u202F]*",ol=new RegExp(`^(?:(${zi})(?:${An}/${An}(${zi}))?|(${_i})${An}%)$`),Ri=/^[+\-−–]?[1-9]\d{0,2},\d{3}$/,rl=/^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/,Nn=s=>ol.exec(s.trim())?.slice(1).filter(Boolean)??[],qi=s=>Nn(s).length>0,Ci=s=>s.flatMap(Nn).some(e=>e.includes(",")&&!Ri.test(e));function $e(s,{limit:e=1/0,decimalComma:t=!1}={}){let n=s.trim(),[i,o]=[Nn(n),[...n]],a=o.length<=20?n:`${o.slice(0,19).join("")}\u2026`;if(!n)return"the cell is empty";if(!i.length)return rl.test(n)?`\u201C${a}\u201D has marks between its thousands; leave them out`:`\u201C${a}\u201D is not a number`;let r=i.find(u=>Ri.test(u));if(r&&!t){let u=[".",""].map(m=>r.replace(",",m)).join(" or ");return`\u201C${r}\u201D could mean ${u}; write one of those`}let l=n.endsWith("%")?"e-2":"",[c,h=1]=i.map(u=>Number(u.replace(/[−–]/g,"-").replace(",",".")+l));if(h===0)return`\u201C${a}\u201D divides by zero`;let p=c/h;return Number.isFinite(p)?Math.abs(p)>e?`${a} is beyond the limit of \xB1${e}`:p+0:`${a} is too large`}var Ln=.005,hs="Close. Give two decimals or more.",Tt=(s,e)=>Math.abs(s-e)<=Ln+1e-12,ps=(s,e)=>s===Number(s.toFixed(1))&&Math.abs(s-e)<=.05+1e-12;function Ii(s){let e=n=>n%2===.5?Math.floor(n):Math.round(n),t=[2,3,4].flatMap(n=>[s.map(i=>Number(C(i,n))),s.map(i=>e(i*10**n)/10**n)]);return[s,...t]}function Di(s,e,t){let n=s.slice(0,5e3).replace(/\s+/g," ").replace(/ ?(\/) ?| (%)/g,"$1$2");for(let i of[/[ ;()[\]]|(?<=[^\d\s+\-−–]),|,(?!\d)/,/[ ;()[\],]/]){let o=n.split(i).filter(Boolean);if(o.length!==e)continue;let a=Ci(o),r=o.map(c=>$e(c,{decimalComma:a})),l=r.find(c=>typeof c=="string");return l?`${l}.`:r.map(Number)}return t}var ge=(s,e)=>({...s,...e,example:""}),ie=(s,e)=>s.nodes.findIndex(t=>t.id===e),B=(s,e)=>s.nodes[ie(s,e)]?.name??"",Fi=(s,e,t)=>([n,i])=>n===e&&i===t||!s.directed&&n===t&&i===e,xe=(s,e,t)=>s.edges.some(Fi(s,e,t)),Ee=(s,e,t)=>[e,t].map(n=>Se(B(s,n))).join(s.directed?" \u2192 ":" \u2013 "),us=(s,e,t)=>xe(s,e,t)?s:ge(s,{edges:[...s.edges,[e,t]]});function ji(s,e,t){let n=Fi(s,e,t);return ge(s,{edges:s.edges.filter(i=>!n(i))})}function Wi(s,e,t){let{nodes:n,scores:i,values:o}=s,a=Math.max(-1,...n.map(p=>p.id))+1,r=[(a%8+1)%3,Math.floor((a%8+1)/3)],l=a;for(;n.some(p=>p.name===String(l));)l+=1;let[c,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((m,f)=>Gi(t,a,u)[f]??0)]:p);return ge(s,{queries:c,keys:h,nodes:[...n,{id:a,name:String(l),...e,features:[]}],scores:[...i.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...o,(o[0]??r).map((p,u)=>r[u%2])]})}function Hi(s,e){let t=ie(s,e);return ge(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var Bi=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),Pn=(s,e,t)=>({...s,nodes:Bi(s,e,t)}),Ui=(s,e,t)=>ge(s,{nodes:Bi(s,e,{name:t})});function ms(s,e,t,n,i){let o=s[e];return o[t][n]===i?s:ge(s,{[e]:o.with(t,o[t].with(n,i))})}var Vi=(s,e,t,n)=>ge(s,{[e]:s[e].with(t,n)});function Gi(s,e,t){let n=Math.floor(e/s.length),i=[5,8+n].map(o=>(n*o+6)%13-6);return s[e%s.length][t].map((o,a)=>(20*o+i[a])/20)}function fs(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(i=>s.nodes.map(({id:o})=>Gi(e,o,i)));return{...s,queries:t,keys:n}}function Ki(s,e){let t=s.nodes.map(i=>i.id),n=t.flatMap((i,o)=>t.slice(0,o).map(a=>[a,i]));return{...s,edges:n,directed:e}}function Yi(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:ge(s,{edges:e})}function Ji(s){let e=s.edges.flatMap(([n,i])=>[[n,i],[i,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return ge(s,{directed:!s.directed,edges:s.directed?t.filter(([n,i])=>n<=i):t})}var Xi=s=>ge(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],parameters:{},reading_order:!1});var Oe=s=>String.fromCharCode(65+s),At=({question:s,staging:e,then:t,thenPanels:n})=>s!==null&&(s.kind!=="open"||s.explanation.length>0)||!!(e.hidden||n)||t!==null;function Zi(s,e,t){let n={tried:!0,advice:s.hint};return s.kind==="number"?al(s,e):s.kind==="choice"?e?e===Oe(s.right)?null:n:gs("Choose one first."):s.kind!=="cell"?null:t?s.cells.some(([o,a])=>o===t.receiver&&a===t.sender)?null:n:gs("Pick a cell in a heatmap first.")}function Qi(s,e){if(s.kind==="choice")return Oe(s.right);if(s.kind==="number")return I(s.accepted[0]);if(s.kind!=="cell")return null;let t=s.cells.map(([n,i])=>zn(e,{receiver:n,sender:i}));return t.length>3?`${t[0]}, among others`:t.join(", or ")}var zn=(s,{receiver:e,sender:t})=>`row ${B(s,e)}, column ${B(s,t??e)}`,gs=s=>({tried:!1,advice:[s]});function al({accepted:s,slips:e,hint:t},n){if(!n.trim())return gs("Type one number, such as 0.25, 0,25 or 1/4.");let i=$e(n);if(typeof i=="string")return gs(`${i}.`);if(s.some(r=>Tt(i,r)))return null;let o=e.find(({value:r})=>Tt(i,r)),a=s.some(r=>ps(i,r))?[hs]:t;return{tried:!0,advice:o?.hint??a}}var Ge=class{phase="asking";given="";fault=null;helped=!1;reached=!1;controlsOpen=!1;#e=null;constructor(e,t){this.board=e,this.step=t,this.frames=as(t.frames),this.goal=t.question?.kind==="goal"?t.question:null,this.first=this.frames[0].scene,this.then=t.then===null?null:this.frames[t.then].scene}get asking(){return this.phase==="asking"&&At(this.step)}get explained(){return this.goal?this.reached||this.phase==="shown"&&!this.then:!this.asking}get showsSolution(){return this.phase==="shown"&&We(this.board.scene,this.then??this.first)}get score(){let{scene:e,allNumbers:t}=this.board.display;return this.goal?.least?ds(this.goal.least,e,t):null}get#t(){let{staging:e,thenPanels:t}=this.step,n=this.goal?e.hidden:null,i=this.asking?{...e,silent:!this.goal}:{...e,hidden:n,panels:t??e.panels};return this.controlsOpen?{...i,controls:null,panels:null}:i}open(e=this.first){this.board.open(e,this.frames,this.#t)}canTakeOver({step:e,first:t,then:n,phase:i}){let o=i==="asking"||_([e.question,n],[this.step.question,this.then]);return e.key===this.step.key&&_(t,this.first)&&o}takeOver({phase:e,given:t,fault:n,helped:i,controlsOpen:o}){Object.assign(this,{phase:e,given:t,fault:n,helped:i,controlsOpen:o}),this.board.display.frames=this.frames,this.board.stage(this.#t)}check(){!this.step.question||!this.asking||(this.fault=Zi(this.step.question,this.given,this.board.picked),this.helped||=!!this.fault?.tried,this.fault||this.answer("right"))}hint(){this.fault={tried:!1,advice:this.step.question?.hint??[]},this.helped=!0}answer(e){let{board:t,then:n}=this;if([this.phase,this.fault]=[e,null],n&&!this.goal)return this.open(n);n?t.change(n):this.returnToSubject(),t.stage(this.#t)}hideAnswer(){[this.phase,this.given,this.reached]=["asking","",!1],this.then||this.goal?this.open():this.board.stage(this.#t)}returnToSubject(){let{about:e}=this.step;e!==null&&e!==this.board.scene.selected&&this.board.select(e)}toggleControls(){this.controlsOpen=!this.controlsOpen,this.board.stage(this.#t)}follow(){let{display:e,scene:t,picked:n}=this.board;if(this.step.question?.kind==="cell"&&!_(n,this.#e)&&([this.fault,this.#e]=[null,n]),!this.goal)return;let o=e.waiting?null:e.allNumbers,a=e.current?e.page.facts:{};this.reached=Li(this.goal.conditions,e.scene,o,a),this.reached&&(this.fault=null,this.phase==="asking"&&(this.phase="right",e.staging=this.#t,e.follow(t)))}};var eo={width:700,height:500};function ws(){let{width:s,height:e}=window===top?{width:innerWidth,height:innerHeight}:screen;return s>=eo.width&&e>=eo.height}var _n=()=>document.fullscreenEnabled&&!document.fullscreenElement;function Te(){_n()&&document.documentElement.requestFullscreen().catch(()=>{})}function Ke(){document.fullscreenElement&&document.exitFullscreen()}var to=(s,e)=>e>0?st(s):nt(s);function Rn({scene:s,page:e},t){return s.quiz.on&&(e.source!==null||he(s.quiz))&&!_(to(s,t).quiz,s.quiz)}function so(s,e){let t=s.panels.picture();for(;Rn(s,e);)if(s.change(to(s.scene,e)),s.panels.picture()!==t)return!0;return!1}var ll=9;function no(s){let{board:e,deck:t,attempt:n,lecturing:i}=s,[o,a]=[s.move(-1),s.move(1)],r=i?"slide":"step",l=o==="quiz"||o==="answer"?"Hide":`Previous ${r}`,c={quiz:"Reveal",answer:"Answer",step:`Next ${r}`,onward:s.onward[0]?.label,none:"The end"},h=e.presenting||i&&t.home&&e.host.go;return[O("back","\u2190",{"aria-label":l,title:l,disabled:o==="none"}),!i&&t.steps.length<=ll?cl(s):dl(s),O("next",c[a],{class:H({primary:i||n.explained}),disabled:a==="none"}),d("div.tools",{},i&&[O("reset","Reset"),O("controls","Controls",{"aria-pressed":String(n.controlsOpen)})],!e.presenting&&ws()&&O("project","Project"),h&&O("stop","Stop"),e.presenting&&_n()&&O("full","Full screen"))]}var cl=s=>d("div.numbers",{role:"group","aria-label":"Steps"},s.deck.steps.map((e,t)=>{let n=s.isFinished(e);return O("jump",String(t+1),{"data-step":t,class:H({finished:n}),"aria-label":`Step ${t+1}${n?", done":""}`,"aria-current":t===s.at&&"step"})}));function dl(s){let{steps:e,title:t}=s.deck;return d("select",{"aria-label":s.lecturing?"Slide":"Step"},e.map((n,i)=>{let o=s.isFinished(n)&&!s.lecturing?" \u2713":"";return d("option",{},`${i+1}/${e.length} \xB7 ${n.title||t}${o}`)}))}var io={ms:450,px:24};function oo(s,e){let t=null;function n(i){if(i.type==="click"&&i.detail===0)return;let o=i.target.closest("button"),a=o?.textContent??"",r=i.detail>1||matchMedia("(pointer: coarse)").matches;t&&hl(i,t.press)&&(r||a!==t.label)?(i.preventDefault(),i.stopPropagation()):i.type==="click"&&(t=e.some(l=>l.contains(o))?{press:i,label:a}:null)}for(let i of["pointerdown","mousedown","click","dblclick"])s.addEventListener(i,n,{capture:!0})}var hl=(s,e)=>s.timeStamp-e.timeStamp<io.ms&&Math.hypot(s.clientX-e.clientX,s.clientY-e.clientY)<io.px;var pe=s=>s.length>0&&d("div.prose",{},s);function ro(s){let{attempt:e,board:t}=s,{question:n,about:i}=e.step,o=e.explained&&!t.presenting?wl(s):[];return!n&&i===null&&!o.length?null:[d("form",{"aria-labelledby":"prompt"},d("div.prompt",{id:"prompt"},n&&pe(n.prompt)),n?.kind==="choice"&&pl(e,n),d("div.answer",{},!e.explained&&ul(s))),d("p.subject",{role:"status"},ml(e)),d("div.outcome",{},fl(e),t.presenting&&n&&!e.explained&&d("div.held",{},ao(e,n,"shown"))),d("p.score",{},gl(s)),d("div.links",{},o)]}var pl=({asking:s,given:e},{options:t,right:n})=>d("div.options",{role:"radiogroup","aria-labelledby":"prompt",class:!s&&"answered"},t.map((i,o)=>d("label",{class:H({right:!s&&o===n})},d("input",{type:"radio",name:"option",value:Oe(o),checked:e===Oe(o),disabled:!s}),d("b.letter",{},Oe(o)),pe(i))));function ul({attempt:s,board:e,lecturing:t}){let{question:n}=s.step;if(!n)return null;if(n.kind==="open")return!t&&O("show","Show the answer",{class:"primary"});let i=n.hint.length>0,o=!t&&(!s.goal||s.then);return[n.kind==="number"&&d("input",{type:"text",value:s.given,"aria-labelledby":"prompt",autocomplete:"off",maxlength:40}),!s.goal&&d("button.primary",{"data-action":"check"},"Check"),i&&O("hint","A hint",{class:"quiet"}),o&&(s.helped||!i)&&O("show","Show me",{class:"quiet"}),n.kind==="cell"&&d("span.cell-name",{},e.picked&&`Picked: ${zn(e.drawing,e.picked)}`)]}function ml({step:{about:s},board:{scene:e,drawing:t}}){return s===null||e.selected===null||s===e.selected||!t.nodes.some(({id:n})=>n===s)?null:[`The picture is now about ${B(t,e.selected)}. `,O("subject",`Go back to ${B(t,s)}`)]}function fl(s){let{fault:e,explained:t,phase:n,step:i}=s,o=t&&(s.goal?!s.showsSolution:n==="right");return d("div.verdict",{role:"status",tabindex:-1,class:H({right:o,wrong:e?.tried})},e&&d("div",{},e.tried&&lo("Not yet."),pe(e.advice)),t&&i.question&&ao(s,i.question,o?"right":"shown"))}function ao({goal:s,first:e,then:t},n,i){let o=Qi(n,e.drawing),a=s&&t?"Here is one way.":o&&`The answer: ${o}.`,r=i==="shown"?a:s?"Done.":"Right.";return!r&&!n.explanation.length?null:d("div",{},r&&lo(r),pe(n.explanation))}var lo=s=>[d("b.lead",{},s)," "];function gl({attempt:{goal:s,score:e,step:t},progress:n,deck:i}){if(e===null||Number.isNaN(e))return null;let o=n?.best(i.name,t.key)??null;return[`${s?.least?.of==="edges"?"Edges":"Now"}: ${I(e)}.`,o!==null&&` Your best: ${I(o)}.`]}function wl({onward:s,board:e,deck:t}){let n=s.map(({label:l},c)=>O("link",l,{class:"quiet","data-link":c})),i=e.host.go&&(e.host.explores?.(e.scene)??!0),o=t.lesson&&i&&e.page.panels?.length!==0,a=e.scene.page==="explore"?"Open in Explore":"Open with all its controls",r=o&&!s.some(l=>l.takes_scene);return[...n.slice(1),...r?[O("explore",a,{class:"quiet"})]:[]]}var xl={complete:"graphs",keys:"geometry",values:"geometry"},xs=class{#e=X();#t=X();#s=!1;constructor(e,t,n){this.board=e,this.parts=t,this.deck=n,this.progress=n.lesson?new tt(e.host.storage):null,this.occasion=JSON.stringify([n.start,n.projected,this.progress?.round]),this.place=new se(e.host.storage,{name:`gatviz.place.1.${n.name}`,area:"tab",empty:null,read:i=>JSON.parse(i),older:i=>this.progress?.formerPlace(n,this.occasion,i)??null}),this.projected=n.projected,this.attempt=new Ge(e,n.steps[0]),this.#n()}get at(){return this.#a(this.attempt.step.key)}get onLastStep(){return this.at===this.deck.steps.length-1}get lecturing(){return this.board.presenting||!this.deck.lesson}get onward(){return this.onLastStep&&this.board.host.go&&!this.board.presenting?this.deck.onward:[]}isFinished({key:e}){return!!this.progress?.has(this.deck.name,e)}start(){let{board:e,deck:t}=this,n=this.place.value,i=n?.occasion===this.occasion?n:null,o=t.steps.findIndex(c=>!this.isFinished(c)),a=[this.#a(i?.key),this.#a(t.start),o],r=t.steps[a.find(c=>c>=0)??0],l=e.resumed&&i?.version===r.version;this.attempt=new Ge(e,r),l&&([this.attempt.phase,this.attempt.given]=[i.phase,i.given]),this.projected=i?.projected??t.projected,this.attempt.open(l?e.scene:void 0),this.#d(),e.presenting&&navigator.userActivation?.isActive&&Te()}receive(e){let{at:t,attempt:n}=this;this.deck=e;let i=e.steps[this.at]??e.steps[Math.min(t,e.steps.length-1)];if(i.version===n.step.version)return;let o=new Ge(this.board,i);o.canTakeOver(n)?(this.attempt=o).takeOver(n):this.#l(i)}move(e){let{attempt:t,lecturing:n}=this,i=n&&Rn(this.board,e),o=n&&At(t.step)&&t.asking===e>0;return i&&(e>0||!o)?"quiz":o?"answer":this.at+e in this.deck.steps?"step":e>0&&this.onward.length?"onward":"none"}go(e){this.#i(()=>{let{attempt:t}=this;if(this.move(e)==="quiz"&&so(this.board,e))return;let n=this.move(e);if(n==="answer")return e>0?t.answer("shown"):t.hideAnswer();e>0&&!At(t.step)&&this.#r(),n==="step"&&this.#l(this.deck.steps[this.at+e]),n==="onward"&&this.#h(this.onward[0])})}stop(){let{home:e,lesson:t}=this.deck;Ke(),!t&&e&&this.board.host.go?this.#h(e):this.#i(()=>this.#c(!1))}judge(){let{attempt:e,progress:t,deck:n}=this;if(e.follow(),!t||!e.reached||e.showsSolution)return;let[{score:i},{key:o}]=[e,e.step];i!==null&&t.record(n.name,o,i)}draw(){let{board:e,parts:t,attempt:n,deck:i,occasion:o,projected:a}=this,{step:r,phase:l,given:c,explained:h,fault:p,controlsOpen:u}=n;if(e.dragging)return;l!=="asking"&&this.#r(),this.#s||this.place.replace({occasion:o,key:r.key,version:r.version,phase:l,given:c,projected:a}),this.#e([r,i.title,u],()=>{e.root.classList.toggle("controls-open",u),M(t.words,d("h2",{tabindex:-1},r.title||i.title),pe(r.text))}),M(t.task,ro(this)),M(t.steps,no(this));let m=t.steps.querySelector("select");m&&m.selectedIndex!==this.at&&(m.selectedIndex=this.at),this.#t([h,p],()=>{let f=t.task.querySelector(".verdict:not(:empty)");f&&queueMicrotask(()=>f.scrollIntoView({block:"nearest"}))})}#n(){let{board:e,parts:t}=this,{root:n,signal:i}=e,o=l=>()=>this.#i(l),a={back:()=>this.go(-1),next:()=>this.go(1),stop:()=>this.stop(),full:Te,explore:()=>this.#p(),project:o(()=>this.#c(!0)),reset:o(()=>this.#l(this.attempt.step)),controls:o(()=>this.attempt.toggleControls()),hint:o(()=>this.attempt.hint()),show:o(()=>this.attempt.answer("shown")),subject:o(()=>this.attempt.returnToSubject())},r=l=>this.#i(()=>this.#l(this.deck.steps[l]));for(let l of[t.task,t.steps])K(l,a),l.addEventListener("click",({target:c})=>{let{step:h,link:p}=c.dataset;h&&r(Number(h)),p&&this.#h(this.onward[Number(p)])});t.steps.addEventListener("change",({target:l})=>{r(l.selectedIndex),e.presenting&&this.#o(".words h2")}),t.task.addEventListener("input",({target:l})=>{this.attempt.given=l.value,this.attempt.fault=null,this.draw()}),t.task.addEventListener("submit",l=>{l.preventDefault(),this.#i(()=>this.attempt.check())}),n.addEventListener("click",({detail:l})=>{let c=n.querySelector(":is([type=range], [type=radio], [role=application]):focus");e.presenting&&l&&c&&this.#o(".words h2")}),oo(n,[t.task,t.steps]),addEventListener("resize",()=>this.#d(),{signal:i}),document.addEventListener("fullscreenchange",()=>this.draw(),{signal:i}),i.addEventListener("abort",Ke)}#i(e){let t=this.board.root.querySelector(":focus"),[n,{step:i}]=[t?.getAttribute("data-action"),this.attempt];if(this.board.dragging||(this.#s=!1,e(),this.#s))return;this.draw();let o=t?.matches(":focus:not(:disabled)");if(!t||o&&t.getAttribute("data-action")===n)return;let a=i===this.attempt.step&&this.parts.task.querySelector(".verdict > *");this.#o(a?".task .verdict":".words h2")}#o(e){E(this.board.root,e).focus({preventScroll:!0})}#l(e){let{board:t,deck:n,parts:i}=this;this.attempt=new Ge(t,e),this.attempt.open(),t.notes.say(`Step ${this.at+1} of ${n.steps.length}. ${i.words.innerText}`);for(let o of[t.root,i.words,i.task])o.scrollTop=0;t.presenting||i.words.scrollIntoView()}#a(e){return this.deck.steps.findIndex(t=>t.key===e)}#r(){let{step:e}=this.attempt;this.isFinished(e)||this.progress?.finish(this.deck.name,e.key)}#c(e){this.projected=e,this.attempt.controlsOpen&&this.attempt.toggleControls(),this.#d(),this.board.presenting&&Te()}#d(){let e=this.projected&&ws()?"present":"step";e!==this.board.mode&&this.board.setMode(e)}#h(e){this.#s=!0,this.place.replace(null),this.board.host.go?.(e,e.takes_scene?this.#f:void 0)}#p(){let e=this.#f;this.board.host.go?.({label:"",page:e.page,query:{},takes_scene:!0},e)}get#f(){let{scene:e,display:t}=this.board,n=t.panels.map(i=>xl[i]).find(Boolean)??"matrix";return{...e,view:{...e.view,picture:n}}}};var co=[-3,11];function ys(s,{edges:e,directed:t},n){let[i,o]=[s.length,new Map(s.map((r,l)=>[r,l]))],a=new Uint8Array(i*i);for(let[r,l]of e){let[c,h]=[o.get(r),o.get(l)];h===void 0||c===void 0||(a[h*i+c]=1,t||(a[c*i+h]=1))}if(n)for(let r=0;r<i;r++)a[r*i+r]=1;return a}function ho(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function po(s,e,t){let n=t?Math.sqrt(e[0].length):1,i=s.map(o=>e.map(a=>o.reduce((r,l,c)=>r+l/n*a[c],0)));return Float64Array.from(i.flat())}var qn=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function uo(s,e,t,n){let i=s.map((o,a)=>o-(t*e[a]||0));return{scores:i,mask:qn(n,i)}}function mo(s,e,t){let n=e.length,i=new Float64Array(n*n),o=e.map((a,r)=>{let[l,c]=[oe(s,r,n),oe(t,r,n)],{exps:h,sum:p}=wo(l,c,go(l,c)),u=e[0].map(()=>0);for(let m=0;m<n;m++){if(!c[m])continue;let f=i[r*n+m]=h[m]/p;for(let w=0;w<u.length;w++)u[w]+=f*e[m][w]}return u});return{weights:i,outputs:o}}function fo(s,e){let t=go(s,e),n=Number.isFinite(t)&&(t<co[0]||t>co[1])?t:0;return{shift:n,...wo(s,e,n)}}var oe=(s,e,t)=>s.subarray(e*t,(e+1)*t);function go(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function wo(s,e,t){let n=new Float64Array(s.length),i=0;for(let o=0;o<s.length;o++)e[o]&&(i+=n[o]=Math.exp(s[o]-t));return{exps:n,sum:i}}var yl=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function at(s,{top:e,gamma:t}){let[n,i,o]=[s.zero,s.positive,s.negative].map(yl),a=ye(n)?[52,52,56]:[228,228,228];return r=>{if(Number.isNaN(r))return a;let l=Math.min(1,Math.abs(r)/e)**t,c=r<0?o:i;return n.map((h,p)=>h+(c[p]-h)*l)}}function ye(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,i]=e.map(o=>((o/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*i<.179}function vs(s,e,t,n){let i=new ImageData(e,t);for(let o=0;o<e*t;o++){let a=n(o);a&&(i.data.set(a,4*o),i.data[4*o+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(i,0,0)}function xo(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var Nt=s=>({top:Math.max(.01,xo(s)),gamma:1,signed:!0});function bs(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(xo(s)*100)/100||1,[n,i]=[1/e/t,.22],o=n<i?Math.log(i)/Math.log(n):1;return{top:t,gamma:o,signed:!1}}function yo({nodes:s,scores:e,queries:t,keys:n,values:i},{mode:o,scaled:a}){let r=s.map(c=>c.id);if(o==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:a};return{kind:o,ids:r,sides:[{scores:po(t,n,a),values:i,scoring:c}]}}let l=new Float64Array(s.length**2);return e.forEach((c,h)=>l.set(c,h*s.length)),{kind:o,ids:r,sides:[{scores:l,values:i,scoring:{rule:"typed"}}]}}var Ae=s=>new Float64Array(vo(s).buffer);function vo(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function bo({drawing:s,settings:e,view:{stage:t},quiz:n,controls:i},o,a){let r=s.nodes.filter(x=>o.ids.includes(x.id));if(!r.length)return null;let[l,c]=[r.map(x=>x.id),r.length],h=o.kind==="typed"?F.scores:F.inputs,p=l.map(x=>Math.max(h,Et(n,x))),u=[ys(l,s,e.self_loops),ho(c,e.causal)],m=vl(o,l),f=u.map((x,v)=>{let{values:k,scoring:b,...S}=m[v]??m[0],T=v===0&&a&&Float64Array.from(vo(a.penalty),D=>D===255?1/0:D),y=Number(i[a?.control??""]),{scores:$,mask:A}=a&&T&&T.length===c*c?uo(S.scores,T,y<a.endless?y:1/0,u[1]):{scores:S.scores,mask:qn(x,S.scores)};return bl({scores:$,values:k,scoring:b,mask:A,...mo($,k,A)},p)}),w=f.map((x,v)=>({...x,...kl(t,x,f[1-v],p)})),g=w.map(x=>x.cells);return{ids:l,names:r.map(x=>x.name),stage:t,source:o.kind,typed:o.kind==="typed"||o.kind==="vectors",shared:m.length===1,sides:w,revealed:p,scale:t==="weights"?bs(g,c):Nt(g),outputTop:Nt(w.flatMap(x=>x.beside.map(v=>v??[]))).top}}function ko({sides:s,ids:e,revealed:t},n){return s.map(i=>{let[o,a]=[i.scores,i.weights].map(h=>oe(h,n,e.length)),{shift:r,exps:l,sum:c}=fo(o,oe(i.mask,n,e.length));return{scores:[...o],...t[n]>=F.exp?{shift:r,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=F.weights?a.reduce((h,p)=>h+p):null,output:i.outputs[n]}})}function vl(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(o=>s.ids.indexOf(o)),s.ids.length],i=o=>Object.assign({},o,...Object.entries(o).map(([a,r])=>Array.isArray(r)&&{[a]:t.map(l=>r[l])}));return s.sides.map(({scores:o,values:a,scoring:r})=>({scoring:i(r),scores:Float64Array.from(t.flatMap(l=>t.map(c=>o[l*n+c]))),values:t.map(l=>a[l])}))}function bl(s,e){return e.includes(F.inputs)&&(s.scores=s.scores.slice()),e.forEach((t,n)=>{t<F.scores&&oe(s.scores,n,e.length).fill(NaN),t<F.mask&&oe(s.mask,n,e.length).fill(1),t<F.weights&&oe(s.weights,n,e.length).fill(NaN),t<F.output&&(s.outputs[n]=null)}),s}function kl(s,e,t,n){if(s==="difference")return{cells:e.weights.map((a,r)=>a-t.weights[r]),beside:e.outputs.map((a,r)=>a&&a.map((l,c)=>l-(t.outputs[r]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let i=a=>n[Math.floor(a/n.length)]<F.mask;return{cells:e.scores.map((a,r)=>i(r)?NaN:e.mask[r]?a:0),beside:e.outputs}}var Ml=/^(graph|complete|heatmap[s01]|keys|values|worked)$/,Sl=s=>s.flatMap(e=>[e,..."items"in e?e.items:[]]);function Mo(s,e){if(!e)return s;let t={...s.figures,...e.figures},n=r=>r in t||s.panels?.includes(r)||s.source&&Ml.test(r),i=e.panels?.filter(n),o=i?.length||e.panels?.length===0,a=Sl(s.controls);return{...s,panels:o&&i?i:s.panels,edits:e.edits??s.edits,controls:e.controls?.flatMap(r=>a.find(l=>"label"in l&&l.label===r)??[])??s.controls,titles:e.titles??s.titles,headings:{...s.headings,...e.headings},figures:t,conclusion:e.silent?"":s.conclusion}}var $l={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},El=4,lt=({drawing:s,settings:e,view:t,controls:n},{source:i})=>[{...n,[i?.bias?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],So=({drawing:s,settings:e})=>[s.edges,s.directed,e.self_loops];function Ol(s,e){let t=s.length/e;return Array.from({length:e},(n,i)=>[...s.subarray(i*t,(i+1)*t)])}var ks=class{numbers=null;waiting=!1;confirmed=!1;answeredInAdvance=!1;staging=null;frames=[];#e=null;#t;#s=null;#n=new Map;#i=[];#o=()=>null;#l=null;#a;#r;constructor({page:e,results:t,constants:n,edited:i},o){this.#a=n.startingVectors,this.#r=i,this.#t={scene:null,page:e,results:t},this.page=e,this.results=t,this.scene=o}get current(){return he(this.scene.quiz)&&this.page.figures.sought?!0:this.confirmed&&!this.page.pending&&this.#s?.selected===this.scene.selected}get panels(){let{quiz:e,view:t}=this.scene,n=this.page.panels??$l[t.picture];return he(e)&&!e.revealed_stages?n.filter(o=>o!=="conclusion"):n}get sides(){let e=this.#t.page.panels?"both":this.scene.view.sides;return{both:[0,1],gat:[0],transformer:[1]}[this.page.only_side??e]}get allNumbers(){return this.scene.quiz.on?this.#o({...this.scene.quiz,on:!1}):this.numbers}get holding(){let e=this.#e?.results.sourceKey??null;return e!==null&&this.#n.has(e)?e:null}open(e){[this.frames,this.#e]=[e,null],[this.numbers,this.#i]=[null,[]],this.#c(e[0])}receive(e){this.#c(this.#e=Oi(this.#t,e))}#c(e){(e!==this.#t||this.#l!==this.staging)&&(this.page=Mo(e.page,this.#l=this.staging)),[this.#t,this.results]=[e,e.results],this.#s=e.scene&&je(e.scene,e.page);let{sourceKey:t,source:n}=e.results;if(t===null||!n||this.#n.has(t))return;let i=n.sides.map(({scores:r,values:l,scoring:c})=>({scores:Ae(r),values:Ol(Ae(l),n.ids.length),scoring:c})),o=e.page.source?.given?"given":"random",a=[...this.#n].slice(1-El);this.#n=new Map([...a,[t,{kind:o,ids:n.ids,sides:i}]])}#d(e){let t=this.frames.find(i=>Ei(i,e));if(this.answeredInAdvance=!!t,!this.frames.length)return this.#t;if(this.#e&&ls(this.#e,e)&&!t)return this.#e;let n=({scene:i,page:o})=>i&&_(lt(je(i,o),o),lt(je(e,o),o));return t??this.frames.find(i=>ls(i,e))??[this.#t,...this.frames].find(n)??this.#t}follow(e){this.#c(this.#d(e));let t=this.staging?.hidden??e.quiz,n=this.scene={...je(e,this.page),quiz:t},{drawing:i,settings:o,view:a}=n;this.confirmed=this.#s!==null&&We(this.#s,n),this.#r&&(this.page={...this.page,note:this.confirmed?this.#t.page.note:this.#r});let{given:r=!1,follows_edges:l=!1,bias:c=null}=this.page.source??{},h=!r&&o.mode!=="random",p=h?null:this.#h(),u=this.page.source!==null&&i.nodes.length>0,m=!h&&i.nodes.some(({id:x})=>!p?.ids.includes(x)),f=!(this.#s&&_(So(this.#s),So(n)));if(this.waiting=u&&m||l&&f||this.page.pending,u||([this.numbers,this.#i,this.#o]=[null,[],()=>null]),!u||!(h||p))return;let w=[p,c,rs(n),a.stage,t];if(w[0]===this.#i[0]&&_(w,this.#i))return;this.#i=w;let g=p??yo(fs(i,this.#a),o);this.#o=x=>bo({...n,quiz:x},g,c),this.numbers=this.#o(t)}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",i=this.#s&&_(lt(this.#s,this.page),lt(this.scene,this.page)),[o,a]=[0,1].map(l=>i?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...o},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...a}].map((l,c)=>{let h=this.page.headings[`heatmap${c}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([i,o])=>n[i]===o)?e:null}isHidden(e){return Et(this.scene.quiz,e)<F.output}sentence(e){return!this.confirmed||this.staging?.silent||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,i=e?.receiver===t&&e.sender===n.sender,o=Et(this.scene.quiz,t??-1)<F.scores;return n.score_open&&i&&!o&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Ae(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},i)=>{let o=1e-12*Math.max(1,...n.flat().map(Math.abs)),a=r=>(i*t.length+r)*n[0].length;return t.every((r,l)=>!r||r.every((c,h)=>Math.abs(c-e[a(l)+h])<=o))})}#h(){let[e,t]=[this.#s,this.#n.get(this.results.sourceKey??"")];if(!e||!t||!_(lt(e,this.page),lt(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(o=>[o.id,o.features??[]])),i=({id:o,features:a=[]})=>!_(a,n.get(o)??a);return this.scene.drawing.nodes.some(i)?null:t}};var $o=new Map(Object.entries({worked:16.8,conclusion:3,flow:9.6})),Tl=new Map(Object.entries({step:2,notice:2,positioned:1.5,predictions:.5,changed:.5,conditions:.5,equations:.5})),Eo=["conclusion","worked","notice","source","conditions","equations"],Al=new Map(Object.entries({flow:560,learning:620,accuracy:620,positioned:620,changed:400})),de=s=>!$o.has(s),Ye=s=>s.startsWith("heatmap"),ve=s=>s.reduce((e,t)=>e+t,0),Lt=(s,e,t)=>Math.round(Math.max(s,Math.min(e,t)));function Oo(s,e){let t=e.height!==null&&(s.mode==="step"||s.mode==="present"),n=e.width<700?Ll:Nl,i=(t?Pl:n)(s,e),o=new Map;return i.rows.forEach((a,r)=>{let l=1;Cn(a,s,e).forEach((c,h)=>{let p=i.rows.findIndex(u=>u.includes(a[h]));o.set(a[h],`${p+1} / ${l} / ${r+2} / ${l+=c}`)})}),{...i,areas:o}}function Cn(s,{mode:e,nodes:t,arithmetic:n,vectors:i},{width:o,em:a}){let r=n?i?52:42:32,l=Math.max(12/2,Math.ceil(12*r*a/o));if(s.length===2&&s[1]==="worked")return[12-l,l];let c=e==="present"&&t>12&&s.some(Ye)?2:1,h=s.map(u=>u==="graph"?c:Tl.get(u)??1),p=u=>Math.round(12*ve(h.slice(0,u))/ve(h));return s.map((u,m)=>p(m+1)-p(m))}function Nl({mode:s,panels:e,nodes:t},{width:n,height:i,em:o}){let a=[];for(let v of e){let k=a.at(-1);k&&k.length<3&&de(v)&&de(k[0])?k.push(v):a.push([v])}let[r=[],...l]=a,c=l[0]?.[0]==="worked",h=n<880;r.length===3&&c&&t>40?a=[r.slice(1),[r[0]],...l]:r.length===3&&h?a=[[r[0]],r.slice(1),...l]:r[0]==="flow"&&h&&l[0]?.length===2&&(a=[[l[0][1]],[l[0][0],"flow"],...l.slice(1)]);let[p,u]=[a.findIndex(v=>de(v[0])),i??41*o],m=[a[p-1],a[p+1]].map(v=>$o.get(v?.[0])??0),f=u-o*ve(m)-8,w=a.findIndex((v,k)=>k>p&&!de(v[0])),g=Lt(300,f,640);w>0&&w<a.length-1?g=Lt(300,f/2,640):a.length>2&&de(a[1][0])&&p===0&&(g=Lt(300,f/2,440)),c&&t>8&&(g=Lt(440,.35*n,640)),c&&t>40&&(g=Lt(300,.48*n,i??1/0)),s==="paper"&&(g=t>8?1.3*330:330);let x=a.map(v=>{if(v.includes("flow"))return v.length>1?"560px":"9.2em";if(v.length===1&&v[0]==="counts")return"23em";if(v.every(b=>Eo.includes(b)))return"auto";let k=v.some(Ye)&&!c&&t>4?380:0;return`minmax(${Math.max(k,g)}px, auto)`});return{rows:a,heights:x,picture:g}}function Ll({panels:s,nodes:e,sentence:t},{width:n}){function i(r){return r==="step"?-1:r==="predictions"||r==="heads"?.5:r==="flow"||Ye(r)&&s.includes("worked")||r==="worked"&&s.includes("conclusion")||r==="graph"&&s.includes("keys")?1:0}function o(r){return Ye(r)?Math.min(.75*n,400)+100:Eo.includes(r)?0:r==="predictions"||e<=8&&["keys","values"].includes(r)?235:Al.get(r)??(t&&e<=16?260:e<=8?290:400)}let a=s.toSorted((r,l)=>i(r)-i(l));return{picture:e<=4?300:390,rows:a.map(r=>[r]),heights:a.map(r=>`minmax(${Math.round(o(r))}px, auto)`)}}function Pl(s,e){let{mode:t,panels:n,nodes:i,sentence:o,arithmetic:a}=s,[r,l]=[e.height??0,e.em],c=n.filter(de),h=t==="present"&&!a&&i>4&&c.length>1,p=a&&e.width<39*l?2.6:1,u=1.5*l*(p*Math.min(i,16)+(a?6.5:3.5)),m=y=>y==="worked"&&!h?Math.min(u,.62*r):l*(y==="flow"?9.2:3.4),f=y=>y==="graph"&&i<=5&&!n.includes("complete")?.7:1;function w(y){return y==="graph"&&o?2.6:Ye(y)&&i<=4?1.6:y==="positioned"?1.9:1.25}function g(y){let $=y.map(q=>Math.max(0,...q.filter(de).map(f))),A=y.map(q=>ve(q.filter(z=>!de(z)).map(m))),D=(q,z)=>(r-8*(y.length-1)-ve(z.map(ae=>A[ae])))*$[q]/(ve($)-ve(z.map(ae=>$[ae]))),N=[...y.keys()].filter(q=>!$[q]||A[q]>D(q,[])),R=y.map((q,z)=>N.includes(z)?A[z]:D(z,N)),L=c.map(q=>{let z=y.find(Qt=>Qt.includes(q))??[],re=Cn(z,s,e)[z.indexOf(q)]*e.width/12,ae=ve(R.filter((Qt,St)=>y[St].includes(q)))-3*l;return((q==="graph"&&i>12?2:f(q))/Math.max(1,Math.min((re-l)/w(q),ae)))**2}),P=y.map((q,z)=>$[z]?`minmax(${Math.round(A[z])}px, ${10*$[z]}fr)`:q[0]==="flow"?"minmax(9.2em, 1fr)":c.length?`fit-content(${100*.62}%)`:"minmax(0, auto)");return{rows:y,heights:P,brief:h,cost:ve(L)}}let x=y=>y.length===1||(y.length===2&&y[1]==="worked"?!h&&de(y[0])&&!Ye(y[0])&&Cn(y,s,e)[0]>=3:y.length<=3&&y.every(de)&&zl(y,c)),v=n.filter(y=>!de(y)&&y!=="flow"),k=[[...n.filter(y=>y==="flow"),...c,...v]];c.includes("graph")&&v[0]==="worked"&&k.push([...k[0].filter(y=>y!=="graph"&&!v.includes(y)),"graph",...v]);let b=k.flatMap(To).filter(y=>y.every(x)),[S,...T]=c;return T.length===2&&T.every(Ye)&&e.width>=700&&b.push([...T.map(y=>[S,y]),...v.map(y=>[y])]),b.map(g).reduce((y,$)=>$.cost<y.cost?$:y)}var zl=(s,e)=>[["heatmap0","heatmap1"],["keys","values"],["graph","complete"]].every(([t,n])=>!e.includes(t)||!e.includes(n)||s.includes(t)===s.includes(n));function To(s){return s.length?s.slice(0,3).flatMap((e,t)=>To(s.slice(t+1)).map(n=>[s.slice(0,t+1),...n])):[[]]}var Rl=8,Ms=class{due=!0;narrow=!1;brief=!1;#e=0;#t="";#s=new Map;#n;#i;constructor(e,t){this.root=e,this.#i=()=>{this.#s.clear(),t()},this.#n=new ResizeObserver(this.#i),this.watch([E(e,".top")]),addEventListener("resize",this.#i)}watch(e){for(let t of e)this.#n.observe(t)}stop(){this.#n.disconnect(),removeEventListener("resize",this.#i)}arrange(e,t){let{root:n,due:i}=this,{mode:o,display:a,scene:r,drawing:l}=e;(i||!l.nodes.length)&&(this.#e=l.nodes.length),this.due=!1;let c={mode:o,panels:[...t.keys()],nodes:this.#e,sentence:l.reading_order,vectors:a.numbers?.source==="vectors",arithmetic:r.view.arithmetic||e.quizzing},h={mode:o,page:r.page,quiz:e.quizzing,deck:!!(e.player||a.staging),source:a.numbers?.source??n.dataset.source??"",panels:c.panels.join(" ")},p=[this.sizeOf(E(n,".top")),this.sizeOf(n).width],u=this.sizeOf(document.documentElement),m=JSON.stringify([c,h,p,u]);if(!i&&m===this.#t)return;this.#t=m,Object.assign(n.dataset,h),n.style.setProperty("--type",`${e.smallestType}px`),this.narrow=n.clientWidth<700,n.dataset.room=this.narrow?"narrow":"wide";let f=e.presenting||!(e.host.embedded||o==="paper");n.style.setProperty("--height",f?`${Ao(n)}px`:"40em");let w=E(n,".task");w.style.minHeight="",e.presenting&&(w.style.minHeight=`${w.getBoundingClientRect().height}px`);let g=E(n,".panels"),x=f&&o==="explore"?Ao(g):null,{heights:v,areas:k,brief:b,picture:S}=Oo(c,{width:g.clientWidth,height:o==="step"||e.presenting?g.clientHeight:x,em:parseFloat(getComputedStyle(g).fontSize)});this.brief=!!b,g.style.setProperty("--row",`${S??0}px`),g.style.gridTemplateRows=v.join(" ");for(let[T,y]of t)y.style.gridArea=k.get(T)??"";this.#s.clear()}sizeOf(e){let t=this.#s.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#s.set(e,t),t}};function Ao(s){let e=s.getBoundingClientRect().top,{host:t}=s.getRootNode();for(let n=t.parentElement;n;n=n.parentElement)e+=n.scrollTop;return Math.floor(document.documentElement.clientHeight-e-Rl)}var ql={PageDown:1,ArrowRight:1,PageUp:-1,ArrowLeft:-1};function No(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let i=n.composedPath()[0],o=i.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"),[a,r]=[n.key?.toLowerCase(),ql[n.key]];if((n.ctrlKey||n.metaKey)&&(a==="z"||a==="y")){let h=s.root.contains(i)&&i.value===i.defaultValue;return o&&!h?!1:(s.restore(a==="y"||n.shiftKey?"future":"past"),!0)}if(a==="escape")return s.dismiss()?!0:i.closest("[role=dialog]")||!s.presenting||o?!1:(s.player?s.player.stop():s.setMode("explore"),!0);let l=o||i.matches("[role=application], [type=radio], [type=range], select");if(!r||n.altKey||a.startsWith("arrow")&&l)return!1;if(s.player)return s.player.lecturing&&s.player.go(r),s.player.lecturing;let c=s.root.querySelectorAll(".stepper button");if(s.quizzing)s.change((r>0?st:nt)(s.scene));else if(s.presenting&&c.length)c[r>0?1:0].click();else return!1;return!0}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var Ss=class{#e=0;constructor(e,t){this.root=e,t.addEventListener("abort",()=>clearTimeout(this.#e))}mark(e,t){let{dataset:n,classList:i}=this.root;n.state!==e&&(n.state=e),e!=="settled"&&!t?this.#e||=setTimeout(()=>i.add("late"),200):this.#e&&(clearTimeout(this.#e),this.#e=0,i.remove("late"))}};var Pt=document.createElement("canvas").getContext("2d"),ct=new Map,zt=.54;function Lo(s){ct.clear(),Pt&&(Pt.font=`100px ${s}`,zt=Math.max(.54,Pt.measureText("0").width/100),Pt.font=`600 100px ${s}`)}function U(s){return ct.size>5e3&&ct.clear(),ct.has(s)||ct.set(s,(Pt?.measureText(s).width??0)/100),ct.get(s)??0}function dt(s,e){let t=[];return s.map((n,i)=>{if(U(n)<=e)return n;for(let o=Math.min(n.length-1,Math.ceil(3*e));o>=5;o--){let a=(t[o]??=rt(s,o))[i];if(U(a)<=e)return a}return null})}var Ne=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",i=>this.#l(i)),t.addEventListener("input",i=>this.#a(i,!1)),t.addEventListener("change",i=>this.#a(i,!0)),t.addEventListener("keydown",i=>this.#c(i));for(let i of["pointerdown","keyup"])document.addEventListener(i,o=>this.#i(o),{signal:e.signal})}draw(){this.#t=[],M(this.element,this.controls().map(e=>this.#o(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#i(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#o(e,t=!1){let n={"data-control":this.#t.push(e)-1},i="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return d("div.choice",{role:"group","aria-label":e.label},e.caption&&d("span.caption",{},e.label),e.options.map(([o,a],r)=>O(String(r),a,{...n,"aria-pressed":String(o===i)})));case"tabs":return d("div.choice",{role:"group","aria-label":e.label},e.options.map(([o,a])=>O(o,a,{...n,"aria-pressed":String(o===e.value)})));case"stepper":{let o=Math.max(0,e.values.indexOf(i)),a=(r,l,c=!1)=>O(String(r),l,{...n,class:c&&"primary",disabled:!(r in e.values)});return d("div.stepper",{role:"group","aria-label":e.label},a(o-1,"Back"),a(o+1,"Next",!0))}case"check":return d("label.check",{},d("input",{...n,type:"checkbox",checked:i}),e.label);case"number":return d("div.number",{},d("span.caption",{},e.label),O("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),d("input",{...n,inputmode:"numeric","aria-label":e.label,value:i}),O("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[o,a,r]=e.range;return d("label.slider",{},d("span.caption",{},e.label),d("input",{...n,type:"range",min:o,max:a,step:r,value:i}),d("span.amount",{"aria-hidden":"true"},e.endless&&Number(i)>=a?"\u221E":I(Number(i),2)))}case"request":return O("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return O("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return d("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return O("","My graph from Explore",{...n,disabled:!this.board.ownScene,role:t&&"menuitem"});case"keys":return O("","Keys",n);case"reroll":return O("","Reroll",n);case"menu":{let o=this.#e===e.label,a=e.items.every(({kind:r})=>["request","action","own"].includes(r));return d("div.menu",{},O("",e.label,{...n,"aria-expanded":String(o)}),o&&d("div.menu-list",{role:a?"menu":"group","aria-label":e.label},e.items.map(r=>this.#o(r,a))))}default:return d(`span.toolbar-${e.kind}`)}}#l(e){let{board:t}=this,n=te(e,"button")?.dataset,i=this.#t[Number(n?.control)];if(!(!n||!i)){if(i.kind==="menu")this.#n(this.#e===i.label?null:i.label);else if(i.kind==="request")this.dismiss(),t.ask(i.request.name,i.request.text);else if(i.kind==="action")this.dismiss(),i.run();else if(i.kind==="own"){this.dismiss(),t.fit.due=!0;let{drawing:o,quiz:a}=t.ownScene??t.scene;t.notes.complain(""),t.notes.say("Opened your graph"),t.change({...t.scene,drawing:{...o,example:""},quiz:a})}else if(i.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(i.kind==="choice")this.#r(i.field,i.options[Number(n.action)][0]);else if(i.kind==="tabs")t.ask(i.request,n.action);else if(i.kind==="stepper")this.#r(i.field,i.values[Number(n.action)]);else if(i.kind==="number"){let o=Number(t.valueAt(i.field))+Number(n.action);this.#r(i.field,Math.max(i.range[0],Math.min(o,i.range[1])))}else if(i.kind==="reroll"){let o=1+Math.floor(Math.random()*9999);this.#r("settings.seed",(t.scene.settings.seed+o)%1e4)}}}#a(e,t){let n=e.target,i=this.#t[Number(n.dataset.control)];if(i?.kind==="slider")this.#r(i.field,Number(n.value),this.#s),t&&(this.#s={});else if(i?.kind==="text"&&t)this.board.ask(i.request,n.value);else if(i?.kind==="check"&&t)this.#r(i.field,n.checked);else if(i?.kind==="number"&&t){let[[o,a],r]=[i.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&r>=o&&r<=a?this.#r(i.field,r):this.board.notes.complain(`${i.label} takes a whole number from ${o} to ${a}.`),n.value=n.defaultValue}}#r(e,t,n){this.board.change(G(this.board.scene,e,t),n)}#c(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let i=n.indexOf(e.target);n.at((i<0?Math.min(t,0):i+t)%n.length)?.focus()}};var j=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),Z=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),J=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),ce=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),W=(s,e,t)=>Math.max(e,Math.min(s,t));function In(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return j(s,ce(e,t,W(n/j(e,t)**2||0,0,1)))}function Pe([s,e,t,n],i){let[o,a,r]=[ce(s,e,i),ce(e,t,i),ce(t,n,i)];return ce(ce(o,a,i),ce(a,r,i),i)}var ue=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,V=(...s)=>`M${s.map(ue).join("L")}`,ht=([s,e,t,n])=>`M${ue(s)}C${ue(e)} ${ue(t)} ${ue(n)}`,ze=(s,e,t)=>`${V(s,J(s,e+2.62,t),J(s,e-2.62,t))}Z`,Le=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[i,o]=[e[0],1/0];for(let a of e){let r=W(a.x,t/2,this.room.width-t/2),l=W(a.y,n/2,this.room.height-n/2),c=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(r-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(c+=p*u)}if(c<o&&([i,o]=[{x:r,y:l},c]),!c)break}return this.taken.push({...i,width:t,height:n}),{...i,clear:o<12}}};var Po=3;function zo({bars:s,top:e,tone:t,title:n},i,o){let[a,r]=[i.clientWidth,i.clientHeight],l=Math.min(r/s.length,Math.max(64,6*o.smallestType)),c=s.map(({label:L})=>L),[h,p]=[c,s.map(({text:L})=>L)].map(L=>Math.max(0,...L.map(U))),u=Math.floor(Math.min(l/4,(a-20)/(h+p))),m=Math.max(o.smallestType,l>=44?Math.max(16,u):13),f=l>=2.5*m,w=Math.floor(((f?1:.75)*a-21)/(h+p)),g=Math.min(m,Math.max(11,l-2),Math.max(12,w)),x=g*p+8,v=(f?a-x-12:.72*(a-x))/g,k=dt(c,v).map((L,P)=>L??[...c[P]][0]),b=f?0:g*Math.max(0,...k.map(U))+10,S=Math.max(0,a-b-(f?Po:x)),T=e??Math.max(1e-12,...s.flatMap(({value:L,tick:P})=>[L,P??0])),y=L=>b+S*W(L/T,0,1),[$,A]=[W(l*.45,1,f?Math.max(10,l/4-6):14),Math.ceil(g/l)],D=s.map((L,P)=>{let q=(P+(f?.72:.5))*l,z=f?q-$/2-.75*g:W(q,g/2,r-g/2),re={x:b,y:q-$/2,height:$,rx:Math.min(3,$/2)};return d("g.bar-row",{class:L.tone??t,"data-id":L.id,"font-size":g.toFixed(1)},d("rect.row",{x:0,y:P*l,width:a,height:l}),d("rect.track",{...re,width:S}),d("rect.length",{...re,width:y(L.value)-b,opacity:L.dots.length?.45:1}),L.dots.map(ae=>d("circle.run",{cx:y(ae),cy:q,r:Po})),L.tick!==null&&d("path.tick",{d:`M${y(L.tick)} ${q-$/2-3}v${$+6}`}),(P%A===0||L.strong)&&[d("text",{class:H({start:f,end:!f,strong:L.strong}),x:f?0:b-8,y:z},k[P]),d("text.amount.end",{x:a,y:z},L.text)])}),N=s.slice(0,12).map(({label:L,text:P})=>`${L} ${P}`);M(i,d("svg",{role:"img","aria-label":`${n}: ${N.join(", ")}`},D));let R=()=>s.find(({id:L})=>L!==null&&L===(o.lit?.sender??o.lit?.receiver));return{light(){i.querySelector(".lit")?.classList.remove("lit"),i.querySelector(`[data-id="${R()?.id}"]`)?.classList.add("lit")},readout:()=>A>1&&R()?`${R()?.label}: ${R()?.text}`:""}}var[Je,Dn,Fn]=[14,6,9],Cl={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function _o(s,e,t){let n=Il(s,e.clientWidth,e.clientHeight,t.smallestType),i=s.lanes.flatMap(({steps:r})=>r.map(({value:l})=>l)),o=Math.max(0,i.indexOf(String(t.valueAt(s.field)))),a=[n.places[s.shared[0]][0]-Je/2,n.places[s.shared[1]][1]+Je/2];M(e,d("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},d("rect.shared",{...n.box(a,[0,n.breadth]),rx:9}),d("text.shared-title",n.sharedTitle(a),s.shared_title),s.lanes.map((r,l)=>Dl(r,l,n,s.field,i[o])))),e.onkeydown=r=>{let l=o+(Cl[r.key]??NaN);l in i&&(r.preventDefault(),t.change(G(t.scene,s.field,i[l])),e.querySelectorAll("[role=radio]")[l].focus())},e.onclick=r=>{n.down&&te(r,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function Il({lanes:s},e,t,n){let i=t>e/3,o=s.flatMap(b=>b.steps),a=Math.max(...o.map(({place:b})=>b))+1,r=Array.from({length:a},(b,S)=>{let T=o.filter(({place:y})=>y===S).flatMap(({label:y})=>Ro(y));return i?0:Math.max(0,...T.map(U))}),l=r.reduce((b,S)=>b+S),c=Math.max(14,n),h=c+4,p=(i?t-h:e)-a*(Je+Dn),u=i?c:Math.min(c,p/l),m=i?h-Je/2:-Je/2,f=r.map(b=>{let S=m+Je;return m=S+u*b+Dn+(p-u*l)/a,[S,m]}),w=i?e:t,[g,x]=i?[Fn+2,h/2]:[h+Fn,3],v=[[g,w/2-x],[w/2+x,w-g]],k=(b,S)=>i?{x:S,y:b}:{x:b,y:S};return{down:i,font:u,places:f,bands:v,breadth:w,path:(...b)=>`M${b.map(([S,T])=>i?[T,S]:[S,T]).join("L")}`,box(b,S){let[T,y]=[k(b[0],S[0]),k(b[1],S[1])];return{...T,width:Math.max(0,y.x-T.x),height:Math.max(0,y.y-T.y)}},laneTitle:b=>i?k(h/2,pt(v[b])):{...k(Je/2,b?t-h/2:h/2),class:"start"},sharedTitle:b=>i?{transform:`translate(${e/2} ${pt(b)}) rotate(-90)`}:k(pt(b),h/2)}}function Dl({title:s,tone:e,steps:t},n,i,o,a){let{places:r,path:l,font:c}=i,h=i.bands[n],[p,u]=[pt(h),h[n]],m=u+(n?1:-1)*(Fn-2),f=t.slice(1).map(({place:g,skips_from:x,off:v},k)=>{let[b,S]=[r[t[k].place][1],r[g][0]],T=x!==null&&[pt(r[x])+4,pt(r[g])];return[d("path.join",{d:l([b,p],[S,p])}),d("path.join",{d:l([S-4,p-3],[S,p],[S-4,p+3])}),T&&d("path.join",{class:H({off:v}),d:l([T[0],u],[T[0],m],[T[1],m],[T[1],u])})]}),w=t.map(({value:g,label:x,place:v,off:k})=>{let b=i.box(r[v],h),S=k?`${x} (off)`:x,T=Fl(S,(b.width-Dn)/c);return d("g.step",{class:H({off:k}),role:"radio","aria-label":`${s}: ${S}`,"aria-checked":String(g===a),tabindex:g===a?0:-1,"data-field":o,"data-value":JSON.stringify(g)},d("rect",{...b,rx:6}),T.map((y,$)=>{let A=b.y+b.height/2+($-(T.length-1)/2)*1.1*c;return d("text",{x:b.x+b.width/2,y:A},y)}))});return d("g",{class:e},d("text.lane",i.laneTitle(n),s),f,w)}var pt=([s,e])=>(s+e)/2,Ro=s=>s.split(/(?<=\S\S)(?<!\b\w,) /);function Fl(s,e){let t=[];for(let n of Ro(s)){let i=`${t.at(-1)} ${n}`;t.length&&U(i)<=e?t[t.length-1]=i:t.push(n)}return t}var qo=24,Co=20,jl=48,Io=400,ke=10,be=class{shapes=new Map;#e=new Map;#t=new Map;constructor(e,{width:t,height:n},i){let o=e.nodes.length,a=Math.sqrt(t*n/Math.max(o,1));this.drawing=e,this.width=t,this.height=n,this.extent=i.constants.limits.canvas,this.smallestLit=i.smallestType,this.smallest=o<=12?i.smallestType:0,this.radius=W((o<=12?.14:.17)*a,4.5,Math.max(20,n/14));let r=Math.min(i.smallestType,.2*a);if(this.radius=Math.max(this.radius,1.1*this.smallest,r),this.font=Math.max(8,this.smallest,r,.72*this.radius+2),this.margin={x:Math.max(qo,this.radius+2),y:Math.max(qo,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#s(o<=Co?Math.min(.85*a,.36*t):0),o<=Co||i.smallestType&&o<=jl)for(let l=0;l<30&&this.#n();l++);}keepCurvesOf(e){let t=n=>e.shapes.has(n)&&j(e.centre(n),this.centre(n))===0;for(let[n,i]of e.#e)i.from!==i.to&&t(i.from)&&t(i.to)&&this.#e.set(n,i)}#s(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=this.sized(t).map(i=>e?i:{...i,stretch:0});this.margin.x+=Math.max(0,...n.map(({stretch:i})=>i));for(let{node:i,...o}of n)this.shapes.set(i.id,{...this.toPixels(i),...o})}#n(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[i,o]of e.entries())for(let a of e.slice(i+1)){let r=Math.max(0,Math.abs(o.x-a.x)-o.stretch-a.stretch),l=Math.min(this.radius,o.stretch+a.stretch),c=t+l-Math.hypot(r,o.y-a.y);if(c<.5)continue;let h=Math.atan2(a.y-o.y||.1,Math.sign(a.x-o.x)*(r+3));for(let[p,u]of[[o,-.5],[a,.5]]){let[{x:m,y:f},w]=[J(p,h,u*c),p.stretch+t/2];p.x=W(m,w,this.width-w),p.y=W(f,t/2,this.height-t/2)}n=!0}return n}sized(e){let{nodes:t}=this.drawing,n=t.map(({name:i})=>i);return dt(n,e).map((i,o)=>{let a=U(i??"")*this.font;return{node:t[o],label:i,stretch:Math.max(0,a/2-.62*this.radius)}})}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:i}=this;return{x:n.x+e/i[0]*(this.width-2*n.x),y:n.y+t/i[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:i}=this;return{x:Math.round(i[0]*W((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(i[1]*W((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[i,o]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[a,{stretch:r}]=[this.radius+n,e],l=a*i<=r*o,c=r*i+Math.sqrt(Math.max(0,a**2-(r*o)**2));return J(e,t,l?a/o:c)}curve(e,t,n="edge"){let i=`${e} ${t} ${n}`,o=this.#e.get(i)??{from:e,to:t,curve:this.route(e,t,n)};return this.#e.set(i,o),o.curve}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(i,this.loopDirection(e));let a=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!a&&e>t)return this.route(t,e,n).toReversed();let r=this.#i(i,o,a?Math.min(8+j(i,o)/12,30):0),l=J(ce(i,o,.5),Z(i,o)+Math.PI/2,r),[c,h]=[i,o].map(p=>this.rim(p,Z(p,l)));return[c,ce(c,l,2/3),ce(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[i,o]=[-1,1].map(a=>this.rim(e,t+.5*a));return[i,J(i,t-.7,n),J(o,t+.7,n),o]}#i(e,t,n){if(this.drawing.edges.length>Io)return n;let i=j(e,t),[o,a]=[(t.x-e.x)/i,(t.y-e.y)/i],r=Math.min(.7*i,9*this.radius),l=[];for(let m of this.shapes.values()){let f=((m.x-e.x)*o+(m.y-e.y)*a)/i,w=(m.y-e.y)*o-(m.x-e.x)*a,g=1.2*this.radius+m.stretch*Math.abs(a)+2;m!==e&&m!==t&&f>0&&f<1&&Math.abs(w)<r/2+g&&l.push({bulge:2*f*(1-f),aside:w,size:g})}let c=ce(e,t,.5),h=m=>{let[f,w]=[c.x-a*m/2,c.y+o*m/2],g=Math.max(0,-f,-w,f-this.width,w-this.height);for(let{bulge:x,aside:v,size:k}of l)g=Math.max(g,k-Math.abs(v-m*x));return g},[p,u]=[n,h(n)];for(let m=1;m<=16&&u>0;m++){let f=n+(m%2?1:-1)*Math.ceil(m/2)*(r/8);h(f)<u-1e-6&&([p,u]=[f,h(f)])}return p}nodeAt(e,t){let[n,i]=[null,this.radius+t];for(let[o,{x:a,y:r,stretch:l}]of this.shapes){let c=j(e,{x:W(e.x,a-l,a+l),y:r});c<=i&&([n,i]=[o,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,i=n.length>Io?1:8,o=null;for(let a of n){let r=this.curve(...a);for(let l=0,c=r[0];l<i;l++){let h=Pe(r,(l+1)/i),p=In(e,c,h);p<=t&&([o,t]=[a,p]),c=h}}return o}handlePlaces(e){let[t,n]=[this.centre(e),this.loopDirection(e)],i=[...this.shapes.values()].filter(l=>l!==t),o=l=>Math.round(Math.min(...i.map(c=>In(l,t,c)))),a=[1.3,1.6,1.9,2.2,2.5,2.8,3.1].flatMap(l=>[l,-l]),r=l=>a.map(c=>this.rim(t,n+c,ke+5+l)).map(c=>({place:c,room:o(c)})).sort((c,h)=>h.room-c.room).map(({place:c})=>c);return[0,6,12,20,30,42,56,72,90].flatMap(r)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[i,o]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),a=this.toPixels({x:i*this.extent[0],y:o*this.extent[1]}),r=Math.min(...[...this.shapes.values()].map(l=>j(a,l)));r>t&&([e,t]=[a,r])}return e}loopDirection(e){let t=this.#t.get(e);if(t!==void 0)return t;let n=this.centre(e),o=[...this.shapes.values()].filter(l=>l!==n).map(l=>Z(n,l)),[a,r]=[-Math.PI/2,-1/0];for(let l=0;l<16;l++){let c=(l-4)*Math.PI/8,{x:h,y:p}=this.rim(n,c,1.2*this.radius+16),u=Math.max(0,18-h,h+18-this.width,10-p,p+10-this.height),m=Math.min(1,...o.map(f=>1-Math.cos(f-c)));m-u/10>r+1e-6&&([a,r]=[c,m-u/10])}return this.#t.set(e,a),a}};function $s(s){let{edges:e,directed:t}=s.drawing,[n,i]=["",""];for(let[o,a]of e){let r=s.curve(o,a);n+=ht(r),t&&o!==a&&(i+=ze(r[3],Z(r[2],r[3]),4+s.radius/2.6))}return d("g.edges",{class:H({crowded:e.length>60,packed:e.length>1500})},d("path.lines",{d:n}),d("path.heads",{d:i}))}function Do(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let i=e.sender!==e.receiver&&!xe(n,e.sender,e.receiver),o=ht(s.curve(e.sender,e.receiver));return d("path.lit-pair",{class:H({absent:i}),d:o})}function Es(s,e,t,n=0){let[i,{stretch:o}]=[s.radius+n,s.centre(e)],[a,r]=[2*(i+o),2*i];return d(`rect.${t}`,{x:-a/2,y:-i,width:a,height:r,rx:i})}var _t=(s,e)=>`translate(${ue(s.centre(e))})`;function Os(s,e,{palette:t,colours:n,unread:i,prefix:o}){let{drawing:a,font:r}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},c=n&&at({...t,positive:l[n.tone]},{...n,signed:!0}),h=Fo(s,e,n),p=m=>h.has(m)&&Bo(s,m,h.get(m)??""),u=a.nodes.map(({id:m,name:f})=>{let[{label:w},g,x]=[s.centre(m),n?.numbers[m],n?.labels[m]],v=c&&g!==void 0?c(g):null,k={selected:m===e,coloured:n,blank:n&&!v,"transformer-only":i?.has(m)};return d("g.node",{id:o&&`${o}-${m}`,"data-id":m,class:H(k),role:"img","aria-label":`${m===e?Wl(a,m):`Node ${f}`}${x?`: ${x}`:""}`,transform:_t(s,m),style:v&&`--fill: rgb(${v.map(Math.round)}); --on: ${ye(v)?"#fff":"#000"}`},Es(s,m,"body"),w!==null&&d("text.inside",{"font-size":r.toFixed(1)},w),m!==e&&p(m))});return e===null||!h.has(e)?u:[...u,d("g",{transform:_t(s,e),"aria-hidden":"true"},p(e))]}function Fo(s,e,t){let{nodes:n}=s.drawing,i=n.map(({name:r})=>r),o=i.length<=20?rt(i,10):[],a=new Map;return n.forEach(({id:r,name:l},c)=>{let h=r===e?Y(l,24):o[c],p=t?.labels[r]||s.centre(r).label===null&&h;p&&a.set(r,p)}),a}function Ts(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:d("g.lit-node",{"data-id":t,transform:_t(s,t)},Es(s,t,"ring",4),(s.centre(t).label!==B(s.drawing,t)||s.font<s.smallestLit)&&Bo(s,t,B(s.drawing,t),s.smallestLit)))}function jo(s,e,t,n){let i=[...Fo(s,e,t)].map(([a,r])=>{let[l,{x:c,y:h,font:p}]=[s.centre(a),Ho(s,a,r)];return{x:l.x+c,y:l.y+h,width:p*U(r),height:p}}),o=2*ke+4;return new Le(s,[...n,...i]).place(s.handlePlaces(e),o,o)}function Wo(s,e,t){let n=s.centre(e),i=s.rim(n,Z(n,t));return[j(i,t)>2*ke&&d("path.handle-line",{d:V(i,t)}),d("g.handle",{transform:`translate(${ue(t)})`},d("circle",{r:ke}),d("path",{d:"M-5 0h10M0 -5v10"}))]}function Ho(s,e,t,n=s.smallest){let[{x:i,y:o},a]=[s.centre(e),Math.max(12,n)],[r,l]=[a*U(t)/2,s.radius+.6*a+2];return{x:W(0,r-i,s.width-r-i),y:o+l+a/2>s.height?-l:l,font:a}}function Bo(s,e,t,n){let{x:i,y:o,font:a}=Ho(s,e,t,n);return d("text.below",{x:i,y:o,"font-size":a},t)}var jn=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function Wl(s,e){let t=jn(s,e).map(n=>B(s,n));return`Node ${B(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Uo,Hl,Bl]=[22,12,8],ut=class extends be{constructor(e,{width:t,height:n},i){super(e,{width:t,height:n},i);let o=this.#e(Math.max(Uo,this.smallest));for(let a=Uo;a>=Math.max(Hl,this.smallest)&&o.length>1;a--)o=this.#e(a);for(let a=Math.max(15,this.smallest);a>=Math.max(Bl,this.smallest)&&o.length>1&&(o=this.#e(a),!(o.length*a*4.2<=n));a--);this.lineHeight=n/Math.max(o.length,1),this.shapes=new Map,o.forEach((a,r)=>{let l=a.reduce((u,m)=>u+2*(m.stretch+this.radius),0),c=r>0&&r===o.length-1,h=Math.min((t-l)/a.length,c?.6*this.font:2.5*this.font),p=c?h/2:(t-l-h*(a.length-1))/2;for(let{id:u,...m}of a){let f=m.stretch+this.radius;this.shapes.set(u,{x:p+f,y:(r+.5)*this.lineHeight,...m}),p+=2*f+h}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{node:i,...o}of this.sized(8)){let a={id:i.id,...o},r=2*(a.stretch+this.radius)+.35*e;r>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(a),n-=r}return t}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)],a=n==="other"||n==="apart"&&i.x<o.x,r=i.y===o.y?a?-1:1:Math.sign(o.y-i.y);if(e===t)return this.loop(i,r*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=i.y===o.y?1.33*l*(1-Math.exp(-Math.abs(o.x-i.x)/l/1.3)):l,[h,p]=[r,i.y===o.y?r:-r],u=(o.stretch+.5*this.radius)*Math.sign(i.x-o.x)*Math.exp(-Math.abs(i.x-o.x)/400),m={x:i.x,y:i.y+h*(this.radius+1)},f={x:o.x+u,y:o.y+p*(this.radius+1)};return[m,{...m,y:m.y+h*c},{...f,y:f.y+p*c},f]}loop({x:e,y:t},n){let i=Math.sign(n),[o,a]=[t+i*(this.radius+1),t+i*2.5*this.radius],r=.25*this.radius;return[{x:e-r,y:o},{x:e-3.5*r,y:a},{x:e+3.5*r,y:a},{x:e+r,y:o}]}handlePlaces(e){let{x:t,y:n,stretch:i}=this.centre(e),o=n-this.radius-ke-2;return[...[1,-1].map(r=>({x:t+r*(i+this.radius),y:o})),...super.handlePlaces(e)]}};function Vo({edges:s,colours:e,title:t},n,i){let o=new Set(i.drawing.nodes.map(h=>h.id)),a={...i.drawing,edges:s.filter(h=>h.every(p=>o.has(p)))},r=a.reading_order?ut:be,l=new r(a,{width:n.clientWidth,height:n.clientHeight},i),c=Os(l,i.scene.selected,{colours:e,palette:i.palette});return M(n,d("svg.graph",{role:"group","aria-label":t||"Graph"},$s(l),c),d("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>M(n.children[1],Ts(l,i.lit))}}function Go(s,e,t){let n=(e-s)/t||1,i=10**Math.floor(Math.log10(n)),o=i*([1,2,5].find(r=>r*i>=n)??10),a=Math.ceil(s/o-1e-9);return Array.from({length:Math.floor(e/o+1e-9)-a+1},(r,l)=>(a+l)*o)}function Ko({x:s,series:e,axes:t,log:n,range:i,mark:o,title:a},r,l){let[c,h,p]=[r.clientWidth,r.clientHeight,Math.max(13,l.smallestType)],u=P=>n?Math.log10(P):P,m=e.flatMap(({y:P})=>P),[f,w]=(i??[Math.min(...m),Math.max(...m)]).map(u),g=Go(f,w,Math.max(2,h/p/4)).filter(P=>!n||Number.isInteger(P)),x=g.map(P=>I(n?10**P:P,8)),[v,k]=[0,p/2+1],b=e.map(({label:P,tone:q,dashed:z})=>{let re=26+U(P)*p+10;v&&v+re>c&&([v,k]=[0,k+1.2*p]);let ae=v;return v+=re,d("g",{class:q},d("path.series",{d:`M${ae} ${k}h22`,"stroke-dasharray":z&&"5 4"}),d("text.start",{x:ae+26,y:k},P))}),S=1.3*p+p*Math.max(0,...x.map(U))+8,[T,y,$]=[c-p,k+1.3*p,h-2.5*p],[A,D]=[s[0],s[s.length-1]],N=P=>S+(T-S)*(P-A)/(D-A||1),R=P=>$-($-y)*(Math.max(f,Math.min(P,w))-f)/(w-f||1),L=o===null?null:typeof o=="string"?Number(l.valueAt(o)):o;M(r,d("svg",{role:"img","aria-label":`${a||t[1]} against ${t[0]}`,"font-size":p},b,d("path.rules",{d:g.map(P=>`M${S} ${R(P)}H${T}`).join("")}),g.map((P,q)=>d("text.amount.end",{x:S-6,y:R(P)},x[q])),Go(A,D,Math.max(2,c/p/6)).map(P=>d("text.amount",{x:N(P),y:$+.8*p},I(P))),d("text.amount",{x:(S+T)/2,y:h-.6*p},t[0]),d("text.amount",{transform:`translate(${.6*p} ${(y+$)/2}) rotate(-90)`},t[1]),d("path.mark",{d:L===null?"":`M${N(L)} ${y}V${$}`}),e.map(({y:P,tone:q,dashed:z})=>d("path.series",{class:q,d:V(...P.map((re,ae)=>({x:N(s[ae]),y:R(u(re))}))),"stroke-dasharray":z&&"5 4"}))))}var As=18,Ns=(s,e,t=4)=>s==="weights"||s==="difference"?C(e,t):I(e,t);function Ls({rows:s,columns:e,axes:t,scale:n},i,{width:o,height:a},r){let[l,c]=[s.length,e.length],h=Math.max(l,c),p=Math.min(o/(h<=4?28:33),h<=8?a/10:h<=20?Math.min(14,(a-70)/h-1.5):14,Math.max(22,1.3*r)),u=Math.round(Math.max(h<=4?13:h>8&&h<=20?10:11,l<=8?r:0,p)),m=Math.max(c<=2?8:6,Math.min(12,Math.floor(o/4.5/(u*zt)))),[f,w]=[s,e].map(z=>rt(z,m)),[g,x]=[f,w].map(z=>u*Math.max(...z.map(U))),v=Math.max(13,r),[k,b]=t.map(z=>z?v+3:0),S=k&&g>2*u?8:0,T=k+S+g+8;function y(z){let{channels:re,top:ae,signed:ui}=i??{channels:0,top:0,signed:!1},Qt=C(ae,z??0).length+Number(ui),St=z===null?Math.min(14,56/re):Qt*u*zt+6,mi=i?As+Math.max(re*St,26)+4:4,fi=Math.min((o-T-mi)/c,6*u),gi=b+u+5,kn=w.some(yi=>yi.length>2&&Number.isNaN(Number(yi)))&&x+3>Math.min(fi,(a-gi)/l),es=kn?b+.72*x+12+S/2:gi,wi=kn&&!i?.6*x:0,Mn=Math.max(.5,Math.min(fi-wi/c,(a-es-3)/l)),$t=Mn>=12?Math.floor(Mn):Mn,Sn=Math.round(T+Math.max(0,(o-T-c*$t-mi-wi)/2)),Ha=Math.round(es+Math.max(0,a-es-l*$t)/3),xi=Sn+c*$t+As,Ba=i?xi+re*St+3:Sn+c*$t+1;return{cell:$t,left:Sn,top:Ha,right:Ba,above:es,slanted:kn,outputLeft:xi,outputColumn:St,outputDecimals:z}}let $=r?2.5*r:h<=4?40:26,A=Math.max(u+1,Math.min(h<=8?$:0,y(null).cell)),N=(h<=4?[4,2]:[2]).map(y).find(({cell:z})=>z>=A)??y(null),R=r>0&&n.signed,L=z=>Ps({...N,font:u},C(R?-1:0,z))>=Math.max(z>2&&o<220?11:9,r),q=[h<=4&&4,h<=8&&2,h<=8&&R&&1].filter(z=>z!==!1).find(L)??null;return{...N,down:l,across:c,font:u,axisFont:v,decimals:q,rowLabels:f,columnLabels:w,rowWidth:g+S,columnWidth:x}}var Ps=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*zt));var zs=()=>[d("div.hatching"),d("canvas.cells"),d("canvas.outputs"),d("svg",{"aria-hidden":"true"},d("g.numbers"),d("g.names")),d("svg.layer.marks",{"aria-hidden":"true"})];function _s(s,e,t,n,i=null){let{down:o,across:a,left:r,top:l,cell:c,font:h}=e,p=at(n,t.scale),u=E(s,"canvas.cells");vs(u,a,o,f=>t.isHatched(f)?null:p(t.cells[f]));let m=`left: ${r}px; top: ${l}px; width: ${a*c}px; height: ${o*c}px`;u.style.cssText=E(s,".hatching").style.cssText=m,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),M(E(s,".numbers"),Ul(e,t,p),i)}function Ul(s,e,t){let{down:n,across:i,left:o,top:a,cell:r,decimals:l,axisFont:c}=s,[h,p]=[i*r,n*r],u=g=>Array.from({length:r>=9?g-1:0},(x,v)=>(v+1)*r);function m(g,x){let v=e.isHatched(x),k=v?e.printedIfHatched:e.printed(g,l??0);return Ps(s,k)<8&&Math.abs(g)>=10&&(k=g.toExponential(0).replace("+","").replace("-","\u2212")),d("text.cell",{class:v?"masked":ye(t(g))?"on-dark":"on-light",x:o+(x%i+.5)*r,y:a+(Math.floor(x/i)+.5)*r,"font-size":Ps(s,k).toFixed(1)},k)}let f=[...u(i).map(g=>`M${o+g} ${a}v${p}`),...u(n).map(g=>`M${o} ${a+g}h${h}`)],w=`translate(${o-s.rowWidth-9-c/2} ${a+p/2}) rotate(-90)`;return[d("path.grid",{d:f.join(""),"stroke-width":r>=24?2:.6}),d("text.axis",{x:o+h/2,y:a-s.above+c/2+1},e.axes[1]),d("text.axis",{transform:w},e.axes[0]),d("g.cells",{},l!==null&&Array.from(e.cells,m))]}function Rs(s,e){let[t,n]=Yo(s),i=r=>e<0||Math.abs(r-e)>=t,o=s.down-1,a=r=>r===o||r%t===0&&o-r>=t;return[s.rowLabels.map((r,l)=>(l===e||a(l)&&i(l))&&Jo(s,l,H({selected:l===e}))),s.columnLabels.map((r,l)=>l%n===0&&Xo(s,l,""))]}var Yo=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.05*s:n+3].map(i=>Math.ceil(i/e)),Jo=({left:s,top:e,cell:t,rowLabels:n},i,o)=>d("text.name.receiver",{class:o,x:s-6,y:e+(i+.5)*t},n[i]),Xo=({left:s,top:e,cell:t,font:n,slanted:i,columnLabels:o},a,r)=>d("text.name",{class:`${r} ${H({slanted:i})}`.trim(),transform:`translate(${s+(a+.5)*t} ${e-(i?7:3+n/2)}) rotate(${i?-45:0})`},o[a]);function qs(s,e,t,n,i){let{down:o,across:a,left:r,top:l,cell:c,right:h}=s,[p,u]=Yo(s),m=Math.max(c-3,7),[f,w]=[r+(n+.5)*c-m/2,l+(t+.5)*c-m/2];return[d("g",{},e>=0&&d("rect.selected-row",{x:r-1,y:l+e*c-.5,width:h-r+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2})),d("g",{},t>=0&&p>1&&Jo(s,t,"lit"),n>=0&&u>1&&Xo(s,n,"lit")),i&&t>=0&&d("rect.lit-line",{x:r,y:l+t*c,width:a*c,height:c}),i&&n>=0&&d("rect.lit-line",{x:r+n*c,y:l,width:c,height:o*c}),!i&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(g=>d(`rect.${g}`,{x:f,y:w,width:m,height:m,rx:2}))]}function Rt({left:s,top:e,cell:t,down:n,across:i},{x:o,y:a}){let[r,l]=[Math.floor((a-e)/t),Math.floor((o-s)/t)];return[r>=0&&r<n?r:-1,l>=0&&l<i&&r<n?l:-1]}function Zo(s,e,t){let{rows:n,columns:i,row_ids:o,column_ids:a,sets:r}=s,l=Ae(s.cells),c=[s.top===null?l:[s.top]],h={rows:n,columns:i,cells:l,axes:s.axes,printed:C,printedIfHatched:"",scale:s.weights?bs(c,i.length):Nt(c),isHatched:b=>Number.isNaN(l[b])},p=Ls(h,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||M(e,d("div.plot",{},zs()));let u=E(e,".plot"),m=o?.indexOf(t.scene.selected??-1)??-1;E(u,"canvas.outputs").hidden=!0,_s(u,p,h,t.palette),M(E(u,".names"),Rs(p,m));let f=[-1,-1],w=r?.map(b=>Number(t.valueAt(b))),g=b=>r&&t.change(r.reduce((S,T,y)=>G(S,T,b[y]),t.scene));u.onpointermove=b=>{let[S,T]=f=Rt(p,le(b,u));o&&t.point(S<0?null:{receiver:o[S],sender:a?.[T]??null}),v()},u.onpointerleave=()=>{f=[-1,-1],v()},u.onclick=b=>{let[S,T]=f=Rt(p,le(b,u));S>=0&&T>=0&&g([S,T]),S>=0&&o&&t.select(o[S],a?.[T]??null)},u.onkeydown=b=>{let S={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[b.key];!w||!S||(b.preventDefault(),g(w.map((T,y)=>Math.max(0,Math.min(T+S[y],[n,i][y].length-1)))))};let x=`${s.title||"Matrix"} of ${n.length} rows and ${i.length} columns`;Object.assign(u,{role:r?"application":"img",ariaLabel:x,tabIndex:r?0:-1});function v(){let{lit:b}=t,S=[o?.indexOf(b?.receiver??-1)??-1,a?.indexOf(b?.sender??b?.receiver??-1)??-1],[T,y]=f.includes(-1)?S:f,{left:$,top:A,cell:D}=p;M(E(u,".marks"),qs(p,m,T,y,f.includes(-1)&&(b?.sender===null||!a)),w&&d("rect.selected-row",{x:$+w[1]*D,y:A+w[0]*D,width:D,height:D,rx:3,"stroke-width":3}))}function k(){let[b,S]=f.includes(-1)?w??f:f;if(!(b in n&&S in i))return"";let T=l[b*i.length+S];return`${[n[b],i[S]].map(($,A)=>`${s.axes[A]} ${$}`.trim()).join(", ")}: ${Number.isNaN(T)?"masked":C(T)}`}return{light:v,readout:k}}var Vl=5e3,Gl=5,Qo=new WeakMap;function er(s,e,t){e.firstChild||M(e,d("div.replay"));let n=E(e,".replay"),i=Qo.get(n)??new Wn(n,t,s);Qo.set(n,i),i.show(s)}var Cs=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),Wn=class{#e=null;#t=0;#s=Cs("");#n=Cs("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,M(e,d("div.nodes-and-lines"),d("div.player")),e.addEventListener("click",i=>{i.target instanceof HTMLButtonElement&&(this.#t?this.#r():this.#l())}),e.addEventListener("input",i=>{this.#a(),this.#c(Number(i.target.value))}),e.addEventListener("change",()=>this.#r())}get#i(){return this.part.captions.length-1}get#o(){return W(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#i)}show(e){this.part=e,[this.#s,this.#n]=[Cs(e.levels),Cs(e.guesses)],this.#i||(this.#a(),this.#e=null),this.#d()}#l(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#i/Gl):1;this.#t=setInterval(()=>{if(!this.element.isConnected)return this.#a();this.#c(this.#o+t),this.#o===this.#i&&this.#r()},Vl*t/this.#i),this.#c(this.#o===this.#i?0:this.#o)}#a(){clearInterval(this.#t),this.#t=0}#r(){let e=this.#o;this.#a(),this.#e=null,this.board.change(G(this.board.scene,this.part.step,e),this),this.#d()}#c(e){this.#e=e,this.#d()}#d(){let{part:e,board:t,element:n}=this,[i,o,a]=[this.#o,this.#i,e.places.length];M(E(n,".player"),o>0&&[d("div.buttons",{},O("play",this.#t?"Pause":"Play",{class:"primary"}),d("input",{type:"range","aria-label":"Training step",min:0,max:o,value:i})),d("b.step",{},`Step ${i}`)],d("p.told",{},e.captions[i]));let r=E(n,".nodes-and-lines"),[l,c]=[r.clientWidth,r.clientHeight],h=Math.max(13,t.smallestType),p=W(Math.sqrt(l*c/a)/9,4,14),[u,m,f]=[1.6*p,1.6*h,t.constants.limits.canvas],w=e.places.map(([k,b])=>({x:u+k/f[0]*(l-2*u),y:m+u+b/f[1]*(c-m-2*u)})),g=2*e.pairs.length,x=this.#s.subarray(i*g,(i+1)*g),v=o?this.#n.subarray(i*a,(i+1)*a):e.classes;M(r,d("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[i]}`,"font-size":h},d("text.start",{x:0,y:.7*h},"Class A: circles"),d("text.end",{x:l,y:.7*h},"Class B: squares"),o>0&&d("text.wrong",{x:l/2,y:.7*h},"red: wrong"),d("g.pairs",{class:e.tone},o?Yl(e,w,x,p):Kl(e,w)),w.map((k,b)=>Jl(e,b,k,v[b],p))))}},Kl=({pairs:s,classes:e},t)=>[!1,!0].map(n=>d("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([i,o])=>e[i]!==e[o]===n).map(([i,o])=>V(t[i],t[o])).join("")}));function Yl({pairs:s},e,t,n){let i=new Map;return t.forEach((o,a)=>{let r=s[a>>1],[l,c]=[e[r[a%2]],e[r[1-a%2]]],[h,p]=[Z(c,l)+Math.PI/2,.4+n*o/255],u=[p,-p].map(m=>J(l,h,m));i.set(o,`${i.get(o)??""}${V(c,...u)}Z`)}),[...i].map(([o,a])=>d("path.wedge",{d:a,"fill-opacity":Math.min(.85,.2+o/200).toFixed(2)}))}function Jl(s,e,t,n,i){let[o,a]=[s.labelled[e],s.classes[e]],[r,l]=o?[a,1.25*i]:[n,i];return d("rect.guess",{class:H({labelled:o,wrong:r!==a}),transform:`translate(${ue(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:r?0:l})}var Xl={bars:zo,flow:_o,graph:Vo,lines:Ko,matrix:Zo,replay:er},Is=class{#e=[];#t=X();constructor(e,t,n){this.board=e,this.element=t,this.name=n,M(t,d("header",{},d("p.title"),d("div.buttons")),d("div.parts"),d("footer",{},d("p.hint"))),this.buttons=new Ne(e,E(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",i=>{let{id:o,field:a,value:r}=te(i,"[data-id], [data-field]")?.dataset??{};a&&r?e.change(G(e.scene,a,JSON.parse(r))):o&&e.select(Number(o))}),t.addEventListener("pointerover",i=>{let o=te(i,"[data-id]")?.dataset.id;i.pointerType==="mouse"&&e.point(o?{receiver:Number(o),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,i=E(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:o,height:a}=e.fit.sizeOf(i),r=[n,o,a,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#t(r,()=>{M(E(t,".title"),d("h2",{class:n.tone},n.title),d("span.reads",{},n.caption)),i.classList.toggle("stacked",n.stacked),M(i,n.parts.map(Zl)),this.#e=n.parts.map((l,c)=>{let h=i.children[c].querySelector(".stage");return h?Xl[l.kind](l,h,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);M(E(this.element,"footer .hint"),e||this.figure.hint)}};function Zl(s){return s.kind==="text"?d("p.text",{class:s.style},s.style==="formula"?ne(s.text):s.text):d("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},d("h3",{class:"tone"in s&&s.tone},ne(s.title,!1)),d("div.stage",{"data-kept":s.kind}))}var tr=12,Ql={queries:"query",keys:"key",values:"value"},Hn=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function Ds({origin:s,width:e,height:t},n){let i=V({x:0,y:s.y},{x:e,y:s.y})+V({x:s.x,y:0},{x:s.x,y:t}),o=s.x>e/2;return[d("path.axes",{d:i}),d("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),d("text.axis",{class:o?"end":"start",x:s.x+(o?-6:6),y:9},n[1])]}function qt({board:s,numbers:e},t,n,i,o){let a=s.constants.limits.magnitude,r=l=>Vi(s.drawingWithVectors,n,i,t.moved(o,l).map(c=>Math.max(-a,Math.min(c,a))));return{name:`${e.names[i]}\u2019s ${Ql[n]}`,reading:Ve(o),id:e.ids[i],at:t.at(o),move:e.typed&&s.may("numbers")?r:null}}function Ct({numbers:s,i:e,sides:t}){let[n,i]=[s.ids.map((a,r)=>r),s.ids.length];if(i<=tr)return n;let o=a=>Math.max(...t.map(r=>s.sides[r].weights[e*i+a]));return[...new Set([e,...n.toSorted((a,r)=>o(r)-o(a)).slice(0,5)])]}function sr(s,e){let t=i=>e.filter(({at:o})=>j(o,e[i].at)<1),n=Ct(s).toSorted((i,o)=>+(o===s.i)-+(i===s.i));return n.filter((i,o)=>!n.slice(0,o).some(a=>t(i).includes(e[a]))).map(i=>[i,`${Y(s.numbers.names[i],10)}${t(i).length>1?` (+${t(i).length-1})`:""}`])}function Fs(s,e){let t=Hn(s),n=e.reduce((o,{x:a})=>o+a,0)/e.length,i=new Le(s.size,e.map(o=>({...o,width:16,height:16})));return({x:o,y:a},r,l,c="")=>{let h=`${Se(Y(l,16))}${c&&/\d$/.test(l)?":":""}`,p=U(`${h} ${c}`)*t,[u,m]=[p/2+(r==="query"?19:12),t/2+10],f=[...r==="gat"?[[0,m]]:r==="transformer"?[[0,-m]]:[],[u,0],...r==="query"?[[0,-2*m]]:[],[-u,0],[0,-m],[0,m],[u,-m],[-u,m],[-u,-m],[u,m]],w=Math.sign(o-n)||1,g=i.place(f.map(([x,v])=>({x:o+w*x,y:a+v})),p,t);return d("text.label",{class:r,x:g.x.toFixed(1),y:g.y.toFixed(1),"font-size":t.toFixed(1)},h,d("tspan.number",{},c&&` ${c}`))}}var mt=(s,e)=>d("g",{},[...e.toSpliced(s.i,1),e[s.i]].map(t=>ec(s,t))),ec=({numbers:s,i:e},{id:t,at:n})=>d("circle.dot",{class:H({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=tr?7.5:4.5});var nr={x:46,y:28},Xe=(s,e)=>s.reduce((t,n,i)=>t+n*e[i],0),_e=(s,e,t)=>s.map((n,i)=>n+t*e[i]);function Bn(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function ir(s,e){let t=l=>e?_e(l,e,-Xe(l,e)):l,n=s[0].map(()=>0),i=s.reduce((l,c)=>_e(l,c,1/s.length),n),o=s.map(l=>t(_e(l,i,-1))),a=[1,2].map(l=>Bn(t(n.map((c,h)=>1.5+Math.sin(l*h))))),r=a[0]??a[1]??n;for(let l=0;l<40;l++)r=Bn(o.reduce((c,h)=>_e(c,h,Xe(h,r)),n))??r;return r}function js(s,e){let t=i=>s[0].map((o,a)=>+(a===i));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&Bn(e))??ir(s,null);return[n,ir(s,n)]}var ft=class{constructor(e,t,{width:n,height:i}){let[o,a]=e.map(u=>[0,...t.map(m=>Xe(m,u))]),[r,l]=[o,a].map(u=>Math.max(...u)-Math.min(...u)),[c,h]=[o,a].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*nr.x)/r,(i-2*nr.y)/l);this.axes=e,this.width=n,this.height=i,this.zoom=Math.max(r,l)<1e-6?i/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:i/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(i=>Xe(e,i)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),i=_e(e,this.axes[0],(t.x-n.x)/this.zoom);return _e(i,this.axes[1],(n.y-t.y)/this.zoom).map(o=>Un(o,this.zoom))}serves(e,t){let n=({x:o,y:a})=>Math.min(o,a,this.width-o,this.height-a)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(o=>n(this.at(o)))}};function Un(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function or(s){let e=s.toSorted((n,i)=>n.x-i.x||n.y-i.y);function t(n){let i=[];for(let o of n){for(;i.length>1;i.pop()){let[a,r]=i.slice(-2);if((r.x-a.x)*(o.y-a.y)>(r.y-a.y)*(o.x-a.x))break}i.push(o)}return i.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var Vn=class{constructor(e,t,n,i){let[o,a]=[Math.min(0,...e),Math.max(0,...e)],r=Math.max(.2*(a-o),i||a===o?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(a-o+2*r),this.zero=t+(r-o)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(i=>this.at(i)>this.left+8&&this.at(i)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function rr(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:a}=s,[{scoring:r,scores:l},c]=[t.sides[i[0]],t.ids.length],h=[...oe(l,n,c)],p=r.rule==="gat"?r:null,[u,m]=p?[p.receivers[n],p.senders.map(N=>p.receivers[n]+N)]:[0,h],f=Hn(s),w=Math.min((o.height-18-f)/c,64),g=dt(t.names,.22*o.width/f).map((N,R)=>N??[...t.names[R]][0]),x=Math.max(...g.map(U))*f+12,v=[u,...m,...h],k=a(new Vn(v,x,o.width-3.6*f,t.typed),[v]),b=(o.height-18-c*w)/2,[S,T]=[w>=f?h.map((N,R)=>R):Ct(s).filter((N,R,L)=>L.slice(0,R).every(P=>Math.abs(P-N)*w>=f)),W(w/3.5,1,12)],y=e.constants.limits.magnitude,$=h.map((N,R)=>({name:`Score for ${t.names[R]}`,reading:p?`LeakyReLU(${I(u,2)} + ${I(p.senders[R],2)}) = ${I(N,2)}`:I(N),id:t.ids[R],at:{x:k.at(N),y:b+(R+.5)*w},move:t.typed&&e.may("numbers")?L=>ms(e.drawing,"scores",n,R,W(Un((L.x-k.zero)/k.zoom,k.zoom/3),-y,y)):null})),A=(N,R,L)=>d(`path.bars.${N}`,{d:$.map(({at:P},q)=>V(...L(q).map(z=>({x:k.at(z),y:P.y+R})))).join(""),"stroke-width":p?T/1.5:T});return{title:"Who matches",formula:{typed:"a score for each sender",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[r.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":$[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:$,content:[d("path.axes",{d:V({x:k.zero,y:b},{x:k.zero,y:b+c*w})}),d("text.axis",{x:k.zero,y:b+c*w+9},"0"),p&&A("selected",-T/3,()=>[0,u]),A("plain",p?T/3:0,N=>[u,m[N]]),mt(s,$),S.map(N=>[d("text.label.end",{class:N===n?"selected":"",x:x-8,y:$[N].at.y,"font-size":f},g[N]),d("text.number.end",{x:o.width-2,y:$[N].at.y,"font-size":f},C(h[N],Math.abs(h[N])<1e3?2:0))])]}}function ar(s){let{numbers:e,i:t,sides:n,size:i,steady:o}=s,{scoring:a,scores:r}=e.sides[n[0]];if(a.rule!=="dot")return rr(s);let[{keys:l},c,h]=[a,a.queries[t],e.ids.length],p=l.map(y=>c.map($=>$*Xe(y,c)/Xe(c,c)||0)),u=[c,...l,...p],m=o(new ft(js(l,c),u,i),u),f=qt(s,m,"queries",t,c),w=l.map((y,$)=>qt(s,m,"keys",$,y)),[{origin:g},x,v]=[m,f.at,Ct(s)],[k,b]=[Z(g,x),i.width+i.height],S=Fs(s,[x,...w.map(({at:y})=>y)]),T=c.length>2;return{title:"Who matches",formula:`score = query \xB7 key${a.scaled?` / \u221A${c.length}`:""}`,hint:T?`${c.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${f.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[f,...w],content:[Ds(m,T?["","widest spread"]:["",""]),d("path.query-line",{d:V(J(g,k,-b),J(g,k,b))}),d("path.shadows",{d:v.map(y=>V(w[y].at,m.at(p[y]))).join("")}),d("g.query",{},d("circle.grip",{cx:x.x,cy:x.y,r:f.move?15:0}),d("path.line",{d:V(g,J(x,k,-Math.min(9,j(g,x))))}),d("path.head",{d:ze(x,k,13)}),v.map(y=>d("circle.head",{cx:m.at(p[y]).x,cy:m.at(p[y]).y,r:3.5}))),mt(s,w),S(x,"query",f.name.length>16?"query":f.name),v.map(y=>S(w[y].at,"",e.names[y],C(r[t*h+y],2)))]}}var tc={mouse:6,touch:14},lr={milliseconds:600,pixels:32},Re=s=>s.pointerType==="mouse"?"mouse":"touch",Ws=s=>({x:s.clientX,y:s.clientY}),Hs=(s,e)=>j(Ws(s),Ws(e))>tc[Re(s)],cr=(s,e)=>s!==null&&e.timeStamp-s.timeStamp<lr.milliseconds&&j(Ws(s),Ws(e))<lr.pixels;var dr=12,It={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function hr(s){let{board:e,canvas:t}=s;function n(a,r,l){let{nodes:c}=e.drawing,{x:h,y:p}=s.layout.centre(a),u=ie(e.drawing,s.link?.target??a),m=c[(u+r.x+r.y+c.length)%c.length];s.link?(s.link.target=m.id,s.light(),e.notes.say(`Link to ${m.name}?`)):l?s.movable&&s.moveNodeTo(a,{x:h+dr*r.x,y:p+dr*r.y}):e.select(m.id)}function i(a){let r=jn(e.drawing,a),l=r.at(r.indexOf(e.scene.view.sender??-1)+1)??null;e.select(a,l),e.notes.say(l===null?"No edge picked":`Edge ${Ee(e.drawing,l,a)}`)}function o(a,r){let{selected:l}=e.scene,c=It[a];if(a.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,r);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>i(l),r:p,f2:p,delete:u,backspace:u}[a.toLowerCase()]}t.addEventListener("keydown",a=>{let r=a.ctrlKey||a.metaKey||a.altKey?void 0:o(a.key,a.shiftKey);r&&(a.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,r())}),t.addEventListener("keyup",a=>{a.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}function gt({display:s,mode:e},t,n){let[{page:i,settings:o,view:a},{numbers:r}]=[s.scene,s],l=i==="explore"&&r&&!r.typed&&o.heads>1,c=`head ${Math.min(a.head+1,o.heads)} of ${o.heads}`;return[d("h2",{},t),l&&e!=="explore"&&d("span.which-head",{},c),d("span.reads",{},n)]}var sc={mouse:14,touch:24},nc=6,Dt=class{#e=[];#t=null;#s=null;#n=null;#i=null;#o;#l="";#a=X();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let i=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;M(t,d("header"),d("div.stage",{},d("div.plane",{tabindex:0,role:"application","aria-label":i},d("svg.drawn",{"aria-hidden":"true"}),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer",{},d("p.hint"))),this.plane=E(t,".plane"),K(t,{undo:()=>e.restore("past"),side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#h(),this.#p()}draw(){let{board:e,element:t}=this,{numbers:n,sides:i,headings:o}=e.display,[{selected:a,view:r},l]=[e.scene,e.fit.sizeOf(this.plane)],c=!!(this.#s?.dragging||this.#i),p=(e.fit.narrow||!e.display.panels.includes("graph"))&&e.canRestore("past")&&e.may("numbers"),u=[p,n,a,String(i),r.plane_side,r.messages,e.page.headings[t.dataset.name??""]?.[0],c,e.may("numbers")];this.#a([...u,l.width,l.height,e.font,e.smallestType,r.arithmetic],()=>{let m=n?.ids.indexOf(a??-1)??-1,f=i.length>1&&n?.shared===!1,w=(v,k)=>{let b=this.#n,S=b?.constructor===v.constructor&&(c||b.serves(v,k));return this.#n=S?b:v},g=n?.typed===!1&&n.revealed[m]<F.scores,x=n&&m>=0&&!g&&this.pictureOf({board:e,numbers:n,i:m,sides:f?[r.plane_side]:i,size:l,steady:w});this.#e=x?x.marks:[],this.#l=x?x.hint:g?"Hidden until the scores are revealed.":"",M(E(this.plane,".drawn"),x&&x.content),M(E(t,"header"),x&&d("p.title",{},gt(e,e.page.headings[t.dataset.name??""]?.[0]??x.title,(e.mode!=="step"||r.arithmetic)&&x.formula)),p&&O("undo","\u21B6",{"aria-label":"Undo"}),f&&O("side",`${o[r.plane_side].title} \u21C4`,{class:["gat","transformer"][r.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#r:void 0,n=this.#e.filter(({name:r})=>r===this.#o),i=n.length?n:this.#e.filter(({id:r})=>r===(e?.sender??e?.receiver));M(E(this.plane,".over"),i.map(({at:r})=>d("circle.ring",{cx:r.x,cy:r.y,r:12})),t&&d("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let o=this.#e.find(({name:r})=>r===this.#s?.name)??t??i.at(-1),a=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");M(E(this.element,".hint"),o?`${o.name}: ${o.reading}${a||""}`:this.#l)}get#r(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#c(e){let[t,n]=[le(e,this.plane),sc[Re(e)]];return this.#e.filter(({at:o})=>j(o,t)<=n).toSorted((o,a)=>j(o.at,t)-j(a.at,t))[0]}#d(e,t){let{width:n,height:i}=this.board.fit.sizeOf(this.plane);return e.move?.({x:W(t.x,4,n-4),y:W(t.y,4,i-4)})}#h(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",i=>{let[o,a]=[this.#c(i),le(i,t)];if(!o||i.button!==0||!i.isPrimary)return;let l=i.pointerType!=="mouse"&&this.#e.length>13&&o.id!==e.scene.selected,c={x:o.at.x-a.x,y:o.at.y-a.y};this.#s={name:this.#t=o.name,down:i,offset:c,fixed:l,dragging:!1},t.setPointerCapture(i.pointerId)}),t.addEventListener("pointermove",i=>{if(!i.isPrimary)return;let[o,{x:a,y:r}]=[this.#s,le(i,t)],l=o?this.#r:this.#c(i);if(!o){t.style.cursor=l?l.move?"grab":"pointer":"";let h=e.scene.selected;return this.#o=l?.name,e.point(l&&h!==null?{receiver:h,sender:l.id}:null),this.light()}o.dragging||=!o.fixed&&Hs(o.down,i);let c=o.dragging&&l&&this.#d(l,{x:a+o.offset.x,y:r+o.offset.y});c&&e.drag(c,o)});for(let i of["pointerup","pointercancel"])t.addEventListener(i,()=>{let[o,a]=[this.#s,this.#r];this.#s=null,o?.dragging?e.drop():o&&a&&i==="pointerup"&&e.select(a.id)});t.addEventListener("pointerleave",()=>{this.#o=void 0,e.point(null),this.light()});let n=i=>this.#s?.fixed===!1&&this.#r?.move&&i.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#p(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[i,o]=[this.#r,It[n.key]];if(!(!i||n.ctrlKey||n.metaKey||n.altKey)){if(o){let a=nc*(n.shiftKey?5:1),r=this.#d(i,{x:i.at.x+a*o.x,y:i.at.y+a*o.y});r&&e.edit(r,"",this.#i??={})}else if(n.key==="Enter"){let a=this.#e.indexOf(i)+(n.shiftKey?-1:1);this.#t=this.#e.at(a%this.#e.length)?.name??null,this.#i=null,this.draw()}else if(n.key===" ")e.select(i.id);else return;n.preventDefault(),e.notes.say(`${this.#r?.name}: ${this.#r?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#i=null,this.draw()})}};var Bs=["gat","transformer"];function pr(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:a}=s,[{values:r},l]=[t.sides[i[0]],t.ids.length],c=a(new ft(js(r,null),r,o),r),h=r.map(($,A)=>qt(s,c,"values",A,$)),p=i.flatMap($=>{let A=t.sides[$].outputs[n];return A?[{side:$,at:c.at(A)}]:[]}),u=Fs(s,[...h,...p].map(({at:$})=>$)),m=oe(t.sides[i[0]].weights,n,l),f=e.scene.view.messages>=3&&p.length>0;function w($){let A=h.filter((N,R)=>t.sides[$].mask[n*l+R]).map(({at:N})=>N),D=A.length>0&&t.revealed[n]>=F.mask;return d("path.hull",{class:Bs[$],d:D?`${V(...or(A))}Z`:""})}let g=$=>h.map(({at:A},D)=>m[D]>.004&&d("path.pull",{d:V(A,$),"stroke-width":(.6+8*m[D]).toFixed(1)}));function x(){let $=r[0].map(()=>0);return r.map((A,D)=>{let[N,R]=[c.at($),c.at($=_e($,A,m[D]))],L=ze(R,Z(N,R),Math.min(10,j(N,R)/2));return m[D]>0&&[d("path.line",{d:V(N,R)}),d("path.head",{d:L})]})}let v=sr(s,h),k=e.mode!=="step"&&v.some(([,$])=>/\(\+\d+\)$/.test($)),b=r[0].length,S=i.some($=>!oe(t.sides[$].mask,n,l).includes(1)),T=p.length>1&&j(p[0].at,p[1].at)<.5,y=e.display.headings.map(({title:$})=>i.length>1?$:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?S?"With nobody to read, the output is 0.":f?"The messages, laid end to end from 0, reach the output.":b>2?`${b} channels, projected onto the values\u2019 two principal components.`:`${h[0].move?"Drag a value. ":""}${k?"(+2) means that two more lie at that point.":"An output stays among the values that it reads."}`:"",marks:h,content:[Ds(c,b>2?["first component","second component"]:t.typed?e.drawing.channels:[]),i.toReversed().map(w),d("g.mixing",{class:Bs[i[0]]},p.length>0&&(f?x():g(p[0].at))),mt(s,h),d("g",{},p.toReversed().map(({side:$,at:A})=>d("path.output",{class:Bs[$],d:`M${ue(A)}${T&&$?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:$,at:A})=>u(A,Bs[$],y[$])),v.map(([$,A])=>u(h[$].at,$===n?"selected":"",A))]}}function Us(s,e,t){let{drawing:n}=s;if(!s.may("edges")||ie(n,e)<0||ie(n,t)<0)return;let i=Ee(n,e,t);xe(n,e,t)?s.edit(ji(n,e,t),`Deleted edge ${i}`):s.edit(us(n,e,t),`Added edge ${i}`)}function Vs(s,e,t,n,i){let o=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,a=ie(o,t),r=e==="scores"?ie(o,n):n;if(a<0||r<0)return;let l=Ft(o,e,t,n),c=$e(i,{limit:s.constants.limits.magnitude});typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${o[e][a][r]}.`):s.edit(ms(o,e,a,r,c),`${l} is ${c}`)}function Ft(s,e,t,n){let i=B(s,t),o={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return o?`${o} of node ${i}, entry ${n+1}`:`Score for receiver ${i}, sender ${B(s,n)}`}function jt(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())&&!qi(e)?e:null}function Wt(s,e,t,n){s.may("numbers")&&((e==="queries"||e==="keys")&&s.store.complete({...s.scene,drawing:s.drawingWithVectors}),s.ask("paste",[e,t,n].join(`
`)))}var Gn=["gat","transformer"],Ht=8,ic=3,Kn=48,Gs=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function ur(s,e,t,n,i){let{ids:o}=e,[a,r,l]=[o.indexOf(t),o.length,s.drawing.reading_order];return a<0||Number.isNaN(e.sides[0].weights[a*r])?[]:n.flatMap((c,h)=>o.flatMap((p,u)=>{let{mask:m,weights:f}=e.sides[c],w=h>0&&!e.sides[0].mask[a*r+u];if(!m[a*r+u]||!s.shapes.has(p)||h>0&&!l&&!w)return[];let g=i&&r<=Ht?"apart":h>0&&l?"other":"edge",x=s.curve(p,t,g);return{sender:p,j:u,side:c,weight:f[a*r+u],curve:x,unread:w}}))}function mr(s,e,t,n,i){let[o,a]=[e.ids.length<=Ht,s.drawing.reading_order],r=n.filter(({unread:h})=>o||a||!h),l=[0,1].flatMap(h=>r.filter(p=>p.side===h).toSorted((p,u)=>u.weight-p.weight).slice(0,o?1/0:ic)),c=Math.max(13,s.smallest,(a?.72:.85)*s.font);return[d("g",{},r.map(({sender:h,side:p,weight:u,curve:m,unread:f})=>fr(m,Gs(s,e,u),h!==t&&!a,{class:`${Gn[p]} ${H({dashed:f&&!a})}`,"data-sender":h,"data-receiver":t}))),r.map(h=>{if(!l.includes(h))return null;let p=Gs(s,e,h.weight)/2+.6*c,u=oc(s,h.curve,p,c,h.sender===t),{x:m,y:f,clear:w}=i.place(u,2.2*c,c),g={class:Gn[h.side],x:m,y:f,"font-size":c.toFixed(1),"data-sender":h.sender,"data-receiver":t};return(w||o&&!s.smallest)&&d("text.weight-label",g,C(h.weight,2))})]}function Ks(s){let e=2*s.radius,t=[...s.shapes.values()];return new Le(s,t.map(({x:n,y:i,stretch:o})=>({x:n,y:i,width:e+2*o,height:e})))}function oc(s,e,t,n,i){if(s.drawing.reading_order&&!i){let[{x:r,y:l},c]=[e[0],Math.sign(e[0].x-e[3].x)||1],h=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[c,-c].map(u=>({x:r+u*(t+.7*n),y:l+p*h})))}let o={x:s.width/2,y:s.height/2+.1},a=i?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(r=>a.map(l=>{let[c,h]=[Pe(e,l),Z(Pe(e,l-.02),Pe(e,l+.02))],p=Math.sin(Z(c,i?e[0]:o)-h)>0?1:-1;return J(c,h-r*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(h)))}))}function fr([s,e,t,n],i,o,a){let[r,l]=[Z(t,n),5+1.25*i],c=o?J(n,r,-.8*l):n,h=o?J(t,r,-.4*l):t;return d("g.weight",a,d("path.line",{d:ht([s,e,h,c]),"stroke-width":(j(s,n)>2*i+20?i:.4+.6*i).toFixed(2)}),d("path.head",{d:o?ze(n,r,l):""}))}function gr(s,e,t,n){let[{ids:i},{mask:o,weights:a}]=[e,e.sides[n]],r=i.length;if(r>Kn)return null;let l=r>Ht&&s.drawing.edges.length<=4*r,c=[],h=new Map;for(let u=0;u<r*r;u++){let[m,f]=[Math.floor(u/r),u%r],[w,g,x]=[i[m],i[f],f*r+m];if(r<=Ht&&w!==t&&o[u]&&a[u]>=0){let[v,k]=[s.curve(g,w,"apart"),Gs(s,e,a[u])];c.push(fr(v,k,m!==f,{"data-sender":g,"data-receiver":w}))}else if(r>Ht&&m<f&&(o[u]||o[x])){let v=(a[u]+a[x])/(o[u]+o[x]),k=Math.max(l?1.5:0,Math.round(4*Gs(s,e,v)-2)/4);k>0&&h.set(k,(h.get(k)??"")+ht(s.curve(g,w)))}}let p=[...h].map(([u,m])=>d("path.line",{d:m,"stroke-width":u}));return d("g.other-rows",{class:`${Gn[n]} ${H({sparse:l})}`},c,d("g.weight",{},p))}var Yn=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],rc=1100,ac=5,Ys=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),i=(n-t)/rc;this.now=W(e,this.now-i,this.now+i),this.onTick(),this.now!==e&&this.#t(e,n)})}};function wr(s,e,t,n,i){if(!i||!n.length)return null;let{values:o,outputs:a}=e.sides[n[0].side],r=a[e.ids.indexOf(t)];if(!r)return null;let[l,c,h]=[1,2,3].map(v=>W(i-v,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[m,f]=[Ks(s),Math.max(13,s.smallest,.8*s.font)],w=n.toSorted((v,k)=>k.weight-v.weight).slice(0,e.ids.length>20?1:ac);function g(v,k,b){let S=U(b)*f,[T,y]=[k+S/2+3,k+.65*f],A=[[0,-y],[T,0],[-T,0],[0,y],[0,-y-f],[0,y+f]].map(([R,L])=>({x:v.x+R,y:v.y+L})),{x:D,y:N}=m.place(A,S,f);return d("text.message-label",{x:D,y:N,"font-size":f.toFixed(1)},b)}let x=n.map(v=>{let k=ce(Pe(v.curve,.08+.5*c),p,h),b=u*Math.sqrt(1+(v.weight-1)*l),S=o[v.j],T=[Ve(S),`${C(v.weight,2)} \xD7 ${Ve(S)}`,Ve(S.map(y=>y*v.weight))][Math.min(Math.round(i),3)-1];return d("g",{opacity:h<1?1:0},d("circle.message",{cx:k.x,cy:k.y,r:Math.max(b,2)}),h<.5&&w.includes(v)&&g(k,b,T))});return d("g",{class:n[0].side?"transformer":"gat"},x,h===1&&g(p,s.radius+p.stretch,`output ${Ve(r)}`))}var Ze=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function xr(s){let{drawing:e}=s;if(s.lockable&&!s.unlocked)return[Ze("Unlock",()=>s.unlock(!0))];let t={disabled:e.nodes.length<2},n=(a,r,l)=>Ze(a,()=>s.restore(l),{"aria-label":r,title:r,disabled:!s.canRestore(l)}),i=[Ze("Connect all",()=>s.edit(Yi(e),"Connected all nodes"),t),Ze(e.directed?"Make undirected":"Make directed",()=>s.edit(Ji(e),"Changed the edges\u2019 direction")),...s.connection?[Ze("Tidy",()=>s.ask("tidy"),t)]:[],Ze("Clear",()=>s.edit(Xi(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&(s.canRestore("past")||s.canRestore("future"))?[n("\u21B6","Undo","past"),n("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:i}]:[],...s.lockable?[Ze("Lock",()=>s.unlock(!1))]:[]]}function yr(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:i,picked:o,scene:a}=e,r=s.sendsMessages?a.view.messages:0;if(r)return[d("div.picked",{},s.editor&&[O("earlier","Back"),O("later","Next",{class:"primary",disabled:r===Yn.length}),O("stop","Close")]),d("p.hint.message-step",{role:"status"},Yn[r-1])];let l=lc(s),h=s.editor&&s.touched&&a.selected!==null&&!o,[p,u]=[e.may("nodes"),e.may("edges")],m=n.some(({side:g})=>g===1)&&s.sides.length>1,[f,w]=e.display.headings.map(({title:g})=>g);return[d("div.picked",{},s.editor&&s.sendsMessages&&O("later","Send the messages"),d("span.key",{},m&&!(s.sendsMessages&&h)&&[d("span.gat",{},d("i"),f)," ",i.reading_order?d("span.transformer",{},d("i"),w):d("span.transformer",{},d("i.dashed"),`${w} only`)]),h&&u&&O("link","Link",{"aria-pressed":String(s.link!==null)}),h&&p&&O("rename","Rename"),h&&p&&O("delete","Delete",{"aria-label":`Delete node ${B(i,a.selected)}`}),s.editor&&t&&u&&O("delete",`Delete edge ${Y(Ee(i,...t),20)}`)),d("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||cc(s))]}function lc({board:s,sides:e,link:t}){let{numbers:n,panels:i}=s.display;if(!n||!s.pointed||t||i.includes("heatmaps"))return"";let{receiver:o,sender:a}=s.pointed,r=a===null?[s.scene.selected,o]:[o,a],[l,c]=r.map(g=>n.ids.indexOf(g??-1));if(l<0||c<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[m,f]=[l,c].map(g=>Se(Y(n.names[g],14))),w=l===c?"itself":f;return Number.isNaN(p[u])?"":h[u]?`${m} reads ${w}: weight ${C(p[u])}`:`${m} cannot read ${w}`}function cc({board:s,editor:e,input:t,link:n}){if(n){let o=Y(B(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${o} to \xB7 Esc: cancel`,touch:`Tap another node to link ${o} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${o} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}let i=s.display.isHidden(s.scene.selected??-1);return(e?i&&!s.may("edges"):i||!s.page.source)?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Kn?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var Js=null;function vr(s,e,t){let{x:n,y:i}=le(e,s),o=[...s.querySelectorAll("text:not(.invitation), circle")],a=[...s.querySelectorAll(".attention path, .lit-pair")].reverse();function r(p,u){let{left:m,right:f,top:w,bottom:g}=p.getBoundingClientRect(),x=Math.max(m-e.clientX,e.clientX-f);return Math.max(x,w-e.clientY,e.clientY-g)<=u}function l(p,u){return Js??=document.createElement("canvas").getContext("2d"),Js.lineCap="round",Js.lineWidth=Number(p.getAttribute("stroke-width")??1)+2*u,Js.isPointInStroke(new Path2D(p.getAttribute("d")??""),n,i)}let c=p=>o.find(u=>r(u,p))??a.find(u=>l(u,p)),h=c(t);return h&&(c(1)??h)}var br={mouse:8,touch:14};function kr(s){let{board:e,canvas:t}=s,n=null,i=null,o=!1,a=null;function r(u){let{layout:m,handle:f}=s,[w,g]=[le(u,t),br[Re(u)]],x=f&&!s.link?j(w,f)-ke:1/0,v=x<=0||x<=g&&m.nodeAt(w,0)===null;return{at:w,node:m.nodeAt(w,g),onHandle:v}}function l(u){let[{layout:m},{at:f,node:w,onHandle:g}]=[s,r(u)],x=br[Re(u)];if(w!==null)return{spot:{receiver:w,sender:null},isGap:!1};if(g)return{spot:null,isGap:!1};let v=vr(t,u,x),k=v?.closest("[data-sender], [data-id]"),{id:b,receiver:S,sender:T}=k?.dataset??{};if(b)return{spot:{receiver:Number(b),sender:null},isGap:!1};if(T)return{spot:{receiver:Number(S),sender:Number(T)},isGap:!1};let y=m.edgeAt(f,x);if(!y)return{spot:null,isGap:!v&&m.nodeAt(f,2*x)===null};let[$,A]=!m.drawing.directed&&y[0]===e.scene.selected?y.toReversed():y;return{spot:{receiver:A,sender:$},isGap:!1}}function c({down:u,at:m,node:f,mayAdd:w}){let{spot:g,isGap:x}=l(u);o=f!==null&&f===i&&!s.link&&!u.shiftKey,i=f,s.link||f!==null&&u.shiftKey?s.finishLink(f):g?e.select(g.receiver,g.sender):x&&w&&s.movable&&s.addNodeAt(m)}function h(u){let[{at:m,node:f,onHandle:w},{spot:g,isGap:x}]=[r(u),l(u)],v=g?"pointer":x&&s.movable&&s.may("nodes")?"copy":"",k=f!==null&&s.movable;t.style.cursor=w||s.link?"crosshair":k?"grab":v,s.link&&(s.link={end:m,target:null},s.light()),e.point(g)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:Re(u),touched:!0});let f=!!!(e.root.querySelector("input:focus, [aria-expanded=true]")??document.querySelector("[aria-haspopup][aria-expanded=true]"))&&!cr(a,u);n={...r(u),down:u,dragging:!1,mayAdd:f},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let m=le(u,t);n&&!n.dragging&&Hs(n.down,u)&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:m})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(m)},s.draw()):(Re(u)==="mouse"||s.link)&&h(u)}),t.addEventListener("pointerup",u=>{let m=n;if(!m||!u.isPrimary)return;n=null;let{at:f,node:w}=r(u);m.dragging?s.dragged?s.moveNodeTo(s.dragged.id,f):s.link&&s.finishLink(w):c(m)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>{a=u,u.composedPath().includes(s.element)||s.dismiss()},{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{o&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var Bt=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new Ys(()=>this.light());#t=X();#s=X();#n=X();#i=X();#o=[];constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let i={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};M(t,d("header",{},d("p.title"),d("div.buttons")),d("div.stage",{},d("div.canvas",i,d("svg.under"),d("svg.layer",{},d("g.attention")),d("svg.layer",{},d("g.nodes")),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer")),this.canvas=E(t,".canvas"),this.layout=new be(e.drawing,{width:0,height:0},e),this.buttons=new Ne(e,E(t,".buttons"),()=>n?xr(e):[]);let o=a=>e.change(G(e.scene,"view.messages",a));K(E(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>o(e.scene.view.messages-1),later:()=>{o(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>o(0)}),kr(this),hr(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.some(({side:i})=>i===this.sides[0])&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return(this.may("nodes")||this.may("edges")&&!this.board.connection)&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:xe(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let i=Wi(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:o,name:a}=i.nodes[i.nodes.length-1];t.edit(i,`Added node ${a}`),t.select(o)}moveNodeTo(e,t){this.dragged=null,this.board.edit(Pn(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(us(t.drawing,n,e),`Added edge ${Ee(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?Us(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(Hi(e.drawing,n),`Deleted node ${B(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,i]=[B(e.drawing,t),e.constants.limits.name],o=a=>{let r=a.trim();!r||r===n||([...r].length>i?e.notes.complain(`A name can have ${i} characters at most.`):e.drawing.nodes.some(l=>l.name===r)?e.notes.complain(`Another node is called \u201C${r}\u201D.`):e.edit(Ui(e.drawing,t,r),`Renamed to ${r}`))};ss(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:o})}draw(){let{board:e,element:t}=this,{selected:n,view:i}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:o,reads:a}=e.display.headings[this.sides[0]],r=e.page.headings[this.name]??(this.paired?[o,a]:["Who may read whom"]);M(E(t,".title"),gt(e,r[0],r[1])),this.buttons.draw(),this.#l(),this.#a(),this.#r();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),c=this.sendsMessages&&i.messages>0,[h,p]=[l&&!this.dragged&&!c,e.page.colours[this.name]];this.#i([h,this.#o,p],()=>{this.handle=h&&n!==null?jo(this.layout,n,p,this.#o):null}),this.#e.follow(c?i.messages:0),t.classList.toggle("sending",c),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:i},{numbers:o}]=[e.scene,e.display],a=n?.target??null,r=a===null?n?.end:t.shapes.get(a),l=a===null?e.lit:{receiver:a,sender:null},c=this.arrows.filter(({side:p})=>p===this.sides[0]);M(E(this.element,"footer"),yr(this));let h=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;M(E(this.canvas,".over"),d("g",{},this.handle&&!n&&i!==null&&Wo(t,i,this.handle)),d("g",{},Ts(t,l)),d("g",{},o&&i!==null&&wr(t,o,i,c,this.#e.now)),Do(t,l),n&&i!==null&&[d("g",{transform:_t(t,i)},Es(t,i,"new-edge",5)),r&&d("path.new-edge",{d:V(t.centre(i),r)})],i===null&&this.may("nodes")&&d("text.invitation",{x:t.width/2,y:t.height/2},h))}#l(){let{board:e,canvas:t,dragged:n}=this,{nodes:i,edges:o,directed:a,reading_order:r}=e.drawing,[{width:l,height:c},{causal:h}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[o,a]:[h];this.#t([i,...p,r,n?.to,l,c,e.font,e.smallestType],()=>{let u=n?Pn(e.drawing,n.id,n.to):e.drawing,m=this.editor?u:Ki(u,h),f=r?ut:be,w=this.layout;this.layout=new f(m,{width:l,height:c},e),n&&this.layout.keepCurvesOf(w),M(E(t,".under"),$s(this.layout))})}#a(){let{board:e,canvas:t,layout:n,sides:i,paired:o}=this,[{selected:a},{numbers:r}]=[e.scene,e.display];this.#s([n,r,a,String(i),o],()=>{let l=r&&a!==null;this.arrows=l?ur(n,r,a,i,o):[];let c=Ks(n);this.#o=c.taken;let h=l&&o&&gr(n,r,a,i[0]);M(E(t,".attention"),h,l&&mr(n,r,a,this.arrows,c)),t.classList.toggle("weighted",!!h&&!r?.ids.some(p=>e.display.isHidden(p)))})}#r(){let{board:e,canvas:t,layout:n,prefix:i}=this,[{selected:o},{palette:a},r]=[e.scene,e,e.page.colours[this.name]],l=this.arrows.filter(c=>c.unread).map(({sender:c})=>c);this.#n([n,o,String(l),r,a],()=>{let c={unread:new Set(l),prefix:i,colours:r,palette:a};M(E(t,".nodes"),Os(n,o,c)),o===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${i}-${o}`)})}};var Jn=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),Mr=(s,{title:e,reads:t,indexSet:n,rule:i,remark:o})=>[d("p.title",{},gt(s,e,t)),d("p.equation",{},ne("\u03B1_ij = exp s_ij / \u03A3"),d("mark",{},ne(n)),ne(" exp s_ik")),i&&d("p.rule",{},d("span.formula",{},ne(i)),o&&d("span.remark",{},o))];function Sr({top:s,gamma:e,signed:t},{negative:n,zero:i,positive:o}){let a=h=>I(h,Math.abs(h)<.1?3:2),r=(h,p)=>d("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${i}, ${o})`,c=e<1?[r(i,l),a(s*.5**(1/e)),r(l,o)]:r(i,o);return d("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${a(s)}`},t&&[a(-s),r(n,i)],"0",c,a(s))}var $r=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:i=>Jn(e,n,i),printed:(i,o)=>Ns(e,i,o),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function Er({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(i=>i.beside.some(o=>o?.some(a=>a<0)));return t>16?null:{channels:t,top:e,signed:n}}function Or(s,{stage:e,outputTop:t},n){let{top:i,cell:o,outputLeft:a,outputColumn:r,outputDecimals:l,right:c,axisFont:h}=s,p=l===null,u=p&&!(s.slanted&&o>s.font),m=s.slanted?i-s.above+h*(u?1.6:.6):i-3-h/2,f=(a+c)/2-2,w=g=>i+(g+.5)*o;return[d("text.axis",{x:f,y:m-(u?h+1:0)},e==="difference"?"\u0394 output":"output"),u&&n.beside.some(Boolean)&&d("text.axis",{x:f,y:m},`\xB1${I(t,1)}`),d("g.outputs",{},!p&&n.beside.map((g,x)=>[e==="weights"&&d("text.axis",{x:a-As/2+1,y:w(x)},"\u2192"),(g??n.values[x].map(()=>NaN)).map((v,k)=>d("text.output",{x:a+(k+1)*r-3,y:w(x)},C(v,l)))]))]}var dc={scores:"score",masked:"score",weights:"weight",difference:"difference"},Ut=class s{#e=null;#t=X();#s=X();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let i=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;M(t,d("header"),d("div.stage",{},d("div.plot",{tabindex:0,role:"application","aria-label":i},zs()),d("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),d("footer")),this.plot=E(t,".plot"),K(t,{toggle:()=>this.#f(),score:()=>this.#m()}),this.#x()}get#n(){return this.board.display.numbers}get#i(){return this.board.panels.onShow.findLast(e=>e instanceof s)===this}draw(){let{board:e,plot:t,index:n}=this;this.element.classList.toggle("folded",!e.scene.view.arithmetic),M(E(this.element,"header"),Mr(e,e.display.headings[n]));let i=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#t(i,()=>this.#o());let[o,a]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#s([o,a],()=>M(E(t,".names"),o&&Rs(o,a))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,i,o]=[t.selected,e?.receiver,e?.sender].map(a=>this.#n?.ids.indexOf(a??-1)??-1);M(E(this.plot,".marks"),this.#e&&qs(this.#e,n,i,o<0?i:o,o<0)),M(E(this.element,"footer"),this.#l())}#o(){let[{plot:e,board:t},n]=[this,this.#n],[i,o]=e.querySelectorAll("canvas");if(i.hidden=o.hidden=E(e,".hatching").hidden=!n,this.#e=null,!n)return M(E(e,".numbers"));let a=n.sides[this.index],r=t.fit.sizeOf(e),l=t.presenting||Math.min(r.width,1.5*r.height)<200,c={...$r(n,a),...l&&{axes:["",""]}},p=t.page.source?.bias||t.presenting&&n.ids.length>4?null:Er(n),u=this.#e=Ls(c,p,r,t.smallestType);if(_s(e,u,c,t.palette,p&&Or(u,n,a)),o.hidden=!p||u.outputDecimals!==null,!p||o.hidden)return;let{down:m,top:f,cell:w,outputLeft:g,outputColumn:x}=u,v=a.beside.flatMap((b,S)=>b??a.values[S].map(()=>NaN)),k=at(t.palette,{top:n.outputTop,gamma:1,signed:!0});vs(o,p.channels,m,b=>k(v[b])),o.style.cssText=`left: ${g}px; top: ${f}px; width: ${p.channels*x}px; height: ${m*w}px`}#l(){let{palette:e,lit:t,drawing:n,pointed:i}=this.board,o=this.#n;if(!o)return d("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let a=this.#c(),r=a&&(!i||i.receiver===a.receiver&&i.sender===a.sender);return[d("span.readout",{},t?this.#r(t):this.#a(o.stage)),r&&this.index===0&&this.board.may("edges")&&!this.#p(a)&&O("toggle",xe(n,a.sender,a.receiver)?"Delete edge":"Add edge"),r&&this.index===0&&this.#d()&&O("score","Edit score"),this.#i&&Sr(o.scale,e)]}#a(e){let{headings:t}=this.board.display,[n,i]=[this.index,1-this.index].map(r=>t[r].title),o={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${i} weight.`}[e],a=!this.board.presenting&&(this.#d()||this.board.may("edges"));return this.index===1||e==="difference"||!a?o:`${o} Pick a cell to ${this.#d()?"type over it":"add or delete its edge"}.`}#r({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:i,names:o,stage:a}=n,[r,l]=[i.indexOf(e),i.indexOf(t??-1)];if(r<0)return"";let c=n.sides[this.index],[h,p]=[r,l].map(f=>Se(Y(o[f]??"",12)));if(l<0)return`${a==="difference"?"\u0394 output":"Output"} of ${h}: ${Ue(c.beside[r])}`;let u=r*i.length+l,m=Jn(a,c,u)?"masked":`${dc[a]} ${Ns(a,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${m}`:`${h} ${c.mask[u]?"reads":"cannot read"} ${r===l?"itself":p}: ${m}`}#c(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#d(){return this.#h()&&this.#n?.stage==="scores"}#h(){return this.board.display.numbers?.source==="typed"&&this.board.may("numbers")}#p({receiver:e,sender:t}){let{page:n,drawing:i,display:o}=this.board,{self_loops:a,causal:r}=o.scene.settings;if(e===t&&a)return"Self-loops are on, so every node reads itself.";let l=ie(i,t)>ie(i,e);return n.source?.follows_edges&&r&&l?"A causal model never reads a later token.":""}#f(){let e=this.#c();!e||!this.board.may("edges")||(this.#p(e)?this.board.notes.complain(this.#p(e)):Us(this.board,e.sender,e.receiver))}#m(e=""){let{board:t}=this,[n,i]=[this.#c(),this.#e];if(!n||!i)return;let{receiver:o,sender:a}=n,[r,l]=[o,a].map(h=>ie(t.drawing,h)),c=ss(this.plot,{x:i.left+(l+.5)*i.cell,y:i.top+(r+.5)*i.cell},{label:Ft(t.drawing,"scores",o,a),text:e||String(t.drawing.scores[r][l]),typing:!!e,commit:h=>Vs(t,"scores",o,a,h),onTab:h=>{let{nodes:p}=t.drawing,u=(r*p.length+l+h+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});c.addEventListener("paste",h=>{let p=jt(h);p!==null&&(h.preventDefault(),c.value=String(t.drawing.scores[r][l]),this.plot.focus({preventScroll:!0}),Wt(t,"scores",o,p))})}#g(){this.#d()?this.#m():this.index===0&&this.#f()}#u(e){if(!this.#e)return null;let[t,n]=Rt(this.#e,le(e,this.plot)).map(i=>this.#n?.ids[i]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#w(e){let{board:t}=this,n=this.#n?.ids??[],i=(a,r)=>n[Math.max(0,Math.min(n.indexOf(a??-1)+r,n.length-1))],o={receiver:i(t.scene.selected,e.y),sender:i(t.scene.view.sender,e.x)};t.pointed=null,t.select(o.receiver,o.sender),t.notes.say(this.#r(o))}#x(){let{board:e,plot:t}=this,n=E(this.element,".paste-target");t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#u(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let o=this.#u(i);o&&e.select(o.receiver,o.sender)}),t.addEventListener("dblclick",i=>{this.#u(i)&&this.#d()&&this.#m()}),t.addEventListener("keydown",i=>{let o=It[i.key];if((i.ctrlKey||i.metaKey)&&i.key.toLowerCase()==="v"&&this.#h()&&n.focus({preventScroll:!0}),!(!this.#e||i.ctrlKey||i.metaKey||i.altKey)){if(o)this.#w(o);else if(i.key==="Enter"||i.key===" ")this.#g();else if(/^[\d.,+−-]$/.test(i.key)&&this.#d())this.#m(i.key);else return;i.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",i=>{i.preventDefault(),t.focus({preventScroll:!0});let[o,a]=[jt(i),i.clipboardData?.getData("text").trim()];o===null&&a&&this.#d()?this.#m(a):a&&Wt(e,"scores",e.scene.selected,o??a)})}};var Xn=()=>d("p.sentence",{"aria-live":"polite"});function Zn(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),M(s,e)}var Xs=class{constructor(e,t){this.board=e,this.element=t,M(t,Xn())}draw(){let{display:e,page:t}=this.board;Zn(this.element.firstChild,e.current?t.conclusion:null)}};var hc=16,Tr=16,pc=10,qe=(s,...e)=>d(`span.${s}`,{role:"cell"},e),Qn=(s,e,t)=>d(`span.${s}`,{role:"cell","data-heading":e},t),me=(s,...e)=>d(`span.${s}`,{role:"columnheader"},e),Vt=(s,e,t)=>d("div.line",{role:"row",...s},d("div.given",{},e),t.map(({side:n,content:i})=>d(`div.side.side-${n}`,{},i)));function Ar(s){let{board:e,numbers:t,receiver:n,i,workings:o,sides:a,steps:r,fields:l}=s,c=[d("b",{},Y(t.names[i],14))," reads"],h=t.ids.length,p=s.everySender||h<=Tr?h:pc,u=l&&t.source==="vectors",m=f=>a.map(w=>({side:w,content:f(w)}));return d("div.table",{role:"table","aria-label":`Node ${t.names[i]}, step by step`},d("div.head",{role:"rowgroup"},Vt({class:"titles"},[me("title",/^\d+$/.test(t.names[i])&&"Node ",c),u&&me("query",d("span.caption",{},"query"),ei(e,"queries",n)),!l&&t.typed&&me("score","score")],m(f=>me("title",e.display.headings[f].title))),(r||l||!t.typed)&&Vt({class:"columns"},[me("name","sender"),u&&me("values","key"),l&&[me("score","score"),me("values","value")]],m(f=>[!t.typed&&me("score","score"),r&&[me("masked","after mask"),me("exp",o[f].shift?"exp(s \u2212 max)":"exp")],me("weight","weight",r&&d("span.wordy",{}," = exp \xF7 sum"))]))),d("div.body",{role:"rowgroup"},uc(s).slice(0,p).map(f=>mc(s,f)),p<h&&d("div.rest",{role:"row"},qe("name",O("all",`Show the other ${h-p} senders`)))),d("div.foot",{role:"rowgroup"},r&&Vt({class:"sums"},qe("name","sum"),m(f=>[!t.typed&&qe("score"),qe("masked"),qe("exp",o[f].sum===0?"0":C(o[f].sum)),qe("weight",d("b",{},I(o[f].total)))])),Vt({class:"result"},qe("name","output"),m(f=>qe("terms",r?fc(s,f):d("b",{},Ue(o[f].output,w=>C(w,s.decimals))))))))}function uc({numbers:s,i:e}){let t=s.ids.map((i,o)=>o),n=s.sides[0].mask.subarray(e*t.length);return t.length<=Tr?t:t.sort((i,o)=>n[o]-n[i])}function mc(s,e){let{board:t,numbers:n,receiver:i,i:o,workings:a,sides:r,steps:l,fields:c,decimals:h}=s,[p,u]=[n.ids[e],o*n.ids.length+e],{view:m}=t.display.scene,f=x=>(n.typed&&(l||n.source==="typed")?I:C)(a[x].scores[e],h);function w(x){let[{mask:v,weights:k},{exps:b}]=[n.sides[x],a[x]],S=!v[u],T=A=>({role:"cell",class:H({blocked:S}),"data-heading":A}),y={title:"Show how this score arises","aria-pressed":String(m.score_open&&m.sender===p)},$=S&&!(k[u]>0)?l?"0":"masked":C(k[u],h);return[!n.typed&&d("span.score",{role:"cell","data-heading":"score"},t.display.results.explains&&n.revealed[o]>=F.scores?O("explain",f(x),y):f(x)),l&&[d("span.masked",T("after mask"),S?"\u2212\u221E":n.revealed[o]>=F.mask?f(x):"?"),d("span.exp",T(a[x].shift?"exp(s \u2212 max)":"exp"),S&&b?"0":C(b&&b[e]))],d("span.weight",T("weight"),d("b",{},$),d("i",{style:`--share: ${(100*k[u]||0).toFixed(1)}%`}))]}let g=c&&n.source==="typed";return Vt({"data-sender":p},[d("span.name",{role:"rowheader","data-heading":"sender",title:n.names[e]},Y(n.names[e],14)),c&&!g&&Qn("values.keys","key",ei(t,"keys",p)),n.typed&&Qn("score","score",g?Nr(t,"scores",i,p,a[0].scores[e]):f(0)),c&&Qn("values","value",ei(t,"values",p))],r.map(x=>({side:x,content:w(x)})))}var Nr=(s,e,t,n,i)=>d("input",{value:Pi(i),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":Ft(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function ei(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][ie(n,t)].map((i,o)=>Nr(s,e,t,o,i))}function fc({numbers:s,i:e,workings:t},n){let{mask:i,weights:o,values:a}=s.sides[n];if(!t[n].output)return s.revealed[e]<F.scores?"?":gc(s,a);let r=e*s.ids.length,l=a.map((u,m)=>m).filter(u=>i[r+u]),c=Math.max(1,Math.floor(hc/a[0].length)),h=l.length<=c?l:l.toSorted((u,m)=>o[r+m]-o[r+u]).slice(0,Math.ceil(c/2.7)),p=h.map(u=>`${C(o[r+u])}\xB7${Ue(a[u],I)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,m)=>[d("span",{},m?`+ ${u}`:u)," "]):"no terms ",d("b",{},`= ${Ue(t[n].output)}`)]}var gc=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${Ue(t,I)}`).join(" + ")} = ?`;function Lr({board:s,numbers:e,i:t,workings:n,steps:i}){let o=n.flatMap(({shift:p},u)=>p?[`${I(p)} in the ${s.display.headings[u].title}`]:[]),{results:a,confirmed:r,scene:l,example:c}=s.display,h=a.localGap?a.localGap.toExponential(0).replace("-","\u2212"):"0";return[i&&o.length>0&&d("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${o.join(", ")}) comes off first. That changes no weight. `),l.view.arithmetic&&s.page.panels===null&&a.localGap!==null&&!l.quiz.on&&d("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",d("b",{},r?h:"\u2026"),". "),d("span",{},i&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&a.explains&&e.revealed[t]>=F.scores&&"Pick a score to see how it arises. ",!s.player&&c?.credit)]}function Pr({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:i}){let[o,a]=[t,n].map(r=>B(s,r));return[d("header",{},d("h3",{},`How receiver ${o} scores sender ${a}`),O("close","Close")),i.map((r,l)=>d("dl",{},d("dt.title",{},i.length>1?e[l].title:"Both sides"),d("dd.formula",{},ne(e[l].rule)),r.map(([c,h])=>[d("dt",{},ne(c)),d("dd",{},h)])))]}var Zs=class{#e=null;#t=!1;#s=X();constructor(e,t){this.board=e,this.element=t,M(t,Xn(),d("div.scroller"),d("div.origin"),d("footer",{},d("p.footnotes"),d("div.fold"))),this.scroller=E(t,".scroller"),this.#l()}draw(){let{board:e,element:t}=this,{numbers:n,origin:i,confirmed:o,results:a}=e.display,{selected:r,view:l}=e.scene,c=n?.ids.indexOf(r??-1)??-1,{sides:h,panels:p}=e.display,f=e.mode==="explore"&&!e.fit.narrow&&e.page.panels===null&&p.includes("heatmaps")||e.quizzing,w=l.arithmetic||f,g={sides:h,steps:w,everySender:this.#t,fields:w&&!!n?.typed,decimals:w||l.picture==="matrix"?4:2},x=n&&r!==null&&c>=0?{board:e,numbers:n,receiver:r,i:c,workings:ko(n,c),...g}:null,v=[n,r,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0],a.explains];this.#s(v,()=>this.#n(x)),t.classList.toggle("folded",!w),t.classList.toggle("brief",e.fit.brief),M(E(t,".fold"),x&&!f&&O("fold",`${w?"Hide":"Show"} the arithmetic`)),this.#i(),M(E(t,".footnotes"),x&&Lr(x));let k=E(t,".origin"),b=!k.firstChild;k.classList.toggle("outdated",l.score_open&&!i),(i||!l.score_open||o&&!a.origin)&&M(k,i&&Pr(e,i)),b&&k.firstChild&&k.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board,t=e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`),n=this.scroller.querySelector(".lit");t!==n&&(n?.classList.remove("lit"),t?.classList.add("lit"))}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:i,names:o}=e.numbers,{values:a,scoring:r}=i[0],l=e.fields&&r.rule==="dot"?r.keys[0].length:0;this.element.classList.toggle("typed",!!e.numbers.typed),t.setProperty("--sides",String(e.sides.length)),t.setProperty("--channels",String(Math.min(a[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...o.map(c=>c.length)))))}M(this.scroller,e&&Ar(e))}}#i(){let{display:e,scene:t,connection:n}=this.board,i=E(this.element,".sentence"),o=t.selected===null?"Add a node, or open an example, to see its attention step by step.":n&&e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);i.hidden=!o&&!n||e.sides.length<2||e.panels.includes("conclusion"),Zn(i,i.hidden?null:o)}#o(e){let t=te(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#l(){let{board:e,element:t}=this,n=a=>te(a,"input"),i=a=>a.dataset.matrix;function o(a){let r=n(a);!r||r.value===r.defaultValue||(Vs(e,i(r),Number(r.dataset.id),Number(r.dataset.column),r.value),r.value=r.defaultValue)}t.addEventListener("pointermove",a=>{a.pointerType==="mouse"&&e.point(this.#o(a))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",a=>{let[r,l]=[this.#o(a),te(a,"[data-action]")?.dataset.action],{view:c}=e.scene,h=c.score_open&&c.sender===r?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?e.change(G(e.scene,"view.arithmetic",!c.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):r&&e.select(r.receiver,r.sender,l?!h:c.score_open)}),t.addEventListener("mousedown",a=>{let r=n(a);!r||r.matches(":focus")||(a.preventDefault(),r.focus())}),t.addEventListener("focusin",a=>n(a)?.select()),t.addEventListener("focusout",o),t.addEventListener("keydown",a=>{let r=n(a);r&&a.key==="Escape"&&(r.value=r.defaultValue),a.key==="Enter"&&o(a)}),t.addEventListener("paste",a=>{let[r,l]=[n(a),jt(a)];!r||l===null||(a.preventDefault(),Wt(e,i(r),Number(r.dataset.id),l))})}};var zr="http://www.w3.org/2000/svg",_r="Arial, sans-serif",wc="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",xc=["fill-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],yc=["d","x","y","width","height","rx","cx","cy","r"],vc=2500;function Rr(s,e){let t=s.map(c=>c.getBoundingClientRect()),[n,i]=[Math.min(...t.map(c=>c.left))-6,Math.min(...t.map(c=>c.top))-6],o=Math.ceil(Math.max(...t.map(c=>c.right))+6-n),a=Math.ceil(Math.max(...t.map(c=>c.bottom))+6-i),r=document.createElementNS(zr,"svg");jr(r,{width:o,height:a,viewBox:`0 0 ${o} ${a}`,"font-family":_r}),Q(r,"rect",{width:o,height:a,fill:Me(e)});let l=Q(r,"g",{transform:`translate(${-n} ${-i})`});return s.forEach((c,h)=>qr(c,l,t[h])),new XMLSerializer().serializeToString(r)}function qr(s,e,t){let[n,i]=[getComputedStyle(s),s.getBoundingClientRect()],o=s instanceof HTMLElement&&(i.top>=t.bottom-2||i.bottom<=t.top);if(!(s.matches(wc)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||o)){if(Number(n.opacity)<1&&(e=Q(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return bc(s,n,e);if(s instanceof HTMLCanvasElement)return $c(s,i,e);if(s.matches(".hatching"))return Ec(i,Me(n.color),e);if(s instanceof HTMLInputElement)return kc(s,n,i,e);if(s instanceof HTMLElement&&Mc(n,i,e),s.matches(".plane")){let r=`clip-${Math.round(i.left)}-${Math.round(i.top)}`;Q(Q(e,"clipPath",{id:r}),"rect",Qs(i)),e=Q(e,"g",{"clip-path":`url(#${r})`})}for(let r of s.childNodes)r instanceof Element?qr(r,e,n.overflowY==="auto"?i:t):r instanceof Text&&Sc(r,n,i,e)}}function bc(s,e,t){let{a:n,b:i,c:o,d:a,e:r,f:l}=s.getScreenCTM()??new DOMMatrix,c={...Object.fromEntries(yc.map(x=>[x,s.getAttribute(x)])),...Object.fromEntries(xc.map(x=>[x,e.getPropertyValue(x).replaceAll("px","")])),transform:`matrix(${[n,i,o,a,r,l].map(x=>Number(x.toFixed(3)))})`,fill:Me(e.fill),stroke:Me(e.stroke),"stroke-opacity":(Number(e.strokeOpacity)*Ir(e.stroke)[3]/255).toFixed(2)};if(s.localName!=="text")return void Q(t,s.localName,c);let h=s.textContent??"",[p,u]=["x","y"].map(x=>Number(s.getAttribute(x))),m=s.getComputedTextLength(),f=p-m*({middle:.5,end:1}[e.textAnchor]??0),w=Dr(h,e,{x:f,y:u},m),g={...c,...w,transform:`${c.transform} ${w.transform}`};c.stroke!=="none"&&Q(t,"text",{...g,fill:"none"},h),Q(t,"text",{...g,stroke:"none"},h)}function kc(s,e,t,n){let i=s.dataset.matrix?I(Number(s.defaultValue)):s.value,o=Math.min(Fr(e.fontFamily,i,e),t.width-8);Cr(i,new DOMRect(t.right-5-o,t.top,o,t.height),e,n)}function Mc(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],i=Me(s.backgroundColor);if(n.length===2){let a=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,r=Q(t,"linearGradient",{id:a});n.forEach(([,l],c)=>Q(r,"stop",{offset:`${n[0][2]??100*c}%`,"stop-color":Me(l)})),i=`url(#${a})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let a=s.borderTopStyle==="solid"?null:"3 2",r={stroke:Me(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":a};Q(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...r})}let o=parseFloat(s.borderRightWidth)?Me(s.borderRightColor):"none";(i!=="none"||o!=="none")&&Q(t,"rect",{...Qs(e),rx:parseFloat(s.borderRadius),fill:i,stroke:o})}function Sc(s,e,t,n){let i=document.createRange(),o=[];for(let{0:a,index:r}of s.data.matchAll(/\S+/g)){i.setStart(s,r),i.setEnd(s,r+a.length);let[{top:l,right:c},h]=[i.getBoundingClientRect(),o.at(-1)];if(e.textOverflow==="ellipsis"&&h&&c>t.right+1)break;h&&Math.abs(h.top-l)<3?h.end=r+a.length:o.push({start:r,end:r+a.length,top:l})}for(let{start:a,end:r}of o)i.setStart(s,a),i.setEnd(s,r),Cr(s.data.slice(a,r),i.getBoundingClientRect(),e,n)}function Cr(s,e,t,n){let i=Dr(s,t,{x:e.left,y:e.top+e.height/2},e.width);Q(n,"text",{...i,fill:Me(t.color)},s)}function $c(s,e,t){let{width:n,height:i}=s;if(n*i>vc){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*i});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void Q(t,"image",{...Qs(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let o=s.getContext("2d")?.getImageData(0,0,n,i).data??[],[a,r]=[e.width/n,e.height/i];for(let l=0;l<n*i;l++){let c=new DOMRect(e.left+l%n*a,e.top+Math.floor(l/n)*r,a+.2,r+.2);o[4*l+3]&&Q(t,"rect",{...Qs(c),fill:`rgb(${o.slice(4*l,4*l+3)})`})}}function Ec({left:s,top:e,width:t,height:n},i,o){let a="";for(let r=4;r<t+n;r+=8){let[l,c]=[Math.min(r,t),Math.min(r,n)];a+=`M${s+l} ${e+r-l}L${s+r-c} ${e+c}`}Q(o,"path",{d:a,stroke:i,"stroke-opacity":.16,"stroke-width":1.3})}var Ce=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Ir(s){return!Ce||s==="none"?[0,0,0,0]:(Ce.clearRect(0,0,1,1),Ce.fillStyle=s,Ce.fillRect(0,0,1,1),[...Ce.getImageData(0,0,1,1).data])}function Me(s){let[e,t,n,i]=Ir(s);return i?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}function Dr(s,e,{x:t,y:n},i){let[o,a]=[parseFloat(e.fontSize),Fr(_r,s,e)],r=i&&a?i/a:1;return{x:0,y:(n+.35*o).toFixed(1),transform:`matrix(${r.toFixed(3)},0,0,1,${t.toFixed(1)},0)`,"font-size":o,"font-weight":e.fontWeight,"font-style":e.fontStyle,...s.length>2&&a>0&&{textLength:a.toFixed(1),lengthAdjust:"spacingAndGlyphs"}}}function Fr(s,e,{fontStyle:t,fontWeight:n,fontSize:i}){return Ce?(Ce.font=`${t} ${n} 100px ${s}`,Ce.measureText(e).width*parseFloat(i)/100):0}var Qs=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([i,o])=>[i,o.toFixed(1)]));function jr(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function Q(s,e,t,n=null){let i=s.appendChild(document.createElementNS(zr,e));return jr(i,t),i.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),i}var Oc={graph:["graph editor","Graph",(s,e)=>new Bt(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new Bt(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new Dt(s,e,ar)],values:["geometry mixed","What is mixed",(s,e)=>new Dt(s,e,pr)],heatmap0:["heatmap side-0","GAT",(s,e)=>new Ut(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new Ut(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new Zs(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new Xs(s,e)]},en=class{onShow=[];#e=new Map;enlarged=null;constructor(e){this.board=e}arrange(){let{display:e,root:t,mode:n}=this.board,i=e.panels.flatMap(c=>c==="heatmaps"?e.sides.map(h=>`heatmap${h}`):c);i.includes(this.enlarged??"")||(this.enlarged=null);let o=n==="present"&&!e.staging?.panels?["flow",i.includes("conclusion")&&"worked"]:[],a=this.board.quizzing?"worked":"conclusion",r=i.filter(c=>i.length===1||!o.includes(c)).filter(c=>!this.enlarged||c===this.enlarged||c===a);this.onShow=r.map(c=>this.#s(c));for(let c of this.#e.values())this.onShow.includes(c)||c.element.remove();let l=E(t,".panels");return this.onShow.forEach(({element:c},h)=>{l.children[h]!==c&&l.insertBefore(c,l.children[h]??null)}),new Map(r.map((c,h)=>[c,this.onShow[h].element]))}dismiss(){let e=this.enlarged!==null;return e&&this.#t(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",Rr([...e.querySelectorAll("div.givens"),...this.onShow.map(({element:t})=>t)],getComputedStyle(e).outlineColor)}#t(e){this.enlarged=e,this.board.draw()}#s(e){let t=this.#e.get(e);if(t)return t;let[n,i,o]=Oc[e]??["figure","",(l,c)=>new Is(l,c,e)],a=document.createElement("div");M(a,d("section.panel",{class:n,"aria-label":i,"data-name":e}));let r=o(this.board,E(a,"section"));if(this.board.fit.watch(r.element.querySelectorAll(".stage, .parts")),de(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge or shrink",type:"button"},c=r.element.appendChild(Object.assign(document.createElement("button"),l));c.onclick=()=>this.#t(this.enlarged?null:e)}return this.#e.set(e,r),r}};var Wr=["GAT","Transformer"],Ie=s=>({right:!1,text:s});function Hr({quiz:s,settings:e,drawing:t},n){let i=s.given==="inputs"&&e.mode!=="typed",o=i||e.mode!=="random"||t.nodes.length<=8;return[i?"scores":[],"weights",o?"output":[]].flat().flatMap(r=>n.map(l=>`${Wr[l]} ${r}`))}function Br({ids:s,names:e,sides:t},n,i,o){let[a,r]=i.split(" "),[l,c]=[t[Wr.indexOf(a)],s.indexOf(n)],[h,p,u]=[l.scores,l.weights,l.mask].map(y=>[...oe(y,c,s.length)]),m=y=>l.values[0].map(($,A)=>y.reduce((D,N,R)=>D+N*l.values[R][A],0)),f=r==="output"?Ii(p).map(m):[r==="scores"?h:p],[w]=f,g={scores:": every score, before the mask",weights:", one for each sender, with 0 where it is masked"}[r],x=`Type ${w.length} numbers with spaces between them${g??""}.`,v=Di(o,w.length,x);if(typeof v=="string")return Ie(v);let k=[...w.keys()].filter(y=>!f.some($=>Tt(v[y],$[y])));if(!k.length)return{right:!0,text:`${i}: (${w.map(y=>C(y)).join(", ")}).`};let[b]=k.filter(y=>!ps(v[y],w[y]));if(b===void 0)return Ie(hs);if(r==="scores")return Ie(`The score of sender ${e[b]} is off. Follow the rule above the heatmap.`);if(r==="output")return Ie(`Entry ${b+1} is off. Multiply each sender's value by its weight, and add.`);let S=k.find(y=>!u[y]);if(S!==void 0)return Ie(`Look at sender ${e[S]} again: may node ${e[c]} read it?`);let T=v.reduce((y,$)=>y+$);return Math.abs(T-1)>.02?Ie(`Your weights add to ${I(T)}. Divide each exp by the sum of the exps.`):Ie(`The weight of sender ${e[b]} is off. Take exp of each score before dividing.`)}function Ur({drawing:s,settings:e,quiz:t},n){let[i,o]=[s.nodes.map(g=>g.id),s.nodes.length],[a,r]=[s.edges,t.sought].map(g=>ys(i,{...s,edges:g},e.self_loops)),l=a.findIndex((g,x)=>g!==r[x]);if(l<0)return{right:!0,text:"Your graph gives this heatmap."};let[c,h]=[Math.floor(l/o),l%o],[p,u]=[s.nodes[c].name,c===h?"itself":s.nodes[h].name],m=a[l]?`In your graph ${p} reads ${u}, but that cell is masked.`:`${p} gives ${u} a weight of ${C(n[l],2)}, but cannot read ${c===h?"itself":"it"} in your graph.`,f=h*o+c,w=s.directed&&a[f]!==r[f]&&a[f]!==a[l];return Ie(w?`${m} An arrow runs from the sender to the receiver.`:m)}var tn=class{#e=null;constructor(e,t){this.board=e,this.element=t,K(t,{stages:()=>e.change(G(e.scene,"quiz.by_row",!1)),rows:()=>e.change(G(e.scene,"quiz.by_row",!0)),back:()=>e.change(nt(e.scene)),next:()=>e.change(st(e.scene)),hide:()=>e.change(Be(e.scene)),row:()=>e.change(On(e.scene)),scores:()=>e.change(G(e.scene,"quiz.given","scores")),inputs:()=>e.change(G(e.scene,"quiz.given","inputs")),graph:()=>this.#t(()=>{let[n]=e.page.figures.sought?.parts??[];return n?Ur(e.scene,Ae(n.cells)):null}),homework:()=>e.ask("dialog","homework")}),t.addEventListener("submit",n=>{n.preventDefault();let[i,o]=["select","input"].map(a=>E(t,a).value);this.#t(()=>{let[{allNumbers:a,waiting:r},{selected:l}]=[e.display,e.scene];return r||!a||l===null?null:Br(a,l,i,o)})})}#t(e){this.#e={about:this.board.scene,judge:e},this.draw()}get showsGivens(){let{quizzing:e,scene:t}=this.board;return e&&t.quiz.given==="inputs"&&t.settings.mode==="random"}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return M(this.element);let i=d("p.verdict",{role:"status"},this.#s(n));if(he(t))return M(this.element,O("graph","Check my graph",{class:"primary"}),t.revealed_stages?O("hide","Hide the answer"):O("next","Reveal"),i);let{mode:o,gat_rule:a}=e.scene.settings,r=o==="vectors"?"q and k":a==="gat"?"h, W and a":"h and W",l=t.given==="inputs",c=Y(B(e.drawing,n),12);M(this.element,!t.variant&&d("div.choice",{role:"group","aria-label":"Reveal by"},d("span.caption",{},"Reveal by"),O("stages","Stage",{"aria-pressed":String(!t.by_row)}),O("rows","Row",{"aria-pressed":String(t.by_row)})),o!=="typed"&&!t.variant&&d("div.choice",{role:"group","aria-label":"Start from"},d("span.caption",{},"Start from"),O("scores","the scores",{"aria-pressed":String(!l)}),O("inputs",r,{"aria-pressed":String(l)})),O("back","Back"),O("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),O("hide","Hide all"),d("form",{},d("select",{"aria-label":"What you worked out"},Hr(e.scene,e.display.sides).map(h=>d("option",{},h))),d("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${c}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),d("button",{},"Check")),e.connection&&!t.variant&&O("homework","Homework\u2026"),i,this.showsGivens&&Tc(e.display))}#s(e){let[t,{scene:n,display:i}]=[this.#e,this.board];if(t?.about.selected!==e||!We(t.about,n)||(t.verdict??=t.judge(),!t.verdict))return null;let{right:o,text:a}=t.verdict;return[d("b",{},o?"Right.":"Not yet."),` ${a} `,o&&!he(n.quiz)&&i.isHidden(e)&&O("row","Reveal this row")]}},Tc=({results:s,confirmed:e})=>d("div.givens",{class:e?"":"outdated"},s.givens.map(({name:t,labels:n,rows:i})=>d("div",{},d("span.formula",{},ne(`${t} =`)),t==="slope"?i[0][0]:d("table",{"aria-label":t},n.length>0&&d("thead",{},d("tr",{},n.map(o=>d("th",{},Y(o,10))))),d("tbody",{},i.map(o=>d("tr",{},o.map(a=>d("td",{},a)))))))));function Vr({quiz:s,drawing:e}){let t=s.variant?`Variant ${s.variant}`:"Quiz",n=e.nodes.filter(({id:r})=>s.asked.includes(r)),o=n.length>0&&n.length<e.nodes.length?` in the row${n.length>1?"s":""} of ${n.map(({name:r})=>Y(r,12)).join(", ")}`:"",a=he(s)?"Draw the graph that gives this heatmap.":`Work out each \u201C?\u201D${o}.`;return[t,`${a} This is practice, not an exam: anyone can reveal the answers.`]}var Ac={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",geometry:"A node scores each sender, and its output is a mix of their values."},we=(s,e)=>[d("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`];function Gr(s){let{example:e,scene:t}=s.display,{parameters:n,nodes:i}=t.drawing;if(s.page.note&&!t.quiz.on)return we(...s.page.note);if(t.quiz.on)return we(...Vr(t));if(e)return we(e.title,e.note);if(Nc(s.display.numbers))return we("The GAT is now the Transformer","Both have the same graph, so every row agrees.");let o=Object.keys(n).map(r=>r.split(".")[1]),a=new Set([...i.flatMap(r=>r.features?.length?"h":[]),...o]);return t.settings.mode==="random"&&a.size?[we("Typed weights","You typed "),ne([...a].join(", ")),". Whatever you did not type is drawn from the seed."]:we("Your graph",Ac[t.view.picture])}function Nc(s){if(!s?.shared||s.ids.length<2)return!1;let[e,t]=s.sides;return e.mask.every((n,i)=>n===t.mask[i])}var Lc=3e4,Pc=3,Yr=(s,e)=>new se(s,{name:e===null?"gatviz.scene.2":`gatviz.scratch.2.${e}`,area:"tab",empty:null,read:t=>JSON.parse(t),older:t=>e===null?_c(JSON.parse(t("gatviz.scene.1")??"")):null}),wt=(s,e,t)=>new se(s,{name:`gatviz.last.2${e===null?"":`.${e}`}${t}`,area:"lasting",empty:[],read:n=>[JSON.parse(n)].flat()}),zc=(s,{nodes:e})=>!s.example&&s.nodes.length>0&&e.length>1&&String(s.nodes.map(({name:t})=>t))!==String(e.map(({name:t})=>t))&&!s.nodes.some(t=>e.some(n=>_(t,n))),Kr=new WeakMap;function Jr(s,e,t,n=!0){let{scene:i,past:o,link:a}=t,r=Kr.get(t);if(r===i)return!0;let l=Lc,c=o.findLastIndex(({drawing:p})=>(l-=700+p.nodes.length**2)<0);if(!Yr(s,e).replace({scene:i,link:a,past:o.slice(c+1)}))return!1;let h=r&&!_([r.drawing,r.settings],[i.drawing,i.settings]);return n&&h&&(zc(r.drawing,i.drawing)&&!wt(s,e,".replaced").replace([r])||!wt(s,e,"").replace([i]))?!1:(Kr.set(t,i),!0)}function si(s,e,t){let n=Yr(s,e).value,[i]=ti([n?.scene],t);return n&&i?new ot(i,ti([n.past].flat(),t),s.reloaded?n.link:null):null}function Xr(s,e,t,n){let i=wt(s,e,".replaced"),o=n?[...wt(s,e,"").value,...i.value]:[];return n&&i.value.length&&i.replace([]),ti([...o,...wt(s,e,".offers").value],t).filter((a,r,l)=>!l.slice(0,r).some(({drawing:c})=>_(c,a.drawing))).slice(0,Pc)}var Zr=(s,e,t)=>wt(s,e,".offers").replace(t),ti=(s,e)=>s.flatMap(t=>{try{return Rc(t,e)}catch{return[]}});function _c({present:s,past:e,link:t}){let n=s.settings,[i,...o]=[s,...e.toReversed()].map(a=>{n={...n,...a.settings};let{head:r,stage:l,quiz:c,revealed_stages:h,revealed_rows:p,...u}=n;return{...a,settings:u,...JSON.parse(JSON.stringify({view:{head:r,stage:l},quiz:{on:c,revealed_stages:h,revealed_rows:p}}))}});return{scene:i,past:o.toReversed(),link:t??null}}function Rc(s,e){let{nodes:t,edges:n,scores:i,values:o}=s.drawing,a=new Set(t.map(f=>f.id)),r=(f,w)=>f.length===t.length&&f.every(g=>g.length===w&&g.every(Number.isFinite)),l=t.every(({name:f,x:w,y:g})=>typeof f=="string"&&Number.isFinite(w+g))&&n.every(([f,w])=>a.has(f)&&a.has(w))&&r(i,t.length)&&r(o,o[0]?.length),h=["drawing","settings","view","quiz"].map(f=>[f,{...e[f],...s[f]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),m=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!m||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var sn=class{#e=[];constructor(e,t){this.board=e,this.element=t,K(t,{accept:()=>this.#s(!0),decline:()=>this.#s(!1)})}load(){let{host:e,name:t,constants:n,sync:i}=this.board;e.storage&&this.#t(Xr(e.storage,t,n.blank,!i.restored))}draw(){let e=this.#e.at(0)?.drawing.nodes.length;M(this.element,e!==void 0&&[`Your earlier drawing, of ${e} node${e===1?"":"s"}, is still here.`,O("accept","Bring it back",{class:"primary"}),O("decline","No thanks")])}#t(e){let{drawing:t,host:n,name:i}=this.board;this.#e=e.filter(({drawing:o})=>o.nodes.length&&!_(o,t)),n.storage&&Zr(n.storage,i,this.#e)}#s(e){let{board:t}=this,[n,...i]=this.#e,o=e&&n||t.scene;this.#t(i),t.fit.due=!0,t.change(o)}};var qc={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz or a lecture: go on, go back"],["Esc","cancel, or stop presenting"]]},Qr=()=>d("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(qc).map(([s,e])=>[d("h3",{},s),d("dl",{},e.map(([t,n])=>[d("dt",{},t),d("dd",{},n)]))]));var Cc=1e4,nn=class{#e=!1;#t=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,M(n,d("p.offer",{role:"status"}),d("p.warning",{role:"alert"}),d("p.problem",{role:"alert"}),d("p.spoken",{"aria-live":"polite"})),this.offers=new sn(e,E(n,".offer")),K(t,{present:()=>e.setMode(e.presenting?"explore":"present")}),E(n,".problem").addEventListener("click",()=>this.complain(""));let i=o=>o.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",i,{signal:e.signal})}complain(e){M(E(this.messages,".problem"),e),clearTimeout(this.#t),e&&(this.#t=setTimeout(()=>this.complain(""),Cc))}say(e){M(E(this.messages,".spoken"),e)}dismiss(){let e=this.#e;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;M(this.bar,!this.board.player&&(e.source||e.note)&&[d("p.note",{role:"status"},Gr(this.board)),O("present",t?"Stop presenting":"Present"),this.#e&&Qr()]),M(E(this.messages,".warning"),this.#s()),this.offers.draw()}showKeys(e){this.#e=e,this.draw()}#s(){let{connection:e,saved:t,player:n,display:i}=this.board,o="This browser\u2019s storage is full or blocked, so a reload would lose your work.",a=t?"Your work is kept in this tab, and will be sent.":o,r=h=>h==="conclusion"||h in i.page.figures,l=!i.current&&i.panels.some(r),c=!n||i.waiting||l||this.board.sync.undoable;return c&&e&&!e.server.online?we("No connection",a):c&&e?.stalled?we("The server is not answering",a):!t&&we("Not saved",n?o:`${o} Share can save it as a file.`)}};var on=(s,e,t)=>_(s,e)?t:e,Ic=(s,e,t)=>on(s,t,e);function Qe(s,e,t,n=on){let o=Object.keys({...e,...t}).map(a=>[a,n(s[a],e[a],t[a])]);return Object.fromEntries(o.filter(([,a])=>a!==void 0))}var ea=s=>s.nodes.map(({id:e,name:t})=>[e,t]),ta=(s,e)=>!_(ea(s),ea(e))||e.example!==""&&e.example!==s.example;function ni(s,e,t){let n=ta(s.drawing,t.drawing)?Ic:on;return{...Qe(s,e,t,n),drawing:ii(s.drawing,e.drawing,t.drawing)??t.drawing,settings:Qe(s.settings,e.settings,t.settings,n),view:Qe(s.view,e.view,t.view,n),quiz:Qe(s.quiz,e.quiz,t.quiz,n),controls:Qe(s.controls,e.controls,t.controls,n)}}function ii(s,e,t){if(_(s,t))return e;if(_(s,e))return t;if(ta(s,t))return null;let n=e.nodes.map(({id:h})=>s.nodes.findIndex(p=>p.id===h));function i(h){let[p,u,m]=[s[h],e[h],t[h]];if(_(p,m))return u;if(_(p,u)&&_(n,[...s.nodes.keys()]))return m;if(!p.length||!m.length||h!=="scores"&&u.length&&u[0].length!==p[0].length)return null;let f=h==="scores"?n:[...m[0].keys()];return n.map((w,g)=>f.map((x,v)=>w<0||x<0?u[g][v]??0:on(p[w][x],u[g][v],m[w][x])))}let[o,a,r,l]=[i("scores"),i("values"),i("queries"),i("keys")],c=Dc(s,e,t);return!o||!a||!r||!l||!c?null:{...Qe(s,e,t),scores:o,values:a,queries:r,keys:l,edges:c,nodes:e.nodes.map((h,p)=>n[p]<0?h:Qe(s.nodes[n[p]],h,t.nodes[n[p]]))}}function Dc(s,e,t){if(_(s.edges,t.edges)&&s.directed===t.directed)return e.edges;if(e.directed!==s.directed||t.directed!==s.directed)return null;let n=l=>String(s.directed?l:l.toSorted()),[i,o,a]=[s,e,t].map(({edges:l})=>new Set(l.map(n))),r=new Set(e.nodes.map(({id:l})=>l));return[...t.edges.filter(l=>o.has(n(l))||!i.has(n(l))),...e.edges.filter(l=>!i.has(n(l))&&!a.has(n(l)))].filter(l=>l.every(c=>r.has(c)))}var rn=class{base=null;inFlight=null;needed=!0;#e=0;#t=0;#s=[];#n=!1;#i="";#o=0;#l=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request,n=(e?.opening??this.#t)!==this.#e;return this.#n||this.#s.length>t||this.needed&&(n||!_(e?.scene??this.base,this.store.scene))}get settled(){return!this.inFlight&&!this.behind}get outdated(){return this.#t!==this.#e}open(e){this.store.reset(e),[this.#s,this.restored]=[[],!0],this.#e++}ask(e){this.#s.push({request:e,...this.#a,undone:!1})}get#a(){return{scene:this.store.scene,step:this.store.past.at(-1)}}get undoable(){return this.#s.findLast(({request:e,step:t,undone:n})=>!n&&e.name!=="dialog"&&t===this.store.past.at(-1))}restore(e){let t=e==="past"&&this.undoable;t?t.request===this.inFlight?.message.request?t.undone=!0:this.#s=this.#s.filter(n=>n!==t):this.store.restore(e)}probe(){this.#n||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;this.#s=this.#s.filter(({undone:o})=>!o);let{scene:t,request:n=null}=this.#s[0]??this.#a,i={session:this.#i,epoch:this.#o,revision:this.#l+1,changes:os(this.base,t),request:n,...e};return this.#n=!1,this.inFlight={message:i,scene:t,opening:this.#e},i}receive(e){let[t,n,i]=[this.inFlight,e.session!==this.#i,e.epoch>this.#o],o=e.link!==null&&e.link===this.store.link;if([this.#i,this.#o]=[e.session,e.epoch],this.#l=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#d(e,o),reply:null};let a=t!==null&&e.acknowledged>=t.message.revision;if((a||i)&&(this.inFlight=null),a&&([this.base,this.#t]=[t.scene,t.opening]),this.outdated)return i&&(this.base=e.scene),{replaced:!1,reply:null};let r=a&&t.message.request?this.#s.shift():void 0;return i&&r&&e.scene&&e.history!=="cleared"?{replaced:this.#r(r,e.scene,e),reply:e.reply}:(i&&this.#h(e),{replaced:i,reply:a&&!r?.undone?e.reply:null})}#r(e,t,{history:n}){let{store:i}=this,o=r=>ni(e.scene,r,t);if(this.base=t,e.undone)return e.step===i.past.at(-1)&&(i.future=[o(i.scene)]),!1;if(!ii(e.scene.drawing,i.scene.drawing,t.drawing))return this.#s.unshift(e),this.#c(),!1;let a=this.#s.map(({step:r})=>i.past.length-1-i.past.findLastIndex(l=>l===r));return i.changeAfter(e.step,o,n==="new step"),this.#s.forEach((r,l)=>{r.scene=o(r.scene),r.step=i.past.at(-1-a[l])}),!0}#c(){for(let e of this.#s)Object.assign(e,this.#a)}#d(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#h(e),!n}#h({scene:e,history:t}){if(!e)return;let{store:n,base:i}=this,o=()=>i?ni(i,n.scene,e):e;t==="new step"?n.change(o()):t==="same step"?n.complete(o()):n.reset(e),this.base=e,this.#c()}};var sa=`/* What the panels have in common. */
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
  container-type: inline-size;
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  padding: 6px 10px;
  border: 1px solid var(--line);
  border-radius: 9px;
}
.panel:has(> header [aria-expanded="true"]) {
  z-index: 2;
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
.title > h2 {
  flex: none;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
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
  position: absolute;
  top: 3px;
  right: 4px;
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
}

/* Numbers that wait for the server dim, but only once the wait is long enough to notice. */
.late[data-state="waiting"] :is(.plot, .plane, .attention, .scroller) {
  opacity: 0.45;
}
`;var na=`/* What is inside a deck's three parts: the words, the task and the steps. Sizes follow the type. */
@layer panels {
  .task,
  .steps {
    --right: light-dark(#1b7a3d, #6fd394);
    --wrong: light-dark(#8a5b00, #f0c04a);
  }
  .task {
    margin-inline: -3px;
    padding: 0 3px 3px; /* room for the focus ring */
  }
  .words,
  .task {
    font-size: 16px;
    line-height: 1.45;
    overflow-wrap: anywhere;
  }
  .words {
    scroll-margin-top: 100vh; /* every step starts at the page's top, as the first does */
  }
  .words h2 {
    margin-bottom: 0.35em;
    font-size: 1.4em;
    line-height: 1.2;
  }
  :is(.words h2, .verdict):focus {
    outline: none;
  }
  .task :is(.answer, .subject, .score, .links, .prompt):empty {
    margin: 0;
  }
  .task :is(.options, .answer, .subject, .score, .links) {
    margin-top: 0.5em;
  }
  .task .prompt {
    font-weight: 600;
  }

  .task .options {
    display: grid;
    gap: 0.3em;
  }
  .task .options label {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding: 0.3em 0.6em;
    border: 1px solid var(--border);
    border-radius: 8px;
  }
  .task .options input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    border: 0;
    border-radius: inherit;
    appearance: none;
  }
  .task .options input:enabled {
    cursor: pointer;
  }
  .task .letter {
    color: var(--muted);
  }
  @media (hover: hover) {
    .task .options:not(.answered) label:hover {
      border-color: var(--accent);
    }
  }
  .task .options:not(.answered) label:has(:checked) {
    background: var(--tint);
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .task .answered label:not(.right) {
    color: var(--muted);
    border-color: var(--line);
  }
  .task label.right {
    border-color: var(--right);
    box-shadow: inset 0 0 0 1px var(--right);
  }
  .task label.right::after {
    content: "\u2713";
    margin-left: auto;
    color: var(--right);
  }

  .task :is(.answer, .links) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.8em;
  }
  .task .answer input {
    width: 6.5em;
    padding: 0.25em 0.5em;
  }
  :is(.task .answer, .steps) > button {
    padding: 0.35em 0.9em;
    font-size: 0.95em;
  }
  .task button.quiet,
  .steps .tools button:not([aria-pressed="true"]) {
    color: var(--muted);
    background: none;
    border-color: transparent;
  }
  .task button.quiet {
    padding-inline: 0;
    text-align: left;
    white-space: normal;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  :is(.task button.quiet, .steps .tools button):hover {
    color: var(--ink);
  }
  .task :is(.cell-name, .score, .subject) {
    font-size: 0.9em;
    color: var(--muted);
  }

  .task .outcome {
    display: grid;
  }
  .task :is(.verdict, .held) {
    grid-area: 1 / 1;
  }
  .task :is(.verdict, .held) > div {
    margin-top: 0.5em;
    padding: 0.4em 0.7em;
    background: color-mix(in srgb, var(--tone, var(--muted)) 9%, var(--paper));
    border-left: 3px solid var(--tone, var(--muted));
    border-radius: 0 8px 8px 0;
  }
  .task .held {
    visibility: hidden;
  }
  .task .verdict.right {
    --tone: var(--right);
  }
  .task .verdict.wrong {
    --tone: var(--wrong);
  }
  .task .lead {
    color: var(--tone);
  }
  .task .lead + .prose,
  .task .lead + .prose > p:first-child {
    display: inline;
  }

  .steps {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .steps > [data-action="next"] {
    min-width: 6.6em;
  }
  .steps .numbers {
    display: flex;
    flex: 1 1 0;
    justify-content: center;
    min-width: 0;
    gap: 3px;
  }
  .steps .numbers button {
    position: relative;
    flex: 0 1 auto;
    width: 30px;
    min-width: 22px;
    height: 30px;
    min-height: 0;
    padding: 0;
    border-color: transparent;
    border-radius: 1em;
  }
  .steps .numbers [aria-current] {
    font-weight: 700;
    color: var(--accent);
    background: var(--tint);
    border-color: var(--accent);
  }
  .steps .finished::after {
    content: "\u2713";
    position: absolute;
    top: -3px;
    right: -3px;
    width: 13px;
    font-size: 9px;
    line-height: 13px;
    color: var(--paper);
    background: var(--right);
    border-radius: 50%;
  }
  .steps select {
    flex: 1 1 0;
    align-self: stretch;
    width: 5.6em;
    min-width: 5.6em;
    max-width: 22em;
    font-size: 0.9em;
    text-overflow: ellipsis;
  }
  .steps .tools {
    display: flex;
    margin-left: auto;
  }
  .steps .tools:empty {
    display: none;
  }
}

@layer mode {
  /* The steps' own buttons reveal a quiz. */
  [data-deck="true"]:not(.controls-open) .quiz > :not(.givens) {
    display: none;
  }

  [data-room="wide"] .steps .numbers {
    flex: none;
  }

  /* A phone has room for the picture, and for the options or the explanation. */
  [data-room="narrow"] :is(.words, .task) {
    font-size: 15px;
    line-height: 1.3;
  }
  [data-room="narrow"] .words h2 {
    font-size: 1.2em;
  }
  [data-room="narrow"] .task .answered label:not(.right) {
    display: none;
  }

  [data-mode="present"] :is(.words, .task) {
    font-size: calc(1.1 * var(--type));
    line-height: 1.25;
  }
  [data-mode="present"] .words h2 {
    margin-bottom: 0.15em;
  }
  [data-mode="present"] .task form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.8em;
  }
  [data-mode="present"] .task :is(.options, .answer) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.5em;
    margin: 0;
  }
  [data-mode="present"] .task .answer {
    font-size: 0.8em;
  }
  [data-mode="present"][data-panels=""] .words {
    display: grid;
    gap: 0.6em;
    padding-inline: 10%;
    font-size: calc(1.5 * var(--type));
    text-align: center;
    text-wrap: balance;
  }
  [data-mode="present"][data-panels=""] .words:has(~ .task:empty) {
    grid-row-end: task;
    place-content: safe center;
    padding-bottom: 10vh;
  }
  [data-mode="present"][data-panels=""] .words h2 {
    font-size: 2em;
  }
  [data-mode="present"][data-panels=""] .words :is(ul, ol, pre) {
    width: fit-content;
    margin-inline: auto;
    text-align: left;
  }
}
`;var xt=`/* Markdown and maths. Sizes follow the text around them. */
@layer panels {
  .prose {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .prose :is(p, h3, ul, ol, pre, table, blockquote, [display="block"]) {
    margin-block: 0;
  }
  .prose > :nth-child(n + 2),
  .prose p > [display="block"] {
    margin-top: 0.5em;
  }
  .prose :is(ul, ol, blockquote) {
    margin-inline: 0;
    padding-left: 1.5em;
  }
  .prose a {
    color: var(--accent);
  }
  .prose :is(code, pre) {
    padding: 0.1em 0.3em;
    border-radius: 4px;
    background: var(--track);
    font-size: 0.9em;
    white-space: pre-wrap;
  }
  .prose table {
    border-collapse: collapse;
  }
  .prose :is(th, td) {
    padding: 0.1em 0.6em;
    border-bottom: 1px solid var(--line);
    overflow-wrap: normal;
  }
  .prose math {
    font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "DejaVu Math TeX Gyre", math;
    font-size: 1.1em;
  }
  .prose :is(table, [display="block"]) {
    padding-block: 0.15em;
    overflow: auto hidden;
  }
  .prose [columnalign="left"] {
    text-align: left;
  }
  .prose [columnalign="right"] {
    text-align: -webkit-right;
  }
  .prose [notation="box"] {
    padding: 0.2em;
    border: 1px solid;
  }
}
`;var ia=`/* The board's parts, one under another. grid.js places the panels. */
.page {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-width: 0;
}
.panels {
  display: grid;
  grid-template-columns: repeat(12, minmax(0, 1fr));
  gap: 6px 8px;
}
[data-room="narrow"][data-quiz="true"][data-deck="false"] .toolbar > :not(.menu, .check),
:is(.words, .task, .steps):empty {
  display: none;
}
@media (700px < width < 1220px) {
  .board {
    font-size: 14px;
  }
}
@media (width >= 1700px) {
  .board {
    font-size: 17px;
  }
}
/* An iPhone zooms in on any smaller field. */
@media (pointer: coarse) {
  input,
  select {
    font-size: max(16px, 1em);
  }
}
`;var oa=`/* A step and a projection fill a measured height, so that all of them is in view at once. */
.board:not([data-mode="paper"]) {
  display: grid;
  grid-template:
    "words" minmax(0, auto) "page" minmax(38%, 1fr)
    "task" minmax(0, auto) "steps" auto / minmax(0, 1fr);
  height: max(var(--height), 28em);
  & .panels {
    flex: 1;
    contain: size;
    align-content: start;
  }
  & .panel {
    min-height: 0;
    padding-block: 2px;
  }
  & .panel:not(.wide) {
    container-type: size;
  }
  & .panel > * {
    --row: 100cqh;
  }
}
.words {
  grid-area: words;
  margin-bottom: 6px;
  overflow: auto;
}
.page {
  grid-area: page;
}
.task {
  grid-area: task;
  margin-top: 6px;
  overflow: auto;
}
.steps {
  grid-area: steps;
  margin-top: 6px;
}
.scroller,
.body {
  max-height: none;
}
.worked {
  justify-content: safe center;
}
[data-panels="worked"] .folded .table {
  font-size: clamp(1em, 2.8cqw, 1.5em);
}
.sentence:empty {
  background: none;
}
.worked .origin {
  overflow: auto;
}
.top:not(:has(> :not(:empty))),
.worked footer,
.board:not([data-mode="step"]) .heatmap footer button {
  display: none;
}
/* A deck has its own Next and its own words. The board's would give its answers away. */
[data-deck="true"]:not(.controls-open) [data-name="step"] .buttons,
[data-deck="true"] .worked:not(.brief) .sentence {
  display: none;
}
@container (height < 17em) {
  .panel:not(.wide) > footer:not(:has(button, .key span)),
  .graph .hint,
  .heatmap .rule {
    display: none;
  }
  .graph footer {
    height: auto;
    min-height: 0;
    contain: none;
  }
}
:is([data-name="step"], [data-name$="_heads"]) .parts {
  overflow: hidden auto;
}
[data-name="step"] .part {
  flex-basis: 4.5em;
}
@container (height < 25em) {
  [data-name="step"] {
    & > header .title {
      flex-basis: 0;
    }
    & .part {
      height: max(7em, 100cqh - 7.5em);
    }
    & .text.body {
      min-height: 0;
    }
    & > footer,
    & .text.small {
      display: none;
    }
  }
}
/* In a tall panel, three or more small matrices have room for their digits in two rows. */
@container (aspect-ratio < 1.2) and (height > 28em) {
  [data-name="step"] .parts:has(.part ~ .part ~ .part) .part {
    flex-basis: 35%;
    height: calc(50cqh - 6em);
  }
}
/* A narrow panel has no room for a title and its caption on one line. */
@container (width < 20em) and (height >= 17em) {
  .panel > header .title {
    flex-direction: column;
    gap: 0;
    line-height: 1.15;
  }
  .reads {
    max-width: 100%;
  }
}
@container (width < 20em) and (height < 17em) {
  .reads {
    display: none;
  }
}

.board[data-mode="step"][data-room="wide"] {
  grid-template:
    "words page" minmax(0, auto) "task page" minmax(min-content, 1fr)
    "steps steps" auto / clamp(18em, 29%, 28em) minmax(0, 1fr);
  column-gap: 20px;
}
[data-mode="step"][data-room="narrow"] .panel {
  padding-inline: 5px;
}
/* A phone has too little height for the two layers' diagrams, so they scroll. */
[data-room="narrow"] [data-name="flow"] {
  overflow: hidden auto;
  & .parts {
    min-height: 30em;
  }
}
/* With no panels, the words have the page. */
.board[data-deck="true"][data-room][data-panels=""] {
  grid-template: "words" minmax(0, auto) "task" minmax(min-content, 1fr) "steps" auto / 100%;
  & .page {
    display: none;
  }
  & :is(.words, .task) {
    justify-self: center;
    width: min(100%, 38em);
    font-size: 1.2em;
  }
  & .words {
    margin-top: calc(0.1 * var(--height));
  }
}

/* For the back row: all that is not a picture, a number or a name goes. */
.board[data-mode="present"] {
  position: fixed;
  inset: 0;
  z-index: 999999;
  height: auto;
  padding: 4px 8px 6px;
  overflow: auto;
  visibility: visible;
  background: var(--paper);
  font-size: var(--type);
}
[data-mode="present"] {
  & :is(.note, .origin, .graph .hint:not(.message-step, .pointed), .remark),
  & :is(.graph [data-action="rename"], [data-name="notice"] .enlarge),
  & :is([data-name="step"], [data-name$="_heads"]) .buttons > button,
  & :is([data-name="learning"], [data-name="accuracy"]) > footer,
  &[data-deck="false"] .quiz:not(:has(.givens)),
  &[data-deck="false"] :is(.quiz > :not(.givens), .typed-line, .heatmap .rule),
  &[data-deck="false"]:not([data-page="real_model"]) .toolbar > :not(.slider, .choice, .check) {
    display: none;
  }
  & :is(.reads, .hint, .key, .heatmap footer, .plane .axis, .text.small, .part h3, .terms) {
    font-size: 1em;
  }
  /* As large as leaves a line of 100 characters whole. */
  & .text.code {
    font-size: clamp(0.85em, 1.62vw, 1em);
  }
  & :is(.top, .buttons, .picked, .enlarge) {
    font-size: 15px;
  }
  & :is(.words, .task) {
    padding-inline: 6px;
  }
  & .top {
    flex-direction: row;
  }
  & .bar {
    margin-left: auto;
    align-items: center;
  }
  & .bar > button,
  & .enlarge {
    display: block;
  }
  & .panel > header {
    min-height: 1.4em;
    padding-right: 34px;
  }
  & .panel:not(.wide) > footer {
    height: 1.5em;
  }
  & .graph footer {
    flex-direction: row;
    align-items: center;
    justify-content: start;
    gap: 8px;
  }
  & .edges.crowded:not(.packed) {
    stroke-width: 1.5;
  }
  & .sentence {
    padding-block: 2px;
  }
  & .line > div {
    min-height: 1.35em;
  }
  & .given input {
    padding-block: 0;
    border-color: transparent;
  }
}
.worked.brief {
  padding: 0;
  border: 0;
  & .scroller {
    display: none;
  }
}

/* Nothing on paper is pointed at or pressed. */
[data-mode="paper"] :is(.graph footer .hint, .heatmap .readout) {
  display: none;
}
`;var ra=`.parts {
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
  place-self: start center;
  gap: 12px;
  width: min(100%, 42em);
  margin-top: 4em;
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
`;var aa=`/* The flow diagrams. */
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
.panel[data-name="flow"] {
  padding: 0;
  border: 0;
}
.panel[data-name="flow"] :is(header, footer, h3) {
  display: none;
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
@container (width < 28em) {
  .panel[data-name="step"] > header .title {
    flex-basis: 100%;
  }
  [data-name="step"] .part {
    flex-basis: calc(30px + var(--share) * 28px);
    height: calc(var(--row) - 7em);
  }
}
`;var la=`/* The Structure page: the replay of training, and the room that its other views need. */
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
.panel:is([data-name="learning"], [data-name="accuracy"], [data-name="positioned"]) > footer {
  height: auto;
  min-height: 1.3em;
  contain: none;
}
:is([data-name="learning"], [data-name="accuracy"], [data-name="positioned"]) .hint {
  white-space: normal;
}
/* The bars need the room of the curves, which return when the panel is enlarged. */
[data-mode="present"][data-panels~="learning"] [data-name="accuracy"] [data-kind="lines"] {
  display: none;
}
[data-name="changed"] .text {
  max-height: calc(var(--row) / 2.4);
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

@container (width < 30em) {
  [data-name="positioned"] .parts {
    flex-direction: column;
  }
}
`;var ca=`.plane {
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
`;var da=`.graph .buttons,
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
.other-rows.sparse {
  opacity: 0.5;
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
`;var ha=`.heatmap header p {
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
@container (width < 25em) {
  [data-source="random"] .heatmap .rule {
    flex-wrap: wrap;
    align-content: start;
    height: 2.6em;
  }
}
@container (width < 18em) {
  .heatmap header :is(.equation, .rule, .formula) {
    font-size: 0.93em;
    white-space: normal;
  }
  .heatmap .remark {
    display: none;
  }
}
.heatmap.folded header .equation,
[data-source="typed"] .heatmap.folded .rule {
  display: none;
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
`;var pa=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
.menu [role="menuitem"] {
  min-height: 30px;
  padding-inline: 10px;
  text-align: left;
  border-color: transparent;
}
.menu [role="menuitem"]:hover:enabled {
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
@media (width < 1220px) {
  .note {
    min-height: 2.6em;
  }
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
`;var ua=`/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
@container (width < 76em) {
  .worked:not(.folded) {
    & :is(.weight i, .wordy),
    & .columns .weight::before {
      display: none;
    }
    & .line .side > .weight {
      flex-grow: 1;
      justify-content: end;
      padding-left: 0;
    }
    & .side .weight b {
      width: auto;
    }
  }
}
@container (width < 56em) {
  .worked .line > div {
    padding-inline: 6px;
  }
}
@container (width < 38em) {
  [data-room="narrow"] .worked > * {
    font-size: 0.9em;
  }
  .worked .scroller {
    max-height: none;
  }
  .worked .line > div {
    padding-inline: 4px;
    gap: 3px;
  }
  .worked:not(.folded) {
    & .line {
      grid-template-columns: repeat(var(--sides), minmax(0, 1fr));
      grid-auto-flow: row;
    }
    & .given {
      grid-column: 1 / -1;
      flex-wrap: wrap;
    }
    & .given .name {
      text-align: left;
    }
    & .given + .side {
      border-left: 0;
    }
    & :is(.head, .foot) {
      position: static;
    }
    /* Headings at the top would stand over the givens too, so each number carries its own. */
    & .columns,
    &:not(.typed) .side .masked {
      display: none;
    }
  }
  .worked:not(.folded) .body {
    max-height: 30em;
    overflow: auto;
    & .line {
      border-top: 1px solid var(--line);
      contain-intrinsic-size: auto 3.5em;
    }
    & .given {
      background: color-mix(in srgb, var(--line) 45%, transparent);
    }
    & .given > span {
      flex: 0 1 auto;
      align-items: center;
      width: auto;
      max-width: 100%;
    }
    & .given > span::before {
      content: attr(data-heading);
      margin-right: 4px;
      font-weight: 400;
      color: var(--muted);
    }
    & .side > span::before {
      content: attr(data-heading);
      display: block;
      font-size: 0.85em;
      line-height: 1.1;
      color: var(--muted);
    }
    & .side > .weight {
      display: block;
    }
  }
  .folded .table {
    --given: 37%;
  }
  .folded:not(.typed) .table {
    --given: 25%;
  }
  .folded .given .score {
    width: auto;
  }
  .folded .weight b {
    width: 3.5em;
  }
  .folded:not(.typed) .weight i {
    display: none;
  }
}
`;var ma=`.worked {
  gap: 5px;
  --given: calc(
    5.8em + max(3.6em, var(--name) * 0.6em) + (var(--channels) + var(--key-channels)) * 4.4em
  );
}
.worked.folded {
  --given: calc(max(7.5em, var(--name) * 0.6em + 3.5em) + 4.5em);
}
.worked:not(.typed) {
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
[data-source="vectors"] .columns .given .name + .values {
  width: calc(var(--key-channels) * 4.3em);
}
.typed:not(.folded) > .scroller .foot .given .name {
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
`;var ed=[pa,da,ha,ma,ua,ca,ra,la,aa],fa=`@layer base, panels, layout, mode;
@layer base {${sa}} @layer panels {${ed.join("")}} @layer layout {${ia}}
${xt}${na}`,ga=`@layer mode {${oa}}`;var yt=class{pointed=null;mode="explore";player=null;unlocked=!1;saved=!0;font="";dragging=!1;constructor(e,t,n,i){let{status:o,constants:a}=n;this.host=t,this.signal=i,this.name=o.name,this.constants=a,this.palette=a.palettes.light,this.sync=t.open.get(o.name)??this.#a(n),this.store=this.sync.store,this.resumed=this.sync.restored,this.display=new ks(n,this.store.scene),n.frames&&this.display.open(as(n.frames,{...n,scene:o.scene})),this.connection=t.server&&new ts(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board";let r=d("div.top",{},d("div.toolbar"),d("div.quiz"),d("div.bar"));M(this.root,d("style",{},fa),d("style.mode"),d("section.words"),d("div.page",{},r,d("div.panels")),d("section.task"),d("nav.steps"),d("div.messages"));let l=c=>E(this.root,c);if(this.fit=new Ms(this.root,()=>this.draw()),this.lateness=new Ss(this.root,i),this.toolbar=new Ne(this,l(".toolbar"),()=>[...this.page.controls,...this.#t]),this.quizBar=new tn(this,l(".quiz")),this.notes=new nn(this,l(".bar"),l(".messages")),this.panels=new en(this),n.deck){let c={words:l(".words"),task:l(".task"),steps:l(".steps")};this.mode="step",this.player=new xs(this,c,n.deck)}this.#e&&o.link===null&&this.notes.offers.load(),No(this),this.#i(),this.player?.start(),i.addEventListener("abort",()=>this.#r())}get presenting(){return this.mode==="present"}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return fs(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&!this.display.staging?.edits&&(this.presenting||this.quizzing&&!he(this.scene.quiz))}get quizzing(){return this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return cs({...this.scene,controls:this.display.scene.controls},e)}get#e(){return!this.player}get#t(){if(this.page.uses_drawing||this.mode!=="explore")return[];let e=(t,n,i)=>({kind:"action",label:t,run:()=>this.restore(i),attributes:{"aria-label":n,title:n,disabled:!this.store[i].length}});return[e("\u21B6","Undo","past"),e("\u21B7","Redo","future")]}get#s(){return[this.player??[],this.toolbar,this.quizBar,this.notes].flat()}get#n(){return[...this.#s,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{scene:t,link:n}=this.store,{replaced:i,reply:o}=this.sync.receive(e.status);if(i&&this.store.link!==n&&!this.player&&!e.page.uses_drawing){let{drawing:l,settings:c,selected:h,put_aside:p}=t;this.store.complete({...this.scene,drawing:l,settings:c,selected:h,put_aside:p})}let r=!e.frames&&!this.sync.outdated&&!(this.player&&!this.sync.base);r&&this.display.receive({...e,scene:this.sync.base}),i&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),r&&e.results.sourceKey!==this.display.holding&&this.sync.probe(),o&&this.notes.complain(o),e.deck&&e.deck.version!==this.player?.deck.version&&this.player?.receive(e.deck),this.refresh(),this.#l(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}open(e,t,n){this.sync.open(e),this.display.open(t),[this.pointed,this.unlocked,this.panels.enlarged,this.fit.due]=[null,!1,null,!0],this.notes.complain(""),this.stage(n)}stage(e){this.display.staging=e,this.#o()}change(e,t){this.store.change(e,t),this.#o()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let i={...this.scene,drawing:e};this.change(e.nodes.length?i:Be(i),n)}drag(e,t){this.dragging=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.dragging=!1,this.#o()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let i={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:i})}canRestore(e){return this.store[e].length>0||e==="past"&&!!this.sync.undoable}restore(e){if(this.page.uses_drawing&&!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.sync.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#o()}ask(e,t=""){if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#o()}get ownScene(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&si(t,null,this.constants.blank)))?.scene}probe(){this.sync.probe(),this.#o()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}setMode(e){[this.mode,this.unlocked,this.panels.enlarged]=[e,!1,null],this.host.onPresent?.(this.presenting),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){this.#i(),this.#o()}#i(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,i=e?"dark":"light";if(n.colorScheme!==i){n.colorScheme=i,this.palette=this.constants.palettes[i];for(let[o,a]of Object.entries({...t,...this.palette}))n.setProperty(`--${o}`,a);Lo(this.font=getComputedStyle(this.root).fontFamily)}}draw(){this.unlocked&&=this.lockable,this.display.follow(this.scene),this.dragging||this.player?.judge(),this.sync.needed=!this.display.answeredInAdvance,M(E(this.root,"style.mode"),this.mode!=="explore"&&ga);let e=this.panels.arrange();for(let n of this.#s)n.draw();this.fit.arrange(this,e);for(let n of this.panels.onShow)n.draw();let t=!this.connection||this.sync.settled?"settled":"sending";this.lateness.mark(this.display.waiting?"waiting":t,this.dragging)}#o(){let{storage:e}=this.host;e&&(this.saved=Jr(e,this.name,this.store,this.#e)),this.draw(),this.sync.behind&&Mi(()=>this.#l())}#l(){let e={holding:this.display.holding,deck:this.player?.deck.version??null};!this.signal.aborted&&!this.dragging&&this.connection?.flush(e)}#a({status:e,constants:{blank:t}}){let{storage:n,open:i}=this.host,o=n&&si(n,e.name,t),a=new rn(o??new ot(e.scene??t),!!o);return i.set(e.name,a),a}#r(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),this.root.remove()}};function vt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),i,o={update:a=>(i??=new yt(n,e,a,t.signal)).receive(a),refresh:()=>i?.refresh(),probe:()=>i?.probe(),picture:()=>i?.panels.picture()??""};return e.listen(o,t.signal),()=>t.abort()}function Gt(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,i){t.addEventListener("change",n.refresh,{signal:i}),n.update(e)},open:new Map,theme:()=>bt(t.matches),keys:s,embedded:!0}}function wa(s,e){let t=Gt(s,e),n=window.frameElement;return{...t,listen(i,o){n&&td(n,s,i,o),t.listen(i,o)},theme(){let i=n&&getComputedStyle(n).color,o=i?bt(!ye(i)):t.theme();return document.documentElement.style.background=o.paper,o},keys:document,embedded:!!n,onPresent:i=>i?Te():Ke()}}var bt=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function td(s,e,t,n){document.body.style.paddingInline="2px";let i=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});i.observe(e);let o=new MutationObserver(t.refresh),{documentElement:a,body:r}=s.ownerDocument;for(let c of[a,r])o.observe(c,{attributes:!0});let l=()=>[i,o].forEach(c=>c.disconnect());n.addEventListener("abort",l),window.addEventListener("pagehide",l,{signal:n})}var xa=`/* The handout, around the boards' pictures. */
body {
  --accent: #222;
  --line: #bbb;
  --track: #f0f0f0;
  max-width: 19cm;
  margin: auto;
  font:
    10pt/1.35 Arial,
    sans-serif;
  overflow-wrap: anywhere;
}
h1 {
  font-size: 16pt;
}
h2 {
  margin: 0 0 4pt;
  font-size: 12pt;
}
section {
  padding: 8pt 0;
  border-top: 1px solid #999;
  break-inside: avoid;
}
img {
  display: block;
  width: 100%;
  margin: 4pt 0;
}
.labelled {
  display: grid;
  grid-template-columns: minmax(5.4em, max-content) minmax(0, 1fr);
  align-items: baseline;
  gap: 0.6em;
  margin-top: 3pt;
}
.labelled > b {
  text-align: right;
}
.room {
  height: 1cm;
}
.unseen {
  position: fixed;
  inset: 0 auto auto 0;
  width: 1040px;
  opacity: 0;
}
`;async function ya(s,{blank:e,sections:t}){let n=t.map(()=>[]),i=()=>M(s,d("style",{},xt+xa),t.map((o,a)=>nd(o,a+1,n[a])));s.ariaBusy="true",i();for(let[o,{pictures:a}]of t.entries()){for(let r of a)n[o].push(await id(r,e));i()}s.ariaBusy="false"}function nd({title:s,text:e,prompt:t,options:n,answer:i},o,[a,r]){let l=(c,h)=>h.length>0&&d("div.labelled",{},d("b",{},c),pe(h));return d("section",{},d("h2",{},`${o}. ${s}`),pe(e),a,l("Question",t),n.map((c,h)=>l(`${"ABCDEFGH"[h]}.`,c)),i?l("Answer",i):t.length>0&&d("div.room"),r)}async function id(s,e){if(typeof s=="string")return s&&d("p",{},s);let t=document.body.appendChild(document.createElement("div"));t.className="unseen";let n=new AbortController,i={listen(){},open:new Map,theme:()=>bt(!1),keys:t},o=new yt(t.attachShadow({mode:"open"}),i,e,n.signal);o.mode="paper",o.open(s.frame.scene,[s.frame],s.staging);for(let l=0;l<3;l++)await new Promise(requestAnimationFrame);let a=o.panels.onShow.length>0&&o.panels.picture();n.abort(),t.remove();let r=a&&`data:image/svg+xml,${encodeURIComponent(a)}`;return r&&d("img",{src:r,alt:"The step\u2019s picture"})}var va=`.contents {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(20rem, 40%)), 1fr));
  gap: 0.9rem;
  color: var(--ink);
  font-family: var(--font);

  > :is(h2, p, .wide, button) {
    grid-column: 1 / -1;
    margin: 0;
  }
  h2 {
    font-size: 1.45rem;
  }
  h3 {
    margin: 0.2rem 0.5rem 0.4rem;
    font-size: 1.15rem;
  }
  :is(h2, h3, b) {
    font-weight: 600;
  }
  section,
  button {
    padding: 0.5rem;
    border: 1px solid var(--border);
    border-radius: 8px;
  }
  button {
    justify-self: start;
    padding-inline: 0.8rem;
    color: inherit;
    background: none;
    font: inherit;
    cursor: pointer;
  }
  a {
    display: grid;
    grid-template-columns: 88px 1fr;
    column-gap: 1.2rem;
    padding: 0.2rem 0.5rem;
    border-radius: 8px;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }
  .lectures {
    margin-bottom: 0.9rem;
  }
  .lectures a {
    display: block;
    padding-block: 0.4rem;
    text-decoration: underline;
    overflow-wrap: anywhere;
  }
  a > b {
    align-self: end;
  }
  .next,
  :is(a, button):hover {
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
  }
  svg {
    width: 88px; /* WebKit would take the width of the whole row */
    grid-row: span 2;
    align-self: center;
    stroke: var(--accent);
    stroke-linecap: round;
  }
  .cell {
    stroke-linecap: butt;
  }
  .edge {
    stroke: var(--muted);
  }
  .selected {
    stroke: var(--selected);
  }
}
`;var an=class{#e={title:"",text:"",tracks:[],colours:{}};constructor(e,t,n){this.root=e,this.host=t,this.progress=new tt(t.storage),this.progress.watch(()=>this.#i(),n),K(e,{"start over":()=>{this.progress.startOver(),this.#i()}}),e.addEventListener("click",i=>this.#n(i))}receive(e){this.#e=e;for(let[t,n]of Object.entries(e.colours))this.root.style.setProperty(`--${t}`,n);this.#i()}get#t(){return this.#e.tracks.flatMap(({lessons:e})=>e)}#s=({name:e,keys:t})=>t.filter(n=>this.progress.has(e,n)).length;#n(e){let t=te(e,"a")?.dataset.name,n=this.#t.find(i=>i.name===t);!n||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),this.host.go(n.link))}#i(){let{title:e,text:t,tracks:n,lectures:i}=this.#e,[,...o]=this.#t,a=(o.some(this.#s)?o:this.#t).find(r=>this.#s(r)<r.keys.length);M(this.root,d("h2",{},e),d("p",{},t),n.map(r=>d("section",{class:r.title?null:"wide"},r.title&&d("h3",{},r.title),r.lessons.map(l=>this.#o(l,l===a)))),i&&d("section.wide.lectures",{},d("h3",{},"Lectures"),i.map(r=>d("a",{href:this.host.href(r)},r.label))),this.#t.some(this.#s)&&O("start over","Start over"))}#o(e,t){let[n,i]=[this.#s(e),e.keys.length],o=e.picture.map(({path:a,kind:r,width:l,opacity:c})=>d("path",{d:a,class:r,"stroke-width":l,opacity:c}));return d("a",{href:this.host.href(e.link),"data-name":e.name,class:t&&"next"},d("svg",{viewBox:"0 0 96 48","aria-hidden":"true"},o),d("b",{},e.title),d("small",{},n===i?"\u2713 done":`${n} of ${i}`,t&&[" \xB7 ",d("b",{},n?"Go on here":"Start here")]))}};var ln=`/* The outline, its dialogs, and the lecture's parts of other dialogs. */
:host > div {
  --accent: light-dark(#6d4bcb, #b39df5);
  --line: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --track: color-mix(in srgb, var(--ink) 6%, var(--paper));
  max-width: 75rem;
  font: 1rem/1.4 var(--font);
  overflow-wrap: anywhere;
}
* {
  box-sizing: border-box;
}
h2,
p,
ol {
  margin: 0;
  padding: 0;
}
h2 {
  margin-block: 0.9rem 0.6rem;
  font-size: 1.3rem;
}
a {
  margin-right: 0.5em;
  color: var(--accent);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
.row,
li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem;
}
li {
  padding-block: 0.45rem;
  border-top: 1px solid var(--line);
}
.about {
  flex: 1 1 20rem;
  min-width: 0;
}
small {
  margin-left: 0.5em;
}
.quiet {
  margin-block: 0.5rem;
  font-size: 0.875rem;
  color: color-mix(in srgb, var(--ink) 72%, var(--paper));
}
.unfiled {
  padding-left: 0.5rem;
  color: var(--ink);
  border-left: 4px solid #e0a800;
}
.problem {
  color: light-dark(#b3261e, #ffb4ab);
}
.notice:not(:empty) {
  margin-block: 0.5rem;
  padding: 0.6rem 0.9rem;
  border-radius: 8px;
  background: color-mix(in srgb, #ffc400 20%, var(--paper));
}

button,
select,
input:not([type]),
textarea {
  padding: 0.3rem 0.65rem;
  font: inherit;
  color: inherit;
  background: var(--paper);
  border: 1px solid var(--border);
  border-radius: 8px;
}
button,
li select {
  min-height: 2rem;
  font-size: 0.875rem;
  cursor: pointer;
}
.main > * {
  min-height: 2.5rem;
}
.main input {
  flex: 1;
  min-width: 0;
}
button:hover:enabled,
button[aria-current] {
  border-color: var(--accent);
}
button[aria-current] {
  background: color-mix(in srgb, var(--accent) 12%, var(--paper));
}
button.primary {
  color: var(--paper);
  background: var(--accent);
  border-color: var(--accent);
}
button.plain {
  border-color: transparent;
}
button:disabled {
  opacity: 0.4;
  cursor: default;
}

dialog {
  width: 44rem;
  padding: 0.3rem 1.25rem 1.25rem;
  color: var(--ink);
  background: var(--paper);
  border: 1px solid var(--border);
  border-radius: 12px;
}
dialog::backdrop {
  background: #0006;
}
.field,
fieldset {
  margin: 0 0 0.6rem;
}
.field:not([hidden]) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
textarea {
  resize: vertical;
}
fieldset {
  padding: 0;
  border: 0;
}
fieldset label {
  display: inline-block;
  padding: 0.25rem 1rem 0.25rem 0;
}
`;var ee=class extends Error{},Kt=()=>Math.random().toString(36).slice(2,10);function ba({steps:s},e){let t=s.findIndex(n=>n.key===e);if(t<0)throw new ee("That slide has been deleted in another tab.");return t}var cn=s=>e=>cn(s.map(t=>t(e)).reverse()),dn=s=>e=>{let t=dn(e.title);return e.title=s,t},ka=(s,e)=>t=>(t.steps.some(({key:n})=>n===s.key)||t.steps.splice(e,0,s),hn(s.key)),hn=s=>e=>{let t=e.steps.findIndex(n=>n.key===s);return t<0?cn([]):ka(e.steps.splice(t,1)[0],t)},Yt=s=>cn(s.map(e=>ka({...e,key:Kt()},1/0))),Ma=s=>e=>{let t=e.steps.map(({key:n})=>hn(n));return cn([...t,Yt(s.steps),dn(s.title)])(e)},oi=(s,e)=>t=>{let n=ba(t,s);return t.steps.splice(e,0,...t.steps.splice(n,1)),oi(s,n)},Jt=(s,e)=>t=>{let n=t.steps[ba(t,s)],i={};for(let[o,a]of Object.entries(e(n)))i[o]=n[o],n[o]=a??void 0;return Jt(s,()=>i)};var pn=s=>s.trim().replace(/\p{Surrogate}/gu,"\uFFFD");function ri(s,e){let t=[...pn(s)].length-e;if(t<=0)return"";let n=t===1?"character":"characters";return`${t.toLocaleString("en")} ${n} over the limit of ${e.toLocaleString("en")}.`}var kt=class{dialog=document.createElement("dialog");#e=null;constructor(e,{title:t,note:n,fields:i=[],submit:o="Save"},a){let{dialog:r}=this;r.ariaLabel=t;let l=[d("h2",{},t),n&&d("p.quiet",{},n),i.map(ad),d("fieldset",{hidden:!0}),d("p.problem",{role:"alert"}),d("div.row",{},d("button.primary",{},o),O("cancel","Cancel"))];M(e.appendChild(r),d("form",{},l));let c=i.map(p=>{let u=E(r,`[name=${p.name}]`);return u.value=p.value??"",u.oninput=()=>{u.setCustomValidity(ri(u.value,p.limit??1/0)),M(E(r,`#over-${p.name}`),u.validationMessage)},{input:u,was:u.value}}),h=()=>{let p=c.find(({input:u})=>u.name==="kind")?.input.value;for(let{name:u,kind:m}of i)m&&(E(r,`.field:has(#${u})`).hidden=m!==p)};h(),r.onchange=h,r.onclose=()=>r.remove(),r.onkeydown=p=>p.stopPropagation(),K(r,{cancel:()=>r.close()}),r.onsubmit=p=>{p.preventDefault();let u=c.filter(({input:g,was:x})=>g.value!==x),[m,f]=[c,u].map(g=>Object.fromEntries(g.map(({input:x})=>[x.name,pn(x.value)]))),w=a({values:m,typed:f,...this.#t()});w?M(E(r,"p.problem"),w):r.close()},r.showModal()}offerPanels(e){if(this.#e)return;this.#e=e;let t=e.map(([,i,o])=>d("label",{},d("input",{type:"checkbox",checked:o}),i)),n=E(this.dialog,"fieldset");M(n,d("legend",{},"Panels: one or two read best from the back"),t),n.hidden=!1}#t(){if(!this.#e)return{};let e=E(this.dialog,"fieldset").querySelectorAll("input"),t=this.#e.filter((i,o)=>e[o].checked).map(([i])=>i);return this.#e.some(([,,i],o)=>i!==e[o].checked)?{shown:t,panels:t}:{shown:t}}},ad=({name:s,label:e,rows:t,choices:n})=>d("div.field",{},d("label",{for:s},e),d(n?"select":t?"textarea":"input",{id:s,name:s,rows:t,"aria-describedby":`over-${s}`},n?.map(([i,o])=>d("option",{value:i},o))),d("span.problem",{id:`over-${s}`,role:"status"}));var Xt=Array.from({length:8},(s,e)=>Oe(e)),ld=["kind","options","right","number","row","column"];function Sa({question:s={},scene:e},t){let{kind:n="open",prompt:i,explanation:o,options:a,right:r,accepted:l,cells:c}=s,h=(e.drawing?.nodes??[]).map(({id:g,name:x})=>[String(g),x]),p=[["open","Words, not checked"],["choice","Multiple choice"],["number","A number"],...h.length||n==="cell"?[["cell","A cell of a heatmap"]]:[],...n==="goal"?[["goal","The lesson\u2019s goal"]]:[]],u=(g,x,v,k)=>({name:g,label:x,value:String(v??""),choices:[["","Choose\u2026"],...k]}),m=Xt.map((g,x)=>[String(x),g]),[f,w]=["Choices, one to a line",`The right number, to within ${Ln}`];return[{name:"prompt",label:"Question",value:i,limit:t,rows:2},{name:"kind",label:"Kind of answer",value:n,choices:p},{name:"options",label:f,value:a?.join(`
`),rows:4,kind:"choice"},{...u("right","The right choice",r,m),kind:"choice"},{name:"number",label:w,value:String(l?.[0]??""),kind:"number"},{...u("row","The right cell\u2019s row",c?.[0][0],h),kind:"cell"},{...u("column","The right cell\u2019s column",c?.[0][1],h),kind:"cell"},{name:"explanation",label:"Answer or explanation, hidden at first",value:o,limit:t,rows:2}]}function $a({question:s={}},{typed:e,values:t,shown:n},i){let o=ld.some(h=>h in e),{kind:a="open"}=o?t:s,r={prompt:e.prompt??s.prompt??"",explanation:e.explanation??s.explanation??""},l=o||"prompt"in e||"explanation"in e;if(l&&!r.prompt&&!(r.explanation&&a==="open")){if(o&&a!=="open")throw new ee("Write the question.");return{question:null,hidden:null,then:null,then_panels:null}}if(a==="cell"&&n&&!n.some(h=>h.startsWith("heatmap")))throw new ee("A cell is picked in a heatmap, so show one among the panels.");if(!o)return l?{question:{kind:a,...s,...r}}:{};let c=a===s.kind?s.hint:void 0;return{question:{kind:a,...r,hint:c,...cd(t,i)}}}function cd({kind:s,options:e,right:t,number:n,row:i,column:o},a){if(s==="choice")return dd(e,t,a);if(s==="number"){let r=n?$e(n):"it is missing";if(typeof r=="string")throw new ee(`The right number: ${r}.`);return{accepted:[r]}}if(s!=="cell")return{};if(!i||!o)throw new ee("Choose the right cell\u2019s row and column.");return{cells:[[Number(i),Number(o)]]}}function dd(s,e,t){let n=s.split(`
`).flatMap(o=>o.trim()||[]);if(n.length<2||n.length>Xt.length)throw new ee(`Give 2 to ${Xt.length} choices, one to a line, not ${n.length}.`);if(n.some(o=>[...o].length>t))throw new ee(`A choice holds up to ${t.toLocaleString("en")} characters.`);if(!e||Number(e)>=n.length)throw new ee(`Choose the right choice, from A to ${Xt[n.length-1]}.`);let i=n.map((o,a)=>RegExp(`^\\(?${Xt[a]}[.)]\\s+(.+)`,"is").exec(o)?.[1]);return{options:i.every(Boolean)?i:n,right:Number(e)}}var ai={format:"gatviz lecture",version:2,title:"My lecture"},hd=50,mn="This browser\u2019s storage is full or blocked, so a reload would lose the lecture. Share, on the Lecture page, can save it as a file.",fe={undos:[],notice:""},et=s=>JSON.stringify({...ai,...s});function Mt({title:s,steps:e}){let t=JSON.stringify([s,e.map(i=>({...i,key:""}))],(i,o)=>o?.constructor===Object?Object.fromEntries(Object.entries(o).sort(([a],[r])=>a<r?-1:1)):o),n=2166136261;for(let i=0;i<t.length;i++)n=Math.imul(n^t.charCodeAt(i),16777619);return`${t.length}.${n>>>0}`}var un=class{#e;#t;constructor(e,t){this.name=t;let n=i=>new se(e,{name:`gatviz.lecture.${i}${t==="mine"?"":".opened"}`,area:"lasting",empty:"",read:String,write:String});[this.#e,this.#t]=[n(2),n(1)]}get file(){return this.#e.value||et({title:ai.title,steps:[]})}get older(){return this.#e.value?"":this.#t.value}get saved(){return this.#e.saved}get lecture(){try{let{version:e,title:t,steps:n}=JSON.parse(this.file),i=n.every(o=>o.scene);return e===ai.version&&i?{title:t,steps:n}:null}catch{return null}}replace(e){this.#e.replace(e)}change(e,t,n=fe.undos){let{lecture:i}=this;if(this.older)return"Your lecture is still being read. Try again in a moment.";if(!i)return"Your lecture cannot be read. The Lecture page says more.";try{let o=e(i),a=et(i);return a===this.file||(pd(a,i,t),this.replace(a),n.push(o)),""}catch(o){if(o instanceof ee)return o.message;throw o}}watch(e,t){this.#e.watch(e,t)}};function pd(s,{steps:e},t){if(e.length>t.steps)throw new ee(`A lecture holds up to ${t.steps} slides, not ${e.length}.`);if(s.split(/[[{:]/).length>t.parts||s.split(",").length>t.items)throw new ee("The lecture would be too large to open again. Delete a large graph first.")}var De=class{#e=!1;constructor(e){this.host=e,this.mine=new un(e.storage,"mine"),this.opened=new un(e.storage,"opened"),this.filed=new se(e.storage,{name:"gatviz.filed.1",area:"lasting",empty:[],read:t=>t.split(" "),write:t=>t.join(" ")})}noteFiled(e){this.filed.update(t=>[...t,e].slice(-hd))}get unfiled(){let{lecture:e}=this.mine;return!!(e?.steps.length&&!this.filed.value.includes(Mt(e)))}migrate({migrated:e}){let t=[this.mine,this.opened];for(let i of t){let o=e[i.name];o&&i.older&&i.replace(o)}let n=t.filter(({older:i})=>i);return n.length&&!this.#e&&this.host.send(Object.fromEntries(n.map(({name:i,older:o})=>[`older ${i}`,o]))),this.#e=!0,n.length===0}},Fe=(s,e)=>({label:"",page:s,query:e,takes_scene:!1});var Ea={ms:500,pixels:12},ud=1e3,md="A file holds this version of your lecture.",fd="Your lecture has changes that no file holds, and a browser may clear its storage. Under My lecture, Share saves one.",gd="To add a slide, set up any page as you want it, and press Share, then Add to lecture.",wd="A clicker, Page Down or \u2192 steps through it. Esc stops.",xd="Words are Markdown: **bold**, *italic*, lists, and maths between dollars, as in $a_{ij}$.",fn=class{#e=document.createElement("div");#t={};#s=null;#n=null;#i={text:"",at:0};#o="";constructor(e,t,n){this.root=e,this.host=t,this.stored=new De(t),e.append(this.#e),this.#e.addEventListener("click",o=>this.#h(o)),this.#e.addEventListener("change",o=>this.#p(o)),this.#e.addEventListener("keydown",o=>this.#f(o));for(let o of[this.stored.mine,this.stored.opened,this.stored.filed])o.watch(()=>this.#c(),n);let i=o=>{this.stored.noteFiled(o.detail),this.#c()};addEventListener("gatviz-saved",i,{signal:n})}receive(e){e.name!==this.#t.name&&(this.#o=""),this.#t=e;for(let[t,n]of e.panels)t===this.#s?.opening&&this.#s.form.offerPanels(n);this.stored.migrate(e)&&this.#c()}get#l(){let{name:e}=this.#t;return e==="mine"||e==="opened"?this.stored[e]:null}get#a(){return this.#t.lecture??this.#l?.lecture??{title:"My lecture",steps:[]}}#r(e={}){this.#o=this.#l?.file??"";let{key:t,opening:n,form:i}=this.#s??{},o=i?.dialog.open&&{panels:t,opening:n},a=Mt(this.#a);this.host.send({of:this.#t.name,file:this.#o,version:a,...o,...e})}#c(){let{name:e,shelf:t}=this.#t,[{title:n,steps:i},o]=[this.#a,e==="mine"],a=t.filter(([h])=>h!=="opened"||this.stored.opened.lecture?.steps.length),r=i.length===0,l=!(this.stored.mine.saved&&this.stored.opened.saved),{unfiled:c}=this.stored;M(this.#e,d("nav.row",{"aria-label":"Lectures"},a.map(([h,p])=>O("choose",p,{"data-key":h,"aria-current":h===e&&"page"})),O("open","Open a file\u2026",{class:"plain"})),d("h2",{},n),d("div.row.main",{},O("play","Play",{class:"primary",disabled:r}),O("share","Share",{disabled:r}),O("handout","Handout",{disabled:r}),o?[O("add","Add a slide of words"),O("rename","Rename"),O("undo","Undo",{disabled:!fe.undos.length})]:O("copy","Make it mine, to edit",{disabled:r})),d("p.quiet",{},o?gd:wd),d("p.quiet",{role:"status",class:c&&"unfiled"},c?fd:o&&!r&&md),d("p.notice",{role:"status"},o&&fe.notice||l&&mn),d("ol",{},i.map((h,p)=>this.#d(h,p,i.length,n)))),this.#l&&this.#l.file!==this.#o&&this.#r()}#d(e,t,n,i){let{name:o,pages:a,words:r}=this.#t,l=e.panels?.length===0,[c,h]=[l?"Words alone":a[e.scene.page??"explore"],e.text||e.question?.prompt||""],p=(u,m,f=!1)=>O(u,m,{"data-key":e.key,"aria-label":`${m} (slide ${t+1})`,disabled:f});return d("li",{},d("div.about",{},d("b",{},`${t+1}. ${e.title||i}`),d("small.quiet",{},c!==e.title&&c),pe(r.find(([u])=>u===h)?.[1]??[h])),d("div.row",{},p("play","Play from here"),o==="mine"&&[d("select",{"data-key":e.key,"aria-label":`Move (slide ${t+1})`},Array.from({length:n},(u,m)=>d("option",{selected:m===t},m===t?"Move":`to ${m+1}`))),p("words","Words"),p("edit","Edit",l),p("delete","Delete")]))}#h(e){let{action:t="",key:n=""}=te(e,"[data-action]")?.dataset??{};if(!t||t==="delete"&&this.#g(e))return;let{query:i,place:o,limits:a}=this.#t,r=this.#a.steps.find(h=>h.key===n),l=()=>this.#r({dialog:t,press:Kt()});({open:l,share:l,handout:l,choose:()=>this.host.go(Fe("lecture",{...i,lecture:n})),play:()=>{let h=`gatviz.place.1.${o}`;new se(this.host.storage,{name:h,area:"tab",empty:null,read:()=>null}).replace(null),this.host.go(Fe("lecture",{...i,play:"1",...n&&{from:n}}))},copy:()=>this.#w(),rename:()=>this.#x(),undo:()=>{let h=fe.undos.pop();fe.notice=h?this.stored.mine.change(h,a,[]):""},add:()=>this.#v(),delete:()=>fe.notice=this.#u(hn(n)),words:()=>r&&this.#b(r),edit:()=>this.host.go(Fe(r?.scene.page??"explore",{slide:`${n}-${Kt()}`}))})[t]?.(),this.#c()}#p({target:e}){e instanceof HTMLSelectElement&&this.#m(e,e.selectedIndex)}#f(e){let{target:t,key:n,timeStamp:i,ctrlKey:o,metaKey:a,altKey:r}=e;if(!(t instanceof HTMLSelectElement)||!/^\d$/.test(n)||o||a||r)return;e.preventDefault();let l=i-this.#i.at<ud?this.#i.text+n:n;this.#i={text:l,at:i},Number(l)>0&&this.#m(t,Number(l)-1)}#m(e,t){let{key:n=""}=e.dataset;fe.notice=this.#u(oi(n,t)),this.#c(),this.#e.querySelectorAll("select").forEach((i,o)=>{i.selectedIndex=o,i.dataset.key===n&&i.focus()})}#g(e){let t=this.#n;return this.#n=e,e.detail!==1||!t?e.detail>1:Math.hypot(e.x-t.x,e.y-t.y)<Ea.pixels&&e.timeStamp-t.timeStamp<Ea.ms}#u(e){fe.notice="";let t=this.stored.mine.change(e,this.#t.limits);return this.#c(),t}#w(){let[{mine:e},t]=[this.stored,this.#a],n=()=>{e.lecture||e.replace(et({...t,steps:[]}));let a=this.#u(Ma(t));return this.#t.name==="given"&&this.stored.noteFiled(Mt(t)),a||this.host.go(Fe("lecture",{...this.#t.query,lecture:"mine"})),a};if(e.lecture?.steps.length===0&&!n())return;let o=`This browser keeps one lecture of yours.${e.lecture?" Undo brings it back, until you reload.":""} To keep it, first save it as a file, under My lecture.`;new kt(this.root,{title:"Replace your lecture?",note:o,submit:"Replace my lecture"},n)}#x(){let e={name:"title",label:"Title",value:this.#a.title,limit:this.#t.limits.title};new kt(this.root,{title:"The lecture\u2019s title",fields:[e]},({typed:{title:t}})=>t?this.#u(dn(t)):"")}#v(){let e={key:"",scene:{version:2},panels:[]};this.#y("A slide of words",e,t=>n=>{let i=Object.entries(t(e)).filter(([,o])=>o);if(!i.length)throw new ee("Write a title, some text or a question.");return Yt([{...e,...Object.fromEntries(i)}])(n)})}#b(e){let{key:t}=e,n=this.#y("The slide\u2019s words and panels",e,i=>Jt(t,i));this.#s={key:t,opening:Kt(),form:n},this.#r()}#y(e,t,n){let{limits:i}=this.#t,o=[{name:"title",label:"Title",value:t.title,limit:i.title},{name:"text",label:"Text",value:t.text,limit:i.words,rows:3}],a=[...o,...Sa(t,i.words)];return new kt(this.root,{title:e,note:xd,fields:a},r=>{let{typed:l,panels:c}=r,h=o.flatMap(({name:p})=>p in l?[[p,l[p]]]:[]);return this.#u(n(p=>({...Object.fromEntries(h),...$a(p,r,i.words),...c&&{panels:c,then_panels:null}})))})}};var li=Fe("lecture",{lecture:"mine"}),gn=class{#e={};#t="";#s="";constructor(e,t){this.root=e,this.stored=new De(t),e.onsubmit=n=>{n.preventDefault(),this.#n(),this.receive(this.#e)},e.onclick=n=>{!(n.target instanceof HTMLAnchorElement)||n.ctrlKey||n.metaKey||(n.preventDefault(),t.go(li))}}receive(e){JSON.stringify(e.steps)!==JSON.stringify(this.#e.steps)&&(this.#t=""),this.#e=e;let t=!this.stored.migrate(e)||!!this.#t,n={"aria-label":"The slide\u2019s title",placeholder:"A title, to make this a slide",disabled:t},i=this.#t&&d("a",{href:this.stored.host.href(li)},`${this.#t} See the lecture`);M(this.root,d("form.row.main",{},e.titled&&d("input",n),d("button",{disabled:t},e.label)),d("p",{role:"status"},i,d("span.problem",{},this.#s))),this.#t&&E(this.root,"a").focus()}#n(){let[{steps:e,limits:t},{mine:n}]=[this.#e,this.stored],i=pn(this.root.querySelector("input")?.value??""),o=e.map(l=>({...l,title:i||l.title}));if(this.#s=ri(i,t.title)||n.change(Yt(o),t),this.#s)return;let a=n.lecture?.steps.length??0,r=e.length>1?`slides ${a-e.length+1} to ${a}`:`slide ${a}`;[this.#t,this.#s]=[`Added as ${r}.`,n.saved?"":mn]}},wn=class{constructor(e,t){this.root=e,this.stored=new De(t)}receive({lecture:e,filed:t}){M(this.root,d("div.row.main",{},d("button.primary",{},"Open the lecture"))),E(this.root,"button").onclick=()=>{this.stored.opened.replace(et(e)),t&&this.stored.noteFiled(Mt(e)),this.stored.host.go(Fe("lecture",{lecture:"opened"}))}}},xn=class{#e={};#t="";constructor(e,t,n){this.stored=new De(t);for(let i of[this.stored.mine,this.stored.opened])i.watch(()=>this.#s(),n)}receive(e){let t=e.putBack&&JSON.stringify(e.putBack)!==JSON.stringify(this.#e.putBack);this.#e=e,this.stored.migrate(e)&&(e.heard||(this.#t=""),t?this.#n():this.#s())}#s(){let{of:e,key:t,putBack:n}=this.#e,i=this.stored.mine.lecture?.steps.filter(r=>r.key===t)??[];if(n||t!==void 0&&this.#t&&!i.length)return;let o=this.stored[e==="opened"?"opened":"mine"],a=t===void 0?o.file:et({title:"One slide",steps:i});a!==this.#t&&this.stored.host.send({of:e,file:a}),this.#t=a}#n(){let{of:e,key:t="",putBack:n={},limits:i}=this.#e,o=this.stored.mine.change(Jt(t,()=>n),i);if(o)return this.stored.host.send({of:e,file:this.#t,problem:`${o} Share can keep this scene.`});"scene"in n&&(fe.notice="The slide is back. Check that its words still fit it."),"question"in n&&(fe.notice="That slide\u2019s numbers have changed, so its answer was removed. Words sets a new one, and Undo brings the old slide back."),this.stored.host.go(li)}};var Oa={contents:{View:an,styles:va},outline:{View:fn,styles:ln+xt},adding:{View:gn,styles:ln},opening:{View:wn,styles:ln},copy:{View:xn,styles:""}};function yn(s,e,t,n){let[i,o]=[document.createElement("style"),document.createElement("div")];[i.textContent,o.className]=[Oa[e].styles,e],s.attachShadow({mode:"open"}).append(i,o),n.addEventListener("abort",()=>o.remove());let a=new Oa[e].View(o,t,n);return r=>{let{dark:l,...c}=t.theme();o.style.colorScheme=l?"dark":"light";for(let[h,p]of Object.entries(c))o.style.setProperty(`--${h}`,p);a.receive(r)}}var Ta=`/* A published site, around its board or its list of lessons. */
html {
  color: var(--ink);
  background: var(--paper);
  font-family: var(--font);
}
body {
  max-width: 110rem;
  margin: auto;
  padding: 8px clamp(8px, 2vw, 24px) 0;
}
nav {
  display: flex;
  flex-wrap: wrap;
  margin-bottom: 8px;
  border-bottom: 1px solid var(--border);
}
nav a {
  padding: 0.4rem 0.6rem;
  overflow: hidden;
  color: inherit;
  text-decoration: none;
  text-overflow: ellipsis;
  white-space: nowrap;
}
nav a:is(:hover, [aria-current]) {
  box-shadow: inset 0 -2px currentColor;
}
nav .live {
  margin-left: auto;
}
/* For a screen reader: the page shows its own title. */
h1 {
  position: absolute;
  width: 1px;
  height: 1px;
  margin: 0;
  overflow: hidden;
  clip-path: inset(50%);
}
`;var Aa={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:!1},vn=({page:s,query:e})=>String(new URLSearchParams(e))||s,Na=s=>{new ci(s)},ci=class{#e=new Map;#t;#s=new AbortController;#n=matchMedia("(prefers-color-scheme: dark)");constructor(e){this.site=e,this.pages=new Map(Object.entries(e.pages));let t=document.body.appendChild(document.createElement("div"));M(t,d("style",{},Ta),d("header"),d("main")),this.header=E(t,"header"),this.main=E(t,"main"),this.#i(),this.#n.addEventListener("change",()=>this.#i()),addEventListener("hashchange",()=>this.#o()),this.#o()}theme=()=>bt(this.#n.matches);href=e=>{if(this.pages.has(vn(e)))return`#${vn(e)}`;let t=String(new URLSearchParams(e.query));return`${this.site.app}${e.page==="explore"?"":e.page}${t&&`?${t}`}`};go=(e,t)=>{if(!this.pages.has(vn(e)))return void open(this.href(e),"_blank","noopener");this.#t=t&&this.explores(t)?t:void 0,location.hash=this.href(e)};explores=({page:e,settings:t})=>this.pages.has("explore")&&e==="explore"&&t.mode!=="random";#i(){let{dark:e,...t}=this.theme(),{style:n}=document.documentElement;n.colorScheme=e?"dark":"light";for(let[i,o]of Object.entries(t))n.setProperty(`--${i}`,o)}async#o(){let[e,...t]=location.hash.slice(1).split("&"),n=this.pages.has(e)?e:[...this.pages.keys()][0],[i,{signal:o}]=[this.#t,this.#l()],a=e&&n!==e&&this.pages.size>1;this.#c(n,a?"There is no page at that address.":"");let r=await this.#a(n);if(o.aborted)return;if(!r)return this.#c(n,"This page did not arrive. Reload to try again.");document.title=r.title,M(this.main,d("h1",{tabindex:-1},r.title));let l=this.main.appendChild(document.createElement("div"));if(r.update){let c=i?vd(r.update,i):{...r.update};c.deck&&t.includes("play=1")&&(c.deck={...c.deck,projected:!0}),o.addEventListener("abort",vt(l,this.#r(l,c)))}else{let{theme:c,go:h,href:p}=this,u=yn(l,"contents",{storage:Aa,theme:c,go:h,href:p,send(){}},o);this.#n.addEventListener("change",()=>u(r.contents),{signal:o}),u(r.contents)}o.addEventListener("abort",()=>l.remove()),document.hasFocus()&&E(this.main,"h1").focus({preventScroll:!0})}#l(){return this.#s.abort(),this.#t=void 0,scrollTo(0,0),this.#s=new AbortController}async#a(e){let t=this.pages.get(e);if(!t||!("file"in t))return t;let n=document.createElement("script");return n.src=t.file,await new Promise(i=>{n.onload=n.onerror=i,document.head.append(n)}),n.remove(),n.page&&this.pages.set(e,n.page),n.page}#r(e,t){return{...Gt(e,t),open:this.#e,storage:Aa,keys:document,embedded:!1,go:this.go,explores:this.explores,onPresent:n=>{this.header.hidden=n,n?Te():Ke()}}}#c(e,t){let{navigation:n,app:i}=this.site,o=n.map(r=>{let l=vn(r)===e&&"page";return d("a",{href:this.href(r),"aria-current":l},r.label)}),a=i&&d("a.live",{href:i,target:"_blank"},"Live app");M(this.header,o.length>0&&d("nav",{"aria-label":"Pages"},o,a),t&&d("p",{role:"alert"},t))}};function vd(s,{drawing:e,selected:t,settings:n,view:i}){let o=s.status.scene,{mode:a,scaled:r,self_loops:l,causal:c}=n,h={...o,selected:t,drawing:{...e,parameters:o.drawing.parameters},settings:{...o.settings,mode:a,scaled:r,self_loops:l,causal:c},view:{...i,head:0,score_open:!1}};return{...s,status:{...s.status,scene:h,session:`${Math.random()}`,epoch:1}}}var[bn,bd]=["data-test-connection-state","data-test-script-state"],kd=3e3,La=new Map,za={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:Md()},Zt=new WeakMap,pi,_a=null,Ra=()=>_a?.picture()??"";function qa(s){pi=s}var Pa=()=>pi?.setStateValue("wake",Math.random()),Ca=(s,e)=>pi?.setTriggerValue("go",JSON.stringify({page:s.page,query:s.query,scene:e}));function Ia(s){let e=new URL(s.page==="explore"?".":s.page,location.href);return e.search=String(new URLSearchParams(s.query)),e.href.replace("/~/+","")}var Da=s=>ja(s,(e,t)=>{let n=new hi(e,s);return t.addEventListener("abort",vt(e,n)),i=>n.deliver(i)}),Fa=s=>ja(s,(e,t)=>{let i={storage:za,go:Ca,href:Ia,send:a=>s.setStateValue("message",{message:a,nonce:Math.random()}),theme:()=>Wa(e)},o=yn(e,di(s).name,i,t);return a=>o(di(s=a).data)});function ja(s,e){let t=s.parentElement;if(!Zt.has(t)){let n=t.appendChild(document.createElement("div"));n.style.color="var(--st-text-color)";let i=new AbortController;Zt.set(t,{deliver:e(n,i.signal),stopping:i})}return Zt.get(t)?.deliver(s),()=>{t.isConnected||(Zt.get(t)?.stopping.abort(),Zt.delete(t))}}var di=({data:s})=>JSON.parse(new TextDecoder().decode(s)),Wa=s=>({dark:!ye(getComputedStyle(s).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}),hi=class{open=La;keys=document;server=this;storage=za;go=Ca;href=Ia;#e=document.querySelector(`[${bn}]`);#t=null;#s=null;#n;#i=0;constructor(e,t){this.element=e,this.component=t}get online(){return(this.#e?.getAttribute(bn)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=di(e);if(this.#t?.update(t),this.#n=La.get(t.status.name),!this.#n?.settled)return;let n=this.#s;this.#s=null,n?.click()}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Pa(),50)}listen(e,t){this.#t=_a=e;let n=new MutationObserver(i=>{clearTimeout(this.#i),i.some(({attributeName:o})=>o===bn)&&(this.online&&Pa(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[bn,bd]}),document.addEventListener("click",i=>this.#o(i),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#i)})}theme(){return Wa(this.element)}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#o(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#i),this.#i=setTimeout(()=>this.#t?.probe(),kd),t.matches("button")&&e.isTrusted&&this.#n?.settled===!1&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function Md(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return Ja(Sd);})();

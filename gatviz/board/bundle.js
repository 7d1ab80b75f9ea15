// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var Mn=Object.defineProperty;var Fa=Object.getOwnPropertyDescriptor;var ja=Object.getOwnPropertyNames;var Ha=Object.prototype.hasOwnProperty;var Wa=(s,e)=>{for(var t in e)Mn(s,t,{get:e[t],enumerable:!0})},Ba=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of ja(e))!Ha.call(s,i)&&i!==t&&Mn(s,i,{get:()=>e[i],enumerable:!(n=Fa(e,i))||n.enumerable});return s};var Ua=s=>Ba(Mn({},"__esModule",{value:!0}),s);var md={};Wa(md,{connectPage:()=>Pa,documentHost:()=>ma,drawOnPaper:()=>ga,mount:()=>vt,pageHost:()=>Vt,pictureOnScreen:()=>Na,showBoard:()=>_a,showSite:()=>$a,showView:()=>Ra});var Zt=class{get stalled(){return this.#e&&this.#t===this.sync.inFlight?.message}#e=!1;#t=null;#s=0;#n=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#t&&(this.stop(),this.#t=t,t&&(this.#i(t,!1,1500),this.#n=setTimeout(()=>{this.#e=!0,this.onStall()},7e3)))}stop(){this.#e=!1,clearTimeout(this.#s),clearTimeout(this.#n)}#i(e,t,n){this.server.online&&this.server.send(e,t);let i=Math.min(2*n,6e3);this.#s=setTimeout(()=>this.#i(e,!0,i),n)}};function d(s,e={},...t){let[n,...i]=s.split(".");return e.class&&i.push(String(e.class)),{name:n,attributes:{...e,class:i.join(" ")||null},children:Sn(t)}}var W=s=>Object.keys(s).filter(e=>s[e]).join(" ");function Sn(s,e=[]){for(let t of s)Array.isArray(t)?Sn(t,e):t&&e.push(t);return e}var wi="http://www.w3.org/1998/Math/MathML",xi=new WeakMap;function M(s,...e){yi(s,Sn(e))}function yi(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let i=Va(s,n);t?t.replaceWith(i):s.append(i),t=i}typeof n!="string"?Ga(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function Va(s,e){return typeof e=="string"?document.createTextNode(e):e.name==="math"||s.namespaceURI===wi?document.createElementNS(wi,e.name):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function Ga(s,{attributes:e,children:t}){let n=xi.get(s)??{},i=s instanceof HTMLInputElement?s:null,o=i&&e.value!==n.value&&Ka(i,e["aria-label"]===n["aria-label"]);for(let a in n)a in e||s.removeAttribute(a);for(let a in e){let r=e[a];r!==n[a]&&(r==null||r===!1?s.removeAttribute(a):s.setAttribute(a,r===!0?"":String(r)),i&&a==="checked"&&(i.checked=!!r))}o&&o(String(e.value??"")),xi.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&yi(s,t)}function Ka(s,e){let t=e&&s.type==="text"&&s.matches(":focus"),n=t&&s.value!==s.defaultValue,i=t&&s.selectionStart!==s.selectionEnd;return o=>{n||(s.value=o,i&&s.select())}}function E(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var ee=(s,e)=>s.target.closest(e);function ae(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var O=(s,e,t={})=>d("button",{type:"button","data-action":s,...t},e);function K(s,e){s.addEventListener("click",t=>{e[ee(t,"[data-action]")?.dataset.action??""]?.()})}function Qt(s,e,{label:t,text:n,typing:i,commit:o,onTab:a}){let r=document.createElement("input");Object.assign(r,{className:"in-place",value:n,ariaLabel:t}),r.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,r.style.top=`${e.y}px`;let l=!1;return r.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let h=c.key==="Tab"&&a;(l||h||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),h&&a(c.shiftKey?-1:1))}),r.addEventListener("blur",()=>{r.remove(),!l&&(i||r.value!==n)&&o(r.value)}),s.after(r),r.focus(),i||r.select(),r}function X(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,i)=>n===s[i])||(s=e,t())}}function vi(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var bi=new WeakMap,te=class{#e;#t;#s;constructor(e,t){[this.#e,this.#t]=[e,t],this.#s=bi.get(e??this)??new Map,bi.set(e??this,this.#s)}get saved(){return!this.#s.has(this.#t.name)}get value(){let{name:e,empty:t,read:n,older:i}=this.#t,o=this.#n(e);try{return o===null?i?.(this.#n)??t:n(o,this.#n)}catch{return t}}update(e){let t=e(this.value);return this.replace(t),t}replace(e){let{name:t,area:n,write:i=JSON.stringify}=this.#t,o=i(e);this.#s.set(t,o);try{this.#e?.[n]().setItem(t,o),this.#e&&this.#s.delete(t)}catch{}return this.saved}watch(e,t){let n=({key:i})=>(i??this.#t.name)===this.#t.name&&e();addEventListener("storage",n,{signal:t})}#n=e=>{try{return this.#s.get(e)??this.#e?.[this.#t.area]().getItem(e)??null}catch{return null}}};var es=(s,e)=>`${s}/${e}`,Qe=class{#e;#t;#s;constructor(e){this.#e=new te(e,{name:"gatviz.lessons.1",area:"lasting",empty:[],read:t=>t.split(" ").filter(Boolean),write:t=>t.join(" ")}),this.#t=new te(e,{name:"gatviz.lessons.best.1",area:"lasting",empty:{},read:t=>({...JSON.parse(t)})}),this.#s=new te(e,{name:"gatviz.lessons.round",area:"lasting",empty:0,read:t=>Number(t)||0})}get round(){return this.#s.value}has(e,t){return this.#e.value.includes(es(e,t))}finish(e,t){this.#e.update(n=>[...new Set([...n,es(e,t)])])}best(e,t){let n=this.#t.value[es(e,t)];return Number.isFinite(n)?n:null}record(e,t,n){n<(this.best(e,t)??1/0)&&this.#t.update(i=>({...i,[es(e,t)]:n}))}formerPlace({name:e,projected:t},n,i){let o=i(`gatviz.scratch.2.lesson ${e} ${this.round}`);if(o===null)return null;let a=String(JSON.parse(o).scene.controls.step);return{occasion:n,key:a,version:"",phase:"asking",given:"",projected:t}}startOver(){this.#s.update(e=>e+1),this.#t.replace({}),this.#e.replace([])}watch(e,t){this.#e.watch(e,t)}};var ts=s=>typeof s=="object"&&s!==null;function _(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>_(t,e[n])):ts(s)&&ts(e)&&ki(s,e)&&Object.keys(s).every(t=>_(s[t],e[t]))}var ki=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function ss(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[Ya(s,e,t)];let i=e.flatMap((o,a)=>o===s[a]?[]:ss(s[a],o,[...t,a]));return i.length>16?n:i}return!ts(s)||!ts(e)||!ki(s,e)?n:Object.keys(e).flatMap(i=>ss(s[i],e[i],[...t,i]))}function Ya(s,e,t){let n=Math.min(s.length,e.length),[i,o]=[0,0];for(;i<n&&_(s[i],e[i]);)i++;for(;i+o<n&&_(s.at(-1-o),e.at(-1-o));)o++;let a=e.slice(i,e.length-o);return{path:t,value:a,splice:[i,s.length-o-i]}}var ns=({page:s,drawing:e,settings:t,view:n,controls:i})=>[s,i,{...e,example:"",nodes:e.nodes.map(o=>({...o,x:0,y:0}))},t,n.head],De=(s,e)=>_(ns(s),ns(e)),Ie=(s,{defaults:e,imposed:t})=>({...s,controls:{...e,...s.controls},settings:{...s.settings,...t}});function is(s,e={}){return s.map(({scene:t,page:n,results:i})=>(e={scene:{...e.scene,...t},page:{...e.page,...n},results:{...e.results,...i}},e))}var os=({scene:s,page:e},t)=>s!==null&&De(Ie(s,e),Ie(t,e));function Mi(s,e){let{scene:t,page:n,results:i}=s;if(!t||n.pending||e.view.score_open||!os(s,e))return!1;if(n.panels)return t.selected===e.selected&&_(t.quiz,e.quiz);let o=({quiz:r})=>[r.on,r.given];return(e.selected===null||e.selected in i.sentences)&&_(o(t),o(e))}function Si(s,e){let{pending:t,subject:n,controls:i,note:o,defaults:a}=e.page;if(!t||!n||n!==s.page.subject)return e;let r=Object.fromEntries(Object.entries(s.page.figures).map(([l,c])=>[l,{...c,caption:(e.page.figures[l]??c).caption}]));return{scene:e.scene,page:{...s.page,pending:t,controls:i,note:o,defaults:a,figures:r},results:{...s.results,sentences:{},outputs:null,localGap:null}}}var F={inputs:-1,scores:0,mask:1,exp:2,weights:3,output:4},$i=s=>s.given==="inputs"?F.inputs:F.scores,he=s=>s.on&&s.given==="heatmap",$t=(s,e)=>s.on&&!s.revealed_rows.includes(e)?Math.min($i(s)+s.revealed_stages,F.output):F.output,Fe=(s,e)=>({...s,quiz:{...s.quiz,...e}});function $n(s){let e=s.drawing.nodes.map(o=>o.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(o=>e.includes(o)),i=[...e.slice(t),...e.slice(0,t)].find(o=>!n.includes(o));return i===void 0?s:{...Fe(s,{revealed_rows:[...n,i]}),selected:i}}function et(s){let{by_row:e,revealed_stages:t}=s.quiz;if(he(s.quiz))return Fe(s,{revealed_stages:1});if(e)return $n(s);let n=F.output-$i(s.quiz);return Fe(s,{revealed_stages:Math.min(t+1,n)})}function tt(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return Fe(s,{revealed_stages:Math.max(t-1,0)});let i=n.slice(0,-1);return{...Fe(s,{revealed_rows:i}),selected:i.at(-1)??s.selected}}var je=s=>Fe(s,{revealed_stages:0,revealed_rows:[]});function Ei(s){let e=s.quiz.given==="inputs"?"inputs":"scores";return Fe(je(s),{on:!1,given:e,sought:[],asked:[],variant:0})}var Oi=200,Et=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),nt=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=st(e),this.past=t,this.link=n}change(e,t){let n=!_(Et(e),Et(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-Oi),this.scene],this.future=[]),n&&(this.#e=t),this.scene=st(e)}reset(e){Object.assign(this,{scene:st(e),past:[],future:[]})}complete(e){this.scene=st(e)}changeAfter(e,t,n){let i=e?this.past.lastIndexOf(e)+1:0,o=[...this.past.slice(i),this.scene],a=o.map(c=>st(t(c))),r=!_(Et(a[0]),Et(o[0])),l=this.past.slice(0,i).concat(r&&n?[o[0]]:[]);this.past=[...l,...a.slice(0,-1)].slice(-Oi),this.scene=a[a.length-1],r&&n&&(this.future=[])}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=st({...this.scene,...Et(t),selected:t.selected}))}};function st(s){let{nodes:e}=s.drawing,t=n=>e.some(i=>i.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function rs(s,e){let[t,n]=e.split(".");return s[t][n]}function G(s,e,t){let[n,i]=e.split("."),o={...s,[n]:{...s[n],[i]:t}};if(e==="quiz.on"&&!t)return Ei(o);if(e==="quiz.on"||e==="quiz.given")return je(o);if(e==="settings.mode"&&t==="typed"&&s.quiz.given==="inputs")return G(o,"quiz.given","scores");let a=Math.min(o.view.head,o.settings.heads-1);return a===o.view.head?o:{...o,view:{...o.view,head:a}}}var Ja=1e-9,Ti=(s,e,t,n)=>s.every(i=>Xa(i,e,t,n));function as({of:s,node:e,index:t},n,i){if(s==="edges")return n.drawing.edges.length;if(!i)return NaN;let{scores:o,weights:a,values:r,outputs:l}=i.sides[0];return s==="score"?o[En(i,e,t)]??NaN:s==="weight"?a[En(i,e,t)]??NaN:(s==="value"?r:l)[i.ids.indexOf(e)]?.[t]??NaN}function Xa(s,e,t,n){switch(s.kind){case"between":{let{quantity:i,minus:o,low:a,high:r}=s,l=as(i,e,t)-(o?as(o,e,t):0);return(a??-1/0)<=l&&l<=(r??1/0)}case"reads":{let{receiver:i,sender:o,allowed:a}=s;return t?.sides[0].mask[En(t,i,o)]===Number(a)}case"equal":return t!==null&&Za(t.sides);case"holds":{let{field:i,value:o}=s;return i==="selected"?e.selected===o:i.startsWith("facts.")?n[i.slice(6)]===o:rs(e,i)===o}}}function En({ids:s},e,t){let[n,i]=[s.indexOf(e),s.indexOf(t)];return n<0||i<0?-1:n*s.length+i}var Za=([s,e])=>s.mask.every((t,n)=>t===e.mask[n]&&Math.abs(s.weights[n]-e.weights[n])<=Ja);var Qa=1e-6;function C(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+Qa/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var I=(s,e=4)=>C(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Ai=s=>Math.abs(s)<1e-6&&s!==0?s.toLocaleString("en",{maximumSignificantDigits:17}):String(s),He=(s,e=C)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",We=s=>`(${s.slice(0,3).map(e=>I(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function Y(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function it(s,e){let t=(o,a,r)=>{let l=[...o];return l.length>a?l.toSpliced(a-1-r,l.length-a+1,"\u2026").join(""):o},n=[e,e+2].flatMap(o=>[2,0,4,o-2].map(a=>s.map(r=>t(r,o,a)))),i=(o,a)=>o.indexOf(o[a])===o.lastIndexOf(o[a]);return s.map((o,a)=>(n.find(r=>i(r,a))??n[0])[a])}var Me=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,se=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?d("sub",{},d("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?d("var",{},t):t);var Pi=String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`,Ni=String.raw`${Pi}(?:[eE][+\-−–]?\d+)?`,On="[ \xA0\u202F]*",el=new RegExp(`^(?:(${Ni})(?:${On}/${On}(${Ni}))?|(${Pi})${On}%)$`),Li=/^[+\-−–]?[1-9]\d{0,2},\d{3}$/,tl=/^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/,Tn=s=>el.exec(s.trim())?.slice(1).filter(Boolean)??[],zi=s=>Tn(s).length>0,_i=s=>s.flatMap(Tn).some(e=>e.includes(",")&&!Li.test(e));function ot(s,{limit:e=1/0,decimalComma:t=!1}={}){let n=s.trim(),[i,o]=[Tn(n),[...n]],a=o.length<=20?n:`${o.slice(0,19).join("")}\u2026`;if(!n)return"the cell is empty";if(!i.length)return tl.test(n)?`\u201C${a}\u201D has marks between its thousands; leave them out`:`\u201C${a}\u201D is not a number`;let r=i.find(u=>Li.test(u));if(r&&!t){let u=[".",""].map(m=>r.replace(",",m)).join(" or ");return`\u201C${r}\u201D could mean ${u}; write one of those`}let l=n.endsWith("%")?"e-2":"",[c,h=1]=i.map(u=>Number(u.replace(/[−–]/g,"-").replace(",",".")+l));if(h===0)return`\u201C${a}\u201D divides by zero`;let p=c/h;return Number.isFinite(p)?Math.abs(p)>e?`${a} is beyond the limit of \xB1${e}`:p+0:`${a} is too large`}var sl=.005,ls="Close. Give two decimals or more.",Ot=(s,e)=>Math.abs(s-e)<=sl+1e-12,cs=(s,e)=>s===Number(s.toFixed(1))&&Math.abs(s-e)<=.05+1e-12;function Ri(s){let e=n=>n%2===.5?Math.floor(n):Math.round(n),t=[2,3,4].flatMap(n=>[s.map(i=>Number(C(i,n))),s.map(i=>e(i*10**n)/10**n)]);return[s,...t]}function qi(s,e,t){let n=s.slice(0,5e3).replace(/\s+/g," ").replace(/ ?(\/) ?| (%)/g,"$1$2");for(let i of[/[ ;()[\]]|(?<=[^\d\s+\-−–]),|,(?!\d)/,/[ ;()[\],]/]){let o=n.split(i).filter(Boolean);if(o.length!==e)continue;let a=_i(o),r=o.map(c=>ot(c,{decimalComma:a})),l=r.find(c=>typeof c=="string");return l?`${l}.`:r.map(Number)}return t}var fe=(s,e)=>({...s,...e,example:""}),ne=(s,e)=>s.nodes.findIndex(t=>t.id===e),B=(s,e)=>s.nodes[ne(s,e)]?.name??"",Ci=(s,e,t)=>([n,i])=>n===e&&i===t||!s.directed&&n===t&&i===e,we=(s,e,t)=>s.edges.some(Ci(s,e,t)),Se=(s,e,t)=>[e,t].map(n=>Me(B(s,n))).join(s.directed?" \u2192 ":" \u2013 "),ds=(s,e,t)=>we(s,e,t)?s:fe(s,{edges:[...s.edges,[e,t]]});function Ii(s,e,t){let n=Ci(s,e,t);return fe(s,{edges:s.edges.filter(i=>!n(i))})}function Di(s,e,t){let{nodes:n,scores:i,values:o}=s,a=Math.max(-1,...n.map(p=>p.id))+1,r=[(a%8+1)%3,Math.floor((a%8+1)/3)],l=a;for(;n.some(p=>p.name===String(l));)l+=1;let[c,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((m,f)=>Bi(t,a,u)[f]??0)]:p);return fe(s,{queries:c,keys:h,nodes:[...n,{id:a,name:String(l),...e,features:[]}],scores:[...i.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...o,(o[0]??r).map((p,u)=>r[u%2])]})}function Fi(s,e){let t=ne(s,e);return fe(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var ji=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),An=(s,e,t)=>({...s,nodes:ji(s,e,t)}),Hi=(s,e,t)=>fe(s,{nodes:ji(s,e,{name:t})});function hs(s,e,t,n,i){let o=s[e];return o[t][n]===i?s:fe(s,{[e]:o.with(t,o[t].with(n,i))})}var Wi=(s,e,t,n)=>fe(s,{[e]:s[e].with(t,n)});function Bi(s,e,t){let n=Math.floor(e/s.length),i=[5,8+n].map(o=>(n*o+6)%13-6);return s[e%s.length][t].map((o,a)=>(20*o+i[a])/20)}function ps(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(i=>s.nodes.map(({id:o})=>Bi(e,o,i)));return{...s,queries:t,keys:n}}function Ui(s,e){let t=s.nodes.map(i=>i.id),n=t.flatMap((i,o)=>t.slice(0,o).map(a=>[a,i]));return{...s,edges:n,directed:e}}function Vi(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:fe(s,{edges:e})}function Gi(s){let e=s.edges.flatMap(([n,i])=>[[n,i],[i,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return fe(s,{directed:!s.directed,edges:s.directed?t.filter(([n,i])=>n<=i):t})}var Ki=s=>fe(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],parameters:{},reading_order:!1});var rt=s=>String.fromCharCode(65+s),Tt=({question:s,staging:e,then:t,thenPanels:n})=>s!==null&&(s.kind!=="open"||s.explanation.length>0)||!!(e.hidden||n)||t!==null;function Yi(s,e,t){let n={tried:!0,advice:s.hint};return s.kind==="number"?nl(s,e):s.kind==="choice"?e?e===rt(s.right)?null:n:us("Choose one first."):s.kind!=="cell"?null:t?s.cells.some(([o,a])=>o===t.receiver&&a===t.sender)?null:n:us("Pick a cell in a heatmap first.")}function Ji(s,e){if(s.kind==="choice")return rt(s.right);if(s.kind==="number")return I(s.accepted[0]);if(s.kind!=="cell")return null;let t=s.cells.map(([n,i])=>Nn(e,{receiver:n,sender:i}));return t.length>3?`${t[0]}, among others`:t.join(", or ")}var Nn=(s,{receiver:e,sender:t})=>`row ${B(s,e)}, column ${B(s,t??e)}`,us=s=>({tried:!1,advice:[s]});function nl({accepted:s,slips:e,hint:t},n){if(!n.trim())return us("Type one number, such as 0.25, 0,25 or 1/4.");let i=ot(n);if(typeof i=="string")return us(`${i}.`);if(s.some(r=>Ot(i,r)))return null;let o=e.find(({value:r})=>Ot(i,r)),a=s.some(r=>cs(i,r))?[ls]:t;return{tried:!0,advice:o?.hint??a}}var Be=class{phase="asking";given="";fault=null;helped=!1;reached=!1;controlsOpen=!1;#e=null;constructor(e,t){this.board=e,this.step=t,this.frames=is(t.frames),this.goal=t.question?.kind==="goal"?t.question:null,this.first=this.frames[0].scene,this.then=t.then===null?null:this.frames[t.then].scene}get asking(){return this.phase==="asking"&&Tt(this.step)}get explained(){return this.goal?this.reached||this.phase==="shown"&&!this.then:!this.asking}get showsSolution(){return this.phase==="shown"&&De(this.board.scene,this.then??this.first)}get score(){let{scene:e,allNumbers:t}=this.board.display;return this.goal?.least?as(this.goal.least,e,t):null}get#t(){let{staging:e,thenPanels:t}=this.step,n=this.goal?e.hidden:null,i=this.asking?{...e,silent:!this.goal}:{...e,hidden:n,panels:t??e.panels};return this.controlsOpen?{...i,controls:null,panels:null}:i}open(e=this.first){this.board.open(e,this.frames,this.#t)}canTakeOver({step:e,first:t,then:n,phase:i}){let o=i==="asking"||_([e.question,n],[this.step.question,this.then]);return e.key===this.step.key&&_(t,this.first)&&o}takeOver({phase:e,given:t,fault:n,helped:i,controlsOpen:o}){Object.assign(this,{phase:e,given:t,fault:n,helped:i,controlsOpen:o}),this.board.display.frames=this.frames,this.board.stage(this.#t)}check(){!this.step.question||!this.asking||(this.fault=Yi(this.step.question,this.given,this.board.picked),this.helped||=!!this.fault?.tried,this.fault||this.answer("right"))}hint(){this.fault={tried:!1,advice:this.step.question?.hint??[]},this.helped=!0}answer(e){let{board:t,then:n}=this;if([this.phase,this.fault]=[e,null],n&&!this.goal)return this.open(n);n?t.change(n):this.returnToSubject(),t.stage(this.#t)}hideAnswer(){[this.phase,this.given,this.reached]=["asking","",!1],this.then||this.goal?this.open():this.board.stage(this.#t)}returnToSubject(){let{about:e}=this.step;e!==null&&e!==this.board.scene.selected&&this.board.select(e)}toggleControls(){this.controlsOpen=!this.controlsOpen,this.board.stage(this.#t)}follow(){let{display:e,scene:t,picked:n}=this.board;if(this.step.question?.kind==="cell"&&!_(n,this.#e)&&([this.fault,this.#e]=[null,n]),!this.goal)return;let o=e.waiting?null:e.allNumbers,a=e.current?e.page.facts:{};this.reached=Ti(this.goal.conditions,e.scene,o,a),this.reached&&(this.fault=null,this.phase==="asking"&&(this.phase="right",e.staging=this.#t,e.follow(t)))}};var Xi={width:700,height:500};function ms(){let{width:s,height:e}=window===top?{width:innerWidth,height:innerHeight}:screen;return s>=Xi.width&&e>=Xi.height}var Pn=()=>document.fullscreenEnabled&&!document.fullscreenElement;function $e(){Pn()&&document.documentElement.requestFullscreen().catch(()=>{})}function Ue(){document.fullscreenElement&&document.exitFullscreen()}var Zi=(s,e)=>e>0?et(s):tt(s);function Ln({scene:s,page:e},t){return s.quiz.on&&(e.source!==null||he(s.quiz))&&!_(Zi(s,t).quiz,s.quiz)}function Qi(s,e){let t=s.panels.picture();for(;Ln(s,e);)if(s.change(Zi(s.scene,e)),s.panels.picture()!==t)return!0;return!1}var il=9;function eo(s){let{board:e,deck:t,attempt:n,lecturing:i}=s,[o,a]=[s.move(-1),s.move(1)],r=i?"slide":"step",l=o==="quiz"||o==="answer"?"Hide":`Previous ${r}`,c={quiz:"Reveal",answer:"Answer",step:`Next ${r}`,onward:s.onward[0]?.label,none:"The end"},h=e.presenting||i&&t.home&&e.host.go;return[O("back","\u2190",{"aria-label":l,title:l,disabled:o==="none"}),!i&&t.steps.length<=il?ol(s):rl(s),O("next",c[a],{class:W({primary:i||n.explained}),disabled:a==="none"}),d("div.tools",{},i&&[O("reset","Reset"),O("controls","Controls",{"aria-pressed":String(n.controlsOpen)})],!e.presenting&&ms()&&O("project","Project"),h&&O("stop","Stop"),e.presenting&&Pn()&&O("full","Full screen"))]}var ol=s=>d("div.numbers",{role:"group","aria-label":"Steps"},s.deck.steps.map((e,t)=>{let n=s.isFinished(e);return O("jump",String(t+1),{"data-step":t,class:W({finished:n}),"aria-label":`Step ${t+1}${n?", done":""}`,"aria-current":t===s.at&&"step"})}));function rl(s){let{steps:e,title:t}=s.deck;return d("select",{"aria-label":s.lecturing?"Slide":"Step"},e.map((n,i)=>{let o=s.isFinished(n)&&!s.lecturing?" \u2713":"";return d("option",{},`${i+1}/${e.length} \xB7 ${n.title||t}${o}`)}))}var to={ms:450,px:24};function so(s,e){let t=null;function n(i){if(i.type==="click"&&i.detail===0)return;let o=i.target.closest("button"),a=o?.textContent??"",r=i.detail>1||matchMedia("(pointer: coarse)").matches;t&&al(i,t.press)&&(r||a!==t.label)?(i.preventDefault(),i.stopPropagation()):i.type==="click"&&(t=e.some(l=>l.contains(o))?{press:i,label:a}:null)}for(let i of["pointerdown","mousedown","click","dblclick"])s.addEventListener(i,n,{capture:!0})}var al=(s,e)=>s.timeStamp-e.timeStamp<to.ms&&Math.hypot(s.clientX-e.clientX,s.clientY-e.clientY)<to.px;var pe=s=>s.length>0&&d("div.prose",{},s);function no(s){let{attempt:e,board:t}=s,{question:n,about:i}=e.step,o=e.explained&&!t.presenting?ul(s):[];return!n&&i===null&&!o.length?null:[d("form",{"aria-labelledby":"prompt"},d("div.prompt",{id:"prompt"},n&&pe(n.prompt)),n?.kind==="choice"&&ll(e,n),d("div.answer",{},!e.explained&&cl(s))),d("p.subject",{role:"status"},dl(e)),d("div.outcome",{},hl(e),t.presenting&&n&&!e.explained&&d("div.held",{},io(e,n,"shown"))),d("p.score",{},pl(s)),d("div.links",{},o)]}var ll=({asking:s,given:e},{options:t,right:n})=>d("div.options",{role:"radiogroup","aria-labelledby":"prompt",class:!s&&"answered"},t.map((i,o)=>d("label",{class:W({right:!s&&o===n})},d("input",{type:"radio",name:"option",value:rt(o),checked:e===rt(o),disabled:!s}),d("b.letter",{},rt(o)),pe(i))));function cl({attempt:s,board:e,lecturing:t}){let{question:n}=s.step;if(!n)return null;if(n.kind==="open")return!t&&O("show","Show the answer",{class:"primary"});let i=n.hint.length>0,o=!t&&(!s.goal||s.then);return[n.kind==="number"&&d("input",{type:"text",value:s.given,"aria-labelledby":"prompt",autocomplete:"off",maxlength:40}),!s.goal&&d("button.primary",{"data-action":"check"},"Check"),i&&O("hint","A hint",{class:"quiet"}),o&&(s.helped||!i)&&O("show","Show me",{class:"quiet"}),n.kind==="cell"&&d("span.cell-name",{},e.picked&&`Picked: ${Nn(e.drawing,e.picked)}`)]}function dl({step:{about:s},board:{scene:e,drawing:t}}){return s===null||e.selected===null||s===e.selected||!t.nodes.some(({id:n})=>n===s)?null:[`The picture is now about ${B(t,e.selected)}. `,O("subject",`Go back to ${B(t,s)}`)]}function hl(s){let{fault:e,explained:t,phase:n,step:i}=s,o=t&&(s.goal?!s.showsSolution:n==="right");return d("div.verdict",{role:"status",tabindex:-1,class:W({right:o,wrong:e?.tried})},e&&d("div",{},e.tried&&oo("Not yet."),pe(e.advice)),t&&i.question&&io(s,i.question,o?"right":"shown"))}function io({goal:s,first:e,then:t},n,i){let o=Ji(n,e.drawing),a=s&&t?"Here is one way.":o&&`The answer: ${o}.`,r=i==="shown"?a:s?"Done.":"Right.";return!r&&!n.explanation.length?null:d("div",{},r&&oo(r),pe(n.explanation))}var oo=s=>[d("b.lead",{},s)," "];function pl({attempt:{goal:s,score:e,step:t},progress:n,deck:i}){if(e===null||Number.isNaN(e))return null;let o=n?.best(i.name,t.key)??null;return[`${s?.least?.of==="edges"?"Edges":"Now"}: ${I(e)}.`,o!==null&&` Your best: ${I(o)}.`]}function ul({onward:s,board:e,deck:t}){let n=s.map(({label:l},c)=>O("link",l,{class:"quiet","data-link":c})),i=e.host.go&&(e.host.explores?.(e.scene)??!0),o=t.lesson&&i&&e.page.panels?.length!==0,a=e.scene.page==="explore"?"Open in Explore":"Open with all its controls",r=o&&!s.some(l=>l.takes_scene);return[...n.slice(1),...r?[O("explore",a,{class:"quiet"})]:[]]}var ml={complete:"graphs",keys:"geometry",values:"geometry"},fs=class{#e=X();#t=X();#s=!1;constructor(e,t,n){this.board=e,this.parts=t,this.deck=n,this.progress=n.lesson?new Qe(e.host.storage):null,this.occasion=JSON.stringify([n.start,n.projected,this.progress?.round]),this.place=new te(e.host.storage,{name:`gatviz.place.1.${n.name}`,area:"tab",empty:null,read:i=>JSON.parse(i),older:i=>this.progress?.formerPlace(n,this.occasion,i)??null}),this.projected=n.projected,this.attempt=new Be(e,n.steps[0]),this.#n()}get at(){return this.#l(this.attempt.step.key)}get onLastStep(){return this.at===this.deck.steps.length-1}get lecturing(){return this.board.presenting||!this.deck.lesson}get onward(){return this.onLastStep&&this.board.host.go&&!this.board.presenting?this.deck.onward:[]}isFinished({key:e}){return!!this.progress?.has(this.deck.name,e)}start(){let{board:e,deck:t}=this,n=this.place.value,i=n?.occasion===this.occasion?n:null,o=t.steps.findIndex(c=>!this.isFinished(c)),a=[this.#l(i?.key),this.#l(t.start),o],r=t.steps[a.find(c=>c>=0)??0],l=e.resumed&&i?.version===r.version;this.attempt=new Be(e,r),l&&([this.attempt.phase,this.attempt.given]=[i.phase,i.given]),this.projected=i?.projected??t.projected,this.attempt.open(l?e.scene:void 0),this.#d(),e.presenting&&navigator.userActivation?.isActive&&$e()}receive(e){let{at:t,attempt:n}=this;this.deck=e;let i=e.steps[this.at]??e.steps[Math.min(t,e.steps.length-1)];if(i.version===n.step.version)return;let o=new Be(this.board,i);o.canTakeOver(n)?(this.attempt=o).takeOver(n):this.#a(i)}move(e){let{attempt:t,lecturing:n}=this,i=n&&Ln(this.board,e),o=n&&Tt(t.step)&&t.asking===e>0;return i&&(e>0||!o)?"quiz":o?"answer":this.at+e in this.deck.steps?"step":e>0&&this.onward.length?"onward":"none"}go(e){this.#i(()=>{let{attempt:t}=this;if(this.move(e)==="quiz"&&Qi(this.board,e))return;let n=this.move(e);if(n==="answer")return e>0?t.answer("shown"):t.hideAnswer();e>0&&!Tt(t.step)&&this.#r(),n==="step"&&this.#a(this.deck.steps[this.at+e]),n==="onward"&&this.#h(this.onward[0])})}stop(){let{home:e,lesson:t}=this.deck;Ue(),!t&&e&&this.board.host.go?this.#h(e):this.#i(()=>this.#c(!1))}judge(){let{attempt:e,progress:t,deck:n}=this;if(e.follow(),!t||!e.reached||e.showsSolution)return;let[{score:i},{key:o}]=[e,e.step];i!==null&&t.record(n.name,o,i)}draw(){let{board:e,parts:t,attempt:n,deck:i,occasion:o,projected:a}=this,{step:r,phase:l,given:c,explained:h,fault:p,controlsOpen:u}=n;if(e.dragging)return;l!=="asking"&&this.#r(),this.#s||this.place.replace({occasion:o,key:r.key,version:r.version,phase:l,given:c,projected:a}),this.#e([r,i.title,u],()=>{e.root.classList.toggle("controls-open",u),M(t.words,d("h2",{tabindex:-1},r.title||i.title),pe(r.text))}),M(t.task,no(this)),M(t.steps,eo(this));let m=t.steps.querySelector("select");m&&m.selectedIndex!==this.at&&(m.selectedIndex=this.at),this.#t([h,p],()=>{let f=t.task.querySelector(".verdict:not(:empty)");f&&queueMicrotask(()=>f.scrollIntoView({block:"nearest"}))})}#n(){let{board:e,parts:t}=this,{root:n,signal:i}=e,o=l=>()=>this.#i(l),a={back:()=>this.go(-1),next:()=>this.go(1),stop:()=>this.stop(),full:$e,explore:()=>this.#p(),project:o(()=>this.#c(!0)),reset:o(()=>this.#a(this.attempt.step)),controls:o(()=>this.attempt.toggleControls()),hint:o(()=>this.attempt.hint()),show:o(()=>this.attempt.answer("shown")),subject:o(()=>this.attempt.returnToSubject())},r=l=>this.#i(()=>this.#a(this.deck.steps[l]));for(let l of[t.task,t.steps])K(l,a),l.addEventListener("click",({target:c})=>{let{step:h,link:p}=c.dataset;h&&r(Number(h)),p&&this.#h(this.onward[Number(p)])});t.steps.addEventListener("change",({target:l})=>{r(l.selectedIndex),e.presenting&&this.#o(".words h2")}),t.task.addEventListener("input",({target:l})=>{this.attempt.given=l.value,this.attempt.fault=null,this.draw()}),t.task.addEventListener("submit",l=>{l.preventDefault(),this.#i(()=>this.attempt.check())}),n.addEventListener("click",({detail:l})=>{let c=n.querySelector(":is([type=range], [type=radio], [role=application]):focus");e.presenting&&l&&c&&this.#o(".words h2")}),so(n,[t.task,t.steps]),addEventListener("resize",()=>this.#d(),{signal:i}),document.addEventListener("fullscreenchange",()=>this.draw(),{signal:i}),i.addEventListener("abort",Ue)}#i(e){let t=this.board.root.querySelector(":focus"),[n,{step:i}]=[t?.getAttribute("data-action"),this.attempt];if(this.board.dragging||(this.#s=!1,e(),this.#s))return;this.draw();let o=t?.matches(":focus:not(:disabled)");if(!t||o&&t.getAttribute("data-action")===n)return;let a=i===this.attempt.step&&this.parts.task.querySelector(".verdict > *");this.#o(a?".task .verdict":".words h2")}#o(e){E(this.board.root,e).focus({preventScroll:!0})}#a(e){let{board:t,deck:n,parts:i}=this;this.attempt=new Be(t,e),this.attempt.open(),t.notes.say(`Step ${this.at+1} of ${n.steps.length}. ${i.words.innerText}`);for(let o of[t.root,i.words,i.task])o.scrollTop=0;t.presenting||i.words.scrollIntoView()}#l(e){return this.deck.steps.findIndex(t=>t.key===e)}#r(){let{step:e}=this.attempt;this.isFinished(e)||this.progress?.finish(this.deck.name,e.key)}#c(e){this.projected=e,this.attempt.controlsOpen&&this.attempt.toggleControls(),this.#d(),this.board.presenting&&$e()}#d(){let e=this.projected&&ms()?"present":"step";e!==this.board.mode&&this.board.setMode(e)}#h(e){this.#s=!0,this.place.replace(null),this.board.host.go?.(e,e.takes_scene?this.#u:void 0)}#p(){let e=this.#u;this.board.host.go?.({label:"",page:e.page,query:{},takes_scene:!0},e)}get#u(){let{scene:e,display:t}=this.board,n=t.panels.map(i=>ml[i]).find(Boolean)??"matrix";return{...e,view:{...e.view,picture:n}}}};var ro=[-3,11];function gs(s,{edges:e,directed:t},n){let[i,o]=[s.length,new Map(s.map((r,l)=>[r,l]))],a=new Uint8Array(i*i);for(let[r,l]of e){let[c,h]=[o.get(r),o.get(l)];h===void 0||c===void 0||(a[h*i+c]=1,t||(a[c*i+h]=1))}if(n)for(let r=0;r<i;r++)a[r*i+r]=1;return a}function ao(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function lo(s,e,t){let n=t?Math.sqrt(e[0].length):1,i=s.map(o=>e.map(a=>o.reduce((r,l,c)=>r+l/n*a[c],0)));return Float64Array.from(i.flat())}var zn=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function co(s,e,t,n){let i=s.map((o,a)=>o-(t*e[a]||0));return{scores:i,mask:zn(n,i)}}function ho(s,e,t){let n=e.length,i=new Float64Array(n*n),o=e.map((a,r)=>{let[l,c]=[ie(s,r,n),ie(t,r,n)],{exps:h,sum:p}=mo(l,c,uo(l,c)),u=e[0].map(()=>0);for(let m=0;m<n;m++){if(!c[m])continue;let f=i[r*n+m]=h[m]/p;for(let g=0;g<u.length;g++)u[g]+=f*e[m][g]}return u});return{weights:i,outputs:o}}function po(s,e){let t=uo(s,e),n=Number.isFinite(t)&&(t<ro[0]||t>ro[1])?t:0;return{shift:n,...mo(s,e,n)}}var ie=(s,e,t)=>s.subarray(e*t,(e+1)*t);function uo(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function mo(s,e,t){let n=new Float64Array(s.length),i=0;for(let o=0;o<s.length;o++)e[o]&&(i+=n[o]=Math.exp(s[o]-t));return{exps:n,sum:i}}var fl=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function at(s,{top:e,gamma:t}){let[n,i,o]=[s.zero,s.positive,s.negative].map(fl),a=xe(n)?[52,52,56]:[228,228,228];return r=>{if(Number.isNaN(r))return a;let l=Math.min(1,Math.abs(r)/e)**t,c=r<0?o:i;return n.map((h,p)=>h+(c[p]-h)*l)}}function xe(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,i]=e.map(o=>((o/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*i<.179}function ws(s,e,t,n){let i=new ImageData(e,t);for(let o=0;o<e*t;o++){let a=n(o);a&&(i.data.set(a,4*o),i.data[4*o+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(i,0,0)}function fo(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var At=s=>({top:Math.max(.01,fo(s)),gamma:1,signed:!0});function xs(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(fo(s)*100)/100||1,[n,i]=[1/e/t,.22],o=n<i?Math.log(i)/Math.log(n):1;return{top:t,gamma:o,signed:!1}}function go({nodes:s,scores:e,queries:t,keys:n,values:i},{mode:o,scaled:a}){let r=s.map(c=>c.id);if(o==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:a};return{kind:o,ids:r,sides:[{scores:lo(t,n,a),values:i,scoring:c}]}}let l=new Float64Array(s.length**2);return e.forEach((c,h)=>l.set(c,h*s.length)),{kind:o,ids:r,sides:[{scores:l,values:i,scoring:{rule:"typed"}}]}}var Ee=s=>new Float64Array(wo(s).buffer);function wo(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function xo({drawing:s,settings:e,view:{stage:t},quiz:n,controls:i},o,a){let r=s.nodes.filter(x=>o.ids.includes(x.id));if(!r.length)return null;let[l,c]=[r.map(x=>x.id),r.length],h=o.kind==="typed"?F.scores:F.inputs,p=l.map(x=>Math.max(h,$t(n,x))),u=[gs(l,s,e.self_loops),ao(c,e.causal)],m=gl(o,l),f=u.map((x,v)=>{let{values:k,scoring:b,...S}=m[v]??m[0],T=v===0&&a&&Float64Array.from(wo(a.penalty),D=>D===255?1/0:D),y=Number(i[a?.control??""]),{scores:$,mask:A}=a&&T&&T.length===c*c?co(S.scores,T,y<a.endless?y:1/0,u[1]):{scores:S.scores,mask:zn(x,S.scores)};return wl({scores:$,values:k,scoring:b,mask:A,...ho($,k,A)},p)}),g=f.map((x,v)=>({...x,...xl(t,x,f[1-v],p)})),w=g.map(x=>x.cells);return{ids:l,names:r.map(x=>x.name),stage:t,source:o.kind,typed:o.kind==="typed"||o.kind==="vectors",shared:m.length===1,sides:g,revealed:p,scale:t==="weights"?xs(w,c):At(w),outputTop:At(g.flatMap(x=>x.beside.map(v=>v??[]))).top}}function yo({sides:s,ids:e,revealed:t},n){return s.map(i=>{let[o,a]=[i.scores,i.weights].map(h=>ie(h,n,e.length)),{shift:r,exps:l,sum:c}=po(o,ie(i.mask,n,e.length));return{scores:[...o],...t[n]>=F.exp?{shift:r,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=F.weights?a.reduce((h,p)=>h+p):null,output:i.outputs[n]}})}function gl(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(o=>s.ids.indexOf(o)),s.ids.length],i=o=>Object.assign({},o,...Object.entries(o).map(([a,r])=>Array.isArray(r)&&{[a]:t.map(l=>r[l])}));return s.sides.map(({scores:o,values:a,scoring:r})=>({scoring:i(r),scores:Float64Array.from(t.flatMap(l=>t.map(c=>o[l*n+c]))),values:t.map(l=>a[l])}))}function wl(s,e){return e.includes(F.inputs)&&(s.scores=s.scores.slice()),e.forEach((t,n)=>{t<F.scores&&ie(s.scores,n,e.length).fill(NaN),t<F.mask&&ie(s.mask,n,e.length).fill(1),t<F.weights&&ie(s.weights,n,e.length).fill(NaN),t<F.output&&(s.outputs[n]=null)}),s}function xl(s,e,t,n){if(s==="difference")return{cells:e.weights.map((a,r)=>a-t.weights[r]),beside:e.outputs.map((a,r)=>a&&a.map((l,c)=>l-(t.outputs[r]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let i=a=>n[Math.floor(a/n.length)]<F.mask;return{cells:e.scores.map((a,r)=>i(r)?NaN:e.mask[r]?a:0),beside:e.outputs}}var yl=/^(graph|complete|heatmap[s01]|keys|values|worked)$/,vl=s=>s.flatMap(e=>[e,..."items"in e?e.items:[]]);function vo(s,e){if(!e)return s;let t={...s.figures,...e.figures},n=r=>r in t||s.panels?.includes(r)||s.source&&yl.test(r),i=e.panels?.filter(n),o=i?.length||e.panels?.length===0,a=vl(s.controls);return{...s,panels:o&&i?i:s.panels,edits:e.edits??s.edits,controls:e.controls?.flatMap(r=>a.find(l=>"label"in l&&l.label===r)??[])??s.controls,titles:e.titles??s.titles,headings:{...s.headings,...e.headings},figures:t,conclusion:e.silent?"":s.conclusion}}var bl={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},kl=4,lt=({drawing:s,settings:e,view:t,controls:n},{source:i})=>[{...n,[i?.bias?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],bo=({drawing:s,settings:e})=>[s.edges,s.directed,e.self_loops];function Ml(s,e){let t=s.length/e;return Array.from({length:e},(n,i)=>[...s.subarray(i*t,(i+1)*t)])}var ys=class{numbers=null;waiting=!1;confirmed=!1;answeredInAdvance=!1;staging=null;frames=[];#e=null;#t;#s=null;#n=new Map;#i=[];#o=()=>null;#a=null;#l;#r;constructor({page:e,results:t,constants:n,edited:i},o){this.#l=n.startingVectors,this.#r=i,this.#t={scene:null,page:e,results:t},this.page=e,this.results=t,this.scene=o}get current(){return he(this.scene.quiz)&&this.page.figures.sought?!0:this.confirmed&&!this.page.pending&&this.#s?.selected===this.scene.selected}get panels(){let{quiz:e,view:t}=this.scene,n=this.page.panels??bl[t.picture];return he(e)&&!e.revealed_stages?n.filter(o=>o!=="conclusion"):n}get sides(){let e=this.#t.page.panels?"both":this.scene.view.sides;return{both:[0,1],gat:[0],transformer:[1]}[this.page.only_side??e]}get allNumbers(){return this.scene.quiz.on?this.#o({...this.scene.quiz,on:!1}):this.numbers}get holding(){let e=this.#e?.results.sourceKey??null;return e!==null&&this.#n.has(e)?e:null}open(e){[this.frames,this.#e]=[e,null],[this.numbers,this.#i]=[null,[]],this.#c(e[0])}receive(e){this.#c(this.#e=Si(this.#t,e))}#c(e){(e!==this.#t||this.#a!==this.staging)&&(this.page=vo(e.page,this.#a=this.staging)),[this.#t,this.results]=[e,e.results],this.#s=e.scene&&Ie(e.scene,e.page);let{sourceKey:t,source:n}=e.results;if(t===null||!n||this.#n.has(t))return;let i=n.sides.map(({scores:r,values:l,scoring:c})=>({scores:Ee(r),values:Ml(Ee(l),n.ids.length),scoring:c})),o=e.page.source?.given?"given":"random",a=[...this.#n].slice(1-kl);this.#n=new Map([...a,[t,{kind:o,ids:n.ids,sides:i}]])}#d(e){let t=this.frames.find(i=>Mi(i,e));if(this.answeredInAdvance=!!t,!this.frames.length)return this.#t;if(this.#e&&os(this.#e,e)&&!t)return this.#e;let n=({scene:i,page:o})=>i&&_(lt(Ie(i,o),o),lt(Ie(e,o),o));return t??this.frames.find(i=>os(i,e))??[this.#t,...this.frames].find(n)??this.#t}follow(e){this.#c(this.#d(e));let t=this.staging?.hidden??e.quiz,n=this.scene={...Ie(e,this.page),quiz:t},{drawing:i,settings:o,view:a}=n;this.confirmed=this.#s!==null&&De(this.#s,n),this.#r&&(this.page={...this.page,note:this.confirmed?this.#t.page.note:this.#r});let{given:r=!1,follows_edges:l=!1,bias:c=null}=this.page.source??{},h=!r&&o.mode!=="random",p=h?null:this.#h(),u=this.page.source!==null&&i.nodes.length>0,m=!h&&i.nodes.some(({id:x})=>!p?.ids.includes(x)),f=!(this.#s&&_(bo(this.#s),bo(n)));if(this.waiting=u&&m||l&&f||this.page.pending,u||([this.numbers,this.#i,this.#o]=[null,[],()=>null]),!u||!(h||p))return;let g=[p,c,ns(n),a.stage,t];if(g[0]===this.#i[0]&&_(g,this.#i))return;this.#i=g;let w=p??go(ps(i,this.#l),o);this.#o=x=>xo({...n,quiz:x},w,c),this.numbers=this.#o(t)}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",i=this.#s&&_(lt(this.#s,this.page),lt(this.scene,this.page)),[o,a]=[0,1].map(l=>i?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...o},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...a}].map((l,c)=>{let h=this.page.headings[`heatmap${c}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([i,o])=>n[i]===o)?e:null}isHidden(e){return $t(this.scene.quiz,e)<F.output}sentence(e){return!this.confirmed||this.staging?.silent||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,i=e?.receiver===t&&e.sender===n.sender,o=$t(this.scene.quiz,t??-1)<F.scores;return n.score_open&&i&&!o&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Ee(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},i)=>{let o=1e-12*Math.max(1,...n.flat().map(Math.abs)),a=r=>(i*t.length+r)*n[0].length;return t.every((r,l)=>!r||r.every((c,h)=>Math.abs(c-e[a(l)+h])<=o))})}#h(){let[e,t]=[this.#s,this.#n.get(this.results.sourceKey??"")];if(!e||!t||!_(lt(e,this.page),lt(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(o=>[o.id,o.features??[]])),i=({id:o,features:a=[]})=>!_(a,n.get(o)??a);return this.scene.drawing.nodes.some(i)?null:t}};var ko=new Map(Object.entries({worked:16.8,conclusion:3,flow:9.6})),Sl=new Map(Object.entries({step:2,notice:2,positioned:1.5,predictions:.5,changed:.5,conditions:.5,equations:.5})),Mo=["conclusion","worked","notice","source","conditions","equations"],$l=new Map(Object.entries({flow:560,learning:620,accuracy:620,positioned:620,changed:400})),ce=s=>!ko.has(s),Ve=s=>s.startsWith("heatmap"),ye=s=>s.reduce((e,t)=>e+t,0),Nt=(s,e,t)=>Math.round(Math.max(s,Math.min(e,t)));function So(s,e){let t=e.height!==null&&(s.mode==="step"||s.mode==="present"),n=e.width<700?Ol:El,i=(t?Tl:n)(s,e),o=new Map;return i.rows.forEach((a,r)=>{let l=1;_n(a,s,e).forEach((c,h)=>{let p=i.rows.findIndex(u=>u.includes(a[h]));o.set(a[h],`${p+1} / ${l} / ${r+2} / ${l+=c}`)})}),{...i,areas:o}}function _n(s,{mode:e,nodes:t,arithmetic:n,vectors:i},{width:o,em:a}){let r=n?i?52:42:32,l=Math.max(12/2,Math.ceil(12*r*a/o));if(s.length===2&&s[1]==="worked")return[12-l,l];let c=e==="present"&&t>12&&s.some(Ve)?2:1,h=s.map(u=>u==="graph"?c:Sl.get(u)??1),p=u=>Math.round(12*ye(h.slice(0,u))/ye(h));return s.map((u,m)=>p(m+1)-p(m))}function El({mode:s,panels:e,nodes:t},{width:n,height:i,em:o}){let a=[];for(let v of e){let k=a.at(-1);k&&k.length<3&&ce(v)&&ce(k[0])?k.push(v):a.push([v])}let[r=[],...l]=a,c=l[0]?.[0]==="worked",h=n<880;r.length===3&&c&&t>40?a=[r.slice(1),[r[0]],...l]:r.length===3&&h?a=[[r[0]],r.slice(1),...l]:r[0]==="flow"&&h&&l[0]?.length===2&&(a=[[l[0][1]],[l[0][0],"flow"],...l.slice(1)]);let[p,u]=[a.findIndex(v=>ce(v[0])),i??41*o],m=[a[p-1],a[p+1]].map(v=>ko.get(v?.[0])??0),f=u-o*ye(m)-8,g=a.findIndex((v,k)=>k>p&&!ce(v[0])),w=Nt(300,f,640);g>0&&g<a.length-1?w=Nt(300,f/2,640):a.length>2&&ce(a[1][0])&&p===0&&(w=Nt(300,f/2,440)),c&&t>8&&(w=Nt(440,.35*n,640)),c&&t>40&&(w=Nt(300,.48*n,i??1/0)),s==="paper"&&(w=t>8?1.3*330:330);let x=a.map(v=>{if(v.includes("flow"))return v.length>1?"560px":"9.2em";if(v.length===1&&v[0]==="counts")return"23em";if(v.every(b=>Mo.includes(b)))return"auto";let k=v.some(Ve)&&!c&&t>4?380:0;return`minmax(${Math.max(k,w)}px, auto)`});return{rows:a,heights:x,picture:w}}function Ol({panels:s,nodes:e,sentence:t},{width:n}){function i(r){return r==="step"?-1:r==="predictions"||r==="heads"?.5:r==="flow"||Ve(r)&&s.includes("worked")||r==="worked"&&s.includes("conclusion")||r==="graph"&&s.includes("keys")?1:0}function o(r){return Ve(r)?Math.min(.75*n,400)+100:Mo.includes(r)?0:r==="predictions"||e<=8&&["keys","values"].includes(r)?235:$l.get(r)??(t&&e<=16?260:e<=8?290:400)}let a=s.toSorted((r,l)=>i(r)-i(l));return{picture:e<=4?300:390,rows:a.map(r=>[r]),heights:a.map(r=>`minmax(${Math.round(o(r))}px, auto)`)}}function Tl(s,e){let{mode:t,panels:n,nodes:i,sentence:o,arithmetic:a}=s,[r,l]=[e.height??0,e.em],c=n.filter(ce),h=t==="present"&&!a&&i>4&&c.length>1,p=a&&e.width<39*l?2.6:1,u=1.5*l*(p*Math.min(i,16)+(a?6.5:3.5)),m=y=>y==="worked"&&!h?Math.min(u,.62*r):l*(y==="flow"?9.2:3.4),f=y=>y==="graph"&&i<=5&&!n.includes("complete")?.7:1;function g(y){return y==="graph"&&o?2.6:Ve(y)&&i<=4?1.6:y==="positioned"?1.9:1.25}function w(y){let $=y.map(q=>Math.max(0,...q.filter(ce).map(f))),A=y.map(q=>ye(q.filter(z=>!ce(z)).map(m))),D=(q,z)=>(r-8*(y.length-1)-ye(z.map(re=>A[re])))*$[q]/(ye($)-ye(z.map(re=>$[re]))),N=[...y.keys()].filter(q=>!$[q]||A[q]>D(q,[])),R=y.map((q,z)=>N.includes(z)?A[z]:D(z,N)),P=c.map(q=>{let z=y.find(Jt=>Jt.includes(q))??[],oe=_n(z,s,e)[z.indexOf(q)]*e.width/12,re=ye(R.filter((Jt,Mt)=>y[Mt].includes(q)))-3*l;return((q==="graph"&&i>12?2:f(q))/Math.max(1,Math.min((oe-l)/g(q),re)))**2}),L=y.map((q,z)=>$[z]?`minmax(${Math.round(A[z])}px, ${10*$[z]}fr)`:q[0]==="flow"?"minmax(9.2em, 1fr)":c.length?`fit-content(${100*.62}%)`:"minmax(0, auto)");return{rows:y,heights:L,brief:h,cost:ye(P)}}let x=y=>y.length===1||(y.length===2&&y[1]==="worked"?!h&&ce(y[0])&&!Ve(y[0])&&_n(y,s,e)[0]>=3:y.length<=3&&y.every(ce)&&Al(y,c)),v=n.filter(y=>!ce(y)&&y!=="flow"),k=[[...n.filter(y=>y==="flow"),...c,...v]];c.includes("graph")&&v[0]==="worked"&&k.push([...k[0].filter(y=>y!=="graph"&&!v.includes(y)),"graph",...v]);let b=k.flatMap($o).filter(y=>y.every(x)),[S,...T]=c;return T.length===2&&T.every(Ve)&&e.width>=700&&b.push([...T.map(y=>[S,y]),...v.map(y=>[y])]),b.map(w).reduce((y,$)=>$.cost<y.cost?$:y)}var Al=(s,e)=>[["heatmap0","heatmap1"],["keys","values"],["graph","complete"]].every(([t,n])=>!e.includes(t)||!e.includes(n)||s.includes(t)===s.includes(n));function $o(s){return s.length?s.slice(0,3).flatMap((e,t)=>$o(s.slice(t+1)).map(n=>[s.slice(0,t+1),...n])):[[]]}var Pl=8,vs=class{due=!0;narrow=!1;brief=!1;#e=0;#t="";#s=new Map;#n;#i;constructor(e,t){this.root=e,this.#i=()=>{this.#s.clear(),t()},this.#n=new ResizeObserver(this.#i),this.watch([E(e,".top")]),addEventListener("resize",this.#i)}watch(e){for(let t of e)this.#n.observe(t)}stop(){this.#n.disconnect(),removeEventListener("resize",this.#i)}arrange(e,t){let{root:n,due:i}=this,{mode:o,display:a,scene:r,drawing:l}=e;(i||!l.nodes.length)&&(this.#e=l.nodes.length),this.due=!1;let c={mode:o,panels:[...t.keys()],nodes:this.#e,sentence:l.reading_order,vectors:a.numbers?.source==="vectors",arithmetic:r.view.arithmetic||e.quizzing},h={mode:o,page:r.page,quiz:e.quizzing,deck:!!(e.player||a.staging),source:a.numbers?.source??n.dataset.source??"",panels:c.panels.join(" ")},p=[this.sizeOf(E(n,".top")),this.sizeOf(n).width],u=this.sizeOf(document.documentElement),m=JSON.stringify([c,h,p,u]);if(!i&&m===this.#t)return;this.#t=m,Object.assign(n.dataset,h),n.style.setProperty("--type",`${e.smallestType}px`),this.narrow=n.clientWidth<700,n.dataset.room=this.narrow?"narrow":"wide";let f=e.presenting||!(e.host.embedded||o==="paper");n.style.setProperty("--height",f?`${Eo(n)}px`:"40em");let g=E(n,".task");g.style.minHeight="",e.presenting&&(g.style.minHeight=`${g.getBoundingClientRect().height}px`);let w=E(n,".panels"),x=f&&o==="explore"?Eo(w):null,{heights:v,areas:k,brief:b,picture:S}=So(c,{width:w.clientWidth,height:o==="step"||e.presenting?w.clientHeight:x,em:parseFloat(getComputedStyle(w).fontSize)});this.brief=!!b,w.style.setProperty("--row",`${S??0}px`),w.style.gridTemplateRows=v.join(" ");for(let[T,y]of t)y.style.gridArea=k.get(T)??"";this.#s.clear()}sizeOf(e){let t=this.#s.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#s.set(e,t),t}};function Eo(s){let e=s.getBoundingClientRect().top,{host:t}=s.getRootNode();for(let n=t.parentElement;n;n=n.parentElement)e+=n.scrollTop;return Math.floor(document.documentElement.clientHeight-e-Pl)}var Ll={PageDown:1,ArrowRight:1,PageUp:-1,ArrowLeft:-1};function Oo(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let i=n.composedPath()[0],o=i.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"),[a,r]=[n.key?.toLowerCase(),Ll[n.key]];if((n.ctrlKey||n.metaKey)&&(a==="z"||a==="y")){let h=s.root.contains(i)&&i.value===i.defaultValue;return o&&!h?!1:(s.restore(a==="y"||n.shiftKey?"future":"past"),!0)}if(a==="escape")return s.dismiss()?!0:i.closest("[role=dialog]")||!s.presenting||o?!1:(s.player?s.player.stop():s.setMode("explore"),!0);let l=o||i.matches("[role=application], [type=radio], [type=range], select");if(!r||n.altKey||a.startsWith("arrow")&&l)return!1;if(s.player)return s.player.lecturing&&s.player.go(r),s.player.lecturing;let c=s.root.querySelectorAll(".stepper button");if(s.quizzing)s.change((r>0?et:tt)(s.scene));else if(s.presenting&&c.length)c[r>0?1:0].click();else return!1;return!0}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var bs=class{#e=0;constructor(e,t){this.root=e,t.addEventListener("abort",()=>clearTimeout(this.#e))}mark(e,t){let{dataset:n,classList:i}=this.root;n.state!==e&&(n.state=e),e!=="settled"&&!t?this.#e||=setTimeout(()=>i.add("late"),200):this.#e&&(clearTimeout(this.#e),this.#e=0,i.remove("late"))}};var Pt=document.createElement("canvas").getContext("2d"),ct=new Map,Lt=.54;function To(s){ct.clear(),Pt&&(Pt.font=`100px ${s}`,Lt=Math.max(.54,Pt.measureText("0").width/100),Pt.font=`600 100px ${s}`)}function U(s){return ct.size>5e3&&ct.clear(),ct.has(s)||ct.set(s,(Pt?.measureText(s).width??0)/100),ct.get(s)??0}function dt(s,e){let t=[];return s.map((n,i)=>{if(U(n)<=e)return n;for(let o=Math.min(n.length-1,Math.ceil(3*e));o>=5;o--){let a=(t[o]??=it(s,o))[i];if(U(a)<=e)return a}return null})}var Oe=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",i=>this.#a(i)),t.addEventListener("input",i=>this.#l(i,!1)),t.addEventListener("change",i=>this.#l(i,!0)),t.addEventListener("keydown",i=>this.#c(i));for(let i of["pointerdown","keyup"])document.addEventListener(i,o=>this.#i(o),{signal:e.signal})}draw(){this.#t=[],M(this.element,this.controls().map(e=>this.#o(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#i(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#o(e,t=!1){let n={"data-control":this.#t.push(e)-1},i="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return d("div.choice",{role:"group","aria-label":e.label},e.caption&&d("span.caption",{},e.label),e.options.map(([o,a],r)=>O(String(r),a,{...n,"aria-pressed":String(o===i)})));case"tabs":return d("div.choice",{role:"group","aria-label":e.label},e.options.map(([o,a])=>O(o,a,{...n,"aria-pressed":String(o===e.value)})));case"stepper":{let o=Math.max(0,e.values.indexOf(i)),a=(r,l,c=!1)=>O(String(r),l,{...n,class:c&&"primary",disabled:!(r in e.values)});return d("div.stepper",{role:"group","aria-label":e.label},a(o-1,"Back"),a(o+1,"Next",!0))}case"check":return d("label.check",{},d("input",{...n,type:"checkbox",checked:i}),e.label);case"number":return d("div.number",{},d("span.caption",{},e.label),O("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),d("input",{...n,inputmode:"numeric","aria-label":e.label,value:i}),O("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[o,a,r]=e.range;return d("label.slider",{},d("span.caption",{},e.label),d("input",{...n,type:"range",min:o,max:a,step:r,value:i}),d("span.amount",{"aria-hidden":"true"},e.endless&&Number(i)>=a?"\u221E":I(Number(i),2)))}case"request":return O("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return O("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return d("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return O("","My graph from Explore",{...n,disabled:!this.board.ownScene,role:t&&"menuitem"});case"keys":return O("","Keys",n);case"reroll":return O("","Reroll",n);case"menu":{let o=this.#e===e.label,a=e.items.every(({kind:r})=>["request","action","own"].includes(r));return d("div.menu",{},O("",e.label,{...n,"aria-expanded":String(o)}),o&&d("div.menu-list",{role:a?"menu":"group","aria-label":e.label},e.items.map(r=>this.#o(r,a))))}default:return d(`span.toolbar-${e.kind}`)}}#a(e){let{board:t}=this,n=ee(e,"button")?.dataset,i=this.#t[Number(n?.control)];if(!(!n||!i)){if(i.kind==="menu")this.#n(this.#e===i.label?null:i.label);else if(i.kind==="request")this.dismiss(),t.ask(i.request.name,i.request.text);else if(i.kind==="action")this.dismiss(),i.run();else if(i.kind==="own"){this.dismiss(),t.fit.due=!0;let{drawing:o,quiz:a}=t.ownScene??t.scene;t.notes.complain(""),t.notes.say("Opened your graph"),t.change({...t.scene,drawing:{...o,example:""},quiz:a})}else if(i.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(i.kind==="choice")this.#r(i.field,i.options[Number(n.action)][0]);else if(i.kind==="tabs")t.ask(i.request,n.action);else if(i.kind==="stepper")this.#r(i.field,i.values[Number(n.action)]);else if(i.kind==="number"){let o=Number(t.valueAt(i.field))+Number(n.action);this.#r(i.field,Math.max(i.range[0],Math.min(o,i.range[1])))}else if(i.kind==="reroll"){let o=1+Math.floor(Math.random()*9999);this.#r("settings.seed",(t.scene.settings.seed+o)%1e4)}}}#l(e,t){let n=e.target,i=this.#t[Number(n.dataset.control)];if(i?.kind==="slider")this.#r(i.field,Number(n.value),this.#s),t&&(this.#s={});else if(i?.kind==="text"&&t)this.board.ask(i.request,n.value);else if(i?.kind==="check"&&t)this.#r(i.field,n.checked);else if(i?.kind==="number"&&t){let[[o,a],r]=[i.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&r>=o&&r<=a?this.#r(i.field,r):this.board.notes.complain(`${i.label} takes a whole number from ${o} to ${a}.`),n.value=n.defaultValue}}#r(e,t,n){this.board.change(G(this.board.scene,e,t),n)}#c(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let i=n.indexOf(e.target);n.at((i<0?Math.min(t,0):i+t)%n.length)?.focus()}};var j=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),Z=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),J=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),le=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),H=(s,e,t)=>Math.max(e,Math.min(s,t));function Rn(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return j(s,le(e,t,H(n/j(e,t)**2||0,0,1)))}function Ae([s,e,t,n],i){let[o,a,r]=[le(s,e,i),le(e,t,i),le(t,n,i)];return le(le(o,a,i),le(a,r,i),i)}var ue=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,V=(...s)=>`M${s.map(ue).join("L")}`,ht=([s,e,t,n])=>`M${ue(s)}C${ue(e)} ${ue(t)} ${ue(n)}`,Ne=(s,e,t)=>`${V(s,J(s,e+2.62,t),J(s,e-2.62,t))}Z`,Te=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[i,o]=[e[0],1/0];for(let a of e){let r=H(a.x,t/2,this.room.width-t/2),l=H(a.y,n/2,this.room.height-n/2),c=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(r-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(c+=p*u)}if(c<o&&([i,o]=[{x:r,y:l},c]),!c)break}return this.taken.push({...i,width:t,height:n}),{...i,clear:o<12}}};var Ao=3;function No({bars:s,top:e,tone:t,title:n},i,o){let[a,r]=[i.clientWidth,i.clientHeight],l=Math.min(r/s.length,Math.max(64,6*o.smallestType)),c=s.map(({label:P})=>P),[h,p]=[c,s.map(({text:P})=>P)].map(P=>Math.max(0,...P.map(U))),u=Math.floor(Math.min(l/4,(a-20)/(h+p))),m=Math.max(o.smallestType,l>=44?Math.max(16,u):13),f=l>=2.5*m,g=Math.floor(((f?1:.75)*a-21)/(h+p)),w=Math.min(m,Math.max(11,l-2),Math.max(12,g)),x=w*p+8,v=(f?a-x-12:.72*(a-x))/w,k=dt(c,v).map((P,L)=>P??[...c[L]][0]),b=f?0:w*Math.max(0,...k.map(U))+10,S=Math.max(0,a-b-(f?Ao:x)),T=e??Math.max(1e-12,...s.flatMap(({value:P,tick:L})=>[P,L??0])),y=P=>b+S*H(P/T,0,1),[$,A]=[H(l*.45,1,f?Math.max(10,l/4-6):14),Math.ceil(w/l)],D=s.map((P,L)=>{let q=(L+(f?.72:.5))*l,z=f?q-$/2-.75*w:H(q,w/2,r-w/2),oe={x:b,y:q-$/2,height:$,rx:Math.min(3,$/2)};return d("g.bar-row",{class:P.tone??t,"data-id":P.id,"font-size":w.toFixed(1)},d("rect.row",{x:0,y:L*l,width:a,height:l}),d("rect.track",{...oe,width:S}),d("rect.length",{...oe,width:y(P.value)-b,opacity:P.dots.length?.45:1}),P.dots.map(re=>d("circle.run",{cx:y(re),cy:q,r:Ao})),P.tick!==null&&d("path.tick",{d:`M${y(P.tick)} ${q-$/2-3}v${$+6}`}),(L%A===0||P.strong)&&[d("text",{class:W({start:f,end:!f,strong:P.strong}),x:f?0:b-8,y:z},k[L]),d("text.amount.end",{x:a,y:z},P.text)])}),N=s.slice(0,12).map(({label:P,text:L})=>`${P} ${L}`);M(i,d("svg",{role:"img","aria-label":`${n}: ${N.join(", ")}`},D));let R=()=>s.find(({id:P})=>P!==null&&P===(o.lit?.sender??o.lit?.receiver));return{light(){i.querySelector(".lit")?.classList.remove("lit"),i.querySelector(`[data-id="${R()?.id}"]`)?.classList.add("lit")},readout:()=>A>1&&R()?`${R()?.label}: ${R()?.text}`:""}}var[Ge,qn,Cn]=[14,6,9],zl={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function Po(s,e,t){let n=_l(s,e.clientWidth,e.clientHeight,t.smallestType),i=s.lanes.flatMap(({steps:r})=>r.map(({value:l})=>l)),o=Math.max(0,i.indexOf(String(t.valueAt(s.field)))),a=[n.places[s.shared[0]][0]-Ge/2,n.places[s.shared[1]][1]+Ge/2];M(e,d("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},d("rect.shared",{...n.box(a,[0,n.breadth]),rx:9}),d("text.shared-title",n.sharedTitle(a),s.shared_title),s.lanes.map((r,l)=>Rl(r,l,n,s.field,i[o])))),e.onkeydown=r=>{let l=o+(zl[r.key]??NaN);l in i&&(r.preventDefault(),t.change(G(t.scene,s.field,i[l])),e.querySelectorAll("[role=radio]")[l].focus())},e.onclick=r=>{n.down&&ee(r,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function _l({lanes:s},e,t,n){let i=t>e/3,o=s.flatMap(b=>b.steps),a=Math.max(...o.map(({place:b})=>b))+1,r=Array.from({length:a},(b,S)=>{let T=o.filter(({place:y})=>y===S).flatMap(({label:y})=>Lo(y));return i?0:Math.max(0,...T.map(U))}),l=r.reduce((b,S)=>b+S),c=Math.max(14,n),h=c+4,p=(i?t-h:e)-a*(Ge+qn),u=i?c:Math.min(c,p/l),m=i?h-Ge/2:-Ge/2,f=r.map(b=>{let S=m+Ge;return m=S+u*b+qn+(p-u*l)/a,[S,m]}),g=i?e:t,[w,x]=i?[Cn+2,h/2]:[h+Cn,3],v=[[w,g/2-x],[g/2+x,g-w]],k=(b,S)=>i?{x:S,y:b}:{x:b,y:S};return{down:i,font:u,places:f,bands:v,breadth:g,path:(...b)=>`M${b.map(([S,T])=>i?[T,S]:[S,T]).join("L")}`,box(b,S){let[T,y]=[k(b[0],S[0]),k(b[1],S[1])];return{...T,width:Math.max(0,y.x-T.x),height:Math.max(0,y.y-T.y)}},laneTitle:b=>i?k(h/2,pt(v[b])):{...k(Ge/2,b?t-h/2:h/2),class:"start"},sharedTitle:b=>i?{transform:`translate(${e/2} ${pt(b)}) rotate(-90)`}:k(pt(b),h/2)}}function Rl({title:s,tone:e,steps:t},n,i,o,a){let{places:r,path:l,font:c}=i,h=i.bands[n],[p,u]=[pt(h),h[n]],m=u+(n?1:-1)*(Cn-2),f=t.slice(1).map(({place:w,skips_from:x,off:v},k)=>{let[b,S]=[r[t[k].place][1],r[w][0]],T=x!==null&&[pt(r[x])+4,pt(r[w])];return[d("path.join",{d:l([b,p],[S,p])}),d("path.join",{d:l([S-4,p-3],[S,p],[S-4,p+3])}),T&&d("path.join",{class:W({off:v}),d:l([T[0],u],[T[0],m],[T[1],m],[T[1],u])})]}),g=t.map(({value:w,label:x,place:v,off:k})=>{let b=i.box(r[v],h),S=k?`${x} (off)`:x,T=ql(S,(b.width-qn)/c);return d("g.step",{class:W({off:k}),role:"radio","aria-label":`${s}: ${S}`,"aria-checked":String(w===a),tabindex:w===a?0:-1,"data-field":o,"data-value":JSON.stringify(w)},d("rect",{...b,rx:6}),T.map((y,$)=>{let A=b.y+b.height/2+($-(T.length-1)/2)*1.1*c;return d("text",{x:b.x+b.width/2,y:A},y)}))});return d("g",{class:e},d("text.lane",i.laneTitle(n),s),f,g)}var pt=([s,e])=>(s+e)/2,Lo=s=>s.split(/(?<=\S\S)(?<!\b\w,) /);function ql(s,e){let t=[];for(let n of Lo(s)){let i=`${t.at(-1)} ${n}`;t.length&&U(i)<=e?t[t.length-1]=i:t.push(n)}return t}var zo=24,_o=20,Cl=48,Ro=400,be=10,ve=class{shapes=new Map;#e=new Map;#t=new Map;constructor(e,{width:t,height:n},i){let o=e.nodes.length,a=Math.sqrt(t*n/Math.max(o,1));this.drawing=e,this.width=t,this.height=n,this.extent=i.constants.limits.canvas,this.smallestLit=i.smallestType,this.smallest=o<=12?i.smallestType:0,this.radius=H((o<=12?.14:.17)*a,4.5,Math.max(20,n/14));let r=Math.min(i.smallestType,.2*a);if(this.radius=Math.max(this.radius,1.1*this.smallest,r),this.font=Math.max(8,this.smallest,r,.72*this.radius+2),this.margin={x:Math.max(zo,this.radius+2),y:Math.max(zo,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#s(o<=_o?Math.min(.85*a,.36*t):0),o<=_o||i.smallestType&&o<=Cl)for(let l=0;l<30&&this.#n();l++);}keepCurvesOf(e){let t=n=>e.shapes.has(n)&&j(e.centre(n),this.centre(n))===0;for(let[n,i]of e.#e)i.from!==i.to&&t(i.from)&&t(i.to)&&this.#e.set(n,i)}#s(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=this.sized(t).map(i=>e?i:{...i,stretch:0});this.margin.x+=Math.max(0,...n.map(({stretch:i})=>i));for(let{node:i,...o}of n)this.shapes.set(i.id,{...this.toPixels(i),...o})}#n(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[i,o]of e.entries())for(let a of e.slice(i+1)){let r=Math.max(0,Math.abs(o.x-a.x)-o.stretch-a.stretch),l=Math.min(this.radius,o.stretch+a.stretch),c=t+l-Math.hypot(r,o.y-a.y);if(c<.5)continue;let h=Math.atan2(a.y-o.y||.1,Math.sign(a.x-o.x)*(r+3));for(let[p,u]of[[o,-.5],[a,.5]]){let[{x:m,y:f},g]=[J(p,h,u*c),p.stretch+t/2];p.x=H(m,g,this.width-g),p.y=H(f,t/2,this.height-t/2)}n=!0}return n}sized(e){let{nodes:t}=this.drawing,n=t.map(({name:i})=>i);return dt(n,e).map((i,o)=>{let a=U(i??"")*this.font;return{node:t[o],label:i,stretch:Math.max(0,a/2-.62*this.radius)}})}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:i}=this;return{x:n.x+e/i[0]*(this.width-2*n.x),y:n.y+t/i[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:i}=this;return{x:Math.round(i[0]*H((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(i[1]*H((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[i,o]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[a,{stretch:r}]=[this.radius+n,e],l=a*i<=r*o,c=r*i+Math.sqrt(Math.max(0,a**2-(r*o)**2));return J(e,t,l?a/o:c)}curve(e,t,n="edge"){let i=`${e} ${t} ${n}`,o=this.#e.get(i)??{from:e,to:t,curve:this.route(e,t,n)};return this.#e.set(i,o),o.curve}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(i,this.loopDirection(e));let a=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!a&&e>t)return this.route(t,e,n).toReversed();let r=this.#i(i,o,a?Math.min(8+j(i,o)/12,30):0),l=J(le(i,o,.5),Z(i,o)+Math.PI/2,r),[c,h]=[i,o].map(p=>this.rim(p,Z(p,l)));return[c,le(c,l,2/3),le(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[i,o]=[-1,1].map(a=>this.rim(e,t+.5*a));return[i,J(i,t-.7,n),J(o,t+.7,n),o]}#i(e,t,n){if(this.drawing.edges.length>Ro)return n;let i=j(e,t),[o,a]=[(t.x-e.x)/i,(t.y-e.y)/i],r=Math.min(.7*i,9*this.radius),l=[];for(let m of this.shapes.values()){let f=((m.x-e.x)*o+(m.y-e.y)*a)/i,g=(m.y-e.y)*o-(m.x-e.x)*a,w=1.2*this.radius+m.stretch*Math.abs(a)+2;m!==e&&m!==t&&f>0&&f<1&&Math.abs(g)<r/2+w&&l.push({bulge:2*f*(1-f),aside:g,size:w})}let c=le(e,t,.5),h=m=>{let[f,g]=[c.x-a*m/2,c.y+o*m/2],w=Math.max(0,-f,-g,f-this.width,g-this.height);for(let{bulge:x,aside:v,size:k}of l)w=Math.max(w,k-Math.abs(v-m*x));return w},[p,u]=[n,h(n)];for(let m=1;m<=16&&u>0;m++){let f=n+(m%2?1:-1)*Math.ceil(m/2)*(r/8);h(f)<u-1e-6&&([p,u]=[f,h(f)])}return p}nodeAt(e,t){let[n,i]=[null,this.radius+t];for(let[o,{x:a,y:r,stretch:l}]of this.shapes){let c=j(e,{x:H(e.x,a-l,a+l),y:r});c<=i&&([n,i]=[o,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,i=n.length>Ro?1:8,o=null;for(let a of n){let r=this.curve(...a);for(let l=0,c=r[0];l<i;l++){let h=Ae(r,(l+1)/i),p=Rn(e,c,h);p<=t&&([o,t]=[a,p]),c=h}}return o}handlePlaces(e){let[t,n]=[this.centre(e),this.loopDirection(e)],i=[...this.shapes.values()].filter(l=>l!==t),o=l=>Math.round(Math.min(...i.map(c=>Rn(l,t,c)))),a=[1.3,1.6,1.9,2.2,2.5,2.8,3.1].flatMap(l=>[l,-l]),r=l=>a.map(c=>this.rim(t,n+c,be+5+l)).map(c=>({place:c,room:o(c)})).sort((c,h)=>h.room-c.room).map(({place:c})=>c);return[0,6,12,20,30,42,56,72,90].flatMap(r)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[i,o]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),a=this.toPixels({x:i*this.extent[0],y:o*this.extent[1]}),r=Math.min(...[...this.shapes.values()].map(l=>j(a,l)));r>t&&([e,t]=[a,r])}return e}loopDirection(e){let t=this.#t.get(e);if(t!==void 0)return t;let n=this.centre(e),o=[...this.shapes.values()].filter(l=>l!==n).map(l=>Z(n,l)),[a,r]=[-Math.PI/2,-1/0];for(let l=0;l<16;l++){let c=(l-4)*Math.PI/8,{x:h,y:p}=this.rim(n,c,1.2*this.radius+16),u=Math.max(0,18-h,h+18-this.width,10-p,p+10-this.height),m=Math.min(1,...o.map(f=>1-Math.cos(f-c)));m-u/10>r+1e-6&&([a,r]=[c,m-u/10])}return this.#t.set(e,a),a}};function ks(s){let{edges:e,directed:t}=s.drawing,[n,i]=["",""];for(let[o,a]of e){let r=s.curve(o,a);n+=ht(r),t&&o!==a&&(i+=Ne(r[3],Z(r[2],r[3]),4+s.radius/2.6))}return d("g.edges",{class:W({crowded:e.length>60,packed:e.length>1500})},d("path.lines",{d:n}),d("path.heads",{d:i}))}function qo(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let i=e.sender!==e.receiver&&!we(n,e.sender,e.receiver),o=ht(s.curve(e.sender,e.receiver));return d("path.lit-pair",{class:W({absent:i}),d:o})}function Ms(s,e,t,n=0){let[i,{stretch:o}]=[s.radius+n,s.centre(e)],[a,r]=[2*(i+o),2*i];return d(`rect.${t}`,{x:-a/2,y:-i,width:a,height:r,rx:i})}var zt=(s,e)=>`translate(${ue(s.centre(e))})`;function Ss(s,e,{palette:t,colours:n,unread:i,prefix:o}){let{drawing:a,font:r}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},c=n&&at({...t,positive:l[n.tone]},{...n,signed:!0}),h=Co(s,e,n),p=m=>h.has(m)&&jo(s,m,h.get(m)??""),u=a.nodes.map(({id:m,name:f})=>{let[{label:g},w,x]=[s.centre(m),n?.numbers[m],n?.labels[m]],v=c&&w!==void 0?c(w):null,k={selected:m===e,coloured:n,blank:n&&!v,"transformer-only":i?.has(m)};return d("g.node",{id:o&&`${o}-${m}`,"data-id":m,class:W(k),role:"img","aria-label":`${m===e?Il(a,m):`Node ${f}`}${x?`: ${x}`:""}`,transform:zt(s,m),style:v&&`--fill: rgb(${v.map(Math.round)}); --on: ${xe(v)?"#fff":"#000"}`},Ms(s,m,"body"),g!==null&&d("text.inside",{"font-size":r.toFixed(1)},g),m!==e&&p(m))});return e===null||!h.has(e)?u:[...u,d("g",{transform:zt(s,e),"aria-hidden":"true"},p(e))]}function Co(s,e,t){let{nodes:n}=s.drawing,i=n.map(({name:r})=>r),o=i.length<=20?it(i,10):[],a=new Map;return n.forEach(({id:r,name:l},c)=>{let h=r===e?Y(l,24):o[c],p=t?.labels[r]||s.centre(r).label===null&&h;p&&a.set(r,p)}),a}function $s(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:d("g.lit-node",{"data-id":t,transform:zt(s,t)},Ms(s,t,"ring",4),(s.centre(t).label!==B(s.drawing,t)||s.font<s.smallestLit)&&jo(s,t,B(s.drawing,t),s.smallestLit)))}function Io(s,e,t,n){let i=[...Co(s,e,t)].map(([a,r])=>{let[l,{x:c,y:h,font:p}]=[s.centre(a),Fo(s,a,r)];return{x:l.x+c,y:l.y+h,width:p*U(r),height:p}}),o=2*be+4;return new Te(s,[...n,...i]).place(s.handlePlaces(e),o,o)}function Do(s,e,t){let n=s.centre(e),i=s.rim(n,Z(n,t));return[j(i,t)>2*be&&d("path.handle-line",{d:V(i,t)}),d("g.handle",{transform:`translate(${ue(t)})`},d("circle",{r:be}),d("path",{d:"M-5 0h10M0 -5v10"}))]}function Fo(s,e,t,n=s.smallest){let[{x:i,y:o},a]=[s.centre(e),Math.max(12,n)],[r,l]=[a*U(t)/2,s.radius+.6*a+2];return{x:H(0,r-i,s.width-r-i),y:o+l+a/2>s.height?-l:l,font:a}}function jo(s,e,t,n){let{x:i,y:o,font:a}=Fo(s,e,t,n);return d("text.below",{x:i,y:o,"font-size":a},t)}var In=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function Il(s,e){let t=In(s,e).map(n=>B(s,n));return`Node ${B(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Ho,Dl,Fl]=[22,12,8],ut=class extends ve{constructor(e,{width:t,height:n},i){super(e,{width:t,height:n},i);let o=this.#e(Math.max(Ho,this.smallest));for(let a=Ho;a>=Math.max(Dl,this.smallest)&&o.length>1;a--)o=this.#e(a);for(let a=Math.max(15,this.smallest);a>=Math.max(Fl,this.smallest)&&o.length>1&&(o=this.#e(a),!(o.length*a*4.2<=n));a--);this.lineHeight=n/Math.max(o.length,1),this.shapes=new Map,o.forEach((a,r)=>{let l=a.reduce((u,m)=>u+2*(m.stretch+this.radius),0),c=r>0&&r===o.length-1,h=Math.min((t-l)/a.length,c?.6*this.font:2.5*this.font),p=c?h/2:(t-l-h*(a.length-1))/2;for(let{id:u,...m}of a){let f=m.stretch+this.radius;this.shapes.set(u,{x:p+f,y:(r+.5)*this.lineHeight,...m}),p+=2*f+h}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{node:i,...o}of this.sized(8)){let a={id:i.id,...o},r=2*(a.stretch+this.radius)+.35*e;r>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(a),n-=r}return t}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)],a=n==="other"||n==="apart"&&i.x<o.x,r=i.y===o.y?a?-1:1:Math.sign(o.y-i.y);if(e===t)return this.loop(i,r*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=i.y===o.y?1.33*l*(1-Math.exp(-Math.abs(o.x-i.x)/l/1.3)):l,[h,p]=[r,i.y===o.y?r:-r],u=(o.stretch+.5*this.radius)*Math.sign(i.x-o.x)*Math.exp(-Math.abs(i.x-o.x)/400),m={x:i.x,y:i.y+h*(this.radius+1)},f={x:o.x+u,y:o.y+p*(this.radius+1)};return[m,{...m,y:m.y+h*c},{...f,y:f.y+p*c},f]}loop({x:e,y:t},n){let i=Math.sign(n),[o,a]=[t+i*(this.radius+1),t+i*2.5*this.radius],r=.25*this.radius;return[{x:e-r,y:o},{x:e-3.5*r,y:a},{x:e+3.5*r,y:a},{x:e+r,y:o}]}handlePlaces(e){let{x:t,y:n,stretch:i}=this.centre(e),o=n-this.radius-be-2;return[...[1,-1].map(r=>({x:t+r*(i+this.radius),y:o})),...super.handlePlaces(e)]}};function Wo({edges:s,colours:e,title:t},n,i){let o=new Set(i.drawing.nodes.map(h=>h.id)),a={...i.drawing,edges:s.filter(h=>h.every(p=>o.has(p)))},r=a.reading_order?ut:ve,l=new r(a,{width:n.clientWidth,height:n.clientHeight},i),c=Ss(l,i.scene.selected,{colours:e,palette:i.palette});return M(n,d("svg.graph",{role:"group","aria-label":t||"Graph"},ks(l),c),d("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>M(n.children[1],$s(l,i.lit))}}function Bo(s,e,t){let n=(e-s)/t||1,i=10**Math.floor(Math.log10(n)),o=i*([1,2,5].find(r=>r*i>=n)??10),a=Math.ceil(s/o-1e-9);return Array.from({length:Math.floor(e/o+1e-9)-a+1},(r,l)=>(a+l)*o)}function Uo({x:s,series:e,axes:t,log:n,range:i,mark:o,title:a},r,l){let[c,h,p]=[r.clientWidth,r.clientHeight,Math.max(13,l.smallestType)],u=L=>n?Math.log10(L):L,m=e.flatMap(({y:L})=>L),[f,g]=(i??[Math.min(...m),Math.max(...m)]).map(u),w=Bo(f,g,Math.max(2,h/p/4)).filter(L=>!n||Number.isInteger(L)),x=w.map(L=>I(n?10**L:L,8)),[v,k]=[0,p/2+1],b=e.map(({label:L,tone:q,dashed:z})=>{let oe=26+U(L)*p+10;v&&v+oe>c&&([v,k]=[0,k+1.2*p]);let re=v;return v+=oe,d("g",{class:q},d("path.series",{d:`M${re} ${k}h22`,"stroke-dasharray":z&&"5 4"}),d("text.start",{x:re+26,y:k},L))}),S=1.3*p+p*Math.max(0,...x.map(U))+8,[T,y,$]=[c-p,k+1.3*p,h-2.5*p],[A,D]=[s[0],s[s.length-1]],N=L=>S+(T-S)*(L-A)/(D-A||1),R=L=>$-($-y)*(Math.max(f,Math.min(L,g))-f)/(g-f||1),P=o===null?null:typeof o=="string"?Number(l.valueAt(o)):o;M(r,d("svg",{role:"img","aria-label":`${a||t[1]} against ${t[0]}`,"font-size":p},b,d("path.rules",{d:w.map(L=>`M${S} ${R(L)}H${T}`).join("")}),w.map((L,q)=>d("text.amount.end",{x:S-6,y:R(L)},x[q])),Bo(A,D,Math.max(2,c/p/6)).map(L=>d("text.amount",{x:N(L),y:$+.8*p},I(L))),d("text.amount",{x:(S+T)/2,y:h-.6*p},t[0]),d("text.amount",{transform:`translate(${.6*p} ${(y+$)/2}) rotate(-90)`},t[1]),d("path.mark",{d:P===null?"":`M${N(P)} ${y}V${$}`}),e.map(({y:L,tone:q,dashed:z})=>d("path.series",{class:q,d:V(...L.map((oe,re)=>({x:N(s[re]),y:R(u(oe))}))),"stroke-dasharray":z&&"5 4"}))))}var Es=18,Os=(s,e,t=4)=>s==="weights"||s==="difference"?C(e,t):I(e,t);function Ts({rows:s,columns:e,axes:t,scale:n},i,{width:o,height:a},r){let[l,c]=[s.length,e.length],h=Math.max(l,c),p=Math.min(o/(h<=4?28:33),h<=8?a/10:h<=20?Math.min(14,(a-70)/h-1.5):14,Math.max(22,1.3*r)),u=Math.round(Math.max(h<=4?13:h>8&&h<=20?10:11,l<=8?r:0,p)),m=Math.max(c<=2?8:6,Math.min(12,Math.floor(o/4.5/(u*Lt)))),[f,g]=[s,e].map(z=>it(z,m)),[w,x]=[f,g].map(z=>u*Math.max(...z.map(U))),v=Math.max(13,r),[k,b]=t.map(z=>z?v+3:0),S=k&&w>2*u?8:0,T=k+S+w+8;function y(z){let{channels:oe,top:re,signed:di}=i??{channels:0,top:0,signed:!1},Jt=C(re,z??0).length+Number(di),Mt=z===null?Math.min(14,56/oe):Jt*u*Lt+6,hi=i?Es+Math.max(oe*Mt,26)+4:4,pi=Math.min((o-T-hi)/c,6*u),ui=b+u+5,vn=g.some(gi=>gi.length>2&&Number.isNaN(Number(gi)))&&x+3>Math.min(pi,(a-ui)/l),Xt=vn?b+.72*x+12+S/2:ui,mi=vn&&!i?.6*x:0,bn=Math.max(.5,Math.min(pi-mi/c,(a-Xt-3)/l)),St=bn>=12?Math.floor(bn):bn,kn=Math.round(T+Math.max(0,(o-T-c*St-hi-mi)/2)),Ia=Math.round(Xt+Math.max(0,a-Xt-l*St)/3),fi=kn+c*St+Es,Da=i?fi+oe*Mt+3:kn+c*St+1;return{cell:St,left:kn,top:Ia,right:Da,above:Xt,slanted:vn,outputLeft:fi,outputColumn:Mt,outputDecimals:z}}let $=r?2.5*r:h<=4?40:26,A=Math.max(u+1,Math.min(h<=8?$:0,y(null).cell)),N=(h<=4?[4,2]:[2]).map(y).find(({cell:z})=>z>=A)??y(null),R=r>0&&n.signed,P=z=>As({...N,font:u},C(R?-1:0,z))>=Math.max(z>2&&o<220?11:9,r),q=[h<=4&&4,h<=8&&2,h<=8&&R&&1].filter(z=>z!==!1).find(P)??null;return{...N,down:l,across:c,font:u,axisFont:v,decimals:q,rowLabels:f,columnLabels:g,rowWidth:w+S,columnWidth:x}}var As=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*Lt));var Ns=()=>[d("div.hatching"),d("canvas.cells"),d("canvas.outputs"),d("svg",{"aria-hidden":"true"},d("g.numbers"),d("g.names")),d("svg.layer.marks",{"aria-hidden":"true"})];function Ps(s,e,t,n,i=null){let{down:o,across:a,left:r,top:l,cell:c,font:h}=e,p=at(n,t.scale),u=E(s,"canvas.cells");ws(u,a,o,f=>t.isHatched(f)?null:p(t.cells[f]));let m=`left: ${r}px; top: ${l}px; width: ${a*c}px; height: ${o*c}px`;u.style.cssText=E(s,".hatching").style.cssText=m,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),M(E(s,".numbers"),jl(e,t,p),i)}function jl(s,e,t){let{down:n,across:i,left:o,top:a,cell:r,decimals:l,axisFont:c}=s,[h,p]=[i*r,n*r],u=w=>Array.from({length:r>=9?w-1:0},(x,v)=>(v+1)*r);function m(w,x){let v=e.isHatched(x),k=v?e.printedIfHatched:e.printed(w,l??0);return As(s,k)<8&&Math.abs(w)>=10&&(k=w.toExponential(0).replace("+","").replace("-","\u2212")),d("text.cell",{class:v?"masked":xe(t(w))?"on-dark":"on-light",x:o+(x%i+.5)*r,y:a+(Math.floor(x/i)+.5)*r,"font-size":As(s,k).toFixed(1)},k)}let f=[...u(i).map(w=>`M${o+w} ${a}v${p}`),...u(n).map(w=>`M${o} ${a+w}h${h}`)],g=`translate(${o-s.rowWidth-9-c/2} ${a+p/2}) rotate(-90)`;return[d("path.grid",{d:f.join(""),"stroke-width":r>=24?2:.6}),d("text.axis",{x:o+h/2,y:a-s.above+c/2+1},e.axes[1]),d("text.axis",{transform:g},e.axes[0]),d("g.cells",{},l!==null&&Array.from(e.cells,m))]}function Ls(s,e){let[t,n]=Vo(s),i=r=>e<0||Math.abs(r-e)>=t,o=s.down-1,a=r=>r===o||r%t===0&&o-r>=t;return[s.rowLabels.map((r,l)=>(l===e||a(l)&&i(l))&&Go(s,l,W({selected:l===e}))),s.columnLabels.map((r,l)=>l%n===0&&Ko(s,l,""))]}var Vo=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.05*s:n+3].map(i=>Math.ceil(i/e)),Go=({left:s,top:e,cell:t,rowLabels:n},i,o)=>d("text.name.receiver",{class:o,x:s-6,y:e+(i+.5)*t},n[i]),Ko=({left:s,top:e,cell:t,font:n,slanted:i,columnLabels:o},a,r)=>d("text.name",{class:`${r} ${W({slanted:i})}`.trim(),transform:`translate(${s+(a+.5)*t} ${e-(i?7:3+n/2)}) rotate(${i?-45:0})`},o[a]);function zs(s,e,t,n,i){let{down:o,across:a,left:r,top:l,cell:c,right:h}=s,[p,u]=Vo(s),m=Math.max(c-3,7),[f,g]=[r+(n+.5)*c-m/2,l+(t+.5)*c-m/2];return[d("g",{},e>=0&&d("rect.selected-row",{x:r-1,y:l+e*c-.5,width:h-r+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2})),d("g",{},t>=0&&p>1&&Go(s,t,"lit"),n>=0&&u>1&&Ko(s,n,"lit")),i&&t>=0&&d("rect.lit-line",{x:r,y:l+t*c,width:a*c,height:c}),i&&n>=0&&d("rect.lit-line",{x:r+n*c,y:l,width:c,height:o*c}),!i&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(w=>d(`rect.${w}`,{x:f,y:g,width:m,height:m,rx:2}))]}function _t({left:s,top:e,cell:t,down:n,across:i},{x:o,y:a}){let[r,l]=[Math.floor((a-e)/t),Math.floor((o-s)/t)];return[r>=0&&r<n?r:-1,l>=0&&l<i&&r<n?l:-1]}function Yo(s,e,t){let{rows:n,columns:i,row_ids:o,column_ids:a,sets:r}=s,l=Ee(s.cells),c=[s.top===null?l:[s.top]],h={rows:n,columns:i,cells:l,axes:s.axes,printed:C,printedIfHatched:"",scale:s.weights?xs(c,i.length):At(c),isHatched:b=>Number.isNaN(l[b])},p=Ts(h,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||M(e,d("div.plot",{},Ns()));let u=E(e,".plot"),m=o?.indexOf(t.scene.selected??-1)??-1;E(u,"canvas.outputs").hidden=!0,Ps(u,p,h,t.palette),M(E(u,".names"),Ls(p,m));let f=[-1,-1],g=r?.map(b=>Number(t.valueAt(b))),w=b=>r&&t.change(r.reduce((S,T,y)=>G(S,T,b[y]),t.scene));u.onpointermove=b=>{let[S,T]=f=_t(p,ae(b,u));o&&t.point(S<0?null:{receiver:o[S],sender:a?.[T]??null}),v()},u.onpointerleave=()=>{f=[-1,-1],v()},u.onclick=b=>{let[S,T]=f=_t(p,ae(b,u));S>=0&&T>=0&&w([S,T]),S>=0&&o&&t.select(o[S],a?.[T]??null)},u.onkeydown=b=>{let S={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[b.key];!g||!S||(b.preventDefault(),w(g.map((T,y)=>Math.max(0,Math.min(T+S[y],[n,i][y].length-1)))))};let x=`${s.title||"Matrix"} of ${n.length} rows and ${i.length} columns`;Object.assign(u,{role:r?"application":"img",ariaLabel:x,tabIndex:r?0:-1});function v(){let{lit:b}=t,S=[o?.indexOf(b?.receiver??-1)??-1,a?.indexOf(b?.sender??b?.receiver??-1)??-1],[T,y]=f.includes(-1)?S:f,{left:$,top:A,cell:D}=p;M(E(u,".marks"),zs(p,m,T,y,f.includes(-1)&&(b?.sender===null||!a)),g&&d("rect.selected-row",{x:$+g[1]*D,y:A+g[0]*D,width:D,height:D,rx:3,"stroke-width":3}))}function k(){let[b,S]=f.includes(-1)?g??f:f;if(!(b in n&&S in i))return"";let T=l[b*i.length+S];return`${[n[b],i[S]].map(($,A)=>`${s.axes[A]} ${$}`.trim()).join(", ")}: ${Number.isNaN(T)?"masked":C(T)}`}return{light:v,readout:k}}var Hl=5e3,Wl=5,Jo=new WeakMap;function Xo(s,e,t){e.firstChild||M(e,d("div.replay"));let n=E(e,".replay"),i=Jo.get(n)??new Dn(n,t,s);Jo.set(n,i),i.show(s)}var _s=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),Dn=class{#e=null;#t=0;#s=_s("");#n=_s("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,M(e,d("div.nodes-and-lines"),d("div.player")),e.addEventListener("click",i=>{i.target instanceof HTMLButtonElement&&(this.#t?this.#r():this.#a())}),e.addEventListener("input",i=>{this.#l(),this.#c(Number(i.target.value))}),e.addEventListener("change",()=>this.#r())}get#i(){return this.part.captions.length-1}get#o(){return H(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#i)}show(e){this.part=e,[this.#s,this.#n]=[_s(e.levels),_s(e.guesses)],this.#i||(this.#l(),this.#e=null),this.#d()}#a(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#i/Wl):1;this.#t=setInterval(()=>{if(!this.element.isConnected)return this.#l();this.#c(this.#o+t),this.#o===this.#i&&this.#r()},Hl*t/this.#i),this.#c(this.#o===this.#i?0:this.#o)}#l(){clearInterval(this.#t),this.#t=0}#r(){let e=this.#o;this.#l(),this.#e=null,this.board.change(G(this.board.scene,this.part.step,e),this),this.#d()}#c(e){this.#e=e,this.#d()}#d(){let{part:e,board:t,element:n}=this,[i,o,a]=[this.#o,this.#i,e.places.length];M(E(n,".player"),o>0&&[d("div.buttons",{},O("play",this.#t?"Pause":"Play",{class:"primary"}),d("input",{type:"range","aria-label":"Training step",min:0,max:o,value:i})),d("b.step",{},`Step ${i}`)],d("p.told",{},e.captions[i]));let r=E(n,".nodes-and-lines"),[l,c]=[r.clientWidth,r.clientHeight],h=Math.max(13,t.smallestType),p=H(Math.sqrt(l*c/a)/9,4,14),[u,m,f]=[1.6*p,1.6*h,t.constants.limits.canvas],g=e.places.map(([k,b])=>({x:u+k/f[0]*(l-2*u),y:m+u+b/f[1]*(c-m-2*u)})),w=2*e.pairs.length,x=this.#s.subarray(i*w,(i+1)*w),v=o?this.#n.subarray(i*a,(i+1)*a):e.classes;M(r,d("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[i]}`,"font-size":h},d("text.start",{x:0,y:.7*h},"Class A: circles"),d("text.end",{x:l,y:.7*h},"Class B: squares"),o>0&&d("text.wrong",{x:l/2,y:.7*h},"red: wrong"),d("g.pairs",{class:e.tone},o?Ul(e,g,x,p):Bl(e,g)),g.map((k,b)=>Vl(e,b,k,v[b],p))))}},Bl=({pairs:s,classes:e},t)=>[!1,!0].map(n=>d("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([i,o])=>e[i]!==e[o]===n).map(([i,o])=>V(t[i],t[o])).join("")}));function Ul({pairs:s},e,t,n){let i=new Map;return t.forEach((o,a)=>{let r=s[a>>1],[l,c]=[e[r[a%2]],e[r[1-a%2]]],[h,p]=[Z(c,l)+Math.PI/2,.4+n*o/255],u=[p,-p].map(m=>J(l,h,m));i.set(o,`${i.get(o)??""}${V(c,...u)}Z`)}),[...i].map(([o,a])=>d("path.wedge",{d:a,"fill-opacity":Math.min(.85,.2+o/200).toFixed(2)}))}function Vl(s,e,t,n,i){let[o,a]=[s.labelled[e],s.classes[e]],[r,l]=o?[a,1.25*i]:[n,i];return d("rect.guess",{class:W({labelled:o,wrong:r!==a}),transform:`translate(${ue(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:r?0:l})}var Gl={bars:No,flow:Po,graph:Wo,lines:Uo,matrix:Yo,replay:Xo},Rs=class{#e=[];#t=X();constructor(e,t,n){this.board=e,this.element=t,this.name=n,M(t,d("header",{},d("p.title"),d("div.buttons")),d("div.parts"),d("footer",{},d("p.hint"))),this.buttons=new Oe(e,E(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",i=>{let{id:o,field:a,value:r}=ee(i,"[data-id], [data-field]")?.dataset??{};a&&r?e.change(G(e.scene,a,JSON.parse(r))):o&&e.select(Number(o))}),t.addEventListener("pointerover",i=>{let o=ee(i,"[data-id]")?.dataset.id;i.pointerType==="mouse"&&e.point(o?{receiver:Number(o),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,i=E(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:o,height:a}=e.fit.sizeOf(i),r=[n,o,a,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#t(r,()=>{M(E(t,".title"),d("h2",{class:n.tone},n.title),d("span.reads",{},n.caption)),i.classList.toggle("stacked",n.stacked),M(i,n.parts.map(Kl)),this.#e=n.parts.map((l,c)=>{let h=i.children[c].querySelector(".stage");return h?Gl[l.kind](l,h,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);M(E(this.element,"footer .hint"),e||this.figure.hint)}};function Kl(s){return s.kind==="text"?d("p.text",{class:s.style},s.style==="formula"?se(s.text):s.text):d("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},d("h3",{class:"tone"in s&&s.tone},se(s.title,!1)),d("div.stage",{"data-kept":s.kind}))}var Zo=12,Yl={queries:"query",keys:"key",values:"value"},Fn=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function qs({origin:s,width:e,height:t},n){let i=V({x:0,y:s.y},{x:e,y:s.y})+V({x:s.x,y:0},{x:s.x,y:t}),o=s.x>e/2;return[d("path.axes",{d:i}),d("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),d("text.axis",{class:o?"end":"start",x:s.x+(o?-6:6),y:9},n[1])]}function Rt({board:s,numbers:e},t,n,i,o){let a=s.constants.limits.magnitude,r=l=>Wi(s.drawingWithVectors,n,i,t.moved(o,l).map(c=>Math.max(-a,Math.min(c,a))));return{name:`${e.names[i]}\u2019s ${Yl[n]}`,reading:We(o),id:e.ids[i],at:t.at(o),move:e.typed&&s.may("numbers")?r:null}}function qt({numbers:s,i:e,sides:t}){let[n,i]=[s.ids.map((a,r)=>r),s.ids.length];if(i<=Zo)return n;let o=a=>Math.max(...t.map(r=>s.sides[r].weights[e*i+a]));return[...new Set([e,...n.toSorted((a,r)=>o(r)-o(a)).slice(0,5)])]}function Qo(s,e){let t=i=>e.filter(({at:o})=>j(o,e[i].at)<1),n=qt(s).toSorted((i,o)=>+(o===s.i)-+(i===s.i));return n.filter((i,o)=>!n.slice(0,o).some(a=>t(i).includes(e[a]))).map(i=>[i,`${Y(s.numbers.names[i],10)}${t(i).length>1?` (+${t(i).length-1})`:""}`])}function Cs(s,e){let t=Fn(s),n=e.reduce((o,{x:a})=>o+a,0)/e.length,i=new Te(s.size,e.map(o=>({...o,width:16,height:16})));return({x:o,y:a},r,l,c="")=>{let h=`${Me(Y(l,16))}${c&&/\d$/.test(l)?":":""}`,p=U(`${h} ${c}`)*t,[u,m]=[p/2+(r==="query"?19:12),t/2+10],f=[...r==="gat"?[[0,m]]:r==="transformer"?[[0,-m]]:[],[u,0],...r==="query"?[[0,-2*m]]:[],[-u,0],[0,-m],[0,m],[u,-m],[-u,m],[-u,-m],[u,m]],g=Math.sign(o-n)||1,w=i.place(f.map(([x,v])=>({x:o+g*x,y:a+v})),p,t);return d("text.label",{class:r,x:w.x.toFixed(1),y:w.y.toFixed(1),"font-size":t.toFixed(1)},h,d("tspan.number",{},c&&` ${c}`))}}var mt=(s,e)=>d("g",{},[...e.toSpliced(s.i,1),e[s.i]].map(t=>Jl(s,t))),Jl=({numbers:s,i:e},{id:t,at:n})=>d("circle.dot",{class:W({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=Zo?7.5:4.5});var er={x:46,y:28},Ke=(s,e)=>s.reduce((t,n,i)=>t+n*e[i],0),Pe=(s,e,t)=>s.map((n,i)=>n+t*e[i]);function jn(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function tr(s,e){let t=l=>e?Pe(l,e,-Ke(l,e)):l,n=s[0].map(()=>0),i=s.reduce((l,c)=>Pe(l,c,1/s.length),n),o=s.map(l=>t(Pe(l,i,-1))),a=[1,2].map(l=>jn(t(n.map((c,h)=>1.5+Math.sin(l*h))))),r=a[0]??a[1]??n;for(let l=0;l<40;l++)r=jn(o.reduce((c,h)=>Pe(c,h,Ke(h,r)),n))??r;return r}function Is(s,e){let t=i=>s[0].map((o,a)=>+(a===i));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&jn(e))??tr(s,null);return[n,tr(s,n)]}var ft=class{constructor(e,t,{width:n,height:i}){let[o,a]=e.map(u=>[0,...t.map(m=>Ke(m,u))]),[r,l]=[o,a].map(u=>Math.max(...u)-Math.min(...u)),[c,h]=[o,a].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*er.x)/r,(i-2*er.y)/l);this.axes=e,this.width=n,this.height=i,this.zoom=Math.max(r,l)<1e-6?i/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:i/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(i=>Ke(e,i)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),i=Pe(e,this.axes[0],(t.x-n.x)/this.zoom);return Pe(i,this.axes[1],(n.y-t.y)/this.zoom).map(o=>Hn(o,this.zoom))}serves(e,t){let n=({x:o,y:a})=>Math.min(o,a,this.width-o,this.height-a)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(o=>n(this.at(o)))}};function Hn(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function sr(s){let e=s.toSorted((n,i)=>n.x-i.x||n.y-i.y);function t(n){let i=[];for(let o of n){for(;i.length>1;i.pop()){let[a,r]=i.slice(-2);if((r.x-a.x)*(o.y-a.y)>(r.y-a.y)*(o.x-a.x))break}i.push(o)}return i.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var Wn=class{constructor(e,t,n,i){let[o,a]=[Math.min(0,...e),Math.max(0,...e)],r=Math.max(.2*(a-o),i||a===o?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(a-o+2*r),this.zero=t+(r-o)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(i=>this.at(i)>this.left+8&&this.at(i)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function nr(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:a}=s,[{scoring:r,scores:l},c]=[t.sides[i[0]],t.ids.length],h=[...ie(l,n,c)],p=r.rule==="gat"?r:null,[u,m]=p?[p.receivers[n],p.senders.map(N=>p.receivers[n]+N)]:[0,h],f=Fn(s),g=Math.min((o.height-18-f)/c,64),w=dt(t.names,.22*o.width/f).map((N,R)=>N??[...t.names[R]][0]),x=Math.max(...w.map(U))*f+12,v=[u,...m,...h],k=a(new Wn(v,x,o.width-3.6*f,t.typed),[v]),b=(o.height-18-c*g)/2,[S,T]=[g>=f?h.map((N,R)=>R):qt(s).filter((N,R,P)=>P.slice(0,R).every(L=>Math.abs(L-N)*g>=f)),H(g/3.5,1,12)],y=e.constants.limits.magnitude,$=h.map((N,R)=>({name:`Score for ${t.names[R]}`,reading:p?`LeakyReLU(${I(u,2)} + ${I(p.senders[R],2)}) = ${I(N,2)}`:I(N),id:t.ids[R],at:{x:k.at(N),y:b+(R+.5)*g},move:t.typed&&e.may("numbers")?P=>hs(e.drawing,"scores",n,R,H(Hn((P.x-k.zero)/k.zoom,k.zoom/3),-y,y)):null})),A=(N,R,P)=>d(`path.bars.${N}`,{d:$.map(({at:L},q)=>V(...P(q).map(z=>({x:k.at(z),y:L.y+R})))).join(""),"stroke-width":p?T/1.5:T});return{title:"Who matches",formula:{typed:"a score for each sender",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[r.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":$[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:$,content:[d("path.axes",{d:V({x:k.zero,y:b},{x:k.zero,y:b+c*g})}),d("text.axis",{x:k.zero,y:b+c*g+9},"0"),p&&A("selected",-T/3,()=>[0,u]),A("plain",p?T/3:0,N=>[u,m[N]]),mt(s,$),S.map(N=>[d("text.label.end",{class:N===n?"selected":"",x:x-8,y:$[N].at.y,"font-size":f},w[N]),d("text.number.end",{x:o.width-2,y:$[N].at.y,"font-size":f},C(h[N],Math.abs(h[N])<1e3?2:0))])]}}function ir(s){let{numbers:e,i:t,sides:n,size:i,steady:o}=s,{scoring:a,scores:r}=e.sides[n[0]];if(a.rule!=="dot")return nr(s);let[{keys:l},c,h]=[a,a.queries[t],e.ids.length],p=l.map(y=>c.map($=>$*Ke(y,c)/Ke(c,c)||0)),u=[c,...l,...p],m=o(new ft(Is(l,c),u,i),u),f=Rt(s,m,"queries",t,c),g=l.map((y,$)=>Rt(s,m,"keys",$,y)),[{origin:w},x,v]=[m,f.at,qt(s)],[k,b]=[Z(w,x),i.width+i.height],S=Cs(s,[x,...g.map(({at:y})=>y)]),T=c.length>2;return{title:"Who matches",formula:`score = query \xB7 key${a.scaled?` / \u221A${c.length}`:""}`,hint:T?`${c.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${f.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[f,...g],content:[qs(m,T?["","widest spread"]:["",""]),d("path.query-line",{d:V(J(w,k,-b),J(w,k,b))}),d("path.shadows",{d:v.map(y=>V(g[y].at,m.at(p[y]))).join("")}),d("g.query",{},d("circle.grip",{cx:x.x,cy:x.y,r:f.move?15:0}),d("path.line",{d:V(w,J(x,k,-Math.min(9,j(w,x))))}),d("path.head",{d:Ne(x,k,13)}),v.map(y=>d("circle.head",{cx:m.at(p[y]).x,cy:m.at(p[y]).y,r:3.5}))),mt(s,g),S(x,"query",f.name.length>16?"query":f.name),v.map(y=>S(g[y].at,"",e.names[y],C(r[t*h+y],2)))]}}var Xl={mouse:6,touch:14},or={milliseconds:600,pixels:32},Le=s=>s.pointerType==="mouse"?"mouse":"touch",Ds=s=>({x:s.clientX,y:s.clientY}),Fs=(s,e)=>j(Ds(s),Ds(e))>Xl[Le(s)],rr=(s,e)=>s!==null&&e.timeStamp-s.timeStamp<or.milliseconds&&j(Ds(s),Ds(e))<or.pixels;var ar=12,Ct={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function lr(s){let{board:e,canvas:t}=s;function n(a,r,l){let{nodes:c}=e.drawing,{x:h,y:p}=s.layout.centre(a),u=ne(e.drawing,s.link?.target??a),m=c[(u+r.x+r.y+c.length)%c.length];s.link?(s.link.target=m.id,s.light(),e.notes.say(`Link to ${m.name}?`)):l?s.movable&&s.moveNodeTo(a,{x:h+ar*r.x,y:p+ar*r.y}):e.select(m.id)}function i(a){let r=In(e.drawing,a),l=r.at(r.indexOf(e.scene.view.sender??-1)+1)??null;e.select(a,l),e.notes.say(l===null?"No edge picked":`Edge ${Se(e.drawing,l,a)}`)}function o(a,r){let{selected:l}=e.scene,c=Ct[a];if(a.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,r);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>i(l),r:p,f2:p,delete:u,backspace:u}[a.toLowerCase()]}t.addEventListener("keydown",a=>{let r=a.ctrlKey||a.metaKey||a.altKey?void 0:o(a.key,a.shiftKey);r&&(a.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,r())}),t.addEventListener("keyup",a=>{a.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}function gt({display:s,mode:e},t,n){let[{page:i,settings:o,view:a},{numbers:r}]=[s.scene,s],l=i==="explore"&&r&&!r.typed&&o.heads>1,c=`head ${Math.min(a.head+1,o.heads)} of ${o.heads}`;return[d("h2",{},t),l&&e!=="explore"&&d("span.which-head",{},c),d("span.reads",{},n)]}var Zl={mouse:14,touch:24},Ql=6,It=class{#e=[];#t=null;#s=null;#n=null;#i=null;#o;#a="";#l=X();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let i=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;M(t,d("header"),d("div.stage",{},d("div.plane",{tabindex:0,role:"application","aria-label":i},d("svg.drawn",{"aria-hidden":"true"}),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer",{},d("p.hint"))),this.plane=E(t,".plane"),K(t,{undo:()=>e.restore("past"),side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#h(),this.#p()}draw(){let{board:e,element:t}=this,{numbers:n,sides:i,headings:o}=e.display,[{selected:a,view:r},l]=[e.scene,e.fit.sizeOf(this.plane)],c=!!(this.#s?.dragging||this.#i),p=(e.fit.narrow||!e.display.panels.includes("graph"))&&e.canRestore("past")&&e.may("numbers"),u=[p,n,a,String(i),r.plane_side,r.messages,e.page.headings[t.dataset.name??""]?.[0],c,e.may("numbers")];this.#l([...u,l.width,l.height,e.font,e.smallestType,r.arithmetic],()=>{let m=n?.ids.indexOf(a??-1)??-1,f=i.length>1&&n?.shared===!1,g=(v,k)=>{let b=this.#n,S=b?.constructor===v.constructor&&(c||b.serves(v,k));return this.#n=S?b:v},w=n?.typed===!1&&n.revealed[m]<F.scores,x=n&&m>=0&&!w&&this.pictureOf({board:e,numbers:n,i:m,sides:f?[r.plane_side]:i,size:l,steady:g});this.#e=x?x.marks:[],this.#a=x?x.hint:w?"Hidden until the scores are revealed.":"",M(E(this.plane,".drawn"),x&&x.content),M(E(t,"header"),x&&d("p.title",{},gt(e,e.page.headings[t.dataset.name??""]?.[0]??x.title,(e.mode!=="step"||r.arithmetic)&&x.formula)),p&&O("undo","\u21B6",{"aria-label":"Undo"}),f&&O("side",`${o[r.plane_side].title} \u21C4`,{class:["gat","transformer"][r.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#r:void 0,n=this.#e.filter(({name:r})=>r===this.#o),i=n.length?n:this.#e.filter(({id:r})=>r===(e?.sender??e?.receiver));M(E(this.plane,".over"),i.map(({at:r})=>d("circle.ring",{cx:r.x,cy:r.y,r:12})),t&&d("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let o=this.#e.find(({name:r})=>r===this.#s?.name)??t??i.at(-1),a=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");M(E(this.element,".hint"),o?`${o.name}: ${o.reading}${a||""}`:this.#a)}get#r(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#c(e){let[t,n]=[ae(e,this.plane),Zl[Le(e)]];return this.#e.filter(({at:o})=>j(o,t)<=n).toSorted((o,a)=>j(o.at,t)-j(a.at,t))[0]}#d(e,t){let{width:n,height:i}=this.board.fit.sizeOf(this.plane);return e.move?.({x:H(t.x,4,n-4),y:H(t.y,4,i-4)})}#h(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",i=>{let[o,a]=[this.#c(i),ae(i,t)];if(!o||i.button!==0||!i.isPrimary)return;let l=i.pointerType!=="mouse"&&this.#e.length>13&&o.id!==e.scene.selected,c={x:o.at.x-a.x,y:o.at.y-a.y};this.#s={name:this.#t=o.name,down:i,offset:c,fixed:l,dragging:!1},t.setPointerCapture(i.pointerId)}),t.addEventListener("pointermove",i=>{if(!i.isPrimary)return;let[o,{x:a,y:r}]=[this.#s,ae(i,t)],l=o?this.#r:this.#c(i);if(!o){t.style.cursor=l?l.move?"grab":"pointer":"";let h=e.scene.selected;return this.#o=l?.name,e.point(l&&h!==null?{receiver:h,sender:l.id}:null),this.light()}o.dragging||=!o.fixed&&Fs(o.down,i);let c=o.dragging&&l&&this.#d(l,{x:a+o.offset.x,y:r+o.offset.y});c&&e.drag(c,o)});for(let i of["pointerup","pointercancel"])t.addEventListener(i,()=>{let[o,a]=[this.#s,this.#r];this.#s=null,o?.dragging?e.drop():o&&a&&i==="pointerup"&&e.select(a.id)});t.addEventListener("pointerleave",()=>{this.#o=void 0,e.point(null),this.light()});let n=i=>this.#s?.fixed===!1&&this.#r?.move&&i.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#p(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[i,o]=[this.#r,Ct[n.key]];if(!(!i||n.ctrlKey||n.metaKey||n.altKey)){if(o){let a=Ql*(n.shiftKey?5:1),r=this.#d(i,{x:i.at.x+a*o.x,y:i.at.y+a*o.y});r&&e.edit(r,"",this.#i??={})}else if(n.key==="Enter"){let a=this.#e.indexOf(i)+(n.shiftKey?-1:1);this.#t=this.#e.at(a%this.#e.length)?.name??null,this.#i=null,this.draw()}else if(n.key===" ")e.select(i.id);else return;n.preventDefault(),e.notes.say(`${this.#r?.name}: ${this.#r?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#i=null,this.draw()})}};var js=["gat","transformer"];function cr(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:a}=s,[{values:r},l]=[t.sides[i[0]],t.ids.length],c=a(new ft(Is(r,null),r,o),r),h=r.map(($,A)=>Rt(s,c,"values",A,$)),p=i.flatMap($=>{let A=t.sides[$].outputs[n];return A?[{side:$,at:c.at(A)}]:[]}),u=Cs(s,[...h,...p].map(({at:$})=>$)),m=ie(t.sides[i[0]].weights,n,l),f=e.scene.view.messages>=3&&p.length>0;function g($){let A=h.filter((N,R)=>t.sides[$].mask[n*l+R]).map(({at:N})=>N),D=A.length>0&&t.revealed[n]>=F.mask;return d("path.hull",{class:js[$],d:D?`${V(...sr(A))}Z`:""})}let w=$=>h.map(({at:A},D)=>m[D]>.004&&d("path.pull",{d:V(A,$),"stroke-width":(.6+8*m[D]).toFixed(1)}));function x(){let $=r[0].map(()=>0);return r.map((A,D)=>{let[N,R]=[c.at($),c.at($=Pe($,A,m[D]))],P=Ne(R,Z(N,R),Math.min(10,j(N,R)/2));return m[D]>0&&[d("path.line",{d:V(N,R)}),d("path.head",{d:P})]})}let v=Qo(s,h),k=e.mode!=="step"&&v.some(([,$])=>/\(\+\d+\)$/.test($)),b=r[0].length,S=i.some($=>!ie(t.sides[$].mask,n,l).includes(1)),T=p.length>1&&j(p[0].at,p[1].at)<.5,y=e.display.headings.map(({title:$})=>i.length>1?$:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?S?"With nobody to read, the output is 0.":f?"The messages, laid end to end from 0, reach the output.":b>2?`${b} channels, projected onto the values\u2019 two principal components.`:`${h[0].move?"Drag a value. ":""}${k?"(+2) means that two more lie at that point.":"An output stays among the values that it reads."}`:"",marks:h,content:[qs(c,b>2?["first component","second component"]:t.typed?e.drawing.channels:[]),i.toReversed().map(g),d("g.mixing",{class:js[i[0]]},p.length>0&&(f?x():w(p[0].at))),mt(s,h),d("g",{},p.toReversed().map(({side:$,at:A})=>d("path.output",{class:js[$],d:`M${ue(A)}${T&&$?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:$,at:A})=>u(A,js[$],y[$])),v.map(([$,A])=>u(h[$].at,$===n?"selected":"",A))]}}function Hs(s,e,t){let{drawing:n}=s;if(!s.may("edges")||ne(n,e)<0||ne(n,t)<0)return;let i=Se(n,e,t);we(n,e,t)?s.edit(Ii(n,e,t),`Deleted edge ${i}`):s.edit(ds(n,e,t),`Added edge ${i}`)}function Ws(s,e,t,n,i){let o=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,a=ne(o,t),r=e==="scores"?ne(o,n):n;if(a<0||r<0)return;let l=Dt(o,e,t,n),c=ot(i,{limit:s.constants.limits.magnitude});typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${o[e][a][r]}.`):s.edit(hs(o,e,a,r,c),`${l} is ${c}`)}function Dt(s,e,t,n){let i=B(s,t),o={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return o?`${o} of node ${i}, entry ${n+1}`:`Score for receiver ${i}, sender ${B(s,n)}`}function Ft(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())&&!zi(e)?e:null}function jt(s,e,t,n){s.may("numbers")&&((e==="queries"||e==="keys")&&s.store.complete({...s.scene,drawing:s.drawingWithVectors}),s.ask("paste",[e,t,n].join(`
`)))}var Bn=["gat","transformer"],Ht=8,ec=3,Un=48,Bs=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function dr(s,e,t,n,i){let{ids:o}=e,[a,r,l]=[o.indexOf(t),o.length,s.drawing.reading_order];return a<0||Number.isNaN(e.sides[0].weights[a*r])?[]:n.flatMap((c,h)=>o.flatMap((p,u)=>{let{mask:m,weights:f}=e.sides[c],g=h>0&&!e.sides[0].mask[a*r+u];if(!m[a*r+u]||!s.shapes.has(p)||h>0&&!l&&!g)return[];let w=i&&r<=Ht?"apart":h>0&&l?"other":"edge",x=s.curve(p,t,w);return{sender:p,j:u,side:c,weight:f[a*r+u],curve:x,unread:g}}))}function hr(s,e,t,n,i){let[o,a]=[e.ids.length<=Ht,s.drawing.reading_order],r=n.filter(({unread:h})=>o||a||!h),l=[0,1].flatMap(h=>r.filter(p=>p.side===h).toSorted((p,u)=>u.weight-p.weight).slice(0,o?1/0:ec)),c=Math.max(13,s.smallest,(a?.72:.85)*s.font);return[d("g",{},r.map(({sender:h,side:p,weight:u,curve:m,unread:f})=>pr(m,Bs(s,e,u),h!==t&&!a,{class:`${Bn[p]} ${W({dashed:f&&!a})}`,"data-sender":h,"data-receiver":t}))),r.map(h=>{if(!l.includes(h))return null;let p=Bs(s,e,h.weight)/2+.6*c,u=tc(s,h.curve,p,c,h.sender===t),{x:m,y:f,clear:g}=i.place(u,2.2*c,c),w={class:Bn[h.side],x:m,y:f,"font-size":c.toFixed(1),"data-sender":h.sender,"data-receiver":t};return(g||o&&!s.smallest)&&d("text.weight-label",w,C(h.weight,2))})]}function Us(s){let e=2*s.radius,t=[...s.shapes.values()];return new Te(s,t.map(({x:n,y:i,stretch:o})=>({x:n,y:i,width:e+2*o,height:e})))}function tc(s,e,t,n,i){if(s.drawing.reading_order&&!i){let[{x:r,y:l},c]=[e[0],Math.sign(e[0].x-e[3].x)||1],h=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[c,-c].map(u=>({x:r+u*(t+.7*n),y:l+p*h})))}let o={x:s.width/2,y:s.height/2+.1},a=i?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(r=>a.map(l=>{let[c,h]=[Ae(e,l),Z(Ae(e,l-.02),Ae(e,l+.02))],p=Math.sin(Z(c,i?e[0]:o)-h)>0?1:-1;return J(c,h-r*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(h)))}))}function pr([s,e,t,n],i,o,a){let[r,l]=[Z(t,n),5+1.25*i],c=o?J(n,r,-.8*l):n,h=o?J(t,r,-.4*l):t;return d("g.weight",a,d("path.line",{d:ht([s,e,h,c]),"stroke-width":(j(s,n)>2*i+20?i:.4+.6*i).toFixed(2)}),d("path.head",{d:o?Ne(n,r,l):""}))}function ur(s,e,t,n){let[{ids:i},{mask:o,weights:a}]=[e,e.sides[n]],r=i.length;if(r>Un)return null;let l=r>Ht&&s.drawing.edges.length<=4*r,c=[],h=new Map;for(let u=0;u<r*r;u++){let[m,f]=[Math.floor(u/r),u%r],[g,w,x]=[i[m],i[f],f*r+m];if(r<=Ht&&g!==t&&o[u]&&a[u]>=0){let[v,k]=[s.curve(w,g,"apart"),Bs(s,e,a[u])];c.push(pr(v,k,m!==f,{"data-sender":w,"data-receiver":g}))}else if(r>Ht&&m<f&&(o[u]||o[x])){let v=(a[u]+a[x])/(o[u]+o[x]),k=Math.max(l?1.5:0,Math.round(4*Bs(s,e,v)-2)/4);k>0&&h.set(k,(h.get(k)??"")+ht(s.curve(w,g)))}}let p=[...h].map(([u,m])=>d("path.line",{d:m,"stroke-width":u}));return d("g.other-rows",{class:`${Bn[n]} ${W({sparse:l})}`},c,d("g.weight",{},p))}var Vn=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],sc=1100,nc=5,Vs=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),i=(n-t)/sc;this.now=H(e,this.now-i,this.now+i),this.onTick(),this.now!==e&&this.#t(e,n)})}};function mr(s,e,t,n,i){if(!i||!n.length)return null;let{values:o,outputs:a}=e.sides[n[0].side],r=a[e.ids.indexOf(t)];if(!r)return null;let[l,c,h]=[1,2,3].map(v=>H(i-v,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[m,f]=[Us(s),Math.max(13,s.smallest,.8*s.font)],g=n.toSorted((v,k)=>k.weight-v.weight).slice(0,e.ids.length>20?1:nc);function w(v,k,b){let S=U(b)*f,[T,y]=[k+S/2+3,k+.65*f],A=[[0,-y],[T,0],[-T,0],[0,y],[0,-y-f],[0,y+f]].map(([R,P])=>({x:v.x+R,y:v.y+P})),{x:D,y:N}=m.place(A,S,f);return d("text.message-label",{x:D,y:N,"font-size":f.toFixed(1)},b)}let x=n.map(v=>{let k=le(Ae(v.curve,.08+.5*c),p,h),b=u*Math.sqrt(1+(v.weight-1)*l),S=o[v.j],T=[We(S),`${C(v.weight,2)} \xD7 ${We(S)}`,We(S.map(y=>y*v.weight))][Math.min(Math.round(i),3)-1];return d("g",{opacity:h<1?1:0},d("circle.message",{cx:k.x,cy:k.y,r:Math.max(b,2)}),h<.5&&g.includes(v)&&w(k,b,T))});return d("g",{class:n[0].side?"transformer":"gat"},x,h===1&&w(p,s.radius+p.stretch,`output ${We(r)}`))}var Ye=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function fr(s){let{drawing:e}=s;if(s.lockable&&!s.unlocked)return[Ye("Unlock",()=>s.unlock(!0))];let t={disabled:e.nodes.length<2},n=(a,r,l)=>Ye(a,()=>s.restore(l),{"aria-label":r,title:r,disabled:!s.canRestore(l)}),i=[Ye("Connect all",()=>s.edit(Vi(e),"Connected all nodes"),t),Ye(e.directed?"Make undirected":"Make directed",()=>s.edit(Gi(e),"Changed the edges\u2019 direction")),...s.connection?[Ye("Tidy",()=>s.ask("tidy"),t)]:[],Ye("Clear",()=>s.edit(Ki(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&(s.canRestore("past")||s.canRestore("future"))?[n("\u21B6","Undo","past"),n("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:i}]:[],...s.lockable?[Ye("Lock",()=>s.unlock(!1))]:[]]}function gr(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:i,picked:o,scene:a}=e,r=s.sendsMessages?a.view.messages:0;if(r)return[d("div.picked",{},s.editor&&[O("earlier","Back"),O("later","Next",{class:"primary",disabled:r===Vn.length}),O("stop","Close")]),d("p.hint.message-step",{role:"status"},Vn[r-1])];let l=ic(s),h=s.editor&&s.touched&&a.selected!==null&&!o,[p,u]=[e.may("nodes"),e.may("edges")],m=n.some(({side:w})=>w===1)&&s.sides.length>1,[f,g]=e.display.headings.map(({title:w})=>w);return[d("div.picked",{},s.editor&&s.sendsMessages&&O("later","Send the messages"),d("span.key",{},m&&!(s.sendsMessages&&h)&&[d("span.gat",{},d("i"),f)," ",i.reading_order?d("span.transformer",{},d("i"),g):d("span.transformer",{},d("i.dashed"),`${g} only`)]),h&&u&&O("link","Link",{"aria-pressed":String(s.link!==null)}),h&&p&&O("rename","Rename"),h&&p&&O("delete","Delete",{"aria-label":`Delete node ${B(i,a.selected)}`}),s.editor&&t&&u&&O("delete",`Delete edge ${Y(Se(i,...t),20)}`)),d("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||oc(s))]}function ic({board:s,sides:e,link:t}){let{numbers:n,panels:i}=s.display;if(!n||!s.pointed||t||i.includes("heatmaps"))return"";let{receiver:o,sender:a}=s.pointed,r=a===null?[s.scene.selected,o]:[o,a],[l,c]=r.map(w=>n.ids.indexOf(w??-1));if(l<0||c<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[m,f]=[l,c].map(w=>Me(Y(n.names[w],14))),g=l===c?"itself":f;return Number.isNaN(p[u])?"":h[u]?`${m} reads ${g}: weight ${C(p[u])}`:`${m} cannot read ${g}`}function oc({board:s,editor:e,input:t,link:n}){if(n){let o=Y(B(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${o} to \xB7 Esc: cancel`,touch:`Tap another node to link ${o} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${o} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}let i=s.display.isHidden(s.scene.selected??-1);return(e?i&&!s.may("edges"):i||!s.page.source)?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Un?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var Gs=null;function wr(s,e,t){let{x:n,y:i}=ae(e,s),o=[...s.querySelectorAll("text:not(.invitation), circle")],a=[...s.querySelectorAll(".attention path, .lit-pair")].reverse();function r(p,u){let{left:m,right:f,top:g,bottom:w}=p.getBoundingClientRect(),x=Math.max(m-e.clientX,e.clientX-f);return Math.max(x,g-e.clientY,e.clientY-w)<=u}function l(p,u){return Gs??=document.createElement("canvas").getContext("2d"),Gs.lineCap="round",Gs.lineWidth=Number(p.getAttribute("stroke-width")??1)+2*u,Gs.isPointInStroke(new Path2D(p.getAttribute("d")??""),n,i)}let c=p=>o.find(u=>r(u,p))??a.find(u=>l(u,p)),h=c(t);return h&&(c(1)??h)}var xr={mouse:8,touch:14};function yr(s){let{board:e,canvas:t}=s,n=null,i=null,o=!1,a=null;function r(u){let{layout:m,handle:f}=s,[g,w]=[ae(u,t),xr[Le(u)]],x=f&&!s.link?j(g,f)-be:1/0,v=x<=0||x<=w&&m.nodeAt(g,0)===null;return{at:g,node:m.nodeAt(g,w),onHandle:v}}function l(u){let[{layout:m},{at:f,node:g,onHandle:w}]=[s,r(u)],x=xr[Le(u)];if(g!==null)return{spot:{receiver:g,sender:null},isGap:!1};if(w)return{spot:null,isGap:!1};let v=wr(t,u,x),k=v?.closest("[data-sender], [data-id]"),{id:b,receiver:S,sender:T}=k?.dataset??{};if(b)return{spot:{receiver:Number(b),sender:null},isGap:!1};if(T)return{spot:{receiver:Number(S),sender:Number(T)},isGap:!1};let y=m.edgeAt(f,x);if(!y)return{spot:null,isGap:!v&&m.nodeAt(f,2*x)===null};let[$,A]=!m.drawing.directed&&y[0]===e.scene.selected?y.toReversed():y;return{spot:{receiver:A,sender:$},isGap:!1}}function c({down:u,at:m,node:f,mayAdd:g}){let{spot:w,isGap:x}=l(u);o=f!==null&&f===i&&!s.link&&!u.shiftKey,i=f,s.link||f!==null&&u.shiftKey?s.finishLink(f):w?e.select(w.receiver,w.sender):x&&g&&s.movable&&s.addNodeAt(m)}function h(u){let[{at:m,node:f,onHandle:g},{spot:w,isGap:x}]=[r(u),l(u)],v=w?"pointer":x&&s.movable&&s.may("nodes")?"copy":"",k=f!==null&&s.movable;t.style.cursor=g||s.link?"crosshair":k?"grab":v,s.link&&(s.link={end:m,target:null},s.light()),e.point(w)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:Le(u),touched:!0});let f=!!!(e.root.querySelector("input:focus, [aria-expanded=true]")??document.querySelector("[aria-haspopup][aria-expanded=true]"))&&!rr(a,u);n={...r(u),down:u,dragging:!1,mayAdd:f},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let m=ae(u,t);n&&!n.dragging&&Fs(n.down,u)&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:m})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(m)},s.draw()):(Le(u)==="mouse"||s.link)&&h(u)}),t.addEventListener("pointerup",u=>{let m=n;if(!m||!u.isPrimary)return;n=null;let{at:f,node:g}=r(u);m.dragging?s.dragged?s.moveNodeTo(s.dragged.id,f):s.link&&s.finishLink(g):c(m)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>{a=u,u.composedPath().includes(s.element)||s.dismiss()},{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{o&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var Wt=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new Vs(()=>this.light());#t=X();#s=X();#n=X();#i=X();#o=[];constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let i={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};M(t,d("header",{},d("p.title"),d("div.buttons")),d("div.stage",{},d("div.canvas",i,d("svg.under"),d("svg.layer",{},d("g.attention")),d("svg.layer",{},d("g.nodes")),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer")),this.canvas=E(t,".canvas"),this.layout=new ve(e.drawing,{width:0,height:0},e),this.buttons=new Oe(e,E(t,".buttons"),()=>n?fr(e):[]);let o=a=>e.change(G(e.scene,"view.messages",a));K(E(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>o(e.scene.view.messages-1),later:()=>{o(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>o(0)}),yr(this),lr(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.some(({side:i})=>i===this.sides[0])&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return(this.may("nodes")||this.may("edges")&&!this.board.connection)&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:we(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let i=Di(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:o,name:a}=i.nodes[i.nodes.length-1];t.edit(i,`Added node ${a}`),t.select(o)}moveNodeTo(e,t){this.dragged=null,this.board.edit(An(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(ds(t.drawing,n,e),`Added edge ${Se(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?Hs(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(Fi(e.drawing,n),`Deleted node ${B(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,i]=[B(e.drawing,t),e.constants.limits.name],o=a=>{let r=a.trim();!r||r===n||([...r].length>i?e.notes.complain(`A name can have ${i} characters at most.`):e.drawing.nodes.some(l=>l.name===r)?e.notes.complain(`Another node is called \u201C${r}\u201D.`):e.edit(Hi(e.drawing,t,r),`Renamed to ${r}`))};Qt(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:o})}draw(){let{board:e,element:t}=this,{selected:n,view:i}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:o,reads:a}=e.display.headings[this.sides[0]],r=e.page.headings[this.name]??(this.paired?[o,a]:["Who may read whom"]);M(E(t,".title"),gt(e,r[0],r[1])),this.buttons.draw(),this.#a(),this.#l(),this.#r();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),c=this.sendsMessages&&i.messages>0,[h,p]=[l&&!this.dragged&&!c,e.page.colours[this.name]];this.#i([h,this.#o,p],()=>{this.handle=h&&n!==null?Io(this.layout,n,p,this.#o):null}),this.#e.follow(c?i.messages:0),t.classList.toggle("sending",c),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:i},{numbers:o}]=[e.scene,e.display],a=n?.target??null,r=a===null?n?.end:t.shapes.get(a),l=a===null?e.lit:{receiver:a,sender:null},c=this.arrows.filter(({side:p})=>p===this.sides[0]);M(E(this.element,"footer"),gr(this));let h=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;M(E(this.canvas,".over"),d("g",{},this.handle&&!n&&i!==null&&Do(t,i,this.handle)),d("g",{},$s(t,l)),d("g",{},o&&i!==null&&mr(t,o,i,c,this.#e.now)),qo(t,l),n&&i!==null&&[d("g",{transform:zt(t,i)},Ms(t,i,"new-edge",5)),r&&d("path.new-edge",{d:V(t.centre(i),r)})],i===null&&this.may("nodes")&&d("text.invitation",{x:t.width/2,y:t.height/2},h))}#a(){let{board:e,canvas:t,dragged:n}=this,{nodes:i,edges:o,directed:a,reading_order:r}=e.drawing,[{width:l,height:c},{causal:h}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[o,a]:[h];this.#t([i,...p,r,n?.to,l,c,e.font,e.smallestType],()=>{let u=n?An(e.drawing,n.id,n.to):e.drawing,m=this.editor?u:Ui(u,h),f=r?ut:ve,g=this.layout;this.layout=new f(m,{width:l,height:c},e),n&&this.layout.keepCurvesOf(g),M(E(t,".under"),ks(this.layout))})}#l(){let{board:e,canvas:t,layout:n,sides:i,paired:o}=this,[{selected:a},{numbers:r}]=[e.scene,e.display];this.#s([n,r,a,String(i),o],()=>{let l=r&&a!==null;this.arrows=l?dr(n,r,a,i,o):[];let c=Us(n);this.#o=c.taken;let h=l&&o&&ur(n,r,a,i[0]);M(E(t,".attention"),h,l&&hr(n,r,a,this.arrows,c)),t.classList.toggle("weighted",!!h&&!r?.ids.some(p=>e.display.isHidden(p)))})}#r(){let{board:e,canvas:t,layout:n,prefix:i}=this,[{selected:o},{palette:a},r]=[e.scene,e,e.page.colours[this.name]],l=this.arrows.filter(c=>c.unread).map(({sender:c})=>c);this.#n([n,o,String(l),r,a],()=>{let c={unread:new Set(l),prefix:i,colours:r,palette:a};M(E(t,".nodes"),Ss(n,o,c)),o===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${i}-${o}`)})}};var Gn=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),vr=(s,{title:e,reads:t,indexSet:n,rule:i,remark:o})=>[d("p.title",{},gt(s,e,t)),d("p.equation",{},se("\u03B1_ij = exp s_ij / \u03A3"),d("mark",{},se(n)),se(" exp s_ik")),i&&d("p.rule",{},d("span.formula",{},se(i)),o&&d("span.remark",{},o))];function br({top:s,gamma:e,signed:t},{negative:n,zero:i,positive:o}){let a=h=>I(h,Math.abs(h)<.1?3:2),r=(h,p)=>d("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${i}, ${o})`,c=e<1?[r(i,l),a(s*.5**(1/e)),r(l,o)]:r(i,o);return d("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${a(s)}`},t&&[a(-s),r(n,i)],"0",c,a(s))}var kr=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:i=>Gn(e,n,i),printed:(i,o)=>Os(e,i,o),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function Mr({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(i=>i.beside.some(o=>o?.some(a=>a<0)));return t>16?null:{channels:t,top:e,signed:n}}function Sr(s,{stage:e,outputTop:t},n){let{top:i,cell:o,outputLeft:a,outputColumn:r,outputDecimals:l,right:c,axisFont:h}=s,p=l===null,u=p&&!(s.slanted&&o>s.font),m=s.slanted?i-s.above+h*(u?1.6:.6):i-3-h/2,f=(a+c)/2-2,g=w=>i+(w+.5)*o;return[d("text.axis",{x:f,y:m-(u?h+1:0)},e==="difference"?"\u0394 output":"output"),u&&n.beside.some(Boolean)&&d("text.axis",{x:f,y:m},`\xB1${I(t,1)}`),d("g.outputs",{},!p&&n.beside.map((w,x)=>[e==="weights"&&d("text.axis",{x:a-Es/2+1,y:g(x)},"\u2192"),(w??n.values[x].map(()=>NaN)).map((v,k)=>d("text.output",{x:a+(k+1)*r-3,y:g(x)},C(v,l)))]))]}var rc={scores:"score",masked:"score",weights:"weight",difference:"difference"},Bt=class s{#e=null;#t=X();#s=X();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let i=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;M(t,d("header"),d("div.stage",{},d("div.plot",{tabindex:0,role:"application","aria-label":i},Ns()),d("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),d("footer")),this.plot=E(t,".plot"),K(t,{toggle:()=>this.#u(),score:()=>this.#m()}),this.#x()}get#n(){return this.board.display.numbers}get#i(){return this.board.panels.onShow.findLast(e=>e instanceof s)===this}draw(){let{board:e,plot:t,index:n}=this;this.element.classList.toggle("folded",!e.scene.view.arithmetic),M(E(this.element,"header"),vr(e,e.display.headings[n]));let i=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#t(i,()=>this.#o());let[o,a]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#s([o,a],()=>M(E(t,".names"),o&&Ls(o,a))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,i,o]=[t.selected,e?.receiver,e?.sender].map(a=>this.#n?.ids.indexOf(a??-1)??-1);M(E(this.plot,".marks"),this.#e&&zs(this.#e,n,i,o<0?i:o,o<0)),M(E(this.element,"footer"),this.#a())}#o(){let[{plot:e,board:t},n]=[this,this.#n],[i,o]=e.querySelectorAll("canvas");if(i.hidden=o.hidden=E(e,".hatching").hidden=!n,this.#e=null,!n)return M(E(e,".numbers"));let a=n.sides[this.index],r=t.fit.sizeOf(e),l=t.presenting||Math.min(r.width,1.5*r.height)<200,c={...kr(n,a),...l&&{axes:["",""]}},p=t.page.source?.bias||t.presenting&&n.ids.length>4?null:Mr(n),u=this.#e=Ts(c,p,r,t.smallestType);if(Ps(e,u,c,t.palette,p&&Sr(u,n,a)),o.hidden=!p||u.outputDecimals!==null,!p||o.hidden)return;let{down:m,top:f,cell:g,outputLeft:w,outputColumn:x}=u,v=a.beside.flatMap((b,S)=>b??a.values[S].map(()=>NaN)),k=at(t.palette,{top:n.outputTop,gamma:1,signed:!0});ws(o,p.channels,m,b=>k(v[b])),o.style.cssText=`left: ${w}px; top: ${f}px; width: ${p.channels*x}px; height: ${m*g}px`}#a(){let{palette:e,lit:t,drawing:n,pointed:i}=this.board,o=this.#n;if(!o)return d("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let a=this.#c(),r=a&&(!i||i.receiver===a.receiver&&i.sender===a.sender);return[d("span.readout",{},t?this.#r(t):this.#l(o.stage)),r&&this.index===0&&this.board.may("edges")&&!this.#p(a)&&O("toggle",we(n,a.sender,a.receiver)?"Delete edge":"Add edge"),r&&this.index===0&&this.#d()&&O("score","Edit score"),this.#i&&br(o.scale,e)]}#l(e){let{headings:t}=this.board.display,[n,i]=[this.index,1-this.index].map(r=>t[r].title),o={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${i} weight.`}[e],a=!this.board.presenting&&(this.#d()||this.board.may("edges"));return this.index===1||e==="difference"||!a?o:`${o} Pick a cell to ${this.#d()?"type over it":"add or delete its edge"}.`}#r({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:i,names:o,stage:a}=n,[r,l]=[i.indexOf(e),i.indexOf(t??-1)];if(r<0)return"";let c=n.sides[this.index],[h,p]=[r,l].map(f=>Me(Y(o[f]??"",12)));if(l<0)return`${a==="difference"?"\u0394 output":"Output"} of ${h}: ${He(c.beside[r])}`;let u=r*i.length+l,m=Gn(a,c,u)?"masked":`${rc[a]} ${Os(a,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${m}`:`${h} ${c.mask[u]?"reads":"cannot read"} ${r===l?"itself":p}: ${m}`}#c(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#d(){return this.#h()&&this.#n?.stage==="scores"}#h(){return this.board.display.numbers?.source==="typed"&&this.board.may("numbers")}#p({receiver:e,sender:t}){let{page:n,drawing:i,display:o}=this.board,{self_loops:a,causal:r}=o.scene.settings;if(e===t&&a)return"Self-loops are on, so every node reads itself.";let l=ne(i,t)>ne(i,e);return n.source?.follows_edges&&r&&l?"A causal model never reads a later token.":""}#u(){let e=this.#c();!e||!this.board.may("edges")||(this.#p(e)?this.board.notes.complain(this.#p(e)):Hs(this.board,e.sender,e.receiver))}#m(e=""){let{board:t}=this,[n,i]=[this.#c(),this.#e];if(!n||!i)return;let{receiver:o,sender:a}=n,[r,l]=[o,a].map(h=>ne(t.drawing,h)),c=Qt(this.plot,{x:i.left+(l+.5)*i.cell,y:i.top+(r+.5)*i.cell},{label:Dt(t.drawing,"scores",o,a),text:e||String(t.drawing.scores[r][l]),typing:!!e,commit:h=>Ws(t,"scores",o,a,h),onTab:h=>{let{nodes:p}=t.drawing,u=(r*p.length+l+h+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});c.addEventListener("paste",h=>{let p=Ft(h);p!==null&&(h.preventDefault(),c.value=String(t.drawing.scores[r][l]),this.plot.focus({preventScroll:!0}),jt(t,"scores",o,p))})}#f(){this.#d()?this.#m():this.index===0&&this.#u()}#g(e){if(!this.#e)return null;let[t,n]=_t(this.#e,ae(e,this.plot)).map(i=>this.#n?.ids[i]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#w(e){let{board:t}=this,n=this.#n?.ids??[],i=(a,r)=>n[Math.max(0,Math.min(n.indexOf(a??-1)+r,n.length-1))],o={receiver:i(t.scene.selected,e.y),sender:i(t.scene.view.sender,e.x)};t.pointed=null,t.select(o.receiver,o.sender),t.notes.say(this.#r(o))}#x(){let{board:e,plot:t}=this,n=E(this.element,".paste-target");t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#g(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let o=this.#g(i);o&&e.select(o.receiver,o.sender)}),t.addEventListener("dblclick",i=>{this.#g(i)&&this.#d()&&this.#m()}),t.addEventListener("keydown",i=>{let o=Ct[i.key];if((i.ctrlKey||i.metaKey)&&i.key.toLowerCase()==="v"&&this.#h()&&n.focus({preventScroll:!0}),!(!this.#e||i.ctrlKey||i.metaKey||i.altKey)){if(o)this.#w(o);else if(i.key==="Enter"||i.key===" ")this.#f();else if(/^[\d.,+−-]$/.test(i.key)&&this.#d())this.#m(i.key);else return;i.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",i=>{i.preventDefault(),t.focus({preventScroll:!0});let[o,a]=[Ft(i),i.clipboardData?.getData("text").trim()];o===null&&a&&this.#d()?this.#m(a):a&&jt(e,"scores",e.scene.selected,o??a)})}};var Kn=()=>d("p.sentence",{"aria-live":"polite"});function Yn(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),M(s,e)}var Ks=class{constructor(e,t){this.board=e,this.element=t,M(t,Kn())}draw(){let{display:e,page:t}=this.board;Yn(this.element.firstChild,e.current?t.conclusion:null)}};var ac=16,$r=16,lc=10,ze=(s,...e)=>d(`span.${s}`,{role:"cell"},e),Jn=(s,e,t)=>d(`span.${s}`,{role:"cell","data-heading":e},t),me=(s,...e)=>d(`span.${s}`,{role:"columnheader"},e),Ut=(s,e,t)=>d("div.line",{role:"row",...s},d("div.given",{},e),t.map(({side:n,content:i})=>d(`div.side.side-${n}`,{},i)));function Er(s){let{board:e,numbers:t,receiver:n,i,workings:o,sides:a,steps:r,fields:l}=s,c=[d("b",{},Y(t.names[i],14))," reads"],h=t.ids.length,p=s.everySender||h<=$r?h:lc,u=l&&t.source==="vectors",m=f=>a.map(g=>({side:g,content:f(g)}));return d("div.table",{role:"table","aria-label":`Node ${t.names[i]}, step by step`},d("div.head",{role:"rowgroup"},Ut({class:"titles"},[me("title",/^\d+$/.test(t.names[i])&&"Node ",c),u&&me("query",d("span.caption",{},"query"),Xn(e,"queries",n)),!l&&t.typed&&me("score","score")],m(f=>me("title",e.display.headings[f].title))),(r||l||!t.typed)&&Ut({class:"columns"},[me("name","sender"),u&&me("values","key"),l&&[me("score","score"),me("values","value")]],m(f=>[!t.typed&&me("score","score"),r&&[me("masked","after mask"),me("exp",o[f].shift?"exp(s \u2212 max)":"exp")],me("weight","weight",r&&d("span.wordy",{}," = exp \xF7 sum"))]))),d("div.body",{role:"rowgroup"},cc(s).slice(0,p).map(f=>dc(s,f)),p<h&&d("div.rest",{role:"row"},ze("name",O("all",`Show the other ${h-p} senders`)))),d("div.foot",{role:"rowgroup"},r&&Ut({class:"sums"},ze("name","sum"),m(f=>[!t.typed&&ze("score"),ze("masked"),ze("exp",o[f].sum===0?"0":C(o[f].sum)),ze("weight",d("b",{},I(o[f].total)))])),Ut({class:"result"},ze("name","output"),m(f=>ze("terms",r?hc(s,f):d("b",{},He(o[f].output,g=>C(g,s.decimals))))))))}function cc({numbers:s,i:e}){let t=s.ids.map((i,o)=>o),n=s.sides[0].mask.subarray(e*t.length);return t.length<=$r?t:t.sort((i,o)=>n[o]-n[i])}function dc(s,e){let{board:t,numbers:n,receiver:i,i:o,workings:a,sides:r,steps:l,fields:c,decimals:h}=s,[p,u]=[n.ids[e],o*n.ids.length+e],{view:m}=t.display.scene,f=x=>(n.typed&&(l||n.source==="typed")?I:C)(a[x].scores[e],h);function g(x){let[{mask:v,weights:k},{exps:b}]=[n.sides[x],a[x]],S=!v[u],T=A=>({role:"cell",class:W({blocked:S}),"data-heading":A}),y={title:"Show how this score arises","aria-pressed":String(m.score_open&&m.sender===p)},$=S&&!(k[u]>0)?l?"0":"masked":C(k[u],h);return[!n.typed&&d("span.score",{role:"cell","data-heading":"score"},t.display.results.explains&&n.revealed[o]>=F.scores?O("explain",f(x),y):f(x)),l&&[d("span.masked",T("after mask"),S?"\u2212\u221E":n.revealed[o]>=F.mask?f(x):"?"),d("span.exp",T(a[x].shift?"exp(s \u2212 max)":"exp"),S&&b?"0":C(b&&b[e]))],d("span.weight",T("weight"),d("b",{},$),d("i",{style:`--share: ${(100*k[u]||0).toFixed(1)}%`}))]}let w=c&&n.source==="typed";return Ut({"data-sender":p},[d("span.name",{role:"rowheader","data-heading":"sender",title:n.names[e]},Y(n.names[e],14)),c&&!w&&Jn("values.keys","key",Xn(t,"keys",p)),n.typed&&Jn("score","score",w?Or(t,"scores",i,p,a[0].scores[e]):f(0)),c&&Jn("values","value",Xn(t,"values",p))],r.map(x=>({side:x,content:g(x)})))}var Or=(s,e,t,n,i)=>d("input",{value:Ai(i),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":Dt(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function Xn(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][ne(n,t)].map((i,o)=>Or(s,e,t,o,i))}function hc({numbers:s,i:e,workings:t},n){let{mask:i,weights:o,values:a}=s.sides[n];if(!t[n].output)return s.revealed[e]<F.scores?"?":pc(s,a);let r=e*s.ids.length,l=a.map((u,m)=>m).filter(u=>i[r+u]),c=Math.max(1,Math.floor(ac/a[0].length)),h=l.length<=c?l:l.toSorted((u,m)=>o[r+m]-o[r+u]).slice(0,Math.ceil(c/2.7)),p=h.map(u=>`${C(o[r+u])}\xB7${He(a[u],I)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,m)=>[d("span",{},m?`+ ${u}`:u)," "]):"no terms ",d("b",{},`= ${He(t[n].output)}`)]}var pc=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${He(t,I)}`).join(" + ")} = ?`;function Tr({board:s,numbers:e,i:t,workings:n,steps:i}){let o=n.flatMap(({shift:p},u)=>p?[`${I(p)} in the ${s.display.headings[u].title}`]:[]),{results:a,confirmed:r,scene:l,example:c}=s.display,h=a.localGap?a.localGap.toExponential(0).replace("-","\u2212"):"0";return[i&&o.length>0&&d("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${o.join(", ")}) comes off first. That changes no weight. `),l.view.arithmetic&&s.page.panels===null&&a.localGap!==null&&!l.quiz.on&&d("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",d("b",{},r?h:"\u2026"),". "),d("span",{},i&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&a.explains&&e.revealed[t]>=F.scores&&"Pick a score to see how it arises. ",!s.player&&c?.credit)]}function Ar({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:i}){let[o,a]=[t,n].map(r=>B(s,r));return[d("header",{},d("h3",{},`How receiver ${o} scores sender ${a}`),O("close","Close")),i.map((r,l)=>d("dl",{},d("dt.title",{},i.length>1?e[l].title:"Both sides"),d("dd.formula",{},se(e[l].rule)),r.map(([c,h])=>[d("dt",{},se(c)),d("dd",{},h)])))]}var Ys=class{#e=null;#t=!1;#s=X();constructor(e,t){this.board=e,this.element=t,M(t,Kn(),d("div.scroller"),d("div.origin"),d("footer",{},d("p.footnotes"),d("div.fold"))),this.scroller=E(t,".scroller"),this.#a()}draw(){let{board:e,element:t}=this,{numbers:n,origin:i,confirmed:o,results:a}=e.display,{selected:r,view:l}=e.scene,c=n?.ids.indexOf(r??-1)??-1,{sides:h,panels:p}=e.display,f=e.mode==="explore"&&!e.fit.narrow&&e.page.panels===null&&p.includes("heatmaps")||e.quizzing,g=l.arithmetic||f,w={sides:h,steps:g,everySender:this.#t,fields:g&&!!n?.typed,decimals:g||l.picture==="matrix"?4:2},x=n&&r!==null&&c>=0?{board:e,numbers:n,receiver:r,i:c,workings:yo(n,c),...w}:null,v=[n,r,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(w),e.page.titles[0],a.explains];this.#s(v,()=>this.#n(x)),t.classList.toggle("folded",!g),t.classList.toggle("brief",e.fit.brief),M(E(t,".fold"),x&&!f&&O("fold",`${g?"Hide":"Show"} the arithmetic`)),this.#i(),M(E(t,".footnotes"),x&&Tr(x));let k=E(t,".origin"),b=!k.firstChild;k.classList.toggle("outdated",l.score_open&&!i),(i||!l.score_open||o&&!a.origin)&&M(k,i&&Ar(e,i)),b&&k.firstChild&&k.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board,t=e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`),n=this.scroller.querySelector(".lit");t!==n&&(n?.classList.remove("lit"),t?.classList.add("lit"))}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:i,names:o}=e.numbers,{values:a,scoring:r}=i[0],l=e.fields&&r.rule==="dot"?r.keys[0].length:0;this.element.classList.toggle("typed",!!e.numbers.typed),t.setProperty("--sides",String(e.sides.length)),t.setProperty("--channels",String(Math.min(a[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...o.map(c=>c.length)))))}M(this.scroller,e&&Er(e))}}#i(){let{display:e,scene:t,connection:n}=this.board,i=E(this.element,".sentence"),o=t.selected===null?"Add a node, or open an example, to see its attention step by step.":n&&e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);i.hidden=!o&&!n||e.sides.length<2||e.panels.includes("conclusion"),Yn(i,i.hidden?null:o)}#o(e){let t=ee(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#a(){let{board:e,element:t}=this,n=a=>ee(a,"input"),i=a=>a.dataset.matrix;function o(a){let r=n(a);!r||r.value===r.defaultValue||(Ws(e,i(r),Number(r.dataset.id),Number(r.dataset.column),r.value),r.value=r.defaultValue)}t.addEventListener("pointermove",a=>{a.pointerType==="mouse"&&e.point(this.#o(a))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",a=>{let[r,l]=[this.#o(a),ee(a,"[data-action]")?.dataset.action],{view:c}=e.scene,h=c.score_open&&c.sender===r?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?e.change(G(e.scene,"view.arithmetic",!c.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):r&&e.select(r.receiver,r.sender,l?!h:c.score_open)}),t.addEventListener("mousedown",a=>{let r=n(a);!r||r.matches(":focus")||(a.preventDefault(),r.focus())}),t.addEventListener("focusin",a=>n(a)?.select()),t.addEventListener("focusout",o),t.addEventListener("keydown",a=>{let r=n(a);r&&a.key==="Escape"&&(r.value=r.defaultValue),a.key==="Enter"&&o(a)}),t.addEventListener("paste",a=>{let[r,l]=[n(a),Ft(a)];!r||l===null||(a.preventDefault(),jt(e,i(r),Number(r.dataset.id),l))})}};var Nr="http://www.w3.org/2000/svg",Pr="Arial, sans-serif",uc="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",mc=["fill-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],fc=["d","x","y","width","height","rx","cx","cy","r"],gc=2500;function Lr(s,e){let t=s.map(c=>c.getBoundingClientRect()),[n,i]=[Math.min(...t.map(c=>c.left))-6,Math.min(...t.map(c=>c.top))-6],o=Math.ceil(Math.max(...t.map(c=>c.right))+6-n),a=Math.ceil(Math.max(...t.map(c=>c.bottom))+6-i),r=document.createElementNS(Nr,"svg");Ir(r,{width:o,height:a,viewBox:`0 0 ${o} ${a}`,"font-family":Pr}),Q(r,"rect",{width:o,height:a,fill:ke(e)});let l=Q(r,"g",{transform:`translate(${-n} ${-i})`});return s.forEach((c,h)=>zr(c,l,t[h])),new XMLSerializer().serializeToString(r)}function zr(s,e,t){let[n,i]=[getComputedStyle(s),s.getBoundingClientRect()],o=s instanceof HTMLElement&&(i.top>=t.bottom-2||i.bottom<=t.top);if(!(s.matches(uc)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||o)){if(Number(n.opacity)<1&&(e=Q(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return wc(s,n,e);if(s instanceof HTMLCanvasElement)return bc(s,i,e);if(s.matches(".hatching"))return kc(i,ke(n.color),e);if(s instanceof HTMLInputElement)return xc(s,n,i,e);if(s instanceof HTMLElement&&yc(n,i,e),s.matches(".plane")){let r=`clip-${Math.round(i.left)}-${Math.round(i.top)}`;Q(Q(e,"clipPath",{id:r}),"rect",Js(i)),e=Q(e,"g",{"clip-path":`url(#${r})`})}for(let r of s.childNodes)r instanceof Element?zr(r,e,n.overflowY==="auto"?i:t):r instanceof Text&&vc(r,n,i,e)}}function wc(s,e,t){let{a:n,b:i,c:o,d:a,e:r,f:l}=s.getScreenCTM()??new DOMMatrix,c={...Object.fromEntries(fc.map(x=>[x,s.getAttribute(x)])),...Object.fromEntries(mc.map(x=>[x,e.getPropertyValue(x).replaceAll("px","")])),transform:`matrix(${[n,i,o,a,r,l].map(x=>Number(x.toFixed(3)))})`,fill:ke(e.fill),stroke:ke(e.stroke),"stroke-opacity":(Number(e.strokeOpacity)*Rr(e.stroke)[3]/255).toFixed(2)};if(s.localName!=="text")return void Q(t,s.localName,c);let h=s.textContent??"",[p,u]=["x","y"].map(x=>Number(s.getAttribute(x))),m=s.getComputedTextLength(),f=p-m*({middle:.5,end:1}[e.textAnchor]??0),g=qr(h,e,{x:f,y:u},m),w={...c,...g,transform:`${c.transform} ${g.transform}`};c.stroke!=="none"&&Q(t,"text",{...w,fill:"none"},h),Q(t,"text",{...w,stroke:"none"},h)}function xc(s,e,t,n){let i=s.dataset.matrix?I(Number(s.defaultValue)):s.value,o=Math.min(Cr(e.fontFamily,i,e),t.width-8);_r(i,new DOMRect(t.right-5-o,t.top,o,t.height),e,n)}function yc(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],i=ke(s.backgroundColor);if(n.length===2){let a=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,r=Q(t,"linearGradient",{id:a});n.forEach(([,l],c)=>Q(r,"stop",{offset:`${n[0][2]??100*c}%`,"stop-color":ke(l)})),i=`url(#${a})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let a=s.borderTopStyle==="solid"?null:"3 2",r={stroke:ke(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":a};Q(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...r})}let o=parseFloat(s.borderRightWidth)?ke(s.borderRightColor):"none";(i!=="none"||o!=="none")&&Q(t,"rect",{...Js(e),rx:parseFloat(s.borderRadius),fill:i,stroke:o})}function vc(s,e,t,n){let i=document.createRange(),o=[];for(let{0:a,index:r}of s.data.matchAll(/\S+/g)){i.setStart(s,r),i.setEnd(s,r+a.length);let[{top:l,right:c},h]=[i.getBoundingClientRect(),o.at(-1)];if(e.textOverflow==="ellipsis"&&h&&c>t.right+1)break;h&&Math.abs(h.top-l)<3?h.end=r+a.length:o.push({start:r,end:r+a.length,top:l})}for(let{start:a,end:r}of o)i.setStart(s,a),i.setEnd(s,r),_r(s.data.slice(a,r),i.getBoundingClientRect(),e,n)}function _r(s,e,t,n){let i=qr(s,t,{x:e.left,y:e.top+e.height/2},e.width);Q(n,"text",{...i,fill:ke(t.color)},s)}function bc(s,e,t){let{width:n,height:i}=s;if(n*i>gc){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*i});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void Q(t,"image",{...Js(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let o=s.getContext("2d")?.getImageData(0,0,n,i).data??[],[a,r]=[e.width/n,e.height/i];for(let l=0;l<n*i;l++){let c=new DOMRect(e.left+l%n*a,e.top+Math.floor(l/n)*r,a+.2,r+.2);o[4*l+3]&&Q(t,"rect",{...Js(c),fill:`rgb(${o.slice(4*l,4*l+3)})`})}}function kc({left:s,top:e,width:t,height:n},i,o){let a="";for(let r=4;r<t+n;r+=8){let[l,c]=[Math.min(r,t),Math.min(r,n)];a+=`M${s+l} ${e+r-l}L${s+r-c} ${e+c}`}Q(o,"path",{d:a,stroke:i,"stroke-opacity":.16,"stroke-width":1.3})}var _e=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Rr(s){return!_e||s==="none"?[0,0,0,0]:(_e.clearRect(0,0,1,1),_e.fillStyle=s,_e.fillRect(0,0,1,1),[..._e.getImageData(0,0,1,1).data])}function ke(s){let[e,t,n,i]=Rr(s);return i?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}function qr(s,e,{x:t,y:n},i){let[o,a]=[parseFloat(e.fontSize),Cr(Pr,s,e)],r=i&&a?i/a:1;return{x:0,y:(n+.35*o).toFixed(1),transform:`matrix(${r.toFixed(3)},0,0,1,${t.toFixed(1)},0)`,"font-size":o,"font-weight":e.fontWeight,"font-style":e.fontStyle,...s.length>2&&a>0&&{textLength:a.toFixed(1),lengthAdjust:"spacingAndGlyphs"}}}function Cr(s,e,{fontStyle:t,fontWeight:n,fontSize:i}){return _e?(_e.font=`${t} ${n} 100px ${s}`,_e.measureText(e).width*parseFloat(i)/100):0}var Js=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([i,o])=>[i,o.toFixed(1)]));function Ir(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function Q(s,e,t,n=null){let i=s.appendChild(document.createElementNS(Nr,e));return Ir(i,t),i.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),i}var Mc={graph:["graph editor","Graph",(s,e)=>new Wt(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new Wt(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new It(s,e,ir)],values:["geometry mixed","What is mixed",(s,e)=>new It(s,e,cr)],heatmap0:["heatmap side-0","GAT",(s,e)=>new Bt(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new Bt(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new Ys(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new Ks(s,e)]},Xs=class{onShow=[];#e=new Map;enlarged=null;constructor(e){this.board=e}arrange(){let{display:e,root:t,mode:n}=this.board,i=e.panels.flatMap(c=>c==="heatmaps"?e.sides.map(h=>`heatmap${h}`):c);i.includes(this.enlarged??"")||(this.enlarged=null);let o=n==="present"&&!e.staging?.panels?["flow",i.includes("conclusion")&&"worked"]:[],a=this.board.quizzing?"worked":"conclusion",r=i.filter(c=>i.length===1||!o.includes(c)).filter(c=>!this.enlarged||c===this.enlarged||c===a);this.onShow=r.map(c=>this.#s(c));for(let c of this.#e.values())this.onShow.includes(c)||c.element.remove();let l=E(t,".panels");return this.onShow.forEach(({element:c},h)=>{l.children[h]!==c&&l.insertBefore(c,l.children[h]??null)}),new Map(r.map((c,h)=>[c,this.onShow[h].element]))}dismiss(){let e=this.enlarged!==null;return e&&this.#t(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",Lr([...e.querySelectorAll("div.givens"),...this.onShow.map(({element:t})=>t)],getComputedStyle(e).outlineColor)}#t(e){this.enlarged=e,this.board.draw()}#s(e){let t=this.#e.get(e);if(t)return t;let[n,i,o]=Mc[e]??["figure","",(l,c)=>new Rs(l,c,e)],a=document.createElement("div");M(a,d("section.panel",{class:n,"aria-label":i,"data-name":e}));let r=o(this.board,E(a,"section"));if(this.board.fit.watch(r.element.querySelectorAll(".stage, .parts")),ce(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge or shrink",type:"button"},c=r.element.appendChild(Object.assign(document.createElement("button"),l));c.onclick=()=>this.#t(this.enlarged?null:e)}return this.#e.set(e,r),r}};var Dr=["GAT","Transformer"],Re=s=>({right:!1,text:s});function Fr({quiz:s,settings:e,drawing:t},n){let i=s.given==="inputs"&&e.mode!=="typed",o=i||e.mode!=="random"||t.nodes.length<=8;return[i?"scores":[],"weights",o?"output":[]].flat().flatMap(r=>n.map(l=>`${Dr[l]} ${r}`))}function jr({ids:s,names:e,sides:t},n,i,o){let[a,r]=i.split(" "),[l,c]=[t[Dr.indexOf(a)],s.indexOf(n)],[h,p,u]=[l.scores,l.weights,l.mask].map(y=>[...ie(y,c,s.length)]),m=y=>l.values[0].map(($,A)=>y.reduce((D,N,R)=>D+N*l.values[R][A],0)),f=r==="output"?Ri(p).map(m):[r==="scores"?h:p],[g]=f,w={scores:": every score, before the mask",weights:", one for each sender, with 0 where it is masked"}[r],x=`Type ${g.length} numbers with spaces between them${w??""}.`,v=qi(o,g.length,x);if(typeof v=="string")return Re(v);let k=[...g.keys()].filter(y=>!f.some($=>Ot(v[y],$[y])));if(!k.length)return{right:!0,text:`${i}: (${g.map(y=>C(y)).join(", ")}).`};let[b]=k.filter(y=>!cs(v[y],g[y]));if(b===void 0)return Re(ls);if(r==="scores")return Re(`The score of sender ${e[b]} is off. Follow the rule above the heatmap.`);if(r==="output")return Re(`Entry ${b+1} is off. Multiply each sender's value by its weight, and add.`);let S=k.find(y=>!u[y]);if(S!==void 0)return Re(`Look at sender ${e[S]} again: may node ${e[c]} read it?`);let T=v.reduce((y,$)=>y+$);return Math.abs(T-1)>.02?Re(`Your weights add to ${I(T)}. Divide each exp by the sum of the exps.`):Re(`The weight of sender ${e[b]} is off. Take exp of each score before dividing.`)}function Hr({drawing:s,settings:e,quiz:t},n){let[i,o]=[s.nodes.map(w=>w.id),s.nodes.length],[a,r]=[s.edges,t.sought].map(w=>gs(i,{...s,edges:w},e.self_loops)),l=a.findIndex((w,x)=>w!==r[x]);if(l<0)return{right:!0,text:"Your graph gives this heatmap."};let[c,h]=[Math.floor(l/o),l%o],[p,u]=[s.nodes[c].name,c===h?"itself":s.nodes[h].name],m=a[l]?`In your graph ${p} reads ${u}, but that cell is masked.`:`${p} gives ${u} a weight of ${C(n[l],2)}, but cannot read ${c===h?"itself":"it"} in your graph.`,f=h*o+c,g=s.directed&&a[f]!==r[f]&&a[f]!==a[l];return Re(g?`${m} An arrow runs from the sender to the receiver.`:m)}var Zs=class{#e=null;constructor(e,t){this.board=e,this.element=t,K(t,{stages:()=>e.change(G(e.scene,"quiz.by_row",!1)),rows:()=>e.change(G(e.scene,"quiz.by_row",!0)),back:()=>e.change(tt(e.scene)),next:()=>e.change(et(e.scene)),hide:()=>e.change(je(e.scene)),row:()=>e.change($n(e.scene)),scores:()=>e.change(G(e.scene,"quiz.given","scores")),inputs:()=>e.change(G(e.scene,"quiz.given","inputs")),graph:()=>this.#t(()=>{let[n]=e.page.figures.sought?.parts??[];return n?Hr(e.scene,Ee(n.cells)):null}),homework:()=>e.ask("dialog","homework")}),t.addEventListener("submit",n=>{n.preventDefault();let[i,o]=["select","input"].map(a=>E(t,a).value);this.#t(()=>{let[{allNumbers:a,waiting:r},{selected:l}]=[e.display,e.scene];return r||!a||l===null?null:jr(a,l,i,o)})})}#t(e){this.#e={about:this.board.scene,judge:e},this.draw()}get showsGivens(){let{quizzing:e,scene:t}=this.board;return e&&t.quiz.given==="inputs"&&t.settings.mode==="random"}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return M(this.element);let i=d("p.verdict",{role:"status"},this.#s(n));if(he(t))return M(this.element,O("graph","Check my graph",{class:"primary"}),t.revealed_stages?O("hide","Hide the answer"):O("next","Reveal"),i);let{mode:o,gat_rule:a}=e.scene.settings,r=o==="vectors"?"q and k":a==="gat"?"h, W and a":"h and W",l=t.given==="inputs",c=Y(B(e.drawing,n),12);M(this.element,!t.variant&&d("div.choice",{role:"group","aria-label":"Reveal by"},d("span.caption",{},"Reveal by"),O("stages","Stage",{"aria-pressed":String(!t.by_row)}),O("rows","Row",{"aria-pressed":String(t.by_row)})),o!=="typed"&&!t.variant&&d("div.choice",{role:"group","aria-label":"Start from"},d("span.caption",{},"Start from"),O("scores","the scores",{"aria-pressed":String(!l)}),O("inputs",r,{"aria-pressed":String(l)})),O("back","Back"),O("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),O("hide","Hide all"),d("form",{},d("select",{"aria-label":"What you worked out"},Fr(e.scene,e.display.sides).map(h=>d("option",{},h))),d("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${c}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),d("button",{},"Check")),e.connection&&!t.variant&&O("homework","Homework\u2026"),i,this.showsGivens&&Sc(e.display))}#s(e){let[t,{scene:n,display:i}]=[this.#e,this.board];if(t?.about.selected!==e||!De(t.about,n)||(t.verdict??=t.judge(),!t.verdict))return null;let{right:o,text:a}=t.verdict;return[d("b",{},o?"Right.":"Not yet."),` ${a} `,o&&!he(n.quiz)&&i.isHidden(e)&&O("row","Reveal this row")]}},Sc=({results:s,confirmed:e})=>d("div.givens",{class:e?"":"outdated"},s.givens.map(({name:t,labels:n,rows:i})=>d("div",{},d("span.formula",{},se(`${t} =`)),t==="slope"?i[0][0]:d("table",{"aria-label":t},n.length>0&&d("thead",{},d("tr",{},n.map(o=>d("th",{},Y(o,10))))),d("tbody",{},i.map(o=>d("tr",{},o.map(a=>d("td",{},a)))))))));function Wr({quiz:s,drawing:e}){let t=s.variant?`Variant ${s.variant}`:"Quiz",n=e.nodes.filter(({id:r})=>s.asked.includes(r)),o=n.length>0&&n.length<e.nodes.length?` in the row${n.length>1?"s":""} of ${n.map(({name:r})=>Y(r,12)).join(", ")}`:"",a=he(s)?"Draw the graph that gives this heatmap.":`Work out each \u201C?\u201D${o}.`;return[t,`${a} This is practice, not an exam: anyone can reveal the answers.`]}var $c={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",geometry:"A node scores each sender, and its output is a mix of their values."},ge=(s,e)=>[d("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`];function Br(s){let{example:e,scene:t}=s.display,{parameters:n,nodes:i}=t.drawing;if(s.page.note&&!t.quiz.on)return ge(...s.page.note);if(t.quiz.on)return ge(...Wr(t));if(e)return ge(e.title,e.note);if(Ec(s.display.numbers))return ge("The GAT is now the Transformer","Both have the same graph, so every row agrees.");let o=Object.keys(n).map(r=>r.split(".")[1]),a=new Set([...i.flatMap(r=>r.features?.length?"h":[]),...o]);return t.settings.mode==="random"&&a.size?[ge("Typed weights","You typed "),se([...a].join(", ")),". Whatever you did not type is drawn from the seed."]:ge("Your graph",$c[t.view.picture])}function Ec(s){if(!s?.shared||s.ids.length<2)return!1;let[e,t]=s.sides;return e.mask.every((n,i)=>n===t.mask[i])}var Oc=3e4,Tc=3,Vr=(s,e)=>new te(s,{name:e===null?"gatviz.scene.2":`gatviz.scratch.2.${e}`,area:"tab",empty:null,read:t=>JSON.parse(t),older:t=>e===null?Nc(JSON.parse(t("gatviz.scene.1")??"")):null}),wt=(s,e,t)=>new te(s,{name:`gatviz.last.2${e===null?"":`.${e}`}${t}`,area:"lasting",empty:[],read:n=>[JSON.parse(n)].flat()}),Ac=(s,{nodes:e})=>!s.example&&s.nodes.length>0&&e.length>1&&String(s.nodes.map(({name:t})=>t))!==String(e.map(({name:t})=>t))&&!s.nodes.some(t=>e.some(n=>_(t,n))),Ur=new WeakMap;function Gr(s,e,t,n=!0){let{scene:i,past:o,link:a}=t,r=Ur.get(t);if(r===i)return!0;let l=Oc,c=o.findLastIndex(({drawing:p})=>(l-=700+p.nodes.length**2)<0);if(!Vr(s,e).replace({scene:i,link:a,past:o.slice(c+1)}))return!1;let h=r&&!_([r.drawing,r.settings],[i.drawing,i.settings]);return n&&h&&(Ac(r.drawing,i.drawing)&&!wt(s,e,".replaced").replace([r])||!wt(s,e,"").replace([i]))?!1:(Ur.set(t,i),!0)}function Qn(s,e,t){let n=Vr(s,e).value,[i]=Zn([n?.scene],t);return n&&i?new nt(i,Zn([n.past].flat(),t),s.reloaded?n.link:null):null}function Kr(s,e,t,n){let i=wt(s,e,".replaced"),o=n?[...wt(s,e,"").value,...i.value]:[];return n&&i.value.length&&i.replace([]),Zn([...o,...wt(s,e,".offers").value],t).filter((a,r,l)=>!l.slice(0,r).some(({drawing:c})=>_(c,a.drawing))).slice(0,Tc)}var Yr=(s,e,t)=>wt(s,e,".offers").replace(t),Zn=(s,e)=>s.flatMap(t=>{try{return Pc(t,e)}catch{return[]}});function Nc({present:s,past:e,link:t}){let n=s.settings,[i,...o]=[s,...e.toReversed()].map(a=>{n={...n,...a.settings};let{head:r,stage:l,quiz:c,revealed_stages:h,revealed_rows:p,...u}=n;return{...a,settings:u,...JSON.parse(JSON.stringify({view:{head:r,stage:l},quiz:{on:c,revealed_stages:h,revealed_rows:p}}))}});return{scene:i,past:o.toReversed(),link:t??null}}function Pc(s,e){let{nodes:t,edges:n,scores:i,values:o}=s.drawing,a=new Set(t.map(f=>f.id)),r=(f,g)=>f.length===t.length&&f.every(w=>w.length===g&&w.every(Number.isFinite)),l=t.every(({name:f,x:g,y:w})=>typeof f=="string"&&Number.isFinite(g+w))&&n.every(([f,g])=>a.has(f)&&a.has(g))&&r(i,t.length)&&r(o,o[0]?.length),h=["drawing","settings","view","quiz"].map(f=>[f,{...e[f],...s[f]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),m=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!m||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var Qs=class{#e=[];constructor(e,t){this.board=e,this.element=t,K(t,{accept:()=>this.#s(!0),decline:()=>this.#s(!1)})}load(){let{host:e,name:t,constants:n,sync:i}=this.board;e.storage&&this.#t(Kr(e.storage,t,n.blank,!i.restored))}draw(){let e=this.#e.at(0)?.drawing.nodes.length;M(this.element,e!==void 0&&[`Your earlier drawing, of ${e} node${e===1?"":"s"}, is still here.`,O("accept","Bring it back",{class:"primary"}),O("decline","No thanks")])}#t(e){let{drawing:t,host:n,name:i}=this.board;this.#e=e.filter(({drawing:o})=>o.nodes.length&&!_(o,t)),n.storage&&Yr(n.storage,i,this.#e)}#s(e){let{board:t}=this,[n,...i]=this.#e,o=e&&n||t.scene;this.#t(i),t.fit.due=!0,t.change(o)}};var Lc={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz or a lecture: go on, go back"],["Esc","cancel, or stop presenting"]]},Jr=()=>d("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(Lc).map(([s,e])=>[d("h3",{},s),d("dl",{},e.map(([t,n])=>[d("dt",{},t),d("dd",{},n)]))]));var zc=1e4,en=class{#e=!1;#t=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,M(n,d("p.offer",{role:"status"}),d("p.warning",{role:"alert"}),d("p.problem",{role:"alert"}),d("p.spoken",{"aria-live":"polite"})),this.offers=new Qs(e,E(n,".offer")),K(t,{present:()=>e.setMode(e.presenting?"explore":"present")}),E(n,".problem").addEventListener("click",()=>this.complain(""));let i=o=>o.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",i,{signal:e.signal})}complain(e){M(E(this.messages,".problem"),e),clearTimeout(this.#t),e&&(this.#t=setTimeout(()=>this.complain(""),zc))}say(e){M(E(this.messages,".spoken"),e)}dismiss(){let e=this.#e;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;M(this.bar,!this.board.player&&(e.source||e.note)&&[d("p.note",{role:"status"},Br(this.board)),O("present",t?"Stop presenting":"Present"),this.#e&&Jr()]),M(E(this.messages,".warning"),this.#s()),this.offers.draw()}showKeys(e){this.#e=e,this.draw()}#s(){let{connection:e,saved:t,player:n,display:i}=this.board,o="This browser\u2019s storage is full or blocked, so a reload would lose your work.",a=t?"Your work is kept in this tab, and will be sent.":o,r=h=>h==="conclusion"||h in i.page.figures,l=!i.current&&i.panels.some(r),c=!n||i.waiting||l||this.board.sync.undoable;return c&&e&&!e.server.online?ge("No connection",a):c&&e?.stalled?ge("The server is not answering",a):!t&&ge("Not saved",n?o:`${o} Share can save it as a file.`)}};var tn=(s,e,t)=>_(s,e)?t:e,_c=(s,e,t)=>tn(s,t,e);function Je(s,e,t,n=tn){let o=Object.keys({...e,...t}).map(a=>[a,n(s[a],e[a],t[a])]);return Object.fromEntries(o.filter(([,a])=>a!==void 0))}var Xr=s=>s.nodes.map(({id:e,name:t})=>[e,t]),Zr=(s,e)=>!_(Xr(s),Xr(e))||e.example!==""&&e.example!==s.example;function ei(s,e,t){let n=Zr(s.drawing,t.drawing)?_c:tn;return{...Je(s,e,t,n),drawing:ti(s.drawing,e.drawing,t.drawing)??t.drawing,settings:Je(s.settings,e.settings,t.settings,n),view:Je(s.view,e.view,t.view,n),quiz:Je(s.quiz,e.quiz,t.quiz,n),controls:Je(s.controls,e.controls,t.controls,n)}}function ti(s,e,t){if(_(s,t))return e;if(_(s,e))return t;if(Zr(s,t))return null;let n=e.nodes.map(({id:h})=>s.nodes.findIndex(p=>p.id===h));function i(h){let[p,u,m]=[s[h],e[h],t[h]];if(_(p,m))return u;if(_(p,u)&&_(n,[...s.nodes.keys()]))return m;if(!p.length||!m.length||h!=="scores"&&u.length&&u[0].length!==p[0].length)return null;let f=h==="scores"?n:[...m[0].keys()];return n.map((g,w)=>f.map((x,v)=>g<0||x<0?u[w][v]??0:tn(p[g][x],u[w][v],m[g][x])))}let[o,a,r,l]=[i("scores"),i("values"),i("queries"),i("keys")],c=Rc(s,e,t);return!o||!a||!r||!l||!c?null:{...Je(s,e,t),scores:o,values:a,queries:r,keys:l,edges:c,nodes:e.nodes.map((h,p)=>n[p]<0?h:Je(s.nodes[n[p]],h,t.nodes[n[p]]))}}function Rc(s,e,t){if(_(s.edges,t.edges)&&s.directed===t.directed)return e.edges;if(e.directed!==s.directed||t.directed!==s.directed)return null;let n=l=>String(s.directed?l:l.toSorted()),[i,o,a]=[s,e,t].map(({edges:l})=>new Set(l.map(n))),r=new Set(e.nodes.map(({id:l})=>l));return[...t.edges.filter(l=>o.has(n(l))||!i.has(n(l))),...e.edges.filter(l=>!i.has(n(l))&&!a.has(n(l)))].filter(l=>l.every(c=>r.has(c)))}var sn=class{base=null;inFlight=null;needed=!0;#e=0;#t=0;#s=[];#n=!1;#i="";#o=0;#a=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request,n=(e?.opening??this.#t)!==this.#e;return this.#n||this.#s.length>t||this.needed&&(n||!_(e?.scene??this.base,this.store.scene))}get settled(){return!this.inFlight&&!this.behind}get outdated(){return this.#t!==this.#e}open(e){this.store.reset(e),[this.#s,this.restored]=[[],!0],this.#e++}ask(e){this.#s.push({request:e,...this.#l,undone:!1})}get#l(){return{scene:this.store.scene,step:this.store.past.at(-1)}}get undoable(){return this.#s.findLast(({request:e,step:t,undone:n})=>!n&&e.name!=="dialog"&&t===this.store.past.at(-1))}restore(e){let t=e==="past"&&this.undoable;t?t.request===this.inFlight?.message.request?t.undone=!0:this.#s=this.#s.filter(n=>n!==t):this.store.restore(e)}probe(){this.#n||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;this.#s=this.#s.filter(({undone:o})=>!o);let{scene:t,request:n=null}=this.#s[0]??this.#l,i={session:this.#i,epoch:this.#o,revision:this.#a+1,changes:ss(this.base,t),request:n,...e};return this.#n=!1,this.inFlight={message:i,scene:t,opening:this.#e},i}receive(e){let[t,n,i]=[this.inFlight,e.session!==this.#i,e.epoch>this.#o],o=e.link!==null&&e.link===this.store.link;if([this.#i,this.#o]=[e.session,e.epoch],this.#a=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#d(e,o),reply:null};let a=t!==null&&e.acknowledged>=t.message.revision;if((a||i)&&(this.inFlight=null),a&&([this.base,this.#t]=[t.scene,t.opening]),this.outdated)return i&&(this.base=e.scene),{replaced:!1,reply:null};let r=a&&t.message.request?this.#s.shift():void 0;return i&&r&&e.scene&&e.history!=="cleared"?{replaced:this.#r(r,e.scene,e),reply:e.reply}:(i&&this.#h(e),{replaced:i,reply:a&&!r?.undone?e.reply:null})}#r(e,t,{history:n}){let{store:i}=this,o=r=>ei(e.scene,r,t);if(this.base=t,e.undone)return e.step===i.past.at(-1)&&(i.future=[o(i.scene)]),!1;if(!ti(e.scene.drawing,i.scene.drawing,t.drawing))return this.#s.unshift(e),this.#c(),!1;let a=this.#s.map(({step:r})=>i.past.length-1-i.past.findLastIndex(l=>l===r));return i.changeAfter(e.step,o,n==="new step"),this.#s.forEach((r,l)=>{r.scene=o(r.scene),r.step=i.past.at(-1-a[l])}),!0}#c(){for(let e of this.#s)Object.assign(e,this.#l)}#d(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#h(e),!n}#h({scene:e,history:t}){if(!e)return;let{store:n,base:i}=this,o=()=>i?ei(i,n.scene,e):e;t==="new step"?n.change(o()):t==="same step"?n.complete(o()):n.reset(e),this.base=e,this.#c()}};var Qr=`/* What the panels have in common. */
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
`;var ea=`/* What is inside a deck's three parts: the words, the task and the steps. Sizes follow the type. */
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
`;var ta=`/* The board's parts, one under another. grid.js places the panels. */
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
`;var sa=`/* A step and a projection fill a measured height, so that all of them is in view at once. */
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
`;var na=`.parts {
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
`;var ia=`/* The flow diagrams. */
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
`;var oa=`/* The Structure page: the replay of training, and the room that its other views need. */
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
`;var ra=`.plane {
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
`;var aa=`.graph .buttons,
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
`;var la=`.heatmap header p {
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
`;var ca=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
`;var da=`/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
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
`;var ha=`.worked {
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
`;var Jc=[ca,aa,la,ha,da,ra,na,oa,ia],pa=`@layer base, panels, layout, mode;
@layer base {${Qr}} @layer panels {${Jc.join("")}} @layer layout {${ta}}
${xt}${ea}`,ua=`@layer mode {${sa}}`;var yt=class{pointed=null;mode="explore";player=null;unlocked=!1;saved=!0;font="";dragging=!1;constructor(e,t,n,i){let{status:o,constants:a}=n;this.host=t,this.signal=i,this.name=o.name,this.constants=a,this.palette=a.palettes.light,this.sync=t.open.get(o.name)??this.#l(n),this.store=this.sync.store,this.resumed=this.sync.restored,this.display=new ys(n,this.store.scene),n.frames&&this.display.open(is(n.frames,{...n,scene:o.scene})),this.connection=t.server&&new Zt(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board";let r=d("div.top",{},d("div.toolbar"),d("div.quiz"),d("div.bar"));M(this.root,d("style",{},pa),d("style.mode"),d("section.words"),d("div.page",{},r,d("div.panels")),d("section.task"),d("nav.steps"),d("div.messages"));let l=c=>E(this.root,c);if(this.fit=new vs(this.root,()=>this.draw()),this.lateness=new bs(this.root,i),this.toolbar=new Oe(this,l(".toolbar"),()=>[...this.page.controls,...this.#t]),this.quizBar=new Zs(this,l(".quiz")),this.notes=new en(this,l(".bar"),l(".messages")),this.panels=new Xs(this),n.deck){let c={words:l(".words"),task:l(".task"),steps:l(".steps")};this.mode="step",this.player=new fs(this,c,n.deck)}this.#e&&o.link===null&&this.notes.offers.load(),Oo(this),this.#i(),this.player?.start(),i.addEventListener("abort",()=>this.#r())}get presenting(){return this.mode==="present"}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return ps(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&!this.display.staging?.edits&&(this.presenting||this.quizzing&&!he(this.scene.quiz))}get quizzing(){return this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return rs({...this.scene,controls:this.display.scene.controls},e)}get#e(){return!this.player}get#t(){if(this.page.uses_drawing||this.mode!=="explore")return[];let e=(t,n,i)=>({kind:"action",label:t,run:()=>this.restore(i),attributes:{"aria-label":n,title:n,disabled:!this.store[i].length}});return[e("\u21B6","Undo","past"),e("\u21B7","Redo","future")]}get#s(){return[this.player??[],this.toolbar,this.quizBar,this.notes].flat()}get#n(){return[...this.#s,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{scene:t,link:n}=this.store,{replaced:i,reply:o}=this.sync.receive(e.status);if(i&&this.store.link!==n&&!this.player&&!e.page.uses_drawing){let{drawing:l,settings:c,selected:h,put_aside:p}=t;this.store.complete({...this.scene,drawing:l,settings:c,selected:h,put_aside:p})}let r=!e.frames&&!this.sync.outdated&&!(this.player&&!this.sync.base);r&&this.display.receive({...e,scene:this.sync.base}),i&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),r&&e.results.sourceKey!==this.display.holding&&this.sync.probe(),o&&this.notes.complain(o),e.deck&&e.deck.version!==this.player?.deck.version&&this.player?.receive(e.deck),this.refresh(),this.#a(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}open(e,t,n){this.sync.open(e),this.display.open(t),[this.pointed,this.unlocked,this.panels.enlarged,this.fit.due]=[null,!1,null,!0],this.notes.complain(""),this.stage(n)}stage(e){this.display.staging=e,this.#o()}change(e,t){this.store.change(e,t),this.#o()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let i={...this.scene,drawing:e};this.change(e.nodes.length?i:je(i),n)}drag(e,t){this.dragging=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.dragging=!1,this.#o()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let i={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:i})}canRestore(e){return this.store[e].length>0||e==="past"&&!!this.sync.undoable}restore(e){if(this.page.uses_drawing&&!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.sync.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#o()}ask(e,t=""){if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#o()}get ownScene(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&Qn(t,null,this.constants.blank)))?.scene}probe(){this.sync.probe(),this.#o()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}setMode(e){[this.mode,this.unlocked,this.panels.enlarged]=[e,!1,null],this.host.onPresent?.(this.presenting),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){this.#i(),this.#o()}#i(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,i=e?"dark":"light";if(n.colorScheme!==i){n.colorScheme=i,this.palette=this.constants.palettes[i];for(let[o,a]of Object.entries({...t,...this.palette}))n.setProperty(`--${o}`,a);To(this.font=getComputedStyle(this.root).fontFamily)}}draw(){this.unlocked&&=this.lockable,this.display.follow(this.scene),this.dragging||this.player?.judge(),this.sync.needed=!this.display.answeredInAdvance,M(E(this.root,"style.mode"),this.mode!=="explore"&&ua);let e=this.panels.arrange();for(let n of this.#s)n.draw();this.fit.arrange(this,e);for(let n of this.panels.onShow)n.draw();let t=!this.connection||this.sync.settled?"settled":"sending";this.lateness.mark(this.display.waiting?"waiting":t,this.dragging)}#o(){let{storage:e}=this.host;e&&(this.saved=Gr(e,this.name,this.store,this.#e)),this.draw(),this.sync.behind&&vi(()=>this.#a())}#a(){let e={holding:this.display.holding,deck:this.player?.deck.version??null};!this.signal.aborted&&!this.dragging&&this.connection?.flush(e)}#l({status:e,constants:{blank:t}}){let{storage:n,open:i}=this.host,o=n&&Qn(n,e.name,t),a=new sn(o??new nt(e.scene??t),!!o);return i.set(e.name,a),a}#r(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),this.root.remove()}};function vt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),i,o={update:a=>(i??=new yt(n,e,a,t.signal)).receive(a),refresh:()=>i?.refresh(),probe:()=>i?.probe(),picture:()=>i?.panels.picture()??""};return e.listen(o,t.signal),()=>t.abort()}function Vt(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,i){t.addEventListener("change",n.refresh,{signal:i}),n.update(e)},open:new Map,theme:()=>bt(t.matches),keys:s,embedded:!0}}function ma(s,e){let t=Vt(s,e),n=window.frameElement;return{...t,listen(i,o){n&&Xc(n,s,i,o),t.listen(i,o)},theme(){let i=n&&getComputedStyle(n).color,o=i?bt(!xe(i)):t.theme();return document.documentElement.style.background=o.paper,o},keys:document,embedded:!!n,onPresent:i=>i?$e():Ue()}}var bt=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function Xc(s,e,t,n){document.body.style.paddingInline="2px";let i=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});i.observe(e);let o=new MutationObserver(t.refresh),{documentElement:a,body:r}=s.ownerDocument;for(let c of[a,r])o.observe(c,{attributes:!0});let l=()=>[i,o].forEach(c=>c.disconnect());n.addEventListener("abort",l),window.addEventListener("pagehide",l,{signal:n})}var fa=`/* The handout, around the boards' pictures. */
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
`;async function ga(s,{blank:e,sections:t}){let n=t.map(()=>[]),i=()=>M(s,d("style",{},xt+fa),t.map((o,a)=>Qc(o,a+1,n[a])));s.ariaBusy="true",i();for(let[o,{pictures:a}]of t.entries()){for(let r of a)n[o].push(await ed(r,e));i()}s.ariaBusy="false"}function Qc({title:s,text:e,prompt:t,options:n,answer:i},o,[a,r]){let l=(c,h)=>h.length>0&&d("div.labelled",{},d("b",{},c),pe(h));return d("section",{},d("h2",{},`${o}. ${s}`),pe(e),a,l("Question",t),n.map((c,h)=>l(`${"ABCDEFGH"[h]}.`,c)),i?l("Answer",i):t.length>0&&d("div.room"),r)}async function ed(s,e){if(typeof s=="string")return s&&d("p",{},s);let t=document.body.appendChild(document.createElement("div"));t.className="unseen";let n=new AbortController,i={listen(){},open:new Map,theme:()=>bt(!1),keys:t},o=new yt(t.attachShadow({mode:"open"}),i,e,n.signal);o.mode="paper",o.open(s.frame.scene,[s.frame],s.staging);for(let l=0;l<3;l++)await new Promise(requestAnimationFrame);let a=o.panels.onShow.length>0&&o.panels.picture();n.abort(),t.remove();let r=a&&`data:image/svg+xml,${encodeURIComponent(a)}`;return r&&d("img",{src:r,alt:"The step\u2019s picture"})}var wa=`.contents {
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
`;var nn=class{#e={title:"",text:"",tracks:[],colours:{}};constructor(e,t,n){this.root=e,this.host=t,this.progress=new Qe(t.storage),this.progress.watch(()=>this.#i(),n),K(e,{"start over":()=>{this.progress.startOver(),this.#i()}}),e.addEventListener("click",i=>this.#n(i))}receive(e){this.#e=e;for(let[t,n]of Object.entries(e.colours))this.root.style.setProperty(`--${t}`,n);this.#i()}get#t(){return this.#e.tracks.flatMap(({lessons:e})=>e)}#s=({name:e,keys:t})=>t.filter(n=>this.progress.has(e,n)).length;#n(e){let t=ee(e,"a")?.dataset.name,n=this.#t.find(i=>i.name===t);!n||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),this.host.go(n.link))}#i(){let{title:e,text:t,tracks:n,lectures:i}=this.#e,[,...o]=this.#t,a=(o.some(this.#s)?o:this.#t).find(r=>this.#s(r)<r.keys.length);M(this.root,d("h2",{},e),d("p",{},t),n.map(r=>d("section",{class:r.title?null:"wide"},r.title&&d("h3",{},r.title),r.lessons.map(l=>this.#o(l,l===a)))),i&&d("section.wide.lectures",{},d("h3",{},"Lectures"),i.map(r=>d("a",{href:this.host.href(r)},r.label))),this.#t.some(this.#s)&&O("start over","Start over"))}#o(e,t){let[n,i]=[this.#s(e),e.keys.length],o=e.picture.map(({path:a,kind:r,width:l,opacity:c})=>d("path",{d:a,class:r,"stroke-width":l,opacity:c}));return d("a",{href:this.host.href(e.link),"data-name":e.name,class:t&&"next"},d("svg",{viewBox:"0 0 96 48","aria-hidden":"true"},o),d("b",{},e.title),d("small",{},n===i?"\u2713 done":`${n} of ${i}`,t&&[" \xB7 ",d("b",{},n?"Go on here":"Start here")]))}};var on=`/* The outline, its dialogs, and the lecture's parts of other dialogs. */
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
input:not([type]),
textarea {
  padding: 0.3rem 0.65rem;
  font: inherit;
  color: inherit;
  background: var(--paper);
  border: 1px solid var(--border);
  border-radius: 8px;
}
button {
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
.field {
  display: grid;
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
`;var Xe=class extends Error{},Gt=()=>Math.random().toString(36).slice(2,10);function xa({steps:s},e){let t=s.findIndex(n=>n.key===e);if(t<0)throw new Xe("That slide has been deleted in another tab.");return t}var rn=s=>e=>rn(s.map(t=>t(e)).reverse()),an=s=>e=>{let t=an(e.title);return e.title=s,t},ya=(s,e)=>t=>(t.steps.some(({key:n})=>n===s.key)||t.steps.splice(e,0,s),ln(s.key)),ln=s=>e=>{let t=e.steps.findIndex(n=>n.key===s);return t<0?rn([]):ya(e.steps.splice(t,1)[0],t)},si=s=>rn(s.map(e=>ya({...e,key:Gt()},1/0))),va=s=>e=>{let t=e.steps.map(({key:n})=>ln(n));return rn([...t,si(s.steps),an(s.title)])(e)},cn=(s,e)=>t=>{let n=xa(t,s),i=Math.max(0,Math.min(n+e,t.steps.length-1));return t.steps.splice(i,0,...t.steps.splice(n,1)),cn(s,n-i)},Kt=(s,e)=>t=>{let n=t.steps[xa(t,s)],i={};for(let[o,a]of Object.entries(e(n)))i[o]=n[o],n[o]=a??void 0;return Kt(s,()=>i)};var dn=s=>s.trim().replace(/\p{Surrogate}/gu,"\uFFFD");function ni(s,e){let t=[...dn(s)].length-e;if(t<=0)return"";let n=t===1?"character":"characters";return`${t.toLocaleString("en")} ${n} over the limit of ${e.toLocaleString("en")}.`}var kt=class{dialog=document.createElement("dialog");#e=null;constructor(e,{title:t,note:n,fields:i=[],submit:o="Save"},a){let{dialog:r}=this;r.ariaLabel=t;let l=[d("h2",{},t),n&&d("p.quiet",{},n),i.map(nd),d("fieldset",{hidden:!0}),d("p.problem",{role:"alert"}),d("div.row",{},d("button.primary",{},o),O("cancel","Cancel"))];M(e.appendChild(r),d("form",{},l));let c=i.map(h=>{let p=E(r,`[name=${h.name}]`);return p.value=h.value??"",p.oninput=()=>{p.setCustomValidity(ni(p.value,h.limit)),M(E(r,`#over-${h.name}`),p.validationMessage)},{input:p,was:p.value}});r.onclose=()=>r.remove(),r.onkeydown=h=>h.stopPropagation(),K(r,{cancel:()=>r.close()}),r.onsubmit=h=>{h.preventDefault();let p=c.filter(({input:f,was:g})=>f.value!==g),u=Object.fromEntries(p.map(({input:f})=>[f.name,dn(f.value)])),m=a(u,this.#t());m?M(E(r,"p.problem"),m):r.close()},r.showModal()}offerPanels(e){if(this.#e)return;this.#e=e;let t=e.map(([,i,o])=>d("label",{},d("input",{type:"checkbox",checked:o}),i)),n=E(this.dialog,"fieldset");M(n,d("legend",{},"Panels: one or two read best from the back"),t),n.hidden=!1}#t(){let e=E(this.dialog,"fieldset").querySelectorAll("input");if(this.#e?.some(([,,t],n)=>t!==e[n].checked))return this.#e.filter((t,n)=>e[n].checked).map(([t])=>t)}},nd=({name:s,label:e,rows:t})=>d("div.field",{},d("label",{for:s},e),d(t?"textarea":"input",{id:s,name:s,rows:t,"aria-describedby":`over-${s}`}),d("span.problem",{id:`over-${s}`,role:"status"}));var ii={format:"gatviz lecture",version:2,title:"My lecture"},pn="This browser\u2019s storage is full or blocked, so a reload would lose the lecture. Share, on the Lecture page, can save it as a file.",de={undos:[],notice:""},Ze=s=>JSON.stringify({...ii,...s}),hn=class{#e;#t;constructor(e,t){this.name=t;let n=i=>new te(e,{name:`gatviz.lecture.${i}${t==="mine"?"":".opened"}`,area:"lasting",empty:"",read:String,write:String});[this.#e,this.#t]=[n(2),n(1)]}get file(){return this.#e.value||Ze({title:ii.title,steps:[]})}get older(){return this.#e.value?"":this.#t.value}get saved(){return this.#e.saved}get lecture(){try{let{version:e,title:t,steps:n}=JSON.parse(this.file),i=n.every(o=>o.scene);return e===ii.version&&i?{title:t,steps:n}:null}catch{return null}}replace(e){this.#e.replace(e)}change(e,t,n=de.undos){let{lecture:i}=this;if(this.older)return"Your lecture is still being read. Try again in a moment.";if(!i)return"Your lecture cannot be read. The Lecture page says more.";try{let o=e(i),a=Ze(i);return a===this.file||(id(a,i,t),this.replace(a),n.push(o)),""}catch(o){if(o instanceof Xe)return o.message;throw o}}watch(e,t){this.#e.watch(e,t)}};function id(s,{steps:e},t){if(e.length>t.steps)throw new Xe(`A lecture holds up to ${t.steps} slides, not ${e.length}.`);if(s.split(/[[{:]/).length>t.parts||s.split(",").length>t.items)throw new Xe("The lecture would be too large to open again. Delete a large graph first.")}var qe=class{#e=!1;constructor(e){this.host=e,this.mine=new hn(e.storage,"mine"),this.opened=new hn(e.storage,"opened")}migrate({migrated:e}){let t=[this.mine,this.opened];for(let i of t){let o=e[i.name];o&&i.older&&i.replace(o)}let n=t.filter(({older:i})=>i);return n.length&&!this.#e&&this.host.send(Object.fromEntries(n.map(({name:i,older:o})=>[`older ${i}`,o]))),this.#e=!0,n.length===0}},Ce=(s,e)=>({label:"",page:s,query:e,takes_scene:!1});var ba={ms:500,pixels:12},od="To add a slide, set up any page as you want it, and press Share, then Add to lecture.",rd="A clicker, Page Down or \u2192 steps through it. Esc stops.",ad="Words are Markdown: **bold**, *italic*, lists, and maths between dollars, as in $a_{ij}$.",un=class{#e=document.createElement("div");#t={};#s=null;#n=null;#i="";constructor(e,t,n){this.root=e,this.host=t,this.stored=new qe(t),e.append(this.#e),this.#e.addEventListener("click",i=>this.#d(i));for(let i of[this.stored.mine,this.stored.opened])i.watch(()=>this.#r(),n)}receive(e){e.name!==this.#t.name&&(this.#i=""),this.#t=e;for(let[t,n]of e.panels)t===this.#s?.opening&&this.#s.form.offerPanels(n);this.stored.migrate(e)&&this.#r()}get#o(){let{name:e}=this.#t;return e==="mine"||e==="opened"?this.stored[e]:null}get#a(){return this.#t.lecture??this.#o?.lecture??{title:"My lecture",steps:[]}}#l(e={}){this.#i=this.#o?.file??"";let{key:t,opening:n,form:i}=this.#s??{},o=i?.dialog.open&&{panels:t,opening:n};this.host.send({of:this.#t.name,file:this.#i,...o,...e})}#r(){let{name:e,shelf:t}=this.#t,[{title:n,steps:i},o]=[this.#a,e==="mine"],a=t.filter(([c])=>c!=="opened"||this.stored.opened.lecture?.steps.length),r=i.length===0,l=!(this.stored.mine.saved&&this.stored.opened.saved);M(this.#e,d("nav.row",{"aria-label":"Lectures"},a.map(([c,h])=>O("choose",h,{"data-key":c,"aria-current":c===e&&"page"})),O("open","Open a file\u2026",{class:"plain"})),d("h2",{},n),d("div.row.main",{},O("play","Play",{class:"primary",disabled:r}),O("share","Share",{disabled:r}),O("handout","Handout",{disabled:r}),o?[O("rename","Rename"),O("undo","Undo",{disabled:!de.undos.length})]:O("copy","Make it mine, to edit",{disabled:r})),d("p.quiet",{},o?od:rd),d("p.notice",{role:"status"},o&&de.notice||l&&pn),d("ol",{},i.map((c,h)=>this.#c(c,h,i.length,n)))),this.#o&&this.#o.file!==this.#i&&this.#l()}#c(e,t,n,i){let{name:o,pages:a,words:r}=this.#t,[l,c]=[a[e.scene.page??"explore"],e.text||e.question?.prompt||""],h=(p,u,m=!1)=>O(p,u,{"data-key":e.key,"aria-label":`${u} (slide ${t+1})`,disabled:m});return d("li",{},d("div.about",{},d("b",{},`${t+1}. ${e.title||i}`),d("small.quiet",{},l!==e.title&&l),pe(r.find(([p])=>p===c)?.[1]??[c])),d("div.row",{},h("play","Play from here"),o==="mine"&&[h("up","Up",t===0),h("down","Down",t===n-1),h("words","Words"),h("edit","Edit"),h("delete","Delete")]))}#d(e){let{action:t="",key:n=""}=ee(e,"[data-action]")?.dataset??{};if(["up","down","delete"].includes(t)&&this.#h(e))return;let{query:i,place:o,limits:a}=this.#t,r=this.#a.steps.find(h=>h.key===n),l=()=>this.#l({dialog:t,press:Gt()});if({open:l,share:l,handout:l,choose:()=>this.host.go(Ce("lecture",{...i,lecture:n})),play:()=>{let h=`gatviz.place.1.${o}`;new te(this.host.storage,{name:h,area:"tab",empty:null,read:()=>null}).replace(null),this.host.go(Ce("lecture",{...i,play:"1",...n&&{from:n}}))},copy:()=>this.#u(),rename:()=>this.#m(),undo:()=>{let h=de.undos.pop();de.notice=h?this.stored.mine.change(h,a,[]):""},up:()=>de.notice=this.#p(cn(n,-1)),down:()=>de.notice=this.#p(cn(n,1)),delete:()=>de.notice=this.#p(ln(n)),words:()=>r&&this.#f(r),edit:()=>this.host.go(Ce(r?.scene.page??"explore",{slide:`${n}-${Gt()}`}))}[t]?.(),this.#r(),t==="up"||t==="down")for(let h of this.#e.querySelectorAll("button"))h.dataset.key===n&&h.dataset.action===t&&h.focus()}#h(e){let t=this.#n;return this.#n=e,e.detail!==1||!t?e.detail>1:Math.hypot(e.x-t.x,e.y-t.y)<ba.pixels&&e.timeStamp-t.timeStamp<ba.ms}#p(e){de.notice="";let t=this.stored.mine.change(e,this.#t.limits);return this.#r(),t}#u(){let[{mine:e},t]=[this.stored,this.#a],n=()=>{e.lecture||e.replace(Ze({...t,steps:[]}));let a=this.#p(va(t));return a||this.host.go(Ce("lecture",{...this.#t.query,lecture:"mine"})),a};if(e.lecture?.steps.length===0&&!n())return;let o=`This browser keeps one lecture of yours.${e.lecture?" Undo brings it back, until you reload.":""} To keep it, first save it as a file, under My lecture.`;new kt(this.root,{title:"Replace your lecture?",note:o,submit:"Replace my lecture"},n)}#m(){let e={name:"title",label:"Title",value:this.#a.title,limit:this.#t.limits.title};new kt(this.root,{title:"The lecture\u2019s title",fields:[e]},({title:t})=>t?this.#p(an(t)):"")}#f({key:e,title:t,text:n,question:i}){let{limits:o}=this.#t,a=(i?.kind??"open")!=="open",[r,l]=[o.words,a?"Explanation of the checked answer":"Answer, hidden at first"],c=[{name:"title",label:"Title",value:t,limit:o.title},{name:"text",label:"Text",value:n,limit:r,rows:4},{name:"prompt",label:"Question",value:i?.prompt,limit:r,rows:2},{name:"explanation",label:l,value:i?.explanation,limit:r,rows:2}],h=new kt(this.root,{title:"The slide\u2019s words and panels",note:ad,fields:c},(p,u)=>this.#p(Kt(e,m=>({...ld(m,p),...u&&{panels:u,then_panels:null}}))));this.#s={key:e,opening:Gt(),form:h},this.#l()}};function ld(s,{prompt:e,explanation:t,...n}){if(e===void 0&&t===void 0)return n;let i={kind:"open",...s.question},o={prompt:e??s.question?.prompt??"",explanation:t??s.question?.explanation??""};return o.prompt||o.explanation&&i.kind==="open"?{...n,question:{...i,...o}}:{...n,question:null,hidden:null,then:null,then_panels:null}}var oi=Ce("lecture",{lecture:"mine"}),mn=class{#e={};#t="";#s="";constructor(e,t){this.root=e,this.stored=new qe(t),e.onsubmit=n=>{n.preventDefault(),this.#n(),this.receive(this.#e)},e.onclick=n=>{!(n.target instanceof HTMLAnchorElement)||n.ctrlKey||n.metaKey||(n.preventDefault(),t.go(oi))}}receive(e){JSON.stringify(e.steps)!==JSON.stringify(this.#e.steps)&&(this.#t=""),this.#e=e;let t=!this.stored.migrate(e)||!!this.#t,n={"aria-label":"The slide\u2019s title",placeholder:"A title, to make this a slide",disabled:t},i=this.#t&&d("a",{href:this.stored.host.href(oi)},`${this.#t} See the lecture`);M(this.root,d("form.row.main",{},e.titled&&d("input",n),d("button",{disabled:t},e.label)),d("p",{role:"status"},i,d("span.problem",{},this.#s))),this.#t&&E(this.root,"a").focus()}#n(){let[{steps:e,limits:t},{mine:n}]=[this.#e,this.stored],i=dn(this.root.querySelector("input")?.value??""),o=e.map(l=>({...l,title:i||l.title}));if(this.#s=ni(i,t.title)||n.change(si(o),t),this.#s)return;let a=n.lecture?.steps.length??0,r=e.length>1?`slides ${a-e.length+1} to ${a}`:`slide ${a}`;[this.#t,this.#s]=[`Added as ${r}.`,n.saved?"":pn]}},fn=class{constructor(e,t){this.root=e,this.stored=new qe(t)}receive({lecture:e}){M(this.root,d("div.row.main",{},d("button.primary",{},"Open the lecture"))),E(this.root,"button").onclick=()=>{this.stored.opened.replace(Ze(e)),this.stored.host.go(Ce("lecture",{lecture:"opened"}))}}},gn=class{#e={};#t="";constructor(e,t,n){this.stored=new qe(t);for(let i of[this.stored.mine,this.stored.opened])i.watch(()=>this.#s(),n)}receive(e){let t=e.putBack&&JSON.stringify(e.putBack)!==JSON.stringify(this.#e.putBack);this.#e=e,this.stored.migrate(e)&&(e.heard||(this.#t=""),t?this.#n():this.#s())}#s(){let{of:e,key:t,putBack:n}=this.#e,i=this.stored.mine.lecture?.steps.filter(r=>r.key===t)??[];if(n||t!==void 0&&this.#t&&!i.length)return;let o=this.stored[e==="opened"?"opened":"mine"],a=t===void 0?o.file:Ze({title:"One slide",steps:i});a!==this.#t&&this.stored.host.send({of:e,file:a}),this.#t=a}#n(){let{of:e,key:t="",putBack:n={},limits:i}=this.#e,o=this.stored.mine.change(Kt(t,()=>n),i);if(o)return this.stored.host.send({of:e,file:this.#t,problem:`${o} Share can keep this scene.`});"scene"in n&&(de.notice="The slide is back. Check that its words still fit it."),"question"in n&&(de.notice="That slide\u2019s numbers have changed, so its answer was removed. Words sets a new one, and Undo brings the old slide back."),this.stored.host.go(oi)}};var ka={contents:{View:nn,styles:wa},outline:{View:un,styles:on+xt},adding:{View:mn,styles:on},opening:{View:fn,styles:on},copy:{View:gn,styles:""}};function wn(s,e,t,n){let[i,o]=[document.createElement("style"),document.createElement("div")];[i.textContent,o.className]=[ka[e].styles,e],s.attachShadow({mode:"open"}).append(i,o),n.addEventListener("abort",()=>o.remove());let a=new ka[e].View(o,t,n);return r=>{let{dark:l,...c}=t.theme();o.style.colorScheme=l?"dark":"light";for(let[h,p]of Object.entries(c))o.style.setProperty(`--${h}`,p);a.receive(r)}}var Ma=`/* A published site, around its board or its list of lessons. */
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
`;var Sa={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:!1},xn=({page:s,query:e})=>String(new URLSearchParams(e))||s,$a=s=>{new ri(s)},ri=class{#e=new Map;#t;#s=new AbortController;#n=matchMedia("(prefers-color-scheme: dark)");constructor(e){this.site=e,this.pages=new Map(Object.entries(e.pages));let t=document.body.appendChild(document.createElement("div"));M(t,d("style",{},Ma),d("header"),d("main")),this.header=E(t,"header"),this.main=E(t,"main"),this.#i(),this.#n.addEventListener("change",()=>this.#i()),addEventListener("hashchange",()=>this.#o()),this.#o()}theme=()=>bt(this.#n.matches);href=e=>{if(this.pages.has(xn(e)))return`#${xn(e)}`;let t=String(new URLSearchParams(e.query));return`${this.site.app}${e.page==="explore"?"":e.page}${t&&`?${t}`}`};go=(e,t)=>{if(!this.pages.has(xn(e)))return void open(this.href(e),"_blank","noopener");this.#t=t&&this.explores(t)?t:void 0,location.hash=this.href(e)};explores=({page:e,settings:t})=>this.pages.has("explore")&&e==="explore"&&t.mode!=="random";#i(){let{dark:e,...t}=this.theme(),{style:n}=document.documentElement;n.colorScheme=e?"dark":"light";for(let[i,o]of Object.entries(t))n.setProperty(`--${i}`,o)}async#o(){let[e,...t]=location.hash.slice(1).split("&"),n=this.pages.has(e)?e:[...this.pages.keys()][0],[i,{signal:o}]=[this.#t,this.#a()],a=e&&n!==e&&this.pages.size>1;this.#c(n,a?"There is no page at that address.":"");let r=await this.#l(n);if(o.aborted)return;if(!r)return this.#c(n,"This page did not arrive. Reload to try again.");document.title=r.title,M(this.main,d("h1",{tabindex:-1},r.title));let l=this.main.appendChild(document.createElement("div"));if(r.update){let c=i?dd(r.update,i):{...r.update};c.deck&&t.includes("play=1")&&(c.deck={...c.deck,projected:!0}),o.addEventListener("abort",vt(l,this.#r(l,c)))}else{let{theme:c,go:h,href:p}=this,u=wn(l,"contents",{storage:Sa,theme:c,go:h,href:p,send(){}},o);this.#n.addEventListener("change",()=>u(r.contents),{signal:o}),u(r.contents)}o.addEventListener("abort",()=>l.remove()),document.hasFocus()&&E(this.main,"h1").focus({preventScroll:!0})}#a(){return this.#s.abort(),this.#t=void 0,scrollTo(0,0),this.#s=new AbortController}async#l(e){let t=this.pages.get(e);if(!t||!("file"in t))return t;let n=document.createElement("script");return n.src=t.file,await new Promise(i=>{n.onload=n.onerror=i,document.head.append(n)}),n.remove(),n.page&&this.pages.set(e,n.page),n.page}#r(e,t){return{...Vt(e,t),open:this.#e,storage:Sa,keys:document,embedded:!1,go:this.go,explores:this.explores,onPresent:n=>{this.header.hidden=n,n?$e():Ue()}}}#c(e,t){let{navigation:n,app:i}=this.site,o=n.map(r=>{let l=xn(r)===e&&"page";return d("a",{href:this.href(r),"aria-current":l},r.label)}),a=i&&d("a.live",{href:i,target:"_blank"},"Live app");M(this.header,o.length>0&&d("nav",{"aria-label":"Pages"},o,a),t&&d("p",{role:"alert"},t))}};function dd(s,{drawing:e,selected:t,settings:n,view:i}){let o=s.status.scene,{mode:a,scaled:r,self_loops:l,causal:c}=n,h={...o,selected:t,drawing:{...e,parameters:o.drawing.parameters},settings:{...o.settings,mode:a,scaled:r,self_loops:l,causal:c},view:{...i,head:0,score_open:!1}};return{...s,status:{...s.status,scene:h,session:`${Math.random()}`,epoch:1}}}var[yn,hd]=["data-test-connection-state","data-test-script-state"],pd=3e3,Ea=new Map,Ta={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:ud()},Yt=new WeakMap,ci,Aa=null,Na=()=>Aa?.picture()??"";function Pa(s){ci=s}var Oa=()=>ci?.setStateValue("wake",Math.random()),La=(s,e)=>ci?.setTriggerValue("go",JSON.stringify({page:s.page,query:s.query,scene:e}));function za(s){let e=new URL(s.page==="explore"?".":s.page,location.href);return e.search=String(new URLSearchParams(s.query)),e.href.replace("/~/+","")}var _a=s=>qa(s,(e,t)=>{let n=new li(e,s);return t.addEventListener("abort",vt(e,n)),i=>n.deliver(i)}),Ra=s=>qa(s,(e,t)=>{let i={storage:Ta,go:La,href:za,send:a=>s.setStateValue("message",{message:a,nonce:Math.random()}),theme:()=>Ca(e)},o=wn(e,ai(s).name,i,t);return a=>o(ai(s=a).data)});function qa(s,e){let t=s.parentElement;if(!Yt.has(t)){let n=t.appendChild(document.createElement("div"));n.style.color="var(--st-text-color)";let i=new AbortController;Yt.set(t,{deliver:e(n,i.signal),stopping:i})}return Yt.get(t)?.deliver(s),()=>{t.isConnected||(Yt.get(t)?.stopping.abort(),Yt.delete(t))}}var ai=({data:s})=>JSON.parse(new TextDecoder().decode(s)),Ca=s=>({dark:!xe(getComputedStyle(s).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}),li=class{open=Ea;keys=document;server=this;storage=Ta;go=La;href=za;#e=document.querySelector(`[${yn}]`);#t=null;#s=null;#n;#i=0;constructor(e,t){this.element=e,this.component=t}get online(){return(this.#e?.getAttribute(yn)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=ai(e);if(this.#t?.update(t),this.#n=Ea.get(t.status.name),!this.#n?.settled)return;let n=this.#s;this.#s=null,n?.click()}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Oa(),50)}listen(e,t){this.#t=Aa=e;let n=new MutationObserver(i=>{clearTimeout(this.#i),i.some(({attributeName:o})=>o===yn)&&(this.online&&Oa(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[yn,hd]}),document.addEventListener("click",i=>this.#o(i),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#i)})}theme(){return Ca(this.element)}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#o(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#i),this.#i=setTimeout(()=>this.#t?.probe(),pd),t.matches("button")&&e.isTrusted&&this.#n?.settled===!1&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function ud(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return Ua(md);})();

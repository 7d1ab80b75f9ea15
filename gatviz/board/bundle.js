// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var Hs=Object.defineProperty;var Ri=Object.getOwnPropertyDescriptor;var Ci=Object.getOwnPropertyNames;var Ii=Object.prototype.hasOwnProperty;var Di=(s,e)=>{for(var t in e)Hs(s,t,{get:e[t],enumerable:!0})},Fi=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of Ci(e))!Ii.call(s,o)&&o!==t&&Hs(s,o,{get:()=>e[o],enumerable:!(n=Ri(e,o))||n.enumerable});return s};var ji=s=>Fi(Hs({},"__esModule",{value:!0}),s);var Xl={};Di(Xl,{connectPage:()=>Ei,documentHost:()=>fi,drawOnPaper:()=>wi,mount:()=>_s,pageHost:()=>vn,pictureOnScreen:()=>$i,showBoard:()=>Ni,showView:()=>zi});var At=class{stalled=!1;#e=null;#s=0;#t=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#e&&(this.stop(),this.#e=t,t&&(this.#n(t,!1,1500),this.#t=setTimeout(()=>{this.stalled=!0,this.onStall()},7e3)))}stop(){this.stalled=!1,clearTimeout(this.#s),clearTimeout(this.#t)}#n(e,t,n){this.server.online&&this.server.send(e,t);let o=Math.min(2*n,6e3);this.#s=setTimeout(()=>this.#n(e,!0,o),n)}};function d(s,e={},...t){let[n,...o]=s.split(".");return e.class&&o.push(String(e.class)),{name:n,attributes:{...e,class:o.join(" ")||null},children:Ws(t)}}var j=s=>Object.keys(s).filter(e=>s[e]).join(" ");function Ws(s,e=[]){for(let t of s)Array.isArray(t)?Ws(t,e):t&&e.push(t);return e}var zn="http://www.w3.org/1998/Math/MathML",Tn=new WeakMap;function k(s,...e){Ln(s,Ws(e))}function Ln(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let o=Hi(s,n);t?t.replaceWith(o):s.append(o),t=o}typeof n!="string"?Wi(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function Hi(s,e){return typeof e=="string"?document.createTextNode(e):e.name==="math"||s.namespaceURI===zn?document.createElementNS(zn,e.name):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function Wi(s,{attributes:e,children:t}){let n=Tn.get(s)??{},o=s instanceof HTMLInputElement?s:null,r=o&&e.value!==n.value&&Bi(o,e["aria-label"]===n["aria-label"]);for(let i in n)i in e||s.removeAttribute(i);for(let i in e){let a=e[i];a!==n[i]&&(a==null||a===!1?s.removeAttribute(i):s.setAttribute(i,a===!0?"":String(a)),o&&i==="checked"&&(o.checked=!!a))}r&&r(String(e.value??"")),Tn.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&Ln(s,t)}function Bi(s,e){let t=e&&s.type==="text"&&s.matches(":focus"),n=t&&s.value!==s.defaultValue,o=t&&s.selectionStart!==s.selectionEnd;return r=>{n||(s.value=r,o&&s.select())}}function O(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var te=(s,e)=>s.target.closest(e);function se(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var S=(s,e,t={})=>d("button",{type:"button","data-action":s,...t},e);function Z(s,e){s.addEventListener("click",t=>{e[te(t,"[data-action]")?.dataset.action??""]?.()})}function Ot(s,e,{label:t,text:n,typing:o,commit:r,onTab:i}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let h=c.key==="Tab"&&i;(l||h||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),h&&i(c.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),!l&&(o||a.value!==n)&&r(a.value)}),s.after(a),a.focus(),o||a.select(),a}function Y(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,o)=>n===s[o])||(s=e,t())}}function Pn(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var _n=new WeakMap,le=class{#e;#s;#t;constructor(e,t){[this.#e,this.#s]=[e,t],this.#t=_n.get(e??this)??new Map,_n.set(e??this,this.#t)}get saved(){return!this.#t.has(this.#s.name)}get value(){let{name:e,empty:t,read:n,older:o}=this.#s,r=this.#n(e);try{return r===null?o?.(this.#n)??t:n(r,this.#n)}catch{return t}}update(e){let t=e(this.value);return this.replace(t),t}replace(e){let{name:t,area:n,write:o=JSON.stringify}=this.#s,r=o(e);this.#t.set(t,r);try{this.#e?.[n]().setItem(t,r),this.#e&&this.#t.delete(t)}catch{}return this.saved}watch(e,t){let n=({key:o})=>(o??this.#s.name)===this.#s.name&&e();addEventListener("storage",n,{signal:t})}#n=e=>{try{return this.#t.get(e)??this.#e?.[this.#s.area]().getItem(e)??null}catch{return null}}};var Nt=(s,e)=>`${s}/${e}`,je=class{#e;#s;#t;constructor(e){this.#e=new le(e,{name:"gatviz.lessons.1",area:"lasting",empty:[],read:t=>t.split(" ").filter(Boolean),write:t=>t.join(" ")}),this.#s=new le(e,{name:"gatviz.lessons.best.1",area:"lasting",empty:{},read:t=>({...JSON.parse(t)})}),this.#t=new le(e,{name:"gatviz.lessons.round",area:"lasting",empty:0,read:t=>Number(t)||0})}get round(){return this.#t.value}has(e,t){return this.#e.value.includes(Nt(e,t))}finish(e,t){this.#e.update(n=>[...new Set([...n,Nt(e,t)])])}best(e,t){let n=this.#s.value[Nt(e,t)];return Number.isFinite(n)?n:null}record(e,t,n){n<(this.best(e,t)??1/0)&&this.#s.update(o=>({...o,[Nt(e,t)]:n}))}formerPlace({name:e,projected:t},n,o){let r=o(`gatviz.scratch.2.lesson ${e} ${this.round}`);if(r===null)return null;let i=String(JSON.parse(r).scene.controls.step);return{occasion:n,key:i,version:"",phase:"asking",given:"",projected:t}}startOver(){this.#t.update(e=>e+1),this.#s.replace({}),this.#e.replace([])}watch(e,t){this.#e.watch(e,t)}};var zt=s=>typeof s=="object"&&s!==null;function L(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>L(t,e[n])):zt(s)&&zt(e)&&qn(s,e)&&Object.keys(s).every(t=>L(s[t],e[t]))}var qn=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function Tt(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[Gi(s,e,t)];let o=e.flatMap((r,i)=>r===s[i]?[]:Tt(s[i],r,[...t,i]));return o.length>16?n:o}return!zt(s)||!zt(e)||!qn(s,e)?n:Object.keys(e).flatMap(o=>Tt(s[o],e[o],[...t,o]))}function Gi(s,e,t){let n=Math.min(s.length,e.length),[o,r]=[0,0];for(;o<n&&L(s[o],e[o]);)o++;for(;o+r<n&&L(s.at(-1-r),e.at(-1-r));)r++;let i=e.slice(o,e.length-r);return{path:t,value:i,splice:[o,s.length-r-o]}}var Lt=({page:s,drawing:e,settings:t,view:n,controls:o})=>[s,o,{...e,example:"",nodes:e.nodes.map(r=>({...r,x:0,y:0}))},t,n.head],ze=(s,e)=>L(Lt(s),Lt(e)),Ne=(s,{defaults:e,imposed:t})=>({...s,controls:{...e,...s.controls},settings:{...s.settings,...t}});function Pt(s,e={}){return s.map(({scene:t,page:n,results:o})=>(e={scene:{...e.scene,...t},page:{...e.page,...n},results:{...e.results,...o}},e))}var _t=({scene:s,page:e},t)=>s!==null&&ze(Ne(s,e),Ne(t,e));function Rn(s,e){let{scene:t,page:n,results:o}=s;if(!t||n.pending||e.view.score_open||!_t(s,e))return!1;if(n.panels)return t.selected===e.selected&&L(t.quiz,e.quiz);let r=({quiz:a})=>[a.on,a.given];return(e.selected===null||e.selected in o.sentences)&&L(r(t),r(e))}function Cn(s,e){let{pending:t,subject:n,controls:o,note:r,defaults:i}=e.page;if(!t||!n||n!==s.page.subject)return e;let a=Object.fromEntries(Object.entries(s.page.figures).map(([l,c])=>[l,{...c,caption:(e.page.figures[l]??c).caption}]));return{scene:e.scene,page:{...s.page,pending:t,controls:o,note:r,defaults:i,figures:a},results:{...s.results,sentences:{},outputs:null,localGap:null}}}var q={inputs:-1,scores:0,mask:1,exp:2,weights:3,output:4},In=s=>s.given==="inputs"?q.inputs:q.scores,ue=s=>s.on&&s.given==="heatmap",lt=(s,e)=>s.on&&!s.revealed_rows.includes(e)?Math.min(In(s)+s.revealed_stages,q.output):q.output,Te=(s,e)=>({...s,quiz:{...s.quiz,...e}});function Bs(s){let e=s.drawing.nodes.map(r=>r.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(r=>e.includes(r)),o=[...e.slice(t),...e.slice(0,t)].find(r=>!n.includes(r));return o===void 0?s:{...Te(s,{revealed_rows:[...n,o]}),selected:o}}function He(s){let{by_row:e,revealed_stages:t}=s.quiz;if(ue(s.quiz))return Te(s,{revealed_stages:1});if(e)return Bs(s);let n=q.output-In(s.quiz);return Te(s,{revealed_stages:Math.min(t+1,n)})}function We(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return Te(s,{revealed_stages:Math.max(t-1,0)});let o=n.slice(0,-1);return{...Te(s,{revealed_rows:o}),selected:o.at(-1)??s.selected}}var Le=s=>Te(s,{revealed_stages:0,revealed_rows:[]});function Dn(s){let e=s.quiz.given==="inputs"?"inputs":"scores";return Te(Le(s),{on:!1,given:e,sought:[],asked:[],variant:0})}var Fn=200,ct=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),Ge=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=Be(e),this.past=t,this.link=n}change(e,t){let n=!L(ct(e),ct(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-Fn),this.scene],this.future=[]),n&&(this.#e=t),this.scene=Be(e)}reset(e){Object.assign(this,{scene:Be(e),past:[],future:[]})}complete(e){this.scene=Be(e)}changeAfter(e,t,n){let o=e?this.past.lastIndexOf(e)+1:0,r=[...this.past.slice(o),this.scene],i=r.map(c=>Be(t(c))),a=!L(ct(i[0]),ct(r[0])),l=this.past.slice(0,o).concat(a&&n?[r[0]]:[]);this.past=[...l,...i.slice(0,-1)].slice(-Fn),this.scene=i[i.length-1],a&&n&&(this.future=[])}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=Be({...this.scene,...ct(t),selected:t.selected}))}};function Be(s){let{nodes:e}=s.drawing,t=n=>e.some(o=>o.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function qt(s,e){let[t,n]=e.split(".");return s[t][n]}function V(s,e,t){let[n,o]=e.split("."),r={...s,[n]:{...s[n],[o]:t}};if(e==="quiz.on"&&!t)return Dn(r);if(e==="quiz.on"||e==="quiz.given")return Le(r);if(e==="settings.mode"&&t==="typed"&&s.quiz.given==="inputs")return V(r,"quiz.given","scores");let i=Math.min(r.view.head,r.settings.heads-1);return i===r.view.head?r:{...r,view:{...r.view,head:i}}}var Vi=1e-9,jn=(s,e,t,n)=>s.every(o=>Ui(o,e,t,n));function Rt({of:s,node:e,index:t},n,o){if(s==="edges")return n.drawing.edges.length;if(!o)return NaN;let{scores:r,weights:i,values:a,outputs:l}=o.sides[0];return s==="score"?r[Gs(o,e,t)]??NaN:s==="weight"?i[Gs(o,e,t)]??NaN:(s==="value"?a:l)[o.ids.indexOf(e)]?.[t]??NaN}function Ui(s,e,t,n){switch(s.kind){case"between":{let{quantity:o,minus:r,low:i,high:a}=s,l=Rt(o,e,t)-(r?Rt(r,e,t):0);return(i??-1/0)<=l&&l<=(a??1/0)}case"reads":{let{receiver:o,sender:r,allowed:i}=s;return t?.sides[0].mask[Gs(t,o,r)]===Number(i)}case"equal":return t!==null&&Ki(t.sides);case"holds":{let{field:o,value:r}=s;return o==="selected"?e.selected===r:o.startsWith("facts.")?n[o.slice(6)]===r:qt(e,o)===r}}}function Gs({ids:s},e,t){let[n,o]=[s.indexOf(e),s.indexOf(t)];return n<0||o<0?-1:n*s.length+o}var Ki=([s,e])=>s.mask.every((t,n)=>t===e.mask[n]&&Math.abs(s.weights[n]-e.weights[n])<=Vi);var Yi=1e-6;function R(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+Yi/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var _=(s,e=4)=>R(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Hn=s=>Math.abs(s)<1e-6&&s!==0?s.toLocaleString("en",{maximumSignificantDigits:17}):String(s),Pe=(s,e=R)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",_e=s=>`(${s.slice(0,3).map(e=>_(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function U(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function Ve(s,e){let t=(r,i,a)=>{let l=[...r];return l.length>i?l.toSpliced(i-1-a,l.length-i+1,"\u2026").join(""):r},n=[e,e+2].flatMap(r=>[2,0,4,r-2].map(i=>s.map(a=>t(a,r,i)))),o=(r,i)=>r.indexOf(r[i])===r.lastIndexOf(r[i]);return s.map((r,i)=>(n.find(a=>o(a,i))??n[0])[i])}var ve=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,Q=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?d("sub",{},d("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?d("var",{},t):t);var Bn=String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`,Wn=String.raw`${Bn}(?:[eE][+\-−–]?\d+)?`,Vs="[ \xA0\u202F]*",Ji=new RegExp(`^(?:(${Wn})(?:${Vs}/${Vs}(${Wn}))?|(${Bn})${Vs}%)$`),Xi=/^[+\-−–]?[1-9]\d{0,2},\d{3}$/,Zi=/^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/,Gn=s=>Ji.exec(s.trim())?.slice(1).filter(Boolean)??[],Vn=s=>Gn(s).length>0;function Ct(s,{limit:e=1/0,decimalComma:t=!1}={}){let n=s.trim(),[o,r]=[Gn(n),[...n]],i=r.length<=20?n:`${r.slice(0,19).join("")}\u2026`;if(!n)return"the cell is empty";if(!o.length)return Zi.test(n)?`\u201C${i}\u201D has marks between its thousands; leave them out`:`\u201C${i}\u201D is not a number`;let a=o.find(u=>Xi.test(u));if(a&&!t){let u=[".",""].map(f=>a.replace(",",f)).join(" or ");return`\u201C${a}\u201D could mean ${u}; write one of those`}let l=n.endsWith("%")?"e-2":"",[c,h=1]=o.map(u=>Number(u.replace(/[−–]/g,"-").replace(",",".")+l));if(h===0)return`\u201C${i}\u201D divides by zero`;let p=c/h;return Number.isFinite(p)?Math.abs(p)>e?`${i} is beyond the limit of \xB1${e}`:p+0:`${i} is too large`}var de=(s,e)=>({...s,...e,example:""}),ee=(s,e)=>s.nodes.findIndex(t=>t.id===e),H=(s,e)=>s.nodes[ee(s,e)]?.name??"",Un=(s,e,t)=>([n,o])=>n===e&&o===t||!s.directed&&n===t&&o===e,me=(s,e,t)=>s.edges.some(Un(s,e,t)),be=(s,e,t)=>[e,t].map(n=>ve(H(s,n))).join(s.directed?" \u2192 ":" \u2013 "),It=(s,e,t)=>me(s,e,t)?s:de(s,{edges:[...s.edges,[e,t]]});function Kn(s,e,t){let n=Un(s,e,t);return de(s,{edges:s.edges.filter(o=>!n(o))})}function Yn(s,e,t){let{nodes:n,scores:o,values:r}=s,i=Math.max(-1,...n.map(p=>p.id))+1,a=[(i%8+1)%3,Math.floor((i%8+1)/3)],l=i;for(;n.some(p=>p.name===String(l));)l+=1;let[c,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((f,m)=>eo(t,i,u)[m]??0)]:p);return de(s,{queries:c,keys:h,nodes:[...n,{id:i,name:String(l),...e,features:[]}],scores:[...o.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...r,(r[0]??a).map((p,u)=>a[u%2])]})}function Jn(s,e){let t=ee(s,e);return de(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var Xn=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),Us=(s,e,t)=>({...s,nodes:Xn(s,e,t)}),Zn=(s,e,t)=>de(s,{nodes:Xn(s,e,{name:t})});function Dt(s,e,t,n,o){let r=s[e];return r[t][n]===o?s:de(s,{[e]:r.with(t,r[t].with(n,o))})}var Qn=(s,e,t,n)=>de(s,{[e]:s[e].with(t,n)});function eo(s,e,t){let n=Math.floor(e/s.length),o=[5,8+n].map(r=>(n*r+6)%13-6);return s[e%s.length][t].map((r,i)=>(20*r+o[i])/20)}function Ft(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(o=>s.nodes.map(({id:r})=>eo(e,r,o)));return{...s,queries:t,keys:n}}function to(s,e){let t=s.nodes.map(o=>o.id),n=t.flatMap((o,r)=>t.slice(0,r).map(i=>[i,o]));return{...s,edges:n,directed:e}}function so(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:de(s,{edges:e})}function no(s){let e=s.edges.flatMap(([n,o])=>[[n,o],[o,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return de(s,{directed:!s.directed,edges:s.directed?t.filter(([n,o])=>n<=o):t})}var oo=s=>de(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],parameters:{},reading_order:!1});var Qi=.005+1e-12,Ue=s=>String.fromCharCode(65+s),qe=({question:s,staging:e,then:t,thenPanels:n})=>s!==null&&(s.kind!=="open"||s.explanation.length>0)||!!(e.hidden||n)||t!==null;function ro(s,e,t){let n={tried:!0,advice:s.hint};return s.kind==="number"?ea(s,e):s.kind==="choice"?e?e===Ue(s.right)?null:n:jt("Choose one first."):s.kind!=="cell"?null:t?s.cells.some(([r,i])=>r===t.receiver&&i===t.sender)?null:n:jt("Pick a cell in a heatmap first.")}function io(s,e){if(s.kind==="choice")return Ue(s.right);if(s.kind==="number")return _(s.accepted[0]);if(s.kind!=="cell")return null;let t=s.cells.map(([n,o])=>Ks(e,{receiver:n,sender:o}));return t.length>3?`${t[0]}, among others`:t.join(", or ")}var Ks=(s,{receiver:e,sender:t})=>`row ${H(s,e)}, column ${H(s,t??e)}`,jt=s=>({tried:!1,advice:[s]});function ea({accepted:s,slips:e,hint:t},n){if(!n.trim())return jt("Type one number, such as 0.25, 0,25 or 1/4.");let o=Ct(n);if(typeof o=="string")return jt(`${o}.`);let r=c=>Math.abs(o-c)<=Qi;if(s.some(r))return null;let l=o===Number(o.toFixed(1))&&s.some(c=>Math.abs(o-c)<=.05+1e-12)?["Close. Give two decimals or more."]:t;return{tried:!0,advice:e.find(({value:c})=>r(c))?.hint??l}}var Ke=class{phase="asking";given="";fault=null;helped=!1;reached=!1;controlsOpen=!1;#e=null;constructor(e,t){this.board=e,this.step=t,this.frames=Pt(t.frames),this.goal=t.question?.kind==="goal"?t.question:null,this.first=this.frames[0].scene,this.then=t.then===null?null:this.frames[t.then].scene}get asking(){return this.phase==="asking"&&qe(this.step)}get explained(){return this.goal?this.reached||this.phase==="shown"&&!this.then:!this.asking}get showsSolution(){return this.phase==="shown"&&ze(this.board.scene,this.then??this.first)}get score(){let{scene:e,allNumbers:t}=this.board.display;return this.goal?.least?Rt(this.goal.least,e,t):null}get#s(){let{staging:e,thenPanels:t}=this.step,n=this.asking?{...e,silent:!this.goal}:{...e,hidden:null,panels:t??e.panels};return this.controlsOpen?{...n,controls:null,panels:null}:n}open(e=this.first){this.board.open(e,this.frames,this.#s)}check(){!this.step.question||!this.asking||(this.#e=this.board.picked,this.fault=ro(this.step.question,this.given,this.#e),this.helped||=!!this.fault?.tried,this.fault||this.answer("right"))}hint(){this.fault={tried:!1,advice:this.step.question?.hint??[]},this.helped=!0}answer(e){let{board:t,then:n}=this;if([this.phase,this.fault]=[e,null],n&&!this.goal)return this.open(n);n?t.change(n):this.returnToSubject(),t.stage(this.#s)}hideAnswer(){[this.phase,this.given,this.reached]=["asking","",!1],this.then||this.goal?this.open():this.board.stage(this.#s)}returnToSubject(){let{about:e}=this.step;e!==null&&e!==this.board.scene.selected&&this.board.select(e)}toggleControls(){this.controlsOpen=!this.controlsOpen,this.board.stage(this.#s)}follow(){let{display:e,scene:t,picked:n}=this.board;if(this.step.question?.kind==="cell"&&this.fault?.tried&&!L(n,this.#e)&&(this.fault=null),!this.goal)return;let r=e.waiting?null:e.allNumbers,i=e.current?e.page.facts:{};this.reached=jn(this.goal.conditions,e.scene,r,i),this.reached&&(this.fault=null,this.phase==="asking"&&(this.phase="right",e.staging=this.#s,e.follow(t)))}};var ao={width:700,height:500};function Ht(){let{width:s,height:e}=window===top?{width:innerWidth,height:innerHeight}:screen;return s>=ao.width&&e>=ao.height}var Ys=()=>document.fullscreenEnabled&&!document.fullscreenElement;function Wt(){Ys()&&document.documentElement.requestFullscreen().catch(()=>{})}function Js(){document.fullscreenElement&&document.exitFullscreen()}var lo=(s,e)=>e>0?He(s):We(s);function Xs({scene:s,page:e},t){return s.quiz.on&&(e.source!==null||ue(s.quiz))&&!L(lo(s,t).quiz,s.quiz)}function co(s,e){let t=s.panels.picture();for(;Xs(s,e);)if(s.change(lo(s.scene,e)),s.panels.picture()!==t)return!0;return!1}var ta=9;function ho(s){let{board:e,deck:t,attempt:n,lecturing:o}=s,[r,i]=[s.move(-1),s.move(1)],a=o?"slide":"step",l=r==="quiz"||r==="answer"?"Hide":`Previous ${a}`,c={quiz:"Reveal",answer:"Answer",step:`Next ${a}`,onward:s.onward[0]?.label,none:"The end"},h=e.presenting||o&&t.home&&e.host.go;return[S("back","\u2190",{"aria-label":l,title:l,disabled:r==="none"}),!o&&t.steps.length<=ta?sa(s):na(s),S("next",c[i],{class:j({primary:o||n.explained}),disabled:i==="none"}),d("div.tools",{},o&&[S("reset","Reset"),S("controls","Controls",{"aria-pressed":String(n.controlsOpen)})],!e.presenting&&Ht()&&S("project","Project"),h&&S("stop","Stop"),e.presenting&&Ys()&&S("full","Full screen"))]}var sa=s=>d("div.numbers",{role:"group","aria-label":"Steps"},s.deck.steps.map((e,t)=>{let n=s.isFinished(e);return S("jump",String(t+1),{"data-step":t,class:j({finished:n}),"aria-label":`Step ${t+1}${n?", done":""}`,"aria-current":t===s.at&&"step"})}));function na(s){let{steps:e,title:t}=s.deck;return d("select",{"aria-label":s.lecturing?"Slide":"Step"},e.map((n,o)=>{let r=s.isFinished(n)&&!s.lecturing?" \u2713":"";return d("option",{},`${o+1}/${e.length} \xB7 ${n.title||t}${r}`)}))}var po={ms:450,px:24};function uo(s,e){let t=null;function n(o){if(o.type==="click"&&o.detail===0)return;let r=o.target.closest("button"),i=r?.textContent??"",a=o.detail>1||matchMedia("(pointer: coarse)").matches;t&&oa(o,t.press)&&(a||i!==t.label)?(o.preventDefault(),o.stopPropagation()):o.type==="click"&&(t=e.some(l=>l.contains(r))?{press:o,label:i}:null)}for(let o of["pointerdown","mousedown","click","dblclick"])s.addEventListener(o,n,{capture:!0})}var oa=(s,e)=>s.timeStamp-e.timeStamp<po.ms&&Math.hypot(s.clientX-e.clientX,s.clientY-e.clientY)<po.px;var he=s=>s.length>0&&d("div.prose",{},s);function mo(s){let{attempt:e,board:t}=s,{question:n,about:o}=e.step,r=e.explained&&!t.presenting?da(s):[];return!n&&!qe(e.step)&&o===null&&!r.length?null:[d("form",{"aria-labelledby":"prompt"},d("div.prompt",{id:"prompt"},n&&he(n.prompt)),n?.kind==="choice"&&ra(e,n),d("div.answer",{},!e.explained&&ia(s))),d("p.subject",{role:"status"},aa(e)),d("div.outcome",{},la(e),t.presenting&&n&&!e.explained&&d("div.held",{},fo(e,n,"shown"))),d("p.score",{},ca(s)),d("div.links",{},r)]}var ra=({asking:s,given:e},{options:t,right:n})=>d("div.options",{role:"radiogroup","aria-labelledby":"prompt",class:!s&&"answered"},t.map((o,r)=>d("label",{class:j({right:!s&&r===n})},d("input",{type:"radio",name:"option",value:Ue(r),checked:e===Ue(r),disabled:!s}),d("b.letter",{},Ue(r)),he(o))));function ia({attempt:s,board:e,lecturing:t}){let{question:n}=s.step;if(!n||n.kind==="open")return!t&&S("show","Show the answer",{class:"primary"});let o=n.hint.length>0,r=!s.goal||s.then;return[n.kind==="number"&&d("input",{type:"text",value:s.given,"aria-labelledby":"prompt",autocomplete:"off",maxlength:40}),!s.goal&&d("button.primary",{"data-action":"check"},"Check"),o&&S("hint","A hint",{class:"quiet"}),r&&(s.helped||!o)&&S("show","Show me",{class:"quiet"}),n.kind==="cell"&&d("span.picked",{},e.picked&&`Picked: ${Ks(e.drawing,e.picked)}`)]}function aa({step:{about:s},board:{scene:e,drawing:t}}){return s===null||e.selected===null||s===e.selected||!t.nodes.some(({id:n})=>n===s)?null:[`The picture is now about ${H(t,e.selected)}. `,S("subject",`Go back to ${H(t,s)}`)]}function la(s){let{fault:e,explained:t,phase:n,step:o}=s,r=t&&(s.goal?!s.showsSolution:n==="right");return d("div.verdict",{role:"status",tabindex:-1,class:j({right:r,wrong:e?.tried})},e&&d("div",{},e.tried&&go("Not yet."),he(e.advice)),t&&o.question&&fo(s,o.question,r?"right":"shown"))}function fo({goal:s,first:e,then:t},n,o){let r=io(n,e.drawing),i=s&&t?"Here is one way.":r&&`The answer: ${r}.`,a=o==="shown"?i:s?"Done.":"Right.";return!a&&!n.explanation.length?null:d("div",{},a&&go(a),he(n.explanation))}var go=s=>[d("b.lead",{},s)," "];function ca({attempt:{goal:s,score:e,step:t},progress:n,deck:o}){if(e===null||Number.isNaN(e))return null;let r=n?.best(o.name,t.key)??null;return[`${s?.least?.of==="edges"?"Edges":"Now"}: ${_(e)}.`,r!==null&&` Your best: ${_(r)}.`]}function da({onward:s,board:e,deck:t}){let n=s.map(({label:a},l)=>S("link",a,{class:"quiet","data-link":l})),o=t.lesson&&e.host.go&&e.page.panels?.length!==0,r=e.scene.page==="explore"?"Open in Explore":"Open with all its controls",i=o&&!s.some(a=>a.takes_scene);return[...n.slice(1),...i?[S("explore",r,{class:"quiet"})]:[]]}var ha={complete:"graphs",keys:"geometry",values:"geometry"},Bt=class{#e=Y();#s=Y();#t=!1;constructor(e,t,n){this.board=e,this.parts=t,this.deck=n,this.progress=n.lesson?new je(e.host.storage):null,this.occasion=JSON.stringify([n.start,n.projected,this.progress?.round]),this.place=new le(e.host.storage,{name:`gatviz.place.1.${n.name}`,area:"tab",empty:null,read:o=>JSON.parse(o),older:o=>this.progress?.formerPlace(n,this.occasion,o)??null}),this.projected=n.projected,this.attempt=new Ke(e,n.steps[0]),this.#n()}get at(){return this.#l(this.attempt.step.key)}get onLastStep(){return this.at===this.deck.steps.length-1}get lecturing(){return this.board.presenting||!this.deck.lesson}get onward(){return this.onLastStep&&this.board.host.go&&!this.board.presenting?this.deck.onward:[]}isFinished({key:e}){return!!this.progress?.has(this.deck.name,e)}start(){let{board:e,deck:t}=this,n=this.place.value,o=n?.occasion===this.occasion?n:null,r=t.steps.findIndex(c=>!this.isFinished(c)),i=[this.#l(o?.key),this.#l(t.start),r],a=t.steps[i.find(c=>c>=0)??0],l=e.resumed&&o?.version===a.version;this.attempt=new Ke(e,a),l&&([this.attempt.phase,this.attempt.given]=[o.phase,o.given]),this.projected=o?.projected??t.projected,this.attempt.open(l?e.scene:void 0),this.#c(),e.presenting&&navigator.userActivation?.isActive&&Wt()}receive(e){let{at:t,attempt:n}=this;this.deck=e;let o=e.steps[this.at]??e.steps[Math.min(t,e.steps.length-1)];o.version!==n.step.version&&this.#a(o)}move(e){let{attempt:t,lecturing:n}=this,o=n&&Xs(this.board,e),r=n&&qe(t.step)&&t.asking===e>0;return o&&(e>0||!r)?"quiz":r?"answer":this.at+e in this.deck.steps?"step":e>0&&this.onward.length?"onward":"none"}go(e){this.#o(()=>{let{attempt:t}=this;if(this.move(e)==="quiz"&&co(this.board,e))return;let n=this.move(e);if(n==="answer")return e>0?t.answer("shown"):t.hideAnswer();e>0&&!qe(t.step)&&this.#i(),n==="step"&&this.#a(this.deck.steps[this.at+e]),n==="onward"&&this.#h(this.onward[0])})}stop(){let{home:e,lesson:t}=this.deck;Js(),!t&&e&&this.board.host.go?this.#h(e):this.#o(()=>this.#d(!1))}judge(){let{attempt:e,progress:t,deck:n}=this;if(e.follow(),!t||!e.reached||e.showsSolution)return;let[{score:o},{key:r}]=[e,e.step];o!==null&&t.record(n.name,r,o)}draw(){let{board:e,parts:t,attempt:n,deck:o,occasion:r,projected:i}=this,{step:a,phase:l,given:c,explained:h,fault:p,controlsOpen:u}=n;if(e.dragging)return;l!=="asking"&&this.#i(),this.#t||this.place.replace({occasion:r,key:a.key,version:a.version,phase:l,given:c,projected:i});let f=e.page.panels?.length===0;this.#e([a,o.title,f,u],()=>{t.words.classList.toggle("alone",f),e.root.classList.toggle("controls-open",u),k(t.words,d("h2",{tabindex:-1},a.title||o.title),he(a.text))}),k(t.task,mo(this)),k(t.steps,ho(this));let m=t.steps.querySelector("select");m&&m.selectedIndex!==this.at&&(m.selectedIndex=this.at),this.#s([h,p],()=>{let g=t.task.querySelector(".verdict:not(:empty)");g&&queueMicrotask(()=>g.scrollIntoView({block:"nearest"}))})}#n(){let{board:e,parts:t}=this,{root:n,signal:o}=e,r=l=>()=>this.#o(l),i={back:()=>this.go(-1),next:()=>this.go(1),stop:()=>this.stop(),full:Wt,explore:()=>this.#p(),project:r(()=>this.#d(!0)),reset:r(()=>this.#a(this.attempt.step)),controls:r(()=>this.attempt.toggleControls()),hint:r(()=>this.attempt.hint()),show:r(()=>this.attempt.answer("shown")),subject:r(()=>this.attempt.returnToSubject())},a=l=>this.#o(()=>this.#a(this.deck.steps[l]));for(let l of[t.task,t.steps])Z(l,i),l.addEventListener("click",({target:c})=>{let{step:h,link:p}=c.dataset;h&&a(Number(h)),p&&this.#h(this.onward[Number(p)])});t.steps.addEventListener("change",({target:l})=>{a(l.selectedIndex),e.presenting&&this.#r(".words h2")}),t.task.addEventListener("input",({target:l})=>{this.attempt.given=l.value,this.attempt.fault=null,this.draw()}),t.task.addEventListener("submit",l=>{l.preventDefault(),this.#o(()=>this.attempt.check())}),n.addEventListener("click",({detail:l})=>{let c=n.querySelector(":is([type=range], [type=radio], [role=application]):focus");e.presenting&&l&&c&&this.#r(".words h2")}),uo(n,[t.task,t.steps]),addEventListener("resize",()=>this.#c(),{signal:o}),document.addEventListener("fullscreenchange",()=>this.draw(),{signal:o}),o.addEventListener("abort",Js)}#o(e){let t=this.board.root.querySelector(":focus"),[n,{step:o}]=[t?.getAttribute("data-action"),this.attempt];if(this.board.dragging||(this.#t=!1,e(),this.#t))return;this.draw();let r=t?.matches(":focus:not(:disabled)");if(!t||r&&t.getAttribute("data-action")===n)return;let i=o===this.attempt.step&&this.parts.task.querySelector(".verdict > *");this.#r(i?".task .verdict":".words h2")}#r(e){O(this.board.root,e).focus({preventScroll:!0})}#a(e){let{board:t,deck:n,parts:o}=this;this.attempt=new Ke(t,e),this.attempt.open(),t.notes.say(`Step ${this.at+1} of ${n.steps.length}. ${o.words.innerText}`),t.root.scrollTop=0,t.presenting||o.words.scrollIntoView()}#l(e){return this.deck.steps.findIndex(t=>t.key===e)}#i(){let{step:e}=this.attempt;this.isFinished(e)||this.progress?.finish(this.deck.name,e.key)}#d(e){this.projected=e,this.attempt.controlsOpen&&this.attempt.toggleControls(),this.#c(),this.board.presenting&&Wt()}#c(){let e=this.projected&&Ht()?"present":"step";e!==this.board.mode&&this.board.setMode(e)}#h(e){this.#t=!0,this.place.replace(null),this.board.host.go?.(e,e.takes_scene?this.#u:void 0)}#p(){let e=this.#u;this.board.host.go?.({label:"",page:e.page,query:{},takes_scene:!0},e)}get#u(){let{scene:e,display:t}=this.board,n=t.panels.map(o=>ha[o]).find(Boolean)??"matrix";return{...e,view:{...e.view,picture:n}}}};var wo=[-3,11];function xo(s,{edges:e,directed:t},n){let[o,r]=[s.length,new Map(s.map((a,l)=>[a,l]))],i=new Uint8Array(o*o);for(let[a,l]of e){let[c,h]=[r.get(a),r.get(l)];h===void 0||c===void 0||(i[h*o+c]=1,t||(i[c*o+h]=1))}if(n)for(let a=0;a<o;a++)i[a*o+a]=1;return i}function yo(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function vo(s,e,t){let n=t?Math.sqrt(e[0].length):1,o=s.map(r=>e.map(i=>r.reduce((a,l,c)=>a+l/n*i[c],0)));return Float64Array.from(o.flat())}var Zs=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function bo(s,e,t,n){let o=s.map((r,i)=>r-(t*e[i]||0));return{scores:o,mask:Zs(n,o)}}function ko(s,e,t){let n=e.length,o=new Float64Array(n*n),r=e.map((i,a)=>{let[l,c]=[oe(s,a,n),oe(t,a,n)],{exps:h,sum:p}=$o(l,c,So(l,c)),u=e[0].map(()=>0);for(let f=0;f<n;f++){if(!c[f])continue;let m=o[a*n+f]=h[f]/p;for(let g=0;g<u.length;g++)u[g]+=m*e[f][g]}return u});return{weights:o,outputs:r}}function Mo(s,e){let t=So(s,e),n=Number.isFinite(t)&&(t<wo[0]||t>wo[1])?t:0;return{shift:n,...$o(s,e,n)}}var oe=(s,e,t)=>s.subarray(e*t,(e+1)*t);function So(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function $o(s,e,t){let n=new Float64Array(s.length),o=0;for(let r=0;r<s.length;r++)e[r]&&(o+=n[r]=Math.exp(s[r]-t));return{exps:n,sum:o}}var pa=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Ye(s,{top:e,gamma:t}){let[n,o,r]=[s.zero,s.positive,s.negative].map(pa),i=fe(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return i;let l=Math.min(1,Math.abs(a)/e)**t,c=a<0?r:o;return n.map((h,p)=>h+(c[p]-h)*l)}}function fe(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,o]=e.map(r=>((r/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*o<.179}function Gt(s,e,t,n){let o=new ImageData(e,t);for(let r=0;r<e*t;r++){let i=n(r);i&&(o.data.set(i,4*r),o.data[4*r+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(o,0,0)}function Eo(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var dt=s=>({top:Math.max(.01,Eo(s)),gamma:1,signed:!0});function Vt(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(Eo(s)*100)/100||1,[n,o]=[1/e/t,.22],r=n<o?Math.log(o)/Math.log(n):1;return{top:t,gamma:r,signed:!1}}function Ao({nodes:s,scores:e,queries:t,keys:n,values:o},{mode:r,scaled:i}){let a=s.map(c=>c.id);if(r==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:i};return{kind:r,ids:a,sides:[{scores:vo(t,n,i),values:o,scoring:c}]}}let l=new Float64Array(s.length**2);return e.forEach((c,h)=>l.set(c,h*s.length)),{kind:r,ids:a,sides:[{scores:l,values:o,scoring:{rule:"typed"}}]}}var Je=s=>new Float64Array(Oo(s).buffer);function Oo(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function No({drawing:s,settings:e,view:{stage:t},quiz:n,controls:o},r,i){let a=s.nodes.filter(w=>r.ids.includes(w.id));if(!a.length)return null;let[l,c]=[a.map(w=>w.id),a.length],h=r.kind==="typed"?q.scores:q.inputs,p=l.map(w=>Math.max(h,lt(n,w))),u=[xo(l,s,e.self_loops),yo(c,e.causal)],f=ua(r,l),m=u.map((w,y)=>{let{values:b,scoring:v,...M}=f[y]??f[0],$=y===0&&i&&Float64Array.from(Oo(i.penalty),D=>D===255?1/0:D),E=Number(o[i?.control??""]),{scores:A,mask:z}=i&&$&&$.length===c*c?bo(M.scores,$,E<i.endless?E:1/0,u[1]):{scores:M.scores,mask:Zs(w,M.scores)};return ma({scores:A,values:b,scoring:v,mask:z,...ko(A,b,z)},p)}),g=m.map((w,y)=>({...w,...fa(t,w,m[1-y],p)})),x=g.map(w=>w.cells);return{ids:l,names:a.map(w=>w.name),stage:t,source:r.kind,typed:r.kind==="typed"||r.kind==="vectors",shared:f.length===1,sides:g,revealed:p,scale:t==="weights"?Vt(x,c):dt(x),outputTop:dt(g.flatMap(w=>w.beside.map(y=>y??[]))).top}}function zo({sides:s,ids:e,revealed:t},n){return s.map(o=>{let[r,i]=[o.scores,o.weights].map(h=>oe(h,n,e.length)),{shift:a,exps:l,sum:c}=Mo(r,oe(o.mask,n,e.length));return{scores:[...r],...t[n]>=q.exp?{shift:a,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=q.weights?i.reduce((h,p)=>h+p):null,output:o.outputs[n]}})}function ua(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(r=>s.ids.indexOf(r)),s.ids.length],o=r=>Object.assign({},r,...Object.entries(r).map(([i,a])=>Array.isArray(a)&&{[i]:t.map(l=>a[l])}));return s.sides.map(({scores:r,values:i,scoring:a})=>({scoring:o(a),scores:Float64Array.from(t.flatMap(l=>t.map(c=>r[l*n+c]))),values:t.map(l=>i[l])}))}function ma(s,e){return e.includes(q.inputs)&&(s.scores=s.scores.slice()),e.forEach((t,n)=>{t<q.scores&&oe(s.scores,n,e.length).fill(NaN),t<q.mask&&oe(s.mask,n,e.length).fill(1),t<q.weights&&oe(s.weights,n,e.length).fill(NaN),t<q.output&&(s.outputs[n]=null)}),s}function fa(s,e,t,n){if(s==="difference")return{cells:e.weights.map((i,a)=>i-t.weights[a]),beside:e.outputs.map((i,a)=>i&&i.map((l,c)=>l-(t.outputs[a]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let o=i=>n[Math.floor(i/n.length)]<q.mask;return{cells:e.scores.map((i,a)=>o(a)?NaN:e.mask[a]?i:0),beside:e.outputs}}var ga=/^(graph|complete|heatmap[s01]|keys|values|worked)$/,wa=s=>s.flatMap(e=>[e,..."items"in e?e.items:[]]);function To(s,e){if(!e)return s;let t={...s.figures,...e.figures},n=a=>a in t||s.panels?.includes(a)||s.source&&ga.test(a),o=e.panels?.filter(n),r=o?.length||e.panels?.length===0,i=wa(s.controls);return{...s,panels:r&&o?o:s.panels,edits:e.edits??s.edits,controls:e.controls?.flatMap(a=>i.find(l=>"label"in l&&l.label===a)??[])??s.controls,titles:e.titles??s.titles,headings:{...s.headings,...e.headings},figures:t,conclusion:e.silent?"":s.conclusion}}var xa={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},ya=4,Xe=({drawing:s,settings:e,view:t,controls:n},{source:o})=>[{...n,[o?.bias?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],Lo=({drawing:s,settings:e})=>[s.edges,s.directed,e.self_loops];function va(s,e){let t=s.length/e;return Array.from({length:e},(n,o)=>[...s.subarray(o*t,(o+1)*t)])}var Ut=class{numbers=null;waiting=!1;confirmed=!1;answeredInAdvance=!1;staging=null;#e=[];#s=null;#t;#n=null;#o=new Map;#r=[];#a=()=>null;#l=null;#i;#d;constructor({page:e,results:t,constants:n,edited:o},r){this.#i=n.startingVectors,this.#d=o,this.#t={scene:null,page:e,results:t},this.page=e,this.results=t,this.scene=r}get current(){return this.confirmed&&!this.page.pending&&this.#n?.selected===this.scene.selected}get panels(){return this.page.panels??xa[this.scene.view.picture]}get sides(){let e=this.#t.page.panels?"both":this.scene.view.sides;return{both:[0,1],gat:[0],transformer:[1]}[this.page.only_side??e]}get allNumbers(){return this.scene.quiz.on?this.#a({...this.scene.quiz,on:!1}):this.numbers}get holding(){let e=this.#s?.results.sourceKey??null;return e!==null&&this.#o.has(e)?e:null}open(e){[this.#e,this.#s]=[e,null],[this.numbers,this.#r]=[null,[]],this.#c(e[0])}receive(e){this.#c(this.#s=Cn(this.#t,e))}#c(e){(e!==this.#t||this.#l!==this.staging)&&(this.page=To(e.page,this.#l=this.staging)),[this.#t,this.results]=[e,e.results],this.#n=e.scene&&Ne(e.scene,e.page);let{sourceKey:t,source:n}=e.results;if(t===null||!n||this.#o.has(t))return;let o=n.sides.map(({scores:a,values:l,scoring:c})=>({scores:Je(a),values:va(Je(l),n.ids.length),scoring:c})),r=e.page.source?.given?"given":"random",i=[...this.#o].slice(1-ya);this.#o=new Map([...i,[t,{kind:r,ids:n.ids,sides:o}]])}#h(e){let t=this.#e.find(o=>Rn(o,e));if(this.answeredInAdvance=!!t,!this.#e.length)return this.#t;if(this.#s&&_t(this.#s,e)&&!t)return this.#s;let n=({scene:o,page:r})=>o&&L(Xe(Ne(o,r),r),Xe(Ne(e,r),r));return t??this.#e.find(o=>_t(o,e))??[this.#t,...this.#e].find(n)??this.#t}follow(e){this.#c(this.#h(e));let t=this.staging?.hidden??e.quiz,n=this.scene={...Ne(e,this.page),quiz:t},{drawing:o,settings:r,view:i}=n;this.confirmed=this.#n!==null&&ze(this.#n,n),this.#d&&(this.page={...this.page,note:this.confirmed?this.#t.page.note:this.#d});let{given:a=!1,follows_edges:l=!1,bias:c=null}=this.page.source??{},h=!a&&r.mode!=="random",p=h?null:this.#p(),u=this.page.source!==null&&o.nodes.length>0,f=!h&&o.nodes.some(({id:w})=>!p?.ids.includes(w)),m=!(this.#n&&L(Lo(this.#n),Lo(n)));if(this.waiting=u&&f||l&&m||this.page.pending,u||([this.numbers,this.#r,this.#a]=[null,[],()=>null]),!u||!(h||p))return;let g=[p,c,Lt(n),i.stage,t];if(g[0]===this.#r[0]&&L(g,this.#r))return;this.#r=g;let x=p??Ao(Ft(o,this.#i),r);this.#a=w=>No({...n,quiz:w},x,c),this.numbers=this.#a(t)}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",o=this.#n&&L(Xe(this.#n,this.page),Xe(this.scene,this.page)),[r,i]=[0,1].map(l=>o?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...r},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...i}].map((l,c)=>{let h=this.page.headings[`heatmap${c}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([o,r])=>n[o]===r)?e:null}isHidden(e){return lt(this.scene.quiz,e)<q.output}sentence(e){return!this.confirmed||this.staging?.silent||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,o=e?.receiver===t&&e.sender===n.sender,r=lt(this.scene.quiz,t??-1)<q.scores;return n.score_open&&o&&!r&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Je(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},o)=>{let r=1e-12*Math.max(1,...n.flat().map(Math.abs)),i=a=>(o*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((c,h)=>Math.abs(c-e[i(l)+h])<=r))})}#p(){let[e,t]=[this.#n,this.#o.get(this.results.sourceKey??"")];if(!e||!t||!L(Xe(e,this.page),Xe(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(r=>[r.id,r.features??[]])),o=({id:r,features:i=[]})=>!L(i,n.get(r)??i);return this.scene.drawing.nodes.some(o)?null:t}};var ba=[{name:"narrow",under:700},{name:"tablet",under:880},{name:"middling",under:1180}];function ka(s,{across:e,down:t,rows:n}){let{display:o,page:r,presenting:i}=s,[a,l]=[s.drawing.nodes.length<=4,r.panels===null],c=l&&e===3&&innerWidth>=700&&(a||innerWidth<1.5*innerHeight);return{presenting:i,stacked:i&&c,few:a,quiz:s.quizzing,givens:s.quizBar.showsGivens,panels:o.panels.join(" "),across:String(e),down:String(t),rows:n,plain:l,type:`${s.smallestType}px`,figures:Object.keys(r.figures).length>0,sides:String(o.sides.length),arithmetic:s.scene.view.arithmetic,whole:s.mode!=="step",editable:r.edits.length>0,slide:"none",mode:s.mode,deck:!!s.player}}var Kt=class{due=!0;#e=0;#s=new Map;#t;constructor(e,t){this.root=e,this.#t=new ResizeObserver(()=>{this.#s.clear(),t()})}watch(e){for(let t of e)this.#t.observe(t)}stop(){this.#t.disconnect()}arrange(e,t){let[n,o]=[e.drawing.nodes.length,ka(e,t)];(this.due||!n)&&(this.#e=n),this.due=!1;let{root:r}=this,i={...o,size:this.#e<=8?"small":this.#e<=40?"medium":"large",room:ba.find(({under:a})=>this.sizeOf(r).width<a)?.name??"wide"};if(!Object.entries(i).every(([a,l])=>r.dataset[a]===String(l))){Object.assign(r.dataset,i);for(let a of["across","down","rows","type"])r.style.setProperty(`--${a}`,String(o[a]));this.#s.clear()}}sizeOf(e){let t=this.#s.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#s.set(e,t),t}};var Ma={PageDown:1,ArrowRight:1,PageUp:-1,ArrowLeft:-1};function Po(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let o=n.composedPath()[0],r=o.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"),[i,a]=[n.key?.toLowerCase(),Ma[n.key]];if((n.ctrlKey||n.metaKey)&&(i==="z"||i==="y")){let h=s.root.contains(o)&&o.value===o.defaultValue;return r&&!h?!1:(s.restore(i==="y"||n.shiftKey?"future":"past"),!0)}if(i==="escape")return s.dismiss()?!0:o.closest("[role=dialog]")||!s.presenting||r?!1:(s.player?s.player.stop():s.setMode("explore"),!0);let l=r||o.matches("[role=application], [type=radio], [type=range], select");if(!a||n.altKey||i.startsWith("arrow")&&l)return!1;if(s.player)return s.player.lecturing&&s.player.go(a),s.player.lecturing;let c=s.root.querySelectorAll(".stepper button");if(s.quizzing)s.change((a>0?He:We)(s.scene));else if(s.presenting&&c.length)c[a>0?1:0].click();else return!1;return!0}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var Yt=class{#e=0;constructor(e,t){this.root=e,t.addEventListener("abort",()=>clearTimeout(this.#e))}mark(e,t){let{dataset:n,classList:o}=this.root;n.state!==e&&(n.state=e),e!=="settled"&&!t?this.#e||=setTimeout(()=>o.add("late"),200):this.#e&&(clearTimeout(this.#e),this.#e=0,o.remove("late"))}};var ht=document.createElement("canvas").getContext("2d"),Ze=new Map,pt=.54;function _o(s){Ze.clear(),ht&&(ht.font=`100px ${s}`,pt=Math.max(.54,ht.measureText("0").width/100),ht.font=`600 100px ${s}`)}function B(s){return Ze.size>5e3&&Ze.clear(),Ze.has(s)||Ze.set(s,(ht?.measureText(s).width??0)/100),Ze.get(s)??0}function Qe(s,e){let t=[];return s.map((n,o)=>{if(B(n)<=e)return n;for(let r=Math.min(n.length-1,Math.ceil(3*e));r>=5;r--){let i=(t[r]??=Ve(s,r))[o];if(B(i)<=e)return i}return null})}var ke=class{#e=null;#s=[];#t={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",o=>this.#a(o)),t.addEventListener("input",o=>this.#l(o,!1)),t.addEventListener("change",o=>this.#l(o,!0)),t.addEventListener("keydown",o=>this.#d(o));for(let o of["pointerdown","keyup"])document.addEventListener(o,r=>this.#o(r),{signal:e.signal})}draw(){this.#s=[],k(this.element,this.controls().map(e=>this.#r(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#o(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#r(e,t=!1){let n={"data-control":this.#s.push(e)-1},o="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return d("div.choice",{role:"group","aria-label":e.label},e.caption&&d("span.caption",{},e.label),e.options.map(([r,i],a)=>S(String(a),i,{...n,"aria-pressed":String(r===o)})));case"tabs":return d("div.choice",{role:"group","aria-label":e.label},e.options.map(([r,i])=>S(r,i,{...n,"aria-pressed":String(r===e.value)})));case"stepper":{let r=Math.max(0,e.values.indexOf(o)),i=(a,l,c=!1)=>S(String(a),l,{...n,class:c&&"primary",disabled:!(a in e.values)});return d("div.stepper",{role:"group","aria-label":e.label},i(r-1,"Back"),i(r+1,"Next",!0))}case"check":return d("label.check",{},d("input",{...n,type:"checkbox",checked:o}),e.label);case"number":return d("div.number",{},d("span.caption",{},e.label),S("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),d("input",{...n,inputmode:"numeric","aria-label":e.label,value:o}),S("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[r,i,a]=e.range;return d("label.slider",{},d("span.caption",{},e.label),d("input",{...n,type:"range",min:r,max:i,step:a,value:o}),d("span.amount",{"aria-hidden":"true"},e.endless&&Number(o)>=i?"\u221E":_(Number(o),2)))}case"request":return S("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return S("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return d("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return S("","My graph from Explore",{...n,disabled:!this.board.ownScene,role:t&&"menuitem"});case"keys":return S("","Keys",n);case"reroll":return S("","Reroll",n);case"menu":{let r=this.#e===e.label,i=e.items.every(({kind:a})=>["request","action","own"].includes(a));return d("div.menu",{},S("",e.label,{...n,"aria-expanded":String(r)}),r&&d("div.menu-list",{role:i?"menu":"group","aria-label":e.label},e.items.map(a=>this.#r(a,i))))}default:return d(`span.toolbar-${e.kind}`)}}#a(e){let{board:t}=this,n=te(e,"button")?.dataset,o=this.#s[Number(n?.control)];if(!(!n||!o)){if(o.kind==="menu")this.#n(this.#e===o.label?null:o.label);else if(o.kind==="request")this.dismiss(),t.ask(o.request.name,o.request.text);else if(o.kind==="action")this.dismiss(),o.run();else if(o.kind==="own"){this.dismiss(),t.fit.due=!0;let{drawing:r,quiz:i}=t.ownScene??t.scene;t.notes.complain(""),t.notes.say("Opened your graph"),t.change({...t.scene,drawing:{...r,example:""},quiz:i})}else if(o.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(o.kind==="choice")this.#i(o.field,o.options[Number(n.action)][0]);else if(o.kind==="tabs")t.ask(o.request,n.action);else if(o.kind==="stepper")this.#i(o.field,o.values[Number(n.action)]);else if(o.kind==="number"){let r=Number(t.valueAt(o.field))+Number(n.action);this.#i(o.field,Math.max(o.range[0],Math.min(r,o.range[1])))}else if(o.kind==="reroll"){let r=1+Math.floor(Math.random()*9999);this.#i("settings.seed",(t.scene.settings.seed+r)%1e4)}}}#l(e,t){let n=e.target,o=this.#s[Number(n.dataset.control)];if(o?.kind==="slider")this.#i(o.field,Number(n.value),this.#t),t&&(this.#t={});else if(o?.kind==="text"&&t)this.board.ask(o.request,n.value);else if(o?.kind==="check"&&t)this.#i(o.field,n.checked);else if(o?.kind==="number"&&t){let[[r,i],a]=[o.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&a>=r&&a<=i?this.#i(o.field,a):this.board.notes.complain(`${o.label} takes a whole number from ${r} to ${i}.`),n.value=n.defaultValue}}#i(e,t,n){this.board.change(V(this.board.scene,e,t),n)}#d(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let o=n.indexOf(e.target);n.at((o<0?Math.min(t,0):o+t)%n.length)?.focus()}};var C=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),J=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),K=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),ne=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),I=(s,e,t)=>Math.max(e,Math.min(s,t));function Qs(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return C(s,ne(e,t,I(n/C(e,t)**2||0,0,1)))}function Se([s,e,t,n],o){let[r,i,a]=[ne(s,e,o),ne(e,t,o),ne(t,n,o)];return ne(ne(r,i,o),ne(i,a,o),o)}var ie=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,G=(...s)=>`M${s.map(ie).join("L")}`,et=([s,e,t,n])=>`M${ie(s)}C${ie(e)} ${ie(t)} ${ie(n)}`,$e=(s,e,t)=>`${G(s,K(s,e+2.62,t),K(s,e-2.62,t))}Z`,Me=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[o,r]=[e[0],1/0];for(let i of e){let a=I(i.x,t/2,this.room.width-t/2),l=I(i.y,n/2,this.room.height-n/2),c=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(a-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(c+=p*u)}if(c<r&&([o,r]=[{x:a,y:l},c]),!c)break}return this.taken.push({...o,width:t,height:n}),{...o,clear:r<12}}};var qo=3;function Ro({bars:s,top:e,tone:t,title:n},o,r){let[i,a]=[o.clientWidth,o.clientHeight],l=Math.min(a/s.length,Math.max(64,6*r.smallestType)),c=s.map(({label:N})=>N),[h,p]=[c,s.map(({text:N})=>N)].map(N=>Math.max(0,...N.map(B))),u=Math.floor(Math.min(l/4,(i-20)/(h+p))),f=Math.max(r.smallestType,l>=44?Math.max(16,u):13),m=l>=2.5*f,g=Math.min(f,Math.max(11,l-2)),x=g*p+8,w=(m?i-x-12:.62*(i-x))/g,y=Qe(c,w).map((N,W)=>N??[...c[W]][0]),b=m?0:g*Math.max(0,...y.map(B))+10,v=Math.max(0,i-b-(m?qo:x)),M=e??Math.max(1e-12,...s.flatMap(({value:N,tick:W})=>[N,W??0])),$=N=>b+v*I(N/M,0,1),[E,A]=[I(l*.45,1,m?Math.max(10,l/4-6):14),Math.ceil(g/l)],z=s.map((N,W)=>{let P=(W+(m?.72:.5))*l,F=m?P-E/2-.75*g:I(P,g/2,a-g/2),re={x:b,y:P-E/2,height:E,rx:Math.min(3,E/2)};return d("g.bar-row",{class:N.tone??t,"data-id":N.id,"font-size":g.toFixed(1)},d("rect.row",{x:0,y:W*l,width:i,height:l}),d("rect.track",{...re,width:v}),d("rect.length",{...re,width:$(N.value)-b,opacity:N.dots.length?.45:1}),N.dots.map(ye=>d("circle.run",{cx:$(ye),cy:P,r:qo})),N.tick!==null&&d("path.tick",{d:`M${$(N.tick)} ${P-E/2-3}v${E+6}`}),(W%A===0||N.strong)&&[d("text",{class:j({start:m,end:!m,strong:N.strong}),x:m?0:b-8,y:F},y[W]),d("text.amount.end",{x:i,y:F},N.text)])}),D=s.slice(0,12).map(({label:N,text:W})=>`${N} ${W}`);k(o,d("svg",{role:"img","aria-label":`${n}: ${D.join(", ")}`},z));let T=()=>s.find(({id:N})=>N!==null&&N===(r.lit?.sender??r.lit?.receiver));return{light(){o.querySelector(".lit")?.classList.remove("lit"),o.querySelector(`[data-id="${T()?.id}"]`)?.classList.add("lit")},readout:()=>A>1&&T()?`${T()?.label}: ${T()?.text}`:""}}var[Re,en,tn]=[14,6,9],Sa={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function Co(s,e,t){let n=$a(s,e.clientWidth,e.clientHeight,t.smallestType),o=s.lanes.flatMap(({steps:a})=>a.map(({value:l})=>l)),r=Math.max(0,o.indexOf(String(t.valueAt(s.field)))),i=[n.places[s.shared[0]][0]-Re/2,n.places[s.shared[1]][1]+Re/2];k(e,d("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},d("rect.shared",{...n.box(i,[0,n.breadth]),rx:9}),d("text.shared-title",n.sharedTitle(i),s.shared_title),s.lanes.map((a,l)=>Ea(a,l,n,s.field,o[r])))),e.onkeydown=a=>{let l=r+(Sa[a.key]??NaN);l in o&&(a.preventDefault(),t.change(V(t.scene,s.field,o[l])),e.querySelectorAll("[role=radio]")[l].focus())},e.onclick=a=>{n.down&&te(a,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function $a({lanes:s},e,t,n){let o=t>e/3,r=s.flatMap(v=>v.steps),i=Math.max(...r.map(({place:v})=>v))+1,a=Array.from({length:i},(v,M)=>{let $=r.filter(({place:E})=>E===M).flatMap(({label:E})=>Io(E));return o?0:Math.max(0,...$.map(B))}),l=a.reduce((v,M)=>v+M),c=Math.max(14,n),h=c+4,p=(o?t-h:e)-i*(Re+en),u=o?c:Math.min(c,p/l),f=o?h-Re/2:-Re/2,m=a.map(v=>{let M=f+Re;return f=M+u*v+en+(p-u*l)/i,[M,f]}),g=o?e:t,[x,w]=o?[tn+2,h/2]:[h+tn,3],y=[[x,g/2-w],[g/2+w,g-x]],b=(v,M)=>o?{x:M,y:v}:{x:v,y:M};return{down:o,font:u,places:m,bands:y,breadth:g,path:(...v)=>`M${v.map(([M,$])=>o?[$,M]:[M,$]).join("L")}`,box(v,M){let[$,E]=[b(v[0],M[0]),b(v[1],M[1])];return{...$,width:Math.max(0,E.x-$.x),height:Math.max(0,E.y-$.y)}},laneTitle:v=>o?b(h/2,tt(y[v])):{...b(Re/2,v?t-h/2:h/2),class:"start"},sharedTitle:v=>o?{transform:`translate(${e/2} ${tt(v)}) rotate(-90)`}:b(tt(v),h/2)}}function Ea({title:s,tone:e,steps:t},n,o,r,i){let{places:a,path:l,font:c}=o,h=o.bands[n],[p,u]=[tt(h),h[n]],f=u+(n?1:-1)*(tn-2),m=t.slice(1).map(({place:x,skips_from:w,off:y},b)=>{let[v,M]=[a[t[b].place][1],a[x][0]],$=w!==null&&[tt(a[w])+4,tt(a[x])];return[d("path.join",{d:l([v,p],[M,p])}),d("path.join",{d:l([M-4,p-3],[M,p],[M-4,p+3])}),$&&d("path.join",{class:j({off:y}),d:l([$[0],u],[$[0],f],[$[1],f],[$[1],u])})]}),g=t.map(({value:x,label:w,place:y,off:b})=>{let v=o.box(a[y],h),M=b?`${w} (off)`:w,$=Aa(M,(v.width-en)/c);return d("g.step",{class:j({off:b}),role:"radio","aria-label":`${s}: ${M}`,"aria-checked":String(x===i),tabindex:x===i?0:-1,"data-field":r,"data-value":JSON.stringify(x)},d("rect",{...v,rx:6}),$.map((E,A)=>{let z=v.y+v.height/2+(A-($.length-1)/2)*1.1*c;return d("text",{x:v.x+v.width/2,y:z},E)}))});return d("g",{class:e},d("text.lane",o.laneTitle(n),s),m,g)}var tt=([s,e])=>(s+e)/2,Io=s=>s.split(/(?<=\S\S)(?<!\b\w,) /);function Aa(s,e){let t=[];for(let n of Io(s)){let o=`${t.at(-1)} ${n}`;t.length&&B(o)<=e?t[t.length-1]=o:t.push(n)}return t}var Do=24,Oa=20,Fo=400,we=10,ge=class{shapes=new Map;#e=new Map;#s=new Map;constructor(e,{width:t,height:n},o){let r=e.nodes.length,i=Math.sqrt(t*n/Math.max(r,1));this.drawing=e,this.width=t,this.height=n,this.extent=o.constants.limits.canvas,this.smallestLit=o.smallestType,this.smallest=r<=12?o.smallestType:0,this.radius=I((r<=12?.14:.17)*i,4.5,Math.max(20,n/14)),this.radius=Math.max(this.radius,1.1*this.smallest),this.font=Math.max(8,this.smallest,.72*this.radius+2),this.margin={x:Math.max(Do,this.radius+2),y:Math.max(Do,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#t(r<=Oa?Math.min(.85*i,.36*t):0)}keepCurvesOf(e){let t=n=>e.shapes.has(n)&&C(e.centre(n),this.centre(n))===0;for(let[n,o]of e.#e)o.from!==o.to&&t(o.from)&&t(o.to)&&this.#e.set(n,o)}#t(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=this.sized(t).map(o=>e?o:{...o,stretch:0});this.margin.x+=Math.max(0,...n.map(({stretch:o})=>o));for(let{node:o,...r}of n)this.shapes.set(o.id,{...this.toPixels(o),...r});if(e)for(let o=0;o<30&&this.#n();o++);}#n(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[o,r]of e.entries())for(let i of e.slice(o+1)){let a=Math.max(0,Math.abs(r.x-i.x)-r.stretch-i.stretch),l=Math.min(this.radius,r.stretch+i.stretch),c=t+l-Math.hypot(a,r.y-i.y);if(c<.5)continue;let h=Math.atan2(i.y-r.y||.1,Math.sign(i.x-r.x)*(a+3));for(let[p,u]of[[r,-.5],[i,.5]]){let[{x:f,y:m},g]=[K(p,h,u*c),p.stretch+t/2];p.x=I(f,g,this.width-g),p.y=I(m,t/2,this.height-t/2)}n=!0}return n}sized(e){let{nodes:t}=this.drawing,n=t.map(({name:o})=>o);return Qe(n,e).map((o,r)=>{let i=B(o??"")*this.font;return{node:t[r],label:o,stretch:Math.max(0,i/2-.62*this.radius)}})}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:o}=this;return{x:n.x+e/o[0]*(this.width-2*n.x),y:n.y+t/o[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:o}=this;return{x:Math.round(o[0]*I((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(o[1]*I((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[o,r]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[i,{stretch:a}]=[this.radius+n,e],l=i*o<=a*r,c=a*o+Math.sqrt(Math.max(0,i**2-(a*r)**2));return K(e,t,l?i/r:c)}curve(e,t,n="edge"){let o=`${e} ${t} ${n}`,r=this.#e.get(o)??{from:e,to:t,curve:this.route(e,t,n)};return this.#e.set(o,r),r.curve}route(e,t,n){let[o,r]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(o,this.loopDirection(e));let i=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!i&&e>t)return this.route(t,e,n).toReversed();let a=this.#o(o,r,i?Math.min(8+C(o,r)/12,30):0),l=K(ne(o,r,.5),J(o,r)+Math.PI/2,a),[c,h]=[o,r].map(p=>this.rim(p,J(p,l)));return[c,ne(c,l,2/3),ne(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[o,r]=[-1,1].map(i=>this.rim(e,t+.5*i));return[o,K(o,t-.7,n),K(r,t+.7,n),r]}#o(e,t,n){if(this.drawing.edges.length>Fo)return n;let o=C(e,t),[r,i]=[(t.x-e.x)/o,(t.y-e.y)/o],a=Math.min(.7*o,9*this.radius),l=[];for(let f of this.shapes.values()){let m=((f.x-e.x)*r+(f.y-e.y)*i)/o,g=(f.y-e.y)*r-(f.x-e.x)*i,x=1.2*this.radius+f.stretch*Math.abs(i)+2;f!==e&&f!==t&&m>0&&m<1&&Math.abs(g)<a/2+x&&l.push({bulge:2*m*(1-m),aside:g,size:x})}let c=ne(e,t,.5),h=f=>{let[m,g]=[c.x-i*f/2,c.y+r*f/2],x=Math.max(0,-m,-g,m-this.width,g-this.height);for(let{bulge:w,aside:y,size:b}of l)x=Math.max(x,b-Math.abs(y-f*w));return x},[p,u]=[n,h(n)];for(let f=1;f<=16&&u>0;f++){let m=n+(f%2?1:-1)*Math.ceil(f/2)*(a/8);h(m)<u-1e-6&&([p,u]=[m,h(m)])}return p}nodeAt(e,t){let[n,o]=[null,this.radius+t];for(let[r,{x:i,y:a,stretch:l}]of this.shapes){let c=C(e,{x:I(e.x,i-l,i+l),y:a});c<=o&&([n,o]=[r,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,o=n.length>Fo?1:8,r=null;for(let i of n){let a=this.curve(...i);for(let l=0,c=a[0];l<o;l++){let h=Se(a,(l+1)/o),p=Qs(e,c,h);p<=t&&([r,t]=[i,p]),c=h}}return r}handlePlaces(e){let[t,n]=[this.centre(e),this.loopDirection(e)],o=[...this.shapes.values()].filter(l=>l!==t),r=l=>Math.round(Math.min(...o.map(c=>Qs(l,t,c)))),i=[1.3,1.6,1.9,2.2,2.5,2.8,3.1].flatMap(l=>[l,-l]),a=l=>i.map(c=>this.rim(t,n+c,we+5+l)).map(c=>({place:c,room:r(c)})).sort((c,h)=>h.room-c.room).map(({place:c})=>c);return[0,6,12,20,30,42,56,72,90].flatMap(a)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[o,r]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),i=this.toPixels({x:o*this.extent[0],y:r*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>C(i,l)));a>t&&([e,t]=[i,a])}return e}loopDirection(e){let t=this.#s.get(e);if(t!==void 0)return t;let n=this.centre(e),r=[...this.shapes.values()].filter(l=>l!==n).map(l=>J(n,l)),[i,a]=[-Math.PI/2,-1/0];for(let l=0;l<16;l++){let c=(l-4)*Math.PI/8,{x:h,y:p}=this.rim(n,c,1.2*this.radius+16),u=Math.max(0,18-h,h+18-this.width,10-p,p+10-this.height),f=Math.min(1,...r.map(m=>1-Math.cos(m-c)));f-u/10>a+1e-6&&([i,a]=[c,f-u/10])}return this.#s.set(e,i),i}};function Jt(s){let{edges:e,directed:t}=s.drawing,[n,o]=["",""];for(let[r,i]of e){let a=s.curve(r,i);n+=et(a),t&&r!==i&&(o+=$e(a[3],J(a[2],a[3]),4+s.radius/2.6))}return d("g.edges",{class:j({crowded:e.length>60,packed:e.length>1500})},d("path.lines",{d:n}),d("path.heads",{d:o}))}function jo(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let o=e.sender!==e.receiver&&!me(n,e.sender,e.receiver),r=et(s.curve(e.sender,e.receiver));return d("path.lit-pair",{class:j({absent:o}),d:r})}function Xt(s,e,t,n=0){let[o,{stretch:r}]=[s.radius+n,s.centre(e)],[i,a]=[2*(o+r),2*o];return d(`rect.${t}`,{x:-i/2,y:-o,width:i,height:a,rx:o})}var ut=(s,e)=>`translate(${ie(s.centre(e))})`;function Zt(s,e,{palette:t,colours:n,unread:o,prefix:r}){let{drawing:i,font:a}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},c=n&&Ye({...t,positive:l[n.tone]},{...n,signed:!0}),h=Ho(s,e,n),p=f=>h.has(f)&&Vo(s,f,h.get(f)??""),u=i.nodes.map(({id:f,name:m})=>{let[{label:g},x,w]=[s.centre(f),n?.numbers[f],n?.labels[f]],y=c&&x!==void 0?c(x):null,b={selected:f===e,coloured:n,blank:n&&!y,"transformer-only":o?.has(f)};return d("g.node",{id:r&&`${r}-${f}`,"data-id":f,class:j(b),role:"img","aria-label":`${f===e?Na(i,f):`Node ${m}`}${w?`: ${w}`:""}`,transform:ut(s,f),style:y&&`--fill: rgb(${y.map(Math.round)}); --on: ${fe(y)?"#fff":"#000"}`},Xt(s,f,"body"),g!==null&&d("text.inside",{"font-size":a.toFixed(1)},g),f!==e&&p(f))});return e===null||!h.has(e)?u:[...u,d("g",{transform:ut(s,e),"aria-hidden":"true"},p(e))]}function Ho(s,e,t){let{nodes:n}=s.drawing,o=n.map(({name:a})=>a),r=o.length<=20?Ve(o,10):[],i=new Map;return n.forEach(({id:a,name:l},c)=>{let h=a===e?U(l,24):r[c],p=t?.labels[a]||s.centre(a).label===null&&h;p&&i.set(a,p)}),i}function Qt(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:d("g.lit-node",{"data-id":t,transform:ut(s,t)},Xt(s,t,"ring",4),(s.centre(t).label!==H(s.drawing,t)||s.font<s.smallestLit)&&Vo(s,t,H(s.drawing,t),s.smallestLit)))}function Wo(s,e,t,n){let o=[...Ho(s,e,t)].map(([i,a])=>{let[l,{x:c,y:h,font:p}]=[s.centre(i),Go(s,i,a)];return{x:l.x+c,y:l.y+h,width:p*B(a),height:p}}),r=2*we+4;return new Me(s,[...n,...o]).place(s.handlePlaces(e),r,r)}function Bo(s,e,t){let n=s.centre(e),o=s.rim(n,J(n,t));return[C(o,t)>2*we&&d("path.handle-line",{d:G(o,t)}),d("g.handle",{transform:`translate(${ie(t)})`},d("circle",{r:we}),d("path",{d:"M-5 0h10M0 -5v10"}))]}function Go(s,e,t,n=s.smallest){let[{x:o,y:r},i]=[s.centre(e),Math.max(12,n)],[a,l]=[i*B(t)/2,s.radius+.6*i+2];return{x:I(0,a-o,s.width-a-o),y:r+l+i/2>s.height?-l:l,font:i}}function Vo(s,e,t,n){let{x:o,y:r,font:i}=Go(s,e,t,n);return d("text.below",{x:o,y:r,"font-size":i},t)}var sn=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function Na(s,e){let t=sn(s,e).map(n=>H(s,n));return`Node ${H(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Uo,za,Ta]=[22,12,8],st=class extends ge{constructor(e,{width:t,height:n},o){super(e,{width:t,height:n},o);let r=this.#e(Math.max(Uo,this.smallest));for(let i=Uo;i>=Math.max(za,this.smallest)&&r.length>1;i--)r=this.#e(i);for(let i=Math.max(15,this.smallest);i>=Math.max(Ta,this.smallest)&&r.length>1&&(r=this.#e(i),!(r.length*i*4.2<=n));i--);this.lineHeight=n/Math.max(r.length,1),this.shapes=new Map,r.forEach((i,a)=>{let l=i.reduce((u,f)=>u+2*(f.stretch+this.radius),0),c=a>0&&a===r.length-1,h=Math.min((t-l)/i.length,c?.6*this.font:2.5*this.font),p=c?h/2:(t-l-h*(i.length-1))/2;for(let{id:u,...f}of i){let m=f.stretch+this.radius;this.shapes.set(u,{x:p+m,y:(a+.5)*this.lineHeight,...f}),p+=2*m+h}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{node:o,...r}of this.sized(8)){let i={id:o.id,...r},a=2*(i.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(i),n-=a}return t}route(e,t,n){let[o,r]=[this.centre(e),this.centre(t)],i=n==="other"||n==="apart"&&o.x<r.x,a=o.y===r.y?i?-1:1:Math.sign(r.y-o.y);if(e===t)return this.loop(o,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=o.y===r.y?1.33*l*(1-Math.exp(-Math.abs(r.x-o.x)/l/1.3)):l,[h,p]=[a,o.y===r.y?a:-a],u=(r.stretch+.5*this.radius)*Math.sign(o.x-r.x)*Math.exp(-Math.abs(o.x-r.x)/400),f={x:o.x,y:o.y+h*(this.radius+1)},m={x:r.x+u,y:r.y+p*(this.radius+1)};return[f,{...f,y:f.y+h*c},{...m,y:m.y+p*c},m]}loop({x:e,y:t},n){let o=Math.sign(n),[r,i]=[t+o*(this.radius+1),t+o*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:r},{x:e-3.5*a,y:i},{x:e+3.5*a,y:i},{x:e+a,y:r}]}handlePlaces(e){let{x:t,y:n,stretch:o}=this.centre(e),r=n-this.radius-we-2;return[...[1,-1].map(a=>({x:t+a*(o+this.radius),y:r})),...super.handlePlaces(e)]}};function Ko({edges:s,colours:e,title:t},n,o){let r=new Set(o.drawing.nodes.map(h=>h.id)),i={...o.drawing,edges:s.filter(h=>h.every(p=>r.has(p)))},a=i.reading_order?st:ge,l=new a(i,{width:n.clientWidth,height:n.clientHeight},o),c=Zt(l,o.scene.selected,{colours:e,palette:o.palette});return k(n,d("svg.graph",{role:"group","aria-label":t||"Graph"},Jt(l),c),d("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>k(n.children[1],Qt(l,o.lit))}}function Yo(s,e,t){let n=(e-s)/t||1,o=10**Math.floor(Math.log10(n)),r=o*([1,2,5].find(a=>a*o>=n)??10),i=Math.ceil(s/r-1e-9);return Array.from({length:Math.floor(e/r+1e-9)-i+1},(a,l)=>(i+l)*r)}function Jo({x:s,series:e,axes:t,log:n,range:o,mark:r,title:i},a,l){let[c,h,p]=[a.clientWidth,a.clientHeight,Math.max(13,l.smallestType)],u=P=>n?Math.log10(P):P,f=e.flatMap(({y:P})=>P),[m,g]=(o??[Math.min(...f),Math.max(...f)]).map(u),x=Yo(m,g,Math.max(2,h/p/4)).filter(P=>!n||Number.isInteger(P)),w=x.map(P=>_(n?10**P:P,8)),[y,b]=[0,p/2+1],v=e.map(({label:P,tone:F,dashed:re})=>{let ye=26+B(P)*p+10;y&&y+ye>c&&([y,b]=[0,b+1.2*p]);let Fe=y;return y+=ye,d("g",{class:F},d("path.series",{d:`M${Fe} ${b}h22`,"stroke-dasharray":re&&"5 4"}),d("text.start",{x:Fe+26,y:b},P))}),M=1.3*p+p*Math.max(0,...w.map(B))+8,[$,E,A]=[c-p,b+1.3*p,h-2.5*p],[z,D]=[s[0],s[s.length-1]],T=P=>M+($-M)*(P-z)/(D-z||1),N=P=>A-(A-E)*(Math.max(m,Math.min(P,g))-m)/(g-m||1),W=r===null?null:typeof r=="string"?Number(l.valueAt(r)):r;k(a,d("svg",{role:"img","aria-label":`${i||t[1]} against ${t[0]}`,"font-size":p},v,d("path.rules",{d:x.map(P=>`M${M} ${N(P)}H${$}`).join("")}),x.map((P,F)=>d("text.amount.end",{x:M-6,y:N(P)},w[F])),Yo(z,D,Math.max(2,c/p/6)).map(P=>d("text.amount",{x:T(P),y:A+.8*p},_(P))),d("text.amount",{x:(M+$)/2,y:h-.6*p},t[0]),d("text.amount",{transform:`translate(${.6*p} ${(E+A)/2}) rotate(-90)`},t[1]),d("path.mark",{d:W===null?"":`M${T(W)} ${E}V${A}`}),e.map(({y:P,tone:F,dashed:re})=>d("path.series",{class:F,d:G(...P.map((ye,Fe)=>({x:T(s[Fe]),y:N(u(ye))}))),"stroke-dasharray":re&&"5 4"}))))}var es=18,ts=(s,e,t=4)=>s==="weights"||s==="difference"?R(e,t):_(e,t);function ss({rows:s,columns:e,axes:t,scale:n},o,{width:r,height:i},a){let[l,c]=[s.length,e.length],h=Math.max(l,c),p=Math.min(r/(h<=4?28:33),h<=8?i/10:h<=20?Math.min(14,(i-70)/h-1.5):14,Math.max(22,1.3*a)),u=Math.round(Math.max(h<=4?13:h>8&&h<=20?10:11,l<=8?a:0,p)),f=Math.max(c<=2?8:6,Math.min(12,Math.floor(r/4.5/(u*pt)))),[m,g]=[s,e].map(F=>Ve(F,f)),[x,w]=[m,g].map(F=>u*Math.max(...F.map(B))),y=Math.max(13,a),[b,v]=t.map(F=>F?y+3:0),M=b+x+8;function $(F){let{channels:re,top:ye,signed:Fe}=o??{channels:0,top:0,signed:!1},Pi=R(ye,F??0).length+Number(Fe),Is=F===null?Math.min(14,56/re):Pi*u*pt+6,Sn=o?es+Math.max(re*Is,26)+4:4,$n=Math.min((r-M-Sn)/c,6*u),En=v+u+5,Ds=g.some(Nn=>Nn.length>2&&Number.isNaN(Number(Nn)))&&w+3>Math.min($n,(i-En)/l),Et=Ds?v+.72*w+12:En,An=Ds&&!o?.6*w:0,Fs=Math.max(.5,Math.min($n-An/c,(i-Et-3)/l)),at=Fs>=12?Math.floor(Fs):Fs,js=Math.round(M+Math.max(0,(r-M-c*at-Sn-An)/2)),_i=Math.round(Et+Math.max(0,i-Et-l*at)/3),On=js+c*at+es,qi=o?On+re*Is+3:js+c*at+1;return{cell:at,left:js,top:_i,right:qi,above:Et,slanted:Ds,outputLeft:On,outputColumn:Is,outputDecimals:F}}let E=a?2.5*a:h<=4?40:26,A=Math.max(u+1,Math.min(h<=8?E:0,$(null).cell)),D=(h<=4?[4,2]:[2]).map($).find(({cell:F})=>F>=A)??$(null),T=a>0&&n.signed,N=F=>ns({...D,font:u},R(T?-1:0,F))>=Math.max(9,a),P=[h<=4&&4,h<=8&&2,h<=8&&T&&1].filter(F=>F!==!1).find(N)??null;return{...D,down:l,across:c,font:u,axisFont:y,decimals:P,rowLabels:m,columnLabels:g,rowWidth:x,columnWidth:w}}var ns=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*pt));var os=()=>[d("div.hatching"),d("canvas.cells"),d("canvas.outputs"),d("svg",{"aria-hidden":"true"},d("g.numbers"),d("g.names")),d("svg.layer.marks",{"aria-hidden":"true"})];function rs(s,e,t,n,o=null){let{down:r,across:i,left:a,top:l,cell:c,font:h}=e,p=Ye(n,t.scale),u=O(s,"canvas.cells");Gt(u,i,r,m=>t.isHatched(m)?null:p(t.cells[m]));let f=`left: ${a}px; top: ${l}px; width: ${i*c}px; height: ${r*c}px`;u.style.cssText=O(s,".hatching").style.cssText=f,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),k(O(s,".numbers"),La(e,t,p),o)}function La(s,e,t){let{down:n,across:o,left:r,top:i,cell:a,decimals:l,axisFont:c}=s,[h,p]=[o*a,n*a],u=x=>Array.from({length:a>=9?x-1:0},(w,y)=>(y+1)*a);function f(x,w){let y=e.isHatched(w),b=y?e.printedIfHatched:e.printed(x,l??0);return ns(s,b)<8&&Math.abs(x)>=10&&(b=x.toExponential(0).replace("+","").replace("-","\u2212")),d("text.cell",{class:y?"masked":fe(t(x))?"on-dark":"on-light",x:r+(w%o+.5)*a,y:i+(Math.floor(w/o)+.5)*a,"font-size":ns(s,b).toFixed(1)},b)}let m=[...u(o).map(x=>`M${r+x} ${i}v${p}`),...u(n).map(x=>`M${r} ${i+x}h${h}`)],g=`translate(${r-s.rowWidth-9-c/2} ${i+p/2}) rotate(-90)`;return[d("path.grid",{d:m.join(""),"stroke-width":a>=24?2:.6}),d("text.axis",{x:r+h/2,y:i-s.above+c/2+1},e.axes[1]),d("text.axis",{transform:g},e.axes[0]),d("g.cells",{},l!==null&&Array.from(e.cells,f))]}function is(s,e){let[t,n]=Xo(s),o=a=>e<0||Math.abs(a-e)>=t,r=s.down-1,i=a=>a===r||a%t===0&&r-a>=t;return[s.rowLabels.map((a,l)=>(l===e||i(l)&&o(l))&&Zo(s,l,j({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&Qo(s,l,""))]}var Xo=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.05*s:n+3].map(o=>Math.ceil(o/e)),Zo=({left:s,top:e,cell:t,rowLabels:n},o,r)=>d("text.name.receiver",{class:r,x:s-6,y:e+(o+.5)*t},n[o]),Qo=({left:s,top:e,cell:t,font:n,slanted:o,columnLabels:r},i,a)=>d("text.name",{class:`${a} ${j({slanted:o})}`.trim(),transform:`translate(${s+(i+.5)*t} ${e-(o?7:3+n/2)}) rotate(${o?-45:0})`},r[i]);function as(s,e,t,n,o){let{down:r,across:i,left:a,top:l,cell:c,right:h}=s,[p,u]=Xo(s),f=Math.max(c-3,7),[m,g]=[a+(n+.5)*c-f/2,l+(t+.5)*c-f/2];return[d("g",{},e>=0&&d("rect.selected-row",{x:a-1,y:l+e*c-.5,width:h-a+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2})),d("g",{},t>=0&&p>1&&Zo(s,t,"lit"),n>=0&&u>1&&Qo(s,n,"lit")),o&&t>=0&&d("rect.lit-line",{x:a,y:l+t*c,width:i*c,height:c}),o&&n>=0&&d("rect.lit-line",{x:a+n*c,y:l,width:c,height:r*c}),!o&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(x=>d(`rect.${x}`,{x:m,y:g,width:f,height:f,rx:2}))]}function mt({left:s,top:e,cell:t,down:n,across:o},{x:r,y:i}){let[a,l]=[Math.floor((i-e)/t),Math.floor((r-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<o&&a<n?l:-1]}function er(s,e,t){let{rows:n,columns:o,row_ids:r,column_ids:i,sets:a}=s,l=Je(s.cells),c=[s.top===null?l:[s.top]],h={rows:n,columns:o,cells:l,axes:s.axes,printed:R,printedIfHatched:"",scale:s.weights?Vt(c,o.length):dt(c),isHatched:v=>Number.isNaN(l[v])},p=ss(h,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||k(e,d("div.plot",{},os()));let u=O(e,".plot"),f=r?.indexOf(t.scene.selected??-1)??-1;O(u,"canvas.outputs").hidden=!0,rs(u,p,h,t.palette),k(O(u,".names"),is(p,f));let m=[-1,-1],g=a?.map(v=>Number(t.valueAt(v))),x=v=>a&&t.change(a.reduce((M,$,E)=>V(M,$,v[E]),t.scene));u.onpointermove=v=>{let[M,$]=m=mt(p,se(v,u));r&&t.point(M<0?null:{receiver:r[M],sender:i?.[$]??null}),y()},u.onpointerleave=()=>{m=[-1,-1],y()},u.onclick=v=>{let[M,$]=m=mt(p,se(v,u));M>=0&&$>=0&&x([M,$]),M>=0&&r&&t.select(r[M],i?.[$]??null)},u.onkeydown=v=>{let M={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[v.key];!g||!M||(v.preventDefault(),x(g.map(($,E)=>Math.max(0,Math.min($+M[E],[n,o][E].length-1)))))};let w=`${s.title||"Matrix"} of ${n.length} rows and ${o.length} columns`;Object.assign(u,{role:a?"application":"img",ariaLabel:w,tabIndex:a?0:-1});function y(){let{lit:v}=t,M=[r?.indexOf(v?.receiver??-1)??-1,i?.indexOf(v?.sender??v?.receiver??-1)??-1],[$,E]=m.includes(-1)?M:m,{left:A,top:z,cell:D}=p;k(O(u,".marks"),as(p,f,$,E,m.includes(-1)&&(v?.sender===null||!i)),g&&d("rect.selected-row",{x:A+g[1]*D,y:z+g[0]*D,width:D,height:D,rx:3,"stroke-width":3}))}function b(){let[v,M]=m.includes(-1)?g??m:m;if(!(v in n&&M in o))return"";let $=l[v*o.length+M];return`${[n[v],o[M]].map((A,z)=>`${s.axes[z]} ${A}`.trim()).join(", ")}: ${Number.isNaN($)?"masked":R($)}`}return{light:y,readout:b}}var Pa=5e3,_a=5,tr=new WeakMap;function sr(s,e,t){e.firstChild||k(e,d("div.replay"));let n=O(e,".replay"),o=tr.get(n)??new nn(n,t,s);tr.set(n,o),o.show(s)}var ls=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),nn=class{#e=null;#s=0;#t=ls("");#n=ls("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,k(e,d("div.nodes-and-lines"),d("div.player")),e.addEventListener("click",o=>{o.target instanceof HTMLButtonElement&&(this.#s?this.#i():this.#a())}),e.addEventListener("input",o=>{this.#l(),this.#d(Number(o.target.value))}),e.addEventListener("change",()=>this.#i())}get#o(){return this.part.captions.length-1}get#r(){return I(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#o)}show(e){this.part=e,[this.#t,this.#n]=[ls(e.levels),ls(e.guesses)],this.#o||(this.#l(),this.#e=null),this.#c()}#a(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#o/_a):1;this.#s=setInterval(()=>{if(!this.element.isConnected)return this.#l();this.#d(this.#r+t),this.#r===this.#o&&this.#i()},Pa*t/this.#o),this.#d(this.#r===this.#o?0:this.#r)}#l(){clearInterval(this.#s),this.#s=0}#i(){let e=this.#r;this.#l(),this.#e=null,this.board.change(V(this.board.scene,this.part.step,e),this),this.#c()}#d(e){this.#e=e,this.#c()}#c(){let{part:e,board:t,element:n}=this,[o,r,i]=[this.#r,this.#o,e.places.length];k(O(n,".player"),r>0&&[d("div.buttons",{},S("play",this.#s?"Pause":"Play",{class:"primary"}),d("input",{type:"range","aria-label":"Training step",min:0,max:r,value:o})),d("b.step",{},`Step ${o}`)],d("p.told",{},e.captions[o]));let a=O(n,".nodes-and-lines"),[l,c]=[a.clientWidth,a.clientHeight],h=Math.max(13,t.smallestType),p=I(Math.sqrt(l*c/i)/9,4,14),[u,f,m]=[1.6*p,1.6*h,t.constants.limits.canvas],g=e.places.map(([b,v])=>({x:u+b/m[0]*(l-2*u),y:f+u+v/m[1]*(c-f-2*u)})),x=2*e.pairs.length,w=this.#t.subarray(o*x,(o+1)*x),y=r?this.#n.subarray(o*i,(o+1)*i):e.classes;k(a,d("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[o]}`,"font-size":h},d("text.start",{x:0,y:.7*h},"Class A: circles"),d("text.end",{x:l,y:.7*h},"Class B: squares"),r>0&&d("text.wrong",{x:l/2,y:.7*h},"red: wrong"),d("g.pairs",{class:e.tone},r?Ra(e,g,w,p):qa(e,g)),g.map((b,v)=>Ca(e,v,b,y[v],p))))}},qa=({pairs:s,classes:e},t)=>[!1,!0].map(n=>d("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([o,r])=>e[o]!==e[r]===n).map(([o,r])=>G(t[o],t[r])).join("")}));function Ra({pairs:s},e,t,n){let o=new Map;return t.forEach((r,i)=>{let a=s[i>>1],[l,c]=[e[a[i%2]],e[a[1-i%2]]],[h,p]=[J(c,l)+Math.PI/2,.4+n*r/255],u=[p,-p].map(f=>K(l,h,f));o.set(r,`${o.get(r)??""}${G(c,...u)}Z`)}),[...o].map(([r,i])=>d("path.wedge",{d:i,"fill-opacity":Math.min(.85,.2+r/200).toFixed(2)}))}function Ca(s,e,t,n,o){let[r,i]=[s.labelled[e],s.classes[e]],[a,l]=r?[i,1.25*o]:[n,o];return d("rect.guess",{class:j({labelled:r,wrong:a!==i}),transform:`translate(${ie(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var Ia={bars:Ro,flow:Co,graph:Ko,lines:Jo,matrix:er,replay:sr},cs=class{#e=[];#s=Y();constructor(e,t,n){this.board=e,this.element=t,this.name=n,k(t,d("header",{},d("p.title"),d("div.buttons")),d("div.parts"),d("footer",{},d("p.hint"))),this.buttons=new ke(e,O(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",o=>{let{id:r,field:i,value:a}=te(o,"[data-id], [data-field]")?.dataset??{};i&&a?e.change(V(e.scene,i,JSON.parse(a))):r&&e.select(Number(r))}),t.addEventListener("pointerover",o=>{let r=te(o,"[data-id]")?.dataset.id;o.pointerType==="mouse"&&e.point(r?{receiver:Number(r),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#t()),t.addEventListener("pointerleave",()=>{e.point(null),this.#t()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,o=O(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:r,height:i}=e.fit.sizeOf(o),a=[n,r,i,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#s(a,()=>{k(O(t,".title"),d("h2",{class:n.tone},n.title),d("span.reads",{},n.caption)),o.classList.toggle("stacked",n.stacked),k(o,n.parts.map(Da)),this.#e=n.parts.map((l,c)=>{let h=o.children[c].querySelector(".stage");return h?Ia[l.kind](l,h,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#t()}dismiss(){return this.buttons.dismiss()}#t(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);k(O(this.element,"footer .hint"),e||this.figure.hint)}};function Da(s){return s.kind==="text"?d("p.text",{class:s.style},s.style==="formula"?Q(s.text):s.text):d("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},d("h3",{class:"tone"in s&&s.tone},Q(s.title,!1)),d("div.stage",{"data-kept":s.kind}))}var nr=12,Fa={queries:"query",keys:"key",values:"value"},on=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function ds({origin:s,width:e,height:t},n){let o=G({x:0,y:s.y},{x:e,y:s.y})+G({x:s.x,y:0},{x:s.x,y:t}),r=s.x>e/2;return[d("path.axes",{d:o}),d("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),d("text.axis",{class:r?"end":"start",x:s.x+(r?-6:6),y:9},n[1])]}function ft({board:s,numbers:e},t,n,o,r){let i=s.constants.limits.magnitude,a=l=>Qn(s.drawingWithVectors,n,o,t.moved(r,l).map(c=>Math.max(-i,Math.min(c,i))));return{name:`${e.names[o]}\u2019s ${Fa[n]}`,reading:_e(r),id:e.ids[o],at:t.at(r),move:e.typed&&s.may("numbers")?a:null}}function gt({numbers:s,i:e,sides:t}){let[n,o]=[s.ids.map((i,a)=>a),s.ids.length];if(o<=nr)return n;let r=i=>Math.max(...t.map(a=>s.sides[a].weights[e*o+i]));return[...new Set([e,...n.toSorted((i,a)=>r(a)-r(i)).slice(0,5)])]}function or(s,e){let t=o=>e.filter(({at:r})=>C(r,e[o].at)<1),n=gt(s).toSorted((o,r)=>+(r===s.i)-+(o===s.i));return n.filter((o,r)=>!n.slice(0,r).some(i=>t(o).includes(e[i]))).map(o=>[o,`${U(s.numbers.names[o],10)}${t(o).length>1?` (+${t(o).length-1})`:""}`])}function hs(s,e){let t=on(s),n=e.reduce((r,{x:i})=>r+i,0)/e.length,o=new Me(s.size,e.map(r=>({...r,width:16,height:16})));return({x:r,y:i},a,l,c="")=>{let h=`${ve(U(l,16))}${c&&/\d$/.test(l)?":":""}`,p=B(`${h} ${c}`)*t,[u,f]=[p/2+(a==="query"?19:12),t/2+10],m=[...a==="gat"?[[0,f]]:a==="transformer"?[[0,-f]]:[],[u,0],...a==="query"?[[0,-2*f]]:[],[-u,0],[0,-f],[0,f],[u,-f],[-u,f],[-u,-f],[u,f]],g=Math.sign(r-n)||1,x=o.place(m.map(([w,y])=>({x:r+g*w,y:i+y})),p,t);return d("text.label",{class:a,x:x.x.toFixed(1),y:x.y.toFixed(1),"font-size":t.toFixed(1)},h,d("tspan.number",{},c&&` ${c}`))}}var nt=(s,e)=>d("g",{},[...e.toSpliced(s.i,1),e[s.i]].map(t=>ja(s,t))),ja=({numbers:s,i:e},{id:t,at:n})=>d("circle.dot",{class:j({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=nr?7.5:4.5});var rr={x:46,y:28},Ce=(s,e)=>s.reduce((t,n,o)=>t+n*e[o],0),Ee=(s,e,t)=>s.map((n,o)=>n+t*e[o]);function rn(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function ir(s,e){let t=l=>e?Ee(l,e,-Ce(l,e)):l,n=s[0].map(()=>0),o=s.reduce((l,c)=>Ee(l,c,1/s.length),n),r=s.map(l=>t(Ee(l,o,-1))),i=[1,2].map(l=>rn(t(n.map((c,h)=>1.5+Math.sin(l*h))))),a=i[0]??i[1]??n;for(let l=0;l<40;l++)a=rn(r.reduce((c,h)=>Ee(c,h,Ce(h,a)),n))??a;return a}function ps(s,e){let t=o=>s[0].map((r,i)=>+(i===o));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&rn(e))??ir(s,null);return[n,ir(s,n)]}var ot=class{constructor(e,t,{width:n,height:o}){let[r,i]=e.map(u=>[0,...t.map(f=>Ce(f,u))]),[a,l]=[r,i].map(u=>Math.max(...u)-Math.min(...u)),[c,h]=[r,i].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*rr.x)/a,(o-2*rr.y)/l);this.axes=e,this.width=n,this.height=o,this.zoom=Math.max(a,l)<1e-6?o/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:o/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(o=>Ce(e,o)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),o=Ee(e,this.axes[0],(t.x-n.x)/this.zoom);return Ee(o,this.axes[1],(n.y-t.y)/this.zoom).map(r=>an(r,this.zoom))}serves(e,t){let n=({x:r,y:i})=>Math.min(r,i,this.width-r,this.height-i)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(r=>n(this.at(r)))}};function an(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function ar(s){let e=s.toSorted((n,o)=>n.x-o.x||n.y-o.y);function t(n){let o=[];for(let r of n){for(;o.length>1;o.pop()){let[i,a]=o.slice(-2);if((a.x-i.x)*(r.y-i.y)>(a.y-i.y)*(r.x-i.x))break}o.push(r)}return o.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var ln=class{constructor(e,t,n,o){let[r,i]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(i-r),o||i===r?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(i-r+2*a),this.zero=t+(a-r)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(o=>this.at(o)>this.left+8&&this.at(o)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function lr(s){let{board:e,numbers:t,i:n,sides:o,size:r,steady:i}=s,[{scoring:a,scores:l},c]=[t.sides[o[0]],t.ids.length],h=[...oe(l,n,c)],p=a.rule==="gat"?a:null,[u,f]=p?[p.receivers[n],p.senders.map(T=>p.receivers[n]+T)]:[0,h],m=on(s),g=Math.min((r.height-18-m)/c,64),x=Qe(t.names,.22*r.width/m).map((T,N)=>T??[...t.names[N]][0]),w=Math.max(...x.map(B))*m+12,y=[u,...f,...h],b=i(new ln(y,w,r.width-3.6*m,t.typed),[y]),v=(r.height-18-c*g)/2,[M,$]=[g>=m?h.map((T,N)=>N):gt(s).filter((T,N,W)=>W.slice(0,N).every(P=>Math.abs(P-T)*g>=m)),I(g/3.5,1,12)],E=e.constants.limits.magnitude,A=h.map((T,N)=>({name:`Score for ${t.names[N]}`,reading:p?`LeakyReLU(${_(u,2)} + ${_(p.senders[N],2)}) = ${_(T,2)}`:_(T),id:t.ids[N],at:{x:b.at(T),y:v+(N+.5)*g},move:t.typed&&e.may("numbers")?W=>Dt(e.drawing,"scores",n,N,I(an((W.x-b.zero)/b.zoom,b.zoom/3),-E,E)):null})),z=(T,N,W)=>d(`path.bars.${T}`,{d:A.map(({at:P},F)=>G(...W(F).map(re=>({x:b.at(re),y:P.y+N})))).join(""),"stroke-width":p?$/1.5:$});return{title:"Who matches",formula:{typed:"a score for each sender",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":A[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:A,content:[d("path.axes",{d:G({x:b.zero,y:v},{x:b.zero,y:v+c*g})}),d("text.axis",{x:b.zero,y:v+c*g+9},"0"),p&&z("selected",-$/3,()=>[0,u]),z("plain",p?$/3:0,T=>[u,f[T]]),nt(s,A),M.map(T=>[d("text.label.end",{class:T===n?"selected":"",x:w-8,y:A[T].at.y,"font-size":m},x[T]),d("text.number.end",{x:r.width-2,y:A[T].at.y,"font-size":m},R(h[T],Math.abs(h[T])<1e3?2:0))])]}}function cr(s){let{numbers:e,i:t,sides:n,size:o,steady:r}=s,{scoring:i,scores:a}=e.sides[n[0]];if(i.rule!=="dot")return lr(s);let[{keys:l},c,h]=[i,i.queries[t],e.ids.length],p=l.map(E=>c.map(A=>A*Ce(E,c)/Ce(c,c)||0)),u=[c,...l,...p],f=r(new ot(ps(l,c),u,o),u),m=ft(s,f,"queries",t,c),g=l.map((E,A)=>ft(s,f,"keys",A,E)),[{origin:x},w,y]=[f,m.at,gt(s)],[b,v]=[J(x,w),o.width+o.height],M=hs(s,[w,...g.map(({at:E})=>E)]),$=c.length>2;return{title:"Who matches",formula:`score = query \xB7 key${i.scaled?` / \u221A${c.length}`:""}`,hint:$?`${c.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${m.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[m,...g],content:[ds(f,$?["","widest spread"]:["",""]),d("path.query-line",{d:G(K(x,b,-v),K(x,b,v))}),d("path.shadows",{d:y.map(E=>G(g[E].at,f.at(p[E]))).join("")}),d("g.query",{},d("circle.grip",{cx:w.x,cy:w.y,r:m.move?15:0}),d("path.line",{d:G(x,K(w,b,-Math.min(9,C(x,w))))}),d("path.head",{d:$e(w,b,13)}),y.map(E=>d("circle.head",{cx:f.at(p[E]).x,cy:f.at(p[E]).y,r:3.5}))),nt(s,g),M(w,"query",m.name.length>16?"query":m.name),y.map(E=>M(g[E].at,"",e.names[E],R(a[t*h+E],2)))]}}var Ha={mouse:6,touch:14},dr={milliseconds:600,pixels:32},Ae=s=>s.pointerType==="mouse"?"mouse":"touch",us=s=>({x:s.clientX,y:s.clientY}),ms=(s,e)=>C(us(s),us(e))>Ha[Ae(s)],hr=(s,e)=>s!==null&&e.timeStamp-s.timeStamp<dr.milliseconds&&C(us(s),us(e))<dr.pixels;var pr=12,wt={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function ur(s){let{board:e,canvas:t}=s;function n(i,a,l){let{nodes:c}=e.drawing,{x:h,y:p}=s.layout.centre(i),u=ee(e.drawing,s.link?.target??i),f=c[(u+a.x+a.y+c.length)%c.length];s.link?(s.link.target=f.id,s.light(),e.notes.say(`Link to ${f.name}?`)):l?s.movable&&s.moveNodeTo(i,{x:h+pr*a.x,y:p+pr*a.y}):e.select(f.id)}function o(i){let a=sn(e.drawing,i),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(i,l),e.notes.say(l===null?"No edge picked":`Edge ${be(e.drawing,l,i)}`)}function r(i,a){let{selected:l}=e.scene,c=wt[i];if(i.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,a);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>o(l),r:p,f2:p,delete:u,backspace:u}[i.toLowerCase()]}t.addEventListener("keydown",i=>{let a=i.ctrlKey||i.metaKey||i.altKey?void 0:r(i.key,i.shiftKey);a&&(i.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",i=>{i.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}var Wa={mouse:14,touch:24},Ba=6,xt=class{#e=[];#s=null;#t=null;#n=null;#o=null;#r;#a="";#l=Y();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let o=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;k(t,d("header"),d("div.stage",{},d("div.plane",{tabindex:0,role:"application","aria-label":o},d("svg.drawn",{"aria-hidden":"true"}),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer",{},d("p.hint"))),this.plane=O(t,".plane"),Z(t,{undo:()=>e.restore("past"),side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#h(),this.#p()}draw(){let{board:e,element:t}=this,{numbers:n,sides:o,headings:r}=e.display,[{selected:i,view:a},l]=[e.scene,e.fit.sizeOf(this.plane)],c=!!(this.#t?.dragging||this.#o),p=(e.root.dataset.room==="narrow"||!e.display.panels.includes("graph"))&&e.canRestore("past")&&e.may("numbers"),u=[p,n,i,String(o),a.plane_side,a.messages,e.page.headings[t.dataset.name??""]?.[0],c,e.may("numbers")];this.#l([...u,l.width,l.height,e.font,e.smallestType,a.arithmetic],()=>{let f=n?.ids.indexOf(i??-1)??-1,m=o.length>1&&n?.shared===!1,g=(y,b)=>{let v=this.#n,M=v?.constructor===y.constructor&&(c||v.serves(y,b));return this.#n=M?v:y},x=n?.typed===!1&&n.revealed[f]<q.scores,w=n&&f>=0&&!x&&this.pictureOf({board:e,numbers:n,i:f,sides:m?[a.plane_side]:o,size:l,steady:g});this.#e=w?w.marks:[],this.#a=w?w.hint:x?"Hidden until the scores are revealed.":"",k(O(this.plane,".drawn"),w&&w.content),k(O(t,"header"),w&&d("p.title",{},d("h2",{},e.page.headings[t.dataset.name??""]?.[0]??w.title),d("span.reads",{},(e.mode!=="step"||a.arithmetic)&&w.formula)),p&&S("undo","\u21B6",{"aria-label":"Undo"}),m&&S("side",`${r[a.plane_side].title} \u21C4`,{class:["gat","transformer"][a.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#i:void 0,n=this.#e.filter(({name:a})=>a===this.#r),o=n.length?n:this.#e.filter(({id:a})=>a===(e?.sender??e?.receiver));k(O(this.plane,".over"),o.map(({at:a})=>d("circle.ring",{cx:a.x,cy:a.y,r:12})),t&&d("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let r=this.#e.find(({name:a})=>a===this.#t?.name)??t??o.at(-1),i=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");k(O(this.element,".hint"),r?`${r.name}: ${r.reading}${i||""}`:this.#a)}get#i(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#s)??e}#d(e){let[t,n]=[se(e,this.plane),Wa[Ae(e)]];return this.#e.filter(({at:r})=>C(r,t)<=n).toSorted((r,i)=>C(r.at,t)-C(i.at,t))[0]}#c(e,t){let{width:n,height:o}=this.board.fit.sizeOf(this.plane);return e.move?.({x:I(t.x,4,n-4),y:I(t.y,4,o-4)})}#h(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",o=>{let[r,i]=[this.#d(o),se(o,t)];if(!r||o.button!==0||!o.isPrimary)return;let l=o.pointerType!=="mouse"&&this.#e.length>13&&r.id!==e.scene.selected,c={x:r.at.x-i.x,y:r.at.y-i.y};this.#t={name:this.#s=r.name,down:o,offset:c,fixed:l,dragging:!1},t.setPointerCapture(o.pointerId)}),t.addEventListener("pointermove",o=>{if(!o.isPrimary)return;let[r,{x:i,y:a}]=[this.#t,se(o,t)],l=r?this.#i:this.#d(o);if(!r){t.style.cursor=l?l.move?"grab":"pointer":"";let h=e.scene.selected;return this.#r=l?.name,e.point(l&&h!==null?{receiver:h,sender:l.id}:null),this.light()}r.dragging||=!r.fixed&&ms(r.down,o);let c=r.dragging&&l&&this.#c(l,{x:i+r.offset.x,y:a+r.offset.y});c&&e.drag(c,r)});for(let o of["pointerup","pointercancel"])t.addEventListener(o,()=>{let[r,i]=[this.#t,this.#i];this.#t=null,r?.dragging?e.drop():r&&i&&o==="pointerup"&&e.select(i.id)});t.addEventListener("pointerleave",()=>{this.#r=void 0,e.point(null),this.light()});let n=o=>this.#t?.fixed===!1&&this.#i?.move&&o.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#p(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[o,r]=[this.#i,wt[n.key]];if(!(!o||n.ctrlKey||n.metaKey||n.altKey)){if(r){let i=Ba*(n.shiftKey?5:1),a=this.#c(o,{x:o.at.x+i*r.x,y:o.at.y+i*r.y});a&&e.edit(a,"",this.#o??={})}else if(n.key==="Enter"){let i=this.#e.indexOf(o)+(n.shiftKey?-1:1);this.#s=this.#e.at(i%this.#e.length)?.name??null,this.#o=null,this.draw()}else if(n.key===" ")e.select(o.id);else return;n.preventDefault(),e.notes.say(`${this.#i?.name}: ${this.#i?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#o=null,this.draw()})}};var fs=["gat","transformer"];function mr(s){let{board:e,numbers:t,i:n,sides:o,size:r,steady:i}=s,[{values:a},l]=[t.sides[o[0]],t.ids.length],c=i(new ot(ps(a,null),a,r),a),h=a.map((A,z)=>ft(s,c,"values",z,A)),p=o.flatMap(A=>{let z=t.sides[A].outputs[n];return z?[{side:A,at:c.at(z)}]:[]}),u=hs(s,[...h,...p].map(({at:A})=>A)),f=oe(t.sides[o[0]].weights,n,l),m=e.scene.view.messages>=3&&p.length>0;function g(A){let z=h.filter((T,N)=>t.sides[A].mask[n*l+N]).map(({at:T})=>T),D=z.length>0&&t.revealed[n]>=q.mask;return d("path.hull",{class:fs[A],d:D?`${G(...ar(z))}Z`:""})}let x=A=>h.map(({at:z},D)=>f[D]>.004&&d("path.pull",{d:G(z,A),"stroke-width":(.6+8*f[D]).toFixed(1)}));function w(){let A=a[0].map(()=>0);return a.map((z,D)=>{let[T,N]=[c.at(A),c.at(A=Ee(A,z,f[D]))],W=$e(N,J(T,N),Math.min(10,C(T,N)/2));return f[D]>0&&[d("path.line",{d:G(T,N)}),d("path.head",{d:W})]})}let y=or(s,h),b=e.mode!=="step"&&y.some(([,A])=>/\(\+\d+\)$/.test(A)),v=a[0].length,M=o.some(A=>!oe(t.sides[A].mask,n,l).includes(1)),$=p.length>1&&C(p[0].at,p[1].at)<.5,E=e.display.headings.map(({title:A})=>o.length>1?A:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?M?"With nobody to read, the output is 0.":m?"The messages, laid end to end from 0, reach the output.":v>2?`${v} channels, projected onto the values\u2019 two principal components.`:`${h[0].move?"Drag a value. ":""}${b?"(+2) means that two more lie at that point.":"An output stays among the values that it reads."}`:"",marks:h,content:[ds(c,v>2?["first component","second component"]:t.typed?e.drawing.channels:[]),o.toReversed().map(g),d("g.mixing",{class:fs[o[0]]},p.length>0&&(m?w():x(p[0].at))),nt(s,h),d("g",{},p.toReversed().map(({side:A,at:z})=>d("path.output",{class:fs[A],d:`M${ie(z)}${$&&A?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:A,at:z})=>u(z,fs[A],E[A])),y.map(([A,z])=>u(h[A].at,A===n?"selected":"",z))]}}function gs(s,e,t){let{drawing:n}=s;if(!s.may("edges")||ee(n,e)<0||ee(n,t)<0)return;let o=be(n,e,t);me(n,e,t)?s.edit(Kn(n,e,t),`Deleted edge ${o}`):s.edit(It(n,e,t),`Added edge ${o}`)}function ws(s,e,t,n,o){let r=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,i=ee(r,t),a=e==="scores"?ee(r,n):n;if(i<0||a<0)return;let l=yt(r,e,t,n),c=Ct(o,{limit:s.constants.limits.magnitude});typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${r[e][i][a]}.`):s.edit(Dt(r,e,i,a,c),`${l} is ${c}`)}function yt(s,e,t,n){let o=H(s,t),r={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return r?`${r} of node ${o}, entry ${n+1}`:`Score for receiver ${o}, sender ${H(s,n)}`}function vt(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())&&!Vn(e)?e:null}function bt(s,e,t,n){s.may("numbers")&&((e==="queries"||e==="keys")&&s.store.complete({...s.scene,drawing:s.drawingWithVectors}),s.ask("paste",[e,t,n].join(`
`)))}var cn=["gat","transformer"],xs=8,Ga=3,dn=48,ys=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function fr(s,e,t,n,o){let{ids:r}=e,[i,a,l]=[r.indexOf(t),r.length,s.drawing.reading_order];return i<0||Number.isNaN(e.sides[0].weights[i*a])?[]:n.flatMap((c,h)=>r.flatMap((p,u)=>{let{mask:f,weights:m}=e.sides[c],g=h>0&&!e.sides[0].mask[i*a+u];if(!f[i*a+u]||!s.shapes.has(p)||h>0&&!l&&!g)return[];let x=o&&a<=xs?"apart":h>0&&l?"other":"edge",w=s.curve(p,t,x);return{sender:p,j:u,side:c,weight:m[i*a+u],curve:w,unread:g}}))}function gr(s,e,t,n,o){let[r,i]=[e.ids.length<=xs,s.drawing.reading_order],a=n.filter(({unread:h})=>r||i||!h),l=[0,1].flatMap(h=>a.filter(p=>p.side===h).toSorted((p,u)=>u.weight-p.weight).slice(0,r?1/0:Ga)),c=Math.max(13,s.smallest,(i?.72:.85)*s.font);return[d("g",{},a.map(({sender:h,side:p,weight:u,curve:f,unread:m})=>wr(f,ys(s,e,u),h!==t&&!i,{class:`${cn[p]} ${j({dashed:m&&!i})}`,"data-sender":h,"data-receiver":t}))),a.map(h=>{if(!l.includes(h))return null;let p=ys(s,e,h.weight)/2+.6*c,u=Va(s,h.curve,p,c,h.sender===t),{x:f,y:m,clear:g}=o.place(u,2.2*c,c),x={class:cn[h.side],x:f,y:m,"font-size":c.toFixed(1),"data-sender":h.sender,"data-receiver":t};return(g||r&&!s.smallest)&&d("text.weight-label",x,R(h.weight,2))})]}function vs(s){let e=2*s.radius,t=[...s.shapes.values()];return new Me(s,t.map(({x:n,y:o,stretch:r})=>({x:n,y:o,width:e+2*r,height:e})))}function Va(s,e,t,n,o){if(s.drawing.reading_order&&!o){let[{x:a,y:l},c]=[e[0],Math.sign(e[0].x-e[3].x)||1],h=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[c,-c].map(u=>({x:a+u*(t+.7*n),y:l+p*h})))}let r={x:s.width/2,y:s.height/2+.1},i=o?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>i.map(l=>{let[c,h]=[Se(e,l),J(Se(e,l-.02),Se(e,l+.02))],p=Math.sin(J(c,o?e[0]:r)-h)>0?1:-1;return K(c,h-a*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(h)))}))}function wr([s,e,t,n],o,r,i){let[a,l]=[J(t,n),5+1.25*o],c=r?K(n,a,-.8*l):n,h=r?K(t,a,-.4*l):t;return d("g.weight",i,d("path.line",{d:et([s,e,h,c]),"stroke-width":(C(s,n)>2*o+20?o:.4+.6*o).toFixed(2)}),d("path.head",{d:r?$e(n,a,l):""}))}function xr(s,e,t,n){let[{ids:o},{mask:r,weights:i}]=[e,e.sides[n]],a=o.length;if(a>dn)return null;let l=[],c=new Map;for(let p=0;p<a*a;p++){let[u,f]=[Math.floor(p/a),p%a],[m,g,x]=[o[u],o[f],f*a+u];if(a<=xs&&m!==t&&r[p]&&i[p]>=0){let[w,y]=[s.curve(g,m,"apart"),ys(s,e,i[p])];l.push(wr(w,y,u!==f,{"data-sender":g,"data-receiver":m}))}else if(a>xs&&u<f&&(r[p]||r[x])){let w=(i[p]+i[x])/(r[p]+r[x]),y=Math.round(4*ys(s,e,w)-2)/4;y>0&&c.set(y,(c.get(y)??"")+et(s.curve(g,m)))}}let h=[...c].map(([p,u])=>d("path.line",{d:u,"stroke-width":p}));return d("g.other-rows",{class:cn[n]},l,d("g.weight",{},h))}var hn=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],Ua=1100,Ka=5,bs=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#s(e,performance.now())}#s(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),o=(n-t)/Ua;this.now=I(e,this.now-o,this.now+o),this.onTick(),this.now!==e&&this.#s(e,n)})}};function yr(s,e,t,n,o){if(!o||!n.length)return null;let{values:r,outputs:i}=e.sides[n[0].side],a=i[e.ids.indexOf(t)];if(!a)return null;let[l,c,h]=[1,2,3].map(y=>I(o-y,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[f,m]=[vs(s),Math.max(13,s.smallest,.8*s.font)],g=n.toSorted((y,b)=>b.weight-y.weight).slice(0,e.ids.length>20?1:Ka);function x(y,b,v){let M=B(v)*m,[$,E]=[b+M/2+3,b+.65*m],z=[[0,-E],[$,0],[-$,0],[0,E],[0,-E-m],[0,E+m]].map(([N,W])=>({x:y.x+N,y:y.y+W})),{x:D,y:T}=f.place(z,M,m);return d("text.message-label",{x:D,y:T,"font-size":m.toFixed(1)},v)}let w=n.map(y=>{let b=ne(Se(y.curve,.08+.5*c),p,h),v=u*Math.sqrt(1+(y.weight-1)*l),M=r[y.j],$=[_e(M),`${R(y.weight,2)} \xD7 ${_e(M)}`,_e(M.map(E=>E*y.weight))][Math.min(Math.round(o),3)-1];return d("g",{opacity:h<1?1:0},d("circle.message",{cx:b.x,cy:b.y,r:Math.max(v,2)}),h<.5&&g.includes(y)&&x(b,v,$))});return d("g",{class:n[0].side?"transformer":"gat"},w,h===1&&x(p,s.radius+p.stretch,`output ${_e(a)}`))}var Ie=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function vr(s){let{drawing:e}=s;if(s.lockable&&!s.unlocked)return[Ie("Unlock",()=>s.unlock(!0))];let t={disabled:e.nodes.length<2},n=(i,a,l)=>Ie(i,()=>s.restore(l),{"aria-label":a,title:a,disabled:!s.canRestore(l)}),o=[Ie("Connect all",()=>s.edit(so(e),"Connected all nodes"),t),Ie(e.directed?"Make undirected":"Make directed",()=>s.edit(no(e),"Changed the edges\u2019 direction")),...s.connection?[Ie("Tidy",()=>s.ask("tidy"),t)]:[],Ie("Clear",()=>s.edit(oo(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&(s.canRestore("past")||s.canRestore("future"))?[n("\u21B6","Undo","past"),n("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:o}]:[],...s.lockable?[Ie("Lock",()=>s.unlock(!1))]:[]]}function br(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:o,picked:r,scene:i}=e,a=s.sendsMessages?i.view.messages:0;if(a)return[d("div.picked",{},s.editor&&[S("earlier","Back"),S("later","Next",{class:"primary",disabled:a===hn.length}),S("stop","Close")]),d("p.hint.message-step",{role:"status"},hn[a-1])];let l=Ya(s),h=s.editor&&s.touched&&i.selected!==null&&!r,[p,u]=[e.may("nodes"),e.may("edges")],f=n.some(({side:x})=>x===1)&&s.sides.length>1,[m,g]=e.display.headings.map(({title:x})=>x);return[d("div.picked",{},s.editor&&s.sendsMessages&&S("later","Send the messages"),d("span.key",{},f&&!(s.sendsMessages&&h)&&[d("span.gat",{},d("i"),m)," ",o.reading_order?d("span.transformer",{},d("i"),g):d("span.transformer",{},d("i.dashed"),`${g} only`)]),h&&u&&S("link","Link",{"aria-pressed":String(s.link!==null)}),h&&p&&S("rename","Rename"),h&&p&&S("delete","Delete",{"aria-label":`Delete node ${H(o,i.selected)}`}),s.editor&&t&&u&&S("delete",`Delete edge ${U(be(o,...t),20)}`)),d("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||Ja(s))]}function Ya({board:s,sides:e,link:t}){let{numbers:n,panels:o}=s.display;if(!n||!s.pointed||t||o.includes("heatmaps"))return"";let{receiver:r,sender:i}=s.pointed,a=i===null?[s.scene.selected,r]:[r,i],[l,c]=a.map(g=>n.ids.indexOf(g??-1));if(l<0||c<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[f,m]=[l,c].map(g=>ve(U(n.names[g],14)));return Number.isNaN(p[u])?"":h[u]?`${f} reads ${m}: weight ${R(p[u])}`:`${f} cannot read ${m}`}function Ja({board:s,editor:e,input:t,link:n}){if(n){let r=U(H(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${r} to \xB7 Esc: cancel`,touch:`Tap another node to link ${r} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${r} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}let o=s.display.isHidden(s.scene.selected??-1);return(e?o&&!s.may("edges"):o||!s.page.source)?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>dn?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var ks=null;function kr(s,e,t){let{x:n,y:o}=se(e,s),r=[...s.querySelectorAll("text:not(.invitation), circle")],i=[...s.querySelectorAll(".attention path, .lit-pair")].reverse();function a(p,u){let{left:f,right:m,top:g,bottom:x}=p.getBoundingClientRect(),w=Math.max(f-e.clientX,e.clientX-m);return Math.max(w,g-e.clientY,e.clientY-x)<=u}function l(p,u){return ks??=document.createElement("canvas").getContext("2d"),ks.lineCap="round",ks.lineWidth=Number(p.getAttribute("stroke-width")??1)+2*u,ks.isPointInStroke(new Path2D(p.getAttribute("d")??""),n,o)}let c=p=>r.find(u=>a(u,p))??i.find(u=>l(u,p)),h=c(t);return h&&(c(1)??h)}var Mr={mouse:8,touch:14};function Sr(s){let{board:e,canvas:t}=s,n=null,o=null,r=!1,i=null;function a(u){let{layout:f,handle:m}=s,[g,x]=[se(u,t),Mr[Ae(u)]],w=m&&!s.link?C(g,m)-we:1/0,y=w<=0||w<=x&&f.nodeAt(g,0)===null;return{at:g,node:f.nodeAt(g,x),onHandle:y}}function l(u){let[{layout:f},{at:m,node:g,onHandle:x}]=[s,a(u)],w=Mr[Ae(u)];if(g!==null)return{spot:{receiver:g,sender:null},isGap:!1};if(x)return{spot:null,isGap:!1};let y=kr(t,u,w),b=y?.closest("[data-sender], [data-id]"),{id:v,receiver:M,sender:$}=b?.dataset??{};if(v)return{spot:{receiver:Number(v),sender:null},isGap:!1};if($)return{spot:{receiver:Number(M),sender:Number($)},isGap:!1};let E=f.edgeAt(m,w);if(!E)return{spot:null,isGap:!y&&f.nodeAt(m,2*w)===null};let[A,z]=!f.drawing.directed&&E[0]===e.scene.selected?E.toReversed():E;return{spot:{receiver:z,sender:A},isGap:!1}}function c({down:u,at:f,node:m,mayAdd:g}){let{spot:x,isGap:w}=l(u);r=m!==null&&m===o&&!s.link&&!u.shiftKey,o=m,s.link||m!==null&&u.shiftKey?s.finishLink(m):x?e.select(x.receiver,x.sender):w&&g&&s.movable&&s.addNodeAt(f)}function h(u){let[{at:f,node:m,onHandle:g},{spot:x,isGap:w}]=[a(u),l(u)],y=x?"pointer":w&&s.movable&&s.may("nodes")?"copy":"",b=m!==null&&s.movable;t.style.cursor=g||s.link?"crosshair":b?"grab":y,s.link&&(s.link={end:f,target:null},s.light()),e.point(x)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:Ae(u),touched:!0});let m=!!!(e.root.querySelector("input:focus, [aria-expanded=true]")??document.querySelector("[aria-haspopup][aria-expanded=true]"))&&!hr(i,u);n={...a(u),down:u,dragging:!1,mayAdd:m},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let f=se(u,t);n&&!n.dragging&&ms(n.down,u)&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:f})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(f)},s.draw()):(Ae(u)==="mouse"||s.link)&&h(u)}),t.addEventListener("pointerup",u=>{let f=n;if(!f||!u.isPrimary)return;n=null;let{at:m,node:g}=a(u);f.dragging?s.dragged?s.moveNodeTo(s.dragged.id,m):s.link&&s.finishLink(g):c(f)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>{i=u,u.composedPath().includes(s.element)||s.dismiss()},{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{r&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var kt=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new bs(()=>this.light());#s=Y();#t=Y();#n=Y();#o=Y();#r=[];constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let o={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};k(t,d("header",{},d("p.title"),d("div.buttons")),d("div.stage",{},d("div.canvas",o,d("svg.under"),d("svg.layer",{},d("g.attention")),d("svg.layer",{},d("g.nodes")),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer")),this.canvas=O(t,".canvas"),this.layout=new ge(e.drawing,{width:0,height:0},e),this.buttons=new ke(e,O(t,".buttons"),()=>n?vr(e):[]);let r=i=>e.change(V(e.scene,"view.messages",i));Z(O(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>r(e.scene.view.messages-1),later:()=>{r(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>r(0)}),Sr(this),ur(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.some(({side:o})=>o===this.sides[0])&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return(this.may("nodes")||this.may("edges")&&!this.board.connection)&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:me(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let o=Yn(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:r,name:i}=o.nodes[o.nodes.length-1];t.edit(o,`Added node ${i}`),t.select(r)}moveNodeTo(e,t){this.dragged=null,this.board.edit(Us(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(It(t.drawing,n,e),`Added edge ${be(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?gs(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(Jn(e.drawing,n),`Deleted node ${H(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,o]=[H(e.drawing,t),e.constants.limits.name],r=i=>{let a=i.trim();!a||a===n||([...a].length>o?e.notes.complain(`A name can have ${o} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(Zn(e.drawing,t,a),`Renamed to ${a}`))};Ot(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:r})}draw(){let{board:e,element:t}=this,{selected:n,view:o}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:r,reads:i}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[r,i]:["Who may read whom"]);k(O(t,".title"),d("h2",{},a[0]),d("span.reads",{},a[1])),this.buttons.draw(),this.#a(),this.#l(),this.#i();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),c=this.sendsMessages&&o.messages>0,[h,p]=[l&&!this.dragged&&!c,e.page.colours[this.name]];this.#o([h,this.#r,p],()=>{this.handle=h&&n!==null?Wo(this.layout,n,p,this.#r):null}),this.#e.follow(c?o.messages:0),t.classList.toggle("sending",c),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:o},{numbers:r}]=[e.scene,e.display],i=n?.target??null,a=i===null?n?.end:t.shapes.get(i),l=i===null?e.lit:{receiver:i,sender:null},c=this.arrows.filter(({side:p})=>p===this.sides[0]);k(O(this.element,"footer"),br(this));let h=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;k(O(this.canvas,".over"),d("g",{},this.handle&&!n&&o!==null&&Bo(t,o,this.handle)),d("g",{},Qt(t,l)),d("g",{},r&&o!==null&&yr(t,r,o,c,this.#e.now)),jo(t,l),n&&o!==null&&[d("g",{transform:ut(t,o)},Xt(t,o,"new-edge",5)),a&&d("path.new-edge",{d:G(t.centre(o),a)})],o===null&&this.may("nodes")&&d("text.invitation",{x:t.width/2,y:t.height/2},h))}#a(){let{board:e,canvas:t,dragged:n}=this,{nodes:o,edges:r,directed:i,reading_order:a}=e.drawing,[{width:l,height:c},{causal:h}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[r,i]:[h];this.#s([o,...p,a,n?.to,l,c,e.font,e.smallestType],()=>{let u=n?Us(e.drawing,n.id,n.to):e.drawing,f=this.editor?u:to(u,h),m=a?st:ge,g=this.layout;this.layout=new m(f,{width:l,height:c},e),n&&this.layout.keepCurvesOf(g),k(O(t,".under"),Jt(this.layout))})}#l(){let{board:e,canvas:t,layout:n,sides:o,paired:r}=this,[{selected:i},{numbers:a}]=[e.scene,e.display];this.#t([n,a,i,String(o),r],()=>{let l=a&&i!==null;this.arrows=l?fr(n,a,i,o,r):[];let c=vs(n);this.#r=c.taken;let h=l&&r&&xr(n,a,i,o[0]);k(O(t,".attention"),h,l&&gr(n,a,i,this.arrows,c)),t.classList.toggle("weighted",!!h&&!a?.ids.some(p=>e.display.isHidden(p)))})}#i(){let{board:e,canvas:t,layout:n,prefix:o}=this,[{selected:r},{palette:i},a]=[e.scene,e,e.page.colours[this.name]],l=this.arrows.filter(c=>c.unread).map(({sender:c})=>c);this.#n([n,r,String(l),a,i],()=>{let c={unread:new Set(l),prefix:o,colours:a,palette:i};k(O(t,".nodes"),Zt(n,r,c)),r===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${o}-${r}`)})}};var pn=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),$r=({title:s,reads:e,indexSet:t,rule:n,remark:o})=>[d("p.title",{},d("h2",{},s),d("span.reads",{},e)),d("p.equation",{},Q("\u03B1_ij = exp s_ij / \u03A3"),d("mark",{},Q(t)),Q(" exp s_ik")),n&&d("p.rule",{},d("span.formula",{},Q(n)),o&&d("span.remark",{},o))];function Er({top:s,gamma:e,signed:t},{negative:n,zero:o,positive:r}){let i=h=>_(h,Math.abs(h)<.1?3:2),a=(h,p)=>d("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${o}, ${r})`,c=e<1?[a(o,l),i(s*.5**(1/e)),a(l,r)]:a(o,r);return d("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${i(s)}`},t&&[i(-s),a(n,o)],"0",c,i(s))}var Ar=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:o=>pn(e,n,o),printed:(o,r)=>ts(e,o,r),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function Or({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(o=>o.beside.some(r=>r?.some(i=>i<0)));return t>16?null:{channels:t,top:e,signed:n}}function Nr(s,{stage:e,outputTop:t},n){let{top:o,cell:r,outputLeft:i,outputColumn:a,outputDecimals:l,right:c,axisFont:h}=s,p=l===null,u=p&&!(s.slanted&&r>s.font),f=s.slanted?o-s.above+h*(u?1.6:.6):o-3-h/2,m=(i+c)/2-2,g=x=>o+(x+.5)*r;return[d("text.axis",{x:m,y:f-(u?h+1:0)},e==="difference"?"\u0394 output":"output"),u&&n.beside.some(Boolean)&&d("text.axis",{x:m,y:f},`\xB1${_(t,1)}`),d("g.outputs",{},!p&&n.beside.map((x,w)=>[e==="weights"&&d("text.axis",{x:i-es/2+1,y:g(w)},"\u2192"),(x??n.values[w].map(()=>NaN)).map((y,b)=>d("text.output",{x:i+(b+1)*a-3,y:g(w)},R(y,l)))]))]}var Xa={scores:"score",masked:"score",weights:"weight",difference:"difference"},Mt=class s{#e=null;#s=Y();#t=Y();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let o=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;k(t,d("header"),d("div.stage",{},d("div.plot",{tabindex:0,role:"application","aria-label":o},os()),d("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),d("footer")),this.plot=O(t,".plot"),Z(t,{toggle:()=>this.#u(),score:()=>this.#m()}),this.#x()}get#n(){return this.board.display.numbers}get#o(){return this.board.panels.onShow.findLast(e=>e instanceof s)===this}draw(){let{board:e,plot:t,index:n}=this;k(O(this.element,"header"),$r(e.display.headings[n]));let o=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#s(o,()=>this.#r());let[r,i]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#t([r,i],()=>k(O(t,".names"),r&&is(r,i))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,o,r]=[t.selected,e?.receiver,e?.sender].map(i=>this.#n?.ids.indexOf(i??-1)??-1);k(O(this.plot,".marks"),this.#e&&as(this.#e,n,o,r<0?o:r,r<0)),k(O(this.element,"footer"),this.#a())}#r(){let[{plot:e,board:t},n]=[this,this.#n],[o,r]=e.querySelectorAll("canvas");if(o.hidden=r.hidden=O(e,".hatching").hidden=!n,this.#e=null,!n)return k(O(e,".numbers"));let i=n.sides[this.index],a={...Ar(n,i),...t.presenting&&{axes:["",""]}},c=t.page.source?.bias||t.presenting&&n.ids.length>4?null:Or(n),h=this.#e=ss(a,c,t.fit.sizeOf(e),t.smallestType);if(rs(e,h,a,t.palette,c&&Nr(h,n,i)),r.hidden=!c||h.outputDecimals!==null,!c||r.hidden)return;let{down:p,top:u,cell:f,outputLeft:m,outputColumn:g}=h,x=i.beside.flatMap((y,b)=>y??i.values[b].map(()=>NaN)),w=Ye(t.palette,{top:n.outputTop,gamma:1,signed:!0});Gt(r,c.channels,p,y=>w(x[y])),r.style.cssText=`left: ${m}px; top: ${u}px; width: ${c.channels*g}px; height: ${p*f}px`}#a(){let{palette:e,lit:t,drawing:n,pointed:o}=this.board,r=this.#n;if(!r)return d("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let i=this.#d(),a=i&&(!o||o.receiver===i.receiver&&o.sender===i.sender);return[d("span.readout",{},t?this.#i(t):this.#l(r.stage)),a&&this.index===0&&this.board.may("edges")&&!this.#p(i)&&S("toggle",me(n,i.sender,i.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#c()&&S("score","Edit score"),this.#o&&Er(r.scale,e)]}#l(e){let{headings:t}=this.board.display,[n,o]=[this.index,1-this.index].map(a=>t[a].title),r={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${o} weight.`}[e],i=!this.board.presenting&&(this.#c()||this.board.may("edges"));return this.index===1||e==="difference"||!i?r:`${r} Pick a cell to ${this.#c()?"type over it":"add or delete its edge"}.`}#i({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:o,names:r,stage:i}=n,[a,l]=[o.indexOf(e),o.indexOf(t??-1)];if(a<0)return"";let c=n.sides[this.index],[h,p]=[a,l].map(m=>ve(U(r[m]??"",12)));if(l<0)return`${i==="difference"?"\u0394 output":"Output"} of ${h}: ${Pe(c.beside[a])}`;let u=a*o.length+l,f=pn(i,c,u)?"masked":`${Xa[i]} ${ts(i,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${f}`:`${h} ${c.mask[u]?"reads":"cannot read"} ${p}: ${f}`}#d(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#c(){return this.#h()&&this.#n?.stage==="scores"}#h(){return this.board.display.numbers?.source==="typed"&&this.board.may("numbers")}#p({receiver:e,sender:t}){let{page:n,drawing:o,display:r}=this.board,{self_loops:i,causal:a}=r.scene.settings;if(e===t&&i)return"Self-loops are on, so every node reads itself.";let l=ee(o,t)>ee(o,e);return n.source?.follows_edges&&a&&l?"A causal model never reads a later token.":""}#u(){let e=this.#d();!e||!this.board.may("edges")||(this.#p(e)?this.board.notes.complain(this.#p(e)):gs(this.board,e.sender,e.receiver))}#m(e=""){let{board:t}=this,[n,o]=[this.#d(),this.#e];if(!n||!o)return;let{receiver:r,sender:i}=n,[a,l]=[r,i].map(h=>ee(t.drawing,h)),c=Ot(this.plot,{x:o.left+(l+.5)*o.cell,y:o.top+(a+.5)*o.cell},{label:yt(t.drawing,"scores",r,i),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:h=>ws(t,"scores",r,i,h),onTab:h=>{let{nodes:p}=t.drawing,u=(a*p.length+l+h+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});c.addEventListener("paste",h=>{let p=vt(h);p!==null&&(h.preventDefault(),c.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),bt(t,"scores",r,p))})}#g(){this.#c()?this.#m():this.index===0&&this.#u()}#f(e){if(!this.#e)return null;let[t,n]=mt(this.#e,se(e,this.plot)).map(o=>this.#n?.ids[o]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#w(e){let{board:t}=this,n=this.#n?.ids??[],o=(i,a)=>n[Math.max(0,Math.min(n.indexOf(i??-1)+a,n.length-1))],r={receiver:o(t.scene.selected,e.y),sender:o(t.scene.view.sender,e.x)};t.pointed=null,t.select(r.receiver,r.sender),t.notes.say(this.#i(r))}#x(){let{board:e,plot:t}=this,n=O(this.element,".paste-target");t.addEventListener("pointermove",o=>{o.pointerType==="mouse"&&e.point(this.#f(o))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",o=>{let r=this.#f(o);r&&e.select(r.receiver,r.sender)}),t.addEventListener("dblclick",o=>{this.#f(o)&&this.#c()&&this.#m()}),t.addEventListener("keydown",o=>{let r=wt[o.key];if((o.ctrlKey||o.metaKey)&&o.key.toLowerCase()==="v"&&this.#h()&&n.focus({preventScroll:!0}),!(!this.#e||o.ctrlKey||o.metaKey||o.altKey)){if(r)this.#w(r);else if(o.key==="Enter"||o.key===" ")this.#g();else if(/^[\d.,+−-]$/.test(o.key)&&this.#c())this.#m(o.key);else return;o.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",o=>{o.preventDefault(),t.focus({preventScroll:!0});let[r,i]=[vt(o),o.clipboardData?.getData("text").trim()];r===null&&i&&this.#c()?this.#m(i):i&&bt(e,"scores",e.scene.selected,r??i)})}};var un=()=>d("p.sentence",{"aria-live":"polite"});function mn(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),k(s,e)}var Ms=class{constructor(e,t){this.board=e,this.element=t,k(t,un())}draw(){let{display:e,page:t}=this.board;mn(this.element.firstChild,e.current?t.conclusion:null)}};var Za=16,zr=16,Qa=10,ce=(s,...e)=>d(`span.${s}`,{role:"cell"},e),ae=(s,...e)=>d(`span.${s}`,{role:"columnheader"},e),St=(s,e,t)=>d("div.line",{role:"row",...s},d("div.given",{},e),t.map(({side:n,content:o})=>d(`div.side.side-${n}`,{},o)));function Tr(s){let{board:e,numbers:t,receiver:n,i:o,workings:r,sides:i,steps:a,fields:l}=s,c=[d("b",{},U(t.names[o],14))," reads"],h=t.ids.length,p=s.everySender||h<=zr?h:Qa,u=l&&t.source==="vectors",f=m=>i.map(g=>({side:g,content:m(g)}));return d("div.table",{role:"table","aria-label":`Node ${t.names[o]}, step by step`},d("div.head",{role:"rowgroup"},St({class:"titles"},[ae("title",/^\d+$/.test(t.names[o])&&"Node ",c),u&&ae("query",d("span.caption",{},"query"),fn(e,"queries",n)),!l&&t.typed&&ae("score","score")],f(m=>ae("title",e.display.headings[m].title))),(a||l||!t.typed)&&St({class:"columns"},[ae("name","sender"),u&&ae("values","key"),l&&[ae("score","score"),ae("values","value")]],f(m=>[!t.typed&&ae("score","score"),a&&[ae("masked","after mask"),ae("exp",r[m].shift?"exp(s \u2212 max)":"exp")],ae("weight","weight",a&&d("span.wordy",{}," = exp \xF7 sum"))]))),d("div.body",{role:"rowgroup"},el(s).slice(0,p).map(m=>tl(s,m)),p<h&&d("div.rest",{role:"row"},ce("name",S("all",`Show the other ${h-p} senders`)))),d("div.foot",{role:"rowgroup"},a&&St({class:"sums"},ce("name","sum"),f(m=>[!t.typed&&ce("score"),ce("masked"),ce("exp",r[m].sum===0?"0":R(r[m].sum)),ce("weight",d("b",{},_(r[m].total)))])),St({class:"result"},ce("name","output"),f(m=>ce("terms",a?sl(s,m):d("b",{},Pe(r[m].output,g=>R(g,s.decimals))))))))}function el({numbers:s,i:e}){let t=s.ids.map((o,r)=>r),n=s.sides[0].mask.subarray(e*t.length);return t.length<=zr?t:t.sort((o,r)=>n[r]-n[o])}function tl(s,e){let{board:t,numbers:n,receiver:o,i:r,workings:i,sides:a,steps:l,fields:c,decimals:h}=s,[p,u]=[n.ids[e],r*n.ids.length+e],{view:f}=t.display.scene,m=w=>(n.typed&&(l||n.source==="typed")?_:R)(i[w].scores[e],h);function g(w){let[{mask:y,weights:b},{exps:v}]=[n.sides[w],i[w]],M=!y[u],$=z=>({role:"cell",class:j({blocked:M}),"data-heading":z}),E={title:"Show how this score arises","aria-pressed":String(f.score_open&&f.sender===p)},A=M&&!(b[u]>0)?l?"0":"masked":R(b[u],h);return[!n.typed&&d("span.score",{role:"cell","data-heading":"score"},t.display.results.explains&&n.revealed[r]>=q.scores?S("explain",m(w),E):m(w)),l&&[d("span.masked",$("after mask"),M?"\u2212\u221E":n.revealed[r]>=q.mask?m(w):"?"),d("span.exp",$(i[w].shift?"exp(s \u2212 max)":"exp"),M&&v?"0":R(v&&v[e]))],d("span.weight",$("weight"),d("b",{},A),d("i",{style:`--share: ${(100*b[u]||0).toFixed(1)}%`}))]}let x=c&&n.source==="typed";return St({"data-sender":p},[d("span.name",{role:"rowheader",title:n.names[e]},U(n.names[e],14)),c&&!x&&ce("values.keys",fn(t,"keys",p)),n.typed&&ce("score",x?Lr(t,"scores",o,p,i[0].scores[e]):m(0)),c&&ce("values",fn(t,"values",p))],a.map(w=>({side:w,content:g(w)})))}var Lr=(s,e,t,n,o)=>d("input",{value:Hn(o),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":yt(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function fn(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][ee(n,t)].map((o,r)=>Lr(s,e,t,r,o))}function sl({numbers:s,i:e,workings:t},n){let{mask:o,weights:r,values:i}=s.sides[n];if(!t[n].output)return s.revealed[e]<q.scores?"?":nl(s,i);let a=e*s.ids.length,l=i.map((u,f)=>f).filter(u=>o[a+u]),c=Math.max(1,Math.floor(Za/i[0].length)),h=l.length<=c?l:l.toSorted((u,f)=>r[a+f]-r[a+u]).slice(0,Math.ceil(c/2.7)),p=h.map(u=>`${R(r[a+u])}\xB7${Pe(i[u],_)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,f)=>[d("span",{},f?`+ ${u}`:u)," "]):"no terms ",d("b",{},`= ${Pe(t[n].output)}`)]}var nl=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${Pe(t,_)}`).join(" + ")} = ?`;function Pr({board:s,numbers:e,i:t,workings:n,steps:o}){let r=n.flatMap(({shift:p},u)=>p?[`${_(p)} in the ${s.display.headings[u].title}`]:[]),{results:i,confirmed:a,scene:l,example:c}=s.display,h=i.localGap?i.localGap.toExponential(0).replace("-","\u2212"):"0";return[o&&r.length>0&&d("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${r.join(", ")}) comes off first. That changes no weight. `),l.view.arithmetic&&s.page.panels===null&&i.localGap!==null&&!l.quiz.on&&d("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",d("b",{},a?h:"\u2026"),". "),d("span",{},o&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&i.explains&&e.revealed[t]>=q.scores&&"Pick a score to see how it arises. ",!s.player&&c?.credit)]}function _r({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:o}){let[r,i]=[t,n].map(a=>H(s,a));return[d("header",{},d("h3",{},`How receiver ${r} scores sender ${i}`),S("close","Close")),o.map((a,l)=>d("dl",{},d("dt.title",{},o.length>1?e[l].title:"Both sides"),d("dd.formula",{},Q(e[l].rule)),a.map(([c,h])=>[d("dt",{},Q(c)),d("dd",{},h)])))]}var Ss=class{#e=null;#s=!1;#t=Y();constructor(e,t){this.board=e,this.element=t,k(t,un(),d("div.scroller"),d("div.origin"),d("footer",{},d("p.footnotes"),d("div.fold"))),this.scroller=O(t,".scroller"),this.#a()}draw(){let{board:e,element:t}=this,{numbers:n,origin:o,confirmed:r,results:i}=e.display,{selected:a,view:l}=e.scene,c=n?.ids.indexOf(a??-1)??-1,{sides:h,panels:p}=e.display,u=e.page.panels===null&&p.includes("heatmaps")&&this.board.root.dataset.room!=="narrow",f=!e.presenting&&(u||e.quizzing),m=l.arithmetic||f||e.quizzing&&e.display.isHidden(a??-1),g={sides:h,steps:m,everySender:this.#s,fields:m&&!!n?.typed,decimals:m||l.picture==="matrix"?4:2},x=n&&a!==null&&c>=0?{board:e,numbers:n,receiver:a,i:c,workings:zo(n,c),...g}:null,w=[n,a,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0],i.explains];this.#t(w,()=>this.#n(x)),t.classList.toggle("folded",!m),k(O(t,".fold"),x&&!f&&e.mode!=="step"&&S("fold",`${m?"Hide":"Show"} the arithmetic`)),this.#o(),k(O(t,".footnotes"),x&&Pr(x));let y=O(t,".origin"),b=!y.firstChild;y.classList.toggle("outdated",l.score_open&&!o),(o||!l.score_open||r&&!i.origin)&&k(y,o&&_r(e,o)),b&&y.firstChild&&y.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board,t=e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`),n=this.scroller.querySelector(".lit");t!==n&&(n?.classList.remove("lit"),t?.classList.add("lit"))}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:o,names:r}=e.numbers,{values:i,scoring:a}=o[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;t.setProperty("--channels",String(Math.min(i[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...r.map(c=>c.length)))))}k(this.scroller,e&&Tr(e))}}#o(){let{display:e,scene:t,connection:n}=this.board,o=O(this.element,".sentence"),r=t.selected===null?"Add a node, or open an example, to see its attention step by step.":n&&e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);o.hidden=!r&&!n||e.sides.length<2||e.panels.includes("conclusion"),mn(o,o.hidden?null:r)}#r(e){let t=te(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#a(){let{board:e,element:t}=this,n=i=>te(i,"input"),o=i=>i.dataset.matrix;function r(i){let a=n(i);!a||a.value===a.defaultValue||(ws(e,o(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#r(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let[a,l]=[this.#r(i),te(i,"[data-action]")?.dataset.action],{view:c}=e.scene,h=c.score_open&&c.sender===a?.sender;this.#s||=l==="all",l==="all"?this.draw():l==="fold"?e.change(V(e.scene,"view.arithmetic",!c.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!h:c.score_open)}),t.addEventListener("mousedown",i=>{let a=n(i);!a||a.matches(":focus")||(i.preventDefault(),a.focus())}),t.addEventListener("focusin",i=>n(i)?.select()),t.addEventListener("focusout",r),t.addEventListener("keydown",i=>{let a=n(i);a&&i.key==="Escape"&&(a.value=a.defaultValue),i.key==="Enter"&&r(i)}),t.addEventListener("paste",i=>{let[a,l]=[n(i),vt(i)];!a||l===null||(i.preventDefault(),bt(e,o(a),Number(a.dataset.id),l))})}};var qr="http://www.w3.org/2000/svg",Rr="Arial, sans-serif",ol="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",rl=["fill-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],il=["d","x","y","width","height","rx","cx","cy","r"],al=2500;function Cr(s,e){let t=s.map(c=>c.getBoundingClientRect()),[n,o]=[Math.min(...t.map(c=>c.left))-6,Math.min(...t.map(c=>c.top))-6],r=Math.ceil(Math.max(...t.map(c=>c.right))+6-n),i=Math.ceil(Math.max(...t.map(c=>c.bottom))+6-o),a=document.createElementNS(qr,"svg");Wr(a,{width:r,height:i,viewBox:`0 0 ${r} ${i}`,"font-family":Rr}),X(a,"rect",{width:r,height:i,fill:xe(e)});let l=X(a,"g",{transform:`translate(${-n} ${-o})`});return s.forEach((c,h)=>Ir(c,l,t[h])),new XMLSerializer().serializeToString(a)}function Ir(s,e,t){let[n,o]=[getComputedStyle(s),s.getBoundingClientRect()],r=s instanceof HTMLElement&&(o.top>=t.bottom-2||o.bottom<=t.top);if(!(s.matches(ol)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||r)){if(Number(n.opacity)<1&&(e=X(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return ll(s,n,e);if(s instanceof HTMLCanvasElement)return pl(s,o,e);if(s.matches(".hatching"))return ul(o,xe(n.color),e);if(s instanceof HTMLInputElement)return cl(s,n,o,e);if(s instanceof HTMLElement&&dl(n,o,e),s.matches(".plane")){let a=`clip-${Math.round(o.left)}-${Math.round(o.top)}`;X(X(e,"clipPath",{id:a}),"rect",$s(o)),e=X(e,"g",{"clip-path":`url(#${a})`})}for(let a of s.childNodes)a instanceof Element?Ir(a,e,n.overflowY==="auto"?o:t):a instanceof Text&&hl(a,n,o,e)}}function ll(s,e,t){let{a:n,b:o,c:r,d:i,e:a,f:l}=s.getScreenCTM()??new DOMMatrix,c={...Object.fromEntries(il.map(w=>[w,s.getAttribute(w)])),...Object.fromEntries(rl.map(w=>[w,e.getPropertyValue(w).replaceAll("px","")])),transform:`matrix(${[n,o,r,i,a,l].map(w=>Number(w.toFixed(3)))})`,fill:xe(e.fill),stroke:xe(e.stroke),"stroke-opacity":(Number(e.strokeOpacity)*Fr(e.stroke)[3]/255).toFixed(2)};if(s.localName!=="text")return void X(t,s.localName,c);let h=s.textContent??"",[p,u]=["x","y"].map(w=>Number(s.getAttribute(w))),f=s.getComputedTextLength(),m=p-f*({middle:.5,end:1}[e.textAnchor]??0),g=jr(h,e,{x:m,y:u},f),x={...c,...g,transform:`${c.transform} ${g.transform}`};c.stroke!=="none"&&X(t,"text",{...x,fill:"none"},h),X(t,"text",{...x,stroke:"none"},h)}function cl(s,e,t,n){let o=s.dataset.matrix?_(Number(s.defaultValue)):s.value,r=Math.min(Hr(e.fontFamily,o,e),t.width-8);Dr(o,new DOMRect(t.right-5-r,t.top,r,t.height),e,n)}function dl(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],o=xe(s.backgroundColor);if(n.length===2){let i=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,a=X(t,"linearGradient",{id:i});n.forEach(([,l],c)=>X(a,"stop",{offset:`${n[0][2]??100*c}%`,"stop-color":xe(l)})),o=`url(#${i})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let i=s.borderTopStyle==="solid"?null:"3 2",a={stroke:xe(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":i};X(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...a})}let r=parseFloat(s.borderRightWidth)?xe(s.borderRightColor):"none";(o!=="none"||r!=="none")&&X(t,"rect",{...$s(e),rx:parseFloat(s.borderRadius),fill:o,stroke:r})}function hl(s,e,t,n){let o=document.createRange(),r=[];for(let{0:i,index:a}of s.data.matchAll(/\S+/g)){o.setStart(s,a),o.setEnd(s,a+i.length);let[{top:l,right:c},h]=[o.getBoundingClientRect(),r.at(-1)];if(e.textOverflow==="ellipsis"&&h&&c>t.right+1)break;h&&Math.abs(h.top-l)<3?h.end=a+i.length:r.push({start:a,end:a+i.length,top:l})}for(let{start:i,end:a}of r)o.setStart(s,i),o.setEnd(s,a),Dr(s.data.slice(i,a),o.getBoundingClientRect(),e,n)}function Dr(s,e,t,n){let o=jr(s,t,{x:e.left,y:e.top+e.height/2},e.width);X(n,"text",{...o,fill:xe(t.color)},s)}function pl(s,e,t){let{width:n,height:o}=s;if(n*o>al){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*o});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void X(t,"image",{...$s(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let r=s.getContext("2d")?.getImageData(0,0,n,o).data??[],[i,a]=[e.width/n,e.height/o];for(let l=0;l<n*o;l++){let c=new DOMRect(e.left+l%n*i,e.top+Math.floor(l/n)*a,i+.2,a+.2);r[4*l+3]&&X(t,"rect",{...$s(c),fill:`rgb(${r.slice(4*l,4*l+3)})`})}}function ul({left:s,top:e,width:t,height:n},o,r){let i="";for(let a=4;a<t+n;a+=8){let[l,c]=[Math.min(a,t),Math.min(a,n)];i+=`M${s+l} ${e+a-l}L${s+a-c} ${e+c}`}X(r,"path",{d:i,stroke:o,"stroke-opacity":.16,"stroke-width":1.3})}var Oe=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Fr(s){return!Oe||s==="none"?[0,0,0,0]:(Oe.clearRect(0,0,1,1),Oe.fillStyle=s,Oe.fillRect(0,0,1,1),[...Oe.getImageData(0,0,1,1).data])}function xe(s){let[e,t,n,o]=Fr(s);return o?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}function jr(s,e,{x:t,y:n},o){let[r,i]=[parseFloat(e.fontSize),Hr(Rr,s,e)],a=o&&i?o/i:1;return{x:0,y:(n+.35*r).toFixed(1),transform:`matrix(${a.toFixed(3)},0,0,1,${t.toFixed(1)},0)`,"font-size":r,"font-weight":e.fontWeight,"font-style":e.fontStyle,...s.length>2&&i>0&&{textLength:i.toFixed(1),lengthAdjust:"spacingAndGlyphs"}}}function Hr(s,e,{fontStyle:t,fontWeight:n,fontSize:o}){return Oe?(Oe.font=`${t} ${n} 100px ${s}`,Oe.measureText(e).width*parseFloat(o)/100):0}var $s=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([o,r])=>[o,r.toFixed(1)]));function Wr(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function X(s,e,t,n=null){let o=s.appendChild(document.createElementNS(qr,e));return Wr(o,t),o.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),o}var ml={graph:["graph editor","Graph",(s,e)=>new kt(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new kt(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new xt(s,e,cr)],values:["geometry mixed","What is mixed",(s,e)=>new xt(s,e,mr)],heatmap0:["heatmap side-0","GAT",(s,e)=>new Mt(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new Mt(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new Ss(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new Ms(s,e)]},Es=["worked","conclusion"],As=class{onShow=[];#e=new Map;enlarged=null;#s="";constructor(e){this.board=e}arrange(){let{display:e,page:t,root:n}=this.board,o=e.panels.flatMap(m=>m==="heatmaps"?e.sides.map(g=>`heatmap${g}`):m);o.includes(this.enlarged??"")||(this.enlarged=null);let r=m=>t.figures[m]?.parts.some(({kind:g})=>g==="flow"),a=o.filter(m=>!(this.board.presenting&&r(m))).filter(m=>!this.enlarged||m===this.enlarged||Es.includes(m)),l=m=>this.enlarged?1:t.spans[m]??1,c=a.reduce((m,g)=>m+(Es.includes(g)?0:l(g)),0),h=!this.enlarged&&t.columns||c||1,p=JSON.stringify([a,t.spans]);if(p!==this.#s){this.#s=p,this.onShow=a.map(g=>this.#n(g));for(let g of this.#e.values())this.onShow.includes(g)||g.element.remove();let m=O(n,".panels");this.onShow.forEach(({element:g},x)=>{g.dataset.span=String(l(a[x])),g.style.setProperty("--span",g.dataset.span),g.querySelector(".enlarge")?.setAttribute("aria-pressed",String(a[x]===this.enlarged)),m.children[x]!==g&&m.insertBefore(g,m.children[x]??null)})}let u=[],f=0;for(let m of a){let[g,x]=[Es.includes(m),l(m)];(g||x>f)&&([f]=[g?0:h,u.push(g?"auto":"minmax(0, 1fr)")]),f-=x}return{across:h,down:u.filter(m=>m!=="auto").length||1,rows:u.join(" ")}}dismiss(){let e=this.enlarged!==null;return e&&this.#t(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",Cr([...e.querySelectorAll("div.givens"),...this.onShow.map(({element:t})=>t)],getComputedStyle(e).outlineColor)}#t(e){this.enlarged=e,this.board.draw()}#n(e){let t=this.#e.get(e);if(t)return t;let[n,o,r]=ml[e]??["figure","",(l,c)=>new cs(l,c,e)],i=document.createElement("div");k(i,d("section.panel",{class:n,"aria-label":o,"data-name":e}));let a=r(this.board,O(i,"section"));if(this.board.fit.watch(a.element.querySelectorAll(".stage, .parts")),!Es.includes(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge",type:"button"},c=a.element.appendChild(Object.assign(document.createElement("button"),l));c.onclick=()=>this.#t(this.enlarged?null:e)}return this.#e.set(e,a),a}};var Os=class{#e=null;constructor(e,t){this.board=e,this.element=t,Z(t,{stages:()=>e.change(V(e.scene,"quiz.by_row",!1)),rows:()=>e.change(V(e.scene,"quiz.by_row",!0)),back:()=>e.change(We(e.scene)),next:()=>e.change(He(e.scene)),hide:()=>e.change(Le(e.scene)),row:()=>e.change(Bs(e.scene)),scores:()=>e.change(V(e.scene,"quiz.given","scores")),inputs:()=>e.change(V(e.scene,"quiz.given","inputs")),graph:()=>e.ask("check"),homework:()=>e.ask("dialog","homework")}),t.addEventListener("submit",n=>{n.preventDefault();let o=["select","input"].map(r=>O(t,r));e.ask("check",o.map(r=>r.value).join(`
`))})}judge(e,t){this.#e=t&&{...e,about:t}}get showsGivens(){let{quizzing:e,scene:t}=this.board;return e&&t.quiz.given==="inputs"&&t.settings.mode==="random"}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return k(this.element);let o=d("p.verdict",{role:"status"},this.#s(n));if(ue(t))return k(this.element,e.connection&&S("graph","Check my graph",{class:"primary"}),t.revealed_stages?S("hide","Hide the answer"):S("next","Reveal"),o);let{mode:r,gat_rule:i}=e.scene.settings,a=r==="vectors"?"q and k":i==="gat"?"h, W and a":"h and W",l=t.given==="inputs",c=U(H(e.drawing,n),12);k(this.element,!t.variant&&d("div.choice",{role:"group","aria-label":"Reveal by"},d("span.caption",{},"Reveal by"),S("stages","Stage",{"aria-pressed":String(!t.by_row)}),S("rows","Row",{"aria-pressed":String(t.by_row)})),r!=="typed"&&!t.variant&&d("div.choice",{role:"group","aria-label":"Start from"},d("span.caption",{},"Start from"),S("scores","the scores",{"aria-pressed":String(!l)}),S("inputs",a,{"aria-pressed":String(l)})),S("back","Back"),S("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),S("hide","Hide all"),e.connection&&[d("form",{},d("select",{"aria-label":"What you worked out"},e.display.results.questions.map(h=>d("option",{},h))),d("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${c}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),d("button",{},"Check")),!t.variant&&S("homework","Homework\u2026"),o],this.showsGivens&&fl(e.display))}#s(e){let[t,{scene:n,display:o}]=[this.#e,this.board];if(t?.about.selected!==e||!ze(t.about,n))return null;let r=t.kind==="right";return[d("b",{},r?"Right.":"Not yet."),` ${t.text} `,r&&!ue(n.quiz)&&o.isHidden(e)&&S("row","Reveal this row")]}},fl=({results:s,confirmed:e})=>d("div.givens",{class:e?"":"outdated"},s.givens.map(({name:t,labels:n,rows:o})=>d("div",{},d("span.formula",{},Q(`${t} =`)),t==="slope"?o[0][0]:d("table",{"aria-label":t},n.length>0&&d("thead",{},d("tr",{},n.map(r=>d("th",{},U(r,10))))),d("tbody",{},o.map(r=>d("tr",{},r.map(i=>d("td",{},i)))))))));function Br({quiz:s,drawing:e}){let t=s.variant?`Variant ${s.variant}`:"Quiz",n=e.nodes.filter(({id:a})=>s.asked.includes(a)),r=n.length>0&&n.length<e.nodes.length?` in the row${n.length>1?"s":""} of ${n.map(({name:a})=>U(a,12)).join(", ")}`:"",i=ue(s)?"Draw the graph that gives this heatmap.":`Work out each \u201C?\u201D${r}.`;return[t,`${i} This is practice, not an exam: anyone can reveal the answers.`]}var gl={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",geometry:"A node scores each sender, and its output is a mix of their values."},pe=(s,e)=>[d("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`];function Gr(s){let{example:e,scene:t}=s.display,{parameters:n,nodes:o}=t.drawing;if(s.page.note&&!t.quiz.on)return pe(...s.page.note);if(t.quiz.on)return pe(...Br(t));if(e)return pe(e.title,e.note);if(wl(s.display.numbers))return pe("The GAT is now the Transformer","Both have the same graph, so every row agrees.");let r=Object.keys(n).map(a=>a.split(".")[1]),i=new Set([...o.flatMap(a=>a.features?.length?"h":[]),...r]);return t.settings.mode==="random"&&i.size?[pe("Typed weights","You typed "),Q([...i].join(", ")),". Whatever you did not type is drawn from the seed."]:pe("Your graph",gl[t.view.picture])}function wl(s){if(!s?.shared||s.ids.length<2)return!1;let[e,t]=s.sides;return e.mask.every((n,o)=>n===t.mask[o])}var xl=3e4,yl=3,Ur=(s,e)=>new le(s,{name:e===null?"gatviz.scene.2":`gatviz.scratch.2.${e}`,area:"tab",empty:null,read:t=>JSON.parse(t),older:t=>e===null?bl(JSON.parse(t("gatviz.scene.1")??"")):null}),rt=(s,e,t)=>new le(s,{name:`gatviz.last.2${e===null?"":`.${e}`}${t}`,area:"lasting",empty:[],read:n=>[JSON.parse(n)].flat()}),vl=(s,{nodes:e})=>!s.example&&s.nodes.length>0&&e.length>1&&String(s.nodes.map(({name:t})=>t))!==String(e.map(({name:t})=>t))&&!s.nodes.some(t=>e.some(n=>L(t,n))),Vr=new WeakMap;function Kr(s,e,t,n=!0){let{scene:o,past:r,link:i}=t,a=Vr.get(t);if(a===o)return!0;let l=xl,c=r.findLastIndex(({drawing:p})=>(l-=700+p.nodes.length**2)<0);if(!Ur(s,e).replace({scene:o,link:i,past:r.slice(c+1)}))return!1;let h=a&&!L([a.drawing,a.settings],[o.drawing,o.settings]);return n&&h&&(vl(a.drawing,o.drawing)&&!rt(s,e,".replaced").replace([a])||!rt(s,e,"").replace([o]))?!1:(Vr.set(t,o),!0)}function wn(s,e,t){let n=Ur(s,e).value,[o]=gn([n?.scene],t);return n&&o?new Ge(o,gn([n.past].flat(),t),s.reloaded?n.link:null):null}function Yr(s,e,t,n){let o=rt(s,e,".replaced"),r=n?[...rt(s,e,"").value,...o.value]:[];return n&&o.value.length&&o.replace([]),gn([...r,...rt(s,e,".offers").value],t).filter((i,a,l)=>!l.slice(0,a).some(({drawing:c})=>L(c,i.drawing))).slice(0,yl)}var Jr=(s,e,t)=>rt(s,e,".offers").replace(t),gn=(s,e)=>s.flatMap(t=>{try{return kl(t,e)}catch{return[]}});function bl({present:s,past:e,link:t}){let n=s.settings,[o,...r]=[s,...e.toReversed()].map(i=>{n={...n,...i.settings};let{head:a,stage:l,quiz:c,revealed_stages:h,revealed_rows:p,...u}=n;return{...i,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:c,revealed_stages:h,revealed_rows:p}}))}});return{scene:o,past:r.toReversed(),link:t??null}}function kl(s,e){let{nodes:t,edges:n,scores:o,values:r}=s.drawing,i=new Set(t.map(m=>m.id)),a=(m,g)=>m.length===t.length&&m.every(x=>x.length===g&&x.every(Number.isFinite)),l=t.every(({name:m,x:g,y:x})=>typeof m=="string"&&Number.isFinite(g+x))&&n.every(([m,g])=>i.has(m)&&i.has(g))&&a(o,t.length)&&a(r,r[0]?.length),h=["drawing","settings","view","quiz"].map(m=>[m,{...e[m],...s[m]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),f=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!f||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var Ns=class{#e=[];constructor(e,t){this.board=e,this.element=t,Z(t,{accept:()=>this.#t(!0),decline:()=>this.#t(!1)})}load(){let{host:e,scratch:t,constants:n,sync:o}=this.board;e.storage&&this.#s(Yr(e.storage,t,n.blank,!o.restored))}draw(){let e=this.#e.at(0)?.drawing.nodes.length;k(this.element,e!==void 0&&[`Your earlier drawing, of ${e} node${e===1?"":"s"}, is still here.`,S("accept","Bring it back",{class:"primary"}),S("decline","No thanks")])}#s(e){let{drawing:t,host:n,scratch:o}=this.board;this.#e=e.filter(({drawing:r})=>r.nodes.length&&!L(r,t)),n.storage&&Jr(n.storage,o,this.#e)}#t(e){let{board:t}=this,[n,...o]=this.#e,r=e&&n||t.scene;this.#s(o),t.fit.due=!0,t.change(r)}};var Ml={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz or a lecture: go on, go back"],["Esc","cancel, or stop presenting"]]},Xr=()=>d("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(Ml).map(([s,e])=>[d("h3",{},s),d("dl",{},e.map(([t,n])=>[d("dt",{},t),d("dd",{},n)]))]));var Sl=1e4,zs=class{#e=!1;#s=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,k(n,d("p.offer",{role:"status"}),d("p.warning",{role:"alert"}),d("p.problem",{role:"alert"}),d("p.spoken",{"aria-live":"polite"})),this.offers=new Ns(e,O(n,".offer")),Z(t,{present:()=>e.setMode(e.presenting?"explore":"present")}),O(n,".problem").addEventListener("click",()=>this.complain(""));let o=r=>r.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",o,{signal:e.signal})}complain(e){k(O(this.messages,".problem"),e),clearTimeout(this.#s),e&&(this.#s=setTimeout(()=>this.complain(""),Sl))}say(e){k(O(this.messages,".spoken"),e)}dismiss(){let e=this.#e;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;k(this.bar,!this.board.player&&(e.source||e.note)&&[d("p.note",{role:"status"},Gr(this.board)),S("present",t?"Stop presenting":"Present"),this.#e&&Xr()]),k(O(this.messages,".warning"),this.#t()),this.offers.draw()}showKeys(e){this.#e=e,this.draw()}#t(){let{connection:e,saved:t,player:n,display:o}=this.board,r="This browser\u2019s storage is full or blocked, so a reload would lose your work.",i=t?"Your work is kept in this tab, and will be sent.":r,a=h=>h==="conclusion"||h in o.page.figures,l=!o.current&&o.panels.some(a),c=!n||o.waiting||l||this.board.sync.undoable;return c&&e&&!e.server.online?pe("No connection",i):c&&e?.stalled?pe("The server is not answering",i):!t&&pe("Not saved",n?r:`${r} Share can save it as a file.`)}};var Ts=(s,e,t)=>L(s,e)?t:e,$l=(s,e,t)=>Ts(s,t,e);function De(s,e,t,n=Ts){let r=Object.keys({...e,...t}).map(i=>[i,n(s[i],e[i],t[i])]);return Object.fromEntries(r.filter(([,i])=>i!==void 0))}var Zr=s=>s.nodes.map(({id:e,name:t})=>[e,t]),Qr=(s,e)=>!L(Zr(s),Zr(e))||e.example!==""&&e.example!==s.example;function xn(s,e,t){let n=Qr(s.drawing,t.drawing)?$l:Ts;return{...De(s,e,t,n),drawing:yn(s.drawing,e.drawing,t.drawing)??t.drawing,settings:De(s.settings,e.settings,t.settings,n),view:De(s.view,e.view,t.view,n),quiz:De(s.quiz,e.quiz,t.quiz,n),controls:De(s.controls,e.controls,t.controls,n)}}function yn(s,e,t){if(L(s,t))return e;if(L(s,e))return t;if(Qr(s,t))return null;let n=e.nodes.map(({id:h})=>s.nodes.findIndex(p=>p.id===h));function o(h){let[p,u,f]=[s[h],e[h],t[h]];if(L(p,f))return u;if(L(p,u)&&L(n,[...s.nodes.keys()]))return f;if(!p.length||!f.length||h!=="scores"&&u.length&&u[0].length!==p[0].length)return null;let m=h==="scores"?n:[...f[0].keys()];return n.map((g,x)=>m.map((w,y)=>g<0||w<0?u[x][y]??0:Ts(p[g][w],u[x][y],f[g][w])))}let[r,i,a,l]=[o("scores"),o("values"),o("queries"),o("keys")],c=El(s,e,t);return!r||!i||!a||!l||!c?null:{...De(s,e,t),scores:r,values:i,queries:a,keys:l,edges:c,nodes:e.nodes.map((h,p)=>n[p]<0?h:De(s.nodes[n[p]],h,t.nodes[n[p]]))}}function El(s,e,t){if(L(s.edges,t.edges)&&s.directed===t.directed)return e.edges;if(e.directed!==s.directed||t.directed!==s.directed)return null;let n=l=>String(s.directed?l:l.toSorted()),[o,r,i]=[s,e,t].map(({edges:l})=>new Set(l.map(n))),a=new Set(e.nodes.map(({id:l})=>l));return[...t.edges.filter(l=>r.has(n(l))||!o.has(n(l))),...e.edges.filter(l=>!o.has(n(l))&&!i.has(n(l)))].filter(l=>l.every(c=>a.has(c)))}var Al=["check","dialog"],Ls=class{base=null;inFlight=null;needed=!0;#e=0;#s=0;#t=[];#n=!1;#o="";#r=0;#a=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request,n=(e?.opening??this.#s)!==this.#e;return this.#n||this.#t.length>t||this.needed&&(n||!L(e?.scene??this.base,this.store.scene))}get settled(){return!this.inFlight&&!this.behind}get outdated(){return this.#s!==this.#e}open(e){this.store.reset(e),[this.#t,this.restored]=[[],!0],this.#e++}ask(e){this.#t.push({request:e,...this.#l,undone:!1})}get#l(){return{scene:this.store.scene,step:this.store.past.at(-1)}}get undoable(){return this.#t.findLast(({request:e,step:t,undone:n})=>!n&&!Al.includes(e.name)&&t===this.store.past.at(-1))}restore(e){let t=e==="past"&&this.undoable;t?t.request===this.inFlight?.message.request?t.undone=!0:this.#t=this.#t.filter(n=>n!==t):this.store.restore(e)}probe(){this.#n||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;this.#t=this.#t.filter(({undone:r})=>!r);let{scene:t,request:n=null}=this.#t[0]??this.#l,o={session:this.#o,epoch:this.#r,revision:this.#a+1,changes:Tt(this.base,t),request:n,...e};return this.#n=!1,this.inFlight={message:o,scene:t,opening:this.#e},o}receive(e){let[t,n,o]=[this.inFlight,e.session!==this.#o,e.epoch>this.#r],r=e.link!==null&&e.link===this.store.link;if([this.#o,this.#r]=[e.session,e.epoch],this.#a=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#c(e,r),reply:null};let i=t!==null&&e.acknowledged>=t.message.revision;if((i||o)&&(this.inFlight=null),i&&([this.base,this.#s]=[t.scene,t.opening]),this.outdated)return o&&(this.base=e.scene),{replaced:!1,reply:null};let a=i&&t.message.request?this.#t.shift():void 0;return o&&a&&e.scene&&e.history!=="cleared"?{replaced:this.#i(a,e.scene,e),reply:e.reply}:(o&&this.#h(e),{replaced:o,reply:i&&!a?.undone?e.reply:null})}#i(e,t,{history:n}){let{store:o}=this,r=a=>xn(e.scene,a,t);if(this.base=t,e.undone)return e.step===o.past.at(-1)&&(o.future=[r(o.scene)]),!1;if(!yn(e.scene.drawing,o.scene.drawing,t.drawing))return this.#t.unshift(e),this.#d(),!1;let i=this.#t.map(({step:a})=>o.past.length-1-o.past.findLastIndex(l=>l===a));return o.changeAfter(e.step,r,n==="new step"),this.#t.forEach((a,l)=>{a.scene=r(a.scene),a.step=o.past.at(-1-i[l])}),!0}#d(){for(let e of this.#t)Object.assign(e,this.#l)}#c(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#h(e),!n}#h({scene:e,history:t}){if(!e)return;let{store:n,base:o}=this,r=()=>o?xn(o,n.scene,e):e;t==="new step"?n.change(r()):t==="same step"?n.complete(r()):n.reset(e),this.base=e,this.#d()}};var ei=`/* What the panels have in common. */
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
`;var ti=`/* What is inside a deck's three parts: the words, the task and the steps. Sizes follow the type. */
@layer panels {
  .words,
  .task {
    --right: light-dark(#1b7a3d, #6fd394);
    --wrong: light-dark(#946200, #f0c04a);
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
  .task .options:not(.answered) label:is(:hover, :has(:checked)) {
    border-color: var(--accent);
  }
  .task .options:not(.answered) label:has(:checked) {
    background: var(--tint);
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
  .task :is(.picked, .score, .subject) {
    font-size: 0.9em;
    color: var(--muted);
  }

  .task .outcome {
    display: grid;
  }
  .task :is(.verdict, .held) {
    grid-area: 1 / 1;
    scroll-margin-block: 5em; /* clear of a bar at the screen's edge */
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
  .verdict.right {
    --tone: var(--right);
  }
  .verdict.wrong {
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
    gap: 3px;
  }
  .steps .numbers button {
    position: relative;
    flex: 0 1 2em;
    min-width: 24px;
    height: 2em;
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
    top: -0.35em;
    right: -0.1em;
    font-size: 0.85em;
    font-weight: 700;
    color: light-dark(#1b7a3d, #6fd394);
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
  [data-mode="present"] .words.alone {
    display: grid;
    place-content: center;
    gap: 0.6em;
    padding-inline: 10%;
    font-size: calc(1.5 * var(--type));
    text-align: center;
    text-wrap: balance;
  }
  [data-mode="present"] .words.alone h2 {
    font-size: 2em;
  }
  [data-mode="present"] .words.alone :is(ul, ol, pre) {
    width: fit-content;
    margin-inline: auto;
    text-align: left;
  }
}
`;var Ps=`/* Markdown and maths. Sizes follow the text around them. */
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
`;var si=`.parts {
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
`;var ni=`/* The Structure page: the replay of training, and the room that its other views need. */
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
`;var oi=`/* The flow diagrams. */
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
`;var ri=`.plane {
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
`;var ii=`.graph .buttons,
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
`;var ai=`.heatmap header p {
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
`;var li=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
`;var ci=`/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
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
`;var di=`.worked {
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
`;var hi=`/* Where the panels go: the pictures side by side, and the worked row under them. */
.board {
  --above: 366px; /* all of the first screen that is not the row of pictures */
  --row: clamp(300px, 100vh - var(--above) - var(--quiz-bar, 0px), 560px);
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 6px 8px;
}
.panels {
  display: contents;
}
.board > :empty {
  display: none;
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
`;var pi=`/* For the back row: the board fills the screen, and all that is not a picture, a number or a name goes. */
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
`;var ui=[ei,hi,li,ii,ai,di,ci,ri,si,ni,oi,Ps,ti].join(""),mi=pi;var it=class{pointed=null;mode="explore";player=null;unlocked=!1;saved=!0;font="";dragging=!1;constructor(e,t,n,o){let{status:r,constants:i}=n;this.host=t,this.signal=o,this.scratch=r.scratch,this.constants=i,this.palette=i.palettes.light,this.sync=t.open.get(r.scratch)??this.#a(n),this.store=this.sync.store,this.resumed=this.sync.restored,this.display=new Ut(n,this.store.scene),n.frames&&this.display.open(Pt(n.frames,{...n,scene:r.scene})),this.connection=t.server&&new At(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board",k(this.root,d("style",{},ui),d("style.presenting"),d("section.words"),d("div.top",{},d("div.toolbar"),d("div.quiz"),d("div.bar")),d("div.panels"),d("section.task"),d("nav.steps"),d("div.messages"));let a=l=>O(this.root,l);if(this.fit=new Kt(this.root,()=>this.draw()),this.lateness=new Yt(this.root,o),this.toolbar=new ke(this,a(".toolbar"),()=>[...this.page.controls,...this.#s]),this.quizBar=new Os(this,a(".quiz")),this.notes=new zs(this,a(".bar"),a(".messages")),this.panels=new As(this),n.deck){let l={words:a(".words"),task:a(".task"),steps:a(".steps")};this.mode="step",this.player=new Bt(this,l,n.deck)}this.#e&&r.link===null&&this.notes.offers.load(),Po(this),this.#n(),this.player?.start(),o.addEventListener("abort",()=>this.#l())}get presenting(){return this.mode==="present"}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return Ft(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&!this.display.staging?.edits&&(this.presenting||this.quizzing&&!ue(this.scene.quiz))}get quizzing(){return this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return qt({...this.scene,controls:this.display.scene.controls},e)}get#e(){return!this.player}get#s(){if(this.page.uses_drawing||this.mode!=="explore")return[];let e=(t,n,o)=>({kind:"action",label:t,run:()=>this.restore(o),attributes:{"aria-label":n,title:n,disabled:!this.store[o].length}});return[e("\u21B6","Undo","past"),e("\u21B7","Redo","future")]}get#t(){return[...[this.player??[],this.toolbar,this.quizBar,this.notes].flat(),...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{scene:t,link:n}=this.store,{replaced:o,reply:r}=this.sync.receive(e.status);if(o&&this.store.link!==n&&!this.player&&!e.page.uses_drawing){let{drawing:l,settings:c,selected:h,put_aside:p}=t;this.store.complete({...this.scene,drawing:l,settings:c,selected:h,put_aside:p})}let a=!e.frames&&!this.sync.outdated&&!(this.player&&!this.sync.base);a&&this.display.receive({...e,scene:this.sync.base}),o&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),a&&e.results.sourceKey!==this.display.holding&&this.sync.probe(),r?.kind==="problem"?this.notes.complain(r.text):r&&this.quizBar.judge(r,this.sync.base),e.deck&&e.deck.version!==this.player?.deck.version&&this.player?.receive(e.deck),this.refresh(),this.#r(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}open(e,t,n){this.sync.open(e),this.display.open(t),[this.pointed,this.unlocked,this.panels.enlarged,this.fit.due]=[null,!1,null,!0],this.notes.complain(""),this.stage(n)}stage(e){this.display.staging=e,this.#o()}change(e,t){this.store.change(e,t),this.#o()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let o={...this.scene,drawing:e};this.change(e.nodes.length?o:Le(o),n)}drag(e,t){this.dragging=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.dragging=!1,this.#o()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let o={...this.scene.view,sender:t,score_open:n};this.change({...this.scene,selected:e,view:o})}canRestore(e){return this.store[e].length>0||e==="past"&&!!this.sync.undoable}restore(e){if(this.page.uses_drawing&&!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.sync.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#o()}ask(e,t=""){if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#o()}get ownScene(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&wn(t,null,this.constants.blank)))?.scene}probe(){this.sync.probe(),this.#o()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#t)t.light?.()}}setMode(e){[this.mode,this.unlocked,this.panels.enlarged]=[e,!1,null],this.host.onPresent?.(this.presenting),this.draw()}dismiss(){return this.#t.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){this.#n(),this.#o()}#n(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,o=e?"dark":"light";if(n.colorScheme!==o){n.colorScheme=o,this.palette=this.constants.palettes[o];for(let[r,i]of Object.entries({...t,...this.palette}))n.setProperty(`--${r}`,i);_o(this.font=getComputedStyle(this.root).fontFamily)}}draw(){this.unlocked&&=this.lockable,this.display.follow(this.scene),this.dragging||this.player?.judge(),this.sync.needed=!this.display.answeredInAdvance,k(O(this.root,"style.presenting"),this.presenting&&mi),this.fit.arrange(this,this.panels.arrange());for(let t of this.#t)t.draw();let e=!this.connection||this.sync.settled?"settled":"sending";this.lateness.mark(this.display.waiting?"waiting":e,this.dragging)}#o(){let{storage:e}=this.host;e&&(this.saved=Kr(e,this.scratch,this.store,this.#e)),this.draw(),this.sync.behind&&Pn(()=>this.#r())}#r(){let e={holding:this.display.holding,deck:this.player?.deck.version??null};!this.signal.aborted&&!this.dragging&&this.connection?.flush(e)}#a({status:e,constants:{blank:t}}){let{storage:n,open:o}=this.host,r=n&&wn(n,e.scratch,t),i=new Ls(r??new Ge(e.scene??t),!!r);return o.set(e.scratch,i),i}#l(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),this.root.remove()}};function _s(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),o,r={update:i=>(o??=new it(n,e,i,t.signal)).receive(i),refresh:()=>o?.refresh(),probe:()=>o?.probe(),picture:()=>o?.panels.picture()??""};return e.listen(r,t.signal),()=>t.abort()}var Hl=`
.board[data-size="small"]:not([data-room="narrow"]) { --row: 330px !important }
.board[data-size="large"]:not([data-room="narrow"]) { --row: 47vw !important }`;function vn(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,o){t.addEventListener("change",n.refresh,{signal:o}),n.update(e)},open:new Map,theme:()=>qs(t.matches),keys:s}}function fi(s,e){let t=vn(s,e),n=window.frameElement;return{...t,listen(o,r){n&&Wl(n,s,o,r),t.listen(o,r)},theme(){let o=n&&getComputedStyle(n).color,r=o?qs(!fe(o)):t.theme();return document.documentElement.style.background=r.paper,r},keys:document,onPresent(o){o&&document.fullscreenEnabled?document.documentElement.requestFullscreen():document.fullscreenElement&&document.exitFullscreen()}}}var qs=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function Wl(s,e,t,n){let o=document.createElement("style");o.textContent=Hl,e.shadowRoot?.append(o),document.body.style.paddingInline="2px";let r=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});r.observe(e);let i=new MutationObserver(t.refresh),{documentElement:a,body:l}=s.ownerDocument;for(let h of[a,l])i.observe(h,{attributes:!0});let c=()=>[r,i].forEach(h=>h.disconnect());n.addEventListener("abort",c),window.addEventListener("pagehide",c,{signal:n})}var gi=`/* The handout, around the boards' pictures. */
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
  grid-template-columns: 4.6em 1fr;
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
`;async function wi(s,{blank:e,sections:t}){let n=t.map(()=>[]),o=()=>k(s,d("style",{},Ps+gi),t.map((r,i)=>Gl(r,i+1,n[i])));s.ariaBusy="true",o();for(let[r,{pictures:i}]of t.entries()){for(let a of i)n[r].push(await Vl(a,e));o()}s.ariaBusy="false"}function Gl({title:s,text:e,prompt:t,options:n,answer:o},r,[i,a]){let l=(c,h)=>h.length>0&&d("div.labelled",{},d("b",{},c),he(h));return d("section",{},d("h2",{},`${r}. ${s}`),he(e),i,l("Question",t),n.map((c,h)=>l(`${"ABCDEFGH"[h]}.`,c)),o?l("Answer",o):t.length>0&&d("div.room"),a)}async function Vl(s,e){if(typeof s=="string")return s&&d("p",{},s);let t=document.body.appendChild(document.createElement("div"));t.className="unseen";let n=new AbortController,o={listen(){},open:new Map,theme:()=>qs(!1),keys:t},r=new it(t.attachShadow({mode:"open"}),o,e,n.signal);r.mode="paper",r.open(s.frame.scene,[s.frame],s.staging);for(let l=0;l<3;l++)await new Promise(requestAnimationFrame);let i=r.panels.onShow.length>0&&r.panels.picture();n.abort(),t.remove();let a=i&&`data:image/svg+xml,${encodeURIComponent(i)}`;return a&&d("img",{src:a,alt:"The step\u2019s picture"})}var xi=`.contents {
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
`;var Rs=class{#e={title:"",text:"",tracks:[],colours:{}};constructor(e,t,n){this.root=e,this.host=t,this.progress=new je(t.storage),this.progress.watch(()=>this.#o(),n),Z(e,{"start over":()=>{this.progress.startOver(),this.#o()}}),e.addEventListener("click",o=>this.#n(o))}receive(e){this.#e=e;for(let[t,n]of Object.entries(e.colours))this.root.style.setProperty(`--${t}`,n);this.#o()}get#s(){return this.#e.tracks.flatMap(({lessons:e})=>e)}#t=({name:e,keys:t})=>t.filter(n=>this.progress.has(e,n)).length;#n(e){let t=te(e,"a")?.dataset.name,n=this.#s.find(o=>o.name===t);!n||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),this.host.go(n.link))}#o(){let{title:e,text:t,tracks:n}=this.#e,[,...o]=this.#s,r=(o.some(this.#t)?o:this.#s).find(i=>this.#t(i)<i.keys.length);k(this.root,d("h2",{},e),d("p",{},t),n.map(i=>d("section",{class:i.title?null:"wide"},i.title&&d("h3",{},i.title),i.lessons.map(a=>this.#r(a,a===r)))),this.#s.some(this.#t)&&S("start over","Start over"))}#r(e,t){let[n,o]=[this.#t(e),e.keys.length],r=e.picture.map(({path:i,kind:a,width:l,opacity:c})=>d("path",{d:i,class:a,"stroke-width":l,opacity:c}));return d("a",{href:this.host.href(e.link),"data-name":e.name,class:t&&"next"},d("svg",{viewBox:"0 0 96 48","aria-hidden":"true"},r),d("b",{},e.title),d("small",{},n===o?"\u2713 done":`${n} of ${o}`,t&&[" \xB7 ",d("b",{},n?"Go on here":"Start here")]))}};var yi={contents:{View:Rs,styles:xi}};function vi(s,e,t,n){let[o,r]=[document.createElement("style"),document.createElement("div")];[o.textContent,r.className]=[yi[e].styles,e],s.attachShadow({mode:"open"}).append(o,r),n.addEventListener("abort",()=>r.remove());let i=new yi[e].View(r,t,n);return a=>{let{dark:l,...c}=t.theme();r.style.colorScheme=l?"dark":"light";for(let[h,p]of Object.entries(c))r.style.setProperty(`--${h}`,p);i.receive(a)}}var[Cs,Kl]=["data-test-connection-state","data-test-script-state"],Yl=3e3,bi=new Map,Mi={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:Jl()},$t=new WeakMap,Mn,Si=null,$i=()=>Si?.picture()??"";function Ei(s){Mn=s}var ki=()=>Mn?.setStateValue("wake",Math.random()),Ai=(s,e)=>Mn?.setTriggerValue("go",JSON.stringify({page:s.page,query:s.query,scene:e}));function Oi(s){let e=new URL(s.page==="explore"?".":s.page,location.href);return e.search=String(new URLSearchParams(s.query)),e.href.replace("/~/+","")}var Ni=s=>Ti(s,(e,t)=>{let n=new kn(e,s);return t.addEventListener("abort",_s(e,n)),o=>n.deliver(o)}),zi=s=>Ti(s,(e,t)=>{let o={storage:Mi,go:Ai,href:Oi,send:i=>s.setStateValue("message",{message:i,nonce:Math.random()}),theme:()=>Li(e)},r=vi(e,bn(s).name,o,t);return i=>r(bn(s=i).data)});function Ti(s,e){let t=s.parentElement;if(!$t.has(t)){let n=t.appendChild(document.createElement("div"));n.style.color="var(--st-text-color)";let o=new AbortController;$t.set(t,{deliver:e(n,o.signal),stopping:o})}return $t.get(t)?.deliver(s),()=>{t.isConnected||($t.get(t)?.stopping.abort(),$t.delete(t))}}var bn=({data:s})=>JSON.parse(new TextDecoder().decode(s)),Li=s=>({dark:!fe(getComputedStyle(s).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}),kn=class{open=bi;keys=document;server=this;storage=Mi;go=Ai;href=Oi;#e=document.querySelector(`[${Cs}]`);#s=null;#t=null;#n;#o=0;constructor(e,t){this.element=e,this.component=t}get online(){return(this.#e?.getAttribute(Cs)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=bn(e);if(this.#s?.update(t),this.#n=bi.get(t.status.scratch),!this.#n?.settled)return;let n=this.#t;this.#t=null,n?.click()}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&ki(),50)}listen(e,t){this.#s=Si=e;let n=new MutationObserver(o=>{clearTimeout(this.#o),o.some(({attributeName:r})=>r===Cs)&&(this.online&&ki(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[Cs,Kl]}),document.addEventListener("click",o=>this.#r(o),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#o)})}theme(){return Li(this.element)}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#r(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#o),this.#o=setTimeout(()=>this.#s?.probe(),Yl),t.matches("button")&&e.isTrusted&&this.#n?.settled===!1&&(this.#t=t,e.preventDefault(),e.stopPropagation()))}};function Jl(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return ji(Xl);})();

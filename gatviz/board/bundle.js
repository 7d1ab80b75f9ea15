// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var $n=Object.defineProperty;var Za=Object.getOwnPropertyDescriptor;var Qa=Object.getOwnPropertyNames;var el=Object.prototype.hasOwnProperty;var tl=(s,e)=>{for(var t in e)$n(s,t,{get:e[t],enumerable:!0})},sl=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let i of Qa(e))!el.call(s,i)&&i!==t&&$n(s,i,{get:()=>e[i],enumerable:!(n=Za(e,i))||n.enumerable});return s};var nl=s=>sl($n({},"__esModule",{value:!0}),s);var Nd={};tl(Nd,{connectPage:()=>Ha,documentHost:()=>ya,drawOnPaper:()=>ba,mount:()=>bt,pageHost:()=>Kt,pictureOnScreen:()=>Wa,showBoard:()=>Va,showSite:()=>Ca,showView:()=>Ga});var ss=class{get stalled(){return this.#e&&this.#t===this.sync.inFlight?.message}#e=!1;#t=null;#s=0;#n=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#t&&(this.stop(),this.#t=t,t&&(this.#i(t,!1,1500),this.#n=setTimeout(()=>{this.#e=!0,this.onStall()},7e3)))}stop(){this.#e=!1,clearTimeout(this.#s),clearTimeout(this.#n)}#i(e,t,n){this.server.online&&this.server.send(e,t);let i=Math.min(2*n,6e3);this.#s=setTimeout(()=>this.#i(e,!0,i),n)}};function d(s,e={},...t){let[n,...i]=s.split(".");return e.class&&i.push(String(e.class)),{name:n,attributes:{...e,class:i.join(" ")||null},children:En(t)}}var H=s=>Object.keys(s).filter(e=>s[e]).join(" ");function En(s,e=[]){for(let t of s)Array.isArray(t)?En(t,e):t&&e.push(t);return e}var bi="http://www.w3.org/1998/Math/MathML",ki=new WeakMap;function M(s,...e){Mi(s,En(e))}function Mi(s,e){let t=s.firstChild;for(let n of e){if(!t||t.localName!==(typeof n=="string"?void 0:n.name)){let i=il(s,n);t?t.replaceWith(i):s.append(i),t=i}typeof n!="string"?ol(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function il(s,e){return typeof e=="string"?document.createTextNode(e):e.name==="math"||s.namespaceURI===bi?document.createElementNS(bi,e.name):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function ol(s,{attributes:e,children:t}){let n=ki.get(s)??{},i=s instanceof HTMLInputElement?s:null,o=i&&e.value!==n.value&&rl(i,e["aria-label"]===n["aria-label"]);for(let r in n)r in e||s.removeAttribute(r);for(let r in e){let a=e[r];a!==n[r]&&(a==null||a===!1?s.removeAttribute(r):s.setAttribute(r,a===!0?"":String(a)),i&&r==="checked"&&(i.checked=!!a))}o&&o(String(e.value??"")),ki.set(s,e),(!e["data-kept"]||e["data-kept"]!==n["data-kept"])&&Mi(s,t)}function rl(s,e){let t=e&&s.type==="text"&&s.matches(":focus"),n=t&&s.value!==s.defaultValue,i=t&&s.selectionStart!==s.selectionEnd;return o=>{n||(s.value=o,i&&s.select())}}function O(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var te=(s,e)=>s.target.closest(e);function le(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var $=(s,e,t={})=>d("button",{type:"button","data-action":s,...t},e);function K(s,e){s.addEventListener("click",t=>{e[te(t,"[data-action]")?.dataset.action??""]?.()})}function ns(s,e,{label:t,text:n,typing:i,commit:o,onTab:r}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let h=c.key==="Tab"&&r;(l||h||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),h&&r(c.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),!l&&(i||a.value!==n)&&o(a.value)}),s.after(a),a.focus(),i||a.select(),a}function X(){let s=[];return(e,t)=>{e.length===s.length&&e.every((n,i)=>n===s[i])||(s=e,t())}}function Si(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var $i=new WeakMap,se=class{#e;#t;#s;constructor(e,t){[this.#e,this.#t]=[e,t],this.#s=$i.get(e??this)??new Map,$i.set(e??this,this.#s)}get saved(){return!this.#s.has(this.#t.name)}get value(){let{name:e,empty:t,read:n,older:i}=this.#t,o=this.#n(e);try{return o===null?i?.(this.#n)??t:n(o,this.#n)}catch{return t}}update(e){let t=e(this.value);return this.replace(t),t}replace(e){let{name:t,area:n,write:i=JSON.stringify}=this.#t,o=i(e);this.#s.set(t,o);try{this.#e?.[n]().setItem(t,o),this.#e&&this.#s.delete(t)}catch{}return this.saved}watch(e,t){let n=({key:i})=>(i??this.#t.name)===this.#t.name&&e();addEventListener("storage",n,{signal:t})}#n=e=>{try{return this.#s.get(e)??this.#e?.[this.#t.area]().getItem(e)??null}catch{return null}}};var is=(s,e)=>`${s}/${e}`,st=class{#e;#t;#s;constructor(e){this.#e=new se(e,{name:"gatviz.lessons.1",area:"lasting",empty:[],read:t=>t.split(" ").filter(Boolean),write:t=>t.join(" ")}),this.#t=new se(e,{name:"gatviz.lessons.best.1",area:"lasting",empty:{},read:t=>({...JSON.parse(t)})}),this.#s=new se(e,{name:"gatviz.lessons.round",area:"lasting",empty:0,read:t=>Number(t)||0})}get round(){return this.#s.value}has(e,t){return this.#e.value.includes(is(e,t))}finish(e,t){this.#e.update(n=>[...new Set([...n,is(e,t)])])}best(e,t){let n=this.#t.value[is(e,t)];return Number.isFinite(n)?n:null}record(e,t,n){n<(this.best(e,t)??1/0)&&this.#t.update(i=>({...i,[is(e,t)]:n}))}formerPlace({name:e,projected:t},n,i){let o=i(`gatviz.scratch.2.lesson ${e} ${this.round}`);if(o===null)return null;let r=String(JSON.parse(o).scene.controls.step);return{occasion:n,key:r,version:"",phase:"asking",given:"",projected:t}}startOver(){this.#s.update(e=>e+1),this.#t.replace({}),this.#e.replace([])}watch(e,t){this.#e.watch(e,t)}};var os=s=>typeof s=="object"&&s!==null;function _(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>_(t,e[n])):os(s)&&os(e)&&Ei(s,e)&&Object.keys(s).every(t=>_(s[t],e[t]))}var Ei=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function rs(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[al(s,e,t)];let i=e.flatMap((o,r)=>o===s[r]?[]:rs(s[r],o,[...t,r]));return i.length>16?n:i}return!os(s)||!os(e)||!Ei(s,e)?n:Object.keys(e).flatMap(i=>rs(s[i],e[i],[...t,i]))}function al(s,e,t){let n=Math.min(s.length,e.length),[i,o]=[0,0];for(;i<n&&_(s[i],e[i]);)i++;for(;i+o<n&&_(s.at(-1-o),e.at(-1-o));)o++;let r=e.slice(i,e.length-o);return{path:t,value:r,splice:[i,s.length-o-i]}}var as=({page:s,drawing:e,settings:t,view:n,controls:i})=>[s,i,{...e,example:"",nodes:e.nodes.map(o=>({...o,x:0,y:0}))},t,n.head],We=(s,e)=>_(as(s),as(e)),je=(s,{defaults:e,imposed:t})=>({...s,controls:{...e,...s.controls},settings:{...s.settings,...t}});function ls(s,e={}){return s.map(({scene:t,page:n,results:i})=>(e={scene:{...e.scene,...t},page:{...e.page,...n},results:{...e.results,...i}},e))}var Et=({scene:s,page:e},t)=>s!==null&&We(je(s,e),je(t,e)),Oi=(s,e)=>s.some(t=>t.scene?.selected===e.selected&&Et(t,e));function Ti(s,e){let{scene:t,page:n,results:i}=s;if(!t||n.pending||e.view.score_open||!Et(s,e))return!1;if(n.panels)return t.selected===e.selected&&_(t.quiz,e.quiz);let o=({quiz:a})=>[a.on,a.given];return(e.selected===null||e.selected in i.sentences)&&_(o(t),o(e))}function Ai(s,e){let{pending:t,subject:n,controls:i,note:o,defaults:r}=e.page;if(!t||!n||n!==s.page.subject)return e;let a=Object.fromEntries(Object.entries(s.page.figures).map(([l,c])=>[l,{...c,caption:(e.page.figures[l]??c).caption}]));return{scene:e.scene,page:{...s.page,pending:t,controls:i,note:o,defaults:r,figures:a},results:{...s.results,sentences:{},outputs:null,localGap:null}}}var F={inputs:-1,scores:0,mask:1,exp:2,weights:3,output:4},Ni=s=>s.given==="inputs"?F.inputs:F.scores,he=s=>s.on&&s.given==="heatmap",Ot=(s,e)=>s.on&&!s.revealed_rows.includes(e)?Math.min(Ni(s)+s.revealed_stages,F.output):F.output,He=(s,e)=>({...s,quiz:{...s.quiz,...e}});function On(s){let e=s.drawing.nodes.map(o=>o.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(o=>e.includes(o)),i=[...e.slice(t),...e.slice(0,t)].find(o=>!n.includes(o));return i===void 0?s:{...He(s,{revealed_rows:[...n,i]}),selected:i}}function nt(s){let{by_row:e,revealed_stages:t}=s.quiz;if(he(s.quiz))return He(s,{revealed_stages:1});if(e)return On(s);let n=F.output-Ni(s.quiz);return He(s,{revealed_stages:Math.min(t+1,n)})}function it(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return He(s,{revealed_stages:Math.max(t-1,0)});let i=n.slice(0,-1);return{...He(s,{revealed_rows:i}),selected:i.at(-1)??s.selected}}var Be=s=>He(s,{revealed_stages:0,revealed_rows:[]});function Li(s){let e=s.quiz.given==="inputs"?"inputs":"scores";return He(Be(s),{on:!1,given:e,sought:[],asked:[],variant:0})}var Pi=200,Tt=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),rt=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=ot(e),this.past=t,this.link=n}change(e,t){let n=!_(Tt(e),Tt(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-Pi),this.scene],this.future=[]),n&&(this.#e=t),this.scene=ot(e)}reset(e){Object.assign(this,{scene:ot(e),past:[],future:[]})}complete(e){this.scene=ot(e)}changeAfter(e,t,n){let i=e?this.past.lastIndexOf(e)+1:0,o=[...this.past.slice(i),this.scene],r=o.map(c=>ot(t(c))),a=!_(Tt(r[0]),Tt(o[0])),l=this.past.slice(0,i).concat(a&&n?[o[0]]:[]);this.past=[...l,...r.slice(0,-1)].slice(-Pi),this.scene=r[r.length-1],a&&n&&(this.future=[])}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=ot({...this.scene,...Tt(t),selected:t.selected}))}};function ot(s){let{nodes:e}=s.drawing,t=n=>e.some(i=>i.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function cs(s,e){let[t,n]=e.split(".");return s[t][n]}function G(s,e,t){let[n,i]=e.split("."),o={...s,[n]:{...s[n],[i]:t}};if(e==="quiz.on"&&!t)return Li(o);if(e==="quiz.on"||e==="quiz.given")return Be(o);if(e==="settings.mode"&&t==="typed"&&s.quiz.given==="inputs")return G(o,"quiz.given","scores");let r=Math.min(o.view.head,o.settings.heads-1);return r===o.view.head?o:{...o,view:{...o.view,head:r}}}var ll=1e-9,zi=(s,e,t,n)=>s.every(i=>cl(i,e,t,n));function ds({of:s,node:e,index:t},n,i){if(s==="edges")return n.drawing.edges.length;if(!i)return NaN;let{scores:o,weights:r,values:a,outputs:l}=i.sides[0];return s==="score"?o[Tn(i,e,t)]??NaN:s==="weight"?r[Tn(i,e,t)]??NaN:(s==="value"?a:l)[i.ids.indexOf(e)]?.[t]??NaN}function cl(s,e,t,n){switch(s.kind){case"between":{let{quantity:i,minus:o,low:r,high:a}=s,l=ds(i,e,t)-(o?ds(o,e,t):0);return(r??-1/0)<=l&&l<=(a??1/0)}case"reads":{let{receiver:i,sender:o,allowed:r}=s;return t?.sides[0].mask[Tn(t,i,o)]===Number(r)}case"equal":return t!==null&&dl(t.sides);case"holds":{let{field:i,value:o}=s;return i==="selected"?e.selected===o:i.startsWith("facts.")?n[i.slice(6)]===o:cs(e,i)===o}}}function Tn({ids:s},e,t){let[n,i]=[s.indexOf(e),s.indexOf(t)];return n<0||i<0?-1:n*s.length+i}var dl=([s,e])=>s.mask.every((t,n)=>t===e.mask[n]&&Math.abs(s.weights[n]-e.weights[n])<=ll);var hl=1e-6;function C(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+hl/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var I=(s,e=4)=>C(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),_i=s=>Math.abs(s)<1e-6&&s!==0?s.toLocaleString("en",{maximumSignificantDigits:17}):String(s),Ue=(s,e=C)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",Ve=s=>`(${s.slice(0,3).map(e=>I(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function Y(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function at(s,e){let t=(o,r,a)=>{let l=[...o];return l.length>r?l.toSpliced(r-1-a,l.length-r+1,"\u2026").join(""):o},n=[e,e+2].flatMap(o=>[2,0,4,o-2].map(r=>s.map(a=>t(a,o,r)))),i=(o,r)=>o.indexOf(o[r])===o.lastIndexOf(o[r]);return s.map((o,r)=>(n.find(a=>i(a,r))??n[0])[r])}var Se=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,ne=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?d("sub",{},d("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?d("var",{},t):t);var qi=String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`,Ri=String.raw`${qi}(?:[eE][+\-−–]?\d+)?`,An="[ \xA0\u202F]*",pl=new RegExp(`^(?:(${Ri})(?:${An}/${An}(${Ri}))?|(${qi})${An}%)$`),Ci=/^[+\-−–]?[1-9]\d{0,2},\d{3}$/,ul=/^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/,Nn=s=>pl.exec(s.trim())?.slice(1).filter(Boolean)??[],Ii=s=>Nn(s).length>0,Di=s=>s.flatMap(Nn).some(e=>e.includes(",")&&!Ci.test(e));function $e(s,{limit:e=1/0,decimalComma:t=!1}={}){let n=s.trim(),[i,o]=[Nn(n),[...n]],r=o.length<=20?n:`${o.slice(0,19).join("")}\u2026`;if(!n)return"the cell is empty";if(!i.length)return ul.test(n)?`\u201C${r}\u201D has marks between its thousands; leave them out`:`\u201C${r}\u201D is not a number`;let a=i.find(u=>Ci.test(u));if(a&&!t){let u=[".",""].map(m=>a.replace(",",m)).join(" or ");return`\u201C${a}\u201D could mean ${u}; write one of those`}let l=n.endsWith("%")?"e-2":"",[c,h=1]=i.map(u=>Number(u.replace(/[−–]/g,"-").replace(",",".")+l));if(h===0)return`\u201C${r}\u201D divides by zero`;let p=c/h;return Number.isFinite(p)?Math.abs(p)>e?`${r} is beyond the limit of \xB1${e}`:p+0:`${r} is too large`}var Ln=.005,hs="Close. Give two decimals or more.",At=(s,e)=>Math.abs(s-e)<=Ln+1e-12,ps=(s,e)=>s===Number(s.toFixed(1))&&Math.abs(s-e)<=.05+1e-12;function Fi(s){let e=n=>n%2===.5?Math.floor(n):Math.round(n),t=[2,3,4].flatMap(n=>[s.map(i=>Number(C(i,n))),s.map(i=>e(i*10**n)/10**n)]);return[s,...t]}function ji(s,e,t){let n=s.slice(0,5e3).replace(/\s+/g," ").replace(/ ?(\/) ?| (%)/g,"$1$2");for(let i of[/[ ;()[\]]|(?<=[^\d\s+\-−–]),|,(?!\d)/,/[ ;()[\],]/]){let o=n.split(i).filter(Boolean);if(o.length!==e)continue;let r=Di(o),a=o.map(c=>$e(c,{decimalComma:r})),l=a.find(c=>typeof c=="string");return l?`${l}.`:a.map(Number)}return t}var ge=(s,e)=>({...s,...e,example:""}),ie=(s,e)=>s.nodes.findIndex(t=>t.id===e),B=(s,e)=>s.nodes[ie(s,e)]?.name??"",Wi=(s,e,t)=>([n,i])=>n===e&&i===t||!s.directed&&n===t&&i===e,xe=(s,e,t)=>s.edges.some(Wi(s,e,t)),Ee=(s,e,t)=>[e,t].map(n=>Se(B(s,n))).join(s.directed?" \u2192 ":" \u2013 "),us=(s,e,t)=>xe(s,e,t)?s:ge(s,{edges:[...s.edges,[e,t]]});function Hi(s,e,t){let n=Wi(s,e,t);return ge(s,{edges:s.edges.filter(i=>!n(i))})}function Bi(s,e,t){let{nodes:n,scores:i,values:o}=s,r=Math.max(-1,...n.map(p=>p.id))+1,a=[(r%8+1)%3,Math.floor((r%8+1)/3)],l=r;for(;n.some(p=>p.name===String(l));)l+=1;let[c,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((m,f)=>Yi(t,r,u)[f]??0)]:p);return ge(s,{queries:c,keys:h,nodes:[...n,{id:r,name:String(l),...e,features:[]}],scores:[...i.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...o,(o[0]??a).map((p,u)=>a[u%2])]})}function Ui(s,e){let t=ie(s,e);return ge(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var Vi=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),Pn=(s,e,t)=>({...s,nodes:Vi(s,e,t)}),Gi=(s,e,t)=>ge(s,{nodes:Vi(s,e,{name:t})});function ms(s,e,t,n,i){let o=s[e];return o[t][n]===i?s:ge(s,{[e]:o.with(t,o[t].with(n,i))})}var Ki=(s,e,t,n)=>ge(s,{[e]:s[e].with(t,n)});function Yi(s,e,t){let n=Math.floor(e/s.length),i=[5,8+n].map(o=>(n*o+6)%13-6);return s[e%s.length][t].map((o,r)=>(20*o+i[r])/20)}function fs(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(i=>s.nodes.map(({id:o})=>Yi(e,o,i)));return{...s,queries:t,keys:n}}function Ji(s,e){let t=s.nodes.map(i=>i.id),n=t.flatMap((i,o)=>t.slice(0,o).map(r=>[r,i]));return{...s,edges:n,directed:e}}function Xi(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:ge(s,{edges:e})}function Zi(s){let e=s.edges.flatMap(([n,i])=>[[n,i],[i,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return ge(s,{directed:!s.directed,edges:s.directed?t.filter(([n,i])=>n<=i):t})}var Qi=s=>ge(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],parameters:{},reading_order:!1});var Oe=s=>String.fromCharCode(65+s),Nt=({question:s,staging:e,then:t,thenPanels:n})=>s!==null&&(s.kind!=="open"||s.explanation.length>0)||!!(e.hidden||n)||t!==null;function eo(s,e,t){let n={tried:!0,advice:s.hint};return s.kind==="number"?ml(s,e):s.kind==="choice"?e?e===Oe(s.right)?null:n:gs("Choose one first."):s.kind!=="cell"?null:t?s.cells.some(([o,r])=>o===t.receiver&&r===t.sender)?null:n:gs("Pick a cell in a heatmap first.")}function to(s,e){if(s.kind==="choice")return Oe(s.right);if(s.kind==="number")return I(s.accepted[0]);if(s.kind!=="cell")return null;let t=s.cells.map(([n,i])=>zn(e,{receiver:n,sender:i}));return t.length>3?`${t[0]}, among others`:t.join(", or ")}var zn=(s,{receiver:e,sender:t})=>`row ${B(s,e)}, column ${B(s,t??e)}`,gs=s=>({tried:!1,advice:[s]});function ml({accepted:s,slips:e,hint:t},n){if(!n.trim())return gs("Type one number, such as 0.25, 0,25 or 1/4.");let i=$e(n);if(typeof i=="string")return gs(`${i}.`);if(s.some(a=>At(i,a)))return null;let o=e.find(({value:a})=>At(i,a)),r=s.some(a=>ps(i,a))?[hs]:t;return{tried:!0,advice:o?.hint??r}}var Ge=class{phase="asking";given="";fault=null;helped=!1;reached=!1;controlsOpen=!1;#e=null;constructor(e,t){this.board=e,this.step=t,this.frames=ls(t.frames),this.goal=t.question?.kind==="goal"?t.question:null,this.first=this.frames[0].scene,this.then=t.then===null?null:this.frames[t.then].scene}get asking(){return this.phase==="asking"&&Nt(this.step)}get explained(){return this.goal?this.reached||this.phase==="shown"&&!this.then:!this.asking}get showsSolution(){return this.phase==="shown"&&We(this.board.scene,this.then??this.first)}get score(){let{scene:e,allNumbers:t}=this.board.display;return this.goal?.least?ds(this.goal.least,e,t):null}get#t(){let{staging:e,thenPanels:t}=this.step,n=this.goal?e.hidden:null,i=this.asking?{...e,silent:!this.goal}:{...e,hidden:n,panels:t??e.panels};return this.controlsOpen?{...i,controls:null,panels:null}:i}open(e=this.first){this.board.open(e,this.frames,this.#t)}canTakeOver({step:e,first:t,then:n,phase:i}){let o=i==="asking"||_([e.question,n],[this.step.question,this.then]);return e.key===this.step.key&&_(t,this.first)&&o}takeOver({phase:e,given:t,fault:n,helped:i,controlsOpen:o}){Object.assign(this,{phase:e,given:t,fault:n,helped:i,controlsOpen:o}),this.board.display.frames=this.frames,this.board.stage(this.#t)}check(){!this.step.question||!this.asking||(this.fault=eo(this.step.question,this.given,this.board.picked),this.helped||=!!this.fault?.tried,this.fault||this.answer("right"))}hint(){this.fault={tried:!1,advice:this.step.question?.hint??[]},this.helped=!0}answer(e){let{board:t,then:n}=this;if([this.phase,this.fault]=[e,null],n&&!this.goal)return this.open(n);n?t.change(n):this.returnToSubject(),t.stage(this.#t)}hideAnswer(){[this.phase,this.given,this.reached]=["asking","",!1],this.then||this.goal?this.open():this.board.stage(this.#t)}returnToSubject(){let{about:e}=this.step;e!==null&&e!==this.board.scene.selected&&this.board.select(e)}toggleControls(){this.controlsOpen=!this.controlsOpen,this.board.stage(this.#t)}follow(){let{display:e,scene:t,picked:n}=this.board;if(this.step.question?.kind==="cell"&&!_(n,this.#e)&&([this.fault,this.#e]=[null,n]),!this.goal)return;let o=e.waiting?null:e.allNumbers,r=e.current?e.page.facts:{};this.reached=zi(this.goal.conditions,e.scene,o,r),this.reached&&(this.fault=null,this.phase==="asking"&&(this.phase="right",e.staging=this.#t,e.follow(t)))}};var so={width:700,height:500};function ws(){let{width:s,height:e}=window===top?{width:innerWidth,height:innerHeight}:screen;return s>=so.width&&e>=so.height}var _n=()=>document.fullscreenEnabled&&!document.fullscreenElement;function Te(){_n()&&document.documentElement.requestFullscreen().catch(()=>{})}function Ke(){document.fullscreenElement&&document.exitFullscreen()}var no=(s,e)=>e>0?nt(s):it(s);function Rn({scene:s,page:e},t){return s.quiz.on&&(e.source!==null||he(s.quiz))&&!_(no(s,t).quiz,s.quiz)}function io(s,e){let t=s.panels.picture();for(;Rn(s,e);)if(s.change(no(s.scene,e)),s.panels.picture()!==t)return!0;return!1}var fl=9;function oo(s){let{board:e,deck:t,attempt:n,lecturing:i}=s,[o,r]=[s.move(-1),s.move(1)],a=i?"slide":"step",l=o==="quiz"||o==="answer"?"Hide":`Previous ${a}`,c={quiz:"Reveal",answer:"Answer",step:`Next ${a}`,onward:s.onward[0]?.label,none:"The end"},h=e.presenting||i&&t.home&&e.host.go,p=e.connection||n.frames.every(({page:u})=>!u.panels);return[$("back","\u2190",{"aria-label":l,title:l,disabled:o==="none"}),!i&&t.steps.length<=fl?gl(s):wl(s),$("next",c[r],{class:H({primary:i||n.explained}),disabled:r==="none"}),d("div.tools",{},i&&[$("reset","Reset"),p&&$("controls","Controls",{"aria-pressed":String(n.controlsOpen)})],!e.presenting&&ws()&&$("project","Project"),h&&$("stop","Stop"),e.presenting&&_n()&&$("full","Full screen"))]}var gl=s=>d("div.numbers",{role:"group","aria-label":"Steps"},s.deck.steps.map((e,t)=>{let n=s.isFinished(e);return $("jump",String(t+1),{"data-step":t,class:H({finished:n}),"aria-label":`Step ${t+1}${n?", done":""}`,"aria-current":t===s.at&&"step"})}));function wl(s){let{steps:e,title:t}=s.deck;return d("select",{"aria-label":s.lecturing?"Slide":"Step"},e.map((n,i)=>{let o=s.isFinished(n)&&!s.lecturing?" \u2713":"";return d("option",{},`${i+1}/${e.length} \xB7 ${n.title||t}${o}`)}))}var ro={ms:450,px:24};function ao(s,e){let t=null;function n(i){if(i.type==="click"&&i.detail===0)return;let o=i.target.closest("button"),r=o?.textContent??"",a=i.detail>1||matchMedia("(pointer: coarse)").matches;t&&xl(i,t.press)&&(a||r!==t.label)?(i.preventDefault(),i.stopPropagation()):i.type==="click"&&(t=e.some(l=>l.contains(o))?{press:i,label:r}:null)}for(let i of["pointerdown","mousedown","click","dblclick"])s.addEventListener(i,n,{capture:!0})}var xl=(s,e)=>s.timeStamp-e.timeStamp<ro.ms&&Math.hypot(s.clientX-e.clientX,s.clientY-e.clientY)<ro.px;var pe=s=>s.length>0&&d("div.prose",{},s);function lo(s){let{attempt:e,board:t}=s,{question:n,about:i,live:o,recording:r}=e.step,a=e.explained&&!t.presenting?Sl(s):[];return o&&!t.presenting&&a.push($("live",o.label,{class:"quiet"})),!n&&i===null&&!a.length&&!r?null:[d("form",{"aria-labelledby":"prompt"},d("div.prompt",{id:"prompt"},n&&pe(n.prompt)),n?.kind==="choice"&&yl(e,n),d("div.answer",{},!e.explained&&vl(s))),d("p.subject",{role:"status"},bl(e)),d("div.outcome",{},kl(e),t.presenting&&n&&!e.explained&&d("div.held",{},co(e,n,"shown"))),d("p.score",{},Ml(s)),r&&d("p.recording",{},"These numbers are a recording of the real model."),d("div.links",{},a)]}var yl=({asking:s,given:e},{options:t,right:n})=>d("div.options",{role:"radiogroup","aria-labelledby":"prompt",class:!s&&"answered"},t.map((i,o)=>d("label",{class:H({right:!s&&o===n})},d("input",{type:"radio",name:"option",value:Oe(o),checked:e===Oe(o),disabled:!s}),d("b.letter",{},Oe(o)),pe(i))));function vl({attempt:s,board:e,lecturing:t}){let{question:n}=s.step;if(!n)return null;if(n.kind==="open")return!t&&$("show","Show the answer",{class:"primary"});let i=n.hint.length>0,o=!t&&(!s.goal||s.then);return[n.kind==="number"&&d("input",{type:"text",value:s.given,"aria-labelledby":"prompt",autocomplete:"off",maxlength:40}),!s.goal&&d("button.primary",{"data-action":"check"},"Check"),i&&$("hint","A hint",{class:"quiet"}),o&&(s.helped||!i)&&$("show","Show me",{class:"quiet"}),n.kind==="cell"&&d("span.cell-name",{},e.picked&&`Picked: ${zn(e.drawing,e.picked)}`)]}function bl({step:{about:s},board:{scene:e,drawing:t}}){return s===null||e.selected===null||s===e.selected||!t.nodes.some(({id:n})=>n===s)?null:[`The picture is now about ${B(t,e.selected)}. `,$("subject",`Go back to ${B(t,s)}`)]}function kl(s){let{fault:e,explained:t,phase:n,step:i}=s,o=t&&(s.goal?!s.showsSolution:n==="right");return d("div.verdict",{role:"status",tabindex:-1,class:H({right:o,wrong:e?.tried})},e&&d("div",{},e.tried&&ho("Not yet."),pe(e.advice)),t&&i.question&&co(s,i.question,o?"right":"shown"))}function co({goal:s,first:e,then:t},n,i){let o=to(n,e.drawing),r=s&&t?"Here is one way.":o&&`The answer: ${o}.`,a=i==="shown"?r:s?"Done.":"Right.";return!a&&!n.explanation.length?null:d("div",{},a&&ho(a),pe(n.explanation))}var ho=s=>[d("b.lead",{},s)," "];function Ml({attempt:{goal:s,score:e,step:t},progress:n,deck:i}){if(e===null||Number.isNaN(e))return null;let o=n?.best(i.name,t.key)??null;return[`${s?.least?.of==="edges"?"Edges":"Now"}: ${I(e)}.`,o!==null&&` Your best: ${I(o)}.`]}function Sl({onward:s,board:e,deck:t}){let n=s.map(({label:l},c)=>$("link",l,{class:"quiet","data-link":c})),i=e.host.go&&(e.host.explores?.(e.scene)??!0),o=t.lesson&&i&&e.page.panels?.length!==0,r=e.scene.page==="explore"?"Open in Explore":"Open with all its controls",a=o&&!s.some(l=>l.takes_scene);return[...n.slice(1),...a?[$("explore",r,{class:"quiet"})]:[]]}var $l={complete:"graphs",keys:"geometry",values:"geometry"},xs=class{#e=X();#t=X();#s=!1;constructor(e,t,n){this.board=e,this.parts=t,this.deck=n,this.progress=n.lesson?new st(e.host.storage):null,this.occasion=JSON.stringify([n.start,n.projected,this.progress?.round]),this.place=new se(e.host.storage,{name:`gatviz.place.1.${n.name}`,area:"tab",empty:null,read:i=>JSON.parse(i),older:i=>this.progress?.formerPlace(n,this.occasion,i)??null}),this.projected=n.projected,this.attempt=new Ge(e,n.steps[0]),this.#n()}get at(){return this.#l(this.attempt.step.key)}get onLastStep(){return this.at===this.deck.steps.length-1}get lecturing(){return this.board.presenting||!this.deck.lesson}get onward(){return this.onLastStep&&this.board.host.go&&!this.board.presenting?this.deck.onward:[]}isFinished({key:e}){return!!this.progress?.has(this.deck.name,e)}start(){let{board:e,deck:t}=this,n=this.place.value,i=n?.occasion===this.occasion?n:null,o=t.steps.findIndex(c=>!this.isFinished(c)),r=[this.#l(i?.key),this.#l(t.start),o],a=t.steps[r.find(c=>c>=0)??0],l=e.resumed&&i?.version===a.version;this.attempt=new Ge(e,a),l&&([this.attempt.phase,this.attempt.given]=[i.phase,i.given]),this.projected=i?.projected??t.projected,this.attempt.open(l?e.scene:void 0),this.#d(),e.presenting&&navigator.userActivation?.isActive&&Te()}receive(e){let{at:t,attempt:n}=this;this.deck=e;let i=e.steps[this.at]??e.steps[Math.min(t,e.steps.length-1)];if(i.version===n.step.version)return;let o=new Ge(this.board,i);o.canTakeOver(n)?(this.attempt=o).takeOver(n):this.#a(i)}move(e){let{attempt:t,lecturing:n}=this,i=n&&Rn(this.board,e),o=n&&Nt(t.step)&&t.asking===e>0;return i&&(e>0||!o)?"quiz":o?"answer":this.at+e in this.deck.steps?"step":e>0&&this.onward.length?"onward":"none"}go(e){this.#i(()=>{let{attempt:t}=this;if(this.move(e)==="quiz"&&io(this.board,e))return;let n=this.move(e);if(n==="answer")return e>0?t.answer("shown"):t.hideAnswer();e>0&&!Nt(t.step)&&this.#r(),n==="step"&&this.#a(this.deck.steps[this.at+e]),n==="onward"&&this.#h(this.onward[0])})}stop(){let{home:e,lesson:t}=this.deck;Ke(),!t&&e&&this.board.host.go?this.#h(e):this.#i(()=>this.#c(!1))}judge(){let{attempt:e,progress:t,deck:n}=this;if(e.follow(),!t||!e.reached||e.showsSolution)return;let[{score:i},{key:o}]=[e,e.step];i!==null&&t.record(n.name,o,i)}draw(){let{board:e,parts:t,attempt:n,deck:i,occasion:o,projected:r}=this,{step:a,phase:l,given:c,explained:h,fault:p,controlsOpen:u}=n;if(e.dragging)return;l!=="asking"&&this.#r(),this.#s||this.place.replace({occasion:o,key:a.key,version:a.version,phase:l,given:c,projected:r}),this.#e([a,i.title,u],()=>{e.root.classList.toggle("controls-open",u),M(t.words,d("h2",{tabindex:-1},a.title||i.title),pe(a.text))}),M(t.task,lo(this)),M(t.steps,oo(this));let m=t.steps.querySelector("select");m&&m.selectedIndex!==this.at&&(m.selectedIndex=this.at),this.#t([h,p],()=>{let f=t.task.querySelector(".verdict:not(:empty)");f&&queueMicrotask(()=>f.scrollIntoView({block:"nearest"}))})}#n(){let{board:e,parts:t}=this,{root:n,signal:i}=e,o=l=>()=>this.#i(l),r={back:()=>this.go(-1),next:()=>this.go(1),stop:()=>this.stop(),full:Te,explore:()=>this.#p(),live:()=>this.attempt.step.live&&e.host.go?.(this.attempt.step.live),project:o(()=>this.#c(!0)),reset:o(()=>this.#a(this.attempt.step)),controls:o(()=>this.attempt.toggleControls()),hint:o(()=>this.attempt.hint()),show:o(()=>this.attempt.answer("shown")),subject:o(()=>this.attempt.returnToSubject())},a=l=>this.#i(()=>this.#a(this.deck.steps[l]));for(let l of[t.task,t.steps])K(l,r),l.addEventListener("click",({target:c})=>{let{step:h,link:p}=c.dataset;h&&a(Number(h)),p&&this.#h(this.onward[Number(p)])});t.steps.addEventListener("change",({target:l})=>{a(l.selectedIndex),e.presenting&&this.#o(".words h2")}),t.task.addEventListener("input",({target:l})=>{this.attempt.given=l.value,this.attempt.fault=null,this.draw()}),t.task.addEventListener("submit",l=>{l.preventDefault(),this.#i(()=>this.attempt.check())}),n.addEventListener("click",({detail:l})=>{let c=n.querySelector(":is([type=range], [type=radio], [role=application]):focus");e.presenting&&l&&c&&this.#o(".words h2")}),ao(n,[t.task,t.steps]),addEventListener("resize",()=>this.#d(),{signal:i}),document.addEventListener("fullscreenchange",()=>this.draw(),{signal:i}),i.addEventListener("abort",Ke)}#i(e){let t=this.board.root.querySelector(":focus"),[n,{step:i}]=[t?.getAttribute("data-action"),this.attempt];if(this.board.dragging||(this.#s=!1,e(),this.#s))return;this.draw();let o=t?.matches(":focus:not(:disabled)");if(!t||o&&t.getAttribute("data-action")===n)return;let r=i===this.attempt.step&&this.parts.task.querySelector(".verdict > *");this.#o(r?".task .verdict":".words h2")}#o(e){O(this.board.root,e).focus({preventScroll:!0})}#a(e){let{board:t,deck:n,parts:i}=this;this.attempt=new Ge(t,e),this.attempt.open(),t.notes.say(`Step ${this.at+1} of ${n.steps.length}. ${i.words.innerText}`);for(let o of[t.root,i.words,i.task])o.scrollTop=0;t.presenting||i.words.scrollIntoView()}#l(e){return this.deck.steps.findIndex(t=>t.key===e)}#r(){let{step:e}=this.attempt;this.isFinished(e)||this.progress?.finish(this.deck.name,e.key)}#c(e){this.projected=e,this.attempt.controlsOpen&&this.attempt.toggleControls(),this.#d(),this.board.presenting&&Te()}#d(){let e=this.projected&&ws()?"present":"step";e!==this.board.mode&&this.board.setMode(e)}#h(e){this.#s=!0,this.place.replace(null),this.board.host.go?.(e,e.takes_scene?this.#u:void 0)}#p(){let e=this.#u;this.board.host.go?.({label:"",page:e.page,query:{},takes_scene:!0},e)}get#u(){let{scene:e,display:t}=this.board,n=t.panels.map(i=>$l[i]).find(Boolean)??"matrix";return{...e,view:{...e.view,picture:n}}}};var po=[-3,11];function ys(s,{edges:e,directed:t},n){let[i,o]=[s.length,new Map(s.map((a,l)=>[a,l]))],r=new Uint8Array(i*i);for(let[a,l]of e){let[c,h]=[o.get(a),o.get(l)];h===void 0||c===void 0||(r[h*i+c]=1,t||(r[c*i+h]=1))}if(n)for(let a=0;a<i;a++)r[a*i+a]=1;return r}function uo(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function mo(s,e,t){let n=t?Math.sqrt(e[0].length):1,i=s.map(o=>e.map(r=>o.reduce((a,l,c)=>a+l/n*r[c],0)));return Float64Array.from(i.flat())}var qn=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function fo(s,e,t,n){let i=s.map((o,r)=>o-(t*e[r]||0));return{scores:i,mask:qn(n,i)}}function go(s,e,t){let n=e.length,i=new Float64Array(n*n),o=e.map((r,a)=>{let[l,c]=[oe(s,a,n),oe(t,a,n)],{exps:h,sum:p}=yo(l,c,xo(l,c)),u=e[0].map(()=>0);for(let m=0;m<n;m++){if(!c[m])continue;let f=i[a*n+m]=h[m]/p;for(let w=0;w<u.length;w++)u[w]+=f*e[m][w]}return u});return{weights:i,outputs:o}}function wo(s,e){let t=xo(s,e),n=Number.isFinite(t)&&(t<po[0]||t>po[1])?t:0;return{shift:n,...yo(s,e,n)}}var oe=(s,e,t)=>s.subarray(e*t,(e+1)*t);function xo(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function yo(s,e,t){let n=new Float64Array(s.length),i=0;for(let o=0;o<s.length;o++)e[o]&&(i+=n[o]=Math.exp(s[o]-t));return{exps:n,sum:i}}var El=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function lt(s,{top:e,gamma:t}){let[n,i,o]=[s.zero,s.positive,s.negative].map(El),r=ye(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return r;let l=Math.min(1,Math.abs(a)/e)**t,c=a<0?o:i;return n.map((h,p)=>h+(c[p]-h)*l)}}function ye(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,i]=e.map(o=>((o/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*i<.179}function vs(s,e,t,n){let i=new ImageData(e,t);for(let o=0;o<e*t;o++){let r=n(o);r&&(i.data.set(r,4*o),i.data[4*o+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(i,0,0)}function vo(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var Lt=s=>({top:Math.max(.01,vo(s)),gamma:1,signed:!0});function bs(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(vo(s)*100)/100||1,[n,i]=[1/e/t,.22],o=n<i?Math.log(i)/Math.log(n):1;return{top:t,gamma:o,signed:!1}}function bo({nodes:s,scores:e,queries:t,keys:n,values:i},{mode:o,scaled:r}){let a=s.map(c=>c.id);if(o==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:r};return{kind:o,ids:a,sides:[{scores:mo(t,n,r),values:i,scoring:c}]}}let l=new Float64Array(s.length**2);return e.forEach((c,h)=>l.set(c,h*s.length)),{kind:o,ids:a,sides:[{scores:l,values:i,scoring:{rule:"typed"}}]}}var Ae=s=>new Float64Array(ko(s).buffer);function ko(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function Mo({drawing:s,settings:e,view:{stage:t},quiz:n,controls:i},o,r){let a=s.nodes.filter(x=>o.ids.includes(x.id));if(!a.length)return null;let[l,c]=[a.map(x=>x.id),a.length],h=o.kind==="typed"?F.scores:F.inputs,p=l.map(x=>Math.max(h,Ot(n,x))),u=[ys(l,s,e.self_loops),uo(c,e.causal)],m=Ol(o,l),f=u.map((x,y)=>{let{values:k,scoring:b,...S}=m[y]??m[0],T=y===0&&r&&Float64Array.from(ko(r.penalty),D=>D===255?1/0:D),v=Number(i[r?.control??""]),{scores:E,mask:A}=r&&T&&T.length===c*c?fo(S.scores,T,v<r.endless?v:1/0,u[1]):{scores:S.scores,mask:qn(x,S.scores)};return Tl({scores:E,values:k,scoring:b,mask:A,...go(E,k,A)},p)}),w=f.map((x,y)=>({...x,...Al(t,x,f[1-y],p)})),g=w.map(x=>x.cells);return{ids:l,names:a.map(x=>x.name),stage:t,source:o.kind,typed:o.kind==="typed"||o.kind==="vectors",shared:m.length===1,sides:w,revealed:p,scale:t==="weights"?bs(g,c):Lt(g),outputTop:Lt(w.flatMap(x=>x.beside.map(y=>y??[]))).top}}function So({sides:s,ids:e,revealed:t},n){return s.map(i=>{let[o,r]=[i.scores,i.weights].map(h=>oe(h,n,e.length)),{shift:a,exps:l,sum:c}=wo(o,oe(i.mask,n,e.length));return{scores:[...o],...t[n]>=F.exp?{shift:a,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=F.weights?r.reduce((h,p)=>h+p):null,output:i.outputs[n]}})}function Ol(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(o=>s.ids.indexOf(o)),s.ids.length],i=o=>Object.assign({},o,...Object.entries(o).map(([r,a])=>Array.isArray(a)&&{[r]:t.map(l=>a[l])}));return s.sides.map(({scores:o,values:r,scoring:a})=>({scoring:i(a),scores:Float64Array.from(t.flatMap(l=>t.map(c=>o[l*n+c]))),values:t.map(l=>r[l])}))}function Tl(s,e){return e.includes(F.inputs)&&(s.scores=s.scores.slice()),e.forEach((t,n)=>{t<F.scores&&oe(s.scores,n,e.length).fill(NaN),t<F.mask&&oe(s.mask,n,e.length).fill(1),t<F.weights&&oe(s.weights,n,e.length).fill(NaN),t<F.output&&(s.outputs[n]=null)}),s}function Al(s,e,t,n){if(s==="difference")return{cells:e.weights.map((r,a)=>r-t.weights[a]),beside:e.outputs.map((r,a)=>r&&r.map((l,c)=>l-(t.outputs[a]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let i=r=>n[Math.floor(r/n.length)]<F.mask;return{cells:e.scores.map((r,a)=>i(a)?NaN:e.mask[a]?r:0),beside:e.outputs}}var Nl=/^(graph|complete|heatmap[s01]|keys|values|worked)$/,Ll=s=>s.flatMap(e=>[e,..."items"in e?e.items:[]]),Cn=s=>s.filter(e=>e.kind!=="request"||e.request.name!=="dialog").map(e=>"items"in e?{...e,items:Cn(e.items)}:e);function $o(s,e){if(!e)return s;let t={...s.figures,...e.figures};for(let[a,l]of Object.entries(s.figures))t[a]={...l,controls:Cn(l.controls)};let n=a=>a in t||s.panels?.includes(a)||s.source&&Nl.test(a),i=e.panels?.filter(n),o=i?.length||e.panels?.length===0,r=Cn(s.controls);return{...s,panels:o&&i?i:s.panels,edits:e.edits??s.edits,controls:e.controls?.flatMap(a=>Ll(r).find(l=>"label"in l&&l.label===a)??[])??r,titles:e.titles??s.titles,headings:{...s.headings,...e.headings},figures:t,conclusion:e.silent?"":s.conclusion}}var Pl={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},zl=4,ct=({drawing:s,settings:e,view:t,controls:n},{source:i})=>[{...n,[i?.bias?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],Eo=({drawing:s,settings:e})=>[s.edges,s.directed,e.self_loops];function _l(s,e){let t=s.length/e;return Array.from({length:e},(n,i)=>[...s.subarray(i*t,(i+1)*t)])}var ks=class{numbers=null;waiting=!1;confirmed=!1;answeredInAdvance=!1;staging=null;frames=[];#e=null;#t;#s=null;#n=new Map;#i=[];#o=()=>null;#a=null;#l;#r;constructor({page:e,results:t,constants:n,edited:i},o){this.#l=n.startingVectors,this.#r=i,this.#t={scene:null,page:e,results:t},this.page=e,this.results=t,this.scene=o}get current(){return he(this.scene.quiz)&&this.page.figures.sought?!0:this.confirmed&&!this.page.pending&&this.#s?.selected===this.scene.selected}get panels(){let{quiz:e,view:t}=this.scene,n=this.page.panels??Pl[t.picture];return he(e)&&!e.revealed_stages?n.filter(o=>o!=="conclusion"):n}get sides(){let e=this.#t.page.panels?"both":this.scene.view.sides;return{both:[0,1],gat:[0],transformer:[1]}[this.page.only_side??e]}get allNumbers(){return this.scene.quiz.on?this.#o({...this.scene.quiz,on:!1}):this.numbers}get holding(){let e=this.#e?.results.sourceKey??null;return e!==null&&this.#n.has(e)?e:null}open(e){[this.frames,this.#e]=[e,null],[this.numbers,this.#i]=[null,[]],this.#c(e[0])}receive(e){this.#c(this.#e=Ai(this.#t,e))}#c(e){(e!==this.#t||this.#a!==this.staging)&&(this.page=$o(e.page,this.#a=this.staging)),[this.#t,this.results]=[e,e.results],this.#s=e.scene&&je(e.scene,e.page);let{sourceKey:t,source:n}=e.results;if(t===null||!n||this.#n.has(t))return;let i=n.sides.map(({scores:a,values:l,scoring:c})=>({scores:Ae(a),values:_l(Ae(l),n.ids.length),scoring:c})),o=e.page.source?.given?"given":"random",r=[...this.#n].slice(1-zl);this.#n=new Map([...r,[t,{kind:o,ids:n.ids,sides:i}]])}#d(e){let t=this.frames.find(i=>Ti(i,e));if(this.answeredInAdvance=!!t,!this.frames.length)return this.#t;if(this.#e&&Et(this.#e,e)&&!t)return this.#e;let n=({scene:i,page:o})=>i&&_(ct(je(i,o),o),ct(je(e,o),o));return t??this.frames.find(i=>Et(i,e))??[this.#t,...this.frames].find(n)??this.#t}follow(e){this.#c(this.#d(e));let t=this.staging?.hidden??e.quiz,n=this.scene={...je(e,this.page),quiz:t},{drawing:i,settings:o,view:r}=n;this.confirmed=this.#s!==null&&We(this.#s,n),this.#r&&(this.page={...this.page,note:this.confirmed?this.#t.page.note:this.#r});let{given:a=!1,follows_edges:l=!1,bias:c=null}=this.page.source??{},h=!a&&o.mode!=="random",p=h?null:this.#h(),u=this.page.source!==null&&i.nodes.length>0,m=!h&&i.nodes.some(({id:x})=>!p?.ids.includes(x)),f=!(this.#s&&_(Eo(this.#s),Eo(n)));if(this.waiting=u&&m||l&&f||this.page.pending,u||([this.numbers,this.#i,this.#o]=[null,[],()=>null]),!u||!(h||p))return;let w=[p,c,as(n),r.stage,t];if(w[0]===this.#i[0]&&_(w,this.#i))return;this.#i=w;let g=p??bo(fs(i,this.#l),o);this.#o=x=>Mo({...n,quiz:x},g,c),this.numbers=this.#o(t)}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",i=this.#s&&_(ct(this.#s,this.page),ct(this.scene,this.page)),[o,r]=[0,1].map(l=>i?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...o},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...r}].map((l,c)=>{let h=this.page.headings[`heatmap${c}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([i,o])=>n[i]===o)?e:null}isHidden(e){return Ot(this.scene.quiz,e)<F.output}sentence(e){return!this.confirmed||this.staging?.silent||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,i=e?.receiver===t&&e.sender===n.sender,o=Ot(this.scene.quiz,t??-1)<F.scores;return n.score_open&&i&&!o&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Ae(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},i)=>{let o=1e-12*Math.max(1,...n.flat().map(Math.abs)),r=a=>(i*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((c,h)=>Math.abs(c-e[r(l)+h])<=o))})}#h(){let[e,t]=[this.#s,this.#n.get(this.results.sourceKey??"")];if(!e||!t||!_(ct(e,this.page),ct(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(o=>[o.id,o.features??[]])),i=({id:o,features:r=[]})=>!_(r,n.get(o)??r);return this.scene.drawing.nodes.some(i)?null:t}};var Oo=new Map(Object.entries({worked:16.8,conclusion:3,flow:9.6})),Rl=new Map(Object.entries({step:2,notice:2,positioned:1.5,predictions:.5,changed:.5,conditions:.5,equations:.5})),To=["conclusion","worked","notice","source","conditions","equations"],ql=new Map(Object.entries({flow:560,learning:620,accuracy:620,positioned:620,changed:400})),de=s=>!Oo.has(s),Ye=s=>s.startsWith("heatmap"),ve=s=>s.reduce((e,t)=>e+t,0),Pt=(s,e,t)=>Math.round(Math.max(s,Math.min(e,t)));function Ao(s,e){let t=e.height!==null&&(s.mode==="step"||s.mode==="present"),n=e.width<700?Il:Cl,i=(t?Dl:n)(s,e),o=new Map;return i.rows.forEach((r,a)=>{let l=1;In(r,s,e).forEach((c,h)=>{let p=i.rows.findIndex(u=>u.includes(r[h]));o.set(r[h],`${p+1} / ${l} / ${a+2} / ${l+=c}`)})}),{...i,areas:o}}function In(s,{mode:e,nodes:t,arithmetic:n,vectors:i},{width:o,em:r}){let a=n?i?52:42:32,l=Math.max(12/2,Math.ceil(12*a*r/o));if(s.length===2&&s[1]==="worked")return[12-l,l];let c=e==="present"&&t>12&&s.some(Ye)?2:1,h=s.map(u=>u==="graph"?c:Rl.get(u)??1),p=u=>Math.round(12*ve(h.slice(0,u))/ve(h));return s.map((u,m)=>p(m+1)-p(m))}function Cl({mode:s,panels:e,nodes:t},{width:n,height:i,em:o}){let r=[];for(let y of e){let k=r.at(-1);k&&k.length<3&&de(y)&&de(k[0])?k.push(y):r.push([y])}let[a=[],...l]=r,c=l[0]?.[0]==="worked",h=n<880;a.length===3&&c&&t>40?r=[a.slice(1),[a[0]],...l]:a.length===3&&h?r=[[a[0]],a.slice(1),...l]:a[0]==="flow"&&h&&l[0]?.length===2&&(r=[[l[0][1]],[l[0][0],"flow"],...l.slice(1)]);let[p,u]=[r.findIndex(y=>de(y[0])),i??41*o],m=[r[p-1],r[p+1]].map(y=>Oo.get(y?.[0])??0),f=u-o*ve(m)-8,w=r.findIndex((y,k)=>k>p&&!de(y[0])),g=Pt(300,f,640);w>0&&w<r.length-1?g=Pt(300,f/2,640):r.length>2&&de(r[1][0])&&p===0&&(g=Pt(300,f/2,440)),c&&t>8&&(g=Pt(440,.35*n,640)),c&&t>40&&(g=Pt(300,.48*n,i??1/0)),s==="paper"&&(g=t>8?1.3*330:330);let x=r.map(y=>{if(y.includes("flow"))return y.length>1?"560px":"9.2em";if(y.length===1&&y[0]==="counts")return"23em";if(y.every(b=>To.includes(b)))return"auto";let k=y.some(Ye)&&!c&&t>4?380:0;return`minmax(${Math.max(k,g)}px, auto)`});return{rows:r,heights:x,picture:g}}function Il({panels:s,nodes:e,sentence:t},{width:n}){function i(a){return a==="step"?-1:a==="predictions"||a==="heads"?.5:a==="flow"||Ye(a)&&s.includes("worked")||a==="worked"&&s.includes("conclusion")||a==="graph"&&s.includes("keys")?1:0}function o(a){return Ye(a)?Math.min(.75*n,400)+100:To.includes(a)?0:a==="predictions"||e<=8&&["keys","values"].includes(a)?235:ql.get(a)??(t&&e<=16?260:e<=8?290:400)}let r=s.toSorted((a,l)=>i(a)-i(l));return{picture:e<=4?300:390,rows:r.map(a=>[a]),heights:r.map(a=>`minmax(${Math.round(o(a))}px, auto)`)}}function Dl(s,e){let{mode:t,panels:n,nodes:i,sentence:o,arithmetic:r}=s,[a,l]=[e.height??0,e.em],c=n.filter(de),h=t==="present"&&!r&&i>4&&c.length>1,p=r&&e.width<39*l?2.6:1,u=1.5*l*(p*Math.min(i,16)+(r?6.5:3.5)),m=v=>v==="worked"&&!h?Math.min(u,.62*a):l*(v==="flow"?9.2:3.4),f=v=>v==="graph"&&i<=5&&!n.includes("complete")?.7:1;function w(v){return v==="graph"&&o?2.6:Ye(v)&&i<=4?1.6:v==="positioned"?1.9:1.25}function g(v){let E=v.map(q=>Math.max(0,...q.filter(de).map(f))),A=v.map(q=>ve(q.filter(z=>!de(z)).map(m))),D=(q,z)=>(a-8*(v.length-1)-ve(z.map(ae=>A[ae])))*E[q]/(ve(E)-ve(z.map(ae=>E[ae]))),N=[...v.keys()].filter(q=>!E[q]||A[q]>D(q,[])),R=v.map((q,z)=>N.includes(z)?A[z]:D(z,N)),L=c.map(q=>{let z=v.find(es=>es.includes(q))??[],re=In(z,s,e)[z.indexOf(q)]*e.width/12,ae=ve(R.filter((es,St)=>v[St].includes(q)))-3*l;return((q==="graph"&&i>12?2:f(q))/Math.max(1,Math.min((re-l)/w(q),ae)))**2}),P=v.map((q,z)=>E[z]?`minmax(${Math.round(A[z])}px, ${10*E[z]}fr)`:q[0]==="flow"?"minmax(9.2em, 1fr)":c.length?`fit-content(${100*.62}%)`:"minmax(0, auto)");return{rows:v,heights:P,brief:h,cost:ve(L)}}let x=v=>v.length===1||(v.length===2&&v[1]==="worked"?!h&&de(v[0])&&!Ye(v[0])&&In(v,s,e)[0]>=3:v.length<=3&&v.every(de)&&Fl(v,c)),y=n.filter(v=>!de(v)&&v!=="flow"),k=[[...n.filter(v=>v==="flow"),...c,...y]];c.includes("graph")&&y[0]==="worked"&&k.push([...k[0].filter(v=>v!=="graph"&&!y.includes(v)),"graph",...y]);let b=k.flatMap(No).filter(v=>v.every(x)),[S,...T]=c;return T.length===2&&T.every(Ye)&&e.width>=700&&b.push([...T.map(v=>[S,v]),...y.map(v=>[v])]),b.map(g).reduce((v,E)=>E.cost<v.cost?E:v)}var Fl=(s,e)=>[["heatmap0","heatmap1"],["keys","values"],["graph","complete"]].every(([t,n])=>!e.includes(t)||!e.includes(n)||s.includes(t)===s.includes(n));function No(s){return s.length?s.slice(0,3).flatMap((e,t)=>No(s.slice(t+1)).map(n=>[s.slice(0,t+1),...n])):[[]]}var Wl=8,Ms=class{due=!0;narrow=!1;brief=!1;#e=0;#t="";#s=new Map;#n;#i;constructor(e,t){this.root=e,this.#i=()=>{this.#s.clear(),t()},this.#n=new ResizeObserver(this.#i),this.watch([O(e,".top")]),addEventListener("resize",this.#i)}watch(e){for(let t of e)this.#n.observe(t)}stop(){this.#n.disconnect(),removeEventListener("resize",this.#i)}arrange(e,t){let{root:n,due:i}=this,{mode:o,display:r,scene:a,drawing:l}=e;(i||!l.nodes.length)&&(this.#e=l.nodes.length),this.due=!1;let c={mode:o,panels:[...t.keys()],nodes:this.#e,sentence:l.reading_order,vectors:r.numbers?.source==="vectors",arithmetic:a.view.arithmetic||e.quizzing},h={mode:o,page:a.page,quiz:e.quizzing,deck:!!(e.player||r.staging),source:r.numbers?.source??n.dataset.source??"",panels:c.panels.join(" ")},p=[this.sizeOf(O(n,".top")),this.sizeOf(n).width],u=this.sizeOf(document.documentElement),m=JSON.stringify([c,h,p,u]);if(!i&&m===this.#t)return;this.#t=m,Object.assign(n.dataset,h),n.style.setProperty("--type",`${e.smallestType}px`),this.narrow=n.clientWidth<700,n.dataset.room=this.narrow?"narrow":"wide";let f=e.presenting||!(e.host.embedded||o==="paper");n.style.setProperty("--height",f?`${Lo(n)}px`:"40em");let w=O(n,".task");w.style.minHeight="",e.presenting&&(w.style.minHeight=`${w.getBoundingClientRect().height}px`);let g=O(n,".panels"),x=f&&o==="explore"?Lo(g):null,{heights:y,areas:k,brief:b,picture:S}=Ao(c,{width:g.clientWidth,height:o==="step"||e.presenting?g.clientHeight:x,em:parseFloat(getComputedStyle(g).fontSize)});this.brief=!!b,g.style.setProperty("--row",`${S??0}px`),g.style.gridTemplateRows=y.join(" ");for(let[T,v]of t)v.style.gridArea=k.get(T)??"";this.#s.clear()}sizeOf(e){let t=this.#s.get(e)??{width:e.clientWidth,height:e.clientHeight};return this.#s.set(e,t),t}};function Lo(s){let e=s.getBoundingClientRect().top,{host:t}=s.getRootNode();for(let n=t.parentElement;n;n=n.parentElement)e+=n.scrollTop;return Math.floor(document.documentElement.clientHeight-e-Wl)}var Hl={PageDown:1,ArrowRight:1,PageUp:-1,ArrowLeft:-1};function Po(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let i=n.composedPath()[0],o=i.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"),[r,a]=[n.key?.toLowerCase(),Hl[n.key]];if((n.ctrlKey||n.metaKey)&&(r==="z"||r==="y")){let h=s.root.contains(i)&&i.value===i.defaultValue;return o&&!h?!1:(s.restore(r==="y"||n.shiftKey?"future":"past"),!0)}if(r==="escape")return s.dismiss()?!0:i.closest("[role=dialog]")||!s.presenting||o?!1:(s.player?s.player.stop():s.setMode("explore"),!0);let l=o||i.matches("[role=application], [type=radio], [type=range], select");if(!a||n.altKey||r.startsWith("arrow")&&l)return!1;if(s.player)return s.player.lecturing&&s.player.go(a),s.player.lecturing;let c=s.root.querySelectorAll(".stepper button");if(s.quizzing)s.change((a>0?nt:it)(s.scene));else if(s.presenting&&c.length)c[a>0?1:0].click();else return!1;return!0}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var Ss=class{#e=0;constructor(e,t){this.root=e,t.addEventListener("abort",()=>clearTimeout(this.#e))}mark(e,t){let{dataset:n,classList:i}=this.root;n.state!==e&&(n.state=e),e!=="settled"&&!t?this.#e||=setTimeout(()=>i.add("late"),200):this.#e&&(clearTimeout(this.#e),this.#e=0,i.remove("late"))}};var zt=document.createElement("canvas").getContext("2d"),dt=new Map,_t=.54;function zo(s){dt.clear(),zt&&(zt.font=`100px ${s}`,_t=Math.max(.54,zt.measureText("0").width/100),zt.font=`600 100px ${s}`)}function U(s){return dt.size>5e3&&dt.clear(),dt.has(s)||dt.set(s,(zt?.measureText(s).width??0)/100),dt.get(s)??0}function ht(s,e){let t=[];return s.map((n,i)=>{if(U(n)<=e)return n;for(let o=Math.min(n.length-1,Math.ceil(3*e));o>=5;o--){let r=(t[o]??=at(s,o))[i];if(U(r)<=e)return r}return null})}var Ne=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t,t.addEventListener("click",i=>this.#a(i)),t.addEventListener("input",i=>this.#l(i,!1)),t.addEventListener("change",i=>this.#l(i,!0)),t.addEventListener("keydown",i=>this.#c(i));for(let i of["pointerdown","keyup"])document.addEventListener(i,o=>this.#i(o),{signal:e.signal})}draw(){this.#t=[],M(this.element,this.controls().map(e=>this.#o(e)))}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#n(null),!0)}#n(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#i(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#n(null)}#o(e,t=!1){let n={"data-control":this.#t.push(e)-1},i="field"in e?this.board.valueAt(e.field):"";switch(e.kind){case"choice":return d("div.choice",{role:"group","aria-label":e.label},e.caption&&d("span.caption",{},e.label),e.options.map(([o,r],a)=>$(String(a),r,{...n,"aria-pressed":String(o===i)})));case"tabs":return d("div.choice",{role:"group","aria-label":e.label},e.options.map(([o,r])=>$(o,r,{...n,"aria-pressed":String(o===e.value)})));case"stepper":{let o=Math.max(0,e.values.indexOf(i)),r=(a,l,c=!1)=>$(String(a),l,{...n,class:c&&"primary",disabled:!(a in e.values)});return d("div.stepper",{role:"group","aria-label":e.label},r(o-1,"Back"),r(o+1,"Next",!0))}case"check":return d("label.check",{},d("input",{...n,type:"checkbox",checked:i}),e.label);case"number":return d("div.number",{},d("span.caption",{},e.label),$("-1","\u2212",{...n,"aria-label":`Decrease ${e.label}`}),d("input",{...n,inputmode:"numeric","aria-label":e.label,value:i}),$("1","+",{...n,"aria-label":`Increase ${e.label}`}));case"slider":{let[o,r,a]=e.range;return d("label.slider",{},d("span.caption",{},e.label),d("input",{...n,type:"range",min:o,max:r,step:a,value:i}),d("span.amount",{"aria-hidden":"true"},e.endless&&Number(i)>=r?"\u221E":I(Number(i),2)))}case"request":return $("",e.label,{...n,class:e.primary&&"primary",role:t&&"menuitem"});case"action":return $("",e.label,{...n,...e.attributes,role:t&&"menuitem"});case"text":return d("input.typed-line",{...n,"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"own":return $("","My graph from Explore",{...n,disabled:!this.board.ownScene,role:t&&"menuitem"});case"keys":return $("","Keys",n);case"reroll":return $("","Reroll",n);case"menu":{let o=this.#e===e.label,r=e.items.every(({kind:a})=>["request","action","own"].includes(a));return d("div.menu",{},$("",e.label,{...n,"aria-expanded":String(o)}),o&&d("div.menu-list",{role:r?"menu":"group","aria-label":e.label},e.items.map(a=>this.#o(a,r))))}default:return d(`span.toolbar-${e.kind}`)}}#a(e){let{board:t}=this,n=te(e,"button")?.dataset,i=this.#t[Number(n?.control)];if(!(!n||!i)){if(i.kind==="menu")this.#n(this.#e===i.label?null:i.label);else if(i.kind==="request")this.dismiss(),t.ask(i.request.name,i.request.text);else if(i.kind==="action")this.dismiss(),i.run();else if(i.kind==="own"){this.dismiss(),t.fit.due=!0;let{drawing:o,quiz:r}=t.ownScene??t.scene;t.notes.complain(""),t.notes.say("Opened your graph"),t.change({...t.scene,drawing:{...o,example:""},quiz:r})}else if(i.kind==="keys")this.dismiss(),t.notes.showKeys(!0);else if(i.kind==="choice")this.#r(i.field,i.options[Number(n.action)][0]);else if(i.kind==="tabs")t.ask(i.request,n.action);else if(i.kind==="stepper")this.#r(i.field,i.values[Number(n.action)]);else if(i.kind==="number"){let o=Number(t.valueAt(i.field))+Number(n.action);this.#r(i.field,Math.max(i.range[0],Math.min(o,i.range[1])))}else if(i.kind==="reroll"){let o=1+Math.floor(Math.random()*9999);this.#r("settings.seed",(t.scene.settings.seed+o)%1e4)}}}#l(e,t){let n=e.target,i=this.#t[Number(n.dataset.control)];if(i?.kind==="slider")this.#r(i.field,Number(n.value),this.#s),t&&(this.#s={});else if(i?.kind==="text"&&t)this.board.ask(i.request,n.value);else if(i?.kind==="check"&&t)this.#r(i.field,n.checked);else if(i?.kind==="number"&&t){let[[o,r],a]=[i.range,Number(n.value)];/^\s*\d+\s*$/.test(n.value)&&a>=o&&a<=r?this.#r(i.field,a):this.board.notes.complain(`${i.label} takes a whole number from ${o} to ${r}.`),n.value=n.defaultValue}}#r(e,t,n){this.board.change(G(this.board.scene,e,t),n)}#c(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let i=n.indexOf(e.target);n.at((i<0?Math.min(t,0):i+t)%n.length)?.focus()}};var j=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),Z=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),J=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),ce=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),W=(s,e,t)=>Math.max(e,Math.min(s,t));function Dn(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return j(s,ce(e,t,W(n/j(e,t)**2||0,0,1)))}function Pe([s,e,t,n],i){let[o,r,a]=[ce(s,e,i),ce(e,t,i),ce(t,n,i)];return ce(ce(o,r,i),ce(r,a,i),i)}var ue=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,V=(...s)=>`M${s.map(ue).join("L")}`,pt=([s,e,t,n])=>`M${ue(s)}C${ue(e)} ${ue(t)} ${ue(n)}`,ze=(s,e,t)=>`${V(s,J(s,e+2.62,t),J(s,e-2.62,t))}Z`,Le=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[i,o]=[e[0],1/0];for(let r of e){let a=W(r.x,t/2,this.room.width-t/2),l=W(r.y,n/2,this.room.height-n/2),c=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(a-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(c+=p*u)}if(c<o&&([i,o]=[{x:a,y:l},c]),!c)break}return this.taken.push({...i,width:t,height:n}),{...i,clear:o<12}}};var _o=3;function Ro({bars:s,top:e,tone:t,title:n},i,o){let[r,a]=[i.clientWidth,i.clientHeight],l=Math.min(a/s.length,Math.max(64,6*o.smallestType)),c=s.map(({label:L})=>L),[h,p]=[c,s.map(({text:L})=>L)].map(L=>Math.max(0,...L.map(U))),u=Math.floor(Math.min(l/4,(r-20)/(h+p))),m=Math.max(o.smallestType,l>=44?Math.max(16,u):13),f=l>=2.5*m,w=Math.floor(((f?1:.75)*r-21)/(h+p)),g=Math.min(m,Math.max(11,l-2),Math.max(12,w)),x=g*p+8,y=(f?r-x-12:.72*(r-x))/g,k=ht(c,y).map((L,P)=>L??[...c[P]][0]),b=f?0:g*Math.max(0,...k.map(U))+10,S=Math.max(0,r-b-(f?_o:x)),T=e??Math.max(1e-12,...s.flatMap(({value:L,tick:P})=>[L,P??0])),v=L=>b+S*W(L/T,0,1),[E,A]=[W(l*.45,1,f?Math.max(10,l/4-6):14),Math.ceil(g/l)],D=s.map((L,P)=>{let q=(P+(f?.72:.5))*l,z=f?q-E/2-.75*g:W(q,g/2,a-g/2),re={x:b,y:q-E/2,height:E,rx:Math.min(3,E/2)};return d("g.bar-row",{class:L.tone??t,"data-id":L.id,"font-size":g.toFixed(1)},d("rect.row",{x:0,y:P*l,width:r,height:l}),d("rect.track",{...re,width:S}),d("rect.length",{...re,width:v(L.value)-b,opacity:L.dots.length?.45:1}),L.dots.map(ae=>d("circle.run",{cx:v(ae),cy:q,r:_o})),L.tick!==null&&d("path.tick",{d:`M${v(L.tick)} ${q-E/2-3}v${E+6}`}),(P%A===0||L.strong)&&[d("text",{class:H({start:f,end:!f,strong:L.strong}),x:f?0:b-8,y:z},k[P]),d("text.amount.end",{x:r,y:z},L.text)])}),N=s.slice(0,12).map(({label:L,text:P})=>`${L} ${P}`);M(i,d("svg",{role:"img","aria-label":`${n}: ${N.join(", ")}`},D));let R=()=>s.find(({id:L})=>L!==null&&L===(o.lit?.sender??o.lit?.receiver));return{light(){i.querySelector(".lit")?.classList.remove("lit"),i.querySelector(`[data-id="${R()?.id}"]`)?.classList.add("lit")},readout:()=>A>1&&R()?`${R()?.label}: ${R()?.text}`:""}}var[Je,Fn,jn]=[14,6,9],Bl={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function qo(s,e,t){let n=Ul(s,e.clientWidth,e.clientHeight,t.smallestType),i=s.lanes.flatMap(({steps:a})=>a.map(({value:l})=>l)),o=Math.max(0,i.indexOf(String(t.valueAt(s.field)))),r=[n.places[s.shared[0]][0]-Je/2,n.places[s.shared[1]][1]+Je/2];M(e,d("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},d("rect.shared",{...n.box(r,[0,n.breadth]),rx:9}),d("text.shared-title",n.sharedTitle(r),s.shared_title),s.lanes.map((a,l)=>Vl(a,l,n,s.field,i[o])))),e.onkeydown=a=>{let l=o+(Bl[a.key]??NaN);l in i&&(a.preventDefault(),t.change(G(t.scene,s.field,i[l])),e.querySelectorAll("[role=radio]")[l].focus())},e.onclick=a=>{n.down&&te(a,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function Ul({lanes:s},e,t,n){let i=t>e/3,o=s.flatMap(b=>b.steps),r=Math.max(...o.map(({place:b})=>b))+1,a=Array.from({length:r},(b,S)=>{let T=o.filter(({place:v})=>v===S).flatMap(({label:v})=>Co(v));return i?0:Math.max(0,...T.map(U))}),l=a.reduce((b,S)=>b+S),c=Math.max(14,n),h=c+4,p=(i?t-h:e)-r*(Je+Fn),u=i?c:Math.min(c,p/l),m=i?h-Je/2:-Je/2,f=a.map(b=>{let S=m+Je;return m=S+u*b+Fn+(p-u*l)/r,[S,m]}),w=i?e:t,[g,x]=i?[jn+2,h/2]:[h+jn,3],y=[[g,w/2-x],[w/2+x,w-g]],k=(b,S)=>i?{x:S,y:b}:{x:b,y:S};return{down:i,font:u,places:f,bands:y,breadth:w,path:(...b)=>`M${b.map(([S,T])=>i?[T,S]:[S,T]).join("L")}`,box(b,S){let[T,v]=[k(b[0],S[0]),k(b[1],S[1])];return{...T,width:Math.max(0,v.x-T.x),height:Math.max(0,v.y-T.y)}},laneTitle:b=>i?k(h/2,ut(y[b])):{...k(Je/2,b?t-h/2:h/2),class:"start"},sharedTitle:b=>i?{transform:`translate(${e/2} ${ut(b)}) rotate(-90)`}:k(ut(b),h/2)}}function Vl({title:s,tone:e,steps:t},n,i,o,r){let{places:a,path:l,font:c}=i,h=i.bands[n],[p,u]=[ut(h),h[n]],m=u+(n?1:-1)*(jn-2),f=t.slice(1).map(({place:g,skips_from:x,off:y},k)=>{let[b,S]=[a[t[k].place][1],a[g][0]],T=x!==null&&[ut(a[x])+4,ut(a[g])];return[d("path.join",{d:l([b,p],[S,p])}),d("path.join",{d:l([S-4,p-3],[S,p],[S-4,p+3])}),T&&d("path.join",{class:H({off:y}),d:l([T[0],u],[T[0],m],[T[1],m],[T[1],u])})]}),w=t.map(({value:g,label:x,place:y,off:k})=>{let b=i.box(a[y],h),S=k?`${x} (off)`:x,T=Gl(S,(b.width-Fn)/c);return d("g.step",{class:H({off:k}),role:"radio","aria-label":`${s}: ${S}`,"aria-checked":String(g===r),tabindex:g===r?0:-1,"data-field":o,"data-value":JSON.stringify(g)},d("rect",{...b,rx:6}),T.map((v,E)=>{let A=b.y+b.height/2+(E-(T.length-1)/2)*1.1*c;return d("text",{x:b.x+b.width/2,y:A},v)}))});return d("g",{class:e},d("text.lane",i.laneTitle(n),s),f,w)}var ut=([s,e])=>(s+e)/2,Co=s=>s.split(/(?<=\S\S)(?<!\b\w,) /);function Gl(s,e){let t=[];for(let n of Co(s)){let i=`${t.at(-1)} ${n}`;t.length&&U(i)<=e?t[t.length-1]=i:t.push(n)}return t}var Io=24,Do=20,Kl=48,Fo=400,ke=10,be=class{shapes=new Map;#e=new Map;#t=new Map;constructor(e,{width:t,height:n},i){let o=e.nodes.length,r=Math.sqrt(t*n/Math.max(o,1));this.drawing=e,this.width=t,this.height=n,this.extent=i.constants.limits.canvas,this.smallestLit=i.smallestType,this.smallest=o<=12?i.smallestType:0,this.radius=W((o<=12?.14:.17)*r,4.5,Math.max(20,n/14));let a=Math.min(i.smallestType,.2*r);if(this.radius=Math.max(this.radius,1.1*this.smallest,a),this.font=Math.max(8,this.smallest,a,.72*this.radius+2),this.margin={x:Math.max(Io,this.radius+2),y:Math.max(Io,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#s(o<=Do?Math.min(.85*r,.36*t):0),o<=Do||i.smallestType&&o<=Kl)for(let l=0;l<30&&this.#n();l++);}keepCurvesOf(e){let t=n=>e.shapes.has(n)&&j(e.centre(n),this.centre(n))===0;for(let[n,i]of e.#e)i.from!==i.to&&t(i.from)&&t(i.to)&&this.#e.set(n,i)}#s(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=this.sized(t).map(i=>e?i:{...i,stretch:0});this.margin.x+=Math.max(0,...n.map(({stretch:i})=>i));for(let{node:i,...o}of n)this.shapes.set(i.id,{...this.toPixels(i),...o})}#n(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[i,o]of e.entries())for(let r of e.slice(i+1)){let a=Math.max(0,Math.abs(o.x-r.x)-o.stretch-r.stretch),l=Math.min(this.radius,o.stretch+r.stretch),c=t+l-Math.hypot(a,o.y-r.y);if(c<.5)continue;let h=Math.atan2(r.y-o.y||.1,Math.sign(r.x-o.x)*(a+3));for(let[p,u]of[[o,-.5],[r,.5]]){let[{x:m,y:f},w]=[J(p,h,u*c),p.stretch+t/2];p.x=W(m,w,this.width-w),p.y=W(f,t/2,this.height-t/2)}n=!0}return n}sized(e){let{nodes:t}=this.drawing,n=t.map(({name:i})=>i);return ht(n,e).map((i,o)=>{let r=U(i??"")*this.font;return{node:t[o],label:i,stretch:Math.max(0,r/2-.62*this.radius)}})}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:i}=this;return{x:n.x+e/i[0]*(this.width-2*n.x),y:n.y+t/i[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:i}=this;return{x:Math.round(i[0]*W((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(i[1]*W((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[i,o]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[r,{stretch:a}]=[this.radius+n,e],l=r*i<=a*o,c=a*i+Math.sqrt(Math.max(0,r**2-(a*o)**2));return J(e,t,l?r/o:c)}curve(e,t,n="edge"){let i=`${e} ${t} ${n}`,o=this.#e.get(i)??{from:e,to:t,curve:this.route(e,t,n)};return this.#e.set(i,o),o.curve}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(i,this.loopDirection(e));let r=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!r&&e>t)return this.route(t,e,n).toReversed();let a=this.#i(i,o,r?Math.min(8+j(i,o)/12,30):0),l=J(ce(i,o,.5),Z(i,o)+Math.PI/2,a),[c,h]=[i,o].map(p=>this.rim(p,Z(p,l)));return[c,ce(c,l,2/3),ce(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[i,o]=[-1,1].map(r=>this.rim(e,t+.5*r));return[i,J(i,t-.7,n),J(o,t+.7,n),o]}#i(e,t,n){if(this.drawing.edges.length>Fo)return n;let i=j(e,t),[o,r]=[(t.x-e.x)/i,(t.y-e.y)/i],a=Math.min(.7*i,9*this.radius),l=[];for(let m of this.shapes.values()){let f=((m.x-e.x)*o+(m.y-e.y)*r)/i,w=(m.y-e.y)*o-(m.x-e.x)*r,g=1.2*this.radius+m.stretch*Math.abs(r)+2;m!==e&&m!==t&&f>0&&f<1&&Math.abs(w)<a/2+g&&l.push({bulge:2*f*(1-f),aside:w,size:g})}let c=ce(e,t,.5),h=m=>{let[f,w]=[c.x-r*m/2,c.y+o*m/2],g=Math.max(0,-f,-w,f-this.width,w-this.height);for(let{bulge:x,aside:y,size:k}of l)g=Math.max(g,k-Math.abs(y-m*x));return g},[p,u]=[n,h(n)];for(let m=1;m<=16&&u>0;m++){let f=n+(m%2?1:-1)*Math.ceil(m/2)*(a/8);h(f)<u-1e-6&&([p,u]=[f,h(f)])}return p}nodeAt(e,t){let[n,i]=[null,this.radius+t];for(let[o,{x:r,y:a,stretch:l}]of this.shapes){let c=j(e,{x:W(e.x,r-l,r+l),y:a});c<=i&&([n,i]=[o,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,i=n.length>Fo?1:8,o=null;for(let r of n){let a=this.curve(...r);for(let l=0,c=a[0];l<i;l++){let h=Pe(a,(l+1)/i),p=Dn(e,c,h);p<=t&&([o,t]=[r,p]),c=h}}return o}handlePlaces(e){let[t,n]=[this.centre(e),this.loopDirection(e)],i=[...this.shapes.values()].filter(l=>l!==t),o=l=>Math.round(Math.min(...i.map(c=>Dn(l,t,c)))),r=[1.3,1.6,1.9,2.2,2.5,2.8,3.1].flatMap(l=>[l,-l]),a=l=>r.map(c=>this.rim(t,n+c,ke+5+l)).map(c=>({place:c,room:o(c)})).sort((c,h)=>h.room-c.room).map(({place:c})=>c);return[0,6,12,20,30,42,56,72,90].flatMap(a)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[i,o]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),r=this.toPixels({x:i*this.extent[0],y:o*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>j(r,l)));a>t&&([e,t]=[r,a])}return e}loopDirection(e){let t=this.#t.get(e);if(t!==void 0)return t;let n=this.centre(e),o=[...this.shapes.values()].filter(l=>l!==n).map(l=>Z(n,l)),[r,a]=[-Math.PI/2,-1/0];for(let l=0;l<16;l++){let c=(l-4)*Math.PI/8,{x:h,y:p}=this.rim(n,c,1.2*this.radius+16),u=Math.max(0,18-h,h+18-this.width,10-p,p+10-this.height),m=Math.min(1,...o.map(f=>1-Math.cos(f-c)));m-u/10>a+1e-6&&([r,a]=[c,m-u/10])}return this.#t.set(e,r),r}};function $s(s){let{edges:e,directed:t}=s.drawing,[n,i]=["",""];for(let[o,r]of e){let a=s.curve(o,r);n+=pt(a),t&&o!==r&&(i+=ze(a[3],Z(a[2],a[3]),4+s.radius/2.6))}return d("g.edges",{class:H({crowded:e.length>60,packed:e.length>1500})},d("path.lines",{d:n}),d("path.heads",{d:i}))}function jo(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let i=e.sender!==e.receiver&&!xe(n,e.sender,e.receiver),o=pt(s.curve(e.sender,e.receiver));return d("path.lit-pair",{class:H({absent:i}),d:o})}function Es(s,e,t,n=0){let[i,{stretch:o}]=[s.radius+n,s.centre(e)],[r,a]=[2*(i+o),2*i];return d(`rect.${t}`,{x:-r/2,y:-i,width:r,height:a,rx:i})}var Rt=(s,e)=>`translate(${ue(s.centre(e))})`;function Os(s,e,{palette:t,colours:n,unread:i,prefix:o}){let{drawing:r,font:a}=s,l={gat:t.positive,transformer:t.transformer,plain:t.muted,muted:t.muted},c=n&&lt({...t,positive:l[n.tone]},{...n,signed:!0}),h=Wo(s,e,n),p=m=>h.has(m)&&Vo(s,m,h.get(m)??""),u=r.nodes.map(({id:m,name:f})=>{let[{label:w},g,x]=[s.centre(m),n?.numbers[m],n?.labels[m]],y=c&&g!==void 0?c(g):null,k={selected:m===e,coloured:n,blank:n&&!y,"transformer-only":i?.has(m)};return d("g.node",{id:o&&`${o}-${m}`,"data-id":m,class:H(k),role:"img","aria-label":`${m===e?Yl(r,m):`Node ${f}`}${x?`: ${x}`:""}`,transform:Rt(s,m),style:y&&`--fill: rgb(${y.map(Math.round)}); --on: ${ye(y)?"#fff":"#000"}`},Es(s,m,"body"),w!==null&&d("text.inside",{"font-size":a.toFixed(1)},w),m!==e&&p(m))});return e===null||!h.has(e)?u:[...u,d("g",{transform:Rt(s,e),"aria-hidden":"true"},p(e))]}function Wo(s,e,t){let{nodes:n}=s.drawing,i=n.map(({name:a})=>a),o=i.length<=20?at(i,10):[],r=new Map;return n.forEach(({id:a,name:l},c)=>{let h=a===e?Y(l,24):o[c],p=t?.labels[a]||s.centre(a).label===null&&h;p&&r.set(a,p)}),r}function Ts(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>typeof t!="number"||!s.shapes.has(t)?null:d("g.lit-node",{"data-id":t,transform:Rt(s,t)},Es(s,t,"ring",4),(s.centre(t).label!==B(s.drawing,t)||s.font<s.smallestLit)&&Vo(s,t,B(s.drawing,t),s.smallestLit)))}function Ho(s,e,t,n){let i=[...Wo(s,e,t)].map(([r,a])=>{let[l,{x:c,y:h,font:p}]=[s.centre(r),Uo(s,r,a)];return{x:l.x+c,y:l.y+h,width:p*U(a),height:p}}),o=2*ke+4;return new Le(s,[...n,...i]).place(s.handlePlaces(e),o,o)}function Bo(s,e,t){let n=s.centre(e),i=s.rim(n,Z(n,t));return[j(i,t)>2*ke&&d("path.handle-line",{d:V(i,t)}),d("g.handle",{transform:`translate(${ue(t)})`},d("circle",{r:ke}),d("path",{d:"M-5 0h10M0 -5v10"}))]}function Uo(s,e,t,n=s.smallest){let[{x:i,y:o},r]=[s.centre(e),Math.max(12,n)],[a,l]=[r*U(t)/2,s.radius+.6*r+2];return{x:W(0,a-i,s.width-a-i),y:o+l+r/2>s.height?-l:l,font:r}}function Vo(s,e,t,n){let{x:i,y:o,font:r}=Uo(s,e,t,n);return d("text.below",{x:i,y:o,"font-size":r},t)}var Wn=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function Yl(s,e){let t=Wn(s,e).map(n=>B(s,n));return`Node ${B(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Go,Jl,Xl]=[22,12,8],mt=class extends be{constructor(e,{width:t,height:n},i){super(e,{width:t,height:n},i);let o=this.#e(Math.max(Go,this.smallest));for(let r=Go;r>=Math.max(Jl,this.smallest)&&o.length>1;r--)o=this.#e(r);for(let r=Math.max(15,this.smallest);r>=Math.max(Xl,this.smallest)&&o.length>1&&(o=this.#e(r),!(o.length*r*4.2<=n));r--);this.lineHeight=n/Math.max(o.length,1),this.shapes=new Map,o.forEach((r,a)=>{let l=r.reduce((u,m)=>u+2*(m.stretch+this.radius),0),c=a>0&&a===o.length-1,h=Math.min((t-l)/r.length,c?.6*this.font:2.5*this.font),p=c?h/2:(t-l-h*(r.length-1))/2;for(let{id:u,...m}of r){let f=m.stretch+this.radius;this.shapes.set(u,{x:p+f,y:(a+.5)*this.lineHeight,...m}),p+=2*f+h}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{node:i,...o}of this.sized(8)){let r={id:i.id,...o},a=2*(r.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(r),n-=a}return t}route(e,t,n){let[i,o]=[this.centre(e),this.centre(t)],r=n==="other"||n==="apart"&&i.x<o.x,a=i.y===o.y?r?-1:1:Math.sign(o.y-i.y);if(e===t)return this.loop(i,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=i.y===o.y?1.33*l*(1-Math.exp(-Math.abs(o.x-i.x)/l/1.3)):l,[h,p]=[a,i.y===o.y?a:-a],u=(o.stretch+.5*this.radius)*Math.sign(i.x-o.x)*Math.exp(-Math.abs(i.x-o.x)/400),m={x:i.x,y:i.y+h*(this.radius+1)},f={x:o.x+u,y:o.y+p*(this.radius+1)};return[m,{...m,y:m.y+h*c},{...f,y:f.y+p*c},f]}loop({x:e,y:t},n){let i=Math.sign(n),[o,r]=[t+i*(this.radius+1),t+i*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:o},{x:e-3.5*a,y:r},{x:e+3.5*a,y:r},{x:e+a,y:o}]}handlePlaces(e){let{x:t,y:n,stretch:i}=this.centre(e),o=n-this.radius-ke-2;return[...[1,-1].map(a=>({x:t+a*(i+this.radius),y:o})),...super.handlePlaces(e)]}};function Ko({edges:s,colours:e,title:t},n,i){let o=new Set(i.drawing.nodes.map(h=>h.id)),r={...i.drawing,edges:s.filter(h=>h.every(p=>o.has(p)))},a=r.reading_order?mt:be,l=new a(r,{width:n.clientWidth,height:n.clientHeight},i),c=Os(l,i.scene.selected,{colours:e,palette:i.palette});return M(n,d("svg.graph",{role:"group","aria-label":t||"Graph"},$s(l),c),d("svg.graph.layer.over",{"aria-hidden":"true"})),{light:()=>M(n.children[1],Ts(l,i.lit))}}function Yo(s,e,t){let n=(e-s)/t||1,i=10**Math.floor(Math.log10(n)),o=i*([1,2,5].find(a=>a*i>=n)??10),r=Math.ceil(s/o-1e-9);return Array.from({length:Math.floor(e/o+1e-9)-r+1},(a,l)=>(r+l)*o)}function Jo({x:s,series:e,axes:t,log:n,range:i,mark:o,title:r},a,l){let[c,h,p]=[a.clientWidth,a.clientHeight,Math.max(13,l.smallestType)],u=P=>n?Math.log10(P):P,m=e.flatMap(({y:P})=>P),[f,w]=(i??[Math.min(...m),Math.max(...m)]).map(u),g=Yo(f,w,Math.max(2,h/p/4)).filter(P=>!n||Number.isInteger(P)),x=g.map(P=>I(n?10**P:P,8)),[y,k]=[0,p/2+1],b=e.map(({label:P,tone:q,dashed:z})=>{let re=26+U(P)*p+10;y&&y+re>c&&([y,k]=[0,k+1.2*p]);let ae=y;return y+=re,d("g",{class:q},d("path.series",{d:`M${ae} ${k}h22`,"stroke-dasharray":z&&"5 4"}),d("text.start",{x:ae+26,y:k},P))}),S=1.3*p+p*Math.max(0,...x.map(U))+8,[T,v,E]=[c-p,k+1.3*p,h-2.5*p],[A,D]=[s[0],s[s.length-1]],N=P=>S+(T-S)*(P-A)/(D-A||1),R=P=>E-(E-v)*(Math.max(f,Math.min(P,w))-f)/(w-f||1),L=o===null?null:typeof o=="string"?Number(l.valueAt(o)):o;M(a,d("svg",{role:"img","aria-label":`${r||t[1]} against ${t[0]}`,"font-size":p},b,d("path.rules",{d:g.map(P=>`M${S} ${R(P)}H${T}`).join("")}),g.map((P,q)=>d("text.amount.end",{x:S-6,y:R(P)},x[q])),Yo(A,D,Math.max(2,c/p/6)).map(P=>d("text.amount",{x:N(P),y:E+.8*p},I(P))),d("text.amount",{x:(S+T)/2,y:h-.6*p},t[0]),d("text.amount",{transform:`translate(${.6*p} ${(v+E)/2}) rotate(-90)`},t[1]),d("path.mark",{d:L===null?"":`M${N(L)} ${v}V${E}`}),e.map(({y:P,tone:q,dashed:z})=>d("path.series",{class:q,d:V(...P.map((re,ae)=>({x:N(s[ae]),y:R(u(re))}))),"stroke-dasharray":z&&"5 4"}))))}var As=18,Ns=(s,e,t=4)=>s==="weights"||s==="difference"?C(e,t):I(e,t);function Ls({rows:s,columns:e,axes:t,scale:n},i,{width:o,height:r},a){let[l,c]=[s.length,e.length],h=Math.max(l,c),p=Math.min(o/(h<=4?28:33),h<=8?r/10:h<=20?Math.min(14,(r-70)/h-1.5):14,Math.max(22,1.3*a)),u=Math.round(Math.max(h<=4?13:h>8&&h<=20?10:11,l<=8?a:0,p)),m=Math.max(c<=2?8:6,Math.min(12,Math.floor(o/4.5/(u*_t)))),[f,w]=[s,e].map(z=>at(z,m)),[g,x]=[f,w].map(z=>u*Math.max(...z.map(U))),y=Math.max(13,a),[k,b]=t.map(z=>z?y+3:0),S=k&&g>2*u?8:0,T=k+S+g+8;function v(z){let{channels:re,top:ae,signed:mi}=i??{channels:0,top:0,signed:!1},es=C(ae,z??0).length+Number(mi),St=z===null?Math.min(14,56/re):es*u*_t+6,fi=i?As+Math.max(re*St,26)+4:4,gi=Math.min((o-T-fi)/c,6*u),wi=b+u+5,kn=w.some(vi=>vi.length>2&&Number.isNaN(Number(vi)))&&x+3>Math.min(gi,(r-wi)/l),ts=kn?b+.72*x+12+S/2:wi,xi=kn&&!i?.6*x:0,Mn=Math.max(.5,Math.min(gi-xi/c,(r-ts-3)/l)),$t=Mn>=12?Math.floor(Mn):Mn,Sn=Math.round(T+Math.max(0,(o-T-c*$t-fi-xi)/2)),Ja=Math.round(ts+Math.max(0,r-ts-l*$t)/3),yi=Sn+c*$t+As,Xa=i?yi+re*St+3:Sn+c*$t+1;return{cell:$t,left:Sn,top:Ja,right:Xa,above:ts,slanted:kn,outputLeft:yi,outputColumn:St,outputDecimals:z}}let E=a?2.5*a:h<=4?40:26,A=Math.max(u+1,Math.min(h<=8?E:0,v(null).cell)),N=(h<=4?[4,2]:[2]).map(v).find(({cell:z})=>z>=A)??v(null),R=a>0&&n.signed,L=z=>Ps({...N,font:u},C(R?-1:0,z))>=Math.max(z>2&&o<220?11:9,a),q=[h<=4&&4,h<=8&&2,h<=8&&R&&1].filter(z=>z!==!1).find(L)??null;return{...N,down:l,across:c,font:u,axisFont:y,decimals:q,rowLabels:f,columnLabels:w,rowWidth:g+S,columnWidth:x}}var Ps=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*_t));var zs=()=>[d("div.hatching"),d("canvas.cells"),d("canvas.outputs"),d("svg",{"aria-hidden":"true"},d("g.numbers"),d("g.names")),d("svg.layer.marks",{"aria-hidden":"true"})];function _s(s,e,t,n,i=null){let{down:o,across:r,left:a,top:l,cell:c,font:h}=e,p=lt(n,t.scale),u=O(s,"canvas.cells");vs(u,r,o,f=>t.isHatched(f)?null:p(t.cells[f]));let m=`left: ${a}px; top: ${l}px; width: ${r*c}px; height: ${o*c}px`;u.style.cssText=O(s,".hatching").style.cssText=m,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),M(O(s,".numbers"),Zl(e,t,p),i)}function Zl(s,e,t){let{down:n,across:i,left:o,top:r,cell:a,decimals:l,axisFont:c}=s,[h,p]=[i*a,n*a],u=g=>Array.from({length:a>=9?g-1:0},(x,y)=>(y+1)*a);function m(g,x){let y=e.isHatched(x),k=y?e.printedIfHatched:e.printed(g,l??0);return Ps(s,k)<8&&Math.abs(g)>=10&&(k=g.toExponential(0).replace("+","").replace("-","\u2212")),d("text.cell",{class:y?"masked":ye(t(g))?"on-dark":"on-light",x:o+(x%i+.5)*a,y:r+(Math.floor(x/i)+.5)*a,"font-size":Ps(s,k).toFixed(1)},k)}let f=[...u(i).map(g=>`M${o+g} ${r}v${p}`),...u(n).map(g=>`M${o} ${r+g}h${h}`)],w=`translate(${o-s.rowWidth-9-c/2} ${r+p/2}) rotate(-90)`;return[d("path.grid",{d:f.join(""),"stroke-width":a>=24?2:.6}),d("text.axis",{x:o+h/2,y:r-s.above+c/2+1},e.axes[1]),d("text.axis",{transform:w},e.axes[0]),d("g.cells",{},l!==null&&Array.from(e.cells,m))]}function Rs(s,e){let[t,n]=Xo(s),i=a=>e<0||Math.abs(a-e)>=t,o=s.down-1,r=a=>a===o||a%t===0&&o-a>=t;return[s.rowLabels.map((a,l)=>(l===e||r(l)&&i(l))&&Zo(s,l,H({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&Qo(s,l,""))]}var Xo=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.05*s:n+3].map(i=>Math.ceil(i/e)),Zo=({left:s,top:e,cell:t,rowLabels:n},i,o)=>d("text.name.receiver",{class:o,x:s-6,y:e+(i+.5)*t},n[i]),Qo=({left:s,top:e,cell:t,font:n,slanted:i,columnLabels:o},r,a)=>d("text.name",{class:`${a} ${H({slanted:i})}`.trim(),transform:`translate(${s+(r+.5)*t} ${e-(i?7:3+n/2)}) rotate(${i?-45:0})`},o[r]);function qs(s,e,t,n,i){let{down:o,across:r,left:a,top:l,cell:c,right:h}=s,[p,u]=Xo(s),m=Math.max(c-3,7),[f,w]=[a+(n+.5)*c-m/2,l+(t+.5)*c-m/2];return[d("g",{},e>=0&&d("rect.selected-row",{x:a-1,y:l+e*c-.5,width:h-a+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2})),d("g",{},t>=0&&p>1&&Zo(s,t,"lit"),n>=0&&u>1&&Qo(s,n,"lit")),i&&t>=0&&d("rect.lit-line",{x:a,y:l+t*c,width:r*c,height:c}),i&&n>=0&&d("rect.lit-line",{x:a+n*c,y:l,width:c,height:o*c}),!i&&t>=0&&n>=0&&["lit-cell-halo","lit-cell"].map(g=>d(`rect.${g}`,{x:f,y:w,width:m,height:m,rx:2}))]}function qt({left:s,top:e,cell:t,down:n,across:i},{x:o,y:r}){let[a,l]=[Math.floor((r-e)/t),Math.floor((o-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<i&&a<n?l:-1]}function er(s,e,t){let{rows:n,columns:i,row_ids:o,column_ids:r,sets:a}=s,l=Ae(s.cells),c=[s.top===null?l:[s.top]],h={rows:n,columns:i,cells:l,axes:s.axes,printed:C,printedIfHatched:"",scale:s.weights?bs(c,i.length):Lt(c),isHatched:b=>Number.isNaN(l[b])},p=Ls(h,null,{width:e.clientWidth,height:e.clientHeight},t.smallestType);e.firstChild||M(e,d("div.plot",{},zs()));let u=O(e,".plot"),m=o?.indexOf(t.scene.selected??-1)??-1;O(u,"canvas.outputs").hidden=!0,_s(u,p,h,t.palette),M(O(u,".names"),Rs(p,m));let f=[-1,-1],w=a?.map(b=>Number(t.valueAt(b))),g=b=>a&&t.change(a.reduce((S,T,v)=>G(S,T,b[v]),t.scene));u.onpointermove=b=>{let[S,T]=f=qt(p,le(b,u));o&&t.point(S<0?null:{receiver:o[S],sender:r?.[T]??null}),y()},u.onpointerleave=()=>{f=[-1,-1],y()},u.onclick=b=>{let[S,T]=f=qt(p,le(b,u));S>=0&&T>=0&&g([S,T]),S>=0&&o&&t.select(o[S],r?.[T]??null)},u.onkeydown=b=>{let S={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[b.key];!w||!S||(b.preventDefault(),g(w.map((T,v)=>Math.max(0,Math.min(T+S[v],[n,i][v].length-1)))))};let x=`${s.title||"Matrix"} of ${n.length} rows and ${i.length} columns`;Object.assign(u,{role:a?"application":"img",ariaLabel:x,tabIndex:a?0:-1});function y(){let{lit:b}=t,S=[o?.indexOf(b?.receiver??-1)??-1,r?.indexOf(b?.sender??b?.receiver??-1)??-1],[T,v]=f.includes(-1)?S:f,{left:E,top:A,cell:D}=p;M(O(u,".marks"),qs(p,m,T,v,f.includes(-1)&&(b?.sender===null||!r)),w&&d("rect.selected-row",{x:E+w[1]*D,y:A+w[0]*D,width:D,height:D,rx:3,"stroke-width":3}))}function k(){let[b,S]=f.includes(-1)?w??f:f;if(!(b in n&&S in i))return"";let T=l[b*i.length+S];return`${[n[b],i[S]].map((E,A)=>`${s.axes[A]} ${E}`.trim()).join(", ")}: ${Number.isNaN(T)?"masked":C(T)}`}return{light:y,readout:k}}var Ql=5e3,ec=5,tr=new WeakMap;function sr(s,e,t){e.firstChild||M(e,d("div.replay"));let n=O(e,".replay"),i=tr.get(n)??new Hn(n,t,s);tr.set(n,i),i.show(s)}var Cs=s=>Uint8Array.from(atob(s),e=>e.charCodeAt(0)),Hn=class{#e=null;#t=0;#s=Cs("");#n=Cs("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,M(e,d("div.nodes-and-lines"),d("div.player")),e.addEventListener("click",i=>{i.target instanceof HTMLButtonElement&&(this.#t?this.#r():this.#a())}),e.addEventListener("input",i=>{this.#l(),this.#c(Number(i.target.value))}),e.addEventListener("change",()=>this.#r())}get#i(){return this.part.captions.length-1}get#o(){return W(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#i)}show(e){this.part=e,[this.#s,this.#n]=[Cs(e.levels),Cs(e.guesses)],this.#i||(this.#l(),this.#e=null),this.#d()}#a(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#i/ec):1;this.#t=setInterval(()=>{if(!this.element.isConnected)return this.#l();this.#c(this.#o+t),this.#o===this.#i&&this.#r()},Ql*t/this.#i),this.#c(this.#o===this.#i?0:this.#o)}#l(){clearInterval(this.#t),this.#t=0}#r(){let e=this.#o;this.#l(),this.#e=null,this.board.change(G(this.board.scene,this.part.step,e),this),this.#d()}#c(e){this.#e=e,this.#d()}#d(){let{part:e,board:t,element:n}=this,[i,o,r]=[this.#o,this.#i,e.places.length];M(O(n,".player"),o>0&&[d("div.buttons",{},$("play",this.#t?"Pause":"Play",{class:"primary"}),d("input",{type:"range","aria-label":"Training step",min:0,max:o,value:i})),d("b.step",{},`Step ${i}`)],d("p.told",{},e.captions[i]));let a=O(n,".nodes-and-lines"),[l,c]=[a.clientWidth,a.clientHeight],h=Math.max(13,t.smallestType),p=W(Math.sqrt(l*c/r)/9,4,14),[u,m,f]=[1.6*p,1.6*h,t.constants.limits.canvas],w=e.places.map(([k,b])=>({x:u+k/f[0]*(l-2*u),y:m+u+b/f[1]*(c-m-2*u)})),g=2*e.pairs.length,x=this.#s.subarray(i*g,(i+1)*g),y=o?this.#n.subarray(i*r,(i+1)*r):e.classes;M(a,d("svg",{role:"img","aria-label":`Two classes of nodes. ${e.captions[i]}`,"font-size":h},d("text.start",{x:0,y:.7*h},"Class A: circles"),d("text.end",{x:l,y:.7*h},"Class B: squares"),o>0&&d("text.wrong",{x:l/2,y:.7*h},"red: wrong"),d("g.pairs",{class:e.tone},o?sc(e,w,x,p):tc(e,w)),w.map((k,b)=>nc(e,b,k,y[b],p))))}},tc=({pairs:s,classes:e},t)=>[!1,!0].map(n=>d("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([i,o])=>e[i]!==e[o]===n).map(([i,o])=>V(t[i],t[o])).join("")}));function sc({pairs:s},e,t,n){let i=new Map;return t.forEach((o,r)=>{let a=s[r>>1],[l,c]=[e[a[r%2]],e[a[1-r%2]]],[h,p]=[Z(c,l)+Math.PI/2,.4+n*o/255],u=[p,-p].map(m=>J(l,h,m));i.set(o,`${i.get(o)??""}${V(c,...u)}Z`)}),[...i].map(([o,r])=>d("path.wedge",{d:r,"fill-opacity":Math.min(.85,.2+o/200).toFixed(2)}))}function nc(s,e,t,n,i){let[o,r]=[s.labelled[e],s.classes[e]],[a,l]=o?[r,1.25*i]:[n,i];return d("rect.guess",{class:H({labelled:o,wrong:a!==r}),transform:`translate(${ue(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var ic={bars:Ro,flow:qo,graph:Ko,lines:Jo,matrix:er,replay:sr},Is=class{#e=[];#t=X();constructor(e,t,n){this.board=e,this.element=t,this.name=n,M(t,d("header",{},d("p.title"),d("div.buttons")),d("div.parts"),d("footer",{},d("p.hint"))),this.buttons=new Ne(e,O(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",i=>{let{id:o,field:r,value:a}=te(i,"[data-id], [data-field]")?.dataset??{};r&&a?e.change(G(e.scene,r,JSON.parse(a))):o&&e.select(Number(o))}),t.addEventListener("pointerover",i=>{let o=te(i,"[data-id]")?.dataset.id;i.pointerType==="mouse"&&e.point(o?{receiver:Number(o),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,i=O(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:o,height:r}=e.fit.sizeOf(i),a=[n,o,r,e.palette,e.scene.selected,e.scene.controls,e.smallestType];this.#t(a,()=>{M(O(t,".title"),d("h2",{class:n.tone},n.title),d("span.reads",{},n.caption)),i.classList.toggle("stacked",n.stacked),M(i,n.parts.map(oc)),this.#e=n.parts.map((l,c)=>{let h=i.children[c].querySelector(".stage");return h?ic[l.kind](l,h,e):void 0})}),this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);M(O(this.element,"footer .hint"),e||this.figure.hint)}};function oc(s){return s.kind==="text"?d("p.text",{class:s.style},s.style==="formula"?ne(s.text):s.text):d("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},d("h3",{class:"tone"in s&&s.tone},ne(s.title,!1)),d("div.stage",{"data-kept":s.kind}))}var nr=12,rc={queries:"query",keys:"key",values:"value"},Bn=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function Ds({origin:s,width:e,height:t},n){let i=V({x:0,y:s.y},{x:e,y:s.y})+V({x:s.x,y:0},{x:s.x,y:t}),o=s.x>e/2;return[d("path.axes",{d:i}),d("text.axis.end",{x:e-2,y:s.y+(s.y>t-22?-10:12)},n[0]),d("text.axis",{class:o?"end":"start",x:s.x+(o?-6:6),y:9},n[1])]}function Ct({board:s,numbers:e},t,n,i,o){let r=s.constants.limits.magnitude,a=l=>Ki(s.drawingWithVectors,n,i,t.moved(o,l).map(c=>Math.max(-r,Math.min(c,r))));return{name:`${e.names[i]}\u2019s ${rc[n]}`,reading:Ve(o),id:e.ids[i],at:t.at(o),move:e.typed&&s.may("numbers")?a:null}}function It({numbers:s,i:e,sides:t}){let[n,i]=[s.ids.map((r,a)=>a),s.ids.length];if(i<=nr)return n;let o=r=>Math.max(...t.map(a=>s.sides[a].weights[e*i+r]));return[...new Set([e,...n.toSorted((r,a)=>o(a)-o(r)).slice(0,5)])]}function ir(s,e){let t=i=>e.filter(({at:o})=>j(o,e[i].at)<1),n=It(s).toSorted((i,o)=>+(o===s.i)-+(i===s.i));return n.filter((i,o)=>!n.slice(0,o).some(r=>t(i).includes(e[r]))).map(i=>[i,`${Y(s.numbers.names[i],10)}${t(i).length>1?` (+${t(i).length-1})`:""}`])}function Fs(s,e){let t=Bn(s),n=e.reduce((o,{x:r})=>o+r,0)/e.length,i=new Le(s.size,e.map(o=>({...o,width:16,height:16})));return({x:o,y:r},a,l,c="")=>{let h=`${Se(Y(l,16))}${c&&/\d$/.test(l)?":":""}`,p=U(`${h} ${c}`)*t,[u,m]=[p/2+(a==="query"?19:12),t/2+10],f=[...a==="gat"?[[0,m]]:a==="transformer"?[[0,-m]]:[],[u,0],...a==="query"?[[0,-2*m]]:[],[-u,0],[0,-m],[0,m],[u,-m],[-u,m],[-u,-m],[u,m]],w=Math.sign(o-n)||1,g=i.place(f.map(([x,y])=>({x:o+w*x,y:r+y})),p,t);return d("text.label",{class:a,x:g.x.toFixed(1),y:g.y.toFixed(1),"font-size":t.toFixed(1)},h,d("tspan.number",{},c&&` ${c}`))}}var ft=(s,e)=>d("g",{},[...e.toSpliced(s.i,1),e[s.i]].map(t=>ac(s,t))),ac=({numbers:s,i:e},{id:t,at:n})=>d("circle.dot",{class:H({selected:t===s.ids[e]}),"data-id":t,cx:n.x.toFixed(1),cy:n.y.toFixed(1),r:s.ids.length<=nr?7.5:4.5});var or={x:46,y:28},Xe=(s,e)=>s.reduce((t,n,i)=>t+n*e[i],0),_e=(s,e,t)=>s.map((n,i)=>n+t*e[i]);function Un(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function rr(s,e){let t=l=>e?_e(l,e,-Xe(l,e)):l,n=s[0].map(()=>0),i=s.reduce((l,c)=>_e(l,c,1/s.length),n),o=s.map(l=>t(_e(l,i,-1))),r=[1,2].map(l=>Un(t(n.map((c,h)=>1.5+Math.sin(l*h))))),a=r[0]??r[1]??n;for(let l=0;l<40;l++)a=Un(o.reduce((c,h)=>_e(c,h,Xe(h,a)),n))??a;return a}function js(s,e){let t=i=>s[0].map((o,r)=>+(r===i));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&Un(e))??rr(s,null);return[n,rr(s,n)]}var gt=class{constructor(e,t,{width:n,height:i}){let[o,r]=e.map(u=>[0,...t.map(m=>Xe(m,u))]),[a,l]=[o,r].map(u=>Math.max(...u)-Math.min(...u)),[c,h]=[o,r].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*or.x)/a,(i-2*or.y)/l);this.axes=e,this.width=n,this.height=i,this.zoom=Math.max(a,l)<1e-6?i/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:i/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(i=>Xe(e,i)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),i=_e(e,this.axes[0],(t.x-n.x)/this.zoom);return _e(i,this.axes[1],(n.y-t.y)/this.zoom).map(o=>Vn(o,this.zoom))}serves(e,t){let n=({x:o,y:r})=>Math.min(o,r,this.width-o,this.height-r)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(o=>n(this.at(o)))}};function Vn(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function ar(s){let e=s.toSorted((n,i)=>n.x-i.x||n.y-i.y);function t(n){let i=[];for(let o of n){for(;i.length>1;i.pop()){let[r,a]=i.slice(-2);if((a.x-r.x)*(o.y-r.y)>(a.y-r.y)*(o.x-r.x))break}i.push(o)}return i.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var Gn=class{constructor(e,t,n,i){let[o,r]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(r-o),i||r===o?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(r-o+2*a),this.zero=t+(a-o)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){return t.every(i=>this.at(i)>this.left+8&&this.at(i)<this.right-8)&&e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom}};function lr(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:r}=s,[{scoring:a,scores:l},c]=[t.sides[i[0]],t.ids.length],h=[...oe(l,n,c)],p=a.rule==="gat"?a:null,[u,m]=p?[p.receivers[n],p.senders.map(N=>p.receivers[n]+N)]:[0,h],f=Bn(s),w=Math.min((o.height-18-f)/c,64),g=ht(t.names,.22*o.width/f).map((N,R)=>N??[...t.names[R]][0]),x=Math.max(...g.map(U))*f+12,y=[u,...m,...h],k=r(new Gn(y,x,o.width-3.6*f,t.typed),[y]),b=(o.height-18-c*w)/2,[S,T]=[w>=f?h.map((N,R)=>R):It(s).filter((N,R,L)=>L.slice(0,R).every(P=>Math.abs(P-N)*w>=f)),W(w/3.5,1,12)],v=e.constants.limits.magnitude,E=h.map((N,R)=>({name:`Score for ${t.names[R]}`,reading:p?`LeakyReLU(${I(u,2)} + ${I(p.senders[R],2)}) = ${I(N,2)}`:I(N),id:t.ids[R],at:{x:k.at(N),y:b+(R+.5)*w},move:t.typed&&e.may("numbers")?L=>ms(e.drawing,"scores",n,R,W(Vn((L.x-k.zero)/k.zoom,k.zoom/3),-v,v)):null})),A=(N,R,L)=>d(`path.bars.${N}`,{d:E.map(({at:P},q)=>V(...L(q).map(z=>({x:k.at(z),y:P.y+R})))).join(""),"stroke-width":p?T/1.5:T});return{title:"Who matches",formula:{typed:"a score for each sender",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":E[0].move?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:E,content:[d("path.axes",{d:V({x:k.zero,y:b},{x:k.zero,y:b+c*w})}),d("text.axis",{x:k.zero,y:b+c*w+9},"0"),p&&A("selected",-T/3,()=>[0,u]),A("plain",p?T/3:0,N=>[u,m[N]]),ft(s,E),S.map(N=>[d("text.label.end",{class:N===n?"selected":"",x:x-8,y:E[N].at.y,"font-size":f},g[N]),d("text.number.end",{x:o.width-2,y:E[N].at.y,"font-size":f},C(h[N],Math.abs(h[N])<1e3?2:0))])]}}function cr(s){let{numbers:e,i:t,sides:n,size:i,steady:o}=s,{scoring:r,scores:a}=e.sides[n[0]];if(r.rule!=="dot")return lr(s);let[{keys:l},c,h]=[r,r.queries[t],e.ids.length],p=l.map(v=>c.map(E=>E*Xe(v,c)/Xe(c,c)||0)),u=[c,...l,...p],m=o(new gt(js(l,c),u,i),u),f=Ct(s,m,"queries",t,c),w=l.map((v,E)=>Ct(s,m,"keys",E,v)),[{origin:g},x,y]=[m,f.at,It(s)],[k,b]=[Z(g,x),i.width+i.height],S=Fs(s,[x,...w.map(({at:v})=>v)]),T=c.length>2;return{title:"Who matches",formula:`score = query \xB7 key${r.scaled?` / \u221A${c.length}`:""}`,hint:T?`${c.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:`${f.move?"Drag the query or a key. ":""}A key farther along the query scores higher.`,marks:[f,...w],content:[Ds(m,T?["","widest spread"]:["",""]),d("path.query-line",{d:V(J(g,k,-b),J(g,k,b))}),d("path.shadows",{d:y.map(v=>V(w[v].at,m.at(p[v]))).join("")}),d("g.query",{},d("circle.grip",{cx:x.x,cy:x.y,r:f.move?15:0}),d("path.line",{d:V(g,J(x,k,-Math.min(9,j(g,x))))}),d("path.head",{d:ze(x,k,13)}),y.map(v=>d("circle.head",{cx:m.at(p[v]).x,cy:m.at(p[v]).y,r:3.5}))),ft(s,w),S(x,"query",f.name.length>16?"query":f.name),y.map(v=>S(w[v].at,"",e.names[v],C(a[t*h+v],2)))]}}var lc={mouse:6,touch:14},dr={milliseconds:600,pixels:32},Re=s=>s.pointerType==="mouse"?"mouse":"touch",Ws=s=>({x:s.clientX,y:s.clientY}),Hs=(s,e)=>j(Ws(s),Ws(e))>lc[Re(s)],hr=(s,e)=>s!==null&&e.timeStamp-s.timeStamp<dr.milliseconds&&j(Ws(s),Ws(e))<dr.pixels;var pr=12,Dt={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function ur(s){let{board:e,canvas:t}=s;function n(r,a,l){let{nodes:c}=e.drawing,{x:h,y:p}=s.layout.centre(r),u=ie(e.drawing,s.link?.target??r),m=c[(u+a.x+a.y+c.length)%c.length];s.link?(s.link.target=m.id,s.light(),e.notes.say(`Link to ${m.name}?`)):l?s.movable&&s.moveNodeTo(r,{x:h+pr*a.x,y:p+pr*a.y}):e.select(m.id)}function i(r){let a=Wn(e.drawing,r),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(r,l),e.notes.say(l===null?"No edge picked":`Edge ${Ee(e.drawing,l,r)}`)}function o(r,a){let{selected:l}=e.scene,c=Dt[r];if(r.toLowerCase()==="n")return()=>s.addNodeAt(s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,a);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>s.rename(),()=>s.deletePicked()];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>i(l),r:p,f2:p,delete:u,backspace:u}[r.toLowerCase()]}t.addEventListener("keydown",r=>{let a=r.ctrlKey||r.metaKey||r.altKey?void 0:o(r.key,r.shiftKey);a&&(r.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",r=>{r.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}function wt({display:s,mode:e},t,n){let[{page:i,settings:o,view:r},{numbers:a}]=[s.scene,s],l=i==="explore"&&a&&!a.typed&&o.heads>1,c=`head ${Math.min(r.head+1,o.heads)} of ${o.heads}`;return[d("h2",{},t),l&&e!=="explore"&&d("span.which-head",{},c),d("span.reads",{},n)]}var cc={mouse:14,touch:24},dc=6,Ft=class{#e=[];#t=null;#s=null;#n=null;#i=null;#o;#a="";#l=X();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n;let i=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`;M(t,d("header"),d("div.stage",{},d("div.plane",{tabindex:0,role:"application","aria-label":i},d("svg.drawn",{"aria-hidden":"true"}),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer",{},d("p.hint"))),this.plane=O(t,".plane"),K(t,{undo:()=>e.restore("past"),side:()=>e.change({...e.scene,view:{...e.scene.view,plane_side:1-e.scene.view.plane_side}})}),this.#h(),this.#p()}draw(){let{board:e,element:t}=this,{numbers:n,sides:i,headings:o}=e.display,[{selected:r,view:a},l]=[e.scene,e.fit.sizeOf(this.plane)],c=!!(this.#s?.dragging||this.#i),p=(e.fit.narrow||!e.display.panels.includes("graph"))&&e.canRestore("past")&&e.may("numbers"),u=[p,n,r,String(i),a.plane_side,a.messages,e.page.headings[t.dataset.name??""]?.[0],c,e.may("numbers")];this.#l([...u,l.width,l.height,e.font,e.smallestType,a.arithmetic],()=>{let m=n?.ids.indexOf(r??-1)??-1,f=i.length>1&&n?.shared===!1,w=(y,k)=>{let b=this.#n,S=b?.constructor===y.constructor&&(c||b.serves(y,k));return this.#n=S?b:y},g=n?.typed===!1&&n.revealed[m]<F.scores,x=n&&m>=0&&!g&&this.pictureOf({board:e,numbers:n,i:m,sides:f?[a.plane_side]:i,size:l,steady:w});this.#e=x?x.marks:[],this.#a=x?x.hint:g?"Hidden until the scores are revealed.":"",M(O(this.plane,".drawn"),x&&x.content),M(O(t,"header"),x&&d("p.title",{},wt(e,e.page.headings[t.dataset.name??""]?.[0]??x.title,(e.mode!=="step"||a.arithmetic)&&x.formula)),p&&$("undo","\u21B6",{"aria-label":"Undo"}),f&&$("side",`${o[a.plane_side].title} \u21C4`,{class:["gat","transformer"][a.plane_side],title:"Show the other side"}))}),this.light()}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#r:void 0,n=this.#e.filter(({name:a})=>a===this.#o),i=n.length?n:this.#e.filter(({id:a})=>a===(e?.sender??e?.receiver));M(O(this.plane,".over"),i.map(({at:a})=>d("circle.ring",{cx:a.x,cy:a.y,r:12})),t&&d("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let o=this.#e.find(({name:a})=>a===this.#s?.name)??t??i.at(-1),r=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next");M(O(this.element,".hint"),o?`${o.name}: ${o.reading}${r||""}`:this.#a)}get#r(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#c(e){let[t,n]=[le(e,this.plane),cc[Re(e)]];return this.#e.filter(({at:o})=>j(o,t)<=n).toSorted((o,r)=>j(o.at,t)-j(r.at,t))[0]}#d(e,t){let{width:n,height:i}=this.board.fit.sizeOf(this.plane);return e.move?.({x:W(t.x,4,n-4),y:W(t.y,4,i-4)})}#h(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",i=>{let[o,r]=[this.#c(i),le(i,t)];if(!o||i.button!==0||!i.isPrimary)return;let l=i.pointerType!=="mouse"&&this.#e.length>13&&o.id!==e.scene.selected,c={x:o.at.x-r.x,y:o.at.y-r.y};this.#s={name:this.#t=o.name,down:i,offset:c,fixed:l,dragging:!1},t.setPointerCapture(i.pointerId)}),t.addEventListener("pointermove",i=>{if(!i.isPrimary)return;let[o,{x:r,y:a}]=[this.#s,le(i,t)],l=o?this.#r:this.#c(i);if(!o){t.style.cursor=l?l.move?"grab":"pointer":"";let h=e.scene.selected;return this.#o=l?.name,e.point(l&&h!==null?{receiver:h,sender:l.id}:null),this.light()}o.dragging||=!o.fixed&&Hs(o.down,i);let c=o.dragging&&l&&this.#d(l,{x:r+o.offset.x,y:a+o.offset.y});c&&e.drag(c,o)});for(let i of["pointerup","pointercancel"])t.addEventListener(i,()=>{let[o,r]=[this.#s,this.#r];this.#s=null,o?.dragging?e.drop():o&&r&&i==="pointerup"&&e.select(r.id)});t.addEventListener("pointerleave",()=>{this.#o=void 0,e.point(null),this.light()});let n=i=>this.#s?.fixed===!1&&this.#r?.move&&i.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#p(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[i,o]=[this.#r,Dt[n.key]];if(!(!i||n.ctrlKey||n.metaKey||n.altKey)){if(o){let r=dc*(n.shiftKey?5:1),a=this.#d(i,{x:i.at.x+r*o.x,y:i.at.y+r*o.y});a&&e.edit(a,"",this.#i??={})}else if(n.key==="Enter"){let r=this.#e.indexOf(i)+(n.shiftKey?-1:1);this.#t=this.#e.at(r%this.#e.length)?.name??null,this.#i=null,this.draw()}else if(n.key===" ")e.select(i.id);else return;n.preventDefault(),e.notes.say(`${this.#r?.name}: ${this.#r?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#i=null,this.draw()})}};var Bs=["gat","transformer"];function mr(s){let{board:e,numbers:t,i:n,sides:i,size:o,steady:r}=s,[{values:a},l]=[t.sides[i[0]],t.ids.length],c=r(new gt(js(a,null),a,o),a),h=a.map((E,A)=>Ct(s,c,"values",A,E)),p=i.flatMap(E=>{let A=t.sides[E].outputs[n];return A?[{side:E,at:c.at(A)}]:[]}),u=Fs(s,[...h,...p].map(({at:E})=>E)),m=oe(t.sides[i[0]].weights,n,l),f=e.scene.view.messages>=3&&p.length>0;function w(E){let A=h.filter((N,R)=>t.sides[E].mask[n*l+R]).map(({at:N})=>N),D=A.length>0&&t.revealed[n]>=F.mask;return d("path.hull",{class:Bs[E],d:D?`${V(...ar(A))}Z`:""})}let g=E=>h.map(({at:A},D)=>m[D]>.004&&d("path.pull",{d:V(A,E),"stroke-width":(.6+8*m[D]).toFixed(1)}));function x(){let E=a[0].map(()=>0);return a.map((A,D)=>{let[N,R]=[c.at(E),c.at(E=_e(E,A,m[D]))],L=ze(R,Z(N,R),Math.min(10,j(N,R)/2));return m[D]>0&&[d("path.line",{d:V(N,R)}),d("path.head",{d:L})]})}let y=ir(s,h),k=e.mode!=="step"&&y.some(([,E])=>/\(\+\d+\)$/.test(E)),b=a[0].length,S=i.some(E=>!oe(t.sides[E].mask,n,l).includes(1)),T=p.length>1&&j(p[0].at,p[1].at)<.5,v=e.display.headings.map(({title:E})=>i.length>1?E:"output");return{title:"What is mixed",formula:"a weighted mean of the values",hint:p.length?S?"With nobody to read, the output is 0.":f?"The messages, laid end to end from 0, reach the output.":b>2?`${b} channels, projected onto the values\u2019 two principal components.`:`${h[0].move?"Drag a value. ":""}${k?"(+2) means that two more lie at that point.":"An output stays among the values that it reads."}`:"",marks:h,content:[Ds(c,b>2?["first component","second component"]:t.typed?e.drawing.channels:[]),i.toReversed().map(w),d("g.mixing",{class:Bs[i[0]]},p.length>0&&(f?x():g(p[0].at))),ft(s,h),d("g",{},p.toReversed().map(({side:E,at:A})=>d("path.output",{class:Bs[E],d:`M${ue(A)}${T&&E?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z"}`}))),p.map(({side:E,at:A})=>u(A,Bs[E],v[E])),y.map(([E,A])=>u(h[E].at,E===n?"selected":"",A))]}}function Us(s,e,t){let{drawing:n}=s;if(!s.may("edges")||ie(n,e)<0||ie(n,t)<0)return;let i=Ee(n,e,t);xe(n,e,t)?s.edit(Hi(n,e,t),`Deleted edge ${i}`):s.edit(us(n,e,t),`Added edge ${i}`)}function Vs(s,e,t,n,i){let o=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,r=ie(o,t),a=e==="scores"?ie(o,n):n;if(r<0||a<0)return;let l=jt(o,e,t,n),c=$e(i,{limit:s.constants.limits.magnitude});typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${o[e][r][a]}.`):s.edit(ms(o,e,r,a,c),`${l} is ${c}`)}function jt(s,e,t,n){let i=B(s,t),o={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return o?`${o} of node ${i}, entry ${n+1}`:`Score for receiver ${i}, sender ${B(s,n)}`}function Wt(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())&&!Ii(e)?e:null}function Ht(s,e,t,n){s.may("numbers")&&((e==="queries"||e==="keys")&&s.store.complete({...s.scene,drawing:s.drawingWithVectors}),s.ask("paste",[e,t,n].join(`
`)))}var Kn=["gat","transformer"],Bt=8,hc=3,Yn=48,Gs=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function fr(s,e,t,n,i){let{ids:o}=e,[r,a,l]=[o.indexOf(t),o.length,s.drawing.reading_order];return r<0||Number.isNaN(e.sides[0].weights[r*a])?[]:n.flatMap((c,h)=>o.flatMap((p,u)=>{let{mask:m,weights:f}=e.sides[c],w=h>0&&!e.sides[0].mask[r*a+u];if(!m[r*a+u]||!s.shapes.has(p)||h>0&&!l&&!w)return[];let g=i&&a<=Bt?"apart":h>0&&l?"other":"edge",x=s.curve(p,t,g);return{sender:p,j:u,side:c,weight:f[r*a+u],curve:x,unread:w}}))}function gr(s,e,t,n,i){let[o,r]=[e.ids.length<=Bt,s.drawing.reading_order],a=n.filter(({unread:h})=>o||r||!h),l=[0,1].flatMap(h=>a.filter(p=>p.side===h).toSorted((p,u)=>u.weight-p.weight).slice(0,o?1/0:hc)),c=Math.max(13,s.smallest,(r?.72:.85)*s.font);return[d("g",{},a.map(({sender:h,side:p,weight:u,curve:m,unread:f})=>wr(m,Gs(s,e,u),h!==t&&!r,{class:`${Kn[p]} ${H({dashed:f&&!r})}`,"data-sender":h,"data-receiver":t}))),a.map(h=>{if(!l.includes(h))return null;let p=Gs(s,e,h.weight)/2+.6*c,u=pc(s,h.curve,p,c,h.sender===t),{x:m,y:f,clear:w}=i.place(u,2.2*c,c),g={class:Kn[h.side],x:m,y:f,"font-size":c.toFixed(1),"data-sender":h.sender,"data-receiver":t};return(w||o&&!s.smallest)&&d("text.weight-label",g,C(h.weight,2))})]}function Ks(s){let e=2*s.radius,t=[...s.shapes.values()];return new Le(s,t.map(({x:n,y:i,stretch:o})=>({x:n,y:i,width:e+2*o,height:e})))}function pc(s,e,t,n,i){if(s.drawing.reading_order&&!i){let[{x:a,y:l},c]=[e[0],Math.sign(e[0].x-e[3].x)||1],h=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[c,-c].map(u=>({x:a+u*(t+.7*n),y:l+p*h})))}let o={x:s.width/2,y:s.height/2+.1},r=i?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>r.map(l=>{let[c,h]=[Pe(e,l),Z(Pe(e,l-.02),Pe(e,l+.02))],p=Math.sin(Z(c,i?e[0]:o)-h)>0?1:-1;return J(c,h-a*p*Math.PI/2,t+.7*n*Math.abs(Math.sin(h)))}))}function wr([s,e,t,n],i,o,r){let[a,l]=[Z(t,n),5+1.25*i],c=o?J(n,a,-.8*l):n,h=o?J(t,a,-.4*l):t;return d("g.weight",r,d("path.line",{d:pt([s,e,h,c]),"stroke-width":(j(s,n)>2*i+20?i:.4+.6*i).toFixed(2)}),d("path.head",{d:o?ze(n,a,l):""}))}function xr(s,e,t,n){let[{ids:i},{mask:o,weights:r}]=[e,e.sides[n]],a=i.length;if(a>Yn)return null;let l=a>Bt&&s.drawing.edges.length<=4*a,c=[],h=new Map;for(let u=0;u<a*a;u++){let[m,f]=[Math.floor(u/a),u%a],[w,g,x]=[i[m],i[f],f*a+m];if(a<=Bt&&w!==t&&o[u]&&r[u]>=0){let[y,k]=[s.curve(g,w,"apart"),Gs(s,e,r[u])];c.push(wr(y,k,m!==f,{"data-sender":g,"data-receiver":w}))}else if(a>Bt&&m<f&&(o[u]||o[x])){let y=(r[u]+r[x])/(o[u]+o[x]),k=Math.max(l?1.5:0,Math.round(4*Gs(s,e,y)-2)/4);k>0&&h.set(k,(h.get(k)??"")+pt(s.curve(g,w)))}}let p=[...h].map(([u,m])=>d("path.line",{d:m,"stroke-width":u}));return d("g.other-rows",{class:`${Kn[n]} ${H({sparse:l})}`},c,d("g.weight",{},p))}var Jn=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],uc=1100,mc=5,Ys=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),i=(n-t)/uc;this.now=W(e,this.now-i,this.now+i),this.onTick(),this.now!==e&&this.#t(e,n)})}};function yr(s,e,t,n,i){if(!i||!n.length)return null;let{values:o,outputs:r}=e.sides[n[0].side],a=r[e.ids.indexOf(t)];if(!a)return null;let[l,c,h]=[1,2,3].map(y=>W(i-y,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[m,f]=[Ks(s),Math.max(13,s.smallest,.8*s.font)],w=n.toSorted((y,k)=>k.weight-y.weight).slice(0,e.ids.length>20?1:mc);function g(y,k,b){let S=U(b)*f,[T,v]=[k+S/2+3,k+.65*f],A=[[0,-v],[T,0],[-T,0],[0,v],[0,-v-f],[0,v+f]].map(([R,L])=>({x:y.x+R,y:y.y+L})),{x:D,y:N}=m.place(A,S,f);return d("text.message-label",{x:D,y:N,"font-size":f.toFixed(1)},b)}let x=n.map(y=>{let k=ce(Pe(y.curve,.08+.5*c),p,h),b=u*Math.sqrt(1+(y.weight-1)*l),S=o[y.j],T=[Ve(S),`${C(y.weight,2)} \xD7 ${Ve(S)}`,Ve(S.map(v=>v*y.weight))][Math.min(Math.round(i),3)-1];return d("g",{opacity:h<1?1:0},d("circle.message",{cx:k.x,cy:k.y,r:Math.max(b,2)}),h<.5&&w.includes(y)&&g(k,b,T))});return d("g",{class:n[0].side?"transformer":"gat"},x,h===1&&g(p,s.radius+p.stretch,`output ${Ve(a)}`))}var Ze=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function vr(s){let{drawing:e}=s;if(s.lockable&&!s.unlocked)return[Ze("Unlock",()=>s.unlock(!0))];let t={disabled:e.nodes.length<2},n=(r,a,l)=>Ze(r,()=>s.restore(l),{"aria-label":a,title:a,disabled:!s.canRestore(l)}),i=[Ze("Connect all",()=>s.edit(Xi(e),"Connected all nodes"),t),Ze(e.directed?"Make undirected":"Make directed",()=>s.edit(Zi(e),"Changed the edges\u2019 direction")),...s.connection?[Ze("Tidy",()=>s.ask("tidy"),t)]:[],Ze("Clear",()=>s.edit(Qi(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&(s.canRestore("past")||s.canRestore("future"))?[n("\u21B6","Undo","past"),n("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:i}]:[],...s.lockable?[Ze("Lock",()=>s.unlock(!1))]:[]]}function br(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:i,picked:o,scene:r}=e,a=s.sendsMessages?r.view.messages:0;if(a)return[d("div.picked",{},s.editor&&[$("earlier","Back"),$("later","Next",{class:"primary",disabled:a===Jn.length}),$("stop","Close")]),d("p.hint.message-step",{role:"status"},Jn[a-1])];let l=fc(s),h=s.editor&&s.touched&&r.selected!==null&&!o,[p,u]=[e.may("nodes"),e.may("edges")],m=n.some(({side:g})=>g===1)&&s.sides.length>1,[f,w]=e.display.headings.map(({title:g})=>g);return[d("div.picked",{},s.editor&&s.sendsMessages&&$("later","Send the messages"),d("span.key",{},m&&!(s.sendsMessages&&h)&&[d("span.gat",{},d("i"),f)," ",i.reading_order?d("span.transformer",{},d("i"),w):d("span.transformer",{},d("i.dashed"),`${w} only`)]),h&&u&&$("link","Link",{"aria-pressed":String(s.link!==null)}),h&&p&&$("rename","Rename"),h&&p&&$("delete","Delete",{"aria-label":`Delete node ${B(i,r.selected)}`}),s.editor&&t&&u&&$("delete",`Delete edge ${Y(Ee(i,...t),20)}`)),d("p.hint",{id:`${s.prefix}-hint`,class:l&&"pointed"},l||gc(s))]}function fc({board:s,sides:e,link:t}){let{numbers:n,panels:i}=s.display;if(!n||!s.pointed||t||i.includes("heatmaps"))return"";let{receiver:o,sender:r}=s.pointed,a=r===null?[s.scene.selected,o]:[o,r],[l,c]=a.map(g=>n.ids.indexOf(g??-1));if(l<0||c<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[m,f]=[l,c].map(g=>Se(Y(n.names[g],14))),w=l===c?"itself":f;return Number.isNaN(p[u])?"":h[u]?`${m} reads ${w}: weight ${C(p[u])}`:`${m} cannot read ${w}`}function gc({board:s,editor:e,input:t,link:n}){if(n){let o=Y(B(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${o} to \xB7 Esc: cancel`,touch:`Tap another node to link ${o} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${o} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}let i=s.display.isHidden(s.scene.selected??-1);return(e?i&&!s.may("edges"):i||!s.page.source)?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Yn?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}var Js=null;function kr(s,e,t){let{x:n,y:i}=le(e,s),o=[...s.querySelectorAll("text:not(.invitation), circle")],r=[...s.querySelectorAll(".attention path, .lit-pair")].reverse();function a(p,u){let{left:m,right:f,top:w,bottom:g}=p.getBoundingClientRect(),x=Math.max(m-e.clientX,e.clientX-f);return Math.max(x,w-e.clientY,e.clientY-g)<=u}function l(p,u){return Js??=document.createElement("canvas").getContext("2d"),Js.lineCap="round",Js.lineWidth=Number(p.getAttribute("stroke-width")??1)+2*u,Js.isPointInStroke(new Path2D(p.getAttribute("d")??""),n,i)}let c=p=>o.find(u=>a(u,p))??r.find(u=>l(u,p)),h=c(t);return h&&(c(1)??h)}var Mr={mouse:8,touch:14};function Sr(s){let{board:e,canvas:t}=s,n=null,i=null,o=!1,r=null;function a(u){let{layout:m,handle:f}=s,[w,g]=[le(u,t),Mr[Re(u)]],x=f&&!s.link?j(w,f)-ke:1/0,y=x<=0||x<=g&&m.nodeAt(w,0)===null;return{at:w,node:m.nodeAt(w,g),onHandle:y}}function l(u){let[{layout:m},{at:f,node:w,onHandle:g}]=[s,a(u)],x=Mr[Re(u)];if(w!==null)return{spot:{receiver:w,sender:null},isGap:!1};if(g)return{spot:null,isGap:!1};let y=kr(t,u,x),k=y?.closest("[data-sender], [data-id]"),{id:b,receiver:S,sender:T}=k?.dataset??{};if(b)return{spot:{receiver:Number(b),sender:null},isGap:!1};if(T)return{spot:{receiver:Number(S),sender:Number(T)},isGap:!1};let v=m.edgeAt(f,x);if(!v)return{spot:null,isGap:!y&&m.nodeAt(f,2*x)===null};let[E,A]=!m.drawing.directed&&v[0]===e.scene.selected?v.toReversed():v;return{spot:{receiver:A,sender:E},isGap:!1}}function c({down:u,at:m,node:f,mayAdd:w}){let{spot:g,isGap:x}=l(u);o=f!==null&&f===i&&!s.link&&!u.shiftKey,i=f,s.link||f!==null&&u.shiftKey?s.finishLink(f):g?e.select(g.receiver,g.sender):x&&w&&s.movable&&s.addNodeAt(m)}function h(u){let[{at:m,node:f,onHandle:w},{spot:g,isGap:x}]=[a(u),l(u)],y=g?"pointer":x&&s.movable&&s.may("nodes")?"copy":"",k=f!==null&&s.movable;t.style.cursor=w||s.link?"crosshair":k?"grab":y,s.link&&(s.link={end:m,target:null},s.light()),e.point(g)}t.addEventListener("pointerdown",u=>{if(u.button!==0||!u.isPrimary)return;Object.assign(s,{input:Re(u),touched:!0});let f=!!!(e.root.querySelector("input:focus, [aria-expanded=true]")??document.querySelector("[aria-haspopup][aria-expanded=true]"))&&!hr(r,u);n={...a(u),down:u,dragging:!1,mayAdd:f},(n.node!==null||n.onHandle)&&t.setPointerCapture(u.pointerId)}),t.addEventListener("pointermove",u=>{if(!u.isPrimary)return;let m=le(u,t);n&&!n.dragging&&Hs(n.down,u)&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:m})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(m)},s.draw()):(Re(u)==="mouse"||s.link)&&h(u)}),t.addEventListener("pointerup",u=>{let m=n;if(!m||!u.isPrimary)return;n=null;let{at:f,node:w}=a(u);m.dragging?s.dragged?s.moveNodeTo(s.dragged.id,f):s.link&&s.finishLink(w):c(m)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()}),document.addEventListener("pointerdown",u=>{r=u,u.composedPath().includes(s.element)||s.dismiss()},{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{o&&s.input==="mouse"&&s.rename()});let p=u=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&u.preventDefault()};t.addEventListener("touchstart",p,{passive:!1})}var Ut=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new Ys(()=>this.light());#t=X();#s=X();#n=X();#i=X();#o=[];constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let i={tabindex:0,role:"application","aria-label":n?"Graph editor":"The Transformer\u2019s graph","aria-describedby":`${this.prefix}-hint`};M(t,d("header",{},d("p.title"),d("div.buttons")),d("div.stage",{},d("div.canvas",i,d("svg.under"),d("svg.layer",{},d("g.attention")),d("svg.layer",{},d("g.nodes")),d("svg.layer.over",{"aria-hidden":"true"}))),d("footer")),this.canvas=O(t,".canvas"),this.layout=new be(e.drawing,{width:0,height:0},e),this.buttons=new Ne(e,O(t,".buttons"),()=>n?vr(e):[]);let o=r=>e.change(G(e.scene,"view.messages",r));K(O(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>this.rename(),delete:()=>this.deletePicked(),earlier:()=>o(e.scene.view.messages-1),later:()=>{o(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>o(0)}),Sr(this),ur(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board;return(this.paired||e.panels.includes("values"))&&this.arrows.some(({side:i})=>i===this.sides[0])&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){return(this.may("nodes")||this.may("edges")&&!this.board.connection)&&!this.board.drawing.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;return!t||t.sender===null?null:xe(e,t.sender,t.receiver)?[t.sender,t.receiver]:null}addNodeAt(e){let{board:t}=this,n=t.constants.limits.nodes;if(!this.may("nodes"))return;if(t.drawing.nodes.length>=n)return t.notes.complain(`A graph can have ${n} nodes at most.`);let i=Bi(t.drawing,this.layout.toPosition(e),t.constants.startingVectors),{id:o,name:r}=i.nodes[i.nodes.length-1];t.edit(i,`Added node ${r}`),t.select(o)}moveNodeTo(e,t){this.dragged=null,this.board.edit(Pn(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(us(t.drawing,n,e),`Added edge ${Ee(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}deletePicked(){let{board:e,pickedEdge:t}=this,{selected:n}=e.scene;e.pointed=null,t&&this.may("edges")?Us(e,...t):n!==null&&!e.picked&&this.may("nodes")&&e.edit(Ui(e.drawing,n),`Deleted node ${B(e.drawing,n)}`),this.canvas.focus({preventScroll:!0})}rename(){let{board:e}=this,t=e.scene.selected;if(t===null||!this.may("nodes"))return;this.dismiss();let[n,i]=[B(e.drawing,t),e.constants.limits.name],o=r=>{let a=r.trim();!a||a===n||([...a].length>i?e.notes.complain(`A name can have ${i} characters at most.`):e.drawing.nodes.some(l=>l.name===a)?e.notes.complain(`Another node is called \u201C${a}\u201D.`):e.edit(Gi(e.drawing,t,a),`Renamed to ${a}`))};ns(this.canvas,this.layout.centre(t),{label:`Name of node ${n}`,text:n,commit:o})}draw(){let{board:e,element:t}=this,{selected:n,view:i}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:o,reads:r}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[o,r]:["Who may read whom"]);M(O(t,".title"),wt(e,a[0],a[1])),this.buttons.draw(),this.#a(),this.#l(),this.#r();let l=n!==null&&e.drawing.nodes.length>1&&this.may("edges"),c=this.sendsMessages&&i.messages>0,[h,p]=[l&&!this.dragged&&!c,e.page.colours[this.name]];this.#i([h,this.#o,p],()=>{this.handle=h&&n!==null?Ho(this.layout,n,p,this.#o):null}),this.#e.follow(c?i.messages:0),t.classList.toggle("sending",c),t.classList.toggle("stale-colours",this.name in e.page.colours&&!e.display.current),this.light()}light(){let{board:e,layout:t,link:n}=this,[{selected:i},{numbers:o}]=[e.scene,e.display],r=n?.target??null,a=r===null?n?.end:t.shapes.get(r),l=r===null?e.lit:{receiver:r,sender:null},c=this.arrows.filter(({side:p})=>p===this.sides[0]);M(O(this.element,"footer"),br(this));let h=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`;M(O(this.canvas,".over"),d("g",{},this.handle&&!n&&i!==null&&Bo(t,i,this.handle)),d("g",{},Ts(t,l)),d("g",{},o&&i!==null&&yr(t,o,i,c,this.#e.now)),jo(t,l),n&&i!==null&&[d("g",{transform:Rt(t,i)},Es(t,i,"new-edge",5)),a&&d("path.new-edge",{d:V(t.centre(i),a)})],i===null&&this.may("nodes")&&d("text.invitation",{x:t.width/2,y:t.height/2},h))}#a(){let{board:e,canvas:t,dragged:n}=this,{nodes:i,edges:o,directed:r,reading_order:a}=e.drawing,[{width:l,height:c},{causal:h}]=[e.fit.sizeOf(t),e.display.scene.settings],p=this.editor?[o,r]:[h];this.#t([i,...p,a,n?.to,l,c,e.font,e.smallestType],()=>{let u=n?Pn(e.drawing,n.id,n.to):e.drawing,m=this.editor?u:Ji(u,h),f=a?mt:be,w=this.layout;this.layout=new f(m,{width:l,height:c},e),n&&this.layout.keepCurvesOf(w),M(O(t,".under"),$s(this.layout))})}#l(){let{board:e,canvas:t,layout:n,sides:i,paired:o}=this,[{selected:r},{numbers:a}]=[e.scene,e.display];this.#s([n,a,r,String(i),o],()=>{let l=a&&r!==null;this.arrows=l?fr(n,a,r,i,o):[];let c=Ks(n);this.#o=c.taken;let h=l&&o&&xr(n,a,r,i[0]);M(O(t,".attention"),h,l&&gr(n,a,r,this.arrows,c)),t.classList.toggle("weighted",!!h&&!a?.ids.some(p=>e.display.isHidden(p)))})}#r(){let{board:e,canvas:t,layout:n,prefix:i}=this,[{selected:o},{palette:r},a]=[e.scene,e,e.page.colours[this.name]],l=this.arrows.filter(c=>c.unread).map(({sender:c})=>c);this.#n([n,o,String(l),a,r],()=>{let c={unread:new Set(l),prefix:i,colours:a,palette:r};M(O(t,".nodes"),Os(n,o,c)),o===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${i}-${o}`)})}};var Xn=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights"),$r=(s,{title:e,reads:t,indexSet:n,rule:i,remark:o})=>[d("p.title",{},wt(s,e,t)),d("p.equation",{},ne("\u03B1_ij = exp s_ij / \u03A3"),d("mark",{},ne(n)),ne(" exp s_ik")),i&&d("p.rule",{},d("span.formula",{},ne(i)),o&&d("span.remark",{},o))];function Er({top:s,gamma:e,signed:t},{negative:n,zero:i,positive:o}){let r=h=>I(h,Math.abs(h)<.1?3:2),a=(h,p)=>d("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${i}, ${o})`,c=e<1?[a(i,l),r(s*.5**(1/e)),a(l,o)]:a(i,o);return d("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${r(s)}`},t&&[r(-s),a(n,i)],"0",c,r(s))}var Or=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:i=>Xn(e,n,i),printed:(i,o)=>Ns(e,i,o),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function Tr({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(i=>i.beside.some(o=>o?.some(r=>r<0)));return t>16?null:{channels:t,top:e,signed:n}}function Ar(s,{stage:e,outputTop:t},n){let{top:i,cell:o,outputLeft:r,outputColumn:a,outputDecimals:l,right:c,axisFont:h}=s,p=l===null,u=p&&!(s.slanted&&o>s.font),m=s.slanted?i-s.above+h*(u?1.6:.6):i-3-h/2,f=(r+c)/2-2,w=g=>i+(g+.5)*o;return[d("text.axis",{x:f,y:m-(u?h+1:0)},e==="difference"?"\u0394 output":"output"),u&&n.beside.some(Boolean)&&d("text.axis",{x:f,y:m},`\xB1${I(t,1)}`),d("g.outputs",{},!p&&n.beside.map((g,x)=>[e==="weights"&&d("text.axis",{x:r-As/2+1,y:w(x)},"\u2192"),(g??n.values[x].map(()=>NaN)).map((y,k)=>d("text.output",{x:r+(k+1)*a-3,y:w(x)},C(y,l)))]))]}var wc={scores:"score",masked:"score",weights:"weight",difference:"difference"},Vt=class s{#e=null;#t=X();#s=X();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let i=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`;M(t,d("header"),d("div.stage",{},d("div.plot",{tabindex:0,role:"application","aria-label":i},zs()),d("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"})),d("footer")),this.plot=O(t,".plot"),K(t,{toggle:()=>this.#u(),score:()=>this.#m()}),this.#x()}get#n(){return this.board.display.numbers}get#i(){return this.board.panels.onShow.findLast(e=>e instanceof s)===this}draw(){let{board:e,plot:t,index:n}=this;this.element.classList.toggle("folded",!e.scene.view.arithmetic),M(O(this.element,"header"),$r(e,e.display.headings[n]));let i=[this.#n,e.palette,e.smallestType,...Object.values(e.fit.sizeOf(t))];this.#t(i,()=>this.#o());let[o,r]=[this.#e,this.#n?.ids.indexOf(e.scene.selected??-1)??-1];this.#s([o,r],()=>M(O(t,".names"),o&&Rs(o,r))),this.light()}light(){let{lit:e,scene:t}=this.board,[n,i,o]=[t.selected,e?.receiver,e?.sender].map(r=>this.#n?.ids.indexOf(r??-1)??-1);M(O(this.plot,".marks"),this.#e&&qs(this.#e,n,i,o<0?i:o,o<0)),M(O(this.element,"footer"),this.#a())}#o(){let[{plot:e,board:t},n]=[this,this.#n],[i,o]=e.querySelectorAll("canvas");if(i.hidden=o.hidden=O(e,".hatching").hidden=!n,this.#e=null,!n)return M(O(e,".numbers"));let r=n.sides[this.index],a=t.fit.sizeOf(e),l=t.presenting||Math.min(a.width,1.5*a.height)<200,c={...Or(n,r),...l&&{axes:["",""]}},p=t.page.source?.bias||t.presenting&&n.ids.length>4?null:Tr(n),u=this.#e=Ls(c,p,a,t.smallestType);if(_s(e,u,c,t.palette,p&&Ar(u,n,r)),o.hidden=!p||u.outputDecimals!==null,!p||o.hidden)return;let{down:m,top:f,cell:w,outputLeft:g,outputColumn:x}=u,y=r.beside.flatMap((b,S)=>b??r.values[S].map(()=>NaN)),k=lt(t.palette,{top:n.outputTop,gamma:1,signed:!0});vs(o,p.channels,m,b=>k(y[b])),o.style.cssText=`left: ${g}px; top: ${f}px; width: ${p.channels*x}px; height: ${m*w}px`}#a(){let{palette:e,lit:t,drawing:n,pointed:i}=this.board,o=this.#n;if(!o)return d("span.readout",{},n.nodes.length?"":"No nodes yet, so nothing to read.");let r=this.#c(),a=r&&(!i||i.receiver===r.receiver&&i.sender===r.sender);return[d("span.readout",{},t?this.#r(t):this.#l(o.stage)),a&&this.index===0&&this.board.may("edges")&&!this.#p(r)&&$("toggle",xe(n,r.sender,r.receiver)?"Delete edge":"Add edge"),a&&this.index===0&&this.#d()&&$("score","Edit score"),this.#i&&Er(o.scale,e)]}#l(e){let{headings:t}=this.board.display,[n,i]=[this.index,1-this.index].map(a=>t[a].title),o={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${i} weight.`}[e],r=!this.board.presenting&&(this.#d()||this.board.may("edges"));return this.index===1||e==="difference"||!r?o:`${o} Pick a cell to ${this.#d()?"type over it":"add or delete its edge"}.`}#r({receiver:e,sender:t}){let n=this.#n;if(!n)return"";let{ids:i,names:o,stage:r}=n,[a,l]=[i.indexOf(e),i.indexOf(t??-1)];if(a<0)return"";let c=n.sides[this.index],[h,p]=[a,l].map(f=>Se(Y(o[f]??"",12)));if(l<0)return`${r==="difference"?"\u0394 output":"Output"} of ${h}: ${Ue(c.beside[a])}`;let u=a*i.length+l,m=Xn(r,c,u)?"masked":`${wc[r]} ${Ns(r,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${m}`:`${h} ${c.mask[u]?"reads":"cannot read"} ${a===l?"itself":p}: ${m}`}#c(){let{selected:e,view:{sender:t}}=this.board.scene;return t===null||e===null?null:{receiver:e,sender:t}}#d(){return this.#h()&&this.#n?.stage==="scores"}#h(){return this.board.display.numbers?.source==="typed"&&this.board.may("numbers")}#p({receiver:e,sender:t}){let{page:n,drawing:i,display:o}=this.board,{self_loops:r,causal:a}=o.scene.settings;if(e===t&&r)return"Self-loops are on, so every node reads itself.";let l=ie(i,t)>ie(i,e);return n.source?.follows_edges&&a&&l?"A causal model never reads a later token.":""}#u(){let e=this.#c();!e||!this.board.may("edges")||(this.#p(e)?this.board.notes.complain(this.#p(e)):Us(this.board,e.sender,e.receiver))}#m(e=""){let{board:t}=this,[n,i]=[this.#c(),this.#e];if(!n||!i)return;let{receiver:o,sender:r}=n,[a,l]=[o,r].map(h=>ie(t.drawing,h)),c=ns(this.plot,{x:i.left+(l+.5)*i.cell,y:i.top+(a+.5)*i.cell},{label:jt(t.drawing,"scores",o,r),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:h=>Vs(t,"scores",o,r,h),onTab:h=>{let{nodes:p}=t.drawing,u=(a*p.length+l+h+p.length**2)%p.length**2;t.select(p[Math.floor(u/p.length)].id,p[u%p.length].id)}});c.addEventListener("paste",h=>{let p=Wt(h);p!==null&&(h.preventDefault(),c.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),Ht(t,"scores",o,p))})}#g(){this.#d()?this.#m():this.index===0&&this.#u()}#f(e){if(!this.#e)return null;let[t,n]=qt(this.#e,le(e,this.plot)).map(i=>this.#n?.ids[i]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#w(e){let{board:t}=this,n=this.#n?.ids??[],i=(r,a)=>n[Math.max(0,Math.min(n.indexOf(r??-1)+a,n.length-1))],o={receiver:i(t.scene.selected,e.y),sender:i(t.scene.view.sender,e.x)};t.pointed=null,t.select(o.receiver,o.sender),t.notes.say(this.#r(o))}#x(){let{board:e,plot:t}=this,n=O(this.element,".paste-target");t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#f(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let o=this.#f(i);o&&e.select(o.receiver,o.sender)}),t.addEventListener("dblclick",i=>{this.#f(i)&&this.#d()&&this.#m()}),t.addEventListener("keydown",i=>{let o=Dt[i.key];if((i.ctrlKey||i.metaKey)&&i.key.toLowerCase()==="v"&&this.#h()&&n.focus({preventScroll:!0}),!(!this.#e||i.ctrlKey||i.metaKey||i.altKey)){if(o)this.#w(o);else if(i.key==="Enter"||i.key===" ")this.#g();else if(/^[\d.,+−-]$/.test(i.key)&&this.#d())this.#m(i.key);else return;i.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",i=>{i.preventDefault(),t.focus({preventScroll:!0});let[o,r]=[Wt(i),i.clipboardData?.getData("text").trim()];o===null&&r&&this.#d()?this.#m(r):r&&Ht(e,"scores",e.scene.selected,o??r)})}};var Zn=()=>d("p.sentence",{"aria-live":"polite"});function Qn(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),M(s,e)}var Xs=class{constructor(e,t){this.board=e,this.element=t,M(t,Zn())}draw(){let{display:e,page:t}=this.board;Qn(this.element.firstChild,e.current?t.conclusion:null)}};var xc=16,Nr=16,yc=10,qe=(s,...e)=>d(`span.${s}`,{role:"cell"},e),ei=(s,e,t)=>d(`span.${s}`,{role:"cell","data-heading":e},t),me=(s,...e)=>d(`span.${s}`,{role:"columnheader"},e),Gt=(s,e,t)=>d("div.line",{role:"row",...s},d("div.given",{},e),t.map(({side:n,content:i})=>d(`div.side.side-${n}`,{},i)));function Lr(s){let{board:e,numbers:t,receiver:n,i,workings:o,sides:r,steps:a,fields:l}=s,c=[d("b",{},Y(t.names[i],14))," reads"],h=t.ids.length,p=s.everySender||h<=Nr?h:yc,u=l&&t.source==="vectors",m=f=>r.map(w=>({side:w,content:f(w)}));return d("div.table",{role:"table","aria-label":`Node ${t.names[i]}, step by step`},d("div.head",{role:"rowgroup"},Gt({class:"titles"},[me("title",/^\d+$/.test(t.names[i])&&"Node ",c),u&&me("query",d("span.caption",{},"query"),ti(e,"queries",n)),!l&&t.typed&&me("score","score")],m(f=>me("title",e.display.headings[f].title))),(a||l||!t.typed)&&Gt({class:"columns"},[me("name","sender"),u&&me("values","key"),l&&[me("score","score"),me("values","value")]],m(f=>[!t.typed&&me("score","score"),a&&[me("masked","after mask"),me("exp",o[f].shift?"exp(s \u2212 max)":"exp")],me("weight","weight",a&&d("span.wordy",{}," = exp \xF7 sum"))]))),d("div.body",{role:"rowgroup"},vc(s).slice(0,p).map(f=>bc(s,f)),p<h&&d("div.rest",{role:"row"},qe("name",$("all",`Show the other ${h-p} senders`)))),d("div.foot",{role:"rowgroup"},a&&Gt({class:"sums"},qe("name","sum"),m(f=>[!t.typed&&qe("score"),qe("masked"),qe("exp",o[f].sum===0?"0":C(o[f].sum)),qe("weight",d("b",{},I(o[f].total)))])),Gt({class:"result"},qe("name","output"),m(f=>qe("terms",a?kc(s,f):d("b",{},Ue(o[f].output,w=>C(w,s.decimals))))))))}function vc({numbers:s,i:e}){let t=s.ids.map((i,o)=>o),n=s.sides[0].mask.subarray(e*t.length);return t.length<=Nr?t:t.sort((i,o)=>n[o]-n[i])}function bc(s,e){let{board:t,numbers:n,receiver:i,i:o,workings:r,sides:a,steps:l,fields:c,decimals:h}=s,[p,u]=[n.ids[e],o*n.ids.length+e],{view:m}=t.display.scene,f=x=>(n.typed&&(l||n.source==="typed")?I:C)(r[x].scores[e],h);function w(x){let[{mask:y,weights:k},{exps:b}]=[n.sides[x],r[x]],S=!y[u],T=A=>({role:"cell",class:H({blocked:S}),"data-heading":A}),v={title:"Show how this score arises","aria-pressed":String(m.score_open&&m.sender===p)},E=S&&!(k[u]>0)?l?"0":"masked":C(k[u],h);return[!n.typed&&d("span.score",{role:"cell","data-heading":"score"},t.display.results.explains&&n.revealed[o]>=F.scores?$("explain",f(x),v):f(x)),l&&[d("span.masked",T("after mask"),S?"\u2212\u221E":n.revealed[o]>=F.mask?f(x):"?"),d("span.exp",T(r[x].shift?"exp(s \u2212 max)":"exp"),S&&b?"0":C(b&&b[e]))],d("span.weight",T("weight"),d("b",{},E),d("i",{style:`--share: ${(100*k[u]||0).toFixed(1)}%`}))]}let g=c&&n.source==="typed";return Gt({"data-sender":p},[d("span.name",{role:"rowheader","data-heading":"sender",title:n.names[e]},Y(n.names[e],14)),c&&!g&&ei("values.keys","key",ti(t,"keys",p)),n.typed&&ei("score","score",g?Pr(t,"scores",i,p,r[0].scores[e]):f(0)),c&&ei("values","value",ti(t,"values",p))],a.map(x=>({side:x,content:w(x)})))}var Pr=(s,e,t,n,i)=>d("input",{value:_i(i),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":jt(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function ti(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][ie(n,t)].map((i,o)=>Pr(s,e,t,o,i))}function kc({numbers:s,i:e,workings:t},n){let{mask:i,weights:o,values:r}=s.sides[n];if(!t[n].output)return s.revealed[e]<F.scores?"?":Mc(s,r);let a=e*s.ids.length,l=r.map((u,m)=>m).filter(u=>i[a+u]),c=Math.max(1,Math.floor(xc/r[0].length)),h=l.length<=c?l:l.toSorted((u,m)=>o[a+m]-o[a+u]).slice(0,Math.ceil(c/2.7)),p=h.map(u=>`${C(o[a+u])}\xB7${Ue(r[u],I)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,m)=>[d("span",{},m?`+ ${u}`:u)," "]):"no terms ",d("b",{},`= ${Ue(t[n].output)}`)]}var Mc=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${Ue(t,I)}`).join(" + ")} = ?`;function zr({board:s,numbers:e,i:t,workings:n,steps:i}){let o=n.flatMap(({shift:p},u)=>p?[`${I(p)} in the ${s.display.headings[u].title}`]:[]),{results:r,confirmed:a,scene:l,example:c}=s.display,h=r.localGap?r.localGap.toExponential(0).replace("-","\u2212"):"0";return[i&&o.length>0&&d("span.shift",{},`Plain exp would be unreadable, so the row\u2019s top score (${o.join(", ")}) comes off first. That changes no weight. `),l.view.arithmetic&&s.page.panels===null&&r.localGap!==null&&!l.quiz.on&&d("span.gap",{},"Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",d("b",{},a?h:"\u2026"),". "),d("span",{},i&&"Printed numbers are rounded, so their sums can be off in the last digit. ",!e.typed&&r.explains&&e.revealed[t]>=F.scores&&"Pick a score to see how it arises. ",!s.player&&c?.credit)]}function _r({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:i}){let[o,r]=[t,n].map(a=>B(s,a));return[d("header",{},d("h3",{},`How receiver ${o} scores sender ${r}`),$("close","Close")),i.map((a,l)=>d("dl",{},d("dt.title",{},i.length>1?e[l].title:"Both sides"),d("dd.formula",{},ne(e[l].rule)),a.map(([c,h])=>[d("dt",{},ne(c)),d("dd",{},h)])))]}var Zs=class{#e=null;#t=!1;#s=X();constructor(e,t){this.board=e,this.element=t,M(t,Zn(),d("div.scroller"),d("div.origin"),d("footer",{},d("p.footnotes"),d("div.fold"))),this.scroller=O(t,".scroller"),this.#a()}draw(){let{board:e,element:t}=this,{numbers:n,origin:i,confirmed:o,results:r}=e.display,{selected:a,view:l}=e.scene,c=n?.ids.indexOf(a??-1)??-1,{sides:h,panels:p}=e.display,f=e.mode==="explore"&&!e.fit.narrow&&e.page.panels===null&&p.includes("heatmaps")||e.quizzing,w=l.arithmetic||f,g={sides:h,steps:w,everySender:this.#t,fields:w&&!!n?.typed,decimals:w||l.picture==="matrix"?4:2},x=n&&a!==null&&c>=0?{board:e,numbers:n,receiver:a,i:c,workings:So(n,c),...g}:null,y=[n,a,l.score_open&&l.sender,e.may("numbers"),JSON.stringify(g),e.page.titles[0],r.explains];this.#s(y,()=>this.#n(x)),t.classList.toggle("folded",!w),t.classList.toggle("brief",e.fit.brief),M(O(t,".fold"),x&&!f&&$("fold",`${w?"Hide":"Show"} the arithmetic`)),this.#i(),M(O(t,".footnotes"),x&&zr(x));let k=O(t,".origin"),b=!k.firstChild;k.classList.toggle("outdated",l.score_open&&!i),(i||!l.score_open||o&&!r.origin)&&M(k,i&&_r(e,i)),b&&k.firstChild&&k.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board,t=e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`),n=this.scroller.querySelector(".lit");t!==n&&(n?.classList.remove("lit"),t?.classList.add("lit"))}#n(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:i,names:o}=e.numbers,{values:r,scoring:a}=i[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;this.element.classList.toggle("typed",!!e.numbers.typed),t.setProperty("--sides",String(e.sides.length)),t.setProperty("--channels",String(Math.min(r[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...o.map(c=>c.length)))))}M(this.scroller,e&&Lr(e))}}#i(){let{display:e,scene:t,connection:n}=this.board,i=O(this.element,".sentence"),o=t.selected===null?"Add a node, or open an example, to see its attention step by step.":n&&e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);i.hidden=!o&&!n||e.sides.length<2||e.panels.includes("conclusion"),Qn(i,i.hidden?null:o)}#o(e){let t=te(e,"[data-sender]")?.dataset.sender;return t&&this.#e!==null?{receiver:this.#e,sender:Number(t)}:null}#a(){let{board:e,element:t}=this,n=r=>te(r,"input"),i=r=>r.dataset.matrix;function o(r){let a=n(r);!a||a.value===a.defaultValue||(Vs(e,i(a),Number(a.dataset.id),Number(a.dataset.column),a.value),a.value=a.defaultValue)}t.addEventListener("pointermove",r=>{r.pointerType==="mouse"&&e.point(this.#o(r))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",r=>{let[a,l]=[this.#o(r),te(r,"[data-action]")?.dataset.action],{view:c}=e.scene,h=c.score_open&&c.sender===a?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?e.change(G(e.scene,"view.arithmetic",!c.arithmetic)):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!h:c.score_open)}),t.addEventListener("mousedown",r=>{let a=n(r);!a||a.matches(":focus")||(r.preventDefault(),a.focus())}),t.addEventListener("focusin",r=>n(r)?.select()),t.addEventListener("focusout",o),t.addEventListener("keydown",r=>{let a=n(r);a&&r.key==="Escape"&&(a.value=a.defaultValue),r.key==="Enter"&&o(r)}),t.addEventListener("paste",r=>{let[a,l]=[n(r),Wt(r)];!a||l===null||(r.preventDefault(),Ht(e,i(a),Number(a.dataset.id),l))})}};var Rr="http://www.w3.org/2000/svg",qr="Arial, sans-serif",Sc="button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active",$c=["fill-opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],Ec=["d","x","y","width","height","rx","cx","cy","r"],Oc=2500;function Cr(s,e){let t=s.map(c=>c.getBoundingClientRect()),[n,i]=[Math.min(...t.map(c=>c.left))-6,Math.min(...t.map(c=>c.top))-6],o=Math.ceil(Math.max(...t.map(c=>c.right))+6-n),r=Math.ceil(Math.max(...t.map(c=>c.bottom))+6-i),a=document.createElementNS(Rr,"svg");Hr(a,{width:o,height:r,viewBox:`0 0 ${o} ${r}`,"font-family":qr}),Q(a,"rect",{width:o,height:r,fill:Me(e)});let l=Q(a,"g",{transform:`translate(${-n} ${-i})`});return s.forEach((c,h)=>Ir(c,l,t[h])),new XMLSerializer().serializeToString(a)}function Ir(s,e,t){let[n,i]=[getComputedStyle(s),s.getBoundingClientRect()],o=s instanceof HTMLElement&&(i.top>=t.bottom-2||i.bottom<=t.top);if(!(s.matches(Sc)&&!s.matches(".score button")||n.display==="none"||n.visibility==="hidden"||o)){if(Number(n.opacity)<1&&(e=Q(e,"g",{opacity:n.opacity})),s.matches("path, rect, circle, text"))return Tc(s,n,e);if(s instanceof HTMLCanvasElement)return Pc(s,i,e);if(s.matches(".hatching"))return zc(i,Me(n.color),e);if(s instanceof HTMLInputElement)return Ac(s,n,i,e);if(s instanceof HTMLElement&&Nc(n,i,e),s.matches(".plane")){let a=`clip-${Math.round(i.left)}-${Math.round(i.top)}`;Q(Q(e,"clipPath",{id:a}),"rect",Qs(i)),e=Q(e,"g",{"clip-path":`url(#${a})`})}for(let a of s.childNodes)a instanceof Element?Ir(a,e,n.overflowY==="auto"?i:t):a instanceof Text&&Lc(a,n,i,e)}}function Tc(s,e,t){let{a:n,b:i,c:o,d:r,e:a,f:l}=s.getScreenCTM()??new DOMMatrix,c={...Object.fromEntries(Ec.map(x=>[x,s.getAttribute(x)])),...Object.fromEntries($c.map(x=>[x,e.getPropertyValue(x).replaceAll("px","")])),transform:`matrix(${[n,i,o,r,a,l].map(x=>Number(x.toFixed(3)))})`,fill:Me(e.fill),stroke:Me(e.stroke),"stroke-opacity":(Number(e.strokeOpacity)*Fr(e.stroke)[3]/255).toFixed(2)};if(s.localName!=="text")return void Q(t,s.localName,c);let h=s.textContent??"",[p,u]=["x","y"].map(x=>Number(s.getAttribute(x))),m=s.getComputedTextLength(),f=p-m*({middle:.5,end:1}[e.textAnchor]??0),w=jr(h,e,{x:f,y:u},m),g={...c,...w,transform:`${c.transform} ${w.transform}`};c.stroke!=="none"&&Q(t,"text",{...g,fill:"none"},h),Q(t,"text",{...g,stroke:"none"},h)}function Ac(s,e,t,n){let i=s.dataset.matrix?I(Number(s.defaultValue)):s.value,o=Math.min(Wr(e.fontFamily,i,e),t.width-8);Dr(i,new DOMRect(t.right-5-o,t.top,o,t.height),e,n)}function Nc(s,e,t){let n=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],i=Me(s.backgroundColor);if(n.length===2){let r=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,a=Q(t,"linearGradient",{id:r});n.forEach(([,l],c)=>Q(a,"stop",{offset:`${n[0][2]??100*c}%`,"stop-color":Me(l)})),i=`url(#${r})`}if(parseFloat(s.borderTopWidth)&&!parseFloat(s.borderRightWidth)){let r=s.borderTopStyle==="solid"?null:"3 2",a={stroke:Me(s.borderTopColor),"stroke-width":parseFloat(s.borderTopWidth),"stroke-dasharray":r};Q(t,"path",{d:`M${e.left} ${e.top}H${e.right}`,...a})}let o=parseFloat(s.borderRightWidth)?Me(s.borderRightColor):"none";(i!=="none"||o!=="none")&&Q(t,"rect",{...Qs(e),rx:parseFloat(s.borderRadius),fill:i,stroke:o})}function Lc(s,e,t,n){let i=document.createRange(),o=[];for(let{0:r,index:a}of s.data.matchAll(/\S+/g)){i.setStart(s,a),i.setEnd(s,a+r.length);let[{top:l,right:c},h]=[i.getBoundingClientRect(),o.at(-1)];if(e.textOverflow==="ellipsis"&&h&&c>t.right+1)break;h&&Math.abs(h.top-l)<3?h.end=a+r.length:o.push({start:a,end:a+r.length,top:l})}for(let{start:r,end:a}of o)i.setStart(s,r),i.setEnd(s,a),Dr(s.data.slice(r,a),i.getBoundingClientRect(),e,n)}function Dr(s,e,t,n){let i=jr(s,t,{x:e.left,y:e.top+e.height/2},e.width);Q(n,"text",{...i,fill:Me(t.color)},s)}function Pc(s,e,t){let{width:n,height:i}=s;if(n*i>Oc){let l=Object.assign(document.createElement("canvas"),{width:8*n,height:8*i});return Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),void Q(t,"image",{...Qs(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let o=s.getContext("2d")?.getImageData(0,0,n,i).data??[],[r,a]=[e.width/n,e.height/i];for(let l=0;l<n*i;l++){let c=new DOMRect(e.left+l%n*r,e.top+Math.floor(l/n)*a,r+.2,a+.2);o[4*l+3]&&Q(t,"rect",{...Qs(c),fill:`rgb(${o.slice(4*l,4*l+3)})`})}}function zc({left:s,top:e,width:t,height:n},i,o){let r="";for(let a=4;a<t+n;a+=8){let[l,c]=[Math.min(a,t),Math.min(a,n)];r+=`M${s+l} ${e+a-l}L${s+a-c} ${e+c}`}Q(o,"path",{d:r,stroke:i,"stroke-opacity":.16,"stroke-width":1.3})}var Ce=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Fr(s){return!Ce||s==="none"?[0,0,0,0]:(Ce.clearRect(0,0,1,1),Ce.fillStyle=s,Ce.fillRect(0,0,1,1),[...Ce.getImageData(0,0,1,1).data])}function Me(s){let[e,t,n,i]=Fr(s);return i?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}function jr(s,e,{x:t,y:n},i){let[o,r]=[parseFloat(e.fontSize),Wr(qr,s,e)],a=i&&r?i/r:1;return{x:0,y:(n+.35*o).toFixed(1),transform:`matrix(${a.toFixed(3)},0,0,1,${t.toFixed(1)},0)`,"font-size":o,"font-weight":e.fontWeight,"font-style":e.fontStyle,...s.length>2&&r>0&&{textLength:r.toFixed(1),lengthAdjust:"spacingAndGlyphs"}}}function Wr(s,e,{fontStyle:t,fontWeight:n,fontSize:i}){return Ce?(Ce.font=`${t} ${n} 100px ${s}`,Ce.measureText(e).width*parseFloat(i)/100):0}var Qs=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([i,o])=>[i,o.toFixed(1)]));function Hr(s,e){for(let[t,n]of Object.entries(e))n!==null&&s.setAttribute(t,String(n))}function Q(s,e,t,n=null){let i=s.appendChild(document.createElementNS(Rr,e));return Hr(i,t),i.textContent=n&&n.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu,"\uFFFD"),i}var _c={graph:["graph editor","Graph",(s,e)=>new Ut(s,e,!0)],complete:["graph complete","The Transformer\u2019s graph",(s,e)=>new Ut(s,e,!1)],keys:["geometry matching","Who matches",(s,e)=>new Ft(s,e,cr)],values:["geometry mixed","What is mixed",(s,e)=>new Ft(s,e,mr)],heatmap0:["heatmap side-0","GAT",(s,e)=>new Vt(s,e,0)],heatmap1:["heatmap side-1","Transformer",(s,e)=>new Vt(s,e,1)],worked:["worked wide","The selected node, step by step",(s,e)=>new Zs(s,e)],conclusion:["conclusion wide","Conclusion",(s,e)=>new Xs(s,e)]},en=class{onShow=[];#e=new Map;enlarged=null;constructor(e){this.board=e}arrange(){let{display:e,root:t,mode:n}=this.board,i=e.panels.flatMap(c=>c==="heatmaps"?e.sides.map(h=>`heatmap${h}`):c);i.includes(this.enlarged??"")||(this.enlarged=null);let o=n==="present"&&!e.staging?.panels?["flow",i.includes("conclusion")&&"worked"]:[],r=this.board.quizzing?"worked":"conclusion",a=i.filter(c=>i.length===1||!o.includes(c)).filter(c=>!this.enlarged||c===this.enlarged||c===r);this.onShow=a.map(c=>this.#s(c));for(let c of this.#e.values())this.onShow.includes(c)||c.element.remove();let l=O(t,".panels");return this.onShow.forEach(({element:c},h)=>{l.children[h]!==c&&l.insertBefore(c,l.children[h]??null)}),new Map(a.map((c,h)=>[c,this.onShow[h].element]))}dismiss(){let e=this.enlarged!==null;return e&&this.#t(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",Cr([...e.querySelectorAll("div.givens"),...this.onShow.map(({element:t})=>t)],getComputedStyle(e).outlineColor)}#t(e){this.enlarged=e,this.board.draw()}#s(e){let t=this.#e.get(e);if(t)return t;let[n,i,o]=_c[e]??["figure","",(l,c)=>new Is(l,c,e)],r=document.createElement("div");M(r,d("section.panel",{class:n,"aria-label":i,"data-name":e}));let a=o(this.board,O(r,"section"));if(this.board.fit.watch(a.element.querySelectorAll(".stage, .parts")),de(e)){let l={className:"enlarge",textContent:"\u2922",ariaLabel:"Enlarge or shrink",type:"button"},c=a.element.appendChild(Object.assign(document.createElement("button"),l));c.onclick=()=>this.#t(this.enlarged?null:e)}return this.#e.set(e,a),a}};var Br=["GAT","Transformer"],Ie=s=>({right:!1,text:s});function Ur({quiz:s,settings:e,drawing:t},n){let i=s.given==="inputs"&&e.mode!=="typed",o=i||e.mode!=="random"||t.nodes.length<=8;return[i?"scores":[],"weights",o?"output":[]].flat().flatMap(a=>n.map(l=>`${Br[l]} ${a}`))}function Vr({ids:s,names:e,sides:t},n,i,o){let[r,a]=i.split(" "),[l,c]=[t[Br.indexOf(r)],s.indexOf(n)],[h,p,u]=[l.scores,l.weights,l.mask].map(v=>[...oe(v,c,s.length)]),m=v=>l.values[0].map((E,A)=>v.reduce((D,N,R)=>D+N*l.values[R][A],0)),f=a==="output"?Fi(p).map(m):[a==="scores"?h:p],[w]=f,g={scores:": every score, before the mask",weights:", one for each sender, with 0 where it is masked"}[a],x=`Type ${w.length} numbers with spaces between them${g??""}.`,y=ji(o,w.length,x);if(typeof y=="string")return Ie(y);let k=[...w.keys()].filter(v=>!f.some(E=>At(y[v],E[v])));if(!k.length)return{right:!0,text:`${i}: (${w.map(v=>C(v)).join(", ")}).`};let[b]=k.filter(v=>!ps(y[v],w[v]));if(b===void 0)return Ie(hs);if(a==="scores")return Ie(`The score of sender ${e[b]} is off. Follow the rule above the heatmap.`);if(a==="output")return Ie(`Entry ${b+1} is off. Multiply each sender's value by its weight, and add.`);let S=k.find(v=>!u[v]);if(S!==void 0)return Ie(`Look at sender ${e[S]} again: may node ${e[c]} read it?`);let T=y.reduce((v,E)=>v+E);return Math.abs(T-1)>.02?Ie(`Your weights add to ${I(T)}. Divide each exp by the sum of the exps.`):Ie(`The weight of sender ${e[b]} is off. Take exp of each score before dividing.`)}function Gr({drawing:s,settings:e,quiz:t},n){let[i,o]=[s.nodes.map(g=>g.id),s.nodes.length],[r,a]=[s.edges,t.sought].map(g=>ys(i,{...s,edges:g},e.self_loops)),l=r.findIndex((g,x)=>g!==a[x]);if(l<0)return{right:!0,text:"Your graph gives this heatmap."};let[c,h]=[Math.floor(l/o),l%o],[p,u]=[s.nodes[c].name,c===h?"itself":s.nodes[h].name],m=r[l]?`In your graph ${p} reads ${u}, but that cell is masked.`:`${p} gives ${u} a weight of ${C(n[l],2)}, but cannot read ${c===h?"itself":"it"} in your graph.`,f=h*o+c,w=s.directed&&r[f]!==a[f]&&r[f]!==r[l];return Ie(w?`${m} An arrow runs from the sender to the receiver.`:m)}var tn=class{#e=null;constructor(e,t){this.board=e,this.element=t,K(t,{stages:()=>e.change(G(e.scene,"quiz.by_row",!1)),rows:()=>e.change(G(e.scene,"quiz.by_row",!0)),back:()=>e.change(it(e.scene)),next:()=>e.change(nt(e.scene)),hide:()=>e.change(Be(e.scene)),row:()=>e.change(On(e.scene)),scores:()=>e.change(G(e.scene,"quiz.given","scores")),inputs:()=>e.change(G(e.scene,"quiz.given","inputs")),graph:()=>this.#t(()=>{let[n]=e.page.figures.sought?.parts??[];return n?Gr(e.scene,Ae(n.cells)):null}),homework:()=>e.ask("dialog","homework")}),t.addEventListener("submit",n=>{n.preventDefault();let[i,o]=["select","input"].map(r=>O(t,r).value);this.#t(()=>{let[{allNumbers:r,waiting:a},{selected:l}]=[e.display,e.scene];return a||!r||l===null?null:Vr(r,l,i,o)})})}#t(e){this.#e={about:this.board.scene,judge:e},this.draw()}get showsGivens(){let{quizzing:e,scene:t}=this.board;return e&&t.quiz.given==="inputs"&&t.settings.mode==="random"}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return M(this.element);let i=d("p.verdict",{role:"status"},this.#s(n));if(he(t))return M(this.element,$("graph","Check my graph",{class:"primary"}),t.revealed_stages?$("hide","Hide the answer"):$("next","Reveal"),i);let{mode:o,gat_rule:r}=e.scene.settings,a=o==="vectors"?"q and k":r==="gat"?"h, W and a":"h and W",l=t.given==="inputs",c=Y(B(e.drawing,n),12);M(this.element,!t.variant&&d("div.choice",{role:"group","aria-label":"Reveal by"},d("span.caption",{},"Reveal by"),$("stages","Stage",{"aria-pressed":String(!t.by_row)}),$("rows","Row",{"aria-pressed":String(t.by_row)})),o!=="typed"&&!t.variant&&d("div.choice",{role:"group","aria-label":"Start from"},d("span.caption",{},"Start from"),$("scores","the scores",{"aria-pressed":String(!l)}),$("inputs",a,{"aria-pressed":String(l)})),$("back","Back"),$("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),$("hide","Hide all"),d("form",{},d("select",{"aria-label":"What you worked out"},Ur(e.scene,e.display.sides).map(h=>d("option",{},h))),d("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${c}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),d("button",{},"Check")),e.connection&&!t.variant&&$("homework","Homework\u2026"),i,this.showsGivens&&Rc(e.display))}#s(e){let[t,{scene:n,display:i}]=[this.#e,this.board];if(t?.about.selected!==e||!We(t.about,n)||(t.verdict??=t.judge(),!t.verdict))return null;let{right:o,text:r}=t.verdict;return[d("b",{},o?"Right.":"Not yet."),` ${r} `,o&&!he(n.quiz)&&i.isHidden(e)&&$("row","Reveal this row")]}},Rc=({results:s,confirmed:e})=>d("div.givens",{class:e?"":"outdated"},s.givens.map(({name:t,labels:n,rows:i})=>d("div",{},d("span.formula",{},ne(`${t} =`)),t==="slope"?i[0][0]:d("table",{"aria-label":t},n.length>0&&d("thead",{},d("tr",{},n.map(o=>d("th",{},Y(o,10))))),d("tbody",{},i.map(o=>d("tr",{},o.map(r=>d("td",{},r)))))))));function Kr({quiz:s,drawing:e}){let t=s.variant?`Variant ${s.variant}`:"Quiz",n=e.nodes.filter(({id:a})=>s.asked.includes(a)),o=n.length>0&&n.length<e.nodes.length?` in the row${n.length>1?"s":""} of ${n.map(({name:a})=>Y(a,12)).join(", ")}`:"",r=he(s)?"Draw the graph that gives this heatmap.":`Work out each \u201C?\u201D${o}.`;return[t,`${r} This is practice, not an exam: anyone can reveal the answers.`]}var qc={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",geometry:"A node scores each sender, and its output is a mix of their values."},we=(s,e)=>[d("b",{},/[.?]$/.test(s)?s:`${s}.`),` ${e}`];function Yr(s){let{example:e,scene:t}=s.display,{parameters:n,nodes:i}=t.drawing;if(s.page.note&&!t.quiz.on)return we(...s.page.note);if(t.quiz.on)return we(...Kr(t));if(e)return we(e.title,e.note);if(Cc(s.display.numbers))return we("The GAT is now the Transformer","Both have the same graph, so every row agrees.");let o=Object.keys(n).map(a=>a.split(".")[1]),r=new Set([...i.flatMap(a=>a.features?.length?"h":[]),...o]);return t.settings.mode==="random"&&r.size?[we("Typed weights","You typed "),ne([...r].join(", ")),". Whatever you did not type is drawn from the seed."]:we("Your graph",qc[t.view.picture])}function Cc(s){if(!s?.shared||s.ids.length<2)return!1;let[e,t]=s.sides;return e.mask.every((n,i)=>n===t.mask[i])}var Ic=3e4,Dc=3,Xr=(s,e)=>new se(s,{name:e===null?"gatviz.scene.2":`gatviz.scratch.2.${e}`,area:"tab",empty:null,read:t=>JSON.parse(t),older:t=>e===null?jc(JSON.parse(t("gatviz.scene.1")??"")):null}),xt=(s,e,t)=>new se(s,{name:`gatviz.last.2${e===null?"":`.${e}`}${t}`,area:"lasting",empty:[],read:n=>[JSON.parse(n)].flat()}),Fc=(s,{nodes:e})=>!s.example&&s.nodes.length>0&&e.length>1&&String(s.nodes.map(({name:t})=>t))!==String(e.map(({name:t})=>t))&&!s.nodes.some(t=>e.some(n=>_(t,n))),Jr=new WeakMap;function Zr(s,e,t,n=!0){let{scene:i,past:o,link:r}=t,a=Jr.get(t);if(a===i)return!0;let l=Ic,c=o.findLastIndex(({drawing:p})=>(l-=700+p.nodes.length**2)<0);if(!Xr(s,e).replace({scene:i,link:r,past:o.slice(c+1)}))return!1;let h=a&&!_([a.drawing,a.settings],[i.drawing,i.settings]);return n&&h&&(Fc(a.drawing,i.drawing)&&!xt(s,e,".replaced").replace([a])||!xt(s,e,"").replace([i]))?!1:(Jr.set(t,i),!0)}function ni(s,e,t){let n=Xr(s,e).value,[i]=si([n?.scene],t);return n&&i?new rt(i,si([n.past].flat(),t),s.reloaded?n.link:null):null}function Qr(s,e,t,n){let i=xt(s,e,".replaced"),o=n?[...xt(s,e,"").value,...i.value]:[];return n&&i.value.length&&i.replace([]),si([...o,...xt(s,e,".offers").value],t).filter((r,a,l)=>!l.slice(0,a).some(({drawing:c})=>_(c,r.drawing))).slice(0,Dc)}var ea=(s,e,t)=>xt(s,e,".offers").replace(t),si=(s,e)=>s.flatMap(t=>{try{return Wc(t,e)}catch{return[]}});function jc({present:s,past:e,link:t}){let n=s.settings,[i,...o]=[s,...e.toReversed()].map(r=>{n={...n,...r.settings};let{head:a,stage:l,quiz:c,revealed_stages:h,revealed_rows:p,...u}=n;return{...r,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:c,revealed_stages:h,revealed_rows:p}}))}});return{scene:i,past:o.toReversed(),link:t??null}}function Wc(s,e){let{nodes:t,edges:n,scores:i,values:o}=s.drawing,r=new Set(t.map(f=>f.id)),a=(f,w)=>f.length===t.length&&f.every(g=>g.length===w&&g.every(Number.isFinite)),l=t.every(({name:f,x:w,y:g})=>typeof f=="string"&&Number.isFinite(w+g))&&n.every(([f,w])=>r.has(f)&&r.has(w))&&a(i,t.length)&&a(o,o[0]?.length),h=["drawing","settings","view","quiz"].map(f=>[f,{...e[f],...s[f]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),m=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!m||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var sn=class{#e=[];constructor(e,t){this.board=e,this.element=t,K(t,{accept:()=>this.#s(!0),decline:()=>this.#s(!1)})}load(){let{host:e,name:t,constants:n,sync:i}=this.board;e.storage&&this.#t(Qr(e.storage,t,n.blank,!i.restored))}draw(){let e=this.#e.at(0)?.drawing.nodes.length;M(this.element,e!==void 0&&[`Your earlier drawing, of ${e} node${e===1?"":"s"}, is still here.`,$("accept","Bring it back",{class:"primary"}),$("decline","No thanks")])}#t(e){let{drawing:t,host:n,name:i}=this.board;this.#e=e.filter(({drawing:o})=>o.nodes.length&&!_(o,t)),n.storage&&ea(n.storage,i,this.#e)}#s(e){let{board:t}=this,[n,...i]=this.#e,o=e&&n||t.scene;this.#t(i),t.fit.due=!0,t.change(o)}};var Hc={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz or a lecture: go on, go back"],["Esc","cancel, or stop presenting"]]},ta=()=>d("div.shortcuts",{role:"dialog","aria-label":"Keys"},Object.entries(Hc).map(([s,e])=>[d("h3",{},s),d("dl",{},e.map(([t,n])=>[d("dt",{},t),d("dd",{},n)]))]));var Bc=1e4,nn=class{#e=!1;#t=0;constructor(e,t,n){this.board=e,this.bar=t,this.messages=n,M(n,d("p.offer",{role:"status"}),d("p.warning",{role:"alert"}),d("p.problem",{role:"alert"}),d("p.spoken",{"aria-live":"polite"})),this.offers=new sn(e,O(n,".offer")),K(t,{present:()=>e.setMode(e.presenting?"explore":"present")}),O(n,".problem").addEventListener("click",()=>this.complain(""));let i=o=>o.composedPath().includes(t)||this.dismiss();document.addEventListener("pointerdown",i,{signal:e.signal})}complain(e){M(O(this.messages,".problem"),e),clearTimeout(this.#t),e&&(this.#t=setTimeout(()=>this.complain(""),Bc))}say(e){M(O(this.messages,".spoken"),e)}dismiss(){let e=this.#e;return e&&this.showKeys(!1),e}draw(){let{page:e,presenting:t}=this.board;M(this.bar,!this.board.player&&(e.source||e.note)&&[d("p.note",{role:"status"},Yr(this.board)),$("present",t?"Stop presenting":"Present"),this.#e&&ta()]),M(O(this.messages,".warning"),this.#s()),this.offers.draw()}showKeys(e){this.#e=e,this.draw()}#s(){let{connection:e,saved:t,player:n,display:i}=this.board,o="This browser\u2019s storage is full or blocked, so a reload would lose your work.",r=t?"Your work is kept in this tab, and will be sent.":o,a=h=>h==="conclusion"||h in i.page.figures,l=!i.current&&i.panels.some(a),c=!n||i.waiting||l||this.board.sync.undoable;return c&&e&&!e.server.online?we("No connection",r):c&&e?.stalled?we("The server is not answering",r):!t&&we("Not saved",n?o:`${o} Share can save it as a file.`)}};var on=(s,e,t)=>_(s,e)?t:e,Uc=(s,e,t)=>on(s,t,e);function Qe(s,e,t,n=on){let o=Object.keys({...e,...t}).map(r=>[r,n(s[r],e[r],t[r])]);return Object.fromEntries(o.filter(([,r])=>r!==void 0))}var sa=s=>s.nodes.map(({id:e,name:t})=>[e,t]),na=(s,e)=>!_(sa(s),sa(e))||e.example!==""&&e.example!==s.example;function ii(s,e,t){let n=na(s.drawing,t.drawing)?Uc:on;return{...Qe(s,e,t,n),drawing:oi(s.drawing,e.drawing,t.drawing)??t.drawing,settings:Qe(s.settings,e.settings,t.settings,n),view:Qe(s.view,e.view,t.view,n),quiz:Qe(s.quiz,e.quiz,t.quiz,n),controls:Qe(s.controls,e.controls,t.controls,n)}}function oi(s,e,t){if(_(s,t))return e;if(_(s,e))return t;if(na(s,t))return null;let n=e.nodes.map(({id:h})=>s.nodes.findIndex(p=>p.id===h));function i(h){let[p,u,m]=[s[h],e[h],t[h]];if(_(p,m))return u;if(_(p,u)&&_(n,[...s.nodes.keys()]))return m;if(!p.length||!m.length||h!=="scores"&&u.length&&u[0].length!==p[0].length)return null;let f=h==="scores"?n:[...m[0].keys()];return n.map((w,g)=>f.map((x,y)=>w<0||x<0?u[g][y]??0:on(p[w][x],u[g][y],m[w][x])))}let[o,r,a,l]=[i("scores"),i("values"),i("queries"),i("keys")],c=Vc(s,e,t);return!o||!r||!a||!l||!c?null:{...Qe(s,e,t),scores:o,values:r,queries:a,keys:l,edges:c,nodes:e.nodes.map((h,p)=>n[p]<0?h:Qe(s.nodes[n[p]],h,t.nodes[n[p]]))}}function Vc(s,e,t){if(_(s.edges,t.edges)&&s.directed===t.directed)return e.edges;if(e.directed!==s.directed||t.directed!==s.directed)return null;let n=l=>String(s.directed?l:l.toSorted()),[i,o,r]=[s,e,t].map(({edges:l})=>new Set(l.map(n))),a=new Set(e.nodes.map(({id:l})=>l));return[...t.edges.filter(l=>o.has(n(l))||!i.has(n(l))),...e.edges.filter(l=>!i.has(n(l))&&!r.has(n(l)))].filter(l=>l.every(c=>a.has(c)))}var rn=class{base=null;inFlight=null;needed=!0;#e=0;#t=0;#s=[];#n=!1;#i="";#o=0;#a=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request,n=(e?.opening??this.#t)!==this.#e;return this.#n||this.#s.length>t||this.needed&&(n||!_(e?.scene??this.base,this.store.scene))}get settled(){return!this.inFlight&&!this.behind}get outdated(){return this.#t!==this.#e}open(e){this.store.reset(e),[this.#s,this.restored]=[[],!0],this.#e++}ask(e){this.#s.push({request:e,...this.#l,undone:!1})}get#l(){return{scene:this.store.scene,step:this.store.past.at(-1)}}get undoable(){return this.#s.findLast(({request:e,step:t,undone:n})=>!n&&e.name!=="dialog"&&t===this.store.past.at(-1))}restore(e){let t=e==="past"&&this.undoable;t?t.request===this.inFlight?.message.request?t.undone=!0:this.#s=this.#s.filter(n=>n!==t):this.store.restore(e)}probe(){this.#n||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;this.#s=this.#s.filter(({undone:o})=>!o);let{scene:t,request:n=null}=this.#s[0]??this.#l,i={session:this.#i,epoch:this.#o,revision:this.#a+1,changes:rs(this.base,t),request:n,...e};return this.#n=!1,this.inFlight={message:i,scene:t,opening:this.#e},i}receive(e){let[t,n,i]=[this.inFlight,e.session!==this.#i,e.epoch>this.#o],o=e.link!==null&&e.link===this.store.link;if([this.#i,this.#o]=[e.session,e.epoch],this.#a=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#d(e,o),reply:null};let r=t!==null&&e.acknowledged>=t.message.revision;if((r||i)&&(this.inFlight=null),r&&([this.base,this.#t]=[t.scene,t.opening]),this.outdated)return i&&(this.base=e.scene),{replaced:!1,reply:null};let a=r&&t.message.request?this.#s.shift():void 0;return i&&a&&e.scene&&e.history!=="cleared"?{replaced:this.#r(a,e.scene,e),reply:e.reply}:(i&&this.#h(e),{replaced:i,reply:r&&!a?.undone?e.reply:null})}#r(e,t,{history:n}){let{store:i}=this,o=a=>ii(e.scene,a,t);if(this.base=t,e.undone)return e.step===i.past.at(-1)&&(i.future=[o(i.scene)]),!1;if(!oi(e.scene.drawing,i.scene.drawing,t.drawing))return this.#s.unshift(e),this.#c(),!1;let r=this.#s.map(({step:a})=>i.past.length-1-i.past.findLastIndex(l=>l===a));return i.changeAfter(e.step,o,n==="new step"),this.#s.forEach((a,l)=>{a.scene=o(a.scene),a.step=i.past.at(-1-r[l])}),!0}#c(){for(let e of this.#s)Object.assign(e,this.#l)}#d(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#h(e),!n}#h({scene:e,history:t}){if(!e)return;let{store:n,base:i}=this,o=()=>i?ii(i,n.scene,e):e;t==="new step"?n.change(o()):t==="same step"?n.complete(o()):n.reset(e),this.base=e,this.#c()}};var ia=`/* What the panels have in common. */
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
`;var oa=`/* What is inside a deck's three parts: the words, the task and the steps. Sizes follow the type. */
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
  .task :is(.options, .answer, .subject, .score, .recording, .links) {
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
  .task :is(.cell-name, .score, .subject, .recording) {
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
`;var yt=`/* Markdown and maths. Sizes follow the text around them. */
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
`;var ra=`/* The board's parts, one under another. grid.js places the panels. */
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
`;var aa=`/* A step and a projection fill a measured height, so that all of them is in view at once. */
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
`;var la=`.parts {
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
`;var ca=`/* The flow diagrams. */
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
`;var da=`/* The Structure page: the replay of training, and the room that its other views need. */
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
`;var ha=`.plane {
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
`;var pa=`.graph .buttons,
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
`;var ua=`.heatmap header p {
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
`;var ma=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
`;var fa=`/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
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
`;var ga=`.worked {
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
`;var ad=[ma,pa,ua,ga,fa,ha,la,da,ca],wa=`@layer base, panels, layout, mode;
@layer base {${ia}} @layer panels {${ad.join("")}} @layer layout {${ra}}
${yt}${oa}`,xa=`@layer mode {${aa}}`;var vt=class{pointed=null;mode="explore";player=null;unlocked=!1;saved=!0;font="";dragging=!1;constructor(e,t,n,i){let{status:o,constants:r}=n;this.host=t,this.signal=i,this.name=o.name,this.constants=r,this.palette=r.palettes.light,this.sync=t.open.get(o.name)??this.#l(n),this.store=this.sync.store,this.resumed=this.sync.restored,this.display=new ks(n,this.store.scene),n.frames&&this.display.open(ls(n.frames,{...n,scene:o.scene})),this.connection=t.server&&new ss(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board";let a=d("div.top",{},d("div.toolbar"),d("div.quiz"),d("div.bar"));M(this.root,d("style",{},wa),d("style.mode"),d("section.words"),d("div.page",{},a,d("div.panels")),d("section.task"),d("nav.steps"),d("div.messages"));let l=c=>O(this.root,c);if(this.fit=new Ms(this.root,()=>this.draw()),this.lateness=new Ss(this.root,i),this.toolbar=new Ne(this,l(".toolbar"),()=>[...this.page.controls,...this.#t]),this.quizBar=new tn(this,l(".quiz")),this.notes=new nn(this,l(".bar"),l(".messages")),this.panels=new en(this),n.deck){let c={words:l(".words"),task:l(".task"),steps:l(".steps")};this.mode="step",this.player=new xs(this,c,n.deck)}this.#e&&o.link===null&&this.notes.offers.load(),Po(this),this.#i(),this.player?.start(),i.addEventListener("abort",()=>this.#r())}get presenting(){return this.mode==="present"}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return fs(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&!this.display.staging?.edits&&(this.presenting||this.quizzing&&!he(this.scene.quiz))}get quizzing(){return this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return cs({...this.scene,controls:this.display.scene.controls},e)}get#e(){return!this.player}get#t(){if(this.page.uses_drawing||this.mode!=="explore")return[];let e=(t,n,i)=>({kind:"action",label:t,run:()=>this.restore(i),attributes:{"aria-label":n,title:n,disabled:!this.store[i].length}});return[e("\u21B6","Undo","past"),e("\u21B7","Redo","future")]}get#s(){return[this.player??[],this.toolbar,this.quizBar,this.notes].flat()}get#n(){return[...this.#s,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{scene:t,link:n}=this.store,{replaced:i,reply:o}=this.sync.receive(e.status);if(i&&this.store.link!==n&&!this.player&&!e.page.uses_drawing){let{drawing:l,settings:c,selected:h,put_aside:p}=t;this.store.complete({...this.scene,drawing:l,settings:c,selected:h,put_aside:p})}let a=!e.frames&&!this.sync.outdated&&!(this.player&&!this.sync.base);a&&this.display.receive({...e,scene:this.sync.base}),i&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),a&&e.results.sourceKey!==this.display.holding&&this.sync.probe(),o&&this.notes.complain(o),e.deck&&e.deck.version!==this.player?.deck.version&&this.player?.receive(e.deck),this.refresh(),this.#a(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}open(e,t,n){this.sync.open(e),this.display.open(t),[this.pointed,this.unlocked,this.panels.enlarged,this.fit.due]=[null,!1,null,!0],this.notes.complain(""),this.stage(n)}stage(e){this.display.staging=e,this.#o()}change(e,t){this.page.fixed&&!Oi(this.display.frames,e)?this.notes.complain("That was not recorded for this page. It needs the app."):this.store.change(e,t),this.#o()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let i={...this.scene,drawing:e};this.change(e.nodes.length?i:Be(i),n)}drag(e,t){this.dragging=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.dragging=!1,this.#o()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let i={...this.scene.view,sender:t,score_open:n&&!!this.connection};this.change({...this.scene,selected:e,view:i})}canRestore(e){return this.store[e].length>0||e==="past"&&!!this.sync.undoable}restore(e){if(this.page.uses_drawing&&!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.sync.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#o()}ask(e,t=""){let n=this.display.frames[this.page.leadsTo?.[`${e} ${t}`]??-1]?.scene;if(n)return[this.pointed,this.fit.due]=[null,!0],this.notes.complain(""),this.change(n);if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#o()}get ownScene(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&ni(t,null,this.constants.blank)))?.scene}probe(){this.sync.probe(),this.#o()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}setMode(e){[this.mode,this.unlocked,this.panels.enlarged]=[e,!1,null],this.host.onPresent?.(this.presenting),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){this.#i(),this.#o()}#i(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,i=e?"dark":"light";if(n.colorScheme!==i){n.colorScheme=i,this.palette=this.constants.palettes[i];for(let[o,r]of Object.entries({...t,...this.palette}))n.setProperty(`--${o}`,r);zo(this.font=getComputedStyle(this.root).fontFamily)}}draw(){this.unlocked&&=this.lockable,this.display.follow(this.scene),this.dragging||this.player?.judge(),this.sync.needed=!this.display.answeredInAdvance,M(O(this.root,"style.mode"),this.mode!=="explore"&&xa);let e=this.panels.arrange();for(let n of this.#s)n.draw();this.fit.arrange(this,e);for(let n of this.panels.onShow)n.draw();let t=!this.connection||this.sync.settled?"settled":"sending";this.lateness.mark(this.display.waiting?"waiting":t,this.dragging)}#o(){let{storage:e}=this.host;e&&(this.saved=Zr(e,this.name,this.store,this.#e)),this.draw(),this.sync.behind&&Si(()=>this.#a())}#a(){let e={holding:this.display.holding,deck:this.player?.deck.version??null};!this.signal.aborted&&!this.dragging&&this.connection?.flush(e)}#l({status:e,constants:{blank:t}}){let{storage:n,open:i}=this.host,o=n&&ni(n,e.name,t),r=new rn(o??new rt(e.scene??t),!!o);return i.set(e.name,r),r}#r(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),this.root.remove()}};function bt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),i,o={update:r=>(i??=new vt(n,e,r,t.signal)).receive(r),refresh:()=>i?.refresh(),probe:()=>i?.probe(),picture:()=>i?.panels.picture()??""};return e.listen(o,t.signal),()=>t.abort()}function Kt(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,i){t.addEventListener("change",n.refresh,{signal:i}),n.update(e)},open:new Map,theme:()=>kt(t.matches),keys:s,embedded:!0}}function ya(s,e){let t=Kt(s,e),n=window.frameElement;return{...t,listen(i,o){n&&ld(n,s,i,o),t.listen(i,o)},theme(){let i=n&&getComputedStyle(n).color,o=i?kt(!ye(i)):t.theme();return document.documentElement.style.background=o.paper,o},keys:document,embedded:!!n,onPresent:i=>i?Te():Ke()}}var kt=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function ld(s,e,t,n){document.body.style.paddingInline="2px";let i=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});i.observe(e);let o=new MutationObserver(t.refresh),{documentElement:r,body:a}=s.ownerDocument;for(let c of[r,a])o.observe(c,{attributes:!0});let l=()=>[i,o].forEach(c=>c.disconnect());n.addEventListener("abort",l),window.addEventListener("pagehide",l,{signal:n})}var va=`/* The handout, around the boards' pictures. */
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
`;async function ba(s,{blank:e,sections:t}){let n=t.map(()=>[]),i=()=>M(s,d("style",{},yt+va),t.map((o,r)=>dd(o,r+1,n[r])));s.ariaBusy="true",i();for(let[o,{pictures:r}]of t.entries()){for(let a of r)n[o].push(await hd(a,e));i()}s.ariaBusy="false"}function dd({title:s,text:e,prompt:t,options:n,answer:i},o,[r,a]){let l=(c,h)=>h.length>0&&d("div.labelled",{},d("b",{},c),pe(h));return d("section",{},d("h2",{},`${o}. ${s}`),pe(e),r,l("Question",t),n.map((c,h)=>l(`${"ABCDEFGH"[h]}.`,c)),i?l("Answer",i):t.length>0&&d("div.room"),a)}async function hd(s,e){if(typeof s=="string")return s&&d("p",{},s);let t=document.body.appendChild(document.createElement("div"));t.className="unseen";let n=new AbortController,i={listen(){},open:new Map,theme:()=>kt(!1),keys:t},o=new vt(t.attachShadow({mode:"open"}),i,e,n.signal);o.mode="paper",o.open(s.frame.scene,[s.frame],s.staging);for(let l=0;l<3;l++)await new Promise(requestAnimationFrame);let r=o.panels.onShow.length>0&&o.panels.picture();n.abort(),t.remove();let a=r&&`data:image/svg+xml,${encodeURIComponent(r)}`;return a&&d("img",{src:a,alt:"The step\u2019s picture"})}var ka=`.contents {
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
`;var an=class{#e={title:"",text:"",tracks:[],colours:{}};constructor(e,t,n){this.root=e,this.host=t,this.progress=new st(t.storage),this.progress.watch(()=>this.#i(),n),K(e,{"start over":()=>{this.progress.startOver(),this.#i()}}),e.addEventListener("click",i=>this.#n(i))}receive(e){this.#e=e;for(let[t,n]of Object.entries(e.colours))this.root.style.setProperty(`--${t}`,n);this.#i()}get#t(){return this.#e.tracks.flatMap(({lessons:e})=>e)}#s=({name:e,keys:t})=>t.filter(n=>this.progress.has(e,n)).length;#n(e){let t=te(e,"a")?.dataset.name,n=this.#t.find(i=>i.name===t);!n||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),this.host.go(n.link))}#i(){let{title:e,text:t,tracks:n,lectures:i}=this.#e,[,...o]=this.#t,r=(o.some(this.#s)?o:this.#t).find(a=>this.#s(a)<a.keys.length);M(this.root,d("h2",{},e),d("p",{},t),n.map(a=>d("section",{class:a.title?null:"wide"},a.title&&d("h3",{},a.title),a.lessons.map(l=>this.#o(l,l===r)))),i&&d("section.wide.lectures",{},d("h3",{},"Lectures"),i.map(a=>d("a",{href:this.host.href(a)},a.label))),this.#t.some(this.#s)&&$("start over","Start over"))}#o(e,t){let[n,i]=[this.#s(e),e.keys.length],o=e.picture.map(({path:r,kind:a,width:l,opacity:c})=>d("path",{d:r,class:a,"stroke-width":l,opacity:c}));return d("a",{href:this.host.href(e.link),"data-name":e.name,class:t&&"next"},d("svg",{viewBox:"0 0 96 48","aria-hidden":"true"},o),d("b",{},e.title),d("small",{},n===i?"\u2713 done":`${n} of ${i}`,t&&[" \xB7 ",d("b",{},n?"Go on here":"Start here")]))}};var ln=`/* The outline, its dialogs, and the lecture's parts of other dialogs. */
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
.slide {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem;
}
.slide {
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
.slide select {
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
`;var ee=class extends Error{},Yt=()=>Math.random().toString(36).slice(2,10);function Ma({steps:s},e){let t=s.findIndex(n=>n.key===e);if(t<0)throw new ee("That slide has been deleted in another tab.");return t}var cn=s=>e=>cn(s.map(t=>t(e)).reverse()),dn=s=>e=>{let t=dn(e.title);return e.title=s,t},Sa=(s,e)=>t=>(t.steps.some(({key:n})=>n===s.key)||t.steps.splice(e,0,s),hn(s.key)),hn=s=>e=>{let t=e.steps.findIndex(n=>n.key===s);return t<0?cn([]):Sa(e.steps.splice(t,1)[0],t)},Jt=s=>cn(s.map(e=>Sa({...e,key:Yt()},1/0))),$a=s=>e=>{let t=e.steps.map(({key:n})=>hn(n));return cn([...t,Jt(s.steps),dn(s.title)])(e)},ri=(s,e)=>t=>{let n=Ma(t,s);return t.steps.splice(e,0,...t.steps.splice(n,1)),ri(s,n)},Xt=(s,e)=>t=>{let n=t.steps[Ma(t,s)],i={};for(let[o,r]of Object.entries(e(n)))i[o]=n[o],n[o]=r??void 0;return Xt(s,()=>i)};var pn=s=>s.trim().replace(/\p{Surrogate}/gu,"\uFFFD");function ai(s,e){let t=[...pn(s)].length-e;if(t<=0)return"";let n=t===1?"character":"characters";return`${t.toLocaleString("en")} ${n} over the limit of ${e.toLocaleString("en")}.`}var et=class{dialog=document.createElement("dialog");#e=null;constructor(e,{title:t,note:n,fields:i=[],submit:o="Save"},r){let{dialog:a}=this;a.ariaLabel=t;let l=[d("h2",{},t),n&&d("p.quiet",{},n),i.map(md),d("fieldset",{hidden:!0}),d("p.problem",{role:"alert"}),d("div.row",{},d("button.primary",{},o),$("cancel","Cancel"))];M(e.appendChild(a),d("form",{},l));let c=i.map(p=>{let u=O(a,`[name=${p.name}]`);return u.value=p.value??"",u.oninput=()=>{u.setCustomValidity(ai(u.value,p.limit??1/0)),M(O(a,`#over-${p.name}`),u.validationMessage)},{input:u,was:u.value}}),h=()=>{let p=c.find(({input:u})=>u.name==="kind")?.input.value;for(let{name:u,kind:m}of i)m&&(O(a,`.field:has(#${u})`).hidden=m!==p)};h(),a.onchange=h,a.onclose=()=>a.remove(),a.onkeydown=p=>p.stopPropagation(),K(a,{cancel:()=>a.close()}),a.onsubmit=p=>{p.preventDefault();let u=c.filter(({input:g,was:x})=>g.value!==x),[m,f]=[c,u].map(g=>Object.fromEntries(g.map(({input:x})=>[x.name,pn(x.value)]))),w=r({values:m,typed:f,...this.#t()});w?M(O(a,"p.problem"),w):a.close()},a.showModal()}offerPanels(e){if(this.#e)return;this.#e=e;let t=e.map(([,i,o])=>d("label",{},d("input",{type:"checkbox",checked:o}),i)),n=O(this.dialog,"fieldset");M(n,d("legend",{},"Panels: one or two read best from the back"),t),n.hidden=!1}#t(){if(!this.#e)return{};let e=O(this.dialog,"fieldset").querySelectorAll("input"),t=this.#e.filter((i,o)=>e[o].checked).map(([i])=>i);return this.#e.some(([,,i],o)=>i!==e[o].checked)?{shown:t,panels:t}:{shown:t}}},md=({name:s,label:e,rows:t,choices:n})=>d("div.field",{},d("label",{for:s},e),d(n?"select":t?"textarea":"input",{id:s,name:s,rows:t,"aria-describedby":`over-${s}`},n?.map(([i,o])=>d("option",{value:i},o))),d("span.problem",{id:`over-${s}`,role:"status"}));function Ea({title:s,steps:e},{name:t,pages:n,words:i}){let o=new Map(i);return e.map((r,a)=>{let l=r.panels?.length===0,c=l?"Words alone":n[r.scene.page??"explore"],h=r.text||r.question?.prompt||"",p=x=>({"data-key":r.key,"aria-label":`${x} (slide ${a+1})`}),u=(x,y,k=!1)=>$(x,y,{...p(y),disabled:k}),m=e.map((x,y)=>d("option",{selected:y===a},y===a?"Move":`to ${y+1}`)),f=[d("b",{},`${a+1}. ${r.title||s}`),d("small.quiet",{},c!==r.title&&c),pe(o.get(h)??[h])],w=t==="mine"&&[d("select",p("Move"),m),u("words","Words"),u("edit","Edit",l),u("delete","Delete")],g=d("div.row",{},u("play","Play from here"),w);return d("li.slide",{},d("div.about",{},f),g)})}var li={format:"gatviz lecture",version:2,title:"My lecture"},fd=50,mn="This browser\u2019s storage is full or blocked, so a reload would lose the lecture. Share, on the Lecture page, can save it as a file.",fe={undos:[],notice:""},tt=s=>JSON.stringify({...li,...s});function Mt({title:s,steps:e}){let t=JSON.stringify([s,e.map(i=>({...i,key:""}))],(i,o)=>o?.constructor===Object?Object.fromEntries(Object.entries(o).sort(([r],[a])=>r<a?-1:1)):o),n=2166136261;for(let i=0;i<t.length;i++)n=Math.imul(n^t.charCodeAt(i),16777619);return`${t.length}.${n>>>0}`}var un=class{#e;#t;constructor(e,t){this.name=t;let n=i=>new se(e,{name:`gatviz.lecture.${i}${t==="mine"?"":".opened"}`,area:"lasting",empty:"",read:String,write:String});[this.#e,this.#t]=[n(2),n(1)]}get file(){return this.#e.value||tt({title:li.title,steps:[]})}get older(){return this.#e.value?"":this.#t.value}get saved(){return this.#e.saved}get lecture(){try{let{version:e,title:t,steps:n}=JSON.parse(this.file),i=n.every(o=>o.scene);return e===li.version&&i?{title:t,steps:n}:null}catch{return null}}replace(e){this.#e.replace(e)}change(e,t,n=fe.undos){let{lecture:i}=this;if(this.older)return"Your lecture is still being read. Try again in a moment.";if(!i)return"Your lecture cannot be read. The Lecture page says more.";try{let o=e(i),r=tt(i);return r===this.file||(gd(r,i,t),this.replace(r),n.push(o)),""}catch(o){if(o instanceof ee)return o.message;throw o}}watch(e,t){this.#e.watch(e,t)}};function gd(s,{steps:e},t){if(e.length>t.steps)throw new ee(`A lecture holds up to ${t.steps} slides, not ${e.length}.`);if(s.split(/[[{:]/).length>t.parts||s.split(",").length>t.items)throw new ee("The lecture would be too large to open again. Delete a large graph first.")}var De=class{#e=!1;constructor(e){this.host=e,this.mine=new un(e.storage,"mine"),this.opened=new un(e.storage,"opened"),this.filed=new se(e.storage,{name:"gatviz.filed.1",area:"lasting",empty:[],read:t=>t.split(" "),write:t=>t.join(" ")})}noteFiled(e){this.filed.update(t=>[...t,e].slice(-fd))}get unfiled(){let{lecture:e}=this.mine;return!!(e?.steps.length&&!this.filed.value.includes(Mt(e)))}migrate({migrated:e}){let t=[this.mine,this.opened];for(let i of t){let o=e[i.name];o&&i.older&&i.replace(o)}let n=t.filter(({older:i})=>i);return n.length&&!this.#e&&this.host.send(Object.fromEntries(n.map(({name:i,older:o})=>[`older ${i}`,o]))),this.#e=!0,n.length===0}},Fe=(s,e)=>({label:"",page:s,query:e,takes_scene:!1});var Zt=Array.from({length:8},(s,e)=>Oe(e)),wd=["kind","options","right","number","row","column"];function Oa({question:s={},scene:e},t){let{kind:n="open",prompt:i,explanation:o,options:r,right:a,accepted:l,cells:c}=s,h=(e.drawing?.nodes??[]).map(({id:g,name:x})=>[String(g),x]),p=[["open","Words, not checked"],["choice","Multiple choice"],["number","A number"],...h.length||n==="cell"?[["cell","A cell of a heatmap"]]:[],...n==="goal"?[["goal","The lesson\u2019s goal"]]:[]],u=(g,x,y,k)=>({name:g,label:x,value:String(y??""),choices:[["","Choose\u2026"],...k]}),m=Zt.map((g,x)=>[String(x),g]),[f,w]=["Choices, one to a line",`The right number, to within ${Ln}`];return[{name:"prompt",label:"Question",value:i,limit:t,rows:2},{name:"kind",label:"Kind of answer",value:n,choices:p},{name:"options",label:f,value:r?.join(`
`),rows:4,kind:"choice"},{...u("right","The right choice",a,m),kind:"choice"},{name:"number",label:w,value:String(l?.[0]??""),kind:"number"},{...u("row","The right cell\u2019s row",c?.[0][0],h),kind:"cell"},{...u("column","The right cell\u2019s column",c?.[0][1],h),kind:"cell"},{name:"explanation",label:"Answer or explanation, hidden at first",value:o,limit:t,rows:2}]}function Ta({question:s={}},{typed:e,values:t,shown:n},i){let o=wd.some(h=>h in e),{kind:r="open"}=o?t:s,a={prompt:e.prompt??s.prompt??"",explanation:e.explanation??s.explanation??""},l=o||"prompt"in e||"explanation"in e;if(l&&!a.prompt&&!(a.explanation&&r==="open")){if(o&&r!=="open")throw new ee("Write the question.");return{question:null,hidden:null,then:null,then_panels:null}}if(r==="cell"&&n&&!n.some(h=>h.startsWith("heatmap")))throw new ee("A cell is picked in a heatmap, so show one among the panels.");if(!o)return l?{question:{kind:r,...s,...a}}:{};let c=r===s.kind?s.hint:void 0;return{question:{kind:r,...a,hint:c,...xd(t,i)}}}function xd({kind:s,options:e,right:t,number:n,row:i,column:o},r){if(s==="choice")return yd(e,t,r);if(s==="number"){let a=n?$e(n):"it is missing";if(typeof a=="string")throw new ee(`The right number: ${a}.`);return{accepted:[a]}}if(s!=="cell")return{};if(!i||!o)throw new ee("Choose the right cell\u2019s row and column.");return{cells:[[Number(i),Number(o)]]}}function yd(s,e,t){let n=s.split(`
`).flatMap(o=>o.trim()||[]);if(n.length<2||n.length>Zt.length)throw new ee(`Give 2 to ${Zt.length} choices, one to a line, not ${n.length}.`);if(n.some(o=>[...o].length>t))throw new ee(`A choice holds up to ${t.toLocaleString("en")} characters.`);if(!e||Number(e)>=n.length)throw new ee(`Choose the right choice, from A to ${Zt[n.length-1]}.`);let i=n.map((o,r)=>RegExp(`^\\(?${Zt[r]}[.)]\\s+(.+)`,"is").exec(o)?.[1]);return{options:i.every(Boolean)?i:n,right:Number(e)}}var vd="Words are Markdown: **bold**, *italic*, lists, and maths between dollars, as in $a_{ij}$.";function Aa({root:s,limits:e,change:t},n){let i=[{name:"title",label:"Title",value:n,limit:e.title}];return new et(s,{title:"The lecture\u2019s title",fields:i},({typed:{title:o}})=>o?t(dn(o)):"")}function Na(s){let e={key:"",scene:{version:2},panels:[]};return Pa(s,"A slide of words",e,t=>n=>{let i=Object.entries(t(e)).filter(([,o])=>o);if(!i.length)throw new ee("Write a title, some text or a question.");return Jt([{...e,...Object.fromEntries(i)}])(n)})}var La=(s,e)=>Pa(s,"The slide\u2019s words and panels",e,t=>Xt(e.key,t));function Pa({root:s,limits:e,change:t},n,i,o){let r=[{name:"title",label:"Title",value:i.title,limit:e.title},{name:"text",label:"Text",value:i.text,limit:e.words,rows:3}],a=[...r,...Oa(i,e.words)];return new et(s,{title:n,note:vd,fields:a},l=>{let{typed:c,panels:h}=l,p=r.flatMap(({name:u})=>u in c?[[u,c[u]]]:[]);return t(o(u=>({...Object.fromEntries(p),...Ta(u,l,e.words),...h&&{panels:h,then_panels:null}})))})}var za={ms:500,pixels:12},bd="A file holds this version of your lecture.",kd="Your lecture has changes that no file holds, and a browser may clear its storage. Under My lecture, Share saves one.",Md="To add a slide, set up any page as you want it, and press Share, then Add to lecture.",Sd="A clicker, Page Down or \u2192 steps through it. Esc stops.",fn=class{#e=document.createElement("div");#t={};#s=null;#n=null;#i="";constructor(e,t,n){this.root=e,this.host=t,this.stored=new De(t),e.append(this.#e),this.#e.addEventListener("click",o=>this.#c(o)),this.#e.addEventListener("change",({target:o})=>this.#d(o));for(let o of[this.stored.mine,this.stored.opened,this.stored.filed])o.watch(()=>this.#r(),n);let i=o=>{this.stored.noteFiled(o.detail),this.#r()};addEventListener("gatviz-saved",i,{signal:n})}receive(e){e.name!==this.#t.name&&(this.#i=""),this.#t=e;for(let[t,n]of e.panels)t===this.#s?.opening&&this.#s.form.offerPanels(n);this.stored.migrate(e)&&this.#r()}get#o(){let{name:e}=this.#t;return e==="mine"||e==="opened"?this.stored[e]:null}get#a(){return this.#t.lecture??this.#o?.lecture??{title:"My lecture",steps:[]}}#l(e={}){this.#i=this.#o?.file??"";let{key:t,opening:n,form:i}=this.#s??{},o=i?.dialog.open&&{panels:t,opening:n},r=Mt(this.#a);this.host.send({of:this.#t.name,file:this.#i,version:r,...o,...e})}#r(){let{name:e,shelf:t}=this.#t,[{title:n,steps:i},o]=[this.#a,e==="mine"],r=t.filter(([h])=>h!=="opened"||this.stored.opened.lecture?.steps.length),a=i.length===0,l=!(this.stored.mine.saved&&this.stored.opened.saved),{unfiled:c}=this.stored;M(this.#e,d("nav.row",{"aria-label":"Lectures"},r.map(([h,p])=>$("choose",p,{"data-key":h,"aria-current":h===e&&"page"})),$("open","Open a file\u2026",{class:"plain"})),d("h2",{},n),d("div.row.main",{},$("play","Play",{class:"primary",disabled:a}),$("share","Share",{disabled:a}),$("handout","Handout",{disabled:a}),o?[$("add","Add a slide of words"),$("rename","Rename"),$("undo","Undo",{disabled:!fe.undos.length})]:$("copy","Make it mine, to edit",{disabled:a})),d("p.quiet",{},o?Md:Sd),d("p.quiet",{role:"status",class:c&&"unfiled"},c?kd:o&&!a&&bd),d("p.notice",{role:"status"},o&&fe.notice||l&&mn),d("ol",{},Ea({title:n,steps:i},this.#t))),this.#o&&this.#o.file!==this.#i&&this.#l()}#c(e){let{action:t="",key:n=""}=te(e,"[data-action]")?.dataset??{};if(!t||t==="delete"&&this.#h(e))return;let{query:i,place:o,limits:r}=this.#t,a=this.#a.steps.find(p=>p.key===n),l={root:this.root,limits:r,change:this.#p.bind(this)},c=()=>this.#l({dialog:t,press:Yt()});({open:c,share:c,handout:c,choose:()=>this.host.go(Fe("lecture",{...i,lecture:n})),play:()=>{let p=`gatviz.place.1.${o}`;new se(this.host.storage,{name:p,area:"tab",empty:null,read:()=>null}).replace(null),this.host.go(Fe("lecture",{...i,play:"1",...n&&{from:n}}))},copy:()=>this.#u(),rename:()=>Aa(l,this.#a.title),undo:()=>{let p=fe.undos.pop();fe.notice=p?this.stored.mine.change(p,r,[]):""},add:()=>Na(l),delete:()=>fe.notice=this.#p(hn(n)),words:()=>{a&&(this.#s={key:n,opening:Yt(),form:La(l,a)},this.#l())},edit:()=>this.host.go(Fe(a?.scene.page??"explore",{slide:`${n}-${Yt()}`}))})[t]?.(),this.#r()}#d(e){if(!(e instanceof HTMLSelectElement))return;let{key:t=""}=e.dataset;fe.notice=this.#p(ri(t,e.selectedIndex)),this.#r(),this.#e.querySelectorAll("select").forEach((n,i)=>{n.selectedIndex=i,n.dataset.key===t&&n.focus()})}#h(e){let t=this.#n;return this.#n=e,e.detail!==1||!t?e.detail>1:Math.hypot(e.x-t.x,e.y-t.y)<za.pixels&&e.timeStamp-t.timeStamp<za.ms}#p(e){fe.notice="";let t=this.stored.mine.change(e,this.#t.limits);return this.#r(),t}#u(){let[{mine:e},t]=[this.stored,this.#a],n=()=>{e.lecture||e.replace(tt({...t,steps:[]}));let r=this.#p($a(t));return this.#t.name==="given"&&this.stored.noteFiled(Mt(t)),r||this.host.go(Fe("lecture",{...this.#t.query,lecture:"mine"})),r};if(e.lecture?.steps.length===0&&!n())return;let o=`This browser keeps one lecture of yours.${e.lecture?" Undo brings it back, until you reload.":""} To keep it, first save it as a file, under My lecture.`;new et(this.root,{title:"Replace your lecture?",note:o,submit:"Replace my lecture"},n)}};var ci=Fe("lecture",{lecture:"mine"}),gn=class{#e={};#t="";#s="";constructor(e,t){this.root=e,this.stored=new De(t),e.onsubmit=n=>{n.preventDefault(),this.#n(),this.receive(this.#e)},e.onclick=n=>{!(n.target instanceof HTMLAnchorElement)||n.ctrlKey||n.metaKey||(n.preventDefault(),t.go(ci))}}receive(e){JSON.stringify(e.steps)!==JSON.stringify(this.#e.steps)&&(this.#t=""),this.#e=e;let t=!this.stored.migrate(e)||!!this.#t,n={"aria-label":"The slide\u2019s title",placeholder:"A title, to make this a slide",disabled:t},i=this.#t&&d("a",{href:this.stored.host.href(ci)},`${this.#t} See the lecture`);M(this.root,d("form.row.main",{},e.titled&&d("input",n),d("button",{disabled:t},e.label)),d("p",{role:"status"},i,d("span.problem",{},this.#s))),this.#t&&O(this.root,"a").focus()}#n(){let[{steps:e,limits:t},{mine:n}]=[this.#e,this.stored],i=pn(this.root.querySelector("input")?.value??""),o=e.map(l=>({...l,title:i||l.title}));if(this.#s=ai(i,t.title)||n.change(Jt(o),t),this.#s)return;let r=n.lecture?.steps.length??0,a=e.length>1?`slides ${r-e.length+1} to ${r}`:`slide ${r}`;[this.#t,this.#s]=[`Added as ${a}.`,n.saved?"":mn]}},wn=class{constructor(e,t){this.root=e,this.stored=new De(t)}receive({lecture:e,filed:t}){M(this.root,d("div.row.main",{},d("button.primary",{},"Open the lecture"))),O(this.root,"button").onclick=()=>{this.stored.opened.replace(tt(e)),t&&this.stored.noteFiled(Mt(e)),this.stored.host.go(Fe("lecture",{lecture:"opened"}))}}},xn=class{#e={};#t="";constructor(e,t,n){this.stored=new De(t);for(let i of[this.stored.mine,this.stored.opened])i.watch(()=>this.#s(),n)}receive(e){let t=e.putBack&&JSON.stringify(e.putBack)!==JSON.stringify(this.#e.putBack);this.#e=e,this.stored.migrate(e)&&(e.heard||(this.#t=""),t?this.#n():this.#s())}#s(){let{of:e,key:t,putBack:n}=this.#e,i=this.stored.mine.lecture?.steps.filter(a=>a.key===t)??[];if(n||t!==void 0&&this.#t&&!i.length)return;let o=this.stored[e==="opened"?"opened":"mine"],r=t===void 0?o.file:tt({title:"One slide",steps:i});r!==this.#t&&this.stored.host.send({of:e,file:r}),this.#t=r}#n(){let{of:e,key:t="",putBack:n={},limits:i}=this.#e,o=this.stored.mine.change(Xt(t,()=>n),i);if(o)return this.stored.host.send({of:e,file:this.#t,problem:`${o} Share can keep this scene.`});"scene"in n&&(fe.notice="The slide is back. Check that its words still fit it."),"question"in n&&(fe.notice="That slide\u2019s numbers have changed, so its answer was removed. Words sets a new one, and Undo brings the old slide back."),this.stored.host.go(ci)}};var _a={contents:{View:an,styles:ka},outline:{View:fn,styles:ln+yt},adding:{View:gn,styles:ln},opening:{View:wn,styles:ln},copy:{View:xn,styles:""}};function yn(s,e,t,n){let[i,o]=[document.createElement("style"),document.createElement("div")];[i.textContent,o.className]=[_a[e].styles,e],s.attachShadow({mode:"open"}).append(i,o),n.addEventListener("abort",()=>o.remove());let r=new _a[e].View(o,t,n);return a=>{let{dark:l,...c}=t.theme();o.style.colorScheme=l?"dark":"light";for(let[h,p]of Object.entries(c))o.style.setProperty(`--${h}`,p);r.receive(a)}}var Ra=`/* A published site, around its board or its list of lessons. */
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
`;var qa={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:!1},vn=({page:s,query:e})=>String(new URLSearchParams(e))||s,Ca=s=>{new di(s)},di=class{#e=new Map;#t;#s=new AbortController;#n=matchMedia("(prefers-color-scheme: dark)");constructor(e){this.site=e,this.pages=new Map(Object.entries(e.pages));let t=document.body.appendChild(document.createElement("div"));M(t,d("style",{},Ra),d("header"),d("main")),this.header=O(t,"header"),this.main=O(t,"main"),this.#i(),this.#n.addEventListener("change",()=>this.#i()),addEventListener("hashchange",()=>this.#o()),this.#o()}theme=()=>kt(this.#n.matches);href=e=>{if(this.pages.has(vn(e)))return`#${vn(e)}`;let t=String(new URLSearchParams(e.query));return`${this.site.app}${e.page==="explore"?"":e.page}${t&&`?${t}`}`};go=(e,t)=>{if(!this.pages.has(vn(e)))return void open(this.href(e),"_blank","noopener");this.#t=t&&this.explores(t)?t:void 0,location.hash=this.href(e)};explores=({page:e,settings:t})=>this.pages.has("explore")&&e==="explore"&&t.mode!=="random";#i(){let{dark:e,...t}=this.theme(),{style:n}=document.documentElement;n.colorScheme=e?"dark":"light";for(let[i,o]of Object.entries(t))n.setProperty(`--${i}`,o)}async#o(){let[e,...t]=location.hash.slice(1).split("&"),n=this.pages.has(e)?e:[...this.pages.keys()][0],[i,{signal:o}]=[this.#t,this.#a()],r=e&&n!==e&&this.pages.size>1;this.#c(n,r?"There is no page at that address.":"");let a=await this.#l(n);if(o.aborted)return;if(!a)return this.#c(n,"This page did not arrive. Reload to try again.");document.title=a.title,M(this.main,d("h1",{tabindex:-1},a.title));let l=this.main.appendChild(document.createElement("div"));if(a.update){let c=i?Ed(a.update,i):{...a.update};c.deck&&t.includes("play=1")&&(c.deck={...c.deck,projected:!0}),o.addEventListener("abort",bt(l,this.#r(l,c)))}else{let{theme:c,go:h,href:p}=this,u=yn(l,"contents",{storage:qa,theme:c,go:h,href:p,send(){}},o);this.#n.addEventListener("change",()=>u(a.contents),{signal:o}),u(a.contents)}o.addEventListener("abort",()=>l.remove()),document.hasFocus()&&O(this.main,"h1").focus({preventScroll:!0})}#a(){return this.#s.abort(),this.#t=void 0,scrollTo(0,0),this.#s=new AbortController}async#l(e){let t=this.pages.get(e);if(!t||!("file"in t))return t;let n=document.createElement("script");return n.src=t.file,await new Promise(i=>{n.onload=n.onerror=i,document.head.append(n)}),n.remove(),n.page&&this.pages.set(e,n.page),n.page}#r(e,t){return{...Kt(e,t),open:this.#e,storage:qa,keys:document,embedded:!1,go:this.go,explores:this.explores,onPresent:n=>{this.header.hidden=n,n?Te():Ke()}}}#c(e,t){let{navigation:n,app:i}=this.site,o=n.map(a=>{let l=vn(a)===e&&"page";return d("a",{href:this.href(a),"aria-current":l},a.label)}),r=i&&d("a.live",{href:i,target:"_blank"},"Live app");M(this.header,o.length>0&&d("nav",{"aria-label":"Pages"},o,r),t&&d("p",{role:"alert"},t))}};function Ed(s,{drawing:e,selected:t,settings:n,view:i}){let o=s.status.scene,{mode:r,scaled:a,self_loops:l,causal:c}=n,h={...o,selected:t,drawing:{...e,parameters:o.drawing.parameters},settings:{...o.settings,mode:r,scaled:a,self_loops:l,causal:c},view:{...i,head:0,score_open:!1}};return{...s,status:{...s.status,scene:h,session:`${Math.random()}`,epoch:1}}}var[bn,Od]=["data-test-connection-state","data-test-script-state"],Td=3e3,Ia=new Map,Fa={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:Ad()},Qt=new WeakMap,ui,ja=null,Wa=()=>ja?.picture()??"";function Ha(s){ui=s}var Da=()=>ui?.setStateValue("wake",Math.random()),Ba=(s,e)=>ui?.setTriggerValue("go",JSON.stringify({page:s.page,query:s.query,scene:e}));function Ua(s){let e=new URL(s.page==="explore"?".":s.page,location.href);return e.search=String(new URLSearchParams(s.query)),e.href.replace("/~/+","")}var Va=s=>Ka(s,(e,t)=>{let n=new pi(e,s);return t.addEventListener("abort",bt(e,n)),i=>n.deliver(i)}),Ga=s=>Ka(s,(e,t)=>{let i={storage:Fa,go:Ba,href:Ua,send:r=>s.setStateValue("message",{message:r,nonce:Math.random()}),theme:()=>Ya(e)},o=yn(e,hi(s).name,i,t);return r=>o(hi(s=r).data)});function Ka(s,e){let t=s.parentElement;if(!Qt.has(t)){let n=t.appendChild(document.createElement("div"));n.style.color="var(--st-text-color)";let i=new AbortController;Qt.set(t,{deliver:e(n,i.signal),stopping:i})}return Qt.get(t)?.deliver(s),()=>{t.isConnected||(Qt.get(t)?.stopping.abort(),Qt.delete(t))}}var hi=({data:s})=>JSON.parse(new TextDecoder().decode(s)),Ya=s=>({dark:!ye(getComputedStyle(s).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}),pi=class{open=Ia;keys=document;server=this;storage=Fa;go=Ba;href=Ua;#e=document.querySelector(`[${bn}]`);#t=null;#s=null;#n;#i=0;constructor(e,t){this.element=e,this.component=t}get online(){return(this.#e?.getAttribute(bn)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=hi(e);if(this.#t?.update(t),this.#n=Ia.get(t.status.name),!this.#n?.settled)return;let n=this.#s;this.#s=null,n?.click()}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Da(),50)}listen(e,t){this.#t=ja=e;let n=new MutationObserver(i=>{clearTimeout(this.#i),i.some(({attributeName:o})=>o===bn)&&(this.online&&Da(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[bn,Od]}),document.addEventListener("click",i=>this.#o(i),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#i)})}theme(){return Ya(this.element)}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#o(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#i),this.#i=setTimeout(()=>this.#t?.probe(),Td),t.matches("button")&&e.isTrusted&&this.#n?.settled===!1&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function Ad(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return nl(Nd);})();

// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var eo=Object.defineProperty;var Dl=Object.getOwnPropertyDescriptor;var Fl=Object.getOwnPropertyNames;var jl=Object.prototype.hasOwnProperty;var Hl=(s,e)=>{for(var t in e)eo(s,t,{get:e[t],enumerable:!0})},Wl=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of Fl(e))!jl.call(s,o)&&o!==t&&eo(s,o,{get:()=>e[o],enumerable:!(n=Dl(e,o))||n.enumerable});return s};var Bl=s=>Wl(eo({},"__esModule",{value:!0}),s);var jh={};Hl(jh,{connectPage:()=>Al,documentHost:()=>ol,drawOnPaper:()=>rl,mount:()=>Bt,pageHost:()=>gs,pictureOnScreen:()=>Tl,showBoard:()=>Pl,showSite:()=>Ml,showView:()=>zl});var $s=class{get stalled(){return this.#e&&this.#t===this.sync.inFlight?.message}#e=!1;#t=null;#s=0;#o=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#t&&(this.stop(),this.#t=t,t&&(this.#n(t,!1,1500),this.#o=setTimeout(()=>{this.#e=!0,this.onStall()},7e3)))}stop(){this.#e=!1,clearTimeout(this.#s),clearTimeout(this.#o)}#n(e,t,n){this.server.online&&this.server.send(e,t);let o=Math.min(2*n,6e3);this.#s=setTimeout(()=>this.#n(e,!0,o),n)}};function d(s,e,...t){let[n,...o]=s.split("."),i=Qo(e)?e:{};return i.class&&o.push(String(i.class)),{name:n,attributes:{...i,class:o.join(" ")||null},children:to(Qo(e)?t:[e,t])}}var Qo=s=>s?.constructor===Object&&!("children"in Object(s)),B=s=>Object.keys(s).filter(e=>s[e]).join(" ");function to(s,e=[]){for(let t of s)Array.isArray(t)?to(t,e):t&&e.push(t);return e}var ei="http://www.w3.org/1998/Math/MathML",ti=new WeakMap;function M(s,...e){si(s,to(e))}function si(s,e){let t=s.firstChild;for(let n of e){let o=typeof n=="string"?void 0:n.name;if(!t||t.localName!==o){let i=Ul(s,n);t?t.replaceWith(i):s.append(i),t=i}typeof n!="string"?Kl(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function Ul(s,e){return typeof e=="string"?document.createTextNode(e):e.name==="math"||s.namespaceURI===ei?document.createElementNS(ei,e.name):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function Kl(s,{attributes:e,children:t}){let n=ti.get(s)??{},o=s instanceof HTMLInputElement?s:null,i=o&&e.value!==n.value&&Vl(o,e["aria-label"]===n["aria-label"]);for(let r in n)r in e||s.removeAttribute(r);for(let r in e){let a=e[r];a!==n[r]&&(a==null||a===!1?s.removeAttribute(r):s.setAttribute(r,a===!0?"":String(a)),o&&r==="checked"&&(o.checked=!!a))}i&&i(String(e.value??"")),ti.set(s,e),(!e["data-drawn-by"]||e["data-drawn-by"]!==n["data-drawn-by"])&&si(s,t)}function Vl(s,e){let t=e&&s.type==="text"&&s.matches(":focus"),n=t&&s.value!==s.defaultValue,o=t&&s.selectionStart!==s.selectionEnd;return i=>{n||(s.value=i,o&&s.select())}}function S(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var Z=(s,e)=>s.target.closest(e);function le(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var N=(s,e,t={})=>d("button",{type:"button","data-action":s,...t},e),Le=s=>({tabindex:0,role:"application","aria-label":s}),ce={"aria-hidden":"true"},de=s=>({"aria-pressed":String(s)});function te(s,e){s.addEventListener("click",t=>{let n=Z(t,"[data-action]")?.dataset??{};e[n.action??""]?.(n)})}function Ss(s,e,{label:t,text:n,typing:o,commit:i,onTab:r}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let h=c.key==="Tab"&&r;(l||h||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),h&&r(c.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),!l&&(o||a.value!==n)&&i(a.value)}),s.after(a),a.focus(),o||a.select(),a}function se(){let s=[];return(...e)=>{let t=e.length!==s.length||e.some((n,o)=>n!==s[o]);return s=e,t}}function ni(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var oi=new WeakMap,xe=class{#e;#t;#s;constructor(e,t){[this.#e,this.#t]=[e,t],this.#s=oi.get(e??this)??new Map,oi.set(e??this,this.#s)}get saved(){return!this.#s.has(this.#t.name)}get value(){let{name:e,empty:t,read:n,older:o}=this.#t,i=this.#o(e);try{return i===null?o?.(this.#o)??t:n(i,this.#o)}catch{return t}}update(e){let t=e(this.value);return this.replace(t),t}replace(e){let{name:t,area:n,write:o=JSON.stringify}=this.#t,i=o(e);this.#s.set(t,i);try{this.#e?.[n]().setItem(t,i),this.#e&&this.#s.delete(t)}catch{}return this.saved}watch(e,t){let n=({key:o})=>(o??this.#t.name)===this.#t.name&&e();addEventListener("storage",n,{signal:t})}#o=e=>{try{return this.#s.get(e)??this.#e?.[this.#t.area]().getItem(e)??null}catch{return null}}},Es=(s,e)=>new xe(s,{name:e,area:"lasting",empty:[],read:t=>t.split(" ").filter(Boolean),write:t=>t.join(" ")});var Os=(s,e)=>`${s}/${e}`,Ts=(s,e,t)=>new xe(s,{name:`gatviz.place.1.${e}`,area:"tab",empty:null,read:n=>JSON.parse(n),older:t}),yt=class{#e;#t;#s;constructor(e){this.#e=Es(e,"gatviz.lessons.1"),this.#t=new xe(e,{name:"gatviz.lessons.best.1",area:"lasting",empty:{},read:t=>({...JSON.parse(t)})}),this.#s=new xe(e,{name:"gatviz.lessons.round",area:"lasting",empty:0,read:t=>Number(t)||0})}get round(){return this.#s.value}has(e,t){return this.#e.value.includes(Os(e,t))}finish(e,t){this.#e.update(n=>[...new Set([...n,Os(e,t)])])}best(e,t){let n=this.#t.value[Os(e,t)];return Number.isFinite(n)?n:null}record(e,t,n){n<(this.best(e,t)??1/0)&&this.#t.update(o=>({...o,[Os(e,t)]:n}))}formerPlace({name:e,projected:t},n,o){let i=o(`gatviz.scratch.2.lesson ${e} ${this.round}`);if(i===null)return null;let r=String(JSON.parse(i).scene.controls.step);return{occasion:n,key:r,version:"",phase:"asking",given:"",projected:t}}startOver(){this.#s.update(e=>e+1),this.#t.replace({}),this.#e.replace([])}watch(e,t){this.#e.watch(e,t)}};var As=s=>typeof s=="object"&&s!==null;function q(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>q(t,e[n])):As(s)&&As(e)&&ii(s,e)&&Object.keys(s).every(t=>q(s[t],e[t]))}var ii=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function Ns(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[Gl(s,e,t)];let o=e.flatMap((i,r)=>i===s[r]?[]:Ns(s[r],i,[...t,r]));return o.length>16?n:o}return!As(s)||!As(e)||!ii(s,e)?n:Object.keys(e).flatMap(o=>Ns(s[o],e[o],[...t,o]))}function Gl(s,e,t){let n=Math.min(s.length,e.length),[o,i]=[0,0];for(;o<n&&q(s[o],e[o]);)o++;for(;o+i<n&&q(s.at(-1-i),e.at(-1-i));)i++;let r=e.slice(o,e.length-i);return{path:t,value:r,splice:[o,s.length-i-o]}}var Gt=({page:s,drawing:e,settings:t,view:n,controls:o})=>[s,o,{...e,example:"",nodes:e.nodes.map(i=>({...i,x:0,y:0}))},t,n.head],Ls=(s,e)=>q(Gt(s),Gt(e)),vt=(s,{defaults:e,imposed:t})=>({...s,controls:{...e,...s.controls},settings:{...s.settings,...t}});function Ps(s,e={}){return s.map(({scene:t,page:n,results:o})=>(e={scene:{...e.scene,...t},page:{...e.page,...n},results:{...e.results,...o}},e))}function ri(s,e){let t=vt(s,e);return e.patterns&&delete t.controls.layers,Gt(t)}var zs=(s,{selected:e})=>!!s.page.patterns||s.scene?.selected===e,bt=({scene:s,page:e},t)=>s!==null&&q(ri(s,e),ri(t,e)),ai=(s,e)=>s.some(t=>zs(t,e)&&bt(t,e));function li(s,e){let{scene:t,page:n,results:o}=s;if(!t||n.pending||e.view.score_open||!bt(s,e))return!1;if(n.panels)return zs(s,e)&&q(t.quiz,e.quiz);let i=({quiz:a})=>[a.on,a.given];return(e.selected===null||e.selected in o.sentences)&&q(i(t),i(e))}function ci(s,e){let{pending:t,subject:n,controls:o,note:i,defaults:r}=e.page;if(!t||!n||n!==s.page.subject)return e;let a=Object.fromEntries(Object.entries(s.page.figures).map(([l,c])=>[l,{...c,caption:(e.page.figures[l]??c).caption}]));return{scene:e.scene,page:{...s.page,pending:t,controls:o,note:i,defaults:r,figures:a},results:{...s.results,sentences:{},outputs:null,localGap:null}}}var U={inputs:-1,scores:0,mask:1,exp:2,weights:3,output:4},di=s=>s.given==="inputs"?U.inputs:U.scores,Me=s=>s.on&&s.given==="heatmap",Yt=(s,e)=>s.on&&!s.revealed_rows.includes(e)?Math.min(di(s)+s.revealed_stages,U.output):U.output,st=(s,e)=>({...s,quiz:{...s.quiz,...e}});function so(s){let e=s.drawing.nodes.map(i=>i.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(i=>e.includes(i)),o=[...e.slice(t),...e.slice(0,t)].find(i=>!n.includes(i));return o===void 0?s:{...st(s,{revealed_rows:[...n,o]}),selected:o}}function kt(s){let{by_row:e,revealed_stages:t}=s.quiz;if(Me(s.quiz))return st(s,{revealed_stages:1});if(e)return so(s);let n=U.output-di(s.quiz);return st(s,{revealed_stages:Math.min(t+1,n)})}function Mt(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return st(s,{revealed_stages:Math.max(t-1,0)});let o=n.slice(0,-1);return{...st(s,{revealed_rows:o}),selected:o.at(-1)??s.selected}}var nt=s=>st(s,{revealed_stages:0,revealed_rows:[]});function hi(s){let e=s.quiz.given==="inputs"?"inputs":"scores";return st(nt(s),{on:!1,given:e,sought:[],asked:[],variant:0})}var pi=200,Jt=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),St=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=$t(e),this.past=t,this.link=n}change(e,t){let n=!q(Jt(e),Jt(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-pi),this.scene],this.future=[]),n&&(this.#e=t),this.scene=$t(e)}reset(e){Object.assign(this,{scene:$t(e),past:[],future:[]})}complete(e){this.scene=$t(e)}changeAfter(e,t,n){let o=e?this.past.lastIndexOf(e)+1:0,i=[...this.past.slice(o),this.scene],r=i.map(c=>$t(t(c))),a=!q(Jt(r[0]),Jt(i[0])),l=this.past.slice(0,o).concat(a&&n?[i[0]]:[]);this.past=[...l,...r.slice(0,-1)].slice(-pi),this.scene=r[r.length-1],a&&n&&(this.future=[])}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=$t({...this.scene,...Jt(t),selected:t.selected}))}};function $t(s){let{nodes:e}=s.drawing,t=n=>e.some(o=>o.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function _s(s,e){let[t,n]=e.split(".");return s[t][n]}function ot(s,e,t){let[n,o]=e.split("."),i={...s,[n]:{...s[n],[o]:t}};if(e==="quiz.on"&&!t)return hi(i);if(e==="quiz.on"||e==="quiz.given")return nt(i);if(e==="settings.mode"&&t==="typed"&&s.quiz.given==="inputs")return ot(i,"quiz.given","scores");let r=Math.min(i.view.head,i.settings.heads-1);return r===i.view.head?i:{...i,view:{...i.view,head:r}}}var ee=(s,e,t,n)=>s.change(ot(s.scene,e,t),n);var Yl=1e-9,ui=(s,e,t,n)=>s.every(o=>Jl(o,e,t,n));function qs({of:s,node:e,index:t,side:n=0},o,i){if(s==="edges")return o.drawing.edges.length;if(!i)return NaN;let{scores:r,weights:a,values:l,outputs:c}=i.sides[n];return s==="score"?r[no(i,e,t)]??NaN:s==="weight"?a[no(i,e,t)]??NaN:(s==="value"?l:c)[i.ids.indexOf(e)]?.[t]??NaN}function Jl(s,e,t,n){switch(s.kind){case"between":{let{quantity:o,minus:i,low:r,high:a}=s,l=qs(o,e,t)-(i?qs(i,e,t):0);return(r??-1/0)<=l&&l<=(a??1/0)}case"reads":{let{receiver:o,sender:i,allowed:r}=s;return t?.sides[0].mask[no(t,o,i)]===Number(r)}case"equal":return t!==null&&Xl(t.sides);case"holds":{let{field:o,value:i}=s;return o==="selected"?e.selected===i:o.startsWith("facts.")?n[o.slice(6)]===i:_s(e,o)===i}}}function no({ids:s},e,t){let[n,o]=[s.indexOf(e),s.indexOf(t)];return n<0||o<0?-1:n*s.length+o}var Xl=([s,e])=>s.mask.every((t,n)=>t===e.mask[n]&&Math.abs(s.weights[n]-e.weights[n])<=Yl);var Zl=1e-6;function D(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+Zl/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var H=(s,e=4)=>D(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),mi=s=>Math.abs(s)<1e-6&&s!==0?s.toLocaleString("en",{maximumSignificantDigits:17}):String(s),it=(s,e=D)=>s?s.length>16?`(${s.slice(0,3).map(t=>e(t)).join(", ")}, \u2026 ${s.length} numbers)`:`(${s.map(t=>e(t)).join(", ")})`:"?",_e=s=>`(${s.slice(0,3).map(e=>H(e,2)).join(", ")}${s.length>3?", \u2026":""})`;function Q(s,e){let t=[...s];return t.length>e?t.toSpliced(e-3,t.length-e+1,"\u2026").join(""):s}function qe(s,e){let t=(i,r,a)=>{let l=[...i];return l.length>r?l.toSpliced(r-1-a,l.length-r+1,"\u2026").join(""):i},n=[e,e+2].flatMap(i=>[2,0,4,i-2].map(r=>s.map(a=>t(a,i,r)))),o=(i,r)=>i.indexOf(i[r])===i.lastIndexOf(i[r]);return s.map((i,r)=>(n.find(a=>o(a,r))??n[0])[r])}var $e=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,pe=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?d("sub",{},d("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?d("var",{},t):t);var gi=String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`,fi=String.raw`${gi}(?:[eE][+\-−–]?\d+)?`,oo="[ \xA0\u202F]*",Ql=new RegExp(`^(?:(${fi})(?:${oo}/${oo}(${fi}))?|(${gi})${oo}%)$`),wi=/^[+\-−–]?[1-9]\d{0,2},\d{3}$/,ec=/^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/,io=s=>Ql.exec(s.trim())?.slice(1).filter(Boolean)??[],xi=s=>io(s).length>0,yi=s=>s.flatMap(io).some(e=>e.includes(",")&&!wi.test(e));function He(s,{limit:e=1/0,decimalComma:t=!1}={}){let n=s.trim(),[o,i]=[io(n),[...n]],r=i.length<=20?n:`${i.slice(0,19).join("")}\u2026`;if(!n)return"the cell is empty";if(!o.length)return ec.test(n)?`\u201C${r}\u201D has marks between its thousands; leave them out`:`\u201C${r}\u201D is not a number`;let a=o.find(u=>wi.test(u));if(a&&!t){let u=[".",""].map(m=>a.replace(",",m)).join(" or ");return`\u201C${a}\u201D could mean ${u}; write one of those`}let l=n.endsWith("%")?"e-2":"",[c,h=1]=o.map(u=>Number(u.replace(/[−–]/g,"-").replace(",",".")+l));if(h===0)return`\u201C${r}\u201D divides by zero`;let p=c/h;return Number.isFinite(p)?Math.abs(p)>e?`${r} is beyond the limit of \xB1${e}`:p+0:`${r} is too large`}var ro=.005,Rs="Close. Give two decimals or more.",Xt=(s,e)=>Math.abs(s-e)<=ro+1e-12,Is=(s,e)=>s===Number(s.toFixed(1))&&Math.abs(s-e)<=.05+1e-12;function vi(s){let e=n=>n%2===.5?Math.floor(n):Math.round(n),t=[2,3,4].flatMap(n=>[s.map(o=>Number(D(o,n))),s.map(o=>e(o*10**n)/10**n)]);return[s,...t]}function bi(s,e,t){let n=s.slice(0,5e3).replace(/\s+/g," ").replace(/ ?(\/) ?| (%)/g,"$1$2");for(let o of[/[ ;()[\]]|(?<=[^\d\s+\-−–]),|,(?!\d)/,/[ ;()[\],]/]){let i=n.split(o).filter(Boolean);if(i.length!==e)continue;let r=yi(i),a=i.map(c=>He(c,{decimalComma:r})),l=a.find(c=>typeof c=="string");return l?`${l}.`:a.map(Number)}return t}var Pe=(s,e)=>({...s,...e,example:""}),ue=(s,e)=>s.nodes.findIndex(t=>t.id===e),Y=(s,e)=>s.nodes[ue(s,e)]?.name??"",ki=(s,e,t)=>([n,o])=>n===e&&o===t||!s.directed&&n===t&&o===e,Re=(s,e,t)=>s.edges.some(ki(s,e,t)),We=(s,e,t)=>[e,t].map(n=>$e(Y(s,n))).join(s.directed?" \u2192 ":" \u2013 "),Cs=(s,e,t)=>Re(s,e,t)?s:Pe(s,{edges:[...s.edges,[e,t]]});function Mi(s,e,t){let n=ki(s,e,t);return Pe(s,{edges:s.edges.filter(o=>!n(o))})}function $i(s,e,t){let{nodes:n,scores:o,values:i}=s,r=Math.max(-1,...n.map(p=>p.id))+1,a=[(r%8+1)%3,Math.floor((r%8+1)/3)],l=r;for(;n.some(p=>p.name===String(l));)l+=1;let[c,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((m,f)=>Ti(t,r,u)[f]??0)]:p);return Pe(s,{queries:c,keys:h,nodes:[...n,{id:r,name:String(l),...e,features:[]}],scores:[...o.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...i,(i[0]??a).map((p,u)=>a[u%2])]})}function Si(s,e){let t=ue(s,e);return Pe(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var Ei=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),ao=(s,e,t)=>({...s,nodes:Ei(s,e,t)}),Oi=(s,e,t)=>Pe(s,{nodes:Ei(s,e,{name:t})});function Ds(s,e,t,n,o){let i=s[e];return i[t][n]===o?s:Pe(s,{[e]:i.with(t,i[t].with(n,o))})}var Fs=(s,e,t,n)=>Pe(s,{[e]:s[e].with(t,n)});function Ti(s,e,t){let n=Math.floor(e/s.length),o=[5,8+n].map(i=>(n*i+6)%13-6);return s[e%s.length][t].map((i,r)=>(20*i+o[r])/20)}function js(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(o=>s.nodes.map(({id:i})=>Ti(e,i,o)));return{...s,queries:t,keys:n}}function Ai(s,e){let t=s.nodes.map(o=>o.id),n=t.flatMap((o,i)=>t.slice(0,i).map(r=>[r,o]));return{...s,edges:n,directed:e}}function Ni(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:Pe(s,{edges:e})}function Li(s){let e=s.edges.flatMap(([n,o])=>[[n,o],[o,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return Pe(s,{directed:!s.directed,edges:s.directed?t.filter(([n,o])=>n<=o):t})}var Pi=s=>Pe(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],parameters:{},reading_order:!1,is_mask:!1});var ze=s=>String.fromCharCode(65+s),Zt=({question:s,staging:e,then:t,thenPanels:n})=>s!==null&&(s.kind!=="open"||s.explanation.length>0)||!!(e.hidden||n)||t!==null;function zi(s,e,t){let n={tried:!0,advice:s.hint};return s.kind==="number"?tc(s,e):s.kind==="choice"?e?e===ze(s.right)?null:n:Hs("Choose one first."):s.kind!=="cell"?null:t?s.cells.some(([i,r])=>i===t.receiver&&r===t.sender)?null:n:Hs("Pick a cell in a heatmap first.")}function _i(s,e){if(s.kind==="choice")return ze(s.right);if(s.kind==="number")return H(s.accepted[0]);if(s.kind!=="cell")return null;let t=s.cells.map(([n,o])=>lo(e,{receiver:n,sender:o}));return t.length>3?`${t[0]}, among others`:t.join(", or ")}var lo=(s,{receiver:e,sender:t})=>`row ${Y(s,e)}, column ${Y(s,t??e)}`,Hs=s=>({tried:!1,advice:[s]});function tc({accepted:s,slips:e,hint:t},n){if(!n.trim())return Hs("Type one number, such as 0.25, 0,25 or 1/4.");let o=He(n);if(typeof o=="string")return Hs(`${o}.`);if(s.some(a=>Xt(o,a)))return null;let i=e.find(({value:a})=>Xt(o,a)),r=s.some(a=>Is(o,a))?[Rs]:t;return{tried:!0,advice:i?.hint??r}}var rt=class{phase="asking";given="";fault=null;helped=!1;reached=!1;controlsOpen=!1;#e=null;constructor(e,t){this.board=e,this.step=t,this.frames=Ps(t.frames),this.goal=t.question?.kind==="goal"?t.question:null,this.first=this.frames[0].scene,this.then=t.then===null?null:this.frames[t.then].scene}get asking(){return this.phase==="asking"&&Zt(this.step)}get explained(){return this.goal?this.reached||this.phase==="shown"&&!this.then:!this.asking}get showsSolution(){return this.phase==="shown"&&Ls(this.board.scene,this.then??this.first)}get score(){let{scene:e,allNumbers:t}=this.board.display;return this.goal?.least?qs(this.goal.least,e,t):null}get#t(){let{staging:e,thenPanels:t}=this.step,n=this.goal?e.hidden:null,o=this.asking?{...e,silent:!this.goal}:{...e,hidden:n,panels:t??e.panels};return this.controlsOpen?{...o,controls:null,panels:null}:o}open(e=this.first){this.board.open(e,this.frames,this.#t)}canTakeOver({step:e,first:t,then:n,phase:o}){let i=o==="asking"||q([e.question,n],[this.step.question,this.then]);return e.key===this.step.key&&q(t,this.first)&&i}takeOver({phase:e,given:t,fault:n,helped:o,controlsOpen:i}){Object.assign(this,{phase:e,given:t,fault:n,helped:o,controlsOpen:i}),this.board.display.frames=this.frames,this.board.stage(this.#t)}check(){!this.step.question||!this.asking||(this.fault=zi(this.step.question,this.given,this.board.picked),this.helped||=!!this.fault?.tried,this.fault||this.answer("right"))}hint(){this.fault={tried:!1,advice:this.step.question?.hint??[]},this.helped=!0}answer(e){let{board:t,then:n}=this;if([this.phase,this.fault]=[e,null],n&&!this.goal)return this.open(n);n?t.change(n):this.returnToSubject(),t.stage(this.#t)}hideAnswer(){[this.phase,this.given,this.reached]=["asking","",!1],this.then||this.goal?this.open():this.board.stage(this.#t)}returnToSubject(){let{about:e}=this.step;e!==null&&e!==this.board.scene.selected&&this.board.select(e)}toggleControls(){this.controlsOpen=!this.controlsOpen,this.board.stage(this.#t)}follow(){let{display:e,scene:t,picked:n}=this.board;if(this.step.question?.kind==="cell"&&!q(n,this.#e)&&([this.fault,this.#e]=[null,n]),!this.goal)return;let i=e.waiting?null:e.allNumbers;this.reached=ui(this.goal.conditions,e.scene,i,e.facts),this.reached&&(this.fault=null,this.phase==="asking"&&(this.phase="right",e.staging=this.#t,e.follow(t)))}};var qi={width:700,height:500};function Ws(){let{width:s,height:e}=window===top?{width:innerWidth,height:innerHeight}:screen;return s>=qi.width&&e>=qi.height}var co=()=>document.fullscreenEnabled&&!document.fullscreenElement;function Be(){co()&&document.documentElement.requestFullscreen().catch(()=>{})}function at(){document.fullscreenElement&&document.exitFullscreen()}var Ri=(s,e)=>e>0?kt(s):Mt(s);function ho({scene:s,page:e},t){return s.quiz.on&&(e.source!==null||Me(s.quiz))&&!q(Ri(s,t).quiz,s.quiz)}function Ii(s,e){let t=s.panels.picture();for(;ho(s,e);)if(s.change(Ri(s.scene,e)),s.panels.picture()!==t)return!0;return!1}var sc=9;function Ci(s){let{board:e,deck:t,attempt:n,lecturing:o}=s,[i,r]=[s.move(-1),s.move(1)],a=o?"slide":"step",l=i==="quiz"||i==="answer"?"Hide":`Previous ${a}`,c={quiz:"Reveal",answer:"Answer",step:`Next ${a}`,leave:s.nextLinks[0]?.label,none:"The end"},h=e.presenting||o&&t.home&&e.host.go,p=e.connection||n.frames.every(({page:u})=>!u.panels);return[N("back","\u2190",{"aria-label":l,title:l,disabled:i==="none"}),!o&&t.steps.length<=sc?nc(s):oc(s),N("next",c[r],{class:B({primary:o||n.explained}),disabled:r==="none"}),d("div.tools",o&&[N("reset","Reset"),p&&N("controls","Controls",{"aria-pressed":String(n.controlsOpen)})],!e.presenting&&Ws()&&N("project","Project"),h&&N("stop","Stop"),e.presenting&&co()&&N("full","Full screen"))]}var nc=s=>d("div.numbers",{role:"group","aria-label":"Steps"},s.deck.steps.map((e,t)=>{let n=s.isFinished(e);return N("jump",String(t+1),{"data-step":t,class:B({finished:n}),"aria-label":`Step ${t+1}${n?", done":""}`,"aria-current":t===s.at&&"step"})}));function oc(s){let{steps:e,title:t}=s.deck;return d("select",{"aria-label":s.lecturing?"Slide":"Step"},e.map((n,o)=>{let i=s.isFinished(n)&&!s.lecturing?" \u2713":"";return d("option",`${o+1}/${e.length} \xB7 ${n.title||t}${i}`)}))}var Di={ms:450,px:24};function Fi(s,e){let t=null;function n(o){if(o.type==="click"&&o.detail===0)return;let i=o.target.closest("button"),r=i?.textContent??"",a=o.detail>1||matchMedia("(pointer: coarse)").matches;t&&ic(o,t.press)&&(a||r!==t.label)?(o.preventDefault(),o.stopPropagation()):o.type==="click"&&(t=e.some(l=>l.contains(i))?{press:o,label:r}:null)}for(let o of["pointerdown","mousedown","click","dblclick"])s.addEventListener(o,n,{capture:!0})}var ic=(s,e)=>s.timeStamp-e.timeStamp<Di.ms&&Math.hypot(s.clientX-e.clientX,s.clientY-e.clientY)<Di.px;var Se=s=>s.length>0&&d("div.prose",s);function ji(s){let{attempt:e,board:t}=s,{question:n,about:o,live:i,recording:r}=e.step,a=e.explained&&!t.presenting?hc(s):[];return i&&!t.presenting&&a.push(N("live",i.label,{class:"quiet"})),!n&&o===null&&!a.length&&!r?null:[d("form",{"aria-labelledby":"prompt"},d("div.prompt",{id:"prompt"},n&&Se(n.prompt)),n?.kind==="choice"&&rc(e,n),d("div.answer",!e.explained&&ac(s))),d("p.subject",{role:"status"},lc(e)),d("div.outcome",cc(e),t.presenting&&n&&!e.explained&&d("div.held",Hi(e,n,"shown"))),d("p.score",dc(s)),r&&d("p.recording","These numbers are a recording of the real model."),d("div.links",a)]}var rc=({asking:s,given:e},{options:t,right:n})=>d("div.options",{role:"radiogroup","aria-labelledby":"prompt",class:!s&&"answered"},t.map((o,i)=>d("label",{class:B({right:!s&&i===n})},d("input",{type:"radio",name:"option",value:ze(i),checked:e===ze(i),disabled:!s}),d("b.letter",ze(i)),Se(o))));function ac({attempt:s,board:e,lecturing:t}){let{question:n}=s.step;if(!n)return null;if(n.kind==="open")return!t&&N("show","Show the answer",{class:"primary"});let o=n.hint.length>0,i=!t&&(!s.goal||s.then);return[n.kind==="number"&&d("input",{type:"text",value:s.given,"aria-labelledby":"prompt",autocomplete:"off",maxlength:40}),!s.goal&&d("button.primary",{"data-action":"check"},"Check"),o&&N("hint","A hint",{class:"quiet"}),i&&(s.helped||!o)&&N("show","Show me",{class:"quiet"}),n.kind==="cell"&&d("span.cell-name",e.picked&&`Picked: ${lo(e.drawing,e.picked)}`)]}function lc({step:{about:s},board:{scene:e,drawing:t}}){return s===null||e.selected===null||s===e.selected||!t.nodes.some(({id:n})=>n===s)?null:[`The picture is now about ${Y(t,e.selected)}. `,N("subject",`Go back to ${Y(t,s)}`)]}function cc(s){let{fault:e,explained:t,phase:n,step:o}=s,i=t&&(s.goal?!s.showsSolution:n==="right");return d("div.verdict",{role:"status",tabindex:-1,class:B({right:i,wrong:e?.tried})},e&&d("div",e.tried&&Wi("Not yet."),Se(e.advice)),t&&o.question&&Hi(s,o.question,i?"right":"shown"))}function Hi({goal:s,first:e,then:t},n,o){let i=_i(n,e.drawing),r=s&&t?"Here is one way.":i&&`The answer: ${i}.`,a=o==="shown"?r:s?"Done.":"Right.";return!a&&!n.explanation.length?null:d("div",a&&Wi(a),Se(n.explanation))}var Wi=s=>[d("b.lead",s)," "];function dc({attempt:{goal:s,score:e,step:t},progress:n,deck:o}){if(e===null||Number.isNaN(e))return null;let i=n?.best(o.name,t.key)??null;return[`${s?.least?.of==="edges"?"Edges":"Now"}: ${H(e)}.`,i!==null&&` Your best: ${H(i)}.`]}function hc({nextLinks:s,board:e,deck:t}){let n=s.map(({label:l},c)=>N("link",l,{class:"quiet","data-link":c})),o=e.host.go&&(e.host.explores?.(e.scene)??!0),i=t.lesson&&o&&e.page.panels?.length!==0,r=e.scene.page==="explore"?"Open in Explore":"Open with all its controls",a=i&&!s.some(l=>l.takes_scene);return[...n.slice(1),...a?[N("explore",r,{class:"quiet"})]:[]]}var pc={complete:"graphs",keys:"geometry",values:"geometry"},Bs=class{#e=se();#t=se();#s=!1;constructor(e,t,n){this.board=e,this.parts=t,this.deck=n,this.progress=n.lesson?new yt(e.host.storage):null,this.occasion=JSON.stringify([n.start,n.projected,this.progress?.round]),this.place=Ts(e.host.storage,n.name,o=>this.progress?.formerPlace(n,this.occasion,o)??null),this.projected=n.projected,this.attempt=new rt(e,n.steps[0]),this.#o()}get at(){return this.#a(this.attempt.step.key)}get onLastStep(){return this.at===this.deck.steps.length-1}get lecturing(){return this.board.presenting||!this.deck.lesson}get nextLinks(){return this.onLastStep&&this.board.host.go&&!this.board.presenting?this.deck.next_links:[]}isFinished({key:e}){return!!this.progress?.has(this.deck.name,e)}start(){let{board:e,deck:t}=this,n=this.place.value,o=n?.occasion===this.occasion?n:null,i=t.steps.findIndex(c=>!this.isFinished(c)),r=[this.#a(o?.key),this.#a(t.start),i],a=t.steps[r.find(c=>c>=0)??0],l=e.resumed&&o?.version===a.version;this.attempt=new rt(e,a),l&&([this.attempt.phase,this.attempt.given]=[o.phase,o.given]),this.projected=o?.projected??t.projected,this.attempt.open(l?e.scene:void 0),this.#c(),e.presenting&&navigator.userActivation?.isActive&&Be()}receive(e){let{at:t,attempt:n}=this;this.deck=e;let o=e.steps[this.at]??e.steps[Math.min(t,e.steps.length-1)];if(o.version===n.step.version)return;let i=new rt(this.board,o);i.canTakeOver(n)?(this.attempt=i).takeOver(n):this.#r(o)}move(e){let{attempt:t,lecturing:n}=this,o=n&&ho(this.board,e),i=n&&Zt(t.step)&&t.asking===e>0;return o&&(e>0||!i)?"quiz":i?"answer":this.at+e in this.deck.steps?"step":e>0&&this.nextLinks.length?"leave":"none"}go(e){this.#n(()=>{let{attempt:t}=this;if(this.move(e)==="quiz"&&Ii(this.board,e))return;let n=this.move(e);if(n==="answer")return e>0?t.answer("shown"):t.hideAnswer();e>0&&!Zt(t.step)&&this.#l(),n==="step"&&this.#r(this.deck.steps[this.at+e]),n==="leave"&&this.#h(this.nextLinks[0])})}stop(){let{home:e,lesson:t}=this.deck;at(),!t&&e&&this.board.host.go?this.#h(e):this.#n(()=>this.#d(!1))}judge(){let{attempt:e,progress:t,deck:n}=this;if(e.follow(),!t||!e.reached||e.showsSolution)return;let[{score:o},{key:i}]=[e,e.step];o!==null&&t.record(n.name,i,o)}draw(){let{board:e,parts:t,attempt:n,deck:o,occasion:i,projected:r}=this,{step:a,phase:l,given:c,explained:h,fault:p,controlsOpen:u}=n;if(e.dragging)return;l!=="asking"&&this.#l(),this.#s||this.place.replace({occasion:i,key:a.key,version:a.version,phase:l,given:c,projected:r}),this.#e(a,o.title,u)&&(e.root.classList.toggle("controls-open",u),M(t.words,d("h2",{tabindex:-1},a.title||o.title),Se(a.text))),M(t.task,ji(this)),M(t.steps,Ci(this));let m=t.steps.querySelector("select");if(m&&m.selectedIndex!==this.at&&(m.selectedIndex=this.at),this.#t(h,p)){let f=t.task.querySelector(".verdict:not(:empty)");f&&queueMicrotask(()=>f.scrollIntoView({block:"nearest"}))}}#o(){let{board:e,parts:t}=this,{root:n,signal:o}=e,i=l=>()=>this.#n(l),r=l=>this.#n(()=>this.#r(this.deck.steps[l])),a={jump:({step:l})=>r(Number(l)),link:({link:l})=>this.#h(this.nextLinks[Number(l)]),back:()=>this.go(-1),next:()=>this.go(1),stop:()=>this.stop(),full:Be,explore:()=>this.#u(),live:()=>this.attempt.step.live&&e.host.go?.(this.attempt.step.live),project:i(()=>this.#d(!0)),reset:i(()=>this.#r(this.attempt.step)),controls:i(()=>this.attempt.toggleControls()),hint:i(()=>this.attempt.hint()),show:i(()=>this.attempt.answer("shown")),subject:i(()=>this.attempt.returnToSubject())};for(let l of[t.task,t.steps])te(l,a);t.steps.addEventListener("change",({target:l})=>{r(l.selectedIndex),e.presenting&&this.#i(".words h2")}),t.task.addEventListener("input",({target:l})=>{this.attempt.given=l.value,this.attempt.fault=null,this.draw()}),t.task.addEventListener("submit",l=>{l.preventDefault(),this.#n(()=>this.attempt.check())}),n.addEventListener("click",({detail:l})=>{let c=n.querySelector(":is([type=range], [type=radio], [role=application]):focus");e.presenting&&l&&c&&this.#i(".words h2")}),Fi(n,[t.task,t.steps]),addEventListener("resize",()=>this.#c(),{signal:o}),document.addEventListener("fullscreenchange",()=>this.draw(),{signal:o}),o.addEventListener("abort",at)}#n(e){let t=this.board.root.querySelector(":focus"),[n,{step:o}]=[t?.getAttribute("data-action"),this.attempt];if(this.board.dragging||(this.#s=!1,e(),this.#s))return;this.draw();let i=t?.matches(":focus:not(:disabled)");if(!t||i&&t.getAttribute("data-action")===n)return;let r=o===this.attempt.step&&this.parts.task.querySelector(".verdict > *");this.#i(r?".task .verdict":".words h2")}#i(e){S(this.board.root,e).focus({preventScroll:!0})}#r(e){let{board:t,deck:n,parts:o}=this;this.attempt=new rt(t,e),this.attempt.open(),t.notes.say(`Step ${this.at+1} of ${n.steps.length}. ${o.words.innerText}`);for(let i of[t.root,o.words,o.task])i.scrollTop=0;t.presenting||o.words.scrollIntoView()}#a(e){return this.deck.steps.findIndex(t=>t.key===e)}#l(){let{step:e}=this.attempt;this.isFinished(e)||this.progress?.finish(this.deck.name,e.key)}#d(e){this.projected=e,this.attempt.controlsOpen&&this.attempt.toggleControls(),this.#c(),this.board.presenting&&Be()}#c(){let e=this.projected&&Ws()?"present":"step";e!==this.board.mode&&this.board.setMode(e)}#h(e){this.#s=!0,this.place.replace(null),this.board.host.go?.(e,e.takes_scene?this.#p:void 0)}#u(){let e=this.#p;this.board.host.go?.({page:e.page,query:{}},e)}get#p(){let{scene:e,display:t}=this.board,n=t.panels.map(o=>pc[o]).find(Boolean)??"matrix";return{...e,view:{...e.view,picture:n}}}};var Bi=[-3,11];function Us(s,{edges:e,directed:t},n){let[o,i]=[s.length,new Map(s.map((a,l)=>[a,l]))],r=new Uint8Array(o*o);for(let[a,l]of e){let[c,h]=[i.get(a),i.get(l)];h===void 0||c===void 0||(r[h*o+c]=1,t||(r[c*o+h]=1))}if(n)for(let a=0;a<o;a++)r[a*o+a]=1;return r}function Ui(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function Ki(s,e,t){let n=t?Math.sqrt(e[0].length):1,o=s.map(i=>e.map(r=>i.reduce((a,l,c)=>a+l/n*r[c],0)));return Float64Array.from(o.flat())}var po=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function Vi(s,e,t,n){let o=s.map((i,r)=>i-(t*e[r]||0));return{scores:o,mask:po(n,o)}}function Gi(s,e,t){let n=e.length,o=new Float64Array(n*n),i=e.map((r,a)=>{let[l,c]=[ne(s,a,n),ne(t,a,n)],{exps:h,sum:p}=Zi(l,c,Xi(l,c)),u=e[0].map(()=>0);for(let m=0;m<n;m++){if(!c[m])continue;let f=o[a*n+m]=h[m]/p;for(let w=0;w<u.length;w++)u[w]+=f*e[m][w]}return u});return{weights:o,outputs:i}}function Yi({keys:s,values:e,scaled:t,target:n},o,i){let r=t?Math.sqrt(s[0].length):1,a=e.map((l,c)=>i.reduce((h,p,u)=>h+2*o[c]*(p-n[u])*(l[u]-p),0));return s[0].map((l,c)=>s.reduce((h,p,u)=>h+a[u]*p[c]/r,0))}function Ji(s,e){let t=Xi(s,e),n=Number.isFinite(t)&&(t<Bi[0]||t>Bi[1])?t:0;return{shift:n,...Zi(s,e,n)}}var ne=(s,e,t)=>s.subarray(e*t,(e+1)*t);function Xi(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function Zi(s,e,t){let n=new Float64Array(s.length),o=0;for(let i=0;i<s.length;i++)e[i]&&(o+=n[i]=Math.exp(s[i]-t));return{exps:n,sum:o}}var uc=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Et(s,{top:e,gamma:t}){let[n,o,i]=[s.zero,s.positive,s.negative].map(uc),r=Ie(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return r;let l=Math.min(1,Math.abs(a)/e)**t,c=a<0?i:o;return n.map((h,p)=>h+(c[p]-h)*l)}}function Ie(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,o]=e.map(i=>((i/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*o<.179}function Ks(s,e,t,n){let o=new ImageData(e,t);for(let i=0;i<e*t;i++){let r=n(i);r&&(o.data.set(r,4*i),o.data[4*i+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(o,0,0)}function Qi(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var Qt=s=>({top:Math.max(.01,Qi(s)),gamma:1,signed:!0});function Vs(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(Qi(s)*100)/100||1,[n,o]=[1/e/t,.22],i=n<o?Math.log(o)/Math.log(n):1;return{top:t,gamma:i,signed:!1}}var re=["gat","transformer"],he=(s,e)=>s?.indexOf(e??-1)??-1;function er({nodes:s,scores:e,queries:t,keys:n,values:o},{mode:i,scaled:r}){let a=s.map(c=>c.id);if(i==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:r},h={scores:Ki(t,n,r),values:o,scoring:c};return{kind:i,ids:a,sides:[h]}}let l=new Float64Array(s.length**2);return e.forEach((c,h)=>l.set(c,h*s.length)),{kind:i,ids:a,sides:[{scores:l,values:o,scoring:{rule:"typed"}}]}}var Ue=s=>new Float64Array(lt(s).buffer);function lt(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function tr({drawing:s,settings:e,view:{stage:t},quiz:n,controls:o},i,r){let a=s.nodes.filter(g=>i.ids.includes(g.id));if(!a.length)return null;let[l,c]=[a.map(g=>g.id),a.length],h=i.kind==="typed"?U.scores:U.inputs,p=l.map(g=>Math.max(h,Yt(n,g))),u=[Us(l,s,e.self_loops),Ui(c,e.causal)],m=mc(i,l),f=u.map((g,y)=>{let{values:k,scoring:v,...$}=m[y]??m[0],E=y===0&&r&&Float64Array.from(lt(r.penalty),R=>R===255?1/0:R),b=Number(o[r?.control??""]),{scores:O,mask:_}=r&&E&&E.length===c*c?Vi($.scores,E,b<r.endless?b:1/0,u[1]):{scores:$.scores,mask:po(g,$.scores)};return fc({scores:O,values:k,scoring:v,mask:_,...Gi(O,k,_)},p)}),w=f.map((g,y)=>({...g,...gc(t,g,f[1-y],p)})),x=w.map(g=>g.cells);return{ids:l,names:a.map(g=>g.name),stage:t,source:i.kind,typed:i.kind==="typed"||i.kind==="vectors",shared:m.length===1,sides:w,revealed:p,scale:t==="weights"?Vs(x,c):Qt(x),outputTop:Qt(w.flatMap(g=>g.beside.map(y=>y??[]))).top}}function sr({sides:s,ids:e,revealed:t},n){return s.map(o=>{let[i,r]=[o.scores,o.weights].map(h=>ne(h,n,e.length)),{shift:a,exps:l,sum:c}=Ji(i,ne(o.mask,n,e.length));return{scores:[...i],...t[n]>=U.exp?{shift:a,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=U.weights?r.reduce((h,p)=>h+p):null,output:o.outputs[n]}})}function mc(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(i=>s.ids.indexOf(i)),s.ids.length],o=([i,r])=>[i,Array.isArray(r)?t.map(a=>r[a]):r];return s.sides.map(({scores:i,values:r,scoring:a})=>({scoring:Object.fromEntries(Object.entries(a).map(o)),scores:Float64Array.from(t.flatMap(l=>t.map(c=>i[l*n+c]))),values:t.map(l=>r[l])}))}function fc(s,e){return e.includes(U.inputs)&&(s.scores=s.scores.slice()),e.forEach((t,n)=>{t<U.scores&&ne(s.scores,n,e.length).fill(NaN),t<U.mask&&ne(s.mask,n,e.length).fill(1),t<U.weights&&ne(s.weights,n,e.length).fill(NaN),t<U.output&&(s.outputs[n]=null)}),s}function gc(s,e,t,n){if(s==="difference")return{cells:e.weights.map((r,a)=>r-t.weights[a]),beside:e.outputs.map((r,a)=>r&&r.map((l,c)=>l-(t.outputs[a]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let o=r=>n[Math.floor(r/n.length)]<U.mask;return{cells:e.scores.map((r,a)=>o(a)?NaN:e.mask[a]?r:0),beside:e.outputs}}var wc={"+":(s,e)=>s+e,"-":(s,e)=>s-e,"*":(s,e)=>s*e,"//":(s,e)=>Math.floor(s/e),"%":(s,e)=>s-e*Math.floor(s/e),"<":(s,e)=>s<e,"<=":(s,e)=>s<=e,"==":(s,e)=>s===e,">=":(s,e)=>s>=e,"&":(s,e)=>s&e,"|":(s,e)=>s|e,abs:Math.abs,if:(s,e,t)=>s?e:t};function Gs(s,e){if(s==="q_idx")return a=>a;if(s==="kv_idx")return(a,l)=>l;if(!Array.isArray(s))return()=>Number(typeof s=="string"?e[s]:s);let[t,...n]=s,[o,i,r]=[0,1,2].map(a=>Gs(n[a]??0,e));return(a,l)=>Number(wc[t](o(a,l),i(a,l),r(a,l)))}var Ee=s=>[...Array(s).keys()],nr=s=>String(s).split(" ").filter(Boolean);function uo(s,e,t){let n=Gs(s,e),o=Ee(t).map(i=>Ee(t).map(r=>n(i,r)>0));for(let i of["added","removed"])for(let r of nr(e[i])){let[a,l]=r.split(",").map(Number);a in o&&l in o&&(o[a][l]=i==="added")}return o}function or(s,e,t,n,o){let[i,r]=[`${t},${n}`,o!==Gs(s,e)(t,n)>0],[a,l]=[e.added,e.removed].map(c=>nr(c).filter(h=>h!==i));return r&&(o?a:l).push(i),{added:a.join(" "),removed:l.join(" ")}}function xc(s,e){let t=s.map((n,o)=>o===e?0:1/0);for(let n=0;t.includes(n);n++)for(let o of s.filter((i,r)=>t[r]===n))o.forEach((i,r)=>i&&(t[r]=Math.min(t[r],n+1)));return t}function yc(s,e,t){let[n,o]=[t.length,Gs(s,e)],i=Ee(n-1).filter(a=>t[a][n-1]),r=Ee(n).filter(a=>Ee(64).every(l=>!o(n+l,a)));return{again:i,dropped:i.length?[]:r}}function ir({controls:s,drawing:e,selected:t},n){let o=n[String(s.pattern)]??n.complete,[i,r]=[e.nodes.map(({id:u})=>u),e.nodes.map(({name:u})=>u)],[a,l]=[uo(o.tree,s,i.length),i.indexOf(t??-1)],[c,h]=[xc(a,l),Math.min(Number(s.layers)||1,8)],p=!!s.grown&&l===i.length-1;return{pattern:o,ids:i,names:r,mask:a,row:l,hops:c,layers:h,reached:c.filter(u=>u<=h).length,causal:a.every((u,m)=>!u.includes(!0,m+1)),growth:p?yc(o.tree,s,a):null}}var vc=/^(graph|complete|heatmap[s01]|keys|values|worked)$/,bc=s=>s.flatMap(e=>[e,..."items"in e?e.items:[]]),mo=s=>s.filter(e=>e.kind!=="request"||e.request.name!=="dialog").map(e=>"items"in e?{...e,items:mo(e.items)}:e);function rr(s,e){if(!e)return s;let t={...s.figures,...e.figures};for(let[a,l]of Object.entries(s.figures))t[a]={...l,controls:mo(l.controls)};let n=a=>a in t||s.panels?.includes(a)||s.source&&vc.test(a),o=e.panels?.filter(n),i=o?.length||e.panels?.length===0,r=mo(s.controls);return{...s,panels:i&&o?o:s.panels,edits:e.edits??s.edits,controls:e.controls?.flatMap(a=>bc(r).find(l=>"label"in l&&l.label===a)??[])??r,titles:e.titles??s.titles,headings:{...s.headings,...e.headings},figures:t,conclusion:e.silent?"":s.conclusion}}var kc={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},Mc=4,Ot=({drawing:s,settings:e,view:t,controls:n},{source:o})=>[{...n,[o?.bias?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],ar=({drawing:s,settings:e})=>[s.edges,s.directed,e.self_loops];function $c(s,e){let t=s.length/e;return Array.from({length:e},(n,o)=>[...s.subarray(o*t,(o+1)*t)])}var Ys=class{numbers=null;waiting=!1;confirmed=!1;answeredInAdvance=!1;staging=null;frames=[];#e=null;#t;#s=null;#o=new Map;#n=[];#i=()=>null;#r=null;#a=null;#l;constructor({page:e,results:t,constants:n},o){this.#l=n.startingVectors,this.#t={scene:null,page:e,results:t},this.page=e,this.results=t,this.scene=o}get current(){return Me(this.scene.quiz)&&this.page.figures.sought?!0:this.confirmed&&!this.page.pending&&zs(this.#t,this.scene)}get masked(){let{scene:e,page:t}=this;return this.#a?.[0]!==e&&(this.#a=[e,ir(e,t.patterns??{})]),this.#a[1]}get facts(){let e=this.current?this.page.facts:{};return this.page.patterns?{...e,reached:this.masked.reached}:e}get panels(){let{quiz:e,view:t}=this.scene,n=this.page.panels??kc[t.picture];return Me(e)&&!e.revealed_stages?n.filter(i=>i!=="conclusion"):n}get sides(){let e=this.#t.page.panels?"both":this.scene.view.sides;return{both:[0,1],gat:[0],transformer:[1]}[this.page.only_side??e]}get allNumbers(){return this.scene.quiz.on?this.#i({...this.scene.quiz,on:!1}):this.numbers}get holding(){let e=this.#e?.results.sourceKey??null;return e!==null&&this.#o.has(e)?e:null}open(e){[this.frames,this.#e]=[e,null],[this.numbers,this.#n]=[null,[]],this.#d(e[0])}receive(e){this.#d(this.#e=ci(this.#t,e))}#d(e){(e!==this.#t||this.#r!==this.staging)&&(this.page=rr(e.page,this.#r=this.staging)),[this.#t,this.results]=[e,e.results],this.#s=e.scene&&vt(e.scene,e.page);let{sourceKey:t,source:n}=e.results;if(t===null||!n||this.#o.has(t))return;let o=n.sides.map(({scores:a,values:l,scoring:c})=>({scores:Ue(a),values:$c(Ue(l),n.ids.length),scoring:c})),i=e.page.source?.given?"given":"random",r=[...this.#o].slice(1-Mc);this.#o=new Map([...r,[t,{kind:i,ids:n.ids,sides:o}]])}#c(e){let t=this.frames.find(o=>li(o,e));if(this.answeredInAdvance=!!t,!this.frames.length)return this.#t;if(this.#e&&bt(this.#e,e)&&!t)return this.#e;let n=({scene:o,page:i})=>o&&q(Ot(vt(o,i),i),Ot(vt(e,i),i));return t??this.frames.find(o=>bt(o,e))??[this.#t,...this.frames].find(n)??this.#t}follow(e){this.#d(this.#c(e));let t=this.staging?.hidden??e.quiz,n=this.scene={...vt(e,this.page),quiz:t},{drawing:o,settings:i,view:r}=n;this.confirmed=bt(this.#t,e);let{given:a=!1,follows_edges:l=!1,bias:c=null}=this.page.source??{},h=!a&&i.mode!=="random",p=h?null:this.#h(),u=this.page.source!==null&&o.nodes.length>0,m=!h&&o.nodes.some(({id:g})=>!p?.ids.includes(g)),f=!(this.#s&&q(ar(this.#s),ar(n)));if(this.waiting=u&&m||l&&f||this.page.pending,u||([this.numbers,this.#n,this.#i]=[null,[],()=>null]),!u||!(h||p))return;let w=[p,c,Gt(n),r.stage,t];if(w[0]===this.#n[0]&&q(w,this.#n))return;this.#n=w;let x=p??er(js(o,this.#l),i);this.#i=g=>tr({...n,quiz:g},x,c),this.numbers=this.#i(t)}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",o=this.#s&&q(Ot(this.#s,this.page),Ot(this.scene,this.page)),[i,r]=[0,1].map(l=>o?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...i},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...r}].map((l,c)=>{let h=this.page.headings[`heatmap${c}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([o,i])=>n[o]===i)?e:null}isHidden(e){return Yt(this.scene.quiz,e)<U.output}sentence(e){return!this.confirmed||this.staging?.silent||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,o=e?.receiver===t&&e.sender===n.sender,i=Yt(this.scene.quiz,t??-1)<U.scores;return n.score_open&&o&&!i&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Ue(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},o)=>{let i=1e-12*Math.max(1,...n.flat().map(Math.abs)),r=a=>(o*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((c,h)=>Math.abs(c-e[r(l)+h])<=i))})}#h(){let[e,t]=[this.#s,this.#o.get(this.results.sourceKey??"")];if(!e||!t||!q(Ot(e,this.page),Ot(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(i=>[i.id,i.features??[]])),o=({id:i,features:r=[]})=>!q(r,n.get(i)??r);return this.scene.drawing.nodes.some(o)?null:t}};var lr=new Map(Object.entries({worked:16.8,conclusion:3,flow:9.6,code:5.6})),Sc=new Map(Object.entries({step:2,notice:2,positioned:1.5,surprise:.75,mask:4,reach:5,costs:3,predictions:.5,changed:.5,conditions:.5,equations:.5})),cr=["conclusion","worked","notice","source","conditions","equations","code","costs"],Ec=new Map(Object.entries({flow:560,learning:620,accuracy:620,positioned:620,changed:400})),ye=s=>!lr.has(s),ct=s=>s.startsWith("heatmap"),Ce=s=>s.reduce((e,t)=>e+t,0),Tt=(s,e,t)=>Math.round(Math.max(s,Math.min(e,t)));function dr(s,e){let t=e.height!==null&&(s.mode==="step"||s.mode==="present"),n=e.width<700?Tc:Oc,o=(t?Ac:n)(s,e),i=new Map;return o.rows.forEach((r,a)=>{let l=1;fo(r,s,e).forEach((c,h)=>{let p=o.rows.findIndex(u=>u.includes(r[h]));i.set(r[h],`${p+1} / ${l} / ${a+2} / ${l+=c}`)})}),{...o,areas:i}}function fo(s,{mode:e,nodes:t,arithmetic:n,vectors:o},{width:i,em:r}){let a=n?o?52:42:32,l=Math.max(12/2,Math.ceil(12*a*r/i));if(s.length===2&&s[1]==="worked")return[12-l,l];let c=e==="present"&&t>12&&s.some(ct)?2:1,h=s.map(u=>u==="graph"?c:Sc.get(u)??1),p=u=>Math.round(12*Ce(h.slice(0,u))/Ce(h));return s.map((u,m)=>p(m+1)-p(m))}function Oc({mode:s,panels:e,nodes:t},{width:n,height:o,em:i}){let r=[];for(let y of e){let k=r.at(-1);k&&k.length<3&&ye(y)&&ye(k[0])?k.push(y):r.push([y])}let[a=[],...l]=r,c=l[0]?.[0]==="worked",h=n<880;a[2]==="costs"&&h?r=[a.slice(0,2),l[0],["costs"],...l.slice(1)]:a.length===3&&c&&t>40?r=[a.slice(1),[a[0]],...l]:a.length===3&&h?r=[[a[0]],a.slice(1),...l]:a[0]==="flow"&&h&&l[0]?.length===2&&(r=[[l[0][1]],[l[0][0],"flow"],...l.slice(1)]);let[p,u]=[r.findIndex(y=>ye(y[0])),o??41*i],m=[r[p-1],r[p+1]].map(y=>lr.get(y?.[0])??0),f=u-i*Ce(m)-8,w=r.findIndex((y,k)=>k>p&&!ye(y[0])),x=Tt(300,f,640);r[w+1]?.[0]==="code"?x=Tt(340,f-5.6*i,640):w>0&&w<r.length-1?x=Tt(300,f/2,640):r.length>2&&ye(r[1][0])&&p===0&&(x=Tt(300,f/2,440)),c&&t>8&&(x=Tt(440,.35*n,640)),c&&t>40&&(x=Tt(300,.48*n,o??1/0)),s==="paper"&&(x=t>8?1.3*330:330);let g=r.map(y=>{if(y.includes("flow"))return y.length>1?"560px":"9.2em";if(y.length===1&&y[0]==="counts")return"23em";if(y.every(v=>cr.includes(v)))return"auto";let k=y.some(ct)&&!c&&t>4?380:0;return`minmax(${Math.max(k,x)}px, auto)`});return{rows:r,heights:g,picture:x}}function Tc({panels:s,nodes:e,sentence:t},{width:n}){function o(a){return a==="step"?-1:a==="costs"||a==="code"?1:["predictions","surprise","heads"].includes(a)?.5:a==="flow"||ct(a)&&s.includes("worked")||a==="worked"&&s.includes("conclusion")||a==="graph"&&s.includes("keys")?1:0}function i(a){return ct(a)?Math.min(.75*n,400)+100:a==="mask"?Math.min(n,400)+50:cr.includes(a)?0:a==="predictions"||e<=8&&["keys","values"].includes(a)?235:Ec.get(a)??(t&&e<=16?260:e<=8?290:400)}let r=s.toSorted((a,l)=>o(a)-o(l));return{picture:e<=4?300:390,rows:r.map(a=>[a]),heights:r.map(a=>`minmax(${Math.round(i(a))}px, auto)`)}}function Ac(s,e){let{mode:t,panels:n,nodes:o,sentence:i,arithmetic:r}=s,[a,l]=[e.height??0,e.em],c=n.filter(ye),h=t==="present"&&!r&&o>4&&c.length>1,p=r&&e.width<39*l?2.6:1,u=1.5*l*(p*Math.min(o,16)+(r?6.5:3.5)),m=b=>b==="worked"&&!h?Math.min(u,.62*a):l*(b==="flow"?9.2:b==="code"?6:3.4),f=b=>b==="graph"&&o<=5&&!n.includes("complete")?.7:1;function w(b){return b==="graph"&&i?2.6:ct(b)&&o<=4?1.6:b==="positioned"?1.9:1.25}function x(b){let O=b.map(T=>Math.max(0,...T.filter(ye).map(f))),_=b.map(T=>Ce(T.filter(A=>!ye(A)).map(m))),R=(T,A)=>(a-8*(b.length-1)-Ce(A.map(j=>_[j])))*O[T]/(Ce(O)-Ce(A.map(j=>O[j]))),I=[...b.keys()].filter(T=>!O[T]||_[T]>R(T,[])),C=b.map((T,A)=>I.includes(A)?_[A]:R(A,I)),G=c.map(T=>{let A=b.find(P=>P.includes(T))??[],L=fo(A,s,e)[A.indexOf(T)]*e.width/12,j=Ce(C.filter((P,V)=>b[V].includes(T)))-3*l;return((T==="graph"&&o>12?2:f(T))/Math.max(1,Math.min((L-l)/w(T),j)))**2}),X=b.map((T,A)=>O[A]?`minmax(${Math.round(_[A])}px, ${10*O[A]}fr)`:T[0]==="flow"?"minmax(9.2em, 1fr)":c.length?`fit-content(${100*.62}%)`:"minmax(0, auto)");return{rows:b,heights:X,brief:h,cost:Ce(G)}}let g=b=>b.length===1||(b.length===2&&b[1]==="worked"?!h&&ye(b[0])&&!ct(b[0])&&fo(b,s,e)[0]>=3:b.length<=3&&b.every(ye)&&Nc(b,c)),y=n.filter(b=>!ye(b)&&b!=="flow"),k=[[...n.filter(b=>b==="flow"),...c,...y]];c.includes("graph")&&y[0]==="worked"&&k.push([...k[0].filter(b=>b!=="graph"&&!y.includes(b)),"graph",...y]);let v=k.flatMap(hr).filter(b=>b.every(g)),[$,...E]=c;return E.length===2&&E.every(ct)&&e.width>=700&&v.push([...E.map(b=>[$,b]),...y.map(b=>[b])]),v.map(x).reduce((b,O)=>O.cost<b.cost?O:b)}var Nc=(s,e)=>[["heatmap0","heatmap1"],["keys","values"],["graph","complete"]].every(([t,n])=>!e.includes(t)||!e.includes(n)||s.includes(t)===s.includes(n));function hr(s){return s.length?s.slice(0,3).flatMap((e,t)=>hr(s.slice(t+1)).map(n=>[s.slice(0,t+1),...n])):[[]]}var Pc=8,es=s=>({width:s.clientWidth,height:s.clientHeight}),Js=class{due=!0;narrow=!1;brief=!1;#e=0;#t="";#s=new Map;#o;#n;constructor(e,t){this.root=e,this.#n=()=>{this.#s.clear(),t()},this.#o=new ResizeObserver(this.#n),this.watch([S(e,".top")]),addEventListener("resize",this.#n)}watch(e){for(let t of e)this.#o.observe(t)}stop(){this.#o.disconnect(),removeEventListener("resize",this.#n)}arrange(e,t){let{root:n,due:o}=this,{mode:i,display:r,scene:a,drawing:l}=e;(o||!l.nodes.length)&&(this.#e=l.nodes.length),this.due=!1;let c={mode:i,panels:[...t.keys()],nodes:this.#e,sentence:l.reading_order,vectors:r.numbers?.source==="vectors",arithmetic:a.view.arithmetic||e.quizzing},h={mode:i,page:a.page,quiz:e.quizzing,deck:!!(e.player||r.staging),source:r.numbers?.source??n.dataset.source??"",panels:c.panels.join(" ")},p=[this.sizeOf(S(n,".top")),this.sizeOf(n).width],u=this.sizeOf(document.documentElement),m=JSON.stringify([c,h,p,u]);if(!o&&m===this.#t)return;this.#t=m,Object.assign(n.dataset,h),n.style.setProperty("--type",`${e.smallestType}px`),this.narrow=n.clientWidth<700,n.dataset.room=this.narrow?"narrow":"wide";let f=e.presenting||!(e.host.embedded||i==="paper");n.style.setProperty("--height",f?`${pr(n)}px`:"40em");let w=S(n,".task");w.style.minHeight="",e.presenting&&(w.style.minHeight=`${w.getBoundingClientRect().height}px`);let x=S(n,".panels"),g=f&&i==="explore"?pr(x):null,{heights:y,areas:k,brief:v,picture:$}=dr(c,{width:x.clientWidth,height:i==="step"||e.presenting?x.clientHeight:g,em:parseFloat(getComputedStyle(x).fontSize)});this.brief=!!v,x.style.setProperty("--row",`${$??0}px`),x.style.gridTemplateRows=y.join(" ");for(let[E,b]of t)b.style.gridArea=k.get(E)??"";this.#s.clear()}sizeOf(e){let t=this.#s.get(e)??es(e);return this.#s.set(e,t),t}};function pr(s){let e=s.getBoundingClientRect().top,{host:t}=s.getRootNode();for(let n=t.parentElement;n;n=n.parentElement)e+=n.scrollTop;return Math.floor(document.documentElement.clientHeight-e-Pc)}var zc={PageDown:1,ArrowRight:1,PageUp:-1,ArrowLeft:-1};function ur(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let o=n.composedPath()[0],i=o.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"),[r,a]=[n.key?.toLowerCase(),zc[n.key]];if((n.ctrlKey||n.metaKey)&&(r==="z"||r==="y")){let h=s.root.contains(o)&&o.value===o.defaultValue;return i&&!h?!1:(s.restore(r==="y"||n.shiftKey?"future":"past"),!0)}if(r==="escape")return s.dismiss()?!0:o.closest("[role=dialog]")||!s.presenting||i?!1:(s.player?s.player.stop():s.setMode("explore"),!0);let l=i||o.matches("[role=application], [type=radio], [type=range], select");if(!a||n.altKey||r.startsWith("arrow")&&l)return!1;if(s.player)return s.player.lecturing&&s.player.go(a),s.player.lecturing;let c=s.root.querySelectorAll(".stepper button");if(s.quizzing)s.change((a>0?kt:Mt)(s.scene));else if(s.presenting&&c.length)c[a>0?1:0].click();else return!1;return!0}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var Xs=class{#e=0;constructor(e,t){this.root=e,t.addEventListener("abort",()=>clearTimeout(this.#e))}mark(e,t){let{dataset:n,classList:o}=this.root;n.state!==e&&(n.state=e),e!=="settled"&&!t?this.#e||=setTimeout(()=>o.add("late"),200):this.#e&&(clearTimeout(this.#e),this.#e=0,o.remove("late"))}};var ts=document.createElement("canvas").getContext("2d"),At=new Map,ss=.54;function mr(s){At.clear(),ts&&(ts.font=`100px ${s}`,ss=Math.max(.54,ts.measureText("0").width/100),ts.font=`600 100px ${s}`)}function K(s){return At.size>5e3&&At.clear(),At.has(s)||At.set(s,(ts?.measureText(s).width??0)/100),At.get(s)??0}function Nt(s,e){let t=[];return s.map((n,o)=>{if(K(n)<=e)return n;for(let i=Math.min(n.length-1,Math.ceil(3*e));i>=5;i--){let r=(t[i]??=qe(s,i))[o];if(K(r)<=e)return r}return null})}var ge={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},W=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),ie=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),oe=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),fe=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),z=(s,e,t)=>Math.max(e,Math.min(s,t));function go(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return W(s,fe(e,t,z(n/W(e,t)**2||0,0,1)))}function Ve([s,e,t,n],o){let[i,r,a]=[fe(s,e,o),fe(e,t,o),fe(t,n,o)];return fe(fe(i,r,o),fe(r,a,o),o)}var me=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,J=(...s)=>`M${s.map(me).join("L")}`,Lt=([s,e,t,n])=>`M${me(s)}C${me(e)} ${me(t)} ${me(n)}`,De=(s,e,t)=>`${J(s,oe(s,e+2.62,t),oe(s,e-2.62,t))}Z`,Ke=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[o,i]=[e[0],1/0];for(let r of e){let a=z(r.x,t/2,this.room.width-t/2),l=z(r.y,n/2,this.room.height-n/2),c=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(a-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(c+=p*u)}if(c<i&&([o,i]=[{x:a,y:l},c]),!c)break}return this.taken.push({...o,width:t,height:n}),{...o,clear:i<12}}};var ns=(s,e,t)=>d("div.choice",{role:"group","aria-label":s},e&&wo(s),t),wo=s=>d("span.caption",s),Ge=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t;for(let o of["click","input","change"])t.addEventListener(o,i=>{let r=Z(i,"[data-control]");r&&this.#t[Number(r.dataset.control)]?.[o]?.(r)});t.addEventListener("keydown",o=>this.#d(o));for(let o of["pointerdown","keyup"])document.addEventListener(o,i=>this.#n(i),{signal:e.signal})}draw(){this.#t=[];let e=this.controls().map(t=>this.#a(t));M(this.element,e)}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#o(null),!0)}#o(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#n(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#o(null)}#i(e){return{"data-control":this.#t.push(e)-1}}#r(e,t,n={}){return d("button",{type:"button",...this.#i({click:t}),...n},e)}#a(e,t=!1){if("field"in e)return this.#l(e);let{board:n}=this,o=(i,r,a={})=>{let l=()=>{this.dismiss(),r()};return this.#r(i,l,{...a,role:t&&"menuitem"})};switch(e.kind){case"tabs":{let i=e.options.map(([r,a])=>this.#r(a,()=>n.ask(e.request,r),de(r===e.value)));return ns(e.label,!1,i)}case"request":{let{label:i,request:r,primary:a}=e;return o(i,()=>n.ask(r.name,r.text),{class:B({primary:a,next:r.name==="next"})})}case"action":return o(e.label,e.run,e.attributes);case"own":return o("My graph from Explore",()=>_c(n),{disabled:!n.ownScene});case"copy":return o(e.label,()=>qc(n,e.text),{disabled:!n.display.current});case"keys":return o("Keys",()=>n.notes.bar.showKeys(!0));case"reroll":return this.#r("Reroll",()=>Rc(n));case"text":return d("input.typed-line",{...this.#i({change:({value:i})=>n.ask(e.request,i)}),"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"menu":{let{label:i,items:r}=e,a=this.#e===i,l=r.every(({kind:m})=>["request","action","own"].includes(m)),c={role:l?"menu":"group","aria-label":i},h=()=>this.#o(a?null:i),p=this.#r(i,h,{"aria-expanded":String(a)}),u=a&&r.map(m=>this.#a(m,l));return d("div.menu",p,u&&d("div.menu-list",c,u))}default:return d(`span.toolbar-${e.kind}`)}}#l(e){let[{board:t},{label:n,field:o}]=[this,e],i=t.valueAt(o),r=a=>ee(t,o,a);switch(e.kind){case"choice":{let a=e.options.map(([l,c])=>this.#r(c,()=>r(l),de(l===i)));return ns(n,e.caption,a)}case"stepper":{let{values:a}=e,l=Math.max(0,a.indexOf(i)),c=(p,u,m)=>this.#r(p,()=>r(a[u]),{class:m,disabled:!(u in a)}),h=[c("Back",l-1),c("Next",l+1,"primary")];return d("div.stepper",{role:"group","aria-label":n},h)}case"check":{let a=this.#i({change:({checked:l})=>r(l)});return d("label.check",d("input",{...a,type:"checkbox",checked:i}),n)}case"number":{let[a,l]=e.range,c=p=>r(z(Number(i)+p,a,l)),h=this.#i({change(p){let u=Number(p.value);/^\s*\d+\s*$/.test(p.value)&&u>=a&&u<=l?r(u):t.notes.complain(`${n} takes a whole number from ${a} to ${l}.`),p.value=p.defaultValue}});return d("div.number",wo(n),this.#r("\u2212",()=>c(-1),{"aria-label":`Decrease ${n}`}),d("input",{...h,inputmode:"numeric","aria-label":n,value:i}),this.#r("+",()=>c(1),{"aria-label":`Increase ${n}`}))}case"slider":{let[a,l,c]=e.range,h=m=>ee(t,o,Number(m.value),this.#s),p=this.#i({input:h,change:m=>{h(m),this.#s={}}}),u=e.endless&&Number(i)>=l?"\u221E":H(Number(i),2);return d("label.slider",wo(n),d("input",{...p,type:"range",min:a,max:l,step:c,value:i}),d("span.amount",ce,u))}}}#d(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let o=n.indexOf(e.target);n.at((o<0?Math.min(t,0):o+t)%n.length)?.focus()}};function _c(s){let{drawing:e,quiz:t}=s.ownScene??s.scene;s.fit.due=!0,s.notes.complain(""),s.notes.say("Opened your graph"),s.change({...s.scene,drawing:{...e,example:""},quiz:t})}function qc(s,e){let t=s.root.querySelector(":focus"),n=s.root.appendChild(document.createElement("textarea"));Object.assign(n,{value:e,readOnly:!0,className:"paste-target"}),n.focus({preventScroll:!0}),n.select();let o=document.execCommand("copy");n.remove(),t?.focus(),o?s.notes.confirm("Copied."):s.notes.complain("This browser will not copy. Select the text instead.")}function Rc(s){let e=1+Math.floor(Math.random()*9999);ee(s,"settings.seed",(s.scene.settings.seed+e)%1e4)}var fr=3;function gr({bars:s,top:e,tone:t,title:n},o,i){let[r,a]=[o.clientWidth,o.clientHeight],l=Math.min(a/s.length,Math.max(64,6*i.smallestType)),c=s.map(({label:L})=>L),[h,p]=[c,s.map(({text:L})=>L)].map(L=>Math.max(0,...L.map(K))),u=Math.floor(Math.min(l/4,(r-20)/(h+p))),m=Math.max(i.smallestType,l>=44?Math.max(16,u):13),f=l>=2.5*m,w=Math.floor(((f?1:.75)*r-21)/(h+p)),x=Math.min(m,Math.max(11,l-2),Math.max(12,w)),g=x*p+8,y=(f?r-g-12:.72*(r-g))/x,k=Nt(c,y).map((L,j)=>L??[...c[j]][0]),v=f?0:x*Math.max(0,...k.map(K))+10,$=Math.max(0,r-v-(f?fr:g)),E=e??Math.max(1e-12,...s.flatMap(({value:L,tick:j})=>[L,j??0])),b=L=>v+$*z(L/E,0,1),O=z(l*.45,1,f?Math.max(10,l/4-6):14),_=Math.ceil(x/l),R=Math.min(3,O/2),I=!!(s[0]?.appends&&i.connection&&!i.player),C=s.map((L,j)=>{let F=(j+(f?.72:.5))*l,P=f?F-O/2-.75*x:z(F,x/2,a-x/2),V={x:v,y:F-O/2,height:O,rx:R},we=L.dots.length?.45:1,be=B({start:f,end:!f,strong:L.strong}),ke=I&&{role:"button",tabindex:0,"aria-label":`Add ${L.label}, ${L.text}`,"data-appends":L.appends};return d("g.bar-row",{class:L.tone??t,"data-id":L.id,"font-size":x.toFixed(1),...ke},d("rect.row",{x:0,y:j*l,width:r,height:l}),d("rect.track",{...V,width:$}),d("rect.length",{...V,width:b(L.value)-v,opacity:we}),L.dots.map(xt=>d("circle.run",{cx:b(xt),cy:F,r:fr})),L.tick!==null&&d("path.tick",{d:`M${b(L.tick)} ${F-O/2-3}v${O+6}`}),(j%_===0||L.strong)&&[d("text",{class:be,x:f?0:v-8,y:P},k[j]),d("text.amount.end",{x:r,y:P},L.text)])}),G=s.slice(0,12).map(({label:L,text:j})=>`${L} ${j}`),X=`${n}: ${G.join(", ")}`;M(o,d("svg",{role:I?"group":"img","aria-label":X},C)),o.onclick=o.onkeydown=L=>{let j=Z(L,"[data-appends]")?.dataset.appends;!j||L instanceof KeyboardEvent&&!["Enter"," "].includes(L.key)||(L.preventDefault(),L.stopPropagation(),i.ask("append",j))};let A=()=>s.find(({id:L})=>L!==null&&L===(i.lit?.sender??i.lit?.receiver));return{light(){o.querySelector(".lit")?.classList.remove("lit"),o.querySelector(`[data-id="${A()?.id}"]`)?.classList.add("lit")},readout(){return I?"Pick a word to add it to the text":_>1&&A()?`${A()?.label}: ${A()?.text}`:""}}}var[dt,xo,yo]=[14,6,9];function wr(s,e,t){let n=Ic(s,e.clientWidth,e.clientHeight,t.smallestType),o=s.lanes.flatMap(({steps:a})=>a.map(({value:l})=>l)),i=Math.max(0,o.indexOf(String(t.valueAt(s.field)))),r=[n.places[s.shared[0]][0]-dt/2,n.places[s.shared[1]][1]+dt/2];M(e,d("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},d("rect.shared",{...n.box(r,[0,n.breadth]),rx:9}),d("text.shared-title",n.sharedTitle(r),s.shared_title),s.lanes.map((a,l)=>Cc(a,l,n,s.field,o[i])))),e.onkeydown=a=>{let l=ge[a.key],c=l?i+l.x+l.y:-1;c in o&&(a.preventDefault(),ee(t,s.field,o[c]),e.querySelectorAll("[role=radio]")[c].focus())},e.onclick=a=>{n.down&&Z(a,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function Ic({lanes:s},e,t,n){let o=t>e/3,i=s.flatMap(v=>v.steps),r=Math.max(...i.map(({place:v})=>v))+1,a=Array.from({length:r},(v,$)=>{let E=i.filter(({place:b})=>b===$).flatMap(({label:b})=>xr(b));return o?0:Math.max(0,...E.map(K))}),l=a.reduce((v,$)=>v+$),c=Math.max(14,n),h=c+4,p=(o?t-h:e)-r*(dt+xo),u=o?c:Math.min(c,p/l),m=o?h-dt/2:-dt/2,f=a.map(v=>{let $=m+dt;return m=$+u*v+xo+(p-u*l)/r,[$,m]}),w=o?e:t,[x,g]=o?[yo+2,h/2]:[h+yo,3],y=[[x,w/2-g],[w/2+g,w-x]],k=(v,$)=>o?{x:$,y:v}:{x:v,y:$};return{down:o,font:u,places:f,bands:y,breadth:w,path:(...v)=>`M${v.map(([$,E])=>o?[E,$]:[$,E]).join("L")}`,box(v,$){let[E,b]=[k(v[0],$[0]),k(v[1],$[1])];return{...E,width:Math.max(0,b.x-E.x),height:Math.max(0,b.y-E.y)}},laneTitle:v=>o?k(h/2,Pt(y[v])):{...k(dt/2,v?t-h/2:h/2),class:"start"},sharedTitle:v=>o?{transform:`translate(${e/2} ${Pt(v)}) rotate(-90)`}:k(Pt(v),h/2)}}function Cc({title:s,tone:e,steps:t},n,o,i,r){let{places:a,path:l,font:c}=o,h=o.bands[n],[p,u]=[Pt(h),h[n]],m=u+(n?1:-1)*(yo-2),f=t.slice(1).map(({place:x,skips_from:g,off:y},k)=>{let[v,$]=[a[t[k].place][1],a[x][0]],E=g!==null&&[Pt(a[g])+4,Pt(a[x])];return[d("path.join",{d:l([v,p],[$,p])}),d("path.join",{d:l([$-4,p-3],[$,p],[$-4,p+3])}),E&&d("path.join",{class:B({off:y}),d:l([E[0],u],[E[0],m],[E[1],m],[E[1],u])})]}),w=t.map(({value:x,label:g,place:y,off:k})=>{let v=o.box(a[y],h),$=k?`${g} (off)`:g,E=Dc($,(v.width-xo)/c);return d("g.step",{class:B({off:k}),role:"radio","aria-label":`${s}: ${$}`,"aria-checked":String(x===r),tabindex:x===r?0:-1,"data-field":i,"data-value":JSON.stringify(x)},d("rect",{...v,rx:6}),E.map((b,O)=>{let _=v.y+v.height/2+(O-(E.length-1)/2)*1.1*c;return d("text",{x:v.x+v.width/2,y:_},b)}))});return d("g",{class:e},d("text.lane",o.laneTitle(n),s),f,w)}var Pt=([s,e])=>(s+e)/2,xr=s=>s.split(/(?<=\S\S)(?<!\b\w,) /);function Dc(s,e){let t=[];for(let n of xr(s)){let o=`${t.at(-1)} ${n}`;t.length&&K(o)<=e?t[t.length-1]=o:t.push(n)}return t}var yr=24,vr=20,Fc=48,br=400,Fe=10,os=class{shapes=new Map;#e=new Map;#t=new Map;constructor(e,{width:t,height:n},o){let i=e.nodes.length,r=Math.sqrt(t*n/Math.max(i,1));this.drawing=e,this.width=t,this.height=n,this.extent=o.constants.limits.canvas,this.smallestLit=o.smallestType,this.smallest=i<=12?o.smallestType:0,this.radius=z((i<=12?.14:.17)*r,4.5,Math.max(20,n/14));let a=Math.min(o.smallestType,.2*r);if(this.radius=Math.max(this.radius,1.1*this.smallest,a),this.font=Math.max(8,this.smallest,a,.72*this.radius+2),this.margin={x:Math.max(yr,this.radius+2),y:Math.max(yr,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#s(i<=vr?Math.min(.85*r,.36*t):0),i<=vr||o.smallestType&&i<=Fc)for(let l=0;l<30&&this.#o();l++);}keepCurvesOf(e){let t=n=>e.shapes.has(n)&&W(e.centre(n),this.centre(n))===0;for(let[n,o]of e.#e)o.from!==o.to&&t(o.from)&&t(o.to)&&this.#e.set(n,o)}#s(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=this.sized(t).map(o=>e?o:{...o,stretch:0});this.margin.x+=Math.max(0,...n.map(({stretch:o})=>o));for(let{node:o,...i}of n)this.shapes.set(o.id,{...this.toPixels(o),...i})}#o(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[o,i]of e.entries())for(let r of e.slice(o+1)){let a=Math.max(0,Math.abs(i.x-r.x)-i.stretch-r.stretch),l=Math.min(this.radius,i.stretch+r.stretch),c=t+l-Math.hypot(a,i.y-r.y);if(c<.5)continue;let h=Math.atan2(r.y-i.y||.1,Math.sign(r.x-i.x)*(a+3));this.#n(i,h,-c/2),this.#n(r,h,c/2),n=!0}return n}#n(e,t,n){let[{x:o,y:i},r]=[oe(e,t,n),this.radius+1.5];e.x=z(o,e.stretch+r,this.width-e.stretch-r),e.y=z(i,r,this.height-r)}sized(e){let{nodes:t}=this.drawing,n=t.map(({name:o})=>o);return Nt(n,e).map((o,i)=>{let r=K(o??"")*this.font;return{node:t[i],label:o,stretch:Math.max(0,r/2-.62*this.radius)}})}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:o}=this;return{x:n.x+e/o[0]*(this.width-2*n.x),y:n.y+t/o[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:o}=this;return{x:Math.round(o[0]*z((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(o[1]*z((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[o,i]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[r,{stretch:a}]=[this.radius+n,e],l=r*o<=a*i,c=a*o+Math.sqrt(Math.max(0,r**2-(a*i)**2));return oe(e,t,l?r/i:c)}curve(e,t,n="edge"){let o=`${e} ${t} ${n}`,i=this.#e.get(o)??{from:e,to:t,curve:this.route(e,t,n)};return this.#e.set(o,i),i.curve}route(e,t,n){let[o,i]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(o,this.loopDirection(e));let r=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!r&&e>t)return this.route(t,e,n).toReversed();let a=this.#i(o,i,r?Math.min(8+W(o,i)/12,30):0),l=oe(fe(o,i,.5),ie(o,i)+Math.PI/2,a),[c,h]=[o,i].map(p=>this.rim(p,ie(p,l)));return[c,fe(c,l,2/3),fe(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[o,i]=[-1,1].map(r=>this.rim(e,t+.5*r));return[o,oe(o,t-.7,n),oe(i,t+.7,n),i]}#i(e,t,n){if(this.drawing.edges.length>br)return n;let o=W(e,t),[i,r]=[(t.x-e.x)/o,(t.y-e.y)/o],a=Math.min(.7*o,9*this.radius),l=[];for(let m of this.shapes.values()){let f=((m.x-e.x)*i+(m.y-e.y)*r)/o,w=(m.y-e.y)*i-(m.x-e.x)*r,x=1.2*this.radius+m.stretch*Math.abs(r)+2;m!==e&&m!==t&&f>0&&f<1&&Math.abs(w)<a/2+x&&l.push({bulge:2*f*(1-f),aside:w,size:x})}let c=fe(e,t,.5),h=m=>{let[f,w]=[c.x-r*m/2,c.y+i*m/2],x=Math.max(0,-f,-w,f-this.width,w-this.height);for(let{bulge:g,aside:y,size:k}of l)x=Math.max(x,k-Math.abs(y-m*g));return x},[p,u]=[n,h(n)];for(let m=1;m<=16&&u>0;m++){let f=n+(m%2?1:-1)*Math.ceil(m/2)*(a/8);h(f)<u-1e-6&&([p,u]=[f,h(f)])}return p}nodeAt(e,t){let[n,o]=[null,this.radius+t];for(let[i,{x:r,y:a,stretch:l}]of this.shapes){let c=W(e,{x:z(e.x,r-l,r+l),y:a});c<=o&&([n,o]=[i,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,o=n.length>br?1:8,i=null;for(let r of n){let a=this.curve(...r);for(let l=0,c=a[0];l<o;l++){let h=Ve(a,(l+1)/o),p=go(e,c,h);p<=t&&([i,t]=[r,p]),c=h}}return i}handlePlaces(e){let[t,n]=[this.centre(e),this.loopDirection(e)],o=[...this.shapes.values()].filter(l=>l!==t),i=l=>Math.round(Math.min(...o.map(c=>go(l,t,c)))),r=[1.3,1.6,1.9,2.2,2.5,2.8,3.1].flatMap(l=>[l,-l]),a=l=>r.map(c=>this.rim(t,n+c,Fe+5+l)).map(c=>({place:c,room:i(c)})).sort((c,h)=>h.room-c.room).map(({place:c})=>c);return[0,6,12,20,30,42,56,72,90].flatMap(a)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[o,i]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),r=this.toPixels({x:o*this.extent[0],y:i*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>W(r,l)));a>t&&([e,t]=[r,a])}return e}loopDirection(e){let t=this.#t.get(e);if(t!==void 0)return t;let n=this.centre(e),i=[...this.shapes.values()].filter(l=>l!==n).map(l=>ie(n,l)),[r,a]=[-Math.PI/2,-1/0];for(let l=0;l<16;l++){let c=(l-4)*Math.PI/8,{x:h,y:p}=this.rim(n,c,1.2*this.radius+16),u=Math.max(0,18-h,h+18-this.width,10-p,p+10-this.height),m=Math.min(1,...i.map(f=>1-Math.cos(f-c)));m-u/10>a+1e-6&&([r,a]=[c,m-u/10])}return this.#t.set(e,r),r}};function Qs(s){let{edges:e,directed:t}=s.drawing,[n,o]=["",""];for(let[i,r]of e){let a=s.curve(i,r);n+=Lt(a),t&&i!==r&&(o+=De(a[3],ie(a[2],a[3]),4+s.radius/2.6))}return d("g.edges",{class:B({crowded:e.length>60,packed:e.length>1500})},d("path.lines",{d:n}),d("path.heads",{d:o}))}function kr(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let o=e.sender!==e.receiver&&!Re(n,e.sender,e.receiver),i=Lt(s.curve(e.sender,e.receiver));return d("path.lit-pair",{class:B({absent:o}),d:i})}function vo(s,e,t,n=0){let[o,{stretch:i}]=[s.radius+n,s.centre(e)],[r,a]=[2*(o+i),2*o];return d(`rect.${t}`,{x:-r/2,y:-o,width:r,height:a,rx:o})}var Zs=(s,e)=>`translate(${me(s.centre(e))})`,Mr=(s,e,t)=>[d("g",{transform:Zs(s,e)},vo(s,e,"new-edge",5)),t&&d("path.new-edge",{d:J(s.centre(e),t)})];function en(s,e,{palette:t,colours:n,unread:o,prefix:i}){let{drawing:r,font:a}=s,{positive:l,transformer:c,muted:h}=t,u=n&&Et({...t,positive:{gat:l,transformer:c,plain:h,muted:h}[n.tone]},{...n,signed:!0}),m=$r(s,e,n),f=g=>m.has(g)&&Tr(s,g,m.get(g)??""),w=r.nodes.map(({id:g,name:y})=>{let{label:k}=s.centre(g),[v,$]=[n?.numbers[g],n?.labels[g]],E=u&&v!==void 0?u(v):null,b={selected:g===e,coloured:n,blank:n&&!E,"transformer-only":o?.has(g)};return d("g.node",{id:i&&`${i}-${g}`,"data-id":g,class:B(b),role:"img","aria-label":`${g===e?jc(r,g):`Node ${y}`}${$?`: ${$}`:""}`,transform:Zs(s,g),style:E&&`--fill: rgb(${E.map(Math.round)}); --on: ${Ie(E)?"#fff":"#000"}`},vo(s,g,"body"),k!==null&&d("text.inside",{"font-size":a.toFixed(1)},k),g!==e&&f(g))});if(e===null||!m.has(e))return w;let x={transform:Zs(s,e),"aria-hidden":"true"};return[...w,d("g",x,f(e))]}function $r(s,e,t){let{nodes:n}=s.drawing,o=n.map(({name:a})=>a),i=o.length<=20?qe(o,10):[],r=new Map;return n.forEach(({id:a,name:l},c)=>{let h=a===e?Q(l,24):i[c],p=t?.labels[a]||s.centre(a).label===null&&h;p&&r.set(a,p)}),r}function tn(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>{if(typeof t!="number"||!s.shapes.has(t))return null;let n=Y(s.drawing,t),i=(s.centre(t).label!==n||s.font<s.smallestLit)&&Tr(s,t,n,s.smallestLit),r=vo(s,t,"ring",4);return d("g.lit-node",{"data-id":t,transform:Zs(s,t)},r,i)})}function Sr(s,e,t,n){let o=[...$r(s,e,t)].map(([a,l])=>{let[c,{x:h,y:p,font:u}]=[s.centre(a),Or(s,a,l)];return{x:c.x+h,y:c.y+p,width:u*K(l),height:u}}),i=2*Fe+4;return new Ke(s,[...n,...o]).place(s.handlePlaces(e),i,i)}function Er(s,e,t){let n=s.centre(e),o=s.rim(n,ie(n,t)),i=W(o,t)>2*Fe,r=[d("circle",{r:Fe}),d("path",{d:"M-5 0h10M0 -5v10"})];return[i&&d("path.handle-line",{d:J(o,t)}),d("g.handle",{transform:`translate(${me(t)})`},r)]}function Or(s,e,t,n=s.smallest){let[{x:o,y:i},r]=[s.centre(e),Math.max(12,n)],[a,l]=[r*K(t)/2,s.radius+.6*r+2];return{x:z(0,a-o,s.width-a-o),y:i+l+r/2>s.height?-l:l,font:r}}function Tr(s,e,t,n){let{x:o,y:i,font:r}=Or(s,e,t,n);return d("text.below",{x:o,y:i,"font-size":r},t)}var bo=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function jc(s,e){let t=bo(s,e).map(n=>Y(s,n));return`Node ${Y(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Ar,Hc,Wc]=[22,12,8],is=(s,e,t)=>new(s.reading_order?ko:os)(s,e,t),ko=class extends os{constructor(e,{width:t,height:n},o){super(e,{width:t,height:n},o);let i=a=>Math.max(a,this.smallest),r=this.#e(i(Ar));for(let a=Ar;a>=i(Hc)&&r.length>1;a--)r=this.#e(a);for(let a=i(15);a>=i(Wc)&&r.length>1&&(r=this.#e(a),!(r.length*a*4.2<=n));a--);this.lineHeight=n/Math.max(r.length,1),this.shapes=new Map,r.forEach((a,l)=>{let c=a.reduce((m,f)=>m+2*(f.stretch+this.radius),0),h=l>0&&l===r.length-1,p=Math.min((t-c)/a.length,(h?.6:2.5)*this.font),u=h?p/2:(t-c-p*(a.length-1))/2;for(let{id:m,...f}of a){let w=f.stretch+this.radius;this.shapes.set(m,{x:u+w,y:(l+.5)*this.lineHeight,...f}),u+=2*w+p}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{node:o,...i}of this.sized(8)){let r={id:o.id,...i},a=2*(r.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(r),n-=a}return t}route(e,t,n){let[o,i]=[this.centre(e),this.centre(t)],r=n==="other"||n==="apart"&&o.x<i.x,a=o.y===i.y?r?-1:1:Math.sign(i.y-o.y);if(e===t)return this.loop(o,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=o.y===i.y?1.33*l*(1-Math.exp(-Math.abs(i.x-o.x)/l/1.3)):l,[h,p]=[a,o.y===i.y?a:-a],u=(i.stretch+.5*this.radius)*Math.sign(o.x-i.x)*Math.exp(-Math.abs(o.x-i.x)/400),m={x:o.x,y:o.y+h*(this.radius+1)},f={x:i.x+u,y:i.y+p*(this.radius+1)},w={...m,y:m.y+h*c};return[m,w,{...f,y:f.y+p*c},f]}loop({x:e,y:t},n){let o=Math.sign(n),[i,r]=[t+o*(this.radius+1),t+o*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:i},{x:e-3.5*a,y:r},{x:e+3.5*a,y:r},{x:e+a,y:i}]}handlePlaces(e){let{x:t,y:n,stretch:o}=this.centre(e),i=n-this.radius-Fe-2;return[...[1,-1].map(a=>({x:t+a*(o+this.radius),y:i})),...super.handlePlaces(e)]}};function Nr({edges:s,title:e},t,n){let o=new Set(n.drawing.nodes.map(l=>l.id)),i=s.filter(l=>l.every(c=>o.has(c))),r=is({...n.drawing,edges:i},es(t),n),a=en(r,n.scene.selected,{palette:n.palette});return M(t,d("svg.graph",{role:"group","aria-label":e||"Graph"},Qs(r),a),d("svg.graph.layer.over",ce)),{light:()=>M(t.children[1],tn(r,n.lit))}}function Lr(s,e,t){let n=(e-s)/t||1,o=10**Math.floor(Math.log10(n)),i=o*([1,2,5].find(l=>l*o>=n)??10),r=Math.ceil(s/i-1e-9),a=Math.floor(e/i+1e-9)-r+1;return Array.from({length:a},(l,c)=>(r+c)*i)}var Pr=(s,e,t)=>d("path.series",{d:s,class:e,"stroke-dasharray":t&&"5 4"});function zr({x:s,series:e,axes:t,log:n,range:o,mark:i,title:r},a,l){let[c,h]=[a.clientWidth,a.clientHeight],p=Math.max(13,l.smallestType),u=A=>n?Math.log10(A):A,m=e.flatMap(({y:A})=>A),[f,w]=(o??[Math.min(...m),Math.max(...m)]).map(u),x=Lr(f,w,Math.max(2,h/p/4)).filter(A=>!n||Number.isInteger(A)),g=x.map(A=>H(n?10**A:A,8)),[y,k]=[0,p/2+1],v=e.map(({label:A,tone:L,dashed:j})=>{let F=26+K(A)*p+10;y&&y+F>c&&([y,k]=[0,k+1.2*p]);let P=y;return y+=F,[Pr(`M${P} ${k}h22`,L,j),d("text.start",{x:P+26,y:k},A)]}),$=1.3*p+p*Math.max(0,...g.map(K))+8,[E,b,O]=[c-p,k+1.3*p,h-2.5*p],[_,R]=[s[0],s[s.length-1]],I=A=>$+(E-$)*(A-_)/(R-_||1),C=A=>O-(O-b)*(z(A,f,w)-f)/(w-f||1),G=typeof i=="string"?Number(l.valueAt(i)):i,X=e.map(({y:A,tone:L,dashed:j})=>{let F=A.map((P,V)=>({x:I(s[V]),y:C(u(P))}));return Pr(J(...F),L,j)}),T=`translate(${.6*p} ${(b+O)/2}) rotate(-90)`;M(a,d("svg",{role:"img","aria-label":`${r||t[1]} against ${t[0]}`,"font-size":p},v,d("path.rules",{d:x.map(A=>`M${$} ${C(A)}H${E}`).join("")}),x.map((A,L)=>d("text.amount.end",{x:$-6,y:C(A)},g[L])),Lr(_,R,Math.max(2,c/p/6)).map(A=>d("text.amount",{x:I(A),y:O+.8*p},H(A))),d("text.amount",{x:($+E)/2,y:h-.6*p},t[0]),d("text.amount",{transform:T},t[1]),d("path.mark",{d:G===null?"":`M${I(G)} ${b}V${O}`}),X))}var sn=18,nn=(s,e,t=4)=>s==="weights"||s==="difference"?D(e,t):H(e,t);function zt(s,e,{width:t,height:n},o){let{rows:i,columns:r,axes:a,scale:l}=s,[c,h]=[i.length,r.length],p=Math.max(c,h),u=Math.min(t/(p<=4?28:33),p<=8?n/10:p<=20?Math.min(14,(n-70)/p-1.5):14,Math.max(22,1.3*o)),m=p<=4?13:p>8&&p<=20?10:11,f=Math.round(Math.max(m,c<=8?o:0,u)),w=z(Math.floor(t/4.5/(f*ss)),h<=2?8:6,12),[x,g]=[i,r].map(F=>qe(F,w)),[y,k]=[x,g].map(F=>f*Math.max(...F.map(K))),v=Math.max(13,o),[$,E]=a.map(F=>F?v+3:0),b=$&&y>2*f?8:0,O=$+b+y+8;function _(F){let{channels:P,top:V,signed:we}=e??{channels:0,top:0,signed:!1},be=D(V,F??0).length+Number(we),ke=F===null?Math.min(14,56/P):be*f*ss+6,xt=e?sn+Math.max(P*ke,26)+4:4,ks=Math.min((t-O-xt)/h,6*f),Yo=E+f+5,Xn=g.some(Zo=>Zo.length>2&&Number.isNaN(Number(Zo)))&&k+3>Math.min(ks,(n-Yo)/c),Ms=Xn?E+.72*k+12+b/2:Yo,Jo=Xn&&!e?.6*k:0,Zn=Math.max(.5,Math.min(ks-Jo/h,(n-Ms-3)/c)),Vt=Zn>=12?Math.floor(Zn):Zn,Rl=Math.max(0,t-O-h*Vt-xt-Jo),Qn=Math.round(O+Rl/2),Il=Math.round(Ms+Math.max(0,n-Ms-c*Vt)/3),Xo=Qn+h*Vt+sn,Cl=e?Xo+P*ke+3:Qn+h*Vt+1;return{cell:Vt,left:Qn,top:Il,right:Cl,above:Ms,slanted:Xn,outputLeft:Xo,outputColumn:ke,outputDecimals:F}}let R=o?2.5*o:p<=4?40:26,I=Math.max(f+1,Math.min(p<=8?R:0,_(null).cell)),G=(p<=4?[4,2]:[2]).map(_).find(({cell:F})=>F>=I)??_(null),X=o>0&&l.signed,T=F=>on({...G,font:f},D(X?-1:0,F))>=Math.max(F>2&&t<220?11:9,o),L=[p<=4&&4,p<=8&&2,p<=8&&X&&1].filter(F=>F!==!1).find(T)??null,j={rowLabels:x,columnLabels:g,rowWidth:y+b,columnWidth:k};return{...G,...j,down:c,across:h,font:f,axisFont:v,decimals:L}}var on=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*ss));var _t=(s=null)=>[d("div.hatching"),d("canvas.cells"),s,d("svg",ce,d("g.numbers"),d("g.names")),d("svg.layer.marks",ce)];function qt(s,e,t,n,o=null){let{down:i,across:r,left:a,top:l,cell:c,font:h}=e,p=Et(n,t.scale),u=S(s,"canvas.cells");Ks(u,r,i,f=>t.isHatched(f)?null:p(t.cells[f]));let m=`left: ${a}px; top: ${l}px; width: ${r*c}px; height: ${i*c}px`;u.style.cssText=S(s,".hatching").style.cssText=m,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),M(S(s,".numbers"),Bc(e,t,p),o)}function Bc(s,e,t){let{down:n,across:o,left:i,top:r,cell:a,decimals:l,axisFont:c}=s,[h,p]=[o*a,n*a],u=g=>Array.from({length:a>=9?g-1:0},(y,k)=>(k+1)*a);function m(g,y){let k=e.isHatched(y),v=k?e.printedIfHatched:e.printed(g,l??0);on(s,v)<8&&Math.abs(g)>=10&&(v=g.toExponential(0).replace("+","").replace("-","\u2212"));let $=k?"masked":Ie(t(g))?"on-dark":"on-light",E=i+(y%o+.5)*a,b=r+(Math.floor(y/o)+.5)*a,O=on(s,v).toFixed(1);return d("text.cell",{class:$,x:E,y:b,"font-size":O},v)}let f=[...u(o).map(g=>`M${i+g} ${r}v${p}`),...u(n).map(g=>`M${i} ${r+g}h${h}`)],w=`translate(${i-s.rowWidth-9-c/2} ${r+p/2}) rotate(-90)`,x={x:i+h/2,y:r-s.above+c/2+1};return[d("path.grid",{d:f.join(""),"stroke-width":a>=24?2:.6}),d("text.axis",x,e.axes[1]),d("text.axis",{transform:w},e.axes[0]),d("g.cells",l!==null&&Array.from(e.cells,m))]}function Rt(s,e){let[t,n]=_r(s),o=a=>e<0||Math.abs(a-e)>=t,i=s.down-1,r=a=>a===i||a%t===0&&i-a>=t;return[s.rowLabels.map((a,l)=>(l===e||r(l)&&o(l))&&qr(s,l,B({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&Rr(s,l,""))]}var _r=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.05*s:n+3].map(o=>Math.ceil(o/e)),qr=({left:s,top:e,cell:t,rowLabels:n},o,i)=>d("text.name.receiver",{class:i,x:s-6,y:e+(o+.5)*t},n[o]);function Rr({left:s,top:e,cell:t,font:n,slanted:o,columnLabels:i},r,a){let l=`translate(${s+(r+.5)*t} ${e-(o?7:3+n/2)}) rotate(${o?-45:0})`,c={class:`${a} ${B({slanted:o})}`.trim(),transform:l};return d("text.name",c,i[r])}function Ye(s,e,t,n,o){let{down:i,across:r,left:a,top:l,cell:c,right:h}=s,[p,u]=_r(s),m=Math.max(c-3,7),[f,w]=[a+(n+.5)*c-m/2,l+(t+.5)*c-m/2],x=d("rect.selected-row",{x:a-1,y:l+e*c-.5,width:h-a+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2}),g=[t>=0&&p>1&&qr(s,t,"lit"),n>=0&&u>1&&Rr(s,n,"lit")],y={x:a,y:l+t*c,width:r*c,height:c},k={x:a+n*c,y:l,width:c,height:i*c},v={x:f,y:w,width:m,height:m,rx:2},$=o?[t>=0&&d("rect.lit-line",y),n>=0&&d("rect.lit-line",k)]:t>=0&&n>=0&&[d("rect.lit-cell-halo",v),d("rect.lit-cell",v)];return[d("g",e>=0&&x),d("g",g),$]}function ht({left:s,top:e,cell:t,down:n,across:o},{x:i,y:r}){let[a,l]=[Math.floor((r-e)/t),Math.floor((i-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<o&&a<n?l:-1]}function Ir(s,e,t){let{rows:n,columns:o,row_ids:i,column_ids:r,sets:a}=s,l=Ue(s.cells),c=[s.top===null?l:[s.top]],h={rows:n,columns:o,cells:l,axes:s.axes,printed:D,printedIfHatched:"",scale:s.weights?Vs(c,o.length):Qt(c),isHatched:k=>Number.isNaN(l[k])},p=zt(h,null,es(e),t.smallestType);e.firstChild||M(e,d("div.plot",_t()));let u=S(e,".plot"),m=he(i,t.scene.selected);qt(u,p,h,t.palette),M(S(u,".names"),Rt(p,m));let f=[-1,-1],w=a?.map(k=>Number(t.valueAt(k))),x=(k,v)=>a&&t.change(ot(ot(t.scene,a[0],k),a[1],v));u.onpointermove=k=>{let[v,$]=f=ht(p,le(k,u));i&&t.point(v<0?null:{receiver:i[v],sender:r?.[$]??null}),g()},u.onpointerleave=()=>{f=[-1,-1],g()},u.onclick=k=>{let[v,$]=f=ht(p,le(k,u));v>=0&&$>=0&&x(v,$),v>=0&&i&&t.select(i[v],r?.[$]??null)},u.onkeydown=k=>{let v=ge[k.key];if(!w||!v)return;k.preventDefault();let[$,E]=[w[0]+v.y,w[1]+v.x];x(z($,0,n.length-1),z(E,0,o.length-1))},u.ariaLabel=`${s.title||"Matrix"} of ${n.length} rows and ${o.length} columns`,Object.assign(u,{role:a?"application":"img",tabIndex:a?0:-1});function g(){let[{lit:k},{left:v,top:$,cell:E}]=[t,p],b=[he(i,k?.receiver),he(r,k?.sender??k?.receiver)],[O,_]=f.includes(-1)?b:f,R=f.includes(-1)&&(k?.sender===null||!r),I=w&&{x:v+w[1]*E,y:$+w[0]*E},G=I&&d("rect.selected-row",{...I,...{width:E,height:E,rx:3,"stroke-width":3}});M(S(u,".marks"),Ye(p,m,O,_,R),G)}function y(){let[k,v]=f.includes(-1)?w??f:f;if(!(k in n&&v in o))return"";let $=l[k*o.length+v];return`${[n[k],o[v]].map((b,O)=>`${s.axes[O]} ${b}`.trim()).join(", ")}: ${Number.isNaN($)?"masked":D($)}`}return{light:g,readout:y}}var Uc=5e3,Kc=5,Cr=new WeakMap;function Dr(s,e,t){e.firstChild||M(e,d("div.replay"));let n=S(e,".replay"),o=Cr.get(n)??new Mo(n,t,s);Cr.set(n,o),o.show(s)}var Mo=class{#e=null;#t=0;#s=lt("");#o=lt("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,M(e,d("div.nodes-and-lines"),d("div.player")),e.addEventListener("click",o=>{o.target instanceof HTMLButtonElement&&(this.#t?this.#l():this.#r())}),e.addEventListener("input",o=>{this.#a(),this.#d(Number(o.target.value))}),e.addEventListener("change",()=>this.#l())}get#n(){return this.part.captions.length-1}get#i(){return z(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#n)}show(e){this.part=e,[this.#s,this.#o]=[lt(e.levels),lt(e.guesses)],this.#n||(this.#a(),this.#e=null),this.#c()}#r(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#n/Kc):1,n=()=>{if(!this.element.isConnected)return this.#a();this.#d(this.#i+t),this.#i===this.#n&&this.#l()};this.#t=setInterval(n,Uc*t/this.#n),this.#d(this.#i===this.#n?0:this.#i)}#a(){clearInterval(this.#t),this.#t=0}#l(){let e=this.#i;this.#a(),this.#e=null,ee(this.board,this.part.step,e,this),this.#c()}#d(e){this.#e=e,this.#c()}#c(){let{part:e,board:t,element:n}=this,[o,i,r]=[this.#i,this.#n,e.places.length],a=N("play",this.#t?"Pause":"Play",{class:"primary"}),l={type:"range","aria-label":"Training step",min:0,max:i,value:o};M(S(n,".player"),i>0&&[d("div.buttons",a,d("input",l)),d("b.step",`Step ${o}`)],d("p.told",e.captions[o]));let c=S(n,".nodes-and-lines"),[h,p]=[c.clientWidth,c.clientHeight],u=Math.max(13,t.smallestType),m=z(Math.sqrt(h*p/r)/9,4,14),[f,w,x]=[1.6*m,1.6*u,t.constants.limits.canvas],g=e.places.map(([b,O])=>({x:f+b/x[0]*(h-2*f),y:w+f+O/x[1]*(p-w-2*f)})),y=2*e.pairs.length,k=this.#s.subarray(o*y,(o+1)*y),v=i?this.#o.subarray(o*r,(o+1)*r):e.classes,$=`Two classes of nodes. ${e.captions[o]}`,E=i?Gc(e,g,k,m):Vc(e,g);M(c,d("svg",{role:"img","aria-label":$,"font-size":u},d("text.start",{x:0,y:.7*u},"Class A: circles"),d("text.end",{x:h,y:.7*u},"Class B: squares"),i>0&&d("text.wrong",{x:h/2,y:.7*u},"red: wrong"),d("g.pairs",{class:e.tone},E),g.map((b,O)=>Yc(e,O,b,v[O],m))))}},Vc=({pairs:s,classes:e},t)=>[!1,!0].map(n=>d("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([o,i])=>e[o]!==e[i]===n).map(([o,i])=>J(t[o],t[i])).join("")}));function Gc({pairs:s},e,t,n){let o=new Map;return t.forEach((i,r)=>{let a=s[r>>1],[l,c]=[e[a[r%2]],e[a[1-r%2]]],[h,p]=[ie(c,l)+Math.PI/2,.4+n*i/255],u=[p,-p].map(m=>oe(l,h,m));o.set(i,`${o.get(i)??""}${J(c,...u)}Z`)}),[...o].map(([i,r])=>d("path.wedge",{d:r,"fill-opacity":Math.min(.85,.2+i/200).toFixed(2)}))}function Yc(s,e,t,n,o){let[i,r]=[s.labelled[e],s.classes[e]],[a,l]=i?[r,1.25*o]:[n,o];return d("rect.guess",{class:B({labelled:i,wrong:a!==r}),transform:`translate(${me(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var Jc={bars:gr,flow:wr,graph:Nr,lines:zr,matrix:Ir,replay:Dr},rn=class{#e=[];#t=se();constructor(e,t,n){this.board=e,this.element=t,this.name=n,M(t,d("header",d("p.title"),d("div.buttons")),d("div.parts"),d("footer",d("p.hint"))),this.buttons=new Ge(e,S(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",o=>{let{id:i,field:r,value:a}=Z(o,"[data-id], [data-field]")?.dataset??{};r&&a?ee(e,r,JSON.parse(a)):i&&e.select(Number(i))}),t.addEventListener("pointerover",o=>{let i=Z(o,"[data-id]")?.dataset.id;o.pointerType==="mouse"&&e.point(i?{receiver:Number(i),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,o=S(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:i,height:r}=e.fit.sizeOf(o),{palette:a,scene:l,smallestType:c}=e;if(this.#t(n,i,r,a,l.selected,l.controls,c)){let h=d("h2",{class:n.tone},n.title);M(S(t,".title"),h,d("span.reads",n.caption)),o.classList.toggle("stacked",n.stacked),M(o,n.parts.map(Zc)),this.#e=n.parts.map((p,u)=>Jc[p.kind]?.(p,S(o.children[u],".stage"),e))}this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);M(S(this.element,"footer .hint"),e||this.figure.hint)}};function Xc({header:s,rows:e}){let t=["muted","gat","transformer"],n=s.map((i,r)=>d("th",{class:t[r],scope:"col"},i)),o=e.map(([i,...r])=>{let a=r.map(l=>d("td",l.toLocaleString("en")));return d("tr",d("th",{scope:"row"},i),a)});return d("table.tally",d("tr",n),o)}function Zc(s){return s.kind==="text"?d(`p.text.${s.style}`,s.style==="formula"?pe(s.text):s.text):s.kind==="table"?Xc(s):d("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},d("h3",{class:"tone"in s&&s.tone},pe(s.title,!1)),d("div.stage",{"data-drawn-by":s.kind}))}var Fr=12,Qc={queries:"query",keys:"key",values:"value"},$o=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function an({origin:s,width:e,height:t},n){let o=J({x:0,y:s.y},{x:e,y:s.y})+J({x:s.x,y:0},{x:s.x,y:t}),i=s.x>e/2,r={x:e-2,y:s.y+(s.y>t-22?-10:12)},a={class:i?"end":"start",x:s.x+(i?-6:6),y:9},l=[d("text.axis.end",r,n[0]),d("text.axis",a,n[1])];return[d("path.axes",{d:o}),l]}function rs({board:s,numbers:e},t,n,o,i){let r=s.constants.limits.magnitude,a=l=>{let c=t.moved(i,l).map(h=>z(h,-r,r));return Fs(s.drawingWithVectors,n,o,c)};return{name:`${e.names[o]}\u2019s ${Qc[n]}`,reading:_e(i),id:e.ids[o],at:t.at(i),move:e.typed&&s.may("numbers")?a:null}}function as({numbers:s,i:e,sides:t}){let[n,o]=[s.ids.map((r,a)=>a),s.ids.length];if(o<=Fr)return n;let i=r=>Math.max(...t.map(a=>s.sides[a].weights[e*o+r]));return[...new Set([e,...n.toSorted((r,a)=>i(a)-i(r)).slice(0,5)])]}function jr(s,e){let t=o=>e.filter(({at:i})=>W(i,e[o].at)<1),n=as(s).toSorted((o,i)=>+(i===s.i)-+(o===s.i));return n.filter((o,i)=>!n.slice(0,i).some(r=>t(o).includes(e[r]))).map(o=>[o,`${Q(s.numbers.names[o],10)}${t(o).length>1?` (+${t(o).length-1})`:""}`])}function ln(s,e){let t=$o(s),n=e.reduce((r,{x:a})=>r+a,0)/e.length,o=e.map(r=>({...r,width:16,height:16})),i=new Ke(s.size,o);return({x:r,y:a},l,c,h="")=>{let p=`${$e(Q(c,16))}${h&&/\d$/.test(c)?":":""}`,u=K(`${p} ${h}`)*t,[m,f]=[u/2+(["query","target"].includes(l)?19:12),t/2+10],w=[...l==="gat"?[[0,f]]:l==="transformer"?[[0,-f]]:[],[m,0],...l==="query"?[[0,-2*f]]:[],[-m,0],[0,-f],[0,f],[m,-f],[-m,f],[-m,-f],[m,f]],x=Math.sign(r-n)||1,g=w.map(([k,v])=>({x:r+x*k,y:a+v})),y=i.place(g,u,t);return d("text.label",{class:l,x:y.x.toFixed(1),y:y.y.toFixed(1),"font-size":t.toFixed(1)},p,d("tspan.number",h&&` ${h}`))}}function It({numbers:s,i:e},t){let n=s.ids.length<=Fr?7.5:4.5,o=t.map(({id:i,at:r},a)=>{let l={cx:r.x.toFixed(1),cy:r.y.toFixed(1)};return d("circle.dot",{class:a===e&&"selected","data-id":i,...l,r:n})});return d("g",o.toSpliced(e,1),o[e])}var Hr={x:46,y:28},pt=(s,e)=>s.reduce((t,n,o)=>t+n*e[o],0),ve=(s,e,t)=>s.map((n,o)=>n+t*e[o]);function So(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function Wr(s,e){let t=l=>e?ve(l,e,-pt(l,e)):l,n=s[0].map(()=>0),o=s.reduce((l,c)=>ve(l,c,1/s.length),n),i=s.map(l=>t(ve(l,o,-1))),r=[1,2].map(l=>So(t(n.map((c,h)=>1.5+Math.sin(l*h))))),a=r[0]??r[1]??n;for(let l=0;l<40;l++)a=So(i.reduce((c,h)=>ve(c,h,pt(h,a)),n))??a;return a}function cn(s,e){let t=o=>s[0].map((i,r)=>+(r===o));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&So(e))??Wr(s,null);return[n,Wr(s,n)]}var Ct=class{constructor(e,t,{width:n,height:o}){let[i,r]=e.map(u=>[0,...t.map(m=>pt(m,u))]),[a,l]=[i,r].map(u=>Math.max(...u)-Math.min(...u)),[c,h]=[i,r].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*Hr.x)/a,(o-2*Hr.y)/l);this.axes=e,this.width=n,this.height=o,this.zoom=Math.max(a,l)<1e-6?o/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:o/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(o=>pt(e,o)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),o=ve(e,this.axes[0],(t.x-n.x)/this.zoom);return ve(o,this.axes[1],(n.y-t.y)/this.zoom).map(i=>Eo(i,this.zoom))}serves(e,t){let n=({x:i,y:r})=>Math.min(i,r,this.width-i,this.height-r)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(i=>n(this.at(i)))}};function Eo(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function Br(s){let e=s.toSorted((n,o)=>n.x-o.x||n.y-o.y);function t(n){let o=[];for(let i of n){for(;o.length>1;o.pop()){let[r,a]=o.slice(-2);if((a.x-r.x)*(i.y-r.y)>(a.y-r.y)*(i.x-r.x))break}o.push(i)}return o.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var Oo=class{constructor(e,t,n,o){let[i,r]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(r-i),o||r===i?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(r-i+2*a),this.zero=t+(a-i)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){let n=i=>this.at(i)>this.left+8&&this.at(i)<this.right-8;return e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom&&t.every(n)}};function Ur(s){let{board:e,numbers:t,i:n,sides:o,size:i,steady:r}=s,[{scoring:a,scores:l},c]=[t.sides[o[0]],t.ids.length],h=[...ne(l,n,c)],p=a.rule==="gat"?a:null,[u,m]=p?[p.receivers[n],p.senders.map(T=>p.receivers[n]+T)]:[0,h],f=$o(s),w=Math.min((i.height-18-f)/c,64),x=Nt(t.names,.22*i.width/f).map((T,A)=>T??[...t.names[A]][0]),g=Math.max(...x.map(K))*f+12,y=[u,...m,...h],k=new Oo(y,g,i.width-3.6*f,t.typed),v=r(k,[y]),$=(i.height-18-c*w)/2,E=$+c*w,b=z(w/3.5,1,12),O=w>=f?h.map((T,A)=>A):as(s).filter((T,A,L)=>L.slice(0,A).every(j=>Math.abs(j-T)*w>=f)),_=e.constants.limits.magnitude,R=t.typed&&e.may("numbers"),I=T=>A=>{let L=Eo((A.x-v.zero)/v.zoom,v.zoom/3);return Ds(e.drawing,"scores",n,T,z(L,-_,_))},C=h.map((T,A)=>({name:`Score for ${t.names[A]}`,reading:p?`LeakyReLU(${H(u,2)} + ${H(p.senders[A],2)}) = ${H(T,2)}`:H(T),id:t.ids[A],at:{x:v.at(T),y:$+(A+.5)*w},move:R?I(A):null})),G=(T,A,L)=>d(`path.bars.${T}`,{d:C.map(({at:j},F)=>J(...L(F).map(P=>({x:v.at(P),y:j.y+A})))).join(""),"stroke-width":p?b/1.5:b});return{title:"Who matches",formula:{typed:"a score for each sender",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":R?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:C,content:[d("path.axes",{d:J({x:v.zero,y:$},{x:v.zero,y:E})}),d("text.axis",{x:v.zero,y:E+9},"0"),p&&G("selected",-b/3,()=>[0,u]),G("plain",p?b/3:0,T=>[u,m[T]]),It(s,C),O.map(T=>{let A={y:C[T].at.y,"font-size":f},L=D(h[T],Math.abs(h[T])<1e3?2:0);return[d("text.label.end",{...A,class:T===n&&"selected",x:g-8},x[T]),d("text.number.end",{...A,x:i.width-2},L)]})]}}function Kr(s){let{board:e,numbers:t,i:n,sides:o,size:i,steady:r}=s,{scoring:a,scores:l}=t.sides[o[0]];if(a.rule!=="dot")return Ur(s);let[{keys:c},h,p]=[a,a.queries[n],t.ids.length],u=c.map(T=>h.map(A=>A*pt(T,h)/pt(h,h)||0)),m=[h,...c,...u,...e.learning.run?.queries??[]],f=r(new Ct(cn(c,h),m,i),m),w=rs(s,f,"queries",n,h),x=c.map((T,A)=>rs(s,f,"keys",A,T)),[{origin:g},y,k]=[f,w.at,as(s)],[v,$]=[ie(g,y),i.width+i.height],E=ed(s,f),b=ln(s,[y,...E?.points??[],...x.map(({at:T})=>T)]),O=w.move?"Drag the query or a key. ":"",_=h.length>2,R=t.typed?s.board.drawing.channels:[],I=h.map((T,A)=>R[A]?`a clue ${R[A]}`:`entry ${A+1}`),C=J(oe(g,v,-$),oe(g,v,$)),G=k.map(T=>J(x[T].at,f.at(u[T]))),X=oe(y,v,-Math.min(9,W(g,y)));return{title:"Who matches",formula:`score = query \xB7 key${a.scaled?` / \u221A${h.length}`:""}`,hint:_?`${h.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:E?"The small arrow shows which way the query would bring the output nearer the target.":`${O}A key farther along the query scores higher.`,marks:[w,...x],content:[an(f,_?["","widest spread"]:I),d("path.query-line",{d:C}),d("path.shadows",{d:G.join("")}),d("g.query",d("circle.grip",{cx:y.x,cy:y.y,r:w.move?15:0}),d("path.line",{d:J(g,X)}),d("path.head",{d:De(y,v,13)}),k.map(T=>d("circle.head",{cx:f.at(u[T]).x,cy:f.at(u[T]).y,r:3.5}))),It(s,x),d("g.downhill",{class:re[e.learning.side]},E?.content),b(y,"query",w.name.length>16?"query":w.name),k.map(T=>b(x[T].at,"",t.names[T],D(l[n*p+T],2)))]}}function ed({board:s,numbers:e,i:t},n){let{subject:o,target:i,side:r,ending:a}=s.learning;if(!o||!i||a||!s.may("numbers"))return null;let l=ne(e.sides[r].weights,t,e.ids.length),c=Yi(o.task,l,o.output),[h,p]=[n.at(o.query),n.at(ve(o.query,c,-1))];if(W(h,p)<.001)return null;let[u,m]=[ie(h,p),z(W(h,p),28,48)],[f,w]=[m-8,m].map(g=>oe(h,u,g)),x=d("path.line",{d:J(h,f)});return{points:[f],content:[x,d("path.head",{d:De(w,u,11)})]}}var td={mouse:6,touch:14},Vr={milliseconds:600,pixels:32},Je=s=>s.pointerType==="mouse"?"mouse":"touch",dn=s=>({x:s.clientX,y:s.clientY}),hn=(s,e)=>W(dn(s),dn(e))>td[Je(s)],pn=(s,e)=>s!==null&&e.timeStamp-s.timeStamp<Vr.milliseconds&&W(dn(s),dn(e))<Vr.pixels;function Dt({display:s,mode:e},t,n){let[{page:o,settings:i,view:r},{numbers:a}]=[s.scene,s],l=o==="explore"&&a&&!a.typed&&i.heads>1,c=`head ${Math.min(r.head+1,i.heads)} of ${i.heads}`;return[d("h2",t),l&&e!=="explore"&&d("span.which-head",c),d("span.reads",n)]}var sd={mouse:14,touch:24},nd=6,ls=class{#e=[];#t=null;#s=null;#o=null;#n=null;#i;#r="";#a;#l=se();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n,this.#a=t.dataset.name==="values";let o=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`,i=[d("svg.drawn",ce),d("svg.layer.over",ce)],r=d("div.plane",Le(o),i);M(t,d("header"),d("div.stage",r),d("div.learning"),d("footer",d("p.hint"))),this.plane=S(t,".plane"),te(t,{undo:()=>e.restore("past"),side:()=>ee(e,"view.plane_side",1-e.scene.view.plane_side),target:()=>e.learning.toggleTarget(),learn:()=>e.learning.learn()}),t.addEventListener("input",({target:a})=>e.learning.scrub(Number(a.value)));for(let a of["change","pointerup","pointercancel"])S(t,".learning").addEventListener(a,()=>e.dragging&&e.drop());this.#p(),this.#m()}draw(){let{board:e,element:t}=this,[{numbers:n,sides:o,panels:i},{selected:r,view:a}]=[e.display,e.scene];this.#a&&M(S(t,".learning"),e.learning.controls());let l=e.fit.sizeOf(this.plane),c=!!(this.#s?.dragging||this.#n),p=(e.fit.narrow||!i.includes("graph"))&&e.canRestore("past")&&e.may("numbers"),u=e.page.headings[t.dataset.name??""]?.[0],m=[n,r,String(o),a.plane_side,a.messages],f=[u,a.arithmetic,p,e.may("numbers"),e.learning.run],w=[l.width,l.height,e.font,e.smallestType];this.#l(c,...m,...f,...w)&&this.#d(l,c,u,p),this.light()}#d(e,t,n,o){let[{board:i},{learning:r}]=[this,this.board],[{numbers:a,headings:l},{selected:c,view:h}]=[i.display,i.scene],[p,u]=[he(a?.ids,c),h.plane_side],m=i.display.sides.length>1&&a?.shared===!1,f=m?[u]:i.display.sides,w=(v,$)=>{let E=this.#o,b=E?.constructor===v.constructor&&(t||E.serves(v,$));return this.#o=b?E:v},x=a?.typed===!1&&a.revealed[p]<U.scores,g=a&&p>=0&&!x&&this.pictureOf({board:i,numbers:a,i:p,sides:f,size:e,steady:w});this.#e=g?g.marks:[],this.#r=g?g.hint:x?"Hidden until the scores are revealed.":"",M(S(this.plane,".drawn"),g&&g.content);let y=g&&(i.mode!=="step"||h.arithmetic)&&g.formula,k={class:re[u],title:"Show the other side"};M(S(this.element,"header"),g&&d("p.title",Dt(i,n??g.title,y)),this.#a&&!i.player&&r.subject&&i.may("numbers")&&N("target","Target",de(!!r.target)),o&&N("undo","\u21B6",{"aria-label":"Undo"}),m&&N("side",`${l[u].title} \u21C4`,k))}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#c:void 0,n=this.#e.filter(({name:c})=>c===this.#i),o=n.length?n:this.#e.filter(({id:c})=>c===(e?.sender??e?.receiver));M(S(this.plane,".over"),o.map(({at:c})=>d("circle.ring",{cx:c.x,cy:c.y,r:12})),t&&d("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let i=this.#r&&this.#r===this.board.learning.ending?void 0:o.at(-1),r=this.#e.find(({name:c})=>c===this.#s?.name)??t??i,a=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next"),l=r?`${r.name}: ${r.reading}${a||""}`:this.#r;M(S(this.element,".hint"),l)}get#c(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#h(e){let[t,n]=[le(e,this.plane),sd[Je(e)]];return this.#e.filter(({at:i})=>W(i,t)<=n).toSorted((i,r)=>W(i.at,t)-W(r.at,t))[0]}#u(e,t){let{width:n,height:o}=this.board.fit.sizeOf(this.plane);return e.move?.({x:z(t.x,4,n-4),y:z(t.y,4,o-4)})}#p(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",o=>{let[i,r]=[this.#h(o),le(o,t)];if(!i||o.button!==0||!o.isPrimary)return;let l=o.pointerType!=="mouse"&&this.#e.length>13&&i.id!==e.scene.selected,c={x:i.at.x-r.x,y:i.at.y-r.y};this.#t=i.name,this.#s={name:i.name,down:o,offset:c,fixed:l,dragging:!1},t.setPointerCapture(o.pointerId)}),t.addEventListener("pointermove",o=>{if(!o.isPrimary)return;let[i,{x:r,y:a}]=[this.#s,le(o,t)],l=i?this.#c:this.#h(o);if(!i){t.style.cursor=l?l.move?"grab":"pointer":"";let p=e.scene.selected;return this.#i=l?.name,e.point(l&&p!==null?{receiver:p,sender:l.id}:null),this.light()}i.dragging||=!i.fixed&&hn(i.down,o);let c={x:r+i.offset.x,y:a+i.offset.y},h=i.dragging&&l&&this.#u(l,c);h&&e.drag(h,i)});for(let o of["pointerup","pointercancel"])t.addEventListener(o,()=>{let[i,r]=[this.#s,this.#c];this.#s=null,i?.dragging?e.drop():i&&r&&o==="pointerup"&&e.select(r.id)});t.addEventListener("pointerleave",()=>{this.#i=void 0,e.point(null),this.light()});let n=o=>this.#s?.fixed===!1&&this.#c?.move&&o.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#m(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[o,i]=[this.#c,ge[n.key]];if(!(!o||n.ctrlKey||n.metaKey||n.altKey)){if(i){let r=nd*(n.shiftKey?5:1),a={x:o.at.x+r*i.x,y:o.at.y+r*i.y},l=this.#u(o,a);l&&e.edit(l,"",this.#n??={})}else if(n.key==="Enter"){let r=this.#e.indexOf(o)+(n.shiftKey?-1:1);this.#t=this.#e.at(r%this.#e.length)?.name??null,this.#n=null,this.draw()}else if(n.key===" ")e.select(o.id);else return;n.preventDefault(),e.notes.say(`${this.#c?.name}: ${this.#c?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#n=null,this.draw()})}};var od="m-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0m-5 0h10m14 0h10m-17-17v10m0 14v10";function Gr(s){let{board:e,numbers:t,i:n,sides:o,size:i,steady:r}=s,[{values:a},l]=[t.sides[o[0]],t.ids.length],{target:c,ending:h,side:p}=e.learning,u=c?[...a,c]:a,m=r(new Ct(cn(a,null),u,i),u),f=c&&id(s,m,c),w=c?p:o[0],x=a.map((P,V)=>rs(s,m,"values",V,P)),g=o.flatMap(P=>{let V=t.sides[P].outputs[n];return V?[{side:P,at:m.at(V)}]:[]}),y=f?[...x,f]:x,k=[...y,...g].map(({at:P})=>P),v=ln(s,k),$=ne(t.sides[w].weights,n,l),E=e.scene.view.messages>=3&&g.length>0;function b(P){let V=x.filter((be,ke)=>t.sides[P].mask[n*l+ke]).map(({at:be})=>be),we=V.length>0&&t.revealed[n]>=U.mask;return d("path.hull",{class:re[P],d:we?`${J(...Br(V))}Z`:""})}let O=P=>x.map(({at:V},we)=>{let be={d:J(V,P),"stroke-width":(.6+8*$[we]).toFixed(1)};return $[we]>.004&&d("path.pull",be)});function _(){let P=a[0].map(()=>0);return a.map((V,we)=>{let[be,ke]=[m.at(P),m.at(P=ve(P,V,$[we]))],xt=De(ke,ie(be,ke),Math.min(10,W(be,ke)/2)),ks=d("path.line",{d:J(be,ke)});return $[we]>0&&[ks,d("path.head",{d:xt})]})}let R=jr(s,x),I=e.mode!=="step"&&R.some(([,P])=>/\(\+\d+\)$/.test(P)),C=a[0].length,G=o.some(P=>!ne(t.sides[P].mask,n,l).includes(1)),X=g.length>1&&W(g[0].at,g[1].at)<.5,T=e.display.headings.map(({title:P})=>o.length>1?P:"output"),A=t.typed?e.drawing.channels:[],L=g.length>0&&(E?_():O(g[o.indexOf(w)].at)),j=g.toReversed().map(({side:P,at:V})=>{let we=X&&P?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z";return d("path.output",{class:re[P],d:`M${me(V)}${we}`})});function F(){if(!g.length)return"";if(h)return h;if(G)return"With nobody to read, the output is 0.";if(E)return"The messages, laid end to end from 0, reach the output.";if(C>2)return`${C} channels, projected onto the values\u2019 two principal components.`;let P=x[0].move?`Drag ${f?"the target":"a value"}. `:"";return I?`${P}(+2) means that two more lie at that point.`:`${P}An output stays among the values that it reads.`}return{title:"What is mixed",formula:"a weighted mean of the values",hint:F(),marks:y,content:[an(m,C>2?["first component","second component"]:A),o.toReversed().map(b),d("g.mixing",{class:re[w]},L),It(s,x),d("g",j),d("g.target",f&&[d("path",{d:`M${me(f.at)}${od}`}),v(f.at,"target","target")]),g.map(({side:P,at:V})=>v(V,re[P],T[P])),R.map(([P,V])=>v(x[P].at,P===n?"selected":"",V))]}}function id({board:s,numbers:e,i:t},n,o){let i=s.constants.limits.magnitude,r=a=>({...s.drawing,target:n.moved(o,a).map(l=>z(l,-i,i))});return{name:"Target",reading:_e(o),id:e.ids[t],at:n.at(o),move:s.may("numbers")?r:null}}var cs=8,rd=3,Ao=48,un=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function Yr(s,e,t,n,o){let{ids:i}=e,[r,a,l]=[i.indexOf(t),i.length,s.drawing.reading_order];return r<0||Number.isNaN(e.sides[0].weights[r*a])?[]:n.flatMap((c,h)=>i.flatMap((p,u)=>{let{mask:m,weights:f}=e.sides[c],w=h>0&&!e.sides[0].mask[r*a+u];if(!m[r*a+u]||!s.shapes.has(p)||h>0&&!l&&!w)return[];let x=o&&a<=cs?"apart":h>0&&l?"other":"edge",g=s.curve(p,t,x);return{sender:p,j:u,side:c,weight:f[r*a+u],curve:g,unread:w}}))}function Jr(s,e,t,n,o){let[i,r]=[e.ids.length<=cs,s.drawing.reading_order],a=n.filter(({unread:m})=>i||r||!m),l=[0,1].flatMap(m=>a.filter(f=>f.side===m).toSorted((f,w)=>w.weight-f.weight).slice(0,i?1/0:rd)),c=Math.max(13,s.smallest,(r?.72:.85)*s.font),h=a.map(({sender:m,side:f,weight:w,curve:x,unread:g})=>Xr(x,un(s,e,w),m!==t&&!r,{class:`${re[f]} ${B({dashed:g&&!r})}`,...To(m,t)})),u=a.filter(m=>l.includes(m)).map(({sender:m,side:f,weight:w,curve:x})=>{let g=un(s,e,w)/2+.6*c,y=ad(s,x,g,c,m===t),{x:k,y:v,clear:$}=o.place(y,c*K("0.00")+4,c);if(!$&&(!i||s.smallest))return null;let E={class:re[f],x:k,y:v,"font-size":c.toFixed(1)};return d("text.weight-label",{...E,...To(m,t)},D(w,2))});return[d("g",h),u]}var To=(s,e)=>({"data-sender":s,"data-receiver":e});function mn(s){let e=2*s.radius,n=[...s.shapes.values()].map(({x:o,y:i,stretch:r})=>({x:o,y:i,width:e+2*r,height:e}));return new Ke(s,n)}function ad(s,e,t,n,o){if(s.drawing.reading_order&&!o){let[{x:a,y:l},c]=[e[0],Math.sign(e[0].x-e[3].x)||1],h=.75*n*Math.sign(e[1].y-l);return[1,2.3].flatMap(p=>[c,-c].map(u=>({x:a+u*(t+.7*n),y:l+p*h})))}let i={x:s.width/2,y:s.height/2+.1},r=o?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>r.map(l=>{let c=Ve(e,l),h=ie(Ve(e,l-.02),Ve(e,l+.02)),p=Math.sin(ie(c,o?e[0]:i)-h)>0?1:-1,u=t+.7*n*Math.abs(Math.sin(h));return oe(c,h-a*p*Math.PI/2,u)}))}function Xr([s,e,t,n],o,i,r){let[a,l]=[ie(t,n),5+1.25*o],c=i?oe(n,a,-.8*l):n,h=i?oe(t,a,-.4*l):t,p=(W(s,n)>2*o+20?o:.4+.6*o).toFixed(2),u=d("path.line",{d:Lt([s,e,h,c]),"stroke-width":p}),m=d("path.head",{d:i?De(n,a,l):""});return d("g.weight",r,u,m)}function Zr(s,e,t,n){let[{ids:o},{mask:i,weights:r}]=[e,e.sides[n]],a=o.length;if(a>Ao)return null;let l=a>cs&&s.drawing.edges.length<=4*a,c=[],h=new Map;for(let m=0;m<a*a;m++){let[f,w]=[Math.floor(m/a),m%a],[x,g,y]=[o[f],o[w],w*a+f];if(a<=cs&&x!==t&&i[m]&&r[m]>=0){let k=s.curve(g,x,"apart"),v=un(s,e,r[m]);c.push(Xr(k,v,f!==w,To(g,x)))}else if(a>cs&&f<w&&(i[m]||i[y])){let k=(r[m]+r[y])/(i[m]+i[y]),v=Math.round(4*un(s,e,k)-2)/4,$=Math.max(l?1.5:0,v),E=h.get($)??"";$>0&&h.set($,E+Lt(s.curve(g,x)))}}let p=[...h].map(([m,f])=>d("path.line",{d:f,"stroke-width":m})),u={class:`${re[n]} ${B({sparse:l})}`};return d("g.other-rows",u,c,d("g.weight",p))}var No=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],ld=1100,cd=5,fn=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),o=(n-t)/ld;this.now=z(e,this.now-o,this.now+o),this.onTick(),this.now!==e&&this.#t(e,n)})}};function Qr(s,e,t,n,o){if(!o||!n.length)return null;let{values:i,outputs:r}=e.sides[n[0].side],a=r[e.ids.indexOf(t)];if(!a)return null;let[l,c,h]=[1,2,3].map(k=>z(o-k,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[m,f]=[mn(s),Math.max(13,s.smallest,.8*s.font)],w=n.toSorted((k,v)=>v.weight-k.weight).slice(0,e.ids.length>20?1:cd);function x(k,v,$){let E=K($)*f,[b,O]=[v+E/2+3,v+.65*f],R=[[0,-O],[b,0],[-b,0],[0,O],[0,-O-f],[0,O+f]].map(([G,X])=>({x:k.x+G,y:k.y+X})),{x:I,y:C}=m.place(R,E,f);return d("text.message-label",{x:I,y:C,"font-size":f.toFixed(1)},$)}let g=n.map(k=>{let v=fe(Ve(k.curve,.08+.5*c),p,h),$=u*Math.sqrt(1+(k.weight-1)*l),E=i[k.j],b=[_e(E),`${D(k.weight,2)} \xD7 ${_e(E)}`,_e(E.map(R=>R*k.weight))][Math.min(Math.round(o),3)-1],O=d("circle.message",{cx:v.x,cy:v.y,r:Math.max($,2)}),_=h<.5&&w.includes(k)&&x(v,$,b);return d("g",{opacity:h<1?1:0},O,_)}),y=h===1&&x(p,s.radius+p.stretch,`output ${_e(a)}`);return d("g",{class:re[n[0].side]},g,y)}var ut=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t});function ea(s){let{drawing:e}=s;if(s.lockable&&!s.unlocked)return[ut("Unlock",()=>s.unlock(!0))];let t={disabled:e.nodes.length<2};function n(r,a,l){let c={"aria-label":a,title:a,disabled:!s.canRestore(l)};return ut(r,()=>s.restore(l),c)}let o=[ut("Connect all",()=>s.edit(Ni(e),"Connected all nodes"),t),ut(e.directed?"Make undirected":"Make directed",()=>s.edit(Li(e),"Changed the edges\u2019 direction")),...s.connection?[ut("Tidy",()=>s.ask("tidy"),t)]:[],ut("Clear",()=>s.edit(Pi(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&(s.canRestore("past")||s.canRestore("future"))?[n("\u21B6","Undo","past"),n("\u21B7","Redo","future")]:[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:o}]:[],...s.lockable?[ut("Lock",()=>s.unlock(!1))]:[]]}function ta(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:o,picked:i,scene:r}=e,a=s.sendsMessages?r.view.messages:0;if(a){let g=s.editor&&[N("earlier","Back"),N("later","Next",{class:"primary",disabled:a===No.length}),N("stop","Close")],y=d("p.hint.message-step",{role:"status"},No[a-1]);return[d("div.picked",g),y]}let l=hd(s),h=s.editor&&s.touched&&r.selected!==null&&!i,[p,u]=[e.may("nodes"),e.may("edges")],m=n.some(({side:g})=>g===1)&&s.sides.length>1,f=Y(o,r.selected),w=t&&Q(We(o,...t),20),x={id:`${s.prefix}-hint`,class:l&&"pointed"};return[d("div.picked",s.editor&&s.sendsMessages&&N("later","Send the messages"),d("span.key",m&&!(s.sendsMessages&&h)&&dd(e)),h&&u&&N("link","Link",de(s.link!==null)),h&&p&&N("rename","Rename"),h&&p&&N("delete","Delete",{"aria-label":`Delete node ${f}`}),s.editor&&w&&u&&N("delete",`Delete edge ${w}`)),d("p.hint",x,l||pd(s))]}function dd({display:s,drawing:e}){let[t,n]=s.headings.map(({title:i})=>i),o=e.reading_order?[d("i"),n]:[d("i.dashed"),`${n} only`];return[d("span.gat",d("i"),t)," ",d("span.transformer",o)]}function hd({board:s,sides:e,link:t}){let{numbers:n,panels:o}=s.display;if(!n||!s.pointed||t||o.includes("heatmaps"))return"";let{receiver:i,sender:r}=s.pointed,a=r===null?[s.scene.selected,i]:[i,r],[l,c]=a.map(x=>n.ids.indexOf(x??-1));if(l<0||c<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[m,f]=[l,c].map(x=>$e(Q(n.names[x],14))),w=l===c?"itself":f;return Number.isNaN(p[u])?"":h[u]?`${m} reads ${w}: weight ${D(p[u])}`:`${m} cannot read ${w}`}function pd({board:s,editor:e,input:t,link:n}){if(n){let i=Q(Y(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${i} to \xB7 Esc: cancel`,touch:`Tap another node to link ${i} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${i} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}let o=s.display.isHidden(s.scene.selected??-1);return(e?o&&!s.may("edges"):o||!s.page.source)?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Ao?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}function gn(s,e,t){let{drawing:n}=s;if(!s.may("edges")||ue(n,e)<0||ue(n,t)<0)return;let o=We(n,e,t);Re(n,e,t)?s.edit(Mi(n,e,t),`Deleted edge ${o}`):s.edit(Cs(n,e,t),`Added edge ${o}`)}function wn(s,e,t,n,o){let i=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,r=ue(i,t),a=e==="scores"?ue(i,n):n;if(r<0||a<0)return;let l=ds(i,e,t,n),c=He(o,{limit:s.constants.limits.magnitude});typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${i[e][r][a]}.`):s.edit(Ds(i,e,r,a,c),`${l} is ${c}`)}function ds(s,e,t,n){let o=Y(s,t),i={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return i?`${i} of node ${o}, entry ${n+1}`:`Score for receiver ${o}, sender ${Y(s,n)}`}function hs(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())&&!xi(e)?e:null}function ps(s,e,t,n){s.may("numbers")&&((e==="queries"||e==="keys")&&s.store.complete({...s.scene,drawing:s.drawingWithVectors}),s.ask("paste",[e,t,n].join(`
`)))}function xn(s,e){let{board:t,layout:n}=s,{limits:o,startingVectors:i}=t.constants;if(!s.may("nodes"))return;if(t.drawing.nodes.length>=o.nodes)return t.notes.complain(`A graph can have ${o.nodes} nodes at most.`);let r=$i(t.drawing,n.toPosition(e),i),{id:a,name:l}=r.nodes[r.nodes.length-1];t.edit(r,`Added node ${l}`),t.select(a)}function yn(s){let{board:e,pickedEdge:t}=s,{selected:n,drawing:o}=e.scene;e.pointed=null,t&&s.may("edges")?gn(e,...t):n!==null&&!e.picked&&s.may("nodes")&&e.edit(Si(o,n),`Deleted node ${Y(o,n)}`),s.canvas.focus({preventScroll:!0})}function Ft(s){let{board:e,canvas:t}=s,n=e.scene.selected;if(n===null||!s.may("nodes"))return;s.dismiss();let[o,i]=[Y(e.drawing,n),e.constants.limits.name],r=a=>{let l=a.trim();!l||l===o||([...l].length>i?e.notes.complain(`A name can have ${i} characters at most.`):e.drawing.nodes.some(c=>c.name===l)?e.notes.complain(`Another node is called \u201C${l}\u201D.`):e.edit(Oi(e.drawing,n,l),`Renamed to ${l}`))};Ss(t,s.layout.centre(n),{label:`Name of node ${o}`,text:o,commit:r})}var sa=12;function na(s){let{board:e,canvas:t}=s;function n(r,a,l){let{nodes:c}=e.drawing,{x:h,y:p}=s.layout.centre(r),u=ue(e.drawing,s.link?.target??r),m=c[(u+a.x+a.y+c.length)%c.length];s.link?(s.link.target=m.id,s.light(),e.notes.say(`Link to ${m.name}?`)):l?s.movable&&s.moveNodeTo(r,{x:h+sa*a.x,y:p+sa*a.y}):e.select(m.id)}function o(r){let a=bo(e.drawing,r),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(r,l),e.notes.say(l===null?"No edge picked":`Edge ${We(e.drawing,l,r)}`)}function i(r,a){let{selected:l}=e.scene,c=ge[r];if(r.toLowerCase()==="n")return()=>xn(s,s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,a);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>Ft(s),()=>yn(s)];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>o(l),r:p,f2:p,delete:u,backspace:u}[r.toLowerCase()]}t.addEventListener("keydown",r=>{if(r.ctrlKey||r.metaKey||r.altKey)return;let a=i(r.key,r.shiftKey);a&&(r.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",r=>{r.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}var vn=document.createElement("canvas").getContext("2d");function oa(s,e,t){let{x:n,y:o}=le(e,s),i=[...s.querySelectorAll("text:not(.invitation), circle")],r=[...s.querySelectorAll(".attention path, .lit-pair")].reverse();function a(p,u){let{left:m,right:f,top:w,bottom:x}=p.getBoundingClientRect(),g=Math.max(m-e.clientX,e.clientX-f);return Math.max(g,w-e.clientY,e.clientY-x)<=u}function l(p,u){return vn?(vn.lineCap="round",vn.lineWidth=Number(p.getAttribute("stroke-width")??1)+2*u,vn.isPointInStroke(new Path2D(p.getAttribute("d")??""),n,o)):!1}let c=p=>i.find(u=>a(u,p))??r.find(u=>l(u,p)),h=c(t);return h&&(c(1)??h)}var ia={mouse:8,touch:14};function ra(s){let{board:e,canvas:t}=s,n=null,o=null,i=!1,r=null;function a(m){let{layout:f,handle:w}=s,[x,g]=[le(m,t),ia[Je(m)]],y=w&&!s.link?W(x,w)-Fe:1/0,k=y<=0||y<=g&&f.nodeAt(x,0)===null;return{at:x,node:f.nodeAt(x,g),onHandle:k}}function l(m){let[{layout:f},{at:w,node:x,onHandle:g}]=[s,a(m)],y=ia[Je(m)];if(x!==null)return{spot:{receiver:x,sender:null}};if(g)return{};let k=oa(t,m,y),v=k?.closest("[data-sender], [data-id]"),{id:$,receiver:E,sender:b}=v?.dataset??{};if($)return{spot:{receiver:Number($),sender:null}};if(b)return{spot:{receiver:Number(E),sender:Number(b)}};let O=f.edgeAt(w,y);if(!O)return{isGap:!k&&f.nodeAt(w,2*y)===null};let[_,R]=!f.drawing.directed&&O[0]===e.scene.selected?O.toReversed():O;return{spot:{receiver:R,sender:_}}}function c({down:m,at:f,node:w,mayAdd:x}){let{spot:g,isGap:y}=l(m);i=w!==null&&w===o&&!s.link&&!m.shiftKey,o=w,s.link||w!==null&&m.shiftKey?s.finishLink(w):g?e.select(g.receiver,g.sender):y&&x&&s.movable&&xn(s,f)}function h(m){let[{at:f,node:w,onHandle:x},{spot:g,isGap:y}]=[a(m),l(m)],k=g?"pointer":y&&s.movable&&s.may("nodes")?"copy":"",v=w!==null&&s.movable;t.style.cursor=x||s.link?"crosshair":v?"grab":k,s.link&&(s.link={end:f,target:null},s.light()),e.point(g??null)}t.addEventListener("pointerdown",m=>{if(m.button!==0||!m.isPrimary)return;Object.assign(s,{input:Je(m),touched:!0});let w=!!!(e.root.querySelector("input:focus, [aria-expanded=true]")??document.querySelector("[aria-haspopup][aria-expanded=true]"))&&!pn(r,m);n={...a(m),down:m,dragging:!1,mayAdd:w},(n.node!==null||n.onHandle)&&t.setPointerCapture(m.pointerId)}),t.addEventListener("pointermove",m=>{if(!m.isPrimary)return;let f=le(m,t);n&&!n.dragging&&hn(n.down,m)&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:f})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(f)},s.draw()):(Je(m)==="mouse"||s.link)&&h(m)}),t.addEventListener("pointerup",m=>{let f=n;if(!f||!m.isPrimary)return;n=null;let{at:w,node:x}=a(m);f.dragging?s.dragged?s.moveNodeTo(s.dragged.id,w):s.link&&s.finishLink(x):c(f)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()});let p=m=>{r=m,m.composedPath().includes(s.element)||s.dismiss()};document.addEventListener("pointerdown",p,{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{i&&s.input==="mouse"&&Ft(s)});let u=m=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&m.preventDefault()};t.addEventListener("touchstart",u,{passive:!1})}var us=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new fn(()=>this.light());#t=se();#s=se();#o=se();#n=se();#i=[];constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let i={...Le(n?"Graph editor":"The Transformer\u2019s graph"),"aria-describedby":`${this.prefix}-hint`},r=[d("svg.under"),d("svg.layer",d("g.attention")),d("svg.layer",d("g.nodes")),d("svg.layer.over",ce)],a=d("header",d("p.title"),d("div.buttons"));M(t,a,d("div.stage",d("div.canvas",i,r)),d("footer")),this.canvas=S(t,".canvas"),this.layout=is(e.drawing,{width:0,height:0},e),this.buttons=new Ge(e,S(t,".buttons"),()=>n?ea(e):[]);let l=c=>ee(e,"view.messages",c);te(S(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>Ft(this),delete:()=>yn(this),earlier:()=>l(e.scene.view.messages-1),later:()=>{l(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>l(0)}),ra(this),na(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board,n=this.paired||e.panels.includes("values"),o=this.arrows.some(({side:i})=>i===this.sides[0]);return n&&o&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){let{connection:e,drawing:t}=this.board;return(this.may("nodes")||this.may("edges")&&!e)&&!t.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;if(!t||t.sender===null)return null;let{sender:n,receiver:o}=t;return Re(e,n,o)?[n,o]:null}moveNodeTo(e,t){this.dragged=null,this.board.edit(ao(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(Cs(t.drawing,n,e),`Added edge ${We(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}draw(){let{board:e,element:t}=this,{selected:n,view:o}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:i,reads:r}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[i,r]:["Who may read whom"]);M(S(t,".title"),Dt(e,a[0],a[1])),this.buttons.draw(),this.#r(),this.#a(),this.#l();let l=this.sendsMessages&&o.messages>0,c=e.drawing.nodes.length>1&&this.may("edges"),h=n!==null&&c&&!this.dragged&&!l,p=e.page.colours[this.name];this.#n(h,this.#i,p)&&(this.handle=h?Sr(this.layout,n,p,this.#i):null),this.#e.follow(l?o.messages:0),t.classList.toggle("sending",l);let u=this.name in e.page.colours&&!e.display.current;t.classList.toggle("stale-colours",u),this.light()}light(){let{board:e,layout:t,link:n,handle:o}=this,[{selected:i},{numbers:r}]=[e.scene,e.display],a=n?.target??null,l=a===null?n?.end:t.shapes.get(a),c=a===null?e.lit:{receiver:a,sender:null},h=this.arrows.filter(({side:f})=>f===this.sides[0]);M(S(this.element,"footer"),ta(this));let p=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`,u={x:t.width/2,y:t.height/2},m=i!==null;M(S(this.canvas,".over"),d("g",m&&o&&!n&&Er(t,i,o)),d("g",tn(t,c)),d("g",m&&r&&Qr(t,r,i,h,this.#e.now)),kr(t,c),m&&n&&Mr(t,i,l),!m&&this.may("nodes")&&d("text.invitation",u,p))}#r(){let{board:e,canvas:t,dragged:n,layout:o}=this,{nodes:i,edges:r,directed:a,reading_order:l}=e.drawing,{causal:c}=e.display.scene.settings,h=e.fit.sizeOf(t),p=this.editor?[r,a]:[c],u=[h.width,h.height,e.font,e.smallestType];if(!this.#t(i,...p,l,n?.to,...u))return;for(let f of t.querySelectorAll("svg"))f.style.height=`${h.height}px`;let m=n?ao(e.drawing,n.id,n.to):e.drawing;this.layout=is(this.editor?m:Ai(m,c),h,e),n&&this.layout.keepCurvesOf(o),M(S(t,".under"),Qs(this.layout))}#a(){let{board:e,canvas:t,layout:n,sides:o,paired:i}=this,[{selected:r},{numbers:a}]=[e.scene,e.display];if(!this.#s(n,a,r,String(o),i))return;let l=a&&r!==null;this.arrows=l?Yr(n,a,r,o,i):[];let c=mn(n);this.#i=c.taken;let h=l&&i&&Zr(n,a,r,o[0]),p=l&&Jr(n,a,r,this.arrows,c);M(S(t,".attention"),h,p);let u=a?.ids.some(m=>e.display.isHidden(m));t.classList.toggle("weighted",!!h&&!u)}#l(){let{board:e,canvas:t,layout:n,prefix:o}=this,[{selected:i},{palette:r}]=[e.scene,e],a=e.page.colours[this.name],l=this.arrows.filter(h=>h.unread).map(({sender:h})=>h);if(!this.#o(n,i,String(l),a,r))return;let c={unread:new Set(l),prefix:o,colours:a,palette:r};M(S(t,".nodes"),en(n,i,c)),i===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${o}-${i}`)}};var Lo=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights");function aa(s,{title:e,reads:t,indexSet:n,rule:o,remark:i}){let r=d("mark",pe(n)),a=i&&d("span.remark",i);return[d("p.title",Dt(s,e,t)),d("p.equation",pe("\u03B1_ij = exp s_ij / \u03A3"),r,pe(" exp s_ik")),o&&d("p.rule",d("span.formula",pe(o)),a)]}function la({top:s,gamma:e,signed:t},{negative:n,zero:o,positive:i}){let r=h=>H(h,Math.abs(h)<.1?3:2),a=(h,p)=>d("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${o}, ${i})`,c=e<1?[a(o,l),r(s*.5**(1/e)),a(l,i)]:a(o,i);return d("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${r(s)}`},t&&[r(-s),a(n,o)],"0",c,r(s))}var ca=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:o=>Lo(e,n,o),printed:(o,i)=>nn(e,o,i),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function da({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(o=>o.beside.some(i=>i?.some(r=>r<0)));return t>16?null:{channels:t,top:e,signed:n}}function ha(s,{stage:e,outputTop:t},n){let{top:o,cell:i,outputLeft:r,outputColumn:a,outputDecimals:l,right:c,axisFont:h}=s,p=l===null,u=p&&!(s.slanted&&i>s.font),m=s.slanted?o-s.above+h*(u?1.6:.6):o-3-h/2,f=(r+c)/2-2,w=e==="difference"?"\u0394 output":"output",x=u&&n.beside.some(Boolean)&&`\xB1${H(t,1)}`;function g(y,k){let v=o+(k+.5)*i,$=(y??n.values[k].map(()=>NaN)).map((b,O)=>{let _=r+(O+1)*a-3;return d("text.output",{x:_,y:v},D(b,l??0))}),E=d("text.axis",{x:r-sn/2+1,y:v},"\u2192");return[e==="weights"&&E,$]}return[d("text.axis",{x:f,y:m-(u?h+1:0)},w),x&&d("text.axis",{x:f,y:m},x),d("g.outputs",!p&&n.beside.map(g))]}var ud={scores:"score",masked:"score",weights:"weight",difference:"difference"},ms=class s{#e=null;#t=se();#s=se();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let o=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`,i=d("div.plot",Le(o),_t(d("canvas.outputs"))),r=d("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"});M(t,d("header"),d("div.stage",i,r),d("footer")),this.plot=S(t,".plot"),te(t,{toggle:()=>this.#p(),score:()=>this.#m()}),this.#w()}get#o(){return this.board.display.numbers}get#n(){return this.board.panels.onShow.findLast(e=>e instanceof s)===this}draw(){let{board:e,plot:t,index:n}=this;this.element.classList.toggle("folded",!e.scene.view.arithmetic),M(S(this.element,"header"),aa(e,e.display.headings[n]));let{width:o,height:i}=e.fit.sizeOf(t);this.#t(this.#o,e.palette,e.smallestType,o,i)&&this.#i();let[r,a]=[this.#e,he(this.#o?.ids,e.scene.selected)];this.#s(r,a)&&M(S(t,".names"),r&&Rt(r,a)),this.light()}light(){let[{lit:e,scene:t},n,o]=[this.board,this.#e,this.#o?.ids],i=he(o,t.selected),[r,a]=[he(o,e?.receiver),he(o,e?.sender)],l=n&&Ye(n,i,r,a<0?r:a,a<0);M(S(this.plot,".marks"),l),M(S(this.element,"footer"),this.#r())}#i(){let[{plot:e,board:t},n]=[this,this.#o],[o,i]=e.querySelectorAll("canvas");if(o.hidden=i.hidden=S(e,".hatching").hidden=!n,this.#e=null,!n)return M(S(e,".numbers"));let r=n.sides[this.index],a=t.fit.sizeOf(e),l=t.presenting||Math.min(a.width,1.5*a.height)<200,c={...ca(n,r),...l&&{axes:["",""]}},p=t.page.source?.bias||t.presenting&&n.ids.length>4?null:da(n),u=this.#e=zt(c,p,a,t.smallestType);if(qt(e,u,c,t.palette,p&&ha(u,n,r)),i.hidden=!p||u.outputDecimals!==null,!p||i.hidden)return;let{down:m,top:f,cell:w,outputLeft:x,outputColumn:g}=u,y=r.beside.flatMap((v,$)=>v??r.values[$].map(()=>NaN)),k=Et(t.palette,{top:n.outputTop,gamma:1,signed:!0});Ks(i,p.channels,m,v=>k(y[v])),i.style.cssText=`left: ${x}px; top: ${f}px; width: ${p.channels*g}px; height: ${m*w}px`}#r(){let{palette:e,lit:t,drawing:n,pointed:o}=this.board,i=this.#o;if(!i)return d("span.readout",!n.nodes.length&&"No nodes yet, so nothing to read.");let r=this.#d,l=r&&(!o||o.receiver===r.receiver&&o.sender===r.sender)&&this.index===0,c=l&&this.board.may("edges")&&!this.#u(r),h=c&&Re(n,r.sender,r.receiver);return[d("span.readout",t?this.#l(t):this.#a(i.stage)),c&&N("toggle",h?"Delete edge":"Add edge"),l&&this.#c()&&N("score","Edit score"),this.#n&&la(i.scale,e)]}#a(e){let{headings:t}=this.board.display,[n,o]=[this.index,1-this.index].map(a=>t[a].title),i={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${o} weight.`}[e],r=!this.board.presenting&&(this.#c()||this.board.may("edges"));return this.index===1||e==="difference"||!r?i:`${i} Pick a cell to ${this.#c()?"type over it":"add or delete its edge"}.`}#l({receiver:e,sender:t}){let n=this.#o;if(!n)return"";let{ids:o,names:i,stage:r}=n,[a,l]=[o.indexOf(e),o.indexOf(t??-1)];if(a<0)return"";let c=n.sides[this.index],[h,p]=[a,l].map(f=>$e(Q(i[f]??"",12)));if(l<0)return`${r==="difference"?"\u0394 output":"Output"} of ${h}: ${it(c.beside[a])}`;let u=a*o.length+l,m=Lo(r,c,u)?"masked":`${ud[r]} ${nn(r,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${m}`:`${h} ${c.mask[u]?"reads":"cannot read"} ${a===l?"itself":p}: ${m}`}get#d(){return this.board.picked}#c(){return this.#h()&&this.#o?.stage==="scores"}#h(){return this.board.display.numbers?.source==="typed"&&this.board.may("numbers")}#u({receiver:e,sender:t}){let{page:n,drawing:o,display:i}=this.board,{self_loops:r,causal:a}=i.scene.settings;if(e===t&&r)return"Self-loops are on, so every node reads itself.";let l=ue(o,t)>ue(o,e);return n.source?.follows_edges&&a&&l?"A causal model never reads a later token.":""}#p(){let e=this.#d;!e||!this.board.may("edges")||(this.#u(e)?this.board.notes.complain(this.#u(e)):gn(this.board,e.sender,e.receiver))}#m(e=""){let{board:t}=this,[n,o]=[this.#d,this.#e];if(!n||!o)return;let{receiver:i,sender:r}=n,[a,l]=[i,r].map(p=>ue(t.drawing,p)),c={x:o.left+(l+.5)*o.cell,y:o.top+(a+.5)*o.cell},h=Ss(this.plot,c,{label:ds(t.drawing,"scores",i,r),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:p=>wn(t,"scores",i,r,p),onTab:p=>{let{nodes:u}=t.drawing,m=(a*u.length+l+p+u.length**2)%u.length**2;t.select(u[Math.floor(m/u.length)].id,u[m%u.length].id)}});h.addEventListener("paste",p=>{let u=hs(p);u!==null&&(p.preventDefault(),h.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),ps(t,"scores",i,u))})}#f(e){if(!this.#e)return null;let[t,n]=ht(this.#e,le(e,this.plot)).map(o=>this.#o?.ids[o]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#g(e){let{board:t}=this,n=this.#o?.ids??[],o=(l,c)=>n[z(he(n,l)+c,0,n.length-1)],{selected:i,view:r}=t.scene,a={receiver:o(i,e.y),sender:o(r.sender,e.x)};t.pointed=null,t.select(a.receiver,a.sender),t.notes.say(this.#l(a))}#w(){let{board:e,plot:t}=this,n=S(this.element,".paste-target"),o=()=>{this.#c()?this.#m():this.index===0&&this.#p()};t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#f(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let r=this.#f(i);r&&e.select(r.receiver,r.sender)}),t.addEventListener("dblclick",i=>{this.#f(i)&&this.#c()&&this.#m()}),t.addEventListener("keydown",i=>{let r=ge[i.key];if((i.ctrlKey||i.metaKey)&&i.key.toLowerCase()==="v"&&this.#h()&&n.focus({preventScroll:!0}),!(!this.#e||i.ctrlKey||i.metaKey||i.altKey)){if(r)this.#g(r);else if(i.key==="Enter"||i.key===" ")o();else if(/^[\d.,+−-]$/.test(i.key)&&this.#c())this.#m(i.key);else return;i.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",i=>{i.preventDefault(),t.focus({preventScroll:!0});let[r,a]=[hs(i),i.clipboardData?.getData("text").trim()];r===null&&a&&this.#c()?this.#m(a):a&&ps(e,"scores",e.scene.selected,r??a)})}};var Po=16,pa={added:"",removed:""},bn=class{#e=se();constructor(e,t){this.board=e,this.element=t,t.addEventListener("click",n=>{let[o,{scene:i}]=[Z(n,"button")?.dataset.pattern,e];o&&o!==e.valueAt("controls.pattern")&&e.change({...i,controls:{...i.controls,...pa,pattern:o}})})}draw(){let{display:e,page:t,scene:n}=this.board;if(!this.#e(n.controls))return;let o={...e.scene.controls,...pa},i=Object.entries(t.patterns??{}).map(([r,{title:a,used_by:l,tree:c}])=>{let h=uo(c,o,Po).flatMap((f,w)=>f.map((x,g)=>x?`M${g} ${w}h1v1h-1z`:"")),p={...ce,viewBox:`0 0 ${Po} ${Po}`},u=de(r===this.board.valueAt("controls.pattern")),m={type:"button","data-pattern":r,title:l,...u};return d("button",m,d("svg",p,d("path",{d:h.join("")})),a)});M(this.element,i)}};var md={top:1.2,gamma:1,signed:!1},fd=1e3,kn=class{#e=null;constructor(e,t){this.board=e,this.element=t;let n=d("p.title",d("h2","The mask"),d("span.reads","row i reads column j")),o=Le("The mask. Arrow keys move between cells, and Enter changes one."),i=d("div.stage",d("div.plot",o,_t()));M(t,d("header",n),i,d("footer"));let r=this.plot=S(t,".plot");te(t,{flip:()=>this.#o(),unlock:()=>e.unlock(!0)}),r.onclick=a=>{let[l,c]=this.#e?ht(this.#e,le(a,r)):[-1,-1];l>=0&&this.#s(l,c)},r.onkeydown=a=>{let[l,[c,h]]=[ge[a.key],this.#t],p=u=>z(u,0,e.drawing.nodes.length-1);if(l)this.#s(p(c+l.y),h<0?c:p(h+l.x));else if(a.key==="Enter"||a.key===" ")this.#o();else return;a.preventDefault()}}get#t(){let{row:e,ids:t}=this.board.display.masked;return[e,t.indexOf(this.board.scene.view.sender??-1)]}#s(e,t){let{ids:n}=this.board.display.masked;this.board.select(n[e],n[t]??null),this.board.notes.say(this.#n())}#o(){let[{board:e},[t,n]]=[this,this.#t];if(n<0||!e.may("edges"))return;let{pattern:o,mask:i}=e.display.masked,r=or(o.tree,e.display.scene.controls,t,n,!i[t][n]);if(Object.values(r).some(({length:a})=>a>fd))return e.notes.complain("This page holds no more edits. Open the mask in Explore.");e.change({...e.scene,controls:{...e.scene.controls,...r}}),e.notes.say(this.#n())}#n(){let[{mask:e,names:t},[n,o]]=[this.board.display.masked,this.#t];if(o<0)return this.board.may("edges")?"Pick a cell to change it.":"";let[i,r]=[n,o].map(a=>$e(Q(t[a],12)));return`${i} ${e[n][o]?"reads":"cannot read"} ${n===o?"itself":r}`}draw(){let[{board:e,plot:t},[n,o]]=[this,this.#t],{mask:i,names:r,growth:a}=e.display.masked;if(!r.length)return;let l=e.fit.sizeOf(t),c=i.flat().map(Number),h={rows:r,columns:r,axes:["",""],cells:c,scale:md,isHatched:x=>!c[x],printed:String,printedIfHatched:""};this.#e={...zt(h,null,l,e.smallestType),decimals:null},qt(t,this.#e,h,e.palette),M(S(t,".names"),Rt(this.#e,n));let p=this.#e,u=a?.again.map(x=>Ye(p,-1,x,-1,!0)),m=a?.dropped.map(x=>Ye(p,-1,-1,x,!0));M(S(t,".marks"),u,m,Ye(p,n,n,o,!1));let f=u?.length?"Yellow rows are done again.":"Yellow keys can be dropped.",w=o>=0&&e.may("edges");M(S(this.element,"footer"),d("span.readout",o<0&&(u?.length||m?.length)?f:this.#n()),w&&N("flip",i[n][o]?"Mask it":"Allow it"),o>=0&&!w&&e.lockable&&N("unlock","Edit"))}};var gd=4,ua=(s,e)=>`${s} ${e}${s===1?"":"s"}`;function Xe(s,e,t="token"){let n=s.every((l,c)=>l===String(c)),o=l=>n?s[l]:`\u201C${$e(s[l])}\u201D`,i=e.filter(l=>!e.includes(l+1)),r=e.filter(l=>!e.includes(l-1)).flatMap((l,c)=>i[c]-l>1?`${o(l)} to ${o(i[c])}`:[...new Set([l,i[c]])].map(o));if(r.length>gd)return ua(e.length,t);let a=new Intl.ListFormat("en-GB").format(r);return n||t!=="token"?`${t}${e.length>1?"s":""} ${a}`:a}function ma({names:s,row:e,hops:t,layers:n,causal:o,growth:i}){if(e<0)return"";let r=Xe(s,[e]);if(i?.again.length)return`The new token changes the past: ${Xe(s,i.again,"row")} must be done again, and in later layers every row that reads a changed one. A KV cache would be out of date.`;if(i){let f=i.dropped.length?`No token to come reads ${Xe(s,i.dropped,"key")}, which can be dropped.`:"Tokens to come still read every key, so none can be dropped.";return`Adding ${r} changes no earlier row, which is why a KV cache works. ${f}`}let a=Ee(o?e:s.length).filter(f=>f!==e),l=a.filter(f=>t[f]<=n),c=a.filter(f=>t[f]>n&&t[f]<1/0),h=a.filter(f=>t[f]===1/0),p=`every ${o?"earlier":"other"} token`,u=l.length===a.length?p:Xe(s,l),m=Math.max(...c.map(f=>t[f]));return[`After ${ua(n,"layer")}, ${r} has heard from ${l.length?u:"no other token"}.`,c.length&&`Hearing from ${Xe(s,c)} too takes ${m} layers.`,h.length&&`No number of layers lets it hear from ${Xe(s,h)}.`].filter(Boolean).join(" ")}var Mn=class{constructor(e,t){this.board=e,this.element=t;let n=Le("What reaches a token. Arrow keys select another."),o=d("div.stage",d("div.tokens",n,d("svg",ce)));M(t,d("header",d("p.title")),o);let i=this.tokens=S(t,".tokens");i.onclick=r=>{let a=Z(r,"[data-id]")?.dataset.id;a&&e.select(Number(a))},i.onkeydown=r=>{let[a,{ids:l,row:c}]=[ge[r.key],e.display.masked];a&&(r.preventDefault(),e.select(l[c+a.x+a.y*(this.#e||1)]??l[c]))}}get#e(){let{pattern:e,columns:t}=this.board.display.scene.controls;return e==="grid"?Number(t):0}draw(){let{board:e,tokens:t}=this,[{masked:n},o]=[e.display,e.fit.sizeOf(t)];if(n.row<0)return;let{names:i,row:r,reached:a,causal:l}=n,c=i.map(m=>Q(m,12)),h=l?`the ${r+1} up to it`:`${i.length}, with itself`;M(S(this.element,".title"),d("h2","What reaches ",d("span.chosen",Xe(c,[r]))),d("span.reads",`${a} of ${h}`));let p=Math.max(o.width<450?11:13,e.smallestType),u=this.#e?xd(n,o,p,this.#e):null;t.style.fontSize=`${p}px`,M(S(t,"svg"),u??wd(n,o,p))}};function wd({ids:s,names:e,mask:t,row:n,hops:o,layers:i},{width:r,height:a},l){let c=qe(e,8),[h,p]=[3.8*l,l*Math.max(...c.map(K))],u=(r-h)/s.length,m=p>u&&c.some(b=>b.length>2),f=Math.ceil((m?.9*l:p+2)/u),w=a-(m?p:l)-6,x=z(Math.min(.36*u,.3*w/i),1.5,.75*l),g=Math.max(0,w-2*x-l/2)/i,y=(b,O)=>({x:h+(b+.5)*u,y:w-x-2-O*g}),k=(b,O)=>o[b]<=i-O,v=Ee(i).map(b=>{let O=Ee(s.length).filter(T=>k(T,b+1)),[_,R]=[b,b+1].map(T=>s.map((A,L)=>me(y(L,T)))),I=(T,A)=>`M${_[A]}L${R[T]}`,C=O.flatMap(T=>t[T].flatMap((A,L)=>A?I(T,L):[])),G=O.filter(T=>!t[T][T]).map(T=>I(T,T)),X=b<i-1&&`stroke-opacity: ${z(25/C.length,.1,.45)}`;return[d("path.read",{d:C.join(""),class:!X&&"last",style:X}),d("path.residual",{d:G.join("")})]}),$=s.map((b,O)=>{let{x:_}=y(O,0),R=O===n||O%f===0&&Math.abs(O-n)>=f,I=`translate(${_} ${w+3+(m?0:l/2)}) rotate(${m?-90:0})`,C=Ee(i+1).map(T=>{let A=B({heard:k(O,T),chosen:O===n&&T===i});return d("circle",{class:A,cx:_,cy:y(O,T).y,r:x})}),G={class:B({end:m,chosen:O===n}),transform:I},X=d("rect.target",{x:_-u/2,width:Math.max(0,u),height:a});return d("g",{"data-id":b},X,C,R&&d("text",G,c[O]))}),E=Ee(i+1).filter(b=>g>=l||b%i===0).map(b=>d("text.axis.start",{y:y(0,b).y},b?`layer ${b}`:"input"));return[v,E,$]}function xd({ids:s,names:e,row:t,hops:n,layers:o},{width:i,height:r},a,l){let c=Math.min(r/Math.ceil(s.length/l),i/l),h=Math.min(i/l,Math.max(c,5*a)),p=qe(e,Math.max(4,Math.floor(h/(.62*a))));return s.map((u,m)=>{let f=i/2+(m%l-(l-1)/2)*h,w=(Math.floor(m/l)+.5)*c,[x,g]=[h,c].map(E=>Math.max(0,E-4)),y={x:f-x/2,y:w-g/2,width:x,height:g,rx:5},k=n[m]<=o,v=k&&m!==t&&c>2.6*a&&h>3.4*a,$=`fill-opacity: ${.08+.4/Math.max(1,n[m])}`;return d("g",{"data-id":u},d("rect.patch",{...y,class:B({heard:k,chosen:m===t}),style:$}),d("text",{x:f,y:v?w-.6*a:w,"font-weight":600},p[m]),v&&d("text",{x:f,y:w+.6*a},`layer ${n[m]}`))})}var zo=()=>d("p.sentence",{"aria-live":"polite"});function $n(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),M(s,e)}var Sn=class{constructor(e,t){this.board=e,this.element=t,M(t,zo())}draw(){let{display:e,page:t}=this.board,n=S(this.element,".sentence");t.patterns?$n(n,e.staging?.silent?null:ma(e.masked)):$n(n,e.current?t.conclusion:null)}};var yd=16,fa=16,vd=10,Ze=(s,...e)=>d(`span.${s}`,{role:"cell"},e),mt=(s,e,...t)=>d(`span.${s}`,{role:"cell","data-heading":e},t),Oe=(s,...e)=>d(`span.${s}`,{role:"columnheader"},e);function fs({sides:s},e,t,n){let o=s.map(i=>d(`div.side.side-${i}`,n(i)));return d("div.line",{role:"row",...e},d("div.given",t),o)}function ga(s){let{numbers:e,i:t}=s,n=e.ids.length,o=s.everySender||n<=fa?n:vd,r=Sd(s).slice(0,o).map(c=>Ed(s,c)),a=Ze("name",N("all",`Show the other ${n-o} senders`)),l={role:"rowgroup"};return d("div.table",{role:"table","aria-label":`Node ${e.names[t]}, step by step`},d("div.head",l,bd(s),(s.steps||!e.typed)&&kd(s)),d("div.body",l,r,o<n&&d("div.rest",{role:"row"},a)),d("div.foot",l,s.steps&&Md(s),$d(s)))}function bd(s){let{board:e,numbers:t,receiver:n,i:o,fields:i}=s,r=t.names[o],a=i&&t.source==="vectors"&&_o(e,"queries",n),l=[Oe("title",/^\d+$/.test(r)&&"Node ",d("b",Q(r,14))," reads"),a&&Oe("query",d("span.caption","query"),a),!i&&t.typed&&Oe("score","score")],{headings:c}=e.display;return fs(s,{class:"titles"},l,h=>Oe("title",c[h].title))}function kd(s){let{numbers:e,workings:t,steps:n,fields:o}=s,i=[Oe("name","sender"),o&&e.source==="vectors"&&Oe("values","key"),o&&[Oe("score","score"),Oe("values","value")]];return fs(s,{class:"columns"},i,r=>[!e.typed&&Oe("score","score"),n&&[Oe("masked","after mask"),Oe("exp",wa(t[r]))],Oe("weight","weight",n&&d("span.wordy"," = exp \xF7 sum"))])}var wa=({shift:s})=>s?"exp(s \u2212 max)":"exp";function Md(s){let{numbers:e,workings:t}=s;return fs(s,{class:"sums"},Ze("name","sum"),n=>[!e.typed&&Ze("score"),Ze("masked"),Ze("exp",t[n].sum===0?"0":D(t[n].sum)),Ze("weight",d("b",H(t[n].total)))])}function $d(s){let e=t=>it(s.workings[t].output,n=>D(n,s.decimals));return fs(s,{class:"result"},Ze("name","output"),t=>Ze("terms",s.steps?Od(s,t):d("b",e(t))))}function Sd({numbers:s,i:e}){let t=s.ids.map((o,i)=>i),n=s.sides[0].mask.subarray(e*t.length);return t.length<=fa?t:t.sort((o,i)=>n[i]-n[o])}function Ed(s,e){let{board:t,numbers:n,receiver:o,i,workings:r,steps:a,fields:l,decimals:c}=s,[h,p,u]=[n.ids[e],n.names[e],i*n.ids.length+e],{view:m}=t.display.scene,f=n.typed&&(a||n.source==="typed")?H:D,w=E=>f(r[E].scores[e],c),x=t.display.results.explains&&n.revealed[i]>=U.scores,g=de(m.score_open&&m.sender===h);function y(E){let[{mask:b,weights:O},{exps:_}]=[n.sides[E],r[E]],[R,I]=[!b[u],w(E)],C=R?".blocked":"",G=N("explain",I,{title:"Show how this score arises",...g}),X=R?"\u2212\u221E":n.revealed[i]>=U.mask?I:"?",T=R&&_?"0":D(_&&_[e]),A=R&&!(O[u]>0)?a?"0":"masked":D(O[u],c),L=d("i",{style:`--share: ${(100*O[u]||0).toFixed(1)}%`});return[!n.typed&&mt("score","score",x?G:I),a&&mt(`masked${C}`,"after mask",X),a&&mt(`exp${C}`,wa(r[E]),T),mt(`weight${C}`,"weight",d("b",A),L)]}let k=l&&n.source==="typed",v=k?xa(t,"scores",o,h,r[0].scores[e]):w(0),$=[d("span.name",{role:"rowheader","data-heading":"sender",title:p},Q(p,14)),l&&!k&&mt("values.keys","key",_o(t,"keys",h)),n.typed&&mt("score","score",v),l&&mt("values","value",_o(t,"values",h))];return fs(s,{"data-sender":h},$,y)}var xa=(s,e,t,n,o)=>d("input",{value:mi(o),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":ds(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function _o(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][ue(n,t)].map((o,i)=>xa(s,e,t,i,o))}function Od({numbers:s,i:e,workings:t},n){let{mask:o,weights:i,values:r}=s.sides[n];if(!t[n].output)return s.revealed[e]<U.scores?"?":Td(s,r);let a=e*s.ids.length,l=r.map((u,m)=>m).filter(u=>o[a+u]),c=Math.max(1,Math.floor(yd/r[0].length)),h=l.length<=c?l:l.toSorted((u,m)=>i[a+m]-i[a+u]).slice(0,Math.ceil(c/2.7)),p=h.map(u=>`${D(i[a+u])}\xB7${it(r[u],H)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,m)=>[d("span",m?`+ ${u}`:u)," "]):"no terms ",d("b",`= ${it(t[n].output)}`)]}var Td=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${it(t,H)}`).join(" + ")} = ?`;function ya({board:s,numbers:e,i:t,workings:n,steps:o}){let i=n.flatMap(({shift:f},w)=>f?[`${H(f)} in the ${s.display.headings[w].title}`]:[]),{results:r,confirmed:a,scene:l,example:c}=s.display,h=r.localGap?r.localGap.toExponential(0).replace("-","\u2212"):"0",p=`Plain exp would be unreadable, so the row\u2019s top score (${i.join(", ")}) comes off first. That changes no weight. `,u=l.view.arithmetic&&s.page.panels===null&&!l.quiz.on,m=!e.typed&&r.explains&&e.revealed[t]>=U.scores;return[o&&i.length>0&&d("span.shift",p),u&&r.localGap!==null&&d("span.gap","Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",d("b",a?h:"\u2026"),". "),d("span",o&&"Printed numbers are rounded, so their sums can be off in the last digit. ",m&&"Pick a score to see how it arises. ",!s.player&&c?.credit)]}function va({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:o}){let[i,r]=[t,n].map(l=>Y(s,l)),a=d("h3",`How receiver ${i} scores sender ${r}`);return[d("header",a,N("close","Close")),o.map((l,c)=>d("dl",d("dt.title",o.length>1?e[c].title:"Both sides"),d("dd.formula",pe(e[c].rule)),l.map(([h,p])=>[d("dt",pe(h)),d("dd",p)])))]}var En=class{#e=null;#t=!1;#s=se();constructor(e,t){this.board=e,this.element=t;let n=d("footer",d("p.footnotes"),d("div.fold"));M(t,zo(),d("div.scroller"),d("div.origin"),n),this.scroller=S(t,".scroller"),this.#r()}draw(){let{board:e,element:t}=this,{numbers:n,origin:o,confirmed:i,results:r,sides:a,panels:l}=e.display,{selected:c,view:h}=e.scene,p=he(n?.ids,c),f=e.mode==="explore"&&!e.fit.narrow&&e.page.panels===null&&l.includes("heatmaps")||e.quizzing,w=h.arithmetic||f,x={sides:a,steps:w,everySender:this.#t,fields:w&&!!n?.typed,decimals:w||h.picture==="matrix"?4:2},g=n&&c!==null&&p>=0?{board:e,numbers:n,receiver:c,i:p,workings:sr(n,p),...x}:null,y=h.score_open&&h.sender,k=[e.may("numbers"),e.page.titles[0],r.explains];this.#s(n,c,y,JSON.stringify(x),...k)&&this.#o(g),t.classList.toggle("folded",!w),t.classList.toggle("brief",e.fit.brief);let v=N("fold",`${w?"Hide":"Show"} the arithmetic`);M(S(t,".fold"),g&&!f&&v),this.#n(),M(S(t,".footnotes"),g&&ya(g));let $=S(t,".origin"),E=!$.firstChild;$.classList.toggle("outdated",h.score_open&&!o),(o||!h.score_open||i&&!r.origin)&&M($,o&&va(e,o)),E&&$.firstChild&&$.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board,t=e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`),n=this.scroller.querySelector(".lit");t!==n&&(n?.classList.remove("lit"),t?.classList.add("lit"))}#o(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:o,names:i}=e.numbers,{values:r,scoring:a}=o[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;this.element.classList.toggle("typed",!!e.numbers.typed),t.setProperty("--sides",String(e.sides.length)),t.setProperty("--channels",String(Math.min(r[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...i.map(c=>c.length)))))}M(this.scroller,e&&ga(e))}}#n(){let{display:e,scene:t,connection:n}=this.board,o=S(this.element,".sentence"),i=t.selected===null?"Add a node, or open an example, to see its attention step by step.":n&&e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);o.hidden=!i&&!n||e.sides.length<2||e.panels.includes("conclusion"),$n(o,o.hidden?null:i)}#i(e){let t=Z(e,"[data-sender]")?.dataset.sender;return!t||this.#e===null?null:{receiver:this.#e,sender:Number(t)}}#r(){let{board:e,element:t}=this,n=r=>Z(r,"input"),o=r=>r.dataset.matrix;function i(r){let a=n(r);if(!a||a.value===a.defaultValue)return;let{id:l,column:c}=a.dataset;wn(e,o(a),Number(l),Number(c),a.value),a.value=a.defaultValue}t.addEventListener("pointermove",r=>{r.pointerType==="mouse"&&e.point(this.#i(r))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",r=>{let[a,l]=[this.#i(r),Z(r,"[data-action]")?.dataset.action],{view:c}=e.scene,h=c.score_open&&c.sender===a?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?ee(e,"view.arithmetic",!c.arithmetic):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!h:c.score_open)}),t.addEventListener("mousedown",r=>{let a=n(r);!a||a.matches(":focus")||(r.preventDefault(),a.focus())}),t.addEventListener("focusin",r=>n(r)?.select()),t.addEventListener("focusout",i),t.addEventListener("keydown",r=>{let a=n(r);a&&r.key==="Escape"&&(a.value=a.defaultValue),r.key==="Enter"&&i(r)}),t.addEventListener("paste",r=>{let[a,l]=[n(r),hs(r)];!a||l===null||(r.preventDefault(),ps(e,o(a),Number(a.dataset.id),l))})}};var ba="Arial, sans-serif",Ad="button, textarea, .buttons, .learning, .handle, .graph .hint, .readout, .fold, .ring, .active",Nd=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],Ld=["d","x","y","width","height","rx","cx","cy","r"],Pd=2500,zd=/[\p{Cc}\p{Cs}\ufffe\uffff]/gu;function ka(s,e){let t=s.map(c=>c.getBoundingClientRect()),n=Math.min(...t.map(c=>c.left))-6,o=Math.min(...t.map(c=>c.top))-6,i=Math.ceil(Math.max(...t.map(c=>c.right))+6-n),r=Math.ceil(Math.max(...t.map(c=>c.bottom))+6-o),a=s.map((c,h)=>Ma(c,t[h])),l=document.createElement("div");return M(l,d("svg",{width:i,height:r,viewBox:`0 0 ${i} ${r}`,"font-family":ba},d("rect",{width:i,height:r,fill:je(e)}),d("g",{transform:`translate(${-n} ${-o})`},a))),new XMLSerializer().serializeToString(l.children[0]).replace(zd,"\uFFFD")}function Ma(s,e){let[t,n]=[getComputedStyle(s),s.getBoundingClientRect()],o=s instanceof HTMLElement&&(n.top>=e.bottom-2||n.bottom<=e.top);if(s.matches(Ad)&&!s.matches(".score button")||t.display==="none"||t.visibility==="hidden"||o)return;let r=_d(s,t,n,t.overflowY==="auto"?n:e);return Number(t.opacity)<1?d("g",{opacity:t.opacity},r):r}function _d(s,e,t,n){if(s.matches("path, rect, circle, text"))return qd(s,e);if(s instanceof HTMLCanvasElement)return Dd(s,t);if(s.matches(".hatching"))return Fd(t,je(e.color));if(s instanceof HTMLInputElement)return Rd(s,e,t);let o=s instanceof HTMLElement&&Id(e,t),i=[...s.childNodes].map(l=>l instanceof Text?Cd(l,e,t):Ma(l,n));if(!s.matches(".plane"))return[o,i];let r=`clip-${Math.round(t.left)}-${Math.round(t.top)}`,a=d("clipPath",{id:r},d("rect",On(t)));return[o,a,d("g",{"clip-path":`url(#${r})`},i)]}function qd(s,e){let{a:t,b:n,c:o,d:i,e:r,f:a}=s.getScreenCTM()??new DOMMatrix,l=Nd.map(y=>[y,e.getPropertyValue(y).replaceAll("px","")]),c={...Object.fromEntries(Ld.map(y=>[y,s.getAttribute(y)])),...Object.fromEntries(l),transform:`matrix(${[t,n,o,i,r,a].map(y=>Number(y.toFixed(3)))})`,fill:je(e.fill),"fill-opacity":e.fillOpacity,stroke:je(e.stroke),"stroke-opacity":(Number(e.strokeOpacity)*Sa(e.stroke)[3]/255).toFixed(2)};if(s.localName!=="text")return d(s.localName,c);let h=s.textContent??"",[p,u]=["x","y"].map(y=>Number(s.getAttribute(y))),m=s.getComputedTextLength(),f=p-m*({middle:.5,end:1}[e.textAnchor]??0),w=Ea(h,e,{x:f,y:u},m),x={...c,...w,transform:`${c.transform} ${w.transform}`};return[c.stroke!=="none"&&d("text",{...x,fill:"none"},h),d("text",{...x,stroke:"none"},h)]}function Rd(s,e,t){let n=s.dataset.matrix?H(Number(s.defaultValue)):s.value,o=Math.min(Oa(e.fontFamily,n,e),t.width-8);return $a(n,new DOMRect(t.right-5-o,t.top,o,t.height),e)}function Id(s,e){let t=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],n=t.map(([,h],p)=>d("stop",{offset:`${t[0][2]??100*p}%`,"stop-color":je(h)})),o=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,i=n.length===2&&d("linearGradient",{id:o},n),r=i?`url(#${o})`:je(s.backgroundColor),[a,l]=[s.borderTopWidth,s.borderRightWidth].map(parseFloat),c=l?je(s.borderRightColor):"none";return[i,a>0&&!l&&d("path",{d:`M${e.left} ${e.top}H${e.right}`,stroke:je(s.borderTopColor),"stroke-width":a,"stroke-dasharray":s.borderTopStyle!=="solid"&&"3 2"}),(r!=="none"||c!=="none")&&d("rect",{...On(e),rx:parseFloat(s.borderRadius),fill:r,stroke:c})]}function Cd(s,e,t){let n=document.createRange(),o=[];for(let{0:i,index:r}of s.data.matchAll(/\S+/g)){n.setStart(s,r),n.setEnd(s,r+i.length);let[{top:a,right:l},c]=[n.getBoundingClientRect(),o.at(-1)];if(e.textOverflow==="ellipsis"&&c&&l>t.right+1)break;c&&Math.abs(c.top-a)<3?c.end=r+i.length:o.push({start:r,end:r+i.length,top:a})}return o.map(({start:i,end:r})=>(n.setStart(s,i),n.setEnd(s,r),$a(s.data.slice(i,r),n.getBoundingClientRect(),e)))}function $a(s,e,t){let n=Ea(s,t,{x:e.left,y:e.top+e.height/2},e.width);return d("text",{...n,fill:je(t.color)},s)}function Dd(s,e){let{width:t,height:n}=s;if(t*n>Pd||s.matches(".raster")){let a=Math.min(8,Math.ceil(2048/Math.max(t,n))),l=document.createElement("canvas");return Object.assign(l,{width:a*t,height:a*n}),Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),d("image",{...On(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let o=s.getContext("2d")?.getImageData(0,0,t,n).data??[],[i,r]=[e.width/t,e.height/n];return Array.from({length:t*n},(a,l)=>{let[c,h]=[e.left+l%t*i,e.top+Math.floor(l/t)*r],p=On(new DOMRect(c,h,i+.2,r+.2)),u=`rgb(${o.slice(4*l,4*l+3)})`;return o[4*l+3]>0&&d("rect",{...p,fill:u})})}function Fd({left:s,top:e,width:t,height:n},o){let i="";for(let r=4;r<t+n;r+=8){let[a,l]=[Math.min(r,t),Math.min(r,n)];i+=`M${s+a} ${e+r-a}L${s+r-l} ${e+l}`}return d("path",{d:i,stroke:o,"stroke-opacity":.16,"stroke-width":1.3})}var Qe=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Sa(s){return!Qe||s==="none"?[0,0,0,0]:(Qe.clearRect(0,0,1,1),Qe.fillStyle=s,Qe.fillRect(0,0,1,1),[...Qe.getImageData(0,0,1,1).data])}function je(s){let[e,t,n,o]=Sa(s);return o?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}function Ea(s,e,{x:t,y:n},o){let[i,r]=[parseFloat(e.fontSize),Oa(ba,s,e)],a=o&&r?o/r:1;return{x:0,y:(n+.35*i).toFixed(1),transform:`matrix(${a.toFixed(3)},0,0,1,${t.toFixed(1)},0)`,"font-size":i,"font-weight":e.fontWeight,"font-style":e.fontStyle,...s.length>2&&r>0&&{textLength:r.toFixed(1),lengthAdjust:"spacingAndGlyphs"}}}function Oa(s,e,{fontStyle:t,fontWeight:n,fontSize:o}){return Qe?(Qe.font=`${t} ${n} 100px ${s}`,Qe.measureText(e).width*parseFloat(o)/100):0}var On=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([o,i])=>[o,i.toFixed(1)]));function Te(s,e,t,n){return[s,e,(o,i)=>new t(o,i,n)]}var jd={graph:Te("graph editor","Graph",us,!0),complete:Te("graph complete","The Transformer\u2019s graph",us,!1),keys:Te("geometry matching","Who matches",ls,Kr),values:Te("geometry mixed","What is mixed",ls,Gr),heatmap0:Te("heatmap side-0","GAT",ms,0),heatmap1:Te("heatmap side-1","Transformer",ms,1),gallery:Te("gallery wide","Patterns",bn,null),mask:Te("mask","The mask",kn,null),reach:Te("reach","What reaches a token",Mn,null),worked:Te("worked wide","The selected node, step by step",En,null),conclusion:Te("conclusion wide","Conclusion",Sn,null)},Tn=class{onShow=[];#e=new Map;enlarged=null;constructor(e){this.board=e}arrange(){let{display:e,root:t,mode:n}=this.board,o=e.panels.flatMap(u=>u==="heatmaps"?e.sides.map(m=>`heatmap${m}`):u);o.includes(this.enlarged??"")||(this.enlarged=null);let i=n==="present"&&!e.staging?.panels?["flow","code",o.includes("conclusion")&&"worked"]:[],r=this.board.quizzing?"worked":"conclusion",a=o.filter(u=>o.length===1||!i.includes(u)).filter(u=>!this.enlarged||u===this.enlarged||u===r);this.onShow=a.map(u=>this.#s(u));for(let u of this.#e.values())this.onShow.includes(u)||u.element.remove();let[l,c]=[S(t,".top"),S(t,".panels")],h=new Map(a.map((u,m)=>[u,this.onShow[m].element])),p=h.size>1&&h.get("gallery");return p&&h.delete("gallery")&&p.parentNode!==l&&l.prepend(p),[...h.values()].forEach((u,m)=>{c.children[m]!==u&&c.insertBefore(u,c.children[m]??null)}),h}dismiss(){let e=this.enlarged!==null;return e&&this.#t(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",ka([...e.querySelectorAll("div.givens, .panels > .panel")],getComputedStyle(e).outlineColor)}#t(e){this.enlarged=e,this.board.draw()}#s(e){let t=this.#e.get(e);if(t)return t;let n=Te(e==="code"?"figure wide":"figure","",rn,e),[o,i,r]=jd[e]??n,a=document.createElement("div");M(a,d("section.panel",{class:o,"aria-label":i,"data-name":e}));let l=r(this.board,S(a,"section"));if(this.board.fit.watch(l.element.querySelectorAll(".stage, .parts")),ye(e)&&e!=="gallery"){let c=l.element.appendChild(document.createElement("button"));Object.assign(c,{type:"button",className:"enlarge",textContent:"\u2922"}),c.ariaLabel="Enlarge or shrink",c.onclick=()=>this.#t(this.enlarged?null:e)}return this.#e.set(e,l),l}};var Ta=200,An=class{#e=null;#t=0;constructor(e){this.board=e;for(let t of["pointerdown","keydown"])document.addEventListener(t,()=>this.#r(),{capture:!0,signal:e.signal});e.signal.addEventListener("abort",()=>clearTimeout(this.#t))}get side(){let{display:e,scene:t}=this.board;return e.sides.length>1?t.view.plane_side:e.sides[0]}get subject(){let{display:e,scene:t,drawing:n}=this.board,[{numbers:o},i]=[e,he(e.numbers?.ids,t.selected)];if(o?.source!=="vectors"||t.quiz.on)return null;let{scoring:r,values:a,mask:l,outputs:c}=o.sides[this.side],h=c[i];if(r.rule!=="dot"||h?.length!==2)return null;let p=[...ne(l,i,a.length)].map(Boolean),{keys:u,scaled:m,queries:f}=r,w={keys:u,values:a,reads:p,scaled:m,target:n.target};return{i,output:h,query:f[i],task:w}}get target(){let e=this.subject?.task.target;return e?.length===2?e:null}get run(){return this.#s(this.#e)<0?null:this.#e}get step(){return this.#s(this.#e)}get ending(){let{run:e,step:t}=this;return e&&t===e.queries.length-1?e.ending:""}#s(e){let{subject:t}=this;return!e||!t||!q(e.task,t.task)?-1:e.queries.findIndex(n=>q(n,t.query))}get#o(){let{results:e,frames:t}=this.board.display;if(this.run&&!this.ending)return this.run;let o=[e,...t.map(r=>r.results)].flatMap(({runs:r})=>r).filter(({task:r})=>q(r,this.subject?.task));return o.find(r=>this.#s(r)===0)??(this.#n?void 0:o[0])}get#n(){return!!this.board.connection&&!this.board.display.answeredInAdvance}learn(){let e=this.#o;this.#r(),e?(this.#e=e,this.#i(Math.max(0,this.step))):this.#n&&(this.#t=setTimeout(()=>this.learn(),Ta))}#i(e){this.#t=setTimeout(()=>this.run?this.#i(e+1):this.#r(),Ta),this.scrub(e),this.ending&&(this.#r(),this.board.notes.say(this.ending))}#r(){let e=this.#t&&this.board.dragging;clearTimeout(this.#t),this.#t=0,e&&this.board.drop()}scrub(e){let[{board:t,subject:n},o]=[this,this.#e];o&&n&&t.drag(Fs(t.drawingWithVectors,"queries",n.i,o.queries[e]),o)}toggleTarget(){if(!this.subject)return;let[{board:e},{output:t,task:n}]=[this,this.subject],i=n.values.map(c=>ve(c,t,-1)).reduce((c,h)=>Math.hypot(...h)>Math.hypot(...c)?h:c),r=ve(t,i,.8).map(c=>Number(c.toFixed(1))+0),[a,l]=this.target?[[],"Removed the target"]:[r,"Set a target"];e.edit({...e.drawing,target:a},l)}controls(){let{board:e,run:t,step:n,side:o}=this;if(!this.target||!e.may("numbers"))return null;let[i,{sides:r,headings:a}]=[this.#o,e.display],c=!i||this.#s(i)===0||i===t&&!this.ending?"Learn":"Learn from the start",h=t?t.queries.length-1:0,p={type:"range",min:0,max:h,value:n,"aria-label":"Learning step"},u={class:re[o],title:"Let the other side learn"};return[d("span",(i||this.#n)&&N("learn",c,{class:"primary"})),d("span",r.length>1&&N("side",`${a[o].title} \u21C4`,u)),d("label.scrub",h>0&&[d("input",p),`step ${n}`])]}};var Aa=["GAT","Transformer"],et=s=>({right:!1,text:s});function Na({quiz:s,settings:e,drawing:t},n){let o=s.given==="inputs"&&e.mode!=="typed",i=o||e.mode!=="random"||t.nodes.length<=8;return[o?"scores":[],"weights",i?"output":[]].flat().flatMap(a=>n.map(l=>`${Aa[l]} ${a}`))}function La({ids:s,names:e,sides:t},n,o,i){let[r,a]=o.split(" "),[l,c]=[t[Aa.indexOf(r)],s.indexOf(n)],[h,p,u]=[l.scores,l.weights,l.mask].map(b=>[...ne(b,c,s.length)]),m=b=>l.values[0].map((O,_)=>b.reduce((R,I,C)=>R+I*l.values[C][_],0)),f=a==="output"?vi(p).map(m):[a==="scores"?h:p],[w]=f,x={scores:": every score, before the mask",weights:", one for each sender, with 0 where it is masked"}[a],g=`Type ${w.length} numbers with spaces between them${x??""}.`,y=bi(i,w.length,g);if(typeof y=="string")return et(y);let k=[...w.keys()].filter(b=>!f.some(O=>Xt(y[b],O[b])));if(!k.length)return{right:!0,text:`${o}: (${w.map(b=>D(b)).join(", ")}).`};let[v]=k.filter(b=>!Is(y[b],w[b]));if(v===void 0)return et(Rs);if(a==="scores")return et(`The score of sender ${e[v]} is off. Follow the rule above the heatmap.`);if(a==="output")return et(`Entry ${v+1} is off. Multiply each sender's value by its weight, and add.`);let $=k.find(b=>!u[b]);if($!==void 0)return et(`Look at sender ${e[$]} again: may node ${e[c]} read it?`);let E=y.reduce((b,O)=>b+O);return Math.abs(E-1)>.02?et(`Your weights add to ${H(E)}. Divide each exp by the sum of the exps.`):et(`The weight of sender ${e[v]} is off. Take exp of each score before dividing.`)}function Pa({drawing:s,settings:e,quiz:t},n){let[o,i]=[s.nodes.map(x=>x.id),s.nodes.length],[r,a]=[s.edges,t.sought].map(x=>Us(o,{...s,edges:x},e.self_loops)),l=r.findIndex((x,g)=>x!==a[g]);if(l<0)return{right:!0,text:"Your graph gives this heatmap."};let[c,h]=[Math.floor(l/i),l%i],[p,u]=[s.nodes[c].name,c===h?"itself":s.nodes[h].name],m=r[l]?`In your graph ${p} reads ${u}, but that cell is masked.`:`${p} gives ${u} a weight of ${D(n[l],2)}, but cannot read ${c===h?"itself":"it"} in your graph.`,f=h*i+c,w=s.directed&&r[f]!==a[f]&&r[f]!==r[l];return et(w?`${m} An arrow runs from the sender to the receiver.`:m)}var Nn=class{#e=null;constructor(e,t){this.board=e,this.element=t,te(t,{stages:()=>ee(e,"quiz.by_row",!1),rows:()=>ee(e,"quiz.by_row",!0),back:()=>e.change(Mt(e.scene)),next:()=>e.change(kt(e.scene)),hide:()=>e.change(nt(e.scene)),row:()=>e.change(so(e.scene)),scores:()=>ee(e,"quiz.given","scores"),inputs:()=>ee(e,"quiz.given","inputs"),graph:()=>this.#t(()=>{let[n]=e.page.figures.sought?.parts??[];return n?Pa(e.scene,Ue(n.cells)):null}),homework:()=>e.ask("dialog","homework")}),t.addEventListener("submit",n=>{n.preventDefault();let[o,i]=["select","input"].map(r=>S(t,r).value);this.#t(()=>{let[{allNumbers:r,waiting:a},{selected:l}]=[e.display,e.scene];return a||!r||l===null?null:La(r,l,o,i)})})}#t(e){this.#e={about:this.board.scene,judge:e},this.draw()}get showsGivens(){let{quizzing:e,scene:t}=this.board;return e&&t.quiz.given==="inputs"&&t.settings.mode==="random"}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return M(this.element);let o=d("p.verdict",{role:"status"},this.#s(n));if(Me(t))return M(this.element,N("graph","Check my graph",{class:"primary"}),t.revealed_stages?N("hide","Hide the answer"):N("next","Reveal"),o);let{mode:i,gat_rule:r}=e.scene.settings,a=i==="vectors"?"q and k":r==="gat"?"h, W and a":"h and W",l=t.given==="inputs",c=Q(Y(e.drawing,n),12),p=Na(e.scene,e.display.sides).map(u=>d("option",u));M(this.element,!t.variant&&[ns("Reveal by",!0,[N("stages","Stage",de(!t.by_row)),N("rows","Row",de(t.by_row))]),i!=="typed"&&ns("Start from",!0,[N("scores","the scores",de(!l)),N("inputs",a,de(l))])],N("back","Back"),N("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),N("hide","Hide all"),d("form",d("select",{"aria-label":"What you worked out"},p),d("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${c}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),d("button","Check")),e.connection&&!e.player&&!t.variant&&N("homework","Homework\u2026"),o,this.showsGivens&&Hd(e.display))}#s(e){let[t,{scene:n,display:o}]=[this.#e,this.board];if(t?.about.selected!==e||!Ls(t.about,n)||(t.verdict??=t.judge(),!t.verdict))return null;let{right:i,text:r}=t.verdict,a=!Me(n.quiz)&&o.isHidden(e),l=i&&a&&N("row","Reveal this row");return[d("b",i?"Right.":"Not yet."),` ${r} `,l]}};function Hd({results:s,confirmed:e}){let t=(o,i)=>d("tr",i.map(r=>d(o,r))),n=s.givens.map(({name:o,labels:i,rows:r})=>{let a=i.map(u=>Q(u,10)),l=a.length>0&&d("thead",t("th",a)),c=r.map(u=>t("td",u)),h=d("table",{"aria-label":o},l,d("tbody",c)),p=d("span.formula",pe(`${o} =`));return d("div",p,o==="slope"?r[0][0]:h)});return d("div.givens",{class:!e&&"outdated"},n)}function za({quiz:s,drawing:e}){let t=s.variant?`Variant ${s.variant}`:"Quiz",n=e.nodes.filter(({id:a})=>s.asked.includes(a)),i=n.length>0&&n.length<e.nodes.length?` in the row${n.length>1?"s":""} of ${n.map(({name:a})=>Q(a,12)).join(", ")}`:"",r=Me(s)?"Draw the graph that gives this heatmap.":`Work out each \u201C?\u201D${i}.`;return[t,`${r} This is practice, not an exam: anyone can reveal the answers.`]}var Wd={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz or a lecture: go on, go back"],["Esc","cancel, or stop presenting"]]};function _a(){let s=Object.entries(Wd).map(([e,t])=>{let n=t.map(([o,i])=>[d("dt",o),d("dd",i)]);return[d("h3",e),d("dl",n)]});return d("div.shortcuts",{role:"dialog","aria-label":"Keys"},s)}var Bd={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",geometry:"A node scores each sender, and its output is a mix of their values."},Ln=class{#e=!1;constructor(e,t){this.board=e,this.element=t,te(t,{present:()=>e.setMode(e.presenting?"explore":"present")});let n=o=>o.composedPath().includes(t)||this.showKeys(!1);document.addEventListener("pointerdown",n,{signal:e.signal})}showKeys(e){return e===this.#e?!1:(this.#e=e,this.draw(),!0)}draw(){let{page:e,presenting:t,player:n}=this.board;if(n||!(e.source||e.note))return M(this.element);M(this.element,d("p.note",{role:"status"},Ud(this.board)),N("present",t?"Stop presenting":"Present"),this.#e&&_a())}},Ne=(s,e)=>[d("b",/[.?]$/.test(s)?s:`${s}.`),` ${e}`];function Ud(s){let{example:e,scene:t}=s.display,{parameters:n,nodes:o}=t.drawing;if(s.page.note&&s.page.patterns)return[Ne(...s.page.note),` ${s.display.masked.pattern.used_by}`];if(s.page.note&&!t.quiz.on)return Ne(...s.page.note);if(t.quiz.on)return Ne(...za(t));if(e)return Ne(e.title,e.note);if(Kd(s.display.numbers))return Ne("The GAT is now the Transformer","Both have the same graph, so every row agrees.");let i=Object.keys(n).map(l=>l.split(".")[1]),r=o.some(l=>l.features?.length)?["h"]:[],a=new Set([...r,...i]);return t.settings.mode==="random"&&a.size?[Ne("Typed weights","You typed "),pe([...a].join(", ")),". Whatever you did not type is drawn from the seed."]:Ne("Your graph",Bd[t.view.picture])}function Kd(s){if(!s?.shared||s.ids.length<2)return!1;let[e,t]=s.sides;return e.mask.every((n,o)=>n===t.mask[o])}var Vd=3e4,Gd=3,Ra=(s,e)=>new xe(s,{name:e===null?"gatviz.scene.2":`gatviz.scratch.2.${e}`,area:"tab",empty:null,read:t=>JSON.parse(t),older:t=>e===null?Jd(JSON.parse(t("gatviz.scene.1")??"")):null}),jt=(s,e,t)=>new xe(s,{name:`gatviz.last.2${e===null?"":`.${e}`}${t}`,area:"lasting",empty:[],read:n=>[JSON.parse(n)].flat()}),Yd=(s,{nodes:e})=>!s.example&&s.nodes.length>0&&e.length>1&&String(s.nodes.map(({name:t})=>t))!==String(e.map(({name:t})=>t))&&!s.nodes.some(t=>e.some(n=>q(t,n))),qa=new WeakMap;function Ia(s,e,t,n=!0){let{scene:o,past:i,link:r}=t,a=qa.get(t);if(a===o)return!0;let l=Vd,c=i.findLastIndex(({drawing:p})=>(l-=700+p.nodes.length**2)<0);if(!Ra(s,e).replace({scene:o,link:r,past:i.slice(c+1)}))return!1;let h=a&&!q([a.drawing,a.settings],[o.drawing,o.settings]);return n&&h&&(Yd(a.drawing,o.drawing)&&!jt(s,e,".replaced").replace([a])||!jt(s,e,"").replace([o]))?!1:(qa.set(t,o),!0)}function Ro(s,e,t){let n=Ra(s,e).value,[o]=qo([n?.scene],t);return n&&o?new St(o,qo([n.past].flat(),t),s.reloaded?n.link:null):null}function Ca(s,e,t,n){let o=jt(s,e,".replaced"),i=n?[...jt(s,e,"").value,...o.value]:[];return n&&o.value.length&&o.replace([]),qo([...i,...jt(s,e,".offers").value],t).filter((r,a,l)=>!l.slice(0,a).some(({drawing:c})=>q(c,r.drawing))).slice(0,Gd)}var Da=(s,e,t)=>jt(s,e,".offers").replace(t),qo=(s,e)=>s.flatMap(t=>{try{return Xd(t,e)}catch{return[]}});function Jd({present:s,past:e,link:t}){let n=s.settings,[o,...i]=[s,...e.toReversed()].map(r=>{n={...n,...r.settings};let{head:a,stage:l,quiz:c,revealed_stages:h,revealed_rows:p,...u}=n;return{...r,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:c,revealed_stages:h,revealed_rows:p}}))}});return{scene:o,past:i.toReversed(),link:t??null}}function Xd(s,e){let{nodes:t,edges:n,scores:o,values:i}=s.drawing,r=new Set(t.map(f=>f.id)),a=(f,w)=>f.length===t.length&&f.every(x=>x.length===w&&x.every(Number.isFinite)),l=t.every(({name:f,x:w,y:x})=>typeof f=="string"&&Number.isFinite(w+x))&&n.every(([f,w])=>r.has(f)&&r.has(w))&&a(o,t.length)&&a(i,i[0]?.length),h=["drawing","settings","view","quiz"].map(f=>[f,{...e[f],...s[f]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),m=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!m||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var Pn=class{#e=[];constructor(e,t){this.board=e,this.element=t,te(t,{accept:()=>this.#s(!0),decline:()=>this.#s(!1)})}load(){let{host:e,name:t,constants:n,sync:o}=this.board;e.storage&&this.#t(Ca(e.storage,t,n.blank,!o.restored))}draw(){let e=this.#e.at(0)?.drawing.nodes.length;M(this.element,e!==void 0&&[`Your earlier drawing, of ${e} node${e===1?"":"s"}, is still here.`,N("accept","Bring it back",{class:"primary"}),N("decline","No thanks")])}#t(e){let{drawing:t,host:n,name:o}=this.board;this.#e=e.filter(({drawing:i})=>i.nodes.length&&!q(i,t)),n.storage&&Da(n.storage,o,this.#e)}#s(e){let{board:t}=this,[n,...o]=this.#e,i=e&&n||t.scene;this.#t(o),t.fit.due=!0,t.change(i)}};var Zd=1e4,Qd=2e3,zn=class{#e=0;constructor(e,t,n){this.board=e,this.bar=new Ln(e,t),this.messages=n,M(n,d("p.offer",{role:"status"}),d("p.warning",{role:"alert"}),d("p.problem",{role:"alert"}),d("p.done",{"aria-live":"polite"}),d("p.spoken",{"aria-live":"polite"})),this.offers=new Pn(e,S(n,".offer")),S(n,".problem").addEventListener("click",()=>this.complain(""))}complain(e){M(S(this.messages,".problem"),e),clearTimeout(this.#e),e&&(this.#e=setTimeout(()=>this.complain(""),Zd))}confirm(e){let t=S(this.messages,".done");M(t,e),setTimeout(()=>M(t),Qd)}say(e){M(S(this.messages,".spoken"),e)}dismiss(){return this.bar.showKeys(!1)}draw(){this.bar.draw(),M(S(this.messages,".warning"),this.#t()),this.offers.draw()}#t(){let{connection:e,saved:t,player:n,display:o}=this.board,i="This browser\u2019s storage is full or blocked, so a reload would lose your work.",r=t?"Your work is kept in this tab, and will be sent.":i,a=h=>h==="conclusion"&&!o.page.patterns||h in o.page.figures,l=!o.current&&o.panels.some(a),c=!n||o.waiting||l||this.board.sync.undoable;return c&&e&&!e.server.online?Ne("No connection",r):c&&e?.stalled?Ne("The server is not answering",r):!t&&Ne("Not saved",n?i:`${i} Share can save it as a file.`)}};var _n=(s,e,t)=>q(s,e)?t:e,eh=(s,e,t)=>_n(s,t,e);function ft(s,e,t,n=_n){let i=Object.keys({...e,...t}).map(r=>[r,n(s[r],e[r],t[r])]);return Object.fromEntries(i.filter(([,r])=>r!==void 0))}var Fa=s=>s.nodes.map(({id:e,name:t})=>[e,t]),ja=(s,e)=>!q(Fa(s),Fa(e))||e.example!==""&&e.example!==s.example;function Io(s,e,t){let n=ja(s.drawing,t.drawing)?eh:_n;return{...ft(s,e,t,n),drawing:Co(s.drawing,e.drawing,t.drawing)??t.drawing,settings:ft(s.settings,e.settings,t.settings,n),view:ft(s.view,e.view,t.view,n),quiz:ft(s.quiz,e.quiz,t.quiz,n),controls:ft(s.controls,e.controls,t.controls,n)}}function Co(s,e,t){if(q(s,t))return e;if(q(s,e))return t;if(ja(s,t))return null;let n=e.nodes.map(({id:h})=>s.nodes.findIndex(p=>p.id===h));function o(h){let[p,u,m]=[s[h],e[h],t[h]];if(q(p,m))return u;if(q(p,u)&&q(n,[...s.nodes.keys()]))return m;if(!p.length||!m.length||h!=="scores"&&u.length&&u[0].length!==p[0].length)return null;let f=h==="scores"?n:[...m[0].keys()];return n.map((w,x)=>f.map((g,y)=>w<0||g<0?u[x][y]??0:_n(p[w][g],u[x][y],m[w][g])))}let[i,r,a,l]=[o("scores"),o("values"),o("queries"),o("keys")],c=th(s,e,t);return!i||!r||!a||!l||!c?null:{...ft(s,e,t),scores:i,values:r,queries:a,keys:l,edges:c,nodes:e.nodes.map((h,p)=>n[p]<0?h:ft(s.nodes[n[p]],h,t.nodes[n[p]]))}}function th(s,e,t){if(q(s.edges,t.edges)&&s.directed===t.directed)return e.edges;if(e.directed!==s.directed||t.directed!==s.directed)return null;let n=l=>String(s.directed?l:l.toSorted()),[o,i,r]=[s,e,t].map(({edges:l})=>new Set(l.map(n))),a=new Set(e.nodes.map(({id:l})=>l));return[...t.edges.filter(l=>i.has(n(l))||!o.has(n(l))),...e.edges.filter(l=>!o.has(n(l))&&!r.has(n(l)))].filter(l=>l.every(c=>a.has(c)))}var qn=class{base=null;inFlight=null;needed=!0;#e=0;#t=0;#s=[];#o=!1;#n="";#i=0;#r=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request,n=(e?.opening??this.#t)!==this.#e;return this.#o||this.#s.length>t||this.needed&&(n||!q(e?.scene??this.base,this.store.scene))}get settled(){return!this.inFlight&&!this.behind}get outdated(){return this.#t!==this.#e}open(e){this.store.reset(e),[this.#s,this.restored]=[[],!0],this.#e++}ask(e){this.#s.push({request:e,...this.#a,undone:!1})}get#a(){return{scene:this.store.scene,step:this.store.past.at(-1)}}get undoable(){return this.#s.findLast(({request:e,step:t,undone:n})=>!n&&e.name!=="dialog"&&t===this.store.past.at(-1))}restore(e){let t=e==="past"&&this.undoable;t?t.request===this.inFlight?.message.request?t.undone=!0:this.#s=this.#s.filter(n=>n!==t):this.store.restore(e)}probe(){this.#o||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;this.#s=this.#s.filter(({undone:i})=>!i);let{scene:t,request:n=null}=this.#s[0]??this.#a,o={session:this.#n,epoch:this.#i,revision:this.#r+1,changes:Ns(this.base,t),request:n,...e};return this.#o=!1,this.inFlight={message:o,scene:t,opening:this.#e},o}receive(e){let[t,n,o]=[this.inFlight,e.session!==this.#n,e.epoch>this.#i],i=e.link!==null&&e.link===this.store.link;if([this.#n,this.#i]=[e.session,e.epoch],this.#r=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#c(e,i),reply:null};let r=t!==null&&e.acknowledged>=t.message.revision;if((r||o)&&(this.inFlight=null),r&&([this.base,this.#t]=[t.scene,t.opening]),this.outdated)return o&&(this.base=e.scene),{replaced:!1,reply:null};let a=r&&t.message.request?this.#s.shift():void 0;return o&&a&&e.scene&&e.history!=="cleared"?{replaced:this.#l(a,e.scene,e),reply:e.reply}:(o&&this.#h(e),{replaced:o,reply:r&&!a?.undone?e.reply:null})}#l(e,t,{history:n}){let{store:o}=this,i=a=>Io(e.scene,a,t);if(this.base=t,e.undone)return e.step===o.past.at(-1)&&(o.future=[i(o.scene)]),!1;if(!Co(e.scene.drawing,o.scene.drawing,t.drawing))return this.#s.unshift(e),this.#d(),!1;let r=this.#s.map(({step:a})=>o.past.length-1-o.past.findLastIndex(l=>l===a));return o.changeAfter(e.step,i,n==="new step"),this.#s.forEach((a,l)=>{a.scene=i(a.scene),a.step=o.past.at(-1-r[l])}),!0}#d(){for(let e of this.#s)Object.assign(e,this.#a)}#c(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#h(e),!n}#h({scene:e,history:t}){if(!e)return;let{store:n,base:o}=this,i=()=>o?Io(o,n.scene,e):e;t==="new step"?n.change(i()):t==="same step"?n.complete(i()):n.reset(e),this.base=e,this.#d()}};var Rn=`/* What the board and a lecture's outline have in common. */
:host > div {
  --line: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --track: color-mix(in srgb, var(--ink) 6%, var(--paper));
  --tint: color-mix(in srgb, var(--accent) 10%, var(--paper));
}
* {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
p,
h2,
h3,
dl,
dd {
  margin: 0;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}

button,
select,
input,
textarea {
  font: inherit;
  color: inherit;
  background: var(--paper);
  border: 1px solid var(--border);
  border-radius: 6px;
}
button {
  cursor: pointer;
}
button:hover:enabled {
  border-color: var(--accent);
}
button:disabled {
  opacity: 0.4;
  cursor: default;
}
button.primary {
  color: var(--paper);
  background: var(--accent);
  border-color: var(--accent);
}
`;var Ha=`/* What the panels have in common. */
.board {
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

h2,
h3 {
  font-size: 1.1em;
}
sub {
  font-size: 0.72em;
  line-height: 0;
}

/* Things in a column, in a row or in a row that may wrap, and lines that are cut short. */
:is(.page, .top, .menu-list, .messages, .panel, .part, .replay, .graph footer) {
  display: flex;
  flex-direction: column;
}
:is(.panel > header, .buttons, .picked, .stepper, .legend) {
  display: flex;
  align-items: center;
  gap: 4px;
}
:is(
  .check,
  .number,
  .slider,
  .givens > div,
  .heatmap footer,
  .mask footer,
  .line > div,
  .origin header
) {
  display: flex;
  align-items: center;
}
:is(.toolbar, .quiz, .quiz form, .choice, .givens, .player, .titles .query) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}
:is(.reads, .hint, .remark, .readout, .titles .title, .given .name) {
  overflow: hidden;
  white-space: nowrap;
  text-overflow: ellipsis;
}

.panel {
  container-type: inline-size;
  position: relative;
  min-width: 0;
  padding: 6px 10px;
  border: 1px solid var(--line);
  border-radius: 9px;
}
.panel:has(> header [aria-expanded="true"]) {
  z-index: 2;
}
.panel > header {
  flex: none;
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
  flex: none;
  contain: size layout style;
}
.reads,
.hint {
  font-size: 0.87em;
  color: var(--muted);
}
.ring {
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
/* A stage is laid out at two heights. An SVG that followed it would have all its text laid out
   twice whenever a readout changes. */
:is(.plot, .plane) > svg {
  width: 1px;
  height: 1px;
  overflow: visible;
}
.layer {
  will-change: transform;
}
.over {
  pointer-events: none;
}

/* In every picture. */
svg {
  fill: none;
}
svg text {
  fill: var(--ink);
  text-anchor: middle;
  dominant-baseline: central;
}
svg :is(.start, .slanted) {
  text-anchor: start;
}
svg :is(.end, .receiver, .output) {
  text-anchor: end;
}
svg :is(.axis, .amount, .number, .masked, .invitation, .shared-title, .off text) {
  fill: var(--muted);
}
/* A halo keeps text readable over lines. */
svg :is(.label, .message-label, .weight-label, .below, .name.lit) {
  paint-order: stroke;
  stroke: var(--paper);
  stroke-width: 4;
  stroke-linejoin: round;
}
/* These take the colour of the side that they belong to. */
svg :is(.label, .message-label, .weight-label) {
  fill: currentColor;
  font-weight: 600;
}
svg :is(.head, .heads, .wedge, .message, .length, .run, .grip, .hull, path.output) {
  fill: currentColor;
}
svg :is(.line, .lines, .series, .edge, .dot, .grip, .bars, .hull, .pull) {
  stroke: currentColor;
}

button {
  padding: 2px 7px;
  font-size: 0.9em;
  white-space: nowrap;
}
button[aria-pressed="true"] {
  color: var(--accent);
  background: var(--tint);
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
`;var Wa=`/* What is inside a deck's three parts: the words, the task and the steps. Sizes follow the type. */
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
  [data-mode="present"][data-panels=""] .task {
    padding: 4vh 10%;
    font-size: calc(1.5 * var(--type));

    form,
    .options {
      flex-direction: column;
      align-items: start;
    }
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
`;var Ht=`/* Markdown and maths. Sizes follow the text around them. */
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
`;var Ba=`/* The board's parts, one under another. grid.js places the panels. */
.page {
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
`;var Ua=`/* A step and a projection fill a measured height, so that all of them is in view at once. */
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
  & .panel:not(.wide, [data-name="code"]) {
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
  &[data-deck="false"]:not([data-page="real_model"])
    .toolbar
    > :not(.slider, .choice, .check, .next) {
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
  & .top:has(.gallery) {
    flex-wrap: wrap;
  }
  & .gallery {
    width: 100%;
  }
  & .gallery + .toolbar {
    flex: 1;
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
[data-mode="paper"] :is(.graph footer .hint, .readout) {
  display: none;
}
`;var Ka=`.parts {
  display: flex;
  flex: 1;
  gap: 6px 16px;
  min-height: 0;
}
.parts.stacked {
  flex-direction: column;
}
.part {
  flex: 1 1 0;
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
.tally {
  max-width: 26em;
  font-size: min(1em, 7cqw);
  text-align: right;
  border-spacing: 0 0.3em;
}
.tally :is(th, td) + * {
  min-width: 3.4em;
  padding-left: 0.6em;
  white-space: nowrap;
}
.tally :is(th, td):last-child {
  min-width: 5.4em;
}
.tally th:first-child {
  width: 100%;
  font-weight: 400;
  text-align: left;
}
.panel.figure > footer {
  height: 1.3em;
}
.figure .strong {
  font-weight: 700;
}
.figure .muted {
  color: var(--muted);
}
.figure .plain {
  color: var(--ink);
}
.bar-row .row {
  fill: transparent;
}
.bar-row[role="button"] {
  cursor: pointer;
}
.bar-row:is(.lit, [role="button"]:hover, :focus-visible) .row {
  fill: var(--lit);
}
.bar-row .track {
  fill: var(--track);
}
.bar-row .tick {
  stroke: var(--transformer);
  stroke-width: 2.5;
}
.series {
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
.panel.conclusion,
.panel[data-name="flow"] {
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
/* A model's graph is nearly complete, and its edges would bury the selected token's arcs. */
[data-panels~="predictions"] .edges.edges {
  color: color-mix(in srgb, var(--ink) 20%, var(--paper));
  stroke-width: 1;
}
`;var Va=`/* The flow diagrams. */
.flow .shared {
  fill: color-mix(in srgb, var(--ink) 8%, var(--paper));
}
.flow .lane {
  fill: var(--side);
  font-weight: 700;
}
.flow .join {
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
.flow .step[aria-checked="true"] rect {
  fill: var(--side);
}
.flow .step[aria-checked="true"] text {
  fill: var(--paper);
  font-weight: 600;
}

/* The Layers page. Its pictures wrap and its panels grow, so that nothing is cut off. */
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
`;var Ga=`/* The Structure page: the replay of training, and the room that its other views need. */
.nodes-and-lines {
  position: relative;
  flex: 1;
  min-height: 0;
}
.replay .edge {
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
`;var Ya=`.plane {
  overflow: hidden;
}
.plane path {
  stroke-linejoin: round;
}
.plane .axes {
  stroke: var(--border);
}
.plane .axis {
  font-size: 0.85em;
}
.plane .selected,
.plane .query {
  color: var(--selected);
}
.plane .label {
  stroke-opacity: 0.85;
}
.plane .number {
  display: inline;
  font-weight: 400;
}
.dot {
  fill: var(--paper);
  stroke-width: 2;
}
.dot.selected {
  fill: currentColor;
}
.plane .line {
  stroke-width: 2.5;
}
.plane .query-line {
  stroke: var(--selected);
  stroke-opacity: 0.3;
}
.plane .grip {
  fill-opacity: 0.14;
}
.plane .shadows {
  stroke: var(--muted);
  stroke-dasharray: 3 3;
  stroke-opacity: 0.7;
}
.plane .bars {
  stroke-opacity: 0.7;
}
.plane .bars.plain {
  color: var(--muted);
  stroke-opacity: 0.45;
}
.plane .hull {
  fill-opacity: 0.14;
  stroke-width: 1.3;
}
.plane .hull.transformer {
  fill-opacity: 0.08;
  stroke-dasharray: 5 4;
}
.plane .pull {
  stroke-opacity: 0.5;
}
.plane .active {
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
.plane .target path {
  stroke: var(--ink);
  stroke-width: 1.8;
}
.learning,
.learning .scrub {
  display: flex;
  align-items: center;
  gap: 4px;
  white-space: nowrap;
}
.learning .scrub,
.learning input {
  flex: 1;
  width: 0;
  min-height: 30px;
  accent-color: var(--accent);
}
.learning > :empty:not(.scrub),
[data-mode="paper"] .learning {
  display: none;
}
[data-room="narrow"][data-mode="explore"] .stage:has(+ .learning > *) {
  min-height: 14em;
}
`;var Ja=`.graph footer {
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
.message,
.plane .output {
  stroke: var(--paper);
  stroke-width: 1.5;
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
  stroke: var(--selected);
  stroke-width: 2;
  stroke-dasharray: 5 4;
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
.node:is(.transformer-only, .blank):not(.selected) .body {
  stroke: var(--muted);
  stroke-dasharray: 3.5 2.5;
}
.node.selected .body {
  fill: var(--selected);
  stroke: var(--selected);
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
.node.coloured.selected .body {
  stroke-width: 4;
}
.late .stale-colours .nodes {
  opacity: 0.45;
}
`;var Xa=`.heatmap header p {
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
.remark {
  font-size: 0.94em;
  color: var(--muted);
}

:is(.heatmap, .mask) footer {
  gap: 6px;
  height: 2em;
  font-size: 0.87em;
  color: var(--muted);
  white-space: nowrap;
}
:is(.heatmap, .mask) footer button {
  font-size: 1em;
  color: var(--ink);
}
.readout {
  flex: 1;
  white-space: normal;
  line-height: 1.05;
  max-height: 2.2em;
}
.legend i {
  width: 36px;
  height: 10px;
}

.plot {
  cursor: pointer;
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
  font-size: var(--axis-font);
}
.plot .on-dark {
  fill: #fff;
}
.plot .on-light {
  fill: #000;
}
.plot .masked {
  paint-order: stroke;
  stroke: var(--paper);
  stroke-width: 5;
}
.plot .name {
  font-weight: 600;
}
.plot .name.lit {
  stroke: var(--lit);
  stroke-width: 0.9em;
}
.plot .name.selected {
  fill: var(--selected);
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
`;var Za=`.panel.gallery {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(3.6em, 1fr));
  gap: 4px;
  padding: 0;
  border: 0;
}
.gallery button {
  min-width: 0;
  padding: 4px 0 1px;
  font-size: clamp(11px, 1cqw, 1.2em);
  line-height: 1.15;
  white-space: normal;
  align-content: start;
}
.gallery svg {
  display: block;
  width: clamp(28px, 3.4cqw, 64px);
  margin: 0 auto 2px;
  fill: var(--accent);
  background: var(--track);
  shape-rendering: crispEdges;
}
[data-page="masks"][data-mode="explore"] .bar {
  order: -1;
}
[data-page="masks"]:not([data-mode="present"]) .slider {
  & input {
    width: 80px;
  }
  & .amount {
    width: 1.3em;
  }
}
.mask .plot .lit-line {
  fill-opacity: 0.3;
  stroke: none;
}
.reach {
  & [data-id] {
    cursor: pointer;
  }
  & :is(circle, .patch) {
    fill: var(--paper);
    stroke: var(--border);
  }
  & .heard {
    fill: var(--accent);
    stroke: var(--accent);
  }
  & .chosen {
    color: var(--selected);
    fill: var(--selected);
  }
  & :is(circle, .patch).chosen {
    stroke: var(--selected);
    stroke-width: 2;
  }
  & .target {
    fill: transparent;
  }
  & .read {
    stroke: var(--accent);
  }
  & .last {
    stroke-width: 1.8;
  }
  & .residual {
    stroke: var(--muted);
    stroke-dasharray: 3 3;
  }
}
[data-deck="true"] [data-name="costs"] .parts {
  flex-flow: wrap;
  align-content: start;
  align-items: start;
  overflow: auto;
  & .tally {
    flex: 1 1 15em;
  }
}
:is([data-name="costs"], [data-name="code"]).panel > footer {
  display: none;
}
`;var Qa=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
.top {
  gap: 6px;
  min-width: 0;
}
.top > :empty {
  display: none;
}
.toolbar,
.quiz,
.quiz form {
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
}

.quiz form {
  margin-left: auto;
}
.quiz form input {
  width: 16em;
  max-width: 100%;
}
.givens {
  flex: 1 1 100%;
  gap: 2px 22px;
  overflow-x: auto;
}
.givens.outdated {
  opacity: 0.4;
}
.givens > div {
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
`;var el=`/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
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
`;var tl=`.worked {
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
  justify-content: end;
  gap: 2px;
}
.titles :is(.score, .query) {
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
`;var xh=[Qa,Ja,Xa,tl,el,Ya,Ka,Ga,Va,Za],sl=`@layer base, panels, layout, mode;
@layer base {${Rn}${Ha}} @layer panels {${xh.join("")}} @layer layout {${Ba}}
${Ht}${Wa}`,nl=`@layer mode {${Ua}}`;var Wt=class{pointed=null;mode="explore";player=null;unlocked=!1;saved=!0;font="";dragging=!1;constructor(e,t,n,o){let{status:i,constants:r}=n;this.host=t,this.signal=o,this.name=i.name,this.constants=r,this.palette=r.palettes.light,this.sync=t.open.get(i.name)??this.#l(n),this.store=this.sync.store,this.resumed=this.sync.restored,this.display=new Ys(n,this.store.scene),n.frames&&this.display.open(Ps(n.frames,{...n,scene:i.scene})),this.connection=t.server&&new $s(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board";let a=d("div.top",{},d("div.toolbar"),d("div.quiz"),d("div.bar"));M(this.root,d("style",{},sl),d("style.mode"),d("section.words"),d("div.page",{},a,d("div.panels")),d("section.task"),d("nav.steps"),d("div.messages"));let l=c=>S(this.root,c);if(this.fit=new Js(this.root,()=>this.draw()),this.lateness=new Xs(this.root,o),this.toolbar=new Ge(this,l(".toolbar"),()=>[...this.page.controls.filter(({patterns:c})=>c?.includes(String(this.valueAt("controls.pattern")))??!0),...this.#s]),this.quizBar=new Nn(this,l(".quiz")),this.notes=new zn(this,l(".bar"),l(".messages")),this.learning=new An(this),this.panels=new Tn(this),n.deck){let c={words:l(".words"),task:l(".task"),steps:l(".steps")};this.mode="step",this.player=new Bs(this,c,n.deck)}this.#e&&i.link===null&&this.notes.offers.load(),ur(this),this.#i(),this.player?.start(),o.addEventListener("abort",()=>this.#d())}get presenting(){return this.mode==="present"}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return js(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&!this.display.staging?.edits&&(this.presenting||this.quizzing&&!Me(this.scene.quiz))}get quizzing(){return this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return _s({...this.scene,controls:this.display.scene.controls},e)}get#e(){return!this.player}get#t(){return this.page.uses_drawing&&!this.page.patterns}get#s(){if(this.#t||this.mode!=="explore")return[];let e=(t,n,o)=>({kind:"action",label:t,run:()=>this.restore(o),attributes:{"aria-label":n,title:n,disabled:!this.store[o].length}});return[e("\u21B6","Undo","past"),e("\u21B7","Redo","future")]}get#o(){return[this.player??[],this.toolbar,this.quizBar,this.notes].flat()}get#n(){return[...this.#o,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{scene:t,link:n}=this.store,{replaced:o,reply:i}=this.sync.receive(e.status);if(o&&this.store.link!==n&&!this.player&&!e.page.uses_drawing){let{drawing:l,settings:c,selected:h,put_aside:p}=t;this.store.complete({...this.scene,drawing:l,settings:c,selected:h,put_aside:p})}let a=!e.frames&&!this.sync.outdated&&!(this.player&&!this.sync.base);a&&this.display.receive({...e,scene:this.sync.base}),o&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),a&&e.results.sourceKey!==this.display.holding&&this.sync.probe(),i&&this.notes.complain(i),e.deck&&e.deck.version!==this.player?.deck.version&&this.player?.receive(e.deck),this.refresh(),this.#a(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}open(e,t,n){this.sync.open(e),this.display.open(t),[this.pointed,this.unlocked,this.panels.enlarged,this.fit.due]=[null,!1,null,!0],this.notes.complain(""),this.stage(n)}stage(e){this.display.staging=e,this.#r()}change(e,t){this.page.fixed&&!ai(this.display.frames,e)?this.notes.complain("That was not recorded for this page. It needs the app."):this.store.change(e,t),this.#r()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let o={...this.scene,drawing:e};this.change(e.nodes.length?o:nt(o),n)}drag(e,t){this.dragging=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.dragging=!1,this.#r()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let o={...this.scene.view,sender:t,score_open:n&&!!this.connection};this.change({...this.scene,selected:e,view:o})}canRestore(e){return this.store[e].length>0||e==="past"&&!!this.sync.undoable}restore(e){if(this.#t&&!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.sync.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#r()}ask(e,t=""){let n=this.display.frames[this.page.leadsTo?.[`${e} ${t}`]??-1]?.scene;if(n){[this.pointed,this.fit.due]=[null,!0],this.notes.complain("");let o=this.valueAt("controls.layers"),i=this.page.patterns?ot(n,"controls.layers",o):n;return this.change(i)}if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#r()}get ownScene(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&Ro(t,null,this.constants.blank)))?.scene}probe(){this.sync.probe(),this.#r()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#n)t.light?.()}}setMode(e){[this.mode,this.unlocked,this.panels.enlarged]=[e,!1,null],this.host.onPresent?.(this.presenting),this.draw()}dismiss(){return this.#n.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){this.#i(),this.#r()}#i(){let{dark:e,...t}=this.host.theme(),{style:n}=this.root,o=e?"dark":"light";if(n.colorScheme!==o){n.colorScheme=o,this.palette=this.constants.palettes[o];for(let[i,r]of Object.entries({...t,...this.palette}))n.setProperty(`--${i}`,r);mr(this.font=getComputedStyle(this.root).fontFamily)}}draw(){this.unlocked&&=this.lockable,this.display.follow(this.scene),this.dragging||this.player?.judge(),this.sync.needed=!this.display.answeredInAdvance,M(S(this.root,"style.mode"),this.mode!=="explore"&&nl);let e=this.panels.arrange();for(let n of this.#o)n.draw();this.fit.arrange(this,e);for(let n of this.panels.onShow)n.draw();let t=!this.connection||this.sync.settled?"settled":"sending";this.lateness.mark(this.display.waiting?"waiting":t,this.dragging)}#r(){let{storage:e}=this.host;e&&(this.saved=Ia(e,this.name,this.store,this.#e)),this.draw(),this.sync.behind&&ni(()=>this.#a())}#a(){let e={holding:this.display.holding,deck:this.player?.deck.version??null};!this.signal.aborted&&!this.dragging&&this.connection?.flush(e)}#l({status:e,constants:{blank:t}}){let{storage:n,open:o}=this.host,i=n&&Ro(n,e.name,t),r=new qn(i??new St(e.scene??t),!!i);return o.set(e.name,r),r}#d(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),this.root.remove()}};function Bt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),o,i={update:r=>(o??=new Wt(n,e,r,t.signal)).receive(r),refresh:()=>o?.refresh(),probe:()=>o?.probe(),picture:()=>o?.panels.picture()??""};return e.listen(i,t.signal),()=>t.abort()}function gs(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,o){t.addEventListener("change",n.refresh,{signal:o}),n.update(e)},open:new Map,theme:()=>Ut(t.matches),keys:s,embedded:!0}}function ol(s,e){let t=gs(s,e),n=window.frameElement;return{...t,listen(o,i){n&&yh(n,s,o,i),t.listen(o,i)},theme(){let o=n&&getComputedStyle(n).color,i=o?Ut(!Ie(o)):t.theme();return document.documentElement.style.background=i.paper,i},keys:document,embedded:!!n,onPresent:o=>o?Be():at()}}var Ut=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function yh(s,e,t,n){document.body.style.paddingInline="2px";let o=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});o.observe(e);let i=new MutationObserver(t.refresh),{documentElement:r,body:a}=s.ownerDocument;for(let c of[r,a])i.observe(c,{attributes:!0});let l=()=>[o,i].forEach(c=>c.disconnect());n.addEventListener("abort",l),window.addEventListener("pagehide",l,{signal:n})}var il=`/* The handout, around the boards' pictures. */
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
`;async function rl(s,{blank:e,sections:t}){let n=t.map(()=>[]),o=()=>M(s,d("style",Ht+il),t.map((i,r)=>bh(i,r+1,n[r])));s.ariaBusy="true",o();for(let[i,{pictures:r}]of t.entries()){for(let a of r)n[i].push(await kh(a,e));o()}s.ariaBusy="false"}function bh({title:s,text:e,prompt:t,options:n,answer:o},i,[r,a]){let l=(c,h)=>h.length>0&&d("div.labelled",d("b",c),Se(h));return d("section",d("h2",`${i}. ${s}`),Se(e),r,l("Question",t),n.map((c,h)=>l(`${ze(h)}.`,c)),o?l("Answer",o):t.length>0&&d("div.room"),a)}async function kh(s,e){if(typeof s=="string")return s&&d("p",s);let t=document.body.appendChild(document.createElement("div"));t.className="unseen";let n=new AbortController,o={listen(){},open:new Map,theme:()=>Ut(!1),keys:t},i=new Wt(t.attachShadow({mode:"open"}),o,e,n.signal);i.mode="paper",i.open(s.frame.scene,[s.frame],s.staging);for(let l=0;l<3;l++)await new Promise(requestAnimationFrame);let r=i.panels.onShow.length>0&&i.panels.picture();n.abort(),t.remove();let a=r&&`data:image/svg+xml,${encodeURIComponent(r)}`;return a&&d("img",{src:a,alt:"The step\u2019s picture"})}var al=`.contents {
  display: grid;
  max-width: 44rem;
  margin-inline: auto;
  gap: 0.9rem;
  color: var(--ink);
  font-family: var(--font);

  > :is(h2, p) {
    margin: 0;
  }
  h2 {
    font-size: 1.45rem;
  }
  h3,
  summary {
    margin: 0.2rem 0.5rem 0.4rem;
    font-size: 1.15rem;
  }
  :is(h2, h3, summary, b) {
    font-weight: 600;
  }
  section,
  details,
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
    padding: 0.45rem 0.5rem;
    border-radius: 8px;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }
  .lectures {
    margin-bottom: 0.9rem;
  }
  .lectures a {
    text-decoration: underline;
    overflow-wrap: anywhere;
  }
  summary {
    cursor: pointer;
  }
  .next,
  :is(a, button):hover {
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
  }
}
`;var In=class{#e={title:"",text:"",tracks:[],accent:""};constructor(e,t,n){this.root=e,this.host=t,this.progress=new yt(t.storage),this.progress.watch(()=>this.#n(),n),te(e,{"start over":()=>{this.progress.startOver(),this.#n()}}),e.addEventListener("click",o=>this.#o(o))}receive(e){this.#e=e,this.root.style.setProperty("--accent",e.accent),this.#n()}get#t(){return this.#e.tracks.flatMap(({lessons:e})=>e)}#s=({name:e,keys:t})=>t.filter(n=>this.progress.has(e,n)).length;#o(e){let t=Z(e,"a")?.dataset.name,n=this.#t.find(o=>o.name===t);!n||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),this.host.go(n.link))}#n(){let{title:e,text:t,tracks:n,lectures:o}=this.#e,[,...i]=this.#t,r=(i.some(this.#s)?i:this.#t).find(a=>this.#s(a)<a.keys.length);M(this.root,d("h2",{},e),d("p",{},t),n.map(a=>this.#i(a,r)),o&&d("section.lectures",{},d("h3",{},"Lectures"),o.map(a=>d("a",{href:this.host.href(a)},a.label))),this.#t.some(this.#s)&&N("start over","Start over"))}#i({title:e,lessons:t},n){let o=t.map(r=>this.#r(r,r===n));if(!e)return d("section",{},o);let i=t.some(r=>r===n||this.#s(r));return o.length>0&&d("details",{open:i},d("summary",{},e),o)}#r(e,t){let[n,o]=[this.#s(e),e.keys.length];return d("a",{href:this.host.href(e.link),"data-name":e.name,class:t&&"next"},d("b",{},e.title),d("small",{},n===o?"\u2713 done":`${n} of ${o}`,t&&[" \xB7 ",d("b",{},n?"Go on here":"Start here")]))}};var ll=`/* The outline, its dialogs, and the lecture's parts of other dialogs. */
:host > div {
  --accent: light-dark(#6d4bcb, #b39df5);
  max-width: 75rem;
  font: 1rem/1.4 var(--font);
  overflow-wrap: anywhere;
}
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
  border-radius: 8px;
}
button,
.slide select {
  min-height: 2rem;
  font-size: 0.875rem;
}
.main > * {
  min-height: 2.5rem;
}
.main input {
  flex: 1;
  min-width: 0;
}
button[aria-current] {
  background: var(--tint);
  border-color: var(--accent);
}
button.plain {
  border-color: transparent;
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
`;var ae=class extends Error{},ws=()=>Math.random().toString(36).slice(2,10);function cl({steps:s},e){let t=s.findIndex(n=>n.key===e);if(t<0)throw new ae("That slide has been deleted in another tab.");return t}var Cn=s=>e=>Cn(s.map(t=>t(e)).reverse()),Dn=s=>e=>{let t=Dn(e.title);return e.title=s,t},dl=(s,e)=>t=>(t.steps.some(({key:n})=>n===s.key)||t.steps.splice(e,0,s),Fn(s.key)),Fn=s=>e=>{let t=e.steps.findIndex(n=>n.key===s);return t<0?Cn([]):dl(e.steps.splice(t,1)[0],t)},xs=s=>Cn(s.map(e=>dl({...e,key:ws()},1/0))),hl=s=>e=>{let t=e.steps.map(({key:n})=>Fn(n));return Cn([...t,xs(s.steps),Dn(s.title)])(e)},Do=(s,e)=>t=>{let n=cl(t,s);return t.steps.splice(e,0,...t.steps.splice(n,1)),Do(s,n)},ys=(s,e)=>t=>{let n=t.steps[cl(t,s)],o={};for(let[i,r]of Object.entries(e(n)))o[i]=n[i],n[i]=r??void 0;return ys(s,()=>o)};var jn=s=>s.trim().replace(/\p{Surrogate}/gu,"\uFFFD");function Fo(s,e){let t=[...jn(s)].length-e;if(t<=0)return"";let n=t===1?"character":"characters";return`${t.toLocaleString("en")} ${n} over the limit of ${e.toLocaleString("en")}.`}var gt=class{dialog=document.createElement("dialog");#e=null;constructor(e,{title:t,note:n,fields:o=[],submit:i="Save"},r){let{dialog:a}=this;a.ariaLabel=t;let l=[d("h2",t),n&&d("p.quiet",n),o.map(Sh),d("fieldset",{hidden:!0}),d("p.problem",{role:"alert"}),d("div.row",d("button.primary",i),N("cancel","Cancel"))];M(e.appendChild(a),d("form",l));let c=o.map(p=>{let u=S(a,`[name=${p.name}]`);return u.value=p.value??"",u.oninput=()=>{u.setCustomValidity(Fo(u.value,p.limit??1/0)),M(S(a,`#over-${p.name}`),u.validationMessage)},{input:u,was:u.value}}),h=()=>{let p=c.find(({input:u})=>u.name==="kind")?.input.value;for(let{name:u,kind:m}of o)m&&(S(a,`.field:has(#${u})`).hidden=m!==p)};h(),a.onchange=h,a.onclose=()=>a.remove(),a.onkeydown=p=>p.stopPropagation(),te(a,{cancel:()=>a.close()}),a.onsubmit=p=>{p.preventDefault();let u=c.filter(({input:x,was:g})=>x.value!==g),[m,f]=[c,u].map(x=>Object.fromEntries(x.map(({input:g})=>[g.name,jn(g.value)]))),w=r({values:m,typed:f,...this.#t()});w?M(S(a,"p.problem"),w):a.close()},a.showModal()}offerPanels(e){if(this.#e)return;this.#e=e;let t=e.map(([,o,i])=>d("label",d("input",{type:"checkbox",checked:i}),o)),n=S(this.dialog,"fieldset");M(n,d("legend","Panels: one or two read best from the back"),t),n.hidden=!1}#t(){if(!this.#e)return{};let e=S(this.dialog,"fieldset").querySelectorAll("input"),t=this.#e.filter((o,i)=>e[i].checked).map(([o])=>o);return this.#e.some(([,,o],i)=>o!==e[i].checked)?{shown:t,panels:t}:{shown:t}}},Sh=({name:s,label:e,rows:t,choices:n})=>d("div.field",d("label",{for:s},e),d(n?"select":t?"textarea":"input",{id:s,name:s,rows:t,"aria-describedby":`over-${s}`},n?.map(([o,i])=>d("option",{value:o},i))),d("span.problem",{id:`over-${s}`,role:"status"}));function pl({title:s,steps:e},{name:t,pages:n,words:o}){let i=new Map(o);return e.map((r,a)=>{let l=r.panels?.length===0,c=l?"Words alone":n[r.scene.page??"explore"],h=r.text||r.question?.prompt||"",p=g=>({"data-key":r.key,"aria-label":`${g} (slide ${a+1})`}),u=(g,y,k=!1)=>N(g,y,{...p(y),disabled:k}),m=e.map((g,y)=>d("option",{selected:y===a},y===a?"Move":`to ${y+1}`)),f=[d("b",`${a+1}. ${r.title||s}`),d("small.quiet",c!==r.title&&c),Se(i.get(h)??[h])],w=t==="mine"&&[d("select",p("Move"),m),u("words","Words"),u("edit","Edit",l),u("delete","Delete")],x=d("div.row",u("play","Play from here"),w);return d("li.slide",d("div.about",f),x)})}var jo={format:"gatviz lecture",version:2,title:"My lecture"},Eh=50,Wn="This browser\u2019s storage is full or blocked, so a reload would lose the lecture. Share, on the Lecture page, can save it as a file.",Ae={undos:[],notice:""},wt=s=>JSON.stringify({...jo,...s});function Kt({title:s,steps:e}){let t=JSON.stringify([s,e.map(o=>({...o,key:""}))],(o,i)=>i?.constructor===Object?Object.fromEntries(Object.entries(i).sort(([r],[a])=>r<a?-1:1)):i),n=2166136261;for(let o=0;o<t.length;o++)n=Math.imul(n^t.charCodeAt(o),16777619);return`${t.length}.${n>>>0}`}var ul=(s,e)=>({name:`gatviz.lecture.${e}${s==="mine"?"":".opened"}`,area:"lasting",empty:"",read:String,write:String}),Hn=class extends xe{#e;constructor(e,t){super(e,ul(t,2)),this.name=t,this.#e=new xe(e,ul(t,1))}get file(){return this.value||wt({title:jo.title,steps:[]})}get older(){return this.value?"":this.#e.value}get lecture(){try{let{version:e,title:t,steps:n}=JSON.parse(this.file),o=n.every(i=>i.scene);return e===jo.version&&o?{title:t,steps:n}:null}catch{return null}}change(e,t,n=Ae.undos){let{lecture:o}=this;if(this.older)return"Your lecture is still being read. Try again in a moment.";if(!o)return"Your lecture cannot be read. The Lecture page says more.";try{let i=e(o),r=wt(o);return r===this.file||(Oh(r,o,t),this.replace(r),n.push(i)),""}catch(i){if(i instanceof ae)return i.message;throw i}}};function Oh(s,{steps:e},t){if(e.length>t.steps)throw new ae(`A lecture holds up to ${t.steps} slides, not ${e.length}.`);if(s.split(/[[{:]/).length>t.parts||s.split(",").length>t.items)throw new ae("The lecture would be too large to open again. Delete a large graph first.")}var tt=class{#e=!1;constructor(e){this.host=e,this.mine=new Hn(e.storage,"mine"),this.opened=new Hn(e.storage,"opened"),this.filed=Es(e.storage,"gatviz.filed.1")}noteFiled(e){this.filed.update(t=>[...t,e].slice(-Eh))}get unfiled(){let{lecture:e}=this.mine;return!!(e?.steps.length&&!this.filed.value.includes(Kt(e)))}migrate({migrated:e}){let t=[this.mine,this.opened];for(let o of t){let i=e[o.name];i&&o.older&&o.replace(i)}let n=t.filter(({older:o})=>o);return n.length&&!this.#e&&this.host.send(Object.fromEntries(n.map(({name:o,older:i})=>[`older ${o}`,i]))),this.#e=!0,n.length===0}};var vs=Array.from({length:8},(s,e)=>ze(e)),Th=["kind","options","right","number","row","column"];function ml({question:s={},scene:e},t){let{kind:n="open",prompt:o,explanation:i,options:r,right:a,accepted:l,cells:c}=s,h=(e.drawing?.nodes??[]).map(({id:x,name:g})=>[String(x),g]),p=[["open","Words, not checked"],["choice","Multiple choice"],["number","A number"],...h.length||n==="cell"?[["cell","A cell of a heatmap"]]:[],...n==="goal"?[["goal","The lesson\u2019s goal"]]:[]],u=(x,g,y,k)=>({name:x,label:g,value:String(y??""),choices:[["","Choose\u2026"],...k]}),m=vs.map((x,g)=>[String(g),x]),[f,w]=["Choices, one to a line",`The right number, to within ${ro}`];return[{name:"prompt",label:"Question",value:o,limit:t,rows:2},{name:"kind",label:"Kind of answer",value:n,choices:p},{name:"options",label:f,value:r?.join(`
`),rows:4,kind:"choice"},{...u("right","The right choice",a,m),kind:"choice"},{name:"number",label:w,value:String(l?.[0]??""),kind:"number"},{...u("row","The right cell\u2019s row",c?.[0][0],h),kind:"cell"},{...u("column","The right cell\u2019s column",c?.[0][1],h),kind:"cell"},{name:"explanation",label:"Answer or explanation, hidden at first",value:i,limit:t,rows:2}]}function fl({question:s={}},{typed:e,values:t,shown:n},o){let i=Th.some(h=>h in e),{kind:r="open"}=i?t:s,a={prompt:e.prompt??s.prompt??"",explanation:e.explanation??s.explanation??""},l=i||"prompt"in e||"explanation"in e;if(l&&!a.prompt&&!(a.explanation&&r==="open")){if(i&&r!=="open")throw new ae("Write the question.");return{question:null,hidden:null,then:null,then_panels:null}}if(r==="cell"&&n&&!n.some(h=>h.startsWith("heatmap")))throw new ae("A cell is picked in a heatmap, so show one among the panels.");if(!i)return l?{question:{kind:r,...s,...a}}:{};let c=r===s.kind?s.hint:void 0;return{question:{kind:r,...a,hint:c,...Ah(t,o)}}}function Ah({kind:s,options:e,right:t,number:n,row:o,column:i},r){if(s==="choice")return Nh(e,t,r);if(s==="number"){let a=n?He(n):"it is missing";if(typeof a=="string")throw new ae(`The right number: ${a}.`);return{accepted:[a]}}if(s!=="cell")return{};if(!o||!i)throw new ae("Choose the right cell\u2019s row and column.");return{cells:[[Number(o),Number(i)]]}}function Nh(s,e,t){let n=s.split(`
`).flatMap(i=>i.trim()||[]);if(n.length<2||n.length>vs.length)throw new ae(`Give 2 to ${vs.length} choices, one to a line, not ${n.length}.`);if(n.some(i=>[...i].length>t))throw new ae(`A choice holds up to ${t.toLocaleString("en")} characters.`);if(!e||Number(e)>=n.length)throw new ae(`Choose the right choice, from A to ${vs[n.length-1]}.`);let o=n.map((i,r)=>RegExp(`^\\(?${vs[r]}[.)]\\s+(.+)`,"is").exec(i)?.[1]);return{options:o.every(Boolean)?o:n,right:Number(e)}}var Lh="Words are Markdown: **bold**, *italic*, lists, and maths between dollars, as in $a_{ij}$.";function gl({root:s,limits:e,change:t},n){let o=[{name:"title",label:"Title",value:n,limit:e.title}];return new gt(s,{title:"The lecture\u2019s title",fields:o},({typed:{title:i}})=>i?t(Dn(i)):"")}function wl(s){let e={key:"",scene:{version:2},panels:[]};return yl(s,"A slide of words",e,t=>n=>{let o=Object.entries(t(e)).filter(([,i])=>i);if(!o.length)throw new ae("Write a title, some text or a question.");return xs([{...e,...Object.fromEntries(o)}])(n)})}var xl=(s,e)=>yl(s,"The slide\u2019s words and panels",e,t=>ys(e.key,t));function yl({root:s,limits:e,change:t},n,o,i){let r=[{name:"title",label:"Title",value:o.title,limit:e.title},{name:"text",label:"Text",value:o.text,limit:e.words,rows:3}],a=[...r,...ml(o,e.words)];return new gt(s,{title:n,note:Lh,fields:a},l=>{let{typed:c,panels:h}=l,p=r.flatMap(({name:u})=>u in c?[[u,c[u]]]:[]);return t(i(u=>({...Object.fromEntries(p),...fl(u,l,e.words),...h&&{panels:h,then_panels:null}})))})}var Ph="A file holds this version of your lecture.",zh="Your lecture has changes that no file holds, and a browser may clear its storage. Under My lecture, Share saves one.",_h="To add a slide, set up any page as you want it, and press Share, then Add to lecture.",qh="A clicker, Page Down or \u2192 steps through it. Esc stops.",Bn=class{#e=document.createElement("div");#t={};#s=null;#o=null;#n="";constructor(e,t,n){this.root=e,this.host=t,this.stored=new tt(t),e.append(this.#e),this.#e.addEventListener("click",i=>this.#d(i)),this.#e.addEventListener("change",({target:i})=>this.#h(i));for(let i of[this.stored.mine,this.stored.opened,this.stored.filed])i.watch(()=>this.#l(),n);let o=i=>{this.stored.noteFiled(i.detail),this.#l()};addEventListener("gatviz-saved",o,{signal:n})}receive(e){e.name!==this.#t.name&&(this.#n=""),this.#t=e;for(let[t,n]of e.panels)t===this.#s?.opening&&this.#s.form.offerPanels(n);this.stored.migrate(e)&&this.#l()}get#i(){let{name:e}=this.#t;return e==="mine"||e==="opened"?this.stored[e]:null}get#r(){return this.#t.lecture??this.#i?.lecture??{title:"My lecture",steps:[]}}#a(e={}){this.#n=this.#i?.file??"";let{key:t,opening:n,form:o}=this.#s??{},i=o?.dialog.open&&{panels:t,opening:n},r=Kt(this.#r);this.host.send({of:this.#t.name,file:this.#n,version:r,...i,...e})}#l(){let{name:e,lectures:t}=this.#t,[{title:n,steps:o},i]=[this.#r,e==="mine"],r=t.filter(([h])=>h!=="opened"||this.stored.opened.lecture?.steps.length),a=o.length===0,l=!(this.stored.mine.saved&&this.stored.opened.saved),{unfiled:c}=this.stored;M(this.#e,d("nav.row",{"aria-label":"Lectures"},r.map(([h,p])=>N("choose",p,{"data-key":h,"aria-current":h===e&&"page"})),N("open","Open a file\u2026",{class:"plain"})),d("h2",n),d("div.row.main",N("play","Play",{class:"primary",disabled:a}),N("share","Share",{disabled:a}),N("handout","Handout",{disabled:a}),i?[N("add","Add a slide of words"),N("rename","Rename"),N("undo","Undo",{disabled:!Ae.undos.length})]:N("copy","Make it mine, to edit",{disabled:a})),d("p.quiet",i?_h:qh),d("p.quiet",{role:"status",class:c&&"unfiled"},c?zh:i&&!a&&Ph),d("p.notice",{role:"status"},i&&Ae.notice||l&&Wn),d("ol",pl({title:n,steps:o},this.#t))),this.#i&&this.#i.file!==this.#n&&this.#a()}#d(e){let{action:t="",key:n=""}=Z(e,"[data-action]")?.dataset??{};if(!t||t==="delete"&&this.#u(e))return;let{place:o,limits:i}=this.#t,r=this.#r.steps.find(h=>h.key===n),a={root:this.root,limits:i,change:this.#p.bind(this)},l=()=>this.#a({dialog:t,press:ws()});({open:l,share:l,handout:l,choose:()=>this.#c({lecture:n}),play:()=>{Ts(this.host.storage,o).replace(null),this.#c({play:"1",...n&&{from:n}})},copy:()=>this.#m(),rename:()=>gl(a,this.#r.title),undo:()=>{let h=Ae.undos.pop();Ae.notice=h?this.stored.mine.change(h,i,[]):""},add:()=>wl(a),delete:()=>Ae.notice=this.#p(Fn(n)),words:()=>{r&&(this.#s={key:n,opening:ws(),form:xl(a,r)},this.#a())},edit:()=>this.host.go({page:r?.scene.page??"explore",query:{slide:`${n}-${ws()}`}})})[t]?.(),this.#l()}#c(e){this.host.go({page:"lecture",query:{...this.#t.query,...e}})}#h(e){if(!(e instanceof HTMLSelectElement))return;let{key:t=""}=e.dataset;Ae.notice=this.#p(Do(t,e.selectedIndex)),this.#l(),this.#e.querySelectorAll("select").forEach((n,o)=>{n.selectedIndex=o,n.dataset.key===t&&n.focus()})}#u(e){let t=this.#o;return this.#o=e,e.detail!==1||!t?e.detail>1:pn(t,e)}#p(e){Ae.notice="";let t=this.stored.mine.change(e,this.#t.limits);return this.#l(),t}#m(){let[{mine:e},t]=[this.stored,this.#r],n=()=>{e.lecture||e.replace(wt({...t,steps:[]}));let r=this.#p(hl(t));return this.#t.name==="given"&&this.stored.noteFiled(Kt(t)),r||this.#c({lecture:"mine"}),r};if(e.lecture?.steps.length===0&&!n())return;let i=`This browser keeps one lecture of yours.${e.lecture?" Undo brings it back, until you reload.":""} To keep it, first save it as a file, under My lecture.`;new gt(this.root,{title:"Replace your lecture?",note:i,submit:"Replace my lecture"},n)}};var Ho={page:"lecture",query:{lecture:"mine"}},Un=class{#e={};#t="";#s="";constructor(e,t){this.root=e,this.stored=new tt(t),e.onsubmit=n=>{n.preventDefault(),this.#o(),this.receive(this.#e)},e.onclick=n=>{!(n.target instanceof HTMLAnchorElement)||n.ctrlKey||n.metaKey||(n.preventDefault(),t.go(Ho))}}receive(e){JSON.stringify(e.steps)!==JSON.stringify(this.#e.steps)&&(this.#t=""),this.#e=e;let t=!this.stored.migrate(e)||!!this.#t,n={"aria-label":"The slide\u2019s title",placeholder:"A title, to make this a slide",disabled:t},o=this.#t&&d("a",{href:this.stored.host.href(Ho)},`${this.#t} See the lecture`);M(this.root,d("form.row.main",e.titled&&d("input",n),d("button",{disabled:t},e.label)),d("p",{role:"status"},o,d("span.problem",this.#s))),this.#t&&S(this.root,"a").focus()}#o(){let[{steps:e,limits:t},{mine:n}]=[this.#e,this.stored],o=jn(this.root.querySelector("input")?.value??""),i=e.map(l=>({...l,title:o||l.title}));if(this.#s=Fo(o,t.title)||n.change(xs(i),t),this.#s)return;let r=n.lecture?.steps.length??0,a=e.length>1?`slides ${r-e.length+1} to ${r}`:`slide ${r}`;[this.#t,this.#s]=[`Added as ${a}.`,n.saved?"":Wn]}},Kn=class{constructor(e,t){this.root=e,this.stored=new tt(t)}receive({lecture:e,filed:t}){M(this.root,d("div.row.main",d("button.primary","Open the lecture"))),S(this.root,"button").onclick=()=>{this.stored.opened.replace(wt(e)),t&&this.stored.noteFiled(Kt(e)),this.stored.host.go({page:"lecture",query:{lecture:"opened"}})}}},Vn=class{#e={};#t="";constructor(e,t,n){this.stored=new tt(t);for(let o of[this.stored.mine,this.stored.opened])o.watch(()=>this.#s(),n)}receive(e){let t=e.putBack&&JSON.stringify(e.putBack)!==JSON.stringify(this.#e.putBack);this.#e=e,this.stored.migrate(e)&&(e.heard||(this.#t=""),t?this.#o():this.#s())}#s(){let{of:e,key:t,putBack:n}=this.#e,o=this.stored.mine.lecture?.steps.filter(a=>a.key===t)??[];if(n||t!==void 0&&this.#t&&!o.length)return;let i=this.stored[e==="opened"?"opened":"mine"],r=t===void 0?i.file:wt({title:"One slide",steps:o});r!==this.#t&&this.stored.host.send({of:e,file:r}),this.#t=r}#o(){let{of:e,key:t="",putBack:n={},limits:o}=this.#e,i=this.stored.mine.change(ys(t,()=>n),o);if(i)return this.stored.host.send({of:e,file:this.#t,problem:`${i} Share can keep this scene.`});"scene"in n&&(Ae.notice="The slide is back. Check that its words still fit it."),"question"in n&&(Ae.notice="That slide\u2019s numbers have changed, so its answer was removed. Words sets a new one, and Undo brings the old slide back."),this.stored.host.go(Ho)}};var Wo=`@layer base {${Rn}} ${ll}`,vl={contents:{View:In,styles:al},outline:{View:Bn,styles:Wo+Ht},adding:{View:Un,styles:Wo},opening:{View:Kn,styles:Wo},copy:{View:Vn,styles:""}};function Gn(s,e,t,n){let[o,i]=[document.createElement("style"),document.createElement("div")];[o.textContent,i.className]=[vl[e].styles,e],s.attachShadow({mode:"open"}).append(o,i),n.addEventListener("abort",()=>i.remove());let r=new vl[e].View(i,t,n);return a=>{Bo(i,t.theme()),r.receive(a)}}function Bo({style:s},{dark:e,...t}){s.colorScheme=e?"dark":"light";for(let[n,o]of Object.entries(t))s.setProperty(`--${n}`,o)}var bl=`/* A published site, around its board or its list of lessons. */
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
`;var kl={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:!1},Yn=({page:s,query:e})=>String(new URLSearchParams(e))||s,Ml=s=>{new Uo(s)},Uo=class{#e=new Map;#t;#s=new AbortController;#o=matchMedia("(prefers-color-scheme: dark)");constructor(e){this.site=e,this.pages=new Map(Object.entries(e.pages));let t=document.body.appendChild(document.createElement("div"));M(t,d("style",bl),d("header"),d("main")),this.header=S(t,"header"),this.main=S(t,"main");let n=()=>Bo(document.documentElement,this.theme());n(),this.#o.addEventListener("change",n),addEventListener("hashchange",()=>this.#n()),this.#n()}theme=()=>Ut(this.#o.matches);href=e=>{if(this.pages.has(Yn(e)))return`#${Yn(e)}`;let t=String(new URLSearchParams(e.query));return`${this.site.app}${e.page==="explore"?"":e.page}${t&&`?${t}`}`};go=(e,t)=>{if(!this.pages.has(Yn(e)))return void open(this.href(e),"_blank","noopener");this.#t=t&&this.explores(t)?t:void 0,location.hash=this.href(e)};explores=({page:e,settings:t})=>this.pages.has("explore")&&e==="explore"&&t.mode!=="random";async#n(){let[e,...t]=location.hash.slice(1).split("&"),n=this.pages.has(e)?e:[...this.pages.keys()][0],[o,{signal:i}]=[this.#t,this.#i()],r=e&&n!==e&&this.pages.size>1;this.#l(n,r?"There is no page at that address.":"");let a=await this.#r(n);if(i.aborted)return;if(!a)return this.#l(n,"This page did not arrive. Reload to try again.");document.title=a.title,M(this.main,d("h1",{tabindex:-1},a.title));let l=this.main.appendChild(document.createElement("div"));if(a.update){let c=o?Ih(a.update,o):{...a.update};c.deck&&t.includes("play=1")&&(c.deck={...c.deck,projected:!0}),i.addEventListener("abort",Bt(l,this.#a(l,c)))}else{let{theme:c,go:h,href:p}=this,u=Gn(l,"contents",{storage:kl,theme:c,go:h,href:p,send(){}},i);this.#o.addEventListener("change",()=>u(a.contents),{signal:i}),u(a.contents)}i.addEventListener("abort",()=>l.remove()),document.hasFocus()&&S(this.main,"h1").focus({preventScroll:!0})}#i(){return this.#s.abort(),this.#t=void 0,scrollTo(0,0),this.#s=new AbortController}async#r(e){let t=this.pages.get(e);if(!t||!("file"in t))return t;let n=document.createElement("script");return n.src=t.file,await new Promise(o=>{n.onload=n.onerror=o,document.head.append(n)}),n.remove(),n.page&&this.pages.set(e,n.page),n.page}#a(e,t){return{...gs(e,t),open:this.#e,storage:kl,keys:document,embedded:!1,go:this.go,explores:this.explores,onPresent:n=>{this.header.hidden=n,n?Be():at()}}}#l(e,t){let{navigation:n,app:o}=this.site,i=n.map(a=>{let l=Yn(a)===e&&"page";return d("a",{href:this.href(a),"aria-current":l},a.label)}),r=o&&d("a.live",{href:o,target:"_blank"},"Live app");M(this.header,i.length>0&&d("nav",{"aria-label":"Pages"},i,r),t&&d("p",{role:"alert"},t))}};function Ih(s,{drawing:e,selected:t,settings:n,view:o}){let i=s.status.scene,{mode:r,scaled:a,self_loops:l,causal:c}=n,h={...i,selected:t,drawing:{...e,parameters:i.drawing.parameters},settings:{...i.settings,mode:r,scaled:a,self_loops:l,causal:c},view:{...o,head:0,score_open:!1}};return{...s,status:{...s.status,scene:h,session:`${Math.random()}`,epoch:1}}}var[Jn,Ch]=["data-test-connection-state","data-test-script-state"],Dh=3e3,$l=new Map,El={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:Fh()},bs=new WeakMap,Go,Ol=null,Tl=()=>Ol?.picture()??"";function Al(s){Go=s}var Sl=()=>Go?.setStateValue("wake",Math.random()),Nl=(s,e)=>Go?.setTriggerValue("go",JSON.stringify({page:s.page,query:s.query,scene:e}));function Ll(s){let e=new URL(s.page==="explore"?".":s.page,location.href);return e.search=String(new URLSearchParams(s.query)),e.href.replace("/~/+","")}var Pl=s=>_l(s,(e,t)=>{let n=new Vo(e,s);return t.addEventListener("abort",Bt(e,n)),o=>n.deliver(o)}),zl=s=>_l(s,(e,t)=>{let o={storage:El,go:Nl,href:Ll,send:r=>s.setStateValue("message",{message:r,nonce:Math.random()}),theme:()=>ql(e)},i=Gn(e,Ko(s).name,o,t);return r=>i(Ko(s=r).data)});function _l(s,e){let t=s.parentElement;if(!bs.has(t)){let n=t.appendChild(document.createElement("div"));n.style.color="var(--st-text-color)";let o=new AbortController;bs.set(t,{deliver:e(n,o.signal),stopping:o})}return bs.get(t)?.deliver(s),()=>{t.isConnected||(bs.get(t)?.stopping.abort(),bs.delete(t))}}var Ko=({data:s})=>JSON.parse(new TextDecoder().decode(s)),ql=s=>({dark:!Ie(getComputedStyle(s).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}),Vo=class{open=$l;keys=document;server=this;storage=El;go=Nl;href=Ll;#e=document.querySelector(`[${Jn}]`);#t=null;#s=null;#o;#n=0;constructor(e,t){this.element=e,this.component=t}get online(){return(this.#e?.getAttribute(Jn)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=Ko(e);if(this.#t?.update(t),this.#o=$l.get(t.status.name),!this.#o?.settled)return;let n=this.#s;this.#s=null,n?.click()}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Sl(),50)}listen(e,t){this.#t=Ol=e;let n=new MutationObserver(o=>{clearTimeout(this.#n),o.some(({attributeName:i})=>i===Jn)&&(this.online&&Sl(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[Jn,Ch]}),document.addEventListener("click",o=>this.#i(o),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#n)})}theme(){return ql(this.element)}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#i(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#n),this.#n=setTimeout(()=>this.#t?.probe(),Dh),t.matches("button")&&e.isTrusted&&this.#o?.settled===!1&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function Fh(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}return Bl(jh);})();

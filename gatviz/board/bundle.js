// Generated from web/ by esbuild. Do not edit: run make bundle.
"use strict";var gatvizBoard=(()=>{var fo=Object.defineProperty;var rc=Object.getOwnPropertyDescriptor;var ic=Object.getOwnPropertyNames;var ac=Object.prototype.hasOwnProperty;var lc=(s,e)=>{for(var t in e)fo(s,t,{get:e[t],enumerable:!0})},cc=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of ic(e))!ac.call(s,o)&&o!==t&&fo(s,o,{get:()=>e[o],enumerable:!(n=rc(e,o))||n.enumerable});return s};var dc=s=>cc(fo({},"__esModule",{value:!0}),s);var pp={};lc(pp,{connectPage:()=>jl,documentHost:()=>Jl,drawOnPaper:()=>Zl,mount:()=>Yt,offerCopy:()=>vl,offerDownload:()=>bl,offerPicture:()=>Vl,offerUpload:()=>Yl,pageHost:()=>Os,showBoard:()=>Bl,showSite:()=>tc,showView:()=>Ul,tellAddress:()=>yl});var hc=s=>[1,3,5].map(e=>parseInt(s.slice(e,e+2),16));function Mt(s,{top:e,gamma:t}){let[n,o,r]=[s.zero,s.positive,s.negative].map(hc),i=Re(n)?[52,52,56]:[228,228,228];return a=>{if(Number.isNaN(a))return i;let l=Math.min(1,Math.abs(a)/e)**t,c=a<0?r:o;return n.map((h,p)=>h+(c[p]-h)*l)}}function Re(s){let e=typeof s=="string"?(s.match(/[\d.]+/g)??[]).map(Number):s,[t,n,o]=e.map(r=>((r/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*o<.179}function Ps(s,e,t,n){let o=new ImageData(e,t);for(let r=0;r<e*t;r++){let i=n(r);i&&(o.data.set(i,4*r),o.data[4*r+3]=255)}Object.assign(s,{width:e,height:t}),s.getContext("2d")?.putImageData(o,0,0)}function hr(s){let e=0;for(let t of s)for(let n=0;n<t.length;n++)Math.abs(t[n])>e&&(e=Math.abs(t[n]));return e}var Qt=s=>({top:Math.max(.01,hr(s)),gamma:1,signed:!0});function Ls(s,e){if(e<=8)return{top:1,gamma:1,signed:!1};let t=Math.ceil(hr(s)*100)/100||1,[n,o]=[1/e/t,.22],r=n<o?Math.log(o)/Math.log(n):1;return{top:t,gamma:r,signed:!1}}function $t({style:s},{dark:e,...t}){s.colorScheme=e?"dark":"light";for(let[n,o]of Object.entries(t))s.setProperty(`--${n}`,o)}var zs=class{get stalled(){return this.#e&&this.#t===this.sync.inFlight?.message}#e=!1;#t=null;#s=0;#o=0;constructor(e,t,n){this.server=e,this.sync=t,this.onStall=n}flush(e){this.sync.next(e);let t=this.sync.inFlight?.message??null;t!==this.#t&&(this.stop(),this.#t=t,t&&(this.#n(t,!1,1500),this.#o=setTimeout(()=>{this.#e=!0,this.onStall()},7e3)))}stop(){this.#e=!1,clearTimeout(this.#s),clearTimeout(this.#o)}#n(e,t,n){this.server.online&&this.server.send(e,t);let o=Math.min(2*n,6e3);this.#s=setTimeout(()=>this.#n(e,!0,o),n)}};function d(s,e,...t){let[n,...o]=s.split("."),r=pr(e)?e:{};return r.class&&o.push(String(r.class)),{name:n,attributes:{...r,class:o.join(" ")||null},children:go(pr(e)?t:[e,t])}}var pr=s=>s?.constructor===Object&&!("children"in Object(s)),B=s=>Object.keys(s).filter(e=>s[e]).join(" ");function go(s,e=[]){for(let t of s)Array.isArray(t)?go(t,e):t&&e.push(t);return e}var ur="http://www.w3.org/1998/Math/MathML",mr=new WeakMap;function M(s,...e){fr(s,go(e))}function fr(s,e){let t=s.firstChild;for(let n of e){let o=typeof n=="string"?void 0:n.name;if(!t||t.localName!==o){let r=pc(s,n);t?t.replaceWith(r):s.append(r),t=r}typeof n!="string"?uc(t,n):t.nodeValue!==n&&(t.nodeValue=n),t=t.nextSibling}for(;t;){let n=t;t=t.nextSibling,n.remove()}}function pc(s,e){return typeof e=="string"?document.createTextNode(e):e.name==="math"||s.namespaceURI===ur?document.createElementNS(ur,e.name):e.name!=="svg"&&!(s instanceof SVGElement)?document.createElement(e.name):document.createElementNS("http://www.w3.org/2000/svg",e.name)}function uc(s,{attributes:e,children:t}){let n=mr.get(s)??{},o=s instanceof HTMLInputElement?s:null,r=o&&e.value!==n.value&&mc(o,e["aria-label"]===n["aria-label"]);for(let i in n)i in e||s.removeAttribute(i);for(let i in e){let a=e[i];a!==n[i]&&(a==null||a===!1?s.removeAttribute(i):s.setAttribute(i,a===!0?"":String(a)),o&&i==="checked"&&(o.checked=!!a))}r&&r(String(e.value??"")),mr.set(s,e),(!e["data-drawn-by"]||e["data-drawn-by"]!==n["data-drawn-by"])&&fr(s,t)}function mc(s,e){let t=e&&s.type==="text"&&s.matches(":focus"),n=t&&s.value!==s.defaultValue,o=t&&s.selectionStart!==s.selectionEnd;return r=>{n||(s.value=r,o&&s.select())}}function S(s,e){let t=s.querySelector(e);if(!t)throw new Error(`the board has no ${e}`);return t}var Q=(s,e)=>s.target.closest(e);function ce(s,e){let t=e.getBoundingClientRect();return{x:s.clientX-t.left,y:s.clientY-t.top}}var N=(s,e,t={})=>d("button",{type:"button","data-action":s,...t},e),ze=s=>({tabindex:0,role:"application","aria-label":s}),de={"aria-hidden":"true"},he=s=>({"aria-pressed":String(s)});function te(s,e){s.addEventListener("click",t=>{let n=Q(t,"[data-action]")?.dataset??{};e[n.action??""]?.(n)})}function qs(s,e,{label:t,text:n,typing:o,commit:r,onTab:i}){let a=document.createElement("input");Object.assign(a,{className:"in-place",value:n,ariaLabel:t}),a.style.left=`${Math.max(48,Math.min(e.x,s.clientWidth-48))}px`,a.style.top=`${e.y}px`;let l=!1;return a.addEventListener("keydown",c=>{c.stopPropagation(),l=c.key==="Escape";let h=c.key==="Tab"&&i;(l||h||c.key==="Enter"&&!c.isComposing)&&(c.preventDefault(),s.focus({preventScroll:!0}),h&&i(c.shiftKey?-1:1))}),a.addEventListener("blur",()=>{a.remove(),!l&&(o||a.value!==n)&&r(a.value)}),s.after(a),a.focus(),o||a.select(),a}function se(){let s=[];return(...e)=>{let t=e.length!==s.length||e.some((n,o)=>n!==s[o]);return s=e,t}}function gr(s){let e=setTimeout(s,50);requestAnimationFrame(()=>{clearTimeout(e),setTimeout(s)})}var wr=new WeakMap,ve=class{#e;#t;#s;constructor(e,t){[this.#e,this.#t]=[e,t],this.#s=wr.get(e??this)??new Map,wr.set(e??this,this.#s)}get saved(){return!this.#s.has(this.#t.name)}get value(){let{name:e,empty:t,read:n,older:o}=this.#t,r=this.#o(e);try{return r===null?o?.(this.#o)??t:n(r,this.#o)}catch{return t}}update(e){let t=e(this.value);return this.replace(t),t}replace(e){let{name:t,area:n,write:o=JSON.stringify}=this.#t,r=o(e);this.#s.set(t,r);try{this.#e?.[n]().setItem(t,r),this.#e&&this.#s.delete(t)}catch{}return this.saved}watch(e,t){let n=({key:o})=>(o??this.#t.name)===this.#t.name&&e();addEventListener("storage",n,{signal:t})}#o=e=>{try{return this.#s.get(e)??this.#e?.[this.#t.area]().getItem(e)??null}catch{return null}}},_s=(s,e)=>new ve(s,{name:e,area:"lasting",empty:[],read:t=>t.split(" ").filter(Boolean),write:t=>t.join(" ")});var Rs=(s,e)=>`${s}/${e}`,Is=(s,e,t)=>new ve(s,{name:`gatviz.place.1.${e}`,area:"tab",empty:null,read:n=>JSON.parse(n),older:t}),St=class{#e;#t;#s;constructor(e){this.#e=_s(e,"gatviz.lessons.1"),this.#t=new ve(e,{name:"gatviz.lessons.best.1",area:"lasting",empty:{},read:t=>({...JSON.parse(t)})}),this.#s=new ve(e,{name:"gatviz.lessons.round",area:"lasting",empty:0,read:t=>Number(t)||0})}get round(){return this.#s.value}has(e,t){return this.#e.value.includes(Rs(e,t))}finish(e,t){this.#e.update(n=>[...new Set([...n,Rs(e,t)])])}best(e,t){let n=this.#t.value[Rs(e,t)];return Number.isFinite(n)?n:null}record(e,t,n){n<(this.best(e,t)??1/0)&&this.#t.update(o=>({...o,[Rs(e,t)]:n}))}formerPlace({name:e,projected:t},n,o){let r=o(`gatviz.scratch.2.lesson ${e} ${this.round}`);if(r===null)return null;let i=String(JSON.parse(r).scene.controls.step);return{occasion:n,key:i,version:"",phase:"asking",given:"",projected:t}}startOver(){this.#s.update(e=>e+1),this.#t.replace({}),this.#e.replace([])}watch(e,t){this.#e.watch(e,t)}};var Cs=s=>typeof s=="object"&&s!==null;function q(s,e){return s===e?!0:Array.isArray(s)&&Array.isArray(e)?s.length===e.length&&s.every((t,n)=>q(t,e[n])):Cs(s)&&Cs(e)&&xr(s,e)&&Object.keys(s).every(t=>q(s[t],e[t]))}var xr=(s,e)=>Object.keys(s).length===Object.keys(e).length&&Object.keys(s).every(t=>t in e);function Ds(s,e,t=[]){if(s===e)return[];let n=[{path:t,value:e}];if(Array.isArray(s)&&Array.isArray(e)){if(s.length!==e.length)return[fc(s,e,t)];let o=e.flatMap((r,i)=>r===s[i]?[]:Ds(s[i],r,[...t,i]));return o.length>16?n:o}return!Cs(s)||!Cs(e)||!xr(s,e)?n:Object.keys(e).flatMap(o=>Ds(s[o],e[o],[...t,o]))}function fc(s,e,t){let n=Math.min(s.length,e.length),[o,r]=[0,0];for(;o<n&&q(s[o],e[o]);)o++;for(;o+r<n&&q(s.at(-1-r),e.at(-1-r));)r++;let i=e.slice(o,e.length-r);return{path:t,value:i,splice:[o,s.length-r-o]}}var U={inputs:-1,scores:0,mask:1,exp:2,weights:3,output:4},yr=s=>s.given==="inputs"?U.inputs:U.scores,$e=s=>s.on&&s.given==="heatmap",es=(s,e)=>s.on&&!s.revealed_rows.includes(e)?Math.min(yr(s)+s.revealed_stages,U.output):U.output,lt=(s,e)=>({...s,quiz:{...s.quiz,...e}});function wo(s){let e=s.drawing.nodes.map(r=>r.id),t=e.indexOf(s.selected??-1),n=s.quiz.revealed_rows.filter(r=>e.includes(r)),o=[...e.slice(t),...e.slice(0,t)].find(r=>!n.includes(r));return o===void 0?s:{...lt(s,{revealed_rows:[...n,o]}),selected:o}}function Et(s){let{by_row:e,revealed_stages:t}=s.quiz;if($e(s.quiz))return lt(s,{revealed_stages:1});if(e)return wo(s);let n=U.output-yr(s.quiz);return lt(s,{revealed_stages:Math.min(t+1,n)})}function Ot(s){let{by_row:e,revealed_stages:t,revealed_rows:n}=s.quiz;if(!n.length||!e&&t)return lt(s,{revealed_stages:Math.max(t-1,0)});let o=n.slice(0,-1);return{...lt(s,{revealed_rows:o}),selected:o.at(-1)??s.selected}}var ct=s=>lt(s,{revealed_stages:0,revealed_rows:[]});function vr(s){let e=s.quiz.given==="inputs"?"inputs":"scores";return lt(ct(s),{on:!1,given:e,sought:[],asked:[],variant:0})}var br=200,ts=({drawing:s,settings:e,controls:t})=>({drawing:s,settings:e,controls:t}),At=class{future=[];#e=null;constructor(e,t=[],n=null){this.scene=Tt(e),this.past=t,this.link=n}change(e,t){let n=!q(ts(e),ts(this.scene));n&&(t===void 0||t!==this.#e)&&(this.past=[...this.past.slice(1-br),this.scene],this.future=[]),n&&(this.#e=t),this.scene=Tt(e)}reset(e){Object.assign(this,{scene:Tt(e),past:[],future:[]})}complete(e){this.scene=Tt(e)}changeAfter(e,t,n){let o=e?this.past.lastIndexOf(e)+1:0,r=[...this.past.slice(o),this.scene],i=r.map(c=>Tt(t(c))),a=!q(ts(i[0]),ts(r[0])),l=this.past.slice(0,o).concat(a&&n?[r[0]]:[]);this.past=[...l,...i.slice(0,-1)].slice(-br),this.scene=i[i.length-1],a&&n&&(this.future=[])}restore(e){let t=this[e].pop();t&&(this[e==="past"?"future":"past"].push(this.scene),this.#e=null,this.scene=Tt({...this.scene,...ts(t),selected:t.selected}))}};function Tt(s){let{nodes:e}=s.drawing,t=n=>e.some(o=>o.id===n);return t(s.selected)&&(s.view.sender===null||t(s.view.sender))?s:{...s,selected:t(s.selected)?s.selected:e[0]?.id??null,view:{...s.view,sender:null,score_open:!1}}}function Fs(s,e){let[t,n]=e.split(".");return s[t][n]}function dt(s,e,t){let[n,o]=e.split("."),r={...s,[n]:{...s[n],[o]:t}};if(e==="quiz.on"&&!t)return vr(r);if(e==="quiz.on"||e==="quiz.given")return ct(r);if(e==="settings.mode"&&t==="typed"&&s.quiz.given==="inputs")return dt(r,"quiz.given","scores");let i=Math.min(r.view.head,r.settings.heads-1);return i===r.view.head?r:{...r,view:{...r.view,head:i}}}var ee=(s,e,t,n)=>s.change(dt(s.scene,e,t),n);var ss=({page:s,drawing:e,settings:t,view:n,controls:o})=>[s,o,{...e,example:"",nodes:e.nodes.map(r=>({...r,x:0,y:0}))},t,n.head],js=(s,e)=>q(ss(s),ss(e)),Nt=(s,{defaults:e,imposed:t})=>({...s,controls:{...e,...s.controls},settings:{...s.settings,...t}});function Ws(s,e={}){return s.map(({scene:t,page:n,results:o})=>(e={scene:{...e.scene,...t},page:{...e.page,...n},results:{...e.results,...o}},e))}function kr(s,e){let t=Nt(s,e);return e.patterns&&delete t.controls.layers,ss(t)}var Hs=(s,{selected:e})=>!!s.page.patterns||s.scene?.selected===e,Pt=({scene:s,page:e},t)=>s!==null&&q(kr(s,e),kr(t,e)),Mr=(s,e)=>s.some(t=>Hs(t,e)&&Pt(t,e));function $r({frames:s,page:e,scene:t},n){let o=s[e.leadsTo?.[n]??-1]?.scene;return o&&e.patterns?dt(o,"controls.layers",t.controls.layers):o}function Sr(s,e){let{scene:t,page:n,results:o}=s;if(!t||n.pending||e.view.score_open||!Pt(s,e))return!1;if(n.panels)return Hs(s,e)&&q(t.quiz,e.quiz);let r=({quiz:a})=>[a.on,a.given];return(e.selected===null||e.selected in o.sentences)&&q(r(t),r(e))}function Er(s,e){let{pending:t,subject:n,controls:o,note:r,defaults:i}=e.page;if(!t||!n||n!==s.page.subject)return e;let a=Object.fromEntries(Object.entries(s.page.figures).map(([l,c])=>[l,{...c,caption:(e.page.figures[l]??c).caption}]));return{scene:e.scene,page:{...s.page,pending:t,controls:o,note:r,defaults:i,figures:a},results:{...s.results,sentences:{},outputs:null,localGap:null}}}var gc=1e-9,Or=(s,e,t,n)=>s.every(o=>wc(o,e,t,n));function Bs({of:s,node:e,index:t,side:n=0},o,r){if(s==="edges")return o.drawing.edges.length;if(!r)return NaN;let{scores:i,weights:a,values:l,outputs:c}=r.sides[n];return s==="score"?i[xo(r,e,t)]??NaN:s==="weight"?a[xo(r,e,t)]??NaN:(s==="value"?l:c)[r.ids.indexOf(e)]?.[t]??NaN}function wc(s,e,t,n){switch(s.kind){case"between":{let{quantity:o,minus:r,low:i,high:a}=s,l=Bs(o,e,t)-(r?Bs(r,e,t):0);return(i??-1/0)<=l&&l<=(a??1/0)}case"reads":{let{receiver:o,sender:r,allowed:i}=s;return t?.sides[0].mask[xo(t,o,r)]===Number(i)}case"equal":return t!==null&&xc(t.sides);case"holds":{let{field:o,value:r}=s;return o==="selected"?e.selected===r:o.startsWith("facts.")?n[o.slice(6)]===r:Fs(e,o)===r}}}function xo({ids:s},e,t){let[n,o]=[s.indexOf(e),s.indexOf(t)];return n<0||o<0?-1:n*s.length+o}var xc=([s,e])=>s.mask.every((t,n)=>t===e.mask[n]&&Math.abs(s.weights[n]-e.weights[n])<=gc);var yc=1e-6;function D(s,e=4){if(s===null||Number.isNaN(s))return"?";if(!Number.isFinite(s))return s<0?"\u2212\u221E":"\u221E";let t=(Math.abs(s)+yc/10**e).toFixed(e);return s<0&&Number(t)!==0?`\u2212${t}`:t}var W=(s,e=4)=>D(s,e).replace(/\.0*$|(\.\d*[1-9])0+$/,"$1"),Tr=s=>Math.abs(s)<1e-6&&s!==0?s.toLocaleString("en",{maximumSignificantDigits:17}):String(s);function ht(s,e=D){if(!s)return"?";let t=s.length>16;return`(${(t?s.slice(0,3):s).map(o=>e(o)).join(", ")}${t?`, \u2026 ${s.length} numbers`:""})`}function Ie(s){return`(${s.slice(0,3).map(t=>W(t,2)).join(", ")}${s.length>3?", \u2026":""})`}function X(s,e,t=2){let n=[...s];return n.length>e?n.toSpliced(e-1-t,n.length-e+1,"\u2026").join(""):s}function Ce(s,e){let t=[e,e+2].flatMap(o=>[2,0,4,o-2].map(r=>s.map(i=>X(i,o,r)))),n=(o,r)=>o.indexOf(o[r])===o.lastIndexOf(o[r]);return s.map((o,r)=>(t.find(i=>n(i,r))??t[0])[r])}var Se=s=>/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(s)?`\u2068${s}\u2069`:s,ue=(s,e=!0)=>s.split(/(_\w+|[A-Za-zα’]+)/).map(t=>t.startsWith("_")?d("sub",{},d("var",{},t.slice(1))):e&&/^[A-Za-zα]$/.test(t)?d("var",{},t):t);var Nr=String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`,Ar=String.raw`${Nr}(?:[eE][+\-−–]?\d+)?`,yo="[ \xA0\u202F]*",vc=new RegExp(`^(?:(${Ar})(?:${yo}/${yo}(${Ar}))?|(${Nr})${yo}%)$`),Pr=/^[+\-−–]?[1-9]\d{0,2},\d{3}$/,bc=/^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/,vo=s=>vc.exec(s.trim())?.slice(1).filter(Boolean)??[],Lr=s=>vo(s).length>0,zr=s=>s.flatMap(vo).some(e=>e.includes(",")&&!Pr.test(e));function Ue(s,{limit:e=1/0,decimalComma:t=!1}={}){let n=s.trim(),[o,r]=[vo(n),[...n]],i=r.length<=20?n:`${r.slice(0,19).join("")}\u2026`;if(!n)return"the cell is empty";if(!o.length)return bc.test(n)?`\u201C${i}\u201D has marks between its thousands; leave them out`:`\u201C${i}\u201D is not a number`;let a=o.find(u=>Pr.test(u));if(a&&!t){let u=[".",""].map(m=>a.replace(",",m)).join(" or ");return`\u201C${a}\u201D could mean ${u}; write one of those`}let l=n.endsWith("%")?"e-2":"",[c,h=1]=o.map(u=>Number(u.replace(/[−–]/g,"-").replace(",",".")+l));if(h===0)return`\u201C${i}\u201D divides by zero`;let p=c/h;return Number.isFinite(p)?Math.abs(p)>e?`${i} is beyond the limit of \xB1${e}`:p+0:`${i} is too large`}var bo=.005,Us="Close. Give two decimals or more.",ns=(s,e)=>Math.abs(s-e)<=bo+1e-12,Ks=(s,e)=>s===Number(s.toFixed(1))&&Math.abs(s-e)<=.05+1e-12;function qr(s){let e=n=>n%2===.5?Math.floor(n):Math.round(n),t=[2,3,4].flatMap(n=>[s.map(o=>Number(D(o,n))),s.map(o=>e(o*10**n)/10**n)]);return[s,...t]}function _r(s,e,t){let n=s.slice(0,5e3).replace(/\s+/g," ").replace(/ ?(\/) ?| (%)/g,"$1$2");for(let o of[/[ ;()[\]]|(?<=[^\d\s+\-−–]),|,(?!\d)/,/[ ;()[\],]/]){let r=n.split(o).filter(Boolean);if(r.length!==e)continue;let i=zr(r),a=r.map(c=>Ue(c,{decimalComma:i})),l=a.find(c=>typeof c=="string");return l?`${l}.`:a.map(Number)}return t}var qe=(s,e)=>({...s,...e,example:""}),me=(s,e)=>s.nodes.findIndex(t=>t.id===e),Y=(s,e)=>s.nodes[me(s,e)]?.name??"",Rr=(s,e,t)=>([n,o])=>n===e&&o===t||!s.directed&&n===t&&o===e,De=(s,e,t)=>s.edges.some(Rr(s,e,t)),Ke=(s,e,t)=>[e,t].map(n=>Se(Y(s,n))).join(s.directed?" \u2192 ":" \u2013 "),Gs=(s,e,t)=>De(s,e,t)?s:qe(s,{edges:[...s.edges,[e,t]]});function Ir(s,e,t){let n=Rr(s,e,t);return qe(s,{edges:s.edges.filter(o=>!n(o))})}function Cr(s,e,t){let{nodes:n,scores:o,values:r}=s,i=Math.max(-1,...n.map(p=>p.id))+1,a=[(i%8+1)%3,Math.floor((i%8+1)/3)],l=i;for(;n.some(p=>p.name===String(l));)l+=1;let[c,h]=[s.queries,s.keys].map((p,u)=>p.length?[...p,p[0].map((m,f)=>Wr(t,i,u)[f]??0)]:p);return qe(s,{queries:c,keys:h,nodes:[...n,{id:i,name:String(l),...e,features:[]}],scores:[...o.map(p=>[...p,0]),Array(n.length+1).fill(0)],values:[...r,(r[0]??a).map((p,u)=>a[u%2])]})}function Dr(s,e){let t=me(s,e);return qe(s,{nodes:s.nodes.toSpliced(t,1),edges:s.edges.filter(n=>!n.includes(e)),scores:s.scores.toSpliced(t,1).map(n=>n.toSpliced(t,1)),values:s.values.toSpliced(t,1),queries:s.queries.toSpliced(t,1),keys:s.keys.toSpliced(t,1)})}var Fr=(s,e,t)=>s.nodes.map(n=>n.id===e?{...n,...t}:n),ko=(s,e,t)=>({...s,nodes:Fr(s,e,t)}),jr=(s,e,t)=>qe(s,{nodes:Fr(s,e,{name:t})});function Vs(s,e,t,n,o){let r=s[e];return r[t][n]===o?s:qe(s,{[e]:r.with(t,r[t].with(n,o))})}var Ys=(s,e,t,n)=>qe(s,{[e]:s[e].with(t,n)});function Wr(s,e,t){let n=Math.floor(e/s.length),o=[5,8+n].map(r=>(n*r+6)%13-6);return s[e%s.length][t].map((r,i)=>(20*r+o[i])/20)}function Js(s,e){if(s.queries.length)return s;let[t,n]=[0,1].map(o=>s.nodes.map(({id:r})=>Wr(e,r,o)));return{...s,queries:t,keys:n}}function Hr(s,e){let t=s.nodes.map(o=>o.id),n=t.flatMap((o,r)=>t.slice(0,r).map(i=>[i,o]));return{...s,edges:n,directed:e}}function Br(s){let e=s.edges.filter(([t,n])=>t===n);for(let{id:t}of s.nodes)for(let{id:n}of s.nodes)(s.directed?t!==n:t<n)&&e.push([t,n]);return e.length===s.edges.length?s:qe(s,{edges:e})}function Ur(s){let e=s.edges.flatMap(([n,o])=>[[n,o],[o,n]]),t=[...new Map(e.map(n=>[String(n),n])).values()];return qe(s,{directed:!s.directed,edges:s.directed?t.filter(([n,o])=>n<=o):t})}var Kr=s=>qe(s,{nodes:[],edges:[],scores:[],values:[],queries:[],keys:[],channels:[],parameters:{},reading_order:!1,is_mask:!1});var _e=s=>String.fromCharCode(65+s),os=({question:s,staging:e,then:t,thenPanels:n})=>s!==null&&(s.kind!=="open"||s.explanation.length>0)||!!(e.hidden||n)||t!==null;function Gr(s,e,t){let n={tried:!0,advice:s.hint};return s.kind==="number"?kc(s,e):s.kind==="choice"?e?e===_e(s.right)?null:n:Xs("Choose one first."):s.kind!=="cell"?null:t?s.cells.some(([r,i])=>r===t.receiver&&i===t.sender)?null:n:Xs("Pick a cell in a heatmap first.")}function Vr(s,e){if(s.kind==="choice")return _e(s.right);if(s.kind==="number")return W(s.accepted[0]);if(s.kind!=="cell")return null;let t=s.cells.map(([n,o])=>Mo(e,{receiver:n,sender:o}));return t.length>3?`${t[0]}, among others`:t.join(", or ")}var Mo=(s,{receiver:e,sender:t})=>`row ${Y(s,e)}, column ${Y(s,t??e)}`,Xs=s=>({tried:!1,advice:[s]});function kc({accepted:s,slips:e,hint:t},n){if(!n.trim())return Xs("Type one number, such as 0.25, 0,25 or 1/4.");let o=Ue(n);if(typeof o=="string")return Xs(`${o}.`);if(s.some(a=>ns(o,a)))return null;let r=e.find(({value:a})=>ns(o,a)),i=s.some(a=>Ks(o,a))?[Us]:t;return{tried:!0,advice:r?.hint??i}}var pt=class{phase="asking";given="";fault=null;helped=!1;reached=!1;controlsOpen=!1;#e=null;constructor(e,t){this.board=e,this.step=t,this.frames=Ws(t.frames),this.goal=t.question?.kind==="goal"?t.question:null,this.first=this.frames[0].scene,this.then=t.then===null?null:this.frames[t.then].scene}get asking(){return this.phase==="asking"&&os(this.step)}get explained(){return this.goal?this.reached||this.phase==="shown"&&!this.then:!this.asking}get showsSolution(){return this.phase==="shown"&&js(this.board.scene,this.then??this.first)}get score(){let{scene:e,allNumbers:t}=this.board.display;return this.goal?.least?Bs(this.goal.least,e,t):null}get#t(){let{staging:e,thenPanels:t}=this.step,n=this.goal?e.hidden:null,o=this.asking?{...e,silent:!this.goal}:{...e,hidden:n,panels:t??e.panels};return this.controlsOpen?{...o,controls:null,panels:null}:o}open(e=this.first){this.board.open(e,this.frames,this.#t)}canTakeOver({step:e,first:t,then:n,phase:o}){let r=o==="asking"||q([e.question,n],[this.step.question,this.then]);return e.key===this.step.key&&q(t,this.first)&&r}takeOver({phase:e,given:t,fault:n,helped:o,controlsOpen:r}){Object.assign(this,{phase:e,given:t,fault:n,helped:o,controlsOpen:r}),this.board.display.frames=this.frames,this.board.stage(this.#t)}check(){!this.step.question||!this.asking||(this.fault=Gr(this.step.question,this.given,this.board.picked),this.helped||=!!this.fault?.tried,this.fault||this.answer("right"))}hint(){this.fault={tried:!1,advice:this.step.question?.hint??[]},this.helped=!0}answer(e){let{board:t,then:n}=this;if([this.phase,this.fault]=[e,null],n&&!this.goal)return this.open(n);n?t.change(n):this.returnToSubject(),t.stage(this.#t)}hideAnswer(){[this.phase,this.given,this.reached]=["asking","",!1],this.then||this.goal?this.open():this.board.stage(this.#t)}returnToSubject(){let{about:e}=this.step;e!==null&&e!==this.board.scene.selected&&this.board.select(e)}toggleControls(){this.controlsOpen=!this.controlsOpen,this.board.stage(this.#t)}follow(){let{display:e,scene:t,picked:n}=this.board;if(this.step.question?.kind==="cell"&&!q(n,this.#e)&&([this.fault,this.#e]=[null,n]),!this.goal)return;let r=e.waiting?null:e.allNumbers;this.reached=Or(this.goal.conditions,e.scene,r,e.facts),this.reached&&(this.fault=null,this.phase==="asking"&&(this.phase="right",e.staging=this.#t,e.follow(t)))}};var Yr={width:700,height:500};function Zs(){let{width:s,height:e}=window===top?{width:innerWidth,height:innerHeight}:screen;return s>=Yr.width&&e>=Yr.height}var $o=()=>document.fullscreenEnabled&&!document.fullscreenElement;function Ge(){$o()&&document.documentElement.requestFullscreen().catch(()=>{})}function ut(){document.fullscreenElement&&document.exitFullscreen()}var Jr=(s,e)=>e>0?Et(s):Ot(s);function So({scene:s,page:e},t){return s.quiz.on&&(e.source!==null||$e(s.quiz))&&!q(Jr(s,t).quiz,s.quiz)}function Xr(s,e){let t=s.panels.picture();for(;So(s,e);)if(s.change(Jr(s.scene,e)),s.panels.picture()!==t)return!0;return!1}var Mc=9;function Zr(s){let{board:e,deck:t,attempt:n,lecturing:o}=s,[r,i]=[s.move(-1),s.move(1)],a=o?"slide":"step",l=r==="quiz"||r==="answer"?"Hide":`Previous ${a}`,c={quiz:"Reveal",answer:"Answer",step:`Next ${a}`,leave:s.nextLinks[0]?.label,none:"The end"},h=e.presenting||o&&t.home&&e.host.go,p=e.connection||n.frames.every(({page:u})=>!u.panels);return[N("back","\u2190",{"aria-label":l,title:l,disabled:r==="none"}),!o&&t.steps.length<=Mc?$c(s):Sc(s),N("next",c[i],{class:B({primary:o||n.explained}),disabled:i==="none"}),d("div.tools",o&&[e.lockable&&!e.display.panels.includes("graph")&&N("unlock",e.unlocked?"Lock":"Unlock"),N("reset","Reset"),p&&N("controls","Controls",{"aria-pressed":String(n.controlsOpen)})],!e.presenting&&Zs()&&N("project","Project"),h&&N("stop","Stop"),e.presenting&&$o()&&N("full","Full screen"))]}var $c=s=>d("div.numbers",{role:"group","aria-label":"Steps"},s.deck.steps.map((e,t)=>{let n=s.isFinished(e);return N("jump",String(t+1),{"data-step":t,class:B({finished:n}),"aria-label":`Step ${t+1}${n?", done":""}`,"aria-current":t===s.at&&"step"})}));function Sc(s){let{steps:e,title:t}=s.deck;return d("select",{"aria-label":s.lecturing?"Slide":"Step"},e.map((n,o)=>{let r=s.isFinished(n)&&!s.lecturing?" \u2713":"";return d("option",`${o+1}/${e.length} \xB7 ${n.title||t}${r}`)}))}var xe={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},H=(s,e)=>Math.sqrt((s.x-e.x)**2+(s.y-e.y)**2),ie=(s,e)=>Math.atan2(e.y-s.y,e.x-s.x),ne=(s,e,t)=>({x:s.x+t*Math.cos(e),y:s.y+t*Math.sin(e)}),we=(s,e,t)=>({x:s.x+(e.x-s.x)*t,y:s.y+(e.y-s.y)*t}),be=s=>[...Array(s).keys()],L=(s,e,t)=>Math.max(e,Math.min(s,t));function Eo(s,e,t){let n=(s.x-e.x)*(t.x-e.x)+(s.y-e.y)*(t.y-e.y);return H(s,we(e,t,L(n/H(e,t)**2||0,0,1)))}function Ye([s,e,t,n],o){let[r,i,a]=[we(s,e,o),we(e,t,o),we(t,n,o)];return we(we(r,i,o),we(i,a,o),o)}var fe=({x:s,y:e})=>`${Math.round(s*10)/10} ${Math.round(e*10)/10}`,J=(...s)=>`M${s.map(fe).join("L")}`,Lt=([s,e,t,n])=>`M${fe(s)}C${fe(e)} ${fe(t)} ${fe(n)}`,Fe=(s,e,t)=>`${J(s,ne(s,e+2.62,t),ne(s,e-2.62,t))}Z`,Ve=class{constructor(e,t){this.room=e,this.taken=t}place(e,t,n){let[o,r]=[e[0],1/0];for(let i of e){let a=L(i.x,t/2,this.room.width-t/2),l=L(i.y,n/2,this.room.height-n/2),c=0;for(let h of this.taken){let p=(t+h.width)/2-Math.abs(a-h.x),u=(n+h.height)/2-Math.abs(l-h.y);p>0&&u>0&&(c+=p*u)}if(c<r&&([o,r]=[{x:a,y:l},c]),!c)break}return this.taken.push({...o,width:t,height:n}),{...o,clear:r<12}}};var Ec={mouse:6,touch:14},Oc={milliseconds:600,pixels:32},Je=s=>s.pointerType==="mouse"?"mouse":"touch",Qs=s=>({x:s.clientX,y:s.clientY}),en=(s,e)=>H(Qs(s),Qs(e))>Ec[Je(s)],Xe=(s,e,t=Oc)=>s!==null&&e.timeStamp-s.timeStamp<t.milliseconds&&H(Qs(s),Qs(e))<t.pixels;var Tc={milliseconds:450,pixels:24};function tn(s,e){let t=null;function n(o){if(o.type==="click"&&o.detail===0)return;let r=o.target.closest("button"),i=r?.textContent??"",a=o.detail>1||matchMedia("(pointer: coarse)").matches;t&&Xe(t.press,o,Tc)&&(a||i!==t.label)?(o.preventDefault(),o.stopPropagation()):o.type==="click"&&(t=e.some(l=>l.contains(r))?{press:o,label:i}:null)}for(let o of["pointerdown","mousedown","click","dblclick"])s.addEventListener(o,n,{capture:!0})}var Ee=s=>s.length>0&&d("div.prose",s);function Qr(s){let{attempt:e,board:t}=s,{question:n,about:o,live:r,recording:i}=e.step,a=e.explained&&!t.presenting?qc(s):[];return r&&!t.presenting&&a.push(N("live",r.label,{class:"quiet"})),!n&&o===null&&!a.length&&!i?null:[d("form",{"aria-labelledby":"prompt"},d("div.prompt",{id:"prompt"},n&&Ee(n.prompt)),n?.kind==="choice"&&Ac(e,n),d("div.answer",!e.explained&&Nc(s))),d("p.subject",{role:"status"},Pc(e)),d("div.outcome",Lc(e),t.presenting&&n&&!e.explained&&d("div.held",ei(e,n,"shown"))),d("p.score",zc(s)),i&&d("p.recording","These numbers are a recording of the real model."),d("div.links",a)]}var Ac=({asking:s,given:e},{options:t,right:n})=>d("div.options",{role:"radiogroup","aria-labelledby":"prompt",class:!s&&"answered"},t.map((o,r)=>d("label",{class:B({right:!s&&r===n})},d("input",{type:"radio",name:"option",value:_e(r),checked:e===_e(r),disabled:!s}),d("b.letter",_e(r)),Ee(o))));function Nc({attempt:s,board:e,lecturing:t}){let{question:n}=s.step;if(!n)return null;if(n.kind==="open")return!t&&N("show","Show the answer",{class:"primary"});let o=n.hint.length>0,r=!t&&(!s.goal||s.then);return[n.kind==="number"&&d("input",{type:"text",value:s.given,"aria-labelledby":"prompt",autocomplete:"off",maxlength:40}),!s.goal&&d("button.primary",{"data-action":"check"},"Check"),o&&N("hint","A hint",{class:"quiet"}),r&&(s.helped||!o)&&N("show","Show me",{class:"quiet"}),n.kind==="cell"&&d("span.cell-name",e.picked&&`Picked: ${Mo(e.drawing,e.picked)}`)]}function Pc({step:{about:s},board:{scene:e,drawing:t}}){return s===null||e.selected===null||s===e.selected||!t.nodes.some(({id:n})=>n===s)?null:[`The picture is now about ${Y(t,e.selected)}. `,N("subject",`Go back to ${Y(t,s)}`)]}function Lc(s){let{fault:e,explained:t,phase:n,step:o}=s,r=t&&(s.goal?!s.showsSolution:n==="right");return d("div.verdict",{role:"status",tabindex:-1,class:B({right:r,wrong:e?.tried})},e&&d("div",e.tried&&ti("Not yet."),Ee(e.advice)),t&&o.question&&ei(s,o.question,r?"right":"shown"))}function ei({goal:s,first:e,then:t},n,o){let r=Vr(n,e.drawing),i=s&&t?"Here is one way.":r&&`The answer: ${r}.`,a=o==="shown"?i:s?"Done.":"Right.";return!a&&!n.explanation.length?null:d("div",a&&ti(a),Ee(n.explanation))}var ti=s=>[d("b.lead",s)," "];function zc({attempt:{goal:s,score:e,step:t},progress:n,deck:o}){if(e===null||Number.isNaN(e))return null;let r=n?.best(o.name,t.key)??null;return[`${s?.least?.of==="edges"?"Edges":"Now"}: ${W(e)}.`,r!==null&&` Your best: ${W(r)}.`]}function qc({nextLinks:s,board:e,deck:t}){let n=s.map(({label:c},h)=>N("link",c,{class:"quiet","data-link":h})),o=e.host.go&&(e.host.explores?.(e.scene)??!0),r=t.lesson&&o&&e.page.panels?.length!==0,i=e.scene.page==="explore"?"Open in Explore":"Open with all its controls",a=t.next_links[0]?.takes_scene,l=r&&!a&&!s.some(c=>c.takes_scene);return[...n.slice(1),...l?[N("explore",i,{class:"quiet"})]:[]]}var _c={complete:"graphs",keys:"geometry",values:"geometry"},sn=class{#e=se();#t=se();#s=!1;constructor(e,t,n){this.board=e,this.parts=t,this.deck=n,this.progress=n.lesson?new St(e.host.storage):null,this.occasion=JSON.stringify([n.start,n.projected,this.progress?.round]),this.place=Is(e.host.storage,n.name,o=>this.progress?.formerPlace(n,this.occasion,o)??null),this.projected=n.projected,this.attempt=new pt(e,n.steps[0]),this.#o()}get at(){return this.#a(this.attempt.step.key)}get onLastStep(){return this.at===this.deck.steps.length-1}get lecturing(){return this.board.presenting||!this.deck.lesson}get nextLinks(){return this.onLastStep&&this.board.host.go&&!this.board.presenting?this.deck.next_links:[]}isFinished({key:e}){return!!this.progress?.has(this.deck.name,e)}start(){let{board:e,deck:t}=this,n=this.place.value,o=n?.occasion===this.occasion?n:null,r=t.steps.findIndex(c=>!this.isFinished(c)),i=[this.#a(o?.key),this.#a(t.start),r],a=t.steps[i.find(c=>c>=0)??0],l=e.resumed&&o?.version===a.version;this.attempt=new pt(e,a),l&&([this.attempt.phase,this.attempt.given]=[o.phase,o.given]),this.projected=o?.projected??t.projected,this.attempt.open(l?e.scene:void 0),this.#c(),e.presenting&&navigator.userActivation?.isActive&&Ge()}receive(e){let{at:t,attempt:n}=this;this.deck=e;let o=e.steps[this.at]??e.steps[Math.min(t,e.steps.length-1)];if(o.version===n.step.version)return;let r=new pt(this.board,o);r.canTakeOver(n)?(this.attempt=r).takeOver(n):this.#i(o)}move(e){let{attempt:t,lecturing:n}=this,o=n&&So(this.board,e),r=n&&os(t.step)&&t.asking===e>0;return o&&(e>0||!r)?"quiz":r?"answer":this.at+e in this.deck.steps?"step":e>0&&this.nextLinks.length?"leave":"none"}go(e){this.#n(()=>{let{attempt:t}=this;if(this.move(e)==="quiz"&&Xr(this.board,e))return;let n=this.move(e);if(n==="answer")return e>0?t.answer("shown"):t.hideAnswer();e>0&&!os(t.step)&&this.#l(),n==="step"&&this.#i(this.deck.steps[this.at+e]),n==="leave"&&this.#h(this.nextLinks[0])})}stop(){let{home:e,lesson:t}=this.deck;ut(),!t&&e&&this.board.host.go?this.#h(e):this.#n(()=>this.#d(!1))}judge(){let{attempt:e,progress:t,deck:n}=this;if(e.follow(),!t||!e.reached||e.showsSolution)return;let[{score:o},{key:r}]=[e,e.step];o!==null&&t.record(n.name,r,o)}draw(){let{board:e,parts:t,attempt:n,deck:o,occasion:r,projected:i}=this,{step:a,phase:l,given:c,explained:h,fault:p,controlsOpen:u}=n;if(e.dragging)return;l!=="asking"&&this.#l(),this.#s||this.place.replace({occasion:r,key:a.key,version:a.version,phase:l,given:c,projected:i}),this.#e(a,o.title,u)&&(e.root.classList.toggle("controls-open",u),M(t.words,d("h2",{tabindex:-1},a.title||o.title),Ee(a.text))),M(t.task,Qr(this)),M(t.steps,Zr(this));let m=t.steps.querySelector("select");if(m&&m.selectedIndex!==this.at&&(m.selectedIndex=this.at),this.#t(h,p)){let f=t.task.querySelector(".verdict:not(:empty)");f&&queueMicrotask(()=>f.scrollIntoView({block:"nearest"}))}}#o(){let{board:e,parts:t}=this,{root:n,signal:o}=e,r=l=>()=>this.#n(l),i=l=>this.#n(()=>this.#i(this.deck.steps[l])),a={jump:({step:l})=>i(Number(l)),link:({link:l})=>this.#h(this.nextLinks[Number(l)]),back:()=>this.go(-1),next:()=>this.go(1),stop:()=>this.stop(),full:Ge,unlock:()=>e.unlock(!e.unlocked),explore:()=>this.#u(),live:()=>this.attempt.step.live&&e.host.go?.(this.attempt.step.live),project:r(()=>this.#d(!0)),reset:r(()=>this.#i(this.attempt.step)),controls:r(()=>this.attempt.toggleControls()),hint:r(()=>this.attempt.hint()),show:r(()=>this.attempt.answer("shown")),subject:r(()=>this.attempt.returnToSubject())};for(let l of[t.task,t.steps])te(l,a);t.steps.addEventListener("change",({target:l})=>{i(l.selectedIndex),e.presenting&&this.#r(".words h2")}),t.task.addEventListener("input",({target:l})=>{this.attempt.given=l.value,this.attempt.fault=null,this.draw()}),t.task.addEventListener("submit",l=>{l.preventDefault(),this.#n(()=>this.attempt.check())}),n.addEventListener("click",({detail:l})=>{let c=n.querySelector(":is([type=range], [type=radio], [role=application]):focus");e.presenting&&l&&c&&this.#r(".words h2")}),tn(n,[t.task,t.steps]),addEventListener("resize",()=>this.#c(),{signal:o}),document.addEventListener("fullscreenchange",()=>this.draw(),{signal:o}),o.addEventListener("abort",ut)}#n(e){let t=this.board.root.querySelector(":focus"),[n,{step:o}]=[t?.getAttribute("data-action"),this.attempt];if(this.board.dragging||(this.#s=!1,e(),this.#s))return;this.draw();let r=t?.matches(":focus:not(:disabled)");if(!t||r&&t.getAttribute("data-action")===n)return;let i=o===this.attempt.step&&this.parts.task.querySelector(".verdict > *");this.#r(i?".task .verdict":".words h2")}#r(e){S(this.board.root,e).focus({preventScroll:!0})}#i(e){let{board:t,deck:n,parts:o}=this;this.attempt=new pt(t,e),this.attempt.open(),t.notes.say(`Step ${this.at+1} of ${n.steps.length}. ${o.words.innerText}`);for(let r of[t.root,o.words,o.task])r.scrollTop=0;t.presenting||o.words.scrollIntoView()}#a(e){return this.deck.steps.findIndex(t=>t.key===e)}#l(){let{step:e}=this.attempt;this.isFinished(e)||this.progress?.finish(this.deck.name,e.key)}#d(e){this.projected=e,this.attempt.controlsOpen&&this.attempt.toggleControls(),this.#c(),this.board.presenting&&Ge()}#c(){let e=this.projected&&Zs()?"present":"step";e!==this.board.mode&&this.board.setMode(e)}#h(e){this.#s=!0,this.place.replace(null),this.board.host.go?.(e,e.takes_scene?this.#p:void 0)}#u(){let e=this.#p;this.board.host.go?.({page:e.page,query:{}},e)}get#p(){let{scene:e,display:t}=this.board,n=t.panels.map(o=>_c[o]).find(Boolean)??"matrix";return{...e,view:{...e.view,picture:n}}}};var si=[-3,11];function nn(s,{edges:e,directed:t},n){let[o,r]=[s.length,new Map(s.map((a,l)=>[a,l]))],i=new Uint8Array(o*o);for(let[a,l]of e){let[c,h]=[r.get(a),r.get(l)];h===void 0||c===void 0||(i[h*o+c]=1,t||(i[c*o+h]=1))}if(n)for(let a=0;a<o;a++)i[a*o+a]=1;return i}function ni(s,e){let t=new Uint8Array(s*s);for(let n=0;n<s;n++)t.fill(1,n*s,n*s+(e?n+1:s));return t}function oi(s,e,t){let n=t?Math.sqrt(e[0].length):1,o=s.map(r=>e.map(i=>r.reduce((a,l,c)=>a+l/n*i[c],0)));return Float64Array.from(o.flat())}var Oo=(s,e)=>s.map((t,n)=>e[n]===-1/0?0:t);function ri(s,e,t,n){let o=s.map((r,i)=>r-(t*e[i]||0));return{scores:o,mask:Oo(n,o)}}function ii(s,e,t){let n=e.length,o=new Float64Array(n*n),r=e.map((i,a)=>{let[l,c]=[oe(s,a,n),oe(t,a,n)],{exps:h,sum:p}=di(l,c,ci(l,c)),u=e[0].map(()=>0);for(let m=0;m<n;m++){if(!c[m])continue;let f=o[a*n+m]=h[m]/p;for(let g=0;g<u.length;g++)u[g]+=f*e[m][g]}return u});return{weights:o,outputs:r}}function ai({keys:s,values:e,scaled:t,target:n},o,r){let i=t?Math.sqrt(s[0].length):1,a=e.map((l,c)=>r.reduce((h,p,u)=>h+2*o[c]*(p-n[u])*(l[u]-p),0));return s[0].map((l,c)=>s.reduce((h,p,u)=>h+a[u]*p[c]/i,0))}function li(s,e){let t=ci(s,e),n=Number.isFinite(t)&&(t<si[0]||t>si[1])?t:0;return{shift:n,...di(s,e,n)}}var oe=(s,e,t)=>s.subarray(e*t,(e+1)*t);function ci(s,e){let t=-1/0;for(let n=0;n<s.length;n++)e[n]&&s[n]>t&&(t=s[n]);return t}function di(s,e,t){let n=new Float64Array(s.length),o=0;for(let r=0;r<s.length;r++)e[r]&&(o+=n[r]=Math.exp(s[r]-t));return{exps:n,sum:o}}var ae=["gat","transformer"],pe=(s,e)=>s?.indexOf(e??-1)??-1;function hi({nodes:s,scores:e,queries:t,keys:n,values:o},{mode:r,scaled:i}){let a=s.map(c=>c.id);if(r==="vectors"){let c={rule:"dot",queries:t,keys:n,scaled:i},h={scores:oi(t,n,i),values:o,scoring:c};return{kind:r,ids:a,sides:[h]}}let l=new Float64Array(s.length**2);return e.forEach((c,h)=>l.set(c,h*s.length)),{kind:r,ids:a,sides:[{scores:l,values:o,scoring:{rule:"typed"}}]}}var Ze=s=>new Float64Array(mt(s).buffer);function mt(s){let e=atob(s),t=new Uint8Array(e.length);for(let n=0;n<e.length;n++)t[n]=e.charCodeAt(n);return t}function pi({drawing:s,settings:e,view:{stage:t},quiz:n,controls:o},r,i){let a=s.nodes.filter(w=>r.ids.includes(w.id));if(!a.length)return null;let[l,c]=[a.map(w=>w.id),a.length],h=r.kind==="typed"?U.scores:U.inputs,p=l.map(w=>Math.max(h,es(n,w))),u=[nn(l,s,e.self_loops),ni(c,e.causal)],m=Rc(r,l),f=u.map((w,y)=>{let{values:k,scoring:v,...$}=m[y]??m[0],E=y===0&&i&&Float64Array.from(mt(i.penalty),R=>R===255?1/0:R),b=Number(o[i?.control??""]),{scores:O,mask:z}=i&&E&&E.length===c*c?ri($.scores,E,b<i.endless?b:1/0,u[1]):{scores:$.scores,mask:Oo(w,$.scores)};return Ic({scores:O,values:k,scoring:v,mask:z,...ii(O,k,z)},p)}),g=f.map((w,y)=>({...w,...Cc(t,w,f[1-y],p)})),x=g.map(w=>w.cells);return{ids:l,names:a.map(w=>w.name),stage:t,source:r.kind,typed:r.kind==="typed"||r.kind==="vectors",shared:m.length===1,sides:g,revealed:p,scale:t==="weights"?Ls(x,c):Qt(x),outputTop:Qt(g.flatMap(w=>w.beside.map(y=>y??[]))).top}}function ui({sides:s,ids:e,revealed:t},n){return s.map(o=>{let[r,i]=[o.scores,o.weights].map(h=>oe(h,n,e.length)),{shift:a,exps:l,sum:c}=li(r,oe(o.mask,n,e.length));return{scores:[...r],...t[n]>=U.exp?{shift:a,exps:[...l],sum:c}:{shift:null,exps:null,sum:null},total:t[n]>=U.weights?i.reduce((h,p)=>h+p):null,output:o.outputs[n]}})}function Rc(s,e){if(String(s.ids)===String(e))return s.sides;let[t,n]=[e.map(r=>s.ids.indexOf(r)),s.ids.length],o=([r,i])=>[r,Array.isArray(i)?t.map(a=>i[a]):i];return s.sides.map(({scores:r,values:i,scoring:a})=>({scoring:Object.fromEntries(Object.entries(a).map(o)),scores:Float64Array.from(t.flatMap(l=>t.map(c=>r[l*n+c]))),values:t.map(l=>i[l])}))}function Ic(s,e){return e.includes(U.inputs)&&(s.scores=s.scores.slice()),e.forEach((t,n)=>{t<U.scores&&oe(s.scores,n,e.length).fill(NaN),t<U.mask&&oe(s.mask,n,e.length).fill(1),t<U.weights&&oe(s.weights,n,e.length).fill(NaN),t<U.output&&(s.outputs[n]=null)}),s}function Cc(s,e,t,n){if(s==="difference")return{cells:e.weights.map((i,a)=>i-t.weights[a]),beside:e.outputs.map((i,a)=>i&&i.map((l,c)=>l-(t.outputs[a]?.[c]??0)))};if(s!=="masked")return{cells:e[s],beside:e.outputs};let o=i=>n[Math.floor(i/n.length)]<U.mask;return{cells:e.scores.map((i,a)=>o(a)?NaN:e.mask[a]?i:0),beside:e.outputs}}var Dc=64,Fc={"+":(s,e)=>s+e,"-":(s,e)=>s-e,"*":(s,e)=>s*e,"//":(s,e)=>Math.floor(s/e),"%":(s,e)=>s-e*Math.floor(s/e),"<":(s,e)=>s<e,"<=":(s,e)=>s<=e,"==":(s,e)=>s===e,">=":(s,e)=>s>=e,"&":(s,e)=>s&e,"|":(s,e)=>s|e,abs:Math.abs,if:(s,e,t)=>s?e:t};function on(s,e){if(s==="q_idx")return a=>a;if(s==="kv_idx")return(a,l)=>l;if(!Array.isArray(s))return()=>Number(typeof s=="string"?e[s]:s);let[t,...n]=s,[o,r,i]=[0,1,2].map(a=>on(n[a]??0,e));return(a,l)=>Number(Fc[t](o(a,l),r(a,l),i(a,l)))}var mi=s=>String(s).split(" ").filter(Boolean);function To(s,e,t){let n=on(s,e),o=be(t).map(r=>be(t).map(i=>n(r,i)>0));for(let r of["added","removed"])for(let i of mi(e[r])){let[a,l]=i.split(",").map(Number);a in o&&l in o&&(o[a][l]=r==="added")}return o}function fi(s,e,t,n,o){let[r,i]=[`${t},${n}`,o!==on(s,e)(t,n)>0],[a,l]=[e.added,e.removed].map(c=>mi(c).filter(h=>h!==r));return i&&(o?a:l).push(r),{added:a.join(" "),removed:l.join(" ")}}function jc(s,e){let t=s.map((n,o)=>o===e?0:1/0);for(let n=0;t.includes(n);n++)for(let o of s.filter((r,i)=>t[i]===n))o.forEach((r,i)=>r&&(t[i]=Math.min(t[i],n+1)));return t}function Wc(s,e,t){let[n,o]=[t.length,on(s,e)],r=be(n-1).filter(a=>t[a][n-1]),i=be(n).filter(a=>be(Dc).every(l=>!o(n+l,a)));return{again:r,dropped:r.length?[]:i}}function gi({controls:s,drawing:e,selected:t},n){let o=n[String(s.pattern)]??n.complete,[r,i]=[e.nodes.map(({id:u})=>u),e.nodes.map(({name:u})=>u)],[a,l]=[To(o.tree,s,r.length),r.indexOf(t??-1)],[c,h]=[jc(a,l),Math.min(Number(s.layers)||1,8)],p=!!s.grown&&l===r.length-1;return{pattern:o,ids:r,names:i,mask:a,row:l,hops:c,layers:h,reached:c.filter(u=>u<=h).length,causal:a.every((u,m)=>!u.includes(!0,m+1)),growth:p?Wc(o.tree,s,a):null}}var Hc=/^(graph|complete|heatmap[s01]|keys|values|worked)$/,Bc=s=>s.flatMap(e=>[e,..."items"in e?e.items:[]]),Ao=s=>s.filter(e=>e.kind!=="request"||e.request.name!=="dialog").map(e=>"items"in e?{...e,items:Ao(e.items)}:e);function wi(s,e){if(!e)return s;let t={...s.figures,...e.figures};for(let[a,l]of Object.entries(s.figures))t[a]={...l,controls:Ao(l.controls)};let n=a=>a in t||s.panels?.includes(a)||s.source&&Hc.test(a),o=e.panels?.filter(n),r=o?.length||e.panels?.length===0,i=Ao(s.controls);return{...s,panels:r&&o?o:s.panels,edits:e.edits??s.edits,controls:e.controls?.flatMap(a=>Bc(i).find(l=>"label"in l&&l.label===a)??[])??i,titles:e.titles??s.titles,headings:{...s.headings,...e.headings},figures:t,conclusion:e.silent?"":s.conclusion}}var Uc={matrix:["graph","heatmaps","worked"],graphs:["graph","complete","worked"],geometry:["graph","keys","values","worked"]},Kc=4,zt=({drawing:s,settings:e,view:t,controls:n},{source:o})=>[{...n,[o?.bias?.control??""]:null},{...e,self_loops:null,causal:null},s.parameters,t.head],xi=({drawing:s,settings:e})=>[s.edges,s.directed,e.self_loops];function Gc(s,e){let t=s.length/e;return Array.from({length:e},(n,o)=>[...s.subarray(o*t,(o+1)*t)])}var rn=class{numbers=null;waiting=!1;confirmed=!1;answeredInAdvance=!1;staging=null;frames=[];#e=null;#t;#s=null;#o=new Map;#n=[];#r=()=>null;#i=null;#a=null;#l;constructor({page:e,results:t,constants:n},o){this.#l=n.startingVectors,this.#t={scene:null,page:e,results:t},this.page=e,this.results=t,this.scene=o}get current(){return $e(this.scene.quiz)&&this.page.figures.sought?!0:this.confirmed&&!this.page.pending&&Hs(this.#t,this.scene)}get masked(){let{scene:e,page:t}=this;return this.#a?.[0]!==e&&(this.#a=[e,gi(e,t.patterns??{})]),this.#a[1]}get facts(){let e=this.current?this.page.facts:{};return this.page.patterns?{...e,reached:this.masked.reached}:e}get panels(){let{quiz:e,view:t}=this.scene,n=this.page.panels??Uc[t.picture];return $e(e)&&!e.revealed_stages?n.filter(r=>r!=="conclusion"):n}get sides(){let e=this.#t.page.panels?"both":this.scene.view.sides;return{both:[0,1],gat:[0],transformer:[1]}[this.page.only_side??e]}get allNumbers(){return this.scene.quiz.on?this.#r({...this.scene.quiz,on:!1}):this.numbers}get holding(){let e=this.#e?.results.sourceKey??null;return e!==null&&this.#o.has(e)?e:null}open(e){[this.frames,this.#e]=[e,null],[this.numbers,this.#n]=[null,[]],this.#d(e[0])}receive(e){this.#d(this.#e=Er(this.#t,e))}#d(e){(e!==this.#t||this.#i!==this.staging)&&(this.page=wi(e.page,this.#i=this.staging)),[this.#t,this.results]=[e,e.results],this.#s=e.scene&&Nt(e.scene,e.page);let{sourceKey:t,source:n}=e.results;if(t===null||!n||this.#o.has(t))return;let o=n.sides.map(({scores:a,values:l,scoring:c})=>({scores:Ze(a),values:Gc(Ze(l),n.ids.length),scoring:c})),r=e.page.source?.given?"given":"random",i=[...this.#o].slice(1-Kc);this.#o=new Map([...i,[t,{kind:r,ids:n.ids,sides:o}]])}#c(e){let t=this.frames.find(o=>Sr(o,e));if(this.answeredInAdvance=!!t,!this.frames.length)return this.#t;if(this.#e&&Pt(this.#e,e)&&!t)return this.#e;let n=({scene:o,page:r})=>o&&q(zt(Nt(o,r),r),zt(Nt(e,r),r));return t??this.frames.find(o=>Pt(o,e))??[this.#t,...this.frames].find(n)??this.#t}follow(e){this.#d(this.#c(e));let t=this.staging?.hidden??e.quiz,n=this.scene={...Nt(e,this.page),quiz:t},{drawing:o,settings:r,view:i}=n;this.confirmed=Pt(this.#t,e);let{given:a=!1,follows_edges:l=!1,bias:c=null}=this.page.source??{},h=!a&&r.mode!=="random",p=h?null:this.#h(),u=this.page.source!==null&&o.nodes.length>0,m=!h&&o.nodes.some(({id:w})=>!p?.ids.includes(w)),f=!(this.#s&&q(xi(this.#s),xi(n)));if(this.waiting=u&&m||l&&f||this.page.pending,u||([this.numbers,this.#n,this.#r]=[null,[],()=>null]),!u||!(h||p))return;let g=[p,c,ss(n),i.stage,t];if(g[0]===this.#n[0]&&q(g,this.#n))return;this.#n=g;let x=p??hi(Js(o,this.#l),r);this.#r=w=>pi({...n,quiz:w},x,c),this.numbers=this.#r(t)}get headings(){let{settings:e,drawing:t}=this.scene,n=t.directed?"the nodes that point to it":"its neighbours",o=this.#s&&q(zt(this.#s,this.page),zt(this.scene,this.page)),[r,i]=[0,1].map(l=>o?this.results.rules[l]:{rule:"s_ij = \u2026",remark:""});return[{title:this.page.titles[0],reads:`reads ${e.self_loops?"itself and ":""}${n}`,indexSet:"k \u2208 N(i)",...r},{title:this.page.titles[1],reads:e.causal?"reads itself and earlier nodes":"reads every node",indexSet:e.causal?"k \u2264 i":"k \u2208 all",...i}].map((l,c)=>{let h=this.page.headings[`heatmap${c}`];return h?{...l,title:h[0],reads:h[1],rule:"",remark:""}:l})}get example(){let{example:e}=this.results,{drawing:t,settings:n}=this.scene;return e?.key!==t.example?null:Object.entries(e.needs).every(([o,r])=>n[o]===r)?e:null}isHidden(e){return es(this.scene.quiz,e)<U.output}sentence(e){return!this.confirmed||this.staging?.silent||this.isHidden(e)?null:this.results.sentences[e]??null}get origin(){let{origin:e}=this.results,{selected:t,view:n}=this.scene,o=e?.receiver===t&&e.sender===n.sender,r=es(this.scene.quiz,t??-1)<U.scores;return n.score_open&&o&&!r&&this.confirmed?e:null}agreesWithTorch(){if(!this.confirmed||this.waiting||!this.numbers||!this.results.outputs)return!0;let e=Ze(this.results.outputs);return this.numbers.sides.every(({outputs:t,values:n},o)=>{let r=1e-12*Math.max(1,...n.flat().map(Math.abs)),i=a=>(o*t.length+a)*n[0].length;return t.every((a,l)=>!a||a.every((c,h)=>Math.abs(c-e[i(l)+h])<=r))})}#h(){let[e,t]=[this.#s,this.#o.get(this.results.sourceKey??"")];if(!e||!t||!q(zt(e,this.page),zt(this.scene,this.page)))return null;let n=new Map(e.drawing.nodes.map(r=>[r.id,r.features??[]])),o=({id:r,features:i=[]})=>!q(i,n.get(r)??i);return this.scene.drawing.nodes.some(o)?null:t}};var an=700,rs=12,Vc=880,bi=8,yi=330,vi=.62,ki=new Map(Object.entries({worked:16.8,conclusion:3,flow:9.6,code:5.6})),Yc=new Map(Object.entries({step:2,notice:2,positioned:1.5,surprise:.75,mask:4,reach:5,costs:3,predictions:.5,changed:.5,conditions:.5,equations:.5})),Mi=["conclusion","worked","notice","source","conditions","equations","code","costs"],Jc=new Map(Object.entries({flow:560,learning:620,accuracy:620,positioned:620,changed:400})),ke=s=>!ki.has(s),ft=s=>s.startsWith("heatmap"),je=s=>s.reduce((e,t)=>e+t,0);function $i(s,e){let t=e.height!==null&&(s.mode==="step"||s.mode==="present"),n=e.width<an?Zc:Xc,o=(t?Qc:n)(s,e),r=new Map;return o.rows.forEach((i,a)=>{let l=1;No(i,s,e).forEach((c,h)=>{let p=o.rows.findIndex(u=>u.includes(i[h]));r.set(i[h],`${p+1} / ${l} / ${a+2} / ${l+=c}`)})}),{...o,areas:r}}function No(s,{mode:e,nodes:t,arithmetic:n,vectors:o},{width:r,em:i}){let a=n?o?52:42:32,l=Math.max(rs/2,Math.ceil(rs*a*i/r));if(s.length===2&&s[1]==="worked")return[rs-l,l];let c=e==="present"&&t>12&&s.some(ft)?2:1,h=s.map(u=>u==="graph"?c:Yc.get(u)??1),p=u=>Math.round(rs*je(h.slice(0,u))/je(h));return s.map((u,m)=>p(m+1)-p(m))}function Xc({mode:s,panels:e,nodes:t},{width:n,height:o,em:r}){let i=[];for(let y of e){let k=i.at(-1);k&&k.length<3&&ke(y)&&ke(k[0])?k.push(y):i.push([y])}let[a=[],...l]=i,c=l[0]?.[0]==="worked",h=n<Vc;a[2]==="costs"&&h?i=[a.slice(0,2),l[0],["costs"],...l.slice(1)]:a.length===3&&c&&t>40?i=[a.slice(1),[a[0]],...l]:a.length===3&&h?i=[[a[0]],a.slice(1),...l]:a[0]==="flow"&&h&&l[0]?.length===2&&(i=[[l[0][1]],[l[0][0],"flow"],...l.slice(1)]);let[p,u]=[i.findIndex(y=>ke(y[0])),o??41*r],m=[i[p-1],i[p+1]].map(y=>ki.get(y?.[0])??0),f=u-r*je(m)-bi,g=i.findIndex((y,k)=>k>p&&!ke(y[0])),x=L(f,300,640);i[g+1]?.[0]==="code"?x=L(f-5.6*r,340,640):g>0&&g<i.length-1?x=L(f/2,300,640):i.length>2&&ke(i[1][0])&&p===0&&(x=L(f/2,300,440)),c&&t>8&&(x=L(.35*n,440,640)),c&&t>40&&(x=L(.48*n,300,o??1/0)),s==="paper"&&(x=t>8?1.3*yi:yi);let w=i.map(y=>{if(y.includes("flow"))return y.length>1?"560px":"9.2em";if(y.length===1&&y[0]==="counts")return"23em";if(y.every(v=>Mi.includes(v)))return"auto";let k=y.some(ft)&&!c&&t>4?380:0;return`minmax(${Math.round(Math.max(k,x))}px, auto)`});return{rows:i,heights:w,picture:Math.round(x)}}function Zc({panels:s,nodes:e,sentence:t},{width:n}){function o(a){return a==="step"?-1:a==="costs"||a==="code"?1:["predictions","surprise","heads"].includes(a)?.5:a==="flow"||ft(a)&&s.includes("worked")||a==="worked"&&s.includes("conclusion")||a==="graph"&&s.includes("keys")?1:0}function r(a){return ft(a)?Math.min(.75*n,400)+100:a==="mask"?Math.min(n,400)+50:Mi.includes(a)?0:a==="predictions"||e<=8&&["keys","values"].includes(a)?235:Jc.get(a)??(t&&e<=16?260:e<=8?290:400)}let i=s.toSorted((a,l)=>o(a)-o(l));return{picture:e<=4?300:390,rows:i.map(a=>[a]),heights:i.map(a=>`minmax(${Math.round(r(a))}px, auto)`)}}function Qc(s,e){let{mode:t,panels:n,nodes:o,sentence:r,arithmetic:i}=s,[a,l]=[e.height??0,e.em],c=n.filter(ke),h=t==="present"&&!i&&o>4&&c.length>1,p=i&&e.width<39*l?2.6:1,u=1.5*l*(p*Math.min(o,16)+(i?6.5:3.5)),m=b=>b==="worked"&&!h?Math.min(u,vi*a):l*(b==="flow"?9.2:b==="code"?6:3.4),f=b=>b==="graph"&&o<=5&&!n.includes("complete")?.7:1;function g(b){return b==="graph"&&r?2.6:ft(b)&&o<=4?1.6:b==="positioned"?1.9:1.25}function x(b){let O=b.map(T=>Math.max(0,...T.filter(ke).map(f))),z=b.map(T=>je(T.filter(A=>!ke(A)).map(m))),R=(T,A)=>(a-bi*(b.length-1)-je(A.map(j=>z[j])))*O[T]/(je(O)-je(A.map(j=>O[j]))),I=[...b.keys()].filter(T=>!O[T]||z[T]>R(T,[])),C=b.map((T,A)=>I.includes(A)?z[A]:R(A,I)),G=c.map(T=>{let A=b.find(re=>re.includes(T))??[],P=No(A,s,e)[A.indexOf(T)]*e.width/rs,j=je(C.filter((re,_)=>b[_].includes(T)))-3*l;return((T==="graph"&&o>12?2:f(T))/Math.max(1,Math.min((P-l)/g(T),j)))**2}),Z=b.map((T,A)=>O[A]?`minmax(${Math.round(z[A])}px, ${10*O[A]}fr)`:T[0]==="flow"?"minmax(9.2em, 1fr)":c.length?`fit-content(${100*vi}%)`:"minmax(0, auto)");return{rows:b,heights:Z,brief:h,cost:je(G)}}let w=b=>b.length===1||(b.length===2&&b[1]==="worked"?!h&&ke(b[0])&&!ft(b[0])&&No(b,s,e)[0]>=3:b.length<=3&&b.every(ke)&&ed(b,c)),y=n.filter(b=>!ke(b)&&b!=="flow"),k=[[...n.filter(b=>b==="flow"),...c,...y]];c.includes("graph")&&y[0]==="worked"&&k.push([...k[0].filter(b=>b!=="graph"&&!y.includes(b)),"graph",...y]);let v=k.flatMap(Si).filter(b=>b.every(w)),[$,...E]=c;return E.length===2&&E.every(ft)&&e.width>=an&&v.push([...E.map(b=>[$,b]),...y.map(b=>[b])]),v.map(x).reduce((b,O)=>O.cost<b.cost?O:b)}var ed=(s,e)=>[["heatmap0","heatmap1"],["keys","values"],["graph","complete"]].every(([t,n])=>!e.includes(t)||!e.includes(n)||s.includes(t)===s.includes(n));function Si(s){return s.length?s.slice(0,3).flatMap((e,t)=>Si(s.slice(t+1)).map(n=>[s.slice(0,t+1),...n])):[[]]}var td=8,is=s=>({width:s.clientWidth,height:s.clientHeight}),ln=class{due=!0;narrow=!1;brief=!1;#e=0;#t="";#s=new Map;#o;#n;constructor(e,t){this.root=e,this.#n=()=>{this.#s.clear(),t()},this.#o=new ResizeObserver(this.#n),this.watch([S(e,".top")]),addEventListener("resize",this.#n)}watch(e){for(let t of e)this.#o.observe(t)}stop(){this.#o.disconnect(),removeEventListener("resize",this.#n)}arrange(e,t){let{root:n,due:o}=this,{mode:r,display:i,scene:a,drawing:l}=e;(o||!l.nodes.length)&&(this.#e=l.nodes.length),this.due=!1;let c={mode:r,panels:[...t.keys()],nodes:this.#e,sentence:l.reading_order,vectors:i.numbers?.source==="vectors",arithmetic:a.view.arithmetic||e.quizzing},h={mode:r,page:a.page,quiz:e.quizzing,deck:!!(e.player||i.staging),source:i.numbers?.source??n.dataset.source??"",panels:c.panels.join(" ")},p=[this.sizeOf(S(n,".top")),this.sizeOf(n).width],u=this.sizeOf(document.documentElement),m=JSON.stringify([c,h,p,u]);if(!o&&m===this.#t)return;this.#t=m,Object.assign(n.dataset,h),n.style.setProperty("--type",`${e.smallestType}px`),this.narrow=n.clientWidth<an,n.dataset.room=this.narrow?"narrow":"wide";let f=e.presenting||!(e.host.embedded||r==="paper");n.style.setProperty("--height",f?`${Ei(n)}px`:"40em");let g=S(n,".task");g.style.minHeight="",e.presenting&&(g.style.minHeight=`${g.getBoundingClientRect().height}px`);let x=S(n,".panels"),w=f&&r==="explore"?Ei(x):null,{heights:y,areas:k,brief:v,picture:$}=$i(c,{width:x.clientWidth,height:r==="step"||e.presenting?x.clientHeight:w,em:parseFloat(getComputedStyle(x).fontSize)});this.brief=!!v,x.style.setProperty("--row",`${$??0}px`),x.style.gridTemplateRows=y.join(" ");for(let[E,b]of t)b.style.gridArea=k.get(E)??"";this.#s.clear()}sizeOf(e){let t=this.#s.get(e)??is(e);return this.#s.set(e,t),t}};function Ei(s){let e=s.getBoundingClientRect().top,{host:t}=s.getRootNode();for(let n=t.parentElement;n;n=n.parentElement)e+=n.scrollTop;return Math.floor(document.documentElement.clientHeight-e-td)}var sd={PageDown:1,ArrowRight:1,PageUp:-1,ArrowLeft:-1};function Oi(s){s.root.addEventListener("keydown",n=>{n.key.length===1&&!n.ctrlKey&&!n.metaKey&&n.stopPropagation()});function e(n){let o=n.composedPath()[0],r=o.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])"),[i,a]=[n.key?.toLowerCase(),sd[n.key]];if((n.ctrlKey||n.metaKey)&&(i==="z"||i==="y")){let h=s.root.contains(o)&&o.value===o.defaultValue;return r&&!h?!1:(s.restore(i==="y"||n.shiftKey?"future":"past"),!0)}if(i==="escape")return s.dismiss()?!0:o.closest("[role=dialog]")||!s.presenting||r?!1:(s.player?s.player.stop():s.setMode("explore"),!0);let l=r||o.matches("[role=application], [type=radio], [type=range], select");if(!a||n.altKey||i.startsWith("arrow")&&l)return!1;if(s.player)return s.player.lecturing&&s.player.go(a),s.player.lecturing;let c=s.root.querySelectorAll(".stepper button");if(s.quizzing)s.change((a>0?Et:Ot)(s.scene));else if(s.presenting&&c.length)c[a>0?1:0].click();else return!1;return!0}function t(n){e(n)&&(n.preventDefault(),n.stopPropagation())}s.host.keys.addEventListener("keydown",t,{signal:s.signal,capture:!0})}var cn=class{#e=0;constructor(e,t){this.root=e,t.addEventListener("abort",()=>clearTimeout(this.#e))}mark(e,t){let{dataset:n,classList:o}=this.root;n.state!==e&&(n.state=e),e!=="settled"&&!t?this.#e||=setTimeout(()=>o.add("late"),200):this.#e&&(clearTimeout(this.#e),this.#e=0,o.remove("late"))}};var as=document.createElement("canvas").getContext("2d"),qt=new Map,ls=.54;function Ti(s){qt.clear(),as&&(as.font=`100px ${s}`,ls=Math.max(.54,as.measureText("0").width/100),as.font=`600 100px ${s}`)}function K(s){return qt.size>5e3&&qt.clear(),qt.has(s)||qt.set(s,(as?.measureText(s).width??0)/100),qt.get(s)??0}function _t(s,e){let t=[];return s.map((n,o)=>{if(K(n)<=e)return n;for(let r=Math.min(n.length-1,Math.ceil(3*e));r>=5;r--){let i=(t[r]??=Ce(s,r))[o];if(K(i)<=e)return i}return null})}var dn=(s,e)=>Object.assign(document.createElement("a"),{href:s,download:e}).click(),Rt=s=>`data:image/svg+xml,${encodeURIComponent(s)}`;async function Ai(s,e){if(e.endsWith(".svg"))return dn(Rt(s),e);let t=Object.assign(new Image,{src:Rt(s)});await t.decode();let n=3200/Math.max(t.width,t.height),[o,r]=[t.width,t.height].map(l=>Math.round(n*l)),i=Object.assign(document.createElement("canvas"),{width:o,height:r}),a=i.getContext("2d");if(!a)throw new Error("no canvas");a.drawImage(t,0,0,o,r),dn(i.toDataURL(),e)}function hn(s){return s.focus({preventScroll:!0}),s.select(),document.execCommand("copy")}var Qe=(s,e,t={})=>({kind:"action",label:s,run:e,attributes:t}),pn=s=>s.uses_drawing&&!s.patterns;function un(s){function e(t,n,o){let r={"aria-label":n,title:n,disabled:!s.canRestore(o)};return Qe(t,()=>s.restore(o),r)}return[e("\u21B6","Undo","past"),e("\u21B7","Redo","future")]}var cs=(s,e,t)=>d("div.choice",{role:"group","aria-label":s},e&&Po(s),t);function Ni(s){let{page:e,mode:t}=s,n=String(s.valueAt("controls.pattern")),o=e.controls.filter(({patterns:r})=>r?.includes(n)??!0);return t==="explore"&&!pn(e)?[...o,...un(s)]:o}var Po=s=>d("span.caption",s),et=class{#e=null;#t=[];#s={};constructor(e,t,n){this.controls=n,this.board=e,this.element=t;for(let o of["click","input","change"])t.addEventListener(o,r=>{let i=Q(r,"[data-control]");i&&this.#t[Number(i.dataset.control)]?.[o]?.(i)});t.addEventListener("keydown",o=>this.#d(o));for(let o of["pointerdown","keyup"])document.addEventListener(o,r=>this.#n(r),{signal:e.signal})}draw(){this.#t=[];let e=this.controls().map(t=>this.#a(t));M(this.element,e)}dismiss(){return this.#e===null?!1:(this.element.querySelector("[aria-expanded=true]")?.focus(),this.#o(null),!0)}#o(e){this.#e=e,this.draw();let t=this.element.querySelector(".menu-list");if(!t)return;t.style.marginLeft="";let n=t.getBoundingClientRect().right+8-document.documentElement.clientWidth;t.style.marginLeft=`${-Math.max(0,n)}px`}#n(e){let t=this.element.querySelector(".menu-list")?.parentElement;t&&!e.composedPath().includes(t)&&this.#o(null)}#r(e){return{"data-control":this.#t.push(e)-1}}#i(e,t,n={}){return d("button",{type:"button",...this.#r({click:t}),...n},e)}#a(e,t=!1){if("field"in e)return this.#l(e);let{board:n}=this,o=(r,i,a={})=>{let l=()=>{this.dismiss(),i()};return this.#i(r,l,{...a,role:t&&"menuitem"})};switch(e.kind){case"tabs":{let r=e.options.map(([i,a])=>this.#i(a,()=>n.ask(e.request,i),he(i===e.value)));return cs(e.label,!1,r)}case"request":{let{label:r,request:i,primary:a}=e;return o(r,()=>n.ask(i.name,i.text),{class:B({primary:a,next:i.name==="next"})})}case"action":return o(e.label,e.run,e.attributes);case"own":return o("My graph from Explore",()=>nd(n),{disabled:!n.ownScene});case"copy":return o(e.label,()=>od(n,e.text),{disabled:!n.display.current});case"keys":return o("Keys",()=>n.notes.bar.showKeys(!0));case"reroll":return this.#i("Reroll",()=>rd(n));case"text":return d("input.typed-line",{...this.#r({change:({value:r})=>n.ask(e.request,r)}),"aria-label":e.label,placeholder:e.label,value:e.text,maxlength:1e3,enterkeyhint:"go",autocomplete:"off"});case"menu":{let{label:r,items:i}=e,a=this.#e===r,l=i.every(({kind:m})=>["request","action","own"].includes(m)),c={role:l?"menu":"group","aria-label":r},h=()=>this.#o(a?null:r),p=this.#i(r,h,{"aria-expanded":String(a)}),u=a&&i.map(m=>this.#a(m,l));return d("div.menu",p,u&&d("div.menu-list",c,u))}default:return d(`span.toolbar-${e.kind}`)}}#l(e){let[{board:t},{label:n,field:o}]=[this,e],r=t.valueAt(o),i=a=>ee(t,o,a);switch(e.kind){case"choice":{let a=e.options.map(([l,c])=>this.#i(c,()=>i(l),he(l===r)));return cs(n,e.caption,a)}case"stepper":{let{values:a}=e,l=Math.max(0,a.indexOf(r)),c=(p,u,m)=>this.#i(p,()=>i(a[u]),{class:m,disabled:!(u in a)}),h=[c("Back",l-1),c("Next",l+1,"primary")];return d("div.stepper",{role:"group","aria-label":n},h)}case"check":{let a=this.#r({change:({checked:l})=>i(l)});return d("label.check",d("input",{...a,type:"checkbox",checked:r}),n)}case"number":{let[a,l]=e.range,c=p=>i(L(Number(r)+p,a,l)),h=this.#r({change(p){let u=Number(p.value);/^\s*\d+\s*$/.test(p.value)&&u>=a&&u<=l?i(u):t.notes.complain(`${n} takes a whole number from ${a} to ${l}.`),p.value=p.defaultValue}});return d("div.number",Po(n),this.#i("\u2212",()=>c(-1),{"aria-label":`Decrease ${n}`}),d("input",{...h,inputmode:"numeric","aria-label":n,value:r}),this.#i("+",()=>c(1),{"aria-label":`Increase ${n}`}))}case"slider":{let[a,l,c]=e.range,h=m=>ee(t,o,Number(m.value),this.#s),p=this.#r({input:h,change:m=>{h(m),this.#s={}}}),u=e.endless&&Number(r)>=l?"\u221E":W(Number(r),2);return d("label.slider",Po(n),d("input",{...p,type:"range",min:a,max:l,step:c,value:r}),d("span.amount",de,u))}}}#d(e){let t={ArrowDown:1,ArrowUp:-1}[e.key],n=[...this.element.querySelectorAll("[role=menuitem]")];if(!t||!n.length)return;e.preventDefault();let o=n.indexOf(e.target);n.at((o<0?Math.min(t,0):o+t)%n.length)?.focus()}};function nd(s){let{drawing:e,quiz:t}=s.ownScene??s.scene;s.fit.due=!0,s.notes.complain(""),s.notes.say("Opened your graph"),s.change({...s.scene,drawing:{...e,example:""},quiz:t})}function od(s,e){let t=s.root.querySelector(":focus"),n=s.root.appendChild(document.createElement("textarea"));Object.assign(n,{value:e,readOnly:!0,className:"paste-target"});let o=hn(n);n.remove(),t?.focus(),o?s.notes.confirm("Copied."):s.notes.complain("This browser will not copy. Select the text instead.")}function rd(s){let e=1+Math.floor(Math.random()*9999);ee(s,"settings.seed",(s.scene.settings.seed+e)%1e4)}var Pi=3;function Li({bars:s,top:e,tone:t,title:n},o,r){let[i,a]=[o.clientWidth,o.clientHeight],l=Math.min(a/s.length,Math.max(64,6*r.smallestType)),c=s.map(({label:P})=>P),[h,p]=[c,s.map(({text:P})=>P)].map(P=>Math.max(0,...P.map(K))),u=Math.floor(Math.min(l/4,(i-20)/(h+p))),m=Math.max(r.smallestType,l>=44?Math.max(16,u):13),f=l>=2.5*m,g=Math.floor(((f?1:.75)*i-21)/(h+p)),x=Math.min(m,Math.max(11,l-2),Math.max(12,g)),w=x*p+8,y=(f?i-w-12:.72*(i-w))/x,k=_t(c,y).map((P,j)=>P??[...c[j]][0]),v=f?0:x*Math.max(0,...k.map(K))+10,$=Math.max(0,i-v-(f?Pi:w)),E=e??Math.max(1e-12,...s.flatMap(({value:P,tick:j})=>[P,j??0])),b=P=>v+$*L(P/E,0,1),O=L(l*.45,1,f?Math.max(10,l/4-6):14),z=Math.ceil(x/l),R=Math.min(3,O/2),I=!!(s[0]?.appends&&r.connection&&!r.player),C=s.map((P,j)=>{let F=(j+(f?.72:.5))*l,re=f?F-O/2-.75*x:L(F,x/2,a-x/2),_={x:v,y:F-O/2,height:O,rx:R},V=P.dots.length?.45:1,ye=B({start:f,end:!f,strong:P.strong}),ge=I&&{role:"button",tabindex:0,"aria-label":`Add ${P.label}, ${P.text}`,"data-appends":P.appends};return d("g.bar-row",{class:P.tone??t,"data-id":P.id,"font-size":x.toFixed(1),...ge},d("rect.row",{x:0,y:j*l,width:i,height:l}),d("rect.track",{..._,width:$}),d("rect.length",{..._,width:b(P.value)-v,opacity:V}),P.dots.map(Ne=>d("circle.run",{cx:b(Ne),cy:F,r:Pi})),P.tick!==null&&d("path.tick",{d:`M${b(P.tick)} ${F-O/2-3}v${O+6}`}),(j%z===0||P.strong)&&[d("text",{class:ye,x:f?0:v-8,y:re},k[j]),d("text.amount.end",{x:i,y:re},P.text)])}),G=s.slice(0,12).map(({label:P,text:j})=>`${P} ${j}`),Z=`${n}: ${G.join(", ")}`;M(o,d("svg",{role:I?"group":"img","aria-label":Z},C)),o.onclick=o.onkeydown=P=>{let j=Q(P,"[data-appends]")?.dataset.appends;!j||P instanceof KeyboardEvent&&!["Enter"," "].includes(P.key)||(P.preventDefault(),P.stopPropagation(),r.ask("append",j))};let A=()=>s.find(({id:P})=>P!==null&&P===(r.lit?.sender??r.lit?.receiver));return{light(){o.querySelector(".lit")?.classList.remove("lit"),o.querySelector(`[data-id="${A()?.id}"]`)?.classList.add("lit")},readout(){return I?"Pick a word to add it to the text":z>1&&A()?`${A()?.label}: ${A()?.text}`:""}}}var[gt,Lo,zo]=[14,6,9];function zi(s,e,t){let n=id(s,e.clientWidth,e.clientHeight,t.smallestType),o=s.lanes.flatMap(({steps:a})=>a.map(({value:l})=>l)),r=Math.max(0,o.indexOf(String(t.valueAt(s.field)))),i=[n.places[s.shared[0]][0]-gt/2,n.places[s.shared[1]][1]+gt/2];M(e,d("svg.flow",{role:"radiogroup","aria-label":"Steps","font-size":n.font.toFixed(1)},d("rect.shared",{...n.box(i,[0,n.breadth]),rx:9}),d("text.shared-title",n.sharedTitle(i),s.shared_title),s.lanes.map((a,l)=>ad(a,l,n,s.field,o[r])))),e.onkeydown=a=>{let l=xe[a.key],c=l?r+l.x+l.y:-1;c in o&&(a.preventDefault(),ee(t,s.field,o[c]),e.querySelectorAll("[role=radio]")[c].focus())},e.onclick=a=>{n.down&&Q(a,"[role=radio]")&&t.root.querySelector(".stepper")?.scrollIntoView({behavior:"smooth"})}}function id({lanes:s},e,t,n){let o=t>e/3,r=s.flatMap(v=>v.steps),i=Math.max(...r.map(({place:v})=>v))+1,a=Array.from({length:i},(v,$)=>{let E=r.filter(({place:b})=>b===$).flatMap(({label:b})=>qi(b));return o?0:Math.max(0,...E.map(K))}),l=a.reduce((v,$)=>v+$),c=Math.max(14,n),h=c+4,p=(o?t-h:e)-i*(gt+Lo),u=o?c:Math.min(c,p/l),m=o?h-gt/2:-gt/2,f=a.map(v=>{let $=m+gt;return m=$+u*v+Lo+(p-u*l)/i,[$,m]}),g=o?e:t,[x,w]=o?[zo+2,h/2]:[h+zo,3],y=[[x,g/2-w],[g/2+w,g-x]],k=(v,$)=>o?{x:$,y:v}:{x:v,y:$};return{down:o,font:u,places:f,bands:y,breadth:g,path:(...v)=>`M${v.map(([$,E])=>o?[E,$]:[$,E]).join("L")}`,box(v,$){let[E,b]=[k(v[0],$[0]),k(v[1],$[1])];return{...E,width:Math.max(0,b.x-E.x),height:Math.max(0,b.y-E.y)}},laneTitle:v=>o?k(h/2,It(y[v])):{...k(gt/2,v?t-h/2:h/2),class:"start"},sharedTitle:v=>o?{transform:`translate(${e/2} ${It(v)}) rotate(-90)`}:k(It(v),h/2)}}function ad({title:s,tone:e,steps:t},n,o,r,i){let{places:a,path:l,font:c}=o,h=o.bands[n],[p,u]=[It(h),h[n]],m=u+(n?1:-1)*(zo-2),f=t.slice(1).map(({place:x,skips_from:w,off:y},k)=>{let[v,$]=[a[t[k].place][1],a[x][0]],E=w!==null&&[It(a[w])+4,It(a[x])];return[d("path.join",{d:l([v,p],[$,p])}),d("path.join",{d:l([$-4,p-3],[$,p],[$-4,p+3])}),E&&d("path.join",{class:B({off:y}),d:l([E[0],u],[E[0],m],[E[1],m],[E[1],u])})]}),g=t.map(({value:x,label:w,place:y,off:k})=>{let v=o.box(a[y],h),$=k?`${w} (off)`:w,E=ld($,(v.width-Lo)/c);return d("g.step",{class:B({off:k}),role:"radio","aria-label":`${s}: ${$}`,"aria-checked":String(x===i),tabindex:x===i?0:-1,"data-field":r,"data-value":JSON.stringify(x)},d("rect",{...v,rx:6}),E.map((b,O)=>{let z=v.y+v.height/2+(O-(E.length-1)/2)*1.1*c;return d("text",{x:v.x+v.width/2,y:z},b)}))});return d("g",{class:e},d("text.lane",o.laneTitle(n),s),f,g)}var It=([s,e])=>(s+e)/2,qi=s=>s.split(/(?<=\S\S)(?<!\b\w,) /);function ld(s,e){let t=[];for(let n of qi(s)){let o=`${t.at(-1)} ${n}`;t.length&&K(o)<=e?t[t.length-1]=o:t.push(n)}return t}var _i=24,Ri=20,cd=48,Ii=400,We=10,ds=class{shapes=new Map;#e=new Map;#t=new Map;constructor(e,{width:t,height:n},o){let r=e.nodes.length,i=Math.sqrt(t*n/Math.max(r,1));this.drawing=e,this.width=t,this.height=n,this.extent=o.constants.limits.canvas,this.smallestLit=o.smallestType,this.smallest=r<=12?o.smallestType:0,this.radius=L((r<=12?.14:.17)*i,4.5,Math.max(20,n/14));let a=Math.min(o.smallestType,.2*i);if(this.radius=Math.max(this.radius,1.1*this.smallest,a),this.font=Math.max(8,this.smallest,a,.72*this.radius+2),this.margin={x:Math.max(_i,this.radius+2),y:Math.max(_i,this.radius+2)},this.arrows=new Set(e.directed?e.edges.map(String):[]),this.#s(r<=Ri?Math.min(.85*i,.36*t):0),r<=Ri||o.smallestType&&r<=cd)for(let l=0;l<30&&this.#o();l++);}keepCurvesOf(e){let t=n=>e.shapes.has(n)&&H(e.centre(n),this.centre(n))===0;for(let[n,o]of e.#e)o.from!==o.to&&t(o.from)&&t(o.to)&&this.#e.set(n,o)}#s(e){let t=Math.max(e-this.radius,1.6*this.radius)/this.font,n=this.sized(t).map(o=>e?o:{...o,stretch:0});this.margin.x+=Math.max(0,...n.map(({stretch:o})=>o));for(let{node:o,...r}of n)this.shapes.set(o.id,{...this.toPixels(o),...r})}#o(){let[e,t]=[[...this.shapes.values()],2*this.radius+3],n=!1;for(let[o,r]of e.entries())for(let i of e.slice(o+1)){let a=Math.max(0,Math.abs(r.x-i.x)-r.stretch-i.stretch),l=Math.min(this.radius,r.stretch+i.stretch),c=t+l-Math.hypot(a,r.y-i.y);if(c<.5)continue;let h=Math.atan2(i.y-r.y||.1,Math.sign(i.x-r.x)*(a+3));this.#n(r,h,-c/2),this.#n(i,h,c/2),n=!0}return n}#n(e,t,n){let[{x:o,y:r},i]=[ne(e,t,n),this.radius+1.5];e.x=L(o,e.stretch+i,this.width-e.stretch-i),e.y=L(r,i,this.height-i)}sized(e){let{nodes:t}=this.drawing,n=t.map(({name:o})=>o);return _t(n,e).map((o,r)=>{let i=K(o??"")*this.font;return{node:t[r],label:o,stretch:Math.max(0,i/2-.62*this.radius)}})}centre(e){return this.shapes.get(e)}toPixels({x:e,y:t}){let{margin:n,extent:o}=this;return{x:n.x+e/o[0]*(this.width-2*n.x),y:n.y+t/o[1]*(this.height-2*n.y)}}toPosition({x:e,y:t}){let{margin:n,extent:o}=this;return{x:Math.round(o[0]*L((e-n.x)/(this.width-2*n.x),0,1)),y:Math.round(o[1]*L((t-n.y)/(this.height-2*n.y),0,1))}}rim(e,t,n=1){let[o,r]=[Math.abs(Math.cos(t)),Math.abs(Math.sin(t))],[i,{stretch:a}]=[this.radius+n,e],l=i*o<=a*r,c=a*o+Math.sqrt(Math.max(0,i**2-(a*r)**2));return ne(e,t,l?i/r:c)}curve(e,t,n="edge"){let o=`${e} ${t} ${n}`,r=this.#e.get(o)??{from:e,to:t,curve:this.route(e,t,n)};return this.#e.set(o,r),r.curve}route(e,t,n){let[o,r]=[this.centre(e),this.centre(t)];if(e===t)return this.loop(o,this.loopDirection(e));let i=n==="apart"||this.drawing.directed&&this.arrows.has(`${t},${e}`);if(!i&&e>t)return this.route(t,e,n).toReversed();let a=this.#r(o,r,i?Math.min(8+H(o,r)/12,30):0),l=ne(we(o,r,.5),ie(o,r)+Math.PI/2,a),[c,h]=[o,r].map(p=>this.rim(p,ie(p,l)));return[c,we(c,l,2/3),we(h,l,2/3),h]}loop(e,t){let n=1.5*this.radius+14,[o,r]=[-1,1].map(i=>this.rim(e,t+.5*i));return[o,ne(o,t-.7,n),ne(r,t+.7,n),r]}#r(e,t,n){if(this.drawing.edges.length>Ii)return n;let o=H(e,t),[r,i]=[(t.x-e.x)/o,(t.y-e.y)/o],a=Math.min(.7*o,9*this.radius),l=[];for(let m of this.shapes.values()){let f=((m.x-e.x)*r+(m.y-e.y)*i)/o,g=(m.y-e.y)*r-(m.x-e.x)*i,x=1.2*this.radius+m.stretch*Math.abs(i)+2;m!==e&&m!==t&&f>0&&f<1&&Math.abs(g)<a/2+x&&l.push({bulge:2*f*(1-f),aside:g,size:x})}let c=we(e,t,.5),h=m=>{let[f,g]=[c.x-i*m/2,c.y+r*m/2],x=Math.max(0,-f,-g,f-this.width,g-this.height);for(let{bulge:w,aside:y,size:k}of l)x=Math.max(x,k-Math.abs(y-m*w));return x},[p,u]=[n,h(n)];for(let m=1;m<=16&&u>0;m++){let f=n+(m%2?1:-1)*Math.ceil(m/2)*(a/8);h(f)<u-1e-6&&([p,u]=[f,h(f)])}return p}nodeAt(e,t){let[n,o]=[null,this.radius+t];for(let[r,{x:i,y:a,stretch:l}]of this.shapes){let c=H(e,{x:L(e.x,i-l,i+l),y:a});c<=o&&([n,o]=[r,c])}return n}edgeAt(e,t){let{edges:n}=this.drawing,o=n.length>Ii?1:8,r=null;for(let i of n){let a=this.curve(...i);for(let l=0,c=a[0];l<o;l++){let h=Ye(a,(l+1)/o),p=Eo(e,c,h);p<=t&&([r,t]=[i,p]),c=h}}return r}handlePlaces(e){let[t,n]=[this.centre(e),this.loopDirection(e)],o=[...this.shapes.values()].filter(l=>l!==t),r=l=>Math.round(Math.min(...o.map(c=>Eo(l,t,c)))),i=[1.3,1.6,1.9,2.2,2.5,2.8,3.1].flatMap(l=>[l,-l]),a=l=>i.map(c=>this.rim(t,n+c,We+5+l)).map(c=>({place:c,room:r(c)})).sort((c,h)=>h.room-c.room).map(({place:c})=>c);return[0,6,12,20,30,42,56,72,90].flatMap(a)}freePlace(){let[e,t]=[{x:this.width/2,y:this.height/2},this.shapes.size?0:1/0];for(let n=0;n<169;n++){let[o,r]=[n%13,Math.floor(n/13)].map(l=>.08+.07*l),i=this.toPixels({x:o*this.extent[0],y:r*this.extent[1]}),a=Math.min(...[...this.shapes.values()].map(l=>H(i,l)));a>t&&([e,t]=[i,a])}return e}loopDirection(e){let t=this.#t.get(e);if(t!==void 0)return t;let n=this.centre(e),r=[...this.shapes.values()].filter(l=>l!==n).map(l=>ie(n,l)),[i,a]=[-Math.PI/2,-1/0];for(let l=0;l<16;l++){let c=(l-4)*Math.PI/8,{x:h,y:p}=this.rim(n,c,1.2*this.radius+16),u=Math.max(0,18-h,h+18-this.width,10-p,p+10-this.height),m=Math.min(1,...r.map(f=>1-Math.cos(f-c)));m-u/10>a+1e-6&&([i,a]=[c,m-u/10])}return this.#t.set(e,i),i}};function fn(s){let{edges:e,directed:t}=s.drawing,[n,o]=["",""];for(let[r,i]of e){let a=s.curve(r,i);n+=Lt(a),t&&r!==i&&(o+=Fe(a[3],ie(a[2],a[3]),4+s.radius/2.6))}return d("g.edges",{class:B({crowded:e.length>60,packed:e.length>1500})},d("path.lines",{d:n}),d("path.heads",{d:o}))}function Ci(s,e){let{shapes:t,drawing:n}=s;if(!e||e.sender===null||!t.has(e.sender)||!t.has(e.receiver))return null;let o=e.sender!==e.receiver&&!De(n,e.sender,e.receiver),r=Lt(s.curve(e.sender,e.receiver));return d("path.lit-pair",{class:B({absent:o}),d:r})}function qo(s,e,t,n=0){let[o,{stretch:r}]=[s.radius+n,s.centre(e)],[i,a]=[2*(o+r),2*o];return d(`rect.${t}`,{x:-i/2,y:-o,width:i,height:a,rx:o})}var mn=(s,e)=>`translate(${fe(s.centre(e))})`,Di=(s,e,t)=>[d("g",{transform:mn(s,e)},qo(s,e,"new-edge",5)),t&&d("path.new-edge",{d:J(s.centre(e),t)})];function gn(s,e,{palette:t,colours:n,unread:o,prefix:r}){let{drawing:i,font:a}=s,{positive:l,transformer:c,muted:h}=t,u=n&&Mt({...t,positive:{gat:l,transformer:c,plain:h,muted:h}[n.tone]},{...n,signed:!0}),m=Fi(s,e,n),f=w=>m.has(w)&&Bi(s,w,m.get(w)??""),g=i.nodes.map(({id:w,name:y})=>{let{label:k}=s.centre(w),[v,$]=[n?.numbers[w],n?.labels[w]],E=u&&v!==void 0?u(v):null,b={selected:w===e,coloured:n,blank:n&&!E,"transformer-only":o?.has(w)};return d("g.node",{id:r&&`${r}-${w}`,"data-id":w,class:B(b),role:"img","aria-label":`${w===e?dd(i,w):`Node ${y}`}${$?`: ${$}`:""}`,transform:mn(s,w),style:E&&`--fill: rgb(${E.map(Math.round)}); --on: ${Re(E)?"#fff":"#000"}`},qo(s,w,"body"),k!==null&&d("text.inside",{"font-size":a.toFixed(1)},k),w!==e&&f(w))});if(e===null||!m.has(e))return g;let x={transform:mn(s,e),"aria-hidden":"true"};return[...g,d("g",x,f(e))]}function Fi(s,e,t){let{nodes:n}=s.drawing,o=n.map(({name:a})=>a),r=o.length<=20?Ce(o,10):[],i=new Map;return n.forEach(({id:a,name:l},c)=>{let h=a===e?X(l,24):r[c],p=t?.labels[a]||s.centre(a).label===null&&h;p&&i.set(a,p)}),i}function wn(s,e){return[...new Set([e?.receiver,e?.sender])].map(t=>{if(typeof t!="number"||!s.shapes.has(t))return null;let n=Y(s.drawing,t),r=(s.centre(t).label!==n||s.font<s.smallestLit)&&Bi(s,t,n,s.smallestLit),i=qo(s,t,"ring",4);return d("g.lit-node",{"data-id":t,transform:mn(s,t)},i,r)})}function ji(s,e,t,n){let o=[...Fi(s,e,t)].map(([a,l])=>{let[c,{x:h,y:p,font:u}]=[s.centre(a),Hi(s,a,l)];return{x:c.x+h,y:c.y+p,width:u*K(l),height:u}}),r=2*We+4;return new Ve(s,[...n,...o]).place(s.handlePlaces(e),r,r)}function Wi(s,e,t){let n=s.centre(e),o=s.rim(n,ie(n,t)),r=H(o,t)>2*We,i=[d("circle",{r:We}),d("path",{d:"M-5 0h10M0 -5v10"})];return[r&&d("path.handle-line",{d:J(o,t)}),d("g.handle",{transform:`translate(${fe(t)})`},i)]}function Hi(s,e,t,n=s.smallest){let[{x:o,y:r},i]=[s.centre(e),Math.max(12,n)],[a,l]=[i*K(t)/2,s.radius+.6*i+2];return{x:L(0,a-o,s.width-a-o),y:r+l+i/2>s.height?-l:l,font:i}}function Bi(s,e,t,n){let{x:o,y:r,font:i}=Hi(s,e,t,n);return d("text.below",{x:o,y:r,"font-size":i},t)}var _o=(s,e)=>s.edges.flatMap(([t,n])=>n===e?[t]:t===e&&!s.directed?[n]:[]);function dd(s,e){let t=_o(s,e).map(n=>Y(s,n));return`Node ${Y(s,e)}, ${t.length?`with edges from ${t.join(", ")}`:"with no edge in"}`}var[Ui,hd,pd]=[22,12,8],hs=(s,e,t)=>new(s.reading_order?Ro:ds)(s,e,t),Ro=class extends ds{constructor(e,{width:t,height:n},o){super(e,{width:t,height:n},o);let r=a=>Math.max(a,this.smallest),i=this.#e(r(Ui));for(let a=Ui;a>=r(hd)&&i.length>1;a--)i=this.#e(a);for(let a=r(15);a>=r(pd)&&i.length>1&&(i=this.#e(a),!(i.length*a*4.2<=n));a--);this.lineHeight=n/Math.max(i.length,1),this.shapes=new Map,i.forEach((a,l)=>{let c=a.reduce((m,f)=>m+2*(f.stretch+this.radius),0),h=l>0&&l===i.length-1,p=Math.min((t-c)/a.length,(h?.6:2.5)*this.font),u=h?p/2:(t-c-p*(a.length-1))/2;for(let{id:m,...f}of a){let g=f.stretch+this.radius;this.shapes.set(m,{x:u+g,y:(l+.5)*this.lineHeight,...f}),u+=2*g+p}})}#e(e){Object.assign(this,{font:e,radius:.9*e});let t=[],n=0;for(let{node:o,...r}of this.sized(8)){let i={id:o.id,...r},a=2*(i.stretch+this.radius)+.35*e;a>n&&([n]=[this.width,t.push([])]),t[t.length-1].push(i),n-=a}return t}route(e,t,n){let[o,r]=[this.centre(e),this.centre(t)],i=n==="other"||n==="apart"&&o.x<r.x,a=o.y===r.y?i?-1:1:Math.sign(r.y-o.y);if(e===t)return this.loop(o,a*Math.PI/2);let l=this.lineHeight/2-this.radius-6,c=o.y===r.y?1.33*l*(1-Math.exp(-Math.abs(r.x-o.x)/l/1.3)):l,[h,p]=[a,o.y===r.y?a:-a],u=(r.stretch+.5*this.radius)*Math.sign(o.x-r.x)*Math.exp(-Math.abs(o.x-r.x)/400),m={x:o.x,y:o.y+h*(this.radius+1)},f={x:r.x+u,y:r.y+p*(this.radius+1)},g={...m,y:m.y+h*c};return[m,g,{...f,y:f.y+p*c},f]}loop({x:e,y:t},n){let o=Math.sign(n),[r,i]=[t+o*(this.radius+1),t+o*2.5*this.radius],a=.25*this.radius;return[{x:e-a,y:r},{x:e-3.5*a,y:i},{x:e+3.5*a,y:i},{x:e+a,y:r}]}handlePlaces(e){let{x:t,y:n,stretch:o}=this.centre(e),r=n-this.radius-We-2;return[...[1,-1].map(a=>({x:t+a*(o+this.radius),y:r})),...super.handlePlaces(e)]}};function Ki({edges:s,title:e},t,n){let o=new Set(n.drawing.nodes.map(l=>l.id)),r=s.filter(l=>l.every(c=>o.has(c))),i=hs({...n.drawing,edges:r},is(t),n),a=gn(i,n.scene.selected,{palette:n.palette});return M(t,d("svg.graph",{role:"group","aria-label":e||"Graph"},fn(i),a),d("svg.graph.layer.over",de)),{light:()=>M(t.children[1],wn(i,n.lit))}}function Gi(s,e,t){let n=(e-s)/t||1,o=10**Math.floor(Math.log10(n)),r=o*([1,2,5].find(l=>l*o>=n)??10),i=Math.ceil(s/r-1e-9),a=Math.floor(e/r+1e-9)-i+1;return Array.from({length:a},(l,c)=>(i+c)*r)}var Vi=(s,e,t)=>d("path.series",{d:s,class:e,"stroke-dasharray":t&&"5 4"});function Yi({x:s,series:e,axes:t,log:n,range:o,mark:r,title:i},a,l){let[c,h]=[a.clientWidth,a.clientHeight],p=Math.max(13,l.smallestType),u=A=>n?Math.log10(A):A,m=e.flatMap(({y:A})=>A),[f,g]=(o??[Math.min(...m),Math.max(...m)]).map(u),x=Gi(f,g,Math.max(2,h/p/4)).filter(A=>!n||Number.isInteger(A)),w=x.map(A=>W(n?10**A:A,8)),[y,k]=[0,p/2+1],v=e.map(({label:A,tone:P,dashed:j})=>{let F=26+K(A)*p+10;y&&y+F>c&&([y,k]=[0,k+1.2*p]);let re=y;return y+=F,[Vi(`M${re} ${k}h22`,P,j),d("text.start",{x:re+26,y:k},A)]}),$=1.3*p+p*Math.max(0,...w.map(K))+8,[E,b,O]=[c-p,k+1.3*p,h-2.5*p],[z,R]=[s[0],s[s.length-1]],I=A=>$+(E-$)*(A-z)/(R-z||1),C=A=>O-(O-b)*(L(A,f,g)-f)/(g-f||1),G=typeof r=="string"?Number(l.valueAt(r)):r,Z=e.map(({y:A,tone:P,dashed:j})=>{let F=A.map((re,_)=>({x:I(s[_]),y:C(u(re))}));return Vi(J(...F),P,j)}),T=`translate(${.6*p} ${(b+O)/2}) rotate(-90)`;M(a,d("svg",{role:"img","aria-label":`${i||t[1]} against ${t[0]}`,"font-size":p},v,d("path.rules",{d:x.map(A=>`M${$} ${C(A)}H${E}`).join("")}),x.map((A,P)=>d("text.amount.end",{x:$-6,y:C(A)},w[P])),Gi(z,R,Math.max(2,c/p/6)).map(A=>d("text.amount",{x:I(A),y:O+.8*p},W(A))),d("text.amount",{x:($+E)/2,y:h-.6*p},t[0]),d("text.amount",{transform:T},t[1]),d("path.mark",{d:G===null?"":`M${I(G)} ${b}V${O}`}),Z))}var xn=18,yn=(s,e,t=4)=>s==="weights"||s==="difference"?D(e,t):W(e,t);function Ct(s,e,{width:t,height:n},o){let{rows:r,columns:i,axes:a,scale:l}=s,[c,h]=[r.length,i.length],p=Math.max(c,h),u=Math.min(t/(p<=4?28:33),p<=8?n/10:p<=20?Math.min(Math.max(14,o),(n-70)/p-1.5):14,Math.max(22,1.3*o)),m=p<=4?13:p>8&&p<=20?10:11,f=Math.round(Math.max(m,c<=8?o:0,u)),g=L(Math.floor(t/4.5/(f*ls)),h<=2?8:6,12),[x,w]=[r,i].map(F=>Ce(F,g)),[y,k]=[x,w].map(F=>f*Math.max(...F.map(K))),v=Math.max(13,o),[$,E]=a.map(F=>F?v+3:0),b=$&&y>2*f?8:0,O=$+b+y+8;function z(F){let{channels:re,top:_,signed:V}=e??{channels:0,top:0,signed:!1},ye=D(_,F??0).length+Number(V),ge=F===null?Math.min(14,56/re):ye*f*ls+6,Ne=e?xn+Math.max(re*ge,26)+4:4,Ts=Math.min((t-O-Ne)/h,6*f),As=E+f+5,po=w.some(dr=>dr.length>2&&Number.isNaN(Number(dr)))&&k+3>Math.min(Ts,(n-As)/c),Ns=po?E+.72*k+12+b/2:As,lr=po&&!e?.6*k:0,uo=Math.max(.5,Math.min(Ts-lr/h,(n-Ns-3)/c)),Zt=uo>=12?Math.floor(uo):uo,sc=Math.max(0,t-O-h*Zt-Ne-lr),mo=Math.round(O+sc/2),nc=Math.round(Ns+Math.max(0,n-Ns-c*Zt)/3),cr=mo+h*Zt+xn,oc=e?cr+re*ge+3:mo+h*Zt+1;return{cell:Zt,left:mo,top:nc,right:oc,above:Ns,slanted:po,outputLeft:cr,outputColumn:ge,outputDecimals:F}}let R=o?2.5*o:p<=4?40:26,I=Math.max(f+1,Math.min(p<=8?R:0,z(null).cell)),G=(p<=4?[4,2]:[2]).map(z).find(({cell:F})=>F>=I)??z(null),Z=o>0&&l.signed,T=F=>vn({...G,font:f},D(Z?-1:0,F))>=Math.max(F>2&&t<220?11:9,o),P=[p<=4&&4,p<=8&&2,p<=8&&Z&&1].filter(F=>F!==!1).find(T)??null,j={rowLabels:x,columnLabels:w,rowWidth:y+b,columnWidth:k};return{...G,...j,down:c,across:h,font:f,axisFont:v,decimals:P}}var vn=({cell:s,font:e},t)=>Math.min(e,(s-4)/((t.length-.4)*ls));var Dt=(s=null)=>[d("div.hatching"),d("canvas.cells"),s,d("svg",de,d("g.numbers"),d("g.names")),d("svg.layer.marks",de)];function Ft(s,e,t,n,o=null){let{down:r,across:i,left:a,top:l,cell:c,font:h}=e,p=Mt(n,t.scale),u=S(s,"canvas.cells");Ps(u,i,r,f=>t.isHatched(f)?null:p(t.cells[f]));let m=`left: ${a}px; top: ${l}px; width: ${i*c}px; height: ${r*c}px`;u.style.cssText=S(s,".hatching").style.cssText=m,s.style.fontSize=`${h}px`,s.style.setProperty("--axis-font",`${e.axisFont}px`),M(S(s,".numbers"),ud(e,t,p),o)}function ud(s,e,t){let{down:n,across:o,left:r,top:i,cell:a,decimals:l,axisFont:c}=s,[h,p]=[o*a,n*a],u=w=>Array.from({length:a>=9?w-1:0},(y,k)=>(k+1)*a);function m(w,y){let k=e.isHatched(y),v=k?e.printedIfHatched:e.printed(w,l??0);vn(s,v)<8&&Math.abs(w)>=10&&(v=w.toExponential(0).replace("+","").replace("-","\u2212"));let $=k?"masked":Re(t(w))?"on-dark":"on-light",E=r+(y%o+.5)*a,b=i+(Math.floor(y/o)+.5)*a,O=vn(s,v).toFixed(1);return d("text.cell",{class:$,x:E,y:b,"font-size":O},v)}let f=[...u(o).map(w=>`M${r+w} ${i}v${p}`),...u(n).map(w=>`M${r} ${i+w}h${h}`)],g=`translate(${r-s.rowWidth-9-c/2} ${i+p/2}) rotate(-90)`,x={x:r+h/2,y:i-s.above+c/2+1};return[d("path.grid",{d:f.join(""),"stroke-width":a>=24?2:.6}),d("text.axis",x,e.axes[1]),d("text.axis",{transform:g},e.axes[0]),d("g.cells",l!==null&&Array.from(e.cells,m))]}function jt(s,e){let[t,n]=Ji(s),o=a=>e<0||Math.abs(a-e)>=t,r=s.down-1,i=a=>a===r||a%t===0&&r-a>=t;return[s.rowLabels.map((a,l)=>(l===e||i(l)&&o(l))&&Xi(s,l,B({selected:l===e}))),s.columnLabels.map((a,l)=>l%n===0&&Zi(s,l,""))]}var Ji=({font:s,cell:e,slanted:t,columnWidth:n})=>[s-1,t?1.05*s:n+3].map(o=>Math.ceil(o/e)),Xi=({left:s,top:e,cell:t,rowLabels:n},o,r)=>d("text.name.receiver",{class:r,x:s-6,y:e+(o+.5)*t},n[o]);function Zi({left:s,top:e,cell:t,font:n,slanted:o,columnLabels:r},i,a){let l=`translate(${s+(i+.5)*t} ${e-(o?7:3+n/2)}) rotate(${o?-45:0})`,c={class:`${a} ${B({slanted:o})}`.trim(),transform:l};return d("text.name",c,r[i])}function tt(s,e,t,n,o){let{down:r,across:i,left:a,top:l,cell:c,right:h}=s,[p,u]=Ji(s),m=Math.max(c-3,7),[f,g]=[a+(n+.5)*c-m/2,l+(t+.5)*c-m/2],x=d("rect.selected-row",{x:a-1,y:l+e*c-.5,width:h-a+1,height:c+1,rx:Math.min(5,c/5),"stroke-width":c<9?1.2:2.2}),w=[t>=0&&p>1&&Xi(s,t,"lit"),n>=0&&u>1&&Zi(s,n,"lit")],y={x:a,y:l+t*c,width:i*c,height:c},k={x:a+n*c,y:l,width:c,height:r*c},v={x:f,y:g,width:m,height:m,rx:2},$=o?[t>=0&&d("rect.lit-line",y),n>=0&&d("rect.lit-line",k)]:t>=0&&n>=0&&[d("rect.lit-cell-halo",v),d("rect.lit-cell",v)];return[d("g",e>=0&&x),d("g",w),$]}function wt({left:s,top:e,cell:t,down:n,across:o},{x:r,y:i}){let[a,l]=[Math.floor((i-e)/t),Math.floor((r-s)/t)];return[a>=0&&a<n?a:-1,l>=0&&l<o&&a<n?l:-1]}function Qi(s,e,t){let{rows:n,columns:o,row_ids:r,column_ids:i,sets:a}=s,l=Ze(s.cells),c=[s.top===null?l:[s.top]],h={rows:n,columns:o,cells:l,axes:s.axes,printed:D,printedIfHatched:"",scale:s.weights?Ls(c,o.length):Qt(c),isHatched:k=>Number.isNaN(l[k])},p=Ct(h,null,is(e),t.smallestType);e.firstChild||M(e,d("div.plot",Dt()));let u=S(e,".plot"),m=pe(r,t.scene.selected);Ft(u,p,h,t.palette),M(S(u,".names"),jt(p,m));let f=[-1,-1],g=a?.map(k=>Number(t.valueAt(k))),x=(k,v)=>a&&t.change(dt(dt(t.scene,a[0],k),a[1],v));u.onpointermove=k=>{let[v,$]=f=wt(p,ce(k,u));r&&t.point(v<0?null:{receiver:r[v],sender:i?.[$]??null}),w()},u.onpointerleave=()=>{f=[-1,-1],w()},u.onclick=k=>{let[v,$]=f=wt(p,ce(k,u));v>=0&&$>=0&&x(v,$),v>=0&&r&&t.select(r[v],i?.[$]??null)},u.onkeydown=k=>{let v=xe[k.key];if(!g||!v)return;k.preventDefault();let[$,E]=[g[0]+v.y,g[1]+v.x];x(L($,0,n.length-1),L(E,0,o.length-1))},u.ariaLabel=`${s.title||"Matrix"} of ${n.length} rows and ${o.length} columns`,Object.assign(u,{role:a?"application":"img",tabIndex:a?0:-1});function w(){let[{lit:k},{left:v,top:$,cell:E}]=[t,p],b=[pe(r,k?.receiver),pe(i,k?.sender??k?.receiver)],[O,z]=f.includes(-1)?b:f,R=f.includes(-1)&&(k?.sender===null||!i),I=g&&{x:v+g[1]*E,y:$+g[0]*E},G=I&&d("rect.selected-row",{...I,...{width:E,height:E,rx:3,"stroke-width":3}});M(S(u,".marks"),tt(p,m,O,z,R),G)}function y(){let[k,v]=f.includes(-1)?g??f:f;if(!(k in n&&v in o))return"";let $=l[k*o.length+v];return`${[n[k],o[v]].map((b,O)=>`${s.axes[O]} ${b}`.trim()).join(", ")}: ${Number.isNaN($)?"masked":D($)}`}return{light:w,readout:y}}var md=5e3,fd=5,ea=new WeakMap;function ta(s,e,t){e.firstChild||M(e,d("div.replay"));let n=S(e,".replay"),o=ea.get(n)??new Io(n,t,s);ea.set(n,o),o.show(s)}var Io=class{#e=null;#t=0;#s=mt("");#o=mt("");constructor(e,t,n){this.element=e,this.board=t,this.part=n,M(e,d("div.nodes-and-lines"),d("div.player")),e.addEventListener("click",o=>{o.target instanceof HTMLButtonElement&&(this.#t?this.#l():this.#i())}),e.addEventListener("input",o=>{this.#a(),this.#d(Number(o.target.value))}),e.addEventListener("change",()=>this.#l())}get#n(){return this.part.captions.length-1}get#r(){return L(this.#e??Number(this.board.valueAt(this.part.step)),0,this.#n)}show(e){this.part=e,[this.#s,this.#o]=[mt(e.levels),mt(e.guesses)],this.#n||(this.#a(),this.#e=null),this.#c()}#i(){let t=matchMedia("(prefers-reduced-motion: reduce)").matches?Math.ceil(this.#n/fd):1,n=()=>{if(!this.element.isConnected)return this.#a();this.#d(this.#r+t),this.#r===this.#n&&this.#l()};this.#t=setInterval(n,md*t/this.#n),this.#d(this.#r===this.#n?0:this.#r)}#a(){clearInterval(this.#t),this.#t=0}#l(){let e=this.#r;this.#a(),this.#e=null,ee(this.board,this.part.step,e,this),this.#c()}#d(e){this.#e=e,this.#c()}#c(){let{part:e,board:t,element:n}=this,[o,r,i]=[this.#r,this.#n,e.places.length],a=N("play",this.#t?"Pause":"Play",{class:"primary"}),l={type:"range","aria-label":"Training step",min:0,max:r,value:o};M(S(n,".player"),r>0&&[d("div.buttons",a,d("input",l)),d("b.step",`Step ${o}`)],d("p.told",e.captions[o]));let c=S(n,".nodes-and-lines"),[h,p]=[c.clientWidth,c.clientHeight],u=Math.max(13,t.smallestType),m=L(Math.sqrt(h*p/i)/9,4,14),[f,g,x]=[1.6*m,1.6*u,t.constants.limits.canvas],w=e.places.map(([b,O])=>({x:f+b/x[0]*(h-2*f),y:g+f+O/x[1]*(p-g-2*f)})),y=2*e.pairs.length,k=this.#s.subarray(o*y,(o+1)*y),v=r?this.#o.subarray(o*i,(o+1)*i):e.classes,$=`Two classes of nodes. ${e.captions[o]}`,E=r?wd(e,w,k,m):gd(e,w);M(c,d("svg",{role:"img","aria-label":$,"font-size":u},d("text.start",{x:0,y:.7*u},"Class A: circles"),d("text.end",{x:h,y:.7*u},"Class B: squares"),r>0&&d("text.wrong",{x:h/2,y:.7*u},"red: wrong"),d("g.pairs",{class:e.tone},E),w.map((b,O)=>xd(e,O,b,v[O],m))))}},gd=({pairs:s,classes:e},t)=>[!1,!0].map(n=>d("path.edge",{"stroke-dasharray":n&&"3 3",d:s.filter(([o,r])=>e[o]!==e[r]===n).map(([o,r])=>J(t[o],t[r])).join("")}));function wd({pairs:s},e,t,n){let o=new Map;return t.forEach((r,i)=>{let a=s[i>>1],[l,c]=[e[a[i%2]],e[a[1-i%2]]],[h,p]=[ie(c,l)+Math.PI/2,.4+n*r/255],u=[p,-p].map(m=>ne(l,h,m));o.set(r,`${o.get(r)??""}${J(c,...u)}Z`)}),[...o].map(([r,i])=>d("path.wedge",{d:i,"fill-opacity":Math.min(.85,.2+r/200).toFixed(2)}))}function xd(s,e,t,n,o){let[r,i]=[s.labelled[e],s.classes[e]],[a,l]=r?[i,1.25*o]:[n,o];return d("rect.guess",{class:B({labelled:r,wrong:a!==i}),transform:`translate(${fe(t)})`,x:-l,y:-l,width:2*l,height:2*l,rx:a?0:l})}var yd={bars:Li,flow:zi,graph:Ki,lines:Yi,matrix:Qi,replay:ta},bn=class{#e=[];#t=se();constructor(e,t,n){this.board=e,this.element=t,this.name=n,M(t,d("header",d("p.title"),d("div.buttons")),d("div.parts"),d("footer",d("p.hint"))),this.buttons=new et(e,S(t,".buttons"),()=>this.figure.controls),t.addEventListener("click",o=>{let{id:r,field:i,value:a}=Q(o,"[data-id], [data-field]")?.dataset??{};i&&a?ee(e,i,JSON.parse(a)):r&&e.select(Number(r))}),t.addEventListener("pointerover",o=>{let r=Q(o,"[data-id]")?.dataset.id;o.pointerType==="mouse"&&e.point(r?{receiver:Number(r),sender:null}:null)}),t.addEventListener("pointermove",()=>this.#s()),t.addEventListener("pointerleave",()=>{e.point(null),this.#s()})}get figure(){return this.board.page.figures[this.name]}draw(){let{board:e,element:t,figure:n}=this,o=S(t,".parts");t.classList.toggle("stale",!e.display.current),t.setAttribute("aria-label",n.title),this.buttons.draw();let{width:r,height:i}=e.fit.sizeOf(o),{palette:a,scene:l,smallestType:c}=e;if(this.#t(n,r,i,a,l.selected,l.controls,c)){let h=d("h2",{class:n.tone},n.title);M(S(t,".title"),h,d("span.reads",n.caption)),o.classList.toggle("stacked",n.stacked),M(o,n.parts.map(bd)),this.#e=n.parts.map((p,u)=>yd[p.kind]?.(p,S(o.children[u],".stage"),e))}this.light()}light(){for(let e of this.#e)e?.light?.();this.#s()}dismiss(){return this.buttons.dismiss()}#s(){let e=this.#e.map(t=>t?.readout?.()).find(Boolean);M(S(this.element,"footer .hint"),e||this.figure.hint)}};function vd({header:s,rows:e}){let t=["muted","gat","transformer"],n=s.map((r,i)=>d("th",{class:t[i],scope:"col"},r)),o=e.map(([r,...i])=>{let a=i.map(l=>d("td",l.toLocaleString("en")));return d("tr",d("th",{scope:"row"},r),a)});return d("table.tally",d("tr",n),o)}function bd(s){return s.kind==="text"?d(`p.text.${s.style}`,s.style==="formula"?ue(s.text):s.text):s.kind==="table"?vd(s):d("div.part",{"data-kind":s.kind,style:`flex-grow: ${s.share}; --share: ${s.share}`},d("h3",{class:"tone"in s&&s.tone},ue(s.title,!1)),d("div.stage",{"data-drawn-by":s.kind}))}var sa=12,kd={queries:"query",keys:"key",values:"value"},Co=({size:s,board:e})=>Math.max(13,e.smallestType,Math.min(s.width/29,s.height/17,20));function kn({origin:s,width:e,height:t},n){let o=J({x:0,y:s.y},{x:e,y:s.y})+J({x:s.x,y:0},{x:s.x,y:t}),r=s.x>e/2,i={x:e-2,y:s.y+(s.y>t-22?-10:12)},a={class:r?"end":"start",x:s.x+(r?-6:6),y:9},l=[d("text.axis.end",i,n[0]),d("text.axis",a,n[1])];return[d("path.axes",{d:o}),l]}function ps({board:s,numbers:e},t,n,o,r){let i=s.constants.limits.magnitude,a=l=>{let c=t.moved(r,l).map(h=>L(h,-i,i));return Ys(s.drawingWithVectors,n,o,c)};return{name:`${e.names[o]}\u2019s ${kd[n]}`,reading:Ie(r),id:e.ids[o],at:t.at(r),move:e.typed&&s.may("numbers")?a:null}}function us({numbers:s,i:e,sides:t}){let[n,o]=[s.ids.map((i,a)=>a),s.ids.length];if(o<=sa)return n;let r=i=>Math.max(...t.map(a=>s.sides[a].weights[e*o+i]));return[...new Set([e,...n.toSorted((i,a)=>r(a)-r(i)).slice(0,5)])]}function na(s,e){let t=o=>e.filter(({at:r})=>H(r,e[o].at)<1),n=us(s).toSorted((o,r)=>+(r===s.i)-+(o===s.i));return n.filter((o,r)=>!n.slice(0,r).some(i=>t(o).includes(e[i]))).map(o=>{let[r,i]=[X(s.numbers.names[o],10),t(o).length-1];return{j:o,under:i,name:i?`${r} (+${i})`:r}})}function Mn(s,e){let t=Co(s),n=e.reduce((i,{x:a})=>i+a,0)/e.length,o=e.map(i=>({...i,width:16,height:16})),r=new Ve(s.size,o);return({x:i,y:a},l,c,h="")=>{let p=`${Se(X(c,16))}${h&&/\d$/.test(c)?":":""}`,u=K(`${p} ${h}`)*t,[m,f]=[u/2+(["query","target"].includes(l)?19:12),t/2+10],g=[...l==="gat"?[[0,f]]:l==="transformer"?[[0,-f]]:[],[m,0],...l==="query"?[[0,-2*f]]:[],[-m,0],[0,-f],[0,f],[m,-f],[-m,f],[-m,-f],[m,f]],x=Math.sign(i-n)||1,w=g.map(([k,v])=>({x:i+x*k,y:a+v})),y=r.place(w,u,t);return d("text.label",{class:l,x:y.x.toFixed(1),y:y.y.toFixed(1),"font-size":t.toFixed(1)},p,d("tspan.number",h&&` ${h}`))}}function Wt({numbers:s,i:e},t){let n=s.ids.length<=sa?7.5:4.5,o=t.map(({id:r,at:i},a)=>{let l={cx:i.x.toFixed(1),cy:i.y.toFixed(1)};return d("circle.dot",{class:a===e&&"selected","data-id":r,...l,r:n})});return d("g",o.toSpliced(e,1),o[e])}var oa={x:46,y:28},xt=(s,e)=>s.reduce((t,n,o)=>t+n*e[o],0),Me=(s,e,t)=>s.map((n,o)=>n+t*e[o]);function Do(s){let e=Math.hypot(...s);return e>1e-9?s.map(t=>t/e):null}function ra(s,e){let t=l=>e?Me(l,e,-xt(l,e)):l,n=s[0].map(()=>0),o=s.reduce((l,c)=>Me(l,c,1/s.length),n),r=s.map(l=>t(Me(l,o,-1))),i=[1,2].map(l=>Do(t(n.map((c,h)=>1.5+Math.sin(l*h))))),a=i[0]??i[1]??n;for(let l=0;l<40;l++)a=Do(r.reduce((c,h)=>Me(c,h,xt(h,a)),n))??a;return a}function $n(s,e){let t=o=>s[0].map((r,i)=>+(i===o));if(s[0].length<=2)return[t(0),t(1)];let n=(e&&Do(e))??ra(s,null);return[n,ra(s,n)]}var Ht=class{constructor(e,t,{width:n,height:o}){let[r,i]=e.map(u=>[0,...t.map(m=>xt(m,u))]),[a,l]=[r,i].map(u=>Math.max(...u)-Math.min(...u)),[c,h]=[r,i].map(u=>(Math.max(...u)+Math.min(...u))/2),p=Math.min((n-2*oa.x)/a,(o-2*oa.y)/l);this.axes=e,this.width=n,this.height=o,this.zoom=Math.max(a,l)<1e-6?o/4:Math.max(p,1e-30),this.origin={x:n/2-c*this.zoom,y:o/2+h*this.zoom}}at(e){let[t,n]=this.axes.map(o=>xt(e,o)*this.zoom);return{x:this.origin.x+t,y:this.origin.y-n}}moved(e,t){let n=this.at(e),o=Me(e,this.axes[0],(t.x-n.x)/this.zoom);return Me(o,this.axes[1],(n.y-t.y)/this.zoom).map(r=>Fo(r,this.zoom))}serves(e,t){let n=({x:r,y:i})=>Math.min(r,i,this.width-r,this.height-i)>12;return String([this.axes,this.width,this.height])===String([e.axes,e.width,e.height])&&this.zoom>.55*e.zoom&&t.every(r=>n(this.at(r)))}};function Fo(s,e){let t=Math.max(0,Math.min(Math.ceil(Math.log10(e/4)),9));return Number(s.toFixed(t))+0}function ia(s){let e=s.toSorted((n,o)=>n.x-o.x||n.y-o.y);function t(n){let o=[];for(let r of n){for(;o.length>1;o.pop()){let[i,a]=o.slice(-2);if((a.x-i.x)*(r.y-i.y)>(a.y-i.y)*(r.x-i.x))break}o.push(r)}return o.slice(0,-1)}return e.length<2?e:[...t(e),...t(e.toReversed())]}var jo=class{constructor(e,t,n,o){let[r,i]=[Math.min(0,...e),Math.max(0,...e)],a=Math.max(.2*(i-r),o||i===r?1:0);this.left=t,this.right=n,this.zoom=(n-t)/(i-r+2*a),this.zero=t+(a-r)*this.zoom}at(e){return this.zero+e*this.zoom}serves(e,[t]){let n=r=>this.at(r)>this.left+8&&this.at(r)<this.right-8;return e.left===this.left&&e.right===this.right&&this.zoom>.5*e.zoom&&t.every(n)}};function aa(s){let{board:e,numbers:t,i:n,sides:o,size:r,steady:i}=s,[{scoring:a,scores:l},c]=[t.sides[o[0]],t.ids.length],h=[...oe(l,n,c)],p=a.rule==="gat"?a:null,[u,m]=p?[p.receivers[n],p.senders.map(T=>p.receivers[n]+T)]:[0,h],f=Co(s),g=Math.min((r.height-18-f)/c,64),x=_t(t.names,.22*r.width/f).map((T,A)=>T??[...t.names[A]][0]),w=Math.max(...x.map(K))*f+12,y=[u,...m,...h],k=new jo(y,w,r.width-3.6*f,t.typed),v=i(k,[y]),$=(r.height-18-c*g)/2,E=$+c*g,b=L(g/3.5,1,12),O=g>=f?h.map((T,A)=>A):us(s).filter((T,A,P)=>P.slice(0,A).every(j=>Math.abs(j-T)*g>=f)),z=e.constants.limits.magnitude,R=t.typed&&e.may("numbers"),I=T=>A=>{let P=Fo((A.x-v.zero)/v.zoom,v.zoom/3);return Vs(e.drawing,"scores",n,T,L(P,-z,z))},C=h.map((T,A)=>({name:`Score for ${t.names[A]}`,reading:p?`LeakyReLU(${W(u,2)} + ${W(p.senders[A],2)}) = ${W(T,2)}`:W(T),id:t.ids[A],at:{x:v.at(T),y:$+(A+.5)*g},move:R?I(A):null})),G=(T,A,P)=>d(`path.bars.${T}`,{d:C.map(({at:j},F)=>J(...P(F).map(re=>({x:v.at(re),y:j.y+A})))).join(""),"stroke-width":p?b/1.5:b});return{title:"Who matches",formula:{typed:"a score for each sender",gat:"receiver + sender",gatv2:"score, by GATv2\u2019s rule",dot:""}[a.rule],hint:p?"Orange is the receiver\u2019s term, alike for all. Grey is each sender\u2019s. LeakyReLU of their sum is the dot.":R?`Drag a score: how well ${t.names[n]} matches that sender.`:"These scores are no dot product, so they are bars.",marks:C,content:[d("path.axes",{d:J({x:v.zero,y:$},{x:v.zero,y:E})}),d("text.axis",{x:v.zero,y:E+9},"0"),p&&G("selected",-b/3,()=>[0,u]),G("plain",p?b/3:0,T=>[u,m[T]]),Wt(s,C),O.map(T=>{let A={y:C[T].at.y,"font-size":f},P=D(h[T],Math.abs(h[T])<1e3?2:0);return[d("text.label.end",{...A,class:T===n&&"selected",x:w-8},x[T]),d("text.number.end",{...A,x:r.width-2},P)]})]}}function la(s){let{board:e,numbers:t,i:n,sides:o,size:r,steady:i}=s,{scoring:a,scores:l}=t.sides[o[0]];if(a.rule!=="dot")return aa(s);let[{keys:c},h,p]=[a,a.queries[n],t.ids.length],u=c.map(T=>h.map(A=>A*xt(T,h)/xt(h,h)||0)),m=[h,...c,...u,...e.learning.run?.queries??[]],f=i(new Ht($n(c,h),m,r),m),g=ps(s,f,"queries",n,h),x=c.map((T,A)=>ps(s,f,"keys",A,T)),[{origin:w},y,k]=[f,g.at,us(s)],[v,$]=[ie(w,y),r.width+r.height],E=Md(s,f),b=Mn(s,[y,...E?.points??[],...x.map(({at:T})=>T)]),O=g.move?"Drag the query or a key. ":"",z=h.length>2,R=t.typed?s.board.drawing.channels:[],I=h.map((T,A)=>R[A]?`a clue ${R[A]}`:`entry ${A+1}`),C=J(ne(w,v,-$),ne(w,v,$)),G=k.map(T=>J(x[T].at,f.at(u[T]))),Z=ne(y,v,-Math.min(9,H(w,y)));return{title:"Who matches",formula:`score = query \xB7 key${a.scaled?` / \u221A${h.length}`:""}`,hint:z?`${h.length} channels, projected onto the query and the keys\u2019 widest spread. Scores stay true.`:E?"The small arrow shows which way the query would bring the output nearer the target.":`${O}A key farther along the query scores higher.`,marks:[g,...x],content:[kn(f,z?["","widest spread"]:I),d("path.query-line",{d:C}),d("path.shadows",{d:G.join("")}),d("g.query",d("circle.grip",{cx:y.x,cy:y.y,r:g.move?15:0}),d("path.line",{d:J(w,Z)}),d("path.head",{d:Fe(y,v,13)}),k.map(T=>d("circle.head",{cx:f.at(u[T]).x,cy:f.at(u[T]).y,r:3.5}))),Wt(s,x),d("g.downhill",{class:ae[e.learning.side]},E?.content),b(y,"query",g.name.length>16?"query":g.name),k.map(T=>b(x[T].at,"",t.names[T],D(l[n*p+T],2)))]}}function Md({board:s,numbers:e,i:t},n){let{subject:o,target:r,side:i,ending:a,allowed:l}=s.learning;if(!o||!r||a||!l)return null;let c=oe(e.sides[i].weights,t,e.ids.length),h=ai(o.task,c,o.output),[p,u]=[n.at(o.query),n.at(Me(o.query,h,-1))];if(H(p,u)<.001)return null;let[m,f]=[ie(p,u),L(H(p,u),28,48)],[g,x]=[f-8,f].map(y=>ne(p,m,y)),w=d("path.line",{d:J(p,g)});return{points:[g],content:[w,d("path.head",{d:Fe(x,m,11)})]}}function Bt({display:s,mode:e},t,n){let[{page:o,settings:r,view:i},{numbers:a}]=[s.scene,s],l=o==="explore"&&a&&!a.typed&&r.heads>1,c=`head ${Math.min(i.head+1,r.heads)} of ${r.heads}`;return[d("h2",t),l&&e!=="explore"&&d("span.which-head",c),d("span.reads",n)]}var $d={mouse:14,touch:24},Sd=6,ms=class{#e=[];#t=null;#s=null;#o=null;#n=null;#r;#i="";#a;#l=se();constructor(e,t,n){this.board=e,this.element=t,this.pictureOf=n,this.#a=t.dataset.name==="values";let o=`${t.getAttribute("aria-label")}. Enter picks a point, and the arrow keys move it.`,r=[d("svg.drawn",de),d("svg.layer.over",de)],i=d("div.plane",ze(o),r);M(t,d("header"),d("div.stage",i),d("div.learning"),d("footer",d("p.hint"))),this.plane=S(t,".plane"),te(t,{undo:()=>e.restore("past"),side:()=>ee(e,"view.plane_side",1-e.scene.view.plane_side),target:()=>e.learning.toggleTarget(),learn:()=>e.learning.learn()}),t.addEventListener("input",({target:a})=>e.learning.scrub(Number(a.value)));for(let a of["change","pointerup","pointercancel"])S(t,".learning").addEventListener(a,()=>e.dragging&&e.drop());tn(t,[S(t,".learning")]),this.#p(),this.#m()}draw(){let{board:e,element:t}=this,[{numbers:n,sides:o,panels:r},{selected:i,view:a}]=[e.display,e.scene];this.#a&&M(S(t,".learning"),e.learning.controls());let l=e.fit.sizeOf(this.plane),c=!!(this.#s?.dragging||this.#n),p=(e.fit.narrow||!r.includes("graph"))&&e.canRestore("past")&&e.may("numbers"),u=e.page.headings[t.dataset.name??""]?.[0],m=[n,i,String(o),a.plane_side,a.messages],f=[u,a.arithmetic,p,e.may("numbers"),e.learning.run],g=[l.width,l.height,e.font,e.smallestType];this.#l(c,...m,...f,...g)&&this.#d(l,c,u,p),this.light()}#d(e,t,n,o){let[{board:r},{learning:i}]=[this,this.board],[{numbers:a,headings:l},{selected:c,view:h}]=[r.display,r.scene],[p,u]=[pe(a?.ids,c),h.plane_side],m=r.display.sides.length>1&&a?.shared===!1,f=m?[u]:r.display.sides,g=(v,$)=>{let E=this.#o,b=E?.constructor===v.constructor&&(t||E.serves(v,$));return this.#o=b?E:v},x=a?.typed===!1&&a.revealed[p]<U.scores,w=a&&p>=0&&!x&&this.pictureOf({board:r,numbers:a,i:p,sides:f,size:e,steady:g});this.#e=w?w.marks:[],this.#i=w?w.hint:x?"Hidden until the scores are revealed.":"",M(S(this.plane,".drawn"),w&&w.content);let y=w&&(r.mode!=="step"||h.arithmetic)&&w.formula,k={class:ae[u],title:"Show the other side"};M(S(this.element,"header"),w&&d("p.title",Bt(r,n??w.title,y)),this.#a&&!r.player&&i.subject&&r.may("numbers")&&N("target","Target",he(!!i.target)),o&&N("undo","\u21B6",{"aria-label":"Undo"}),m&&N("side",`${l[u].title} \u21C4`,k))}light(){let{lit:e}=this.board,t=this.plane.matches(":focus-visible")?this.#c:void 0,n=this.#e.filter(({name:c})=>c===this.#r),o=n.length?n:this.#e.filter(({id:c})=>c===(e?.sender??e?.receiver));M(S(this.plane,".over"),o.map(({at:c})=>d("circle.ring",{cx:c.x,cy:c.y,r:12})),t&&d("circle.active",{cx:t.at.x,cy:t.at.y,r:16}));let r=this.#i&&this.#i===this.board.learning.ending?void 0:o.at(-1),i=this.#e.find(({name:c})=>c===this.#s?.name)??t??r,a=t&&(t.move?" \xB7 arrows: move \xB7 Enter: next":" \xB7 Enter: next"),l=i?`${i.name}: ${i.reading}${a||""}`:this.#i;M(S(this.element,".hint"),l)}get#c(){let e=this.#e.find(({id:t})=>t===this.board.scene.selected);return this.#e.find(({name:t})=>t===this.#t)??e}#h(e){let[t,n]=[ce(e,this.plane),$d[Je(e)]];return this.#e.filter(({at:r})=>H(r,t)<=n).toSorted((r,i)=>H(r.at,t)-H(i.at,t))[0]}#u(e,t){let{width:n,height:o}=this.board.fit.sizeOf(this.plane);return e.move?.({x:L(t.x,4,n-4),y:L(t.y,4,o-4)})}#p(){let{board:e,plane:t}=this;t.addEventListener("pointerdown",o=>{let[r,i]=[this.#h(o),ce(o,t)];if(!r||o.button!==0||!o.isPrimary)return;let l=o.pointerType!=="mouse"&&this.#e.length>13&&r.id!==e.scene.selected,c={x:r.at.x-i.x,y:r.at.y-i.y};this.#t=r.name,this.#s={name:r.name,down:o,offset:c,fixed:l,dragging:!1},t.setPointerCapture(o.pointerId)}),t.addEventListener("pointermove",o=>{if(!o.isPrimary)return;let[r,{x:i,y:a}]=[this.#s,ce(o,t)],l=r?this.#c:this.#h(o);if(!r){t.style.cursor=l?l.move?"grab":"pointer":"";let p=e.scene.selected;return this.#r=l?.name,e.point(l&&p!==null?{receiver:p,sender:l.id}:null),this.light()}r.dragging||=!r.fixed&&en(r.down,o);let c={x:i+r.offset.x,y:a+r.offset.y},h=r.dragging&&l&&this.#u(l,c);h&&e.drag(h,r)});for(let o of["pointerup","pointercancel"])t.addEventListener(o,()=>{let[r,i]=[this.#s,this.#c];this.#s=null,r?.dragging?e.drop():r&&i&&o==="pointerup"&&e.select(i.id)});t.addEventListener("pointerleave",()=>{this.#r=void 0,e.point(null),this.light()});let n=o=>this.#s?.fixed===!1&&this.#c?.move&&o.preventDefault();t.addEventListener("touchstart",n,{passive:!1})}#m(){let{board:e,plane:t}=this;t.addEventListener("keydown",n=>{let[o,r]=[this.#c,xe[n.key]];if(!(!o||n.ctrlKey||n.metaKey||n.altKey)){if(r){let i=Sd*(n.shiftKey?5:1),a={x:o.at.x+i*r.x,y:o.at.y+i*r.y},l=this.#u(o,a);l&&e.edit(l,"",this.#n??={})}else if(n.key==="Enter"){let i=this.#e.indexOf(o)+(n.shiftKey?-1:1);this.#t=this.#e.at(i%this.#e.length)?.name??null,this.#n=null,this.draw()}else if(n.key===" ")e.select(o.id);else return;n.preventDefault(),e.notes.say(`${this.#c?.name}: ${this.#c?.reading}`)}}),t.addEventListener("focus",()=>this.light()),t.addEventListener("blur",()=>{this.#n=null,this.draw()})}};var Ed="m-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0m-5 0h10m14 0h10m-17-17v10m0 14v10";function ca(s){let{board:e,numbers:t,i:n,sides:o,size:r,steady:i}=s,[{values:a},l]=[t.sides[o[0]],t.ids.length],{target:c,ending:h,side:p}=e.learning,u=c?[...a,c]:a,m=i(new Ht($n(a,null),u,r),u),f=c&&Od(s,m,c),g=c?p:o[0],x=a.map((_,V)=>ps(s,m,"values",V,_)),w=o.flatMap(_=>{let V=t.sides[_].outputs[n];return V?[{side:_,at:m.at(V)}]:[]}),y=f?[...x,f]:x,k=[...y,...w].map(({at:_})=>_),v=Mn(s,k),$=oe(t.sides[g].weights,n,l),E=e.scene.view.messages>=3&&w.length>0;function b(_){let V=x.filter((ge,Ne)=>t.sides[_].mask[n*l+Ne]).map(({at:ge})=>ge),ye=V.length>0&&t.revealed[n]>=U.mask;return d("path.hull",{class:ae[_],d:ye?`${J(...ia(V))}Z`:""})}let O=_=>x.map(({at:V},ye)=>{let ge={d:J(V,_),"stroke-width":(.6+8*$[ye]).toFixed(1)};return $[ye]>.004&&d("path.pull",ge)});function z(){let _=a[0].map(()=>0);return a.map((V,ye)=>{let[ge,Ne]=[m.at(_),m.at(_=Me(_,V,$[ye]))],Ts=Fe(Ne,ie(ge,Ne),Math.min(10,H(ge,Ne)/2)),As=d("path.line",{d:J(ge,Ne)});return $[ye]>0&&[As,d("path.head",{d:Ts})]})}let R=na(s,x),I=e.mode!=="step"&&R.find(({under:_})=>_>0),C=a[0].length,G=o.some(_=>!oe(t.sides[_].mask,n,l).includes(1)),Z=w.length>1&&H(w[0].at,w[1].at)<.5,T=e.display.headings.map(({title:_})=>o.length>1?_:"output"),A=t.typed?e.drawing.channels:[],P=a[0].map((_,V)=>A[V]??`entry ${V+1}`),j=w.length>0&&(E?z():O(w[o.indexOf(g)].at)),F=w.toReversed().map(({side:_,at:V})=>{let ye=Z&&_?"m0-14l14 14-14 14-14-14z":"m0-10l10 10-10 10-10-10z";return d("path.output",{class:ae[_],d:`M${fe(V)}${ye}`})});function re(){if(!w.length)return"";if(h)return h;if(G)return"With nobody to read, the output is 0.";if(E)return"The messages, laid end to end from 0, reach the output.";if(C>2)return`${C} channels, projected onto the values\u2019 two principal components.`;let _=(f||x[0]).move?`Drag ${f?"the target":"a value"}. `:"";return I?`${_}(+${I.under}) counts the other values at that point.`:`${_}An output stays among the values that it reads.`}return{title:"What is mixed",formula:"a weighted mean of the values",hint:re(),marks:y,content:[kn(m,C>2?["first component","second component"]:P),o.toReversed().map(b),d("g.mixing",{class:ae[g]},j),Wt(s,x),d("g",F),d("g.target",f&&[d("path",{d:`M${fe(f.at)}${Ed}`}),v(f.at,"target","target")]),w.map(({side:_,at:V})=>v(V,ae[_],T[_])),R.map(({j:_,name:V})=>v(x[_].at,_===n?"selected":"",V))]}}function Od({board:s,numbers:e,i:t},n,o){let r=s.constants.limits.magnitude,i=a=>({...s.drawing,target:n.moved(o,a).map(l=>L(l,-r,r))});return{name:"Target",reading:Ie(o),id:e.ids[t],at:n.at(o),move:s.may("numbers")&&!s.player?.attempt.goal?i:null}}var fs=8,Td=3,Ho=48,Sn=(s,{scale:e},t)=>.8+t/e.top*Math.min(13,3+.45*s.radius);function da(s,e,t,n,o){let{ids:r}=e,[i,a,l]=[r.indexOf(t),r.length,s.drawing.reading_order];return i<0||Number.isNaN(e.sides[0].weights[i*a])?[]:n.flatMap((c,h)=>r.flatMap((p,u)=>{let{mask:m,weights:f}=e.sides[c],g=h>0&&!e.sides[0].mask[i*a+u];if(!m[i*a+u]||!s.shapes.has(p)||h>0&&!l&&!g)return[];let x=o&&a<=fs?"apart":h>0&&l?"other":"edge",w=s.curve(p,t,x);return{sender:p,j:u,side:c,weight:f[i*a+u],curve:w,unread:g}}))}function ha(s,e,t,n,o){let[r,i]=[e.ids.length<=fs,s.drawing.reading_order],a=n.filter(({unread:m})=>r||i||!m),l=[0,1].flatMap(m=>a.filter(f=>f.side===m).toSorted((f,g)=>g.weight-f.weight).slice(0,r?1/0:Td)),c=Math.max(13,s.smallest,(i?.72:.85)*s.font),h=a.map(({sender:m,side:f,weight:g,curve:x,unread:w})=>pa(x,Sn(s,e,g),m!==t&&!i,{class:`${ae[f]} ${B({dashed:w&&!i})}`,...Wo(m,t)})),u=a.filter(m=>l.includes(m)).map(({sender:m,side:f,weight:g,curve:x})=>{let w=Sn(s,e,g)/2+.6*c,y=Ad(s,x,w,c,m===t),{x:k,y:v,clear:$}=o.place(y,c*K("0.00")+4,c);if(!$&&(!r||s.smallest))return null;let E=i&&"stroke-width: 0.55em",b={class:ae[f],style:E,x:k,y:v,"font-size":c.toFixed(1)};return d("text.weight-label",{...b,...Wo(m,t)},D(g,2))});return[d("g",h),u]}var Wo=(s,e)=>({"data-sender":s,"data-receiver":e});function En(s){let e=2*s.radius,n=[...s.shapes.values()].map(({x:o,y:r,stretch:i})=>({x:o,y:r,width:e+2*i,height:e}));return new Ve(s,n)}function Ad(s,e,t,n,o){if(s.drawing.reading_order&&!o){let[{x:a,y:l},c]=[e[0],Math.sign(e[1].y-e[0].y)];return[.8,1.9,3].map(h=>({x:a,y:l+c*h*n}))}let r={x:s.width/2,y:s.height/2+.1},i=o?[.5,.3,.7]:[.45,.3,.6,.18];return[1,-1].flatMap(a=>i.map(l=>{let c=Ye(e,l),h=ie(Ye(e,l-.02),Ye(e,l+.02)),p=Math.sin(ie(c,o?e[0]:r)-h)>0?1:-1,u=t+.7*n*Math.abs(Math.sin(h));return ne(c,h-a*p*Math.PI/2,u)}))}function pa([s,e,t,n],o,r,i){let[a,l]=[ie(t,n),5+1.25*o],c=r?ne(n,a,-.8*l):n,h=r?ne(t,a,-.4*l):t,p=(H(s,n)>2*o+20?o:.4+.6*o).toFixed(2),u=d("path.line",{d:Lt([s,e,h,c]),"stroke-width":p}),m=d("path.head",{d:r?Fe(n,a,l):""});return d("g.weight",i,u,m)}function ua(s,e,t,n){let[{ids:o},{mask:r,weights:i}]=[e,e.sides[n]],a=o.length;if(a>Ho)return null;let l=a>fs&&s.drawing.edges.length<=4*a,c=[],h=new Map;for(let m=0;m<a*a;m++){let[f,g]=[Math.floor(m/a),m%a],[x,w,y]=[o[f],o[g],g*a+f];if(a<=fs&&x!==t&&r[m]&&i[m]>=0){let k=s.curve(w,x,"apart"),v=Sn(s,e,i[m]);c.push(pa(k,v,f!==g,Wo(w,x)))}else if(a>fs&&f<g&&(r[m]||r[y])){let k=(i[m]+i[y])/(r[m]+r[y]),v=Math.round(4*Sn(s,e,k)-2)/4,$=Math.max(l?1.5:0,v),E=h.get($)??"";$>0&&h.set($,E+Lt(s.curve(w,x)))}}let p=[...h].map(([m,f])=>d("path.line",{d:f,"stroke-width":m})),u={class:`${ae[n]} ${B({sparse:l})}`};return d("g.other-rows",u,c,d("g.weight",p))}var Bo=["Each sender has a value.","Each value is scaled by its weight.","The messages travel along the edges.","They add up to the output."],Nd=1100,Pd=5,On=class{now=0;#e=0;constructor(e){this.onTick=e}follow(e){if(cancelAnimationFrame(this.#e),e===this.now)return;e<2||!this.now||matchMedia("(prefers-reduced-motion: reduce)").matches?this.now=e:this.#t(e,performance.now())}#t(e,t){this.#e=requestAnimationFrame(()=>{let n=performance.now(),o=(n-t)/Nd;this.now=L(e,this.now-o,this.now+o),this.onTick(),this.now!==e&&this.#t(e,n)})}};function ma(s,e,t,n,o){if(!o||!n.length)return null;let{values:r,outputs:i}=e.sides[n[0].side],a=i[e.ids.indexOf(t)];if(!a)return null;let[l,c,h]=[1,2,3].map(k=>L(o-k,0,1)),[p,u]=[s.centre(t),Math.max(7,.55*s.radius)],[m,f]=[En(s),Math.max(13,s.smallest,.8*s.font)],g=n.toSorted((k,v)=>v.weight-k.weight).slice(0,e.ids.length>20?1:Pd);function x(k,v,$){let E=K($)*f,[b,O]=[v+E/2+3,v+.65*f],R=[[0,-O],[b,0],[-b,0],[0,O],[0,-O-f],[0,O+f]].map(([G,Z])=>({x:k.x+G,y:k.y+Z})),{x:I,y:C}=m.place(R,E,f);return d("text.message-label",{x:I,y:C,"font-size":f.toFixed(1)},$)}let w=n.map(k=>{let v=we(Ye(k.curve,.08+.5*c),p,h),$=u*Math.sqrt(1+(k.weight-1)*l),E=r[k.j],b=[Ie(E),`${D(k.weight,2)} \xD7 ${Ie(E)}`,Ie(E.map(R=>R*k.weight))][Math.min(Math.round(o),3)-1],O=d("circle.message",{cx:v.x,cy:v.y,r:Math.max($,2)}),z=h<.5&&g.includes(k)&&x(v,$,b);return d("g",{opacity:h<1?1:0},O,z)}),y=h===1&&x(p,s.radius+p.stretch,`output ${Ie(a)}`);return d("g",{class:ae[n[0].side]},w,y)}function fa(s){let{drawing:e}=s;if(s.lockable&&!s.unlocked)return[Qe("Unlock",()=>s.unlock(!0))];let t={disabled:e.nodes.length<2},n=[Qe("Connect all",()=>s.edit(Br(e),"Connected all nodes"),t),Qe(e.directed?"Make undirected":"Make directed",()=>s.edit(Ur(e),"Changed the edges\u2019 direction")),...s.connection?[Qe("Tidy",()=>s.ask("tidy"),t)]:[],Qe("Clear",()=>s.edit(Kr(e),"Cleared the graph"),{disabled:!e.nodes.length})];return[...s.page.edits.length>0&&(s.canRestore("past")||s.canRestore("future"))?un(s):[],...s.may("nodes")?[{kind:"menu",label:"Edit",items:n}]:[],...s.lockable?[Qe("Lock",()=>s.unlock(!1))]:[]]}function ga(s){let{board:e,pickedEdge:t,arrows:n}=s,{drawing:o,picked:r,scene:i}=e,a=s.sendsMessages?i.view.messages:0;if(a){let w=s.editor&&[N("earlier","Back"),N("later","Next",{class:"primary",disabled:a===Bo.length}),N("stop","Close")],y=d("p.hint.message-step",{role:"status"},Bo[a-1]);return[d("div.picked",w),y]}let l=zd(s),h=s.editor&&s.touched&&i.selected!==null&&!r,[p,u]=[e.may("nodes"),e.may("edges")],m=n.some(({side:w})=>w===1)&&s.sides.length>1,f=Y(o,i.selected),g=t&&X(Ke(o,...t),20),x={id:`${s.prefix}-hint`,class:l&&"pointed"};return[d("div.picked",s.editor&&s.sendsMessages&&N("later","Send the messages"),d("span.key",m&&!(s.sendsMessages&&h)&&Ld(e)),h&&u&&N("link","Link",he(s.link!==null)),h&&p&&N("rename","Rename"),h&&p&&N("delete","Delete",{"aria-label":`Delete node ${f}`}),s.editor&&g&&u&&N("delete",`Delete edge ${g}`)),d("p.hint",x,l||qd(s))]}function Ld({display:s,drawing:e}){let[t,n]=s.headings.map(({title:r})=>r),o=e.reading_order?[d("i"),n]:[d("i.dashed"),`${n} only`];return[d("span.gat",d("i"),t)," ",d("span.transformer",o)]}function zd({board:s,sides:e,link:t}){let{numbers:n,panels:o}=s.display;if(!n||!s.pointed||t||o.includes("heatmaps"))return"";let{receiver:r,sender:i}=s.pointed,a=i===null?[s.scene.selected,r]:[r,i],[l,c]=a.map(x=>n.ids.indexOf(x??-1));if(l<0||c<0)return"";let[{mask:h,weights:p},u]=[n.sides[e[0]],l*n.ids.length+c],[m,f]=[l,c].map(x=>Se(X(n.names[x],14))),g=l===c?"itself":f;return Number.isNaN(p[u])?"":h[u]?`${m} reads ${g}: weight ${D(p[u])}`:`${m} cannot read ${g}`}function qd({board:s,editor:e,input:t,link:n}){if(n){let r=X(Y(s.drawing,s.scene.selected),10);return{mouse:`Now pick the node to link ${r} to \xB7 Esc: cancel`,touch:`Tap another node to link ${r} to it \xB7 tap a gap to cancel`,keyboard:`Arrows: choose the node to link ${r} to \xB7 Enter: link \xB7 Esc: cancel`}[t]}let o=s.display.isHidden(s.scene.selected??-1);return(e?o&&!s.may("edges"):o||!s.page.source)?"":e?s.may("edges")?t==="keyboard"?s.may("nodes")?"N add \xB7 arrows select, +Shift move \xB7 L link \xB7 E edge \xB7 R rename \xB7 Del":"Arrows select \xB7 L link \xB7 E edge \xB7 Del":!s.may("nodes")||s.drawing.reading_order?"To link: pick a node, and drag its \u2295 to another":`${t==="touch"?"Tap":"Click"} a gap: add \xB7 drag a node: move \xB7 drag \u2295: link`:"Pick a node to see what it reads":s.drawing.nodes.length>Ho?"On a graph this large, only the selected node\u2019s weights are drawn":"The thicker an edge, the larger its weight"}function Tn(s,e,t){let{drawing:n}=s;if(!s.may("edges")||me(n,e)<0||me(n,t)<0)return;let o=Ke(n,e,t);De(n,e,t)?s.edit(Ir(n,e,t),`Deleted edge ${o}`):s.edit(Gs(n,e,t),`Added edge ${o}`)}function An(s,e,t,n,o){let r=e==="queries"||e==="keys"?s.drawingWithVectors:s.drawing,i=me(r,t),a=e==="scores"?me(r,n):n;if(i<0||a<0)return;let l=gs(r,e,t,n),c=Ue(o,{limit:s.constants.limits.magnitude});typeof c=="string"?s.notes.complain(`${l}: ${c}. It stays ${r[e][i][a]}.`):s.edit(Vs(r,e,i,a,c),`${l} is ${c}`)}function gs(s,e,t,n){let o=Y(s,t),r={scores:"",queries:"Query",keys:"Key",values:"Value"}[e];return r?`${r} of node ${o}, entry ${n+1}`:`Score for receiver ${o}, sender ${Y(s,n)}`}function ws(s){let e=s.clipboardData?.getData("text")??"";return/[\s;[]/.test(e.trim())&&!Lr(e)?e:null}function xs(s,e,t,n){s.may("numbers")&&((e==="queries"||e==="keys")&&s.store.complete({...s.scene,drawing:s.drawingWithVectors}),s.ask("paste",[e,t,n].join(`
`)))}function Nn(s,e){let{board:t,layout:n}=s,{limits:o,startingVectors:r}=t.constants;if(!s.may("nodes"))return;if(t.drawing.nodes.length>=o.nodes)return t.notes.complain(`A graph can have ${o.nodes} nodes at most.`);let i=Cr(t.drawing,n.toPosition(e),r),{id:a,name:l}=i.nodes[i.nodes.length-1];t.edit(i,`Added node ${l}`),t.select(a)}function Pn(s){let{board:e,pickedEdge:t}=s,{selected:n,drawing:o}=e.scene;e.pointed=null,t&&s.may("edges")?Tn(e,...t):n!==null&&!e.picked&&s.may("nodes")&&e.edit(Dr(o,n),`Deleted node ${Y(o,n)}`),s.canvas.focus({preventScroll:!0})}function Ut(s){let{board:e,canvas:t}=s,n=e.scene.selected;if(n===null||!s.may("nodes"))return;s.dismiss();let[o,r]=[Y(e.drawing,n),e.constants.limits.name],i=a=>{let l=a.trim();!l||l===o||([...l].length>r?e.notes.complain(`A name can have ${r} characters at most.`):e.drawing.nodes.some(c=>c.name===l)?e.notes.complain(`Another node is called \u201C${l}\u201D.`):e.edit(jr(e.drawing,n,l),`Renamed to ${l}`))};qs(t,s.layout.centre(n),{label:`Name of node ${o}`,text:o,commit:i})}var wa=12;function xa(s){let{board:e,canvas:t}=s;function n(i,a,l){let{nodes:c}=e.drawing,{x:h,y:p}=s.layout.centre(i),u=me(e.drawing,s.link?.target??i),m=c[(u+a.x+a.y+c.length)%c.length];s.link?(s.link.target=m.id,s.light(),e.notes.say(`Link to ${m.name}?`)):l?s.movable&&s.moveNodeTo(i,{x:h+wa*a.x,y:p+wa*a.y}):e.select(m.id)}function o(i){let a=_o(e.drawing,i),l=a.at(a.indexOf(e.scene.view.sender??-1)+1)??null;e.select(i,l),e.notes.say(l===null?"No edge picked":`Edge ${Ke(e.drawing,l,i)}`)}function r(i,a){let{selected:l}=e.scene,c=xe[i];if(i.toLowerCase()==="n")return()=>Nn(s,s.layout.freePlace());if(l===null)return;if(c)return()=>n(l,c,a);let h=()=>s.link?s.finishLink(s.link.target):s.startLink(),[p,u]=[()=>Ut(s),()=>Pn(s)];return{l:h,enter:h," ":h,escape:()=>e.select(l),e:()=>o(l),r:p,f2:p,delete:u,backspace:u}[i.toLowerCase()]}t.addEventListener("keydown",i=>{if(i.ctrlKey||i.metaKey||i.altKey)return;let a=r(i.key,i.shiftKey);a&&(i.preventDefault(),Object.assign(s,{input:"keyboard",touched:!0}),e.pointed=null,a())}),t.addEventListener("keyup",i=>{i.key==="Tab"&&(Object.assign(s,{input:"keyboard",touched:!0}),s.draw())})}var Ln=document.createElement("canvas").getContext("2d");function ya(s,e,t){let{x:n,y:o}=ce(e,s),r=[...s.querySelectorAll("text:not(.invitation), circle")],i=[...s.querySelectorAll(".attention path, .lit-pair")].reverse();function a(p,u){let{left:m,right:f,top:g,bottom:x}=p.getBoundingClientRect(),w=Math.max(m-e.clientX,e.clientX-f);return Math.max(w,g-e.clientY,e.clientY-x)<=u}function l(p,u){return Ln?(Ln.lineCap="round",Ln.lineWidth=Number(p.getAttribute("stroke-width")??1)+2*u,Ln.isPointInStroke(new Path2D(p.getAttribute("d")??""),n,o)):!1}let c=p=>r.find(u=>a(u,p))??i.find(u=>l(u,p)),h=c(t);return h&&(c(1)??h)}var va={mouse:8,touch:14};function ba(s){let{board:e,canvas:t}=s,n=null,o=null,r=!1,i=null;function a(m){let{layout:f,handle:g}=s,[x,w]=[ce(m,t),va[Je(m)]],y=g&&!s.link?H(x,g)-We:1/0,k=y<=0||y<=w&&f.nodeAt(x,0)===null;return{at:x,node:f.nodeAt(x,w),onHandle:k}}function l(m){let[{layout:f},{at:g,node:x,onHandle:w}]=[s,a(m)],y=va[Je(m)];if(x!==null)return{spot:{receiver:x,sender:null}};if(w)return{};let k=ya(t,m,y),v=k?.closest("[data-sender], [data-id]"),{id:$,receiver:E,sender:b}=v?.dataset??{};if($)return{spot:{receiver:Number($),sender:null}};if(b)return{spot:{receiver:Number(E),sender:Number(b)}};let O=f.edgeAt(g,y);if(!O)return{isGap:!k&&f.nodeAt(g,2*y)===null};let[z,R]=!f.drawing.directed&&O[0]===e.scene.selected?O.toReversed():O;return{spot:{receiver:R,sender:z}}}function c({down:m,at:f,node:g,mayAdd:x}){let{spot:w,isGap:y}=l(m);r=g!==null&&g===o&&!s.link&&!m.shiftKey,o=g,s.link||g!==null&&m.shiftKey?s.finishLink(g):w?e.select(w.receiver,w.sender):y&&x&&s.movable&&Nn(s,f)}function h(m){let[{at:f,node:g,onHandle:x},{spot:w,isGap:y}]=[a(m),l(m)],k=w?"pointer":y&&s.movable&&s.may("nodes")?"copy":"",v=g!==null&&s.movable;t.style.cursor=x||s.link?"crosshair":v?"grab":k,s.link&&(s.link={end:f,target:null},s.light()),e.point(w??null)}t.addEventListener("pointerdown",m=>{if(m.button!==0||!m.isPrimary)return;Object.assign(s,{input:Je(m),touched:!0});let g=!!!(e.root.querySelector("input:focus, [aria-expanded=true]")??document.querySelector("[aria-haspopup][aria-expanded=true]"))&&!Xe(i,m);n={...a(m),down:m,dragging:!1,mayAdd:g},(n.node!==null||n.onHandle)&&t.setPointerCapture(m.pointerId)}),t.addEventListener("pointermove",m=>{if(!m.isPrimary)return;let f=ce(m,t);n&&!n.dragging&&en(n.down,m)&&(n.dragging=!0,n.onHandle?s.startLink():n.node!==null&&!s.link&&s.movable&&(s.dragged={id:n.node,to:f})),s.dragged?(s.dragged={...s.dragged,to:s.layout.toPosition(f)},s.draw()):(Je(m)==="mouse"||s.link)&&h(m)}),t.addEventListener("pointerup",m=>{let f=n;if(!f||!m.isPrimary)return;n=null;let{at:g,node:x}=a(m);f.dragging?s.dragged?s.moveNodeTo(s.dragged.id,g):s.link&&s.finishLink(x):c(f)}),t.addEventListener("pointercancel",()=>{n=null,s.dismiss()});let p=m=>{i=m,m.composedPath().includes(s.element)||s.dismiss()};document.addEventListener("pointerdown",p,{signal:e.signal}),t.addEventListener("pointerleave",()=>{n?.node===null&&!n.onHandle&&(n=null),e.point(null)}),t.addEventListener("dblclick",()=>{r&&s.input==="mouse"&&Ut(s)});let u=m=>{(n?.onHandle||n&&n.node!==null&&s.movable)&&m.preventDefault()};t.addEventListener("touchstart",u,{passive:!1})}var ys=class{link=null;dragged=null;handle=null;arrows=[];input=matchMedia("(pointer: coarse)").matches?"touch":"mouse";touched=!1;#e=new On(()=>this.light());#t=se();#s=se();#o=se();#n=se();#r=[];constructor(e,t,n){this.board=e,this.element=t,this.editor=n,this.name=n?"graph":"complete",this.prefix=n?"node":"complete";let r={...ze(n?"Graph editor":"The Transformer\u2019s graph"),"aria-describedby":`${this.prefix}-hint`},i=[d("svg.under"),d("svg.layer",d("g.attention")),d("svg.layer",d("g.nodes")),d("svg.layer.over",de)],a=d("header",d("p.title"),d("div.buttons"));M(t,a,d("div.stage",d("div.canvas",r,i)),d("footer")),this.canvas=S(t,".canvas"),this.layout=hs(e.drawing,{width:0,height:0},e),this.buttons=new et(e,S(t,".buttons"),()=>n?fa(e):[]);let l=c=>ee(e,"view.messages",c);te(S(t,"footer"),{link:()=>{this.dismiss()||this.startLink(),this.canvas.focus({preventScroll:!0})},rename:()=>Ut(this),delete:()=>Pn(this),earlier:()=>l(e.scene.view.messages-1),later:()=>{l(e.scene.view.messages+1),t.querySelector("[data-action=later]")?.focus()},stop:()=>l(0)}),ba(this),xa(this)}get paired(){return this.board.display.panels.includes("complete")}get sides(){return this.paired?[this.editor?0:1]:this.board.display.sides}get sendsMessages(){let{display:e,scene:t}=this.board,n=this.paired||e.panels.includes("values"),o=this.arrows.some(({side:r})=>r===this.sides[0]);return n&&o&&!e.isHidden(t.selected??-1)}may(e){return this.editor&&this.board.may(e)}get movable(){let{connection:e,drawing:t}=this.board;return(this.may("nodes")||this.may("edges")&&!e)&&!t.reading_order}get pickedEdge(){let{drawing:e,picked:t}=this.board;if(!t||t.sender===null)return null;let{sender:n,receiver:o}=t;return De(e,n,o)?[n,o]:null}moveNodeTo(e,t){this.dragged=null,this.board.edit(ko(this.board.drawing,e,this.layout.toPosition(t)),"Moved")}startLink(){this.link=this.may("edges")?{end:null,target:null}:null,this.draw()}finishLink(e){let{board:t}=this,n=t.scene.selected;this.dismiss(),!(n===null||e===null||n===e||!this.may("edges"))&&t.edit(Gs(t.drawing,n,e),`Added edge ${Ke(t.drawing,n,e)}`)}dismiss(){let e=!!(this.link||this.dragged);return this.link=this.dragged=null,e&&this.draw(),this.buttons.dismiss()||e}draw(){let{board:e,element:t}=this,{selected:n,view:o}=e.scene;(n===null||!this.may("edges"))&&(this.link=null);let{title:r,reads:i}=e.display.headings[this.sides[0]],a=e.page.headings[this.name]??(this.paired?[r,i]:["Who may read whom"]);M(S(t,".title"),Bt(e,a[0],a[1])),this.buttons.draw(),this.#i(),this.#a(),this.#l();let l=this.sendsMessages&&o.messages>0,c=e.drawing.nodes.length>1&&this.may("edges"),h=n!==null&&c&&!this.dragged&&!l,p=e.page.colours[this.name];this.#n(h,this.#r,p)&&(this.handle=h?ji(this.layout,n,p,this.#r):null),this.#e.follow(l?o.messages:0),t.classList.toggle("sending",l);let u=this.name in e.page.colours&&!e.display.current;t.classList.toggle("stale-colours",u),this.light()}light(){let{board:e,layout:t,link:n,handle:o}=this,[{selected:r},{numbers:i}]=[e.scene,e.display],a=n?.target??null,l=a===null?n?.end:t.shapes.get(a),c=a===null?e.lit:{receiver:a,sender:null},h=this.arrows.filter(({side:f})=>f===this.sides[0]);M(S(this.element,"footer"),ga(this));let p=`${this.input==="touch"?"Tap":"Click"} anywhere to add a node`,u={x:t.width/2,y:t.height/2},m=r!==null;M(S(this.canvas,".over"),d("g",m&&o&&!n&&Wi(t,r,o)),d("g",wn(t,c)),d("g",m&&i&&ma(t,i,r,h,this.#e.now)),Ci(t,c),m&&n&&Di(t,r,l),!m&&this.may("nodes")&&d("text.invitation",u,p))}#i(){let{board:e,canvas:t,dragged:n,layout:o}=this,{nodes:r,edges:i,directed:a,reading_order:l}=e.drawing,{causal:c}=e.display.scene.settings,h=e.fit.sizeOf(t),p=this.editor?[i,a]:[c],u=[h.width,h.height,e.font,e.smallestType];if(!this.#t(r,...p,l,n?.to,...u))return;for(let f of t.querySelectorAll("svg"))f.style.height=`${h.height}px`;let m=n?ko(e.drawing,n.id,n.to):e.drawing;this.layout=hs(this.editor?m:Hr(m,c),h,e),n&&this.layout.keepCurvesOf(o),M(S(t,".under"),fn(this.layout))}#a(){let{board:e,canvas:t,layout:n,sides:o,paired:r}=this,[{selected:i},{numbers:a}]=[e.scene,e.display];if(!this.#s(n,a,i,String(o),r))return;let l=a&&i!==null;this.arrows=l?da(n,a,i,o,r):[];let c=En(n);this.#r=c.taken;let h=l&&r&&ua(n,a,i,o[0]),p=l&&ha(n,a,i,this.arrows,c);M(S(t,".attention"),h,p);let u=a?.ids.some(m=>e.display.isHidden(m));t.classList.toggle("weighted",!!h&&!u)}#l(){let{board:e,canvas:t,layout:n,prefix:o}=this,[{selected:r},{palette:i}]=[e.scene,e],a=e.page.colours[this.name],l=this.arrows.filter(h=>h.unread).map(({sender:h})=>h);if(!this.#o(n,r,String(l),a,i))return;let c={unread:new Set(l),prefix:o,colours:a,palette:i};M(S(t,".nodes"),gn(n,r,c)),r===null?t.removeAttribute("aria-activedescendant"):t.setAttribute("aria-activedescendant",`${o}-${r}`)}};var Uo=(s,e,t)=>!e.mask[t]&&(s==="masked"||s==="weights");function ka(s,{title:e,reads:t,indexSet:n,rule:o,remark:r}){let i=d("mark",ue(n)),a=r&&d("span.remark",r);return[d("p.title",Bt(s,e,t)),d("p.equation",ue("\u03B1_ij = exp s_ij / \u03A3"),i,ue(" exp s_ik")),o&&d("p.rule",d("span.formula",ue(o)),a)]}function Ma({top:s,gamma:e,signed:t},{negative:n,zero:o,positive:r}){let i=h=>W(h,Math.abs(h)<.1?3:2),a=(h,p)=>d("i",{style:`background: linear-gradient(90deg, ${h}, ${p})`}),l=`color-mix(in srgb, ${o}, ${r})`,c=e<1?[a(o,l),i(s*.5**(1/e)),a(l,r)]:a(o,r);return d("span.legend",{role:"img","aria-label":`Colour scale of both heatmaps, up to ${i(s)}`},t&&[i(-s),a(n,o)],"0",c,i(s))}var $a=({names:s,stage:e,scale:t},n)=>({rows:s,columns:s,axes:["receiver i","sender j"],cells:n.cells,scale:t,isHatched:o=>Uo(e,n,o),printed:(o,r)=>yn(e,o,r),printedIfHatched:e==="masked"?"\u2212\u221E":"0"});function Sa({sides:s,outputTop:e}){let t=s[0].values[0].length,n=s.some(o=>o.beside.some(r=>r?.some(i=>i<0)));return t>16?null:{channels:t,top:e,signed:n}}function Ea(s,{stage:e,outputTop:t},n){let{top:o,cell:r,outputLeft:i,outputColumn:a,outputDecimals:l,right:c,axisFont:h}=s,p=l===null,u=p&&!(s.slanted&&r>s.font),m=s.slanted?o-s.above+h*(u?1.6:.6):o-3-h/2,f=(i+c)/2-2,g=e==="difference"?"\u0394 output":"output",x=u&&n.beside.some(Boolean)&&`\xB1${W(t,1)}`;function w(y,k){let v=o+(k+.5)*r,$=(y??n.values[k].map(()=>NaN)).map((b,O)=>{let z=i+(O+1)*a-3;return d("text.output",{x:z,y:v},D(b,l??0))}),E=d("text.axis",{x:i-xn/2+1,y:v},"\u2192");return[e==="weights"&&E,$]}return[d("text.axis",{x:f,y:m-(u?h+1:0)},g),x&&d("text.axis",{x:f,y:m},x),d("g.outputs",!p&&n.beside.map(w))]}var _d={scores:"score",masked:"score",weights:"weight",difference:"difference"},vs=class s{#e=null;#t=se();#s=se();constructor(e,t,n){this.board=e,this.element=t,this.index=n;let o=`${e.display.headings[n].title} heatmap. Arrow keys move between cells.`,r=d("div.plot",ze(o),Dt(d("canvas.outputs"))),i=d("textarea.paste-target",{tabindex:-1,"aria-label":"Paste scores"});M(t,d("header"),d("div.stage",r,i),d("footer")),this.plot=S(t,".plot"),te(t,{toggle:()=>this.#p(),score:()=>this.#m()}),this.#w()}get#o(){return this.board.display.numbers}get#n(){return this.board.panels.onShow.findLast(e=>e instanceof s)===this}draw(){let{board:e,plot:t,index:n}=this;this.element.classList.toggle("folded",!e.scene.view.arithmetic),M(S(this.element,"header"),ka(e,e.display.headings[n]));let{width:o,height:r}=e.fit.sizeOf(t);this.#t(this.#o,e.palette,e.smallestType,o,r)&&this.#r();let[i,a]=[this.#e,pe(this.#o?.ids,e.scene.selected)];this.#s(i,a)&&M(S(t,".names"),i&&jt(i,a)),this.light()}light(){let[{lit:e,scene:t},n,o]=[this.board,this.#e,this.#o?.ids],r=pe(o,t.selected),[i,a]=[pe(o,e?.receiver),pe(o,e?.sender)],l=n&&tt(n,r,i,a<0?i:a,a<0);M(S(this.plot,".marks"),l),M(S(this.element,"footer"),this.#i())}#r(){let[{plot:e,board:t},n]=[this,this.#o],[o,r]=e.querySelectorAll("canvas");if(o.hidden=r.hidden=S(e,".hatching").hidden=!n,this.#e=null,!n)return M(S(e,".numbers"));let i=n.sides[this.index],a=t.fit.sizeOf(e),l=t.presenting||Math.min(a.width,1.5*a.height)<200,c={...$a(n,i),...l&&{axes:["",""]}},p=t.page.source?.bias||t.presenting&&n.ids.length>4?null:Sa(n),u=this.#e=Ct(c,p,a,t.smallestType);if(Ft(e,u,c,t.palette,p&&Ea(u,n,i)),r.hidden=!p||u.outputDecimals!==null,!p||r.hidden)return;let{down:m,top:f,cell:g,outputLeft:x,outputColumn:w}=u,y=i.beside.flatMap((v,$)=>v??i.values[$].map(()=>NaN)),k=Mt(t.palette,{top:n.outputTop,gamma:1,signed:!0});Ps(r,p.channels,m,v=>k(y[v])),r.style.cssText=`left: ${x}px; top: ${f}px; width: ${p.channels*w}px; height: ${m*g}px`}#i(){let{palette:e,lit:t,drawing:n,pointed:o}=this.board,r=this.#o;if(!r)return d("span.readout",!n.nodes.length&&"No nodes yet, so nothing to read.");let i=this.#d,l=i&&(!o||o.receiver===i.receiver&&o.sender===i.sender)&&this.index===0,c=l&&this.board.may("edges")&&!this.#u(i),h=c&&De(n,i.sender,i.receiver);return[d("span.readout",t?this.#l(t):this.#a(r.stage)),c&&N("toggle",h?"Delete edge":"Add edge"),l&&this.#c()&&N("score","Edit score"),this.#n&&Ma(r.scale,e)]}#a(e){let{headings:t}=this.board.display,[n,o]=[this.index,1-this.index].map(a=>t[a].title),r={scores:"Scores, before any mask.",masked:"Scores after the mask.",weights:"Weights \u03B1.",difference:`${n} weight \u2212 ${o} weight.`}[e],i=!this.board.presenting&&(this.#c()||this.board.may("edges"));return this.index===1||e==="difference"||!i?r:`${r} Pick a cell to ${this.#c()?"type over it":"add or delete its edge"}.`}#l({receiver:e,sender:t}){let n=this.#o;if(!n)return"";let{ids:o,names:r,stage:i}=n,[a,l]=[o.indexOf(e),o.indexOf(t??-1)];if(a<0)return"";let c=n.sides[this.index],[h,p]=[a,l].map(f=>Se(X(r[f]??"",12)));if(l<0)return`${i==="difference"?"\u0394 output":"Output"} of ${h}: ${ht(c.beside[a])}`;let u=a*o.length+l,m=Uo(i,c,u)?"masked":`${_d[i]} ${yn(i,c.cells[u])}`;return this.board.display.isHidden(e)?`Receiver ${h}, sender ${p}: ${m}`:`${h} ${c.mask[u]?"reads":"cannot read"} ${a===l?"itself":p}: ${m}`}get#d(){return this.board.picked}#c(){return this.#h()&&this.#o?.stage==="scores"}#h(){return this.board.display.numbers?.source==="typed"&&this.board.may("numbers")}#u({receiver:e,sender:t}){let{page:n,drawing:o,display:r}=this.board,{self_loops:i,causal:a}=r.scene.settings;if(e===t&&i)return"Self-loops are on, so every node reads itself.";let l=me(o,t)>me(o,e);return n.source?.follows_edges&&a&&l?"A causal model never reads a later token.":""}#p(){let e=this.#d;!e||!this.board.may("edges")||(this.#u(e)?this.board.notes.complain(this.#u(e)):Tn(this.board,e.sender,e.receiver))}#m(e=""){let{board:t}=this,[n,o]=[this.#d,this.#e];if(!n||!o)return;let{receiver:r,sender:i}=n,[a,l]=[r,i].map(p=>me(t.drawing,p)),c={x:o.left+(l+.5)*o.cell,y:o.top+(a+.5)*o.cell},h=qs(this.plot,c,{label:gs(t.drawing,"scores",r,i),text:e||String(t.drawing.scores[a][l]),typing:!!e,commit:p=>An(t,"scores",r,i,p),onTab:p=>{let{nodes:u}=t.drawing,m=(a*u.length+l+p+u.length**2)%u.length**2;t.select(u[Math.floor(m/u.length)].id,u[m%u.length].id)}});h.addEventListener("paste",p=>{let u=ws(p);u!==null&&(p.preventDefault(),h.value=String(t.drawing.scores[a][l]),this.plot.focus({preventScroll:!0}),xs(t,"scores",r,u))})}#f(e){if(!this.#e)return null;let[t,n]=wt(this.#e,ce(e,this.plot)).map(o=>this.#o?.ids[o]);return t!==void 0?{receiver:t,sender:n??null}:n===void 0?null:{receiver:n,sender:null}}#g(e){let{board:t}=this,n=this.#o?.ids??[],o=(l,c)=>n[L(pe(n,l)+c,0,n.length-1)],{selected:r,view:i}=t.scene,a={receiver:o(r,e.y),sender:o(i.sender,e.x)};t.pointed=null,t.select(a.receiver,a.sender),t.notes.say(this.#l(a))}#w(){let{board:e,plot:t}=this,n=S(this.element,".paste-target"),o=()=>{this.#c()?this.#m():this.index===0&&this.#p()};t.addEventListener("pointermove",r=>{r.pointerType==="mouse"&&e.point(this.#f(r))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",r=>{let i=this.#f(r);i&&e.select(i.receiver,i.sender)}),t.addEventListener("dblclick",r=>{this.#f(r)&&this.#c()&&this.#m()}),t.addEventListener("keydown",r=>{let i=xe[r.key];if((r.ctrlKey||r.metaKey)&&r.key.toLowerCase()==="v"&&this.#h()&&n.focus({preventScroll:!0}),!(!this.#e||r.ctrlKey||r.metaKey||r.altKey)){if(i)this.#g(i);else if(r.key==="Enter"||r.key===" ")o();else if(/^[\d.,+−-]$/.test(r.key)&&this.#c())this.#m(r.key);else return;r.preventDefault()}}),n.addEventListener("keyup",()=>t.focus({preventScroll:!0})),n.addEventListener("paste",r=>{r.preventDefault(),t.focus({preventScroll:!0});let[i,a]=[ws(r),r.clipboardData?.getData("text").trim()];i===null&&a&&this.#c()?this.#m(a):a&&xs(e,"scores",e.scene.selected,i??a)})}};var Ko=16,Oa={added:"",removed:""},zn=class{#e=se();constructor(e,t){this.board=e,this.element=t,t.addEventListener("click",n=>{let[o,{scene:r}]=[Q(n,"button")?.dataset.pattern,e];o&&o!==e.valueAt("controls.pattern")&&e.change({...r,controls:{...r.controls,...Oa,pattern:o}})})}draw(){let{display:e,page:t,scene:n}=this.board;if(!this.#e(n.controls))return;let o={...e.scene.controls,...Oa},r=Object.entries(t.patterns??{}).map(([i,{title:a,used_by:l,tree:c}])=>{let h=To(c,o,Ko).flatMap((f,g)=>f.map((x,w)=>x?`M${w} ${g}h1v1h-1z`:"")),p={...de,viewBox:`0 0 ${Ko} ${Ko}`},u=he(i===this.board.valueAt("controls.pattern")),m={type:"button","data-pattern":i,title:l,...u};return d("button",m,d("svg",p,d("path",{d:h.join("")})),a)});M(this.element,r)}};var Rd={top:1.2,gamma:1,signed:!1},Id=1e3,qn=class{#e=null;constructor(e,t){this.board=e,this.element=t;let n=d("p.title",d("h2","The mask"),d("span.reads","row i reads column j")),o=ze("The mask. Arrow keys move between cells, and Enter changes one."),r=d("div.stage",d("div.plot",o,Dt()));M(t,d("header",n),r,d("footer"));let i=this.plot=S(t,".plot");te(t,{flip:()=>this.#o(),unlock:()=>e.unlock(!0)}),i.onclick=a=>{let[l,c]=this.#e?wt(this.#e,ce(a,i)):[-1,-1];l>=0&&this.#s(l,c)},i.onkeydown=a=>{let[l,[c,h]]=[xe[a.key],this.#t],p=u=>L(u,0,e.drawing.nodes.length-1);if(l)this.#s(p(c+l.y),h<0?c:p(h+l.x));else if(a.key==="Enter"||a.key===" ")this.#o();else return;a.preventDefault()}}get#t(){let{row:e,ids:t}=this.board.display.masked;return[e,t.indexOf(this.board.scene.view.sender??-1)]}#s(e,t){let{ids:n}=this.board.display.masked;this.board.select(n[e],n[t]??null),this.board.notes.say(this.#n())}#o(){let[{board:e},[t,n]]=[this,this.#t];if(n<0||!e.may("edges"))return;let{pattern:o,mask:r}=e.display.masked,i=fi(o.tree,e.display.scene.controls,t,n,!r[t][n]);if(Object.values(i).some(({length:a})=>a>Id))return e.notes.complain("This page holds no more edits. Open the mask in Explore.");e.change({...e.scene,controls:{...e.scene.controls,...i}}),e.notes.say(this.#n())}#n(){let[{mask:e,names:t},[n,o]]=[this.board.display.masked,this.#t];if(o<0)return this.board.may("edges")?"Pick a cell to change it.":"";let[r,i]=[n,o].map(a=>Se(X(t[a],12)));return`${r} ${e[n][o]?"reads":"cannot read"} ${n===o?"itself":i}`}draw(){let[{board:e,plot:t},[n,o]]=[this,this.#t],{mask:r,names:i,growth:a}=e.display.masked;if(!i.length)return;let l=e.fit.sizeOf(t),c=r.flat().map(Number),h={rows:i,columns:i,axes:["",""],cells:c,scale:Rd,isHatched:x=>!c[x],printed:String,printedIfHatched:""};this.#e={...Ct(h,null,l,e.smallestType),decimals:null},Ft(t,this.#e,h,e.palette),M(S(t,".names"),jt(this.#e,n));let p=this.#e,u=a?.again.map(x=>tt(p,-1,x,-1,!0)),m=a?.dropped.map(x=>tt(p,-1,-1,x,!0));M(S(t,".marks"),u,m,tt(p,n,n,o,!1));let f=u?.length?"Outlined rows are done again.":"Outlined keys can be dropped.",g=o>=0&&e.may("edges");M(S(this.element,"footer"),d("span.readout",o<0&&(u?.length||m?.length)?f:this.#n()),g&&N("flip",r[n][o]?"Mask it":"Allow it"),o>=0&&!g&&e.lockable&&N("unlock","Edit"))}};var Cd=4,Ta=(s,e)=>`${s} ${e}${s===1?"":"s"}`;function st(s,e,t="token"){let n=s.every((l,c)=>l===String(c)),o=l=>n?s[l]:`\u201C${Se(s[l])}\u201D`,r=e.filter(l=>!e.includes(l+1)),i=e.filter(l=>!e.includes(l-1)).flatMap((l,c)=>r[c]-l>1?`${o(l)} to ${o(r[c])}`:[...new Set([l,r[c]])].map(o));if(i.length>Cd)return Ta(e.length,t);let a=new Intl.ListFormat("en-GB").format(i);return n||t!=="token"?`${t}${e.length>1?"s":""} ${a}`:a}function Aa({names:s,row:e,hops:t,layers:n,causal:o,growth:r}){if(e<0)return"";let i=st(s,[e]);if(r?.again.length)return`The new token changes the past: ${st(s,r.again,"row")} must be done again, and in later layers every row that reads a changed one. A KV cache would be out of date.`;if(r){let f=r.dropped.length?`No token to come reads ${st(s,r.dropped,"key")}, which can be dropped.`:"If the text goes on, every key will be read again, so none can be dropped.";return`Adding ${i} changes no earlier row, which is why a KV cache works. ${f}`}let a=be(o?e:s.length).filter(f=>f!==e),l=a.filter(f=>t[f]<=n),c=a.filter(f=>t[f]>n&&t[f]<1/0),h=a.filter(f=>t[f]===1/0),p=`every ${o?"earlier":"other"} token`,u=l.length===a.length?p:st(s,l),m=Math.max(...c.map(f=>t[f]));return[`After ${Ta(n,"layer")}, ${i} has heard from ${l.length?u:"no other token"}.`,c.length&&`Hearing from ${st(s,c)} too takes ${m} layers.`,h.length&&`No number of layers lets it hear from ${st(s,h)}.`].filter(Boolean).join(" ")}var _n=class{constructor(e,t){this.board=e,this.element=t;let n=ze("What reaches a token. Arrow keys select another."),o=d("div.stage",d("div.tokens",n,d("svg",de)));M(t,d("header",d("p.title")),o);let r=this.tokens=S(t,".tokens");r.onclick=i=>{let a=Q(i,"[data-id]")?.dataset.id;a&&e.select(Number(a))},r.onkeydown=i=>{let[a,{ids:l,row:c}]=[xe[i.key],e.display.masked];a&&(i.preventDefault(),e.select(l[c+a.x+a.y*(this.#e||1)]??l[c]))}}get#e(){let{pattern:e,columns:t}=this.board.display.scene.controls;return e==="grid"?Number(t):0}draw(){let{board:e,tokens:t}=this,[{masked:n},o]=[e.display,e.fit.sizeOf(t)];if(n.row<0)return;let{names:r,row:i,reached:a,causal:l}=n,c=r.map(m=>X(m,12)),h=l?`the ${i+1} up to it`:`${r.length}, with itself`;M(S(this.element,".title"),d("h2","What reaches ",d("span.chosen",st(c,[i]))),d("span.reads",`${a} of ${h}`));let p=Math.max(o.width<450?11:13,e.smallestType),u=this.#e?Fd(n,o,p,this.#e):null;t.style.fontSize=`${p}px`,M(S(t,"svg"),u??Dd(n,o,p))}};function Dd({ids:s,names:e,mask:t,row:n,hops:o,layers:r},{width:i,height:a},l){let c=Ce(e,8),[h,p]=[3.8*l,l*Math.max(...c.map(K))],u=(i-h)/s.length,m=p>u&&c.some(b=>b.length>2),f=Math.ceil((m?.9*l:p+2)/u),g=a-(m?p:l)-6,x=L(Math.min(.36*u,.3*g/r),1.5,.75*l),w=Math.max(0,g-2*x-l/2)/r,y=(b,O)=>({x:h+(b+.5)*u,y:g-x-2-O*w}),k=(b,O)=>o[b]<=r-O,v=be(r).map(b=>{let O=be(s.length).filter(T=>k(T,b+1)),[z,R]=[b,b+1].map(T=>s.map((A,P)=>fe(y(P,T)))),I=(T,A)=>`M${z[A]}L${R[T]}`,C=O.flatMap(T=>t[T].flatMap((A,P)=>A?I(T,P):[])),G=O.filter(T=>!t[T][T]).map(T=>I(T,T)),Z=b<r-1&&`stroke-opacity: ${L(25/C.length,.1,.45)}`;return[d("path.read",{d:C.join(""),class:!Z&&"last",style:Z}),d("path.residual",{d:G.join("")})]}),$=s.map((b,O)=>{let{x:z}=y(O,0),R=O===n||O%f===0&&Math.abs(O-n)>=f,I=`translate(${z} ${g+3+(m?0:l/2)}) rotate(${m?-90:0})`,C=be(r+1).map(T=>{let A=B({heard:k(O,T),chosen:O===n&&T===r});return d("circle",{class:A,cx:z,cy:y(O,T).y,r:x})}),G={class:B({end:m,chosen:O===n}),transform:I},Z=d("rect.target",{x:z-u/2,width:Math.max(0,u),height:a});return d("g",{"data-id":b},Z,C,R&&d("text",G,c[O]))}),E=be(r+1).filter(b=>w>=l||b%r===0).map(b=>d("text.axis.start",{y:y(0,b).y},b?`layer ${b}`:"input"));return[v,E,$]}function Fd({ids:s,names:e,row:t,hops:n,layers:o},{width:r,height:i},a,l){let c=Math.min(i/Math.ceil(s.length/l),r/l),h=Math.min(r/l,Math.max(c,5*a)),p=Ce(e,Math.max(4,Math.floor(h/(.62*a))));return s.map((u,m)=>{let f=r/2+(m%l-(l-1)/2)*h,g=(Math.floor(m/l)+.5)*c,[x,w]=[h,c].map(E=>Math.max(0,E-4)),y={x:f-x/2,y:g-w/2,width:x,height:w,rx:5},k=n[m]<=o,v=k&&m!==t&&c>2.6*a&&h>3.4*a,$=`fill-opacity: ${.08+.4/Math.max(1,n[m])}`;return d("g",{"data-id":u},d("rect.patch",{...y,class:B({heard:k,chosen:m===t}),style:$}),d("text",{x:f,y:v?g-.6*a:g,"font-weight":600},p[m]),v&&d("text",{x:f,y:g+.6*a},`layer ${n[m]}`))})}var Go=()=>d("p.sentence",{"aria-live":"polite"});function Rn(s,e){e&&s.dataset.last!==e&&(s.dataset.last=e),M(s,e)}var In=class{constructor(e,t){this.board=e,this.element=t,M(t,Go())}draw(){let{display:e,page:t}=this.board,n=S(this.element,".sentence");t.patterns?Rn(n,e.staging?.silent?null:Aa(e.masked)):Rn(n,e.current?t.conclusion:null)}};var jd=16,Na=16,Wd=10,nt=(s,...e)=>d(`span.${s}`,{role:"cell"},e),yt=(s,e,...t)=>d(`span.${s}`,{role:"cell","data-heading":e},t),Oe=(s,...e)=>d(`span.${s}`,{role:"columnheader"},e);function bs({sides:s},e,t,n){let o=s.map(r=>d(`div.side.side-${r}`,n(r)));return d("div.line",{role:"row",...e},d("div.given",t),o)}function Pa(s){let{numbers:e,i:t}=s,n=e.ids.length,o=s.everySender||n<=Na?n:Wd,i=Gd(s).slice(0,o).map(c=>Vd(s,c)),a=nt("name",N("all",`Show the other ${n-o} senders`)),l={role:"rowgroup"};return d("div.table",{role:"table","aria-label":`Node ${e.names[t]}, step by step`},d("div.head",l,Hd(s),(s.steps||!e.typed)&&Bd(s)),d("div.body",l,i,o<n&&d("div.rest",{role:"row"},a)),d("div.foot",l,s.steps&&Ud(s),Kd(s)))}function Hd(s){let{board:e,numbers:t,receiver:n,i:o,fields:r}=s,i=t.names[o],a=r&&t.source==="vectors"&&Vo(e,"queries",n),l=[Oe("title",/^\d+$/.test(i)&&"Node ",d("b",X(i,14))," reads"),a&&Oe("query",d("span.caption","query"),a),!r&&t.typed&&Oe("score","score")],{headings:c}=e.display;return bs(s,{class:"titles"},l,h=>Oe("title",c[h].title))}function Bd(s){let{numbers:e,workings:t,steps:n,fields:o}=s,r=[Oe("name","sender"),o&&e.source==="vectors"&&Oe("values","key"),o&&[Oe("score","score"),Oe("values","value")]];return bs(s,{class:"columns"},r,i=>[!e.typed&&Oe("score","score"),n&&[Oe("masked","after mask"),Oe("exp",La(t[i]))],Oe("weight","weight",n&&d("span.wordy"," = exp \xF7 sum"))])}var La=({shift:s})=>s?"exp(s \u2212 max)":"exp";function Ud(s){let{numbers:e,workings:t}=s;return bs(s,{class:"sums"},nt("name","sum"),n=>[!e.typed&&nt("score"),nt("masked"),nt("exp",t[n].sum===0?"0":D(t[n].sum)),nt("weight",d("b",W(t[n].total)))])}function Kd(s){let e=t=>ht(s.workings[t].output,n=>D(n,s.decimals));return bs(s,{class:"result"},nt("name","output"),t=>nt("terms",s.steps?Yd(s,t):d("b",e(t))))}function Gd({numbers:s,i:e}){let t=s.ids.map((o,r)=>r),n=s.sides[0].mask.subarray(e*t.length);return t.length<=Na?t:t.sort((o,r)=>n[r]-n[o])}function Vd(s,e){let{board:t,numbers:n,receiver:o,i:r,workings:i,steps:a,fields:l,decimals:c}=s,[h,p,u]=[n.ids[e],n.names[e],r*n.ids.length+e],{view:m}=t.display.scene,f=n.typed&&(a||n.source==="typed")?W:D,g=E=>f(i[E].scores[e],c),x=t.display.results.explains&&n.revealed[r]>=U.scores,w=he(m.score_open&&m.sender===h);function y(E){let[{mask:b,weights:O},{exps:z}]=[n.sides[E],i[E]],[R,I]=[!b[u],g(E)],C=R?".blocked":"",G=N("explain",I,{title:"Show how this score arises",...w}),Z=R?"\u2212\u221E":n.revealed[r]>=U.mask?I:"?",T=R&&z?"0":D(z&&z[e]),A=R&&!(O[u]>0)?a?"0":"masked":D(O[u],c),P=d("i",{style:`--share: ${(100*O[u]||0).toFixed(1)}%`});return[!n.typed&&yt("score","score",x?G:I),a&&yt(`masked${C}`,"after mask",Z),a&&yt(`exp${C}`,La(i[E]),T),yt(`weight${C}`,"weight",d("b",A),P)]}let k=l&&n.source==="typed",v=k?za(t,"scores",o,h,i[0].scores[e]):g(0),$=[d("span.name",{role:"rowheader",title:p},X(p,14)),l&&!k&&yt("values.keys","key",Vo(t,"keys",h)),n.typed&&yt("score","score",v),l&&yt("values","value",Vo(t,"values",h))];return bs(s,{"data-sender":h},$,y)}var za=(s,e,t,n,o)=>d("input",{value:Tr(o),autocomplete:"off",readonly:!s.may("numbers"),"aria-label":gs(s.drawing,e,t,n),"data-matrix":e,"data-id":t,"data-column":n});function Vo(s,e,t){let n=e==="values"?s.drawing:s.drawingWithVectors;return n[e][me(n,t)].map((o,r)=>za(s,e,t,r,o))}function Yd({numbers:s,i:e,workings:t},n){let{mask:o,weights:r,values:i}=s.sides[n];if(!t[n].output)return s.revealed[e]<U.scores?"?":Jd(s,i);let a=e*s.ids.length,l=i.map((u,m)=>m).filter(u=>o[a+u]),c=Math.max(1,Math.floor(jd/i[0].length)),h=l.length<=c?l:l.toSorted((u,m)=>r[a+m]-r[a+u]).slice(0,Math.ceil(c/2.7)),p=h.map(u=>`${D(r[a+u])}\xB7${ht(i[u],W)}`);return h.length<l.length&&p.push(`${l.length-h.length} more`),[p.length?p.map((u,m)=>[d("span",m?`+ ${u}`:u)," "]):"no terms ",d("b",`= ${ht(t[n].output)}`)]}var Jd=({typed:s},e)=>s||e.length>8?"?":`${e.map(t=>`?\xB7${ht(t,W)}`).join(" + ")} = ?`;function qa({board:s,numbers:e,i:t,workings:n,steps:o}){let r=n.flatMap(({shift:f},g)=>f?[`${W(f)} in the ${s.display.headings[g].title}`]:[]),{results:i,confirmed:a,scene:l,example:c}=s.display,h=i.localGap?i.localGap.toExponential(0).replace("-","\u2212"):"0",p=`Plain exp would be unreadable, so the row\u2019s top score (${r.join(", ")}) comes off first. That changes no weight. `,u=l.view.arithmetic&&s.page.panels===null&&!l.quiz.on,m=!e.typed&&i.explains&&e.revealed[t]>=U.scores;return[o&&r.length>0&&d("span.shift",p),u&&i.localGap!==null&&d("span.gap","Largest gap between local attention (neighbour by neighbour) and global attention with \u2212\u221E: ",d("b",a?h:"\u2026"),". "),d("span",o&&"Printed numbers are rounded, so their sums can be off in the last digit. ",m&&"Pick a score to see how it arises. ",!s.player&&c?.credit)]}function _a({drawing:s,display:{headings:e}},{receiver:t,sender:n,steps:o}){let[r,i]=[t,n].map(l=>Y(s,l)),a=d("h3",`How receiver ${r} scores sender ${i}`);return[d("header",a,N("close","Close")),o.map((l,c)=>d("dl",d("dt.title",o.length>1?e[c].title:"Both sides"),d("dd.formula",ue(e[c].rule)),l.map(([h,p])=>[d("dt",ue(h)),d("dd",p)])))]}var Cn=class{#e=null;#t=!1;#s=se();constructor(e,t){this.board=e,this.element=t;let n=d("footer",d("p.footnotes"),d("div.fold"));M(t,Go(),d("div.scroller"),d("div.origin"),n),this.scroller=S(t,".scroller"),this.#i()}draw(){let{board:e,element:t}=this,{numbers:n,origin:o,confirmed:r,results:i,sides:a,panels:l}=e.display,{selected:c,view:h}=e.scene,p=pe(n?.ids,c),f=e.mode==="explore"&&!e.fit.narrow&&e.page.panels===null&&l.includes("heatmaps")||e.quizzing,g=h.arithmetic||f,x={sides:a,steps:g,everySender:this.#t,fields:g&&!!n?.typed,decimals:g||h.picture==="matrix"?4:2},w=n&&c!==null&&p>=0?{board:e,numbers:n,receiver:c,i:p,workings:ui(n,p),...x}:null,y=h.score_open&&h.sender,k=[e.may("numbers"),e.page.titles[0],i.explains];this.#s(n,c,y,JSON.stringify(x),...k)&&this.#o(w),t.classList.toggle("folded",!g),t.classList.toggle("brief",e.fit.brief);let v=N("fold",`${g?"Hide":"Show"} the arithmetic`);M(S(t,".fold"),w&&!f&&v),this.#n(),M(S(t,".footnotes"),w&&qa(w));let $=S(t,".origin"),E=!$.firstChild;$.classList.toggle("outdated",h.score_open&&!o),(o||!h.score_open||r&&!i.origin)&&M($,o&&_a(e,o)),E&&$.firstChild&&$.scrollIntoView({block:"nearest"}),this.light()}light(){let{lit:e}=this.board,t=e&&this.scroller.querySelector(`[data-sender="${e.sender??e.receiver}"]`),n=this.scroller.querySelector(".lit");t!==n&&(n?.classList.remove("lit"),t?.classList.add("lit"))}#o(e){let{style:t}=this.element,n=!e&&this.board.display.waiting;if(this.scroller.classList.toggle("outdated",n),!n){if(e?.receiver!==this.#e&&(this.scroller.scrollTop=0),this.#e=e?.receiver??null,e){let{sides:o,names:r}=e.numbers,{values:i,scoring:a}=o[0],l=e.fields&&a.rule==="dot"?a.keys[0].length:0;this.element.classList.toggle("typed",!!e.numbers.typed),t.setProperty("--sides",String(e.sides.length)),t.setProperty("--channels",String(Math.min(i[0].length,4))),t.setProperty("--key-channels",String(Math.min(l,4))),t.setProperty("--name",String(Math.min(14,Math.max(...r.map(c=>c.length)))))}M(this.scroller,e&&Pa(e))}}#n(){let{display:e,scene:t,connection:n}=this.board,o=S(this.element,".sentence"),r=t.selected===null?"Add a node, or open an example, to see its attention step by step.":n&&e.isHidden(t.selected)?"How the two sides compare is hidden until this row is revealed.":e.sentence(t.selected);o.hidden=!r&&!n||e.sides.length<2||e.panels.includes("conclusion"),Rn(o,o.hidden?null:r)}#r(e){let t=Q(e,"[data-sender]")?.dataset.sender;return!t||this.#e===null?null:{receiver:this.#e,sender:Number(t)}}#i(){let{board:e,element:t}=this,n=i=>Q(i,"input"),o=i=>i.dataset.matrix;function r(i){let a=n(i);if(!a||a.value===a.defaultValue)return;let{id:l,column:c}=a.dataset;An(e,o(a),Number(l),Number(c),a.value),a.value=a.defaultValue}t.addEventListener("pointermove",i=>{i.pointerType==="mouse"&&e.point(this.#r(i))}),t.addEventListener("pointerleave",()=>e.point(null)),t.addEventListener("click",i=>{let[a,l]=[this.#r(i),Q(i,"[data-action]")?.dataset.action],{view:c}=e.scene,h=c.score_open&&c.sender===a?.sender;this.#t||=l==="all",l==="all"?this.draw():l==="fold"?ee(e,"view.arithmetic",!c.arithmetic):l==="close"&&e.picked?e.select(e.picked.receiver):a&&e.select(a.receiver,a.sender,l?!h:c.score_open)}),t.addEventListener("mousedown",i=>{let a=n(i);!a||a.matches(":focus")||(i.preventDefault(),a.focus())}),t.addEventListener("focusin",i=>n(i)?.select()),t.addEventListener("focusout",r),t.addEventListener("keydown",i=>{let a=n(i);a&&i.key==="Escape"&&(a.value=a.defaultValue),i.key==="Enter"&&r(i)}),t.addEventListener("paste",i=>{let[a,l]=[n(i),ws(i)];!a||l===null||(i.preventDefault(),xs(e,o(a),Number(a.dataset.id),l))})}};var Ra="Arial, sans-serif",Xd="button, textarea, .buttons, .learning, .handle, .graph .hint, .readout, .fold, .ring, .active",Zd=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin"],Qd=["d","x","y","width","height","rx","cx","cy","r"],eh=2500,th=/[\p{Cc}\p{Cs}\ufffe\uffff]/gu;function Ia(s,e){let t=s.map(c=>c.getBoundingClientRect()),n=Math.min(...t.map(c=>c.left))-6,o=Math.min(...t.map(c=>c.top))-6,r=Math.ceil(Math.max(...t.map(c=>c.right))+6-n),i=Math.ceil(Math.max(...t.map(c=>c.bottom))+6-o),a=s.map((c,h)=>Ca(c,t[h])),l=document.createElement("div");return M(l,d("svg",{width:r,height:i,viewBox:`0 0 ${r} ${i}`,"font-family":Ra},d("rect",{width:r,height:i,fill:He(e)}),d("g",{transform:`translate(${-n} ${-o})`},a))),new XMLSerializer().serializeToString(l.children[0]).replace(th,"\uFFFD")}function Ca(s,e){let[t,n]=[getComputedStyle(s),s.getBoundingClientRect()],o=s instanceof HTMLElement&&(n.top>=e.bottom-2||n.bottom<=e.top);if(s.matches(Xd)&&!s.matches(".score button")||t.display==="none"||t.visibility==="hidden"||o)return;let i=sh(s,t,n,t.overflowY==="auto"?n:e);return Number(t.opacity)<1?d("g",{opacity:t.opacity},i):i}function sh(s,e,t,n){if(s.matches("path, rect, circle, text"))return nh(s,e);if(s instanceof HTMLCanvasElement)return ah(s,t);if(s.matches(".hatching"))return lh(t,He(e.color));if(s instanceof HTMLInputElement)return oh(s,e,t);let o=s instanceof HTMLElement&&rh(e,t),r=[...s.childNodes].map(l=>l instanceof Text?ih(l,e,t):Ca(l,n));if(!s.matches(".plane"))return[o,r];let i=`clip-${Math.round(t.left)}-${Math.round(t.top)}`,a=d("clipPath",{id:i},d("rect",Dn(t)));return[o,a,d("g",{"clip-path":`url(#${i})`},r)]}function nh(s,e){let{a:t,b:n,c:o,d:r,e:i,f:a}=s.getScreenCTM()??new DOMMatrix,l=Zd.map(y=>[y,e.getPropertyValue(y).replaceAll("px","")]),c={...Object.fromEntries(Qd.map(y=>[y,s.getAttribute(y)])),...Object.fromEntries(l),transform:`matrix(${[t,n,o,r,i,a].map(y=>Number(y.toFixed(3)))})`,fill:He(e.fill),"fill-opacity":e.fillOpacity,stroke:He(e.stroke),"stroke-opacity":(Number(e.strokeOpacity)*Fa(e.stroke)[3]/255).toFixed(2)};if(s.localName!=="text")return d(s.localName,c);let h=s.textContent??"",[p,u]=["x","y"].map(y=>Number(s.getAttribute(y))),m=s.getComputedTextLength(),f=p-m*({middle:.5,end:1}[e.textAnchor]??0),g=ja(h,e,{x:f,y:u},m),x={...c,...g,transform:`${c.transform} ${g.transform}`};return[c.stroke!=="none"&&d("text",{...x,fill:"none"},h),d("text",{...x,stroke:"none"},h)]}function oh(s,e,t){let n=s.dataset.matrix?W(Number(s.defaultValue)):s.value,o=Math.min(Wa(e.fontFamily,n,e),t.width-8);return Da(n,new DOMRect(t.right-5-o,t.top,o,t.height),e)}function rh(s,e){let t=[...s.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)],n=t.map(([,h],p)=>d("stop",{offset:`${t[0][2]??100*p}%`,"stop-color":He(h)})),o=`fill-${Math.round(e.left)}-${Math.round(e.top)}`,r=n.length===2&&d("linearGradient",{id:o},n),i=r?`url(#${o})`:He(s.backgroundColor),[a,l]=[s.borderTopWidth,s.borderRightWidth].map(parseFloat),c=l?He(s.borderRightColor):"none";return[r,a>0&&!l&&d("path",{d:`M${e.left} ${e.top}H${e.right}`,stroke:He(s.borderTopColor),"stroke-width":a,"stroke-dasharray":s.borderTopStyle!=="solid"&&"3 2"}),(i!=="none"||c!=="none")&&d("rect",{...Dn(e),rx:parseFloat(s.borderRadius),fill:i,stroke:c})]}function ih(s,e,t){let n=document.createRange(),o=[];for(let{0:r,index:i}of s.data.matchAll(/\S+/g)){n.setStart(s,i),n.setEnd(s,i+r.length);let[{top:a,right:l},c]=[n.getBoundingClientRect(),o.at(-1)];if(e.textOverflow==="ellipsis"&&c&&l>t.right+1)break;c&&Math.abs(c.top-a)<3?c.end=i+r.length:o.push({start:i,end:i+r.length,top:a})}return o.map(({start:r,end:i})=>(n.setStart(s,r),n.setEnd(s,i),Da(s.data.slice(r,i),n.getBoundingClientRect(),e)))}function Da(s,e,t){let n=ja(s,t,{x:e.left,y:e.top+e.height/2},e.width);return d("text",{...n,fill:He(t.color)},s)}function ah(s,e){let{width:t,height:n}=s;if(t*n>eh||s.matches(".raster")){let a=Math.min(8,Math.ceil(2048/Math.max(t,n))),l=document.createElement("canvas");return Object.assign(l,{width:a*t,height:a*n}),Object.assign(l.getContext("2d")??{},{imageSmoothingEnabled:!1}),l.getContext("2d")?.drawImage(s,0,0,l.width,l.height),d("image",{...Dn(e),href:l.toDataURL(),preserveAspectRatio:"none"})}let o=s.getContext("2d")?.getImageData(0,0,t,n).data??[],[r,i]=[e.width/t,e.height/n];return Array.from({length:t*n},(a,l)=>{let[c,h]=[e.left+l%t*r,e.top+Math.floor(l/t)*i],p=Dn(new DOMRect(c,h,r+.2,i+.2)),u=`rgb(${o.slice(4*l,4*l+3)})`;return o[4*l+3]>0&&d("rect",{...p,fill:u})})}function lh({left:s,top:e,width:t,height:n},o){let r="";for(let i=4;i<t+n;i+=8){let[a,l]=[Math.min(i,t),Math.min(i,n)];r+=`M${s+a} ${e+i-a}L${s+i-l} ${e+l}`}return d("path",{d:r,stroke:o,"stroke-opacity":.16,"stroke-width":1.3})}var ot=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});function Fa(s){return!ot||s==="none"?[0,0,0,0]:(ot.clearRect(0,0,1,1),ot.fillStyle=s,ot.fillRect(0,0,1,1),[...ot.getImageData(0,0,1,1).data])}function He(s){let[e,t,n,o]=Fa(s);return o?`#${(1<<24|e<<16|t<<8|n).toString(16).slice(1)}`:"none"}function ja(s,e,{x:t,y:n},o){let[r,i]=[parseFloat(e.fontSize),Wa(Ra,s,e)],a=o&&i?o/i:1;return{x:0,y:(n+.35*r).toFixed(1),transform:`matrix(${a.toFixed(3)},0,0,1,${t.toFixed(1)},0)`,"font-size":r,"font-weight":e.fontWeight,"font-style":e.fontStyle,...s.length>2&&i>0&&{textLength:i.toFixed(1),lengthAdjust:"spacingAndGlyphs"}}}function Wa(s,e,{fontStyle:t,fontWeight:n,fontSize:o}){return ot?(ot.font=`${t} ${n} 100px ${s}`,ot.measureText(e).width*parseFloat(o)/100):0}var Dn=({x:s,y:e,width:t,height:n})=>Object.fromEntries(Object.entries({x:s,y:e,width:t,height:n}).map(([o,r])=>[o,r.toFixed(1)]));function Te(s,e,t,n){return[s,e,(o,r)=>new t(o,r,n)]}var ch={graph:Te("graph editor","Graph",ys,!0),complete:Te("graph complete","The Transformer\u2019s graph",ys,!1),keys:Te("geometry matching","Who matches",ms,la),values:Te("geometry mixed","What is mixed",ms,ca),heatmap0:Te("heatmap side-0","GAT",vs,0),heatmap1:Te("heatmap side-1","Transformer",vs,1),gallery:Te("gallery wide","Patterns",zn,null),mask:Te("mask","The mask",qn,null),reach:Te("reach","What reaches a token",_n,null),worked:Te("worked wide","The selected node, step by step",Cn,null),conclusion:Te("conclusion wide","Conclusion",In,null)},Fn=class{onShow=[];#e=new Map;enlarged=null;constructor(e){this.board=e}arrange(){let{display:e,root:t,mode:n}=this.board,o=e.panels.flatMap(u=>u==="heatmaps"?e.sides.map(m=>`heatmap${m}`):u);o.includes(this.enlarged??"")||(this.enlarged=null);let r=n==="present"&&!e.staging?.panels?["flow","code",o.includes("conclusion")&&"worked"]:[],i=this.board.quizzing?"worked":"conclusion",a=o.filter(u=>o.length===1||!r.includes(u)).filter(u=>!this.enlarged||u===this.enlarged||u===i);this.onShow=a.map(u=>this.#s(u));for(let u of this.#e.values())this.onShow.includes(u)||u.element.remove();let[l,c]=[S(t,".top"),S(t,".panels")],h=new Map(a.map((u,m)=>[u,this.onShow[m].element])),p=h.size>1&&h.get("gallery");return p&&h.delete("gallery")&&p.parentNode!==l&&l.prepend(p),[...h.values()].forEach((u,m)=>{c.children[m]!==u&&c.insertBefore(u,c.children[m]??null)}),h}dismiss(){let e=this.enlarged!==null;return e&&this.#t(null),e}picture(){let{root:e}=this.board;return e.style.outlineColor="var(--paper)",Ia([...e.querySelectorAll("div.givens, .panels > .panel")],getComputedStyle(e).outlineColor)}#t(e){this.enlarged=e,this.board.draw()}#s(e){let t=this.#e.get(e);if(t)return t;let n=Te(e==="code"?"figure wide":"figure","",bn,e),[o,r,i]=ch[e]??n,a=document.createElement("div");M(a,d("section.panel",{class:o,"aria-label":r,"data-name":e}));let l=i(this.board,S(a,"section"));if(this.board.fit.watch(l.element.querySelectorAll(".stage, .parts")),ke(e)&&e!=="gallery"){let c=l.element.appendChild(document.createElement("button"));Object.assign(c,{type:"button",className:"enlarge",textContent:"\u2922"}),c.ariaLabel="Enlarge or shrink",c.onclick=()=>this.#t(this.enlarged?null:e)}return this.#e.set(e,l),l}};var Ha=200,jn=class{#e=null;#t={};#s=0;constructor(e){this.board=e;let t={capture:!0,signal:e.signal},n=null,o=r=>{Xe(n,r)||this.#d(),n=r};document.addEventListener("pointerdown",o,t),document.addEventListener("keydown",()=>this.#d(),t),e.signal.addEventListener("abort",()=>clearTimeout(this.#s))}get side(){let{display:e,scene:t}=this.board;return e.sides.length>1?t.view.plane_side:e.sides[0]}get subject(){let{display:e,scene:t,drawing:n}=this.board,[{numbers:o},r]=[e,pe(e.numbers?.ids,t.selected)];if(o?.source!=="vectors"||t.quiz.on)return null;let{scoring:i,values:a,mask:l,outputs:c}=o.sides[this.side],h=c[r];if(i.rule!=="dot"||h?.length!==2)return null;let p=[...oe(l,r,a.length)].map(Boolean),{keys:u,scaled:m,queries:f}=i,g={keys:u,values:a,reads:p,scaled:m,target:n.target};return{i:r,output:h,query:f[r],task:g}}get allowed(){return this.board.page.edits.includes("numbers")}get target(){let e=this.subject?.task.target;return e?.length===2?e:null}get run(){return this.#o(this.#e)<0?null:this.#e}get step(){return this.#o(this.#e)}get ending(){let{run:e,step:t}=this;return e&&t===e.queries.length-1?e.ending:""}#o(e){let{subject:t}=this;return!e||!t||!q(e.task,t.task)?-1:e.queries.findIndex(n=>q(n,t.query))}get#n(){let{results:e,frames:t}=this.board.display;if(this.run&&!this.ending)return this.run;let o=[e,...t.map(i=>i.results)].flatMap(({runs:i})=>i).filter(({task:i})=>q(i,this.subject?.task));return o.find(i=>this.#o(i)===0)??(this.#i?void 0:o[0])}get#r(){let[{subject:e},t]=[this,this.#e];return t&&e&&q(t.queries.at(-1),e.query)&&!q(t.task.reads,e.task.reads)}get#i(){return!!this.board.connection&&!this.board.display.answeredInAdvance}learn(){this.#d();let e=this.run&&!this.ending?this.#t:{};this.#r&&(this.#t=e,this.scrub(0),this.board.drop()),this.#a(e)}#a(e){let t=this.#n;this.run&&t?.queries.length===1||(t?([this.#e,this.#t]=[t,e],this.#l(Math.max(0,this.step))):this.#i&&(this.#s=setTimeout(()=>this.#a(e),Ha)))}#l(e){this.#s=setTimeout(()=>this.run?this.#l(e+1):this.#d(),Ha),this.scrub(e),this.ending&&(this.#d(),this.board.notes.say(this.ending))}#d(){let e=this.#s&&this.board.dragging;clearTimeout(this.#s),this.#s=0,e&&this.board.drop()}scrub(e){let[{board:t,subject:n},o]=[this,this.#e];o&&n&&t.drag(Ys(t.drawingWithVectors,"queries",n.i,o.queries[e]),this.#t)}toggleTarget(){if(!this.subject)return;let[{board:e},{i:t,task:n}]=[this,this.subject],o=e.display.numbers?.sides[0].outputs[t]??this.subject.output,i=n.values.map(h=>Me(h,o,-1)).reduce((h,p)=>Math.hypot(...p)>Math.hypot(...h)?p:h),a=Me(o,i,.8).map(h=>Number(h.toFixed(1))+0),[l,c]=this.target?[[],"Removed the target"]:[a,"Set a target"];e.edit({...e.drawing,target:l},c)}controls(){let{board:e,run:t,step:n,side:o}=this;if(!this.target||!this.allowed)return null;let[r,{sides:i,headings:a}]=[this.#n,e.display],c=(!r||this.#o(r)===0||r===t&&!this.ending)&&!this.#r?"Learn":"Learn from the start",h=t?t.queries.length-1:0,p={type:"range",min:0,max:h,value:n,"aria-label":"Learning step"},u={class:ae[o],title:"Let the other side learn"};return[d("span",(r||this.#i)&&N("learn",c,{class:"primary"})),d("span",i.length>1&&N("side",`${a[o].title} \u21C4`,u)),d("label.scrub",h>0&&[d("input",p),`step ${n}`])]}};var Ba=["GAT","Transformer"],rt=s=>({right:!1,text:s});function Ua({quiz:s,settings:e,drawing:t},n){let o=s.given==="inputs"&&e.mode!=="typed",r=o||e.mode!=="random"||t.nodes.length<=8;return[o?"scores":[],"weights",r?"output":[]].flat().flatMap(a=>n.map(l=>`${Ba[l]} ${a}`))}function Ka({ids:s,names:e,sides:t},n,o,r){let[i,a]=o.split(" "),[l,c]=[t[Ba.indexOf(i)],s.indexOf(n)],[h,p,u]=[l.scores,l.weights,l.mask].map(b=>[...oe(b,c,s.length)]),m=b=>l.values[0].map((O,z)=>b.reduce((R,I,C)=>R+I*l.values[C][z],0)),f=a==="output"?qr(p).map(m):[a==="scores"?h:p],[g]=f,x={scores:": every score, before the mask",weights:", one for each sender, with 0 where it is masked"}[a],w=`Type ${g.length} numbers with spaces between them${x??""}.`,y=_r(r,g.length,w);if(typeof y=="string")return rt(y);let k=[...g.keys()].filter(b=>!f.some(O=>ns(y[b],O[b])));if(!k.length)return{right:!0,text:`${o}: (${g.map(b=>D(b)).join(", ")}).`};let[v]=k.filter(b=>!Ks(y[b],g[b]));if(v===void 0)return rt(Us);if(a==="scores")return rt(`The score of sender ${e[v]} is off. Follow the rule above the heatmap.`);if(a==="output")return rt(`Entry ${v+1} is off. Multiply each sender's value by its weight, and add.`);let $=k.find(b=>!u[b]);if($!==void 0)return rt(`Look at sender ${e[$]} again: may node ${e[c]} read it?`);let E=y.reduce((b,O)=>b+O);return Math.abs(E-1)>.02?rt(`Your weights add to ${W(E)}. Divide each exp by the sum of the exps.`):rt(`The weight of sender ${e[v]} is off. Take exp of each score before dividing.`)}function Ga({drawing:s,settings:e,quiz:t},n){let[o,r]=[s.nodes.map(x=>x.id),s.nodes.length],[i,a]=[s.edges,t.sought].map(x=>nn(o,{...s,edges:x},e.self_loops)),l=i.findIndex((x,w)=>x!==a[w]);if(l<0)return{right:!0,text:"Your graph gives this heatmap."};let[c,h]=[Math.floor(l/r),l%r],[p,u]=[s.nodes[c].name,c===h?"itself":s.nodes[h].name],m=i[l]?`In your graph ${p} reads ${u}, but that cell is masked.`:`${p} gives ${u} a weight of ${D(n[l],2)}, but cannot read ${c===h?"itself":"it"} in your graph.`,f=h*r+c,g=s.directed&&i[f]!==a[f]&&i[f]!==i[l];return rt(g?`${m} An arrow runs from the sender to the receiver.`:m)}var Wn=class{#e=null;constructor(e,t){this.board=e,this.element=t,te(t,{stages:()=>ee(e,"quiz.by_row",!1),rows:()=>ee(e,"quiz.by_row",!0),back:()=>e.change(Ot(e.scene)),next:()=>e.change(Et(e.scene)),hide:()=>e.change(ct(e.scene)),row:()=>e.change(wo(e.scene)),scores:()=>ee(e,"quiz.given","scores"),inputs:()=>ee(e,"quiz.given","inputs"),graph:()=>this.#t(()=>{let[n]=e.page.figures.sought?.parts??[];return n?Ga(e.scene,Ze(n.cells)):null}),homework:()=>e.ask("dialog","homework")}),t.addEventListener("submit",n=>{n.preventDefault();let[o,r]=["select","input"].map(i=>S(t,i).value);this.#t(()=>{let[{allNumbers:i,waiting:a},{selected:l}]=[e.display,e.scene];return a||!i||l===null?null:Ka(i,l,o,r)})})}#t(e){this.#e={about:this.board.scene,judge:e},this.draw()}get showsGivens(){let{quizzing:e,scene:t}=this.board;return e&&t.quiz.given==="inputs"&&t.settings.mode==="random"}draw(){let{board:e}=this,{quiz:t,selected:n}=e.scene;if(!e.quizzing||n===null)return M(this.element);let o=d("p.verdict",{role:"status"},this.#s(n));if($e(t))return M(this.element,N("graph","Check my graph",{class:"primary"}),t.revealed_stages?N("hide","Hide the answer"):N("next","Reveal"),o);let{mode:r,gat_rule:i}=e.scene.settings,a=r==="vectors"?"q and k":i==="gat"?"h, W and a":"h and W",l=t.given==="inputs",c=X(Y(e.drawing,n),12),p=Ua(e.scene,e.display.sides).map(u=>d("option",u));M(this.element,!t.variant&&[cs("Reveal by",!0,[N("stages","Stage",he(!t.by_row)),N("rows","Row",he(t.by_row))]),r!=="typed"&&cs("Start from",!0,[N("scores","the scores",he(!l)),N("inputs",a,he(l))])],N("back","Back"),N("next","Reveal",{class:"primary",title:"Page Down, or a clicker"}),N("hide","Hide all"),d("form",d("select",{"aria-label":"What you worked out"},p),d("input",{"aria-label":"Your answer for the selected node",placeholder:`for node ${c}, such as 0.5 0.25 \u2026`,autocomplete:"off"}),d("button","Check")),e.connection&&!e.player&&!t.variant&&N("homework","Homework\u2026"),o,this.showsGivens&&dh(e.display))}#s(e){let[t,{scene:n,display:o}]=[this.#e,this.board];if(t?.about.selected!==e||!js(t.about,n)||(t.verdict??=t.judge(),!t.verdict))return null;let{right:r,text:i}=t.verdict,a=!$e(n.quiz)&&o.isHidden(e),l=r&&a&&N("row","Reveal this row");return[d("b",r?"Right.":"Not yet."),` ${i} `,l]}};function dh({results:s,confirmed:e}){let t=(o,r)=>d("tr",r.map(i=>d(o,i))),n=s.givens.map(({name:o,labels:r,rows:i})=>{let a=r.map(u=>X(u,10)),l=a.length>0&&d("thead",t("th",a)),c=i.map(u=>t("td",u)),h=d("table",{"aria-label":o},l,d("tbody",c)),p=d("span.formula",ue(`${o} =`));return d("div",p,o==="slope"?i[0][0]:h)});return d("div.givens",{class:!e&&"outdated"},n)}function Va({quiz:s,drawing:e}){let t=s.variant?`Variant ${s.variant}`:"Quiz",n=e.nodes.filter(({id:a})=>s.asked.includes(a)),r=n.length>0&&n.length<e.nodes.length?` in the row${n.length>1?"s":""} of ${n.map(({name:a})=>X(a,12)).join(", ")}`:"",i=$e(s)?"Draw the graph that gives this heatmap.":`Work out each \u201C?\u201D${r}.`;return[t,`${i} This is practice, not an exam: anyone can reveal the answers.`]}var hh={"In the graph":[["Arrows","select the next or previous node"],["Shift + arrows","move it"],["N","add a node"],["L, arrows, Enter","link it to another"],["E","step through its edges"],["R","rename it"],["Delete","delete the node or edge"]],"In a heatmap":[["Arrows","move between cells"],["Enter","add or delete a GAT cell\u2019s edge, or type over a score"],["Tab, while typing","go on to the next score"]],"In Geometry":[["Enter, Shift + Enter","pick the next or previous point"],["Arrows","move it; with Shift, farther"],["Space","select its node"]],Anywhere:[["Tab","go to the next panel or control"],["Ctrl + Z, Ctrl + Shift + Z","undo, redo"],["Page Down, Page Up","in a quiz or a lecture: go on, go back"],["Esc","cancel, or stop presenting"]]};function Ya(){let s=Object.entries(hh).map(([e,t])=>{let n=t.map(([o,r])=>[d("dt",o),d("dd",r)]);return[d("h3",e),d("dl",n)]});return d("div.shortcuts",{role:"dialog","aria-label":"Keys"},s)}var ph={matrix:"Each row is one node reading the others. Pick a row of a heatmap to see it worked out.",graphs:"The GAT reads along your edges, and the Transformer ignores them. Change one, and compare.",geometry:"A node scores each sender, and its output is a mix of their values."},Hn=class{#e=!1;constructor(e,t){this.board=e,this.element=t,te(t,{present:()=>e.setMode(e.presenting?"explore":"present")});let n=o=>o.composedPath().includes(t)||this.showKeys(!1);document.addEventListener("pointerdown",n,{signal:e.signal})}showKeys(e){return e===this.#e?!1:(this.#e=e,this.draw(),!0)}draw(){let{page:e,presenting:t,player:n}=this.board;if(n||!(e.source||e.note))return M(this.element);M(this.element,d("p.note",{role:"status"},uh(this.board)),N("present",t?"Stop presenting":"Present"),this.#e&&Ya())}},Pe=(s,e)=>[d("b",/[.?]$/.test(s)?s:`${s}.`),` ${e}`];function uh(s){let{example:e,scene:t}=s.display,{parameters:n,nodes:o}=t.drawing;if(s.page.note&&s.page.patterns)return[Pe(...s.page.note),` ${s.display.masked.pattern.used_by}`];if(s.page.note&&!t.quiz.on)return Pe(...s.page.note);if(t.quiz.on)return Pe(...Va(t));if(e)return Pe(e.title,e.note);if(mh(s.display.numbers))return Pe("The GAT is now the Transformer","Both have the same graph, so every row agrees.");let r=Object.keys(n).map(l=>l.split(".")[1]),i=o.some(l=>l.features?.length)?["h"]:[],a=new Set([...i,...r]);return t.settings.mode==="random"&&a.size?[Pe("Typed weights","You typed "),ue([...a].join(", ")),". Whatever you did not type is drawn from the seed."]:Pe("Your graph",ph[t.view.picture])}function mh(s){if(!s?.shared||s.ids.length<2)return!1;let[e,t]=s.sides;return e.mask.every((n,o)=>n===t.mask[o])}var fh=3e4,gh=3,Xa=(s,e)=>new ve(s,{name:e===null?"gatviz.scene.2":`gatviz.scratch.2.${e}`,area:"tab",empty:null,read:t=>JSON.parse(t),older:t=>e===null?xh(JSON.parse(t("gatviz.scene.1")??"")):null}),Kt=(s,e,t)=>new ve(s,{name:`gatviz.last.2${e===null?"":`.${e}`}${t}`,area:"lasting",empty:[],read:n=>[JSON.parse(n)].flat()}),wh=(s,{nodes:e})=>!s.example&&s.nodes.length>0&&e.length>1&&String(s.nodes.map(({name:t})=>t))!==String(e.map(({name:t})=>t))&&!s.nodes.some(t=>e.some(n=>q(t,n))),Ja=new WeakMap;function Za(s,e,t,n=!0){let{scene:o,past:r,link:i}=t,a=Ja.get(t);if(a===o)return!0;let l=fh,c=r.findLastIndex(({drawing:p})=>(l-=700+p.nodes.length**2)<0);if(!Xa(s,e).replace({scene:o,link:i,past:r.slice(c+1)}))return!1;let h=a&&!q([a.drawing,a.settings],[o.drawing,o.settings]);return n&&h&&(wh(a.drawing,o.drawing)&&!Kt(s,e,".replaced").replace([a])||!Kt(s,e,"").replace([o]))?!1:(Ja.set(t,o),!0)}function Jo(s,e,t){let n=Xa(s,e).value,[o]=Yo([n?.scene],t);return n&&o?new At(o,Yo([n.past].flat(),t),s.reloaded?n.link:null):null}function Qa(s,e,t,n){let o=Kt(s,e,".replaced"),r=n?[...Kt(s,e,"").value,...o.value]:[];return n&&o.value.length&&o.replace([]),Yo([...r,...Kt(s,e,".offers").value],t).filter((i,a,l)=>!l.slice(0,a).some(({drawing:c})=>q(c,i.drawing))).slice(0,gh)}var el=(s,e,t)=>Kt(s,e,".offers").replace(t),Yo=(s,e)=>s.flatMap(t=>{try{return yh(t,e)}catch{return[]}});function xh({present:s,past:e,link:t}){let n=s.settings,[o,...r]=[s,...e.toReversed()].map(i=>{n={...n,...i.settings};let{head:a,stage:l,quiz:c,revealed_stages:h,revealed_rows:p,...u}=n;return{...i,settings:u,...JSON.parse(JSON.stringify({view:{head:a,stage:l},quiz:{on:c,revealed_stages:h,revealed_rows:p}}))}});return{scene:o,past:r.toReversed(),link:t??null}}function yh(s,e){let{nodes:t,edges:n,scores:o,values:r}=s.drawing,i=new Set(t.map(f=>f.id)),a=(f,g)=>f.length===t.length&&f.every(x=>x.length===g&&x.every(Number.isFinite)),l=t.every(({name:f,x:g,y:x})=>typeof f=="string"&&Number.isFinite(g+x))&&n.every(([f,g])=>i.has(f)&&i.has(g))&&a(o,t.length)&&a(r,r[0]?.length),h=["drawing","settings","view","quiz"].map(f=>[f,{...e[f],...s[f]}]),p={...e,...s,...Object.fromEntries(h)},u=["scores","masked","weights","difference"].includes(p.view.stage),m=["matrix","graphs","geometry"].includes(p.view.picture)&&["both","gat","transformer"].includes(p.view.sides);if(!l||!u||!m||!Array.isArray(p.quiz.revealed_rows))throw new TypeError("not a scene");return p}var Bn=class{#e=[];constructor(e,t){this.board=e,this.element=t,te(t,{accept:()=>this.#s(!0),decline:()=>this.#s(!1)})}load(){let{host:e,name:t,constants:n,sync:o}=this.board;e.storage&&this.#t(Qa(e.storage,t,n.blank,!o.restored))}draw(){let e=this.#e.at(0)?.drawing.nodes.length;M(this.element,e!==void 0&&[`Your earlier drawing, of ${e} node${e===1?"":"s"}, is still here.`,N("accept","Bring it back",{class:"primary"}),N("decline","No thanks")])}#t(e){let{drawing:t,host:n,name:o}=this.board;this.#e=e.filter(({drawing:r})=>r.nodes.length&&!q(r,t)),n.storage&&el(n.storage,o,this.#e)}#s(e){let{board:t}=this,[n,...o]=this.#e,r=e&&n||t.scene;this.#t(o),t.fit.due=!0,t.change(r)}};var vh=1e4,bh=2e3,Un=class{#e=0;constructor(e,t,n){this.board=e,this.bar=new Hn(e,t),this.messages=n,M(n,d("p.offer",{role:"status"}),d("p.warning",{role:"alert"}),d("p.problem",{role:"alert"}),d("p.done",{"aria-live":"polite"}),d("p.spoken",{"aria-live":"polite"})),this.offers=new Bn(e,S(n,".offer")),S(n,".problem").addEventListener("click",()=>this.complain(""))}complain(e){M(S(this.messages,".problem"),e),clearTimeout(this.#e),e&&(this.#e=setTimeout(()=>this.complain(""),vh))}confirm(e){let t=S(this.messages,".done");M(t,e),setTimeout(()=>M(t),bh)}say(e){M(S(this.messages,".spoken"),e)}dismiss(){return this.bar.showKeys(!1)}draw(){this.bar.draw(),M(S(this.messages,".warning"),this.#t()),this.offers.draw()}#t(){let{connection:e,saved:t,player:n,display:o}=this.board,r="This browser\u2019s storage is full or blocked, so a reload would lose your work.",i=t?"Your work is kept in this tab, and will be sent.":r,a=h=>h==="conclusion"&&!o.page.patterns||h in o.page.figures,l=!o.current&&o.panels.some(a),c=!n||o.waiting||l||this.board.sync.undoable;return c&&e&&!e.server.online?Pe("No connection",i):c&&e?.stalled?Pe("The server is not answering",i):!t&&Pe("Not saved",n?r:`${r} Share can save it as a file.`)}};var Kn=(s,e,t)=>q(s,e)?t:e,kh=(s,e,t)=>Kn(s,t,e);function vt(s,e,t,n=Kn){let r=Object.keys({...e,...t}).map(i=>[i,n(s[i],e[i],t[i])]);return Object.fromEntries(r.filter(([,i])=>i!==void 0))}var tl=s=>s.nodes.map(({id:e,name:t})=>[e,t]),sl=(s,e)=>!q(tl(s),tl(e))||e.example!==""&&e.example!==s.example;function Xo(s,e,t){let n=sl(s.drawing,t.drawing)?kh:Kn;return{...vt(s,e,t,n),drawing:Zo(s.drawing,e.drawing,t.drawing)??t.drawing,settings:vt(s.settings,e.settings,t.settings,n),view:vt(s.view,e.view,t.view,n),quiz:vt(s.quiz,e.quiz,t.quiz,n),controls:vt(s.controls,e.controls,t.controls,n)}}function Zo(s,e,t){if(q(s,t))return e;if(q(s,e))return t;if(sl(s,t))return null;let n=e.nodes.map(({id:h})=>s.nodes.findIndex(p=>p.id===h));function o(h){let[p,u,m]=[s[h],e[h],t[h]];if(q(p,m))return u;if(q(p,u)&&q(n,[...s.nodes.keys()]))return m;if(!p.length||!m.length||h!=="scores"&&u.length&&u[0].length!==p[0].length)return null;let f=h==="scores"?n:[...m[0].keys()];return n.map((g,x)=>f.map((w,y)=>g<0||w<0?u[x][y]??0:Kn(p[g][w],u[x][y],m[g][w])))}let[r,i,a,l]=[o("scores"),o("values"),o("queries"),o("keys")],c=Mh(s,e,t);return!r||!i||!a||!l||!c?null:{...vt(s,e,t),scores:r,values:i,queries:a,keys:l,edges:c,nodes:e.nodes.map((h,p)=>n[p]<0?h:vt(s.nodes[n[p]],h,t.nodes[n[p]]))}}function Mh(s,e,t){if(q(s.edges,t.edges)&&s.directed===t.directed)return e.edges;if(e.directed!==s.directed||t.directed!==s.directed)return null;let n=l=>String(s.directed?l:l.toSorted()),[o,r,i]=[s,e,t].map(({edges:l})=>new Set(l.map(n))),a=new Set(e.nodes.map(({id:l})=>l));return[...t.edges.filter(l=>r.has(n(l))||!o.has(n(l))),...e.edges.filter(l=>!o.has(n(l))&&!i.has(n(l)))].filter(l=>l.every(c=>a.has(c)))}var Gn=class{base=null;inFlight=null;needed=!0;#e=0;#t=0;#s=[];#o=!1;#n="";#r=0;#i=0;constructor(e,t){this.store=e,this.restored=t}get behind(){let e=this.inFlight,t=+!!e?.message.request,n=(e?.opening??this.#t)!==this.#e;return this.#o||this.#s.length>t||this.needed&&(n||!q(e?.scene??this.base,this.store.scene))}get settled(){return!this.inFlight&&!this.behind}get outdated(){return this.#t!==this.#e}open(e){this.store.reset(e),[this.#s,this.restored]=[[],!0],this.#e++}ask(e){this.#s.push({request:e,...this.#a,undone:!1})}get#a(){return{scene:this.store.scene,step:this.store.past.at(-1)}}get undoable(){return this.#s.findLast(({request:e,step:t,undone:n})=>!n&&e.name!=="dialog"&&t===this.store.past.at(-1))}restore(e){let t=e==="past"&&this.undoable;t?t.request===this.inFlight?.message.request?t.undone=!0:this.#s=this.#s.filter(n=>n!==t):this.store.restore(e)}probe(){this.#o||=!this.inFlight}next(e){if(this.inFlight||!this.behind)return null;this.#s=this.#s.filter(({undone:r})=>!r);let{scene:t,request:n=null}=this.#s[0]??this.#a,o={session:this.#n,epoch:this.#r,revision:this.#i+1,changes:Ds(this.base,t),request:n,...e};return this.#o=!1,this.inFlight={message:o,scene:t,opening:this.#e},o}receive(e){let[t,n,o]=[this.inFlight,e.session!==this.#n,e.epoch>this.#r],r=e.link!==null&&e.link===this.store.link;if([this.#n,this.#r]=[e.session,e.epoch],this.#i=e.acknowledged,this.store.link=e.link??this.store.link,n)return{replaced:this.#c(e,r),reply:null};let i=t!==null&&e.acknowledged>=t.message.revision;if((i||o)&&(this.inFlight=null),i&&([this.base,this.#t]=[t.scene,t.opening]),this.outdated)return o&&(this.base=e.scene),{replaced:!1,reply:null};let a=i&&t.message.request?this.#s.shift():void 0;return o&&a&&e.scene&&e.history!=="cleared"?{replaced:this.#l(a,e.scene,e),reply:e.reply}:(o&&this.#h(e),{replaced:o,reply:i&&!a?.undone?e.reply:null})}#l(e,t,{history:n}){let{store:o}=this,r=a=>Xo(e.scene,a,t);if(this.base=t,e.undone)return e.step===o.past.at(-1)&&(o.future=[r(o.scene)]),!1;if(!Zo(e.scene.drawing,o.scene.drawing,t.drawing))return this.#s.unshift(e),this.#d(),!1;let i=this.#s.map(({step:a})=>o.past.length-1-o.past.findLastIndex(l=>l===a));return o.changeAfter(e.step,r,n==="new step"),this.#s.forEach((a,l)=>{a.scene=r(a.scene),a.step=o.past.at(-1-i[l])}),!0}#d(){for(let e of this.#s)Object.assign(e,this.#a)}#c(e,t){let n=this.restored&&(e.epoch===0||t);return this.base=this.inFlight=null,this.restored=!0,n||this.#h(e),!n}#h({scene:e,history:t}){if(!e)return;let{store:n,base:o}=this,r=()=>o?Xo(o,n.scene,e):e;t==="new step"?n.change(r()):t==="same step"?n.complete(r()):n.reset(e),this.base=e,this.#d()}};var Vn=`/* What the board and a lecture's outline have in common. */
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
`;var nl=`/* What the panels have in common. */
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
`;var ol=`/* What is inside a deck's three parts: the words, the task and the steps. Sizes follow the type. */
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
`;var Gt=`/* Markdown and maths. Sizes follow the text around them. */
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
`;var rl=`/* The board's parts, one under another. grid.js places the panels. */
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
`;var il=`/* A step and a projection fill a measured height, so that all of them is in view at once. */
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
  & .panel:not(.wide, [data-name="code"], [data-name="notice"]) {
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
  .panel:not(.wide) > footer:not(:has(button, .key span), .learning:has(input) + *),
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
  & .panel.geometry > footer {
    height: 2.3em;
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
`;var al=`.parts {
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
`;var ll=`/* The flow diagrams. */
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
`;var cl=`/* The Structure page: the replay of training, and the room that its other views need. */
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
`;var dl=`.plane {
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
  align-items: safe end;
  height: 2.2em;
  overflow: hidden;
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
`;var hl=`.graph footer {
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
`;var pl=`.heatmap header p {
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
`;var ul=`.panel.gallery {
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
`;var ml=`/* What stands above the panels: the toolbar, a quiz's controls and the note. */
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
.menu-list .typed-line {
  flex: none;
  width: min(28em, 80vw);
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
`;var fl=`/* With less room the bars go, and on a phone each sender takes two lines: the sides stay together. */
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
    & .given > .name {
      flex: 0 0 5em;
    }
    & .given input {
      width: 3.4em;
    }
    & .given > span:not(.name)::before {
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
`;var gl=`.worked {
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
`;var Fh=[ml,hl,pl,gl,fl,dl,al,cl,ll,ul],wl=`@layer base, panels, layout, mode;
@layer base {${Vn}${nl}} @layer panels {${Fh.join("")}} @layer layout {${rl}}
${Gt}${ol}`,xl=`@layer mode {${il}}`;var Vt=class{pointed=null;mode="explore";player=null;unlocked=!1;saved=!0;font="";dragging=!1;constructor(e,t,n,o){let{status:r,constants:i}=n;this.host=t,this.signal=o,this.name=r.name,this.constants=i,this.palette=i.palettes.light,this.sync=t.open.get(r.name)??this.#i(n),this.store=this.sync.store,this.resumed=this.sync.restored,this.display=new rn(n,this.store.scene),n.frames&&this.display.open(Ws(n.frames,{...n,scene:r.scene})),this.connection=t.server&&new zs(t.server,this.sync,()=>this.draw()),this.root=e.appendChild(document.createElement("div")),this.root.className="board";let a=d("div.top",{},d("div.toolbar"),d("div.quiz"),d("div.bar"));M(this.root,d("style",{},wl),d("style.mode"),d("section.words"),d("div.page",{},a,d("div.panels")),d("section.task"),d("nav.steps"),d("div.messages"));let l=c=>S(this.root,c);if(this.fit=new ln(this.root,()=>this.draw()),this.lateness=new cn(this.root,o),this.toolbar=new et(this,l(".toolbar"),()=>Ni(this)),this.quizBar=new Wn(this,l(".quiz")),this.notes=new Un(this,l(".bar"),l(".messages")),this.learning=new jn(this),this.panels=new Fn(this),n.deck){let c={words:l(".words"),task:l(".task"),steps:l(".steps")};this.mode="step",this.player=new sn(this,c,n.deck)}this.#e&&r.link===null&&this.notes.offers.load(),Oi(this),this.#o(),this.player?.start(),o.addEventListener("abort",()=>this.#a())}get presenting(){return this.mode==="present"}get scene(){return this.store.scene}get drawing(){return this.store.scene.drawing}get drawingWithVectors(){return Js(this.drawing,this.constants.startingVectors)}get page(){return this.display.page}get picked(){let{selected:e,view:t}=this.scene;return e===null||t.sender===null?null:{receiver:e,sender:t.sender}}get lit(){return this.pointed??this.picked}get lockable(){return this.page.edits.length>0&&!this.display.staging?.edits&&(this.presenting||this.quizzing&&!$e(this.scene.quiz))}get quizzing(){return this.scene.quiz.on}get smallestType(){return this.presenting?Math.round(18*Math.max(1,Math.min(innerHeight/768,innerWidth/1024))):0}valueAt(e){return Fs({...this.scene,controls:this.display.scene.controls},e)}get#e(){return!this.player}get#t(){return[this.player??[],this.toolbar,this.quizBar,this.notes].flat()}get#s(){return[...this.#t,...this.panels.onShow]}may(e){return this.page.edits.includes(e)&&(this.unlocked||!this.lockable)}receive(e){let{scene:t,link:n}=this.store,{replaced:o,reply:r}=this.sync.receive(e.status);if(o&&this.store.link!==n&&!this.player&&!e.page.uses_drawing){let{drawing:l,settings:c,selected:h,put_aside:p}=t;this.store.complete({...this.scene,drawing:l,settings:c,selected:h,put_aside:p})}let a=!e.frames&&!this.sync.outdated&&!(this.player&&!this.sync.base);a&&this.display.receive({...e,scene:this.sync.base}),o&&(this.pointed=null,this.fit.due=!0,this.notes.complain("")),a&&e.results.sourceKey!==this.display.holding&&this.sync.probe(),r&&this.notes.complain(r),e.deck&&e.deck.version!==this.player?.deck.version&&this.player?.receive(e.deck),this.refresh(),this.#r(),this.display.agreesWithTorch()||this.notes.complain("These numbers differ from torch\u2019s. Reload the page.")}open(e,t,n){this.sync.open(e),this.display.open(t),[this.pointed,this.unlocked,this.panels.enlarged,this.fit.due]=[null,!1,null,!0],this.notes.complain(""),this.stage(n)}stage(e){this.display.staging=e,this.#n()}change(e,t){this.page.fixed&&!Mr(this.display.frames,e)?this.notes.complain("That was not recorded for this page. It needs the app."):this.store.change(e,t),this.#n()}edit(e,t,n){if(e===this.drawing)return;this.notes.complain(""),this.notes.say(t);let o={...this.scene,drawing:e};this.change(e.nodes.length?o:ct(o),n)}drag(e,t){this.dragging=!0,this.store.change({...this.scene,drawing:e},t),this.draw()}drop(){this.dragging=!1,this.#n()}unlock(e){this.unlocked=e,this.draw()}select(e,t=null,n=this.scene.view.score_open&&t!==null){let o={...this.scene.view,sender:t,score_open:n&&!!this.connection};this.change({...this.scene,selected:e,view:o})}canRestore(e){return this.store[e].length>0||e==="past"&&!!this.sync.undoable}restore(e){if(pn(this.page)&&!this.page.edits.some(n=>this.may(n)))return;let t=this.drawing.nodes.length;this.sync.restore(e),this.fit.due||=Math.abs(this.drawing.nodes.length-t)>1,this.#n()}ask(e,t=""){let n=$r(this.display,`${e} ${t}`);if(n)return[this.pointed,this.fit.due]=[null,!0],this.notes.complain(""),this.change(n);if(!this.connection)return this.notes.complain("That needs the app. Here, type one number at a time.");this.sync.ask({name:e,text:t}),this.notes.complain(""),this.#n()}get ownScene(){let{open:e,storage:t}=this.host;return(e.get(null)?.store??(t&&Jo(t,null,this.constants.blank)))?.scene}probe(){this.sync.probe(),this.#n()}point(e){if(!(e?.receiver===this.pointed?.receiver&&e?.sender===this.pointed?.sender)){this.pointed=e;for(let t of this.#s)t.light?.()}}setMode(e){[this.mode,this.unlocked,this.panels.enlarged]=[e,!1,null],this.host.onPresent?.(this.presenting),this.draw()}dismiss(){return this.#s.some(e=>e.dismiss?.())||this.panels.dismiss()}refresh(){this.#o(),this.#n()}#o(){let e=this.host.theme(),t=e.dark?"dark":"light";this.root.style.colorScheme!==t&&(this.palette=this.constants.palettes[t],$t(this.root,{...e,...this.palette}),Ti(this.font=getComputedStyle(this.root).fontFamily))}draw(){this.unlocked&&=this.lockable,this.display.follow(this.scene),this.dragging||this.player?.judge(),this.sync.needed=!this.display.answeredInAdvance,M(S(this.root,"style.mode"),this.mode!=="explore"&&xl);let e=this.panels.arrange();for(let n of this.#t)n.draw();this.fit.arrange(this,e);for(let n of this.panels.onShow)n.draw();let t=!this.connection||this.sync.settled?"settled":"sending";this.lateness.mark(this.display.waiting?"waiting":t,this.dragging)}#n(){let{storage:e}=this.host;e&&(this.saved=Za(e,this.name,this.store,this.#e)),this.draw(),this.sync.behind&&gr(()=>this.#r())}#r(){let e={holding:this.display.holding,deck:this.player?.deck.version??null};!this.signal.aborted&&!this.dragging&&this.connection?.flush(e)}#i({status:e,constants:{blank:t}}){let{storage:n,open:o}=this.host,r=n&&Jo(n,e.name,t),i=new Gn(r??new At(e.scene??t),!!r);return o.set(e.name,i),i}#a(){this.host.onPresent?.(!1),this.connection?.stop(),this.fit.stop(),this.root.remove()}};function Yt(s,e){let t=new AbortController,n=s.shadowRoot??s.attachShadow({mode:"open"}),o,r={update:i=>(o??=new Vt(n,e,i,t.signal)).receive(i),refresh:()=>o?.refresh(),probe:()=>o?.probe(),picture:()=>o?.panels.picture()??""};return e.listen(r,t.signal),()=>t.abort()}var[it,Yn]=["data-test-connection-state","data-test-script-state"],Le=({data:s})=>JSON.parse(new TextDecoder().decode(s));function yl(s){let e=location.origin+location.pathname;Le(s)!==e&&s.setStateValue("answer",e)}function vl(s){let[{link:e,qr:t},n]=[Le(s),s.parentElement],o=S(n,"input");o.value=e,jh(S(n,".qr"),t),S(n,"button").onclick=()=>{let r=hn(o)?"Copied.":"This browser will not copy. Copy the selected link.";S(n,"[role=status]").textContent=r}}function jh(s,e){if(s.hidden=!e,!e)return;for(let r of s.querySelectorAll("img"))r.src=e;let t=s.querySelector("dialog"),[n,o]=s.querySelectorAll("button");n.onclick=()=>{t.showModal(),o.requestFullscreen?.().catch(()=>{})},o.onclick=r=>r.detail<2&&t.close(),o.onfullscreenchange=()=>document.fullscreenElement||t.close(),t.onclose=()=>o.matches(":fullscreen")&&document.exitFullscreen(),t.onkeydown=r=>r.stopPropagation()}var Wh=5e3;function Jn(s,e,t=0){let n=document.querySelector(`[${it}]`),o=performance.now()+Wh+t,r=!1,i=()=>(r||=n?.getAttribute(it)!=="CONNECTED",r?"The connection to the server dropped. Try again when it is back.":s.isConnected?performance.now()<o||n?.getAttribute(Yn)==="running"?"":"The server does not answer, and may have restarted. Close this dialog and try again.":"The dialog closed too soon. Please try again."),a=setInterval(()=>{let c=i();c&&(l(),Be(`${e} ${c}`))},100),l=()=>{clearInterval(a),s.ariaBusy=null};return Be(""),s.ariaBusy="true",()=>{l(),document.getElementById("file-notice")?.textContent?.startsWith(e)&&Be("")}}function Be(s){if(document.getElementById("file-notice")?.remove(),!s)return;let e=Object.assign(document.createElement("div"),{id:"file-notice",role:"alert"}),t=Object.assign(document.createElement("button"),{textContent:"OK"});e.dataset.reactAriaTopLayer="true",e.onclick=()=>e.remove(),e.append(s,t),document.body.append(e)}var Qo=new WeakMap;function bl({data:s,parentElement:e,setStateValue:t}){let n=e.querySelector("button"),o=s.indexOf(10),r=Le({data:s.subarray(0,o)}),i=`${r.name} has not been saved.`;if(n.textContent=r.label,n.classList.toggle("primary",r.primary),n.onclick=()=>{if(n.ariaBusy)return;let c=1+Math.floor(Math.random()*2**48);Qo.set(n,{press:c,arrived:Jn(n,i)}),t("press",c)},!r.press)return;let a=Qo.get(n);if(a&&a.press!==r.press||(Qo.delete(n),t("press",null),!a))return;if(a.arrived(),r.problem)return Be(`${i} ${r.problem}`);let l=URL.createObjectURL(new Blob([s.slice(o+1)],{type:r.mime}));dn(l,r.name),setTimeout(()=>URL.revokeObjectURL(l),6e5),r.version&&dispatchEvent(new CustomEvent("gatviz-saved",{detail:r.version}))}var kl=`.contents {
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
`;var Xn=class{#e={title:"",text:"",tracks:[],accent:""};constructor(e,t,n){this.root=e,this.host=t,this.progress=new St(t.storage),this.progress.watch(()=>this.#n(),n),te(e,{"start over":()=>{this.progress.startOver(),this.#n()}}),e.addEventListener("click",o=>this.#o(o))}receive(e){this.#e=e,this.root.style.setProperty("--accent",e.accent),this.#n()}get#t(){return this.#e.tracks.flatMap(({lessons:e})=>e)}#s=({name:e,keys:t})=>t.filter(n=>this.progress.has(e,n)).length;#o(e){let t=Q(e,"a")?.dataset.name,n=this.#t.find(o=>o.name===t);!n||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),this.host.go(n.link))}#n(){let{title:e,text:t,tracks:n,lectures:o}=this.#e,[,...r]=this.#t,i=(r.some(this.#s)?r:this.#t).find(a=>this.#s(a)<a.keys.length);M(this.root,d("h2",{},e),d("p",{},t),n.map(a=>this.#r(a,i)),o&&d("section.lectures",{},d("h3",{},"Lectures"),o.map(a=>d("a",{href:this.host.href(a)},a.label))),this.#t.some(this.#s)&&N("start over","Start over"))}#r({title:e,lessons:t},n){let o=t.map(i=>this.#i(i,i===n));if(!e)return d("section",{},o);let r=t.some(i=>i===n||this.#s(i));return o.length>0&&d("details",{open:r},d("summary",{},e),o)}#i(e,t){let[n,o]=[this.#s(e),e.keys.length];return d("a",{href:this.host.href(e.link),"data-name":e.name,class:t&&"next"},d("b",{},e.title),d("small",{},n===o?"\u2713 done":`${n} of ${o}`,t&&[" \xB7 ",d("b",{},n?"Go on here":"Start here")]))}};var Ml=`/* The outline, its dialogs, and the lecture's parts of other dialogs. */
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
`;var le=class extends Error{},ks=()=>Math.random().toString(36).slice(2,10);function $l({steps:s},e){let t=s.findIndex(n=>n.key===e);if(t<0)throw new le("That slide has been deleted in another tab.");return t}var Zn=s=>e=>Zn(s.map(t=>t(e)).reverse()),Qn=s=>e=>{let t=Qn(e.title);return e.title=s,t},Sl=(s,e)=>t=>(t.steps.some(({key:n})=>n===s.key)||t.steps.splice(e,0,s),eo(s.key)),eo=s=>e=>{let t=e.steps.findIndex(n=>n.key===s);return t<0?Zn([]):Sl(e.steps.splice(t,1)[0],t)},Ms=s=>Zn(s.map(e=>Sl({...e,key:ks()},1/0))),El=s=>e=>{let t=e.steps.map(({key:n})=>eo(n));return Zn([...t,Ms(s.steps),Qn(s.title)])(e)},er=(s,e)=>t=>{let n=$l(t,s);return t.steps.splice(e,0,...t.steps.splice(n,1)),er(s,n)},$s=(s,e)=>t=>{let n=t.steps[$l(t,s)],o={};for(let[r,i]of Object.entries(e(n)))o[r]=n[r],n[r]=i??void 0;return $s(s,()=>o)};var to=s=>s.trim().replace(/\p{Surrogate}/gu,"\uFFFD");function tr(s,e){let t=[...to(s)].length-e;if(t<=0)return"";let n=t===1?"character":"characters";return`${t.toLocaleString("en")} ${n} over the limit of ${e.toLocaleString("en")}.`}var bt=class{dialog=document.createElement("dialog");#e=null;constructor(e,{title:t,note:n,fields:o=[],submit:r="Save"},i){let{dialog:a}=this;a.ariaLabel=t;let l=[d("h2",t),n&&d("p.quiet",n),o.map(Uh),d("fieldset",{hidden:!0}),d("p.problem",{role:"alert"}),d("div.row",d("button.primary",r),N("cancel","Cancel"))];M(e.appendChild(a),d("form",l));let c=o.map(p=>{let u=S(a,`[name=${p.name}]`);return u.value=p.value??"",u.oninput=()=>{u.setCustomValidity(tr(u.value,p.limit??1/0)),M(S(a,`#over-${p.name}`),u.validationMessage)},{input:u,was:u.value}}),h=()=>{let p=c.find(({input:u})=>u.name==="kind")?.input.value;for(let{name:u,kind:m}of o)m&&(S(a,`.field:has(#${u})`).hidden=m!==p)};h(),a.onchange=h,a.onclose=()=>a.remove(),a.onkeydown=p=>p.stopPropagation(),te(a,{cancel:()=>a.close()}),a.onsubmit=p=>{p.preventDefault();let u=c.filter(({input:x,was:w})=>x.value!==w),[m,f]=[c,u].map(x=>Object.fromEntries(x.map(({input:w})=>[w.name,to(w.value)]))),g=i({values:m,typed:f,...this.#t()});g?M(S(a,"p.problem"),g):a.close()},a.showModal()}offerPanels(e){if(this.#e)return;this.#e=e;let t=e.map(([,o,r])=>d("label",d("input",{type:"checkbox",checked:r}),o)),n=S(this.dialog,"fieldset");M(n,d("legend","Panels: one or two read best from the back"),t),n.hidden=!1}#t(){if(!this.#e)return{};let e=S(this.dialog,"fieldset").querySelectorAll("input"),t=this.#e.filter((o,r)=>e[r].checked).map(([o])=>o);return this.#e.some(([,,o],r)=>o!==e[r].checked)?{shown:t,panels:t}:{shown:t}}},Uh=({name:s,label:e,rows:t,choices:n})=>d("div.field",d("label",{for:s},e),d(n?"select":t?"textarea":"input",{id:s,name:s,rows:t,"aria-describedby":`over-${s}`},n?.map(([o,r])=>d("option",{value:o},r))),d("span.problem",{id:`over-${s}`,role:"status"}));function Ol({title:s,steps:e},{name:t,pages:n,words:o}){let r=new Map(o);return e.map((i,a)=>{let l=i.panels?.length===0,c=l?"Words alone":n[i.scene.page??"explore"],h=i.text||i.question?.prompt||"",p=w=>({"data-key":i.key,"aria-label":`${w} (slide ${a+1})`}),u=(w,y,k=!1)=>N(w,y,{...p(y),disabled:k}),m=e.map((w,y)=>d("option",{selected:y===a},y===a?"Move":`to ${y+1}`)),f=[d("b",`${a+1}. ${i.title||s}`),d("small.quiet",c!==i.title&&c),Ee(r.get(h)??[h])],g=t==="mine"&&[d("select",p("Move"),m),u("words","Words"),u("edit","Edit",l),u("delete","Delete")],x=d("div.row",u("play","Play from here"),g);return d("li.slide",d("div.about",f),x)})}var sr={format:"gatviz lecture",version:2,title:"My lecture"},Kh=50,no="This browser\u2019s storage is full or blocked, so a reload would lose the lecture. Share, on the Lecture page, can save it as a file.",Ae={undos:[],notice:""},kt=s=>JSON.stringify({...sr,...s});function Jt({title:s,steps:e}){let t=JSON.stringify([s,e.map(o=>({...o,key:""}))],(o,r)=>r?.constructor===Object?Object.fromEntries(Object.entries(r).sort(([i],[a])=>i<a?-1:1)):r),n=2166136261;for(let o=0;o<t.length;o++)n=Math.imul(n^t.charCodeAt(o),16777619);return`${t.length}.${n>>>0}`}var Tl=(s,e)=>({name:`gatviz.lecture.${e}${s==="mine"?"":".opened"}`,area:"lasting",empty:"",read:String,write:String}),so=class extends ve{#e;constructor(e,t){super(e,Tl(t,2)),this.name=t,this.#e=new ve(e,Tl(t,1))}get file(){return this.value||kt({title:sr.title,steps:[]})}get older(){return this.value?"":this.#e.value}get lecture(){try{let{version:e,title:t,steps:n}=JSON.parse(this.file),o=n.every(r=>r.scene);return e===sr.version&&o?{title:t,steps:n}:null}catch{return null}}change(e,t,n=Ae.undos){let{lecture:o}=this;if(this.older)return"Your lecture is still being read. Try again in a moment.";if(!o)return"Your lecture cannot be read. The Lecture page says more.";try{let r=e(o),i=kt(o);return i===this.file||(Gh(i,o,t),this.replace(i),n.push(r)),""}catch(r){if(r instanceof le)return r.message;throw r}}};function Gh(s,{steps:e},t){if(e.length>t.steps)throw new le(`A lecture holds up to ${t.steps} slides, not ${e.length}.`);if(s.split(/[[{:]/).length>t.parts||s.split(",").length>t.items)throw new le("The lecture would be too large to open again. Delete a large graph first.")}var at=class{#e=!1;constructor(e){this.host=e,this.mine=new so(e.storage,"mine"),this.opened=new so(e.storage,"opened"),this.filed=_s(e.storage,"gatviz.filed.1")}noteFiled(e){this.filed.update(t=>[...t,e].slice(-Kh))}get unfiled(){let{lecture:e}=this.mine;return!!(e?.steps.length&&!this.filed.value.includes(Jt(e)))}migrate({migrated:e}){let t=[this.mine,this.opened];for(let o of t){let r=e[o.name];r&&o.older&&o.replace(r)}let n=t.filter(({older:o})=>o);return n.length&&!this.#e&&this.host.send(Object.fromEntries(n.map(({name:o,older:r})=>[`older ${o}`,r]))),this.#e=!0,n.length===0}};var Ss=Array.from({length:8},(s,e)=>_e(e)),Vh=["kind","options","right","number","row","column"];function Al({question:s={},scene:e},t){let{kind:n="open",prompt:o,explanation:r,options:i,right:a,accepted:l,cells:c}=s,h=(e.drawing?.nodes??[]).map(({id:x,name:w})=>[String(x),w]),p=[["open","Words, not checked"],["choice","Multiple choice"],["number","A number"],...h.length||n==="cell"?[["cell","A cell of a heatmap"]]:[],...n==="goal"?[["goal","The lesson\u2019s goal"]]:[]],u=(x,w,y,k)=>({name:x,label:w,value:String(y??""),choices:[["","Choose\u2026"],...k]}),m=Ss.map((x,w)=>[String(w),x]),[f,g]=["Choices, one to a line",`The right number, to within ${bo}`];return[{name:"prompt",label:"Question",value:o,limit:t,rows:2},{name:"kind",label:"Kind of answer",value:n,choices:p},{name:"options",label:f,value:i?.join(`
`),rows:4,kind:"choice"},{...u("right","The right choice",a,m),kind:"choice"},{name:"number",label:g,value:String(l?.[0]??""),kind:"number"},{...u("row","The right cell\u2019s row",c?.[0][0],h),kind:"cell"},{...u("column","The right cell\u2019s column",c?.[0][1],h),kind:"cell"},{name:"explanation",label:"Answer or explanation, hidden at first",value:r,limit:t,rows:2}]}function Nl({question:s={}},{typed:e,values:t,shown:n},o){let r=Vh.some(h=>h in e),{kind:i="open"}=r?t:s,a={prompt:e.prompt??s.prompt??"",explanation:e.explanation??s.explanation??""},l=r||"prompt"in e||"explanation"in e;if(l&&!a.prompt&&!(a.explanation&&i==="open")){if(r&&i!=="open")throw new le("Write the question.");return{question:null,hidden:null,then:null,then_panels:null}}if(i==="cell"&&n&&!n.some(h=>h.startsWith("heatmap")))throw new le("A cell is picked in a heatmap, so show one among the panels.");if(!r)return l?{question:{kind:i,...s,...a}}:{};let c=i===s.kind?s.hint:void 0;return{question:{kind:i,...a,hint:c,...Yh(t,o)}}}function Yh({kind:s,options:e,right:t,number:n,row:o,column:r},i){if(s==="choice")return Jh(e,t,i);if(s==="number"){let a=n?Ue(n):"it is missing";if(typeof a=="string")throw new le(`The right number: ${a}.`);return{accepted:[a]}}if(s!=="cell")return{};if(!o||!r)throw new le("Choose the right cell\u2019s row and column.");return{cells:[[Number(o),Number(r)]]}}function Jh(s,e,t){let n=s.split(`
`).flatMap(r=>r.trim()||[]);if(n.length<2||n.length>Ss.length)throw new le(`Give 2 to ${Ss.length} choices, one to a line, not ${n.length}.`);if(n.some(r=>[...r].length>t))throw new le(`A choice holds up to ${t.toLocaleString("en")} characters.`);if(!e||Number(e)>=n.length)throw new le(`Choose the right choice, from A to ${Ss[n.length-1]}.`);let o=n.map((r,i)=>RegExp(`^\\(?${Ss[i]}[.)]\\s+(.+)`,"is").exec(r)?.[1]);return{options:o.every(Boolean)?o:n,right:Number(e)}}var Xh="Words are Markdown: **bold**, *italic*, lists, and maths between dollars, as in $a_{ij}$.";function Pl({root:s,limits:e,change:t},n){let o=[{name:"title",label:"Title",value:n,limit:e.title}];return new bt(s,{title:"The lecture\u2019s title",fields:o},({typed:{title:r}})=>r?t(Qn(r)):"")}function Ll(s){let e={key:"",scene:{version:2},panels:[]};return ql(s,"A slide of words",e,t=>n=>{let o=Object.entries(t(e)).filter(([,r])=>r);if(!o.length)throw new le("Write a title, some text or a question.");return Ms([{...e,...Object.fromEntries(o)}])(n)})}var zl=(s,e)=>ql(s,"The slide\u2019s words and panels",e,t=>$s(e.key,t));function ql({root:s,limits:e,change:t},n,o,r){let i=[{name:"title",label:"Title",value:o.title,limit:e.title},{name:"text",label:"Text",value:o.text,limit:e.words,rows:3}],a=[...i,...Al(o,e.words)];return new bt(s,{title:n,note:Xh,fields:a},l=>{let{typed:c,panels:h}=l,p=i.flatMap(({name:u})=>u in c?[[u,c[u]]]:[]);return t(r(u=>({...Object.fromEntries(p),...Nl(u,l,e.words),...h&&{panels:h,then_panels:null}})))})}var Zh="A file holds this version of your lecture.",Qh="Your lecture has changes that no file holds, and a browser may clear its storage. Under My lecture, Share saves one.",ep="To add a slide, set up any page as you want it, and press Share, then Add to lecture.",tp="A clicker, Page Down or \u2192 steps through it. Esc stops.",oo=class{#e=document.createElement("div");#t={};#s=null;#o=null;#n="";constructor(e,t,n){this.root=e,this.host=t,this.stored=new at(t),e.append(this.#e),this.#e.addEventListener("click",r=>this.#d(r)),this.#e.addEventListener("change",({target:r})=>this.#h(r));for(let r of[this.stored.mine,this.stored.opened,this.stored.filed])r.watch(()=>this.#l(),n);let o=r=>{this.stored.noteFiled(r.detail),this.#l()};addEventListener("gatviz-saved",o,{signal:n})}receive(e){e.name!==this.#t.name&&(this.#n=""),this.#t=e;for(let[t,n]of e.panels)t===this.#s?.opening&&this.#s.form.offerPanels(n);this.stored.migrate(e)&&this.#l()}get#r(){let{name:e}=this.#t;return e==="mine"||e==="opened"?this.stored[e]:null}get#i(){return this.#t.lecture??this.#r?.lecture??{title:"My lecture",steps:[]}}#a(e={}){this.#n=this.#r?.file??"";let{key:t,opening:n,form:o}=this.#s??{},r=o?.dialog.open&&{panels:t,opening:n},i=Jt(this.#i);this.host.send({of:this.#t.name,file:this.#n,version:i,...r,...e})}#l(){let{name:e,lectures:t}=this.#t,[{title:n,steps:o},r]=[this.#i,e==="mine"],i=t.filter(([h])=>h!=="opened"||this.stored.opened.lecture?.steps.length),a=o.length===0,l=!(this.stored.mine.saved&&this.stored.opened.saved),{unfiled:c}=this.stored;M(this.#e,d("nav.row",{"aria-label":"Lectures"},i.map(([h,p])=>N("choose",p,{"data-key":h,"aria-current":h===e&&"page"})),N("open","Open a file\u2026",{class:"plain"})),d("h2",n),d("div.row.main",N("play","Play",{class:"primary",disabled:a}),N("share","Share",{disabled:a}),N("handout","Handout",{disabled:a}),r?[N("add","Add a slide of words"),N("rename","Rename"),N("undo","Undo",{disabled:!Ae.undos.length})]:N("copy","Make it mine, to edit",{disabled:a})),d("p.quiet",r?ep:tp),d("p.quiet",{role:"status",class:c&&"unfiled"},c?Qh:r&&!a&&Zh),d("p.notice",{role:"status"},r&&Ae.notice||l&&no),d("ol",Ol({title:n,steps:o},this.#t))),this.#r&&this.#r.file!==this.#n&&this.#a()}#d(e){let{action:t="",key:n=""}=Q(e,"[data-action]")?.dataset??{};if(!t||t==="delete"&&this.#u(e))return;let{place:o,limits:r}=this.#t,i=this.#i.steps.find(h=>h.key===n),a={root:this.root,limits:r,change:this.#p.bind(this)},l=()=>this.#a({dialog:t,press:ks()});({open:l,share:l,handout:l,choose:()=>this.#c({lecture:n}),play:()=>{Is(this.host.storage,o).replace(null),this.#c({play:"1",...n&&{from:n}})},copy:()=>this.#m(),rename:()=>Pl(a,this.#i.title),undo:()=>{let h=Ae.undos.pop();Ae.notice=h?this.stored.mine.change(h,r,[]):""},add:()=>Ll(a),delete:()=>Ae.notice=this.#p(eo(n)),words:()=>{i&&(this.#s={key:n,opening:ks(),form:zl(a,i)},this.#a())},edit:()=>this.host.go({page:i?.scene.page??"explore",query:{slide:`${n}-${ks()}`}})})[t]?.(),this.#l()}#c(e){this.host.go({page:"lecture",query:{...this.#t.query,...e}})}#h(e){if(!(e instanceof HTMLSelectElement))return;let{key:t=""}=e.dataset;Ae.notice=this.#p(er(t,e.selectedIndex)),this.#l(),this.#e.querySelectorAll("select").forEach((n,o)=>{n.selectedIndex=o,n.dataset.key===t&&n.focus()})}#u(e){let t=this.#o;return this.#o=e,e.detail!==1||!t?e.detail>1:Xe(t,e)}#p(e){Ae.notice="";let t=this.stored.mine.change(e,this.#t.limits);return this.#l(),t}#m(){let[{mine:e},t]=[this.stored,this.#i],n=()=>{e.lecture||e.replace(kt({...t,steps:[]}));let i=this.#p(El(t));return this.#t.name==="given"&&this.stored.noteFiled(Jt(t)),i||this.#c({lecture:"mine"}),i};if(e.lecture?.steps.length===0&&!n())return;let r=`This browser keeps one lecture of yours.${e.lecture?" Undo brings it back, until you reload.":""} To keep it, first save it as a file, under My lecture.`;new bt(this.root,{title:"Replace your lecture?",note:r,submit:"Replace my lecture"},n)}};var nr={page:"lecture",query:{lecture:"mine"}},ro=class{#e={};#t="";#s="";constructor(e,t){this.root=e,this.stored=new at(t),e.onsubmit=n=>{n.preventDefault(),this.#o(),this.receive(this.#e)},e.onclick=n=>{!(n.target instanceof HTMLAnchorElement)||n.ctrlKey||n.metaKey||(n.preventDefault(),t.go(nr))}}receive(e){JSON.stringify(e.steps)!==JSON.stringify(this.#e.steps)&&(this.#t=""),this.#e=e;let t=!this.stored.migrate(e)||!!this.#t,n={"aria-label":"The slide\u2019s title",placeholder:"A title, to make this a slide",disabled:t},o=this.#t&&d("a",{href:this.stored.host.href(nr)},`${this.#t} See the lecture`);M(this.root,d("form.row.main",e.titled&&d("input",n),d("button",{disabled:t},e.label)),d("p",{role:"status"},o,d("span.problem",this.#s))),this.#t&&S(this.root,"a").focus()}#o(){let[{steps:e,limits:t},{mine:n}]=[this.#e,this.stored],o=to(this.root.querySelector("input")?.value??""),r=e.map(l=>({...l,title:o||l.title}));if(this.#s=tr(o,t.title)||n.change(Ms(r),t),this.#s)return;let i=n.lecture?.steps.length??0,a=e.length>1?`slides ${i-e.length+1} to ${i}`:`slide ${i}`;[this.#t,this.#s]=[`Added as ${a}.`,n.saved?"":no]}},io=class{constructor(e,t){this.root=e,this.stored=new at(t)}receive({lecture:e,filed:t}){M(this.root,d("div.row.main",d("button.primary","Open the lecture"))),S(this.root,"button").onclick=()=>{this.stored.opened.replace(kt(e)),t&&this.stored.noteFiled(Jt(e)),this.stored.host.go({page:"lecture",query:{lecture:"opened"}})}}},ao=class{#e={};#t="";constructor(e,t,n){this.stored=new at(t);for(let o of[this.stored.mine,this.stored.opened])o.watch(()=>this.#s(),n)}receive(e){let t=e.putBack&&JSON.stringify(e.putBack)!==JSON.stringify(this.#e.putBack);this.#e=e,this.stored.migrate(e)&&(e.heard||(this.#t=""),t?this.#o():this.#s())}#s(){let{of:e,key:t,putBack:n}=this.#e,o=this.stored.mine.lecture?.steps.filter(a=>a.key===t)??[];if(n||t!==void 0&&this.#t&&!o.length)return;let r=this.stored[e==="opened"?"opened":"mine"],i=t===void 0?r.file:kt({title:"One slide",steps:o});i!==this.#t&&this.stored.host.send({of:e,file:i}),this.#t=i}#o(){let{of:e,key:t="",putBack:n={},limits:o}=this.#e,r=this.stored.mine.change($s(t,()=>n),o);if(r)return this.stored.host.send({of:e,file:this.#t,problem:`${r} Share can keep this scene.`});"scene"in n&&(Ae.notice="The slide is back. Check that its words still fit it."),"question"in n&&(Ae.notice="That slide\u2019s numbers have changed, so its answer was removed. Words sets a new one, and Undo brings the old slide back."),this.stored.host.go(nr)}};var or=`@layer base {${Vn}} ${Ml}`,_l={contents:{View:Xn,styles:kl},outline:{View:oo,styles:or+Gt},adding:{View:ro,styles:or},opening:{View:io,styles:or},copy:{View:ao,styles:""}};function lo(s,e,t,n){let[o,r]=[document.createElement("style"),document.createElement("div")];[o.textContent,r.className]=[_l[e].styles,e],s.attachShadow({mode:"open"}).append(o,r),n.addEventListener("abort",()=>r.remove());let i=new _l[e].View(r,t,n);return a=>{$t(r,t.theme()),i.receive(a)}}var sp=3e3,Rl=new Map,Cl={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:np()},Es=new WeakMap,ir,Dl=null,Fl=()=>Dl?.picture()??"";function jl(s){ir=s}var Il=()=>ir?.setStateValue("wake",Math.random()),Wl=(s,e)=>ir?.setTriggerValue("go",JSON.stringify({page:s.page,query:s.query,scene:e}));function Hl(s){let e=new URL(s.page==="explore"?".":s.page,location.href);return e.search=String(new URLSearchParams(s.query)),e.href.replace("/~/+","")}var Bl=s=>Kl(s,(e,t)=>{let n=new rr(e,s);return t.addEventListener("abort",Yt(e,n)),o=>n.deliver(o)}),Ul=s=>Kl(s,(e,t)=>{let o={storage:Cl,go:Wl,href:Hl,send:i=>s.setStateValue("message",{message:i,nonce:Math.random()}),theme:()=>Gl(e)},r=lo(e,Le(s).name,o,t);return i=>r(Le(s=i).data)});function Kl(s,e){let t=s.parentElement;if(!Es.has(t)){let n=t.appendChild(document.createElement("div"));n.style.color="var(--st-text-color)";let o=new AbortController;Es.set(t,{deliver:e(n,o.signal),stopping:o})}return Es.get(t)?.deliver(s),()=>{t.isConnected||(Es.get(t)?.stopping.abort(),Es.delete(t))}}var Gl=s=>({dark:!Re(getComputedStyle(s).color),ink:"var(--st-text-color)",paper:"var(--st-background-color)",border:"var(--st-border-color)",font:"var(--st-font)"}),rr=class{open=Rl;keys=document;server=this;storage=Cl;go=Wl;href=Hl;#e=document.querySelector(`[${it}]`);#t=null;#s=null;#o;#n=0;constructor(e,t){this.element=e,this.component=t}get online(){return(this.#e?.getAttribute(it)??"CONNECTED")==="CONNECTED"}deliver(e){this.component=e;let t=Le(e);if(this.#t?.update(t),this.#o=Rl.get(t.status.name),!this.#o?.settled)return;let n=this.#s;this.#s=null,n?.click()}send(e,t){let n={text:JSON.stringify(e),nonce:Math.random()};this.component.setStateValue("message",n),t&&setTimeout(()=>this.online&&Il(),50)}listen(e,t){this.#t=Dl=e;let n=new MutationObserver(o=>{clearTimeout(this.#n),o.some(({attributeName:r})=>r===it)&&(this.online&&Il(),e.refresh())});this.#e&&n.observe(this.#e,{attributeFilter:[it,Yn]}),document.addEventListener("click",o=>this.#r(o),{signal:t,capture:!0}),t.addEventListener("abort",()=>{n.disconnect(),clearTimeout(this.#n)})}theme(){return Gl(this.element)}onPresent(e){document.body.toggleAttribute("data-presenting",e)}#r(e){let t=e.target.closest?.("button, a, label");t instanceof HTMLElement&&(clearTimeout(this.#n),this.#n=setTimeout(()=>this.#t?.probe(),sp),t.matches("button")&&e.isTrusted&&this.#o?.settled===!1&&(this.#s=t,e.preventDefault(),e.stopPropagation()))}};function np(){let[s]=performance.getEntriesByType("navigation");return s?.type!=="navigate"||window!==window.top}function Vl({parentElement:s}){let[e,t]=[Fl(),S(s,"[role=alert]")];S(s,"img").setAttribute("src",Rt(e));for(let n of s.querySelectorAll("button"))n.onclick=()=>{t.textContent="",Ai(e,`attention.${n.textContent}`.toLowerCase()).catch(()=>{t.textContent="This browser could not make the PNG. Take the SVG instead."})}}var op=50,co=new WeakMap;function Yl({data:s,parentElement:e,setStateValue:t}){let n=e.querySelector(".upload"),o=n.querySelector("input"),r=n.querySelector("[role=status]"),[i,a]=n.querySelectorAll("button"),{label:l,limit:c,id:h,name:p}=Le({data:s}),u=`${c/1e6} MB`;async function m(g){if(!g)return;let x=`${g.name} has not been read.`;if(g.size>c&&g.type!=="text/html")return Be(`${x} It is over the limit of ${u}.`);let w=await rp(g.slice(0,c));if(w===null)return Be(`${x} It may be a folder, or have been moved.`);co.get(n)?.arrived();let y=1+Math.floor(Math.random()*2**48),k=Jn(i,x,g.size/op);co.set(n,{id:y,arrived:k}),t("file",{id:y,name:g.name,base64:w})}i.textContent=l,r.textContent=p??`or drop one here, of up to ${u}`,a.hidden=!h,i.onclick=()=>o.click(),a.onclick=()=>{t("file",null),i.focus()},o.onchange=()=>{m(o.files?.[0]),o.value=""},n.ondragover=g=>g.preventDefault(),n.ondrop=g=>{g.preventDefault();let x=g.dataTransfer?.files??[];x.length>1?Be("Drop one file at a time."):m(x[0])};let f=co.get(n);!f||f.id!==h||(co.delete(n),f.arrived(),t("file",{id:h}))}function rp(s){return new Promise(e=>{let t=new FileReader;t.onload=()=>e(String(t.result).split(";base64,")[1]??""),t.onerror=()=>e(null),t.readAsDataURL(s)})}function Os(s,e){let t=matchMedia("(prefers-color-scheme: dark)");return{listen(n,o){t.addEventListener("change",n.refresh,{signal:o}),n.update(e)},open:new Map,theme:()=>Xt(t.matches),keys:s,embedded:!0}}function Jl(s,e){let t=Os(s,e),n=window.frameElement;return{...t,listen(o,r){n&&ip(n,s,o,r),t.listen(o,r)},theme(){let o=n&&getComputedStyle(n).color,r=o?Xt(!Re(o)):t.theme();return document.documentElement.style.background=r.paper,r},keys:document,embedded:!!n,onPresent:o=>o?Ge():ut()}}var Xt=s=>({dark:s,...s?{ink:"#eeecf5",paper:"#131218",border:"#44424f"}:{ink:"#1c1b22",paper:"#ffffff",border:"#d2d1d8"},font:"Arial, sans-serif"});function ip(s,e,t,n){document.body.style.paddingInline="2px";let o=new ResizeObserver(()=>{e.offsetHeight&&(s.style.height=`${document.documentElement.offsetHeight+1}px`)});o.observe(e);let r=new MutationObserver(t.refresh),{documentElement:i,body:a}=s.ownerDocument;for(let c of[i,a])r.observe(c,{attributes:!0});let l=()=>[o,r].forEach(c=>c.disconnect());n.addEventListener("abort",l),window.addEventListener("pagehide",l,{signal:n})}var Xl=`/* The handout, around the boards' pictures. */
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
`;async function Zl(s,{blank:e,sections:t}){let n=t.map(()=>[]),o=()=>M(s,d("style",Gt+Xl),t.map((r,i)=>lp(r,i+1,n[i])));s.ariaBusy="true",o();for(let[r,{pictures:i}]of t.entries()){for(let a of i)n[r].push(await cp(a,e));o()}s.ariaBusy="false"}function lp({title:s,text:e,prompt:t,options:n,answer:o},r,[i,a]){let l=(c,h)=>h.length>0&&d("div.labelled",d("b",c),Ee(h));return d("section",d("h2",`${r}. ${s}`),Ee(e),i,l("Question",t),n.map((c,h)=>l(`${_e(h)}.`,c)),o?l("Answer",o):t.length>0&&d("div.room"),a)}async function cp(s,e){if(typeof s=="string")return s&&d("p",s);let t=document.body.appendChild(document.createElement("div"));t.className="unseen";let n=new AbortController,o={listen(){},open:new Map,theme:()=>Xt(!1),keys:t},r=new Vt(t.attachShadow({mode:"open"}),o,e,n.signal);r.mode="paper",r.open(s.frame.scene,[s.frame],s.staging);for(let l=0;l<3;l++)await new Promise(requestAnimationFrame);let i=r.panels.onShow.length>0&&r.panels.picture();n.abort(),t.remove();let a=i&&Rt(i);return a&&d("img",{src:a,alt:"The step\u2019s picture"})}var Ql=`/* A published site, around its board or its list of lessons. */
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
`;var ec={tab:()=>sessionStorage,lasting:()=>localStorage,reloaded:!1},ho=({page:s,query:e})=>String(new URLSearchParams(e))||s,tc=s=>{new ar(s)},ar=class{#e=new Map;#t;#s=new AbortController;#o=matchMedia("(prefers-color-scheme: dark)");constructor(e){this.site=e,this.pages=new Map(Object.entries(e.pages));let t=document.body.appendChild(document.createElement("div"));M(t,d("style",Ql),d("header"),d("main")),this.header=S(t,"header"),this.main=S(t,"main");let n=()=>$t(document.documentElement,this.theme());n(),this.#o.addEventListener("change",n),addEventListener("hashchange",()=>this.#n()),this.#n()}theme=()=>Xt(this.#o.matches);href=e=>{if(this.pages.has(ho(e)))return`#${ho(e)}`;let t=String(new URLSearchParams(e.query));return`${this.site.app}${e.page==="explore"?"":e.page}${t&&`?${t}`}`};go=(e,t)=>{if(!this.pages.has(ho(e)))return void open(this.href(e),"_blank","noopener");this.#t=t&&this.explores(t)?t:void 0,location.hash=this.href(e)};explores=({page:e,settings:t})=>this.pages.has("explore")&&e==="explore"&&t.mode!=="random";async#n(){let[e,...t]=location.hash.slice(1).split("&"),n=this.pages.has(e)?e:[...this.pages.keys()][0],[o,{signal:r}]=[this.#t,this.#r()],i=e&&n!==e&&this.pages.size>1;this.#l(n,i?"There is no page at that address.":"");let a=await this.#i(n);if(r.aborted)return;if(!a)return this.#l(n,"This page did not arrive. Reload to try again.");document.title=a.title,M(this.main,d("h1",{tabindex:-1},a.title));let l=this.main.appendChild(document.createElement("div"));if(a.update){let c=o?hp(a.update,o):{...a.update};c.deck&&t.includes("play=1")&&(c.deck={...c.deck,projected:!0}),r.addEventListener("abort",Yt(l,this.#a(l,c)))}else{let{theme:c,go:h,href:p}=this,u=lo(l,"contents",{storage:ec,theme:c,go:h,href:p,send(){}},r);this.#o.addEventListener("change",()=>u(a.contents),{signal:r}),u(a.contents)}r.addEventListener("abort",()=>l.remove()),document.hasFocus()&&S(this.main,"h1").focus({preventScroll:!0})}#r(){return this.#s.abort(),this.#t=void 0,scrollTo(0,0),this.#s=new AbortController}async#i(e){let t=this.pages.get(e);if(!t||!("file"in t))return t;let n=document.createElement("script");return n.src=t.file,await new Promise(o=>{n.onload=n.onerror=o,document.head.append(n)}),n.remove(),n.page&&this.pages.set(e,n.page),n.page}#a(e,t){return{...Os(e,t),open:this.#e,storage:ec,keys:document,embedded:!1,go:this.go,explores:this.explores,onPresent:n=>{this.header.hidden=n,n?Ge():ut()}}}#l(e,t){let{navigation:n,app:o}=this.site,r=n.map(a=>{let l=ho(a)===e&&"page";return d("a",{href:this.href(a),"aria-current":l},a.label)}),i=o&&d("a.live",{href:o,target:"_blank"},"Live app");M(this.header,r.length>0&&d("nav",{"aria-label":"Pages"},r,i),t&&d("p",{role:"alert"},t))}};function hp(s,{drawing:e,selected:t,settings:n,view:o}){let r=s.status.scene,{mode:i,scaled:a,self_loops:l,causal:c}=n,h={...r,selected:t,drawing:{...e,parameters:r.drawing.parameters},settings:{...r.settings,mode:i,scaled:a,self_loops:l,causal:c},view:{...o,head:0,score_open:!1}};return{...s,status:{...s.status,scene:h,session:`${Math.random()}`,epoch:1}}}return dc(pp);})();

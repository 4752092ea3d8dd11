"use strict";(()=>{function p(t,e="",o={},...n){let s=document.createElement(t);e&&(s.className=e);for(let[i,r]of Object.entries(o))s.setAttribute(i,r);return s.append(...n),s}function q(t,e,o){let n=document.createElementNS("http://www.w3.org/2000/svg","svg");return n.setAttribute("class",t),e&&n.setAttribute("viewBox",e),n.setAttribute("aria-hidden","true"),n.innerHTML=o,n}var be={course:"M14 6l-6 6 6 6",code:"M9 7l-5 5 5 5M15 7l5 5-5 5"};function U(t,e){let o=q("","0 0 24 24",`<path d="${be[t]}"/>`),n={type:"button",title:e,"aria-label":e};return p("button",`sw-lesson-bar-${t}`,n,o,p("span","",{},e))}var k=class{constructor(e,o){this.host=e;this.course=U("course","Course");this.code=U("code","Show code");this.status=p("span","sw-lesson-bar-status",{role:"status"});this.notice=p("div","sw-lesson-notice",{role:"alert"});this.course.hidden=!0,this.code.role="switch",this.code.ariaChecked="false",this.code.onclick=()=>{let s=this.code.ariaChecked==="false";this.code.ariaChecked=String(s),o(s)};let n=p("div","sw-lesson-bar",{role:"group","aria-label":"Lesson"});n.append(this.course,this.status,this.code),e.prepend(n,this.notice)}leadToCourse(e){this.course.hidden=!1,this.course.onclick=e}wait(){this.show("starting"),this.status.textContent="Starting\u2026"}offer(e,o,n){let s=p("button","",{type:"button"},o);s.onclick=n,this.show("waiting",p("span","",{},e),s)}clear(){this.show("live")}show(e,...o){e==="live"&&this.host.dataset.solitaireLesson===e||(this.host.dataset.solitaireLesson=e,this.status.textContent="",this.notice.replaceChildren(...o))}};var ve="01-start-here.ipynb";function b(t){let e=new URLSearchParams(t.slice(1)),[o,n]=[e.get("game"),e.get("deal")];return o||n?{variant:o??"",number:n??""}:void 0}async function F({app:t},e,o){let[n="",s]=o.split("#");try{let i=n.startsWith("/")?n.slice(1):e.context.urlResolver.resolveUrl(n),r=decodeURIComponent(await i);return await t.serviceManager.contents.get(r,{content:!1}),{path:r,fragment:s?`#${s}`:""}}catch{return}}function D(t,e){let o=/(^|\/)games\/[^/]+$/.test(e.context.path)?"../":"",n=h?`/${encodeURI(h.firstLesson)}`:o+ve;return F(t,e,`${n}#cell-id=course`)}function ye({coreutils:t},e){let o=new URL(`${t.PageConfig.getBaseUrl()}files`).href,n=e.getAttribute("href")??"",s=e.href.startsWith(`${o}/`)?e.href.slice(o.length):n,[,i,r=""]=/^(?!\/\/)([^:?#]+\.ipynb)(?:\?[^#]*)?(#.*)?$/.exec(s)??[];return i&&i+r}function V(t,e,o){let n=async s=>{let i=s.target.closest("a"),r=i instanceof HTMLAnchorElement&&ye(t,i);if(!r||s.ctrlKey||s.metaKey||s.shiftKey)return;s.preventDefault(),s.stopPropagation();let a=await F(t,e,r);a&&o(a)};e.content.node.addEventListener("click",n,!0)}var h=window.solitaireSite;async function G({app:t},{firstLesson:e,uncover:o},n){let s=()=>new URLSearchParams(location.search).get("lesson")??e,i=a=>a===e?location.pathname:`?${new URLSearchParams({lesson:a})}`,r=async()=>{let a=`#${location.search.slice(1)}`,l=b(a)?{path:"play.ipynb",fragment:a}:{path:s(),fragment:location.hash};return await t.serviceManager.contents.get(l.path,{content:!1}).catch(()=>!1)||(l.path=e),history.replaceState(null,"",i(l.path)),n(l)};t.shell.currentChanged?.connect(()=>{let a=t.shell.currentWidget?.context?.path;a&&a!==s()&&history.pushState(null,"",i(a))}),addEventListener("popstate",r),await t.restored,t.shell.collapseLeft?.(),await(await r())?.revealed,requestAnimationFrame(o)}function Y(t,e){let{sessionContext:o}=e,n=o.session?.id;o.sessionChanged.connect(()=>{n=o.session?.id??n});let s=async()=>{n&&await t.serviceManager.sessions.shutdown(n).catch(()=>{})},i=()=>{},r=new Promise(c=>{i=c});e.disposed.connect(i);let a=`solitaire-widget:${e.path}`,l=h?void 0:navigator.locks,d=l?l.request(a,{mode:"shared"},()=>r).then(()=>l.request(a,{ifAvailable:!0},c=>c&&s())):r.then(s);return async()=>{i(),await d}}var Q=`/* The bar. Jupyter's layout leaves the panel's padding free for it. */

[data-solitaire-lesson] {
  --sw-lesson-bar: 36px;
  --sw-lesson-green: #17693f;
  --sw-lesson-link: #17693f;
  --sw-lesson-measure: 720px;
  --sw-lesson-gutter: 16px;
  padding-top: var(--sw-lesson-bar);
}

[data-jp-theme-light="false"] [data-solitaire-lesson] {
  --sw-lesson-link: #7fd6a4;
}

.sw-lesson-bar {
  position: absolute;
  inset: 0 0 auto;
  display: flex;
  align-items: center;
  box-sizing: border-box;
  height: var(--sw-lesson-bar);
  padding: 0 6px;
  border-bottom: 1px solid var(--jp-border-color2);
  background: var(--jp-layout-color0);
  color: var(--jp-ui-font-color1);
  font: 14px var(--jp-ui-font-family);
}

.sw-lesson-bar button:not([hidden]) {
  display: flex;
  align-items: center;
  gap: 5px;
  height: 100%;
  padding: 0 10px;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}

.sw-lesson-bar button:hover {
  background: var(--jp-layout-color2);
}

:is(.sw-lesson-bar button, .sw-lesson-notice button, .sw-lesson-run):focus-visible {
  outline: 2px solid var(--sw-lesson-link);
  outline-offset: -2px;
}

.sw-lesson-bar svg {
  width: 18px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.sw-lesson-bar button.sw-lesson-bar-course {
  padding-left: 4px;
  color: var(--sw-lesson-link);
  font-weight: 600;
}

.sw-lesson-bar-status {
  flex: 1;
  color: var(--jp-ui-font-color2);
  text-align: center;
}

.sw-lesson-bar-code svg {
  display: none;
}

.sw-lesson-bar-code::after {
  content: "";
  width: 30px;
  height: 16px;
  margin-left: 3px;
  border-radius: 8px;
  background: radial-gradient(circle, #fff 5.5px, transparent 6.5px) left / 16px no-repeat #80868b;
  transition: background 0.15s;
}

.sw-lesson-bar-code[aria-checked="true"]::after {
  background-color: var(--sw-lesson-green);
  background-position: right;
}

/* The notice lies over the page, so that nothing moves when it comes or goes. */

.sw-lesson-notice:not(:empty) {
  position: absolute;
  z-index: 20;
  inset: auto 12px 20px;
  display: flex;
  align-items: center;
  gap: 16px;
  box-sizing: border-box;
  width: fit-content;
  max-width: min(640px, 100% - 24px);
  margin: auto;
  padding: 14px 14px 14px 20px;
  border: 1px solid var(--jp-border-color1);
  border-radius: 12px;
  background: var(--jp-layout-color1);
  box-shadow: 0 6px 28px #0006;
  color: var(--jp-ui-font-color0);
  font: 15px / 1.4 var(--jp-ui-font-family);
}

.sw-lesson-notice button,
.sw-lesson-run {
  flex: none;
  padding: 12px 22px;
  border: 0;
  border-radius: 8px;
  background: var(--sw-lesson-green);
  color: #fff;
  font: 600 15px / 20px var(--jp-ui-font-family);
  cursor: pointer;
}

/* Pictures, and the copy that is held up while a cell runs. */

[data-solitaire-lesson] .sw-not-live {
  display: none;
}

[data-solitaire-lesson] .jp-RenderedHTMLCommon:has(.sw-still) {
  padding: 0;
}

[data-solitaire-lesson] .jp-RenderedHTMLCommon .sw-still {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  height: var(--sw-lesson-frame);
  margin: 0;
  padding: 6vh 0 2vh;
  overflow: hidden;
  border-radius: 12px;
  background: linear-gradient(#155d3b, #16613d 30%, #104f32); /* the edges of the picture's felt */
  color: #fff;
}

[data-solitaire-lesson] .jp-RenderedHTMLCommon .sw-still img {
  flex: 1;
  width: 100%;
  min-height: 0;
  margin: 0;
  object-fit: contain;
  object-position: top;
}

[data-solitaire-lesson] .jp-RenderedHTMLCommon .sw-still > :not(img) {
  margin: 0;
  padding: 8px 16px;
  font-size: 15px;
  text-align: center;
}

[data-solitaire-lesson] .jp-Cell-outputWrapper {
  position: relative;
  min-height: var(--sw-lesson-held-height, 0);
}

.sw-lesson-held {
  flex: 1;
  min-width: 0;
}

[data-solitaire-lesson] .sw-lesson-held + .jp-OutputArea {
  position: absolute;
  inset: 0;
  overflow: hidden;
  opacity: 0;
}

/* Every cell has its true height, or the page would jump as Jupyter's estimates were put right. */
[data-solitaire-lesson] .jp-Notebook .jp-Cell {
  /* biome-ignore-start lint/complexity/noImportantStyles: Jupyter sets these on the element */
  content-visibility: visible !important;
  contain: none !important;
  /* biome-ignore-end lint/complexity/noImportantStyles: as above */
}

/* Reading: prose at a book's measure, and cards as wide as the page. */

.sw-lesson-run,
.sw-lesson-reading .jp-CodeCell:not(.sw-lesson-editable) .jp-Cell-inputWrapper,
.sw-lesson-reading .jp-CodeCell.jp-mod-noOutputs:not(.sw-lesson-editable, :has(.sw-lesson-held)),
.sw-lesson-reading
  .jp-Notebook
  :is(
    .jp-InputPrompt,
    .jp-OutputPrompt,
    .jp-OutputArea-promptOverlay,
    .jp-Collapser,
    .jp-cell-toolbar,
    .jp-collapseHeadingButton,
    .jp-InternalAnchorLink,
    .jp-Notebook-footer
  ) {
  display: none;
}

.sw-lesson-reading .jp-Notebook .jp-WindowedPanel-outer {
  --jp-notebook-max-width: 100%; /* these two undo Notebook 7's sheet of paper */
  --jp-notebook-toolbar-margin-bottom: 0px;
  padding: 0;
  background: none;
  scrollbar-gutter: stable;
}

.sw-lesson-reading .jp-Notebook .jp-WindowedPanel-outer::after {
  min-height: 64px;
}

.sw-lesson-reading .jp-Notebook .jp-WindowedPanel-viewport {
  padding: 0 var(--sw-lesson-gutter);
  box-shadow: none;
}

.sw-lesson-reading .jp-Notebook .jp-WindowedPanel-viewport .jp-Cell.jp-Notebook-cell {
  max-width: 1500px;
  margin: 0 auto;
  padding: 6px 0;
  border: 0;
  outline: 0;
  background: none;
  box-shadow: none;
}

.sw-lesson-reading .jp-Notebook .jp-Cell.jp-CodeCell .jp-Cell-outputWrapper,
.sw-lesson-reading .jp-Notebook .jp-OutputArea-output > .jupyter-widgets {
  margin: 0;
}

.sw-lesson-reading .jp-Notebook :is(.jp-OutputArea-child, .jp-OutputArea-output) {
  padding: 0;
  border: 0;
}

.sw-lesson-reading .jp-Cell-inputWrapper,
.sw-lesson-reading .jp-OutputArea-child:not(:has(.sw-still, .lm-Panel)) {
  box-sizing: border-box;
  width: 100%;
  max-width: var(--sw-lesson-measure);
  margin-inline: auto;
}

.sw-lesson-reading .jp-Notebook .jp-MarkdownCell .jp-InputArea .jp-MarkdownOutput {
  border-color: transparent;
}

.sw-lesson-reading .jp-MarkdownOutput {
  --jp-content-link-color: var(--sw-lesson-link);
  padding: 10px 0;
  font-size: 17px;
  line-height: 1.6;
}

.sw-lesson-reading .jp-MarkdownOutput :is(h1, h2, h3) {
  margin: 1.1em 0 0.5em;
  font-weight: 700;
  line-height: 1.2;
}

.sw-lesson-reading .jp-MarkdownOutput h1 {
  margin-top: 0.6em;
  font-size: 2em;
}

.sw-lesson-reading .jp-MarkdownOutput h2 {
  font-size: 1.45em;
}

.sw-lesson-reading .jp-MarkdownOutput h3 {
  font-size: 1.15em;
}

.sw-lesson-reading .jp-MarkdownOutput a {
  text-decoration: underline;
  text-underline-offset: 0.15em;
}

.sw-lesson-reading .jp-MarkdownOutput table {
  margin-inline: 0;
  font-size: 0.9em;
}

.sw-lesson-reading .jp-MarkdownOutput :is(td, th) {
  text-align: left;
}

.sw-lesson-reading .sw-lesson-editable {
  position: relative;
}

.sw-lesson-reading .sw-lesson-editable .jp-InputArea-editor {
  margin-bottom: 10px;
  padding: 8px 56px 8px 6px;
  border-radius: 8px;
}

.sw-lesson-reading .sw-lesson-editable > .sw-lesson-run {
  position: absolute;
  top: 13px;
  right: calc(max(0px, 50% - var(--sw-lesson-measure) / 2) + 7px);
  display: block;
  padding: 5px 12px;
  font-size: 13px;
}

/* A small screen. room.ts hides the rest of Jupyter's frame. */

@media (max-width: 700px), (max-height: 500px) {
  [data-solitaire-lesson] {
    --sw-lesson-bar: 44px;
    --sw-lesson-gutter: 3px;
  }

  .sw-lesson-room .lm-DockPanel-tabBar {
    visibility: hidden;
    min-height: 0;
    max-height: 0;
  }

  .sw-lesson-room #jp-main-dock-panel {
    padding: 0;
  }

  .sw-lesson-room .sw-lesson-reading.jp-NotebookPanel {
    border: 0;
  }

  .sw-lesson-reading .jp-Notebook .jp-WindowedPanel-outer {
    scrollbar-width: none;
  }

  .sw-lesson-reading .jp-Cell-inputWrapper,
  .sw-lesson-reading .jp-OutputArea-child:not(:has(.sw-still, .lm-Panel)) {
    padding-inline: 12px;
  }

  .sw-lesson-reading .jp-MarkdownOutput {
    font-size: 16px;
  }

  .sw-lesson-reading .sw-lesson-editable > .sw-lesson-run {
    margin-right: 12px;
  }
}

/* Where height is scarce, the bar stands at the side. */
@media (max-height: 500px) {
  .sw-lesson-reading[data-solitaire-lesson] {
    padding: 0 0 0 var(--sw-lesson-bar);
  }

  .sw-lesson-reading .sw-lesson-bar {
    inset: 0 auto 0 0;
    flex-direction: column;
    justify-content: space-between;
    width: var(--sw-lesson-bar);
    height: auto;
    padding: 0;
    border: 0;
  }

  .sw-lesson-reading .sw-lesson-bar button:not([hidden]) {
    justify-content: center;
    width: 100%;
    height: var(--sw-lesson-bar);
    padding: 0;
  }

  .sw-lesson-reading .sw-lesson-bar button span,
  .sw-lesson-reading .sw-lesson-bar-code::after {
    display: none;
  }

  .sw-lesson-reading .sw-lesson-bar svg {
    display: block;
    width: 22px;
  }

  .sw-lesson-reading .sw-lesson-bar-status {
    writing-mode: vertical-rl;
  }
}
`;function ke(t){return t.closest(".jp-WindowedPanel-outer")??document.documentElement}function R(t){let e=Math.min(ke(t).clientHeight,innerHeight)-12,o=Math.max(680,.68*t.clientWidth);return Math.round(Math.max(250,Math.min(e,o,900)))}function w(t){return t.widgets.filter(e=>e.model.type==="code")}function C(t){return t.model.sharedModel.getSource()}function L(t){let e=t.getMetadata("tags");return Array.isArray(e)?e:[]}function v(t){return L(t.model).includes("show-code")}function f(t){return t.node.querySelector(".jp-WindowedPanel-outer")??t.node}var X="application/vnd.jupyter.widget-view+json",I=".jp-OutputArea-output.lm-Panel",Ce=8e3;function P(t){return t.map(e=>{if(!e.data)return e;let{[X]:o,...n}=e.data;return{...e,data:n}})}function j(t){for(let{model:e}of w(t)){let o=e.outputs.toJSON();o.some(({data:n})=>n&&X in n)&&e.outputs.fromJSON(P(o))}}function Z(t){let e=()=>{if(!t.node.offsetHeight)return;let n=[...t.node.querySelectorAll(".sw-still")],s=n.map(R);for(let[r,a]of n.entries())a.style.height=`${s[r]}px`;let i=s[0]??R(f(t));t.node.style.setProperty("--sw-lesson-frame",`${i}px`)},o=new ResizeObserver(e);o.observe(f(t)),t.disposed.connect(()=>o.disconnect())}async function ee(t,e,o){let n=t.outputArea.node,s=P(t.model.outputs.toJSON()),i=p("div","sw-lesson-held",{inert:""});i.append(...[...n.children].map(u=>u.cloneNode(!0))),t.node.style.setProperty("--sw-lesson-held-height",`${n.offsetHeight}px`),s.length&&n.before(i);let r=()=>[...n.querySelectorAll(I)],a=()=>r().every(u=>u.childElementCount>0),l=()=>a()&&!n.querySelector(`${I} .lm-Widget:empty`),d=()=>n.querySelector(`${I}.jupyter-widgets`)!==null,c=new AbortController;try{let u=e();if(y(n,()=>t.model.outputs.length>0&&l(),c.signal).then(()=>i.remove()),await u,await y(n,()=>a()||d(),c.signal),d())throw new x;let g=new Promise(m=>setTimeout(m,Ce));await Promise.race([y(n,l,c.signal),g])}catch(u){throw!t.isDisposed&&!t.model.outputs.length&&!o()&&t.model.outputs.fromJSON(s),u}finally{c.abort(),i.remove(),t.node.style.removeProperty("--sw-lesson-held-height")}}var x=class extends Error{};function y(t,e,o){return new Promise(n=>{let s=new MutationObserver(()=>e()&&n());s.observe(t,{childList:!0,subtree:!0}),o.addEventListener("abort",()=>s.disconnect()),e()&&n()})}var Pe=300;function J(t){let{top:e}=f(t).getBoundingClientRect(),o=t.widgets.find(({node:n})=>n.getBoundingClientRect().bottom>e);return o&&{cell:o.model.id,past:e-o.node.getBoundingClientRect().top}}function je(t){let e=[...t.node.querySelectorAll("img")],o=!t.rendered||t.node.querySelector(".jp-MarkdownOutput > *");return!t.isPlaceholder()&&!!o&&e.every(n=>n.complete)}async function Se(t){for(let e=0;e<Pe&&!t.isDisposed;e++)if(t.update(),await new Promise(requestAnimationFrame),t.widgets.every(je))return}async function S(t,e){await Se(t);let o=t.widgets.find(({model:i})=>i.id===e?.cell);if(!o||!e)return;let n=f(t),s=o.node.getBoundingClientRect().top-n.getBoundingClientRect().top;n.scrollTop+=s+Math.min(e.past,o.node.offsetHeight)}async function Oe({node:t},e){let o=()=>t.querySelector("[data-solitaire=table]"),n=new AbortController;await y(t,()=>o()!==null,n.signal),n.abort(),o()?.scrollIntoView({block:"nearest"}),o()?.dispatchEvent(new CustomEvent("solitaire-link",{detail:e}))}async function O(t,e){let o=b(e);if(o)return void Oe(t,o);let[,n]=/^#cell-id=(.+)/.exec(e)??[];await S(t.content,n?{cell:n,past:0}:void 0),e&&!n&&t.setFragment(e)}async function te(t,e){let{content:o,context:n}=t,s=f(o),i=()=>`solitaire-widget:place:${n.path}`,r=o.widgets[0]?.model.type==="code"?sessionStorage:localStorage;e?await O(t,e):await S(o,JSON.parse(r.getItem(i())??"null")),s.addEventListener("scroll",()=>{let{scrollTop:a,clientHeight:l,scrollHeight:d}=s,c=J(o);c&&(a+l>d-2?r.removeItem(i()):r.setItem(i(),JSON.stringify(c)))})}var oe="sw-lesson-reading",W="data-lm-suppress-shortcuts";function A(t){return t.classList.contains(oe)}function ne({node:t,toolbar:e,content:o},n){t.classList.toggle(oe,n),e.setHidden(n);for(let s of o.widgets)n&&s.rendered===!1&&(s.rendered=!0)}function _({notebook:t},{content:e,context:o}){for(let n of w(e)){if(n.node.classList.toggle("sw-lesson-editable",v(n)),!v(n)||n.node.querySelector(".sw-lesson-run"))continue;let s=p("button","sw-lesson-run",{type:"button",title:"Shift+Enter"},"Run");s.onclick=()=>t.NotebookActions.runCells(e,[n],o.sessionContext),n.node.append(s)}}function se(t){let e=t.content,o=({target:i})=>A(t.node)&&i instanceof Element&&e.node.contains(i)&&!i.closest(".cm-editor")?i:void 0,n=i=>{let r=o(i),a=(i.ctrlKey||i.metaKey)&&i.key==="s";!r||a||r.hasAttribute(W)||(r.setAttribute(W,""),setTimeout(()=>r.removeAttribute(W)))};window.addEventListener("keydown",n,!0),t.disposed.connect(()=>window.removeEventListener("keydown",n,!0));for(let i of["dblclick","contextmenu"]){let r=a=>o(a)&&a.stopPropagation();f(e).addEventListener(i,r)}let s=()=>queueMicrotask(()=>{let i=e.activeCell;!i||!A(t.node)||v(i)||(e.mode==="edit"&&(e.mode="command"),i.rendered===!1&&(i.rendered=!0))});e.stateChanged.connect(s)}var $=matchMedia("(max-width: 700px), (max-height: 500px)"),Ae=matchMedia("(max-height: 500px)"),ie="#jp-bottom-panel",Ee="#jp-top-panel, #jp-menu-panel, .jp-SideBar",Me="#top-panel-wrapper, #menu-panel-wrapper, [id^=spacer-widget]",Te=[ie,Ee,Me].join(),H=[];function re(t){return t.node.matches(".jp-Notebook")?[]:[t,...[...t.children()].flatMap(re)]}function E({shell:t}){let e=t.currentWidget,o=e!==null&&A(e.node);if(!o&&!document.body.classList.contains("sw-lesson-room"))return;document.body.classList.toggle("sw-lesson-room",o),o&&$.matches&&t.collapseLeft?.();let n=re(t),s=$.matches?Te:ie;for(let i of H)i.setHidden(!1);H=n.filter(({node:i,isHidden:r})=>o&&!r&&i.matches(s));for(let i of H)i.setHidden(!0);for(let i of n)i.fit()}function ae(t){let e=()=>E(t);t.restored.then(e),t.shell.currentChanged?.connect(e);for(let o of[$,Ae])o.addEventListener("change",e)}var Ne="solitaire-widget says True",Re=t=>`
import sys
path = sys.path[:]
sys.path[:] = filter(None, path)
try:
    import ipywidgets  # the page is about to ask it which widgets there are
    from solitaire_widget.controllers import approval
finally:
    sys.path[:] = path
print("solitaire-widget says", approval.${t})
`;async function B(t,e,...o){let n=`exec(${JSON.stringify(Re(`${e}(*${JSON.stringify(o)})`))}, {})`,s=t.requestExecute({code:n,silent:!0,stop_on_error:!1}),i="";s.onIOPub=({content:a})=>{i+=a.text??""};let{content:r}=await s.done;if(r.status==="error")throw new Error(r.evalue);return i.includes(Ne)}function le(t,e){return B(t,"may_run",e)}async function de(t,e){await B(t,"approve",e).catch(console.warn)}async function ce(t,e,o){await B(t,"approve_edit",e,o).catch(console.warn)}var Le=["restarting","autorestarting","terminating","dead"],Ie={tags:["raises-exception"]},Je="This lesson has code that we did not write, or Python files in its folder. It can do anything on this computer, so start it only if you trust it.",We="This lesson has stopped, and shows old pictures. Your games and progress are saved.",M=class{constructor(e,o,n){this.jupyter=e;this.panel=o;this.bar=n;let s=o.context.sessionContext;this.session=s,s.statusChanged.disconnect(o._onSessionStatusChanged,o),s.statusChanged.connect((a,l)=>Le.includes(l)&&this.stop()),s.connectionStatusChanged.connect((a,l)=>l==="disconnected"&&this.stop()),s.sessionChanged.connect(()=>s.session||this.stop()),s.kernelChanged.connect(()=>this.kernel===s.session?.kernel||this.stop());let{executionScheduled:i}=e.notebook.NotebookActions,r=(a,{cell:l})=>this.leaveToReader(l);i.connect(r),o.disposed.connect(()=>i.disconnect(r)),o.context.saveState.connect((a,l)=>l==="started"&&this.approveEdits()),f(o.content).addEventListener("scroll",()=>this.advance())}startAfresh(){return this.vouched=void 0,this.start()}async start(e=!1){let o=this.plan(),n=[...o.waiting.values()];this.kernel=void 0,this.bar.wait();try{let s=await this.liveKernel();if(this.kernel=s,await(e?de(s,n):this.approveEdits()),o.allowed=e||await le(s,n),this.attempt!==o)return;o.allowed&&!this.panel.context.model.collaborative&&(this.vouched=n),o.allowed?this.advance():o.waiting.size?this.bar.offer(Je,"Start",()=>this.start(!0)):this.bar.clear()}catch(s){if(this.attempt!==o)return;let i=s instanceof Error?s.message:s;this.bar.offer(`This lesson could not start: ${i}`,"Try again",()=>this.start())}}async approveEdits(){let[e,o]=[this.session.session?.kernel,w(this.panel.content).map(C)];e&&this.vouched&&JSON.stringify(o)!==JSON.stringify(this.vouched)&&await ce(e,this.vouched,o)}plan(){j(this.panel.content);let e=new Map(w(this.panel.content).map(o=>[o,C(o)]));return this.attempt={waiting:e,running:new Set,allowed:!1},this.attempt}async liveKernel(){await this.session.ready;let e=this.session.session?.kernel;e?(e.status==="dead"||e.connectionStatus==="disconnected")&&await this.session.changeKernel({name:e.name}):await this.session.startKernel();let o=this.session.session?.kernel;if(!o)throw new Error("it has no kernel.");return o}advance(){let e=this.attempt;if(!e?.allowed||this.panel.isDisposed)return;let o=this.panel.content.widgets,n=e.waiting.size?this.lastReached():-1;for(let[s,i]of e.waiting){if(o.indexOf(s)>n&&(e.running.size||v(s)))break;e.waiting.delete(s),!s.isDisposed&&C(s)===i&&this.run(s,e)}e.running.size||this.bar.clear()}lastReached(){let e=f(this.panel.content).getBoundingClientRect();return this.panel.content.widgets.findLastIndex(({node:o})=>{let{top:n,height:s}=o.getBoundingClientRect();return s>0&&n<e.bottom})}async run(e,o){let{CodeCell:n}=this.jupyter.cells;o.running.add(e);try{await ee(e,()=>n.execute(e,this.session,Ie),()=>!o.running.has(e))}catch(s){s instanceof x&&this.attempt===o&&this.stop()}o.running.delete(e),this.advance()}leaveToReader(e){let o=this.attempt?.waiting;this.attempt?.running.delete(e),o?.delete(e)&&!o.size&&this.bar.clear()}stop(){!this.kernel||this.panel.isDisposed||(this.panel.node.contains(document.fullscreenElement)&&document.exitFullscreen(),this.plan(),this.bar.offer(We,"Bring it back",()=>this.start()))}};function pe({model:t,saveState:e},o){let n=()=>JSON.stringify([...t.cells].map(d=>[d.type,d.sharedModel.getSource(),L(d)])),s=n(),i=s,r=()=>queueMicrotask(()=>{t.cells&&t.dirty&&n()===s&&(t.dirty=!1)});t.stateChanged.connect(r),t.contentChanged.connect(r),e.connect((d,c)=>{c==="started"&&(i=n()),c==="completed"&&(s=i),r()}),r();let[a,l]=[t.toJSON.bind(t),t.fromJSON.bind(t)];t.toJSON=()=>{let d=a(),{widgets:c,...u}=d.metadata,g=d.cells.map(m=>m.outputs?{...m,outputs:P(m.outputs)}:m);return{...d,metadata:u,cells:g}},t.fromJSON=d=>{l(d),s=n(),o()}}var _e=p("style","",{},Q),T=new Set,N=new WeakMap,ue=new WeakMap;function ge(t,e){let o=async n=>{await n.context.ready,!n.isDisposed&&n.context.model.getMetadata("solitaire_widget")?.lesson===!0&&(n.disposed.connect(()=>setTimeout(()=>e.size||t.app.shell.activateById("filebrowser"))),await He(t,n))};e.forEach(o),e.widgetAdded.connect((n,s)=>o(s)),ae(t.app)}async function He(t,e){let{app:o}=t,{content:n,context:s}=e,i=t.coreutils.PageConfig.getOption("treePath")===s.path,r=!o.shell.mode||i&&b(location.hash),a=ue.get(e)??(r?location.hash:"");document.head.append(_e),n.notebookConfig.windowingMode==="full"&&(n.notebookConfig={...n.notebookConfig,windowingMode:"defer"}),T.add(e),e.disposed.connect(()=>T.delete(e));let l=g=>{ne(e,g),_(t,e),E(o)},d=new k(e.node,g=>{let m=J(n);l(!g),S(n,m)});d.wait(),l(!0),se(e),j(n),Z(n);let c=g=>Be(t,e,g);V(t,e,c),D(t,e).then(g=>g&&d.leadToCourse(()=>c(g))),o.restored.then(()=>{i&&o.shell.collapseLeft?.(),E(o)});let u;N.has(s)?d.clear():(N.set(s,Y(o,s)),pe(s,()=>{_(t,e),u?.startAfresh()}),u=new M(t,e,d)),await $e(o,e),await Promise.all([te(e,a),u?.start()])}async function $e({restored:t,shell:e},o){await Promise.all([t,o.revealed]),o.isVisible||await new Promise(n=>e.currentChanged?.connect(()=>o.isVisible&&n(0))),await new Promise(requestAnimationFrame)}async function Be(t,e,o){let{app:n,coreutils:s}=t,{path:i,fragment:r}=o;if(i===e.context.path)return O(e,r);if(!n.shell.mode&&!e.context.model.dirty){await N.get(e.context)?.();let a=i.split("/").map(encodeURIComponent).join("/");return location.assign(`${s.PageConfig.getBaseUrl()}notebooks/${a}${r}`)}await z(t,o,e)}async function z({app:t},{path:e,fragment:o},n){let s=await t.commands.execute("docmanager:open",{path:e});if(s){ue.set(s,o),o&&T.has(s)&&O(s,o);for(let i of T)!(i===n||!i.isVisible)||i===s||i.context.model.dirty||(h&&N.get(i.context)?.(),i.close());return s}}var he="solitaire-widget",fe={};async function me(t){let e=Object.values(fe[t]??{});return(await(e.find(n=>n.loaded)??e[0])?.get())?.()}function K(t){return me(`@jupyterlab/${t}`)}async function ze(){let[t,e,o]=await Promise.all([K("notebook"),K("cells"),K("coreutils")]);if(!t||!e||!o)return[];let n={id:`${he}:lessons`,description:"Opens solitaire lessons live, with their code out of sight.",autoStart:!0,optional:[t.INotebookTracker],activate(s,i){let r={app:s,notebook:t,cells:e,coreutils:o};i&&ge(r,i),h&&G(r,h,a=>z(r,a))}};return h?[n,await h.kernelPlugin(me)]:[n]}var we=window;we._JUPYTERLAB??={};we._JUPYTERLAB[he]={init(t){fe=t},async get(){let t={__esModule:!0,default:await ze()};return()=>t}};})();

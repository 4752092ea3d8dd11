"use strict";(()=>{function p(t,e="",o={},...n){let s=document.createElement(t);e&&(s.className=e);for(let[i,r]of Object.entries(o))s.setAttribute(i,r);return s.append(...n),s}function $(t,e,o){let n=document.createElementNS("http://www.w3.org/2000/svg","svg");return n.setAttribute("class",t),e&&n.setAttribute("viewBox",e),n.setAttribute("aria-hidden","true"),n.innerHTML=o,n}var ue={course:"M14 6l-6 6 6 6",code:"M9 7l-5 5 5 5M15 7l5 5-5 5"};function B(t,e){let o=$("","0 0 24 24",`<path d="${ue[t]}"/>`),n={type:"button",title:e,"aria-label":e};return p("button",`sw-lesson-bar-${t}`,n,o,p("span","",{},e))}var x=class{constructor(e,o){this.host=e;this.course.hidden=!0,this.code.role="switch",this.code.ariaChecked="false",this.code.onclick=()=>{let s=this.code.ariaChecked==="false";this.code.ariaChecked=String(s),o(s)};let n=p("div","sw-lesson-bar",{role:"group","aria-label":"Lesson"});n.append(this.course,this.status,this.code),e.prepend(n,this.notice)}host;course=B("course","Course");code=B("code","Show code");status=p("span","sw-lesson-bar-status",{role:"status"});notice=p("div","sw-lesson-notice",{role:"alert"});leadToCourse(e){this.course.hidden=!1,this.course.onclick=e}wait(){this.show("starting"),this.status.textContent="Starting\u2026"}offer(e,o,n){let s=p("button","",{type:"button"},o);s.onclick=n,this.show("waiting",p("span","",{},e),s)}clear(){this.show("live")}show(e,...o){e==="live"&&this.host.dataset.solitaireLesson===e||(this.host.dataset.solitaireLesson=e,this.status.textContent="",this.notice.replaceChildren(...o))}};function z(t,e){let{sessionContext:o}=e,n=o.session?.id;o.sessionChanged.connect(()=>{n=o.session?.id??n});let s=async()=>{n&&await t.serviceManager.sessions.shutdown(n).catch(()=>{})},i=()=>{},r=new Promise(c=>{i=c});e.disposed.connect(i);let a=`solitaire-widget:${e.path}`,l=navigator.locks,d=l?l.request(a,{mode:"shared"},()=>r).then(()=>l.request(a,{ifAvailable:!0},c=>c&&s())):r.then(s);return async()=>{i(),await d}}var K=`/* The bar. Jupyter's layout leaves the panel's padding free for it. */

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
`;var fe="01-start-here.ipynb#cell-id=course";async function q({app:t},e,o){let[n="",s]=o.split("#");try{let i=n.startsWith("/")?n.slice(1):e.context.urlResolver.resolveUrl(n),r=decodeURIComponent(await i);return await t.serviceManager.contents.get(r,{content:!1}),{path:r,fragment:s?`#${s}`:""}}catch{return}}function D(t,e){let o=/(^|\/)games\/[^/]+$/.test(e.context.path)?"../":"";return q(t,e,o+fe)}function me({coreutils:t},e){let o=new URL(`${t.PageConfig.getBaseUrl()}files`).href,n=e.getAttribute("href")??"",s=e.href.startsWith(`${o}/`)?e.href.slice(o.length):n,[,i,r=""]=/^(?!\/\/)([^:?#]+\.ipynb)(?:\?[^#]*)?(#.*)?$/.exec(s)??[];return i&&i+r}function U(t,e,o){let n=async s=>{let i=s.target.closest("a"),r=i instanceof HTMLAnchorElement&&me(t,i);if(!r||s.ctrlKey||s.metaKey||s.shiftKey)return;s.preventDefault(),s.stopPropagation();let a=await q(t,e,r);a&&o(a)};e.content.node.addEventListener("click",n,!0)}function he(t){return t.closest(".jp-WindowedPanel-outer")??document.documentElement}function M(t){let e=Math.min(he(t).clientHeight,innerHeight)-12,o=Math.max(680,.68*t.clientWidth);return Math.round(Math.max(250,Math.min(e,o,900)))}function f(t){return t.widgets.filter(e=>e.model.type==="code")}function A(t){return t.model.sharedModel.getSource()}function S(t){let e=t.getMetadata("tags");return Array.isArray(e)?e:[]}function m(t){return S(t.model).includes("show-code")}function g(t){return t.node.querySelector(".jp-WindowedPanel-outer")??t.node}var F="application/vnd.jupyter.widget-view+json",T=".jp-OutputArea-output.lm-Panel",we=8e3;function y(t){return t.map(e=>{if(!e.data)return e;let{[F]:o,...n}=e.data;return{...e,data:n}})}function v(t){for(let{model:e}of f(t)){let o=e.outputs.toJSON();o.some(({data:n})=>n&&F in n)&&e.outputs.fromJSON(y(o))}}function G(t){let e=()=>{if(!t.node.offsetHeight)return;let n=[...t.node.querySelectorAll(".sw-still")],s=n.map(M);for(let[r,a]of n.entries())a.style.height=`${s[r]}px`;let i=s[0]??M(g(t));t.node.style.setProperty("--sw-lesson-frame",`${i}px`)},o=new ResizeObserver(e);o.observe(g(t)),t.disposed.connect(()=>o.disconnect())}async function V(t,e){let o=t.outputArea.node,n=y(t.model.outputs.toJSON()),s=p("div","sw-lesson-held",{inert:""});s.append(...[...o.children].map(c=>c.cloneNode(!0))),t.node.style.setProperty("--sw-lesson-held-height",`${o.offsetHeight}px`),n.length&&o.before(s);let i=()=>[...o.querySelectorAll(T)],r=()=>i().every(c=>c.childElementCount>0),a=()=>r()&&!o.querySelector(`${T} .lm-Widget:empty`),l=()=>o.querySelector(`${T}.jupyter-widgets`)!==null,d=new AbortController;try{let c=e();if(E(o,()=>t.model.outputs.length>0&&a(),d.signal).then(()=>s.remove()),await c,await E(o,()=>r()||l(),d.signal),l())throw new w;let u=new Promise(h=>setTimeout(h,we));await Promise.race([E(o,a,d.signal),u])}catch(c){throw!t.isDisposed&&!t.model.outputs.length&&t.model.outputs.fromJSON(n),c}finally{d.abort(),s.remove(),t.node.style.removeProperty("--sw-lesson-held-height")}}var w=class extends Error{};function E(t,e,o){return new Promise(n=>{let s=new MutationObserver(()=>e()&&n());s.observe(t,{childList:!0,subtree:!0}),o.addEventListener("abort",()=>s.disconnect()),e()&&n()})}var be=300;function N(t){let{top:e}=g(t).getBoundingClientRect(),o=t.widgets.find(({node:n})=>n.getBoundingClientRect().bottom>e);return o&&{cell:o.model.id,past:e-o.node.getBoundingClientRect().top}}function xe(t){let e=[...t.node.querySelectorAll("img")],o=!t.rendered||t.node.querySelector(".jp-MarkdownOutput > *");return!t.isPlaceholder()&&!!o&&e.every(n=>n.complete)}async function ye(t){for(let e=0;e<be&&!t.isDisposed;e++)if(t.update(),await new Promise(requestAnimationFrame),t.widgets.every(xe))return}async function k(t,e){await ye(t);let o=t.widgets.find(({model:i})=>i.id===e?.cell);if(!o||!e)return;let n=g(t),s=o.node.getBoundingClientRect().top-n.getBoundingClientRect().top;n.scrollTop+=s+Math.min(e.past,o.node.offsetHeight)}async function C(t,e){let[,o]=/^#cell-id=(.+)/.exec(e)??[];await k(t.content,o?{cell:o,past:0}:void 0),e&&!o&&t.setFragment(e)}async function Y(t,e){let{content:o,context:n}=t,s=g(o),i=()=>`solitaire-widget:place:${n.path}`,r=o.widgets[0]?.model.type==="code"?sessionStorage:localStorage;e?await C(t,e):await k(o,JSON.parse(r.getItem(i())??"null")),s.addEventListener("scroll",()=>{let{scrollTop:a,clientHeight:l,scrollHeight:d}=s,c=N(o);c&&(a+l>d-2?r.removeItem(i()):r.setItem(i(),JSON.stringify(c)))})}var Q="sw-lesson-reading",R="data-lm-suppress-shortcuts";function j(t){return t.classList.contains(Q)}function X({node:t,toolbar:e,content:o},n){t.classList.toggle(Q,n),e.setHidden(n);for(let s of o.widgets)n&&s.rendered===!1&&(s.rendered=!0)}function L({notebook:t},{content:e,context:o}){for(let n of f(e)){if(n.node.classList.toggle("sw-lesson-editable",m(n)),!m(n)||n.node.querySelector(".sw-lesson-run"))continue;let s=p("button","sw-lesson-run",{type:"button",title:"Shift+Enter"},"Run");s.onclick=()=>t.NotebookActions.runCells(e,[n],o.sessionContext),n.node.append(s)}}function Z(t){let e=t.content,o=({target:i})=>j(t.node)&&i instanceof Element&&e.node.contains(i)&&!i.closest(".cm-editor")?i:void 0,n=i=>{let r=o(i),a=(i.ctrlKey||i.metaKey)&&i.key==="s";!r||a||r.hasAttribute(R)||(r.setAttribute(R,""),setTimeout(()=>r.removeAttribute(R)))};window.addEventListener("keydown",n,!0),t.disposed.connect(()=>window.removeEventListener("keydown",n,!0));for(let i of["dblclick","contextmenu"]){let r=a=>o(a)&&a.stopPropagation();g(e).addEventListener(i,r)}let s=()=>queueMicrotask(()=>{let i=e.activeCell;!i||!j(t.node)||m(i)||(e.mode==="edit"&&(e.mode="command"),i.rendered===!1&&(i.rendered=!0))});e.stateChanged.connect(s)}var I=matchMedia("(max-width: 700px), (max-height: 500px)"),ve=matchMedia("(max-height: 500px)"),ee="#jp-bottom-panel",ke="#jp-top-panel, #jp-menu-panel, .jp-SideBar",Ce="#top-panel-wrapper, #menu-panel-wrapper, [id^=spacer-widget]",je=[ee,ke,Ce].join(),J=[];function te(t){return t.node.matches(".jp-Notebook")?[]:[t,...[...t.children()].flatMap(te)]}function P({shell:t}){let e=t.currentWidget,o=e!==null&&j(e.node);if(!o&&!document.body.classList.contains("sw-lesson-room"))return;document.body.classList.toggle("sw-lesson-room",o),o&&I.matches&&t.collapseLeft?.();let n=te(t),s=I.matches?je:ee;for(let i of J)i.setHidden(!1);J=n.filter(({node:i,isHidden:r})=>o&&!r&&i.matches(s));for(let i of J)i.setHidden(!0);for(let i of n)i.fit()}function oe(t){let e=()=>P(t);t.restored.then(e),t.shell.currentChanged?.connect(e);for(let o of[I,ve])o.addEventListener("change",e)}var Pe="solitaire-widget says True",Oe=t=>`
import sys
path = sys.path[:]
sys.path[:] = filter(None, path)
try:
    from solitaire_widget.controllers import approval
finally:
    sys.path[:] = path
print("solitaire-widget says", approval.${t})
`;async function ne(t,e,o){let n=`exec(${JSON.stringify(Oe(`${e}(${JSON.stringify(o)})`))}, {})`,s=t.requestExecute({code:n,silent:!0,stop_on_error:!1}),i="";s.onIOPub=({content:a})=>{i+=a.text??""};let{content:r}=await s.done;if(r.status==="error")throw new Error(r.evalue);return i.includes(Pe)}function se(t,e){return ne(t,"may_run",e)}async function ie(t,e){await ne(t,"approve",e).catch(console.warn)}var Me=["restarting","autorestarting","terminating","dead"],Ae={tags:["raises-exception"]},Se="This lesson has code that we did not write, or Python files in its folder. It can do anything on this computer, so start it only if you trust it.",Te="This lesson has stopped. Your games and progress are saved.",O=class{constructor(e,o,n){this.jupyter=e;this.panel=o;this.bar=n;let s=o.context.sessionContext;this.session=s,s.statusChanged.disconnect(o._onSessionStatusChanged,o),s.statusChanged.connect((a,l)=>Me.includes(l)&&this.stop()),s.connectionStatusChanged.connect((a,l)=>l==="disconnected"&&this.stop()),s.sessionChanged.connect(()=>s.session||this.stop()),s.kernelChanged.connect(()=>this.kernel===s.session?.kernel||this.stop());let{executionScheduled:i}=e.notebook.NotebookActions,r=(a,{cell:l})=>this.leaveToReader(l);i.connect(r),o.disposed.connect(()=>i.disconnect(r)),g(o.content).addEventListener("scroll",()=>this.advance())}jupyter;panel;bar;attempt;kernel;session;async start(e=!1){let o=this.plan(),n=[...o.waiting.values()];this.kernel=void 0,this.bar.wait();try{let s=await this.liveKernel();if(this.kernel=s,e&&await ie(s,n),o.allowed=e||await se(s,n),this.attempt!==o)return;o.allowed?this.advance():o.waiting.size?this.bar.offer(Se,"Start",()=>this.start(!0)):this.bar.clear()}catch(s){if(this.attempt!==o)return;let i=s instanceof Error?s.message:s;this.bar.offer(`This lesson could not start: ${i}`,"Try again",()=>this.start())}}plan(){v(this.panel.content);let e=new Map(f(this.panel.content).map(o=>[o,A(o)]));return this.attempt={waiting:e,running:new Set,allowed:!1},this.attempt}async liveKernel(){await this.session.ready;let e=this.session.session?.kernel;e?(e.status==="dead"||e.connectionStatus==="disconnected")&&await this.session.changeKernel({name:e.name}):await this.session.startKernel();let o=this.session.session?.kernel;if(!o)throw new Error("it has no kernel.");return o}advance(){let e=this.attempt;if(!e?.allowed||this.panel.isDisposed)return;let o=this.panel.content.widgets,n=e.waiting.size?this.lastReached():-1;for(let[s,i]of e.waiting){if(o.indexOf(s)>n&&(e.running.size||m(s)))break;e.waiting.delete(s),!s.isDisposed&&A(s)===i&&this.run(s,e)}e.running.size||this.bar.clear()}lastReached(){let e=g(this.panel.content).getBoundingClientRect();return this.panel.content.widgets.findLastIndex(({node:o})=>{let{top:n,height:s}=o.getBoundingClientRect();return s>0&&n<e.bottom})}async run(e,o){let{CodeCell:n}=this.jupyter.cells;o.running.add(e);try{await V(e,()=>n.execute(e,this.session,Ae))}catch(s){s instanceof w&&this.attempt===o&&this.stop()}o.running.delete(e),this.advance()}leaveToReader(e){let o=this.attempt?.waiting;o?.delete(e)&&!o.size&&this.bar.clear()}stop(){!this.kernel||this.panel.isDisposed||(this.panel.node.contains(document.fullscreenElement)&&document.exitFullscreen(),this.plan(),this.bar.offer(Te,"Bring it back",()=>this.start()))}};function re({model:t,saveState:e},o){let n=()=>JSON.stringify([...t.cells].map(d=>[d.type,d.sharedModel.getSource(),S(d)])),s=n(),i=s,r=()=>queueMicrotask(()=>{t.cells&&t.dirty&&n()===s&&(t.dirty=!1)});t.stateChanged.connect(r),t.contentChanged.connect(r),e.connect((d,c)=>{c==="started"&&(i=n()),c==="completed"&&(s=i),r()}),r();let[a,l]=[t.toJSON.bind(t),t.fromJSON.bind(t)];t.toJSON=()=>{let d=a(),{widgets:c,...u}=d.metadata,h=d.cells.map(b=>b.outputs?{...b,outputs:y(b.outputs)}:b);return{...d,metadata:u,cells:h}},t.fromJSON=d=>{l(d),s=n(),o()}}var Ee=p("style","",{},K),W=new Set,H=new WeakMap,ae=new WeakMap;function le(t,e){let o=async n=>{await n.context.ready,!n.isDisposed&&n.context.model.getMetadata("solitaire_widget")?.lesson===!0&&await Ne(t,n)};e.forEach(o),e.widgetAdded.connect((n,s)=>o(s)),oe(t.app)}async function Ne(t,e){let{app:o}=t,{content:n,context:s}=e,i=t.coreutils.PageConfig.getOption("treePath")===s.path,r=ae.get(e)??(o.shell.mode?"":location.hash);document.head.append(Ee),n.notebookConfig.windowingMode==="full"&&(n.notebookConfig={...n.notebookConfig,windowingMode:"defer"}),W.add(e),e.disposed.connect(()=>W.delete(e));let a=u=>{X(e,u),L(t,e),P(o)},l=new x(e.node,u=>{let h=N(n);a(!u),k(n,h)});l.wait(),a(!0),Z(e),v(n),G(n);let d=u=>Le(t,e,u);U(t,e,d),D(t,e).then(u=>u&&l.leadToCourse(()=>d(u))),o.restored.then(()=>{i&&o.shell.collapseLeft?.(),P(o)});let c;H.has(s)?l.clear():(H.set(s,z(o,s)),re(s,()=>{L(t,e),c?.start()}),c=new O(t,e,l)),await Re(o,e),await Promise.all([Y(e,r),c?.start()])}async function Re({restored:t,shell:e},o){await Promise.all([t,o.revealed]),o.isVisible||await new Promise(n=>e.currentChanged?.connect(()=>o.isVisible&&n(0))),await new Promise(requestAnimationFrame)}async function Le({app:t,coreutils:e},o,n){let{path:s,fragment:i}=n;if(s===o.context.path)return C(o,i);if(!t.shell.mode&&!o.context.model.dirty){await H.get(o.context)?.();let a=s.split("/").map(encodeURIComponent).join("/");return location.assign(`${e.PageConfig.getBaseUrl()}notebooks/${a}${i}`)}let r=await t.commands.execute("docmanager:open",{path:s});if(r){ae.set(r,i),r.context.isReady&&C(r,i);for(let a of W)(a===o||!a.isVisible)&&a!==r&&!a.context.model.dirty&&a.close()}}var de="solitaire-widget",ce={};async function _(t){let e=Object.values(ce[`@jupyterlab/${t}`]??{});return(await(e.find(n=>n.loaded)??e[0])?.get())?.()}async function Je(){let[t,e,o]=await Promise.all([_("notebook"),_("cells"),_("coreutils")]);return!t||!e||!o?[]:[{id:`${de}:lessons`,description:"Opens solitaire lessons live, with their code out of sight.",autoStart:!0,optional:[t.INotebookTracker],activate(s,i){i&&le({app:s,notebook:t,cells:e,coreutils:o},i)}}]}var pe=window;pe._JUPYTERLAB??={};pe._JUPYTERLAB[de]={init(t){ce=t},async get(){let t={__esModule:!0,default:await Je()};return()=>t}};})();

"use strict";(()=>{function p(t,e="",o={},...s){let n=document.createElement(t);e&&(n.className=e);for(let[i,r]of Object.entries(o))n.setAttribute(i,r);return n.append(...s),n}function _(t,e,o){let s=document.createElementNS("http://www.w3.org/2000/svg","svg");return s.setAttribute("class",t),e&&s.setAttribute("viewBox",e),s.setAttribute("aria-hidden","true"),s.innerHTML=o,s}var pe={course:"M14 6l-6 6 6 6",code:"M9 7l-5 5 5 5M15 7l5 5-5 5"};function z(t,e){let o=_("","0 0 24 24",`<path d="${pe[t]}"/>`),s={type:"button",title:e,"aria-label":e};return p("button",`sw-lesson-bar-${t}`,s,o,p("span","",{},e))}var x=class{constructor(e,o){this.host=e;this.course.hidden=!0,this.code.role="switch",this.code.ariaChecked="false",this.code.onclick=()=>{let n=this.code.ariaChecked==="false";this.code.ariaChecked=String(n),o(n)};let s=p("div","sw-lesson-bar",{role:"group","aria-label":"Lesson"});s.append(this.course,this.status,this.code),e.prepend(s,this.notice)}host;course=z("course","Course");code=z("code","Show code");status=p("span","sw-lesson-bar-status",{role:"status"});notice=p("div","sw-lesson-notice",{role:"alert"});leadToCourse(e){this.course.hidden=!1,this.course.onclick=e}wait(){this.show("starting"),this.status.textContent="Starting\u2026"}offer(e,o,s){let n=p("button","",{type:"button"},o);n.onclick=s,this.show("waiting",p("span","",{},e),n)}clear(){this.show("live")}show(e,...o){e==="live"&&this.host.dataset.solitaireLesson===e||(this.host.dataset.solitaireLesson=e,this.status.textContent="",this.notice.replaceChildren(...o))}};function B(t,e){let{sessionContext:o}=e,s=o.session?.id;o.sessionChanged.connect(()=>{s=o.session?.id??s});let n=async()=>{s&&await t.serviceManager.sessions.shutdown(s).catch(()=>{})},i=()=>{},r=new Promise(d=>{i=d});e.disposed.connect(i);let a=`solitaire-widget:${e.path}`,c=navigator.locks,l=c?c.request(a,{mode:"shared"},()=>r).then(()=>c.request(a,{ifAvailable:!0},d=>d&&n())):r.then(n);return async()=>{i(),await l}}var K=`/* The bar. Jupyter's layout leaves the panel's padding free for it. */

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

[data-solitaire-lesson] .sw-still {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  height: var(--sw-lesson-frame);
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
  padding: 0;
  scrollbar-gutter: stable;
}

.sw-lesson-reading .jp-Notebook .jp-WindowedPanel-outer::after {
  min-height: 64px;
}

.sw-lesson-reading .jp-Notebook .jp-WindowedPanel-viewport {
  padding: 0 var(--sw-lesson-gutter);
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

.sw-lesson-reading .jp-Notebook :is(.jp-Cell-outputWrapper, .jupyter-widgets.lm-Widget:only-child) {
  margin: 0;
}

.sw-lesson-reading .jp-Notebook .jp-OutputArea-output {
  padding-inline: 0;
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
`;var ge="01-start-here.ipynb#cell-id=course";async function q({app:t},e,o){let[s="",n]=o.split("#");try{let i=s.startsWith("/")?s.slice(1):e.context.urlResolver.resolveUrl(s),r=decodeURIComponent(await i);return await t.serviceManager.contents.get(r,{content:!1}),{path:r,fragment:n?`#${n}`:""}}catch{return}}function U(t,e){let o=/(^|\/)games\/[^/]+$/.test(e.context.path)?"../":"";return q(t,e,o+ge)}function fe({coreutils:t},e){let o=new URL(`${t.PageConfig.getBaseUrl()}files`).href,s=e.getAttribute("href")??"",n=e.href.startsWith(`${o}/`)?e.href.slice(o.length):s,[,i,r=""]=/^(?!\/\/)([^:?#]+\.ipynb)(?:\?[^#]*)?(#.*)?$/.exec(n)??[];return i&&i+r}function D(t,e,o){let s=async n=>{let i=n.target.closest("a"),r=i instanceof HTMLAnchorElement&&fe(t,i);if(!r||n.ctrlKey||n.metaKey||n.shiftKey)return;n.preventDefault(),n.stopPropagation();let a=await q(t,e,r);a&&o(a)};e.content.node.addEventListener("click",s,!0)}function he(t){return t.closest(".jp-WindowedPanel-outer")??document.documentElement}function P(t){let e=Math.min(he(t).clientHeight,innerHeight)-12,o=Math.max(680,.68*t.clientWidth);return Math.round(Math.max(250,Math.min(e,o,900)))}function g(t){return t.widgets.filter(e=>e.model.type==="code")}function O(t){return t.model.sharedModel.getSource()}function M(t){let e=t.getMetadata("tags");return Array.isArray(e)?e:[]}function f(t){return M(t.model).includes("show-code")}function u(t){return t.node.querySelector(".jp-WindowedPanel-outer")??t.node}var F="application/vnd.jupyter.widget-view+json",S=".jp-OutputArea-output.lm-Panel",me=8e3;function y(t){return t.map(e=>{if(!e.data)return e;let{[F]:o,...s}=e.data;return{...e,data:s}})}function w(t){for(let{model:e}of g(t)){let o=e.outputs.toJSON();o.some(({data:s})=>s&&F in s)&&e.outputs.fromJSON(y(o))}}function G(t){let e=()=>{if(!t.node.offsetHeight)return;let s=[...t.node.querySelectorAll(".sw-still")],n=s.map(P);for(let[r,a]of s.entries())a.style.height=`${n[r]}px`;let i=n[0]??P(u(t));t.node.style.setProperty("--sw-lesson-frame",`${i}px`)},o=new ResizeObserver(e);o.observe(u(t)),t.disposed.connect(()=>o.disconnect())}async function Y(t,e){let o=t.outputArea.node,s=y(t.model.outputs.toJSON()),n=p("div","sw-lesson-held",{inert:""});n.append(...[...o.children].map(d=>d.cloneNode(!0))),t.node.style.setProperty("--sw-lesson-held-height",`${o.offsetHeight}px`),s.length&&o.before(n);let i=()=>[...o.querySelectorAll(S)],r=()=>i().every(d=>d.childElementCount>0),a=()=>r()&&!o.querySelector(`${S} .lm-Widget:empty`),c=()=>o.querySelector(`${S}.jupyter-widgets`)!==null,l=new AbortController;try{let d=e();if(T(o,()=>t.model.outputs.length>0&&a(),l.signal).then(()=>n.remove()),await d,await T(o,()=>r()||c(),l.signal),c())throw new m;let h=new Promise(j=>setTimeout(j,me));await Promise.race([T(o,a,l.signal),h])}catch(d){throw!t.isDisposed&&!t.model.outputs.length&&t.model.outputs.fromJSON(s),d}finally{l.abort(),n.remove(),t.node.style.removeProperty("--sw-lesson-held-height")}}var m=class extends Error{};function T(t,e,o){return new Promise(s=>{let n=new MutationObserver(()=>e()&&s());n.observe(t,{childList:!0,subtree:!0}),o.addEventListener("abort",()=>n.disconnect()),e()&&s()})}function E(t){let{top:e}=u(t).getBoundingClientRect(),o=t.widgets.find(({node:s})=>s.getBoundingClientRect().bottom>e);return o&&{cell:o.model.id,past:e-o.node.getBoundingClientRect().top}}async function A(t,e){let o=t.widgets.find(({model:i})=>i.id===e?.cell);if(!o||!e)return;o.node.offsetHeight||await t.scrollToCell(o,"start");let s=u(t),n=o.node.getBoundingClientRect().top-s.getBoundingClientRect().top;s.scrollTop+=n+Math.min(e.past,o.node.offsetHeight)}async function V({content:t,context:e},o){let s=u(t),n=()=>`solitaire-widget:place:${e.path}`;try{let i=t.widgets[0]?.model.type==="code"?sessionStorage:localStorage;o&&await A(t,JSON.parse(i.getItem(n())??"null")??void 0),s.addEventListener("scroll",()=>{let{scrollTop:r,clientHeight:a,scrollHeight:c}=s,l=E(t);l&&(r+a>c-2?i.removeItem(n()):i.setItem(n(),JSON.stringify(l)))})}catch(i){console.warn(i)}}var Q="sw-lesson-reading",N="data-lm-suppress-shortcuts";function v(t){return t.classList.contains(Q)}function X({node:t,toolbar:e,content:o},s){t.classList.toggle(Q,s),e.setHidden(s);for(let n of o.widgets)s&&n.rendered===!1&&(n.rendered=!0)}function R({notebook:t},{content:e,context:o}){for(let s of g(e)){if(s.node.classList.toggle("sw-lesson-editable",f(s)),!f(s)||s.node.querySelector(".sw-lesson-run"))continue;let n=p("button","sw-lesson-run",{type:"button",title:"Shift+Enter"},"Run");n.onclick=()=>t.NotebookActions.runCells(e,[s],o.sessionContext),s.node.append(n)}}function Z(t){let e=t.content,o=({target:i})=>v(t.node)&&i instanceof Element&&e.node.contains(i)&&!i.closest(".cm-editor")?i:void 0,s=i=>{let r=o(i),a=(i.ctrlKey||i.metaKey)&&i.key==="s";!r||a||r.hasAttribute(N)||(r.setAttribute(N,""),setTimeout(()=>r.removeAttribute(N)))};window.addEventListener("keydown",s,!0),t.disposed.connect(()=>window.removeEventListener("keydown",s,!0));for(let i of["dblclick","contextmenu"]){let r=a=>o(a)&&a.stopPropagation();u(e).addEventListener(i,r)}let n=()=>queueMicrotask(()=>{let i=e.activeCell;!i||!v(t.node)||f(i)||(e.mode==="edit"&&(e.mode="command"),i.rendered===!1&&(i.rendered=!0))});e.stateChanged.connect(n)}var I=matchMedia("(max-width: 700px), (max-height: 500px)"),we=matchMedia("(max-height: 500px)"),ee="#jp-bottom-panel",be=`${ee}, #jp-top-panel, #jp-menu-panel, .jp-SideBar, #top-panel-wrapper, #menu-panel-wrapper, #spacer-widget-top, #spacer-widget-bottom`,L=[];function te(t){return t.node.matches(".jp-Notebook")?[]:[t,...[...t.children()].flatMap(te)]}function J({shell:t}){let e=t.currentWidget,o=e!==null&&v(e.node);if(!o&&!document.body.classList.contains("sw-lesson-room"))return;document.body.classList.toggle("sw-lesson-room",o),o&&I.matches&&t.collapseLeft?.();let s=te(t),n=I.matches?be:ee;for(let i of L)i.setHidden(!1);L=s.filter(({node:i,isHidden:r})=>o&&!r&&i.matches(n));for(let i of L)i.setHidden(!0);for(let i of s)i.fit()}function oe(t){let e=()=>J(t);t.restored.then(e),t.shell.currentChanged?.connect(e);for(let o of[I,we])o.addEventListener("change",e)}var xe="solitaire-widget says True",ye=t=>`
import sys
path = sys.path[:]
sys.path[:] = filter(None, path)
try:
    from solitaire_widget.store import approval
finally:
    sys.path[:] = path
print("solitaire-widget says", approval.${t})
`;async function ne(t,e,o){let s=`exec(${JSON.stringify(ye(`${e}(${JSON.stringify(o)})`))}, {})`,n=t.requestExecute({code:s,silent:!0,stop_on_error:!1}),i="";n.onIOPub=({content:a})=>{i+=a.text??""};let{content:r}=await n.done;if(r.status==="error")throw new Error(r.evalue);return i.includes(xe)}function se(t,e){return ne(t,"may_run",e)}async function ie(t,e){await ne(t,"approve",e).catch(console.warn)}var ve=["restarting","autorestarting","terminating","dead"],ke={tags:["raises-exception"]},Ce="This lesson's code has been changed, or there are Python files in its folder. It can do anything on this computer, so start it only if you trust it.",je="This lesson has stopped. Your games and progress are saved.",k=class{constructor(e,o,s){this.jupyter=e;this.panel=o;this.bar=s;let n=o.context.sessionContext;this.session=n,n.statusChanged.disconnect(o._onSessionStatusChanged,o),n.statusChanged.connect((a,c)=>ve.includes(c)&&this.stop()),n.connectionStatusChanged.connect((a,c)=>c==="disconnected"&&this.stop()),n.sessionChanged.connect(()=>n.session||this.stop()),n.kernelChanged.connect(()=>this.stopIfKernelChanged());let{executionScheduled:i}=e.notebook.NotebookActions,r=(a,{cell:c})=>this.leaveToReader(c);i.connect(r),o.disposed.connect(()=>i.disconnect(r)),u(o.content).addEventListener("scroll",()=>this.advance())}jupyter;panel;bar;attempt;kernel;session;async start(e=!1){let o=this.plan(),s=[...o.waiting.values()];this.kernel=void 0,this.bar.wait();try{let n=await this.liveKernel();if(this.kernel=n,e&&await ie(n,s),o.allowed=e||await se(n,s),this.attempt!==o)return;o.allowed?this.advance():o.waiting.size&&this.bar.offer(Ce,"Start",()=>this.start(!0))}catch(n){if(this.attempt!==o)return;let i=n instanceof Error?n.message:n;this.bar.offer(`This lesson could not start: ${i}`,"Try again",()=>this.start())}}plan(){w(this.panel.content);let e=new Map(g(this.panel.content).map(o=>[o,O(o)]));return this.attempt={waiting:e,running:new Set,allowed:!1},this.attempt}async liveKernel(){await this.session.ready;let e=this.session.session?.kernel;e?(e.status==="dead"||e.connectionStatus==="disconnected")&&await this.session.changeKernel({name:e.name}):await this.session.startKernel();let o=this.session.session?.kernel;if(!o)throw new Error("it has no kernel.");return o}advance(){let e=this.attempt;if(!e?.allowed||this.panel.isDisposed)return;let o=this.panel.content.widgets,s=e.waiting.size?this.lastReached():-1;for(let[n,i]of e.waiting){if(o.indexOf(n)>s&&(e.running.size||f(n)))break;e.waiting.delete(n),!n.isDisposed&&O(n)===i&&this.run(n,e)}e.running.size||this.bar.clear()}lastReached(){let e=u(this.panel.content).getBoundingClientRect();return this.panel.content.widgets.findLastIndex(({node:o})=>{let{top:s,height:n}=o.getBoundingClientRect();return n>0&&s<e.bottom})}async run(e,o){let{CodeCell:s}=this.jupyter.cells;o.running.add(e);try{await Y(e,()=>s.execute(e,this.session,ke))}catch(n){n instanceof m&&this.attempt===o&&this.stop()}o.running.delete(e),this.advance()}leaveToReader(e){let o=this.attempt?.waiting;o?.delete(e)&&!o.size&&this.bar.clear()}stopIfKernelChanged(){this.kernel!==this.session.session?.kernel&&this.stop()}stop(){!this.kernel||this.panel.isDisposed||(this.panel.node.contains(document.fullscreenElement)&&document.exitFullscreen(),this.plan(),this.bar.offer(je,"Bring it back",()=>this.start()))}};function re({model:t,saveState:e},o){let s=()=>JSON.stringify([...t.cells].map(l=>[l.type,l.sharedModel.getSource(),M(l)])),n=s(),i=n,r=()=>queueMicrotask(()=>{t.cells&&t.dirty&&s()===n&&(t.dirty=!1)});t.stateChanged.connect(r),t.contentChanged.connect(r),e.connect((l,d)=>{d==="started"&&(i=s()),d==="completed"&&(n=i),r()}),r();let[a,c]=[t.toJSON.bind(t),t.fromJSON.bind(t)];t.toJSON=()=>{let l=a(),{widgets:d,...h}=l.metadata,j=l.cells.map(b=>b.outputs?{...b,outputs:y(b.outputs)}:b);return{...l,metadata:h,cells:j}},t.fromJSON=l=>{c(l),n=s(),o()}}var Pe=p("style","",{},K),C=new Set,W=new WeakMap,H;function ae(t,e){let o=async s=>{await s.context.ready,!s.isDisposed&&s.context.model.getMetadata("solitaire_widget")?.lesson===!0&&await Oe(t,s)};e.forEach(o),e.widgetAdded.connect((s,n)=>o(n)),oe(t.app),window.addEventListener("pagehide",({persisted:s})=>{for(let{content:n}of s?[]:C)w(n)})}async function Oe(t,e){let{app:o}=t,{content:s,context:n}=e,i=H?.path===n.path?H.fragment:location.hash;document.head.append(Pe),C.add(e),e.disposed.connect(()=>C.delete(e));let r=d=>{X(e,d),R(t,e),J(o)},a=new x(e.node,d=>{let h=E(s);r(!d),requestAnimationFrame(()=>A(s,h))});a.wait(),r(!0),Z(e),w(s),G(s);let c=d=>Se(t,e,d);D(t,e,c),U(t,e).then(d=>d&&a.leadToCourse(()=>c(d))),t.coreutils.PageConfig.getOption("treePath")===n.path&&o.restored.then(()=>o.shell.collapseLeft?.());let l;W.has(n)?a.clear():(W.set(n,B(o,n)),re(n,()=>{R(t,e),l?.start()}),l=new k(t,e,a)),await Me(e),await Promise.all([V(e,!i),l?.start()])}async function Me(t){await t.revealed,await new Promise(e=>{let o=new ResizeObserver(()=>{t.content.node.offsetHeight&&(o.disconnect(),e())});o.observe(t.content.node)}),await new Promise(requestAnimationFrame)}async function Se({app:t,coreutils:e},o,s){let{path:n,fragment:i}=s;if(n===o.context.path)return o.setFragment(i);if(!t.shell.mode&&!o.context.model.dirty){await W.get(o.context)?.();let a=n.split("/").map(encodeURIComponent).join("/");return location.assign(`${e.PageConfig.getBaseUrl()}notebooks/${a}${i}`)}H=s;let r=await t.commands.execute("docmanager:open",{path:n});i&&r?.setFragment(i);for(let a of C)(a===o||!a.isVisible)&&a!==r&&!a.context.model.dirty&&a.close()}var le="solitaire-widget",de={};async function $(t){let e=Object.values(de[`@jupyterlab/${t}`]??{});return(await(e.find(s=>s.loaded)??e[0])?.get())?.()}async function Te(){let[t,e,o]=await Promise.all([$("notebook"),$("cells"),$("coreutils")]);return!t||!e||!o?[]:[{id:`${le}:lessons`,description:"Opens solitaire lessons live, with their code out of sight.",autoStart:!0,optional:[t.INotebookTracker],activate(n,i){i&&ae({app:n,notebook:t,cells:e,coreutils:o},i)}}]}var ce=window;ce._JUPYTERLAB??={};ce._JUPYTERLAB[le]={init(t){de=t},async get(){let t={__esModule:!0,default:await Te()};return()=>t}};})();

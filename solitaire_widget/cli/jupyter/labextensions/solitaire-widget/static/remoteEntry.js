"use strict";(()=>{function u(t,e="",o={},...n){let s=document.createElement(t);e&&(s.className=e);for(let[i,r]of Object.entries(o))s.setAttribute(i,r);return s.append(...n),s}function q(t,e,o){let n=document.createElementNS("http://www.w3.org/2000/svg","svg");return n.setAttribute("class",t),e&&n.setAttribute("viewBox",e),n.setAttribute("aria-hidden","true"),n.innerHTML=o,n}var ye={course:"M14 6l-6 6 6 6",code:"M9 7l-5 5 5 5M15 7l5 5-5 5"};function F(t,e){let o=q("","0 0 24 24",`<path d="${ye[t]}"/>`),n={type:"button",title:e,"aria-label":e};return u("button",`sw-lesson-bar-${t}`,n,o,u("span","",{},e))}var j=class{constructor(e,o){this.host=e;this.course=F("course","Course");this.code=F("code","Show code");this.status=u("span","sw-lesson-bar-status",{role:"status"});this.notice=u("div","sw-lesson-notice",{role:"alert"});this.course.hidden=!0,this.code.role="switch",this.code.ariaChecked="false",this.code.onclick=()=>{let s=this.code.ariaChecked==="false";this.code.ariaChecked=String(s),o(s)};let n=u("div","sw-lesson-bar",{role:"group","aria-label":"Lesson"});n.append(this.course,this.status,this.code),e.prepend(n,this.notice)}leadToCourse(e){this.course.hidden=!1,this.course.onclick=e}wait(){this.show("starting"),this.status.textContent="Starting\u2026"}offer(e,o,n){let s=u("button","",{type:"button"},o);s.onclick=n,this.show("waiting",u("span","",{},e),s)}clear(){this.show("live")}show(e,...o){e==="live"&&this.host.dataset.solitaireLesson===e||(this.host.dataset.solitaireLesson=e,this.status.textContent="",this.notice.replaceChildren(...o))}};var x="#cell-id=course",xe="01-start-here.ipynb";function b(t){let e=new URLSearchParams(t.slice(1)),[o,n]=[e.get("game"),e.get("deal")];return o||n?{variant:o??"",number:n??""}:void 0}async function D({app:t},e,o){let[n="",s]=o.split("#");try{let i=n.startsWith("/")?n.slice(1):e.context.urlResolver.resolveUrl(n),r=decodeURIComponent(await i);return await t.serviceManager.contents.get(r,{content:!1}),{path:r,fragment:s?`#${s}`:""}}catch{return}}function V(t,e){let o=/(^|\/)games\/[^/]+$/.test(e.context.path)?"../":"",n=h?`/${encodeURI(h.firstLesson)}`:o+xe;return D(t,e,n+x)}function ke({coreutils:t},e){let o=new URL(`${t.PageConfig.getBaseUrl()}files`).href,n=e.getAttribute("href")??"",s=e.href.startsWith(`${o}/`)?e.href.slice(o.length):n,[,i,r=""]=/^(?!\/\/)([^:?#]+\.ipynb)(?:\?[^#]*)?(#.*)?$/.exec(s)??[];return i&&i+r}function G(t,e,o){let n=async s=>{let i=s.target.closest("a"),r=i instanceof HTMLAnchorElement&&ke(t,i);if(!r||s.ctrlKey||s.metaKey||s.shiftKey)return;s.preventDefault(),s.stopPropagation();let l=await D(t,e,r);l&&o(l)};e.content.node.addEventListener("click",n,!0)}var h=window.solitaireSite;async function Y({app:t},{firstLesson:e,hasAssignments:o,uncover:n},s){let i=()=>new URLSearchParams(location.search).get("lesson")??e,r=a=>a===e?location.pathname:`?${new URLSearchParams({lesson:a})}`,l=async()=>{let a=`#${location.search.slice(1)}`,p=b(a)?{path:"play.ipynb",fragment:a}:{path:i(),fragment:location.hash};return await t.serviceManager.contents.get(p.path,{content:!1}).catch(()=>!1)||(p.path=e),history.replaceState(null,"",r(p.path)),s(p)};t.shell.currentChanged?.connect(()=>{let a=t.shell.currentWidget?.context?.path;a&&a!==i()&&history.pushState(null,"",r(a))}),addEventListener("popstate",l),await t.restored,t.shell.collapseLeft?.();let[c]=performance.getEntriesByType("navigation");o&&c?.type==="navigate"&&!location.search&&!location.hash&&history.replaceState(null,"",x);let d=await l();await d?.revealed,requestAnimationFrame(()=>{n(),t.shell.currentWidget||d?.content.node.focus({preventScroll:!0})})}function Q(t,e){let{sessionContext:o}=e,n=o.session?.id;o.sessionChanged.connect(()=>{n=o.session?.id??n});let s=async()=>{n&&await t.serviceManager.sessions.shutdown(n).catch(()=>{})},i=()=>{},r=new Promise(a=>{i=a});e.disposed.connect(i);let l=`solitaire-widget:${e.path}`,c=h?void 0:navigator.locks,d=c?c.request(l,{mode:"shared"},()=>r).then(()=>c.request(l,{ifAvailable:!0},a=>a&&s())):r.then(s);return async()=>{i(),await d}}var X=`/* The bar. Jupyter's layout leaves the panel's padding free for it. */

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

/* The cells above it have not run, and the notice has the button that runs them. */
[data-solitaire-lesson="waiting"].sw-lesson-reading .sw-lesson-editable > .sw-lesson-run {
  visibility: hidden;
}
`;function Pe(t){return t.closest(".jp-WindowedPanel-outer")??document.documentElement}function I(t){let e=Math.min(Pe(t).clientHeight,innerHeight)-12,o=Math.max(680,.68*t.clientWidth);return Math.round(Math.max(250,Math.min(e,o,900)))}function w(t){return t.widgets.filter(e=>e.model.type==="code")}function k(t){return t.model.sharedModel.getSource()}function J(t){let e=t.getMetadata("tags");return Array.isArray(e)?e:[]}function v(t){return J(t.model).includes("show-code")}function f(t){return t.node.querySelector(".jp-WindowedPanel-outer")??t.node}var Z="application/vnd.jupyter.widget-view+json",_=".jp-OutputArea-output.lm-Panel",je=8e3;function S(t){return t.map(e=>{if(!e.data)return e;let{[Z]:o,...n}=e.data;return{...e,data:n}})}function A(t){for(let{model:e}of w(t)){let o=e.outputs.toJSON();o.some(({data:n})=>n&&Z in n)&&e.outputs.fromJSON(S(o))}}function ee(t){let e=()=>{if(!t.node.offsetHeight)return;let n=[...t.node.querySelectorAll(".sw-still")],s=n.map(I);for(let[r,l]of n.entries())l.style.height=`${s[r]}px`;let i=s[0]??I(f(t));t.node.style.setProperty("--sw-lesson-frame",`${i}px`)},o=new ResizeObserver(e);o.observe(f(t)),t.disposed.connect(()=>o.disconnect())}async function te(t,e,o){let n=t.outputArea.node,s=S(t.model.outputs.toJSON()),i=u("div","sw-lesson-held",{inert:""});i.append(...[...n.children].map(p=>p.cloneNode(!0))),t.node.style.setProperty("--sw-lesson-held-height",`${n.offsetHeight}px`),s.length&&n.before(i);let r=()=>[...n.querySelectorAll(_)],l=()=>r().every(p=>p.childElementCount>0),c=()=>l()&&!n.querySelector(`${_} .lm-Widget:empty`),d=()=>n.querySelector(`${_}.jupyter-widgets`)!==null,a=new AbortController;try{let p=e();if(C(n,()=>t.isDisposed||t.model.outputs.length>0&&c(),a.signal).then(()=>i.remove()),await p,await C(n,()=>l()||d(),a.signal),d())throw new P;let m=new Promise(ve=>setTimeout(ve,je));await Promise.race([C(n,c,a.signal),m])}catch(p){throw!t.isDisposed&&!t.model.outputs.length&&!o()&&t.model.outputs.fromJSON(s),p}finally{a.abort(),i.remove(),t.node.style.removeProperty("--sw-lesson-held-height")}}var P=class extends Error{};function C(t,e,o){return new Promise(n=>{let s=new MutationObserver(()=>e()&&n());s.observe(t,{childList:!0,subtree:!0}),o.addEventListener("abort",()=>s.disconnect()),e()&&n()})}var Se=300;function W(t){let{top:e}=f(t).getBoundingClientRect(),o=t.widgets.find(({node:n})=>n.getBoundingClientRect().bottom>e);return o&&{cell:o.model.id,past:e-o.node.getBoundingClientRect().top}}function Ae(t){let e=[...t.node.querySelectorAll("img")],o=!t.rendered||t.node.querySelector(".jp-MarkdownOutput > *");return!t.isPlaceholder()&&!!o&&e.every(n=>n.complete)}async function Oe(t){for(let e=0;e<Se&&!t.isDisposed;e++)if(t.update(),await new Promise(requestAnimationFrame),t.widgets.every(Ae))return}async function O(t,e){await Oe(t);let o=t.widgets.find(({model:i})=>i.id===e?.cell);if(!o||!e)return;let n=f(t),s=o.node.getBoundingClientRect().top-n.getBoundingClientRect().top;n.scrollTop+=s+Math.min(e.past,o.node.offsetHeight)}async function Ee({node:t},e){let o=()=>t.querySelector("[data-solitaire=table]"),n=new AbortController;await C(t,()=>o()!==null,n.signal),n.abort(),o()?.scrollIntoView({block:"nearest"}),o()?.dispatchEvent(new CustomEvent("solitaire-link",{detail:e}))}async function E(t,e){let o=b(e);if(o)return void Ee(t,o);let[,n]=/^#cell-id=(.+)/.exec(e)??[];await O(t.content,n?{cell:n,past:0}:void 0),e&&!n&&t.setFragment(e)}async function oe(t,e){let{content:o,context:n}=t,s=f(o),i=()=>`solitaire-widget:place:${n.path}`,r=o.widgets[0]?.model.type==="code"?sessionStorage:localStorage;e?await E(t,e):await O(o,JSON.parse(r.getItem(i())??"null")),s.addEventListener("scroll",()=>{let{scrollTop:l,clientHeight:c,scrollHeight:d}=s,a=W(o);a&&(l+c>d-2?r.removeItem(i()):r.setItem(i(),JSON.stringify(a)))})}var ne="sw-lesson-reading",H="data-lm-suppress-shortcuts";function y(t){return t.classList.contains(ne)}function se({node:t,toolbar:e,content:o},n){t.classList.toggle(ne,n),e.setHidden(n);for(let s of o.widgets)n&&s.rendered===!1&&(s.rendered=!0)}function $({notebook:t},{content:e,context:o}){for(let n of w(e)){if(n.node.classList.toggle("sw-lesson-editable",v(n)),!v(n)||n.node.querySelector(".sw-lesson-run"))continue;let s=u("button","sw-lesson-run",{type:"button",title:"Shift+Enter"},"Run");s.onclick=()=>t.NotebookActions.runCells(e,[n],o.sessionContext),n.node.append(s)}}function ie(t){let e=t.content,o=({target:i})=>y(t.node)&&i instanceof Element&&e.node.contains(i)&&!i.closest(".cm-editor")?i:void 0,n=i=>{let r=o(i),l=(i.ctrlKey||i.metaKey)&&i.key==="s";!r||l||r.hasAttribute(H)||(r.setAttribute(H,""),setTimeout(()=>r.removeAttribute(H)))};window.addEventListener("keydown",n,!0),t.disposed.connect(()=>window.removeEventListener("keydown",n,!0));for(let i of["dblclick","contextmenu"]){let r=l=>o(l)&&l.stopPropagation();f(e).addEventListener(i,r)}let s=()=>queueMicrotask(()=>{let i=e.activeCell;!i||!y(t.node)||v(i)||(e.mode==="edit"&&(e.mode="command"),i.rendered===!1&&(i.rendered=!0))});e.stateChanged.connect(s)}var z=matchMedia("(max-width: 700px), (max-height: 500px)"),Me=matchMedia("(max-height: 500px)"),re="#jp-bottom-panel",Te="#jp-top-panel, #jp-menu-panel, .jp-SideBar",Ne="#top-panel-wrapper, #menu-panel-wrapper, [id^=spacer-widget]",Re=[re,Te,Ne].join(),B=[];function ae(t){return t.node.matches(".jp-Notebook")?[]:[t,...[...t.children()].flatMap(ae)]}function M({shell:t}){let e=t.currentWidget,o=e!==null&&y(e.node);if(!o&&!document.body.classList.contains("sw-lesson-room"))return;document.body.classList.toggle("sw-lesson-room",o),o&&z.matches&&t.collapseLeft?.();let n=ae(t),s=z.matches?Re:re;for(let i of B)i.setHidden(!1);B=n.filter(({node:i,isHidden:r})=>o&&!r&&i.matches(s));for(let i of B)i.setHidden(!0);for(let i of n)i.fit()}function le(t){let e=()=>M(t);t.restored.then(e),t.shell.currentChanged?.connect(e);for(let o of[z,Me])o.addEventListener("change",e)}var Le="solitaire-widget says True",Ie=t=>`
import sys
path = sys.path[:]
sys.path[:] = filter(None, path)
try:
    import ipywidgets  # the page is about to ask it which widgets there are
    from solitaire_widget.controllers import approval
finally:
    sys.path[:] = path
print("solitaire-widget says", approval.${t})
`;async function K(t,e,...o){let n=`exec(${JSON.stringify(Ie(`${e}(*${JSON.stringify(o)})`))}, {})`,s=t.requestExecute({code:n,silent:!0,stop_on_error:!1}),i="";s.onIOPub=({content:l})=>{i+=l.text??""};let{content:r}=await s.done;if(r.status==="error")throw new Error(r.evalue);return i.includes(Le)}function de(t,e){return K(t,"may_run",e)}async function ce(t,e){await K(t,"approve",e).catch(console.warn)}async function pe(t,e,o){await K(t,"approve_edit",e,o).catch(console.warn)}var Je=["restarting","autorestarting","terminating","dead"],_e={tags:["raises-exception"]},We="This lesson has code that we did not write, or Python files in its folder. It can do anything on this computer, so start it only if you trust it.",He="This lesson has stopped, and shows old pictures. Your games and progress are saved.",T=class{constructor(e,o,n){this.jupyter=e;this.panel=o;this.bar=n;let s=o.context.sessionContext;this.session=s,s.statusChanged.disconnect(o._onSessionStatusChanged,o),s.statusChanged.connect((d,a)=>Je.includes(a)&&this.stop()),s.connectionStatusChanged.connect((d,a)=>a==="disconnected"&&this.stop()),s.sessionChanged.connect(()=>s.session||this.stop()),s.kernelChanged.connect(()=>this.kernel===s.session?.kernel||this.stop());let{executionScheduled:i}=e.notebook.NotebookActions,r=(d,{cell:a})=>this.leaveToReader(a);i.connect(r),o.disposed.connect(()=>i.disconnect(r));let{fileChanged:l}=e.app.serviceManager.contents,c=(d,{newValue:a})=>a?.path?.endsWith("course.toml")&&this.showCourseAfresh();l.connect(c),o.disposed.connect(()=>l.disconnect(c)),o.context.saveState.connect((d,a)=>a==="started"&&this.approveEdits()),f(o.content).addEventListener("scroll",()=>this.advance())}startAfresh(){return this.vouched=void 0,this.start()}async start(e=!1){let o=this.plan(),n=[...o.waiting.values()];this.kernel=void 0,this.bar.wait();try{let s=await this.liveKernel();if(this.kernel=s,await(e?ce(s,n):this.approveEdits()),o.allowed=e||await de(s,n),this.attempt!==o)return;o.allowed&&!this.panel.context.model.collaborative&&(this.vouched=n),o.allowed?this.advance():o.waiting.size?this.bar.offer(We,"Start",()=>this.start(!0)):this.bar.clear()}catch(s){if(this.attempt!==o)return;let i=s instanceof Error?s.message:s;this.bar.offer(`This lesson could not start: ${i}`,"Try again",()=>this.start())}}async approveEdits(){let[e,o]=[this.session.session?.kernel,w(this.panel.content).map(k)];e&&this.vouched&&JSON.stringify(o)!==JSON.stringify(this.vouched)&&await pe(e,this.vouched,o)}plan(){A(this.panel.content);let e=new Map(w(this.panel.content).map(o=>[o,k(o)]));return this.attempt={waiting:e,running:new Set,allowed:!1},this.attempt}async liveKernel(){await this.session.ready;let e=this.session.session?.kernel;e?(e.status==="dead"||e.connectionStatus==="disconnected")&&await this.session.changeKernel({name:e.name}):await this.session.startKernel();let o=this.session.session?.kernel;if(!o)throw new Error("it has no kernel.");return o}advance(){let e=this.attempt;if(!e?.allowed||this.panel.isDisposed)return;let o=this.panel.content.widgets,n=e.waiting.size?this.lastReached():-1;for(let[s,i]of e.waiting){if(o.indexOf(s)>n&&(e.running.size||v(s)))break;e.waiting.delete(s),!s.isDisposed&&k(s)===i&&this.run(s,e)}e.running.size||this.bar.clear()}lastReached(){let e=f(this.panel.content).getBoundingClientRect();return this.panel.content.widgets.findLastIndex(({node:o})=>{let{top:n,height:s}=o.getBoundingClientRect();return s>0&&n<e.bottom})}async run(e,o){let{CodeCell:n}=this.jupyter.cells;o.running.add(e);try{await te(e,()=>n.execute(e,this.session,_e),()=>!o.running.has(e))}catch(s){s instanceof P&&this.attempt===o&&this.stop()}o.running.delete(e),this.advance()}showCourseAfresh(){for(let e of w(this.panel.content)){let o=k(e);o.includes("Course(")&&this.vouched?.includes(o)&&this.attempt?.waiting.set(e,o)}this.advance()}leaveToReader(e){let{content:o,context:n,node:s}=this.panel;o.widgets.includes(e)&&y(s)&&n.model.dirty&&n.save().catch(()=>{});let r=this.attempt?.waiting;this.attempt?.running.delete(e),r?.delete(e)&&!r.size&&this.bar.clear()}stop(){!this.kernel||this.panel.isDisposed||(this.panel.node.contains(document.fullscreenElement)&&document.exitFullscreen(),this.plan(),this.bar.offer(He,"Bring it back",()=>this.start()))}};function ue({model:t,saveState:e},o){let n=()=>JSON.stringify([...t.cells].map(d=>[d.type,d.sharedModel.getSource(),J(d)])),s=n(),i=s,r=()=>queueMicrotask(()=>{t.cells&&t.dirty&&n()===s&&(t.dirty=!1)});t.stateChanged.connect(r),t.contentChanged.connect(r),e.connect((d,a)=>{a==="started"&&(i=n()),a==="completed"&&(s=i),r()}),r();let[l,c]=[t.toJSON.bind(t),t.fromJSON.bind(t)];t.toJSON=()=>{let d=l(),{widgets:a,...p}=d.metadata,g=d.cells.map(m=>m.outputs?{...m,outputs:S(m.outputs)}:m);return{...d,metadata:p,cells:g}},t.fromJSON=d=>{c(d),s=n(),o()}}var $e=u("style","",{},X),N=new Set,R=new WeakMap,he=new WeakMap;function ge(t,e){let o=async n=>{if(await n.context.ready,!n.isDisposed&&n.context.model.getMetadata("solitaire_widget")?.lesson===!0){let s=()=>h?L(t,{path:h.firstLesson,fragment:x}):t.app.shell.activateById("filebrowser");n.disposed.connect(()=>setTimeout(()=>e.size||s())),await Be(t,n)}};e.forEach(o),e.widgetAdded.connect((n,s)=>o(s)),le(t.app)}async function Be(t,e){let{app:o}=t,{content:n,context:s}=e,i=t.coreutils.PageConfig.getOption("treePath")===s.path,r=!o.shell.mode||i&&b(location.hash),l=he.get(e)??(r?location.hash:"");document.head.append($e),n.notebookConfig.windowingMode==="full"&&(n.notebookConfig={...n.notebookConfig,windowingMode:"defer"}),N.add(e),e.disposed.connect(()=>N.delete(e));let c=g=>{se(e,g),$(t,e),M(o)},d=new j(e.node,g=>{let m=W(n);c(!g),O(n,m)});d.wait(),c(!0),ie(e),A(n),ee(n);let a=g=>Ke(t,e,g);G(t,e,a),V(t,e).then(g=>g&&d.leadToCourse(()=>a(g))),o.restored.then(()=>{i&&o.shell.collapseLeft?.(),M(o)});let p;R.has(s)?d.clear():(R.set(s,Q(o,s)),ue(s,()=>{$(t,e),p?.startAfresh()}),p=new T(t,e,d)),await ze(o,e),await Promise.all([oe(e,l),p?.start()])}async function ze({restored:t,shell:e},o){await Promise.all([t,o.revealed]),o.isVisible||await new Promise(n=>e.currentChanged?.connect(()=>o.isVisible&&n(0))),await new Promise(requestAnimationFrame)}async function Ke(t,e,o){let{app:n,coreutils:s}=t,{path:i,fragment:r}=o;if(i===e.context.path)return E(e,r);if(!n.shell.mode&&!e.context.model.dirty){await R.get(e.context)?.();let l=i.split("/").map(encodeURIComponent).join("/");return location.assign(`${s.PageConfig.getBaseUrl()}notebooks/${l}${r}`)}await L(t,o,e)}async function L({app:t},{path:e,fragment:o},n){let s=await t.commands.execute("docmanager:open",{path:e});if(s){he.set(s,o),o&&N.has(s)&&E(s,o);for(let i of N)!(i===n||!i.isVisible)||i===s||i.context.model.dirty||(h&&R.get(i.context)?.(),i.close());return s}}var fe="solitaire-widget",me={};async function we(t){let e=Object.values(me[t]??{});return(await(e.find(n=>n.loaded)??e[0])?.get())?.()}function U(t){return we(`@jupyterlab/${t}`)}async function Ue(){let[t,e,o]=await Promise.all([U("notebook"),U("cells"),U("coreutils")]);if(!t||!e||!o)return[];let n={id:`${fe}:lessons`,description:"Opens solitaire lessons live, with their code out of sight.",autoStart:!0,optional:[t.INotebookTracker],activate(s,i){let r={app:s,notebook:t,cells:e,coreutils:o};i&&ge(r,i),h&&Y(r,h,l=>L(r,l))}};return h?[n,await h.kernelPlugin(we)]:[n]}var be=window;be._JUPYTERLAB??={};be._JUPYTERLAB[fe]={init(t){me=t},async get(){let t={__esModule:!0,default:await Ue()};return()=>t}};})();

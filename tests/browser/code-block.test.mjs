// The code block inside a tag, as hosts render it. `npm run test:hosts` runs the generators themselves.
import assert from "node:assert/strict";
import { alertOf, codeOf, escaped } from "./authors.mjs";
import { figureTag, heard, openHost } from "./host.mjs";
import { eventually, pageTest } from "./support.mjs";

const TAG = 'puzzle="queens" n="4" listing="enter:1"';
const CODE = 'int f(int a) {\n\n    if (a < 1) go("x");\n    1\n}';
const TEXT = escaped(CODE);
const each = (draw, between = "") =>
  TEXT.split("\n")
    .map((line, index) => draw(line, index + 1))
    .join(between);
const NUMBERS = each((_, number) => number, "\n");

/** The markup, and the name that it gives the language. */
const HOSTS = {
  "by hand": [`\n  <pre>\n\n${each((line) => `\t\t${line}`, "\n")}\n  </pre>`, ""],
  CommonMark: [`<p>See <code>f</code>.</p><pre><code class="language-java">${TEXT}\n</code></pre>`, "Java"],
  "Prism, with numbers": [
    `<div class="code-toolbar"><pre class="line-numbers language-cpp"><code class="language-cpp">${TEXT}<span aria-hidden="true" class="line-numbers-rows">${each(() => "<span></span>")}</span></code></pre><div class="toolbar"><button>Copy</button></div></div>`,
    "C++",
  ],
  "rehype-prism": [
    `<pre class="language-js"><code>${each((line) => `<span class="code-line line-number">${line}\n</span>`)}</code></pre>`,
    "JavaScript",
  ],
  Docusaurus: [
    `<div class="language-kotlin theme-code-block"><div>A.kt</div><pre class="prism-code"><code>${each((line) => `<div class="token-line"><span></span><span>${line}</span><br></div>`)}</code></pre></div>`,
    "Kotlin",
  ],
  "Shiki in VitePress": [
    `<div class="language-go vp-adaptive-theme"><button class="copy"></button><span class="lang">go</span><pre class="shiki"><code>${each((line) => `<span class="line">${line}</span>`, "\n")}</code></pre></div>`,
    "Go",
  ],
  "lines with no breaks": [
    `<pre data-language="ts"><code>${each((line) => `<span class="line">${line}</span>`)}</code></pre>`,
    "TypeScript",
  ],
  "highlight.js, with numbers": [
    `<pre><code class="hljs csharp"><table>${each((line, number) => `<tr><td class="hljs-ln-numbers"><div>${number}</div></td><td>${line}</td></tr>`)}</table></code></pre>`,
    "C#",
  ],
  "Pygments in Sphinx": [
    `<div class="code-block-caption">A.java</div><div class="highlight-java notranslate"><div class="highlight"><pre><span></span>${each((line, number) => `<span class="linenos">${number}</span>${line}\n`)}</pre></div></div>`,
    "Java",
  ],
  "Pygments in MkDocs": [
    `<div class="highlight"><table><tr><th class="filename">A.java</th></tr><tr><td class="linenos"><pre>${NUMBERS}</pre></td><td class="code"><pre><span></span><nav><button>Copy</button></nav><code>${TEXT}\n</code></pre></td></tr></table></div>`,
    "",
  ],
  Chroma: [
    `<pre><code data-lang="c">${each((line, number) => `<span style="display:flex"><span style="user-select:none">${number}</span><span>${line}\n</span></span>`)}</code></pre>`,
    "C",
  ],
  Hexo: [
    `<figure class="highlight java"><figcaption>A.java</figcaption><table><tr><td class="gutter"><pre>${each((_, number) => `<span class="line">${number}</span><br>`)}</pre></td><td class="code"><pre>${each((line) => `<span class="line">${line}</span><br>`)}</pre></td></tr></table></figure>`,
    "Java",
  ],
  mdBook: [
    `<pre class="playground"><div class="buttons"><button>Run</button></div><code class="language-rust"><span class="boring">fn main() {\n</span>${TEXT}\n<span class="boring">}</span></code></pre>`,
    "Rust",
  ],
  "a rich text editor": [
    `<pre class="language-text">${each((line) => line.replaceAll(" ", "&nbsp;"), "<br>")}</pre>`,
    "",
  ],
};

pageTest(
  "each host's markup gives the author's lines and language, when a framework swaps it in",
  async (page) => {
    const figure = await openHost(page, figureTag(TAG));
    for (const [host, [markup, language]] of Object.entries(HOSTS)) {
      const fill = (markup) =>
        figure.evaluate((figure, markup) => Object.assign(figure, { innerHTML: markup }).ready, markup);
      await fill("A picture.");
      assert.match(await alertOf(figure), /put a code block/);
      await fill(markup);
      assert.equal(await alertOf(figure), "", host);
      assert.equal(await codeOf(figure), CODE, host);
      assert.equal((await figure.locator(".language").allTextContents()).join(), language, host);
    }
    await figure.evaluate((figure) => {
      figure.querySelector("pre").firstChild.data = "long f() {";
    });
    await eventually(() => codeOf(figure), /^long f\(\) \{\n/);
  },
);

pageTest("a block that is parsed after the figure has started is waited for", async (page) => {
  let carryOn;
  const started = new Promise((resolve) => {
    carryOn = resolve;
  });
  await page.route("**/slow.js", (route) => started.then(() => route.fulfill({ body: "" })));
  await page.exposeFunction("carryOn", carryOn);
  const other = `<retrace-figure puzzle="queens" n="4"></retrace-figure>
    <script>document.querySelector("retrace-figure").ready.then(carryOn)</script>`;
  const late = figureTag(`id="late" ${TAG}`, `<script src="slow.js"></script><pre>${TEXT}</pre>`);
  await openHost(page, `<script src="retrace-figure.js"></script>${other}${late}`, { script: "" });
  await page.locator("#late").evaluate((figure) => figure.ready);
  assert.equal(await codeOf(page.locator("#late")), CODE);
  assert.deepEqual(await heard(page, "retrace-error"), []);
});

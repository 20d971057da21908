const script = `<script src="${hexo.config.root}retrace-figure.js" defer></script>`;
hexo.extend.injector.register("head_end", script);

// Figures speak the page's language, which some themes do not declare.
const [language] = [hexo.config.language].flat();
hexo.extend.filter.register("after_render:html", (page) =>
  page.replace("<html>", `<html lang="${language}">`),
);

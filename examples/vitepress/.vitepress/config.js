const base = process.env.BASE ?? "/";

export default {
  title: "Backtracking",
  base,
  head: [["script", { src: `${base}retrace-figure.js`, defer: "" }]],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "retrace-figure" } } },
  themeConfig: {
    sidebar: [
      { text: "Four queens", link: "/" },
      { text: "Parentheses", link: "/parentheses" },
      { text: "Subsets", link: "/subsets" },
    ],
  },
};

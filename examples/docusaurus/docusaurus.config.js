const baseUrl = process.env.BASE ?? "/";

export default {
  title: "Backtracking",
  url: "https://example.com",
  baseUrl,
  trailingSlash: true,
  scripts: [{ src: `${baseUrl}retrace-figure.js`, defer: true }],
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
  themeConfig: { navbar: { title: "Backtracking" } },
};

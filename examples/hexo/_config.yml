title: 回溯
language: zh-CN
skip_render: retrace-figure.js

theme: landscape
theme_config:
  menu:
    四皇后: /
    括号: /parentheses/
  rss: false
  sidebar: false
  fancybox: false

title: 回溯
language: zh-CN
permalink: :title/
skip_render: retrace-figure.js

theme: landscape
theme_config:
  menu:
    括号: /parentheses/
  rss: false
  sidebar: false
  fancybox: false

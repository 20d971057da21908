title: 回溯
language: zh-CN
permalink: :title/
skip_render: retrace-*

theme: landscape
theme_config:
  menu:
    括号: /parentheses/
    子集: /subsets/
  rss: false
  sidebar: false
  fancybox: false

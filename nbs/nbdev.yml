project:
  output-dir: _docs

website:
  title: "rose_rfq"
  site-url: "/"
  description: ""
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown

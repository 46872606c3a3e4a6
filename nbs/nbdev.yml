project:
  output-dir: _docs

website:
  title: rose_rfq

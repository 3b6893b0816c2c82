site_name: Evaluating Models
site_description: Revision notes, questions and practice for CBSE Class X Artificial Intelligence, Unit 3.
# The publishing workflow sets these, so a fork gets its own addresses.
site_url: !ENV [SITE_URL, ""]
copyright: Free to use and share under the MIT licence. This site is not CBSE's.

theme:
  name: material
  variant: classic # For Zensical, whose own look is different.
  custom_dir: evalref/site/theme
  font: false
  favicon: favicon.svg
  features: [navigation.footer, navigation.sections]
  palette:
    - media: "(prefers-color-scheme)"
      toggle: { icon: material/brightness-auto, name: Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-sunny, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-night, name: Match this device }

extra:
  generator: false
  server: !ENV [GITHUB_SERVER_URL, "https://github.com"]
  repository: !ENV [GITHUB_REPOSITORY, ""]

extra_css: [css/base.css, css/ui/parts.css, css/frame.css, css/tools/search/search.css, css/ui/question/question.css, css/print.css]

hooks: [evalref/site/build/hooks.py, evalref/site/build/notebooks/hooks.py]

plugins:
  - search # Material shows a search box only with this. tools/search/ replaces its index.
  - redirects:
      # When a page moves, add `old/page.md: new/page.md`.
      redirect_maps: {}
  - mkdocs-jupyter:
      include: ["*.ipynb"]
      ignore: ["*.md"] # Or it parses every page to see whether it is a notebook.
      execute: true
      allow_errors: false

markdown_extensions:
  - attr_list
  - md_in_html
  - tables
  - toc: { permalink: " ", permalink_title: Copy link, toc_depth: 2 }
  - smarty: { smart_dashes: false }
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tilde: { subscript: false }
  - evalref.site.extension

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

not_in_nav: /hi/ # A switch on each twin leads to these.

nav:
  - Home: index.md
  - Lessons:
      - notes/why-evaluate.md
      - notes/train-test-split.md
      - notes/accuracy-and-error.md
      - notes/classification.md
      - notes/confusion-matrix.md
      - notes/precision.md
      - notes/recall.md
      - notes/f1-score.md
      - notes/choosing-a-metric.md
      - notes/ethics.md
  - Revise:
      - revise/tonight.md
      - revise/definitions.md
      - revise/formulas.md
      - revise/glossary.md
      - revise/common-mistakes.md
      - revise/handbook.md
  - Questions:
      - questions/index.md
      - questions/short-answer.md
      - questions/mcq.md
      - questions/assertion-reason.md
      - questions/worked-problems.md
  - Practise:
      - solver.md
      - practice/index.md
      - practice/mock-test.md
  - The practical:
      - practical/orange.md
      - practical/viva.md
  - Teachers:
      - teachers/index.md
      - teachers/paper.md
      - teachers/present.md
      - teachers/results.md
      - teachers/worksheets.md
      - teachers/marking.md
  - For coders: # One level down, so that these stay folded in a pupil's menu.
      - Notebooks:
          - About the notebooks: notebooks/index.md
          - notebooks/split-to-f1.ipynb
          - notebooks/breast-cancer.ipynb
          - notebooks/penguins.ipynb
          - notebooks/your-project.ipynb
      - Python:
          - python/index.md
          - python/command.md
          - python/reference.md
          - python/speed.md
      - Contributing:
          - How to contribute: contributing/index.md
          - contributing/writing.md
          - contributing/hindi.md
          - contributing/building.md
          - contributing/speed.md
          - contributing/progress.md
          - contributing/results.md
          - contributing/printing.md

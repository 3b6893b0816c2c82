name: Report a mistake
description: A wrong number, an unclear sentence or a broken page.
body:
  - type: markdown
    attributes:
      value: Anyone can read this report. Leave out your name, your school and other personal details.
  - type: input
    id: page
    attributes:
      label: Which page?
    validations:
      required: true
  - type: textarea
    id: mistake
    attributes:
      label: What does it say, and what should it say?
    validations:
      required: true

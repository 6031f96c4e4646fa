# Copy this into an empty folder and edit it. Only "slides" is needed; docs/workflow.md has the rest.
slides: /data/slides
# command: analyze
# options: --um-per-px 0.25
# expression: expression.tsv
# link_options: --clinical clinical.csv
# threads: 4
# mem_mb: 4000
# minutes: 120
# retries: 2

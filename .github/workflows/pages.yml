# Publishes the static site on GitHub Pages. See docs/hosting.md.
# NOT TRIED on GitHub: it has only been checked with actionlint.
name: Publish the site

on:
  workflow_dispatch:
    inputs:
      lecture:
        description: A lecture file in this repository (optional)
      app_url:
        description: The address of your live app (optional)
      download_models:
        description: Download DistilBERT, for the lesson on a real model
        type: boolean
        default: false

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make .venv/.app
      - name: Write the site
        env:
          LECTURE: ${{ inputs.lecture }}
          APP_URL: ${{ inputs.app_url }}
          DOWNLOAD: ${{ inputs.download_models && 'yes' || '' }}
        run: >
          .venv/bin/python -m gatviz.cli --publish public
          ${APP_URL:+--app-url "$APP_URL"} ${DOWNLOAD:+--download-models} ${LECTURE:+"$LECTURE"}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

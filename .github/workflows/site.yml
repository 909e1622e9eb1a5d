# Publishes the browser app to GitHub Pages, and keeps it as a zip for any other host.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          # The action would look for pnpm, which is fetched only later.
          package-manager-cache: false
      - run: npm run build
      - uses: actions/upload-artifact@v7
        with:
          name: parlor-site
          path: apps/web/dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

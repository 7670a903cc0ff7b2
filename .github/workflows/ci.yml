# Checks and tests on every push. From the default branch, the site that passed goes to GitHub Pages.
# The other ways of building are in other-routes.yml, so that they report without holding this up.
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: nox -s checks

  tests:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm # Debian, for its browsers and its sources of SDL
      options: --init --shm-size 2g
    timeout-minutes: 40
    env:
      SUMMIT_PYGAME: compiled
      SUMMIT_CACHE: /tmp/summit-cache
      SUMMIT_SITE: build/site
      # Where Pages puts the site, unless a repository variable names another address.
      SUMMIT_URL: >-
        ${{ vars.SUMMIT_URL || format('https://{0}.github.io/{1}', github.repository_owner,
        !endsWith(github.repository, '.github.io') && github.event.repository.name || '') }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # a test updates from release 2.0.0, which it builds
      - uses: ./.github/actions/tools
      - uses: actions/cache@v5
        with:
          path: /tmp/summit-cache/pygame-*
          key: pygame-${{ hashFiles('web/builder/pygame_ce/*.py', 'web/builder/tools.py') }}
      - run: nox -s build
      - run: nox -s tests
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: [checks, tests]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

# Checks and tests on every push. From the default branch, the site that passed goes to GitHub Pages.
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
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: nox -s checks

  tests:
    name: tests, pygame-ce ${{ matrix.pygame }}
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm # Debian, for its browsers and its sources of SDL
      options: --init --shm-size 2g
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        pygame: [compiled, published]
    env:
      SUMMIT_PYGAME: ${{ matrix.pygame }}
      SUMMIT_CACHE: /tmp/summit-cache
      SUMMIT_SITE: build/site
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - uses: actions/cache@v4
        with:
          path: /tmp/summit-cache/pygame-*
          key: pygame-${{ matrix.pygame }}-${{ hashFiles('web/builder/pygame_ce/*.py', 'web/builder/tools.py') }}
      - run: nox -s build
      - run: nox -s tests
      - if: matrix.pygame == 'compiled'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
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
        uses: actions/deploy-pages@v4

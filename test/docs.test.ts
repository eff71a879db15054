import fs from 'node:fs'
import path from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect, it } from 'vitest'

const ROOT = path.resolve(import.meta.dirname, '..')
const pages = fs.globSync(['README*.md', 'docs/**/*.md'], { cwd: ROOT })

const read = (page: string) => fs.readFileSync(path.resolve(ROOT, page), 'utf8')
const tokensOf = (text: string) => new MarkdownIt({ html: true }).parse(text, {})

function linksIn(text: string): string[] {
  return tokensOf(text)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((link) => decodeURI(String(link)))
    .filter((link) => !/^[a-z]+:/.test(link))
}

/** As GitHub makes them from headings. */
function anchorsIn(text: string): string[] {
  return tokensOf(text)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) => content.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, ''))
    .map((words) => words.replaceAll(' ', '-'))
}

function brokenLinks(page: string, text: string): string[] {
  return linksIn(text).filter((link) => {
    const [file, anchor] = link.split('#')
    const target = path.resolve(ROOT, path.dirname(page), file || path.basename(page))
    if (!fs.existsSync(target)) return true
    return anchor !== undefined && !anchorsIn(file ? read(target) : text).includes(anchor)
  })
}

it.each(pages)('%s has no broken link or anchor', (page) => {
  expect(brokenLinks(page, read(page))).toEqual([])
})

it('sees a missing page, image and anchor', () => {
  const text = '# `A` b\n[1](#a-b) [2](#c) [3](gone.md) ![4](gone.png) [5](../README.md#docs) [6](../README.md#gone)'
  expect(brokenLinks('docs/limits.md', text)).toEqual(['#c', 'gone.md', 'gone.png', '../README.md#gone'])
})

it('lists every page of docs/ in the README', () => {
  const linked = linksIn(read('README.md')).map((link) => path.normalize(link.split('#')[0]!))
  expect(pages.filter((page) => !page.startsWith('README') && !linked.includes(page))).toEqual([])
})

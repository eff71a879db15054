/** `npm run coverage:paths [chart...]`: writes reports/path-coverage.html and .json, and fails under 100%. */
import path from 'node:path'
import { writeFileSync } from 'atomically'
import { chartsNamed, loadMachine, loadScenes, ROOT } from './charts.ts'
import { type Coverage, measureCoverage, shortfallsOf, tallyOf } from './coverage.ts'
import { renderPage } from './report-page/render.ts'

const charts: Coverage[] = []
for (const name of chartsNamed(process.argv.slice(2))) {
  charts.push(measureCoverage(await loadMachine(name), await loadScenes(name)))
}

const shortfalls = charts.flatMap(shortfallsOf)
const report = {
  format: 1,
  isComplete: shortfalls.length === 0,
  tally: tallyOf(charts),
  charts: charts.map((chart) => ({ tally: tallyOf([chart]), ...chart })),
}
const stem = path.join(ROOT, 'reports', 'path-coverage')
writeFileSync(`${stem}.json`, `${JSON.stringify(report)}\n`)
writeFileSync(`${stem}.html`, renderPage(charts))

const rowOf = (tally: typeof report.tally) =>
  Object.fromEntries(Object.entries(tally).map(([column, { met, of }]) => [column, `${met}/${of}`]))
console.table({
  ...Object.fromEntries(report.charts.map(({ chart, tally }) => [chart, rowOf(tally)])),
  total: rowOf(report.tally),
})
for (const shortfall of shortfalls) console.error(`${shortfall}\n`)
console.log(`Wrote ${path.relative(process.cwd(), stem)}.html and .json`)
process.exitCode = report.isComplete ? 0 : 1

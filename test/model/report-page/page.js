const words = (text = '') => text.split(' ').filter(Boolean)
const shares = (a, b) => a.some((word) => b.includes(word))
const namesOf = ({ dataset }) => words(dataset.transition ?? dataset.state)

for (const section of document.querySelectorAll('section')) {
  const figure = section.querySelector('figure')
  const filter = section.querySelector('button')
  const parts = figure.querySelectorAll('[data-state], [data-transition]')
  const mark = (name, names) => parts.forEach((part) => part.classList.toggle(name, shares(namesOf(part), names)))

  function drawOpenPath() {
    const { fired, visited, end } = section.querySelector('.scene[open] .path[open]:not([hidden])')?.dataset ?? {}
    figure.classList.toggle('tracing', end !== undefined)
    mark('taken', [...words(fired), ...words(visited)])
    mark('end', words(end))
  }

  function listPathsThatFire(part) {
    for (const path of section.querySelectorAll('.path')) {
      path.hidden = part !== null && !shares(words(path.dataset.fired), namesOf(part))
    }
    for (const scene of section.querySelectorAll('.scene')) {
      scene.hidden = !scene.querySelector('.path:not([hidden])')
      scene.open = part !== null
    }
    filter.hidden = part === null
    filter.textContent = `Show all paths, not only those where: ${part?.querySelector('title').textContent}`
    drawOpenPath()
  }

  mark('missed', words(section.dataset.missed))
  section.addEventListener('toggle', drawOpenPath, true)
  figure.addEventListener('click', ({ target }) => listPathsThatFire(target.closest('[data-transition]')))
  filter.addEventListener('click', () => listPathsThatFire(null))
}

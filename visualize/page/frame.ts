/** The parts of the page that do not depend on the session. The script fills them. */
export const FRAME = `
<header>
  <div><p class="product">Session audit <span id="live" role="status"></span></p><p id="facts" class="muted"></p></div>
  <button id="theme" type="button">Light / dark</button>
</header>
<main>
  <section id="verdict" class="card"></section>
  <div class="answers">
    <section id="asked" class="card"></section>
    <section id="changes" class="card"></section>
    <section id="findings" class="card"></section>
    <section id="notes" class="card"></section>
  </div>
  <section id="timeline" aria-label="Timeline">
    <div class="toolbar">
      <h2>Timeline</h2>
      <label>Turn <select id="turn-filter"></select></label>
      <label>Kind <select id="kind-filter"></select></label>
      <label>Path <input id="path-filter" type="search" placeholder="path or command"></label>
    </div>
    <div class="panes">
      <div class="log">
        <div class="card events">
          <div class="stepper">
            <button id="previous" type="button" aria-label="Previous event" title="Previous event (←)">←</button>
            <button id="next" type="button" aria-label="Next event" title="Next event (→)">→</button>
            <input id="slider" type="range" min="0" aria-label="Place on the timeline">
            <span id="position" class="muted"></span>
          </div>
          <div id="events" role="listbox" tabindex="0" aria-label="Log events"><div id="event-rows"></div></div>
        </div>
        <article id="event" class="card" aria-live="polite"></article>
      </div>
      <div class="card chart">
        <div class="toolbar">
          <label>Chart <select id="chart-choice"></select></label>
          <label>For <select id="instance-choice"></select></label>
        </div>
        <div id="now"></div>
        <div id="diagram"></div>
        <p id="hint" class="muted" role="status"></p>
        <div id="steps"></div>
      </div>
    </div>
  </section>
</main>`

/** Runs in the page, and lists whatever a child could not see or press. */
export function layoutFaults() {
  // Cards spring into place and the live view's tiles glide to theirs. What counts is where they come to rest.
  for (const animation of document.getAnimations())
    if (
      animation.animationName === 'pop' ||
      (animation.constructor === Animation && animation.effect.target.matches('li'))
    )
      animation.finish()
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]')
  const box = (element) => element.getBoundingClientRect()
  const name = (element) => element.ariaLabel ?? element.textContent
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.top >= outer.top - 1 &&
    inner.right <= outer.right + 1 &&
    inner.bottom <= outer.bottom + 1
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shows)
  const buttons = all('button')
  const apart = [...buttons, ...all('.pill, .portrait, .worm-portrait, .story-box p, .leaf')]
  // The dock's second button shows only where there is a voice, and a test's browser has none.
  const [placeOfEar] = all('.dock > :only-child').map((first) => {
    const { x, y, width, height } = box(first)
    const { flexDirection, gap } = getComputedStyle(first.parentElement)
    const step = width + parseFloat(gap)
    return flexDirection === 'row'
      ? new DOMRect(x + step, y, width, height)
      : new DOMRect(x, y - step, width, height)
  })
  const screen = new DOMRect(0, 0, innerWidth, innerHeight)
  // What a long page has scrolled out of sight is reached by dragging, but only two pages drag sideways.
  const isCutOff = (element) => {
    const page = element.closest('.scroller')
    if (!page) return !within(box(element), screen)
    const dragsSideways = page.matches('.grid-holder, .list-columns')
    return !dragsSideways && (box(element).left < box(page).left || box(element).right > box(page).right)
  }
  function isClipped(text) {
    const words = document.createRange()
    words.selectNodeContents(text)
    const extent = words.getBoundingClientRect()
    if (!text.textContent.trim() || extent.width === 0) return false
    for (let holder = text; holder !== document.body; holder = holder.parentElement) {
      const { overflowX, textOverflow } = getComputedStyle(holder)
      // A name that a person typed may be of any length, and ends in an ellipsis.
      if (textOverflow === 'ellipsis' || holder.matches('.scroller, .typed')) return false
      const holds = overflowX !== 'visible' || holder.matches('.card, .leaf')
      // A line's box is a little taller than its letters.
      const slack = parseFloat(getComputedStyle(text).fontSize) * 0.4
      if (
        holds &&
        !within(new DOMRect(extent.x, extent.y + slack, extent.width, extent.height - 2 * slack), box(holder))
      )
        return true
    }
    return extent.left < -1 || extent.right > innerWidth + 1
  }
  const spills = (element, holder) => {
    const text = document.createRange()
    text.selectNodeContents(element)
    return text.getBoundingClientRect().width > box(holder).width + 1
  }
  return [
    ...all(
      'button, .card, .area-dialog, h1, .fruit-number, .advice p, .level-advice p, .reason, .head-counts, .pill',
    )
      .filter(isCutOff)
      .map((element) => `off screen: ${name(element)}`),
    ...buttons
      .filter((button) => Math.min(box(button).width, box(button).height) < 48)
      .map((button) => `too small: ${name(button)}`),
    ...apart.flatMap((a, index) =>
      apart
        .slice(index + 1)
        .filter((b) => a.closest('.scroller') === b.closest('.scroller') && meet(box(a), box(b)))
        .map((b) => `overlap: ${name(a)}, ${name(b)}`),
    ),
    ...apart
      .filter((other) => placeOfEar && meet(box(other), placeOfEar))
      .map((other) => `under the ear: ${name(other)}`),
    ...all('button:not(.book, .tile, .whose, .tool, .named), .tally, .head-counts')
      .filter((element) => spills(element, element))
      .map((element) => `spills: ${name(element)}`),
    ...all('.tile:is(.green, .plum) .caption')
      .filter((caption) => spills(caption, caption))
      .map((caption) => `cut short: ${name(caption)}`),
    ...all('.scroller')
      .filter((page) => page.clientHeight < 48)
      .map((page) => `squashed: ${name(page)}`),
    ...all('h1, h2, h3, p, small, button span')
      .filter(
        (text) => !text.closest('.unseen, .on-the-lawn, .over-level, .over-view, .beside') && isClipped(text),
      )
      .map((text) => `clipped: ${name(text)}`),
    ...(document.documentElement.hasAttribute('data-low-reach') ? buttons : [])
      .filter(
        (button) =>
          !button.closest('.hold, .wake, .grown-ups, .gate') && box(button).top < innerHeight * 0.6 - 1,
      )
      .map((button) => `out of reach: ${name(button)}`),
    ...document
      .getAnimations()
      .filter(({ effect }) => {
        const { iterations, duration } = effect.getTiming()
        const changesLight = effect
          .getKeyframes()
          .some((frame) => /opacity|color|background|filter|visibility/i.test(Object.keys(frame).join()))
        return changesLight && iterations > 3 && duration < 1000 / 3
      })
      .map(({ animationName }) => `flashes: ${animationName}`),
    ...all('[data-fit]')
      .filter((fitted) => !within(box(fitted), box(fitted.parentElement)))
      .map((fitted) => `spills: ${name(fitted)}`),
  ]
}

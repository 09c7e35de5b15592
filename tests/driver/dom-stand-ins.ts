// What a DOM with no layout and no WebGL lacks. Sizes and pixels are for the end-to-end tests to see.
const SCREEN = { width: 1280, height: 800 }

/** Everything is as large as a whiteboard, so that every list fits on one page. */
export function standInForLayout() {
  window.happyDOM.setViewport(SCREEN)
  Object.defineProperties(HTMLElement.prototype, {
    clientWidth: { get: () => SCREEN.width, configurable: true },
    clientHeight: { get: () => SCREEN.height, configurable: true },
  })
  Element.prototype.getBoundingClientRect = function () {
    // A race's lanes share the screen, and a touch belongs to the one that it lands in.
    const lane = this.closest('.lane')
    const lanes = lane ? [...document.querySelectorAll('.lane')] : [lane]
    const width = SCREEN.width / lanes.length
    return new DOMRect(lanes.indexOf(lane) * width, 0, width, SCREEN.height)
  }
  Element.prototype.getClientRects = function () {
    return this.isConnected ? [this.getBoundingClientRect()] : []
  }
  Object.assign(document, { fonts: { status: 'loaded', load: async () => [] } })
  globalThis.getComputedStyle = window.getComputedStyle = () => ({
    fontSize: '16px',
    visibility: 'visible',
    display: 'block',
    getPropertyValue: (name) => (name === 'display' ? 'inline' : ''),
  })
}

/** Games still build and move their scenes. */
export function fakeRenderer() {
  const nothing = () => {}
  return {
    domElement: document.createElement('canvas'),
    info: { reset: nothing, render: { calls: 0, triangles: 0 }, memory: { geometries: 0, textures: 0 } },
    capabilities: { maxTextureSize: 8192 },
    renderLists: { dispose: nothing },
    getContext: () => ({ isContextLost: () => false }),
    render: (...parts) => parts.forEach((part) => part.updateMatrixWorld()),
    setSize: nothing,
    setDrawingBufferSize: nothing,
    setScissorTest: nothing,
    setScissor: nothing,
    setViewport: nothing,
    dispose: nothing,
    forceContextLoss: nothing,
  }
}

// The games' one material. Light and colour are worked out at each corner, so a pixel costs almost nothing without a GPU.
import {
  MeshBasicMaterial,
  Uniform,
  Vector2,
  type MeshBasicMaterialParameters,
  type Texture,
  type Vector3,
} from 'three'

export interface Daylight {
  /** A face that looks this way gets `sky` and this vector's length. */
  sun: Vector3
  sky: number
  /** What sinks below this height is cut off, though no ground is drawn to hide it. */
  floor?: number
}

/** Set while what moves is drawn over a picture of the scenery: that picture's depths, and one pixel's share of the canvas. */
export const BEHIND_PICTURE = { depths: new Uniform<Texture | null>(null), pixel: new Uniform(new Vector2()) }

const VARYINGS = `
varying vec3 vPaint;
#ifdef USE_COLOR_ALPHA
  varying float vCover;
#endif
#ifdef FLOOR
  varying float vHeight;
#endif
#ifdef USE_FOG
  uniform vec3 fogColor;
  uniform float fogNear;
  uniform float fogFar;
  #define FOGGED(colour, depth) mix(colour, fogColor, smoothstep(fogNear, fogFar, depth))
  #ifdef WIDE
    varying float vDepth;
  #endif
#endif`

const VERTEX = `
uniform vec3 diffuse;
#include <common>
#include <colorspace_pars_fragment>
${VARYINGS}
void main() {
  vec4 place = vec4(position, 1.0);
  vec3 way = normal;
  vec3 colour = diffuse;
  #ifdef USE_INSTANCING
    place = instanceMatrix * place;
    way = mat3(instanceMatrix) * way;
  #endif
  #ifdef USE_INSTANCING_COLOR
    colour *= instanceColor;
  #endif
  #ifdef USE_COLOR
    colour *= color.rgb;
  #endif
  #ifdef USE_COLOR_ALPHA
    vCover = color.a;
  #endif
  #ifdef SUN
    colour *= SKY + max(0.0, dot(normalize(mat3(modelMatrix) * way), SUN));
  #endif
  #ifdef FLOOR
    vHeight = (modelMatrix * place).y;
  #endif
  vPaint = sRGBTransferOETF(vec4(colour, 1.0)).rgb;
  vec4 mvPosition = modelViewMatrix * place;
  gl_Position = projectionMatrix * mvPosition;
  #if defined(USE_FOG) && defined(WIDE)
    vDepth = -mvPosition.z;
  #elif defined(USE_FOG)
    vPaint = FOGGED(vPaint, -mvPosition.z);
  #endif
}`

const FRAGMENT = `
uniform float opacity;
uniform highp sampler2D depths;
uniform vec2 pixel;
${VARYINGS}
void main() {
  #ifdef FLOOR
    if (vHeight < FLOOR) discard;
  #endif
  gl_FragColor = vec4(vPaint, opacity);
  #ifdef USE_COLOR_ALPHA
    gl_FragColor.a *= vCover;
  #endif
  #if defined(USE_FOG) && defined(WIDE)
    gl_FragColor.rgb = FOGGED(vPaint, vDepth);
  #endif
  #ifdef ROAMING
    // Clear, since a discard would have every hidden pixel shaded.
    if (pixel.x > 0.0) gl_FragColor *= step(gl_FragCoord.z, textureLod(depths, gl_FragCoord.xy * pixel, 0.0).r);
  #endif
}`

const inShader = (...numbers: number[]) => numbers.map((number) => number.toFixed(5)).join(', ')

function definitions(daylight?: Daylight): string {
  if (!daylight) return ''
  const { sun, sky, floor } = daylight
  return `
#define SUN vec3(${inShader(...sun)})
#define SKY ${inShader(sky)}
${floor === undefined ? '' : `#define FLOOR ${inShader(floor)}`}`
}

function painted(look: MeshBasicMaterialParameters, defined: string): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ vertexColors: true, ...look })
  material.onBeforeCompile = (shaders) =>
    Object.assign(shaders, {
      vertexShader: defined + VERTEX,
      fragmentShader: defined + FRAGMENT,
      uniforms: { ...shaders.uniforms, ...BEHIND_PICTURE },
    })
  material.customProgramCacheKey = () => `paint ${defined}`
  return material
}

/** It shows the vertex colours, as they are or under `daylight`. It takes no texture and no shadow map. */
export const paint = (look: MeshBasicMaterialParameters = {}, daylight?: Daylight) =>
  painted(look, definitions(daylight))

/** For what moves in a view that `roams`, where the scenery in a picture may hide it. */
export const roamingPaint = (look: MeshBasicMaterialParameters = {}, daylight?: Daylight) =>
  painted(look, `#define ROAMING\n${definitions(daylight)}`)

/** For land, whose triangles are too wide for fog to be worked out at their corners. */
export const widePaint = () => painted({}, '#define WIDE\n')

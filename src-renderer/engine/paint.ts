// The games' one material. Light and colour are worked out at each corner, so a pixel costs almost nothing without a GPU.
import { MeshBasicMaterial, type MeshBasicMaterialParameters, type Vector3 } from 'three'

export interface Daylight {
  /** A face that looks this way gets `sky` and this vector's length. */
  sun: Vector3
  sky: number
  /** What sinks below this height is cut off, though no ground is drawn to hide it. */
  floor?: number
}

const VARYINGS = `
varying vec3 vPaint;
#ifdef USE_COLOR_ALPHA
  varying float vCover;
#endif
#ifdef FLOOR
  varying float vHeight;
#endif`

const VERTEX = `
uniform vec3 diffuse;
#include <common>
#include <colorspace_pars_fragment>
#include <fog_pars_vertex>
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
  #include <fog_vertex>
}`

const FRAGMENT = `
uniform float opacity;
#include <fog_pars_fragment>
${VARYINGS}
void main() {
  #ifdef FLOOR
    if (vHeight < FLOOR) discard;
  #endif
  gl_FragColor = vec4(vPaint, opacity);
  #ifdef USE_COLOR_ALPHA
    gl_FragColor.a *= vCover;
  #endif
  #include <fog_fragment>
}`

const inShader = (...numbers: number[]) => numbers.map((number) => number.toFixed(5)).join(', ')

const definitions = ({ sun, sky, floor }: Daylight) => `
#define SUN vec3(${inShader(...sun)})
#define SKY ${inShader(sky)}
${floor === undefined ? '' : `#define FLOOR ${inShader(floor)}`}`

/** It shows the vertex colours, as they are or under `daylight`. It takes no texture and no shadow map. */
export function paint(look: MeshBasicMaterialParameters = {}, daylight?: Daylight): MeshBasicMaterial {
  const defined = daylight ? definitions(daylight) : ''
  const material = new MeshBasicMaterial({ vertexColors: true, ...look })
  material.onBeforeCompile = (shaders) =>
    Object.assign(shaders, { vertexShader: defined + VERTEX, fragmentShader: defined + FRAGMENT })
  material.customProgramCacheKey = () => `paint ${defined}`
  return material
}

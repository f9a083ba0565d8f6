// Plays the program's sounds. Each is synthesised once, and nothing runs while all is quiet.
// src/gui/views/sound/web_audio.rs declares these functions.

const REST_AFTER_MS = 6000;

/** @type {{context: AudioContext, output: GainNode} | undefined} */
let speaker;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioBufferSourceNode | undefined} */
let loop;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;

/** A browser allows sound only once the user has done something. */
function switchOn() {
  if (navigator.userActivation?.isActive === false || speaker) return;
  const context = new AudioContext();
  speaker = { context, output: new GainNode(context) };
  speaker.output.connect(context.destination);
  stayAwake();
}

function stayAwake() {
  clearTimeout(resting);
  if (document.hidden) return void speaker?.context.suspend();
  speaker?.context.resume();
  resting = setTimeout(() => loop ?? speaker?.context.suspend(), REST_AFTER_MS);
}

for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, switchOn, { capture: true });
document.addEventListener("visibilitychange", stayAwake);

/** @param {string} name */
export function lacks(name) {
  return speaker !== undefined && !sounds.has(name);
}

/**
 * @param {string} name
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function load(name, samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  sounds.set(name, buffer);
}

/**
 * @param {string} name
 * @param {boolean} repeats It goes on until `stopLoop`.
 */
export function play(name, repeats) {
  if (!speaker || (repeats && loop)) return;
  const source = new AudioBufferSourceNode(speaker.context, { buffer: sounds.get(name), loop: repeats });
  source.connect(speaker.output);
  source.start();
  if (repeats) loop = source;
  stayAwake();
}

export function stopLoop() {
  if (!loop) return;
  loop.stop();
  loop = undefined;
  stayAwake();
}

/** @param {number} gain */
export function setGain(gain) {
  if (speaker && speaker.output.gain.value !== gain) speaker.output.gain.value = gain;
}

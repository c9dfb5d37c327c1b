// The painting and measuring that module/browser.h asks for.
import { textAt } from './module.js';
import { canvas, element, fromBase64, packedBytes } from './parts.js';

/** In the order of Font. A character that one lacks comes from the next that has it. */
const FONTS = [
    { name: 'regular', weight: 'normal', families: 'text, more-text, code, more-code, system-ui, sans-serif' },
    { name: 'bold', weight: 'bold', families: 'text, more-text, code, more-code, system-ui, sans-serif' },
    { name: 'code', weight: 'normal', families: 'code, more-code, text, more-text, monospace' },
];

/** @param {HTMLCanvasElement} surface */
function contextOf(surface) {
    const found = surface.getContext('2d');
    if (found) return found;
    throw new TypeError(surface.id);
}

export const downloadCanvas = document.createElement('canvas');
const ruler = contextOf(document.createElement('canvas'));
let context = ruler;
let color = '';
/** Setting one of these costs far more than comparing it. */
let fillInUse = '';
let strokeInUse = '';
let fontInUse = '';
/**
 * The browser parses a string only the first time that it meets that very one.
 * @type {Map<number, string>}
 */
const colorNames = new Map();
const MOST_COLORS = 4096;

function readyToFill() {
    if (color !== fillInUse) context.fillStyle = fillInUse = color;
    return context;
}

/** An export adds more of each font, for the characters of a user's own words. */
export function loadFonts() {
    const more = element('more-fonts', HTMLScriptElement).text.split(' ');
    return Promise.all(FONTS.map(async ({ name, weight, families }, index) => {
        const [family, extra] = families.split(', ');
        document.fonts.add(await new FontFace(family, packedBytes(name), { weight }).load());
        if (more[index]) await new FontFace(extra, fromBase64(more[index]), { weight }).load()
            .then((face) => document.fonts.add(face), () => null);
    }));
}

const images = [...element('images', HTMLElement).querySelectorAll('img')];

export const loadImages = () => Promise.allSettled(images.map((image) => image.decode()));

/** @type {(font: number, size: number) => string} */
const fontStyle = (font, size) => `${FONTS[font].weight} ${size}px ${FONTS[font].families}`;

/** @type {Map<string, HTMLCanvasElement>} */
const rings = new Map();
const MOST_RINGS = 128;

/** @type {(x: number, y: number, radius: number, stroke: number) => HTMLCanvasElement} */
function ringSprite(x, y, radius, stroke) {
    const key = `${color} ${x} ${y} ${radius} ${stroke}`;
    const known = rings.get(key);
    if (known) return known;
    if (rings.size >= MOST_RINGS) rings.clear();
    const side = 2 * Math.ceil(Math.max(x, y));
    const sprite = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = Object.assign(contextOf(sprite), { strokeStyle: color, lineWidth: stroke });
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.stroke();
    sprite.addEventListener('contextlost', () => rings.clear());
    rings.set(key, sprite);
    return sprite;
}

export const painting = {
    /** @type {(width: number, height: number, isDownload: number) => void} */
    begin_frame(width, height, isDownload) {
        const surface = isDownload ? downloadCanvas : canvas;
        if (surface.width !== width || surface.height !== height) Object.assign(surface, { width, height });
        context = contextOf(surface);
        context.restore();
        context.lineCap = context.lineJoin = 'round';
        context.textRendering = 'geometricPrecision';
        context.fontKerning = 'none';
    },

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    clip(x, y, width, height) {
        context.restore();
        context.save();
        context.rect(x, y, width, height);
        context.clip();
        context.beginPath();
        fillInUse = strokeInUse = fontInUse = '';
    },

    /** @type {(rgba: number) => void} */
    set_color(rgba) {
        if (colorNames.size > MOST_COLORS) colorNames.clear();
        color = colorNames.get(rgba) ?? '';
        if (!color) colorNames.set(rgba, color = `#${(rgba >>> 0).toString(16).padStart(8, '0')}`);
    },

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    fill_rect: (x, y, width, height) => readyToFill().fillRect(x, y, width, height),
    /** @type {(x: number, y: number) => void} */
    move_to: (x, y) => context.moveTo(x, y),
    /** @type {(x: number, y: number) => void} */
    line_to: (x, y) => context.lineTo(x, y),
    /** @type {(x: number, y: number, radius: number, start: number, end: number) => void} */
    arc: (x, y, radius, start, end) => context.arc(x, y, radius, start, end),

    /** @type {(x: number, y: number, width: number, height: number, radius: number, angle: number) => void} */
    round_rect(x, y, width, height, radius, angle) {
        if (angle === 0) {
            context.roundRect(x - width / 2, y - height / 2, width, height, radius);
            return;
        }
        context.translate(x, y);
        context.rotate(angle);
        context.roundRect(-width / 2, -height / 2, width, height, radius);
        context.resetTransform();
    },

    /** @type {(isFilled: number, stroke: number) => void} */
    paint_path(isFilled, stroke) {
        if (isFilled) readyToFill().fill();
        if (stroke > 0) {
            if (color !== strokeInUse) context.strokeStyle = strokeInUse = color;
            context.lineWidth = stroke;
            context.stroke();
        }
        context.beginPath();
    },

    /** @type {(x: number, y: number, radius: number, stroke: number) => void} */
    stamp_ring(x, y, radius, stroke) {
        const [left, top] = [x, y].map((middle) => Math.floor(middle) - Math.ceil(radius + stroke / 2));
        context.drawImage(ringSprite(x - left, y - top, radius, stroke), left, top);
    },

    /** @type {(number: number, x: number, y: number, width: number, height: number) => void} */
    draw_image(number, x, y, width, height) {
        context.imageSmoothingQuality = 'high';
        context.drawImage(images[number], x, y, width, height);
    },

    /** @type {(slant: number, baseline: number) => void} */
    set_slant: (slant, baseline) => context.setTransform(1, 0, -slant, 1, slant * baseline, 0),

    /** @type {(text: number, length: number, font: number, size: number, x: number, y: number, room: number) => void} */
    fill_text(text, length, font, size, x, y, room) {
        const style = fontStyle(font, size);
        if (style !== fontInUse) context.font = fontInUse = style;
        readyToFill().fillText(textAt(text, length), x, y, room);
    },

    /** @type {(font: number, character: number, size: number) => number} */
    measure(font, character, size) {
        ruler.font = fontStyle(font, size);
        ruler.textRendering = 'geometricPrecision';
        return ruler.measureText(String.fromCodePoint(character)).width;
    },
};

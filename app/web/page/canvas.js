// The painting and measuring that module/browser.h asks for.
import { textAt } from './module.js';
import { canvas, packedBytes } from './parts.js';

/** In the order of Font. A character that one lacks comes from the next that has it. */
const FONTS = [
    { name: 'regular', weight: 'normal', families: 'text, code, system-ui, sans-serif' },
    { name: 'bold', weight: 'bold', families: 'text, code, system-ui, sans-serif' },
    { name: 'code', weight: 'normal', families: 'code, text, monospace' },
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
/** Setting either of these costs far more than comparing it. */
let colorInUse = NaN;
let fontInUse = '';

export function loadFonts() {
    return Promise.all(FONTS.map(async ({ name, weight, families }) => {
        const face = new FontFace(families.split(',')[0], packedBytes(name), { weight });
        document.fonts.add(await face.load());
    }));
}

/** @type {(font: number, size: number) => string} */
const fontStyle = (font, size) => `${FONTS[font].weight} ${size}px ${FONTS[font].families}`;

export const painting = {
    /** @type {(width: number, height: number, isDownload: number) => void} */
    begin_frame(width, height, isDownload) {
        const surface = isDownload ? downloadCanvas : canvas;
        if (surface.width !== width || surface.height !== height) Object.assign(surface, { width, height });
        context = contextOf(surface);
    },

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    clip(x, y, width, height) {
        context.restore();
        context.save();
        context.rect(x, y, width, height);
        context.clip();
        context.beginPath();
        context.lineCap = context.lineJoin = 'round';
        context.textRendering = 'geometricPrecision';
        context.fontKerning = 'none';
        colorInUse = NaN;
        fontInUse = '';
    },

    /** @type {(red: number, green: number, blue: number, alpha: number) => void} */
    set_color(red, green, blue, alpha) {
        const color = red << 24 | green << 16 | blue << 8 | alpha;
        if (color !== colorInUse)
            context.fillStyle = context.strokeStyle = `#${(color >>> 0).toString(16).padStart(8, '0')}`;
        colorInUse = color;
    },

    /** @type {(x: number, y: number, width: number, height: number) => void} */
    fill_rect: (x, y, width, height) => context.fillRect(x, y, width, height),
    /** @type {(x: number, y: number) => void} */
    move_to: (x, y) => context.moveTo(x, y),
    /** @type {(x: number, y: number) => void} */
    line_to: (x, y) => context.lineTo(x, y),
    /** @type {(x: number, y: number, radius: number, start: number, end: number) => void} */
    arc: (x, y, radius, start, end) => context.arc(x, y, radius, start, end),

    /** @type {(x: number, y: number, width: number, height: number, radius: number, angle: number) => void} */
    round_rect(x, y, width, height, radius, angle) {
        context.translate(x, y);
        context.rotate(angle);
        context.roundRect(-width / 2, -height / 2, width, height, radius);
        context.resetTransform();
    },

    /** @type {(isFilled: number, stroke: number) => void} */
    paint_path(isFilled, stroke) {
        if (isFilled) context.fill();
        if (stroke > 0) {
            context.lineWidth = stroke;
            context.stroke();
        }
        context.beginPath();
    },

    /** @type {(text: number, length: number, font: number, size: number, x: number, y: number, room: number) => void} */
    fill_text(text, length, font, size, x, y, room) {
        const style = fontStyle(font, size);
        if (style !== fontInUse) context.font = fontInUse = style;
        context.fillText(textAt(text, length), x, y, room);
    },

    /** @type {(font: number, character: number, size: number) => number} */
    measure(font, character, size) {
        ruler.font = fontStyle(font, size);
        ruler.textRendering = 'geometricPrecision';
        return ruler.measureText(String.fromCodePoint(character)).width;
    },
};

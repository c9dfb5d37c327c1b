#include "app/viewer/model/offers.h"

static bool takes(const Control *control, Key key) {
    for (int i = 0; i < MAX_KEYS && control->codes[i] != KEY_NONE; i++) {
        if (key.code == control->codes[i])
            return key.control == control->with_control;
    }
    return false;
}

static Action find(const Offers *offers, Key key) {
    for (int i = 0; i < offers->count; i++) {
        if (takes(offers->actions[i].control, key))
            return offers->actions[i];
    }
    return (Action){0};
}

static void add_table(Offers *offers, Mode *mode, const Control *control) {
    for (; control->label && offers->count < MAX_OFFERS; control++) {
        const Key own = {.code = control->codes[0], .control = control->with_control};
        if ((!control->applies || control->applies(mode)) && !find(offers, own).run)
            offers->actions[offers->count++] =
                (Action){control->run, mode, control->detail, control};
    }
}

Offers offers_of(Mode *mode) {
    Offers offers = {.count = 0};
    for (Mode *owner = mode;; owner = owner->below) {
        for (const Control *const *table = owner->type->controls; table && *table; table++)
            add_table(&offers, owner, *table);
        if (owner->type->passing != KEYS_YIELD || !owner->below)
            break;
    }
    if (mode->type->passing != KEYS_STOP)
        add_table(&offers, mode, mode->viewer->controls);
    return offers;
}

Action offer_for_key(Mode *mode, Key key) {
    if (key.control && key.shift && key.code == 'z') /* the other spelling of redo */
        key.code = 'y';
    if (key.code == KEY_ESCAPE && mode->type->is_dialog)
        return (Action){.run = mode_close, .mode = mode};
    const Offers offers = offers_of(mode);
    const Action offer = find(&offers, key);
    return offer.run && (offer.control->repeats || !key.is_repeat) ? offer : (Action){0};
}

Widget offer_widget(Action offer) {
    const Control *control = offer.control;
    return control ? (Widget){offer, control->label, .keys = control->keys}
                   : (Widget){.action = offer};
}

Widget key_widget(Mode *mode, KeyCode code) {
    return offer_widget(offer_for_key(mode, (Key){.code = code}));
}

Widget control_key_widget(Mode *mode, KeyCode code) {
    return offer_widget(offer_for_key(mode, (Key){.code = code, .control = true}));
}

bool offer_is_on(Action offer) {
    return offer.control->is_on && offer.control->is_on(offer.mode);
}

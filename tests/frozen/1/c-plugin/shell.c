/* A monster that counts its turns, and calls out every so often. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "waydown.h"

typedef struct {
    int32_t every;
    int turns;
} Chime;

static WdText text(const char *letters) { return (WdText){(const uint8_t *)letters, strlen(letters)}; }

static uint32_t create(WdArray arguments, void **instance, const WdReply *reply) {
    Chime *chime = *instance = calloc(1, sizeof *chime);
    if (!chime) return reply->fail(reply->context, text("out of memory")), WD_FAILED;
    chime->every = ((const WdArgument *)arguments.ptr)->number;
    return WD_OK;
}

static uint32_t save(void *instance, const WdReply *reply) {
    char state[16];
    snprintf(state, sizeof state, "%d", ((Chime *)instance)->turns);
    reply->bytes(reply->context, text(state));
    return WD_OK;
}

static uint32_t restore(void *instance, uint32_t version, WdText saved, const WdReply *reply) {
    char state[16] = {0};
    if (saved.len < sizeof state) memcpy(state, saved.ptr, saved.len);
    if (version == 1 && sscanf(state, "%9d", &((Chime *)instance)->turns) == 1) return WD_OK;
    return reply->fail(reply->context, text("its state is unknown")), WD_FAILED;
}

static uint32_t call(void *instance, const WdCall *call, const WdHost *host, WdAnswer *answer,
                     const WdReply *reply) {
    (void)answer, (void)reply;
    Chime *chime = instance;
    WdThing me = {.size = sizeof me};
    if (call->hook == WD_HOOK_TURN_PASSED && ++chime->turns % chime->every == 0 &&
        host->thing(host->context, call->me, &me)) {
        char line[96];
        snprintf(line, sizeof line, "%.*s calls on its turn %d.", (int)me.name.len,
                 (const char *)me.name.ptr, chime->turns);
        WdEffect say = {.size = sizeof say, .code = WD_EFFECT_SAY, .target = call->me,
                        .other = WD_NOBODY, .option = 1, .text = text(line)};
        host->effect(host->context, &say);
    }
    return WD_OK;
}

static const WdParam PARAMS[] = {{
    .size = sizeof(WdParam),
    .kind = WD_PARAM_NUMBER,
    .min = 1,
    .max = 20,
    .name = WD_TEXT("every"),
    .help = WD_TEXT("Turns between calls."),
    .default_yaml = WD_TEXT("2"),
}};

static const WdBehaviour BEHAVIOURS[] = {{
    .size = sizeof(WdBehaviour),
    .implements = WD_TRAIT_MONSTER,
    .state_version = 1,
    .id = WD_TEXT("chime"),
    .help = WD_TEXT("Calls out its count of turns."),
    .params = WD_ARRAY(PARAMS),
    .create = create,
    .destroy = free,
    .save = save,
    .restore = restore,
    .call = call,
}};

const WdPlugin *waydown_plugin(void) {
    static const WdPlugin PLUGIN = {
        .size = sizeof(WdPlugin),
        .abi_version = WD_ABI_VERSION,
        .behaviours = WD_ARRAY(BEHAVIOURS),
    };
    return &PLUGIN;
}

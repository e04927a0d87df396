/* A monster that sells a floor of tar, and whose hide takes damage in its place. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "waydown.h"

typedef struct {
    int32_t price;
    int sales;
} Keeper;

static WdText text(const char *letters) { return (WdText){(const uint8_t *)letters, strlen(letters)}; }

static int is(WdText given, const char *letters) {
    return given.len == strlen(letters) && memcmp(given.ptr, letters, given.len) == 0;
}

static uint32_t create(WdArray arguments, void **instance, const WdReply *reply) {
    Keeper *keeper = *instance = calloc(1, sizeof *keeper);
    if (!keeper) return reply->fail(reply->context, text("out of memory")), WD_FAILED;
    keeper->price = ((const WdArgument *)arguments.ptr)->number;
    return WD_OK;
}

static uint32_t save(void *instance, const WdReply *reply) {
    char state[16];
    snprintf(state, sizeof state, "%d", ((Keeper *)instance)->sales);
    reply->bytes(reply->context, text(state));
    return WD_OK;
}

static uint32_t restore(void *instance, uint32_t version, WdText saved, const WdReply *reply) {
    char state[16] = {0};
    if (saved.len < sizeof state) memcpy(state, saved.ptr, saved.len);
    if (version == 1 && sscanf(state, "%9d", &((Keeper *)instance)->sales) == 1) return WD_OK;
    return reply->fail(reply->context, text("its state is unknown")), WD_FAILED;
}

static void queue(const WdHost *host, WdEffect effect) {
    effect.size = sizeof effect;
    host->effect(host->context, &effect);
}

static void announce(const WdHost *host, const char *line) {
    queue(host, (WdEffect){.code = WD_EFFECT_SAY, .option = 1, .text = text(line)});
}

static void ask(const Keeper *keeper, const WdHost *host) {
    const WdOption options[] = {
        {.size = sizeof(WdOption), .label = text("Nothing"), .shut = text("Not today.")},
        {.size = sizeof(WdOption), .label = text("Tar"), .currency = text("pence"), .price = keeper->price},
    };
    queue(host, (WdEffect){.code = WD_EFFECT_ASK, .text = text("Tar for sale."), .detail = text("tar"),
                           .options = WD_ARRAY(options)});
}

static void sell(Keeper *keeper, const WdCall *call, const WdHost *host) {
    WdText ground = host->terrain(host->context, call->at, 0);
    char line[128];
    snprintf(line, sizeof line, "Sale %d is option %d, on %s.", ++keeper->sales, (int)call->amount,
             is(ground, "toll:tar") ? "tar" : "stone");
    announce(host, line);
    queue(host, (WdEffect){.code = WD_EFFECT_SET_TERRAIN, .at = call->at, .text = text("tar")});
    queue(host, (WdEffect){.code = WD_EFFECT_ADD_TO_VARIABLE, .target = WD_NOBODY, .amount = keeper->price,
                           .text = text("takings")});
    queue(host, (WdEffect){.code = WD_EFFECT_DAMAGE_BY, .target = call->me, .option = WD_DELIVERY_AREA,
                           .amount = 5, .text = text("toil")});
}

static void absorb(const WdCall *call, const WdHost *host, WdAnswer *damage) {
    int32_t left = host->variable(host->context, call->me, text("hide"));
    int32_t absorbed = left < damage->amount ? left : damage->amount;
    damage->amount -= absorbed;
    queue(host, (WdEffect){.code = WD_EFFECT_SET_VARIABLE, .target = call->me, .amount = left - absorbed,
                           .text = text("hide")});
}

static uint32_t call(void *instance, const WdCall *call, const WdHost *host, WdAnswer *answer,
                     const WdReply *reply) {
    (void)reply;
    answer->hearing = 1;
    if (call->hook == WD_HOOK_CONTACT) {
        ask(instance, host);
        answer->verdict = WD_CONTACT_REFUSE;
    } else if (call->hook == WD_HOOK_CHOSEN && is(call->text, "tar")) {
        sell(instance, call, host);
        answer->verdict = 1;
    } else if (call->hook == WD_HOOK_BEFORE_DAMAGE && call->option == WD_DELIVERY_AREA) {
        absorb(call, host, answer);
    } else if (call->hook == WD_HOOK_HEARD && call->option == WD_EVENT_TERRAIN && is(call->text, "toll:tar")) {
        announce(host, call->amount ? "The tar is down." : "The tar is gone.");
    }
    return WD_OK;
}

static const WdParam PARAMS[] = {{
    .size = sizeof(WdParam),
    .kind = WD_PARAM_NUMBER,
    .min = 0,
    .max = 20,
    .name = WD_TEXT("price"),
    .help = WD_TEXT("In pence."),
    .default_yaml = WD_TEXT("2"),
}};

static const WdBehaviour BEHAVIOURS[] = {{
    .size = sizeof(WdBehaviour),
    .implements = WD_TRAIT_MONSTER,
    .state_version = 1,
    .id = WD_TEXT("sells-tar"),
    .help = WD_TEXT("Sells tar to whoever walks into it."),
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

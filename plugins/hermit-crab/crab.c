/* An add-on monster in plain C: a crab that hides in its shell when it is hurt. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "waydown.h"

/* Made by build.sh from the folder `pack`: a WdFile array called FILES. */
#include "pack.h"

typedef struct {
    int32_t turns;  /* The parameter. */
    int32_t hiding; /* The state: turns left in the shell. */
} Shell;

static uint32_t fail(const WdReply *reply, const char *cause) {
    reply->fail(reply->context, (WdText){(const uint8_t *)cause, strlen(cause)});
    return WD_FAILED;
}

static uint32_t create(WdArray arguments, void **instance, const WdReply *reply) {
    Shell *shell = calloc(1, sizeof *shell);
    if (!shell) return fail(reply, "out of memory");
    /* The first argument. Later ones lie `arguments.stride` bytes apart. */
    shell->turns = ((const WdArgument *)arguments.ptr)->number;
    *instance = shell;
    return WD_OK;
}

static uint32_t save(void *instance, const WdReply *reply) {
    char text[32];
    int length = snprintf(text, sizeof text, "hiding=%d", (int)((Shell *)instance)->hiding);
    reply->bytes(reply->context, (WdText){(const uint8_t *)text, (size_t)length});
    return WD_OK;
}

static uint32_t restore(void *instance, uint32_t version, WdText state, const WdReply *reply) {
    char text[32] = {0};
    int hiding;
    if (version != 1 || state.len >= sizeof text) return fail(reply, "its state is unknown");
    memcpy(text, state.ptr, state.len);
    if (sscanf(text, "hiding=%9d", &hiding) != 1) return fail(reply, "its state is damaged");
    ((Shell *)instance)->hiding = hiding;
    return WD_OK;
}

static void rest_in(const WdHost *host, uint32_t me, WdText animation) {
    WdEffect effect = {.size = sizeof effect, .code = WD_EFFECT_ANIMATE, .target = me,
                       .other = WD_NOBODY, .option = 1, .text = animation};
    host->effect(host->context, &effect);
}

/* The variable is what is left of the shell. The pack gives its first value, and shows it on the card. */
static void absorb(const WdHost *host, uint32_t me, WdAnswer *damage) {
    static const WdText SHELL = WD_TEXT("shell");
    int32_t left = host->variable(host->context, me, SHELL);
    int32_t absorbed = left < damage->amount ? left : damage->amount;
    if (absorbed <= 0) return;
    damage->amount -= absorbed;
    WdEffect wear = {.size = sizeof wear, .code = WD_EFFECT_ADD_TO_VARIABLE, .target = me,
                     .other = WD_NOBODY, .amount = -absorbed, .text = SHELL};
    host->effect(host->context, &wear);
    WdText holds = WD_TEXT("The shell takes the brunt."), cracks = WD_TEXT("The shell cracks!");
    WdEffect line = {.size = sizeof line, .code = WD_EFFECT_SAY, .text = absorbed < left ? holds : cracks};
    host->effect(host->context, &line);
}

static uint32_t call(void *instance, const WdCall *call, const WdHost *host, WdAnswer *answer,
                     const WdReply *reply) {
    (void)reply;
    Shell *shell = instance;
    if (call->hook == WD_HOOK_HURT && shell->hiding == 0) {
        /* The turn in which it was hurt passes too. */
        shell->hiding = shell->turns + 1;
        rest_in(host, call->me, (WdText)WD_TEXT("shell"));
    } else if (call->hook == WD_HOOK_TURN_PASSED && shell->hiding > 0 && --shell->hiding == 0) {
        rest_in(host, call->me, (WdText)WD_TEXT("idle"));
    } else if (call->hook == WD_HOOK_BEFORE_BLOW && shell->hiding > 0) {
        /* Its own blows too: there is no room to swing in there. */
        answer->cancelled = 1;
    } else if (call->hook == WD_HOOK_BEFORE_DAMAGE && shell->hiding > 0 && answer->target == call->me) {
        absorb(host, call->me, answer);
    }
    return WD_OK;
}

static const WdParam PARAMS[] = {{
    .size = sizeof(WdParam),
    .kind = WD_PARAM_NUMBER,
    .min = 1,
    .max = 20,
    .name = WD_TEXT("turns"),
    .help = WD_TEXT("How long it hides."),
    .default_yaml = WD_TEXT("2"),
}};

static const WdBehaviour BEHAVIOURS[] = {{
    .size = sizeof(WdBehaviour),
    .implements = WD_TRAIT_MONSTER,
    .state_version = 1,
    .id = WD_TEXT("shell"),
    .help = WD_TEXT("Hides when hurt. No blow lands on it, or from it, until it comes out. "
                    "Meanwhile its variable `shell` takes other damage in its place."),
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
        .files = WD_ARRAY(FILES),
    };
    return &PLUGIN;
}

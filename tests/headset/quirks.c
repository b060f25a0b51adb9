// Makes Monado behave as other runtimes and headsets do. It stands in for the OpenXR loader, and passes every call on
// to the real one (XR_RIG_LOADER). A quirk is on while the folder XR_QUIRKS holds a file of its name.

#include <dlfcn.h>
#include <openxr/openxr.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#define SPEAKERS_EXTENSION "XR_OCULUS_audio_device_guid"
#define REAL(name) ((PFN_##name)real(#name))

static void *real(const char *name) {
  static void *loader;
  if (!loader) loader = dlopen(getenv("XR_RIG_LOADER"), RTLD_NOW);
  return dlsym(loader, name);
}

static bool quirk(const char *name) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("XR_QUIRKS"), name);
  return access(path, F_OK) == 0;
}

// Always: API 1.0 alone, and no extension but Vulkan. "speakers": Meta's extension that names the audio device.

static XrInstance created;

XrResult xrEnumerateInstanceExtensionProperties(const char *layer, uint32_t room, uint32_t *count,
                                                XrExtensionProperties *list) {
  (void)layer;
  const char *names[] = {"XR_KHR_vulkan_enable2", SPEAKERS_EXTENSION};
  *count = quirk("speakers") ? 2 : 1;
  for (uint32_t i = 0; i < room && i < *count; i++) strcpy(list[i].extensionName, names[i]);
  return XR_SUCCESS;
}

XrResult xrCreateInstance(const XrInstanceCreateInfo *info, XrInstance *instance) {
  if (XR_VERSION_MINOR(info->applicationInfo.apiVersion) != 0) return XR_ERROR_API_VERSION_UNSUPPORTED;
  const char *passed = NULL;
  for (uint32_t i = 0; i < info->enabledExtensionCount; i++) {
    const char *name = info->enabledExtensionNames[i];
    if (!strcmp(name, "XR_KHR_vulkan_enable2")) passed = name;
    else if (strcmp(name, SPEAKERS_EXTENSION) || !quirk("speakers")) return XR_ERROR_EXTENSION_NOT_PRESENT;
  }
  XrInstanceCreateInfo plain = *info;
  plain.enabledExtensionCount = passed != NULL;
  plain.enabledExtensionNames = &passed;
  XrResult result = REAL(xrCreateInstance)(&plain, instance);
  created = *instance;
  return result;
}

static XrResult name_speakers(XrInstance instance, wchar_t *id) {
  (void)instance;
  wcscpy(id, L"{headset-speakers}");
  return XR_SUCCESS;
}

// "unplugged": the runtime is running, with no headset.

XrResult xrGetSystem(XrInstance instance, const XrSystemGetInfo *info, XrSystemId *system) {
  return quirk("unplugged") ? XR_ERROR_FORM_FACTOR_UNAVAILABLE : REAL(xrGetSystem)(instance, info, system);
}

// "eyes-N": each eye is N pixels square, for N in hundreds.

XrResult xrEnumerateViewConfigurationViews(XrInstance instance, XrSystemId system, XrViewConfigurationType type,
                                           uint32_t room, uint32_t *count, XrViewConfigurationView *views) {
  XrResult result = REAL(xrEnumerateViewConfigurationViews)(instance, system, type, room, count, views);
  for (uint32_t side = 100; side <= 4000; side += 100) {
    char name[32];
    snprintf(name, sizeof name, "eyes-%u", side);
    for (uint32_t i = 0; i < room && quirk(name); i++)
      views[i].recommendedImageRectWidth = views[i].recommendedImageRectHeight = side;
  }
  return result;
}

// "format-N": the one VkFormat on offer.

XrResult xrEnumerateSwapchainFormats(XrSession session, uint32_t room, uint32_t *count, int64_t *formats) {
  for (int format = 0; format < 100; format++) {
    char name[32];
    snprintf(name, sizeof name, "format-%d", format);
    if (!quirk(name)) continue;
    *count = 1;
    if (room) formats[0] = format;
    return XR_SUCCESS;
  }
  return REAL(xrEnumerateSwapchainFormats)(session, room, count, formats);
}

// "no-floor": a room that was never measured has no STAGE.

XrResult xrEnumerateReferenceSpaces(XrSession session, uint32_t room, uint32_t *count, XrReferenceSpaceType *spaces) {
  if (!quirk("no-floor")) return REAL(xrEnumerateReferenceSpaces)(session, room, count, spaces);
  *count = 1;
  if (room) spaces[0] = XR_REFERENCE_SPACE_TYPE_LOCAL;
  return XR_SUCCESS;
}

// "unmeasured": or it has a STAGE, in which the eyes cannot be located.

static XrSpace stage;

XrResult xrCreateReferenceSpace(XrSession session, const XrReferenceSpaceCreateInfo *info, XrSpace *space) {
  XrResult result = REAL(xrCreateReferenceSpace)(session, info, space);
  if (info->referenceSpaceType == XR_REFERENCE_SPACE_TYPE_STAGE) stage = *space;
  return result;
}

// "no-index_controller" and so on: Monado never hears of that profile, and binds the next best.

XrResult xrSuggestInteractionProfileBindings(XrInstance instance, const XrInteractionProfileSuggestedBinding *bindings) {
  char path[XR_MAX_PATH_LENGTH], name[XR_MAX_PATH_LENGTH + 3];
  uint32_t length;
  REAL(xrPathToString)(instance, bindings->interactionProfile, sizeof path, &length, path);
  snprintf(name, sizeof name, "no-%s", strrchr(path, '/') + 1);
  return quirk(name) ? XR_SUCCESS : REAL(xrSuggestInteractionProfileBindings)(instance, bindings);
}

// Always: each pulse is logged, as Monado's controllers keep no record of them.

XrResult xrApplyHapticFeedback(XrSession session, const XrHapticActionInfo *info, const XrHapticBaseHeader *pulse) {
  char hand[XR_MAX_PATH_LENGTH];
  uint32_t length;
  REAL(xrPathToString)(created, info->subactionPath, sizeof hand, &length, hand);
  const XrHapticVibration *buzz = (const XrHapticVibration *)pulse;
  fprintf(stderr, "quirks: %s buzzes at %.2f for %.3f s\n", hand, buzz->amplitude, buzz->duration / 1e9);
  return REAL(xrApplyHapticFeedback)(session, info, pulse);
}

// "untracked": the eyes' poses are invalid, and hold rubbish. Each such frame is logged, with its number of layers.
// "mistimed": the time that the runtime has predicted is refused, as SteamVR's and Air Link's sometimes are.

static bool untracked;

XrResult xrLocateSpace(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation *location) {
  return quirk("mistimed") ? XR_ERROR_TIME_INVALID : REAL(xrLocateSpace)(space, base, time, location);
}

XrResult xrLocateViews(XrSession session, const XrViewLocateInfo *info, XrViewState *state, uint32_t room,
                       uint32_t *count, XrView *views) {
  if (quirk("mistimed")) return XR_ERROR_TIME_INVALID;
  XrResult result = REAL(xrLocateViews)(session, info, state, room, count, views);
  untracked = quirk("untracked");
  if (untracked || (info->space == stage && quirk("unmeasured"))) state->viewStateFlags = 0;
  for (uint32_t i = 0; untracked && i < room; i++) memset(&views[i].pose, 0xff, sizeof views[i].pose);
  return result;
}

XrResult xrEndFrame(XrSession session, const XrFrameEndInfo *info) {
  if (quirk("mistimed")) {
    fprintf(stderr, "quirks: a frame's time is refused\n");
    return XR_ERROR_TIME_INVALID;
  }
  if (untracked) fprintf(stderr, "quirks: an untracked frame has %u layers\n", info->layerCount);
  return REAL(xrEndFrame)(session, info);
}

// "taken-off": the session stops, as it does on Meta's runtime, and is ready again when the quirk is over. Monado's
// own session runs on underneath. "quit": the player quits from the runtime's menu.

static XrSession running;
static bool off, ended, quitting;
static const XrSessionState *to_report = (const XrSessionState[]){XR_SESSION_STATE_UNKNOWN};
static const XrSessionState GOING[] = {XR_SESSION_STATE_VISIBLE, XR_SESSION_STATE_SYNCHRONIZED,
                                       XR_SESSION_STATE_STOPPING, XR_SESSION_STATE_IDLE, XR_SESSION_STATE_UNKNOWN};
static const XrSessionState COMING[] = {XR_SESSION_STATE_READY, XR_SESSION_STATE_SYNCHRONIZED, XR_SESSION_STATE_VISIBLE,
                                        XR_SESSION_STATE_FOCUSED, XR_SESSION_STATE_UNKNOWN};

XrResult xrPollEvent(XrInstance instance, XrEventDataBuffer *event) {
  if (running && !quitting && (quitting = quirk("quit"))) REAL(xrRequestExitSession)(running);
  if (running && !*to_report && off != quirk("taken-off")) to_report = (off = !off) ? GOING : COMING;
  if (!*to_report) return REAL(xrPollEvent)(instance, event);
  XrEventDataSessionStateChanged change = {XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED, NULL, running, *to_report++, 0};
  memcpy(event, &change, sizeof change);
  return XR_SUCCESS;
}

XrResult xrBeginSession(XrSession session, const XrSessionBeginInfo *info) {
  if (!ended) return REAL(xrBeginSession)(running = session, info);
  ended = false;
  return XR_SUCCESS;
}

XrResult xrEndSession(XrSession session) {
  ended = off;
  return off ? XR_SUCCESS : REAL(xrEndSession)(session);
}

XrResult xrWaitFrame(XrSession session, const XrFrameWaitInfo *info, XrFrameState *state) {
  return ended ? XR_ERROR_SESSION_NOT_RUNNING : REAL(xrWaitFrame)(session, info, state);
}

// Hands out whatever this file defines in place of the real thing.
XrResult xrGetInstanceProcAddr(XrInstance instance, const char *name, PFN_xrVoidFunction *function) {
  static void *self;
  if (!self) self = dlopen("libopenxr_loader.so.1", RTLD_NOW | RTLD_NOLOAD);
  *function = strstr(name, "DeviceGuidOculus") ? (PFN_xrVoidFunction)name_speakers : dlsym(self, name);
  return *function ? XR_SUCCESS : REAL(xrGetInstanceProcAddr)(instance, name, function);
}

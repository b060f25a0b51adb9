//! Finding the loader, the runtime and its headset. Nothing here touches the graphics card.

use openxr as xr;

use crate::error::{Doing, Error};

/// SteamVR has refused 1.1, and nothing here needs it.
const API_VERSION: xr::Version = xr::Version::new(1, 0, 0);

pub(crate) const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;

/// A running OpenXR runtime that has a headset.
pub struct Runtime {
    pub(crate) instance: xr::Instance,
    pub(crate) system: xr::SystemId,
    /// Its name and version.
    pub name: String,
    /// What it calls the headset.
    pub headset: String,
    /// The width and height in pixels that it asks for, for each eye.
    pub eye_size: [u32; 2],
    /// The system's id of the headset's own speakers, if the runtime tells.
    pub audio_device: Option<String>,
}

impl Runtime {
    /// Connects to the active runtime. The error says which link of loader, runtime and headset is missing.
    pub fn find() -> Result<Self, Error> {
        let instance = connect()?;
        let about = instance.properties().doing("name itself")?;
        let name = format!("{} {}", about.runtime_name, about.runtime_version);
        let system = find_headset(instance.system(xr::FormFactor::HEAD_MOUNTED_DISPLAY), &name)?;
        let headset = instance.system_properties(system).doing("name the headset")?.system_name;
        let views = instance.enumerate_view_configuration_views(system, STEREO).doing("describe two eyes")?;
        // The eyes are layers of one texture, so the larger decides.
        let eye_size = views.iter().fold([1, 1], |[width, height], view| {
            [view.recommended_image_rect_width.max(width), view.recommended_image_rect_height.max(height)]
        });
        let audio_device = audio_device(&instance);
        Ok(Self { instance, system, name, headset, eye_size, audio_device })
    }
}

fn connect() -> Result<xr::Instance, Error> {
    // SAFETY: a library under the standard name of the OpenXR loader is taken to be one.
    let entry = unsafe { xr::Entry::load(&()) }.map_err(|_| Error::NoLoader)?;
    let extensions = choose_extensions(&entry.enumerate_extensions().map_err(Error::on_connecting)?)?;
    let application = xr::ApplicationInfo {
        application_name: "Sightline",
        engine_name: "Sightline",
        api_version: API_VERSION,
        ..Default::default()
    };
    entry.create_instance(&application, &extensions, &[], &()).map_err(Error::on_connecting)
}

/// Vulkan is the one extension that is needed.
fn choose_extensions(offered: &xr::ExtensionSet) -> Result<xr::ExtensionSet, Error> {
    if !offered.khr_vulkan_enable2 {
        return Err(Error::NoVulkan);
    }
    let mut chosen = xr::ExtensionSet::default();
    chosen.khr_vulkan_enable2 = true;
    chosen.oculus_audio_device_guid = offered.oculus_audio_device_guid;
    Ok(chosen)
}

fn find_headset(answer: xr::Result<xr::SystemId>, runtime: &str) -> Result<xr::SystemId, Error> {
    match answer {
        Err(xr::sys::Result::ERROR_FORM_FACTOR_UNAVAILABLE | xr::sys::Result::ERROR_FORM_FACTOR_UNSUPPORTED) => {
            Err(Error::NoHeadset { runtime: runtime.to_owned() })
        }
        other => other.doing("look for a headset"),
    }
}

/// Meta's runtime leaves the system's default output alone, so a game that does not ask plays on the desk's speakers.
fn audio_device(instance: &xr::Instance) -> Option<String> {
    let extension = instance.exts().oculus_audio_device_guid.as_ref()?;
    let mut id = [0; xr::sys::MAX_AUDIO_DEVICE_STR_SIZE_OCULUS];
    // SAFETY: the extension is enabled on this instance, and the buffer has the length that it specifies.
    let code = unsafe { (extension.get_audio_output_device_guid)(instance.as_raw(), id.as_mut_ptr()) };
    (code == xr::sys::Result::SUCCESS).then(|| wide_text(&id)).flatten()
}

/// The text before the first zero, if there is any. `wchar_t` has 16 bits on Windows and 32 elsewhere.
fn wide_text<Wide: Copy + TryInto<u32>>(buffer: &[Wide]) -> Option<String> {
    let codes = buffer.iter().map_while(|&wide| wide.try_into().ok()).take_while(|&code| code != 0);
    Some(codes.filter_map(char::from_u32).collect::<String>()).filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn needs_vulkan_and_no_other_extension() {
        let mut offered = xr::ExtensionSet::default();
        assert_eq!(choose_extensions(&offered), Err(Error::NoVulkan));
        offered.khr_vulkan_enable2 = true;
        let bare = offered.clone();
        assert_eq!(choose_extensions(&offered).as_ref(), Ok(&bare));
        offered.ext_hand_tracking = true;
        assert_eq!(choose_extensions(&offered), Ok(bare));
    }

    #[test]
    fn asks_for_the_audio_device_when_it_is_offered() {
        let mut offered = xr::ExtensionSet::default();
        offered.khr_vulkan_enable2 = true;
        offered.oculus_audio_device_guid = true;
        assert!(choose_extensions(&offered).unwrap().oculus_audio_device_guid);

        let id = "{0.0.0.00000000}.{5f1c}";
        let buffer: Vec<u16> = id.encode_utf16().chain([0, 88, 88]).collect();
        assert_eq!(wide_text(&buffer).as_deref(), Some(id));
        assert_eq!(wide_text(&[0_i32; 4]), None);
    }

    #[test]
    fn an_unplugged_headset_names_the_runtime_and_the_cure() {
        let error = find_headset(Err(xr::sys::Result::ERROR_FORM_FACTOR_UNAVAILABLE), "SteamVR 2.9").unwrap_err();
        assert!(error.to_string().starts_with("SteamVR 2.9 finds no headset. Plug it in"), "{error}");
    }
}

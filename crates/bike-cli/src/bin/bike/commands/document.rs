//! Reading keys and ciphertexts, and choosing the form to write them in.

use bike_cli::format::{Form, Object, OtherIdentifier, Structure};
use bike_core::{Item, Spec};

use crate::failure::{Context, Result};
use crate::files::{Destination, Files, Source};
use crate::messages;
use crate::options::Format;

/// What a file holds. Each reader takes the version that the user has stated, if any.
pub struct Document {
    pub source: Source,
    pub object: Object,
    pub form: Form,
}

impl Document {
    pub fn read(
        files: &mut Files,
        source: &Source,
        wanted: Item,
        stated: Option<Spec>,
    ) -> Result<Self> {
        Self::parse(
            source,
            &files.read(source)?,
            Some(wanted),
            stated,
            OtherIdentifier::Refuse,
        )
    }

    /// Reads one of the many files in a directory.
    pub fn read_among_many(
        files: &Files,
        source: &Source,
        wanted: Item,
        stated: Option<Spec>,
    ) -> Result<Self> {
        let file = files.read_among_many(source)?;
        Self::parse(source, &file, Some(wanted), stated, OtherIdentifier::Refuse)
    }

    pub fn parse(
        source: &Source,
        file: &[u8],
        wanted: Option<Item>,
        stated: Option<Spec>,
        other: OtherIdentifier,
    ) -> Result<Self> {
        let (object, form) = Object::parse_with(file, wanted, stated, other).about(source)?;
        if form.structure == Structure::Certificate {
            messages::say(format!(
                "warning: {source}: the certificate is not verified; only its key is taken"
            ));
        }
        let source = source.clone();
        Ok(Self {
            source,
            object,
            form,
        })
    }

    pub fn spec(&self) -> Spec {
        self.object.parameters().spec
    }
}

/// The form for an item: in the `chosen` format, or else the one that its file's extension names.
pub fn choose_form(
    chosen: Option<Format>,
    spec: Spec,
    item: Item,
    name: Option<&Destination>,
) -> std::result::Result<Form, String> {
    let named = name.and_then(|name| Some((name, Format::of_name(name)?)));
    match (chosen, named, spec, item) {
        (Some(format), ..) => format.form(spec, item),
        (_, Some((name, format)), ..) => format
            .form(spec, item)
            .map_err(|cause| format!("the extension of {name} chooses the format, but {cause}")),
        (.., Spec::V5_1, Item::Ciphertext) => Format::Raw.form(spec, item),
        _ => Format::Pem.form(spec, item),
    }
}

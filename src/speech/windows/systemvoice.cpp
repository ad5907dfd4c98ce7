#include "speech/systemvoice.h"

#include <windows.h>

#include <initguid.h>
#include <sapi.h>
#include <wrl/client.h>

namespace speech {
namespace {

using Microsoft::WRL::ComPtr;

/// A voice names its languages as hexadecimal locale ids with semicolons between them.
bool speaks(ISpObjectToken *voice, LANGID wanted, bool needsSameCountry)
{
    ComPtr<ISpDataKey> attributes;
    wchar_t *text = nullptr;
    if (FAILED(voice->OpenKey(L"Attributes", &attributes)) || FAILED(attributes->GetStringValue(L"Language", &text)))
        return false;
    const auto language = static_cast<LANGID>(std::wcstoul(text, nullptr, 16));
    CoTaskMemFree(text);
    return needsSameCountry ? language == wanted : PRIMARYLANGID(language) == PRIMARYLANGID(wanted);
}

ComPtr<ISpObjectToken> findVoice(const wchar_t *place, LANGID wanted, bool needsSameCountry)
{
    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> voices;
    if (FAILED(
            CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_ISpObjectTokenCategory, &category))
        || FAILED(category->SetId(place, FALSE)) || FAILED(category->EnumTokens(nullptr, nullptr, &voices)))
        return nullptr;
    for (ComPtr<ISpObjectToken> voice; voices->Next(1, &voice, nullptr) == S_OK;)
        if (speaks(voice.Get(), wanted, needsSameCountry))
            return voice;
    return nullptr;
}

ComPtr<ISpVoice> speaker;

} // namespace

bool prefersSystemVoice()
{
    return true;
}

bool chooseSystemVoice(const QLocale &locale)
{
    const LANGID wanted = LANGIDFROMLCID(LocaleNameToLCID(locale.name().replace(u'_', u'-').toStdWString().c_str(), 0));
    if (!speaker
        && (FAILED(CoInitialize(nullptr))
            || FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice, &speaker))))
        return false;
    // The voices that Windows 10's Settings install are in the first place.
    for (const bool needsSameCountry : {true, false})
        for (const wchar_t *place : {L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices",
                                     L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices"})
            if (const auto voice = findVoice(place, wanted, needsSameCountry);
                voice && SUCCEEDED(speaker->SetVoice(voice.Get())))
                return true;
    return false;
}

void sayWithSystemVoice(const QString &text, bool isSlow)
{
    speaker->SetRate(isSlow ? -5 : -2);
    speaker->Speak(text.toStdWString().c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr);
}

bool isSystemVoiceSpeaking()
{
    return speaker && speaker->WaitUntilDone(0) == S_FALSE;
}

void stopSystemVoice()
{
    if (isSystemVoiceSpeaking())
        speaker->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
}

} // namespace speech

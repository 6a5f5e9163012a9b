package rushlight.view.rules;

import rushlight.text.Message;

/**
 * The referee's page for house rules. Its parts are the boxes of the options.
 *
 * @param importing where a file of house rules is posted, below the campaign's address
 */
public record MixerView(Message title, String ruleset, String importing) {}

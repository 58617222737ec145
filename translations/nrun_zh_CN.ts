<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>%1: cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is larger than the limit of 64 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like a request body, but it is not valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan&apos;s request has no messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan&apos;s request has a seed of its own, which would make every trial the same draw. Put seeds in the plan&apos;s “seeds”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trial is one whole answer to one request, so take “n” and “stream” out of the plan&apos;s request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text, a number, true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list: the program, then its arguments. No shell is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be the name of an environment variable, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has either an endpoint or a command, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a count, or a list of whole numbers from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compressed data is cut short. Get a fresh copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty, so it holds no trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not UTF-8 text. Records must be JSON Lines, JSON or CSV; for UTF-16 without a byte order mark, give --encoding UTF-16LE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a key&apos;s fingerprint, which has 32 hexadecimal digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(left out of this copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no output recorded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The investigation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s model. Without it, the plan&apos;s judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable that holds that endpoint&apos;s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge disagreed with itself on %1 questions. See the clusters with --level cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group outputs by meaning, through a judge model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask. Only for a plan whose hosts, key variables and commands you have read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send them? [y/N] </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent. Answer y, or give --yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An investigation, or a record file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one to compare it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write JSON instead of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have the same plan, controls, counts and deltas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what differs between two investigations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One .nrun investigation, or record files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .jsonl or .csv file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n trial(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Write every trial back out, whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no arm “%1”. Choose one with --arm: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no trials to judge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate on %1: %2 (cases: %3 passed, %4 failed, %5 UNKNOWN)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record files, or one .nrun investigation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor: passes out of trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge this arm instead of the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also fail a case with more than one distinct output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write JUnit XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge pass@1 against a floor, for CI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The investigation, which is created if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add trials to an investigation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: nrun COMMAND [options] …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the distribution of repeated LLM trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“nrun COMMAND --help” lists a command&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 done or passed, 1 a gate or verification failed, 2 bad usage or input, 3 a gate&apos;s UNKNOWN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nrun: there is no command “%1”. See “nrun --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy that came back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own investigation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Took %n change(s) into %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take in what was added to a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pairs needed to find this change in the failure rate (0.3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of pairs that change either way (the delta plus 0.1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it must be found (0.8).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also: how often so many pairs find it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trials needed for an interval of ±W; with --discordance, the pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate that the interval is around (0.5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trials needed to see a tail of this rate once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failure rate that N trials with no failure still allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For --tail and --clean (0.95).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out how many trials a question needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDFs and pictures are drawn by nrun-explorer, which is not installed. A .md record needs only nrun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not finish: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the paper-form record, or the histogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered and %2 errored; saved in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on with unpaired comparisons, give --seeds-unavailable, or put &quot;seeds_unavailable&quot;: true in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. What had arrived is saved; run the same command to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan, as JSON. Without it, the investigation&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run only this arm. It may be given several times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This many seeds from 0, in place of the plan&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endpoint ignores or refuses seeds: send none, and compare unpaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw N outputs to write rules from. They never count, and nothing is sealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the rules changed, make the trials so far pilots: kept and shown, but not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the plan on your own endpoint, as new arms that pair by seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send nothing; write the requests for a Batch API.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seal a plan and collect its trials, or finish collecting them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan, as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the trials so far pilots: kept and shown, but not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sealed the plan in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix a plan before its trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signed copy, a new file. Without it, only what would leave is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out all free text: prompts, outputs, errors, rules and notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists, and may hold a review. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy holds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign an investigation and write a copy to send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed as “%1” with key %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log head %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign an investigation as it now stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name to sign under. It is remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ed25519 key in PEM form, instead of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 did not sign this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not signed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the signer for the key&apos;s fingerprint by another route; if it matches, accept it with --accept FINGERPRINT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this signer&apos;s key from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also fail if any signer&apos;s key is not an accepted one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALTERED: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check who signed an investigation, and that it is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--paper %1: it must be a4 or letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the first bundled example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a floor. Give passes out of trials, such as 17/20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pattern is not valid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refers to itself, or is past the limit of 40 levels or 20,000 parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refers to another document, %1. Copy that part into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the keyword %1 is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its json_schema cannot be used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trials of %1 do not differ in “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trials of %1 have more than %2 values of “%3”, which is too many arms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trials of %1 do not lie on both sides of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trial has no output to make a class from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its regex is not valid RE2 syntax: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n request(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The arm %1 is not in it: a batch can neither hold a concurrency nor run a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import each request file together with its output and error files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no requests to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(it asks to wait %1 s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refuses seeds. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ignores seeds: %2 seeds gave two different outputs when they were sent twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether %1 honours seeds is UNKNOWN: %2 other seeds gave no two different outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds in %1: %2 gave the same output when they were sent twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge gave no verdict, but “%1”. Choose a model that follows instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The case %1 has more than the limit of %2 distinct outputs to cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no outputs to cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>at most %n question(s) to %1, each with the input and two outputs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Clusters count as rules. This judge was not in the sealed plan, so the reading becomes UNKNOWN until you undo it or start a new round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server of %1 gives no log-probabilities, so a change of weights would go unseen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers under the same name as before, %2, but with other weights. Its revision says “weights %3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights behind %1 changed while it ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trials in a row got no answer. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer is larger than the limit of 16 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer within %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit status %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer is no chat completion: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP %1: it redirects to %2. Redirects are never followed; if that is right, make it the endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm %1 asks for a concurrency above the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan lists a seed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan has no arm “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan asks for more than the limit of 1,000,000 trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n request(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) already in hand will not be run again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more request(s) keep the load up while the last trials finish; they are not counted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>For each endpoint and model, up to 16 more check that seeds are honoured, and 4 one-token requests probe its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no endpoint. It must be like http://127.0.0.1:8080/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan does not say where to send its requests. Give it a target with an endpoint or a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command %1, run on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the key in %2, NOT ENCRYPTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the key in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment variable %1, which should hold the key, is not set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 has a space or a line break in it, so it is no key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a field from elsewhere, as in output=response.text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every trial this value, as in arm=baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array of records inside a JSON document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score of X or more passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of a log&apos;s scorers gives the verdicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text&apos;s encoding, if it is not UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature rules, arms and forecasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this case. It may be given several times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The k of the selection ceiling: 10, or the commonest N below that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count by one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See “%2 --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option --%1 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 %2: this is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be a whole number from 1 to 1,000,000,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which files: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--level %1: the levels are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no case “%1”. The cases are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an investigation, and is read on its own. Import other files into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an investigation, whose records were read when they were imported. Map their fields again in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an investigation. Merge it, or export its trials and import those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is also an input, and would be lost. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the name must end in .pdf, .md, .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .pdf or .md for the record; a .png or .svg for the histogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a4 or letter. By default, the locale&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form with nothing filled in. It takes no input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blank form has no histogram. Write it as .pdf or .md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compressed data is damaged (%1). Get a fresh copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file shrank while it was read. Try again once nothing writes to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns are named “%1”. Rename one, or choose with --map: the second is “%1 %2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: write it as FIELD=…, with an equals sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: there is no field “%3”. The fields are: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set %1: “%2” is not a value that %3 can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this folder holds no .jsonl, .json, .csv, .tsv or .eval file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scorer is for Inspect logs and lm-evaluation-harness samples. For other files, use --map score=PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: under these options, %2 of its records would no longer be trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No verdict in %n value(s) of passed, such as “%1” on line %2. Use true/false, 1/0, yes/no, pass/fail or correct/incorrect.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is UNKNOWN for %n trial(s): a value such as “%2” on line %3 is ambiguous or not of its kind.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a trial record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fewer cells than the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more cells than the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote that is not closed properly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data breaks off here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines %1–%2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) skipped: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n trial(s) from %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counted once: %n record(s) already read from %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records: the array at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header: line %1; what stands above it is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No case field: each distinct input is a case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No arm field: its trials are the arm “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n verdict(s) from scores: %1 or more passes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Mended %n record(s): NaN and Infinity are missing values, half a surrogate pair is U+FFFD.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it holds several arrays of records (%1). Choose one with --records PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a record is larger than the limit of 64 MiB. Shorten it, or look for a quote or line break that is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compressed data expands more than the limit of 1,000 times. If you trust the file, unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON is nested deeper than the limit of 256 levels. Flatten or remove that record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not UTF-8. Name its encoding with --encoding (such as windows-1252, or UTF-16LE), or save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object, in { }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key “%1”. The keys here are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list, in [ ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a value that this setting can have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plan is stored and shared, so it may not hold a key. Name the key&apos;s environment variable in target.api_key_env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a role. The roles are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an arm cannot be its own reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“field” and “equals” go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a time such as 2026-03-04T12:00:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arm “%1” is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one arm can be the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the case “%1” is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no record has “%1”, which --map names for %2. Its fields are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no output, hash, signature, passed, score or error field, only: %1. Say which is which with --map, as in --map output=NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score %1 is outside 0 to 1, so it is not known what passes. Say it with --pass-score X: X or more passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and no other line holds a trial. Records must be JSON Lines, JSON or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no trial records. They must be JSON Lines, JSON, or CSV with a header and at least one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no array of records at --records %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, entry %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a zip archive or a workbook, and no Inspect log. Save its records as JSON Lines, JSON or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--encoding %1 is not a known encoding. Try one such as windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not valid %1. Name its encoding with --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no scorer “%1”. Its scorers are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorer: %1. Choose another with --scorer: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds the chunks of streamed answers, which cannot be read. Log each whole response.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a batch&apos;s requests, and no results. Give it together with the batch&apos;s output and error files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its trials are the requests that got no result; they count as errored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joined on custom_id to the requests in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the batch&apos;s request file the inputs and settings are UNKNOWN, and each custom_id is a case. Give both files together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Inspect log has no samples: it ended before any, or was written without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That scorer gives labels, so they are signatures, and there are no verdicts. Name the passing ones in a plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partial credit is a failure here; Inspect&apos;s accuracy counts it in part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run did not finish (%1): only the samples that it logged are here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples with an error and no score are outside N, as they are outside Inspect&apos;s metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an Inspect log of version %1, and only versions up to 3 are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The harness scores one filtered answer of each document, so its other repeats are unscored. A plan&apos;s classes can score them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these are the totals of lm-evaluation-harness. Its trials are in the samples_*.jsonl files, which --log_samples writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors are outside N here; promptfoo&apos;s pass rate counts them as not passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file does not hold the providers&apos; settings. promptfoo&apos;s JSON output does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is promptfoo&apos;s CSV, which has no seeds or settings. Export JSON instead: promptfoo eval -o results.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these are promptfoo results in a layout that is not known (version %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this zip archive cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block of stored records is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not pinned: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes fixed before the trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling settings, seeds and runtime pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline of 20 or more, over a seed sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecasts fixed first, with a revision arm for H4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deterministic and shape probes of 10 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass@1 reported apart from the selection ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes fixed in a way that others can check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serving path and revision logged for every series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No verdict from a single draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N=%1, seeds %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no revision arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deterministic N=%1, narrow or path N=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every series has several draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one draw in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conviction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deltas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records have more than 16,384 different keys, too many for a table. Export JSON Lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the name must end in .jsonl or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A retry as the verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n failed trial(s) replaced by a retry or left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only one draw stands behind %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borrowed N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The N of %1 pools other revisions, other settings or cached answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>selection ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A selection ceiling as reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conviction quotes a selection ceiling without saying so; what ships is pass@1 %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two answers patched with temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conviction is H1, but temperature 0 does not settle on a passing answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes written after looking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules or forecasts were not sealed before the trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift read as plumbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conviction is H3, but no paired revision arm rules out drift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlogged sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature or seeds are UNKNOWN in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Determinism claimed across endpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature 0 was measured in %1 on an unnamed revision or runtime, so it says nothing of any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borrowed determinism</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calm of %1 was never measured under load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guarantee that the hardware may not give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deterministic flag is on in %1, but the outputs differ at temperature 0, or the hardware is UNKNOWN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it reaches the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one seed throughout is one draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cached answers are not new draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is below the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 distinct outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N=%1 is smaller than the floor&apos;s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines of the input were skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it mixes fingerprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the errored or unscored trials decide it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some trials record no output to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the case has no trials in this arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass@1 %1 against a floor of %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the measured rate this floor would pass %1 of runs and block %2; at %3, the low end of its 95% interval, it would pass %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured pass@1 %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>varied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampling is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concurrency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deterministic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>temperature %1  |  top_p %2  |  max_tokens %3  |  seeds %4
model %5  |  revision %6  |  fingerprint %7  |  serving revision %8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape %1  |  position %2  |  concurrency %3  |  deterministic flag %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more classes: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, N=%2:  %3  →  pass@1 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) not counted</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>DETERMINISTIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NARROW / PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REVISION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OTHER ARMS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2:  %3, 95% interval; %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more arm(s), listed under “All arms”</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PARAMS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BASELINE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CEILING</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PAIRED DELTA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UNKNOWN: no probe can be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>READING</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CONVICTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none recorded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PINNED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WARNINGS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N = ____   A ____  |  B ____  |  truncated ____  |  other ____   →  pass@1 ____ / ____</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TICKET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLASSES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ______________________________   B ______________________________</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass@1 ____ / ____ · pass@10 = ______, selection ceiling, N = ____, not shipped reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probe __________ against __________:  ______ [ ______ , ______ ], 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of pairs that change, which includes the delta,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs find a delta of %2 at least %3 of the time, if %4 of pairs change either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 pairs (approximate) find a delta of %2 at least %3 of the time, if %4 of pairs change either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>With %n pair(s), a delta of %1 is found %2 of the time.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The half-width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trials give a 95% interval of ±%2 around a rate of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of pairs that change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs give a 95% interval of ±%2 around the delta, if %3 of pairs change either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tail&apos;s rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trials show a tail of %2 at least once, %3 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 failures in %1 still allow a failure rate of %2%, at %3 confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n load flip(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n pair(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>unpaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %2 of the baseline&apos;s %n minority signature(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the baseline has nothing scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the baseline has fewer than 10 scored trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the baseline has trials with no seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the baseline uses one seed throughout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules or forecasts came after the trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a series that it rests on mixes fingerprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a series that it rests on mixes settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a series that it rests on holds cached answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comparison that it rests on is confounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both plumbing and drift show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plumbing shows, but drift is not ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a path or revision arm differs from its reference, and no forecast explains it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at temperature 0 the answer settles on a failing mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a path or revision arm could still hide a delta of +0.3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the baseline already has one mode, so there was nothing to collapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two answers hold at temperature 0, but plumbing could cause that too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no forecast is met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair the input, add a selector or verifier, or change weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run more seeds in %1 and its reference: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 and its reference on the same 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 and its reference again with the deterministic runtime on, on the same 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a path arm with the deterministic runtime off, on the same 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a path-pinned arm: %1 with the deterministic runtime on, on the same 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delta survives the deterministic runtime. Find what else differs between the paths, and probe it with 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double the seeds of the path and path-pinned arms and their references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a deterministic arm: temperature 0, on the same 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring %1 to 20 scored trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature 0 still varies. Run it alone with the deterministic runtime on, on the same 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record verdicts, or mark classes as passing in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a baseline of 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring %1 from N=%2 to 20 trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the baseline on 20 recorded seeds; if the endpoint has none, state seeds_unavailable in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the baseline on 20 different seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seal the plan as a new round, then run 20 new seeds in each arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split %1 by fingerprint, or run its 20 seeds again on one revision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split %1 by the setting that changed, or run its 20 seeds again with it held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run 20 seeds of %1 with the cache off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the confounded probe again on 20 seeds, changing only the setting that it tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin the revision, then run the path arms again on 20 seeds to see what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a revision arm on the same 20 seeds, with the deterministic runtime on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinning sampling would ship the wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To catch a rare flicker, run more baseline seeds: %1 show a 2% tail 19 times in 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 again with the deterministic runtime on, on the same 20 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin sampling and gate pass@1 in CI. It is untested under load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin sampling and gate pass@1 in CI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the settings and look at the serving path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin the revision and take it to its owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampling spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two held answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>serving plumbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One signature holds at least %1 of the deterministic arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two signatures hold at least %1 of the deterministic arm each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path arm&apos;s interval excludes 0, and the delta closes with the deterministic runtime on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The revision arm&apos;s interval excludes 0, with the deterministic runtime on in both arms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1 arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only N=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest mode %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second mode %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no path-pinned arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deterministic runtime is not recorded as on in both arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reading is UNKNOWN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trials match %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds for this input, these settings, this revision and path, at N=%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs would find a delta of %2 four times in five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N-run record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not from a saved investigation, so there is no log head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in other cases. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts and ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure-rate delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass^%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suite of %1 cases; %2 in full after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, %1 outside N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 cases that flicker most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases, most flicker first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debugging checklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not carry over to another endpoint, and it lapses when any of those change. A low failure rate does not show that failures are absent, and a deterministic runtime does not make an answer right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecasts and reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author&apos;s forecast: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conviction: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unchanged fingerprint does not rule out drift: some servers report only their build, or a constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Reason: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials: the first %1 of each arm, out of %2 (nrun export writes them all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources, signatures and reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n trial(s))</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Read from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed %1 by key %2, under the name “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no trials yet, so there is no record to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write UNKNOWN for whatever was not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2; recorded %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STALE: the trials or the plan have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it differs from the reading: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (this machine&apos;s key %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (accepted key %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key %2, which claims the name “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intact, and signed by a known key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intact, and signed by an unknown key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsigned: the log is consistent, but anyone could have rewritten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added to since signing: no signature covers %n change(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A signature proves the order of entries within this file, and that nothing it covers has changed since. It cannot prove that the author never looked before sealing, or left no run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy leaves out all free text. Each trial&apos;s class and verdict are the author&apos;s, not worked out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs more trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STALE: the trials, the plan or a conviction have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the warning “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a trial whose import was undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1: %2 — %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 more classes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: pass@1 %2 · failures %3 · %4 by %5 · distinct outputs %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) not counted: superseded, left out or pilots</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Suite: means over cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first follows in full; see any other with --case NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arm(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Warning: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n unscored trial(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 values alternate: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs from %1 in %2 (passed %3 against %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 trials; in %4: %5 of %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 failed; others: %4 of %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 had a minority signature; others: %4 of %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a probe of the weights differed before and after the run that gave %1 of its trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fall in no named class: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came from a cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all %1 trials used seed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 distinct outputs in %2 trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have an output that both passed and failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 record a hash that is not their output&apos;s SHA-256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errored (%2); had they failed, pass@1 would be %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have no verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) superseded by a later one with the same trial_id</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 repeat an earlier index; all count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have no seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch-shape skew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules written after looking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confounded comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cached answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One seed throughout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Determinism did not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grader flicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash mismatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errored trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unscored trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than 10 trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one system may have answered. Split the arm by fingerprint and compare the parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batching may be shaping the result. Run a path arm alone and under load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan did not foresee these outputs. Read them; a new class needs a new round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes fitted to trials in hand can fit their noise. Seal the plan as a new round, then run new trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not one condition. Split the arm by that setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The delta has more than one possible cause. Run the probe again with only its own setting changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replayed answer is not a new draw. Turn the cache off and run the trials again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats of one seed are one draw. Give each trial its own seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature 0 with the deterministic runtime should give one output. The flag may not work on this stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same bytes got both verdicts: the grader varies, not the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output or the hash was changed after it was recorded. The output is what counts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever trials those lines held are not counted. Repair the file and open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errored trials are outside N. If errors strike hard inputs more often, pass@1 is too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unscored trials are outside N. Record a verdict, or mark classes as passing in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that these are retries, and not two runs in one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials without seeds cannot be paired. Record seeds, or state seeds_unavailable in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So few trials show no shape and settle no forecast. Run 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the plan&apos;s rules or forecasts were not sealed before these %n trial(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, over all cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in case %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no value (k &gt; N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no value (nothing scored)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass@1 %1 · pass@%2 %3, selection ceiling, %4, not shipped reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 [no interval]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no comparison: nothing is scored on one side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpaired, N=%1 against N=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 fixed, %2 broke in %n pair(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 errored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unscored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 outside N; had they all failed, pass@1 would be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, mean %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n case(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source> (%1 left out for N &lt; k)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (UNKNOWN for some trials)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>errored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unscored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>superseded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster (judge %1, disagreement %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signature (pass or fail)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signature (bytes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signatures as recorded, standard forecasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan sealed; no trials yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan sealed before the first trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan sealed before the trials were imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan written before the trials, on the author&apos;s word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan not sealed yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exploratory: rules or forecasts came after the trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extended after looking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no seeds, so unpaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or corrupt (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has kept it locked for a minute. Nothing was changed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it, or its folder, cannot be opened for this (%1). Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Nothing was changed; check that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its column “%1” holds a value that it cannot have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy has no source records to map again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it already holds trials, and this plan changes the rules or forecasts. Seal it as a new round (--new-round): the trials so far become pilots, which are kept but not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trial can be left out only with a reason, which the record prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no case “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This baseline cannot carry a conviction, so only UNKNOWN can be recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A conviction that differs from the reading needs a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That entry cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note needs some text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other copy was altered, so it is not merged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other file is not a copy of this investigation. To see how two differ, compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text of some entries is in neither copy. Merge both into the author&apos;s own file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a value that it cannot have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(text left out)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pilot(s) collected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) collected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Investigation started</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) left out: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Conviction %1 recorded, against the reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conviction %1 recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs clustered by the judge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signature that is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared without free text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged with another copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan sealed as a new round; the trials so far became pilots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules or forecasts changed, with trials in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan sealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules or forecasts written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan changed; its rules and forecasts stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields of %1 mapped again</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) imported as %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) imported from %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the source records of %1 were changed, from its trial %2 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial %1 of %2, read from line %3, was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the trials of %1 were changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entries of its log name each other in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an investigation, or its header is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in format %1, and this version reads up to format %2. Use a newer N-Run Distribution Explorer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it states no format version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its table, index, view or trigger “%1” is not part of the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lacks the table “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its log is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entry before %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follows no other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log has more than one end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text of %1 was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text was removed from other entries, but not from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in its log twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or was altered: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is gone. Save the investigation under a name again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program created it at the same moment. Nothing was changed; try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is not an Ed25519 private key in PEM form without a passphrase. “openssl genpkey -algorithm ed25519” makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL could not make an Ed25519 key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL could not sign with this key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be read: %2. Repair or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This investigation was altered, so nothing can be added to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy has no outputs, so it takes only notes, reviews and signatures. Change the author&apos;s own file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights changed during the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pilot run started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series was extended after looking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy already leaves out the author&apos;s text. Share it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its text is left out, but no entry says what the rules made of its trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s %1 entries with their times, and %2 trials with their verdicts, latencies and times; undone imports too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name and public key of each signer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every source record, whole but for credentials: prompts, outputs, errors and all other fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every version of the plan, with its rules, prompts and endpoints; all notes and reasons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes and reviews that were added to this copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No prompt, output, error, rule, note, title or path, and no hash of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These names and values:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This investigation is empty or was altered, so it cannot be signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a valid signature of the log before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy has no outputs, so no other plan can be tried on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table “%1” lacks rows of %2, or has rows that do not belong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trial %1 of %2 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials in the order read; their times are UNKNOWN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conviction is not the reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the author recorded %1, and the trials read %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conviction is stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the trials or the plan changed after it was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) left out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of them failed. Reason given: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes after trials were in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) of the history, marked ⚠ there, could have changed the result.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in other cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paired delta against %1: %2 (95% interval) · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpaired delta against %1: %2 (95% interval) · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · inconclusive: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>mean of %n case(s), rough</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mean of %n case(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n distinct output(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>distinct outputs UNKNOWN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with no class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counted trial has an answer, so there is nothing to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These trials have no class by %1. Count by another level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flicker, half or more pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flicker, most fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases by how their scored trials came out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no mode is the largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest mode passes, so voting helps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest mode does not pass, so voting cannot help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>majority@%1 %2; %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>majority@%1 %2 (approximate); %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploratory: tried out, and not the investigation&apos;s own record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with a page on the whole suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases to include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each case gets the paper form with its histogram and warnings, then its reading, controls, checklist and trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The investigation changed meanwhile. Choose its cases again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG (*.png);;SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl);;CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the record as Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CI gate, copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Investigations (*.nrun)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Read %n trial(s) from %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These files of the folder were passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open trial records or an investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import trial records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no files and no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %n trial(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was new: these trials are already here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map fields again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose its fields…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials that were collected here needed no import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge a returned copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Took in %n change(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1. From now on, every change is saved as it is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has work that is in no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New investigation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import, choosing the &amp;fields…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste r&amp;ecords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map fields again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;histogram…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;trials…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a &amp;blank form…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the record as &amp;Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the CI &amp;gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count by bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count by tokens or words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count by cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count by signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count by task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename or merge arms…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sp&amp;lit an arm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;nner…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record your &amp;conviction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sign and share…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your &amp;verdict…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge a returned copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;with another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Collect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run trials…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;more seeds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;plicate on your endpoint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a &amp;Batch request file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cluster by meaning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constructed &amp;examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distribution of repeated LLM trials. Free software under the GPL, version 3; built on Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials are being collected. Wait for them, or cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of these trials are in hand. Raise the seeds to extend the series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules were not sealed before the trials in hand, so this is a new round: those become pilots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered and %2 errored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collecting trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What had arrived is saved. Run again to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds do not work there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials on one seed would be no pair. The series can run without seeds: comparisons are then unpaired, and the record says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run without seeds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Batch request file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← fails less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails more →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes and fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dashed: the reference, same seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference, same seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass@k, selection ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve needs at least two scored trials of each case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (approximate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>majority@k, the vote passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass^k, all k pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some files state the unit of their latency and others do not, so they cannot share an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency is UNKNOWN for these trials. Record latency_ms with each trial to see it by class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box: the middle half and the median · line: the least to the most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>median %1, %n trial(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is UNKNOWN for these trials. Record it with each trial to see whether failures gather at some values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● passed, above the line · ◆ failed, below it · ■ errored or unscored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or merge arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giving an arm the name of another merges the two. The history keeps it, and it can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arm needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split an arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a time on (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any path into the records serves as a field. The earliest part keeps the arm&apos;s name and role; each other part becomes an arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Leave out %n trial(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This record is not yours to change. Add a note on the trial instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They stay in the file and in the table, but no longer count. The record prints your reason, and so does the review page. Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new arm&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts that the trials lack. A value that a trial records itself always stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(all arms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worked out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worked out from its trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”: write it as path = value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried in order; the first that fits names the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as each trial records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes, where none is recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails, where none is recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schema is not valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one text a line; all must be there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one text a line; none may be there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 in the name takes its first group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tool&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path = value, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a schema that the output meets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that is filled in must hold. With nothing filled in, the class only names a recorded signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no trials yet, which is the right time to write rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It catches %1 of the answers in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class catches %1 of the answers in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your conviction on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it differs from the reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as: temperature 0 and revision A for this path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording the conviction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first trials, as they will be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read them again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a path for a field, or type =value to give every trial that value. Grey entries were found by their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score that passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previewing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These records are in no known layout. The fields below are guesses: check them against the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same on the command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticket, and what flickers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms and facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seal as a new round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is someone else&apos;s record. Trying out a plan leaves it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules and forecasts were not sealed before the trials in hand. “Try out” changes nothing. “Apply” keeps them, as exploratory. “Seal as a new round” fixes them for fresh trials; those so far become pilots, kept but not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sealing records that the rules and forecasts were fixed now. Roles, arms and facts may still change afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H1: share of one signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H2: share of each of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you expect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endpoint has no seeds, or ignores them: compare unpaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I wrote these rules and forecasts before I saw any trial (printed as your word)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of pairs that change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pairs find a delta?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What can so many pairs find?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many trials pin down a rate?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half-width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pairs pin down a delta?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many trials show a rare failure once?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does a run with no failure still allow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the trial %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your verdict, notes and signature go into this file. Send it back, and its author can merge it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record and countersign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose key it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone can sign under any name. Ask the signer for their key&apos;s fingerprint by another route, such as a call, and compare it with this one:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches: accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more; nrun diff lists them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two have the same plan, controls, counts and deltas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs the plan&apos;s requests on your own endpoint. Each arm gets a replica, which pairs with it by seed. The trials go into this file, as added after the author signed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster by meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge&apos;s endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A judge model groups the outputs in view: two are alike when each follows from the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the judge&apos;s model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send these requests?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will be sent where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set: type the key, which is held only in memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw 5 pilots first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few outputs to write your classes from. They are kept, marked, and never counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seal and run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the prompt that flickers, or the whole request body as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://127.0.0.1:8080/v1, or a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as OPENAI_API_KEY; empty for no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the request names none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another endpoint (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or another model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as $42.50; all other answers fail. Finer classes are under Plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the second revision&apos;s endpoint or model, or untick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a prompt, and name an endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no class that passes, they will be unscored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That is %n request(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Prompt or request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second revision&apos;s endpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second revision&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right answer contains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds in each arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign and share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign and save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1. Tell your reviewer your key&apos;s fingerprint by another route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out all free text: prompts, outputs, errors, rules and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a PEM key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ed25519 key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made when you first sign, and readable only by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the name to sign under.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploratory: you are trying out other rules or trials. The record itself is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>All %n case(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pass@1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H1: sampling spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two answers at temperature 0.7 collapse to the right one at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H2: two held answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both answers survive temperature 0 on a deterministic runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H3: serving plumbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures come with load, gather in large batches, and go when the runtime is pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H4: version drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new revision fails on seeds that the old one passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fingerprint change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backend changes in mid-series, so one N holds two systems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It differs from its reference on this seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fingerprint or revision changed just before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No case has that in its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(characters %1 to %2 of %3; export the trials for the rest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every field that was recorded with the two trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a class…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a class from this output. Select some of its words first to catch every output that has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other trial of this series differs from this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are not two outputs to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They first differ at word %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar, a seed or a trial to see its output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials in time order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome by batch shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome by batch position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves against k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a case to see this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch shape in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch position in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired failure-rate delta, 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure-rate delta, 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No arm that is shown can be compared with its reference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one arm. Add a probe on the same seeds, such as temperature 0, to see what it changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dotted: unpaired, since the arms share no seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is inconclusive: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the planner…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conviction:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record your conviction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record it anew…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debugging checklist, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms, as means over cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecasts and readings are about one input. Choose a case to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pass@1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What ships: the passes out of N, the trials with a verdict. In brackets, Wilson&apos;s 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failures out of N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials that got no answer. They are outside N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unscored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers with no verdict. They are outside N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the counts fall into classes, by %1. Fewer than ten trials show no shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many different outputs there are, byte for byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cases that this arm has trials of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ Largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When two trials count as alike. Forecasts and the reading always use the signature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm that the counts, the ceiling label and the controls are about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many draws the selection ceiling may choose from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay: %1 of %2 arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide probe arms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Sealed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sealed. Rules that are not sealed before the trials make the reading UNKNOWN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 · Fix the classes and forecasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 · Add trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the same input on the same 20 seeds in every arm. Drop the records here as they come, over as many days as it takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept this key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the conviction follow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a case to see its conviction and its reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The author&apos;s conviction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to look at, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No warning is raised, and the series shows none of the ten failure modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put left-out trials back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be added to an altered file. Ask its author for a fresh copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your verdict…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am its author: let me change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History, times in UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not signed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed by seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial by trial (no seeds, so no pairs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed by seed (underlined: differs from its reference)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the first %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop trial records here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines, JSON or CSV; logs of Inspect, promptfoo, lm-evaluation-harness or a model API; a folder of them; or a colleague&apos;s .nrun investigation. You can paste them too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples, all constructed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One retry says nothing. See what many runs of the same input do, and which story they match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that you open are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search outputs and labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one or more rows first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a class from this output…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split arm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

# What went wrong with a program, in a pupil's words. None of these says how to mend it.
cause:
  syntax: This is not written the way the language expects, so the computer cannot read it.
  chinese_punctuation: A full-width or curly punctuation mark has slipped into the code, and the computer does not know it.
  missing_semicolon: The computer could not find where this statement ends.
  missing_colon: This line introduces the block below it, but it is not finished.
  unbalanced_brackets: A bracket has no partner.
  unclosed_string: A piece of text starts but never ends.
  indentation: This line's indentation does not fit where it stands.
  assignment_as_comparison: It is not clear whether this means to store a value or to compare two.
  unknown_name: This uses a name that the computer does not know yet.
  unknown_member: This value has no attribute or method of that name.
  unknown_library: That library cannot be found. Only the standard library is here.
  declared_twice: The same name is defined twice.
  wrong_type: The type of a value here does not suit what is done with it.
  wrong_arguments: The arguments in this call are not the ones that the function needs.
  missing_return: This function can reach its end without giving a result.
  missing_main: The computer cannot find where the program starts.
  uninitialised: A variable is used before it has a value.
  division_by_zero: When the program got here, it was dividing by 0.
  index_out_of_range: The program asked for a position that does not exist.
  missing_key: The dictionary does not hold the key that the program looked for.
  null_value: The program expected a value here, but there was none.
  invalid_memory: The program used memory that is not its own.
  missing_input: The program was waiting for input, but there was none left to read.
  unreadable_input: What was read is not in the form that the program expected.
  bad_format: The format does not match the value being printed.
  endless_recursion: A function kept calling itself and never stopped.
  failed_assertion: One of the program's assertions did not hold.
  not_allowed: The program tried something that is not allowed here, such as using the network, changing system files or starting many processes.
  exit_code: The program ended by reporting a failure (its exit code was not 0).
  exception: The program met an error here and stopped.
  too_slow: The program ran for too long and was stopped. A loop may never end, or the method may be too slow.
  too_much_memory: The program used too much memory and was stopped.
  too_much_output: The program printed or wrote too much and was stopped. The rest is not shown.
difference:
  no_output: The program printed nothing.
  extra_text: The output has something that the task does not ask for.
  missing_text: The output lacks something that the task asks for.
  spacing: The content is right, but the spaces or line breaks differ.
  letter_case: The content is right, but capital and small letters differ.
  punctuation: The content is right, but the punctuation differs.
  number_format: The value is right, but it is written differently, such as with other decimal places.
  order: Everything is there, but in another order.
  wrong_value: A number is not the expected one.
  wrong_text: The text is not the expected one.

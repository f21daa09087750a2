#pragma once

#include <memory>
#include <vector>

#include "recognize/recipe.hpp"

namespace asterism {

/// The canonical order: by object, then by content, so that views of one photo are neighbours.
bool view_precedes(const View& a, const View& b);
ViewInfo info_of(const View& view);

/// What a Database holds: views in canonical order, and their index. A change that fails, even for lack of
/// memory, leaves it as it was.
class Store {
 public:
  using ViewList = std::vector<std::shared_ptr<const View>>;
  enum class Origin { learnt, merged };
  /// View numbers from `first` up to `end`.
  struct Range {
    std::uint32_t first = 0, end = 0;
  };

  explicit Store(Recipe recipe) : recipe_(std::move(recipe)), index_(recipe_.stages->key_bits()) {}
  Store(Recipe recipe, ViewList views, InvertedFile index)
      : recipe_(std::move(recipe)), views_(std::move(views)), index_(std::move(index)) {}

  const Recipe& recipe() const { return recipe_; }
  Views views() const { return views_; }
  const InvertedFile& index() const { return index_; }

  Range views_of(std::string_view object) const;
  bool holds(const View& view) const;

  /// `view` was learnt by this recipe. Leaves the enrolment's advice empty.
  Result<Enrolment> add(std::shared_ptr<const View> view, Origin origin);
  /// Removes the object's views, or only those with this name. Returns how many went.
  std::size_t remove(std::string_view object, std::optional<std::string_view> name);

 private:
  struct Reunion;
  Reunion reunite(const View& view) const;
  /// `gone` ascends, and `added` may be null.
  void change(Span<const std::uint32_t> gone, std::shared_ptr<const View> added,
              Span<const Posting> postings);

  Recipe recipe_;
  ViewList views_;
  InvertedFile index_;
};

}  // namespace asterism
